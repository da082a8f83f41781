#include "run/sensors/sensor_source.hpp"
#include "support/system_files.hpp"

#include <fmt/core.h>
#include <sched.h>

#include <algorithm>

namespace gridtune {
namespace {

/// A virtual machine usually has only the memory.
class HostSensors final : public SensorSource {
public:
    HostSensors() {
        for (const Path& monitor : entriesOfFolder(sysfsRoot() / "class/hwmon")) {
            if (const std::string name = systemText(monitor / "name"); name == "coretemp" || name == "k10temp") {
                m_packages.push_back(monitor / "temp1_input");
            }
        }
    }

    SensorSample read() const override {
        SensorSample sample;
        // The core that reads is one that has just run the kernel. Asking all would take long on a large machine.
        sample[Sensor::CoreClock] = systemFigure(frequencyFile("scaling_cur_freq"), 1e-3);
        for (const Path& package : m_packages) {
            const std::optional<float> celsius = systemFigure(package, 1e-3);
            sample[Sensor::Temperature] = std::max(sample[Sensor::Temperature], celsius);
        }
        const auto total = systemFigure("/proc/meminfo", 1.0 / 1024, "MemTotal");
        const auto available = systemFigure("/proc/meminfo", 1.0 / 1024, "MemAvailable");
        if (total && available) {
            sample[Sensor::MemoryUsed] = *total - *available;
        }
        return sample;
    }

    Fields describe() const override { return {{"governor", systemText(frequencyFile("scaling_governor"))}}; }

private:
    static Path frequencyFile(std::string_view name) {
        return sysfsRoot() / fmt::format("devices/system/cpu/cpu{}/cpufreq/{}", ::sched_getcpu(), name);
    }

    std::vector<Path> m_packages;
};

} // namespace

std::unique_ptr<SensorSource> openHostSensors() {
    return std::make_unique<HostSensors>();
}

} // namespace gridtune
