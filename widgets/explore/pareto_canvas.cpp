#include "explore/pareto_canvas.hpp"

#include "export/csv_writer.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"

#include <set>

namespace gridtune {
namespace {

/// Over a wider spread, the slow configs would press the front into a corner of an even scale.
constexpr double widestEvenSpread = 20;

QString quantityText(const ParetoQuantity& quantity, double value) {
    return quantity.source == ParetoQuantity::Source::Metric ? metricText(quantity.metric, value)
                                                             : QString::number(value);
}

} // namespace

ParetoCanvas::ParetoCanvas(Listener listener) : ExploreCanvas(std::move(listener)), m_panel(*this, 0) {
    Plot::restyle();
}

QString ParetoCanvas::obstacle() const {
    const auto& pareto = data().pareto;
    if (!pareto) {
        return tr("A Pareto front needs two quantities, and this sweep has only one.\nA sweep by gridtune also records "
                  "each config's registers on a GPU, and each case's time:\n\n"
                  "gridtune sweep SPEC.json -o STUDY.gridtune");
    }
    return pareto->points.empty() ? tr("No working config passes the filter and has both %1 and %2.")
                                        .arg(toQString(pareto->x.key), toQString(pareto->y.key))
                                  : QString();
}

QString ParetoCanvas::caption() const {
    const Pareto& pareto = *data().pareto;
    return captionOf({tr("On the front: %1 of %2 configs. No other is as good in one quantity and better in the other. "
                         "Noise is not taken into account.")
                          .arg(countText(pareto.front.size()), countText(pareto.points.size())),
                      pareto.lacking > 0
                          ? tr("Left out for lack of a figure above zero: %1.").arg(countText(pareto.lacking))
                          : QString()});
}

std::vector<ExploreCanvas::LegendEntry> ParetoCanvas::legendEntries() const {
    using Symbol = LegendEntry::Symbol;
    std::vector<LegendEntry> entries{{Symbol::Line, seriesColour(1), tr("front")},
                                     {Symbol::Dot, blend(theme().background, seriesColour(0), 0.55), tr("a config")},
                                     {Symbol::Best, theme().text, tr("best")}};
    if (sweep().defaultConfig) {
        entries.push_back({Symbol::Default, theme().text, tr("default")});
    }
    return entries;
}

ScatterPanel::Scale ParetoCanvas::scaleOf(const ParetoQuantity& quantity, double ParetoPoint::* figure) const {
    const auto [least, most] = std::ranges::minmax(data().pareto->points, {}, figure);
    QString title = quantity.workload ? tr("%1 (%2)").arg(metricName(quantity.metric),
                                                          toQString(caseTitles(sweep())[*quantity.workload]))
                                      : metricName(quantity.metric);
    if (!quantity.workload && sweep().cases.size() > 1) {
        title = (quantity.source == ParetoQuantity::Source::Metric ? tr("%1, geometric mean of the cases")
                                                                   : tr("%1, most of any case"))
                    .arg(title);
    }
    return {(quantity.metric.higherIsBetter ? tr("%1; higher is better") : tr("%1; lower is better")).arg(title),
            least.*figure, most.*figure, least.*figure > 0 && most.*figure > widestEvenSpread * least.*figure,
            [quantity](double tick) { return tick < 0 ? QString() : quantityText(quantity, tick); }};
}

void ParetoCanvas::prepare() {
    const Pareto& pareto = *data().pareto;
    m_panel.dots.clear();
    for (const ParetoPoint& point : pareto.points) {
        m_panel.dots.push_back({point.config, point.x, point.y});
    }
    if (!isZoomed()) {
        m_panel.setScales(scaleOf(pareto.x, &ParetoPoint::x), scaleOf(pareto.y, &ParetoPoint::y), smallFont());
    }
}

void ParetoCanvas::paintChart(QPainter& painter) {
    painter.setClipRect(m_panel.area());
    m_panel.paintDots(painter, blend(theme().background, seriesColour(0), 0.55));
    painter.setPen(QPen(seriesColour(1), 1.5));
    painter.setBrush(seriesColour(1));
    std::optional<QPointF> last;
    for (const ParetoPoint& point : data().pareto->front) {
        const QPointF at = m_panel.pixel(point.x, point.y);
        if (last) {
            painter.drawPolyline(QPolygonF({*last, QPointF(at.x(), last->y()), at}));
        }
        painter.drawEllipse(at, 3, 3);
        last = at;
    }
    m_panel.paintMarks(painter, data().ranking.best(), sweep().defaultConfig, theme());
}

QString ParetoCanvas::toolTipAt(QPointF point) const {
    const auto config = configAt(point);
    if (!config) {
        return {};
    }
    const Pareto& pareto = *data().pareto;
    const ParetoPoint& found = *std::ranges::find(pareto.points, *config, &ParetoPoint::config);
    return tr("%1\n%2: %3\n%4: %5")
        .arg(describeConfig(*config), toQString(pareto.x.key), quantityText(pareto.x, found.x), toQString(pareto.y.key),
             quantityText(pareto.y, found.y));
}

std::vector<ConfigIndex> ParetoCanvas::walk() const {
    std::vector<ConfigIndex> configs;
    std::ranges::transform(data().pareto->front, std::back_inserter(configs), &ParetoPoint::config);
    return configs;
}

std::string ParetoCanvas::csv() const {
    const auto& pareto = data().pareto;
    if (!pareto) {
        return {};
    }
    const std::vector<ConfigIndex> front = walk();
    const std::set<ConfigIndex> onFront(front.begin(), front.end());
    std::vector<std::string> headings = sweep().configs.names();
    headings.insert(headings.end(), {pareto->x.key, pareto->y.key, "on_front"});
    CsvWriter writer;
    writer.row(headings);
    for (const ParetoPoint& point : pareto->points) {
        writePoint(writer, sweep().configs, point.config);
        writer.number(point.x).number(point.y).text(onFront.contains(point.config) ? "true" : "false").endRow();
    }
    return std::move(writer).str();
}

} // namespace gridtune
