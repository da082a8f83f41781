#pragma once

#include "analysis/filter.hpp"
#include "analysis/levels.hpp"

namespace gridtune {

struct ParallelLine {
    ConfigIndex config = 0;
    /// From shareOfBest().
    double share = 0;
};

/// The measured configs as lines across one axis for each parameter. It refers to the ranking's sweep.
struct ParallelCoordinates {
    static constexpr std::size_t mostLines = 1200;

    /// With the values of all planned configs, so that the axes stay still during a search and under a filter.
    std::vector<Levels> axes;
    /// Those that pass the filter, the best first.
    std::vector<ParallelLine> lines;
    /// All of those, or if they are too many the best and a draw of the rest. The best is last, to lie on top.
    std::vector<ParallelLine> drawn;
    /// A draw of those that the filter hides.
    std::vector<ParallelLine> hidden;
    std::size_t measured = 0;
};

ParallelCoordinates parallelCoordinatesOf(const Ranking& ranking, const Filter& filter = {});

/// Whether the filter lets that value of the axis pass.
bool passesFilter(const Filter& filter, const Levels& axis, std::size_t position);
/// The filter with only the axis' values from `first` to `last` passing, whichever passed before.
Filter brushed(Filter filter, const Levels& axis, std::size_t first, std::size_t last);

} // namespace gridtune
