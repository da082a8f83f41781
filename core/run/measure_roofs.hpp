#pragma once

#include "analysis/roofline/device_table.hpp"
#include "model/device.hpp"

#include <functional>
#include <stop_token>

namespace gridtune {

struct MeasuredRoofs {
    DeviceInfo device;
    /// The best verified rate of each probe, as an entry for the device table.
    KnownDevice entry;
    /// Probes that failed, or whose timings were noisy.
    std::vector<std::string> warnings;
};

struct MeasureRoofsOptions {
    std::string device; // an id; empty is the default device
    /// Given each probe's description before it runs.
    std::function<void(const std::string&)> starting;
    std::stop_token stop;
};

/// Writes a probe's files into `folder`, and returns its spec's path.
Path unpackProbe(const std::string& name, const Path& folder);

/// Sweeps the probe kernels. Blocks. Throws InputError for an unknown device, Error if no probe ran, and Cancelled.
MeasuredRoofs measureRoofs(const MeasureRoofsOptions& options);

} // namespace gridtune
