#pragma once

#include "run/compile_pool.hpp"

#include <set>

namespace gridtune {

/// A job, and the job whose outputs are right.
struct Experiment {
    Job job;
    std::optional<Job> reference;
};

struct Outcome {
    /// One for each experiment, unless there is a failure.
    std::vector<TrialResult> results;
    std::optional<Failure> failure;
    /// One of each for every experiment that was compiled.
    std::vector<Resources> resources;
    std::vector<LaunchSize> launches;
    std::string printed;
};

/// Measures on one device, through a worker that it replaces whenever that is lost.
class DeviceSession {
public:
    DeviceSession(WorkerSetup setup, DeviceInfo device, CompilePool& compiler);

    /// `request` gives all but the trials. A failure always has a status: a fault that is no cell's throws Error.
    Outcome measure(const std::vector<Experiment>& experiments, Measure request);

private:
    using Binaries = std::vector<std::shared_ptr<const Compiled>>;

    Reply exchange(const Measure& request, const Binaries& binaries);
    std::optional<Failure> send(const Request& request);
    std::optional<Failure> sendInputs(const Measure& request, const Binaries& binaries);

    WorkerSetup m_setup;
    DeviceInfo m_device;
    CompilePool& m_compiler;
    std::unique_ptr<WorkerProcess> m_worker;
    std::set<std::string> m_sentBinaries;
    std::set<std::string> m_sentData;
};

} // namespace gridtune
