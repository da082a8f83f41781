#include "table/table_view.hpp"

#include "analysis/occupancy/footprint.hpp"
#include "export/csv_writer.hpp"
#include "plot/figures.hpp"
#include "plot/message_label.hpp"
#include "qt_text.hpp"
#include "table/measurement_model.hpp"
#include "table/row_table.hpp"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

namespace gridtune {

TableView::TableView(QWidget* parent)
    : SweepView(parent), m_model(new MeasurementModel(this)), m_search(new QLineEdit(this)),
      m_count(makePlainLabel(this)), m_message(makeMessageLabel(noSweepMessage(), this)),
      m_table(makeRowTable(m_model, this)) {
    setAccessibleName(tr("Table"));
    m_search->setPlaceholderText(tr("Search: words, or name=value"));
    m_search->setClearButtonEnabled(true);
    auto* columns = new QMenu(this);
    columns->setObjectName("columnMenu");
    connect(columns, &QMenu::aboutToShow, this, [this, columns] { fillColumnMenu(*columns); });
    const auto menuButton = [this](const QString& text, QMenu* menu) {
        auto* button = new QToolButton(this);
        button->setText(text);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(menu);
        return button;
    };
    addAction(tr("Search"), QKeySequence::Find, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    setFocusProxy(m_table);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setSpacing(8);
    bar->addWidget(m_search, 2);
    bar->addWidget(m_count, 3);
    bar->addWidget(menuButton(tr("Sort"), makeSortAction(*m_table)->menu()));
    bar->addWidget(menuButton(tr("Columns"), columns));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_message, 1);
    column->addWidget(m_table, 1);
    connectTable();
}

void TableView::connectTable() {
    connect(m_search, &QLineEdit::textChanged, this, [this] { markChanged(Change::Data); });
    connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) {
                if (!m_updating) {
                    m_model->sort(column, order);
                    showSelection(false);
                }
            });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const QModelIndex current = m_table->currentIndex(); !m_updating && current.isValid()) {
            const QScopedValueRollback updating(m_updating, true);
            selectRows(current.row());
        }
    });
    connect(m_table, &QTableView::doubleClicked, this, &TableView::pickSelection);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        QMenu* menu = makeContextMenu();
        menu->addAction(tr("Copy Rows"), this, &TableView::copyRows);
        menu->popup(m_table->viewport()->mapToGlobal(position));
    });
    m_table->installEventFilter(this);
}

void TableView::selectRows(int current) {
    const QItemSelection ranges = m_table->selectionModel()->selection();
    std::vector<ConfigIndex> configs;
    for (const QItemSelectionRange& range : ranges) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            configs.push_back(m_model->measurement(row).config);
        }
    }
    if (configs.empty()) {
        select({});
        return;
    }
    // Ctrl-click leaves the row that it took out of the selection as the current one.
    const Measurement& run =
        m_model->measurement(ranges.contains(m_model->index(current, 0)) ? current : ranges.back().bottom());
    select(Spot{run.config, run.workload}, configs);
}

bool TableView::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && key->matches(QKeySequence::Copy)) {
        copyRows();
    } else if (key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        pickSelection();
    } else if (key && key->key() == Qt::Key_Escape && selection()) {
        select({});
    } else {
        return SweepView::eventFilter(watched, event);
    }
    return true;
}

void TableView::refresh(Change change) {
    if (change >= Change::Data) {
        showRows(change == Change::Sweep);
    }
    m_model->setPick(pick());
    // A selection that came from the table may span several rows, and stays as the user made it.
    const bool moved = std::exchange(m_shownSelection, selection()) != selection();
    if (change >= Change::Data || !m_updating) {
        showSelection(moved);
    }
}

void TableView::showRows(bool fitColumns) {
    const QScopedValueRollback updating(m_updating, true);
    const int scrolled = fitColumns ? 0 : m_table->verticalScrollBar()->value();
    const int columnsBefore = m_model->rowCount() > 0 ? m_model->columnCount() : 0;
    m_model->setContent(ranking(), filter(), m_search->text());
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_table->setColumnHidden(column, m_hiddenColumns.contains(toQString(m_model->columns()[column].key)));
    }
    m_table->horizontalHeader()->setSortIndicator(m_model->sortColumn(), m_model->sortOrder());
    if (fitColumns || m_model->columnCount() != columnsBefore) {
        m_table->resizeColumnsToContents();
    }
    m_table->verticalScrollBar()->setValue(scrolled);
    m_message->setVisible(!ranking());
    m_table->setVisible(ranking().has_value());
    m_count->clear();
    if (ranking()) {
        const Sweep& sweep = ranking()->sweep();
        QStringList facts{tr("%L1 of %L2 rows").arg(m_model->rowCount()).arg(sweep.measurements.size())};
        if (!isInspection(sweep)) {
            facts << tr("speedups %1").arg(baselineText(*ranking()));
        }
        if (sweep.target.isHost()) {
            facts << tr("CPU timings");
        }
        m_count->setText(facts.join(QStringLiteral("; ")));
    }
}

void TableView::showSelection(bool scrollToIt) {
    const QScopedValueRollback updating(m_updating, true);
    const int row = selection() ? m_model->rowOf(*selection()) : -1;
    if (row < 0) {
        m_table->selectionModel()->clear();
        return;
    }
    const std::vector<int> columns = shownColumns();
    m_table->setAutoScroll(scrollToIt);
    m_table->selectionModel()->setCurrentIndex(m_model->index(row, columns.empty() ? 0 : columns.front()),
                                               QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_table->setAutoScroll(true);
    if (!alsoSelected().empty()) {
        m_table->selectionModel()->select(rowsOf(alsoSelected()), QItemSelectionModel::Select);
    }
}

QItemSelection TableView::rowsOf(const std::vector<ConfigIndex>& configs) const {
    std::vector<bool> wanted(ranking()->sweep().configs.size());
    for (const ConfigIndex config : configs) {
        wanted[config] = true;
    }
    QItemSelection rows;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const int first = row;
        while (row < m_model->rowCount() && wanted[m_model->measurement(row).config]) {
            ++row;
        }
        if (row > first) {
            rows.select(m_model->index(first, 0), m_model->index(row - 1, m_model->columnCount() - 1));
        }
    }
    return rows;
}

void TableView::fillColumnMenu(QMenu& menu) {
    menu.clear();
    for (const TableColumn& column : m_model->columns()) {
        const QString key = toQString(column.key);
        QAction* action = menu.addAction(asMenuText(column.title));
        action->setCheckable(true);
        action->setChecked(!m_hiddenColumns.contains(key));
        connect(action, &QAction::toggled, this, [this, key](bool shown) {
            m_hiddenColumns.removeAll(key);
            if (!shown) {
                m_hiddenColumns << key;
            }
            markChanged(Change::Data);
        });
    }
}

std::vector<int> TableView::shownColumns() const {
    std::vector<int> columns;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (!m_table->isColumnHidden(column)) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::string TableView::csv() {
    catchUp();
    if (!ranking()) {
        return {};
    }
    const std::vector<int> shown = shownColumns();
    CsvWriter writer;
    for (const int column : shown) {
        writer.text(m_model->columns()[column].key);
    }
    writer.endRow();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const Measurement& run = m_model->measurement(row);
        for (const int index : shown) {
            const TableColumn& column = m_model->columns()[index];
            column.value ? writer.value(column.value(run)) : writer.number(column.number(run));
        }
        writer.endRow();
    }
    return std::move(writer).str();
}

void TableView::copyRows() {
    const std::vector<int> shown = shownColumns();
    QString text;
    const auto addLine = [&](const std::function<QVariant(int)>& cellOf) {
        QStringList cells;
        for (const int column : shown) {
            const QString cell = cellOf(column).toString().simplified();
            // A spreadsheet would run such text as a formula.
            bool isNumber = false;
            cell.toDouble(&isNumber);
            cells << (!isNumber && !cell.isEmpty() && QStringView(u"=+-@").contains(cell.front()) ? u'\'' + cell
                                                                                                  : cell);
        }
        text += cells.join(u'\t') + u'\n';
    };
    addLine([this](int column) { return m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole); });
    QItemSelection ranges = m_table->selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    int row = 0;
    for (const QItemSelectionRange& range : std::as_const(ranges)) {
        for (row = std::max(row, range.top()); row <= range.bottom(); ++row) {
            addLine([&](int column) { return m_model->index(row, column).data(); });
        }
    }
    QGuiApplication::clipboard()->setText(text);
}

void TableView::paintPicture(QPaintDevice& device, QSize size) {
    catchUp();
    SweepView::paintPicture(device, size);
}

} // namespace gridtune
