#include "analysis/compare/comparison_text.hpp"
#include "analysis/compare/gate.hpp"
#include "analysis/compare/pivot.hpp"
#include "analysis/compare/row_sources.hpp"
#include "model/sensor_log.hpp"
#include "support/compared_builds.hpp"
#include "support/registry.hpp"
#include "support/roofline_sample.hpp"
#include "support/text.hpp"

#include <cmath>

using namespace gridtune;
using namespace gridtune::test;

class ComparisonTest : public QObject {
    Q_OBJECT

    using Samples = std::vector<double>;
    using Launches = std::vector<std::pair<std::string, Samples>>;

    static Samples around(double centre, double spread = 0.001) {
        return {centre * (1 - spread), centre, centre * (1 + spread), centre * (1 - spread / 2),
                centre * (1 + spread / 2)};
    }
    static Sweep buildOf(const char* label, const std::vector<Samples>& rows) {
        Sweep sweep = emptyBuild(label);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            addSampledRow(sweep, {{"n", static_cast<std::int64_t>(i)}}, rows[i]);
        }
        return sweep;
    }
    static Comparison compared(const std::vector<Samples>& before, const std::vector<Samples>& after) {
        return compareSides(sidesOfBuilds({buildOf("main", before), buildOf("branch", after)}));
    }
    static DeviceTable onlyArithmetic() {
        DeviceTable table;
        table.addText("{\"devices\": [{\"name\": \"MI210\", \"gflops\": {\"fp32\": 200, \"fp64\": 100}}]}", {},
                      Roofs::Origin::User);
        return table;
    }
    static std::string verdicts(const Comparison& comparison) {
        std::vector<std::string> words;
        words.reserve(comparison.rows.size());
        for (const ComparedRow& row : comparison.rows) {
            words.emplace_back(verdictWord(comparison, row, 1));
        }
        return join(words, " ");
    }
    static std::string reasons(const std::vector<GateFinding>& findings) {
        std::vector<std::string> words;
        words.reserve(findings.size());
        for (const GateFinding& finding : findings) {
            words.emplace_back(gateReasonNames.name(finding.reason));
        }
        return join(words, " ");
    }
    static Profile profileOf(const Launches& kernels) {
        Profile profile{.name = "run", .devices = {{}}};
        for (const auto& [name, durations] : kernels) {
            for (const double duration : durations) {
                profile.dispatches.push_back(
                    {.kernel = static_cast<std::uint32_t>(profile.kernels.size()), .durationNs = duration});
            }
            profile.kernels.push_back({name});
        }
        return profile;
    }

private slots:
    void oneRowHasWelchsInterval() {
        // The logarithms are -0.1, 0, 0.1 and 0.9, 1, 1.1: a standard error of 0.1 * sqrt(2 / 3), and t(4) is 2.776445.
        const Comparison comparison =
            compared({{std::exp(0.9), std::exp(1.0), std::exp(1.1)}}, {{std::exp(-0.1), 1, std::exp(0.1)}});
        const Estimate speedup = *comparison.rows[0].figures[1].speedup;
        QCOMPARE(speedup.value, std::exp(1.0));
        QVERIFY(std::abs(std::log(speedup.interval->low) - (1 - 0.2266958)) < 1e-6);
        QVERIFY(std::abs(std::log(speedup.interval->high) - (1 + 0.2266958)) < 1e-6);
    }

    void warnsWhenItMatchesSpecsOfDifferentNames() {
        Sweep before = buildOf("main", {around(10)});
        Sweep after = buildOf("branch", {around(10)});
        before.provenance.specText = after.provenance.specText = "{}";
        QVERIFY(compareSides(sidesOfBuilds({before, after})).warnings.empty());
        after.group = "another";
        VERIFY_CONTAINS(join(compareSides(sidesOfBuilds({before, after})).warnings, " "), "different names");
    }

    void sameMustBeShown() {
        const Comparison comparison = compared({around(10), around(10), around(10), around(10, 0.1), {10}},
                                               {around(5), around(12), around(10.05), around(10, 0.1), {20}});
        QCOMPARE(verdicts(comparison), "faster slower same unknown unknown");
        QCOMPARE(comparison.rows[4].figures[1].speedup->value, 0.5);
        QVERIFY(!comparison.rows[4].figures[1].speedup->interval);
        VERIFY_CONTAINS(coverageText(comparison), "within one measurement only");
    }

    void oneColdStartHidesNothing() {
        QCOMPARE(verdicts(compared({{30, 10, 10.1, 9.9, 10}}, {{11, 11.1, 10.9, 11, 11}})), "slower");
    }

    void aDriftingSeriesIsNotTakenForAThousandRepeats() {
        const auto drifting = [](double start) {
            Samples samples;
            for (int i = 0; i < 1000; ++i) {
                samples.push_back(start + i * 0.001);
            }
            return samples;
        };
        QCOMPARE(verdicts(compared({drifting(10)}, {drifting(10.2)})), "unknown");
    }

    void ratesPointTheOtherWayAndUnitsConvert() {
        Sweep before = buildOf("main", {around(1000)});
        Sweep after = buildOf("branch", {around(2)});
        before.metrics = {{"rate", "GFLOP/s", true}};
        after.metrics = {{"rate", "TFLOP/s", true}};
        const Comparison comparison = compareSides(sidesOfBuilds({before, after}));
        QCOMPARE(comparison.rows[0].figures[1].speedup->value, 2.0);
        QCOMPARE(verdicts(comparison), "faster");
        QCOMPARE(compareSides(sidesOfBuilds({before, after}), {.baseline = 1}).rows[0].figures[0].verdict,
                 Verdict::Slower);
        after.metrics = {{"rate", "GB/s", true}};
        VERIFY_CONTAINS(messageOf<InputError>([&] { compareSides(sidesOfBuilds({before, after})); }), "GB/s");
    }

    void samplesBelongToTheObjectiveAlone() {
        std::vector builds{buildOf("main", {around(10)}), buildOf("branch", {around(20)})};
        for (Sweep& build : builds) {
            build.metrics.push_back({"watts", "W", false});
            build.measurements[0].values.push_back(100);
        }
        const Comparison comparison = compareSides(sidesOfBuilds(builds), {.metric = "watts"});
        QCOMPARE(comparison.rows[0].figures[1].speedup->value, 1.0);
        QCOMPARE(verdicts(comparison), "unknown");

        Details program{.samples = {10, 10}};
        program.runs.resize(2);
        program.runs[0].values = {10, 99};
        program.runs[1].values = {10, 101};
        builds[0].measurements[0].details = std::make_shared<Details>(program);
        QCOMPARE(compareSides(sidesOfBuilds(builds), {.metric = "watts"}).rows[0].figures[0].repeats,
                 (Samples{99, 101}));
    }

    void wholeRunsOutrankTheirSamples() {
        Sweep before = buildOf("main", {around(10)});
        Sweep after = buildOf("branch", {around(10.5)});
        for (const double time : {9.0, 11.0}) {
            addSampledRow(before, {{"n", std::int64_t{0}}}, around(time));
            addSampledRow(after, {{"n", std::int64_t{0}}}, around(time + 0.5));
        }
        const Comparison comparison = compareSides(sidesOfBuilds({before, after}));
        QCOMPARE(comparison.rows[0].figures[0].repeats, (Samples{10, 9, 11}));
        QCOMPARE(verdicts(comparison), "unknown");
    }

    void nothingSlipsThroughTheGate() {
        const Comparison comparison =
            compared({around(10), around(10), around(10), {10}, around(10, 0.3), {}, around(10)},
                     {around(10.3), around(11), {}, {20}, around(11, 0.3), around(10)});
        QCOMPARE(verdicts(comparison), "slower slower FAILED unknown unknown unknown unmatched");
        QCOMPARE(rowRemark(comparison, comparison.rows[2], 1), "runtime_failed on branch");
        QCOMPARE(rowRemark(comparison, comparison.rows[5], 1), "runtime_failed on main");
        QCOMPARE(reasons(applyGate(comparison, 5).regressions), "slower failed unrepeated");
        QCOMPARE(reasons(applyGate(comparison, 5).doubts), "undecided missing");
        QCOMPARE(reasons(applyGate(comparison, 500, true).regressions), "failed missing");
        QCOMPARE(rowsWorstFirst(comparison).front(), 2U);
        QVERIFY(applyGate(compared({{}}, {{}}), 5).tripped());
    }

    void aRowThatFailsOnlySometimesIsBroken() {
        Sweep flaky = buildOf("branch", {around(10)});
        addSampledRow(flaky, {{"n", std::int64_t{0}}}, {});
        const Comparison comparison = compareSides(sidesOfBuilds({buildOf("main", {around(10)}), flaky}));
        QCOMPARE(reasons(applyGate(comparison, 5).regressions), "failed");
        QCOMPARE(rowRemark(comparison, comparison.rows[0], 1), "1 run failed on branch");
    }

    void rowsMatchWhateverTheirRolesOrderAndSpelling() {
        Sweep before = emptyBuild("main");
        Sweep after = emptyBuild("branch");
        after.group = "after";
        addSampledRow(before, {{"n", std::int64_t{8}}}, {4}, {{"tile", std::int64_t{2}}});
        addSampledRow(after, {}, {2}, {{"tile", 2.0}, {"n", std::int64_t{8}}});
        const Comparison comparison = compareSides(sidesOfBuilds({before, after}));
        QCOMPARE(comparison.rows.size(), 1U);
        QCOMPARE(comparison.sides[1].meanSpeedup, 2.0);
        QCOMPARE(constantText(comparison), "n=8, tile=2, device=synthetic, arch=gfx90a");
        QCOMPARE(differencesText(comparison), "group: gemm | after; label: main | branch");
        QVERIFY(comparison.warnings.empty());
    }

    void otherDevicesMatchByTheirBestAndAreWarnedOf() {
        Sweep amd = emptyBuild("amd");
        Sweep nvidia = emptyBuild("nvidia");
        nvidia.target.arch = "sm_90";
        for (const std::int64_t grid : {1, 2, 3}) {
            addSampledRow(amd, {}, {12.0 / static_cast<double>(grid)}, {{"grid", grid * 110}});
            addSampledRow(nvidia, {}, {static_cast<double>(grid)}, {{"grid", grid * 132}});
        }
        addSampledRow(nvidia, {{"n", std::int64_t{1}}}, {}, {{"grid", std::int64_t{132}}}).status = Status::WrongResult;
        const std::vector<Side> sides = sidesOfBuilds({amd, nvidia});
        VERIFY_CONTAINS(messageOf<InputError>([&] { compareSides(sides); }), "--match best");
        const Comparison comparison = compareSides(sides, {.matching = Matching::Best});
        QCOMPARE(comparison.rows[0].figures[1].speedup->value, 2.0);
        QCOMPARE(comparison.rows[0].figures[1].config, "grid=264");
        VERIFY_CONTAINS(join(comparison.warnings, "\n"), "different conditions (arch)");
    }

    void clocksThatDifferAndThrottlingAreWarnedOf() {
        const auto warningsAt = [](float megahertz, bool throttled) {
            std::vector builds{buildOf("main", {around(1)}), buildOf("branch", {around(1)})};
            for (Sweep& build : builds) {
                SensorSample sample{.timing = true};
                sample[Sensor::CoreClock] = &build == builds.data() ? 1700 : megahertz;
                build.sensors = std::make_shared<SensorLog>(SensorLog{{{"hip:0", {sample}}}});
            }
            builds[1].measurements[0].throttled = throttled;
            return join(compareSides(sidesOfBuilds(builds)).warnings, "\n");
        };
        QCOMPARE(warningsAt(1695, false), "");
        VERIFY_CONTAINS(warningsAt(1500, false), "(core clock)");
        VERIFY_CONTAINS(warningsAt(1700, true), "branch: 1 row measured while the device was throttled");
    }

    void aColumnGivesASeriesWhoseTrendKeepsToCommonRows() {
        Sweep sweep = emptyBuild("");
        for (const auto& [commit, n, time] :
             {std::tuple("f00", 1, 8.0), {"f00", 2, 8.0}, {"abc", 1, 4.0}, {"abc", 2, 1.0}, {"d1e", 1, 16.0}}) {
            addSampledRow(sweep, {{"commit", std::string(commit)}, {"n", std::int64_t{n}}}, {time});
        }
        const Comparison comparison = compareSides(splitIntoSides(sidesOfBuilds({sweep})[0].sweeps, "commit"));
        QCOMPARE(comparison.sides[1].name, "abc");
        QCOMPARE(*comparison.sides[1].meanSpeedup, 4.0);
        QCOMPARE(*comparison.sides[1].commonMeanSpeedup, 2.0);
        QCOMPARE(*comparison.sides[2].commonMeanSpeedup, 0.5);
        QCOMPARE(comparison.sides[2].missing, 1U);
    }

    void kernelsMatchAcrossProfilersAndLongLaunchesCount() {
        const Samples mixed{1, 1, 1, 1, 1, 1, 1, 1, 92};
        const Samples mixedSlower{1, 1, 1, 1, 1, 1, 1, 1, 192};
        const Comparison comparison = compareSides(sidesOfProfiles(
            groupProfiles({profileOf({{"void scale<float, 4u>(float*) [clone .kd]", {1000, 2010, 3000, 1500, 2500}},
                                      {"void lib::fill<int>(int*)", around(500)},
                                      {"mix", mixed}}),
                           profileOf({{"void scale<float, (unsigned int)4>(float *)", {1100, 2200, 3310, 1650, 2740}},
                                      {"fill", around(250)},
                                      {"mix", mixedSlower}})})));
        QCOMPARE(verdicts(comparison), "slower faster unknown");
        QCOMPARE(comparison.rows[2].figures[1].speedup->value, 0.5);
    }

    void sharesOfPeakUseEachSidesOwnRoofs() {
        std::vector profiles{profileOf({{"copy", {1000}}}), profileOf({{"copy", {500}}})};
        for (std::size_t i = 0; i < 2; ++i) {
            profiles[i].bytes[0] = {400e3};
            profiles[i].flops[1] = {600e3};
            profiles[i].devices[0].roofs = Roofs{.gflops = {{std::nullopt, 2000}}, .gbps = {{i == 0 ? 500 : 4000}}};
        }
        const Comparison comparison = compareSides(sidesOfProfiles(groupProfiles(profiles)));
        QCOMPARE(comparison.rows[0].figures[0].peakShare->fraction, 0.8);
        QCOMPARE(comparison.rows[0].figures[0].peakShare->roof, "DRAM");
        QCOMPARE(comparison.rows[0].figures[1].peakShare->fraction, 0.6);
        QCOMPARE(comparison.rows[0].figures[1].peakShare->roof, "FP32");
    }

    void pivotsOrderSizesAndNameWhatIsLeft() {
        Sweep sweep = emptyBuild("main");
        for (const char* type : {"float", "double"}) {
            for (const std::int64_t n : {100, 9, 20}) {
                addSampledRow(sweep, {{"type", std::string(type)}, {"n", n}, {"k", true}}, {1});
            }
        }
        const Comparison comparison = compareSides(sidesOfBuilds({sweep, sweep}));
        QCOMPARE(join(axisFields(comparison), " "), "n type");
        const Pivot pivot = pivotRows(comparison, {"n"});
        QCOMPARE(toText(pivot.levels[0].front()), "9");
        QCOMPARE(pivot.slices.size(), 2U);
        QCOMPARE(pivot.slices[1].name, "type=double");
        QCOMPARE(pivot.slices[1].places.front().row, 4U);
        QCOMPARE(pivot.rowsLeftOut, 0U);
        addSampledRow(sweep, {{"type", std::string("half")}}, {1});
        QCOMPARE(pivotRows(compareSides(sidesOfBuilds({sweep, sweep})), {"n"}).rowsLeftOut, 1U);
    }

    void onlyTimesAndRatesAreFasterOrSlower() {
        const auto wordsFor = [](const Metric& metric) {
            std::vector builds{buildOf("main", {around(10), around(10)}), buildOf("branch", {around(5), around(20)})};
            builds[0].metrics = builds[1].metrics = {metric};
            const Comparison comparison = compareSides(sidesOfBuilds(builds));
            return verdicts(comparison) + ", " + summaryText(comparison, 1);
        };
        VERIFY_CONTAINS(wordsFor({"energy_j", "J"}), "better worse, branch against main: 1 worse, 1 better");
        VERIFY_CONTAINS(wordsFor({"score", "", true}), "worse better");
        VERIFY_CONTAINS(wordsFor({"latency", "us"}), "faster slower");
        VERIFY_CONTAINS(wordsFor({"gflops", "", true}), "slower faster");
    }

    void sharesOfTheBestAreByTheMetricOnShow() {
        Sweep sweep = emptyBuild("main");
        for (const int tile : {16, 32}) {
            addSampledRow(sweep, {{"n", 1}}, around(tile), {{"tile", tile}});
            sweep.measurements.back().values.push_back(64.0 / tile);
        }
        sweep.metrics.push_back({"energy_j", "J"});
        const std::vector<Side> sides = sidesOfBuilds({sweep, sweep});
        for (const auto& [metric, best] : {std::pair("", "tile=16"), {"energy_j", "tile=32"}}) {
            Comparison shown = compareSides(sides);
            filterRows(shown, sides, {.shares = Interval{0.8, 1}}, metric);
            QCOMPARE(shown.rows.size(), 1U);
            VERIFY_CONTAINS(rowName(shown, shown.rows[0]), best);
        }
    }

    void aFilterHidesRowsAndLeavesTheirIntervals() {
        std::vector builds{emptyBuild("main"), emptyBuild("branch")};
        for (const int n : {1, 2}) {
            for (const int tile : {16, 32}) {
                addSampledRow(builds[0], {{"n", n}}, around(tile), {{"tile", tile}});
                addSampledRow(builds[1], {{"n", n}}, around(16.0 * n), {{"tile", tile}});
            }
        }
        const std::vector<Side> sides = sidesOfBuilds(builds);
        const Filter filter{.hiddenValues = {{"tile", 16}}, .hiddenCases = {{{"n", 2}}}};
        const Comparison whole = compareSides(sides);
        Comparison shown = whole;
        filterRows(shown, sides, filter);
        QCOMPARE(shown.hiddenRows, 3U);
        QCOMPARE(rowName(shown, shown.rows.at(0)), "gemm n=1, tile=32");
        QCOMPARE(summaryText(shown, 1), "branch against main: 1 faster; geometric mean 2.000×");
        QCOMPARE(shown.rows[0].figures[1].speedup->interval, whole.rows[1].figures[1].speedup->interval);

        Comparison best = compareSides(sides, {.matching = Matching::Best});
        filterRows(best, sides, filter);
        QCOMPARE(best.rows.size(), 1U);
        QCOMPARE(best.rows[0].figures[0].config, "tile=16");

        QCOMPARE(findRow(whole, sides, builds[1], 1, 1), 3U);
        QCOMPARE(findRow(shown, sides, builds[1], 1, 1), std::nullopt);
        QCOMPARE(findFigure(whole.rows[2].figures[1], sides[1], {sides[0].sweeps[0], sides[1].sweeps[0]}),
                 (SweepPlace{1, 0, 1}));
    }

    void aShareOfThePeakTakesItsPrecisionAsTheRooflineDoes() {
        const Comparison byType = compareSides(splitIntoSides({std::make_shared<Sweep>(sampleWorkSweep())}, "type"),
                                               {.metric = "gflops", .devices = onlyArithmetic()});
        QCOMPARE(byType.rows[0].figures[0].peakShare->roof, "FP32");
        QCOMPARE(byType.rows[0].figures[1].peakShare->roof, "FP64");
    }
};

GRIDTUNE_TEST(ComparisonTest)
#include "comparison_test.moc"
