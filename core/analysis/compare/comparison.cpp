#include "analysis/compare/comparison.hpp"

#include "analysis/compare/comparison_text.hpp"
#include "analysis/compare/gather.hpp"
#include "analysis/compare/ratio_statistics.hpp"
#include "formats/input/units.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace gridtune {
namespace {

/// With two repeats and many rows an interval says nothing. Its ends must still be numbers.
constexpr double widestLogMargin = 20;

/// Sets the side's speedups, and lists those that can have an interval.
void estimateSide(Comparison& comparison, std::size_t side, std::vector<LogRatio>& ratios,
                  std::vector<SideFigure*>& estimated, std::set<RepeatKind>& kinds) {
    const std::size_t first = ratios.size();
    for (ComparedRow& row : comparison.rows) {
        const SideFigure& before = row.figures[comparison.baseline];
        SideFigure& after = row.figures[side];
        if (!(before.value > 0.0 && after.value > 0.0)) {
            continue;
        }
        const bool higher = comparison.metricOf(row).higherIsBetter;
        after.speedup = Estimate{higher ? *after.value / *before.value : *before.value / *after.value};
        const auto ratio = higher ? logRatioOf(before, after) : logRatioOf(after, before);
        if (ratio) {
            ratios.push_back(*ratio);
            estimated.push_back(&after);
            kinds.insert({before.repeatKind, after.repeatKind});
        } else {
            kinds.insert(RepeatKind::None);
        }
    }
    shareNoise(std::span(ratios).subspan(first));
}

void judgeRows(Comparison& comparison) {
    std::vector<LogRatio> ratios;
    std::vector<SideFigure*> estimated;
    std::set<RepeatKind> kinds;
    for (const std::size_t side : comparison.candidates()) {
        estimateSide(comparison, side, ratios, estimated, kinds);
    }
    const std::vector<double> margins = jointMargins(ratios);
    for (std::size_t i = 0; i < ratios.size(); ++i) {
        Estimate& speedup = *estimated[i]->speedup;
        const double margin = std::min(margins[i], widestLogMargin);
        // The interval is centred on means. It takes in the ratio of medians, so that verdict and figure always agree.
        speedup.interval = Interval{std::min(std::exp(ratios[i].centre - margin), speedup.value),
                                    std::max(std::exp(ratios[i].centre + margin), speedup.value)};
        estimated[i]->verdict = verdictOf(*speedup.interval);
    }
    comparison.intervals = ratios.size();
    comparison.repeatKinds.assign(kinds.rbegin(), kinds.rend());
}

class GeometricMean {
public:
    void add(double ratio) {
        m_logs += std::log(ratio);
        ++m_count;
    }
    std::optional<double> value() const {
        return m_count > 0 ? std::optional(std::exp(m_logs / m_count)) : std::nullopt;
    }

private:
    double m_logs = 0;
    double m_count = 0;
};

void summariseSide(Comparison& comparison, std::size_t side, const std::vector<bool>& isCommon) {
    SideSummary& summary = comparison.sides[side];
    summary = {.name = summary.name, .cpuTimings = summary.cpuTimings, .peakSource = summary.peakSource};
    GeometricMean mean;
    GeometricMean commonMean;
    for (std::size_t i = 0; i < comparison.rows.size(); ++i) {
        ComparedRow& row = comparison.rows[i];
        SideFigure& figure = row.figures[side];
        if (!comparison.isMatched(row, side)) {
            summary.missing += row.figures[comparison.baseline].status ? 1 : 0;
            summary.added += figure.status ? 1 : 0;
            continue;
        }
        if (comparison.isBroken(row, side)) {
            ++summary.broken;
            figure.verdict = Verdict::Unknown;
        }
        ++summary.verdicts.at(static_cast<std::size_t>(figure.verdict));
        if (figure.speedup) {
            mean.add(figure.speedup->value);
        }
        if (isCommon[i]) {
            commonMean.add(figure.speedup->value);
        }
    }
    summary.meanSpeedup = mean.value();
    summary.commonMeanSpeedup = commonMean.value();
}

void summariseSides(Comparison& comparison) {
    const std::vector<std::size_t> candidates = comparison.candidates();
    std::vector<bool> isCommon;
    isCommon.reserve(comparison.rows.size());
    for (const ComparedRow& row : comparison.rows) {
        isCommon.push_back(
            std::ranges::all_of(candidates, [&](std::size_t side) { return row.figures[side].speedup.has_value(); }));
    }
    for (const std::size_t side : candidates) {
        summariseSide(comparison, side, isCommon);
    }
}

[[noreturn]] void refuseUnrelated(const std::vector<Side>& sides, const Comparison& comparison) {
    std::vector<std::string> examples;
    for (const std::size_t side : {comparison.baseline, comparison.candidates().front()}) {
        const auto row = std::ranges::find_if(
            comparison.rows, [&](const ComparedRow& each) { return each.figures[side].status.has_value(); });
        examples.push_back(sides[side].name +
                           (row == comparison.rows.end() ? " has none" : " has '" + rowName(comparison, *row) + "'"));
    }
    const auto profiles = std::ranges::count_if(sides, [](const Side& side) { return !side.profiles.empty(); });
    const char* advice = profiles == std::ssize(sides) ? "Profiles are matched by kernel name."
                         : profiles > 0                ? "A profile can be compared only with another profile."
                         : comparison.matching == Matching::Default
                             ? "Each side needs a default config; --defaults names one."
                             : "--match best compares each side's best config in each case, and --role COLUMN=ignore "
                               "leaves out a column.";
    throw InputError("the sides have no row in common: " + join(examples, ", and ") + ". " + advice);
}

} // namespace

bool measuresSpeed(const Metric& metric) {
    constexpr std::array speeds{Quantity::Time, Quantity::ByteRate, Quantity::FlopRate, Quantity::Rate};
    const auto unit = findUnit(metric.unit.empty() ? metric.name : metric.unit);
    // A subject in which everything failed has no metric.
    return metric.name.empty() || metric.name == timeMetricName ||
           (unit && std::ranges::count(speeds, unit->quantity) > 0);
}

std::vector<std::size_t> Comparison::candidates() const {
    std::vector<std::size_t> others;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (side != baseline) {
            others.push_back(side);
        }
    }
    return others;
}

bool Comparison::isMatched(const ComparedRow& row, std::size_t side) const {
    return row.figures[baseline].status && row.figures[side].status;
}

bool Comparison::isBroken(const ComparedRow& row, std::size_t side) const {
    const SideFigure& before = row.figures[baseline];
    const SideFigure& after = row.figures[side];
    if (before.status != Status::Ok || !after.status) {
        return false;
    }
    return after.status != Status::Ok || (before.value && !after.value) ||
           (after.failedRuns > 0 && before.failedRuns == 0);
}

Comparison compareSides(const std::vector<Side>& sides, const CompareOptions& options) {
    if (sides.size() < 2 || options.baseline >= sides.size()) {
        throw InputError("a comparison takes a baseline and at least one other side");
    }
    Comparison comparison{.baseline = options.baseline, .matching = options.matching};
    for (const Side& side : sides) {
        const auto onHost = [](const auto& sweep) { return sweep->target.isHost(); };
        comparison.sides.push_back({.name = side.name, .cpuTimings = std::ranges::any_of(side.sweeps, onHost)});
    }
    RowGatherer gatherer(sides, options, comparison);
    gatherSweeps(gatherer);
    gatherProfiles(gatherer);
    const std::vector<std::string>& metrics = comparison.metricNames;
    if (!options.metric.empty() && std::ranges::find(metrics, options.metric) == metrics.end()) {
        throw InputError("the sides do not all have a metric '" + options.metric +
                         "'. They share: " + (metrics.empty() ? "none" : join(metrics, ", ")));
    }
    comparison.isOfSpeed = std::ranges::all_of(comparison.subjects, measuresSpeed, &ComparedSubject::metric);
    judgeRows(comparison);
    summariseSides(comparison);
    if (std::ranges::all_of(comparison.sides, [](const SideSummary& side) { return side.matched() == 0; })) {
        refuseUnrelated(sides, comparison);
    }
    if (metrics.empty()) {
        throw InputError("the sides have no metric in common. 'gridtune info' lists each file's.");
    }
    describeConditions(sides, comparison);
    return comparison;
}

void keepRows(Comparison& comparison, const std::vector<bool>& kept) {
    std::vector<ComparedRow> rows;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (kept[i]) {
            rows.push_back(std::move(comparison.rows[i]));
        }
    }
    comparison.hiddenRows += comparison.rows.size() - rows.size();
    comparison.rows = std::move(rows);
    summariseSides(comparison);
}

} // namespace gridtune
