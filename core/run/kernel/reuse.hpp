#pragma once

#include "run/kernel/kernel_cells.hpp"
#include "store/sweep_writer.hpp"

namespace gridtune {

/// A stored measurement that serves a cell, but has to be written again.
struct Carried {
    Measurement measurement;                 // with the plan's numbers and today's rates
    std::optional<std::int64_t> outdatedRow; // the cell's own row, if it came from there
};

/// Each cell of a space, sorted by what it still needs.
struct ReusePlan {
    std::vector<StoredMeasurement> kept;
    /// From a row under another name, or with `work` changed since.
    std::vector<Carried> copied;
    /// Their timings hold, but the reference has changed, as when the first config of a spec with no default does.
    std::vector<Carried> toCheckAgain;
    std::vector<CellId> toMeasure;

    void forEachReused(const std::function<void(const Measurement&)>& visit) const;
    std::size_t reused() const { return kept.size() + copied.size() + toCheckAgain.size(); }
};

/// Cells that are not wanted keep the measurements that still hold, and get no new ones. `step`
/// is called now and then, and may throw.
ReusePlan planReuse(const Space& space, const KernelCells& cells, const std::vector<StoredMeasurement>& history,
                    const CellTest& isWanted, const std::function<void()>& step);

} // namespace gridtune
