#pragma once

#include "plot/plot.hpp"
#include "roofline/roofline_painter.hpp"

namespace gridtune {

/// The log-log chart. The wheel and + and - zoom, dragging and Shift with the arrows pan, and Home fits.
class RooflineChart : public Plot {
public:
    explicit RooflineChart(QWidget* parent = nullptr);

    /// Fits it, unless the user has zoomed and `keepZoom` is set.
    void setScene(RooflineScene scene, bool keepZoom);
    void setSelectedRow(std::optional<std::size_t> row);
    /// Paragraphs below the axis, for pictures, which leave the window's warnings behind.
    void setFootnotes(const QStringList& notes) { m_footnotes = notes; }
    void fit();

    const RooflineScene& scene() const { return m_scene; }
    /// As last drawn.
    const RooflineLayout& placed() const { return m_layout; }

    /// The user chose a row, or none.
    std::function<void(std::optional<std::size_t>)> onSelected;
    /// The user wants the context menu, at that place on the screen.
    std::function<void(QPoint)> onMenu;
    /// Gives a row's tooltip.
    std::function<QString(std::size_t)> describeRow;

protected:
    void restyle() override;
    void updateLayout() override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    RooflinePainter painterOfScene() const { return {m_scene, theme(), font()}; }
    /// Across the whole width, from `top` down.
    QRectF bandAt(double top) const;
    std::optional<std::size_t> rowAt(QPointF position) const;
    QString tipAt(QPointF position) const;
    void stepSelection(int by);
    void pan(double right, double up);

    RooflineScene m_scene;
    RooflineLayout m_layout;
    QCPAxisRect* m_rect;
    QCPAxis* m_intensity;
    QCPAxis* m_rate;
    QStringList m_footnotes;
    double m_footnoteHeight = 0;
    std::optional<std::size_t> m_selected;
    QPointF m_pressedAt;
    bool m_zoomed = false;
};

} // namespace gridtune
