#pragma once

#include "formats/load.hpp"

#include <memory>

namespace gridtune {

/// Files that measure one group on one target are taken for builds, which merging would average away. This loads them
/// side by side, each labelled by its file. Null if the files are no such set.
std::shared_ptr<const Study> loadAsBuilds(const std::vector<Path>& files, const LoadOptions& options);

} // namespace gridtune
