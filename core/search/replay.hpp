#pragma once

#include "analysis/ranking.hpp"
#include "search/search_space.hpp"

namespace gridtune {

/// Lets strategies search a sweep that was already measured. A strategy is told only the results that it asks for.
class Replay {
public:
    /// The space is the configs that have a measurement.
    explicit Replay(const Ranking& ranking);

    std::size_t size() const { return m_space.size().value_or(0); }
    /// The configs in the order asked for: `budget` of them, or all. Several threads may call it at once.
    std::vector<ConfigIndex> run(std::string_view strategy, std::size_t budget, std::uint64_t seed) const;
    /// How close the best of these configs comes to the best of all, by mean speedup. 0 if all of them failed.
    double scoreOf(std::span<const ConfigIndex> configs) const;
    /// The position of a config's first measurement in the sweep.
    std::size_t firstRow(ConfigIndex config) const { return m_firstRows[config]; }

private:
    std::optional<double> costOf(ConfigIndex config) const;

    Ranking m_ranking;
    std::vector<std::size_t> m_firstRows;
    SearchSpace m_space;
};

} // namespace gridtune
