#include "profile/kernel_charts.hpp"

#include "export/csv_writer.hpp"
#include "plot/figures.hpp"
#include "profile/profile_words.hpp"
#include "qt_text.hpp"

#include <QPainter>

#include <cmath>
#include <limits>

namespace gridtune {
namespace {

constexpr double kernelChartMargin = 12;

QString bandText(const ShapeMap::Band& band, const QString& separator = QStringLiteral(" ")) {
    const QString first = toQString(extentText(band.first));
    return band.first == band.last ? first
                                   : first + separator + ShapeChart::tr("to %1").arg(toQString(extentText(band.last)));
}

std::string bandAsCsv(const ShapeMap::Band& band) {
    return extentText(band.first) + (band.first == band.last ? "" : " to " + extentText(band.last));
}

/// Round durations within the histogram, at most `most` of them.
std::vector<double> durationTicks(const DurationHistogram& histogram, double most) {
    const double least = histogram.edges.front();
    const double last = histogram.edges.back();
    if (least == last) {
        return {least};
    }
    std::vector<double> ticks;
    for (double tick = least; tick <= last;) {
        if (histogram.logarithmic) {
            ticks.push_back(roundStepAbove(tick));
            tick = ticks.back() * std::max(1.5, std::pow(last / least, 1 / most));
        } else {
            // Labels have three digits, so a finer step would repeat them.
            const double step = roundStepAbove(std::max((last - least) / most, last / 1000));
            ticks.push_back(std::ceil(tick / step) * step);
            tick = ticks.back() + step / 2;
        }
    }
    std::erase_if(ticks, [last](double tick) { return tick > last; });
    return ticks.empty() ? std::vector{least, last} : ticks;
}

} // namespace

void KernelChart::setKernel(SharedAnalysis analysis, std::optional<std::size_t> kernel) {
    m_analysis = std::move(analysis);
    m_kernel = kernel;
    update();
}

void KernelChart::paintHeading(QPainter& painter, QSize size, bool isPicture, const QString& text) const {
    const QString name = toQString(m_analysis->groups()[*m_kernel].name);
    painter.setPen(ChartTheme(palette()).text);
    paintLabel(painter, {kernelChartMargin, 6, size.width() - 2 * kernelChartMargin, 1.0 * lineHeight()}, Qt::AlignLeft,
               isPicture ? tr("%1: %2").arg(name, text) : text);
}

QString DurationChart::emptyMessage() const {
    return m_kernel && !histogram().counts.empty()
               ? QString()
               : tr("This file has no durations of single launches. Record a trace:\n\n%1")
                     .arg(traceCommands(vendor()));
}

QRectF DurationChart::plotArea(QSize size) const {
    const double line = lineHeight();
    return QRectF(QPointF(), size).adjusted(4.5 * line, 2.2 * line, -2.5 * line, -1.7 * line);
}

void DurationChart::paintDurationAxis(QPainter& painter, const QRectF& area) const {
    const ChartTheme theme(palette());
    const double room = 6.0 * lineHeight();
    painter.setPen(theme.muted);
    for (const double tick : durationTicks(histogram(), std::max(1.0, area.width() / room))) {
        const double x = area.left() + area.width() * histogram().positionOf(tick);
        painter.fillRect(QRectF(x, area.bottom(), 1, 4), theme.muted);
        paintLabel(painter, {x - room / 2, area.bottom() + 5, room, 1.0 * lineHeight()}, Qt::AlignHCenter,
                   nanosecondsText(tick));
    }
}

void DurationChart::paintChart(QPainter& painter, QSize size, bool isPicture) const {
    const ChartTheme theme(palette());
    const std::vector<std::uint64_t>& counts = histogram().counts;
    const DurationSpread& spread = *m_analysis->summary.kernels[*m_kernel].spread;
    paintHeading(painter, size, isPicture,
                 (histogram().logarithmic
                      ? tr("Launches by duration, on a log scale. Median %1 (dashed), from %2 to %3")
                      : tr("Launches by duration. Median %1 (dashed), from %2 to %3"))
                     .arg(nanosecondsText(spread.median), nanosecondsText(spread.least), nanosecondsText(spread.most)));
    const QRectF area = plotArea(size);
    const auto tallest = static_cast<double>(std::ranges::max(counts));
    const double step = roundStepAbove(std::max(1.0, tallest * 2 * lineHeight() / std::max(1.0, area.height())));
    painter.setPen(theme.muted);
    for (int tick = 0; tick * step <= tallest; ++tick) {
        const double y = area.bottom() - area.height() * tick * step / tallest;
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme.line);
        paintLabel(painter, {0, y - lineHeight(), area.left() - 6, 2.0 * lineHeight()}, Qt::AlignRight,
                   counterText(tick * step));
    }
    const double width = area.width() / static_cast<double>(counts.size());
    const double gap = counts.size() == 1 ? width * 0.45 : 0.5;
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        // A lone outlier must stay in sight beside thousands.
        const double height =
            counts[bin] == 0 ? 0 : std::max(2.0, area.height() * static_cast<double>(counts[bin]) / tallest);
        painter.fillRect(QRectF(area.left() + width * static_cast<double>(bin) + gap, area.bottom() - height,
                                width - 2 * gap, height),
                         kernelColour(*m_kernel));
    }
    const double median = area.left() + area.width() * histogram().positionOf(spread.median);
    painter.setPen(QPen(theme.text, 1, Qt::DashLine));
    painter.drawLine(QPointF(median, area.top() - 4), QPointF(median, area.bottom()));
    paintDurationAxis(painter, area);
}

QString DurationChart::tipAt(QPoint position) const {
    const QRectF area = plotArea(size());
    if (!area.contains(position)) {
        return {};
    }
    const auto& [edges, counts, logarithmic] = histogram();
    const double along = (position.x() - area.left()) / area.width();
    const auto bin = std::min(static_cast<std::size_t>(along * static_cast<double>(counts.size())), counts.size() - 1);
    return tr("%1 to %2\nLaunches: %3")
        .arg(nanosecondsText(edges[bin]), nanosecondsText(edges[bin + 1]))
        .arg(counts[bin]);
}

std::string DurationChart::csv() {
    if (!emptyMessage().isEmpty()) {
        return {};
    }
    CsvWriter writer;
    writer.row({"from_ns", "to_ns", "launches"});
    const auto& [edges, counts, logarithmic] = histogram();
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        writer.number(edges[bin]).number(edges[bin + 1]).number(static_cast<double>(counts[bin])).endRow();
    }
    return std::move(writer).str();
}

QString ShapeChart::emptyMessage() const {
    if (!m_kernel || map().cells.empty()) {
        return tr("This file has no block and grid sizes. Record a trace:\n\n%1").arg(traceCommands(vendor()));
    }
    if (map().cells.size() == 1) {
        return tr("Every launch had block %1 and grid %2.\nTune This Kernel measures other shapes.")
            .arg(bandText(map().blocks.front()), bandText(map().grids.front()));
    }
    return {};
}

QRectF ShapeChart::cellArea(QSize size, std::size_t block, std::size_t grid) const {
    const double line = lineHeight();
    const QRectF area = QRectF(QPointF(), size).adjusted(7 * line, 2 * line, -kernelChartMargin, -2.6 * line);
    const auto rows = static_cast<double>(map().blocks.size());
    const QSizeF cell(std::min(area.width() / static_cast<double>(map().grids.size()), 10 * line),
                      std::min(area.height() / rows, 4 * line));
    return {area.topLeft() + QPointF(cell.width() * static_cast<double>(grid),
                                     cell.height() * (rows - 1 - static_cast<double>(block))),
            cell};
}

void ShapeChart::paintAxes(QPainter& painter, QSize size) const {
    painter.setPen(ChartTheme(palette()).muted);
    const QRectF corner = cellArea(size, 0, 0);
    for (std::size_t block = 0; block < map().blocks.size(); ++block) {
        paintLabel(painter, {2, cellArea(size, block, 0).top(), corner.left() - 8, corner.height()}, Qt::AlignRight,
                   tr("block %1").arg(bandText(map().blocks[block])));
    }
    const double line = lineHeight();
    paintLabel(painter, {2, corner.bottom() + 3, corner.left() - 8, line}, Qt::AlignRight, tr("grid"));
    for (std::size_t grid = 0; grid < map().grids.size(); ++grid) {
        QRectF label(cellArea(size, 0, grid).left(), corner.bottom() + 3, corner.width() - 2, line);
        for (const QString& text : bandText(map().grids[grid], QStringLiteral("\n")).split(u'\n')) {
            paintLabel(painter, label, Qt::AlignHCenter, text);
            label.translate(0, line);
        }
    }
}

void ShapeChart::paintChart(QPainter& painter, QSize size, bool isPicture) const {
    const ChartTheme theme(palette());
    paintHeading(
        painter, size, isPicture,
        tr("Mean duration by launch shape; yellow is shorter. Launches of different shapes may do different work."));
    double least = std::numeric_limits<double>::max();
    double most = 0;
    for (const ShapeMap::Cell& cell : map().cells) {
        least = std::min(least, std::max(1.0, cell.meanNs.value_or(least)));
        most = std::max(most, cell.meanNs.value_or(0));
    }
    most = std::max(most, 2 * least); // or a few percent would look like a cliff
    for (std::size_t index = 0; index < map().cells.size(); ++index) {
        const ShapeMap::Cell& cell = map().cells[index];
        const QRectF area =
            cellArea(size, index / map().grids.size(), index % map().grids.size()).adjusted(0, 0, -1, -1);
        QColor fill = blend(theme.background, theme.text, cell.calls == 0 ? 0.03 : 0.2);
        if (cell.meanNs) {
            fill = ColourRamp::sequential().at(1 - std::log(*cell.meanNs / least) / std::log(most / least));
        }
        painter.fillRect(area, fill);
        QStringList lines{cell.meanNs ? nanosecondsText(*cell.meanNs) : tr("untimed"),
                          tr("×%1").arg(counterText(static_cast<double>(cell.calls)))};
        lines.resize(
            std::min<qsizetype>(cell.calls == 0 ? 0 : 2, static_cast<qsizetype>(area.height() / lineHeight())));
        painter.setPen(inkOn(fill));
        if (const QString text = lines.join(u'\n'); painter.fontMetrics().size(0, text).width() <= area.width()) {
            painter.drawText(area, Qt::AlignCenter, text);
        }
    }
    paintAxes(painter, size);
}

QString ShapeChart::tipAt(QPoint position) const {
    for (std::size_t index = 0; index < map().cells.size(); ++index) {
        const std::size_t block = index / map().grids.size();
        const std::size_t grid = index % map().grids.size();
        if (const ShapeMap::Cell& cell = map().cells[index]; cellArea(size(), block, grid).contains(position)) {
            return tr("Block %1, grid %2\nLaunches: %3")
                       .arg(bandText(map().blocks[block]), bandText(map().grids[grid]))
                       .arg(cell.calls) +
                   (cell.meanNs ? u'\n' + tr("Mean: %1").arg(nanosecondsText(*cell.meanNs)) : QString());
        }
    }
    return {};
}

std::string ShapeChart::csv() {
    if (!m_kernel) {
        return {};
    }
    CsvWriter writer;
    writer.row({"block", "grid", "launches", "mean_ns"});
    for (std::size_t index = 0; index < map().cells.size(); ++index) {
        if (const ShapeMap::Cell& cell = map().cells[index]; cell.calls > 0) {
            writer.text(bandAsCsv(map().blocks[index / map().grids.size()]));
            writer.text(bandAsCsv(map().grids[index % map().grids.size()]));
            writer.number(static_cast<double>(cell.calls)).number(cell.meanNs).endRow();
        }
    }
    return std::move(writer).str();
}

} // namespace gridtune
