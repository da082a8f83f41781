#include "cli/sweep_summary.hpp"

#include "analysis/selection.hpp"
#include "cli/text_heatmap.hpp"
#include "command_line/output.hpp"
#include "support/json_figures.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace gridtune {
namespace {

Json summaryAsJson(const SweepSummary& summary, const std::vector<Selection>& selections,
                   const std::vector<std::string>& warnings) {
    Json statuses = Json::object();
    for (const auto& [status, count] : summary.statuses) {
        statuses[std::string(statusName(status))] = count;
    }
    Json targets = Json::array();
    for (const Selection& selection : selections) {
        const Sweep& sweep = selection.ranking.sweep();
        targets.push_back({{"target", selection.target},
                           {"device", sweep.target.device},
                           {"cpu_timings", sweep.target.isHost()},
                           {"best", selection.config ? toJson(sweep.configs.at(*selection.config)) : Json()}});
    }
    return {{"configurations", heldOrNull(summary.configurations)},
            {"planned", summary.planned},
            {"measured", summary.measured},
            {"reused", summary.reused},
            {"statuses", std::move(statuses)},
            {"stopped", summary.stopped},
            {"targets", std::move(targets)},
            {"commands", summary.commands},
            {"warnings", warnings}};
}

std::string spaceText(const SweepSummary& summary) {
    if (summary.configurations) {
        return countOf(*summary.configurations, "config");
    }
    return summary.stopped && summary.sweeps.empty() ? "Not begun" : "Too many configs to list";
}

std::string speedupText(const Estimate& speedup) {
    return fmt::format("{:.2f}×", speedup.value) +
           (speedup.interval ? fmt::format(" ({:.2f} to {:.2f})", speedup.interval->low, speedup.interval->high) : "");
}

std::string valueText(const Metric& metric, double value) {
    return metric.unit == "ms" ? formatMilliseconds(value)
                               : fmt::format("{:.4g} {}", value, metric.unit.empty() ? metric.name : metric.unit);
}

std::string verificationText(Verification verification) {
    return verification == Verification::Verified     ? "verified"
           : verification == Verification::Consistent ? "consistent"
                                                      : "not checked";
}

void printBest(const Selection& selection) {
    const Ranking& ranking = selection.ranking;
    const Sweep& sweep = ranking.sweep();
    if (sweep.configs.names().empty()) {
        std::vector<std::vector<std::string>> rows{{"  case", "median"}};
        for (CaseIndex workload = 0; workload < sweep.cases.size(); ++workload) {
            const Cell cell = ranking.cell(0, workload);
            rows.push_back({"  " + toText(sweep.cases.at(workload)),
                            cell.value ? valueText(sweep.metrics[0], cell.value->value) : "unknown"});
        }
        printTable(rows);
        return;
    }
    std::cout << "Best: " << printable(toText(sweep.configs.at(*selection.config)));
    if (ranking.baselineIsDefault() && selection.score.meanSpeedup) {
        std::cout << ", " << speedupText(*selection.score.meanSpeedup) << " over the default";
    }
    std::cout << '\n';
    std::vector<std::vector<std::string>> rows{
        {"  case", "median", ranking.baselineIsDefault() ? "speedup" : "of its best", "outputs"}};
    for (CaseIndex workload = 0; workload < sweep.cases.size(); ++workload) {
        const Cell cell = ranking.cell(*selection.config, workload);
        if (cell.value && cell.measurement) {
            const std::string name = toText(sweep.cases.at(workload));
            rows.push_back({"  " + (name.empty() ? "-" : name), valueText(sweep.metrics[0], cell.value->value),
                            cell.speedup ? speedupText(*cell.speedup) : "unknown",
                            verificationText(sweep.measurements[*cell.measurement].verification)});
        }
    }
    printTable(rows);
}

void printSummary(const SweepSummary& summary, const std::vector<Selection>& selections, const Path& study) {
    for (const Selection& selection : selections) {
        const Sweep& sweep = selection.ranking.sweep();
        std::cout << printable(
            fmt::format("\n{} on {} ({}){}\n\n", sweep.group, selection.target, sweep.target.device,
                        sweep.target.isHost() ? ": CPU timings, which say nothing about a GPU" : ""));
        if (!sweep.configs.names().empty()) {
            printHeatmap(selection.ranking);
        }
        if (selection.config) {
            printBest(selection);
        }
    }
    std::vector<std::string> statuses;
    statuses.reserve(summary.statuses.size());
    for (const auto& [status, count] : summary.statuses) {
        statuses.push_back(fmt::format("{} {}", count, statusName(status)));
    }
    std::cout << fmt::format("\n{}: {} measured and {} reused of {}{}\n", spaceText(summary), summary.measured,
                             summary.reused, summary.planned,
                             statuses.empty() ? "" : " (" + join(statuses, ", ") + ")");
    if (!selections.empty()) {
        std::cout << "Study: " << printable(study.string()) << '\n';
    }
}

} // namespace

void reportSweep(const SweepSummary& summary, const Path& study, bool dryRun, bool json) {
    const std::vector<Ranking> rankings(summary.sweeps.begin(), summary.sweeps.end());
    const std::vector<Selection> selections = selectConfigs(rankings, {}, Picks(rankings.size()));
    std::vector<std::string> warnings = warningsOf(selections);
    warnings.insert(warnings.begin(), summary.warnings.begin(), summary.warnings.end());
    if (json) {
        printJson(summaryAsJson(summary, selections, warnings));
    } else if (dryRun) {
        for (const std::string& command : summary.commands) {
            std::cout << printable(command) << '\n';
        }
        std::cout << fmt::format("{}: {} would be taken, and {} reused\n", spaceText(summary),
                                 countOf(summary.planned - summary.reused, "measurement"), summary.reused);
    } else {
        printSummary(summary, selections, study);
    }
    std::cout.flush();
    printWarnings(warnings);
}

} // namespace gridtune
