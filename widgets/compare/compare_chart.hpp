#pragma once

#include "compare/chart_options.hpp"
#include "plot/view.hpp"

class QScrollBar;

namespace gridtune {

class CompareDrawing;
class ComparePage;
struct CompareSpot;

/// One chart of a comparison, with its legend and captions, and no controls. It need not be shown to give a picture.
class CompareChart : public View {
    Q_OBJECT
public:
    explicit CompareChart(QWidget* parent = nullptr);
    ~CompareChart() override;

    /// Null shows nothing.
    void setComparison(SharedComparison comparison, const CompareChartOptions& options = {});
    /// With the chart's own choices filled in.
    const CompareChartOptions& options() const { return m_options; }
    /// What the data lacks for this kind of chart. Empty if it can be drawn.
    QString whyEmpty() const;
    /// Marks it, and scrolls to it if it is another than before. Emits nothing.
    void setSelectedRow(std::optional<std::size_t> row);

    std::string csv() override;
    QSize pictureSize() override;
    void paintPicture(QPaintDevice& device, QSize size) override;

signals:
    /// The user selected a row, or cleared the selection.
    void rowChosen(std::optional<gridtune::RowOnSide> chosen);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    ComparePage pageOf(QSize size, bool isPicture) const;
    /// How many rows or panels there are.
    std::size_t itemCount() const;
    std::vector<CompareSpot> paintAll(QPainter& painter, const ComparePage& page, std::size_t first) const;
    void paintSelection(QPainter& painter) const;
    const CompareSpot* spotAt(QPoint position) const;
    std::optional<std::size_t> itemOfRow(std::size_t row) const;
    void stepSelection(bool forwards);
    QSize drawnSize() const;
    void fitScrollBar();
    void turnBy(double radians);

    SharedComparison m_comparison;
    CompareChartOptions m_options;
    std::unique_ptr<CompareDrawing> m_drawing;
    std::vector<CompareSpot> m_spots;
    QScrollBar* m_scroll;
    double m_turn = 0.7;
    double m_dragX = 0;
    QPoint m_pressedAt;
    std::optional<std::size_t> m_selected;
};

} // namespace gridtune
