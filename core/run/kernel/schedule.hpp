#pragma once

#include "run/guided_search.hpp"
#include "run/kernel/contention.hpp"
#include "run/kernel/drift.hpp"
#include "run/kernel/kernel_crew.hpp"
#include "run/kernel/reuse.hpp"

namespace gridtune {

/// Decides which cell of a kernel is measured when, where and for how long: docs/timing.md gives the reasons.
class Schedule final : public SearchBench {
public:
    Schedule(KernelCrew& kernels, LiveSweep& live, Reporter& reporter, CellTest filter);

    /// Comes first. Measures all that `reuse` leaves open, with `anchor` first and the other configs shuffled.
    void measureOpenCells(const ReusePlan& reuse, ConfigIndex anchor, std::uint64_t seed);
    void confirmLeaders();

    std::size_t measured() const { return m_measured; }
    std::vector<std::string> warnings() const;

    std::size_t configsPerRound() const override;
    std::size_t configsAhead() const override;
    bool admits(CellId cell) const override { return m_filter(cell); }
    bool prepare(CellId cell) override { return m_kernels.prepare(cell); }
    void addConfig(const Fields& config) override { m_live.addConfig(config); }
    void measureCells(const std::vector<CellId>& cells) override;

private:
    /// Cells that one device screens together, and then refines.
    struct Batch {
        std::deque<CellId> open;
        std::vector<CellId> screened;
    };

    /// `turns` gives each config its place.
    std::deque<Batch> batchesOf(std::vector<CellId> cells, const std::function<std::size_t(ConfigIndex)>& turns) const;
    void measureAll(std::deque<Batch> batches);
    void claim(KernelCells& cells, std::deque<Batch>& unclaimed, std::deque<Batch>& own) const;
    void screen(Crew::Member member, Batch& batch);
    void refine(Crew::Member member, const std::vector<CellId>& cells);
    std::vector<const Measurement*> rowOf(ConfigIndex config) const;
    void addToContention(ConfigIndex config);
    void watchDrift(Crew::Member member);
    void confirm(const std::set<ConfigIndex>& rivals, CaseIndex workload);

    KernelCrew& m_kernels;
    Crew& m_crew;
    LiveSweep& m_live;
    Reporter& m_reporter;
    CellTest m_filter;
    Contention m_contention;
    std::map<CellId, const Carried*> m_carried;
    ConfigIndex m_anchor = 0;
    std::size_t m_measured = 0;
    std::optional<DriftWatch> m_drift;
    Stopwatch m_sinceDriftProbe;
    double m_driftProbeEvery = 0;
};

} // namespace gridtune
