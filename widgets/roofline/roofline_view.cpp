#include "roofline/roofline_view.hpp"

#include "analysis/roofline/collect_command.hpp"
#include "analysis/roofline/roofline_tables.hpp"
#include "language/language.hpp"
#include "plot/message_label.hpp"
#include "qt_text.hpp"
#include "roofline/roofline_chart.hpp"
#include "roofline/roofline_controls.hpp"
#include "roofline/roofline_table.hpp"
#include "shell/icons.hpp"
#include "shell/labels.hpp"
#include "shell/notice_bar.hpp"
#include "table/row_table.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTableView>

#include <algorithm>

namespace gridtune {

RooflineView::RooflineView(QWidget* parent)
    : View(parent), m_controls(new RooflineControls), m_notice(new NoticeBar),
      m_message(makeMessageLabel(
          tr("Open a profile with counters, or a sweep whose spec states its \"work\". To "
             "record one on NVIDIA or AMD:\n\n%1\n\n%2")
              .arg(toQString(collectCommand(Vendor::Nvidia, {})), toQString(collectCommand(Vendor::Amd, {}))),
          this)),
      m_splitter(new QSplitter(Qt::Vertical)), m_chart(new RooflineChart), m_summary(new ElidedLabel),
      m_tune(new QPushButton(themedIcon("new", Tone::Accent), tr("Tune This Kernel…"))),
      m_model(new RooflineModel(this)), m_sorted(new QSortFilterProxyModel(this)),
      m_table(makeRowTable(m_sorted, this)) {
    setAccessibleName(tr("Roofline"));
    m_notice->setObjectName("rooflineNotice");
    m_chart->setAccessibleName(tr("Roofline chart"));
    m_chart->onSelected = [this](std::optional<std::size_t> row) { select(row); };
    m_chart->onMenu = [this](QPoint where) { showMenu(where); };
    m_chart->describeRow = [this](std::size_t index) {
        const RooflineRow& row = rowsShown(*m_roofline, m_options)[index];
        return rooflineRowTip(row, m_roofline->sources[row.source]);
    };
    connect(m_controls, &RooflineControls::optionsChanged, this, &RooflineView::setOptions);
    makeTable();
    makeActions();
    m_splitter->addWidget(m_chart);
    m_splitter->addWidget(makeLowerHalf());
    m_splitter->setCollapsible(0, false);
    m_splitter->setSizes({6900, 3100});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_controls);
    column->addWidget(m_notice);
    column->addWidget(m_message, 1);
    column->addWidget(m_splitter, 1);
    refresh(false);
}

QWidget* RooflineView::makeLowerHalf() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 8, 4);
    bar->setSpacing(10);
    bar->addWidget(m_summary, 1);
    bar->addWidget(m_tune);
    auto* half = new QWidget;
    auto* rows = new QVBoxLayout(half);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(bar);
    rows->addWidget(m_table);
    return half;
}

void RooflineView::makeActions() {
    m_tuneAction = addAction(m_tune->text(), tr("Ctrl+T"), this, [this] {
        if (selectedRow() == nullptr) {
            select(0);
        }
        emit tuneRequested();
    });
    m_tune->setObjectName("tuneRooflineKernel");
    m_tune->setToolTip(tr("Choose the selected kernel's source file, and get a sweep of its launch (%1)")
                           .arg(m_tuneAction->shortcut().toString(QKeySequence::NativeText)));
    connect(m_tune, &QPushButton::clicked, m_tuneAction, &QAction::trigger);
    m_copyName = addAction(tr("Copy Full Name"), this,
                           [this] { QGuiApplication::clipboard()->setText(toQString(selectedRow()->fullName)); });
    QAction* fit = addAction(tr("Show All"), Qt::Key_Home, this, [this] { m_chart->fit(); });
    fit->setShortcutContext(Qt::WidgetShortcut); // the chart handles the key, and the table has its own use for it
    addAction(makeSortAction(*m_table));
}

void RooflineView::makeTable() {
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(RooflineModel::sortRole);
    m_table->setAccessibleName(tr("Kernels, by the time that they can save"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->horizontalHeader()->setMaximumSectionSize(-1);
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    connect(m_table, &QWidget::customContextMenuRequested, this,
            [this](QPoint where) { showMenu(m_table->viewport()->mapToGlobal(where)); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const QModelIndexList rows = m_table->selectionModel()->selectedRows(); !m_updating) {
            select(rows.isEmpty() ? std::nullopt
                                  : std::optional<std::size_t>(m_sorted->mapToSource(rows.first()).row()));
        }
    });
}

void RooflineView::setRoofline(std::shared_ptr<const Roofline> roofline) {
    if (roofline && roofline->sources.empty()) {
        roofline.reset();
    }
    const bool same =
        roofline && m_roofline &&
        std::ranges::equal(roofline->sources, m_roofline->sources, {}, &RooflineSource::name, &RooflineSource::name);
    std::optional<std::size_t> kept;
    if (const RooflineRow* selected = selectedRow(); selected != nullptr && same) {
        const auto& rows = rowsShown(*roofline, m_options);
        const auto found = std::ranges::find_if(rows, [&](const RooflineRow& row) {
            return row.source == selected->source && row.fullName == selected->fullName;
        });
        kept = found == rows.end() ? std::nullopt : std::optional<std::size_t>(found - rows.begin());
    }
    m_roofline = std::move(roofline);
    m_selected = kept;
    refresh(same);
}

void RooflineView::setOptions(const RooflineOptions& options) {
    m_selected = options.byRange == m_options.byRange ? m_selected : std::nullopt;
    m_options = options;
    refresh(false);
}

void RooflineView::refresh(bool keepZoom) {
    const QScopedValueRollback updating(m_updating, true);
    m_message->setVisible(!m_roofline);
    m_controls->setVisible(m_roofline != nullptr);
    m_splitter->setVisible(m_roofline != nullptr);
    if (m_roofline) {
        m_options = m_controls->offer(*m_roofline, m_options);
    }
    m_chart->setScene(m_roofline ? buildRooflineScene(*m_roofline, m_options) : RooflineScene(), keepZoom);
    const bool hasChart = !m_chart->scene().points.empty() || !m_chart->scene().roofs.empty();
    m_chart->setVisible(hasChart);
    setFocusProxy(hasChart ? static_cast<QWidget*>(m_chart) : m_table);
    m_model->setRoofline(m_roofline, m_options);
    fitColumns();
    showMissing();
    showSelection(m_selected);
}

void RooflineView::fitColumns() {
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_table->setColumnHidden(column, !m_model->tellsSomething(column));
    }
    m_table->resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int widest = column == 0 ? std::max(260, width() / 4) : std::max(140, width() / 6);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + 4, widest));
    }
}

void RooflineView::showMissing() {
    const std::vector<MissingFigures> missing = m_roofline ? m_roofline->missing : std::vector<MissingFigures>();
    if (std::exchange(m_missing, missing) == missing) {
        return; // it may have been dismissed
    }
    if (missing.empty()) {
        return m_notice->hide();
    }
    QStringList lines;
    QString command;
    for (const MissingFigures& each : missing) {
        lines << translatedMessage(each.explanation) << toQString(each.command);
        command = command.isEmpty() ? lines.last() : command;
    }
    lines.removeAll(QString());
    m_notice->present(Tone::Caution, lines.join(u'\n'));
    if (!command.isEmpty()) {
        m_notice->addButton(tr("Copy Command"), [command] { QGuiApplication::clipboard()->setText(command); });
    }
    if (std::ranges::any_of(m_roofline->sources, [](const RooflineSource& source) { return source.roofs.isEmpty(); })) {
        m_notice->addButton(tr("Choose Roofs"), [this] { m_controls->askForRoofs(); });
    }
}

void RooflineView::setSelectedKernel(std::optional<std::size_t> kernel) {
    if (!m_options.byRange && kernel != m_selected) {
        showSelection(m_roofline && kernel < m_roofline->kernels.size() ? kernel : std::nullopt);
    }
}

const RooflineRow* RooflineView::selectedRow() const {
    return m_roofline && m_selected ? &rowsShown(*m_roofline, m_options)[*m_selected] : nullptr;
}

void RooflineView::showSelection(std::optional<std::size_t> row) {
    const QScopedValueRollback updating(m_updating, true);
    m_selected = row;
    m_chart->setSelectedRow(row);
    if (row) {
        m_table->selectRow(m_sorted->mapFromSource(m_model->index(static_cast<int>(*row), 0)).row());
    } else {
        m_table->clearSelection();
    }
    const RooflineRow* selected = selectedRow();
    const RooflineRow* summed =
        selected != nullptr || !m_roofline || m_roofline->kernels.empty() ? selected : &m_roofline->kernels.front();
    m_summary->setText(summed != nullptr ? rooflineSummary(*m_roofline, summed->source) : QString());
    m_copyName->setEnabled(selected != nullptr);
    m_tuneAction->setEnabled(summed != nullptr && !summed->cell && !m_options.byRange);
    m_tune->setEnabled(m_tuneAction->isEnabled());
    m_tune->setVisible(m_roofline && !std::ranges::all_of(m_roofline->sources, &RooflineSource::isSweep));
}

void RooflineView::select(std::optional<std::size_t> row) {
    showSelection(row);
    if (!m_options.byRange) {
        emit kernelSelected(row);
    }
}

std::string RooflineView::csv() {
    return m_roofline ? rooflineCsv(*m_roofline) : std::string();
}

QSize RooflineView::pictureSize() {
    return {1100, 720};
}

void RooflineView::paintPicture(QPaintDevice& device, QSize size) {
    if (!m_roofline) {
        return View::paintPicture(device, size);
    }
    const std::size_t most = static_cast<std::size_t>(size.height()) / 200;
    const auto& warnings = m_roofline->warnings;
    QStringList notes;
    for (const std::string& warning : std::span(warnings).first(std::min(most, warnings.size()))) {
        notes << tr("Warning: %1").arg(translatedMessage(warning));
    }
    if (warnings.size() > most) {
        notes << tr("Further warnings: %1").arg(warnings.size() - most);
    }
    m_chart->setFootnotes(notes);
    m_chart->paintOn(device, size);
    m_chart->setFootnotes({});
    m_chart->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace gridtune
