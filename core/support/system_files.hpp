#pragma once

// How Linux describes a machine, mostly in small text files. Any of them may be missing, or fail on reading.

#include "support/files.hpp"

#include <optional>
#include <vector>

namespace gridtune {

/// /sys, or $GRIDTUNE_SYSFS where it is mounted elsewhere.
Path sysfsRoot();
/// The rest of the first line that starts with `key`, without separators and quotes. Empty if there is none.
std::string systemText(const Path& file, std::string_view key = "");
/// The whole number that this text starts with, times `scale`.
std::optional<double> systemFigure(const Path& file, double scale = 1, std::string_view key = "");
/// The cores that this process may run on: at least one.
int usableCores();
/// Sorted by name.
std::vector<Path> entriesOfFolder(const Path& folder);

} // namespace gridtune
