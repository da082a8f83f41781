#include "analysis/profile/launch_findings.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

std::optional<int> figureOfEveryLaunch(const std::optional<FigureRange>& range) {
    return range && range->least == range->most ? std::optional(static_cast<int>(range->most)) : std::nullopt;
}

void findOccupancyCap(LaunchFindings& findings, const Architecture& architecture, const KernelStatistics& kernel,
                      std::uint64_t threads) {
    const Resources used{.registers = figureOfEveryLaunch(kernel.registers),
                         .sharedBytes = figureOfEveryLaunch(kernel.sharedBytes)};
    const LaunchSize launch{.threadsPerBlock = threads};
    const auto occupancy = occupancyOf(architecture, used, launch);
    if (occupancy && !occupancy->caps.empty() && kernel.theoreticalOccupancy &&
        std::abs(occupancy->fraction() - *kernel.theoreticalOccupancy) < 0.001) {
        findings.occupancy = occupancy;
        findings.step = nextOccupancyStep(architecture, used, launch);
    }
}

} // namespace

LaunchFindings findingsOfLaunch(const Profile& profile, const KernelGroup& group, const KernelStatistics& kernel) {
    constexpr double largestBlock = 1024;
    LaunchFindings findings;
    if (kernel.scratchBytes && kernel.scratchBytes->most > 0) {
        findings.scratchBytes = kernel.scratchBytes->most;
    }
    if (kernel.shapes.empty()) {
        return findings;
    }
    const ProfiledDevice& device = profile.devices[profile.dispatches[group.dispatches.front()].device];
    const auto ranThere = [&](std::uint32_t index) {
        const ProfiledDevice& other = profile.devices[profile.dispatches[index].device];
        return other.arch == device.arch && other.cuCount == device.cuCount;
    };
    const Architecture* architecture = findArchitecture(device.arch);
    // RDNA's units and wave size depend on how the kernel was compiled, which a profile does not keep.
    if (architecture == nullptr || architecture->family == Architecture::Family::Rdna ||
        !std::ranges::all_of(group.dispatches, ranThere)) {
        return findings;
    }
    const ShapeUse& shape = kernel.shapes.front();
    if (shape.grid && device.cuCount && productOf(*shape.grid) < *device.cuCount) {
        findings.smallGrid = {static_cast<std::uint64_t>(productOf(*shape.grid)), *device.cuCount};
    }
    if (shape.block && productOf(*shape.block) <= largestBlock) {
        const auto threads = static_cast<std::uint64_t>(productOf(*shape.block));
        if (const int lanes = architecture->unit.waveSize; threads % static_cast<std::uint64_t>(lanes) != 0) {
            findings.partWave = {threads, lanes};
        }
        findOccupancyCap(findings, *architecture, kernel, threads);
    }
    // Room for more blocks is of no use to a grid that fits already.
    if (findings.occupancy && shape.grid && device.cuCount &&
        productOf(*shape.grid) <= static_cast<double>(findings.occupancy->blocks) * *device.cuCount) {
        findings.occupancy.reset();
        findings.step.reset();
    }
    return findings;
}

} // namespace gridtune
