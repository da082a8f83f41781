#pragma once

class QAbstractItemModel;
class QAction;
class QTableView;
class QWidget;

namespace gridtune {

/// A table of selectable rows, as every view shows them. Its owner answers for sorting and for the context menu.
QTableView* makeRowTable(QAbstractItemModel* model, QWidget* parent);
/// "Sort By", for a context menu, since the keyboard cannot reach a header. It moves the header's sort indicator.
QAction* makeSortAction(QTableView& table);

} // namespace gridtune
