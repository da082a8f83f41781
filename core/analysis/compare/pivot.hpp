#pragma once

// Arranging a comparison's rows for charts.

#include "analysis/compare/comparison.hpp"

namespace gridtune {

/// The rows that agree in everything but the fields on the axes.
struct PivotSlice {
    struct Place {
        std::size_t row;
        /// In Pivot::levels; 0 where there is no such axis.
        std::array<std::size_t, 2> level;
    };
    /// What they share, less what all rows do.
    std::string name;
    /// In the order of the levels.
    std::vector<Place> places;
};

struct Pivot {
    /// For each axis, its values in order.
    std::array<std::vector<Value>, 2> levels;
    std::vector<PivotSlice> slices;
    /// How many rows lack a field of the axes.
    std::size_t rowsLeftOut = 0;
};

/// The fields that take several values, the likeliest size first: numbers before text, cases before parameters.
std::vector<std::string> axisFields(const Comparison& comparison);
/// `fields` holds up to two names. Rows that lack one of them are left out.
Pivot pivotRows(const Comparison& comparison, const std::vector<std::string>& fields);
/// The row's name, less what all rows share and less the fields `without`.
std::string shortRowName(const Comparison& comparison, const ComparedRow& row,
                         const std::vector<std::string>& without = {});
/// The names of the fields in each shortRowName(), if those are the same in all rows. Otherwise none.
std::vector<std::string> fieldsOfRowNames(const Comparison& comparison);
/// shortRowName() with only the values of its fields: "16, 2, float".
std::string rowValuesName(const Comparison& comparison, const ComparedRow& row);
/// Failures, then slower rows, then the others by speedup, then the unmatched.
std::vector<std::size_t> rowsWorstFirst(const Comparison& comparison);

} // namespace gridtune
