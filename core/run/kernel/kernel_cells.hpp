#pragma once

#include "run/cell_id.hpp"
#include "run/kernel/device_session.hpp"
#include "run/sensors/energy_plan.hpp"
#include "spec/space.hpp"

namespace gridtune {

/// Turns the cells of a kernel's space into measurements on one device. It knows nothing of order, studies or progress.
class KernelCells {
public:
    /// Throws InputError if the buffers cannot fit, and Error if there is no compiler.
    KernelCells(const Spec& spec, const Space& space, const DeviceInfo& device, const WorkerSetup& workers,
                const SweepOptions& options);

    /// time_ms, the energy if that is metered, and then the rates that the spec's `work` gives.
    const std::vector<Metric>& metrics() const { return m_metrics; }
    /// Works the rates out anew from the other values.
    std::vector<double> withRates(CellId cell, std::vector<double> values) const;
    const std::string& compilerIdentity() const { return m_compiler.compilerIdentity(); }
    /// Whether the buffers of all cases stay on the device together, so that changing case is cheap.
    bool keepsAllCasesReady() const { return m_keepsAllCasesReady; }
    /// What verification found to say, each once.
    const std::vector<std::string>& warnings() const { return m_warnings; }

    /// Those since the last call.
    std::vector<SensorSample> takeSensorSamples() { return std::exchange(m_sensorSamples, {}); }

    /// The parts of a Fingerprint.
    std::uint64_t jobHash(CellId cell) const;
    std::uint64_t contextHash(CellId cell, Status status) const;

    std::size_t parallelCompiles() const { return m_compiler.width(); }
    /// How many cells are worth compiling ahead.
    std::size_t compileWindow() const;
    bool isCompiled(CellId cell);
    void compileAhead(CellId cell);

    /// Runs the reference of each of these cases, and checks the arguments. Throws if a sweep would be pointless.
    void checkReferences(const std::vector<CaseIndex>& cases);
    /// Measures cells in turn, sample by sample. Returns one measurement each; a failure is a measurement too.
    std::vector<Measurement> measure(const std::vector<CellId>& cells, Stage stage);
    /// Whether a cell's outputs are right, without timing it.
    bool passesCheck(CellId cell);

private:
    /// Throws CellFailure(Invalid) for a cell that needs no compile to fail.
    Experiment experimentFor(CellId cell) const;
    std::optional<Build> buildFor(CellId cell) const;
    /// With no stage, they only check.
    Outcome run(const std::vector<CellId>& cells, std::optional<Stage> stage);
    Measure requestFor(std::optional<Stage> stage) const;
    /// Sets the values, and returns the objective's samples.
    std::vector<double> takeValues(Measurement& measurement, const TrialResult& result);
    void warnOnce(const std::string& warning);
    Measurement measurementOf(CellId cell, const Outcome& outcome, std::size_t index, Stage stage);
    std::uint64_t checkedBufferBytes(CaseIndex workload) const;
    void checkSignature(CaseIndex workload);
    [[noreturn]] void stopForReference(CaseIndex workload, const Outcome& outcome) const;

    const Spec& m_spec;
    const Space& m_space;
    DeviceInfo m_device;
    bool m_warmCache;
    EnergyPlan m_energy;
    std::vector<std::optional<Job>> m_references; // one for each case
    bool m_keepsAllCasesReady = true;
    std::vector<Metric> m_metrics;
    std::size_t m_firstRate;
    std::vector<std::string> m_warnings;
    std::vector<SensorSample> m_sensorSamples;
    CompilePool m_compiler;
    DeviceSession m_session;
    std::uint64_t m_commonHash = 0;
    std::uint64_t m_sourceTextHash = 0;
    std::vector<std::uint64_t> m_referenceHashes;
};

} // namespace gridtune
