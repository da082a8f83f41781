#include "analysis/explore/exploration.hpp"

namespace gridtune {
namespace {

std::vector<Convergence> curvesOfGroup(const Ranking& ranking, const std::vector<Ranking>& others) {
    const Sweep& own = ranking.sweep();
    std::vector<Convergence> curves{convergenceOf(ranking)};
    for (const Ranking& other : others) {
        const Sweep& sweep = other.sweep();
        const auto metric = ranking.metric() < own.metrics.size()
                                ? sweep.metricIndex(own.metrics[ranking.metric()].name)
                                : std::nullopt;
        if (metric && sweep.group == own.group && !sweep.target.sameAs(own.target)) {
            curves.push_back(
                convergenceBeside(metric == other.metric() ? other : Ranking(other.sharedSweep(), *metric), ranking));
        }
    }
    return curves;
}

} // namespace

Exploration explore(const Ranking& ranking, const ExploreOptions& options, const Filter& filter,
                    const std::vector<Ranking>& others, const std::stop_token& stop) {
    Exploration found{ranking, filter, options};
    switch (options.chart) {
    case ExploreChart::Convergence:
        found.curves = curvesOfGroup(ranking, others);
        found.shown = shownConfigs(ranking, filter);
        found.canReplay = isRecordedSpace(ranking);
        break;
    case ExploreChart::Importance:
        found.importance = importanceOf(ranking, filter, stop);
        break;
    case ExploreChart::Parallel:
        found.parallel = parallelCoordinatesOf(ranking, filter);
        break;
    case ExploreChart::Pareto:
        found.quantities = quantitiesOf(ranking.sweep());
        found.pareto = paretoOf(ranking, options.x, options.y, filter);
        break;
    }
    return found;
}

} // namespace gridtune
