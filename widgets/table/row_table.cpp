#include "table/row_table.hpp"

#include "qt_text.hpp"

#include <QCoreApplication>
#include <QHeaderView>
#include <QMenu>
#include <QTableView>

namespace gridtune {

QTableView* makeRowTable(QAbstractItemModel* model, QWidget* parent) {
    auto* table = new QTableView(parent);
    table->setModel(model);
    table->setFrameShape(QFrame::NoFrame);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setAlternatingRowColors(true);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 7);
    QHeaderView* header = table->horizontalHeader();
    // Highlighting asks of every row whether it is selected.
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(100);
    header->setMaximumSectionSize(360);
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    return table;
}

QAction* makeSortAction(QTableView& table) {
    auto* menu = new QMenu(QCoreApplication::translate("RowTable", "Sort By"), &table);
    QObject::connect(menu, &QMenu::aboutToShow, &table, [menu, header = table.horizontalHeader()] {
        menu->clear();
        for (int column = 0; column < header->count(); ++column) {
            const bool isSorted = header->sortIndicatorSection() == column;
            const bool falls = isSorted && header->sortIndicatorOrder() == Qt::AscendingOrder;
            const QString title = header->model()->headerData(column, Qt::Horizontal).toString();
            QAction* action = menu->addAction(asMenuText(title), header, [=] {
                header->setSortIndicator(column, falls ? Qt::DescendingOrder : Qt::AscendingOrder);
            });
            action->setCheckable(true);
            action->setChecked(isSorted);
            action->setVisible(!header->isSectionHidden(column));
        }
    });
    return menu->menuAction();
}

} // namespace gridtune
