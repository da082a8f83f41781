// The Workbench's steps that start a sweep, and say how it went.

#include "gui/workbench.hpp"

#include "analysis/occupancy/footprint.hpp"
#include "gui/compare_session.hpp"
#include "gui/workspace.hpp"
#include "heatmap/heatmap_view.hpp"
#include "qt_text.hpp"
#include "remotes/device_chooser.hpp"
#include "shell/notice_bar.hpp"
#include "spec/examples.hpp"
#include "spec_editor/search_controls.hpp"

#include <QStandardPaths>

namespace gridtune {
namespace {

/// A program's target is labelled with the run's label, a slash, and one of the spec's. This is the run's part.
std::string runLabelOf(const std::string& label, const Spec& spec) {
    std::string shortest = label;
    const CommandSettings* settings = commandSettings(spec);
    for (const std::string& own : settings != nullptr ? settings->labels : std::vector<std::string>()) {
        if (label == own) {
            return {};
        }
        if (!own.empty() && label.ends_with("/" + own)) {
            shortest.resize(std::min(shortest.size(), label.size() - own.size() - 1));
        }
    }
    return shortest;
}

} // namespace

void Workbench::runExample(const QString& name) {
    const Path folder =
        toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "gridtune" / "examples";
    const auto work = [this, folder, name = name.toStdString()](const LatestJob::Context&) -> LatestJob::Answer {
        return [this, example = readSpecFile(unpackExample(name, folder / name))] {
            if (mayInterruptSweep() && spec.mayDiscard()) {
                runner.abandon();
                spec.adopt(example);
                m_workspace.showSpec();
                run(false);
            }
        };
    };
    m_unpacking.start(work, [this](const std::exception& problem) { reportFailure(problem); });
}

void Workbench::run(bool fresh) {
    SweepOptions options = m_workspace.specPage().search().options();
    options.fresh = fresh;
    startSweep(std::move(options));
}

bool Workbench::canMeasureMore() const {
    return m_document.shown() && m_document.currentSelection() != nullptr && !runner.isRunning() && spec.isOpen() &&
           spec.spec().study == m_document.origin().study && !m_document.shown()->sweep().provenance.specText.empty() &&
           !isInspection(m_document.shown()->sweep());
}

std::optional<DeviceInfo> Workbench::deviceOf(const Sweep& sweep) {
    m_devices.chooseLike(sweep.target.arch, sweep.target.device);
    for (const OfferedDevice& chosen : m_devices.chosen()) {
        if (chosen.isLike(sweep.target.arch, sweep.target.device)) {
            return chosen.device;
        }
    }
    m_workspace.notices().present(Tone::Caution,
                                  tr("This sweep was measured on %1 (%2), which is not among this machine's devices. "
                                     "Test a remote that has one, and choose it in the toolbar.")
                                      .arg(toQString(sweep.target.device), toQString(sweep.target.arch)));
    m_workspace.notices().addButton(tr("Remotes…"), [this] { remotes.showDialog(); });
    return std::nullopt;
}

void Workbench::measure(const Sweep& sweep, const std::vector<Fields>& configs, bool fresh) {
    if (canMeasureMore() && deviceOf(sweep)) {
        m_measuredGroup = sweep.group;
        m_measuredTarget = sweep.target;
        startSweep({.fresh = fresh, .configs = configs});
    }
}

void Workbench::showSweepBegun() {
    recent.add(pathTexts(m_document.origin().files));
    if (!runner.inspects() && !m_lastRun.strategy.empty()) {
        m_workspace.showExplore();
    } else if (runner.inspects() || m_lastRun.configs.empty()) {
        m_workspace.showHeatmap();
    }
}

/// Labels are measured to be compared. A user who has gone to another view meanwhile is left there.
void Workbench::showSweepEnded() {
    if (runner.comparesLabels() && !runner.inspects() && m_lastRun.configs.empty() &&
        m_workspace.comparing().hasRivals() && qobject_cast<HeatmapView*>(m_workspace.currentView()) != nullptr) {
        m_workspace.showCompare();
    }
}

void Workbench::startSweep(SweepOptions options) {
    if (!spec.isOpen() || runner.isRunning()) {
        return;
    }
    const std::optional<Spec> parsed = spec.saveForRun();
    if (!parsed || (m_document.origin().study != spec.spec().study && !picks.mayDiscard())) {
        return;
    }
    if (!options.configs.empty() && parsed->name != m_measuredGroup) {
        m_workspace.notices().present(Tone::Caution,
                                      tr("The open spec is for %1. Open that of %2 to measure more of it.")
                                          .arg(toQString(parsed->name), toQString(m_measuredGroup)));
        return;
    }
    m_lastRun = options;
    options.workerPath = m_workerPath;
    std::vector<OfferedDevice> devices = m_devices.chosen();
    if (!options.configs.empty()) {
        options.label = runLabelOf(m_measuredTarget.label, *parsed);
        std::erase_if(devices, [this](const OfferedDevice& chosen) {
            return !chosen.isLike(m_measuredTarget.arch, m_measuredTarget.device);
        });
    }
    options.sites = sitesOf(devices);
    m_workspace.notices().hide();
    runner.start(*parsed, spec.spec().study, options);
}

void Workbench::reportSweepFailure(const std::exception& problem) {
    if (spec.markInText(problem)) {
        m_workspace.showSpec();
        m_workspace.specPage().goToError();
        return;
    }
    reportFailure(problem);
    if (m_workspace.currentView() != nullptr) {
        m_workspace.notices().addButton(tr("Edit Spec"), [this] { m_workspace.showSpec(); });
    }
    if (runner.inspects()) {
        m_workspace.notices().addButton(tr("Inspect Again…"), [this] { inspect(); });
        return;
    }
    m_workspace.notices().addButton(tr("Run Again"),
                                    [this] { m_lastRun.configs.empty() ? run(false) : startSweep(m_lastRun); });
}

void Workbench::reportSweepWarnings(const QStringList& warnings) {
    m_workspace.notices().present(
        Tone::Caution, tr("The sweep finished, but not on every device that you chose.\n%1").arg(warnings.join(u'\n')));
    m_workspace.notices().addButton(tr("Remotes…"), [this] { remotes.showDialog(); });
}

void Workbench::reportManyFailures(std::size_t failed, std::size_t all) {
    m_workspace.notices().present(Tone::Caution,
                                  tr("%1 of %2 measurements crashed or gave a wrong result. Check the spec's grid and "
                                     "the sizes of its buffers before you trust the others.")
                                      .arg(failed)
                                      .arg(all));
    m_workspace.notices().addButton(tr("Edit Spec"), [this] { m_workspace.showSpec(); });
}

} // namespace gridtune
