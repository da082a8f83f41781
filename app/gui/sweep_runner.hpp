#pragma once

#include "gui/document.hpp"
#include "run/inspect/inspect.hpp"

namespace gridtune {

/// Runs one sweep at a time in the background, into the document.
class SweepRunner : public QObject {
    Q_OBJECT
public:
    explicit SweepRunner(Document& document);

    /// The document is replaced once the sweep has begun, unless it holds that study already.
    void start(const Spec& spec, const Path& study, const SweepOptions& options);
    /// The same, but compiles for an architecture and runs nothing.
    void inspect(const Spec& spec, const Path& study, const InspectOptions& options);
    /// What was measured stays in the study. ended() follows.
    void stop();
    /// Stops, and hears no more of it.
    void abandon();
    bool isRunning() const { return m_job.isBusy(); }
    /// Whether the latest start was inspect().
    bool inspects() const { return m_inspecting; }
    bool comparesLabels() const { return m_comparesLabels; }

signals:
    /// isRunning() changed.
    void changed();
    /// The document shows the sweep from now on.
    void began();
    void progressed(const QString& text, std::optional<double> fraction);
    void logged(const QString& line);
    /// It finished, but without some of its sites.
    void warned(const QStringList& warnings);
    /// So many of a kernel's measurements crashed or were wrong that the spec is the likely cause.
    void mostlyFailed(std::size_t failed, std::size_t all);
    /// It finished, was stopped or failed. `text` sums it up.
    void ended(const QString& text);
    /// Comes before ended(). Connect it directly: the exception lives for the call only.
    void failed(const std::exception& problem);

private:
    using Engine = std::function<SweepSummary(const SweepObserver&, const std::stop_token&)>;

    void launch(const Path& study, const Engine& engine);
    SweepObserver makeObserver(const LatestJob::Context& context);
    void takeSweep(const SharedSweep& sweep);
    void takeLogLine(const QString& line);
    void showProgress(const SweepProgress& progress);
    void finish(const SweepSummary& summary);
    void end(const QString& text);
    QString bestSoFar() const;

    Document& m_document;
    Path m_study;
    std::optional<std::size_t> m_index; // of the running sweep in the document
    Target m_target;                    // of that sweep
    QString m_lastLogLine;
    bool m_timesProgram = false;
    bool m_comparesLabels = false;
    bool m_stopping = false;
    bool m_inspecting = false;
    LatestJob m_job;
};

} // namespace gridtune
