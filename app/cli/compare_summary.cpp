#include "cli/compare_summary.hpp"

#include "analysis/compare/comparison_text.hpp"
#include "analysis/compare/pivot.hpp"
#include "command_line/output.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

constexpr std::size_t mostComparedRowsPrinted = 60;
constexpr std::size_t mostFindingsPrinted = 20;

/// A line end in a name must not let the rest pass for a line of the program's own.
void printOneLine(std::FILE* stream, const std::string& text) {
    fmt::print(stream, "{}\n", replaceAll(printable(text), "\n", " "));
}

std::string sideFigureCell(const SideFigure& figure, const Metric& metric) {
    if (!figure.value) {
        return figure.status && figure.status != Status::Ok ? "failed" : "-";
    }
    const double value = *figure.value;
    if (metric.name == timeMetricName) {
        return formatMilliseconds(value);
    }
    const bool isShorterInFull = std::abs(value) >= 1e4 && std::abs(value) < 1e9;
    const std::string number = isShorterInFull ? fmt::format("{:.0f}", value) : fmt::format("{:.5g}", value);
    return std::string(trim(number + " " + metric.unit));
}

std::string speedupCell(const std::optional<Estimate>& speedup) {
    if (!speedup) {
        return "-";
    }
    const auto& interval = speedup->interval;
    return fmt::format("{:#.4g}×", speedup->value) +
           (interval ? fmt::format(" ({:#.4g} to {:#.4g})", interval->low, interval->high) : "");
}

void printComparedSide(const Comparison& comparison, std::size_t side, const std::vector<std::size_t>& order,
                       bool all) {
    const auto heading = [&](std::size_t each) {
        return comparison.sides[each].name + (comparison.sides[each].cpuTimings ? " (CPU timings)" : "");
    };
    std::vector<std::vector<std::string>> table{{"row", heading(comparison.baseline), heading(side),
                                                 comparison.isOfSpeed ? "speedup" : "gain", "verdict", "notes"}};
    std::size_t left = 0;
    for (const std::size_t index : order) {
        const ComparedRow& row = comparison.rows[index];
        const SideFigure& before = row.figures[comparison.baseline];
        const SideFigure& after = row.figures[side];
        if (!before.status && !after.status) {
            continue;
        }
        if (!all && table.size() > mostComparedRowsPrinted) {
            ++left;
            continue;
        }
        const Metric& metric = comparison.metricOf(row);
        table.push_back({shortRowName(comparison, row), sideFigureCell(before, metric), sideFigureCell(after, metric),
                         speedupCell(after.speedup), std::string(verdictWord(comparison, row, side)),
                         rowRemark(comparison, row, side)});
    }
    printTable(table);
    if (left > 0) {
        fmt::print("These are the worst rows. --all prints the other {}.\n", left);
    }
    printOneLine(stdout, summaryText(comparison, side));
    fmt::print("\n");
}

std::string findingText(const Comparison& comparison, const GateFinding& finding) {
    const ComparedRow& row = comparison.rows[finding.row];
    const auto& speedup = row.figures[finding.side].speedup;
    const std::string remark =
        finding.reason == GateReason::Undecided ? "within its noise" : rowRemark(comparison, row, finding.side);
    return rowName(comparison, row) + ": " +
           (speedup ? speedupCell(speedup) + " on " + comparison.sides[finding.side].name : "") +
           (speedup && !remark.empty() ? ", " : "") + remark;
}

} // namespace

void printComparison(const Comparison& comparison, bool all) {
    std::vector<std::size_t> order = rowsWorstFirst(comparison);
    if (all || order.size() <= mostComparedRowsPrinted) {
        std::ranges::sort(order);
    }
    for (const std::size_t side : comparison.candidates()) {
        printComparedSide(comparison, side, order, all);
    }
    for (const auto& [title, text] : {std::pair("Metric: ", metricsText(comparison)),
                                      {"Constant: ", constantText(comparison)},
                                      {"Differs: ", differencesText(comparison)},
                                      {"", coverageText(comparison)}}) {
        if (!text.empty()) {
            printOneLine(stdout, title + text);
        }
    }
}

void reportGate(const Comparison& comparison, const GateResult& gate, double limit) {
    std::fflush(stdout);
    for (const auto& [title, findings] :
         {std::pair("not cleared: ", &gate.doubts), {"regression: ", &gate.regressions}}) {
        for (std::size_t i = 0; i < std::min(findings->size(), mostFindingsPrinted); ++i) {
            printOneLine(stderr, title + findingText(comparison, (*findings)[i]));
        }
    }
    for (const std::size_t side : gate.unjudgedSides) {
        printOneLine(stderr, "cannot be judged: " + comparison.sides[side].name + " has no figure to compare");
    }
    const std::string doubts =
        gate.doubts.empty() ? ""
                            : ", and " + countOf(gate.doubts.size(), "row") + " not cleared (--strict fails on those)";
    fmt::print(stderr, "The gate at {}% {}: {}{}.\n", limit, gate.tripped() ? "failed" : "passed",
               countOf(gate.regressions.size(), "regression"), doubts);
}

} // namespace gridtune
