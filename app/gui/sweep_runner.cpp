#include "gui/sweep_runner.hpp"

#include "language/language.hpp"
#include "shell/selection_text.hpp"
#include "store/study_file.hpp"

#include <cmath>

namespace gridtune {
namespace {

QString timeLeftText(double seconds) {
    if (seconds < 90) {
        return SweepRunner::tr("%1 s left").arg(std::ceil(seconds));
    }
    return seconds < 5400 ? SweepRunner::tr("%1 min left").arg(std::round(seconds / 60))
                          : SweepRunner::tr("%1 h left").arg(seconds / 3600, 0, 'f', 1);
}

QString phaseText(const SweepProgress& progress) {
    switch (progress.phase) {
    case SweepProgress::Phase::Starting:
        return SweepRunner::tr("Starting…");
    case SweepProgress::Phase::Compiling:
        return SweepRunner::tr("Compiling, %1 of %2 measured").arg(progress.done).arg(progress.total);
    case SweepProgress::Phase::Measuring:
        return SweepRunner::tr("Measuring, %1 of %2").arg(progress.done).arg(progress.total);
    case SweepProgress::Phase::Confirming:
        break;
    }
    return SweepRunner::tr("Measuring the leaders again");
}

QString joinFacts(QStringList facts) {
    facts.removeAll(QString());
    return facts.join(QStringLiteral("  ·  "));
}

QString failuresText(std::size_t count) {
    return count == 0 ? QString() : SweepRunner::tr("%1 failed").arg(count);
}

} // namespace

SweepRunner::SweepRunner(Document& document) : m_document(document) {}

void SweepRunner::start(const Spec& spec, const Path& study, const SweepOptions& options) {
    m_inspecting = false;
    m_timesProgram = commandSettings(spec) != nullptr;
    m_comparesLabels = m_timesProgram && commandSettings(spec)->labels.size() > 1;
    launch(study,
           [=](const auto& observer, const auto& stop) { return runSweep(spec, study, options, observer, stop); });
}

void SweepRunner::inspect(const Spec& spec, const Path& study, const InspectOptions& options) {
    m_inspecting = true;
    launch(study,
           [=](const auto& observer, const auto& stop) { return inspectSpec(spec, study, options, observer, stop); });
}

void SweepRunner::launch(const Path& study, const Engine& engine) {
    m_study = study;
    m_index.reset();
    m_lastLogLine.clear();
    m_stopping = false;
    const bool isOpen = m_document.origin().study == study;
    const auto work = [=, this](const LatestJob::Context& context) -> LatestJob::Answer {
        SweepSummary summary = engine(makeObserver(context), context.stop);
        if (!isOpen && !summary.sweeps.empty() && isStudyFile(study)) {
            // What the study holds from other devices belongs in the header too.
            for (Sweep& stored : readStudy(study).sweeps) {
                context.post([this, sweep = std::make_shared<const Sweep>(std::move(stored))] {
                    if (m_index && !m_document.has(*sweep)) {
                        m_document.update(sweep);
                    }
                });
            }
        }
        return [this, summary = std::move(summary)] { finish(summary); };
    };
    m_job.start(work, [this](const std::exception& problem) {
        const bool stopped = dynamic_cast<const Cancelled*>(&problem) != nullptr;
        if (!stopped) {
            emit logged(translatedMessage(problem.what()));
            emit failed(problem);
        }
        end(stopped ? tr("Stopped") : m_inspecting ? tr("The inspection failed") : tr("The sweep failed"));
    });
    showProgress({});
    emit changed();
}

SweepObserver SweepRunner::makeObserver(const LatestJob::Context& context) {
    return {
        .progress = [this,
                     &context](const SweepProgress& progress) { context.post([=, this] { showProgress(progress); }); },
        .updated = [this, &context](const SharedSweep& sweep) { context.post([=, this] { takeSweep(sweep); }); },
        .log = [this, &context](
                   const std::string& line) { context.post([=, this] { takeLogLine(translatedMessage(line)); }); },
    };
}

void SweepRunner::stop() {
    if (isRunning()) {
        m_stopping = true;
        m_job.requestStop();
        emit progressed(tr("Stopping…"), std::nullopt);
    }
}

void SweepRunner::abandon() {
    m_job.cancel();
    emit ended({});
    emit changed();
}

void SweepRunner::takeSweep(const SharedSweep& sweep) {
    if (m_index) {
        const std::size_t index = m_document.update(sweep);
        // The next kind of device has begun. The views follow, unless the user has turned elsewhere.
        if (sweep->target.arch != m_target.arch || sweep->target.device != m_target.device) {
            m_document.setCurrent(m_document.current() == *m_index ? index : m_document.current());
            m_index = index;
            m_target = sweep->target;
        }
        return;
    }
    m_target = sweep->target;
    if (m_document.origin().study != m_study) {
        m_document.open({.files = {m_study}, .study = m_study}, {sweep});
    }
    m_index = m_document.update(sweep);
    m_document.setCurrent(*m_index);
    emit began();
}

void SweepRunner::takeLogLine(const QString& line) {
    m_lastLogLine = line.section(u'\n', 0, 0);
    emit logged(line);
}

QString SweepRunner::bestSoFar() const {
    if (!m_index || *m_index >= m_document.selections().size()) {
        return {};
    }
    const Ranking& ranking = m_document.selections()[*m_index].ranking;
    if (!ranking.best() || ranking.sweep().configs.size() < 2) {
        return {};
    }
    const QString config = configTitle(ranking.sweep(), *ranking.best());
    return ranking.baselineIsDefault()
               ? tr("best so far: %1 at %2").arg(gainText(*ranking.meanSpeedup(*ranking.best())), config)
               : tr("best so far: %1").arg(config);
}

void SweepRunner::showProgress(const SweepProgress& progress) {
    if (m_stopping) {
        return;
    }
    if (progress.phase == SweepProgress::Phase::Starting) {
        // The log says what it waits for, such as a batch system's queue.
        emit progressed(joinFacts({phaseText(progress), m_index ? QString() : m_lastLogLine}), std::nullopt);
        return;
    }
    const bool counted = progress.done > 0 && progress.total > 0;
    const QString phase = m_inspecting && counted ? tr("Compiling, %1 of %2").arg(progress.done).arg(progress.total)
                                                  : phaseText(progress);
    emit progressed(joinFacts({phase, progress.secondsLeft ? timeLeftText(*progress.secondsLeft) : QString(),
                               failuresText(progress.failed), bestSoFar()}),
                    counted ? std::optional(static_cast<double>(progress.done) / static_cast<double>(progress.total))
                            : std::nullopt);
}

void SweepRunner::finish(const SweepSummary& summary) {
    std::size_t failures = 0;
    std::size_t faults = 0;
    for (const auto& [status, count] : summary.statuses) {
        failures += status == Status::Ok ? 0 : count;
        faults += status == Status::WrongResult || status == Status::RuntimeFailed ? count : 0;
    }
    const QString outcome = summary.stopped
                                ? tr("Stopped at %1 of %2").arg(summary.measured + summary.reused).arg(summary.planned)
                                : tr("Finished");
    if (m_inspecting) {
        end(joinFacts({outcome, tr("%1 compiled, none run").arg(summary.measured), failuresText(failures),
                       tr("Ctrl-click a second cell to compare the two")}));
        return;
    }
    const std::size_t all = summary.measured + summary.reused;
    const bool blamesSpec = !m_timesProgram && faults > 1 && 3 * faults >= all;
    if (!summary.warnings.empty()) {
        emit logged(translatedMessages(summary.warnings).join(u'\n'));
        emit warned(translatedMessages(summary.warnings));
    }
    // Last, as there is room for one notice: the warnings are in the log too.
    if (blamesSpec) {
        emit mostlyFailed(faults, all);
    }
    const QString next = blamesSpec         ? tr("Click a hatched cell to see why it failed")
                         : m_comparesLabels ? tr("Compare sets the labels against each other")
                                            : tr("Double-click a cell to pick it, then Export Header");
    end(joinFacts({outcome, tr("%1 measured").arg(summary.measured),
                   summary.reused > 0 ? tr("%1 reused").arg(summary.reused) : QString(), failuresText(failures),
                   summary.stopped ? tr("Run goes on from here") : next}));
}

void SweepRunner::end(const QString& text) {
    emit ended(text);
    emit changed();
}

} // namespace gridtune
