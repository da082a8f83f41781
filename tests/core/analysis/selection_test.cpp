#include "analysis/selection.hpp"

#include "analysis/grid_advice.hpp"
#include "analysis/per_case.hpp"
#include "support/registry.hpp"
#include "support/speed_table.hpp"
#include "support/statistics.hpp"
#include "support/text.hpp"

#include <bit>
#include <random>

using namespace gridtune;
using namespace gridtune::test;

namespace {

constexpr CaseIndex randomCases = 4;
constexpr ConfigIndex randomConfigs = 9;

/// With holes, failures, repeats and draws. The default is whole, and its speeds make every ratio exact.
Sweep randomSweep(std::mt19937& random) {
    std::vector<SpeedRow> rows{{launch(1), {64, 64, 64, 64}}};
    for (std::int64_t row = 0; row < 12; ++row) {
        rows.push_back({launch(2 + row % (randomConfigs - 1))});
        for (CaseIndex workload = 0; workload < randomCases; ++workload) {
            constexpr std::array faults{unmeasured, 0.0, crashed, wrong};
            const auto draw = random() % 60;
            rows.back().speeds.push_back(draw < faults.size() ? faults[draw] : static_cast<double>(59 + draw % 14));
        }
    }
    return speedTable(rows);
}

/// The same data with rows, configs and cases in another order.
Sweep shuffledSweep(const Sweep& sweep, std::mt19937& random) {
    Sweep other{.group = sweep.group, .target = sweep.target, .metrics = sweep.metrics};
    other.measurements = sweep.measurements;
    std::shuffle(other.measurements.begin(), other.measurements.end(), random);
    for (Measurement& run : other.measurements) {
        run.config = other.configs.add(sweep.configs.at(run.config));
        run.workload = other.cases.add(sweep.cases.at(run.workload));
    }
    other.defaultConfig = other.configs.find(launch(1));
    return other;
}

/// 0 where there is no result.
double plainSpeedup(const Sweep& sweep, ConfigIndex config, CaseIndex workload) {
    std::vector<double> speeds;
    for (const Measurement& run : sweep.measurements) {
        if (run.config == config && run.status == Status::WrongResult) {
            return 0;
        }
        if (run.config == config && run.workload == workload && run.values[0] > 0) {
            speeds.push_back(run.values[0]);
        }
    }
    return speeds.empty() ? 0 : medianOf(speeds) / 64;
}

/// The first config with the highest mean among those with no case below `floor`, and that mean.
std::pair<ConfigIndex, double> plainBest(const Sweep& sweep, double floor) {
    std::pair<ConfigIndex, double> best;
    for (ConfigIndex config = 0; config < randomConfigs; ++config) {
        double mean = 0;
        double worst = 9;
        for (CaseIndex workload = 0; workload < randomCases; ++workload) {
            mean += plainSpeedup(sweep, config, workload) / randomCases;
            worst = std::min(worst, plainSpeedup(sweep, config, workload));
        }
        best = worst >= floor && mean > best.second ? std::pair(config, mean) : best;
    }
    return best;
}

int plainFewest(const Sweep& sweep, double fraction) {
    std::vector<unsigned> serving(randomCases);
    for (CaseIndex workload = 0; workload < randomCases; ++workload) {
        std::vector<double> speedups;
        speedups.reserve(randomConfigs);
        for (ConfigIndex config = 0; config < randomConfigs; ++config) {
            speedups.push_back(plainSpeedup(sweep, config, workload));
        }
        const double best = *std::max_element(speedups.begin(), speedups.end());
        for (ConfigIndex config = 0; config < randomConfigs; ++config) {
            serving[workload] |= speedups[config] / best >= fraction ? 1U << config : 0;
        }
    }
    int fewest = randomConfigs;
    for (unsigned set = 1; set < 1U << randomConfigs; ++set) {
        if (std::all_of(serving.begin(), serving.end(), [&](unsigned configs) { return (configs & set) != 0; })) {
            fewest = std::min(fewest, std::popcount(set));
        }
    }
    return fewest;
}

} // namespace

class SelectionTest : public QObject {
    Q_OBJECT

    static std::string chosen(const Selection& selection) {
        return selection.config ? toText(selection.ranking.sweep().configs.at(*selection.config)) : "none";
    }

    static Sweep regressing() {
        return speedTable({{launch(1), {100, 100}},
                           {launch(2), {200, 97}},
                           {launch(3), {150, 98}},
                           {launch(4), {140, 100}},
                           {launch(5), {110, 101}}});
    }

private slots:
    void putsARegressionBeforeLesserWarnings() {
        Sweep noisy = speedTable({{launch(256), {10, 10}}, {launch(128), {12, 12}}}, "gfx90a");
        noisy.measurements[0].noisy = true;
        const Sweep harmful = speedTable({{launch(256), {10, 10}}, {launch(128), {20, 8}}}, "gfx942");
        const std::vector<std::string> warnings = warningsOf(selectFrom({noisy, harmful}));
        VERIFY_CONTAINS(warnings.at(0), "on gfx942: block_size=128, grid_size=512 regresses");
        VERIFY_CONTAINS(warnings.at(1), "flagged as noisy");
    }

    void doubtsAWinnerThatManyConfigsDisagreeWith() {
        Sweep sweep =
            speedTable({{launch(256), {10}}, {launch(128), {12}}, {launch(64), {wrong}}, {launch(32), {wrong}}});
        sweep.provenance.sources = {{"saxpy.hip", ""}};
        VERIFY_CONTAINS(rank(sweep).warnings().at(0), "2 of 4 configs disagree about the output");
        sweep.measurements[1].verification = Verification::Verified;
        VERIFY_CONTAINS(rank(sweep).warnings().at(0), "2 configs gave a wrong result");
    }

    void offersAnAlternativeThatBeatsTheDefaultEverywhere() {
        const Selection selection = selectFrom({regressing()})[0];
        QCOMPARE(selection.config, ConfigIndex{1});
        QVERIFY(selection.regresses == true);
        QCOMPARE(selection.safeAlternative, ConfigIndex{4});
        VERIFY_CONTAINS(warningsOf({selection}).at(0),
                        "saxpy on gfx90a: block_size=2, grid_size=512 regresses: 0.970x");
    }

    void safeFollowsTheTolerance() {
        QCOMPARE(selectFrom({regressing()}, {Policy::Safe})[0].config, ConfigIndex{2});
        QVERIFY(selectFrom({regressing()}, {Policy::Safe})[0].regresses == false);
        QCOMPARE(selectFrom({regressing()}, {Policy::Safe, 0})[0].config, ConfigIndex{3});
        QCOMPARE(selectFrom({regressing()}, {Policy::Safe, 5})[0].config, ConfigIndex{1});
        const Sweep nothingSafe = speedTable({{launch(1), {100, 100}}, {launch(2), {300, 50}}});
        QCOMPARE(selectFrom({nothingSafe}, {Policy::Safe})[0].config, ConfigIndex{0});
    }

    void safeWithoutADefaultTakesTheBestWorstCase() {
        Sweep sweep = speedTable({{launch(1), {100, 70}}, {launch(2), {50, 100}}, {launch(3), {80, 80}}});
        sweep.defaultConfig.reset();
        const Selection selection = selectFrom({sweep}, {Policy::Safe})[0];
        QCOMPARE(selection.config, ConfigIndex{2});
        QVERIFY(!selection.regresses.has_value());
        VERIFY_CONTAINS(selection.warnings.at(0), "no working default");
    }

    void portableShowsWhatEachTargetLoses() {
        const Sweep first = speedTable({{launch(1), {10}}, {launch(2), {20}}, {launch(3), {18}}, {launch(4), {8}}});
        const Sweep second =
            speedTable({{launch(1), {10}}, {launch(3), {15}}, {launch(2), {9}}, {launch(5), {30}}}, "gfx942");
        const std::vector<Selection> both = selectFrom({first, second}, {Policy::Portable});
        QCOMPARE(chosen(both[0]), toText(launch(3)));
        QCOMPARE(chosen(both[1]), toText(launch(3)));
        QCOMPARE(*both[0].loss, 0.1);
        QCOMPARE(*both[1].loss, 0.5);
        const auto disjoint = selectFrom({first, speedTable({{launch(9), {1}}}, "gfx942")}, {Policy::Portable});
        QVERIFY(!disjoint[0].config);
        VERIFY_CONTAINS(disjoint[0].reason, "on every target");
    }

    void aPickWins() {
        Sweep sweep = regressing();
        sweep.pick = 3;
        const Selection saved = selectFrom({sweep})[0];
        QVERIFY(saved.picked && saved.config == 3U && saved.policyConfig == 1U);
        QCOMPARE(selectConfigs({saved.ranking}, {}, {4})[0].config, ConfigIndex{4});
        QCOMPARE(selectConfigs({saved.ranking}, {}, {std::nullopt})[0].config, ConfigIndex{1});
        const Ranking faulty = rank(speedTable({{launch(1), {1}}, {launch(2), {wrong}}}));
        VERIFY_CONTAINS(selectConfigs({faulty}, {}, {1})[0].warnings.at(0), "wrong_result");
    }

    void flagsAnEdge() {
        std::vector<SpeedRow> rows{{launch(64), {1}}, {launch(128), {2}}, {launch(256), {3}}};
        QVERIFY(selectFrom({speedTable(rows)})[0].edges == (std::vector<RangeEdge>{{"block_size", true}}));
        rows.push_back({launch(512), {crashed}});
        QVERIFY(selectFrom({speedTable(rows)})[0].edges.empty());
    }

    void flagsALeadWithinNoise() {
        const Sweep sweep = speedTable({{launch(1), {100}}, {launch(2), {101}}});
        const Selection loose = selectFrom({withNoise(sweep, 0.02)})[0];
        QVERIFY(loose.leadWithinNoise && loose.gainWithinNoise);
        const Selection tight = selectFrom({withNoise(sweep, 0.002)})[0];
        QVERIFY(!tight.leadWithinNoise && !tight.gainWithinNoise && tight.ties == 0U);
    }

    void warnsOfAWinnerThatIsPoorWhereTheDefaultIsMissing() {
        const Sweep sweep = speedTable({{launch(1), {1, 0}}, {launch(2), {3, 1}}, {launch(3), {2, 10}}});
        VERIFY_CONTAINS(selectFrom({sweep})[0].warnings.at(0), "0.100x of the case's best: (n=2)");
    }

    void findsFewerConfigsThanAGreedyChoice() {
        const Ranking ranking = rank(speedTable({{launch(1), {100, 100, 1, 100, 100, 1}},
                                                 {launch(2), {99, 99, 99, 1, 1, 1}},
                                                 {launch(3), {1, 1, 1, 99, 99, 99}},
                                                 {launch(4), {1, 1, 100, 1, 1, 1}},
                                                 {launch(5), {1, 1, 1, 1, 1, 100}}}));
        const PerCaseChoice choice = choosePerCase(ranking, 2);
        QCOMPARE(choice.configs, (std::vector<ConfigIndex>{1, 2}));
        QCOMPARE(choice.worstLoss, 0.01);
        QCOMPARE(choosePerCase(ranking, 0).configs, (std::vector<ConfigIndex>{0, 3, 4}));
        QCOMPARE(choosePerCase(ranking, 2, 0).assignments[0].config, 0U);
    }

    void agreesWithBruteForceInAnyOrder() {
        std::mt19937 random(7);
        for (int round = 0; round < 300; ++round) {
            const Sweep sweep = randomSweep(random);
            const Sweep other = shuffledSweep(sweep, random);
            for (const auto& [policy, floor] : {std::pair(Policy::Best, 1e-9), std::pair(Policy::Safe, 0.98)}) {
                const auto [config, mean] = plainBest(sweep, floor);
                const std::vector<Selection> both = selectFrom({sweep, other}, {policy});
                for (const Selection& selection : both) {
                    QCOMPARE(chosen(selection), toText(sweep.configs.at(config)));
                    QVERIFY(selection.score.meanSpeedup->value == mean);
                }
                QCOMPARE(join(warningsOf({both[0]}), "\n"), join(warningsOf({both[1]}), "\n"));
            }
            const PerCaseChoice choice = choosePerCase(rank(other), 3);
            QCOMPARE(static_cast<int>(choice.configs.size()), plainFewest(sweep, 0.97));
            QVERIFY(choice.worstLoss < 0.0301 && choice.assignments.size() == randomCases);
            QCOMPARE(choosePerCase(rank(sweep), 3).meanLoss, choice.meanLoss);
        }
    }

    void advisesGridSizes() {
        QCOMPARE(rocrandGridOption(advisedGridSizes(104)),
                 "-DBENCHMARK_TUNING_BLOCK_OPTIONS=\"128, 256, 416, 512, 520, 832, 1024, 1040, 1664, 2048, 3328\"");
        QCOMPARE(advisedGridSizes(8), (std::vector<std::int64_t>{128, 256, 512, 1024, 2048}));
        QCOMPARE(advisedGridSizes(INT64_MAX).size(), 5U);
    }
};

GRIDTUNE_TEST(SelectionTest)
#include "selection_test.moc"
