#pragma once

#include "model/measurement.hpp"

#include <span>

namespace gridtune {

/// Tells, while a sweep runs, which measurements may still matter and so deserve more samples. Unlike a Ranking, it
/// takes constant time for each config.
class Contention {
public:
    /// One measurement for each case, or null.
    using Row = std::span<const Measurement* const>;

    explicit Contention(std::size_t cases) : m_bestTimes(cases), m_baselines(cases) {}

    void add(Row row, bool isDefault);
    /// Whether the config may have the highest mean speedup. Being slow in one case does not rule that out.
    bool mayWinOverall(Row row) const;
    bool mayWinCase(const Measurement& measurement) const;

private:
    /// The slow ends of intervals, for the best so far.
    std::vector<std::optional<double>> m_bestTimes;
    std::vector<double> m_leader;
    /// The default's times. Without them, each case's best stands in.
    std::vector<std::optional<double>> m_baselines;

    double meanSpeedup(const std::vector<double>& times) const;
};

} // namespace gridtune
