#pragma once

#include "compare/compare_choices.hpp"
#include "plot/view.hpp"

class QLabel;
class QStackedWidget;
class QTableView;

namespace gridtune {

class CompareChart;
class CompareControls;
class CompareTableModel;

/// The Compare tab: the controls, and below them a chart, the table, or why there is nothing to compare.
class CompareView : public View {
    Q_OBJECT
public:
    explicit CompareView(QWidget* parent = nullptr);

    void setOutcome(const CompareOutcome& outcome);
    const CompareOutcome& outcome() const { return m_outcome; }
    /// Among the comparison's rows. Emits nothing. A new outcome has none.
    void setSelectedRow(std::optional<std::size_t> row);
    std::optional<std::size_t> selectedRow() const { return m_selected; }
    /// Its signals say what the user wants compared.
    CompareControls& controls() const { return *m_controls; }

    std::string csv() override;
    QSize pictureSize() override;

signals:
    void shown();
    void filesWanted();
    /// The user selected a row, or cleared the selection.
    void rowChosen(std::optional<gridtune::RowOnSide> chosen);

protected:
    void paintPicture(QPaintDevice& device, QSize size) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeEmptyPage();
    void setUpTable();
    void present(const CompareChartOptions& options);
    void fitColumns();
    void choose(std::optional<RowOnSide> chosen);

    CompareOutcome m_outcome;
    std::optional<std::size_t> m_selected;
    bool m_updating = false;
    CompareControls* m_controls;
    QStackedWidget* m_pages;
    CompareChart* m_chart;
    CompareTableModel* m_model;
    QTableView* m_table;
    QLabel* m_message;
    QWidget* m_empty;
};

} // namespace gridtune
