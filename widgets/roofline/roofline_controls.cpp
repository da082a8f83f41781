#include "roofline/roofline_controls.hpp"

#include "qt_text.hpp"
#include "roofline/roof_dialogs.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

#include <set>

namespace gridtune {
namespace {

// A choice's data is the number of a pipe or a level, or one of these.
constexpr int everyChoice = -1;
constexpr int choicesInUse = -2;

/// Leaves an unchanged box alone, so that its list stays open while a sweep grows.
void offerChoices(QComboBox& box, const QList<std::pair<QString, int>>& choices, int wanted) {
    QList<std::pair<QString, int>> present;
    for (int i = 0; i < box.count(); ++i) {
        present.emplace_back(box.itemText(i), box.itemData(i).toInt());
    }
    if (present != choices) {
        box.clear();
        for (const auto& [text, number] : choices) {
            box.addItem(text, number);
        }
    }
    box.setCurrentIndex(std::max(0, box.findData(wanted)));
    box.setEnabled(box.count() > 1);
}

/// Those that the kernel at the top of the table is held against. Where none is known, round figures of a common GPU.
RoofChoice::Peaks peaksInUse(const Roofline& roofline) {
    RoofChoice::Peaks peaks{20000, 1000};
    if (!roofline.kernels.empty()) {
        const RooflineRow& first = roofline.kernels.front();
        const ChosenRoofs& roofs = roofline.sources[first.source].roofs;
        peaks.gflops = roofs.gflops[slotOf(first.pipe.value_or(Pipe::Fp32))].value_or(Peak{peaks.gflops}).value;
        peaks.gbps = roofs.gbps[slotOf(MemoryLevel::Dram)].value_or(Peak{peaks.gbps}).value;
    }
    return peaks;
}

} // namespace

RooflineControls::RooflineControls(QWidget* parent)
    : QWidget(parent), m_rows(new QComboBox), m_level(new QComboBox), m_precision(new QComboBox),
      m_roofs(new QToolButton) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(8);
    for (const auto& [box, name, title] :
         {std::tuple(m_rows, "rooflineRows", tr("Kernels, or the profile's ranges")),
          std::tuple(m_level, "rooflineLevel", tr("The memory level whose bytes count")),
          std::tuple(m_precision, "rooflinePrecision", tr("The precisions to show"))}) {
        box->setObjectName(name);
        box->setToolTip(title);
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, [this] { emit optionsChanged(options()); });
        row->addWidget(box);
    }
    m_roofs->setObjectName("roofChooser");
    m_roofs->setPopupMode(QToolButton::InstantPopup);
    m_roofs->setFocusPolicy(Qt::StrongFocus);
    m_roofs->setMenu(new QMenu(m_roofs));
    connect(m_roofs->menu(), &QMenu::aboutToShow, this, [this] { fillRoofMenu(*m_roofs->menu()); });
    row->addStretch();
    row->addWidget(m_roofs);
    setRoofs({}, {});
}

RooflineOptions RooflineControls::offer(const Roofline& roofline, RooflineOptions wanted) {
    m_peaksInUse = peaksInUse(roofline);
    PipeSet pipes;
    LevelSet levels = LevelSet().set(slotOf(MemoryLevel::Dram));
    for (const RooflineSource& source : roofline.sources) {
        pipes |= source.pipesInUse;
        levels |= source.countedLevels;
    }
    const Vendor vendor = roofline.sources.empty() ? Vendor::Unknown : roofline.sources.front().vendor;
    QList<std::pair<QString, int>> choices{{tr("By kernel"), 0}, {tr("By range"), 1}};
    offerChoices(*m_rows, choices.first(roofline.ranges.empty() ? 1 : 2), wanted.byRange ? 1 : 0);
    m_rows->setVisible(!roofline.ranges.empty());

    choices.clear();
    for (const MemoryLevel level : allMemoryLevels) {
        if (levels[slotOf(level)]) {
            choices.emplace_back(tr("%1 traffic").arg(toQString(roofLabel(level, vendor))), static_cast<int>(level));
        }
    }
    if (choices.size() > 1) {
        choices.emplace_back(tr("All levels"), everyChoice);
    }
    offerChoices(*m_level, choices, wanted.level ? static_cast<int>(*wanted.level) : everyChoice);

    choices = {{tr("Precisions in use"), choicesInUse}, {tr("All precisions"), everyChoice}};
    for (const Pipe pipe : allPipes) {
        if (pipes[slotOf(pipe)]) {
            choices.emplace_back(tr("Only %1").arg(toQString(roofLabel(pipe, vendor))), static_cast<int>(pipe));
        }
    }
    offerChoices(*m_precision, choices,
                 wanted.pipe       ? static_cast<int>(*wanted.pipe)
                 : wanted.allRoofs ? everyChoice
                                   : choicesInUse);
    return options();
}

RooflineOptions RooflineControls::options() const {
    const int level = m_level->currentData().toInt();
    const int pipe = m_precision->currentData().toInt();
    return {.byRange = m_rows->currentIndex() == 1,
            .level = level < 0 ? std::nullopt : std::optional(static_cast<MemoryLevel>(level)),
            .pipe = pipe < 0 ? std::nullopt : std::optional(static_cast<Pipe>(pipe)),
            .allRoofs = pipe == everyChoice};
}

void RooflineControls::setRoofs(const RoofChoice& choice, std::vector<KnownDevice> devices) {
    m_choice = choice;
    m_devices = std::move(devices);
    m_roofs->setText(choice.peaks            ? tr("Roofs: your peaks")
                     : choice.device.empty() ? tr("Roofs: automatic")
                                             : tr("Roofs: %1").arg(asMenuText(toQString(choice.device))));
}

void RooflineControls::askForRoofs() {
    m_roofs->showMenu();
}

void RooflineControls::fillRoofMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const auto addChoice = [&](QMenu& to, const QString& text, const RoofChoice& choice) {
        QAction* action = to.addAction(text, this, [this, choice] { emit roofsChosen(choice); });
        action->setCheckable(true);
        action->setChecked(choice == m_choice);
    };
    addChoice(menu, tr("Automatic"), {});
    for (const auto& [vendor, title] : {std::pair(Vendor::Amd, tr("AMD")), std::pair(Vendor::Nvidia, tr("NVIDIA")),
                                        std::pair(Vendor::Unknown, tr("Other Devices"))}) {
        QMenu* devices = menu.addMenu(title);
        std::set<std::string> listed;
        for (const KnownDevice& device : m_devices) {
            if (vendorOfArch(device.arch) == vendor && listed.insert(device.name).second) {
                addChoice(*devices, asMenuText(toQString(device.name)), {.device = device.name});
            }
        }
        devices->menuAction()->setVisible(!listed.empty());
    }
    menu.addSeparator();
    menu.addAction(tr("Enter Peaks…"), this, &RooflineControls::askForPeaks);
    menu.addAction(tr("Measure This Machine"), this, &RooflineControls::measureRequested);
    menu.addAction(tr("Edit the Device Table…"), this, &RooflineControls::editTableRequested);
}

void RooflineControls::askForPeaks() {
    auto* dialog = new PeaksDialog(m_peaksInUse, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { emit roofsChosen({.peaks = dialog->peaks()}); });
    dialog->open();
}

} // namespace gridtune
