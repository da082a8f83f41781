#pragma once

#include "run/kernel/kernel_cells.hpp"
#include "run/live_sweep.hpp"
#include "run/speed_match.hpp"

namespace gridtune {

/// The KernelCells of each member of a crew, whose results it makes comparable.
class KernelCrew {
public:
    /// Opens the compiler of one member.
    KernelCrew(Crew& crew, const Spec& spec, const Space& space, const SweepOptions& options);

    /// From now on, it hears of each device that measures.
    void noteDevicesIn(LiveSweep& live) { m_live = &live; }
    Crew& crew() { return m_crew; }
    /// For all that is the same on every member.
    const KernelCells& common() const { return *m_common; }
    /// Starts the compiles of a cell on an idle crew. Returns whether they were done already.
    bool prepare(CellId cell);
    Crew::Member standard(CaseIndex workload) const { return m_speeds.standard(workload); }
    std::vector<std::string> warnings() const;

    // These are for use within the crew's work.
    KernelCells& cellsOf(Crew::Member member);
    /// The cells are all of one case.
    std::vector<Measurement> measure(Crew::Member member, const std::vector<CellId>& cells, Stage stage);
    bool passesCheck(Crew::Member member, CellId cell);

private:
    void calibrate(Crew::Member member, CaseIndex workload);
    void scale(Measurement& measurement, Crew::Member member) const;

    Crew& m_crew;
    const Spec& m_spec;
    const Space& m_space;
    const SweepOptions& m_options;
    std::map<Crew::Member, std::unique_ptr<KernelCells>> m_cells;
    const KernelCells* m_common = nullptr;
    LiveSweep* m_live = nullptr;
    SpeedMatch m_speeds;
};

} // namespace gridtune
