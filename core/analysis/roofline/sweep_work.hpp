#pragma once

#include "analysis/roofline/roofline.hpp"

namespace gridtune {

/// For each case its best config, the default and the chosen ones, each with the work of one launch. They have yet to
/// be held against the roofs.
std::vector<RooflineRow> rowsOfSweep(const RooflineSweep& input);

/// A spec's work has no precision. It is taken from a field or an argument of a floating-point type; empty if there is
/// none.
class SweepPrecisions {
public:
    /// The sweep must outlive it.
    explicit SweepPrecisions(const Sweep& sweep);

    std::optional<Pipe> of(ConfigIndex config, CaseIndex workload) const;

private:
    const Sweep& m_sweep;
    std::optional<Pipe> m_ofArguments;
    std::string m_argumentTypes; // all in a row, to find the fields that stand for one
};

} // namespace gridtune
