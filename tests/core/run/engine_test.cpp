#include "run/engine.hpp"

#include "analysis/ranking.hpp"
#include "store/study_file.hpp"
#include "support/paths.hpp"
#include "support/planted_sweep.hpp"
#include "support/registry.hpp"

using namespace gridtune;

class EngineTest : public QObject {
    Q_OBJECT
private slots:
    void init() { m_planted.emplace(); }

    void givesEachFaultItsStatusAndFinishes() {
        m_planted->change(R"json({
            "kernel": {"defines": {"FAULT": {"expr": "1 if fault == 1 else 0"}}},
            "parameters": {"block_size": [64], "fault": [0, 1, 2, 3, 4, 5, 6, 7, 8]},
            "launch": {"block": ["2048 if fault == 7 else block_size"]},
            "timeout_s": 3})json");
        QCOMPARE(sweep().measured, 9U);
        const std::vector<std::pair<Status, const char*>> expected{
            {Status::Ok, ""},
            {Status::CompileFailed, "my kernels/planted.hip:12"},
            {Status::RuntimeFailed, ""},
            {Status::Timeout, "longer than 3 s"},
            {Status::WrongResult, "y: 1 of 1000 elements differ"},
            {Status::WrongResult, "past the end of y: to element 1000 of 1000"},
            {Status::Ok, "hello from the kernel"},
            {Status::Invalid, "2048 threads"},
            {Status::WrongResult, "changed x"}};
        const Sweep stored = read();
        QCOMPARE(stored.measurements.size(), expected.size());
        for (const Measurement& measurement : stored.measurements) {
            const auto& [status, message] = expected[measurement.config];
            QCOMPARE(std::string(statusName(measurement.status)), std::string(statusName(status)));
            VERIFY_CONTAINS(measurement.details->log, message);
            QCOMPARE(measurement.metric(0).has_value(), status == Status::Ok);
        }
        QCOMPARE(sweep().reused, 9U);

        // More time may rescue a timeout, and nothing else.
        m_planted->change(R"({"timeout_s": 3.5})");
        QCOMPARE(sweep({.dryRun = true}).reused, 8U);
    }

    void findsAndConfirmsAPlantedFastestConfig() {
        m_planted->change(R"({
            "cases": [{"n": 64}, {"n": 128}],
            "parameters": {"block_size": [128], "spin": [1, 2, 3, 4, 5, 6, 7, 8]},
            "default": {"block_size": 128, "fault": 0, "spin": 0},
            "work": {"flops": "2 * n"}})");
        m_planted->spec["arguments"][4]["value"] = "0 if spin == 6 else 300000";
        const SweepSummary summary = sweep();
        QCOMPARE(summary.configurations, 8U);
        QCOMPARE(summary.measured, 18U);

        const Ranking ranking(std::make_shared<const Sweep>(read()));
        QCOMPARE(*findValue(ranking.sweep().configs.at(*ranking.best()), "spin"), Value(6));
        for (const ConfigIndex config : {*ranking.best(), *ranking.sweep().defaultConfig}) {
            const Measurement& measurement = ranking.sweep().measurements[*ranking.cell(config, 1).measurement];
            QVERIFY(measurement.confirmed);
            QCOMPARE(measurement.verification, Verification::Consistent);
            QCOMPARE(*measurement.metric(1), 256 / *measurement.metric(0) / 1e6);
        }
    }

    void measuresOnlyWhatIsNew() {
        QCOMPARE(sweep().measured, 2U);
        m_planted->change(R"({"parameters": {"block_size": [64, 128, 256]}, "description": "other text"})");
        QCOMPARE(counts(sweep()), "1 measured, 2 reused");
        // With no default, a new first value also becomes the reference.
        m_planted->change(R"({"parameters": {"block_size": [32, 64, 128, 256]}})");
        QCOMPARE(counts(sweep()), "1 measured, 3 reused");
        QCOMPARE(read().outdated, 0U);

        m_planted->change(R"({"parameters": {"block_size": [32, 64]}, "work": {"bytes": 1e6}})");
        QCOMPARE(counts(sweep()), "0 measured, 2 reused");
        QCOMPARE(read().outdated, 2U);
        QCOMPARE(*read().measurements.at(1).metric(1), 1 / *read().measurements.at(1).metric(0));

        m_planted->change(R"({"name": "renamed"})");
        const Path moved = m_planted->folder.path() / "moved";
        m_planted->save();
        std::filesystem::copy(m_planted->file(""), moved);
        QCOMPARE(counts(runSweep(loadSpec(moved / "planted.json"), m_planted->study(), onHost({}), {})),
                 "0 measured, 2 reused");
        QCOMPARE(counts(sweep({.fresh = true})), "2 measured, 0 reused");
        QCOMPARE(counts(sweep({.label = "other"})), "2 measured, 0 reused");
    }

    void warnsWhenKeptResultsComeFromAnotherSpeed() {
        m_planted->change(R"({"parameters": {"block_size": [64], "spin": {"from": 0, "to": 11}},
                              "default": {"block_size": 64, "fault": 0, "spin": 0}})");
        sweep();
        Study study = readStudy(m_planted->study());
        for (Measurement& measurement : study.sweeps.at(0).measurements) {
            measurement.values = {1000.0 + measurement.config};
            measurement.interval = Interval{999, 1020};
        }
        writeStudy(study, m_planted->study());
        const auto warns = [this](const SweepOptions& options) {
            return std::ranges::any_of(sweep(options).sweeps.at(0)->warnings, [](const std::string& warning) {
                return warning.starts_with("timings drifted since an earlier run");
            });
        };
        QVERIFY(warns({.fresh = true, .configs = {{{"spin", 0}}}}));
        QVERIFY(warns({}));
        QVERIFY(!warns({.fresh = true}));
    }

    void neverReusesResultsOfEditedCode() {
        sweep();
        writeFile(m_planted->file("planted_scale.h"), "// A comment.\n#define SCALE 2\n");
        QCOMPARE(counts(sweep()), "0 measured, 2 reused");
        writeFile(m_planted->file("planted_scale.h"), "#define SCALE 3\n");
        QCOMPARE(counts(sweep()), "2 measured, 0 reused");
        QCOMPARE(read().measurements.size(), 2U);
        QCOMPARE(read().outdated, 2U);
    }

    void doesNotKeepResultsThatANewReferenceContradicts() {
        m_planted->change(R"({"parameters": {"block_size": [64], "fault": [4]}})");
        QCOMPARE(sweep().statuses[Status::Ok], 1U);
        m_planted->change(R"({"parameters": {"fault": [0, 4]}})");
        QCOMPARE(sweep().statuses[Status::WrongResult], 1U);
    }

    void verifiesAgainstAReferenceKernel() {
        m_planted->change(R"({
            "parameters": {"block_size": [64], "fault": [4, 0]},
            "verify": {"reference": {"function": "plain", "launch": {"block": [1], "grid": [1]}}}})");
        sweep();
        for (const Measurement& measurement : read().measurements) {
            QCOMPARE(measurement.status, measurement.config == 0 ? Status::WrongResult : Status::Ok);
            QCOMPARE(measurement.verification,
                     measurement.config == 0 ? Verification::Unchecked : Verification::Verified);
        }
    }

    void claimsNoCheckThatShowsNothing() {
        m_planted->spec["arguments"][1]["fill"] = "zero";
        sweep();
        QCOMPARE(read().measurements.at(0).verification, Verification::Unchecked);
        VERIFY_CONTAINS(read().warnings.at(0), "shows nothing");
    }

    void startsEveryLaunchFromTheSameState() {
        m_planted->change(R"({
            "kernel": {"source": "state.hip", "function": "advance"},
            "cases": [{"n": 100}, {"n": 200}],
            "setup": {"function": "prepare", "launch": {"block": [1], "grid": [1]}},
            "arguments": [
                {"name": "settings", "fields": [
                    {"name": "tag", "type": "int8", "value": 5},
                    {"name": "weight", "type": "double", "value": 0.25},
                    {"name": "counters", "type": "int", "count": "n", "role": "inout", "fill": 7},
                    {"name": "n", "type": "short", "value": "n"}]},
                {"name": "seeds", "type": "int", "count": "n", "role": "in", "fill": "iota"},
                {"name": "out", "type": "int", "count": "n", "role": "out"}],
            "symbols": [
                {"name": "offsets", "type": "int", "count": 4, "role": "in", "fill": "iota"},
                {"name": "launches", "type": "int", "count": 1, "role": "inout"}]})");
        QCOMPARE(sweep().statuses[Status::Ok], 4U);
        m_planted->spec["symbols"][0]["count"] = 5;
        VERIFY_CONTAINS(test::messageOf<InputError>([&] { sweep(); }), "has 20 bytes in the spec, but 16");
    }

    void stopsIfTheReferenceFailsAndOutdatesNothing() {
        sweep();
        m_planted->change(R"({"parameters": {"fault": [2, 0]}})");
        VERIFY_CONTAINS(test::messageOf<Error>([&] { sweep(); }),
                        "the reference config (block_size=64, fault=2, spin=0) failed");
        QCOMPARE(read().measurements.size(), 2U);
    }

    void refusesArgumentsThatDoNotFit_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("message");
        QTest::newRow("size") << "/2/type" << R"("int64")"
                              << "arguments[2] (n) is a scalar int64, but planted takes int32";
        QTest::newRow("kind") << "/2/type" << R"("float")" << "arguments[2] (n) is a scalar float";
        QTest::newRow("elements") << "/0/type" << R"("double")" << "takes a pointer to float";
        QTest::newRow("count") << "/5" << R"({"name": "z", "type": "int", "value": 1})"
                               << "lists 6 arguments, but planted takes 5";
        QTest::newRow("role") << "/0/role" << R"("in")" << "the kernel changed y";
        QTest::newRow("memory") << "/1/count" << "1e13" << "the buffers take 36.4 TiB";
    }

    void refusesArgumentsThatDoNotFit() {
        QFETCH(QString, pointer);
        QFETCH(QString, value);
        QFETCH(QString, message);
        m_planted->spec["arguments"][Json::json_pointer(pointer.toStdString())] = parseJson(value.toStdString());
        VERIFY_CONTAINS(test::messageOf<InputError>([&] { sweep(); }), message.toStdString());
        QVERIFY(!std::filesystem::exists(m_planted->study()));
    }

    void stopsInsideAHungKernelAndResumes() {
        m_planted->change(R"({"parameters": {"block_size": [64], "fault": [0, 3]}, "timeout_s": 800})");
        std::stop_source stop;
        std::shared_ptr<const Sweep> last;
        const SweepObserver observer{.updated = [&](std::shared_ptr<const Sweep> sweep) {
            last = std::move(sweep);
            if (!last->measurements.empty()) {
                stop.request_stop();
            }
        }};
        const SweepSummary summary =
            runSweep(loadSpec(m_planted->save()), m_planted->study(), onHost({}), observer, stop.get_token());
        QVERIFY(summary.stopped);
        QCOMPARE(last->configs.size(), 2U);
        QCOMPARE(read().measurements.size(), 1U);
        m_planted->change(R"({"parameters": {"fault": [0, 6]}})");
        QCOMPARE(counts(sweep()), "1 measured, 1 reused");
    }

private:
    static SweepOptions onHost(SweepOptions options) {
        options.devices = {"host"};
        options.workerPath = test::gridtuneProgram();
        return options;
    }

    static std::string counts(const SweepSummary& summary) {
        return std::to_string(summary.measured) + " measured, " + std::to_string(summary.reused) + " reused";
    }

    SweepSummary sweep(const SweepOptions& options = {}) {
        return runSweep(loadSpec(m_planted->save()), m_planted->study(), onHost(options), {});
    }

    Sweep read() const { return readStudy(m_planted->study()).sweeps.at(0); }

    std::optional<test::PlantedSweep> m_planted;
};

GRIDTUNE_TEST(EngineTest)
#include "engine_test.moc"
