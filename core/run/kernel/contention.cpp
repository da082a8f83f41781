#include "run/kernel/contention.hpp"

namespace gridtune {
namespace {

/// Nine samples in a row miss what changes slowly, so their interval is taken as this much wider.
constexpr double contentionMargin = 0.02;
constexpr double marginWithoutInterval = 0.1;

Interval plausibleTimes(const Measurement& measurement) {
    const double time = *measurement.metric(0);
    const Interval interval =
        measurement.interval.value_or(Interval{time * (1 - marginWithoutInterval), time * (1 + marginWithoutInterval)});
    return {interval.low * (1 - contentionMargin), interval.high};
}

/// Empty unless every case has a time.
std::vector<double> intervalEnds(Contention::Row row, double Interval::* end) {
    std::vector<double> times;
    for (const Measurement* measurement : row) {
        if (measurement == nullptr || !measurement->metric(0)) {
            return {};
        }
        times.push_back(plausibleTimes(*measurement).*end);
    }
    return times;
}

} // namespace

void Contention::add(Row row, bool isDefault) {
    for (const Measurement* measurement : row) {
        if (measurement != nullptr && measurement->metric(0)) {
            const double slowEnd = plausibleTimes(*measurement).high;
            std::optional<double>& best = m_bestTimes[measurement->workload];
            best = std::min(best.value_or(slowEnd), slowEnd);
            if (isDefault) {
                m_baselines[measurement->workload] = measurement->metric(0);
            }
        }
    }
    std::vector<double> times = intervalEnds(row, &Interval::high);
    if (!times.empty() && (m_leader.empty() || meanSpeedup(times) > meanSpeedup(m_leader))) {
        m_leader = std::move(times);
    }
}

double Contention::meanSpeedup(const std::vector<double>& times) const {
    double sum = 0;
    for (std::size_t i = 0; i < times.size(); ++i) {
        sum += m_baselines[i].value_or(*m_bestTimes[i]) / times[i];
    }
    return sum / static_cast<double>(times.size());
}

bool Contention::mayWinOverall(Row row) const {
    const std::vector<double> times = intervalEnds(row, &Interval::low);
    return !times.empty() && (m_leader.empty() || meanSpeedup(times) >= meanSpeedup(m_leader));
}

bool Contention::mayWinCase(const Measurement& measurement) const {
    const std::optional<double>& best = m_bestTimes[measurement.workload];
    return measurement.metric(0) && (!best || plausibleTimes(measurement).low <= *best);
}

} // namespace gridtune
