#include "analysis/explore/exploration.hpp"
#include "analysis/explore/follow_up.hpp"

#include "search/replay.hpp"
#include "support/random.hpp"
#include "support/registry.hpp"
#include "support/synthetic_grid.hpp"

#include <cmath>
#include <numeric>
#include <set>

using namespace gridtune;
using namespace gridtune::test;

namespace {

double plantedValue(const Fields& config, std::string_view name) {
    return *toNumber(*findValue(config, name));
}

/// Five parameters of four values, a to e.
Sweep plantedSpace(const std::function<double(const Fields&)>& logTime) {
    std::vector<GridParameter> parameters;
    for (const char* name : {"a", "b", "c", "d", "e"}) {
        parameters.push_back({name, evenValues(4, 0)});
    }
    return gridSweep(parameters, 1, [&](const Fields& config, CaseIndex) { return std::exp(logTime(config)); });
}

/// The variances of the three terms are as 9 to 4 to 1.
double additiveLogTime(const Fields& config) {
    return 0.3 * plantedValue(config, "b") - 0.2 * plantedValue(config, "d") + 0.1 * plantedValue(config, "a");
}

Ranking explored(Sweep sweep) {
    return Ranking(std::make_shared<const Sweep>(std::move(sweep)));
}

ParameterImportance importanceOfName(const Importance& importance, const std::string& name) {
    const auto found = std::ranges::find(importance.parameters, std::vector{name}, &ParameterImportance::names);
    return found != importance.parameters.end() ? *found : ParameterImportance{.share = NAN};
}

std::set<std::string> configTexts(const std::vector<Fields>& configs) {
    std::set<std::string> texts;
    for (const Fields& config : configs) {
        texts.insert(toText(config));
    }
    return texts;
}

Sweep timedRow(const std::vector<double>& times) {
    return gridSweep({{"x", evenValues(static_cast<int>(times.size()), 0)}}, 1,
                     [&](const Fields& config, CaseIndex) { return times[std::lround(plantedValue(config, "x"))]; });
}

} // namespace

#define VERIFY_ABOUT(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), std::to_string(actual).c_str())

class ExploreTest : public QObject {
    Q_OBJECT
private slots:
    void recoversPlantedEffects() {
        const Importance found = importanceOf(explored(plantedSpace(additiveLogTime)));
        QVERIFY(found.explained > 0.99);
        QCOMPARE(found.parameters.front().names, std::vector<std::string>{"b"});
        for (const auto& [name, share] : {std::pair("b", 9.0), {"d", 4}, {"a", 1}, {"c", 0}, {"e", 0}}) {
            VERIFY_ABOUT(importanceOfName(found, name).share, share / 14, 0.01);
            VERIFY_ABOUT(importanceOfName(found, name).shareAlone, share / 14, 0.01);
        }
        const MainEffect effect = importanceOfName(found, "b").effects.at(0);
        QVERIFY(effect.value == "0" && effect.configs == 256);
        VERIFY_ABOUT(effect.speedup, std::exp(0.45), 0.02);
    }

    void seesAParameterThatActsOnlyWithAnother() {
        const Importance found = importanceOf(explored(plantedSpace([](const Fields& config) {
            return (plantedValue(config, "a") < 2) == (plantedValue(config, "c") < 2) ? 0 : 1;
        })));
        for (const char* name : {"a", "c"}) {
            VERIFY_ABOUT(importanceOfName(found, name).share, 0.5, 0.03);
            VERIFY_ABOUT(importanceOfName(found, name).shareAlone, 0, 0.02);
        }
    }

    void doesNotCreditAParameterThatASearchTiedToAGoodOne() {
        // Here c mostly equals b, so its plain averages differ nearly as much as b's do.
        Sweep sweep = plantedSpace(additiveLogTime);
        Random random(1);
        std::erase_if(sweep.measurements, [&](const Measurement& measurement) {
            const Fields config = sweep.configs.at(measurement.config);
            return !random.chance(plantedValue(config, "b") == plantedValue(config, "c") ? 0.4 : 0.03);
        });
        const Importance found = importanceOf(explored(sweep));
        VERIFY_ABOUT(importanceOfName(found, "b").share, 9.0 / 14, 0.08);
        VERIFY_ABOUT(importanceOfName(found, "c").share, 0, 0.03);
    }

    void countsOnlyChangesThatTheConstraintsAllow() {
        // a can only be 0 or 1 where b is below 2, and 2 or 3 elsewhere. Its variance is then 0.25, and c's is 1.25.
        const Sweep whole = plantedSpace(
            [](const Fields& config) { return 0.2 * (plantedValue(config, "a") + plantedValue(config, "c")); });
        Sweep sweep{.cases = whole.cases, .metrics = whole.metrics};
        for (Measurement measurement : whole.measurements) {
            const Fields config = whole.configs.at(measurement.config);
            if ((plantedValue(config, "a") < 2) == (plantedValue(config, "b") < 2)) {
                measurement.config = sweep.configs.add(config);
                sweep.measurements.push_back(measurement);
            }
        }
        VERIFY_ABOUT(importanceOfName(importanceOf(explored(sweep)), "a").share, 1.0 / 6, 0.02);
    }

    void findsTheLeaderInARealSearch() {
        Sweep sweep = plantedSpace(additiveLogTime);
        const std::vector<Measurement> all = std::move(sweep.measurements);
        sweep.measurements.clear();
        for (const ConfigIndex config : Replay(explored(plantedSpace(additiveLogTime))).run("genetic", 100, 0)) {
            sweep.measurements.push_back(all[config]);
        }
        const Importance found = importanceOf(explored(sweep));
        QCOMPARE(found.parameters.at(0).names.front() + found.parameters.at(1).names.front(), "bd");
    }

    void claimsNothingThatTheDataCannotShow() {
        Random random(2);
        const Importance noise = importanceOf(explored(plantedSpace([&](const Fields&) { return random.fraction(); })));
        QVERIFY(noise.explained < 0.05 && noise.parameters.empty());
        QVERIFY(!importanceOf(explored(plantedSpace([](const Fields&) { return 0; }))).explained);
        const Importance few = importanceOf(explored(timedRow({1, 2, -1, 4})));
        QVERIFY(few.configs == 3 && few.failed == 1 && !few.explained);

        Sweep twins = plantedSpace(additiveLogTime);
        std::erase_if(twins.measurements, [&](const Measurement& measurement) {
            return twins.configs.code(measurement.config, 1) != twins.configs.code(measurement.config, 2);
        });
        QCOMPARE(importanceOf(explored(twins)).parameters.at(0).names, (std::vector<std::string>{"b", "c"}));
    }

    void groupsTheValuesOfALongParameter() {
        std::vector<double> times(480);
        std::iota(times.begin(), times.end(), 100);
        const std::vector<MainEffect> effects = importanceOf(explored(timedRow(times))).parameters.at(0).effects;
        QVERIFY(effects.size() == 48 && effects.back().value == "470 to 479" && effects.back().configs == 10);
    }

    void findsTheFrontThatBruteForceDoes() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Sweep sweep = timedRow(std::vector<double>(60, 1));
            for (Measurement& measurement : sweep.measurements) {
                measurement.values = {1.0 + random.below(12), 1.0 + random.below(12)};
                measurement.status = random.chance(0.1) ? Status::WrongResult : Status::Ok;
            }
            std::set<ConfigIndex> expected;
            for (const Measurement& own : sweep.measurements) {
                const auto beatsIt = [&](const Measurement& other) {
                    return other.status == Status::Ok && other.values[0] <= own.values[0] &&
                           other.values[1] >= own.values[1] && other.values != own.values;
                };
                if (own.status == Status::Ok && std::ranges::none_of(sweep.measurements, beatsIt)) {
                    expected.insert(own.config);
                }
            }
            const Pareto pareto = paretoOf(explored(sweep), "time_ms", "gbps").value();
            std::set<ConfigIndex> found;
            std::ranges::transform(pareto.front, std::inserter(found, found.end()), &ParetoPoint::config);
            QCOMPARE(found, expected);
        }
    }

    void setsTimeAgainstRegistersBeforeItsOwnRate() {
        Sweep sweep = gridSweep({{"x", evenValues(2)}}, 2, [](const Fields& config, CaseIndex workload) {
            return plantedValue(config, "x") * (workload == 0 ? 1 : 4);
        });
        for (Measurement& measurement : sweep.measurements) {
            const auto registers = static_cast<int>(64 - 32 * measurement.config + measurement.workload);
            measurement.details = std::make_shared<Details>(Details{.resources = {.registers = registers}});
        }
        const Pareto pareto = paretoOf(explored(sweep)).value();
        QCOMPARE(pareto.y.key, "registers");
        QCOMPARE(pareto.front.at(1).x, 4.0);
        QCOMPARE(pareto.front.at(1).y, 33);
        QCOMPARE(paretoOf(explored(sweep), "time_ms (n=2)", "gbps")->points.at(1).x, 8.0);
    }

    void tracesTheBestSoFar() {
        Sweep sweep = timedRow({4, -1, 8, 2.02, 2});
        QVERIFY(!convergenceOf(explored(sweep)).hasTimes());
        for (Measurement& measurement : sweep.measurements) {
            measurement.details = std::make_shared<Details>(Details{.elapsedSeconds = 10 * measurement.config});
        }
        const Ranking ranking = explored(sweep);
        const Convergence curve = convergenceOf(ranking);
        QVERIFY(!curve.trials.at(1).speedup && curve.trials[2].speedup == 0.5 && curve.trials[2].bestSoFar == 1);
        QVERIFY(curve.firstWithin(0.02) == 3 && curve.firstWithin(0) == 4 && curve.trials[4].seconds == 40);

        // Its own default is slower, which must not make it look better.
        Sweep other = timedRow({40, 8});
        other.target.label = "random";
        QCOMPARE(convergenceBeside(explored(other), ranking).trials.back().bestSoFar, 0.5);
        other.target.device = "another";
        const Convergence apart = convergenceBeside(explored(other), ranking);
        QVERIFY(!apart.sharesBaseline && apart.trials.back().bestSoFar == 5);
    }

    void drawsNoOtherCurveBesideASweepThatLacksTheMetric() {
        Study study{.sweeps = {timedRow({2, 1}), timedRow({3, 1})}};
        study.sweeps[0].metrics.pop_back();
        study.sweeps[1].target.label = "other";
        const auto rankings = rankStudy(std::make_shared<const Study>(std::move(study)), "gbps");
        QCOMPARE(explore(rankings[0], {}, {}, rankings).curves.size(), 1U);
    }

    void replaysOnlyAWholeSpace() {
        Sweep sweep = plantedSpace(additiveLogTime);
        const Ranking ranking = explored(sweep);
        QVERIFY(isRecordedSpace(ranking));
        double best = 0;
        for (const ConfigIndex config : Replay(ranking).run("random", 10, 0)) {
            best = std::max(best, *ranking.meanSpeedup(config));
        }
        QCOMPARE(replayCurve(ranking, "random", {10, 1}).steps.at(9).median, best);
        sweep.measurements.pop_back();
        QVERIFY(!isRecordedSpace(explored(sweep)));
    }

    void brushesValuesAndShares() {
        const Ranking ranking = explored(timedRow({4, -1, 8, 2.5, 2}));
        const auto passing = [&](const Filter& filter) {
            std::vector<ConfigIndex> configs;
            std::ranges::transform(parallelCoordinatesOf(ranking, filter).lines, std::back_inserter(configs),
                                   &ParallelLine::config);
            return configs;
        };
        const Levels axis = parallelCoordinatesOf(ranking).axes.at(0);
        QCOMPARE(passing(brushed(brushed({}, axis, 4, 4), axis, 1, 3)), (std::vector<ConfigIndex>{3, 2, 1}));
        QCOMPARE(passing({.shares = Interval{0.5, 0.9}}), (std::vector<ConfigIndex>{3, 0}));
    }

    void findsNeighbours() {
        const auto any = [](const Fields&) { return true; };
        const PointTable flat = gridSweep({{"x", {8, 1, 4, 2}}, {"y", {1, 2, 3}}}, 1, hillyTime).configs;
        QCOMPARE(configTexts(neighboursOf({{"x", 4}, {"y", 1}}, flat, any)),
                 (std::set<std::string>{"x=2, y=1", "x=8, y=1", "x=2, y=2", "x=4, y=2", "x=8, y=2"}));
        const auto constrained = [](const Fields& config) {
            return plantedValue(config, "x") != 2 && plantedValue(config, "x") * plantedValue(config, "y") <= 8;
        };
        QCOMPARE(configTexts(neighboursOf({{"x", 4}, {"y", 2}}, flat, constrained)),
                 (std::set<std::string>{"x=1, y=1", "x=1, y=2", "x=1, y=3", "x=4, y=1", "x=8, y=1"}));
        const PointTable words = gridSweep({{"t", {"a", "b", "c"}}}, 1, [](const auto&...) { return 1; }).configs;
        QCOMPARE(neighboursOf({{"t", "a"}}, words, any).size(), 2);
        const PointTable deep = plantedSpace(additiveLogTime).configs;
        QCOMPARE(neighboursOf({{"a", 0}, {"b", 1}, {"c", 2}, {"d", 3}, {"e", 1}}, deep, any).size(), 8);
    }

    void listsWhatIsInDoubt() {
        using Configs = std::vector<ConfigIndex>;
        Sweep sweep = timedRow({4, 2, 2.001, -1, 3, 5, 6, 7, 8});
        sweep.measurements[4].noisy = true;
        sweep.measurements.pop_back();
        const Doubts doubts = doubtsOf(explored(sweep));
        QVERIFY((doubts.noisy == Configs{4} && doubts.tied == Configs{1, 2} && doubts.missing == Configs{8}));
        sweep.measurements.resize(2);
        const Doubts ofSearch = doubtsOf(explored(sweep));
        QVERIFY(ofSearch.missing.empty() && ofSearch.tied.empty());
    }
};

GRIDTUNE_TEST(ExploreTest)
#include "explore_test.moc"
