#pragma once

// Between a comparison's rows and the sweeps and profiles behind them. `sides` are those that were compared.

#include "analysis/compare/comparison.hpp"
#include "analysis/filter.hpp"

namespace gridtune {

/// Takes out the rows that the filter hides on every side: see keepRows(). Where rows are matched by case alone, only
/// its cases apply. Its shares of the best are by `metric`, or in a sweep that lacks it by the objective.
void filterRows(Comparison& comparison, const std::vector<Side>& sides, const Filter& filter,
                std::string_view metric = {});

struct SweepPlace {
    /// Among the sweeps that were searched.
    std::size_t sweep = 0;
    ConfigIndex config = 0;
    std::optional<CaseIndex> workload;
    bool operator==(const SweepPlace&) const = default;
};

/// Where these sweeps have the group, target, config and case of a figure of that side. They may be later states of the
/// side's own, or have been merged from them.
std::optional<SweepPlace> findFigure(const SideFigure& figure, const Side& side, const SharedSweeps& sweeps);
/// The opposite: the first row that holds the config, in that case if one is given.
std::optional<std::size_t> findRow(const Comparison& comparison, const std::vector<Side>& sides, const Sweep& sweep,
                                   ConfigIndex config, std::optional<CaseIndex> workload);
/// The row of a kernel, by its name in that profile.
std::optional<std::size_t> findRow(const Comparison& comparison, const std::vector<Side>& sides,
                                   const GroupedProfile& profile, std::string_view kernel);

} // namespace gridtune
