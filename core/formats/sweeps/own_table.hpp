#pragma once

// What sets the tables that `gridtune convert` writes apart from other plain tables.

#include "formats/sweeps/result_table.hpp"
#include "formats/sweeps/text_table.hpp"

namespace gridtune {

/// These follow the metrics where they are needed: if some target has a label, and if the objective is not the time.
inline constexpr std::string_view csvLabelHeading = "target_label";
/// Its cells read "gflops=higher".
inline constexpr std::string_view csvObjectiveHeading = "ranked_by";

/// Where "status" stands, if the headings are those that gridtune writes.
std::optional<std::size_t> statusOfOwnTable(const TextTable& table);
/// Whether the column holds the label or the objective, and is for finishOwnTable() to read.
bool describesOwnSweep(const TextColumn& column);
/// Tells the cases from the parameters, and sets labels and objectives.
void finishOwnTable(ResultTable& table, const TextTable& text);

} // namespace gridtune
