// What HeatmapPainter paints around the cells.

#include "heatmap/heatmap_painter.hpp"

#include <QPainter>

#include <cmath>

namespace gridtune {

void HeatmapPainter::paintText(const QRectF& area, Qt::Alignment alignment, const QString& text, const QColor& colour) {
    if (!text.isEmpty()) {
        m_painter.setPen(colour);
        m_painter.drawText(area, static_cast<int>(alignment) | Qt::TextDontClip | Qt::TextSingleLine,
                           QFontMetricsF(m_painter.font()).elidedText(text, Qt::ElideMiddle, area.width() + 1));
    }
}

void HeatmapPainter::paintHeader() {
    QRectF heading = m_layout.headingArea;
    m_painter.setFont(m_layout.smallFont);
    if (m_scene.ranking().sweep().target.isHost()) {
        const QString note = tr("CPU timings");
        QRectF badge = heading;
        badge.setLeft(heading.right() - QFontMetricsF(m_layout.smallFont).horizontalAdvance(note) - 14);
        m_painter.fillRect(badge, blend(m_theme.background, m_theme.worse, 0.25));
        paintText(badge, Qt::AlignCenter, note, m_theme.text);
        heading.setRight(badge.left() - 8);
    }
    m_painter.setPen(m_theme.muted);
    m_painter.drawText(m_layout.captionArea, Qt::TextWordWrap, m_scene.caption());
    m_painter.setFont(m_layout.headingFont);
    paintText(heading, Qt::AlignLeft | Qt::AlignVCenter, sweepHeading(m_scene.ranking().sweep()), m_theme.text);
}

void HeatmapPainter::paintAxisTitles() {
    const QRectF& area = m_layout.facetArea;
    m_painter.setFont(m_layout.smallFont);
    const QRectF below(area.left() + m_layout.yLabelWidth, area.bottom() + 1, area.width() - m_layout.yLabelWidth,
                       m_layout.lineHeight);
    paintText(below, Qt::AlignCenter, m_scene.axisTitle(m_map.x), m_theme.text);
    m_painter.save();
    m_painter.translate(HeatmapLayout::margin, std::round(area.bottom()));
    m_painter.rotate(-90);
    paintText({0, 0, area.height(), m_layout.lineHeight}, Qt::AlignCenter, m_scene.axisTitle(m_map.y), m_theme.text);
    m_painter.restore();
}

void HeatmapPainter::paintFacetTitle(std::size_t facet) {
    const QRectF cells = m_layout.facetRect(facet);
    QFont font = m_layout.titleFont;
    font.setBold(!m_map.facets[facet].workload);
    m_painter.setFont(font);
    paintText({cells.left(), cells.top() - m_layout.titleHeight, cells.width(), m_layout.titleHeight - 3},
              Qt::AlignLeft | Qt::AlignBottom, m_scene.facetTitle(facet), m_theme.text);
}

void HeatmapPainter::paintXLabels(std::size_t facet) {
    const QRectF cells = m_layout.facetRect(facet);
    // Words are shortened rather than left out: unlike numbers, the missing ones could not be guessed.
    const bool words = m_map.x.values.back() && !toNumber(*m_map.x.values.back()) && m_layout.valuesFit();
    const bool allFit = m_layout.xLabelWidth - 2 <= m_layout.cell.width();
    const double needed = allFit ? 1 : std::ceil((m_layout.xLabelWidth + 10) / m_layout.cell.width());
    const std::size_t stride = words ? 1 : static_cast<std::size_t>(needed);
    const double width = words ? m_layout.cell.width() - 3 : m_layout.xLabelWidth;
    for (std::size_t column = stride / 2; column < m_map.columns(); column += stride) {
        const double x = std::round(m_layout.cellRect({facet, column}).center().x()) - 1;
        if (stride > 1) {
            if (x + width / 2 > cells.right() + 8) {
                break;
            }
            m_painter.fillRect(QRectF(x, std::round(cells.bottom()), 1, 3), m_theme.muted);
        }
        const QRectF line(x - width / 2, cells.bottom() + 3, width, m_layout.lineHeight);
        paintText(line, Qt::AlignCenter, m_scene.label(m_map.x, column), m_theme.muted);
        paintText(line.translated(0, m_layout.lineHeight - 1), Qt::AlignCenter, m_scene.multipleLabel(m_map.x, column),
                  blend(m_theme.muted, m_theme.background, 0.25));
    }
}

void HeatmapPainter::paintYLabels(std::size_t facet) {
    const double lines = m_layout.lineHeight / m_layout.cell.height();
    const auto stride = static_cast<std::size_t>(lines <= 1.1 ? 1 : std::ceil(1.5 * lines));
    for (std::size_t row = stride / 2; row < m_map.rows(); row += stride) {
        const QRectF cell = m_layout.cellRect({facet, m_map.slotAt(0, row)});
        const double y = std::round(cell.center().y()) - 1;
        if (stride > 1) {
            m_painter.fillRect(QRectF(cell.left() - 3, y, 3, 1), m_theme.muted);
        }
        const QRectF line(m_layout.facetArea.left(), y - m_layout.lineHeight / 2, m_layout.yLabelWidth - 5,
                          m_layout.lineHeight);
        paintText(line, Qt::AlignRight | Qt::AlignVCenter, m_scene.label(m_map.y, row), m_theme.muted);
        paintText(line, Qt::AlignLeft | Qt::AlignVCenter, m_scene.multipleLabel(m_map.y, row),
                  blend(m_theme.muted, m_theme.background, 0.25));
    }
}

void HeatmapPainter::paintColourBar() {
    if (!m_scene.has(HeatmapState::Measured)) {
        return;
    }
    const QRectF& bar = m_layout.colourBar;
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    constexpr int stops = 24;
    for (int stop = 0; stop <= stops; ++stop) {
        const double position = static_cast<double>(stop) / stops;
        gradient.setColorAt(position, m_ramp.at(m_map.scale.higherIsBetter ? position : 1 - position));
    }
    m_painter.fillRect(bar, gradient);
    m_painter.setFont(m_layout.smallFont);
    const int steps = bar.height() >= 7 * m_layout.lineHeight ? 4 : 2;
    for (int step = 0; step <= steps; ++step) {
        const double position = static_cast<double>(step) / steps;
        const double y = std::round(bar.bottom() - 1 - position * (bar.height() - 1));
        m_painter.fillRect(QRectF(bar.right(), y, 3, 1), m_theme.muted);
        paintText({bar.right() + 5, y - m_layout.lineHeight / 2, 100, m_layout.lineHeight},
                  Qt::AlignLeft | Qt::AlignVCenter, m_scene.scaleLabel(position), m_theme.muted);
    }
}

void HeatmapPainter::paintLegend() {
    using Symbol = HeatmapLegendEntry::Symbol;
    static constexpr std::array marks{Mark::Default, Mark::Best, Mark::Tie, Mark::Pick};
    static constexpr std::array states{HeatmapState::Failed, HeatmapState::NoFigure, HeatmapState::Unmeasured,
                                       HeatmapState::Excluded};
    m_painter.setFont(m_layout.smallFont);
    for (const HeatmapLegendEntry& entry : m_layout.legend) {
        const QRectF swatch(entry.area.left(), entry.area.top() + 3, HeatmapLayout::swatchWidth - 4,
                            m_layout.lineHeight);
        const auto index = static_cast<std::size_t>(entry.symbol);
        if (entry.symbol == Symbol::Tie && tiesAreDots()) {
            m_painter.fillRect(QRectF(swatch.center().toPoint(), QSizeF(2, 2)), m_theme.text);
        } else if (entry.symbol < Symbol::Behind) {
            paintMark(m_painter, marks.at(index), swatch.center(), entry.symbol == Symbol::Pick ? 7 : 10, m_theme.text);
        } else if (entry.symbol == Symbol::Behind) {
            paintMark(m_painter, Mark::Default, swatch.center(), 10, blend(m_theme.text, m_theme.background, 0.6));
        } else {
            paintEmptyCell(swatch, states.at(index - static_cast<std::size_t>(Symbol::Failed)));
        }
        if (entry.symbol == Symbol::Pick) {
            m_painter.setPen(QPen(m_theme.text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            m_painter.drawRect(swatch);
        }
        paintText(entry.area.adjusted(HeatmapLayout::swatchWidth + 1, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter,
                  entry.text, m_theme.muted);
    }
}

void HeatmapPainter::paintOmissionNote() {
    if (m_layout.maxScroll() > 0) {
        QRectF line = m_layout.facetArea;
        line.setTop(line.bottom() - m_layout.lineHeight - 6);
        m_painter.fillRect(line, m_theme.background);
        m_painter.setFont(m_layout.smallFont);
        paintText(line, Qt::AlignCenter, tr("Not all %1 facets fit this picture.").arg(m_map.facets.size()),
                  m_theme.worse);
    }
}

} // namespace gridtune
