#include "properties/random_study.hpp"

#include "model/sensor_log.hpp"

#include <cmath>

namespace gridtune::test {
namespace {

double anyFigure(Dice& dice) {
    return std::pow(10.0, dice.real(-9, 12));
}

std::optional<int> anyCount(Dice& dice) {
    return dice.oneIn(3) ? std::nullopt : std::optional(dice.between(0, 300));
}

Measurement randomMeasurement(Dice& dice, const Sweep& sweep, bool works) {
    Measurement run;
    Details details{.resources = {anyCount(dice), anyCount(dice), anyCount(dice), anyCount(dice), anyCount(dice),
                                  anyCount(dice), anyCount(dice), anyCount(dice)},
                    .fingerprint = {UINT64_MAX - static_cast<unsigned>(dice.between(0, 99)), 1}};
    if (works) {
        const double objective = anyFigure(dice);
        run.values = {objective};
        while (run.values.size() < sweep.metrics.size()) {
            run.values.push_back(anyFigure(dice));
        }
        run.verification = dice.oneOf({Verification::Unchecked, Verification::Consistent, Verification::Verified});
        run.noisy = dice.oneIn(4);
        run.throttled = dice.oneIn(4);
        run.confirmed = dice.oneIn(4);
        if (dice.oneIn(2)) {
            details.samples = {objective * dice.real(1, 1.1), objective, objective * dice.real(0.9, 1)};
            run.interval = Interval{details.samples[2], details.samples[0]};
            details.launch = LaunchSize{1ULL << dice.between(0, 50), 64, 0};
            details.elapsedSeconds = dice.real(0, 1e5);
        }
    } else {
        run.status = allStatuses.at(static_cast<std::size_t>(dice.between(1, allStatuses.size() - 1)));
        details.log = awkwardText(dice);
        details.runs = {{anyCount(dice), awkwardText(dice)}};
    }
    run.details = std::make_shared<Details>(std::move(details));
    return run;
}

Sweep randomSweepOf(Dice& dice, const std::string& group, const Target& target, const std::vector<Metric>& metrics) {
    Sweep sweep{.group = group, .target = target, .metrics = metrics};
    const std::array layouts{awkwardText(dice), awkwardText(dice)};
    for (int row = dice.between(1, 25); row > 0; --row) {
        Measurement run = randomMeasurement(dice, sweep, sweep.measurements.empty() || !dice.oneIn(5));
        run.config = sweep.configs.add({{"block_size", std::int64_t{32} << dice.between(0, 3)},
                                        {"scale", dice.oneOf({0.1, -2.5, 1e-7})},
                                        {"fused", dice.oneIn(2)},
                                        {"layout", layouts.at(dice.oneIn(2) ? 0 : 1)}});
        run.workload = sweep.cases.add({{"n", dice.oneOf<std::int64_t>({0, 1000, (1LL << 53) + 1})}});
        sweep.measurements.push_back(std::move(run));
    }
    for (auto* config : {&sweep.defaultConfig, &sweep.pick}) {
        if (dice.oneIn(2)) {
            *config = dice.between(0, static_cast<int>(sweep.configs.size()) - 1);
        }
    }
    sweep.provenance = {awkwardText(dice), awkwardText(dice), {{"a.hip", awkwardText(dice)}}, {{"os", layouts[0]}}};
    sweep.warnings = {awkwardText(dice)};
    if (dice.oneIn(2)) {
        const SensorSample sample{dice.real(1e9, 2e9), dice.oneIn(2), Throttle::Power, {1700, {}, 0}};
        sweep.sensors = std::make_shared<SensorLog>(SensorLog{{{awkwardText(dice), {sample}}}});
    }
    return sweep;
}

} // namespace

std::string awkwardText(Dice& dice) {
    std::string text = dice.oneOf({"k", "ü", "核", "=k", "+k", "-k", "@k", "'k", "'=k", "\"k", "#k"});
    for (int piece = dice.between(0, 4); piece > 0; --piece) {
        text +=
            dice.oneOf({",", ";", "\t", "|", " ", "\"", "'", "\\", "\n", "%1", "{}", "<b>", "*/", "--", "😀", "1,5"});
    }
    return text + "z";
}

Study randomStudy(Dice& dice) {
    std::vector<Metric> metrics{{"time_ms", "ms"}, {"gflops", "", true}};
    dice.shuffle(metrics);
    Study study;
    for (int group = dice.between(1, 3); group > 0; --group) {
        const std::string name = awkwardText(dice) + std::to_string(group);
        const std::string label = dice.oneIn(3) ? awkwardText(dice) : "";
        study.sweeps.push_back(randomSweepOf(dice, name, {"gfx90a", "Synthetic GPU", label, 104}, metrics));
        if (dice.oneIn(2)) {
            study.sweeps.push_back(randomSweepOf(dice, name, {"sm_90", "Other synthetic GPU"}, metrics));
        }
    }
    return study;
}

} // namespace gridtune::test
