#pragma once

#include "analysis/profile_totals.hpp"
#include "analysis/roofline/chosen_roofs.hpp"
#include "model/point_table.hpp"

#include <variant>

namespace gridtune {

/// The roof that a kernel would meet first.
using Bound = std::variant<Pipe, MemoryLevel>;

/// A kernel, a range, one config in one case, or a total. Amounts cover all of its calls. Empty is unknown.
struct RooflineRow {
    std::string name;
    std::string fullName;
    /// An index into Roofline::sources. Meaningless in the total of all.
    std::size_t source = 0;
    /// Of a sweep's row.
    std::optional<std::pair<ConfigIndex, CaseIndex>> cell;
    /// A sweep's config that is not its case's best. It is there to compare with, and is in no total.
    bool isAlternative = false;

    std::uint64_t calls = 0;
    std::optional<double> durationNs;
    std::optional<double> flops;
    std::array<double, pipeCount> flopsByPipe{};
    /// Matrix units did work that was not counted.
    bool flopsAreLowerBound = false;
    std::array<std::optional<double>, memoryLevelCount> bytes;
    std::optional<double> dramReadBytes;
    std::optional<double> dramWriteBytes;
    /// Weighted by duration.
    std::optional<double> achievedOccupancy;

    /// The time that the flops need on the busiest unit, and that each level's bytes need, at the roof.
    std::optional<double> computeNs;
    std::array<std::optional<double>, memoryLevelCount> levelNs;
    /// The unit that is busiest, or without roofs the one with most flops. Empty without flops.
    std::optional<Pipe> pipe;
    /// The longest of those times: no kernel that does this work can be faster. Of several kernels, the sum of theirs.
    std::optional<double> floorNs;
    /// What reaching the roof would save. Of several kernels, the sum of theirs.
    std::optional<double> savingNs;

    std::optional<double> gflops() const;
    std::optional<double> gbps(MemoryLevel level = MemoryLevel::Dram) const;
    /// Flops a byte. Empty without traffic, where it would be infinite.
    std::optional<double> intensity(MemoryLevel level = MemoryLevel::Dram) const;
    /// Whether the intensity at DRAM lies left of the ridge. A kernel without DRAM traffic is never memory-bound.
    std::optional<bool> memoryBound() const;
    /// Unlike memoryBound(), this looks at the caches too.
    std::optional<Bound> bound() const;
    /// The part of its roof that it reaches: floorNs over the duration.
    std::optional<double> share() const;
    /// The part of DRAM's bandwidth that it uses, which is known without flops.
    std::optional<double> dramShare() const;
    /// It has no flops and is far from the memory's roof, so work that is not counted may be what limits it.
    bool mayBeIntegerBound() const { return flops == 0 && share().value_or(1) < 0.5; }
    /// By more than the rounding of a file's figures.
    bool isAboveRoof() const { return share() > 1.01; }
};

/// Works out the times at the roof, from computeNs on.
void holdAgainstRoofs(RooflineRow& row, const ChosenRoofs& roofs);

/// Adds launches up, or rows. A figure is known only if every part has it.
class RowSum {
public:
    void add(const Profile& profile, std::size_t dispatch);
    void add(const RooflineRow& row);
    bool isEmpty() const { return m_parts == 0; }
    /// A sum of launches has yet to be held against the roofs.
    RooflineRow row() const;

private:
    void addOccupancy(double occupancy, double durationNs);

    DispatchTotals m_totals;
    std::array<Total, memoryLevelCount> m_bytes;
    std::array<double, pipeCount> m_flopsByPipe{};
    bool m_flopsAreLowerBound = false;
    std::size_t m_parts = 0;
    Total m_occupancy;
    Total m_occupiedNs;
    Total m_computeNs;
    std::array<double, pipeCount> m_busiestNs{};
    std::array<Total, memoryLevelCount> m_levelNs;
    Total m_floorNs;
    Total m_savingNs;
};

} // namespace gridtune
