#include "heatmap/heatmap_painter.hpp"

#include "qt_text.hpp"

#include <QPainter>
#include <QRegularExpression>

#include <cmath>

namespace gridtune {
namespace {

/// Below this many pixels a side, a cell is a bare patch of colour.
constexpr double smallestDrawnCell = 6;

double shorterSide(QSizeF size) {
    return std::min(size.width(), size.height());
}

QRectF grownTo(const QRectF& area, double side) {
    QRectF grown({}, area.size().expandedTo({side, side}));
    grown.moveCenter(area.center());
    return grown;
}

} // namespace

HeatmapPainter::HeatmapPainter(QPainter& painter, const HeatmapScene& scene, const HeatmapLayout& layout,
                               const ChartTheme& theme)
    : m_painter(painter), m_scene(scene), m_map(scene.map()), m_layout(layout), m_theme(theme),
      m_ramp(m_map.scale.kind == HeatmapScale::Kind::Diverging ? ColourRamp::diverging(theme.dark)
                                                               : ColourRamp::sequential()) {}

void HeatmapPainter::paint() {
    paintHeader();
    paintAxisTitles();
    paintColourBar();
    paintLegend();
    m_painter.save();
    m_painter.setClipRect(m_layout.facetArea.adjusted(0, 0, 10, 0).toAlignedRect());
    const auto [first, end] = m_layout.visibleFacets();
    for (std::size_t facet = first; facet < end; ++facet) {
        paintFacetTitle(facet);
        m_painter.setFont(m_layout.smallFont);
        paintXLabels(facet);
        if (m_layout.startsRow(facet)) {
            paintYLabels(facet);
        }
        if (shorterSide(m_layout.cell) < smallestDrawnCell) {
            paintCellsAsImage(facet);
        } else {
            paintCells(facet);
        }
        paintMarks(facet);
    }
    m_painter.restore();
}

QRgb HeatmapPainter::fillOf(const HeatmapCell& cell, double divisor) const {
    return cell.state == HeatmapState::Measured ? m_ramp.at(m_map.scale.goodness(cell.value / divisor))
                                                : m_theme.background.rgb();
}

void HeatmapPainter::paintCells(std::size_t facet) {
    const HeatmapFacet& shown = m_map.facets[facet];
    const double gap = shorterSide(m_layout.cell) >= 10 ? 1 : 0;
    for (std::size_t slot = 0; slot < shown.cells.size(); ++slot) {
        const HeatmapCell& cell = shown.cells[slot];
        const QRectF area = m_layout.cellRect({facet, slot}).adjusted(0, 0, -gap, -gap);
        if (!area.intersects(m_layout.facetArea)) {
            continue;
        }
        if (cell.state != HeatmapState::Measured) {
            paintEmptyCell(area, cell.state);
            if (cell.state == HeatmapState::Failed) {
                paintFailure(area, cell.status);
            }
            continue;
        }
        const QColor fill(fillOf(cell, shown.divisor));
        m_painter.fillRect(area, fill);
        if (m_layout.valuesFit()) {
            m_painter.setPen(inkOn(fill));
            paintCellTexts({facet, slot}, area);
        }
    }
}

void HeatmapPainter::paintCellTexts(HeatmapPlace place, const QRectF& area) {
    const auto [first, second] = m_scene.cellTexts(place);
    const double height = m_layout.cell.height();
    const double line = m_layout.lineHeight;
    const bool twoLines = !second.isEmpty() && height >= 2 * line + 8;
    // Values sit a little low in a shallow cell, to stay clear of the marks in its upper corners.
    const double textHeight = twoLines ? 2 * line : line;
    const double drop = height < textHeight + 1.6 * line ? std::clamp(height - textHeight - 4, 0.0, 6.0) / 2 : 0;
    const auto paintLine = [&](QString text, double offset) {
        const QFontMetricsF metrics(m_painter.font());
        if (m_scene.overlay().kind() == Overlay::Cap && metrics.horizontalAdvance(text) > area.width()) {
            text.remove(QRegularExpression(QStringLiteral("(?<=\\pL)\\pL+"))); // "V+L"
        }
        if (const double width = metrics.horizontalAdvance(text); width <= area.width()) {
            m_painter.drawText((area.center() + QPointF(-width / 2, metrics.capHeight() / 2 + drop + offset)).toPoint(),
                               text);
        }
    };
    if (second.isEmpty()) {
        paintLine(first, 0);
        return;
    }
    if (twoLines) {
        paintLine(second, line / 2);
    }
    QFont bold = m_layout.smallFont;
    bold.setBold(true);
    m_painter.setFont(bold);
    paintLine(first, twoLines ? -line / 2 : 0);
    m_painter.setFont(m_layout.smallFont);
}

/// One pixel stands for one cell or for several, so the cost is bounded by the picture and not by the sweep.
void HeatmapPainter::paintCellsAsImage(std::size_t facet) {
    const HeatmapFacet& shown = m_map.facets[facet];
    const QRect area = m_layout.facetRect(facet).toRect();
    QImage image(area.size() * m_painter.device()->devicePixelRatioF(), QImage::Format_RGB32);
    const auto width = static_cast<std::size_t>(image.width());
    const auto height = static_cast<std::size_t>(image.height());
    const QRgb hatching = m_theme.muted.rgb();
    const QRgb unmeasured = blend(m_theme.background, m_theme.line, 0.25).rgb();
    std::vector<const HeatmapCell*> cells(width);
    std::vector<QRgb> fills(width);
    std::optional<std::size_t> lastRow;
    for (std::size_t y = 0; y < height; ++y) {
        const std::size_t row = m_map.rows() - 1 - (2 * y + 1) * m_map.rows() / (2 * height);
        if (std::exchange(lastRow, row) != row) {
            for (std::size_t x = 0; x < width; ++x) {
                cells[x] = &shown.cells[m_map.slotAt((2 * x + 1) * m_map.columns() / (2 * width), row)];
                fills[x] = x > 0 && cells[x] == cells[x - 1]             ? fills[x - 1]
                           : cells[x]->state == HeatmapState::Unmeasured ? unmeasured
                                                                         : fillOf(*cells[x], shown.divisor);
            }
        }
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(static_cast<int>(y)));
        for (std::size_t x = 0; x < width; ++x) {
            pixels[x] = cells[x]->state == HeatmapState::Failed && (x + y) % 3 == 0 ? hatching : fills[x];
        }
    }
    m_painter.drawImage(area, image);
}

void HeatmapPainter::paintEmptyCell(const QRectF& area, HeatmapState state) {
    const QPointF middle = area.center().toPoint();
    if (state == HeatmapState::Excluded) {
        m_painter.fillRect(QRectF(middle - QPointF(1, 1), QSizeF(2, 2)), blend(m_theme.line, m_theme.muted, 0.3));
        return;
    }
    m_painter.fillRect(area, blend(m_theme.background, m_theme.line, 0.7));
    m_painter.fillRect(area.adjusted(1, 1, -1, -1), m_theme.background);
    if (state == HeatmapState::Failed) {
        paintHatching(m_painter, area, m_theme.muted);
    } else if (state == HeatmapState::NoFigure) {
        const double half = std::min(4.0, std::floor(area.width() / 3));
        m_painter.fillRect(QRectF(middle - QPointF(half, 0), QSizeF(2 * half, 1)), m_theme.muted);
    }
}

void HeatmapPainter::paintFailure(const QRectF& area, Status status) {
    const QString text = statusText(status);
    QRectF plate(0, 0, QFontMetricsF(m_layout.smallFont).horizontalAdvance(text) + 8, m_layout.lineHeight + 2);
    plate.moveCenter(area.center());
    if (area.adjusted(3, 6, -3, -6).contains(plate)) {
        m_painter.fillRect(plate, m_theme.background);
        paintText(plate, Qt::AlignCenter, text, m_theme.text);
    }
}

bool HeatmapPainter::tiesAreDots() const {
    return shorterSide(m_layout.cell) < 10;
}

void HeatmapPainter::paintMarks(std::size_t facet) {
    const std::vector<HeatmapCell>& cells = m_map.facets[facet].cells;
    for (std::size_t slot = 0; m_scene.hasTies() && slot < cells.size(); ++slot) {
        if (cells[slot].tied) {
            paintCellMark({facet, slot}, Mark::Tie, false);
        }
    }
    const Ranking& ranking = m_scene.ranking();
    const auto markConfig = [&](std::optional<ConfigIndex> config, Mark mark) {
        if (const auto slot = config ? m_map.slotOf(*config) : std::nullopt) {
            paintCellMark({facet, *slot}, mark, m_scene.isBehindAnother(config));
        }
    };
    markConfig(ranking.sweep().defaultConfig, Mark::Default);
    const auto workload = m_map.facets[facet].workload;
    if (const auto best = workload ? ranking.bestInCase(*workload) : ranking.best(); !m_scene.isBehindAnother(best)) {
        markConfig(best, Mark::Best);
    }
    markConfig(m_scene.pick(), Mark::Pick);
}

void HeatmapPainter::paintCellMark(HeatmapPlace place, Mark mark, bool faint) {
    const HeatmapFacet& facet = m_map.facets[place.facet];
    const QColor fill(fillOf(facet.cells[place.slot], facet.divisor));
    const QColor ink = faint ? blend(inkOn(fill), fill, 0.5) : inkOn(fill);
    const QRectF area = m_layout.cellRect(place).adjusted(0, 0, -1, -1);
    if (mark == Mark::Pick) {
        m_painter.setPen(QPen(faint ? m_theme.muted : m_theme.text, 2, faint ? Qt::DotLine : Qt::SolidLine,
                              Qt::SquareCap, Qt::MiterJoin));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(grownTo(area, 12));
    }
    if (m_layout.valuesFit()) {
        const double size = area.height() >= 2.6 * m_layout.lineHeight ? 11 : 7.5;
        const double inset = size / 2 + 2;
        const double x = mark == Mark::Default ? area.left() + inset
                         : mark == Mark::Pick  ? area.center().x()
                                               : area.right() - inset;
        paintMark(m_painter, mark, {x, area.top() + inset - 0.5}, size, ink);
    } else if (mark == Mark::Tie && tiesAreDots()) {
        const double side = shorterSide(m_layout.cell) >= smallestDrawnCell ? 2 : 1;
        m_painter.fillRect(QRectF(area.center().toPoint(), QSizeF(side, side)), ink);
    } else if (mark == Mark::Tie) {
        paintMark(m_painter, mark, area.center(), std::min(shorterSide(area.size()), 8.0), ink);
    } else if (mark != Mark::Pick) {
        paintMark(m_painter, mark, area.center(), mark == Mark::Best ? 9 : 10, ink, inkOn(inkOn(fill)));
    }
}

void HeatmapPainter::paintOutline(HeatmapPlace place, double width, Qt::PenStyle style) {
    m_painter.save();
    m_painter.setClipRect(m_layout.facetArea.adjusted(0, 0, 10, 0).toAlignedRect());
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setBrush(Qt::NoBrush);
    const auto [first, end] = m_layout.visibleFacets();
    for (std::size_t facet = first; facet < end; ++facet) {
        const QRectF area = grownTo(m_layout.cellRect({facet, place.slot}).adjusted(-1.5, -1.5, 0.5, 0.5), 9);
        const double strength = facet == place.facet ? width + 1 : width;
        m_painter.setPen(QPen(m_theme.background, strength + 2));
        m_painter.drawRoundedRect(area, 2, 2);
        m_painter.setPen(QPen(m_theme.selection, strength, style));
        m_painter.drawRoundedRect(area, 2, 2);
    }
    m_painter.restore();
}

} // namespace gridtune
