#include "run/worker/executor.hpp"

#include "run/fingerprint.hpp"
#include "run/limits.hpp"
#include "run/sensors/energy_meter.hpp"
#include "run/signature.hpp"
#include "run/worker/compare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

/// Loading runs a host library's static initialisers, and may make a driver compile.
constexpr double loadSeconds = 60;
/// A device that was idle for this long may have lowered its clocks.
constexpr double idleSeconds = 1;
constexpr int unusableReadingsAllowed = 100;

} // namespace

std::string timeoutMessage(double seconds) {
    return fmt::format("one launch took longer than {:g} s (\"timeout_s\")", seconds);
}

Executor::Executor(std::unique_ptr<Device> device, Watchdog& watchdog)
    : m_device(std::move(device)), m_watchdog(watchdog),
      m_sensors(openSensors(m_device->info()),
                m_device->info().isHost() ? SensorMonitor::Pace::WhenPolled : SensorMonitor::Pace::OwnThread),
      m_workspaces(residentBytes(m_device->info())), m_expected(residentBytes(m_device->info())) {}

void Executor::putBinary(const std::string& key, Binary binary) {
    m_programs.try_emplace(key, Program{std::move(binary)});
}

void Executor::putData(const std::string& digest, std::string bytes) {
    m_data[digest] = std::make_shared<const std::string>(std::move(bytes));
}

void Executor::dropBinaries() {
    m_programs.clear();
    ++m_generation;
}

void Executor::attachData(std::vector<Argument>& arguments) const {
    for (Argument& argument : arguments) {
        attachData(argument.fields);
        if (argument.fill.kind == Fill::Kind::Data) {
            argument.fill.data = m_data.at(argument.fill.dataDigest);
        }
    }
}

Executor::Bound Executor::prepare(const RunnableJob& runnable) {
    const Job& job = runnable.job;
    Program& program = m_programs.at(runnable.binaryKey);
    for (const KernelCall* call : {&job.kernel, job.setup ? &*job.setup : nullptr}) {
        if (call != nullptr) {
            const CompiledKernel& kernel = program.binary.kernels[kernelIndex(program.binary, call->function)];
            if (const auto mismatch = signatureMismatch(job.arguments, kernel)) {
                throw SpecMismatch(Status::Invalid, *mismatch);
            }
            requireLaunchable(call->launch, m_device->info(), kernel);
        }
    }
    if (!program.module) {
        const Watchdog::Limit limit(m_watchdog, m_timeoutSeconds + loadSeconds);
        program.module = m_device->load(program.binary);
    }

    const auto make = [&] {
        try {
            return std::make_shared<JobMemory>(*m_device, job);
        } catch (const CellFailure&) {
            m_workspaces.clear();
            m_outOfMemory = true;
            auto workspace = std::make_shared<JobMemory>(*m_device, job);
            m_outOfMemory = false;
            return workspace;
        }
    };
    auto workspace = m_workspaces.findOrMake(JobMemory::keyOf(job), bufferBytes(job), make);
    Hasher setupKey;
    setupKey << m_generation << runnable.binaryKey << job.setup << job.arguments << job.symbols;
    return {runnable,
            program,
            workspace,
            kernelIndex(program.binary, job.kernel.function),
            workspace->pack(job.arguments),
            job.setup ? setupKey.digest() : ""};
}

void Executor::activate(Bound& bound) {
    const Job& job = bound.runnable.job;
    bound.workspace->bind(job, *bound.program.module, bound.setupKey, [&] {
        launch(bound, kernelIndex(bound.program.binary, job.setup->function), job.setup->launch);
    });
}

double Executor::launch(Bound& bound, std::size_t kernel, const Launch& shape) {
    const Watchdog::Limit limit(m_watchdog, m_timeoutSeconds);
    const double milliseconds = bound.program.module->run(kernel, shape, bound.arguments);
    if (milliseconds > 1000 * m_timeoutSeconds) {
        throw CellFailure(Status::Timeout, timeoutMessage(m_timeoutSeconds));
    }
    return milliseconds;
}

void Executor::runChecked(Bound& bound) {
    activate(bound);
    bound.workspace->restoreOutputs();
    launch(bound, bound.kernel, bound.runnable.job.kernel.launch);
    bound.workspace->requireGuardsIntact();
    if (const auto input = bound.workspace->changedInput()) {
        throw SpecMismatch(Status::WrongResult,
                           fmt::format("the kernel changed {}, whose role is \"in\". If it is meant "
                                       "to, make its \"role\" \"out\" or \"inout\".",
                                       *input));
    }
}

std::shared_ptr<Executor::Expected> Executor::expectedOf(const RunnableJob& reference) {
    const auto make = [&] {
        m_inReference = true;
        Bound bound = prepare(reference);
        runChecked(bound);
        auto expected = std::make_shared<Expected>();
        bool changedAny = false;
        for (const Region& region : bound.workspace->regions()) {
            if (region.role != Argument::Role::In) {
                const std::string_view bytes = bound.workspace->download(region);
                changedAny = changedAny || bytes != region.initial;
                if (countNans(bytes, region.type) > 0) {
                    expected->warnings.push_back("the reference's output " + region.name +
                                                 " holds NaN, where agreeing shows little");
                }
                expected->outputs[region.name] = {region.type, std::string(bytes)};
            }
        }
        if (!changedAny) {
            expected->warnings.emplace_back(
                "the reference changes no \"out\" or \"inout\" argument, so agreeing with it "
                "shows nothing. Check the arguments' roles, fills and sizes");
        }
        expected->showsSomething = changedAny;
        m_inReference = false;
        return expected;
    };
    return m_expected.findOrMake((Hasher() << reference.binaryKey << reference.job).digest(),
                                 bufferBytes(reference.job), make);
}

TrialResult Executor::check(const Trial& trial, const Tolerance& tolerance) {
    const auto expected = trial.reference ? expectedOf(*trial.reference) : nullptr;
    Bound bound = prepare(trial.subject);
    runChecked(bound);
    if (!expected) {
        return {};
    }
    TrialResult result{.compared = expected->showsSomething, .warnings = expected->warnings};
    for (const Region& region : bound.workspace->regions()) {
        if (region.role == Argument::Role::In) {
            continue;
        }
        const auto output = expected->outputs.find(region.name);
        if (output == expected->outputs.end() || output->second.type != region.type ||
            output->second.bytes.size() != region.initial.size()) {
            result.compared = false;
            result.warnings.push_back("the size or type of " + region.name +
                                      " depends on the config, so it was not "
                                      "compared. A reference kernel (\"verify\") is given each config's own arguments");
        } else if (const auto difference = describeDifference(bound.workspace->download(region), output->second.bytes,
                                                              region.type, tolerance)) {
            m_memoryIsSound = true;
            throw CellFailure(Status::WrongResult, region.name + ": " + *difference);
        }
    }
    return result;
}

void Executor::warmUp(Bound& bound) {
    if (m_sinceLastSample && m_sinceLastSample->seconds() < idleSeconds) {
        return;
    }
    const double seconds = m_device->info().isHost() ? 0.02 : m_sinceLastSample ? 0.1 : 0.5;
    activate(bound);
    for (const Stopwatch warming; warming.seconds() < seconds;) {
        bound.workspace->restoreInOuts();
        launch(bound, bound.kernel, bound.runnable.job.kernel.launch);
    }
}

void Executor::sample(const Measure& request, std::vector<TrialResult>& results) {
    std::vector<Bound> all;
    all.reserve(request.trials.size());
    for (const Trial& trial : request.trials) {
        all.push_back(prepare(trial.subject));
    }
    warmUp(all.front());
    activate(all.front());

    SensorMonitor::Timing timing(m_sensors);
    timeInTurn(request, all, results);
    // A run of launches draws more power than the timed ones did, and its throttling says nothing about them.
    const bool throttled = timing.wasThrottled();
    for (std::size_t run = 0; run < request.energyRuns * all.size(); ++run) {
        const std::size_t index = (run + run / all.size()) % all.size();
        if (const auto reading = meterEnergy(all[index], request.energySeconds)) {
            results[index].energy.push_back(*reading);
        }
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].workspace->requireGuardsIntact();
        results[index].throttled = throttled;
    }
    results.front().sensors = m_sensors.takeSamples();
    m_sinceLastSample.emplace();
}

std::optional<EnergyReading> Executor::meterEnergy(Bound& bound, double seconds) {
    if (!canMeterEnergy(m_sensors.source())) {
        return std::nullopt;
    }
    activate(bound);
    const auto meter = [&](bool withKernel) {
        return meterRepeatedly(*m_sensors.source(), seconds, [&](std::size_t count) {
            const Watchdog::Limit limit(m_watchdog, m_timeoutSeconds + 1);
            for (std::size_t i = 0; i < count; ++i) {
                bound.workspace->restoreInOuts();
                if (withKernel) {
                    bound.program.module->enqueue(bound.kernel, bound.runnable.job.kernel.launch, bound.arguments);
                }
            }
            m_device->wait();
        });
    };
    // A kernel that found its own output might do other work, so "inout" buffers are restored, at a cost of their own.
    const bool restores = std::ranges::any_of(bound.workspace->regions(), [](const Region& region) {
        return region.role == Argument::Role::InOut && !region.initial.empty();
    });
    const auto overhead = restores ? meter(false) : EnergyUse{};
    const auto whole = overhead ? meter(true) : std::nullopt;
    const auto own = whole ? withoutOverhead(*whole, *overhead) : std::nullopt;
    return own ? std::optional(EnergyReading{own->joules * 1000, own->joules / own->seconds}) : std::nullopt;
}

void Executor::timeInTurn(const Measure& request, std::vector<Bound>& all, std::vector<TrialResult>& results) {
    const Stopwatch sampling;
    const auto hasEnough = [&](const TrialResult& result) {
        return hasEnoughSamples(request.sampling, result.samples, sampling.seconds() / static_cast<double>(all.size()));
    };
    int unusable = 0;
    for (std::size_t round = 0; !std::all_of(results.begin(), results.end(), hasEnough); ++round) {
        for (std::size_t turn = 0; turn < all.size(); ++turn) {
            // Each round starts one further on, so that no job always comes first.
            const std::size_t index = (round + turn) % all.size();
            Bound& bound = all[index];
            if (all.size() > 1) {
                activate(bound);
            }
            const Launch& shape = bound.runnable.job.kernel.launch;
            bound.workspace->restoreInOuts();
            if (!request.warmCache) {
                m_device->flushCache(bound.workspace->buffers());
            } else if (all.size() > 1) {
                // The cache is to be warm from this job, not from its rival.
                launch(bound, bound.kernel, shape);
                bound.workspace->restoreInOuts();
            }
            const double milliseconds = launch(bound, bound.kernel, shape);
            if (std::isfinite(milliseconds) && milliseconds > 0) {
                results[index].samples.push_back(milliseconds);
            } else if (++unusable > unusableReadingsAllowed) {
                throw CellFailure(Status::RuntimeFailed, "the device's timer keeps giving no usable reading");
            }
        }
        m_sensors.poll();
    }
}

Reply Executor::measure(Measure request) {
    m_timeoutSeconds = request.timeoutSeconds;
    m_inReference = m_memoryIsSound = m_outOfMemory = false;
    try {
        std::vector<TrialResult> results;
        for (Trial& trial : request.trials) {
            for (RunnableJob* runnable : {&trial.subject, trial.reference ? &*trial.reference : nullptr}) {
                if (runnable != nullptr) {
                    attachData(runnable->job.arguments);
                    attachData(runnable->job.symbols);
                }
            }
            results.push_back(check(trial, request.tolerance));
        }
        if (request.sampling.maxSamples > 0 && !results.empty()) {
            sample(request, results);
        }
        return results;
    } catch (const CellFailure& failure) {
        return Failure{.status = failure.status(),
                       .message = failure.what(),
                       .ofSpec = dynamic_cast<const SpecMismatch*>(&failure) != nullptr,
                       .ofReference = m_inReference,
                       .transient = m_outOfMemory,
                       .endsWorker = failure.status() != Status::Invalid && !m_memoryIsSound};
    }
}

} // namespace gridtune
