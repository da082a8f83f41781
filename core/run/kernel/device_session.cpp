#include "run/kernel/device_session.hpp"

#include "run/limits.hpp"
#include "run/signature.hpp"

namespace gridtune {
namespace {

constexpr std::size_t loadedBinariesAllowed = 64;

/// The worker limits each launch itself. This is for a worker that is stuck elsewhere.
double silenceAllowed(const Measure& request) {
    const double perTrial =
        12 * request.timeoutSeconds + request.sampling.slowSeconds + request.sampling.seconds +
        static_cast<double>(request.energyRuns) * 2 * (request.energySeconds + 2 * request.timeoutSeconds + 2);
    return 600 + perTrial * static_cast<double>(request.trials.size());
}

} // namespace

DeviceSession::DeviceSession(WorkerSetup setup, DeviceInfo device, CompilePool& compiler)
    : m_setup(std::move(setup)), m_device(std::move(device)), m_compiler(compiler) {}

Outcome DeviceSession::measure(const std::vector<Experiment>& experiments, Measure request) {
    Outcome outcome;
    Binaries binaries;
    const auto compiled = [&](const Job& job, bool isReference) {
        binaries.push_back(m_compiler.get(job.build));
        if (const auto* failure = std::get_if<Failure>(&binaries.back()->outcome);
            failure != nullptr && !outcome.failure) {
            outcome.failure = *failure;
            outcome.failure->ofReference = isReference;
        }
        return RunnableJob{job, binaries.back()->key};
    };
    for (const Experiment& experiment : experiments) {
        Trial& trial = request.trials.emplace_back(Trial{compiled(experiment.job, false)});
        if (const auto* binary = std::get_if<Binary>(&binaries.back()->outcome)) {
            const CompiledKernel& kernel = binary->kernels[kernelIndex(*binary, experiment.job.kernel.function)];
            outcome.resources.push_back(kernel.resources);
            outcome.launches.push_back(sizeOfLaunch(experiment.job.kernel.launch));
            try {
                requireLaunchable(experiment.job.kernel.launch, m_device, kernel);
            } catch (const CellFailure& refusal) {
                outcome.failure = outcome.failure.value_or(Failure{refusal.status(), refusal.what()});
            }
        }
        if (experiment.reference) {
            trial.reference = compiled(*experiment.reference, true);
        }
    }
    if (outcome.failure) {
        return outcome;
    }
    if (m_device.isHost()) {
        // Compiles would compete with the kernel for the cores.
        m_compiler.waitUntilIdle();
    }

    Reply reply = exchange(request, binaries);
    if (const auto* failure = std::get_if<Failure>(&reply);
        failure != nullptr && failure->transient && failure->status != Status::Timeout) {
        reply = exchange(request, binaries);
    }
    outcome.printed = m_worker->printed();
    if (auto* results = std::get_if<std::vector<TrialResult>>(&reply);
        results != nullptr && results->size() == experiments.size()) {
        outcome.results = std::move(*results);
        return outcome;
    }
    const auto* failure = std::get_if<Failure>(&reply);
    if (failure == nullptr || !failure->status) {
        throw Error(failure != nullptr ? failure->message : "a worker gave the wrong kind of answer");
    }
    outcome.failure = *failure;
    return outcome;
}

Reply DeviceSession::exchange(const Measure& request, const Binaries& binaries) {
    if (!m_worker || !m_worker->isRunning()) {
        m_sentBinaries.clear();
        m_sentData.clear();
        m_worker = std::make_unique<WorkerProcess>(m_setup);
        m_worker->require<Done>(OpenDevice{m_device.id}, startTimeoutSeconds);
    }
    if (auto failure = sendInputs(request, binaries)) {
        return std::move(*failure);
    }
    return m_worker->ask(request, silenceAllowed(request));
}

std::optional<Failure> DeviceSession::send(const Request& request) {
    Reply reply = m_worker->ask(request, startTimeoutSeconds);
    auto* failure = std::get_if<Failure>(&reply);
    if (failure == nullptr) {
        return std::nullopt;
    }
    // The cell has not run yet, so this is not its doing.
    failure->transient = true;
    return std::move(*failure);
}

std::optional<Failure> DeviceSession::sendInputs(const Measure& request, const Binaries& binaries) {
    std::optional<Failure> failure;
    if (m_sentBinaries.size() > loadedBinariesAllowed) {
        m_sentBinaries.clear();
        failure = send(DropBinaries{});
    }
    for (const auto& compiled : binaries) {
        if (!failure && m_sentBinaries.insert(compiled->key).second) {
            failure = send(PutBinary{compiled->key, std::get<Binary>(compiled->outcome)});
        }
    }
    const auto sendData = [&](const Argument& argument) {
        if (!failure && argument.fill.data && m_sentData.insert(argument.fill.dataDigest).second) {
            failure = send(PutData{argument.fill.dataDigest, *argument.fill.data});
        }
    };
    for (const Trial& trial : request.trials) {
        forEachArgument(trial.subject.job, sendData);
        if (trial.reference) {
            forEachArgument(trial.reference->job, sendData);
        }
    }
    return failure;
}

} // namespace gridtune
