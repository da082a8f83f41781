#include "analysis/compare/comparison_text.hpp"

#include "export/csv_writer.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gridtune {
namespace {

void addSideRemarks(std::vector<std::string>& remarks, const SideFigure& figure, const std::string& side) {
    if (figure.status != Status::Ok) {
        remarks.push_back(std::string(statusName(*figure.status)) + " on " + side);
    } else if (!figure.value) {
        remarks.push_back("no figure on " + side);
    } else if (figure.failedRuns > 0) {
        remarks.push_back(countOf(figure.failedRuns, "run") + " failed on " + side);
    } else if (*figure.value <= 0) {
        remarks.push_back("not above 0 on " + side);
    }
    if (figure.throttled) {
        remarks.push_back("throttled on " + side);
    }
}

std::string_view coverageOf(RepeatKind kind) {
    switch (kind) {
    case RepeatKind::Runs:
        return "Repeated runs cover the variation between those runs.";
    case RepeatKind::Samples:
        return "Samples taken back to back cover the noise within one measurement only: measuring again may differ by "
               "more.";
    case RepeatKind::Launches:
        return "A kernel's launches cover the noise within one profiled run, not that from run to run.";
    case RepeatKind::Stated:
        return "A file's own interval covers the noise within one measurement, not that from run to run.";
    case RepeatKind::None:
        break;
    }
    return "Rows without repeats have no interval and no verdict.";
}

std::string metricWithUnit(const Metric& metric) {
    if (metric.name == timeMetricName) {
        return "time";
    }
    return metric.name + (metric.unit.empty() || metric.unit == metric.name ? "" : " in " + metric.unit);
}

void writeComparedFigure(CsvWriter& writer, const SideFigure& figure) {
    writer.text(figure.status ? statusName(*figure.status) : "").number(figure.value);
    writer.number(static_cast<double>(figure.repeats.size()));
    writer.number(figure.peakShare ? std::optional(figure.peakShare->fraction) : std::nullopt);
}

} // namespace

std::string rowName(const Comparison& comparison, const ComparedRow& row) {
    const std::string& subject = comparison.subjects[row.subject].name;
    const std::string point = toText(comparison.points.at(row.point));
    const std::string name = subject + (subject.empty() || point.empty() ? "" : " ") + point;
    return name.empty() ? comparison.metricOf(row).name : name;
}

std::string_view verdictWord(const Comparison& comparison, const ComparedRow& row, std::size_t side) {
    if (!comparison.isMatched(row, side)) {
        return "unmatched";
    }
    constexpr EnumNames<Verdict, 4> ofOtherMetrics{{"better", "worse", "same", "unknown"}};
    return comparison.isBroken(row, side)
               ? "FAILED"
               : (comparison.isOfSpeed ? verdictNames : ofOtherMetrics).name(row.figures[side].verdict);
}

std::string rowRemark(const Comparison& comparison, const ComparedRow& row, std::size_t side) {
    const SideFigure& before = row.figures[comparison.baseline];
    const SideFigure& after = row.figures[side];
    if (!comparison.isMatched(row, side)) {
        return "not on " + comparison.sides[after.status ? comparison.baseline : side].name;
    }
    std::vector<std::string> remarks;
    addSideRemarks(remarks, before, comparison.sides[comparison.baseline].name);
    addSideRemarks(remarks, after, comparison.sides[side].name);
    if (after.speedup && !after.speedup->interval) {
        remarks.emplace_back("no repeats");
    }
    if (before.launches != after.launches) {
        remarks.push_back(fmt::format("launches: {}, then {}", before.launches, after.launches));
    }
    if (before.config != after.config && before.value && after.value) {
        remarks.push_back("(" + before.config + "), then (" + after.config + ")");
    }
    return join(remarks, "; ");
}

std::string summaryText(const Comparison& comparison, std::size_t side) {
    const SideSummary& summary = comparison.sides[side];
    std::vector<std::string> counts;
    for (const auto& [count, word] : {std::pair(summary.broken, "failed"),
                                      {summary.count(Verdict::Slower), comparison.isOfSpeed ? "slower" : "worse"},
                                      {summary.count(Verdict::Faster), comparison.isOfSpeed ? "faster" : "better"},
                                      {summary.count(Verdict::Same), "same"},
                                      {summary.count(Verdict::Unknown) - summary.broken, "unknown"},
                                      {summary.missing + summary.added, "unmatched"}}) {
        if (count > 0) {
            counts.push_back(fmt::format("{} {}", count, word));
        }
    }
    return summary.name + " against " + comparison.sides[comparison.baseline].name + ": " + join(counts, ", ") +
           (summary.meanSpeedup ? fmt::format("; geometric mean {:.3f}×", *summary.meanSpeedup) : "");
}

std::string metricsText(const Comparison& comparison) {
    const bool ofLaunches = std::ranges::any_of(
        comparison.rows, [&](const ComparedRow& row) { return row.figures[comparison.baseline].launches > 0; });
    std::vector<std::string> texts;
    for (const ComparedSubject& subject : comparison.subjects) {
        const Metric& metric = subject.metric;
        const std::string text = (ofLaunches ? "mean time of a launch" : "median " + metricWithUnit(metric)) +
                                 (metric.higherIsBetter ? " (higher is better)" : " (lower is better)");
        if (!metric.name.empty() && std::ranges::count(texts, text) == 0) {
            texts.push_back(text);
        }
    }
    const char* of = comparison.matching == Matching::Best      ? " of each side's best config"
                     : comparison.matching == Matching::Default ? " of each side's default config"
                                                                : "";
    return join(texts, ", ") + of;
}

std::string constantText(const Comparison& comparison) {
    return toText(comparison.constant);
}

std::string differencesText(const Comparison& comparison) {
    std::vector<std::string> parts;
    for (const Difference& difference : comparison.differences) {
        std::vector<std::string> values = difference.values;
        for (std::string& value : values) {
            value = value.empty() ? "unknown" : value;
        }
        parts.push_back(difference.name + ": " + join(values, " | "));
    }
    return join(parts, "; ");
}

std::string coverageText(const Comparison& comparison) {
    std::vector<std::string> sentences;
    if (comparison.intervals > 0) {
        sentences.push_back(
            comparison.intervals == 1
                ? "The interval has 95% confidence."
                : fmt::format("All {} intervals hold together with 95% confidence.", comparison.intervals));
    }
    for (const RepeatKind kind : comparison.repeatKinds) {
        sentences.emplace_back(coverageOf(kind));
    }
    return join(sentences, " ");
}

std::string comparisonCsv(const Comparison& comparison) {
    CsvWriter writer;
    writer.text("name");
    for (const std::string& name : comparison.points.names()) {
        writer.text(name);
    }
    writer.row({"metric", "unit", "baseline", "baseline_status", "baseline_value", "baseline_repeats",
                "baseline_share_of_peak", "side", "status", "value", "repeats", "share_of_peak", "speedup", "low",
                "high", "verdict", "note"});
    for (const std::size_t side : comparison.candidates()) {
        for (const ComparedRow& row : comparison.rows) {
            const SideFigure& figure = row.figures[side];
            if (!figure.status && !row.figures[comparison.baseline].status) {
                continue;
            }
            writer.text(rowName(comparison, row));
            const Fields point = comparison.points.at(row.point);
            for (const std::string& name : comparison.points.names()) {
                writer.value(findValue(point, name));
            }
            writer.text(comparison.metricOf(row).name).text(comparison.metricOf(row).unit);
            for (const std::size_t each : {comparison.baseline, side}) {
                writeComparedFigure(writer.text(comparison.sides[each].name), row.figures[each]);
            }
            const auto interval = figure.speedup ? figure.speedup->interval : std::nullopt;
            writer.number(figure.speedup ? std::optional(figure.speedup->value) : std::nullopt);
            writer.number(interval ? std::optional(interval->low) : std::nullopt);
            writer.number(interval ? std::optional(interval->high) : std::nullopt);
            writer.text(verdictNames.name(figure.verdict)).text(rowRemark(comparison, row, side)).endRow();
        }
    }
    return std::move(writer).str();
}

} // namespace gridtune
