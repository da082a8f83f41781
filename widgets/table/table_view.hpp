#pragma once

#include "plot/sweep_view.hpp"

class QItemSelection;
class QLabel;
class QLineEdit;
class QMenu;
class QTableView;

namespace gridtune {

class MeasurementModel;

/// One row for each measurement, with a text filter and a column chooser.
class TableView : public SweepView {
    Q_OBJECT
public:
    explicit TableView(QWidget* parent = nullptr);

    /// The rows and columns that are shown, in their order, with all digits.
    std::string csv() override;
    /// Puts the selected rows on the clipboard, separated by tabs, below their headings.
    void copyRows();

protected:
    void refresh(Change change) override;
    void paintPicture(QPaintDevice& device, QSize size) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectTable();
    void showRows(bool fitColumns);
    void showSelection(bool scrollToIt);
    void selectRows(int current);
    QItemSelection rowsOf(const std::vector<ConfigIndex>& configs) const;
    void fillColumnMenu(QMenu& menu);
    std::vector<int> shownColumns() const;

    MeasurementModel* m_model;
    QLineEdit* m_search;
    QLabel* m_count;
    QLabel* m_message;
    QTableView* m_table;
    QStringList m_hiddenColumns;
    std::optional<Spot> m_shownSelection;
    bool m_updating = false;
};

} // namespace gridtune
