#pragma once

#include "heatmap/heatmap_scene.hpp"

#include <QFont>
#include <QRectF>

namespace gridtune {

struct HeatmapLegendEntry {
    enum class Symbol : std::uint8_t { Default, Best, Tie, Pick, Behind, Failed, NoFigure, Unmeasured, Excluded };
    Symbol symbol;
    QString text;
    /// Holds the swatch, then the text.
    QRectF area;
};

/// Where everything of a scene lies in a picture of one size. Facets scroll between the caption and the legend.
class HeatmapLayout {
    Q_DECLARE_TR_FUNCTIONS(HeatmapLayout)
public:
    /// What to do if the facets do not fit at a readable size.
    enum class Overflow : std::uint8_t { Scroll, Shrink };

    static constexpr double margin = 12;
    static constexpr double swatchWidth = 20;

    /// The scene must not be empty.
    HeatmapLayout(const HeatmapScene& scene, const QFont& font, QSize size, Overflow overflow);
    /// A size that shows every facet, and if possible every value.
    static QSize naturalSize(const HeatmapScene& scene, const QFont& font);

    int maxScroll() const;
    void setScroll(int pixels);

    /// The facets that are at least partly in view, as a half-open range.
    std::pair<std::size_t, std::size_t> visibleFacets() const;
    bool startsRow(std::size_t facet) const { return facet % m_facetColumns == 0; }
    /// Its cells alone.
    QRectF facetRect(std::size_t facet) const;
    /// On whole pixels. The first row is the lowest.
    QRectF cellRect(HeatmapPlace place) const;
    std::optional<HeatmapPlace> placeAt(QPointF point) const;
    /// The scroll position nearest to the present one that shows the cell.
    int scrollToShow(HeatmapPlace place) const;
    bool valuesFit() const;

    QFont headingFont;
    QFont titleFont;
    QFont smallFont;
    double lineHeight = 0; // of smallFont
    double titleHeight = 0;
    double xLabelWidth = 0;
    double xLabelHeight = 0;
    double yLabelWidth = 0;
    QSizeF cell;
    QRectF headingArea;
    QRectF captionArea;
    /// What the facets, with their titles and labels, cover of the picture.
    QRectF facetArea;
    QRectF colourBar;
    std::vector<HeatmapLegendEntry> legend;

private:
    void measureText(const HeatmapScene& scene, const QFont& font);
    /// Both return the height that they take.
    double placeHeader(const HeatmapScene& scene, double width);
    double placeLegend(const HeatmapScene& scene, double width);
    QSizeF smallestCell(QSizeF room) const;
    QSizeF cellToFill(QSizeF room, std::size_t facetColumns) const;
    void arrangeFacets(QSizeF room, Overflow overflow);
    QSizeF facetPitch() const;
    QSizeF contentSize() const;

    std::size_t m_facets;
    double m_columns;
    double m_rows;
    std::size_t m_facetColumns = 1;
    QSizeF m_valueCell; // the smallest that holds a value and the marks
    QSizeF m_frame;     // what lies around the facets
    int m_scroll = 0;
};

} // namespace gridtune
