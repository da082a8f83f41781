#pragma once

#include "analysis/compare/sides.hpp"
#include "analysis/ranking.hpp"
#include "analysis/roofline/device_table.hpp"
#include "model/enum_names.hpp"

#include <stop_token>

namespace gridtune {

/// Same: the whole interval lies within 1%. Faster and Slower: it lies to one side of 1. Otherwise Unknown.
enum class Verdict : std::uint8_t { Faster, Slower, Same, Unknown };
inline constexpr EnumNames<Verdict, 4> verdictNames{{"faster", "slower", "same", "unknown"}};

/// What a figure's repeats are, and so which variation an interval covers.
enum class RepeatKind : std::uint8_t {
    None,
    Stated,   // the file gives an interval, but no samples
    Launches, // of a kernel, in one profiled run
    Samples,  // of one measurement
    Runs,     // of a program, or whole measurements
};
inline constexpr EnumNames<RepeatKind, 5> repeatKindNames{{"none", "stated", "launches", "samples", "runs"}};

/// Which of a sweep's configs make rows: every one, or in each case one for each side.
enum class Matching : std::uint8_t { Config, Best, Default };
inline constexpr EnumNames<Matching, 3> matchingNames{{"config", "best", "default"}};

struct CompareOptions {
    std::size_t baseline = 0;
    /// Empty is the baseline's objective, or else the first metric that the sides share.
    std::string metric;
    Matching matching = Matching::Config;
    /// For the share of each device's peak.
    DeviceTable devices;
    /// A stop request ends the work with Cancelled.
    std::stop_token stop;
};

struct PeakShare {
    double fraction = 0;
    /// The roof that it comes nearest to: "DRAM", "FP32".
    std::string roof;
};

/// Where a figure was taken from.
struct FigureSource {
    /// In its side's sweeps, or in its profiles.
    std::uint32_t input = 0;
    /// The sweep's config, or the profile's group of kernels.
    std::uint32_t item = 0;
    /// Empty in a profile.
    std::optional<CaseIndex> workload;
};

/// One row on one side.
struct SideFigure {
    /// Empty if the side lacks the row.
    std::optional<Status> status;
    /// The median; of a kernel in a profile, the mean launch. Empty if it failed, or lacks the metric.
    std::optional<double> value;
    RepeatKind repeatKind = RepeatKind::None;
    /// In the order taken.
    std::vector<double> repeats;
    std::optional<Interval> statedInterval;
    /// Runs that failed beside those that gave the value.
    std::uint32_t failedRuns = 0;
    /// Of a kernel in a profile.
    std::uint64_t launches = 0;
    bool throttled = false;
    /// The config behind the figure, where rows are matched by case alone.
    std::string config;
    std::optional<PeakShare> peakShare;
    FigureSource source;

    /// Over the baseline; above 1 is better, whichever way the metric points. The intervals of a comparison hold all at
    /// once with 95% confidence. Empty on the baseline itself.
    std::optional<Estimate> speedup;
    Verdict verdict = Verdict::Unknown;
};

/// A group, or a kernel of a profile.
struct ComparedSubject {
    /// With its target, where a side has several. Empty if the sides call their only group differently.
    std::string name;
    /// For charts: a kernel's name without its scopes and arguments, where that is unique.
    std::string shortName;
    Metric metric;
};

struct ComparedRow {
    std::uint32_t subject = 0;
    /// Its case and config together, in Comparison::points.
    PointIndex point = 0;
    /// One for each side.
    std::vector<SideFigure> figures;
};

/// One side against the baseline.
struct SideSummary {
    std::string name;
    bool cpuTimings = false;
    /// Where its peaks come from. Empty if they are unknown.
    std::string peakSource;
    /// Of the rows that both have, by Verdict.
    std::array<std::size_t, 4> verdicts{};
    /// Rows that work on the baseline and fail here. They are among the unknown.
    std::size_t broken = 0;
    /// Rows that only the baseline has, and that only this side has.
    std::size_t missing = 0;
    std::size_t added = 0;
    /// The geometric mean of its speedups, and the same over the rows for which every side has one.
    std::optional<double> meanSpeedup;
    std::optional<double> commonMeanSpeedup;

    std::size_t count(Verdict verdict) const { return verdicts.at(static_cast<std::size_t>(verdict)); }
    std::size_t matched() const { return verdicts[0] + verdicts[1] + verdicts[2] + verdicts[3]; }
};

/// A condition that is not the same on all sides.
struct Difference {
    std::string name;
    /// One for each side. Empty is unknown.
    std::vector<std::string> values;
};

/// What the terminal, JSON, the window and reports show of a comparison.
struct Comparison {
    std::vector<SideSummary> sides;
    std::size_t baseline = 0;
    Matching matching = Matching::Config;
    std::vector<ComparedSubject> subjects;
    /// Every metric is a time or a rate. Of any other, such as energy, "faster" would mislead.
    bool isOfSpeed = true;
    PointTable points;
    /// The columns of `points` that are case fields on some side.
    std::vector<std::size_t> caseColumns;
    /// Those of any side, in order of appearance, the baseline's first.
    std::vector<ComparedRow> rows;
    /// Those that keepRows() took out.
    std::size_t hiddenRows = 0;
    /// How many intervals share the 95%, and what they were taken from.
    std::size_t intervals = 0;
    std::vector<RepeatKind> repeatKinds;
    /// For captions: what holds for every side and row, and what differs between the sides.
    Fields constant;
    std::vector<Difference> differences;
    /// The metrics that could be compared.
    std::vector<std::string> metricNames;
    std::vector<std::string> warnings;

    const Metric& metricOf(const ComparedRow& row) const { return subjects[row.subject].metric; }
    /// The sides other than the baseline.
    std::vector<std::size_t> candidates() const;
    /// Whether the baseline and that side both have the row, be it as a failure.
    bool isMatched(const ComparedRow& row, std::size_t side) const;
    /// Whether the row works on the baseline, but on that side fails, fails in some runs, or gives no figure.
    bool isBroken(const ComparedRow& row, std::size_t side) const;
};

/// Whether it is a time or a rate, by its unit or else its name.
bool measuresSpeed(const Metric& metric);

/// Throws InputError if there are fewer than two sides, or no other side has a row in common with the baseline.
Comparison compareSides(const std::vector<Side>& sides, const CompareOptions& options = {});
/// Takes out the rows whose flag is not set, and sums up the others anew. Their intervals and verdicts stay, since
/// looking at fewer rows afterwards does not make any of them more certain.
void keepRows(Comparison& comparison, const std::vector<bool>& kept);

} // namespace gridtune
