#pragma once

#include "model/sensor_log.hpp"
#include "model/study.hpp"

#include <span>

namespace gridtune {

struct SensorRange {
    double low = 0;
    double median = 0;
    double high = 0;
};

/// Over the samples taken while something was timed: an idle device's clocks say nothing. Empty if there is none.
std::optional<SensorRange> rangeWhileTiming(std::span<const SensorTrack> tracks, Sensor sensor);
/// The same for all devices of a sweep.
std::optional<SensorRange> rangeWhileTiming(const Sweep& sweep, Sensor sensor);

/// Whether any sample has a reading of that sensor.
bool hasSensor(const SensorLog& log, Sensor sensor);
std::size_t countThrottled(const Sweep& sweep);

/// Lays the runs of a sweep end to end, so that a night between two of them does not squeeze both.
class SensorClock {
public:
    explicit SensorClock(const SensorLog& log);

    /// Seconds from the first sample, without the pauses.
    double secondsOf(const SensorSample& sample) const;
    double totalSeconds() const { return m_total; }
    /// Where a pause was cut out.
    std::vector<double> pauses() const;

private:
    struct Run {
        double unixStart;
        double start;
    };
    std::vector<Run> m_runs;
    double m_total = 0;
};

} // namespace gridtune
