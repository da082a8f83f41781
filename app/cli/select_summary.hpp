#pragma once

// What `select` prints.

#include "cli/selection_arguments.hpp"

namespace gridtune {

void printSelectionsJson(const SelectedStudy& study, Policy policy);
void printSelections(const std::vector<Selection>& selections);

} // namespace gridtune
