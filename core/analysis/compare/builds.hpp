#pragma once

#include "formats/load.hpp"

namespace gridtune {

/// As loadStudy(), but files that measure one config in one case on one target are taken for builds, which merging
/// would average away. These stay side by side, each labelled by its file.
Study loadAsBuilds(const std::vector<Path>& files, const LoadOptions& options);

} // namespace gridtune
