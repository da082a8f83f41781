#pragma once

// How near a figure comes to its device's peak: of memory bandwidth or of arithmetic, whichever is nearer.

#include "analysis/compare/comparison.hpp"
#include "analysis/roofline/sweep_work.hpp"

namespace gridtune {

/// From a sweep's metrics that are rates of bytes or of flops. The sweep must outlive it.
class SweepPeaks {
public:
    SweepPeaks(const Sweep& sweep, const DeviceTable& devices);

    /// `runs` are of one config and case.
    std::optional<PeakShare> shareOf(const std::vector<const Measurement*>& runs) const;
    std::string source() const;

private:
    struct Rate {
        std::size_t metric;
        double toGiga;
    };

    SweepPrecisions m_precisions;
    std::optional<KnownDevice> m_device;
    std::optional<Rate> m_bytes;
    std::optional<Rate> m_flops;
};

/// From a profile's counters. The profile must outlive it.
class ProfilePeaks {
public:
    /// The nanoseconds that some launches would take at each roof.
    struct TimeAtRoofs {
        Total dram;
        std::array<Total, pipeCount> pipes;
    };

    ProfilePeaks(const Profile& profile, const DeviceTable& devices);

    void add(std::size_t dispatch, TimeAtRoofs& time) const;
    static std::optional<PeakShare> shareOf(const TimeAtRoofs& time, double durationNs);
    const std::string& source() const { return m_source; }

private:
    const Profile& m_profile;
    std::vector<Roofs> m_roofs; // by device
    std::string m_source;
};

} // namespace gridtune
