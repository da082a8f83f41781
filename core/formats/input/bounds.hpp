#pragma once

// What every importer holds a file's content against. docs/limits.md lists all limits.

#include "model/error.hpp"

#include <cmath>
#include <cstdint>

namespace gridtune {

/// False for NaN, and for sizes that nothing measures, such as the DBL_MAX with which programs mark a failure. Sums,
/// products and ratios of plausible figures stay finite.
inline bool isPlausible(double figure) {
    return figure == 0 || (std::abs(figure) >= 1e-40 && std::abs(figure) <= 1e40);
}

/// No time or objective is as large. Programs mark a failure with this, as old Kernel Tuners do, or with FLT_MAX.
inline constexpr double failureMark = 1e20;

/// Every column takes room in every row, so a small file of ever new names could ask for all memory.
inline void refuseIfSparse(std::uint64_t rows, std::uint64_t columns, std::uint64_t filledCells) {
    constexpr std::uint64_t harmlessCells = 1U << 25U;
    if (rows * columns > harmlessCells + 64 * filledCells) {
        throw InputError("has over 33 million cells, nearly all of them empty. Give each kind of row its own file.");
    }
}

} // namespace gridtune
