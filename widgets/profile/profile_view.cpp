#include "profile/profile_view.hpp"

#include "profile/figure_table.hpp"
#include "profile/kernel_details.hpp"
#include "profile/profile_rows.hpp"
#include "profile/profile_words.hpp"
#include "profile/timeline_view.hpp"
#include "qt_text.hpp"
#include "shell/icons.hpp"
#include "shell/labels.hpp"
#include "support/text.hpp"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>

#include <algorithm>

namespace gridtune {

ProfileView::ProfileView(QWidget* parent)
    : View(parent), m_title(new ElidedLabel(Qt::ElideMiddle)), m_totals(new ElidedLabel),
      m_byShortName(new QCheckBox(tr("Merge templates"))), m_kernels(new FigureTable),
      m_kernelName(new ElidedLabel(Qt::ElideMiddle)), m_fullName(new ElidedLabel),
      m_tune(new QPushButton(themedIcon("new", Tone::Accent), tr("Tune This Kernel…"))), m_details(new KernelDetails),
      m_halves(new QSplitter(Qt::Vertical)) {
    setAccessibleName(tr("Profile"));
    QFont bold;
    bold.setBold(true);
    m_title->setFont(bold);
    m_kernelName->setFont(bold);
    m_fullName->setForegroundRole(QPalette::PlaceholderText);
    m_totals->setObjectName("profileTotals");
    m_kernels->setObjectName("kernelTable");
    m_kernels->setAccessibleName(tr("Kernels"));
    makeActions();
    connect(m_kernels, &FigureTable::rowChosen, this, &ProfileView::choose);
    connect(&m_details->timeline(), &TimelineView::kernelChosen, this, &ProfileView::choose);
    connect(m_details, &KernelDetails::pinnedCountersChanged, this, &ProfileView::showKernels);

    m_halves->addWidget(m_kernels);
    m_halves->addWidget(makeLowerHalf());
    m_halves->setChildrenCollapsible(false);
    connect(m_halves, &QSplitter::splitterMoved, this, [this] { m_userSplit = true; });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeTopBar());
    column->addWidget(m_halves, 1);
    setFocusProxy(m_kernels);
    setAnalysis(nullptr);
}

void ProfileView::makeActions() {
    auto* tune = new QAction(m_tune->text(), this);
    tune->setShortcut(tr("Ctrl+T"));
    connect(tune, &QAction::triggered, this, [this] {
        if (m_analysis) {
            emit tuneRequested(shownKernel().name);
        }
    });
    connect(m_tune, &QPushButton::clicked, tune, &QAction::trigger);
    m_tune->setObjectName("tuneKernel");
    m_tune->setToolTip(tr("Choose its source file, and get a sweep with the profiled launch as the default (%1)")
                           .arg(tune->shortcut().toString(QKeySequence::NativeText)));
    auto* copy = new QAction(tr("Copy Full Name"), this);
    connect(copy, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(toQString(join(shownKernel().fullNames, "\n"))); });
    m_kernels->insertActions(m_kernels->actions().value(0), {tune, copy});
}

QLayout* ProfileView::makeTopBar() {
    auto* search = new QLineEdit;
    const auto* find =
        new QShortcut(QKeySequence::Find, this, search, [search] { search->setFocus(Qt::ShortcutFocusReason); });
    search->setPlaceholderText(tr("Search kernels (%1)").arg(find->key().toString(QKeySequence::NativeText)));
    connect(search, &QLineEdit::returnPressed, this, [this] { m_kernels->setFocus(Qt::ShortcutFocusReason); });
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, m_kernels, &FigureTable::setSearch);
    m_byShortName->setObjectName("byShortName");
    m_byShortName->setToolTip(tr("Count all kernels of one short name as one, whatever their template arguments"));
    connect(m_byShortName, &QCheckBox::clicked, this, &ProfileView::byShortNameChosen);
    auto* rules = new QPushButton(tr("Rename…"));
    rules->setObjectName("kernelRules");
    rules->setToolTip(tr("Rules that rename or merge kernels"));
    connect(rules, &QPushButton::clicked, this, &ProfileView::rulesRequested);

    auto* grid = new QGridLayout;
    grid->setContentsMargins(8, 4, 8, 6);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(search, 0, 1);
    grid->addWidget(m_byShortName, 0, 2);
    grid->addWidget(rules, 0, 3);
    grid->addWidget(m_totals, 1, 0, 1, 4);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 1);
    return grid;
}

QWidget* ProfileView::makeLowerHalf() {
    m_fullName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 2);
    bar->setSpacing(10);
    bar->addWidget(m_kernelName);
    bar->addWidget(m_fullName, 1);
    bar->addWidget(m_tune);
    auto* half = new QWidget;
    auto* column = new QVBoxLayout(half);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_details, 1);
    return half;
}

EventsPage& ProfileView::events() const {
    return m_details->events();
}

void ProfileView::setAnalysis(SharedAnalysis analysis) {
    m_analysis = std::move(analysis);
    m_title->setText(m_analysis ? profileTitle(m_analysis->profile()) : QString());
    m_totals->setText(m_analysis ? profileTotalsText(m_analysis->summary) : QString());
    m_details->parentWidget()->setVisible(m_analysis != nullptr);
    if (m_analysis) {
        m_byShortName->setChecked(m_analysis->summary.profile->naming().byShortName);
    }
    m_details->setAnalysis(m_analysis);
    showKernel({});
    showKernels();
    splitHalves();
}

/// A table of a few kernels leaves its room to their details.
void ProfileView::splitHalves() {
    if (!m_userSplit) {
        const int table = std::min(m_kernels->heightOfAllRows() + fontMetrics().height(), height() * 2 / 5);
        m_halves->setSizes({table, std::max(1, m_halves->height() - m_halves->handleWidth() - table)});
    }
}

void ProfileView::resizeEvent(QResizeEvent* /*event*/) {
    splitHalves();
}

void ProfileView::showKernels() {
    m_kernels->setRows(m_analysis ? kernelRows(m_analysis, m_details->pinnedCounters()) : FigureRows(), tr("Working…"));
}

void ProfileView::setKernel(const std::string& name) {
    const KernelGroup* group = m_analysis ? m_analysis->summary.profile->find(name) : nullptr;
    const auto kernel =
        group != nullptr ? std::optional<std::size_t>(group - m_analysis->groups().data()) : std::nullopt;
    if (kernel != m_kernel) {
        showKernel(kernel);
    }
}

void ProfileView::choose(std::optional<std::size_t> kernel) {
    showKernel(kernel);
    emit kernelChosen(kernel ? shownKernel().name : std::string());
}

void ProfileView::showKernel(std::optional<std::size_t> kernel) {
    m_kernel = kernel;
    m_kernels->setCurrentRow(kernel);
    m_details->setKernel(kernel);
    m_kernelName->setText(m_analysis ? toQString(shownKernel().name) : QString());
    const QString fullNames =
        m_analysis ? fullNamesText(shownKernel()).replace(u'\n', QStringLiteral(";  ")) : QString();
    m_fullName->setText(fullNames == m_kernelName->text() ? QString() : fullNames);
}

View& ProfileView::focusedPart() const {
    for (QWidget* widget = focusWidget(); widget != nullptr && widget != this; widget = widget->parentWidget()) {
        if (auto* part = qobject_cast<View*>(widget); part != nullptr && part->isVisibleTo(this)) {
            return *part;
        }
    }
    return *m_kernels;
}

std::string ProfileView::csv() {
    return focusedPart().csv();
}

QSize ProfileView::pictureSize() {
    return focusedPart().pictureSize();
}

void ProfileView::paintPicture(QPaintDevice& device, QSize size) {
    if (auto* chart = qobject_cast<PaintedChart*>(&focusedPart())) {
        chart->paintPicture(device, size);
    } else {
        qobject_cast<FigureTable*>(&focusedPart())->paintPicture(device, size);
    }
}

} // namespace gridtune
