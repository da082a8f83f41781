#include "profile/kernel_details.hpp"

#include "profile/advice_text.hpp"
#include "profile/events_page.hpp"
#include "profile/figure_table.hpp"
#include "profile/kernel_charts.hpp"
#include "profile/profile_rows.hpp"
#include "profile/profile_words.hpp"
#include "profile/timeline_view.hpp"
#include "qt_text.hpp"
#include "shell/labels.hpp"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBrowser>

namespace gridtune {

KernelDetails::KernelDetails(QWidget* parent)
    : QTabWidget(parent), m_timeline(new TimelineView), m_durations(new DurationChart), m_shapes(new ShapeChart),
      m_counters(new FigureTable), m_advice(new QTextBrowser), m_events(new EventsPage) {
    setDocumentMode(true);
    m_durations->setAccessibleName(tr("Durations"));
    m_shapes->setAccessibleName(tr("Shapes"));
    m_advice->setObjectName("kernelAdvice");
    m_advice->setAccessibleName(tr("Advice"));
    m_advice->setFrameShape(QFrame::NoFrame);
    m_advice->document()->setDocumentMargin(10);
    addTab(m_timeline, tr("Timeline"));
    addTab(m_durations, tr("Durations"));
    addTab(m_shapes, tr("Shapes"));
    addTab(makeCountersPage(), tr("Counters"));
    addTab(m_advice, {});
    addTab(m_events, tr("Events"));
    setKernel({});
}

QWidget* KernelDetails::makeCountersPage() {
    m_counters->setObjectName("counterTable");
    m_counters->setAccessibleName(tr("Counters"));
    m_counters->setWidestColumn(460);
    connect(m_counters, &FigureTable::rowActivated, this, [this](std::size_t row) {
        const QString title = counterTitle(m_analysis->profile().counters[row]);
        if (m_pinned.removeAll(title) == 0) {
            m_pinned << title;
        }
        showCounters();
        emit pinnedCountersChanged();
    });
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search counters"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, m_counters, &FigureTable::setSearch);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setSpacing(8);
    bar->addWidget(search, 1);
    bar->addWidget(mutedLabel(tr("A double click or Enter adds a counter to the kernel table, or takes it out.")), 2);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_counters, 1);
    return page;
}

void KernelDetails::setAnalysis(const SharedAnalysis& analysis) {
    const bool sameRun = analysis && m_analysis && &analysis->profile() == &m_analysis->profile();
    m_analysis = analysis;
    m_timeline->setAnalysis(analysis);
    m_events->setProfile(analysis ? analysis->summary.profile : nullptr);
    setKernel({});
    // A file without start times was recorded for its counters.
    if (analysis && !sameRun && analysis->timeline.orderOnly && currentWidget() == m_timeline &&
        !analysis->profile().counters.empty()) {
        setCurrentWidget(adviceTexts(*analysis, 0).empty() ? m_counters->parentWidget() : m_advice);
    }
}

void KernelDetails::setKernel(std::optional<std::size_t> kernel) {
    m_timeline->setKernel(kernel);
    // With none selected, the pages that are about one kernel show the costliest.
    m_kernel = m_analysis ? std::optional(kernel.value_or(0)) : std::nullopt;
    m_durations->setKernel(m_analysis, m_kernel);
    m_shapes->setKernel(m_analysis, m_kernel);
    showCounters();
    showAdvice();
}

void KernelDetails::showCounters() {
    m_counters->setRows(m_kernel ? counterRows(m_analysis, *m_kernel, m_pinned) : FigureRows(),
                        tr("This file has no counters. To collect them:\n\n%1").arg(counterCommands(vendor())));
}

void KernelDetails::showAdvice() {
    const std::vector<AdviceText> all = m_kernel ? adviceTexts(*m_analysis, *m_kernel) : std::vector<AdviceText>();
    QString html;
    for (const auto& [title, remark, text] : all) {
        html += QStringLiteral("<p><b>%1</b>%2<br>%3</p>")
                    .arg(plainAsHtml(title), remark.isEmpty() ? remark : plainAsHtml(QStringLiteral("  ·  ") + remark),
                         plainAsHtml(text));
    }
    m_advice->setHtml(all.empty() ? plainAsHtml(noAdviceText(vendor())) : html);
    m_advice->verticalScrollBar()->setValue(0);
    setTabText(indexOf(m_advice), all.empty() ? tr("Advice") : tr("Advice (%1)").arg(all.size()));
}

} // namespace gridtune
