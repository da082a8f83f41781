#pragma once

#include "analysis/occupancy/occupancy.hpp"
#include "analysis/profile/kernel_statistics.hpp"

namespace gridtune {

/// What holds a kernel back that follows from its launch alone, in the shape that takes the most time.
struct LaunchFindings {
    struct SmallGrid {
        std::uint64_t blocks = 0;
        int units = 0;
    };
    struct PartWave {
        std::uint64_t threads = 0;
        int lanes = 0;
    };

    /// There are fewer blocks than CUs or SMs.
    std::optional<SmallGrid> smallGrid;
    /// The block is no multiple of the wave's size.
    std::optional<PartWave> partWave;
    /// Of one thread, if it has any.
    std::optional<double> scratchBytes;
    /// Only if something caps it, and it agrees with the profile's own theoretical occupancy: profilers round registers
    /// and leave out dynamic shared memory, and the cap that was named would then be the wrong one.
    std::optional<Occupancy> occupancy;
    std::optional<OccupancyStep> step;

    bool isEmpty() const { return !smallGrid && !partWave && !scratchBytes && !occupancy; }
};

LaunchFindings findingsOfLaunch(const Profile& profile, const KernelGroup& group, const KernelStatistics& kernel);

} // namespace gridtune
