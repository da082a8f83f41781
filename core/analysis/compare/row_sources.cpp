#include "analysis/compare/row_sources.hpp"

#include <algorithm>
#include <map>

namespace gridtune {
namespace {

/// One flag for each of a sweep's configs, and for each of its cases.
struct ShownInSweep {
    std::vector<std::uint8_t> configs;
    std::vector<std::uint8_t> cases;
};

ShownInSweep applyFilter(const std::shared_ptr<const Sweep>& sweep, const Filter& filter, std::string_view metric,
                         Matching matching) {
    ShownInSweep shown{std::vector<std::uint8_t>(sweep->configs.size(), 1),
                       std::vector<std::uint8_t>(sweep->cases.size())};
    if (matching == Matching::Config && (!filter.hiddenValues.empty() || filter.shares)) {
        shown.configs = shownConfigs(Ranking(sweep, sweep->metricIndex(metric).value_or(0)), filter);
    }
    for (const CaseIndex workload : shownCases(*sweep, filter)) {
        shown.cases[workload] = 1;
    }
    return shown;
}

bool isSameGroupAndTarget(const Sweep& left, const Sweep& right) {
    return left.group == right.group && left.target.sameAs(right.target);
}

template <typename Holds>
std::optional<std::size_t> firstRowFrom(const Comparison& comparison, std::size_t side, Holds holds) {
    const auto found = std::ranges::find_if(comparison.rows, [&](const ComparedRow& row) {
        return row.figures[side].status && holds(row.figures[side].source);
    });
    return found == comparison.rows.end() ? std::nullopt : std::optional<std::size_t>(found - comparison.rows.begin());
}

} // namespace

void filterRows(Comparison& comparison, const std::vector<Side>& sides, const Filter& filter, std::string_view metric) {
    if (filter.isEmpty()) {
        return;
    }
    std::vector<bool> kept(comparison.rows.size());
    std::map<const Sweep*, ShownInSweep> shownIn; // the sides of a field all have the same sweeps
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const auto isShown = [&](const FigureSource& source) {
            const auto& sweep = sides[side].sweeps[source.input];
            const auto [known, isNew] = shownIn.try_emplace(sweep.get());
            if (isNew) {
                known->second = applyFilter(sweep, filter, metric, comparison.matching);
            }
            return known->second.configs[source.item] != 0 && known->second.cases[source.workload.value()] != 0;
        };
        for (std::size_t row = 0; row < kept.size(); ++row) {
            const SideFigure& figure = comparison.rows[row].figures[side];
            kept[row] = kept[row] || (figure.status && (!figure.source.workload || isShown(figure.source)));
        }
    }
    keepRows(comparison, kept);
}

std::optional<SweepPlace> findFigure(const SideFigure& figure, const Side& side, const SharedSweeps& sweeps) {
    if (!figure.status || !figure.source.workload) {
        return std::nullopt;
    }
    const Sweep& own = *side.sweeps[figure.source.input];
    for (std::size_t i = 0; i < sweeps.size(); ++i) {
        const Sweep& sweep = *sweeps[i];
        if (const auto config = sweep.configs.find(own.configs.at(figure.source.item));
            config && isSameGroupAndTarget(sweep, own)) {
            return SweepPlace{i, *config, sweep.cases.find(own.cases.at(*figure.source.workload))};
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> findRow(const Comparison& comparison, const std::vector<Side>& sides, const Sweep& sweep,
                                   ConfigIndex config, std::optional<CaseIndex> workload) {
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (std::uint32_t input = 0; input < sides[side].sweeps.size(); ++input) {
            const Sweep& own = *sides[side].sweeps[input];
            if (!isSameGroupAndTarget(own, sweep)) {
                continue;
            }
            const auto ownConfig = own.configs.find(sweep.configs.at(config));
            const auto ownCase = workload ? own.cases.find(sweep.cases.at(*workload)) : std::nullopt;
            const auto holds = [&](const FigureSource& source) {
                return source.workload && source.input == input && source.item == ownConfig &&
                       (!workload || source.workload == ownCase);
            };
            if (const auto row = firstRowFrom(comparison, side, holds)) {
                return row;
            }
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> findRow(const Comparison& comparison, const std::vector<Side>& sides,
                                   const GroupedProfile& profile, std::string_view kernel) {
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const auto holds = [&](const FigureSource& source) {
            return !source.workload && sides[side].profiles[source.input].get() == &profile &&
                   profile.groups()[source.item].name == kernel;
        };
        if (const auto row = firstRowFrom(comparison, side, holds)) {
            return row;
        }
    }
    return std::nullopt;
}

} // namespace gridtune
