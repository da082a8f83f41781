#pragma once

#include "analysis/compare/comparison.hpp"

namespace gridtune {

using SharedComparison = std::shared_ptr<const Comparison>;

/// One of a comparison's rows, on one of its sides.
struct RowOnSide {
    std::size_t row = 0;
    std::size_t side = 0;
    bool operator==(const RowOnSide&) const = default;
};

enum class CompareChartKind : std::uint8_t { Bars, Curves, Ratios, Surface, Peak, Trend };
inline constexpr EnumNames<CompareChartKind, 6> compareChartNames{
    {"bars", "curves", "ratios", "surface", "peak", "trend"}};

/// What is left empty, or does not fit the comparison, is chosen by the chart.
struct CompareChartOptions {
    CompareChartKind kind = CompareChartKind::Bars;
    /// The fields on the axes of curves, ratios and surfaces.
    std::string x;
    std::string y;
    /// The side whose ratios or surface are shown. With none, ratios have a column for each of several sides.
    std::optional<std::size_t> side;
    /// Of bars and peaks. Otherwise rows are in the baseline's order.
    bool worstFirst = true;
};

} // namespace gridtune
