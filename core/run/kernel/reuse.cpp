#include "run/kernel/reuse.hpp"

#include <algorithm>
#include <unordered_map>

namespace gridtune {
namespace {

using StoredList = std::vector<const StoredMeasurement*>;

/// Returns false if the stored measurement cannot serve the cell.
bool reuseFor(CellId cell, const StoredMeasurement& stored, bool isOwn, const KernelCells& cells, ReusePlan& plan) {
    Measurement measurement = stored.measurement;
    const std::uint64_t context = cells.contextHash(cell, measurement.status);
    const bool sameContext = context == measurement.details->fingerprint.context;
    const auto time = measurement.metric(0);
    if (!time && (!sameContext || measurement.status == Status::Ok)) {
        return false;
    }
    measurement.config = cell.config;
    measurement.workload = cell.workload;
    if (time) {
        measurement.values = cells.withRates(cell, measurement.values);
    }
    const auto row = isOwn ? std::optional(stored.row) : std::nullopt;
    if (!sameContext) {
        auto details = std::make_shared<Details>(*measurement.details);
        details->fingerprint.context = context;
        measurement.details = std::move(details);
        plan.toCheckAgain.push_back({std::move(measurement), row});
    } else if (isOwn && measurement.values == stored.measurement.values) {
        plan.kept.push_back(stored);
    } else {
        plan.copied.push_back({std::move(measurement), row});
    }
    return true;
}

} // namespace

void ReusePlan::forEachReused(const std::function<void(const Measurement&)>& visit) const {
    for (const StoredMeasurement& stored : kept) {
        visit(stored.measurement);
    }
    for (const std::vector<Carried>* list : {&copied, &toCheckAgain}) {
        for (const Carried& carried : *list) {
            visit(carried.measurement);
        }
    }
}

ReusePlan planReuse(const Space& space, const KernelCells& cells, const std::vector<StoredMeasurement>& history,
                    const CellTest& isWanted, const std::function<void()>& step) {
    // A row serves its own cell, or else any cell with the same job. It never serves two cells of a plan: configs that
    // give the same job are measured apart on a resumed sweep, as they are on a first one.
    std::map<CellId, StoredList> ofCell;
    std::unordered_map<std::uint64_t, StoredList> spare;
    for (const StoredMeasurement& stored : history) {
        const Measurement& measurement = stored.measurement;
        (stored.inPlan ? ofCell[{measurement.config, measurement.workload}]
                       : spare[measurement.details->fingerprint.job])
            .push_back(&stored);
    }

    ReusePlan plan;
    const auto reuseOwn = [&](CellId cell, std::uint64_t job) {
        const StoredList& rows = ofCell[cell];
        return std::any_of(rows.rbegin(), rows.rend(), [&](const StoredMeasurement* stored) {
            return stored->measurement.details->fingerprint.job == job && reuseFor(cell, *stored, true, cells, plan);
        });
    };
    const auto reuseSpare = [&](CellId cell, std::uint64_t job) {
        for (StoredList& rows = spare[job]; !rows.empty();) {
            const StoredMeasurement* stored = rows.back();
            rows.pop_back();
            if (reuseFor(cell, *stored, false, cells, plan)) {
                return true;
            }
        }
        return false;
    };
    for (ConfigIndex config = 0; config < space.configs().size(); ++config) {
        step();
        for (CaseIndex workload = 0; workload < space.cases().size(); ++workload) {
            const CellId cell{config, workload};
            if (space.allows(config, workload) && (isWanted(cell) || ofCell.contains(cell))) {
                // Also with no history: evaluating every job finds a spec's faults before anything runs.
                const std::uint64_t job = cells.jobHash(cell);
                if (history.empty() || (!reuseOwn(cell, job) && isWanted(cell) && !reuseSpare(cell, job))) {
                    plan.toMeasure.push_back(cell);
                }
            }
        }
    }
    // The order of a sweep's measurements is the order in which they were taken.
    std::ranges::sort(plan.kept, {}, &StoredMeasurement::row);
    return plan;
}

} // namespace gridtune
