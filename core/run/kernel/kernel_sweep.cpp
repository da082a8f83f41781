#include "run/kernel/kernel_sweep.hpp"

#include "run/cell_filter.hpp"
#include "run/kernel/drift.hpp"
#include "run/kernel/schedule.hpp"
#include "run/sensors/machine_facts.hpp"

#include <algorithm>

namespace gridtune {
namespace {

std::vector<CaseIndex> casesToRun(const ReusePlan& reuse) {
    std::set<CaseIndex> cases;
    for (const CellId cell : reuse.toMeasure) {
        cases.insert(cell.workload);
    }
    for (const Carried& carried : reuse.toCheckAgain) {
        cases.insert(carried.measurement.workload);
    }
    return {cases.begin(), cases.end()};
}

std::size_t configsBegun(const ReusePlan& reuse) {
    std::set<ConfigIndex> begun;
    reuse.forEachReused([&](const Measurement& measurement) { begun.insert(measurement.config); });
    std::ranges::for_each(reuse.toMeasure, [&](CellId cell) { begun.insert(cell.config); });
    return begun.size();
}

CellTest filterOf(const SweepPlan& plan) {
    return [&plan](CellId cell) {
        const SweepOptions& options = plan.options();
        if (options.filterIn.empty() && options.filterOut.empty()) {
            return true;
        }
        const Fields fields = plan.fieldsOf(cell);
        return passesFilters(options, fields, options.label, toText(fields));
    };
}

/// The config's stored results for today's jobs, whether or not they are about to be measured afresh.
std::vector<Measurement> storedResultsOf(ConfigIndex config, const KernelCells& cells,
                                         const std::vector<StoredMeasurement>& history) {
    std::vector<Measurement> results;
    for (const auto& [row, inPlan, measurement] : history) {
        if (inPlan && measurement.config == config && measurement.metric(0) &&
            measurement.details->fingerprint.job == cells.jobHash({config, measurement.workload})) {
            results.push_back(measurement);
        }
    }
    return results;
}

ReusePlan planFor(SweepPlan& plan, const KernelCells& cells, std::vector<StoredMeasurement> stored,
                  Reporter& reporter) {
    const CellTest passes = filterOf(plan);
    if (plan.options().fresh) {
        std::erase_if(stored, [&](const StoredMeasurement& entry) {
            const CellId cell{entry.measurement.config, entry.measurement.workload};
            return !entry.inPlan || (plan.renews(cell.config) && passes(cell));
        });
    }
    const CellTest isWanted = [&](CellId cell) { return plan.wants(cell.config) && passes(cell); };
    const auto step = [&] { reporter.tick(); };
    ReusePlan reuse = planReuse(plan.space(), cells, stored, isWanted, step);
    if (plan.isSearch() && reuse.reused() > 0) {
        // A search that was stopped may have left a config with only some of its cases.
        reuse.forEachReused([&](const Measurement& measurement) { plan.want(measurement.config); });
        reuse = planReuse(plan.space(), cells, stored, isWanted, step);
    }
    return reuse;
}

} // namespace

void sweepKernel(const SweepOrder& order, Crew& crew, Reporter& reporter, SweepSummary& summary) {
    const SweepOptions& options = order.options;
    SweepPlan plan(order, crew);
    const Space& space = plan.space();
    plan.requireAnyCell(filterOf(plan));
    KernelCrew kernels(crew, order.spec, space, options);
    Sweep sweep = plan.emptySweep(options.label, {{"compiler", kernels.common().compilerIdentity()},
                                                  {"cache", options.warmCache ? "warm" : "cold"}});
    sweep.metrics = kernels.common().metrics();
    sweep.provenance.sources = space.sources().files;
    SweepHistory history = order.study.empty() ? SweepHistory{} : readHistory(order.study, sweep);
    const ConfigIndex anchor = space.referenceConfig(0);
    std::vector<Measurement> earlier = storedResultsOf(anchor, kernels.common(), history.measurements);
    const ReusePlan reuse = planFor(plan, kernels.common(), std::move(history.measurements), reporter);
    sweep.pick = history.pick;
    if (reuse.reused() > 0) {
        sweep.warnings = history.warnings;
        keepEarlierFacts(sweep.provenance.machine, history.machine);
    }
    const std::size_t toSearch = plan.leftToSearch(configsBegun(reuse)) * space.cases().size();
    plan.announce(reuse.toMeasure.size(), toSearch, reuse.reused(), reporter, summary);
    if (options.dryRun) {
        summary.reused += reuse.reused();
        reuse.forEachReused([&](const Measurement& measurement) { ++summary.statuses[measurement.status]; });
        return;
    }

    // The study is touched only once the references work, so that a typo in the kernel outdates nothing.
    reporter.enter(SweepProgress::Phase::Compiling);
    crew.delegate([&](Crew::Member member) {
        KernelCells& cells = kernels.cellsOf(member);
        crew.outside([&] { cells.checkReferences(casesToRun(reuse)); });
    });
    LiveSweep live(reporter, order.study, std::move(sweep), reuse.kept, plan.renewsAll());
    for (const Carried& carried : reuse.copied) {
        live.record(carried.measurement, carried.outdatedRow);
    }
    live.publish();
    kernels.noteDevicesIn(live);
    Schedule schedule(kernels, live, reporter, filterOf(plan));
    try {
        schedule.measureOpenCells(reuse, anchor, options.seed);
        if (plan.isSearch()) {
            GuidedSearch(plan, live, schedule, reporter).run(toSearch);
        }
        schedule.confirmLeaders();
    } catch (const Cancelled&) {
        summary.stopped = true;
    }
    live.addWarnings(schedule.warnings());
    reuse.forEachReused([&](const Measurement& measurement) { earlier.push_back(measurement); });
    if (const auto drift = driftSinceEarlierRun(earlier, live.sweep(), anchor)) {
        live.addWarnings({*drift});
    }
    live.conclude(schedule.measured(), summary);
}

} // namespace gridtune
