#pragma once

#include "analysis/occupancy/overlay.hpp"
#include "plot/figures.hpp"

#include <QCoreApplication>
#include <QStringList>

namespace gridtune {

/// One cell of one facet.
struct HeatmapPlace {
    std::size_t facet = 0;
    std::size_t slot = 0;
    bool operator==(const HeatmapPlace&) const = default;
};

/// A heatmap, and all that is written on and around it.
class HeatmapScene {
    Q_DECLARE_TR_FUNCTIONS(HeatmapScene)
public:
    HeatmapScene(const Ranking& ranking, const HeatmapOptions& options);

    const Ranking& ranking() const { return m_ranking; }
    const Heatmap& map() const { return m_map; }
    const HeatmapOverlay& overlay() const { return m_overlay; }
    std::optional<ConfigIndex> pick() const { return m_pick; }
    void setPick(std::optional<ConfigIndex> pick) { m_pick = pick; }
    bool isEmpty() const { return m_map.grid.empty() || m_map.facets.empty(); }
    bool showsRawValues() const { return m_rawValues; }
    bool has(HeatmapState state) const { return m_occurs[static_cast<std::size_t>(state)]; }
    bool hasTies() const { return m_hasTies; }
    /// Whether the config lies in a slot that stands for another.
    bool isBehindAnother(std::optional<ConfigIndex> config) const;

    /// What the numbers and colours are, and what became of the parameters that are on no axis.
    QString caption() const;
    QString axisTitle(const HeatmapAxis& axis) const;
    QString label(const HeatmapAxis& axis, std::size_t position) const;
    /// "16×" for a grid size that is a whole multiple of the CU count. Otherwise empty.
    QString multipleLabel(const HeatmapAxis& axis, std::size_t position) const;
    QString facetTitle(std::size_t facet) const;
    /// A measured cell's value, in the unit that the facet's title gives.
    QString valueText(std::size_t facet, double value) const;
    /// What a Measured cell says. The second text is for a cell with room for two lines, and may be empty.
    std::pair<QString, QString> cellTexts(HeatmapPlace place) const;
    QString scaleLabel(double position) const;
    /// Plain text.
    QString toolTip(HeatmapPlace place) const;
    std::string csv() const;

private:
    QStringList describeFigures() const;
    ShownUnit unitOf(const HeatmapFacet& facet) const;
    Fields fieldsAt(std::size_t slot) const;
    QStringList describeFootprint(ConfigIndex config, std::optional<CaseIndex> workload) const;
    QStringList describeMean(ConfigIndex config) const;
    QStringList describeCase(ConfigIndex config, CaseIndex workload) const;

    Ranking m_ranking;
    Heatmap m_map;
    HeatmapOverlay m_overlay;
    bool m_rawValues;
    bool m_filtered;
    std::optional<ConfigIndex> m_pick;
    std::vector<ShownUnit> m_units;
    std::array<bool, 5> m_occurs{};
    bool m_hasTies = false;
};

} // namespace gridtune
