#include "profile/figure_table.hpp"

#include "plot/message_label.hpp"
#include "plot/theme.hpp"
#include "profile/figure_picture.hpp"
#include "table/row_table.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

namespace gridtune {
namespace {

class FigureDelegate : public QStyledItemDelegate {
public:
    explicit FigureDelegate(FigureModel* model) : QStyledItemDelegate(model), m_model(*model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        paintFigureBar(*painter, option.rect, m_model.column(index.column()), m_model.rowAt(index.row()));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) +
               QSize(m_model.column(index.column()).bar ? figureBarWidth : 8, 0);
    }

private:
    const FigureModel& m_model;
};

} // namespace

FigureTable::FigureTable(QWidget* parent)
    : View(parent), m_model(new FigureModel(this)), m_table(makeRowTable(m_model, this)),
      m_message(makeMessageLabel({}, this)) {
    m_table->setItemDelegate(new FigureDelegate(m_model));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    m_table->horizontalHeader()->setMaximumSectionSize(-1);
    setFocusProxy(m_table);
    addAction(makeSortAction(*m_table));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_message, 1);
    column->addWidget(m_table, 1);
    connectTable();
    setRows({});
}

void FigureTable::connectTable() {
    connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) {
                if (!m_updating) {
                    // The largest figures are the ones that people look for.
                    const bool starts = column != m_model->sortColumn() && m_model->column(column).number;
                    rearrange([&] { m_model->sort(column, starts ? Qt::DescendingOrder : order); });
                }
            });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_updating) {
            const QModelIndexList chosen = m_table->selectionModel()->selectedIndexes();
            m_current = chosen.isEmpty() ? std::nullopt : std::optional(m_model->rowAt(chosen.first().row()));
            emit rowChosen(m_current);
        }
    });
    connect(m_table, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit rowActivated(m_model->rowAt(index.row())); });
    connect(m_table, &QWidget::customContextMenuRequested, this,
            [this](QPoint position) { showMenu(m_table->viewport()->mapToGlobal(position)); });
    m_table->installEventFilter(this);
}

bool FigureTable::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (m_current && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit rowActivated(*m_current);
    } else if (m_current && key == Qt::Key_Escape) {
        m_table->clearSelection();
    } else {
        return View::eventFilter(watched, event);
    }
    return true;
}

void FigureTable::setRows(FigureRows rows, const QString& message) {
    const bool hasRows = rows.count > 0;
    m_current = m_current < rows.count ? m_current : std::nullopt;
    rearrange([&] { m_model->setRows(std::move(rows)); });
    m_table->resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), m_widestColumn));
    }
    m_message->setText(message);
    m_message->setVisible(!hasRows);
    m_table->setVisible(hasRows);
}

int FigureTable::heightOfAllRows() const {
    return m_table->horizontalHeader()->sizeHint().height() + m_table->verticalHeader()->length() +
           m_table->horizontalScrollBar()->sizeHint().height();
}

void FigureTable::setSearch(const QString& words) {
    rearrange([&] { m_model->setSearch(words); });
}

void FigureTable::setCurrentRow(std::optional<std::size_t> row) {
    if (row != m_current) {
        m_current = row;
        showCurrentRow();
    }
}

void FigureTable::rearrange(const std::function<void()>& change) {
    const QScopedValueRollback updating(m_updating, true);
    change();
    m_table->horizontalHeader()->setSortIndicator(m_model->sortColumn(), m_model->sortOrder());
    showCurrentRow();
}

void FigureTable::showCurrentRow() {
    const QScopedValueRollback updating(m_updating, true);
    const int position = m_current ? m_model->positionOf(*m_current) : -1;
    if (position < 0) {
        m_table->selectionModel()->clear();
    } else {
        // A column that is in sight, or the table would scroll sideways.
        m_table->selectionModel()->setCurrentIndex(m_model->index(position, std::max(0, m_table->columnAt(0))),
                                                   QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

QSize FigureTable::pictureSize() {
    return FigurePicture(*m_model, font()).size().boundedTo(largestPicture);
}

void FigureTable::paintPicture(QPaintDevice& device, QSize size) {
    const FigurePicture picture(*m_model, font());
    const ChartTheme theme(palette());
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), theme.background);
    const double scale = std::min(static_cast<double>(size.width()) / picture.size().width(),
                                  static_cast<double>(size.height()) / picture.size().height());
    painter.scale(scale, scale);
    picture.paint(painter, theme);
}

} // namespace gridtune
