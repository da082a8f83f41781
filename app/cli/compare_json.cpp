#include "cli/compare_json.hpp"

#include "analysis/compare/comparison_text.hpp"
#include "support/json_figures.hpp"

#include <nlohmann/json.hpp>

namespace gridtune {
namespace {

Json sideFigureJson(const SideFigure& figure) {
    Json json{{"status", statusName(*figure.status)},
              {"value", heldOrNull(figure.value)},
              {"repeats", figure.repeats.size()},
              {"repeat_kind", repeatKindNames.name(figure.repeatKind)},
              {"failed_runs", figure.failedRuns},
              {"throttled", figure.throttled},
              {"share_of_peak", figure.peakShare ? Json(figure.peakShare->fraction) : Json()},
              {"roof", figure.peakShare ? Json(figure.peakShare->roof) : Json()}};
    if (figure.launches > 0) {
        json["launches"] = figure.launches;
    }
    if (!figure.config.empty()) {
        json["config"] = figure.config;
    }
    return json;
}

Json comparedRowJson(const Comparison& comparison, const ComparedRow& row, std::size_t side) {
    const SideFigure& figure = row.figures[side];
    const auto interval = figure.speedup ? figure.speedup->interval : std::nullopt;
    return {{"name", rowName(comparison, row)},
            {"speedup", figure.speedup ? Json(figure.speedup->value) : Json()},
            {"low", interval ? Json(interval->low) : Json()},
            {"high", interval ? Json(interval->high) : Json()},
            {"verdict", verdictNames.name(figure.verdict)},
            {"failed", comparison.isBroken(row, side)},
            {"note", rowRemark(comparison, row, side)},
            {"side", comparison.sides[side].name},
            {"fields", toJson(comparison.points.at(row.point))},
            {"metric", comparison.metricOf(row).name},
            {"unit", comparison.metricOf(row).unit},
            {"before", sideFigureJson(row.figures[comparison.baseline])},
            {"after", sideFigureJson(figure)}};
}

Json sideSummaryJson(const SideSummary& side, bool isBaseline) {
    Json json{{"name", side.name}, {"cpu_timings", side.cpuTimings}};
    if (!isBaseline) {
        json["geometric_mean"] = heldOrNull(side.meanSpeedup);
        for (std::size_t i = 0; i < side.verdicts.size(); ++i) {
            json[std::string(verdictNames.names[i])] = side.verdicts[i];
        }
        json["failed"] = side.broken;
    }
    return json;
}

Json gateFindingsJson(const Comparison& comparison, const std::vector<GateFinding>& findings) {
    Json list = Json::array();
    for (const GateFinding& finding : findings) {
        list.push_back({{"name", rowName(comparison, comparison.rows[finding.row])},
                        {"side", comparison.sides[finding.side].name},
                        {"reason", gateReasonNames.name(finding.reason)}});
    }
    return list;
}

} // namespace

Json comparisonJson(const Comparison& comparison, const std::optional<GateResult>& gate) {
    const std::string& baseline = comparison.sides[comparison.baseline].name;
    Json sides = Json::array();
    Json rows = Json::array();
    Json unmatched = Json::array();
    Json differences = Json::object();
    for (std::size_t side = 0; side < comparison.sides.size(); ++side) {
        sides.push_back(sideSummaryJson(comparison.sides[side], side == comparison.baseline));
    }
    for (const std::size_t side : comparison.candidates()) {
        const std::string& name = comparison.sides[side].name;
        for (const ComparedRow& row : comparison.rows) {
            if (comparison.isMatched(row, side)) {
                rows.push_back(comparedRowJson(comparison, row, side));
            } else if (row.figures[side].status || row.figures[comparison.baseline].status) {
                unmatched.push_back({{"name", rowName(comparison, row)},
                                     {"side", name},
                                     {"only_on", row.figures[side].status ? name : baseline}});
            }
        }
    }
    for (const Difference& difference : comparison.differences) {
        for (const std::string& value : difference.values) {
            differences[difference.name].push_back(textOrNull(value));
        }
    }
    return {{"baseline", baseline},
            {"sides", std::move(sides)},
            {"rows", std::move(rows)},
            {"unmatched", std::move(unmatched)},
            {"constant", toJson(comparison.constant)},
            {"differences", std::move(differences)},
            {"intervals", coverageText(comparison)},
            {"gate", gate ? Json{{"tripped", gate->tripped()},
                                 {"regressions", gateFindingsJson(comparison, gate->regressions)},
                                 {"doubts", gateFindingsJson(comparison, gate->doubts)}}
                          : Json()},
            {"warnings", comparison.warnings}};
}

} // namespace gridtune
