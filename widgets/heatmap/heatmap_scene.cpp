#include "heatmap/heatmap_scene.hpp"

#include "heatmap/overlay_text.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"
#include "support/text.hpp"

#include <cmath>

namespace gridtune {
namespace {

/// The line of a log that most likely says what went wrong.
QString gistOfLog(std::string_view log) {
    constexpr qsizetype longest = 160;
    const std::size_t error = log.find("error");
    const std::size_t lineEnd = error == std::string_view::npos ? error : log.rfind('\n', error);
    log = trim(log.substr(lineEnd == std::string_view::npos ? 0 : lineEnd));
    const QString line = toQString(log.substr(0, log.find('\n')));
    return line.size() > longest ? line.left(longest) + u'…' : line;
}

} // namespace

HeatmapScene::HeatmapScene(const Ranking& ranking, const HeatmapOptions& options)
    : m_ranking(ranking), m_map(makeHeatmap(ranking, options)), m_overlay(m_map, ranking, options),
      m_rawValues(options.rawValues), m_filtered(!options.filter.isEmpty()) {
    for (const HeatmapFacet& facet : m_map.facets) {
        m_units.push_back(unitOf(facet));
        for (const HeatmapCell& cell : facet.cells) {
            m_occurs[static_cast<std::size_t>(cell.state)] = true;
            m_hasTies |= cell.tied;
        }
    }
}

ShownUnit HeatmapScene::unitOf(const HeatmapFacet& facet) const {
    if (!m_rawValues || m_overlay.givesColours()) {
        return {};
    }
    const Metric metric = metricOf(m_ranking);
    const double typical = m_map.scale.kind == HeatmapScale::Kind::Absolute ? m_map.scale.low : facet.divisor;
    if (metric.name == timeMetricName) {
        return typical < 1e-3  ? ShownUnit{1e6, tr("ns")}
               : typical < 1   ? ShownUnit{1e3, tr("µs")}
               : typical < 1e3 ? ShownUnit{1, tr("ms")}
                               : ShownUnit{1e-3, tr("s")};
    }
    return unitForLargeValues(metric, typical);
}

bool HeatmapScene::isBehindAnother(std::optional<ConfigIndex> config) const {
    const auto slot = config ? m_map.slotOf(*config) : std::nullopt;
    return slot && m_map.grid[*slot].config != config;
}

QStringList HeatmapScene::describeFigures() const {
    const Sweep& sweep = m_ranking.sweep();
    const Metric metric = metricOf(m_ranking);
    const QString speedup = metric.name == timeMetricName ? tr("Speedup") : tr("Speedup in %1").arg(metricName(metric));
    const QString overlay = OverlayText::meaning(m_overlay.kind(), sweep.target);
    QStringList parts;
    if (m_overlay.givesColours()) {
        parts << (m_overlay.kind() == Overlay::Cap ? tr("Colour is the theoretical occupancy, and cells name its cap.")
                                                   : tr("Cells give %1.").arg(overlay));
    } else if (m_rawValues) {
        parts << (metric.higherIsBetter ? tr("Cells give %1; higher is better.")
                                        : tr("Cells give %1; lower is better."))
                     .arg(metricName(metric));
        if (m_map.scale.kind == HeatmapScale::Kind::Relative) {
            parts << tr("Colour is the ratio to each case's best.");
        }
    } else if (m_ranking.baselineIsDefault() && sweep.defaultConfig) {
        const Fields fields = sweep.configs.at(*sweep.defaultConfig);
        parts << tr("%1 over the default (%2).")
                     .arg(speedup, fields.empty() ? tr("no parameters") : toQString(toText(fields)));
    } else {
        parts << (sweep.cases.size() > 1 ? tr("%1 over each case's best, so at most 1.")
                                         : tr("%1 over the best config, so at most 1."))
                     .arg(speedup);
    }
    if (!m_overlay.givesColours() && m_overlay.kind() != Overlay::None) {
        parts << tr("Bold text is %1.").arg(overlay);
    }
    if (m_overlay.kind() != Overlay::None && !isInspection(sweep) && !m_map.facets.empty() &&
        !m_map.facets[0].workload) {
        parts << tr("Over all cases, the overlay is the worst case's.");
    }
    return parts;
}

QString HeatmapScene::caption() const {
    const Sweep& sweep = m_ranking.sweep();
    QStringList parts = describeFigures();
    if (!m_map.fixed.empty()) {
        parts << tr("Fixed: %1.").arg(toQString(toText(m_map.fixed)));
    }
    if (!m_map.reduced.empty()) {
        const QString names = toQString(join(m_map.reduced, ", "));
        parts << (isInspection(sweep) ? tr("Each cell is the config with the highest occupancy over %1.").arg(names)
                  : sweep.cases.size() > 1 ? tr("Each cell is the config with the best mean over %1.").arg(names)
                                           : tr("Each cell is the best config over %1.").arg(names));
    }
    if (m_filtered) {
        parts << tr("A filter hides some values.");
    }
    return parts.join(u' ');
}

QString HeatmapScene::axisTitle(const HeatmapAxis& axis) const {
    const Target& target = m_ranking.sweep().target;
    for (std::size_t position = 0; position < axis.values.size(); ++position) {
        if (!multipleLabel(axis, position).isEmpty()) {
            return tr("%1, and its multiple of %2").arg(toQString(axis.parameter), cuCountText(target));
        }
    }
    return toQString(axis.parameter);
}

QString HeatmapScene::label(const HeatmapAxis& axis, std::size_t position) const {
    if (axis.parameter.empty()) {
        return {};
    }
    return axis.values[position] ? toQString(toText(*axis.values[position])) : tr("(none)");
}

QString HeatmapScene::multipleLabel(const HeatmapAxis& axis, std::size_t position) const {
    const auto& value = axis.values[position];
    const auto multiple = value ? blocksPerCu(m_ranking.sweep().target, axis.parameter, *value) : std::nullopt;
    return multiple && *multiple == std::floor(*multiple) ? tr("%1×").arg(*multiple, 0, 'f', 0) : QString();
}

QString HeatmapScene::facetTitle(std::size_t facet) const {
    if (!m_map.facets[facet].workload) {
        const std::size_t all = m_ranking.sweep().cases.size();
        if (m_overlay.givesColours()) {
            return tr("all %1 cases").arg(all);
        }
        const std::size_t ranked = m_ranking.rankedCases().size();
        return ranked == all ? tr("mean of all %1 cases").arg(all) : tr("mean of %1 of %2 cases").arg(ranked).arg(all);
    }
    const QString title = toQString(m_map.facets[facet].title);
    const QString& unit = m_units[facet].name;
    return unit.isEmpty() ? title : tr("%1 (%2)").arg(title.isEmpty() ? metricName(metricOf(m_ranking)) : title, unit);
}

QString HeatmapScene::valueText(std::size_t facet, double value) const {
    if (m_overlay.givesColours()) {
        return OverlayText::figure(m_overlay.kind(), value);
    }
    return m_rawValues ? figureText(value * m_units[facet].factor) : ratioText(value);
}

std::pair<QString, QString> HeatmapScene::cellTexts(HeatmapPlace place) const {
    const HeatmapFacet& facet = m_map.facets[place.facet];
    const QString value = valueText(place.facet, facet.cells[place.slot].value);
    const Overlay kind = m_overlay.kind();
    if (kind == Overlay::None || (m_overlay.givesColours() && kind != Overlay::Cap)) {
        return {value, {}};
    }
    const auto footprint = m_overlay.footprintAt(m_map.grid[place.slot].config, facet.workload);
    const auto figure = footprint ? m_overlay.figureOf(*footprint) : std::nullopt;
    return {!figure                ? QStringLiteral("?")
            : kind == Overlay::Cap ? OverlayText::cap(*footprint)
                                   : OverlayText::figure(kind, *figure),
            value};
}

QString HeatmapScene::scaleLabel(double position) const {
    const HeatmapScale& scale = m_map.scale;
    const double value = scale.valueAt(position);
    const QString text =
        scale.kind == HeatmapScale::Kind::Absolute ? valueText(0, value) : tr("%1×").arg(ratioText(value));
    if (position == 0 && scale.clippedLow) {
        return u'≤' + text;
    }
    return position == 1 && scale.clippedHigh ? u'≥' + text : text;
}

QStringList HeatmapScene::describeFootprint(ConfigIndex config, std::optional<CaseIndex> workload) const {
    auto footprint = m_overlay.isAvailable() ? m_overlay.footprintAt(config, workload) : std::nullopt;
    if (footprint && !workload && m_overlay.kind() != Overlay::LastWave) {
        footprint->waves.reset(); // each case has a grid of its own
    }
    return footprint && (workload || m_overlay.kind() != Overlay::None) ? OverlayText::describe(*footprint)
                                                                        : QStringList();
}

QStringList HeatmapScene::describeMean(ConfigIndex config) const {
    const Sweep& sweep = m_ranking.sweep();
    const Score score = m_ranking.score(config);
    if (score.meanSpeedup) {
        return {tr("mean speedup %1 %2").arg(speedupText(*score.meanSpeedup), baselineText(m_ranking)),
                tr("worst case %1×: %2")
                    .arg(ratioText(score.worstSpeedup), toQString(toText(sweep.cases.at(score.worstCase))))};
    }
    std::size_t measured = 0;
    for (CaseIndex workload = 0; workload < sweep.cases.size(); ++workload) {
        const Cell cell = m_ranking.cell(config, workload);
        if (cell.status.value_or(Status::Ok) != Status::Ok) {
            return describeCase(config, workload);
        }
        measured += cell.speedup ? 1 : 0;
    }
    if (isInspection(sweep)) {
        return {};
    }
    return {tr("no mean: it has a speedup in %1 of %2 cases").arg(measured).arg(sweep.cases.size())};
}

QStringList HeatmapScene::describeCase(ConfigIndex config, CaseIndex workload) const {
    const Sweep& sweep = m_ranking.sweep();
    const Cell cell = m_ranking.cell(config, workload);
    const Measurement* run = cell.measurement ? &sweep.measurements[*cell.measurement] : nullptr;
    const Details* details = run ? run->details.get() : nullptr;
    QStringList lines{toQString(toText(sweep.cases.at(workload)))};
    if (!cell.status) {
        return lines << tr("not measured");
    }
    if (*cell.status != Status::Ok) {
        return lines << statusText(*cell.status) << (details ? gistOfLog(details->log) : QString());
    }
    if (isInspection(sweep)) {
        return lines;
    }
    const Metric metric = metricOf(m_ranking);
    lines << (cell.value ? tr("%1 %2").arg(metricName(metric), metricText(metric, *cell.value))
                         : tr("no usable %1").arg(metricName(metric)));
    lines << (cell.speedup ? tr("speedup %1 %2").arg(speedupText(*cell.speedup), baselineText(m_ranking))
                           : tr("no speedup: the baseline or this config has no figure here"));
    if (details && !details->samples.empty()) {
        lines << tr("samples: %1").arg(details->samples.size());
    }
    if (run && run->throttled) {
        lines << tr("throttled");
    }
    if (cell.noisy) {
        lines << tr("noisy");
    }
    if (sweep.cases.size() > 1 && m_ranking.bestInCase(workload) == config) {
        lines << tr("best in this case");
    } else if (sweep.cases.size() > 1 && cell.tied) {
        lines << tr("tied with the best in this case");
    }
    return lines;
}

QString HeatmapScene::toolTip(HeatmapPlace place) const {
    const Sweep& sweep = m_ranking.sweep();
    const auto [config, candidates] = m_map.grid[place.slot];
    if (candidates == 0) {
        return tr("%1\nexcluded: no config here is part of the sweep, or passes the filter")
            .arg(toQString(toText(fieldsAt(place.slot))));
    }
    const auto workload = m_map.facets[place.facet].workload;
    QStringList lines{configText(sweep, config, QStringLiteral("\n"))};
    lines << (workload ? describeCase(config, *workload) : describeMean(config)) << describeFootprint(config, workload);
    if (const QString standing = standingText(m_ranking, config, m_pick); !standing.isEmpty()) {
        lines << (workload && sweep.cases.size() > 1 ? tr("over all cases: %1").arg(standing) : standing);
    }
    lines << (workload && sweep.cases.size() > 1 ? QString() : gapText(m_ranking, config));
    if (candidates > 1) {
        lines << (isInspection(sweep) ? tr("stands for %1 configs, as the one with the highest occupancy")
                                      : tr("stands for %1 configs, as the best measured"))
                     .arg(candidates);
    }
    if (isBehindAnother(sweep.defaultConfig) && m_map.slotOf(*sweep.defaultConfig) == place.slot) {
        lines << tr("the default is another of them");
    }
    if (isBehindAnother(m_pick) && m_map.slotOf(*m_pick) == place.slot) {
        lines << tr("the pick is another of them");
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

Fields HeatmapScene::fieldsAt(std::size_t slot) const {
    Fields fields;
    if (const auto& x = m_map.x.values[slot % m_map.columns()]) {
        fields.push_back({m_map.x.parameter, *x});
    }
    if (const auto& y = m_map.y.values[slot / m_map.columns()]) {
        fields.push_back({m_map.y.parameter, *y});
    }
    return fields;
}

} // namespace gridtune
