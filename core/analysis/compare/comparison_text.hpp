#pragma once

// A comparison in words, the same for the terminal, the window and reports.

#include "analysis/compare/comparison.hpp"

namespace gridtune {

/// "gemm m=1024, tile=16", or a kernel's name.
std::string rowName(const Comparison& comparison, const ComparedRow& row);
/// The verdict, or else "FAILED" or "unmatched". Unless speeds are compared, a row is "better" or "worse".
std::string_view verdictWord(const Comparison& comparison, const ComparedRow& row, std::size_t side);
/// Why the side's verdict is unknown, and what else a reader should know: "compile_failed on branch", "no repeats".
std::string rowRemark(const Comparison& comparison, const ComparedRow& row, std::size_t side);
/// "branch against main: 2 slower, 48 same; geometric mean 0.998×"
std::string summaryText(const Comparison& comparison, std::size_t side);
/// "gflops (higher is better)"
std::string metricsText(const Comparison& comparison);
/// "device=MI210, n=1024". Empty if nothing is known to be constant.
std::string constantText(const Comparison& comparison);
/// "compiler: 6.2 | 6.3; label: main | branch". Empty if nothing is known to differ.
std::string differencesText(const Comparison& comparison);
/// Which variation the intervals cover, and which they do not.
std::string coverageText(const Comparison& comparison);
/// One line for each row and side other than the baseline, the unmatched too.
std::string comparisonCsv(const Comparison& comparison);

} // namespace gridtune
