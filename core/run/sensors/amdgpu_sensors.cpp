#include "run/sensors/sensor_source.hpp"
#include "support/system_files.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace gridtune {
namespace {

class AmdgpuSensors final : public SensorSource {
public:
    explicit AmdgpuSensors(Path device) : m_device(std::move(device)) {
        const std::vector<Path> monitors = entriesOfFolder(m_device / "hwmon");
        m_hwmon = monitors.empty() ? m_device / "hwmon" : monitors.front();
        m_temperature = temperatureChannel();
        m_powerCap = aboveZero(systemFigure(m_hwmon / "power1_cap", 1e-6));
        for (int channel = 1; channel <= temperatureChannels; ++channel) {
            if (const auto critical = aboveZero(systemFigure(temperatureFile(channel, "crit"), 1e-3))) {
                m_heatLimits.emplace_back(channel, *critical);
            }
        }
        // The levels of the clock stand in rising order, as "1: 2100Mhz *".
        for (int level = 0; const auto clock = systemFigure(m_device / "pp_dpm_sclk", 1, fmt::format("{}:", level));
             ++level) {
            m_topClock = clock;
        }
    }

    SensorSample read() const override {
        SensorSample sample;
        sample[Sensor::CoreClock] = aboveZero(systemFigure(m_hwmon / "freq1_input", 1e-6));
        sample[Sensor::MemoryClock] = aboveZero(systemFigure(m_hwmon / "freq2_input", 1e-6));
        sample[Sensor::Temperature] = aboveZero(systemFigure(temperatureFile(m_temperature, "input"), 1e-3));
        sample[Sensor::Power] = watts();
        sample[Sensor::MemoryUsed] = systemFigure(m_device / "mem_info_vram_used", 1.0 / (1U << 20U));
        sample[Sensor::FanSpeed] = systemFigure(m_hwmon / "fan1_input");
        sample[Sensor::FanDuty] = systemFigure(m_hwmon / "pwm1", 100.0 / 255);
        sample.throttle = throttleOf(sample);
        return sample;
    }

    std::optional<double> watts() const override {
        const auto average = aboveZero(systemFigure(m_hwmon / "power1_average", 1e-6));
        return average ? average : aboveZero(systemFigure(m_hwmon / "power1_input", 1e-6));
    }

    Fields describe() const override {
        // Only the driver that ROCm installs has a version of its own.
        const std::string version = systemText(sysfsRoot() / "module/amdgpu/version");
        return {{"driver", "amdgpu " + (version.empty() ? "of the Linux kernel" : version)},
                {"vbios", systemText(m_device / "vbios_version")},
                {"max_clock", m_topClock ? fmt::format("{:.0f} MHz", *m_topClock) : ""},
                {"power_limit", m_powerCap ? fmt::format("{:.0f} W", *m_powerCap) : ""},
                {"performance_level", systemText(m_device / "power_dpm_force_performance_level")}};
    }

private:
    static constexpr int temperatureChannels = 3;

    /// Some cards give 0 for what they do not measure.
    static std::optional<double> aboveZero(std::optional<double> reading) {
        return reading > 0 ? reading : std::nullopt;
    }

    Path temperatureFile(int channel, std::string_view part) const {
        return m_hwmon / fmt::format("temp{}_{}", channel, part);
    }

    /// The junction is the hottest spot, and the one that the card guards. Older cards have only the edge, as the
    /// first.
    int temperatureChannel() const {
        for (int channel = 1; channel <= temperatureChannels; ++channel) {
            if (systemText(temperatureFile(channel, "label")) == "junction" &&
                aboveZero(systemFigure(temperatureFile(channel, "input")))) {
                return channel;
            }
        }
        return 1;
    }

    /// These files give no reason for a low clock, and an idle card has one too. So it takes a limit that is reached.
    Throttle throttleOf(const SensorSample& sample) const {
        const auto clock = sample[Sensor::CoreClock];
        if (clock && m_topClock && *clock >= 0.97 * *m_topClock) {
            return Throttle::None;
        }
        for (const auto& [channel, limit] : m_heatLimits) {
            if (systemFigure(temperatureFile(channel, "input"), 1e-3) >= limit - 1) {
                return Throttle::Heat;
            }
        }
        return m_powerCap && sample[Sensor::Power] >= 0.98 * *m_powerCap ? Throttle::Power : Throttle::None;
    }

    Path m_device;
    Path m_hwmon;
    int m_temperature = 1;
    std::vector<std::pair<int, double>> m_heatLimits; // by channel
    std::optional<double> m_powerCap;
    std::optional<double> m_topClock;
};

} // namespace

std::unique_ptr<SensorSource> openAmdgpuSensors(const std::string& pciAddress) {
    const Path device = sysfsRoot() / "bus/pci/devices" / toLower(pciAddress);
    std::error_code ignored;
    return std::filesystem::is_directory(device, ignored) ? std::make_unique<AmdgpuSensors>(device) : nullptr;
}

} // namespace gridtune
