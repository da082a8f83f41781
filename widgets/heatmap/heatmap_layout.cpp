#include "heatmap/heatmap_layout.hpp"

#include "plot/theme.hpp"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

constexpr double facetGap = 14;
constexpr double colourBarWidth = 12;
constexpr double scrollBarRoom = 14;
constexpr double widestLabel = 110;
/// A facet's title needs this much, and one too dense for values is of little use in less than twice as much.
constexpr double narrowestFacet = 140;
constexpr QSizeF largestCell(190, 130);
constexpr std::size_t mostFacetColumns = 32;

/// Of a long axis, only some labels are measured.
double widestAxisLabel(const HeatmapScene& scene, const HeatmapAxis& axis, const QFontMetricsF& metrics,
                       QString (HeatmapScene::*label)(const HeatmapAxis&, std::size_t) const) {
    double widest = 0;
    const std::size_t count = axis.values.size();
    for (std::size_t back = 0; back < count; back += count / 100 + 1) {
        widest = std::max(widest, metrics.horizontalAdvance((scene.*label)(axis, count - 1 - back)));
    }
    return std::ceil(std::min(widest, widestLabel));
}

double facetRowCount(std::size_t facets, std::size_t facetColumns) {
    return std::ceil(static_cast<double>(facets) / static_cast<double>(facetColumns));
}

} // namespace

HeatmapLayout::HeatmapLayout(const HeatmapScene& scene, const QFont& font, QSize size, Overflow overflow)
    : m_facets(scene.map().facets.size()), m_columns(static_cast<double>(scene.map().columns())),
      m_rows(static_cast<double>(scene.map().rows())) {
    measureText(scene, font);
    const double top = margin + placeHeader(scene, size.width() - 2 * margin);
    const double left = margin + (scene.map().y.parameter.empty() ? 0 : lineHeight + 4);
    const double xTitleHeight = scene.map().x.parameter.empty() ? 4 : lineHeight + 8;
    const double bottom = xTitleHeight + placeLegend(scene, size.width() - 2 * margin) + margin / 2;
    const double scaleLabelWidth = QFontMetricsF(smallFont).horizontalAdvance(QStringLiteral("≥0.00×")) + 6;
    m_frame = {left + facetGap + colourBarWidth + std::ceil(scaleLabelWidth) + scrollBarRoom, top + bottom};

    const QSizeF room = (QSizeF(size) - m_frame).expandedTo({yLabelWidth + 20, titleHeight + xLabelHeight + 20});
    arrangeFacets(room, overflow);
    facetArea = QRectF(QPointF(left, top), contentSize().boundedTo(room));
    colourBar = QRectF(std::round(facetArea.right() + facetGap), top + titleHeight, colourBarWidth,
                       std::round(std::clamp(facetArea.height() - titleHeight - xLabelHeight, 40.0, 240.0)));
    for (HeatmapLegendEntry& entry : legend) {
        entry.area.translate(margin, std::round(facetArea.bottom() + xTitleHeight));
    }
}

void HeatmapLayout::measureText(const HeatmapScene& scene, const QFont& font) {
    headingFont = chartFont(font, 1.15, true);
    titleFont = chartFont(font, 0.95);
    smallFont = chartFont(font, 0.88);
    const QFontMetricsF metrics(smallFont);
    const Heatmap& map = scene.map();
    lineHeight = std::ceil(metrics.height());
    titleHeight = std::ceil(QFontMetricsF(titleFont).height()) + 13;

    const double xMultiple = widestAxisLabel(scene, map.x, metrics, &HeatmapScene::multipleLabel);
    xLabelWidth = std::max(xMultiple, widestAxisLabel(scene, map.x, metrics, &HeatmapScene::label)) + 5;
    xLabelHeight = 4 + (map.x.parameter.empty() ? 0 : lineHeight) + (xMultiple > 0 ? lineHeight : 0);
    const double yMultiple = widestAxisLabel(scene, map.y, metrics, &HeatmapScene::multipleLabel);
    yLabelWidth =
        widestAxisLabel(scene, map.y, metrics, &HeatmapScene::label) + 6 + (yMultiple > 0 ? yMultiple + 10 : 0);
    m_valueCell = {std::ceil(metrics.horizontalAdvance(QStringLiteral("0000"))) + 3, lineHeight + 11};
    if (scene.overlay().kind() != Overlay::None) {
        m_valueCell.rwidth() += 8; // for "100%" and "VGPR" in bold
    }
}

double HeatmapLayout::placeHeader(const HeatmapScene& scene, double width) {
    headingArea = QRectF(margin, margin, width, std::ceil(QFontMetricsF(headingFont).height()));
    const QRectF text = QFontMetricsF(smallFont).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, scene.caption());
    captionArea = QRectF(margin, headingArea.bottom() + 3, width, std::ceil(std::min(text.height(), 6 * lineHeight)));
    return captionArea.bottom() + 2 - margin;
}

double HeatmapLayout::placeLegend(const HeatmapScene& scene, double width) {
    using Symbol = HeatmapLegendEntry::Symbol;
    const QFontMetricsF metrics(smallFont);
    const double height = lineHeight + 6;
    QPointF next;
    const auto add = [&](bool occurs, Symbol symbol, const QString& text) {
        if (occurs) {
            const double needed = swatchWidth + std::ceil(metrics.horizontalAdvance(text)) + 18;
            if (next.x() > 0 && next.x() + needed > width) {
                next = {0, next.y() + height};
            }
            legend.push_back({symbol, text, QRectF(next, QSizeF(needed, height))});
            next.rx() += needed;
        }
    };
    const auto defaultConfig = scene.ranking().sweep().defaultConfig;
    add(defaultConfig.has_value(), Symbol::Default, tr("default"));
    add(scene.has(HeatmapState::Measured) && !isInspection(scene.ranking().sweep()), Symbol::Best, tr("best"));
    add(scene.hasTies(), Symbol::Tie, tr("tied with the best"));
    add(scene.pick().has_value(), Symbol::Pick, tr("pick"));
    add(scene.isBehindAnother(defaultConfig) || scene.isBehindAnother(scene.pick()), Symbol::Behind,
        tr("faint: its cell shows another config"));
    add(scene.has(HeatmapState::Failed), Symbol::Failed, tr("failed"));
    add(scene.has(HeatmapState::NoFigure), Symbol::NoFigure, tr("no figure"));
    add(scene.has(HeatmapState::Unmeasured), Symbol::Unmeasured, tr("not measured"));
    add(scene.has(HeatmapState::Excluded), Symbol::Excluded, tr("excluded or not planned"));
    return next.y() + height;
}

/// Cells that hold their values are worth scrolling for, as long as one facet is about a screenful.
QSizeF HeatmapLayout::smallestCell(QSizeF room) const {
    const QSizeF alone((room.width() - yLabelWidth) / m_columns, (room.height() - titleHeight - xLabelHeight) / m_rows);
    if (alone.width() >= m_valueCell.width() && alone.height() * 1.5 >= m_valueCell.height()) {
        const double labelled = std::min(xLabelWidth, 2 * m_valueCell.width());
        const double width = std::max({m_valueCell.width(), labelled, narrowestFacet / m_columns});
        return {std::min(width, alone.width()), m_valueCell.height()};
    }
    return QSizeF(2 * narrowestFacet / m_columns, std::min(lineHeight + 2, 1.5 * narrowestFacet / m_rows))
        .boundedTo(alone);
}

QSizeF HeatmapLayout::cellToFill(QSizeF room, std::size_t facetColumns) const {
    const double width = (room.width() - yLabelWidth + facetGap) / static_cast<double>(facetColumns) - facetGap;
    const double height = room.height() / facetRowCount(m_facets, facetColumns) - titleHeight - xLabelHeight;
    return {width / m_columns, height / m_rows};
}

void HeatmapLayout::arrangeFacets(QSizeF room, Overflow overflow) {
    const QSizeF smallest = smallestCell(room);
    const auto comfort = [&](std::size_t facetColumns) {
        const QSizeF size = cellToFill(room, facetColumns);
        return std::min(size.width() / smallest.width(), size.height() / smallest.height());
    };
    std::size_t mostThatFit = 1;
    for (std::size_t count = 2; count <= std::min(m_facets, mostFacetColumns); ++count) {
        m_facetColumns = comfort(count) > comfort(m_facetColumns) ? count : m_facetColumns;
        mostThatFit = cellToFill(room, count).width() >= smallest.width() ? count : mostThatFit;
    }
    cell = cellToFill(room, m_facetColumns);
    if (comfort(m_facetColumns) < (overflow == Overflow::Scroll ? 0.999 : 0.1)) {
        m_facetColumns = mostThatFit;
        cell = {cellToFill(room, mostThatFit).width(), smallest.height()};
    }
    cell = cell.boundedTo({std::max(largestCell.width(), 1.5 * narrowestFacet / m_columns), largestCell.height()});
    cell.setHeight(std::min(cell.height(), std::max(1.25 * cell.width(), 2 * m_valueCell.height())));
}

QSize HeatmapLayout::naturalSize(const HeatmapScene& scene, const QFont& font) {

    constexpr double pleasantAspect = 1.5;
    HeatmapLayout layout(scene, font, {1000, 1000}, Overflow::Shrink);
    const double roomy = layout.m_facets == 1 ? 1.6 : 1.1;
    const double cellWidth =
        std::max({layout.m_valueCell.width() * roomy, layout.xLabelWidth + 1, 1.5 * narrowestFacet / layout.m_columns});
    layout.cell = {cellWidth, layout.m_valueCell.height() * roomy};
    if (layout.m_columns > 48 || layout.m_rows > 48) {
        const double side = layout.m_facets == 1 ? 960 : 512;
        layout.cell = layout.cell.boundedTo({side / layout.m_columns, side * 0.75 / layout.m_rows});
    }
    const auto aspect = [&] { return layout.contentSize().width() / layout.contentSize().height(); };
    layout.m_facetColumns = 1;
    while (layout.m_facetColumns < std::min(layout.m_facets, mostFacetColumns) && aspect() < pleasantAspect * 0.6) {
        ++layout.m_facetColumns;
    }
    const QSizeF content = layout.contentSize() + QSizeF(1, 1);
    const int width = static_cast<int>(std::max(content.width() + layout.m_frame.width(), 640.0));
    const QSizeF frame = HeatmapLayout(scene, font, {width, 1000}, Overflow::Shrink).m_frame;
    return QSizeF(width, content.height() + frame.height()).toSize();
}

QSizeF HeatmapLayout::facetPitch() const {
    return {cell.width() * m_columns + facetGap, cell.height() * m_rows + titleHeight + xLabelHeight};
}

QSizeF HeatmapLayout::contentSize() const {
    return {yLabelWidth + facetPitch().width() * static_cast<double>(m_facetColumns) - facetGap,
            facetPitch().height() * facetRowCount(m_facets, m_facetColumns)};
}

int HeatmapLayout::maxScroll() const {
    return qRound(contentSize().height() - facetArea.height());
}

void HeatmapLayout::setScroll(int pixels) {
    m_scroll = std::clamp(pixels, 0, maxScroll());
}

std::pair<std::size_t, std::size_t> HeatmapLayout::visibleFacets() const {
    const auto first = static_cast<std::size_t>(m_scroll / facetPitch().height());
    const auto end = static_cast<std::size_t>(std::ceil((m_scroll + facetArea.height()) / facetPitch().height()));
    return {first * m_facetColumns, std::min(end * m_facetColumns, m_facets)};
}

QRectF HeatmapLayout::facetRect(std::size_t facet) const {
    const std::size_t row = facet / m_facetColumns;
    const double x =
        facetArea.left() + yLabelWidth + facetPitch().width() * static_cast<double>(facet % m_facetColumns);
    const double y = facetArea.top() + titleHeight + facetPitch().height() * static_cast<double>(row) - m_scroll;
    return {std::round(x), std::round(y), cell.width() * m_columns, cell.height() * m_rows};
}

QRectF HeatmapLayout::cellRect(HeatmapPlace place) const {
    const QPointF origin = facetRect(place.facet).topLeft();
    const auto columns = static_cast<std::size_t>(m_columns);
    const std::size_t row = place.slot / columns;
    const auto across = static_cast<double>(place.slot % columns);
    const double down = m_rows - 1 - static_cast<double>(row);
    const auto corner = [&](double x, double y) {
        return origin + QPointF(std::round(x * cell.width()), std::round(y * cell.height()));
    };
    const QRectF exact(corner(across, down), corner(across + 1, down + 1));
    return {exact.topLeft(), exact.size().expandedTo({1, 1})};
}

std::optional<HeatmapPlace> HeatmapLayout::placeAt(QPointF point) const {
    point += QPointF(0.5, 0.5); // the pixel's middle, to agree with the rounding of cellRect()
    const auto [first, end] = visibleFacets();
    for (std::size_t facet = first; facet < end && facetArea.contains(point); ++facet) {
        const QPointF inside = point - facetRect(facet).topLeft();
        const double across = std::floor(inside.x() / cell.width());
        const double down = std::floor(inside.y() / cell.height());
        if (across >= 0 && across < m_columns && down >= 0 && down < m_rows) {
            return HeatmapPlace{facet, static_cast<std::size_t>((m_rows - 1 - down) * m_columns + across)};
        }
    }
    return std::nullopt;
}

int HeatmapLayout::scrollToShow(HeatmapPlace place) const {
    const QRectF wanted = cellRect(place).adjusted(0, -titleHeight, 0, xLabelHeight);
    const double above = std::max(0.0, facetArea.top() - wanted.top());
    const double below = std::max(0.0, wanted.bottom() - facetArea.bottom());
    return m_scroll + qRound(below - above);
}

bool HeatmapLayout::valuesFit() const {
    return cell.width() >= m_valueCell.width() - 4 && cell.height() >= lineHeight;
}

} // namespace gridtune
