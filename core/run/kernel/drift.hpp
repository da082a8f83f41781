#pragma once

#include "model/study.hpp"

namespace gridtune {

/// The smallest change of speed, as a fraction, that is worth a warning.
double driftThreshold(const Target& target);

/// Compares repeated measurements of one cell with its first, to show that the device's speed changed during a sweep.
class DriftWatch {
public:
    /// Changes below `threshold`, a fraction, are ignored.
    DriftWatch(Measurement first, double threshold) : m_first(std::move(first)), m_threshold(threshold) {}

    const Measurement& first() const { return m_first; }
    void add(const Measurement& again);
    /// The last reading was off, and the next decides whether that lasts.
    bool isSuspicious() const { return m_pending != 0; }
    std::optional<std::string> warning() const;

private:
    Measurement m_first;
    double m_threshold;
    double m_pending = 0;
    double m_largest = 0;
};

/// For a sweep that kept some of `earlier`, in which a later entry of a cell counts: a warning if `anchor` was measured
/// again at another speed, in a case where other configs still have their earlier results.
std::optional<std::string> driftSinceEarlierRun(const std::vector<Measurement>& earlier, const Sweep& sweep,
                                                ConfigIndex anchor);

} // namespace gridtune
