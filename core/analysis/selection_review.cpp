#include "analysis/selection_review.hpp"

#include "analysis/point_order.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <set>

namespace gridtune {
namespace {

void reviewPick(Selection& selection) {
    if (!selection.picked || selection.score.meanSpeedup) {
        return;
    }
    const std::string fault = selection.score.failure
                                  ? fmt::format("failed in a case ({})", statusName(*selection.score.failure))
                                  : "has no result in some cases";
    selection.warnings.push_back(fmt::format("the pick ({}) {}, and still wins over the policy",
                                             describeConfig(selection.ranking.sweep(), *selection.config), fault));
}

void reviewRegression(Selection& selection, const SelectionOptions& options) {
    const Ranking& ranking = selection.ranking;
    const Score& score = selection.score;
    if (!score.meanSpeedup || !ranking.baselineIsDefault()) {
        return;
    }
    selection.regresses = score.worstSpeedup < speedupFloor(options);
    if (!*selection.regresses) {
        return;
    }
    selection.safeAlternative = bestWhere(ranking, [&](ConfigIndex config) {
        return ranking.meanSpeedup(config) != score.meanSpeedup->value && lowestSpeedup(ranking, config) > 1;
    });
    const Sweep& sweep = ranking.sweep();
    const std::string advice =
        selection.safeAlternative
            ? fmt::format("The safe alternative is {} ({})", describeConfig(sweep, *selection.safeAlternative),
                          timesText(*ranking.meanSpeedup(*selection.safeAlternative)))
            : "No config beats the default in every case";
    selection.warnings.push_back(fmt::format("{} regresses: {} of the default in {}. {}",
                                             describeConfig(sweep, *selection.config), timesText(score.worstSpeedup),
                                             describeCase(sweep, score.worstCase), advice));
}

/// The mean is blind to cases that the default lacks, so the chosen config could be poor there unnoticed.
void reviewUnrankedCases(Selection& selection, const SelectionOptions& options) {
    const Ranking& ranking = selection.ranking;
    std::vector<CaseIndex> poor;
    double lowest = 1;
    for (const CaseIndex workload : ranking.casesWithResults()) {
        const auto fraction = ranking.fractionOfBest(*selection.config, workload);
        if (fraction && !ranking.speedup(*selection.config, workload) && *fraction < speedupFloor(options)) {
            poor.push_back(workload);
            lowest = std::min(lowest, *fraction);
        }
    }
    if (!poor.empty()) {
        selection.warnings.push_back(
            fmt::format("where the default has no result, the chosen config falls to {} of the case's best: {}",
                        timesText(lowest), describePoints(ranking.sweep().cases, poor)));
    }
}

std::set<double> numbersTried(const PointTable& configs, std::size_t column, const std::vector<bool>& tried) {
    std::vector<bool> used(configs.levels(column).size());
    for (ConfigIndex config = 0; config < configs.size(); ++config) {
        if (tried[config] && configs.code(config, column) != PointTable::absent) {
            used[configs.code(config, column)] = true;
        }
    }
    std::set<double> numbers;
    for (std::size_t level = 0; level < used.size(); ++level) {
        if (const auto number = used[level] ? toNumber(configs.levels(column)[level]) : std::nullopt) {
            numbers.insert(*number);
        }
    }
    return numbers;
}

/// Nothing lies below a count of 1, and no device takes a block above 1024.
bool hasRoomBeyond(const Field& field, bool highest) {
    const auto* integer = std::get_if<std::int64_t>(&field.value);
    if (integer == nullptr) {
        return true;
    }
    return highest ? field.name != "block_size" || *integer != 1024 : *integer != 0 && *integer != 1;
}

void reviewEdges(Selection& selection) {
    const Sweep& sweep = selection.ranking.sweep();
    std::vector<bool> tried(sweep.configs.size());
    for (const Measurement& measurement : sweep.measurements) {
        tried[measurement.config] = true;
    }
    std::vector<std::string> open;
    for (const Field& field : sweep.configs.at(*selection.config)) {
        const auto number = toNumber(field.value);
        const std::set<double> range = numbersTried(sweep.configs, *sweep.configs.column(field.name), tried);
        // With two values, every choice is an edge.
        if (!number || range.size() < 3 || (*number != *range.begin() && *number != *range.rbegin())) {
            continue;
        }
        const bool highest = *number == *range.rbegin();
        selection.edges.push_back({field.name, highest});
        if (hasRoomBeyond(field, highest)) {
            open.push_back(
                fmt::format("{}={} is the {} tried", field.name, toText(field.value), highest ? "highest" : "lowest"));
        }
    }
    if (!open.empty() && selection.config == selection.ranking.best()) {
        selection.warnings.push_back("the winner is on the edge of the swept range, and a better one may lie beyond: " +
                                     join(open, ", "));
    }
}

void reviewNoise(Selection& selection) {
    const Ranking& ranking = selection.ranking;
    const ConfigIndex config = *selection.config;
    selection.ties = ranking.countTies();
    selection.leadWithinNoise = config == ranking.best() && selection.ties.value_or(0) > 0;
    const auto interval = selection.score.meanSpeedup ? selection.score.meanSpeedup->interval : std::nullopt;
    selection.gainWithinNoise = ranking.baselineIsDefault() && config != ranking.sweep().defaultConfig && interval &&
                                interval->low <= 1 && interval->high >= 1;
    const std::vector<CaseIndex>& cases = ranking.casesWithResults();
    selection.noisy = std::any_of(cases.begin(), cases.end(),
                                  [&](CaseIndex workload) { return ranking.cell(config, workload).noisy; });
    if (selection.leadWithinNoise) {
        selection.warnings.push_back(fmt::format("the lead is within noise: {} cannot be told from the winner",
                                                 countOf(*selection.ties, "other config")));
    }
    if (selection.gainWithinNoise) {
        selection.warnings.push_back(fmt::format("the gain over the default is within noise: {} to {}",
                                                 timesText(interval->low), timesText(interval->high)));
    }
    if (selection.noisy) {
        selection.warnings.emplace_back("the chosen config rests on a noisy measurement; measure it again");
    }
}

} // namespace

double lowestSpeedup(const Ranking& ranking, ConfigIndex config) {
    double lowest = std::numeric_limits<double>::infinity();
    for (const CaseIndex workload : ranking.rankedCases()) {
        lowest = std::min(lowest, ranking.speedup(config, workload).value_or(0));
    }
    return lowest;
}

double speedupFloor(const SelectionOptions& options) {
    return (100 - options.tolerancePercent) / 100;
}

bool canBePicked(const Ranking& ranking, ConfigIndex config) {
    const Score score = ranking.score(config);
    const auto hasResult = [&](CaseIndex workload) { return ranking.value(config, workload).has_value(); };
    return score.meanSpeedup ||
           (!score.failure && !score.unusable && std::ranges::any_of(ranking.casesWithResults(), hasResult));
}

CaseIndex tellingCase(const Ranking& ranking, ConfigIndex config) {
    const Score score = ranking.score(config);
    for (CaseIndex workload = 0; workload < ranking.sweep().cases.size(); ++workload) {
        const std::optional<Status> status = ranking.cell(config, workload).status;
        if (status && (score.failure ? status != Status::Ok : !score.meanSpeedup)) {
            return workload;
        }
    }
    return score.worstCase;
}

std::string timesText(double speedup) {
    return fmt::format("{:.3f}x", speedup);
}

void reviewSelection(Selection& selection, const SelectionOptions& options) {
    const Ranking& ranking = selection.ranking;
    selection.score = ranking.score(*selection.config);
    if (selection.score.meanSpeedup) {
        selection.loss = 1 - selection.score.meanSpeedup->value / *ranking.meanSpeedup(*ranking.best());
    }
    reviewPick(selection);
    reviewRegression(selection, options);
    reviewUnrankedCases(selection, options);
    reviewEdges(selection);
    reviewNoise(selection);
}

} // namespace gridtune
