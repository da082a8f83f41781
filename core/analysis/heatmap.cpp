#include "analysis/heatmap.hpp"

#include "analysis/levels.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace gridtune {
namespace {

/// Axes that would give more cells than this, and far more than there are configs, are refused.
constexpr std::size_t mostSparseCells = 4'000'000;
/// Ties take ten times as long to find as values.
constexpr std::size_t mostSlotsWithTies = 128 * 64;
/// The scale is fitted to about this many of the values, and the extremes.
constexpr std::size_t scaleSampleSize = 20'000;

using AxisColumn = std::optional<std::size_t>;

/// The launch shape's own parameter if it varies, else the one with the most values.
AxisColumn chooseAxis(const PointTable& configs, std::string_view preferred, AxisColumn taken, AxisColumn reserved) {
    AxisColumn chosen;
    const auto merit = [&](std::size_t column) {
        return std::tuple(configs.names()[column] == preferred, column != reserved, configs.levels(column).size());
    };
    for (std::size_t column = 0; column < configs.names().size(); ++column) {
        if (column != taken && configs.levels(column).size() > 1 && (!chosen || merit(column) > merit(*chosen))) {
            chosen = column;
        }
    }
    return chosen;
}

std::pair<AxisColumn, AxisColumn> chooseAxes(const PointTable& configs, const HeatmapOptions& options) {
    AxisColumn x = configs.column(options.x);
    AxisColumn y = configs.column(options.y);
    if (!x) {
        x = chooseAxis(configs, "grid_size", y, configs.column("block_size"));
    }
    if (!x && !y && !configs.names().empty()) {
        x = 0;
    }
    if (!y || y == x) {
        y = chooseAxis(configs, "block_size", x, {});
    }
    return {x, y};
}

/// An axis with the values that shown configs have, and where each config lies on it.
class AxisPlacement {
public:
    AxisPlacement(const PointTable& configs, AxisColumn column, std::span<const ConfigIndex> shown) {
        if (column) {
            const Levels& levels = m_levels.emplace(configs, *column, shown);
            m_axis = {levels.name(), levels.values()};
        } else if (!shown.empty()) {
            m_axis.values.emplace_back();
        }
    }

    const HeatmapAxis& axis() const { return m_axis; }
    std::size_t positionOf(ConfigIndex config) const { return m_levels ? m_levels->positionOf(config).value_or(0) : 0; }

private:
    std::optional<Levels> m_levels;
    HeatmapAxis m_axis;
};

/// The `fixed` values that can apply: those that some config has, of parameters that are on no axis.
Fields usableFixedValues(const PointTable& configs, Fields fixed, AxisColumn x, AxisColumn y) {
    std::erase_if(fixed, [&](const Field& field) {
        const auto column = configs.column(field.name);
        return !column || column == x || column == y || std::ranges::count(configs.levels(*column), field.value) == 0;
    });
    return fixed;
}

void placeConfigs(Heatmap& map, const Ranking& ranking, const HeatmapOptions& options) {
    const Sweep& sweep = ranking.sweep();
    const PointTable& configs = sweep.configs;
    auto [xColumn, yColumn] = chooseAxes(configs, options);
    map.fixed = usableFixedValues(configs, options.fixed, xColumn, yColumn);
    const auto isShown = shownConfigs(ranking, options.filter, map.fixed);
    std::vector<ConfigIndex> shown(configs.size());
    std::iota(shown.begin(), shown.end(), 0);
    std::erase_if(shown, [&](ConfigIndex config) { return isShown[config] == 0; });
    const AxisPlacement x(configs, xColumn, shown);
    AxisPlacement y(configs, yColumn, shown);
    const std::size_t slotCount = x.axis().values.size() * y.axis().values.size();
    if (slotCount * sweep.cases.size() > mostSparseCells && slotCount > 4 * configs.size()) {
        yColumn.reset();
        y = AxisPlacement(configs, yColumn, shown);
    }
    map.x = x.axis();
    map.y = y.axis();
    map.grid.resize(map.columns() * map.rows());
    map.slotOfConfig.assign(configs.size(), PointTable::absent);
    for (const ConfigIndex config : shown) {
        const std::size_t slot = map.slotAt(x.positionOf(config), y.positionOf(config));
        map.slotOfConfig[config] = static_cast<std::uint32_t>(slot);
        if (map.grid[slot].candidates++ == 0) {
            map.grid[slot].config = config;
        }
    }
    for (std::size_t column = 0; column < configs.names().size(); ++column) {
        const std::string& name = configs.names()[column];
        if (column != xColumn && column != yColumn && configs.levels(column).size() > 1 &&
            !findValue(map.fixed, name)) {
            map.reduced.push_back(name);
        }
    }
}

/// How many cases have a speedup, then the sum of those. The sum decides only between equal counts.
using SlotMerit = std::pair<std::int64_t, double>;
constexpr std::int64_t everyCase = std::numeric_limits<std::int64_t>::max();

SlotMerit partialMerit(const Ranking& ranking, ConfigIndex config) {
    SlotMerit merit{0, 0};
    for (CaseIndex workload = 0; workload < ranking.sweep().cases.size(); ++workload) {
        if (const auto speedup = ranking.speedup(config, workload)) {
            merit = {merit.first + 1, merit.second + *speedup};
        }
    }
    return merit;
}

/// Lets each slot stand for its best config. One with a mean beats one with some cases, which beats a failed one.
void reduceSlots(Heatmap& map, const Ranking& ranking) {
    const Sweep& sweep = ranking.sweep();
    std::vector<SlotMerit> merits(map.grid.size(), {-1, 0});
    const auto offer = [&](ConfigIndex config, std::size_t slot, SlotMerit merit) {
        if (merit > merits[slot] ||
            (merit == merits[slot] && merit.first == everyCase && ranking.ranksBefore(config, map.grid[slot].config))) {
            merits[slot] = merit;
            map.grid[slot].config = config;
        }
    };
    std::vector<ConfigIndex> incomplete;
    for (ConfigIndex config = 0; config < sweep.configs.size(); ++config) {
        if (const auto slot = map.slotOf(config)) {
            if (const auto mean = ranking.meanSpeedup(config)) {
                offer(config, *slot, {everyCase, *mean});
            } else {
                incomplete.push_back(config);
            }
        }
    }
    std::erase_if(incomplete, [&](ConfigIndex config) { return merits[*map.slotOf(config)].first == everyCase; });
    if (!incomplete.empty()) {
        std::vector<std::uint8_t> ran(sweep.configs.size());
        for (const Measurement& measurement : sweep.measurements) {
            ran[measurement.config] = 1;
        }
        for (const ConfigIndex config : incomplete) {
            if (ran[config]) {
                offer(config, *map.slotOf(config), partialMerit(ranking, config));
            }
        }
    }
}

HeatmapCell caseCellOf(const Ranking& ranking, ConfigIndex config, CaseIndex workload, bool rawValues) {
    const Cell cell = ranking.cell(config, workload);
    if (!cell.status) {
        return {.state = HeatmapState::Unmeasured};
    }
    if (*cell.status != Status::Ok) {
        return {.state = HeatmapState::Failed, .status = *cell.status};
    }
    if (const auto& figure = rawValues ? cell.value : cell.speedup) {
        return {.value = figure->value, .state = HeatmapState::Measured, .tied = cell.tied};
    }
    return {.state = HeatmapState::NoFigure};
}

HeatmapCell meanCellOf(const Ranking& ranking, ConfigIndex config) {
    const Score score = ranking.score(config);
    if (score.meanSpeedup) {
        return {.value = score.meanSpeedup->value, .state = HeatmapState::Measured, .tied = score.tied};
    }
    if (score.failure) {
        return {.state = HeatmapState::Failed, .status = *score.failure};
    }
    for (CaseIndex workload = 0; workload < ranking.sweep().cases.size(); ++workload) {
        if (ranking.cell(config, workload).status) {
            return {.state = HeatmapState::NoFigure};
        }
    }
    return {.state = HeatmapState::Unmeasured};
}

HeatmapCell facetCellOf(const Ranking& ranking, ConfigIndex config, std::optional<CaseIndex> workload, bool rawValues,
                        bool withTies) {
    if (!withTies) {
        const auto figure = !workload   ? ranking.meanSpeedup(config)
                            : rawValues ? ranking.value(config, *workload)
                                        : ranking.speedup(config, *workload);
        if (figure) {
            return {.value = *figure, .state = HeatmapState::Measured};
        }
    }
    return workload ? caseCellOf(ranking, config, *workload, rawValues) : meanCellOf(ranking, config);
}

void fillFacets(Heatmap& map, const Ranking& ranking, const HeatmapOptions& options) {
    const Sweep& sweep = ranking.sweep();
    if (sweep.cases.size() > 1 && !options.rawValues) {
        map.facets.emplace_back();
    }
    const auto titles = caseTitles(sweep);
    for (const CaseIndex workload : shownCases(sweep, options.filter)) {
        map.facets.push_back({.workload = workload, .title = titles[workload]});
    }
    for (HeatmapFacet& facet : map.facets) {
        facet.cells.resize(map.grid.size());
    }
    map.tiesKnown = map.grid.size() <= mostSlotsWithTies;
    // Slot by slot, because a ranking keeps the cases of one config together.
    for (std::size_t slot = 0; slot < map.grid.size(); ++slot) {
        if (const auto [config, candidates] = map.grid[slot]; candidates > 0) {
            for (HeatmapFacet& facet : map.facets) {
                facet.cells[slot] = facetCellOf(ranking, config, facet.workload, options.rawValues, map.tiesKnown);
            }
        }
    }
    for (HeatmapFacet& facet : map.facets) {
        const auto best = facet.workload ? ranking.bestInCase(*facet.workload) : ranking.best();
        if (const auto slot = best ? map.slotOf(*best) : std::nullopt; slot && map.grid[*slot].config == *best) {
            facet.cells[*slot].best = true;
            facet.cells[*slot].tied = false;
        }
    }
}

void divideByBestOfCase(Heatmap& map, const Ranking& ranking) {
    for (HeatmapFacet& facet : map.facets) {
        if (const auto best = ranking.bestInCase(*facet.workload)) {
            facet.divisor = ranking.value(*best, *facet.workload).value_or(1);
        }
    }
}

std::vector<double> sampleForScale(const Heatmap& map) {
    const std::size_t stride = map.grid.size() * map.facets.size() / scaleSampleSize + 1;
    std::vector<double> sample;
    for (const HeatmapFacet& facet : map.facets) {
        double lowest = std::numeric_limits<double>::infinity();
        double highest = -lowest;
        std::size_t untilNext = 1;
        for (const HeatmapCell& cell : facet.cells) {
            if (cell.state == HeatmapState::Measured) {
                lowest = std::min(lowest, cell.value);
                highest = std::max(highest, cell.value);
                if (--untilNext == 0) {
                    sample.push_back(cell.value / facet.divisor);
                    untilNext = stride;
                }
            }
        }
        if (stride > 1 && lowest <= highest) {
            sample.insert(sample.end(), {lowest / facet.divisor, highest / facet.divisor});
        }
    }
    return sample;
}

void fitScale(Heatmap& map, const Ranking& ranking, bool rawValues) {
    using Kind = HeatmapScale::Kind;
    Kind kind = ranking.baselineIsDefault() ? Kind::Diverging : Kind::Relative;
    bool higherIsBetter = true;
    if (rawValues && ranking.metric() < ranking.sweep().metrics.size()) {
        higherIsBetter = ranking.sweep().metrics[ranking.metric()].higherIsBetter;
        kind = map.facets.size() > 1 ? Kind::Relative : Kind::Absolute;
        if (kind == Kind::Relative) {
            divideByBestOfCase(map, ranking);
        }
    }
    map.scale = fitHeatmapScale(kind, higherIsBetter, sampleForScale(map));
}

} // namespace

std::optional<std::size_t> Heatmap::slotOf(ConfigIndex config) const {
    if (config >= slotOfConfig.size() || slotOfConfig[config] == PointTable::absent) {
        return std::nullopt;
    }
    return slotOfConfig[config];
}

Heatmap makeHeatmap(const Ranking& ranking, const HeatmapOptions& options) {
    Heatmap map;
    placeConfigs(map, ranking, options);
    if (std::ranges::any_of(map.grid, [](const HeatmapSlot& slot) { return slot.candidates > 1; })) {
        reduceSlots(map, ranking);
    }
    fillFacets(map, ranking, options);
    fitScale(map, ranking, options.rawValues);
    return map;
}

} // namespace gridtune
