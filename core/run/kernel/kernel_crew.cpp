#include "run/kernel/kernel_crew.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace gridtune {

KernelCrew::KernelCrew(Crew& crew, const Spec& spec, const Space& space, const SweepOptions& options)
    : m_crew(crew), m_spec(spec), m_space(space), m_options(options), m_speeds(crew) {
    crew.delegate([this](Crew::Member member) { cellsOf(member); });
}

KernelCells& KernelCrew::cellsOf(Crew::Member member) {
    if (const auto known = m_cells.find(member); known != m_cells.end()) {
        return *known->second;
    }
    const Station& station = m_crew.station(member);
    auto cells = m_crew.outside(
        [&] { return std::make_unique<KernelCells>(m_spec, m_space, station.device, station.workers, m_options); });
    if (m_common == nullptr) {
        m_common = cells.get();
    } else if (cells->compilerIdentity() != m_common->compilerIdentity()) {
        throw Error("its compiler is " + cells->compilerIdentity() + ", and that of the others is " +
                    m_common->compilerIdentity() + ". Sweep it apart, with a --label of its own.");
    }
    return *(m_cells[member] = std::move(cells));
}

bool KernelCrew::prepare(CellId cell) {
    // Where several share the work, it is not known yet whose compiler is needed.
    const auto isLive = [this](const auto& entry) { return m_crew.isLive(entry.first); };
    const auto only = std::ranges::find_if(m_cells, isLive);
    if (m_crew.liveMembers() != 1 || only == m_cells.end() || only->second->isCompiled(cell)) {
        return true;
    }
    only->second->compileAhead(cell);
    return false;
}

void KernelCrew::calibrate(Crew::Member member, CaseIndex workload) {
    KernelCells& cells = cellsOf(member);
    const CellId cell{m_space.referenceConfig(workload), workload};
    const Measurement probe = m_crew.outside([&] { return cells.measure({cell}, Stage::Refine)[0]; });
    m_speeds.add(member, workload, probe.details->samples);
}

std::vector<Measurement> KernelCrew::measure(Crew::Member member, const std::vector<CellId>& cells, Stage stage) {
    if (m_crew.isShared() && !m_speeds.knows(member, cells.front().workload)) {
        calibrate(member, cells.front().workload);
    }
    KernelCells& own = cellsOf(member);
    std::vector<Measurement> measurements = m_crew.outside([&] { return own.measure(cells, stage); });
    m_crew.credit(member);
    if (m_live != nullptr) {
        m_live->noteDevice(m_crew.station(member).device, own.takeSensorSamples());
    }
    for (Measurement& measurement : measurements) {
        scale(measurement, member);
    }
    return measurements;
}

void KernelCrew::scale(Measurement& measurement, Crew::Member member) const {
    const double factor = m_speeds.factor(member, measurement.workload);
    if (factor == 1 || !measurement.metric(0)) {
        return;
    }
    auto details = std::make_shared<Details>(*measurement.details);
    for (double& sample : details->samples) {
        sample *= factor;
    }
    details->log = trim(m_speeds.note(member, measurement.workload) + "\n" + details->log);
    measurement.details = std::move(details);
    measurement.values[0] *= factor;
    measurement.values = m_common->withRates({measurement.config, measurement.workload}, measurement.values);
    if (measurement.interval) {
        measurement.interval = {measurement.interval->low * factor, measurement.interval->high * factor};
    }
}

bool KernelCrew::passesCheck(Crew::Member member, CellId cell) {
    KernelCells& cells = cellsOf(member);
    return m_crew.outside([&] { return cells.passesCheck(cell); });
}

std::vector<std::string> KernelCrew::warnings() const {
    std::vector<std::string> warnings = m_crew.warnings();
    for (const auto& [member, cells] : m_cells) {
        warnings.insert(warnings.end(), cells->warnings().begin(), cells->warnings().end());
    }
    std::ranges::move(m_speeds.warnings(), std::back_inserter(warnings));
    return warnings;
}

} // namespace gridtune
