#pragma once

#include "model/study.hpp"

namespace gridtune {

/// One row for each measurement: `group`, `target`, each case field, each parameter, `status`, `time_ms`, then the
/// other metrics. What a row does not have is an empty cell. A name that is taken gets "_case", "_parameter" or
/// "_metric" added.
std::string studyAsCsv(const Study& study);

/// These follow the metrics where they are needed: if some target has a label, and if csvNamesObjective().
inline constexpr std::string_view csvLabelHeading = "target_label";
/// Its cells read "gflops=higher".
inline constexpr std::string_view csvObjectiveHeading = "ranked_by";

/// Whether some sweep is ranked by neither its time nor its work a second, which gives the same order.
bool csvNamesObjective(const Study& study);

} // namespace gridtune
