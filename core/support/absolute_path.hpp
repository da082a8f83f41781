#pragma once

#include "support/files.hpp"

namespace gridtune {

/// Absolute and normalised. A ".." after a symbolic link leads where the system would take it.
Path absolutePath(const Path& path);

} // namespace gridtune
