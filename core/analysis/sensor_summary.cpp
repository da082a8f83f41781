#include "analysis/sensor_summary.hpp"

#include "support/statistics.hpp"

#include <algorithm>

namespace gridtune {

std::optional<SensorRange> rangeWhileTiming(std::span<const SensorTrack> tracks, Sensor sensor) {
    std::vector<double> readings;
    for (const SensorTrack& track : tracks) {
        for (const SensorSample& sample : track.samples) {
            if (const auto reading = sample[sensor]; reading && sample.timing) {
                readings.push_back(*reading);
            }
        }
    }
    if (readings.empty()) {
        return std::nullopt;
    }
    const auto [low, high] = std::ranges::minmax(readings);
    return SensorRange{low, medianOf(std::move(readings)), high};
}

std::optional<SensorRange> rangeWhileTiming(const Sweep& sweep, Sensor sensor) {
    return sweep.sensors ? rangeWhileTiming(sweep.sensors->tracks, sensor) : std::nullopt;
}

bool hasSensor(const SensorLog& log, Sensor sensor) {
    return std::ranges::any_of(log.tracks, [&](const SensorTrack& track) {
        return std::ranges::any_of(track.samples,
                                   [&](const SensorSample& sample) { return sample[sensor].has_value(); });
    });
}

std::size_t countThrottled(const Sweep& sweep) {
    return static_cast<std::size_t>(std::ranges::count_if(sweep.measurements, &Measurement::throttled));
}

SensorClock::SensorClock(const SensorLog& log) {
    constexpr double shortestPause = 30;
    constexpr double shownPause = 1;
    std::vector<double> times;
    for (const SensorTrack& track : log.tracks) {
        std::ranges::transform(track.samples, std::back_inserter(times), &SensorSample::unixSeconds);
    }
    std::ranges::sort(times);
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (i == 0 || times[i] - times[i - 1] >= shortestPause) {
            m_runs.push_back({times[i], i == 0 ? 0 : m_total + shownPause});
        }
        m_total = m_runs.back().start + (times[i] - m_runs.back().unixStart);
    }
}

double SensorClock::secondsOf(const SensorSample& sample) const {
    const auto next = std::ranges::upper_bound(m_runs, sample.unixSeconds, {}, &Run::unixStart);
    return next == m_runs.begin() ? 0 : next[-1].start + (sample.unixSeconds - next[-1].unixStart);
}

std::vector<double> SensorClock::pauses() const {
    std::vector<double> starts;
    for (std::size_t i = 1; i < m_runs.size(); ++i) {
        starts.push_back(m_runs[i].start);
    }
    return starts;
}

} // namespace gridtune
