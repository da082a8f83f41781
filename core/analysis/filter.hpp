#pragma once

#include "analysis/ranking.hpp"

namespace gridtune {

/// What the views leave out. It names values, not numbers, so it still holds when a sweep grows. It changes no figure:
/// the mean speedup and the best config remain those of the whole sweep.
struct Filter {
    /// A config that has any of these parameter values is hidden.
    Fields hiddenValues;
    std::vector<Fields> hiddenCases;
    /// Shows only the configs whose shareOfBest() lies in this range, its ends included.
    std::optional<Interval> shares;

    bool isEmpty() const { return hiddenValues.empty() && hiddenCases.empty() && !shares; }
    bool operator==(const Filter&) const = default;
};

/// The values and cases of the filter that one of the sweeps has.
Filter filterFoundIn(Filter filter, const std::vector<std::shared_ptr<const Sweep>>& sweeps);

/// A config's mean speedup over the best config's: 1 for the best, and 0 if it failed. Empty while that is unknown.
std::optional<double> shareOfBest(const Ranking& ranking, ConfigIndex config);

/// One flag for each config: whether it passes the filter and has all the `fixed` values.
std::vector<std::uint8_t> shownConfigs(const Ranking& ranking, const Filter& filter, const Fields& fixed = {});
std::vector<CaseIndex> shownCases(const Sweep& sweep, const Filter& filter);

/// The codes of a column's values, in the order of axes and lists.
std::vector<PointTable::Code> sortedCodes(const PointTable& table, std::size_t column);
/// A short name for each case, without the fields that all share: "float, uniform, n=1024". Empty if it has no fields.
std::vector<std::string> caseTitles(const Sweep& sweep);
/// For a grid size on a device with a known CU count, how many blocks it gives each CU.
std::optional<double> blocksPerCu(const Target& target, std::string_view parameter, const Value& value);

} // namespace gridtune
