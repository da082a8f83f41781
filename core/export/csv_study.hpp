#pragma once

#include "model/study.hpp"

namespace gridtune {

/// One row for each measurement: `group`, `target`, each case field, each parameter, `status`, `time_ms`, then the
/// other metrics. What a row does not have is an empty cell. A name that is taken gets "_case", "_parameter" or
/// "_metric" added.
std::string studyAsCsv(const Study& study);

/// Whether some sweep is ranked by neither its time nor its work a second, which gives the same order.
bool csvNamesObjective(const Study& study);

} // namespace gridtune
