#pragma once

#include "properties/dice.hpp"
#include "support/files.hpp"

#include <span>

namespace gridtune::test {

struct TimingRow {
    std::string arch;
    int size = 0;
    int blockSize = 0;
    std::string status;
    double milliseconds = 0;
};

inline const std::vector<std::string> timedArchitectures{"gfx90a", "gfx942", "sm_90"};
inline const std::vector<int> timedSizes{1000, 2000, 4000};
/// The first is the default, which always works.
inline const std::vector<int> timedBlockSizes{256, 32, 64, 128, 512, 1024};

/// Synthetic runs of the group "saxpy", with holes, failures and repeats. With `draws`, many times are equal.
std::vector<TimingRow> randomTimings(Dice& dice, bool draws);
/// Writes them as a table into `folder`, with a file of defaults beside it.
void writeTimings(std::span<const TimingRow> rows, const Path& folder, const std::string& name);

} // namespace gridtune::test
