#include "run/measure_roofs.hpp"

#include "analysis/roofline/roof_names.hpp"
#include "run/devices.hpp"
#include "run/engine.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

#include <fmt/chrono.h>

#include <algorithm>

namespace gridtune {
namespace {

struct RoofProbe {
    const char* name;
    const char* measures;
    /// The host emulates halves and shared memory, so their rates would say nothing about it.
    bool suitsHost;
};
constexpr std::array roofProbes{
    RoofProbe{"multiply_add", "FP32 and FP64", true},
    RoofProbe{"multiply_add_half", "FP16", false},
    RoofProbe{"read_global", "DRAM, L2 and L1", true},
    RoofProbe{"read_shared", "LDS", false},
};

/// Each case names its roof, and the sweep's second metric is that roof's rate.
void takeProbeRates(const Sweep& sweep, MeasuredRoofs& result) {
    for (CaseIndex workload = 0; workload < sweep.cases.size(); ++workload) {
        const Fields fields = sweep.cases.at(workload);
        const std::string roof = toText(*findValue(fields, "roof"));
        const Measurement* best = nullptr;
        std::string failure = "it was not measured";
        for (const Measurement& measurement : sweep.measurements) {
            if (measurement.workload != workload) {
                continue;
            }
            if (!measurement.metric(1) || measurement.verification != Verification::Verified) {
                failure = statusName(measurement.status);
            } else if (best == nullptr || measurement.metric(1) > best->metric(1)) {
                best = &measurement;
            }
        }
        if (best == nullptr) {
            result.warnings.push_back("the " + roof + " probe gave no figure: " + failure);
            continue;
        }
        Roofs& roofs = result.entry.roofs;
        const auto pipe = pipeNames.find(roof);
        (pipe ? roofs.gflops[slotOf(*pipe)] : roofs.gbps[slotOf(*memoryLevelNames.find(roof))]) = best->metric(1);
        if (best->noisy || best->throttled) {
            result.warnings.push_back("the " + roof + " probe was " + (best->throttled ? "throttled" : "noisy") +
                                      ", so that roof may be too low. Measure again while the device is idle.");
        }
    }
}

} // namespace

Path unpackProbe(const std::string& name, const Path& folder) {
    for (const std::string& file : {std::string("probes.hip"), name + ".json"}) {
        writeFile(folder / file, embeddedFile("kernels/probes/" + file));
    }
    return folder / (name + ".json");
}

MeasuredRoofs measureRoofs(const MeasureRoofsOptions& options) {
    const TemporaryFolder folder;
    MeasuredRoofs result{.device = findDevice(localWorkers({}, folder.path()), options.device)};
    const DeviceInfo& device = result.device;
    result.entry = {.name = device.name.empty() ? device.arch : device.name,
                    .arch = device.arch,
                    .cuCount = device.cuCount,
                    .roofs = {Roofs::Origin::Measured,
                              fmt::format("{}probe kernels, {:%Y-%m-%d}", device.isHost() ? "CPU figures from " : "",
                                          fmt::localtime(std::time(nullptr)))}};
    for (const RoofProbe& probe : roofProbes) {
        if (device.isHost() && !probe.suitsHost) {
            continue;
        }
        if (options.starting) {
            options.starting(probe.measures);
        }
        try {
            const Path spec = unpackProbe(probe.name, folder.path());
            const SweepSummary summary = runSweep(loadSpec(spec), Path(spec).replace_extension(".gridtune"),
                                                  {.devices = {device.id}}, {}, options.stop);
            takeProbeRates(*summary.sweeps.at(0), result);
        } catch (const Error& problem) {
            result.warnings.push_back(fmt::format("{} could not be measured: {}", probe.measures, problem.what()));
        }
        if (options.stop.stop_requested()) {
            throw Cancelled();
        }
    }
    if (result.entry.roofs.gflops == Roofs().gflops && result.entry.roofs.gbps == Roofs().gbps) {
        throw Error("no probe ran on " + device.id + ":\n" + join(result.warnings, "\n"));
    }
    return result;
}

} // namespace gridtune
