#include "core/formats/scratch.hpp"
#include "export/csv_study.hpp"
#include "export/t4_writer.hpp"
#include "store/study_file.hpp"
#include "support/registry.hpp"
#include "support/text.hpp"

using namespace gridtune;
using namespace gridtune::test;

namespace {

Study sampleStudy(const std::string& name) {
    return loadStudy({formatSample(name)});
}

/// "group target [case] [config] objective", a line for each measurement.
std::string listing(const Study& study) {
    std::string text;
    for (const Sweep& sweep : study.sweeps) {
        for (const Measurement& m : sweep.measurements) {
            text += sweep.group + " " + targetName(sweep.target, {}) + " [" + toText(sweep.cases.at(m.workload)) +
                    "] [" + toText(sweep.configs.at(m.config)) + "] " +
                    (m.metric(0) ? toText(Value(*m.metric(0))) : std::string(statusName(m.status))) + "\n";
        }
    }
    return text;
}

std::string warningsIn(const Study& study) {
    return join(study.warnings, "\n");
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    std::string refusal(const std::string& text, const ImportChoices& choices = {}) const {
        return messageOf<InputError>([&] { m_scratch.load(text, choices); });
    }

    Path editedSample(const std::string& name, const char* from, const char* to) const {
        return m_scratch.write("edited_" + name, replaceAll(readFile(formatSample(name)), from, to));
    }

private slots:
    void keepsAFlagThatWasSavedAsAFraction() {
        for (const char* one : {",1,", ",1.0,", ",\"1,00\","}) {
            const Study study = m_scratch.load(replaceAll(readFile(formatSample("primbench.csv")), ",1,", one));
            QCOMPARE(std::ranges::count(study.sweeps.at(0).measurements, true, &Measurement::noisy), 1);
        }
    }

    void readsEachFormat_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("primbench.json") << "xorwow gfx90a [distribution=poisson, poisson_lambda=1000.5, type=u32] "
                                           "[block_size=256, grid_size=512] 2e+11\n";
        QTest::newRow("primbench.csv") << "xorwow unknown [distribution=poisson, poisson_lambda=10, type=u32] "
                                          "[block_size=256, grid_size=1024] 5e+11\n";
        QTest::newRow("gbench.json") << "copy gfx942 [type0=float] [block_size=128, grid_size=512] 0.0445\n"
                                        "copy gfx942 [type0=float] [block_size=256, grid_size=512] 0.0415\n"
                                        "copy gfx942 [type0=float] [block_size=2048, grid_size=512] runtime_failed\n"
                                        "copy gfx942 [type0=float] [block_size=64, grid_size=512] runtime_failed\n";
        QTest::newRow("gbench.csv") << "[tile=4] 0.00125025\nscan unknown [n=1024] [tile=8] runtime_failed\nscan "
                                       "unknown [n=1024] [tile=16] invalid\n";
        QTest::newRow("nvbench.json")
            << "copy sm_90 [T=F32] [block_size=256] 1.5\ncopy sm_90 [T=F32] [block_size=2048] invalid\n";
        QTest::newRow("nvbench.csv") << "fill SYNTHETIC [T=F32, Elements=1024] [] 2.5\ncopy SYNTHETIC [T=F32, "
                                        "Elements=1024] [block_size=256] 1.5\n";
        QTest::newRow("hyperfine.json") << "/opt/v3/old -j {jobs} unknown [] [jobs=16] runtime_failed\n/opt/v3/new -j "
                                           "{jobs} unknown [] [jobs=3] 1500.0\n";
        QTest::newRow("kernel_tuner.json")
            << "[block_size_x=64] 0.5\nadd SYNTHETIC [] [block_size_x=128] compile_failed\n"
               "add SYNTHETIC [] [block_size_x=256] runtime_failed\nadd SYNTHETIC [] [block_size_x=512] invalid\n";
        QTest::newRow("ktt.json") << "add SYNTHETIC [] [BLOCK=64] 0.0125\nadd SYNTHETIC [] [BLOCK=128] wrong_result\n";
        QTest::newRow("t4.json") << "t4 unknown [] [tile=1] 1.5\nt4 unknown [] [tile=2] compile_failed\n";
        QTest::newRow("table_long.csv") << "saxpy unknown [n=1048576] [block_size=256, grid_size=2048] 0.84075\n";
        QTest::newRow("table_matrix.csv") << "table_matrix unknown [] [block_size=256, grid_size=1024] 0.625\n";
        QTest::newRow("table_wide.csv") << "table_wide unknown [n=2000] [column=128] 0.75\n";
    }

    void readsEachFormat() {
        QFETCH(QString, expected);
        const Study study = sampleStudy(QTest::currentDataTag());
        VERIFY_CONTAINS(listing(study), expected.toStdString());
        QCOMPARE(listing(m_scratch.load(studyAsT4(study))), listing(study));
        QCOMPARE(studyAsCsv(m_scratch.load(studyAsCsv(study))), studyAsCsv(study));
    }

    void survivesEveryCut() {
        for (const char* name :
             {"primbench.json", "gbench.csv", "nvbench.json", "kernel_tuner.json", "table_matrix.csv"}) {
            const std::string text = readFile(formatSample(name));
            for (std::size_t size = 0; size < text.size(); size += 7) {
                const std::string problem = refusal(text.substr(0, size));
                QVERIFY2(problem.empty() || problem.find("results.txt") != std::string::npos, problem.c_str());
            }
        }
    }

    void keepsPrimbenchNoiseAndWarns() {
        const Sweep sweep = sampleStudy("primbench.json").sweeps.at(0);
        QCOMPARE(sweep.metrics[0], (Metric{"bytes_per_second", "B/s", true}));
        QCOMPARE(sweep.measurements[0].metric(*sweep.metricIndex("time_ms")), 0.01);
        QCOMPARE(sweep.measurements[0].interval->high, 4e11 * 1.01131);
        QVERIFY(!sweep.measurements[0].noisy && sweep.measurements[1].noisy);

        const std::string text = readFile(formatSample("primbench.json"));
        VERIFY_CONTAINS(warningsIn(m_scratch.load(text.substr(0, text.size() - 40))), "2 of its 3 specializations");
        const Study dry = m_scratch.load(replaceAll(text, "\"dry\": false", "\"dry\": true"));
        VERIFY_CONTAINS(warningsIn(dry), "dry run");
        QCOMPARE(listing(dry), "");
    }

    void readsOlderLayouts() {
        QCOMPARE(listing(m_scratch.load(
                     "{\"context\": {\"results_version\": \"1.0.0\", \"general\": {\"gpu_arch\": \"gfx908\"}},"
                     "\"specializations\": [{\"name\": \"{\\\"algo\\\": \\\"scan\\\", \\\"cfg\\\": {\\\"bs\\\": "
                     "64}}\", \"bytes_per_second\": 8}]}")),
                 "scan gfx908 [] [bs=64] 8.0\n");
        QCOMPARE(listing(m_scratch.load(
                     "{\"benchmarks\": [{\"name\": \"philox4_32_10_log_normal_float_t256_b1024/manual_time\","
                     "\"real_time\": 1, \"bytes_per_second\": 9}]}")),
                 "philox4_32_10 unknown [distribution=log_normal, type=float] [block_size=256, grid_size=1024] 9.0\n");
        QCOMPARE(
            listing(m_scratch.load(
                "{\"devices\": [{\"id\": 0, \"sm_version\": 700}], \"benchmarks\": [{\"name\": \"copy\", \"states\": {"
                "\"s\": {\"device\": 0, \"axis_values\": {\"Tile\": {\"value\": \"4\"}},"
                "\"summaries\": {\"Average GPU Time (Cold)\": {\"value\": {\"value\": \"0.002\"}}}}}}]}")),
            "copy sm_70 [] [Tile=4] 2.0\n");
    }

    void takesRocprimsDefaultRowAsTheBaseline() {
        const Study study =
            m_scratch.load("{\"benchmarks\": ["
                           "{\"name\": "
                           "\"{\\\"lvl\\\":\\\"device\\\",\\\"algo\\\":\\\"sort\\\",\\\"key_type\\\":\\\"int\\\","
                           "\\\"cfg\\\":{\\\"bs\\\":64}}/manual_time\", \"real_time\": 1, \"items_per_second\": 7},"
                           "{\"name\": "
                           "\"{\\\"lvl\\\":\\\"device\\\",\\\"algo\\\":\\\"sort\\\",\\\"key_type\\\":\\\"int\\\","
                           "\\\"cfg\\\":\\\"default_config\\\"}\", \"real_time\": 1, \"items_per_second\": 6}]}");
        QCOMPARE(listing(study), "sort unknown [key_type=int] [bs=64] 7.0\nsort unknown [key_type=int] [] 6.0\n");
        QCOMPARE(study.sweeps[0].defaultConfig, ConfigIndex{1});
    }

    void tellsStatisticsFromBenchmarksOfThatName() {
        QCOMPARE(listing(m_scratch.load("name,iterations,real_time,cpu_time,time_unit\nimage_mean,1,2,2,ms\n"
                                        "sum_mean,3,5,5,ms\nsum_median,3,4,4,ms\nsum_stddev,3,1,1,ms\n")),
                 "image_mean unknown [] [] 2.0\nsum unknown [] [] 4.0\n");
    }

    void readsTablesAsPeopleSaveThem() {
        for (const char* text : {
                 "Run 2;\n;\nBlock Size;Zeit (\xB5s)\n64;1.500,0\n128;750,0\n",
                 "sep=|\r\nblock_size|time\r\n|ms\r\n64|1.5\r\n128|0.75\r\nTotal|2.25\r\n",
                 "| block_size | time |\n|---|---|\n| 64 | 1.5 ms |\n| 128 | 750 us |\n",
                 "# block_size  time_s\n  64   0.0015\n 128   0.00075\n",
                 "Size,4096\n\n,block_size,time_ms\n0,64,1.5\n1,128,0.75\n2,25",
                 "block_size,Time （ms）,Remarks\n64,１．５,slow\n128,0.75,\n",
             }) {
            QCOMPARE(listing(m_scratch.load(text)),
                     "results unknown [] [block_size=64] 1.5\nresults unknown [] [block_size=128] 0.75\n");
        }
    }

    void neverTakesAFailureForAFigure() {
        const std::string all =
            listing(m_scratch.load("tile,time_ms,correct\n1,0,yes\n2,-50,yes\n3,timeout,yes\n4,0.5,no\n5,2.5,yes\n"));
        QCOMPARE(replaceAll(all, "results unknown [] ", ""),
                 "[tile=1] runtime_failed\n[tile=2] runtime_failed\n[tile=3] timeout\n"
                 "[tile=4] wrong_result\n[tile=5] 2.5\n");
        VERIFY_CONTAINS(warningsIn(m_scratch.load("tile,time_ms\n1,12.5\n2,13.5\n3,14.5\n4,1")), "cut short");
    }

    void refusesWhatIsAmbiguousOrWrong() {
        const std::string ambiguous = "tile;time_ms\n1;12\n2;1,024\n";
        VERIFY_CONTAINS(refusal(ambiguous), ":3: '1,024' could be 1024 or 1.024. Give --decimal");
        VERIFY_CONTAINS(listing(m_scratch.load(ambiguous, {.numberStyle = NumberStyle::Comma})), "[tile=2] 1.024");
        VERIFY_CONTAINS(refusal("tile;time_ms\n1;1.5\n2;2,5\n"), ":3: '2,5' has a decimal comma");
        VERIFY_CONTAINS(refusal("tile,time_ms\n1,1.5\n2,1.2.3\n3,2\n"), ":3: '1.2.3'");
        VERIFY_CONTAINS(refusal("tile,time_ms\n1,1.5\n", {.roles = {{"tlie", Role::Case}}}), "Did you mean 'tile'?");
    }

    void guessesRolesAndTakesCorrections() {
        const Path file = m_scratch.write("copy_gfx942.csv", "alpha,time,gflops\n1,2.5,3.5\n2,1.5,4.5\n");
        QVERIFY(loadAndReport({file}).reports.at(0).needsReview());
        QVERIFY(!loadStudy({file}).sweeps.at(0).metricIndex("time_ms"));
        const LoadedStudy loaded =
            loadAndReport({file}, {.choices = {.roles = {{"alpha", Role::Case}}, .units = {{"time", "s"}}}});
        QVERIFY(!loaded.reports[0].needsReview());
        VERIFY_CONTAINS(listing(loaded.study), "copy gfx942 [alpha=1] [] 2500.0");
        VERIFY_CONTAINS(
            listing(loadStudy({file}, {.choices = {.objective = "gflops", .group = "g", .target = {"sm90"}}})),
            "g sm_90 [] [alpha=1] 3.5");
        VERIFY_CONTAINS(listing(m_scratch.load("sh_power,NS,time_ms,status\n1,2,0.5,ok\n")), "[sh_power=1, NS=2] 0.5");
        VERIFY_CONTAINS(
            listing(m_scratch.load("n,block,grid,ms\n512,64,8,1.5\n512,128,4,1.5\n1024,64,16,2.5\n1024,128,8,2.5\n")),
            "[n=1024] [block_size=128] 2.5");
    }

    void neverRanksByAYardstick() {
        for (const char* text : {
                 "tile,serial_ms,parallel_ms\n1,90.5,2.5\n2,91.5,1.5\n",
                 "tile,cublas_ms,my_ms\n1,0.5,2.5\n2,0.75,1.5\n",
                 "tile,cpu_ms,gflops\n1,90.5,2.5\n2,91.5,1.5\n",
                 "tile,peak_gbps,gbps\n1,900.5,2.5\n2,900.5,1.5\n",
                 "tile,flops,gflops\n1,4096,2.5\n2,4096,1.5\n",
                 "tile,before_ms,after_ms\n1,7.5,2.5\n2,7.5,1.5\n",
             }) {
            QCOMPARE(listing(m_scratch.load(text)),
                     "results unknown [] [tile=1] 2.5\nresults unknown [] [tile=2] 1.5\n");
        }
        VERIFY_CONTAINS(warningsIn(m_scratch.load("tile,naive_ms,tiled_ms\n1,7.5,2.5\n2,8.5,1.5\n")),
                        "took 'naive_ms' for the time, though it could be 'tiled_ms'");
    }

    void leavesOutAGridThatFollowsFromTheSize() {
        VERIFY_CONTAINS(listing(m_scratch.load("n,block_size,grid_x,grid_y,ms\n64,8,8,8,1.5\n64,16,4,4,1.5\n"
                                               "128,8,16,16,2.5\n128,16,8,8,3.5\n")),
                        "[n=128] [block_size=16] 3.5");
        VERIFY_CONTAINS(listing(m_scratch.load("curves,block_size,blocks,ms\n500,64,8,1.5\n500,128,4,1.5\n"
                                               "1000,64,16,2.5\n1000,128,8,3.5\n")),
                        "[curves=1000] [block_size=128] 3.5");
    }

    void takesUnitsFromAColumn() {
        QCOMPARE(listing(m_scratch.load("tile,time,unit\n1,1.5,ms\n2,750,us\n")),
                 "results unknown [] [tile=1] 1.5\nresults unknown [] [tile=2] 0.75\n");
    }

    void knowsTheToolsOtherOutputs() {
        VERIFY_CONTAINS(listing(m_scratch.load("command,mean,stddev,median,user,system,min,max,parameter_jobs\n"
                                               "make -j 1,2.5,0.5,2.25,2,0,2,3,1\nmake -j 2,1.5,0.5,1.25,2,0,1,2,2\n")),
                        "make -j {jobs} unknown [] [jobs=2] 1250.0");
        VERIFY_CONTAINS(refusal("Benchmark      Time      CPU   Iterations\ncopy/8   1.5 ns   1.5 ns   100\n"),
                        "--benchmark_out");
        const Sweep ktt = m_scratch
                              .load("{\"metadata\": {\"autotuner\": \"KTT\", \"device\": \"Card\"}, \"results\": "
                                    "[{\"configuration\": {\"tile\": \"32\"}, \"invalidity\": \"compile\"}]}")
                              .sweeps.at(0);
        QCOMPARE(ktt.target.device, "Card");
        QVERIFY(ktt.configs.at(0).at(0).value == Value(std::int64_t{32}));
    }

    void mergesInAnyOrderAndCountsCopiesOnce() {
        const Path first = formatSample("primbench.json");
        const Path rerun = m_scratch.write(
            "rerun.json", replaceAll(readFile(editedSample("primbench.json", "400000000000.0", "410000000000.0")),
                                     "\"hot\": true", "\"hot\": false"));
        const Study merged = loadStudy({first, rerun, first});
        QCOMPARE(merged.sweeps.size(), 1U);
        QCOMPARE(merged.sweeps[0].measurements.size(), 6U);
        QCOMPARE(listing(loadStudy({rerun, first})), listing(merged));
        VERIFY_CONTAINS(warningsIn(merged), "not comparable");

        Study saved = loadStudy({first});
        saved.sweeps[0].pick = 1;
        writeStudy(saved, m_scratch.folder() / "saved.gridtune");
        const Sweep both = loadStudy({first, m_scratch.folder() / "saved.gridtune"}).sweeps.at(0);
        QCOMPARE(both.measurements.size(), 3U);
        QCOMPARE(toText(both.configs.at(both.pick.value())), "block_size=256, grid_size=1024");
    }

    void alignsMetricsOfAFolder() {
        m_scratch.write("runs/a.csv", "kernel,tile,gflops,time_ms\nk,1,9.5,1.5\n");
        m_scratch.write("runs/b.csv", "kernel,tile,gflops\nk,2,7.5\n");
        m_scratch.write("runs/notes.txt", "ran 2 times\n");
        QCOMPARE(listing(loadStudy({m_scratch.folder() / "runs"})),
                 "k unknown [] [tile=1] 9.5\nk unknown [] [tile=2] 7.5\n");
    }

    void appliesDefaults() {
        const Path results = formatSample("primbench.json");
        const auto defaultOf = [](const Study& study) {
            return toText(study.sweeps.at(0).configs.at(study.sweeps[0].defaultConfig.value()));
        };
        QVERIFY(!loadStudy({results}).sweeps[0].defaultConfig);
        QCOMPARE(defaultOf(loadStudy({results}, {.defaultsFile = "rocrand"})), "block_size=256, grid_size=512");
        const Path own = m_scratch.write("own.json", "// ours\n{\"xorwow\": {\"blocks\": 64}}");
        QCOMPARE(defaultOf(loadStudy({own, results})), "block_size=256, grid_size=64");
        VERIFY_CONTAINS(warningsIn(loadStudy(
                            {results}, {.defaultsFile = m_scratch.write("bad.json", R"({"xorwow": {"tile": 1}})")})),
                        "'tile'");
    }

    void keepsLabelsAndObjectiveThroughCsv() {
        Study study = m_scratch.load("tile,time_ms,quality\n16,1,160\n32,2,320\n",
                                     {.roles = {{"quality", Role::HigherIsBetter}}, .objective = "quality"});
        study.sweeps.push_back(study.sweeps[0]);
        for (const auto& [one, other] : {std::pair<Target, Target>{{"host", "", "main"}, {"host", "", "1.10"}},
                                         {{"", "", "a/b"}, {"", "", "gfx90a"}},
                                         {{"gfx90a", "", "gfx90a"}, {"", "MI210", "MI210"}},
                                         {{"gfx90a", "", "main"}, {"gfx942", "", ""}}}) {
            study.sweeps[0].target = one;
            study.sweeps[1].target = other;
            const Study back = m_scratch.load(studyAsCsv(study));
            QCOMPARE(warningsIn(back), "");
            QCOMPARE(listing(back), listing(study));
            QVERIFY(back.sweeps.at(0).target.sameAs(one) && back.sweeps.at(1).target.sameAs(other));
            QCOMPARE(back.sweeps[1].metrics[0], (Metric{"quality", "", true}));
        }
    }

    void neverSilentlyTakesAFewFractionsForAMetric() {
        const Study apart = m_scratch.load("block_size,alpha,time_ms\n64,0.1,3\n64,0.5,2\n128,0.9,1\n");
        QCOMPARE(apart.sweeps.at(0).configs.size(), 3U);
        VERIFY_CONTAINS(warningsIn(apart), "'alpha': a parameter");
        for (const char* table :
             {"block_size,alpha,time_ms\n64,0.1,3\n128,0.5,2\n", "block_size,time_ms,alpha\n64,3,0.1\n64,2,0.5\n"}) {
            VERIFY_CONTAINS(warningsIn(m_scratch.load(table)), "'alpha': lower is better (it looks like a result");
        }
        QCOMPARE(warningsIn(m_scratch.load("block_size,time_ms,alpha\n64,3,0.1\n128,2,0.5\n")), "");
    }

    void takesTheLargestDoubleForAFailure() {
        const Study study = m_scratch.load("tile,time_ms\n1,1.7976931348623157e308\n2,1e-300\n4,2.5\n");
        VERIFY_CONTAINS(listing(study), "[tile=1] runtime_failed");
        VERIFY_CONTAINS(listing(study), "[tile=2] runtime_failed");
        VERIFY_CONTAINS(listing(study), "[tile=4] 2.5");
    }

    void takesTheLargestFloatForAFailure() {
        for (const std::string metric : {"time_us", "gflops"}) {
            const Study study = m_scratch.load("tile," + metric + "\n1,3.40282e+38\n2,1e20\n4,2.5\n");
            VERIFY_CONTAINS(listing(study), "[tile=1] runtime_failed");
            VERIFY_CONTAINS(listing(study), "[tile=2] runtime_failed");
            QCOMPARE(study.sweeps.at(0).measurements.at(2).status, Status::Ok);
        }
    }

    void keepsEachSweepsDirectionInCsv() {
        Study study;
        for (const bool higher : {true, false}) {
            Sweep sweep{.group = higher ? "up" : "down", .metrics = {{"score", "", higher}}};
            sweep.measurements.push_back(
                {.config = sweep.configs.add({{"tile", 1}}), .workload = sweep.cases.add({}), .values = {3}});
            study.sweeps.push_back(std::move(sweep));
        }
        const Study back = m_scratch.load(studyAsCsv(study));
        QCOMPARE(listing(back), listing(study));
        QVERIFY(back.sweeps.at(0).metrics.at(0).higherIsBetter && !back.sweeps.at(1).metrics.at(0).higherIsBetter);
        VERIFY_CONTAINS(refusal("group,target,tile,status,time_ms,score,ranked_by\n"
                                "up,host,1,ok,,3,score=higher\ndown,host,1,ok,,3,score=lower\n"),
                        "some rows by a higher 'score' and some by a lower");
    }

    void readsBackAnObjectiveOfZero() {
        const std::string table = "group,target,tile,status,time_ms,spills,ranked_by\n"
                                  "k,gfx90a,1,ok,2,0,spills=lower\nk,gfx90a,2,ok,1,4,spills=lower\n";
        QCOMPARE(studyAsCsv(m_scratch.load(table)), table);
    }

    void keepsTextInertInCsv() {
        const Study study = m_scratch.load("kernel,variant,tile,time_ms\n\"=cmd(\"\"x\"\")\",@a;b,-1,1.5\n");
        QCOMPARE(studyAsCsv(study),
                 "group,target,variant,tile,status,time_ms\n\"'=cmd(\"\"x\"\")\",unknown,\"'@a;b\",-1,ok,1.5\n");
        QCOMPARE(listing(m_scratch.load(studyAsCsv(study))), listing(study));
    }
};

GRIDTUNE_TEST(ImportTest)
#include "import_test.moc"
