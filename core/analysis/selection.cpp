#include "analysis/selection.hpp"

#include "analysis/data_check.hpp"
#include "analysis/occupancy/footprint.hpp"
#include "analysis/selection_review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace gridtune {
namespace {

void chooseSafe(Selection& selection, const SelectionOptions& options) {
    const Ranking& ranking = selection.ranking;
    const auto bestAbove = [&](double floor) {
        return bestWhere(ranking, [&](ConfigIndex config) { return lowestSpeedup(ranking, config) >= floor; });
    };
    // A default that works always qualifies, with 1 in every case.
    selection.policyConfig = bestAbove(speedupFloor(options));
    if (selection.policyConfig) {
        return;
    }
    double highestFloor = 0;
    for (ConfigIndex config = 0; config < ranking.sweep().configs.size(); ++config) {
        highestFloor = std::max(highestFloor, ranking.meanSpeedup(config) ? lowestSpeedup(ranking, config) : 0);
    }
    selection.policyConfig = bestAbove(highestFloor);
    selection.warnings.push_back(fmt::format(
        "no config stays within {}% of {} in every case, and there is no working default to fall back on. "
        "This is the one with the best worst case, {}",
        options.tolerancePercent, ranking.baselineIsDefault() ? "the default" : "the best", timesText(highestFloor)));
}

/// The sum of a config's mean speedups over the targets. Empty unless it has one on each.
std::optional<double> portableScore(const std::vector<Selection*>& targets, const Fields& fields, bool sameBaseline) {
    double sum = 0;
    for (const Selection* target : targets) {
        const Ranking& ranking = target->ranking;
        const auto config = ranking.sweep().configs.find(fields);
        const auto mean = config ? ranking.meanSpeedup(*config) : std::nullopt;
        if (!mean) {
            return std::nullopt;
        }
        // Speedups over a default and over each case's best do not add up; fractions of each target's best do.
        sum += sameBaseline ? *mean : *mean / *ranking.meanSpeedup(*ranking.best());
    }
    return sum;
}

/// `targets` are one group's, and each has a best config.
void choosePortable(std::vector<Selection*> targets) {
    std::sort(targets.begin(), targets.end(), [](auto* left, auto* right) { return left->target < right->target; });
    const Ranking& first = targets.front()->ranking;
    const bool sameBaseline = std::all_of(targets.begin(), targets.end(), [&](const Selection* target) {
        return target->ranking.baselineIsDefault() == first.baselineIsDefault();
    });
    std::optional<Fields> chosen;
    double highest = 0;
    for (const ConfigIndex config : first.leaders(SIZE_MAX)) {
        Fields fields = first.sweep().configs.at(config);
        if (const auto score = portableScore(targets, fields, sameBaseline); score > highest) {
            highest = *score;
            chosen = std::move(fields);
        }
    }
    for (Selection* target : targets) {
        if (chosen) {
            target->policyConfig = target->ranking.sweep().configs.find(*chosen);
        } else {
            target->reason = "no config has a result in every case on every target. Sweep the same configs on all, or "
                             "use another policy";
        }
    }
}

void applyPolicy(std::vector<Selection>& selections, const SelectionOptions& options) {
    std::map<std::string, std::vector<Selection*>> groups;
    for (Selection& selection : selections) {
        if (!selection.ranking.best()) {
            selection.reason = whyNoBest(selection.ranking);
        } else if (options.policy == Policy::Best) {
            selection.policyConfig = selection.ranking.best();
        } else if (options.policy == Policy::Safe) {
            chooseSafe(selection, options);
        } else {
            groups[selection.ranking.sweep().group].push_back(&selection);
        }
    }
    for (auto& [group, targets] : groups) {
        choosePortable(std::move(targets));
    }
}

} // namespace

std::vector<Selection> selectConfigs(const std::vector<Ranking>& rankings, const SelectionOptions& options) {
    Picks picks;
    for (const Ranking& ranking : rankings) {
        picks.push_back(ranking.sweep().pick);
    }
    return selectConfigs(rankings, options, picks);
}

std::vector<Selection> selectConfigs(const std::vector<Ranking>& rankings, const SelectionOptions& options,
                                     const Picks& picks) {
    std::vector<Target> targets;
    for (const Ranking& ranking : rankings) {
        const Target& target = ranking.sweep().target;
        if (!isInspection(ranking.sweep()) &&
            std::none_of(targets.begin(), targets.end(), [&](const Target& known) { return known.sameAs(target); })) {
            targets.push_back(target);
        }
    }
    std::vector<Selection> selections;
    selections.reserve(rankings.size());
    for (const Ranking& ranking : rankings) {
        const Sweep& sweep = ranking.sweep();
        selections.push_back({.ranking = ranking,
                              .target = isInspection(sweep) ? sweep.target.arch : targetName(sweep.target, targets)});
    }
    applyPolicy(selections, options);
    for (std::size_t i = 0; i < selections.size(); ++i) {
        Selection& selection = selections[i];
        selection.picked = i < picks.size() && picks[i] && *picks[i] < selection.ranking.sweep().configs.size();
        selection.config = selection.picked ? picks[i] : selection.policyConfig;
        if (selection.picked) {
            selection.reason.clear();
            selection.warnings.clear();
        }
        if (selection.config) {
            reviewSelection(selection, options);
        }
    }
    return selections;
}

std::vector<std::string> warningsOf(const std::vector<Selection>& selections) {
    std::vector<std::string> urgent;
    std::vector<std::string> all;
    for (const Selection& selection : selections) {
        const Ranking& ranking = selection.ranking;
        const bool isHarmful = selection.regresses.value_or(false) || selection.stale.value_or(false);
        const std::string place =
            ranking.sweep().group + (selection.target == "unknown" ? "" : " on " + selection.target) + ": ";
        for (const auto* list : {&ranking.sweep().warnings, &ranking.warnings(), &selection.warnings}) {
            for (const std::string& warning : *list) {
                (isHarmful && list == &selection.warnings ? urgent : all).push_back(place + warning);
            }
        }
        const std::vector<std::string>& checked = ranking.warnings();
        if (!selection.config && std::find(checked.begin(), checked.end(), selection.reason) == checked.end()) {
            all.push_back(place + selection.reason);
        }
    }
    all.insert(all.begin(), urgent.begin(), urgent.end());
    return all;
}

} // namespace gridtune
