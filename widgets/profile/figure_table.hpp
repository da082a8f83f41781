#pragma once

#include "plot/view.hpp"
#include "profile/figure_model.hpp"

class QLabel;
class QTableView;

namespace gridtune {

/// A sortable table of figures. Its picture is drawn anew, so that no column is cut off. Rows are given by their
/// numbers in FigureRows, whatever the sorting.
class FigureTable : public View {
    Q_OBJECT
public:
    explicit FigureTable(QWidget* parent = nullptr);

    /// `message` stands in for a table that has no rows.
    void setRows(FigureRows rows, const QString& message = {});
    void setSearch(const QString& words);
    /// In pixels. The user can still widen a column.
    void setWidestColumn(int width) { m_widestColumn = width; }
    /// Emits nothing.
    void setCurrentRow(std::optional<std::size_t> row);

    /// In pixels, with the header.
    int heightOfAllRows() const;
    const FigureModel& model() const { return *m_model; }
    QTableView& table() const { return *m_table; }

    std::string csv() override { return m_model->csv(); }
    QSize pictureSize() override;
    void paintPicture(QPaintDevice& device, QSize size) override;

signals:
    void rowChosen(std::optional<std::size_t> row);
    /// By a double click, or Enter.
    void rowActivated(std::size_t row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectTable();
    void rearrange(const std::function<void()>& change);
    void showCurrentRow();

    FigureModel* m_model;
    QTableView* m_table;
    QLabel* m_message;
    std::optional<std::size_t> m_current;
    int m_widestColumn = 300;
    bool m_updating = false;
};

} // namespace gridtune
