#include "compare/compare_view.hpp"

#include "compare/compare_chart.hpp"
#include "compare/compare_controls.hpp"
#include "compare/compare_table.hpp"
#include "plot/message_label.hpp"
#include "table/row_table.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTableView>

#include <algorithm>

namespace gridtune {

CompareView::CompareView(QWidget* parent)
    : View(parent), m_controls(new CompareControls), m_pages(new QStackedWidget), m_chart(new CompareChart),
      m_model(new CompareTableModel(this)), m_table(makeRowTable(m_model, nullptr)),
      m_message(makeMessageLabel({}, nullptr)), m_empty(makeEmptyPage()) {
    setAccessibleName(tr("Comparison"));
    setUpTable();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_controls);
    layout->addWidget(m_pages, 1);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(m_chart);
    m_pages->addWidget(m_table);
    connect(m_controls, &CompareControls::optionsChanged, this, &CompareView::present);
    connect(m_controls, &CompareControls::filesWanted, this, &CompareView::filesWanted);
    connect(m_chart, &CompareChart::rowChosen, this, &CompareView::choose);
    setOutcome({});
}

QWidget* CompareView::makeEmptyPage() {
    auto* page = new QWidget;
    auto* button = new QPushButton(tr("Compare with Files…"));
    connect(button, &QPushButton::clicked, this, &CompareView::filesWanted);
    auto* layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(m_message);
    layout->addWidget(button, 0, Qt::AlignHCenter);
    layout->addStretch();
    page->setFocusProxy(button);
    return page;
}

void CompareView::setUpTable() {
    m_table->setAccessibleName(tr("Comparison"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setSortIndicator(CompareTableModel::Judgement, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    addAction(makeSortAction(*m_table));
    connect(m_table, &QWidget::customContextMenuRequested, this,
            [this](QPoint where) { showMenu(m_table->viewport()->mapToGlobal(where)); });
    connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this] { setSelectedRow(m_selected); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!m_updating) {
            choose(now.isEmpty() ? std::nullopt : std::optional(m_model->lines()[now.first().top()]));
        }
    });
}

void CompareView::choose(std::optional<RowOnSide> chosen) {
    setSelectedRow(chosen ? std::optional(chosen->row) : std::nullopt);
    emit rowChosen(chosen);
}

void CompareView::setSelectedRow(std::optional<std::size_t> row) {
    const QScopedValueRollback updating(m_updating, true);
    m_selected = row;
    m_chart->setSelectedRow(row);
    const std::vector<RowOnSide>& lines = m_model->lines();
    const auto isOfRow = [&](const RowOnSide& line) { return line.row == row; };
    // With several sides a row has several lines, and the user may have chosen any of them.
    if (const QModelIndexList chosen = m_table->selectionModel()->selectedRows();
        chosen.isEmpty() || !isOfRow(lines[chosen.first().row()])) {
        const auto line = std::ranges::find_if(lines, isOfRow);
        line == lines.end() ? m_table->clearSelection() : m_table->selectRow(static_cast<int>(line - lines.begin()));
    }
}

void CompareView::setOutcome(const CompareOutcome& outcome) {
    m_outcome = outcome;
    m_selected.reset();
    m_message->setText(!outcome.message.isEmpty()
                           ? outcome.message
                           : tr("A comparison takes two sides: labels, targets, files or profiles.\n"
                                "Choose files to compare with what is open, or measure another build:\n\n"
                                "gridtune sweep SPEC.json -o STUDY.gridtune --label NAME"));
    present(m_chart->options());
}

void CompareView::present(const CompareChartOptions& options) {
    const SharedComparison& comparison = m_outcome.comparison;
    const bool showsTable = comparison && m_controls->showsTable();
    m_chart->setComparison(comparison, options);
    m_model->setComparison(showsTable ? comparison : nullptr);
    m_controls->present(m_outcome, m_chart->options());
    m_pages->setCurrentWidget(showsTable ? m_table : comparison ? m_chart : m_empty);
    setFocusProxy(m_pages->currentWidget());
    if (showsTable) {
        fitColumns();
    }
    setSelectedRow(m_selected);
}

void CompareView::fitColumns() {
    m_table->setColumnHidden(CompareTableModel::SideName, m_outcome.comparison->sides.size() == 2);
    m_table->resizeColumnsToContents();
    for (const int column : {CompareTableModel::Before, CompareTableModel::After, CompareTableModel::Speedup}) {
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + 8, std::max(180, width() / 5)));
    }
    m_table->setColumnWidth(CompareTableModel::Name,
                            std::min(m_table->columnWidth(CompareTableModel::Name), width() / 3));
}

std::string CompareView::csv() {
    return m_chart->csv();
}

QSize CompareView::pictureSize() {
    return m_pages->currentWidget() == m_chart ? m_chart->pictureSize() : m_pages->size();
}

void CompareView::paintPicture(QPaintDevice& device, QSize size) {
    if (m_pages->currentWidget() == m_chart) {
        m_chart->paintPicture(device, size);
    } else {
        paintWidget(*m_pages, device, size);
    }
}

void CompareView::showEvent(QShowEvent* /*event*/) {
    emit shown();
}

} // namespace gridtune
