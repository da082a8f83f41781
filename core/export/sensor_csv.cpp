#include "export/sensor_csv.hpp"

#include "analysis/sensor_summary.hpp"
#include "export/csv_writer.hpp"

#include <cmath>

namespace gridtune {

std::string sensorsAsCsv(const SensorLog& log) {
    constexpr std::array<std::string_view, 4> throttleNames{"", "power", "heat", "hardware"};
    // More digits would only show a float's rounding.
    const auto rounded = [](double number) { return std::round(number * 1000) / 1000; };
    const SensorClock clock(log);
    CsvWriter writer;
    writer.text("device").text("seconds").text("unix_time").text("timing").text("throttled_by");
    for (const SensorKind& kind : allSensors) {
        writer.text(kind.key);
    }
    writer.endRow();
    for (const SensorTrack& track : log.tracks) {
        for (const SensorSample& sample : track.samples) {
            writer.text(track.device).number(rounded(clock.secondsOf(sample))).number(rounded(sample.unixSeconds));
            writer.text(sample.timing ? "true" : "false");
            writer.text(throttleNames.at(static_cast<std::size_t>(sample.throttle)));
            for (const auto reading : sample.values) {
                writer.number(reading ? std::optional(rounded(*reading)) : std::nullopt);
            }
            writer.endRow();
        }
    }
    return std::move(writer).str();
}

} // namespace gridtune
