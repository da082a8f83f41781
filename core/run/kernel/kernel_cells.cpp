#include "run/kernel/kernel_cells.hpp"

#include "run/fingerprint.hpp"
#include "run/limits.hpp"
#include "run/signature.hpp"
#include "support/statistics.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

/// Power sensors are coarser than timers.
constexpr double energyPrecision = 0.02;

/// Options may hold paths beside the spec, whose place on disk must not matter.
Job withoutFolder(Job job, const Path& specPath) {
    for (std::string& option : job.build.options) {
        option = replaceAll(option, specPath.parent_path().string() + "/", "");
    }
    return job;
}

std::string inCase(const Space& space, CaseIndex workload) {
    const std::string fields = toText(space.cases().at(workload));
    return fields.empty() ? "" : " in the case " + fields;
}

std::string logOf(const Outcome& outcome) {
    return std::string(trim((outcome.failure ? outcome.failure->message : "") + "\n" + outcome.printed));
}

} // namespace

KernelCells::KernelCells(const Spec& spec, const Space& space, const DeviceInfo& device, const WorkerSetup& workers,
                         const SweepOptions& options)
    : m_spec(spec), m_space(space), m_device(device), m_warmCache(options.warmCache), m_energy(spec, options),
      m_metrics(m_energy.extend({{std::string(timeMetricName), "ms"}})), m_firstRate(m_metrics.size()),
      m_compiler(workers, device, space.sources()), m_session(workers, device, m_compiler) {
    std::uint64_t allBytes = 0;
    for (CaseIndex workload = 0; workload < space.cases().size(); ++workload) {
        try {
            m_references.push_back(space.referenceJob(workload));
        } catch (const CellFailure& failure) {
            stopForReference(workload, {.failure = Failure{failure.status(), failure.what()}});
        }
        Hasher reference;
        if (m_references.back()) {
            reference << withoutFolder(*m_references.back(), spec.path);
        }
        m_referenceHashes.push_back(reference.number());
        allBytes += checkedBufferBytes(workload);
    }
    m_keepsAllCasesReady = allBytes <= residentBytes(device);

    const Work work = space.work(space.referenceConfig(0), 0);
    if (work.flops) {
        m_metrics.push_back({"gflops", "GFLOP/s", true});
    }
    if (work.bytes) {
        m_metrics.push_back({"gbps", "GB/s", true});
    }

    Hasher common;
    common << device.name << device.compileArch << device.cuCount << compilerIdentity() << space.sources().digest;
    common << m_warmCache << space.verification() << space.tolerance().relative << space.tolerance().absolute;
    if (m_energy.isMetered) {
        common << m_energy.isObjective;
    }
    m_commonHash = common.number();
    Hasher text;
    for (const SourceFile& file : space.sources().files) {
        text << file.text;
    }
    m_sourceTextHash = text.number();
}

std::uint64_t KernelCells::checkedBufferBytes(CaseIndex workload) const {
    std::optional<Job> job;
    try {
        job = m_space.job(m_space.referenceConfig(workload), workload);
        requireBuffersFit(*job, m_device);
    } catch (const CellFailure& failure) {
        if (job) {
            throw InputError({m_spec.path.string()}, fmt::format("\"arguments\"{}: {}. Lower their \"count\".",
                                                                 inCase(m_space, workload), failure.what()));
        }
    }
    return job ? bufferBytes(*job) : 0;
}

std::vector<double> KernelCells::withRates(CellId cell, std::vector<double> values) const {
    values.resize(m_firstRate, NAN);
    const double milliseconds = values[m_energy.isObjective ? 1 : 0];
    const Work work = m_space.work(cell.config, cell.workload);
    for (const Metric& metric : std::span(m_metrics).subspan(m_firstRate)) {
        values.push_back((metric.name == "gflops" ? work.flops : work.bytes).value_or(NAN) / milliseconds / 1e6);
    }
    return values;
}

std::uint64_t KernelCells::jobHash(CellId cell) const {
    Hasher hash;
    hash << m_commonHash;
    try {
        hash << withoutFolder(m_space.job(cell.config, cell.workload), m_spec.path);
    } catch (const CellFailure& failure) {
        hash << std::string_view(failure.what());
    }
    if (m_space.verification() == Verification::Verified) {
        hash << m_references[cell.workload]->kernel.function;
    }
    return hash.number();
}

std::uint64_t KernelCells::contextHash(CellId cell, Status status) const {
    switch (status) {
    case Status::Ok:
    case Status::WrongResult:
        return m_referenceHashes[cell.workload];
    case Status::Timeout:
        return (Hasher() << m_space.timeoutSeconds()).number();
    case Status::CompileFailed:
        return m_sourceTextHash; // its message names lines, which a comment moves
    default:
        return 0;
    }
}

Experiment KernelCells::experimentFor(CellId cell) const {
    Experiment experiment{m_space.job(cell.config, cell.workload), m_references[cell.workload]};
    requireLaunchable(experiment.job.kernel.launch, m_device);
    requireBuffersFit(experiment.job, m_device);
    if (m_space.verification() == Verification::Verified) {
        // A reference kernel gets the config's own arguments, which may depend on the parameters.
        experiment.reference->arguments = experiment.job.arguments;
        experiment.reference->symbols = experiment.job.symbols;
        if (experiment.job.setup && experiment.job.arguments != m_references[cell.workload]->arguments) {
            experiment.reference->setup->launch = experiment.job.setup->launch;
        }
    }
    return experiment;
}

std::optional<Build> KernelCells::buildFor(CellId cell) const {
    try {
        return experimentFor(cell).job.build;
    } catch (const CellFailure&) {
        return std::nullopt;
    }
}

std::size_t KernelCells::compileWindow() const {
    return std::max<std::size_t>(4 * m_compiler.width(), 2 * m_references.size());
}

bool KernelCells::isCompiled(CellId cell) {
    const auto build = buildFor(cell);
    return !build || m_compiler.isReady(*build);
}

void KernelCells::compileAhead(CellId cell) {
    if (const auto build = buildFor(cell)) {
        m_compiler.request(*build);
    }
}

Measure KernelCells::requestFor(std::optional<Stage> stage) const {
    // Six runs are the fewest that give an interval.
    const std::size_t energyRuns = m_energy.isObjective && stage != Stage::Screen ? 6 : 1;
    return {.tolerance = m_space.tolerance(),
            .sampling = stage ? samplingPlan(*stage, m_device) : SamplingPlan{},
            .timeoutSeconds = m_space.timeoutSeconds(),
            .warmCache = m_warmCache,
            .energyRuns = stage && m_energy.isMetered ? energyRuns : 0,
            .energySeconds = m_energy.seconds};
}

void KernelCells::checkReferences(const std::vector<CaseIndex>& cases) {
    for (const CaseIndex workload : cases) {
        if (m_references[workload]) {
            m_compiler.request(m_references[workload]->build);
        }
        compileAhead({m_space.referenceConfig(workload), workload});
    }
    for (const CaseIndex workload : cases) {
        checkSignature(workload);
        if (const std::optional<Job>& reference = m_references[workload]) {
            // Checked against itself, which also finds outputs that differ from run to run.
            const Outcome outcome = m_session.measure({{*reference, reference}}, requestFor({}));
            if (outcome.failure) {
                stopForReference(workload, outcome);
            }
        }
    }
}

void KernelCells::checkSignature(CaseIndex workload) {
    const CellId cell{m_space.referenceConfig(workload), workload};
    const auto build = buildFor(cell);
    const auto compiled = build ? m_compiler.get(*build) : nullptr;
    if (const auto* binary = compiled ? std::get_if<Binary>(&compiled->outcome) : nullptr) {
        const std::vector<Argument> arguments = m_space.job(cell.config, workload).arguments;
        for (const CompiledKernel& kernel : binary->kernels) {
            if (const auto mismatch = signatureMismatch(arguments, kernel)) {
                throw InputError({m_spec.path.string()}, *mismatch);
            }
        }
    }
}

void KernelCells::stopForReference(CaseIndex workload, const Outcome& outcome) const {
    const Failure& failure = *outcome.failure;
    if (failure.ofSpec) {
        throw InputError({m_spec.path.string()}, failure.message);
    }
    const bool isKernel = m_space.verification() == Verification::Verified;
    const std::string who =
        isKernel ? "the reference kernel"
                 : "the reference config (" + toText(m_space.configs().at(m_space.referenceConfig(workload))) + ")";
    const bool isUnsteady = failure.status == Status::WrongResult && !failure.endsWorker;
    const char* advice = isUnsteady
                             ? "Two runs of it disagree. Look for a race, or widen \"rtol\" and \"atol\" in \"verify\"."
                         : isKernel ? "Correct it, or \"verify\" in the spec."
                                    : "Correct the kernel or the spec, or make \"default\" a config that works.";
    throw Error(fmt::format("{} failed{} ({}), so the sweep stopped: nothing could be checked against it.\n{}\n{}", who,
                            inCase(m_space, workload), statusName(*failure.status), logOf(outcome), advice));
}

Outcome KernelCells::run(const std::vector<CellId>& cells, std::optional<Stage> stage) {
    std::vector<Experiment> experiments;
    try {
        for (const CellId cell : cells) {
            experiments.push_back(experimentFor(cell));
        }
    } catch (const CellFailure& failure) {
        return {.failure = Failure{failure.status(), failure.what()}};
    }
    Outcome outcome = m_session.measure(experiments, requestFor(stage));
    if (outcome.failure && outcome.failure->ofReference && cells.size() == 1) {
        if (experiments[0].reference == m_references[cells[0].workload]) {
            stopForReference(cells[0].workload, outcome);
        }
        outcome.failure->message =
            "the reference kernel failed on this config's arguments: " + outcome.failure->message;
    }
    return outcome;
}

bool KernelCells::passesCheck(CellId cell) {
    const Outcome outcome = run({cell}, {});
    return !outcome.failure && outcome.results[0].compared;
}

std::vector<Measurement> KernelCells::measure(const std::vector<CellId>& cells, Stage stage) {
    const Outcome outcome = run(cells, stage);
    std::vector<Measurement> measurements;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        // A failure among several does not say whose it is.
        const bool isUnattributed = outcome.failure && cells.size() > 1;
        measurements.push_back(isUnattributed ? measure({cells[i]}, stage)[0]
                                              : measurementOf(cells[i], outcome, i, stage));
    }
    return measurements;
}

void KernelCells::warnOnce(const std::string& warning) {
    if (std::ranges::find(m_warnings, warning) == m_warnings.end()) {
        m_warnings.push_back(warning);
    }
}

std::vector<double> KernelCells::takeValues(Measurement& measurement, const TrialResult& result) {
    const double milliseconds = medianOf(result.samples);
    std::vector<double> values{milliseconds};
    std::vector<double> energies;
    std::vector<double> powers;
    std::ranges::transform(result.energy, std::back_inserter(energies), &EnergyReading::millijoules);
    std::ranges::transform(result.energy, std::back_inserter(powers), &EnergyReading::watts);
    if (!energies.empty()) {
        m_energy.insert(values, medianOf(energies), medianOf(powers));
        if (medianOf(energies) / medianOf(powers) > 1.25 * milliseconds) {
            warnOnce(
                "some kernels are too short to keep the device busy, so their energy includes gaps between launches");
        }
    } else if (m_energy.isMetered) {
        m_energy.insert<double>(values, NAN, NAN);
        warnOnce("the energy of some configs is unknown: the sensor gave too few readings (raise --energy-seconds), or "
                 "restoring \"inout\" buffers took far more than the kernel");
    }
    measurement.values = withRates({measurement.config, measurement.workload}, std::move(values));
    return m_energy.isObjective ? energies : result.samples;
}

Measurement KernelCells::measurementOf(CellId cell, const Outcome& outcome, std::size_t index, Stage stage) {
    Measurement measurement{.config = cell.config, .workload = cell.workload};
    auto details = std::make_shared<Details>();
    if (index < outcome.resources.size()) {
        details->resources = outcome.resources[index];
        details->launch = outcome.launches[index];
    }
    // What several kernels printed in turn belongs to none of them.
    details->log = outcome.results.size() > 1 ? "" : logOf(outcome);
    if (outcome.failure) {
        measurement.status = *outcome.failure->status;
    } else {
        const TrialResult& result = outcome.results[index];
        details->samples = takeValues(measurement, result);
        measurement.interval = medianInterval(details->samples);
        measurement.throttled = result.throttled;
        m_sensorSamples.insert(m_sensorSamples.end(), result.sensors.begin(), result.sensors.end());
        measurement.verification = result.compared ? m_space.verification() : Verification::Unchecked;
        // Noisy is well short of the aim, not just short of it.
        const double precision = m_energy.isObjective ? energyPrecision : samplingPlan(stage, m_device).precision;
        measurement.noisy = stage != Stage::Screen && !isTight(details->samples, 2 * precision);
        measurement.confirmed = stage == Stage::Confirm;
        for (const std::string& warning : result.warnings) {
            warnOnce(warning);
        }
    }
    if (!outcome.failure || !outcome.failure->transient) {
        details->fingerprint = {jobHash(cell), contextHash(cell, measurement.status)};
    }
    measurement.details = std::move(details);
    return measurement;
}

} // namespace gridtune
