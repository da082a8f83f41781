#include "cli/select_summary.hpp"

#include "analysis/point_order.hpp"
#include "analysis/selection_review.hpp"
#include "command_line/output.hpp"
#include "support/json_figures.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace gridtune {
namespace {

void addScoreJson(Json& row, const Selection& selection) {
    const Score& score = selection.score;
    const auto interval = score.meanSpeedup ? score.meanSpeedup->interval : std::nullopt;
    row["baseline"] = selection.ranking.baselineIsDefault() ? "default" : "case_best";
    row["mean_speedup"] = score.meanSpeedup ? Json(score.meanSpeedup->value) : Json();
    row["low"] = interval ? Json(interval->low) : Json();
    row["high"] = interval ? Json(interval->high) : Json();
    row["worst_speedup"] = score.meanSpeedup ? Json(score.worstSpeedup) : Json();
    row["worst_case"] = score.meanSpeedup ? toJson(selection.ranking.sweep().cases.at(score.worstCase)) : Json();
    row["loss"] = heldOrNull(selection.loss);
    row["ties"] = heldOrNull(selection.ties);
    row["lead_within_noise"] = selection.ties ? Json(selection.leadWithinNoise) : Json();
    row["gain_within_noise"] =
        interval && selection.ranking.baselineIsDefault() ? Json(selection.gainWithinNoise) : Json();
    row["noisy"] = selection.noisy;
}

Json selectionJson(const Selection& selection) {
    const Sweep& sweep = selection.ranking.sweep();
    const auto configJson = [&](std::optional<ConfigIndex> config) {
        return config ? toJson(sweep.configs.at(*config)) : Json();
    };
    const std::size_t metric = selection.ranking.metric();
    Json row = Json::object();
    row["group"] = sweep.group;
    row["target"] = selection.target;
    row["cpu_timings"] = sweep.target.isHost();
    row["metric"] = metric < sweep.metrics.size() ? Json(sweep.metrics[metric].name) : Json();
    row["config"] = configJson(selection.config);
    row["picked"] = selection.picked;
    row["policy_config"] = configJson(selection.policyConfig);
    addScoreJson(row, selection);
    row["regresses"] = heldOrNull(selection.regresses);
    row["safe_alternative"] = configJson(selection.safeAlternative);
    row["stale"] = heldOrNull(selection.stale);
    Json& edges = row["edges"] = Json::object();
    for (const RangeEdge& edge : selection.edges) {
        edges[edge.parameter] = edge.highest ? "highest" : "lowest";
    }
    return row;
}

std::string remarksOn(const Selection& selection) {
    const Sweep& sweep = selection.ranking.sweep();
    std::vector<std::string> remarks;
    const auto remark = [&](bool applies, const std::string& text) {
        if (applies) {
            remarks.push_back(text);
        }
    };
    remark(selection.stale == true, "stale");
    remark(selection.picked, "your pick");
    remark(selection.config == sweep.defaultConfig, "the default");
    remark(selection.loss > 0.0, fmt::format("{:.1f}% below the best", 100 * selection.loss.value_or(0)));
    remark(selection.regresses == true, "regresses");
    remark(!selection.edges.empty(), "on the edge");
    remark(selection.leadWithinNoise, countOf(selection.ties.value_or(0), "tie"));
    remark(selection.gainWithinNoise, "gain within noise");
    remark(selection.noisy, "noisy");
    return join(remarks, ", ");
}

std::vector<std::string> selectionRow(const Selection& selection) {
    const Sweep& sweep = selection.ranking.sweep();
    const std::string target = selection.target + (sweep.target.isHost() ? " (CPU timings)" : "");
    if (!selection.config) {
        return {sweep.group, target, "none"};
    }
    std::string gain = "unknown";
    std::string worst = "unknown";
    if (const auto& mean = selection.score.meanSpeedup) {
        gain = timesText(mean->value) + (selection.ranking.baselineIsDefault() ? "" : "*");
        gain += mean->interval ? fmt::format(" ({:.3f} to {:.3f})", mean->interval->low, mean->interval->high) : "";
        worst = timesText(selection.score.worstSpeedup);
    }
    return {sweep.group, target, describeConfig(sweep, *selection.config), gain, worst, remarksOn(selection)};
}

} // namespace

void printSelectionsJson(const SelectedStudy& study, Policy policy) {
    Json selections = Json::array();
    Json unselected = Json::array();
    for (const Selection& selection : study.selections) {
        if (selection.config) {
            selections.push_back(selectionJson(selection));
        } else {
            unselected.push_back({{"group", selection.ranking.sweep().group},
                                  {"target", selection.target},
                                  {"reason", selection.reason}});
        }
    }
    printJson({{"policy", policyNames.name(policy)},
               {"selections", selections},
               {"unselected", unselected},
               {"warnings", study.warnings}});
}

void printSelections(const std::vector<Selection>& selections) {
    std::vector<std::vector<std::string>> rows{{"group", "target", "config", "mean speedup", "worst case", "notes"}};
    bool anyWithoutDefault = false;
    for (const Selection& selection : selections) {
        rows.push_back(selectionRow(selection));
        anyWithoutDefault =
            anyWithoutDefault || (selection.score.meanSpeedup && !selection.ranking.baselineIsDefault());
    }
    printTable(rows);
    if (anyWithoutDefault) {
        fmt::print("\n* Over each case's best, so at most 1: no default was measured. --defaults names one.\n");
    }
}

} // namespace gridtune
