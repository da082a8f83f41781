#pragma once

#include "model/roof.hpp"

#include <vector>

namespace gridtune {

enum class Vendor : std::uint8_t { Unknown, Amd, Nvidia };

/// A GPU as a profile describes it. Empty is unknown.
struct ProfiledDevice {
    std::string name;
    std::string arch; // "gfx90a", "sm_86"
    std::optional<int> cuCount;
    std::optional<int> threadsPerCu;
    std::optional<Roofs> roofs; // the file's own
};

/// A profiler's remark on a kernel, such as the result of one of ncu's rules.
struct Advice {
    std::string rule;
    std::string kind;
    std::string text;
    std::optional<double> estimatedSpeedupPercent;
};

struct ProfiledKernel {
    /// As the file has it, without endings such as ".kd". It may be mangled.
    std::string name;
    std::vector<Advice> advice;
};

/// How a kernel was launched. Empty is unknown.
struct LaunchShape {
    /// The grid is in blocks, for both vendors.
    std::optional<std::array<std::uint64_t, 3>> grid;
    std::optional<std::array<std::uint64_t, 3>> block;
    /// The file gives only each one's product, which stands in x.
    bool productsOnly = false;
    std::optional<int> registers; // per thread
    std::optional<int> sharedBytes;
    std::optional<int> scratchBytes;
    auto operator<=>(const LaunchShape&) const = default;
};

/// One launch, or in a summary file all launches of a kernel. Indices refer to the Profile's lists.
struct Dispatch {
    static constexpr std::uint32_t none = UINT32_MAX;

    std::uint32_t kernel = 0;
    std::uint32_t device = 0;
    std::uint32_t queue = none;
    std::uint32_t shape = none;
    std::uint32_t range = none;
    std::uint64_t calls = 1;
    /// From the profile's first event.
    std::optional<std::int64_t> startNs;
    /// Of all its calls together.
    std::optional<double> durationNs;
};

/// A copy or a fill. It is on the timeline, but is no launch.
struct Transfer {
    std::string name;
    std::uint32_t queue = Dispatch::none;
    std::int64_t startNs = 0;
    double durationNs = 0;
};

/// One figure for each dispatch, in which NaN is unknown; or none at all if the file lacks it throughout.
using Series = std::vector<double>;

/// Something that the profiler counted, under its own name, in base units.
struct Counter {
    std::string name;
    std::string unit;
    /// It adds up over launches, and holds the total of a dispatch's calls. Otherwise it is a mean, as rates are.
    bool additive = false;
    Series values;
};

/// One run of an application under a profiler, joined from all of its files.
struct Profile {
    std::string name;   // of its file or folder
    std::string format; // "ncu-details"; of joined files, the first's
    Vendor vendor = Vendor::Unknown;
    std::vector<ProfiledDevice> devices; // at least one
    std::vector<ProfiledKernel> kernels; // each is dispatched
    std::vector<std::string> queues;
    std::vector<std::string> ranges; // annotations: layers, NVTX and ROCTx ranges
    std::vector<LaunchShape> shapes;
    /// In launch order.
    std::vector<Dispatch> dispatches;
    std::vector<Transfer> transfers;
    std::vector<Counter> counters;

    // What the importer worked out from the counters, by its vendor's formulas. Amounts are totals of a dispatch's
    // calls.

    std::array<Series, pipeCount> flops;        // by Pipe
    std::array<Series, memoryLevelCount> bytes; // by MemoryLevel, read and written together
    Series dramReadBytes;
    Series dramWriteBytes;
    Series achievedOccupancy; // fractions
    Series theoreticalOccupancy;
    /// Above 0 where matrix units worked, but their operations were not counted: the flops are then a lower bound.
    Series uncountedMatrixWork;

    /// Of its file or folder. Unlike the name, it does not depend on what else was loaded.
    std::string path;

    std::vector<std::string> warnings;
};

} // namespace gridtune
