#pragma once

#include "heatmap/heatmap_layout.hpp"
#include "plot/marks.hpp"
#include "plot/theme.hpp"

namespace gridtune {

/// Paints a scene as a layout says, on screen or into a file. It lives for one painting.
class HeatmapPainter {
    Q_DECLARE_TR_FUNCTIONS(HeatmapPainter)
public:
    HeatmapPainter(QPainter& painter, const HeatmapScene& scene, const HeatmapLayout& layout, const ChartTheme& theme);

    void paint();
    /// For a picture, which cannot scroll: says so if facets were left out.
    void paintOmissionNote();
    /// Frames one slot in every facet, and most strongly in the place's own.
    void paintOutline(HeatmapPlace place, double width, Qt::PenStyle style);

private:
    // Around the cells: heatmap_frame.cpp
    void paintHeader();
    void paintAxisTitles();
    void paintFacetTitle(std::size_t facet);
    void paintXLabels(std::size_t facet);
    void paintYLabels(std::size_t facet);
    void paintColourBar();
    void paintLegend();
    void paintText(const QRectF& area, Qt::Alignment alignment, const QString& text, const QColor& colour);

    // The cells: heatmap_painter.cpp
    QRgb fillOf(const HeatmapCell& cell, double divisor) const;
    void paintCells(std::size_t facet);
    void paintCellTexts(HeatmapPlace place, const QRectF& area);
    void paintCellsAsImage(std::size_t facet);
    void paintEmptyCell(const QRectF& area, HeatmapState state);
    void paintFailure(const QRectF& area, Status status);
    bool tiesAreDots() const;
    void paintMarks(std::size_t facet);
    void paintCellMark(HeatmapPlace place, Mark mark, bool faint);

    QPainter& m_painter;
    const HeatmapScene& m_scene;
    const Heatmap& m_map;
    const HeatmapLayout& m_layout;
    ChartTheme m_theme;
    const ColourRamp& m_ramp;
};

} // namespace gridtune
