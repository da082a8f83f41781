#pragma once

#include "formats/load.hpp"

namespace gridtune {

/// What `info` prints for studies and imported results.
void describeSweeps(const LoadedStudy& loaded, bool asJson);

} // namespace gridtune
