#include "explore/parallel_canvas.hpp"

#include "export/csv_writer.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"
#include "support/random.hpp"

#include <cmath>

namespace gridtune {
namespace {

constexpr double axisReach = 10;
constexpr double lineReach = 5;
/// A shorter drag is a click.
constexpr double shortestBrush = 4;

/// Each value has a stretch of its axis, and lies in the middle of that.
double heightOfLevel(const Levels& axis, double position) {
    return (position + 0.5) / static_cast<double>(axis.values().size());
}

} // namespace

QString ParallelCanvas::obstacle() const {
    return !data().ranking.best() ? tr("No config has a result in every case yet.")
           : axes().empty()       ? tr("No parameter of this sweep varies.")
                                  : QString();
}

QString ParallelCanvas::caption() const {
    const ParallelCoordinates& chart = data().parallel;
    return captionOf(
        {chart.lines.size() < chart.measured
             ? tr("%1 of %2 measured configs pass.").arg(countText(chart.lines.size()), countText(chart.measured))
             : tr("%1 measured configs.").arg(countText(chart.measured)),
         chart.drawn.size() < chart.lines.size()
             ? tr("%1 are drawn: the best, and an even sample of the rest.").arg(countText(chart.drawn.size()))
             : QString(),
         tr("Drag along an axis to filter every view; click it to undo that. A config that failed is at 0%.")});
}

std::vector<ExploreCanvas::LegendEntry> ParallelCanvas::legendEntries() const {
    std::vector<LegendEntry> entries;
    for (const double share : {1.0, 0.75, 0.5, 0.25}) {
        entries.push_back({LegendEntry::Symbol::Line, colourOf(share),
                           share == 1 ? tr("as good as the best") : wholePercentText(share)});
    }
    if (!data().parallel.hidden.empty()) {
        entries.push_back({LegendEntry::Symbol::Line, theme().line, tr("filtered out")});
    }
    return entries;
}

/// The fast end of the ramp is the one that stands out from the background.
QColor ParallelCanvas::colourOf(double share) const {
    return ColourRamp::sequential().at(theme().dark ? 0.2 + 0.8 * share * share : 0.92 * (1 - share * share));
}

void ParallelCanvas::updateLayout() {
    ExploreCanvas::updateLayout();
    if (!isDrawn()) {
        return;
    }
    const QFontMetricsF metrics(smallFont());
    const double side = std::clamp(metrics.horizontalAdvance(toQString(axes().front().name())) / 2, 24.0, 70.0);
    m_frame =
        chartArea().adjusted(side, 0, -metrics.horizontalAdvance(wholePercentText(1)) - 12, -metrics.height() / 2);
    m_staggersTitles = std::ranges::any_of(axes(), [&](const Levels& axis) {
        return metrics.horizontalAdvance(toQString(axis.name())) > axisPitch() - 6;
    });
    m_frame.setTop(m_frame.top() + (m_staggersTitles ? 2.6 : 1.6) * metrics.height());
}

double ParallelCanvas::axisPitch() const {
    return m_frame.width() / static_cast<double>(axes().size());
}

QPointF ParallelCanvas::pointOn(std::size_t axis, double height) const {
    return {m_frame.left() + axisPitch() * static_cast<double>(axis), m_frame.bottom() - height * m_frame.height()};
}

std::optional<std::size_t> ParallelCanvas::axisAt(QPointF point) const {
    if (!isDrawn() || !m_frame.adjusted(-axisReach, -2 * axisReach, axisReach, axisReach).contains(point)) {
        return std::nullopt;
    }
    const auto axis =
        std::min<std::size_t>(axes().size(), std::max(0, qRound((point.x() - m_frame.left()) / axisPitch())));
    return std::abs(pointOn(axis, 0).x() - point.x()) <= axisReach ? std::optional(axis) : std::nullopt;
}

double ParallelCanvas::heightAt(QPointF point) const {
    return std::clamp((m_frame.bottom() - point.y()) / m_frame.height(), 0.0, 1.0);
}

QPointF ParallelCanvas::crossing(const ParallelLine& line, std::size_t axis) const {
    if (axis == axes().size()) {
        return pointOn(axis, line.share);
    }
    // Lines that share two values would hide each other, so each keeps a little to one side.
    const Levels& levels = axes()[axis];
    const double spread = std::min(0.4, 0.07 * static_cast<double>(levels.values().size()));
    const double aside = (Random(line.config).fraction() - 0.5) * spread;
    return pointOn(axis, heightOfLevel(levels, static_cast<double>(*levels.positionOf(line.config)) + aside));
}

void ParallelCanvas::paintLine(QPainter& painter, const ParallelLine& line) const {
    QPolygonF path;
    for (std::size_t axis = 0; axis <= axes().size(); ++axis) {
        path << crossing(line, axis);
    }
    painter.drawPolyline(path);
}

void ParallelCanvas::paintChart(QPainter& painter) {
    const ParallelCoordinates& chart = data().parallel;
    painter.setPen(QPen(blend(theme().background, theme().line, 0.4), 1));
    for (const ParallelLine& line : chart.hidden) {
        paintLine(painter, line);
    }
    const double opacity = std::clamp(40 / static_cast<double>(chart.drawn.size() + 1), 0.12, 0.85);
    for (const ParallelLine& line : chart.drawn) {
        QColor colour = colourOf(line.share);
        colour.setAlphaF(static_cast<float>(opacity + (0.85 - opacity) * std::pow(line.share, 8)));
        painter.setPen(QPen(colour, 1));
        paintLine(painter, line);
    }
    painter.setFont(smallFont());
    for (std::size_t axis = 0; axis <= axes().size(); ++axis) {
        paintAxis(painter, axis);
    }
    if (m_brush) {
        paintBand(painter, m_brush->axis, m_brush->from, m_brush->to);
    }
}

void ParallelCanvas::paintAxis(QPainter& painter, std::size_t axis) const {
    const QFontMetricsF metrics(smallFont());
    const bool isLast = axis == axes().size();
    const QString title = metrics.elidedText(isLast ? tr("of best") : toQString(axes()[axis].name()), Qt::ElideMiddle,
                                             (m_staggersTitles ? 2 : 1) * axisPitch() - 5);
    const double lift = (m_staggersTitles && axis % 2 == 1 ? 1.8 : 0.8) * metrics.height();
    painter.setPen(QPen(theme().muted, 1));
    painter.drawLine(pointOn(axis, 0), pointOn(axis, 1));
    painter.setPen(theme().text);
    painter.drawText(pointOn(axis, 1) - QPointF(metrics.horizontalAdvance(title) / 2, lift), title);
    const Filter& filter = data().filter;
    if (isLast) {
        if (filter.shares) {
            paintBand(painter, axis, filter.shares->low, filter.shares->high);
        }
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            paintAxisLabel(painter, pointOn(axis, share), wholePercentText(share), true);
        }
        return;
    }
    const Levels& levels = axes()[axis];
    const bool isBrushed = findValue(filter.hiddenValues, levels.name()) != nullptr;
    const std::size_t count = levels.values().size();
    const auto stride = static_cast<std::size_t>(static_cast<double>(count) * (metrics.height() + 2) /
                                                 std::max(1.0, m_frame.height())) +
                        1;
    for (std::size_t first = 0, end = 0; isBrushed && first < count; first = ++end) {
        while (end < count && passesFilter(filter, levels, end)) {
            ++end;
        }
        if (end > first) {
            paintBand(painter, axis, heightOfLevel(levels, static_cast<double>(first) - 0.45),
                      heightOfLevel(levels, static_cast<double>(end) - 0.55));
        }
    }
    for (std::size_t position = 0; position < count; position += stride) {
        paintAxisLabel(painter, pointOn(axis, heightOfLevel(levels, static_cast<double>(position))),
                       toQString(levels.label(position)), passesFilter(filter, levels, position));
    }
}

/// On the axis, but beside the last, where it would hide the ends of the lines.
void ParallelCanvas::paintAxisLabel(QPainter& painter, QPointF at, const QString& text, bool passes) const {
    const QFontMetricsF metrics(smallFont());
    const QString shown = metrics.elidedText(text, Qt::ElideMiddle, std::max(44.0, axisPitch() - 12));
    QRectF box(0, 0, metrics.horizontalAdvance(shown) + 6, metrics.height());
    box.moveCenter(at);
    box.moveLeft(at.x() > m_frame.right() - 1 ? at.x() + 6 : std::max(2.0, box.left()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().background);
    painter.drawRoundedRect(box, 3, 3);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(passes ? theme().text : blend(theme().muted, theme().background, 0.4));
    painter.drawText(box, Qt::AlignCenter, shown);
}

void ParallelCanvas::paintBand(QPainter& painter, std::size_t axis, double from, double to) const {
    const QColor colour = seriesColour(1);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 70));
    painter.drawRect(QRectF(pointOn(axis, from) - QPointF(5, 0), pointOn(axis, to) + QPointF(5, 0)).normalized());
    painter.setBrush(Qt::NoBrush);
}

void ParallelCanvas::paintHighlight(QPainter& painter, ConfigIndex config) const {
    if (const auto share = shareOfBest(data().ranking, config)) {
        paintLine(painter, {config, *share});
    }
}

std::optional<ConfigIndex> ParallelCanvas::configAt(QPointF point) const {
    if (axisAt(point) || !m_frame.adjusted(0, -lineReach, 0, lineReach).contains(point)) {
        return std::nullopt;
    }
    const auto axis = static_cast<std::size_t>((point.x() - m_frame.left()) / axisPitch());
    std::optional<ConfigIndex> nearest;
    double reach = lineReach * lineReach;
    for (const ParallelLine& line : data().parallel.drawn) {
        const double distance = QCPVector2D(point).distanceSquaredToLine(
            QLineF(crossing(line, axis), crossing(line, std::min(axis + 1, axes().size()))));
        // Of lines that lie together, the one on top.
        if (distance <= std::max(reach, 2.0)) {
            reach = distance;
            nearest = line.config;
        }
    }
    return nearest;
}

std::vector<ConfigIndex> ParallelCanvas::walk() const {
    std::vector<ConfigIndex> configs;
    std::ranges::transform(data().parallel.lines, std::back_inserter(configs), &ParallelLine::config);
    return configs;
}

Filter ParallelCanvas::filterAfter(const Brush& brush) const {
    const auto [low, high] = std::minmax(brush.from, brush.to);
    const bool isClick = (high - low) * m_frame.height() < shortestBrush;
    Filter filter = data().filter;
    if (brush.axis == axes().size()) {
        filter.shares =
            isClick ? std::nullopt : std::optional(Interval{std::floor(100 * low) / 100, std::ceil(100 * high) / 100});
        return filter;
    }
    const Levels& levels = axes()[brush.axis];
    const auto count = static_cast<double>(levels.values().size());
    if (isClick) {
        return brushed(filter, levels, 0, SIZE_MAX);
    }
    // The values that the drag passed over, or with none the one nearest to it.
    double first = std::ceil(low * count - 0.5);
    double last = std::floor(high * count - 0.5);
    if (first > last) {
        first = last = std::floor((low + high) / 2 * count);
    }
    return brushed(filter, levels, static_cast<std::size_t>(first), static_cast<std::size_t>(last));
}

void ParallelCanvas::mousePressEvent(QMouseEvent* event) {
    if (const auto axis = axisAt(event->position()); axis && event->button() == Qt::LeftButton) {
        m_brush = Brush{*axis, heightAt(event->position()), heightAt(event->position())};
    } else {
        ExploreCanvas::mousePressEvent(event);
    }
}

void ParallelCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_brush) {
        m_brush->to = heightAt(event->position());
        replot(rpQueuedReplot);
    } else {
        setCursor(axisAt(event->position()) ? Qt::SizeVerCursor : Qt::ArrowCursor);
        ExploreCanvas::mouseMoveEvent(event);
    }
}

void ParallelCanvas::mouseReleaseEvent(QMouseEvent* event) {
    auto brush = std::exchange(m_brush, std::nullopt);
    // New data may have come during the drag.
    if (brush && isDrawn() && brush->axis <= axes().size()) {
        brush->to = heightAt(event->position());
        replot(rpQueuedReplot);
        listener().editFilter(filterAfter(*brush));
    } else {
        ExploreCanvas::mouseReleaseEvent(event);
    }
}

std::string ParallelCanvas::csv() const {
    std::vector<std::string> headings = sweep().configs.names();
    headings.emplace_back("share_of_best");
    CsvWriter writer;
    writer.row(headings);
    for (const ParallelLine& line : data().parallel.lines) {
        writePoint(writer, sweep().configs, line.config);
        writer.number(line.share).endRow();
    }
    return std::move(writer).str();
}

} // namespace gridtune
