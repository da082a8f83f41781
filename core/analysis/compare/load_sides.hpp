#pragma once

#include "analysis/compare/sides.hpp"
#include "formats/load.hpp"

namespace gridtune {

struct LoadedSides {
    std::vector<Side> sides;
    /// About the files.
    std::vector<std::string> warnings;
};

/// One side for each file or folder, in their order. A file of defaults serves them all. Throws InputError.
LoadedSides loadEachAsSide(const std::vector<Path>& files, const LoadOptions& options, const KernelNaming& naming = {});
/// What `gridtune compare` does. Several files are a side each. One file, or any with `by`, is split: see
/// splitIntoSides(). Gives at least two sides, or throws InputError.
LoadedSides loadSides(const std::vector<Path>& files, const LoadOptions& options, const KernelNaming& naming = {},
                      const std::string& by = {});

} // namespace gridtune
