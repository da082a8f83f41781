#include "gui/roofline_session.hpp"

#include "gui/document.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"
#include "roofline/roof_dialogs.hpp"
#include "roofline/roofline_controls.hpp"
#include "roofline/roofline_view.hpp"
#include "run/measure_roofs.hpp"
#include "shell/notice_bar.hpp"
#include "support/text.hpp"

#include <QEvent>

#include <algorithm>

namespace gridtune {
namespace {

/// A slip in the user's table must not take the chart away.
std::pair<DeviceTable, std::string> deviceTableAndFault() {
    try {
        return {DeviceTable::load(), {}};
    } catch (const InputError& problem) {
        return {DeviceTable::builtIn(), problem.what()};
    }
}

/// "FP64 18.2 GFLOP/s, FP32 32.6 GFLOP/s, DRAM 21.0 GB/s"
QString measuredPeaksText(const KnownDevice& device) {
    std::vector<std::string> peaks;
    const auto add = [&](auto which, std::optional<double> giga, std::string_view unit) {
        if (giga) {
            peaks.push_back(roofLabel(which, vendorOfArch(device.arch)) + " " + formatWithPrefix(*giga * 1e9, unit));
        }
    };
    for (const Pipe pipe : allPipes) {
        add(pipe, device.roofs.gflops[slotOf(pipe)], "FLOP/s");
    }
    for (const MemoryLevel level : allMemoryLevels) {
        add(level, device.roofs.gbps[slotOf(level)], "B/s");
    }
    return toQString(join(peaks, ", "));
}

} // namespace

RooflineSession::RooflineSession(Document& document, RooflineView& view, NoticeBar& notices, QObject* parent)
    : QObject(parent), m_document(document), m_view(view), m_notices(notices) {
    view.installEventFilter(this);
    connect(&document, &Document::analysed, this, &RooflineSession::markOutdated);
    connect(&document.profiles(), &OpenProfiles::changed, this, &RooflineSession::markOutdated);
    connect(&document, &Document::spotChanged, this, [this] {
        m_followsSpot = m_document.spot().has_value();
        markOutdated();
    });
    connect(&document.profiles(), &OpenProfiles::kernelChanged, this, [this] {
        m_followsSpot = m_followsSpot && m_document.profiles().kernel().empty();
        showSelection();
    });
    // Roofs that were chosen for one file would be wrong for the next.
    const auto forgetChoice = [this] {
        m_choice = {};
        markOutdated();
    };
    connect(&document, &Document::replaced, this, forgetChoice);
    connect(&document.profiles(), &OpenProfiles::opened, this, forgetChoice);

    connect(&view, &RooflineView::kernelSelected, this, &RooflineSession::shareSelection);
    connect(&view, &RooflineView::tuneRequested, this, [this] { emit tuneRequested(m_document.profiles().kernel()); });
    connect(&view.controls(), &RooflineControls::roofsChosen, this, [this](const RoofChoice& choice) {
        m_choice = choice;
        markOutdated();
    });
    connect(&view.controls(), &RooflineControls::measureRequested, this, &RooflineSession::measure);
    connect(&view.controls(), &RooflineControls::editTableRequested, this, &RooflineSession::editTable);
}

bool RooflineSession::applies() const {
    return !m_document.profiles().isEmpty() ||
           std::ranges::any_of(m_document.selections(),
                               [](const Selection& selection) { return statesWork(selection.ranking.sweep()); });
}

void RooflineSession::setSweepRunning(bool running) {
    m_sweepRunning = running;
    if (running && m_measuring.isBusy()) {
        m_measuring.cancel();
        m_notices.present(Tone::Caution, tr("The roofs were not measured, because a sweep began."));
    }
}

bool RooflineSession::eventFilter(QObject* watched, QEvent* event) {
    // The user may be coming back from editing the device table, or from measuring in a terminal.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) {
        markOutdated();
    }
    return QObject::eventFilter(watched, event);
}

RooflineInput RooflineSession::currentInput() const {
    RooflineInput input{.profiles = m_document.profiles().all(), .roofs = m_choice};
    for (const Selection& selection : m_document.selections()) {
        RooflineSweep& sweep = input.sweeps.emplace_back(RooflineSweep{selection.ranking});
        if (const auto spot = m_document.spot(); spot && &selection == m_document.currentSelection()) {
            constexpr std::size_t mostOthers = 7;
            const std::span others(m_document.alsoSelected());
            std::ranges::copy(others.last(std::min(others.size(), mostOthers)), std::back_inserter(sweep.chosen));
            sweep.chosen.push_back(spot->config);
        }
    }
    return input;
}

void RooflineSession::markOutdated() {
    m_outdated = true;
    analyseIfDue();
}

/// A running sweep changes faster than a large profile is analysed, so an analysis is never given up for a newer one.
void RooflineSession::analyseIfDue() {
    if (!m_outdated || !m_view.isVisible() || m_analysis.isBusy()) {
        return;
    }
    m_outdated = false;
    m_analysis.start(
        [this, input = currentInput()](const LatestJob::Context&) -> LatestJob::Answer {
            const auto [table, fault] = deviceTableAndFault();
            const auto roofline = std::make_shared<Roofline>(analyseRoofline(input, table));
            if (!fault.empty()) {
                roofline->warnings.insert(roofline->warnings.begin(), "your device tables are left out: " + fault);
            }
            return [this, input, roofline, devices = table.devices()] {
                m_input = input;
                m_view.controls().setRoofs(input.roofs, devices);
                m_view.setRoofline(roofline);
                showSelection();
                emit shown();
                analyseIfDue();
            };
        },
        [this](const std::exception& problem) {
            m_notices.present(Tone::Bad, translatedMessage(problem.what()));
            m_outdated = m_outdated || std::exchange(m_choice, {}) != RoofChoice();
            analyseIfDue();
        });
}

void RooflineSession::showSelection() {
    const auto& roofline = m_view.roofline();
    if (!roofline) {
        return;
    }
    const OpenProfiles& profiles = m_document.profiles();
    const auto spot = m_document.spot();
    const auto isSelected = [&](const RooflineRow& row) {
        const RooflineSource& source = roofline->sources[row.source];
        if (source.isSweep) {
            return m_followsSpot && spot && source.input == m_document.current() && row.cell->first == spot->config &&
                   row.cell->second == spot->workload.value_or(row.cell->second);
        }
        return !m_followsSpot && m_input.profiles[source.input] == profiles.current() && row.name == profiles.kernel();
    };
    // One kernel can have a row for each kind of device.
    if (const RooflineRow* selected = m_view.selectedRow(); selected == nullptr || !isSelected(*selected)) {
        const auto found = std::ranges::find_if(roofline->kernels, isSelected);
        m_view.setSelectedKernel(found == roofline->kernels.end()
                                     ? std::nullopt
                                     : std::optional<std::size_t>(found - roofline->kernels.begin()));
    }
}

void RooflineSession::shareSelection(std::optional<std::size_t> kernel) {
    OpenProfiles& profiles = m_document.profiles();
    if (!kernel) {
        return m_followsSpot ? m_document.setSpot(std::nullopt) : profiles.setKernel({});
    }
    const std::shared_ptr<const Roofline> roofline = m_view.roofline();
    const RooflineRow& row = roofline->kernels[*kernel];
    const std::size_t input = roofline->sources[row.source].input;
    m_followsSpot = row.cell.has_value();
    if (!row.cell) {
        if (const auto open = std::ranges::find(profiles.all(), m_input.profiles[input]);
            open != profiles.all().end()) {
            profiles.setCurrent(static_cast<std::size_t>(open - profiles.all().begin()));
            profiles.setKernel(row.name);
        }
    } else if (input < m_document.selections().size() &&
               m_document.selections()[input].ranking.sharedSweep() == m_input.sweeps[input].ranking.sharedSweep()) {
        m_document.setCurrent(input);
        m_document.setSpot(Spot{row.cell->first, row.cell->second});
    }
}

void RooflineSession::measure() {
    if (m_sweepRunning) {
        return m_notices.present(Tone::Caution, tr("Measure the roofs once the sweep has ended."));
    }
    const bool onHost = m_view.roofline() && std::ranges::all_of(m_view.roofline()->sources, &RooflineSource::isHost);
    m_measuring.start(
        [this, onHost](const LatestJob::Context& context) -> LatestJob::Answer {
            const auto starting = [&](const std::string& what) {
                context.post([this, what] {
                    m_notices.present(Tone::Accent, tr("Measuring the roofs: %1…").arg(translatedMessage(what)));
                    m_notices.addButton(tr("Cancel"), [this] {
                        m_measuring.cancel();
                        m_notices.hide();
                    });
                });
            };
            const MeasuredRoofs measured = measureRoofs({onHost ? "host" : "", starting, context.stop});
            saveMeasuredDevice(measured.entry);
            return [this, measured, onHost] { takeMeasurement(measured, onHost); };
        },
        [this](const std::exception& problem) { m_notices.present(Tone::Bad, translatedMessage(problem.what())); });
}

void RooflineSession::takeMeasurement(const MeasuredRoofs& measured, bool onHost) {
    const QString done = measured.device.isHost()
                             ? tr("Measured the roofs of the CPU, %1. They apply to CPU timings only.")
                             : tr("Measured the roofs of %1. They apply to all that ran on such a device.");
    m_notices.present(measured.warnings.empty() ? Tone::Good : Tone::Caution,
                      done.arg(toQString(measured.entry.name)) + u'\n' + measuredPeaksText(measured.entry) + u'\n' +
                          translatedMessage(join(measured.warnings, "\n")));
    // The CPU's roofs are no reason to give up those that were chosen for a GPU.
    if (onHost || !measured.device.isHost()) {
        m_choice = {};
    }
    markOutdated();
}

void RooflineSession::editTable() {
    const auto save = [this](const QString& text) {
        writeFile(userDeviceTablePath(), text.toStdString());
        markOutdated();
    };
    try {
        auto* dialog = new DeviceTableDialog(toQString(userDeviceTableText()),
                                             toQString(userDeviceTablePath().string()), save, &m_view);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    } catch (const Error& problem) {
        m_notices.present(Tone::Bad, translatedMessage(problem.what()));
    }
}

} // namespace gridtune
