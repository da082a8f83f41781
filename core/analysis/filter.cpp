#include "analysis/filter.hpp"

#include <algorithm>
#include <numeric>

namespace gridtune {
namespace {

/// One flag for each of the column's values, and a last one for configs that lack it.
std::vector<std::uint8_t> shownLevels(const PointTable& table, std::size_t column, const Filter& filter,
                                      const Fields& fixed) {
    const std::string& name = table.names()[column];
    const Value* only = findValue(fixed, name);
    std::vector<Value> hidden;
    for (const Field& field : filter.hiddenValues) {
        if (field.name == name) {
            hidden.push_back(field.value);
        }
    }
    std::sort(hidden.begin(), hidden.end());
    std::vector<std::uint8_t> shown;
    for (const Value& level : table.levels(column)) {
        shown.push_back((!only || *only == level) && !std::binary_search(hidden.begin(), hidden.end(), level));
    }
    shown.push_back(only == nullptr);
    return shown;
}

bool variesAmongPoints(const PointTable& table, std::size_t column) {
    for (PointIndex point = 1; point < table.size(); ++point) {
        if (table.code(point, column) != table.code(0, column)) {
            return true;
        }
    }
    return false;
}

/// Words explain themselves; numbers, flags and letters need their field's name.
bool isCaseWord(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text && text->size() > 2;
}

} // namespace

Filter filterFoundIn(Filter filter, const std::vector<std::shared_ptr<const Sweep>>& sweeps) {
    std::erase_if(filter.hiddenValues, [&](const Field& field) {
        return std::ranges::none_of(sweeps, [&](const auto& sweep) {
            const auto column = sweep->configs.column(field.name);
            return column && std::ranges::count(sweep->configs.levels(*column), field.value) > 0;
        });
    });
    std::erase_if(filter.hiddenCases, [&](const Fields& fields) {
        return std::ranges::none_of(sweeps, [&](const auto& sweep) { return sweep->cases.find(fields).has_value(); });
    });
    return filter;
}

std::optional<double> shareOfBest(const Ranking& ranking, ConfigIndex config) {
    if (const auto speedup = ranking.meanSpeedup(config)) {
        return *speedup / *ranking.meanSpeedup(*ranking.best());
    }
    const Score score = ranking.score(config);
    return score.failure || score.unusable ? std::optional(0.0) : std::nullopt;
}

std::vector<std::uint8_t> shownConfigs(const Ranking& ranking, const Filter& filter, const Fields& fixed) {
    const PointTable& configs = ranking.sweep().configs;
    std::vector<std::uint8_t> shown(configs.size(), 1);
    for (ConfigIndex config = 0; filter.shares && config < configs.size(); ++config) {
        const auto share = shareOfBest(ranking, config);
        shown[config] = share && *share >= filter.shares->low && *share <= filter.shares->high;
    }
    for (std::size_t column = 0; column < configs.names().size(); ++column) {
        const auto levels = shownLevels(configs, column, filter, fixed);
        if (std::find(levels.begin(), levels.end(), 0) == levels.end()) {
            continue;
        }
        for (ConfigIndex config = 0; config < configs.size(); ++config) {
            shown[config] &= levels[std::min<std::size_t>(configs.code(config, column), levels.size() - 1)];
        }
    }
    return shown;
}

std::vector<CaseIndex> shownCases(const Sweep& sweep, const Filter& filter) {
    std::vector<CaseIndex> shown(sweep.cases.size());
    std::iota(shown.begin(), shown.end(), 0);
    for (const Fields& hidden : filter.hiddenCases) {
        if (const auto workload = sweep.cases.find(hidden)) {
            shown[*workload] = PointTable::absent;
        }
    }
    std::erase(shown, PointTable::absent);
    return shown;
}

std::vector<PointTable::Code> sortedCodes(const PointTable& table, std::size_t column) {
    const std::vector<Value>& levels = table.levels(column);
    std::vector<PointTable::Code> codes(levels.size());
    std::iota(codes.begin(), codes.end(), 0);
    std::stable_sort(codes.begin(), codes.end(),
                     [&](auto left, auto right) { return valueLess(levels[left], levels[right]); });
    return codes;
}

std::vector<std::string> caseTitles(const Sweep& sweep) {
    const PointTable& cases = sweep.cases;
    std::vector<std::string> titles(cases.size());
    for (std::size_t column = 0; column < cases.names().size(); ++column) {
        if (cases.size() > 1 && !variesAmongPoints(cases, column)) {
            continue;
        }
        const bool words = std::ranges::any_of(cases.levels(column), isCaseWord);
        for (CaseIndex workload = 0; workload < cases.size(); ++workload) {
            if (const auto code = cases.code(workload, column); code != PointTable::absent) {
                titles[workload] += titles[workload].empty() ? "" : ", ";
                const Value& value = cases.levels(column)[code];
                titles[workload] += (words && !toNumber(value) ? "" : cases.names()[column] + "=") + toText(value);
            }
        }
    }
    return titles;
}

std::optional<double> blocksPerCu(const Target& target, std::string_view parameter, const Value& value) {
    const auto* blocks = std::get_if<std::int64_t>(&value);
    if (parameter != "grid_size" || !blocks || target.cuCount.value_or(0) <= 0) {
        return std::nullopt;
    }
    return static_cast<double>(*blocks) / *target.cuCount;
}

} // namespace gridtune
