#include "core/formats/nvidia/nvidia_fixtures.hpp"
#include "core/formats/scratch.hpp"
#include "formats/profiles/nvidia/profile_numbers.hpp"
#include "formats/profiles/nvidia/readers.hpp"
#include "support/text.hpp"

#include <cmath>

using namespace gridtune;
using namespace gridtune::test;

class NcuPagesTest : public QObject {
    Q_OBJECT

    /// Launch i takes 1000 + i ns and reads 7 i bytes. Some break the pattern of the one before.
    static std::string unevenPage(int count) {
        std::vector<NcuLaunch> launches;
        for (int i = 0; i < count; ++i) {
            NcuLaunch launch{i % 11 == 3 ? "two\nlines \"quoted\"" : "k" + std::to_string(i % 3),
                             {{"dram__bytes_read.sum", "byte", std::to_string(7 * i)},
                              nanoseconds(std::to_string(1000 + i)),
                              {"Achieved Occupancy", "%", i % 13 == 5 ? "n/a" : "50.00", "Occupancy"}}};
            launch.grid = "(" + std::to_string(1 + i % 97) + ", 1, 1)";
            if (i % 7 == 2) {
                launch.metrics[1] = {"gpu__time_duration.sum", "us", std::to_string((1000 + i) / 1e3)};
            } else if (i % 5 == 1) {
                std::swap(launch.metrics[0], launch.metrics[2]);
            }
            launches.push_back(launch);
        }
        return detailsPage(launches);
    }

private slots:
    void readsLabelsInChangingUnits() {
        const auto launch = [](const std::string& unit, const std::string& time) {
            return NcuLaunch{"void scan<(bool)1>(int *)",
                             {{"Duration", unit, time, "Speed Of Light"},
                              {"Memory Throughput", "%", "12.50", "Speed Of Light"},
                              {"Memory Throughput", "Gbyte/second", "2.00", "Memory"},
                              {"Registers Per Thread", "register/thread", "40", "Launch"},
                              {"Static Shared Memory Per Block", "Kbyte/block", "8.19", "Launch"},
                              {"Dynamic Shared Memory Per Block", "byte/block", "16", "Launch"},
                              {"# SMs", "SM", "84", "Launch"},
                              {"Theoretical Active Warps per SM", "warp", "32", "Occupancy"},
                              {"Theoretical Occupancy", "%", "66.67", "Occupancy"}}};
        };
        const Profile profile = loadExport(detailsPage({launch("usecond", "12.25"), launch("ms", "3.50")}));
        QCOMPARE(profile.dispatches.at(0).durationNs, 12250.0);
        QCOMPARE(profile.dispatches.at(1).durationNs, 3.5e6);
        QVERIFY(!profile.dispatches[0].startNs);
        QCOMPARE(figureOf(sumOf(profile).dramBytes), 2 * (12250 + 3.5e6));
        QCOMPARE(figureOf(sumOf(profile).flops), -1);
        QVERIFY((profile.shapes == std::vector<LaunchShape>{{{{64, 2, 1}}, {{128, 1, 1}}, false, 40, 8206}}));
        QCOMPARE(profile.devices.at(0).arch, "sm_86");
        QCOMPARE(profile.devices[0].cuCount, 84);
        QCOMPARE(profile.devices[0].threadsPerCu, 1536);
        QCOMPARE(counterNamed(profile, "Speed Of Light: Memory Throughput").values[0], 12.5);
        QCOMPARE(allWarnings(profile), "");
    }

    void readsEachLocale_data() {
        QTest::addColumn<QStringList>("numbers");
        QTest::newRow("C") << QStringList{"27104", "1234567", "83.25"};
        QTest::newRow("English") << QStringList{"27,104", "1,234,567", "83.25"};
        QTest::newRow("German") << QStringList{"27.104", "1.234.567", "83,25"};
        QTest::newRow("French") << QStringList{"27\u202F104", "1 234 567", "83,25"};
        QTest::newRow("Indian") << QStringList{"27,104", "12,34,567", "83.25"};
        QTest::newRow("Swiss") << QStringList{"27\u2019104", "1'234'567", "83.25"};
        QTest::newRow("print-fp") << QStringList{"27,104.00", "1,234,567.00", "83.25"};
    }

    void readsEachLocale() {
        QFETCH(const QStringList, numbers);
        const NcuLaunch launch{"k",
                               {nanoseconds(numbers[0].toStdString()),
                                {"dram__bytes.sum", "byte", numbers[1].toStdString()},
                                {"sm__warps_active.avg.pct_of_peak_sustained_active", "%", numbers[2].toStdString()}}};
        for (const auto page : {detailsPage, rawPage}) {
            const Profile profile = loadExport(page({launch, launch, launch}));
            QCOMPARE(figureOf(sumOf(profile).durationNs), 3 * 27104);
            QCOMPARE(figureOf(sumOf(profile).dramBytes), 3 * 1234567);
            QCOMPARE(profile.achievedOccupancy.at(2), 0.8325);
        }
    }

    void decidesTheStyleFromTheWholeFile() {
        // Alone, 1.250 us would be a fraction. The last row shows that points group thousands.
        const Profile profile = loadExport(detailsPage(
            {{"k", {{"gpu__time_duration.sum", "us", "1.250"}}}, {"k", {{"gpu__time_duration.sum", "us", "2,50"}}}}));
        QCOMPARE(profile.dispatches.at(0).durationNs, 1250e3);
        const Profile mixed = loadExport(rawPage({{"k",
                                                   {{"gpu__time_duration.sum", "us", "27.104000"},
                                                    {"dram__bytes.sum", "byte", "4.096"},
                                                    {"launch__waves_per_multiprocessor", "", "1,50"}}}}));
        QCOMPARE(figureOf(sumOf(mixed).durationNs), 27104);
        QCOMPARE(figureOf(sumOf(mixed).dramBytes), 4096);
    }

    void refusesMalformedNumbers() {
        nvidia::ProfileNumbers numbers(std::nullopt, ',');
        for (const char* text : {"1234,567,890", "1,,234", ",123", "12x", "1.2.34", "n/a", "nan", ""}) {
            QVERIFY2(std::isnan(numbers.read(text, nvidia::ProfileNumbers::Expect::Whole)), text);
        }
        QCOMPARE(numbers.read("0,125", nvidia::ProfileNumbers::Expect::Whole), 0.125);
        QCOMPARE(numbers.read("4,430,782,502,144,000", nvidia::ProfileNumbers::Expect::Whole), 4430782502144000.0);
    }

    void givesTheSameFiguresInAnyNumberOfParts() {
        constexpr int count = 900;
        const Scratch scratch;
        const InputFile file(scratch.write("uneven.csv", unevenPage(count)));
        for (const std::size_t parts : {1, 2, 7, 40}) {
            const Profile profile =
                nvidia::readNcuDetails(file, findCsvHeader(file, {"Metric Value"}).value(), {}, parts);
            QCOMPARE(profile.dispatches.size(), count);
            QCOMPARE(profile.kernels.size(), 4);
            QCOMPARE(profile.shapes.size(), 97);
            QCOMPARE(allWarnings(profile), "");
            for (int i = 0; i < count; ++i) {
                const Dispatch& dispatch = profile.dispatches[i];
                QCOMPARE(dispatch.durationNs, 1000.0 + i);
                QCOMPARE(profile.dramReadBytes.at(i), 7.0 * i);
                QCOMPARE(std::isnan(profile.achievedOccupancy.at(i)), i % 13 == 5);
                QCOMPARE(profile.shapes.at(dispatch.shape).grid.value()[0], 1 + i % 97);
                QCOMPARE(profile.kernels.at(dispatch.kernel).name.starts_with("two"), i % 11 == 3);
            }
        }
    }

    void findsLaunchesInASheetSortedByMetric() {
        const Profile profile = loadExport("ID;Kernel Name;Metric Name;Metric Unit;Metric Value\n"
                                           "0;a;dram__bytes.sum;byte;64\n1;b;dram__bytes.sum;byte;32\n"
                                           "2;a;dram__bytes.sum;byte;16\n1;b;gpu__time_duration.sum;us;2,5\n"
                                           "0;a;gpu__time_duration.sum;us;1,5\n2;a;gpu__time_duration.sum;us;4\n");
        QCOMPARE(profile.dispatches.size(), 3);
        QCOMPARE(profile.dispatches[1].durationNs, 2500.0);
        QCOMPARE(figureOf(sumOf(profile).durationNs), 8000);
    }

    void countsRepeatedMetricsOnceAndRepeatedRunsTwice() {
        const std::string page = detailsPage({{"k", {nanoseconds("500"), nanoseconds("500")}}});
        QCOMPARE(figureOf(sumOf(loadExport(page + "  No NVLink.\n\n\"GPU\",\"Name\"\n")).durationNs), 500);
        QCOMPARE(figureOf(sumOf(loadExport(page + replaceAll(page, "\"41\"", "\"42\""))).durationNs), 1000);
    }

    void keepsAppendedRunsOfOneProcessIdApart() {
        const auto launch = [](const char* time) {
            return NcuLaunch{"k", {{"dram__bytes.sum", "byte", time}, nanoseconds(time)}};
        };
        const auto rowsOf = [](const std::string& page) { return page.substr(page.find("\n\"0\"") + 1); };
        for (const auto page : {detailsPage, rawPage}) {
            for (const std::size_t count : {1, 3}) {
                const std::string first = page(std::vector(count, launch("100")));
                const std::string second = page(std::vector(count, launch("20")));
                const Profile profile = loadExport(first + second + rowsOf(first) + first);
                QCOMPARE(profile.dispatches.size(), 4 * count);
                QCOMPARE(figureOf(sumOf(profile).durationNs), 320.0 * count);
                QCOMPARE(figureOf(sumOf(profile).dramBytes), 320.0 * count);
                VERIFY_CONTAINS(allWarnings(profile), "the same launches again");
            }
        }
        const Scratch scratch;
        const InputFile file(scratch.write("runs.csv", unevenPage(60) + unevenPage(60) + unevenPage(60)));
        for (const std::size_t parts : {1, 2, 3, 7, 40}) {
            const Profile profile =
                nvidia::readNcuDetails(file, findCsvHeader(file, {"Metric Value"}).value(), {}, parts);
            QCOMPARE(profile.dispatches.size(), 180U);
            QCOMPARE(figureOf(sumOf(profile).durationNs), 3 * (60'000 + 59 * 30));
        }
    }

    void forgetsImpossibleFigures() {
        const Profile profile =
            loadExport(detailsPage({{"k", {nanoseconds("1e300"), {"dram__bytes.sum", "byte", "-4"}}}}));
        QCOMPARE(figureOf(sumOf(profile).durationNs), -1);
        QCOMPARE(figureOf(sumOf(profile).dramBytes), -1);
        VERIFY_CONTAINS(allWarnings(profile), "impossible size");
    }

    void readsRulesAndRanges() {
        const std::string ranges = R"(9  "<default domain>:step:none:none:none:none:none:none"  )"
                                   R"("<default domain>:net::conv:none:none:none:none:none:none" )";
        const Profile profile = loadExport(
            quotedRow({"ID", "Process ID", "thread Domain:Push/Pop_Range:PL_Type:PL_Value:CLR_Type:Color:Msg_Type:Msg",
                       "Kernel Name", "Kernel Time", "Section Name", "Metric Name", "Metric Unit", "Metric Value",
                       "Rule Name", "Rule Type", "Rule Description", "Estimated Speedup Type", "Estimated Speedup"}) +
            quotedRow({"0", "4", ranges, "k", "2021-Mar-01 10:00:00", "Occupancy", "", "", "", "Tail", "OPT",
                       "A partial wave, twice.", "global", "12,5"}) +
            quotedRow({"0", "4", ranges, "k", "2021-Mar-01 10:00:00", "Occupancy", "", "", "", "Pipes", "OPT", "Idle.",
                       "local", "98"}));
        QVERIFY(!profile.dispatches.at(0).durationNs);
        QCOMPARE(profile.ranges.at(profile.dispatches[0].range), "net::conv");
        QCOMPARE(profile.kernels.at(0).advice.at(0).text, "A partial wave, twice.");
        QCOMPARE(profile.kernels[0].advice[0].estimatedSpeedupPercent, 12.5);
        QVERIFY(!profile.kernels[0].advice.at(1).estimatedSpeedupPercent);
        VERIFY_CONTAINS(profile.kernels[0].advice[1].text, "alone: 98%");
    }

    void multipliesASummaryByItsInvocations() {
        const std::string head = "Process ID,Host Name,Kernel Name,Grid Size,Invocations,Metric Name,Metric Unit,"
                                 "Minimum,Maximum,Average\n4,node,k,\"(8, 1, 1)\",10,Duration,us,1.00,9.00,2.50\n";
        const Profile profile = loadExport(head + "4,node,k,\"(8, 1, 1)\",10,Achieved Occupancy,%,1,90,40\n"
                                                  "4,node,k,\"(9, 1, 1)\",2,Duration,us,1.00,1.00,1.00\n");
        QCOMPARE(sumOf(profile).calls, 12);
        QCOMPARE(figureOf(sumOf(profile).durationNs), 27000);
        QCOMPARE(profile.achievedOccupancy.at(0), 0.4);
        VERIFY_CONTAINS(refusalOf(head + "4,node,k,\"(8, 1, 1)\",10,4,node,k,\"(8, 1, 1)\",10\n"), "wrong headings");
    }

    void keepsASummarysRangesApart() {
        const Profile profile = loadExport("Domain,Range:PL_Type:PL_Value:CLR_Type:Color:Msg_Type:Msg,Kernel Name,"
                                           "Invocations,Metric Name,Metric Unit,Minimum,Maximum,Average\n"
                                           "d,up:none:none:none:none:none:none,k,3,Duration,ns,1,1,10\n"
                                           "d,down:none:none:none:none:none:none,k,5,Duration,ns,1,1,100\n");
        QCOMPARE(figureOf(sumOf(profile).durationNs), 530);
        QCOMPARE(join(profile.ranges, " "), "up down");
        VERIFY_CONTAINS(allWarnings(profile), "by NVTX range");
    }

    void readsTheGuisExportBothWays() {
        for (const char* text : {"ID,0,1\nFunction Name,f,g\nDemangled Name,f(int),g(int)\nDevice Name,Card,Card\n"
                                 "Grid Size,\"  16,   2,   1\",\"   4,   1,   1\"\ngpu__time_duration.sum [us],1.5,2\n"
                                 "dram__bytes.sum [Kbyte],3 {12},4 {12}\n",
                                 "ID,Function Name,Demangled Name,Device Name,Grid Size,gpu__time_duration.sum [us],"
                                 "dram__bytes.sum [Kbyte]\n0,f,f(int),Card,\"  16,   2,   1\",1.5,3 {12}\n"
                                 "1,g,g(int),Card,\"   4,   1,   1\",2,4 {12}\n"}) {
            const Profile profile = loadExport(text);
            QCOMPARE(profile.kernels.at(1).name, "g(int)");
            QCOMPARE(profile.devices.at(0).name, "Card");
            QCOMPARE(profile.shapes.at(0).grid.value()[1], 2);
            QCOMPARE(figureOf(sumOf(profile).durationNs), 3500);
            QCOMPARE(figureOf(sumOf(profile).dramBytes), 7000);
        }
    }

    void readsPagesThatWereSavedAgain() {
        for (const char* text :
             {"ID,0\rFunction Name,f\rgpu__time_duration.sum [us],1.5\r",
              "\"ID \",\"Process ID \",\"Kernel Name \",GPU__TIME_DURATION.SUM\n,,,us\n0,4,f,1.5\n"}) {
            QCOMPARE(figureOf(sumOf(loadExport(text)).durationNs), 1500);
        }
        VERIFY_CONTAINS(refusalOf(detailsPage({{"", {nanoseconds("5")}}})), "the first on line 2");
    }

    void neverGuessesAMissingFigure() {
        const Profile partial =
            loadExport(detailsPage({{"k", {nanoseconds("5")}}, {"k", {{"gpu__time_duration.sum", "", "n/a"}}}}));
        QCOMPARE(figureOf(sumOf(partial).durationNs), -1);
        VERIFY_CONTAINS(allWarnings(partial), "only some launches");
        const Profile unitless = loadExport(rawPage({{"k", {{"gpu__time_duration.sum", "", "5"}}}}));
        QCOMPARE(figureOf(sumOf(unitless).durationNs), -1);
        VERIFY_CONTAINS(allWarnings(unitless), "no unit");
    }

    void keepsTheWholeLaunchesOfAFileCutShort() {
        const NcuLaunch launch{"k", {{"dram__bytes.sum", "byte", "64"}, nanoseconds("1,500")}};
        const std::string page = detailsPage({launch, launch, launch});
        const Profile profile = loadExport(page.substr(0, page.size() - 4));
        QCOMPARE(figureOf(sumOf(profile).durationNs), 3000);
        VERIFY_CONTAINS(allWarnings(profile), "cut short");
    }

    void showsTheProfilersOwnError() {
        const std::string log =
            "==PROF== Connected to process 4\nan \"open quote\n==ERROR== No permission for counters\n";
        VERIFY_CONTAINS(refusalOf(log), "the profiler failed: No permission for counters");
        VERIFY_CONTAINS(refusalOf("==WARNING== No kernels were profiled.\n"), "No kernels were profiled");
        const Profile profile =
            loadExport(log + std::string(300'000, '.') + "\n" + detailsPage({{"k", {nanoseconds("5")}}}));
        QCOMPARE(figureOf(sumOf(profile).durationNs), 5);
        VERIFY_CONTAINS(allWarnings(profile), "No permission for counters");
    }

    void refusesOtherPages() {
        VERIFY_CONTAINS(refusalOf("Launch Settings\n\"Launch Attribute\",\"Value\"\n\"Host\",\"node\"\n"), "session");
        VERIFY_CONTAINS(refusalOf("  k (4, 1, 1)x(32, 1, 1), Context 1, Stream 7\n    Section: Launch\n"
                                  "    Metric Name    Metric Unit Metric Value\n    Duration    us    2.5\n"),
                        "--csv");
        VERIFY_CONTAINS(refusalOf(detailsPage({})), "no kernel launches");
    }
};

GRIDTUNE_TEST(NcuPagesTest)
#include "ncu_pages_test.moc"
