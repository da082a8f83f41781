#pragma once

#include "support/files.hpp"

namespace gridtune {

/// What `info` prints for a spec or a T1 file, evaluated for this machine's CPU. Nothing is compiled or run.
void describeSpec(const Path& path, bool asJson);

} // namespace gridtune
