#pragma once

#include "analysis/selection.hpp"

namespace gridtune {

/// The best config, among those with a mean speedup, that `accepts`.
template <typename Predicate>
std::optional<ConfigIndex> bestWhere(const Ranking& ranking, Predicate accepts) {
    std::optional<ConfigIndex> best;
    for (ConfigIndex config = 0; config < ranking.sweep().configs.size(); ++config) {
        if (ranking.meanSpeedup(config) && (!best || ranking.ranksBefore(config, *best)) && accepts(config)) {
            best = config;
        }
    }
    return best;
}

/// Over the ranked cases, for a config that has a mean speedup.
double lowestSpeedup(const Ranking& ranking, ConfigIndex config);
/// The lowest speedup that is no regression.
double speedupFloor(const SelectionOptions& options);
/// Whether it has a mean speedup, or has some result and never failed. No other config is offered for picking.
bool canBePicked(const Ranking& ranking, ConfigIndex config);
/// The case that says most about a config: the first that failed, else the worst, else the first that was measured.
CaseIndex tellingCase(const Ranking& ranking, ConfigIndex config);
/// "1.213x"
std::string timesText(double speedup);

/// Fills in all that describes `selection.config`, which must be set.
void reviewSelection(Selection& selection, const SelectionOptions& options);

} // namespace gridtune
