#include "search/replay.hpp"

#include "analysis/filter.hpp"
#include "search/search.hpp"

#include <cmath>

namespace gridtune {
namespace {

/// In the order of their first measurements, whose positions go to `firstRows`.
std::vector<ConfigIndex> recordedConfigs(const Sweep& sweep, std::vector<std::size_t>& firstRows) {
    firstRows.assign(sweep.configs.size(), SIZE_MAX);
    std::vector<ConfigIndex> configs;
    for (std::size_t row = 0; row < sweep.measurements.size(); ++row) {
        const ConfigIndex config = sweep.measurements[row].config;
        if (firstRows[config] == SIZE_MAX) {
            firstRows[config] = row;
            configs.push_back(config);
        }
    }
    return configs;
}

} // namespace

Replay::Replay(const Ranking& ranking)
    : m_ranking(ranking), m_space(ranking.sweep().configs, recordedConfigs(ranking.sweep(), m_firstRows)) {}

std::optional<double> Replay::costOf(ConfigIndex config) const {
    // The geometric mean over the cases. A mean speedup could rest on each case's best, which the strategy has not
    // seen.
    double cost = 0;
    for (const CaseIndex workload : m_ranking.rankedCases()) {
        const auto value = m_ranking.value(config, workload);
        if (!value) {
            return std::nullopt;
        }
        cost += std::log(*value);
    }
    if (m_ranking.rankedCases().empty()) {
        return std::nullopt;
    }
    return m_ranking.sweep().metrics[m_ranking.metric()].higherIsBetter ? -cost : cost;
}

std::vector<ConfigIndex> Replay::run(std::string_view strategy, std::size_t budget, std::uint64_t seed) const {
    Search search(m_space, strategy, seed);
    std::vector<ConfigIndex> asked;
    while (asked.size() < std::min(budget, size())) {
        const Fields config = search.ask().value();
        asked.push_back(m_ranking.sweep().configs.find(config).value());
        search.tell(config, costOf(asked.back()));
    }
    return asked;
}

double Replay::scoreOf(std::span<const ConfigIndex> configs) const {
    double best = 0;
    for (const ConfigIndex config : configs) {
        best = std::max(best, shareOfBest(m_ranking, config).value_or(0));
    }
    return best;
}

} // namespace gridtune
