#include "profile/timeline_view.hpp"

#include "plot/elision.hpp"
#include "profile/profile_words.hpp"
#include "qt_text.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

/// In the unit that suits `latest`, with as many decimals as `step` needs.
QString momentText(double time, double step, double latest) {
    const int unit = std::clamp(static_cast<int>(std::log10(std::max(1.0, latest)) / 3), 0, 3);
    const double size = std::pow(1000.0, unit);
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step / size) - 1e-9)));
    return QString::number(time / size, 'f', decimals) + u' ' +
           QString::fromUtf8(std::array{"ns", "µs", "ms", "s"}[unit]);
}

/// Copies are thinner than kernels, so that colour is not all that tells them apart.
QRectF asTransfer(const QRectF& box) {
    return box.adjusted(0, box.height() * 0.3, 0, -box.height() * 0.3);
}

/// The limit on each width under which all fit the room. What short ones leave goes to the long ones.
double widestThatFits(std::vector<double> widths, double room) {
    std::ranges::sort(widths, std::greater());
    for (; widths.size() > 1 && widths.back() * static_cast<double>(widths.size()) <= room; widths.pop_back()) {
        room -= widths.back();
    }
    return room / static_cast<double>(widths.size());
}

struct TimelineLegendEntry {
    QString name;
    QColor colour;
    bool isTransfer = false;
};

void paintLegendLine(QPainter& painter, QRectF area, std::span<const TimelineLegendEntry> entries) {
    const double swatch = 0.65 * area.height();
    std::vector<double> widths;
    widths.reserve(entries.size());
    QStringList names;
    for (const TimelineLegendEntry& entry : entries) {
        widths.push_back(painter.fontMetrics().horizontalAdvance(entry.name) + 2);
        names << entry.name;
    }
    const double widest = widestThatFits(widths, area.width() - (swatch + 16) * static_cast<double>(entries.size()));
    names = elidedApart(names, painter.fontMetrics(), static_cast<int>(widest));
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const TimelineLegendEntry& entry = entries[index];
        const double width = std::min(widths[index], widest);
        const QRectF box(area.left(), area.center().y() - swatch / 2, swatch, swatch);
        painter.fillRect(entry.isTransfer ? asTransfer(box) : box, entry.colour);
        painter.drawText(QRectF(box.right() + 4, area.top(), width, area.height()),
                         Qt::AlignVCenter | Qt::TextSingleLine, names[static_cast<qsizetype>(index)]);
        area.setLeft(box.right() + 16 + width);
    }
}

} // namespace

void TimelineView::paintAxis(QPainter& painter, const Layout& layout) const {
    const ChartTheme theme(palette());
    const QRectF& lanes = layout.lanes;
    const double line = lineHeight();
    const double width = m_to - m_from;
    const double room = painter.fontMetrics().horizontalAdvance(momentText(m_to, width / 20, m_to)) + 2 * line;
    const double step = roundStepAbove(std::max(1.0, width * room / lanes.width()));
    const double first = std::ceil(m_from / step);
    painter.setPen(theme.muted);
    for (int tick = 0; (first + tick) * step <= m_to; ++tick) {
        const double time = (first + tick) * step;
        const double x = std::round(lanes.left() + lanes.width() * (time - m_from) / width);
        painter.fillRect(
            QRectF(x, lanes.top() - line - 2, 1, line + 2 + layout.rowHeight * static_cast<double>(layout.rows)),
            theme.line);
        if (x + room - 2 * line < lanes.right()) {
            paintLabel(painter, {x + 4, lanes.top() - line - 3, room, line}, Qt::AlignLeft,
                       momentText(time, step, m_to));
        }
    }
    if (const double whole = timeline().endNs; width < whole) {
        const QRectF track(lanes.left(), lanes.top() - line - 9, lanes.width(), 3);
        painter.fillRect(track, theme.line);
        painter.fillRect(QRectF(track.left() + track.width() * m_from / whole, track.top(),
                                std::max(3.0, track.width() * width / whole), 3),
                         theme.better);
    }
}

void TimelineView::paintRow(QPainter& painter, const TimelineRow& row, const QRectF& area, bool faded) const {
    const ChartTheme theme(palette());
    const double narrowestLabel = 3.0 * lineHeight();
    for (const TimelineBar& bar : visibleBars(row, m_from, m_to, area.width())) {
        const TimelineSpan& span = *bar.span;
        const double width = bar.right - bar.left;
        QRectF box(area.left() + bar.left, area.top(), width > 4 ? width - 1 : std::max(1.0, width), area.height());
        // A pixel that is mostly idle is lower, or a sparse queue would look full.
        box.setTop(box.bottom() - box.height() * (0.35 + 0.65 * bar.busy));
        const QColor own = span.isTransfer() ? theme.muted : kernelColour(span.group);
        const QColor fill = faded ? blend(own, theme.background, 0.68) : own;
        painter.fillRect(span.isTransfer() ? asTransfer({box.left(), area.top(), box.width(), area.height()}) : box,
                         fill);
        if (width > narrowestLabel && area.height() >= lineHeight() - 2 && !span.isTransfer()) {
            painter.setPen(faded ? theme.text : inkOn(fill));
            paintLabel(painter, box.adjusted(4, 0, -2, 0), Qt::AlignLeft,
                       painter.fontMetrics().elidedText(nameOf(span), Qt::ElideRight, static_cast<int>(width) - 10));
        }
    }
}

void TimelineView::paintLegend(QPainter& painter, QRectF area) const {
    const ChartTheme theme(palette());
    const std::vector<KernelGroup>& groups = m_analysis->groups();
    std::vector<TimelineLegendEntry> entries;
    for (std::size_t group = 0; group < std::min(groups.size(), colouredKernels + 1); ++group) {
        const bool stands = group == colouredKernels && groups.size() > colouredKernels + 1;
        entries.push_back({stands ? tr("other kernels") : toQString(groups[group].name), kernelColour(group)});
    }
    if (!timeline().orderOnly && !m_analysis->profile().transfers.empty()) {
        entries.push_back({tr("copies and fills"), theme.muted, true});
    }
    painter.setPen(theme.text);
    const auto lines = static_cast<std::size_t>(qRound(area.height() / lineHeight()));
    const std::size_t perLine = std::max<std::size_t>(3, (entries.size() + lines - 1) / lines);
    area.setHeight(lineHeight());
    for (std::size_t first = 0; first < entries.size(); first += perLine, area.translate(0, area.height())) {
        paintLegendLine(painter, area, std::span(entries).subspan(first, std::min(perLine, entries.size() - first)));
    }
}

void TimelineView::paintChart(QPainter& painter, QSize size, bool isPicture) const {
    const ChartTheme theme(palette());
    const Layout layout = layoutFor(size, isPicture);
    const double line = lineHeight();
    const auto textLine = [&](double top) { return QRectF(10, top, size.width() - 20, line); };
    paintAxis(painter, layout);
    for (std::size_t shown = 0; shown < layout.rows; ++shown) {
        const std::size_t row = layout.firstRow + shown;
        const double top = layout.lanes.top() + layout.rowHeight * static_cast<double>(shown);
        const QRectF area(layout.lanes.left(), top + 2, layout.lanes.width(), layout.rowHeight - 3);
        if (const std::string& title = timeline().rows[row].title; !title.empty()) {
            painter.fillRect(QRectF(10, top, area.right() - 10, 1), theme.line);
            painter.setPen(theme.text);
            paintLabel(painter, {10, top, area.left() - 16, layout.rowHeight}, Qt::AlignLeft, toQString(title));
        }
        paintRow(painter, timeline().rows[row], area, m_kernel.has_value());
        if (m_kernel) {
            paintRow(painter, m_kernelRows[row], area, false);
        }
    }
    paintLegend(painter, {10, layout.lanes.bottom() + 0.3 * line, size.width() - 20.0, (isPicture ? 3 : 1) * line});

    QStringList notes;
    if (timeline().orderOnly) {
        notes << tr("The file has no start times: launches are laid end to end, so gaps and overlaps do not show.");
    }
    if (timeline().leftOut > 0) {
        notes << tr("Launches left out for lack of a time: %1.").arg(timeline().leftOut);
    }
    if (isPicture && layout.rows < timeline().rows.size()) {
        notes << tr("Rows that do not fit: %1.").arg(timeline().rows.size() - layout.rows);
    }
    painter.setPen(notes.isEmpty() ? theme.muted : theme.worse);
    paintLabel(painter, textLine(size.height() - 1.25 * line), Qt::AlignLeft,
               !notes.isEmpty() ? notes.join(u' ')
               : isPicture      ? tr("A lower bar is a pixel that is partly idle.")
                           : tr("Wheel or W, S: zoom.  Drag or A, D: pan.  F: fit all.  Z: fit the kernel.  A lower "
                                "bar is partly idle."));
    if (isPicture) {
        painter.setPen(theme.muted);
        paintLabel(painter, textLine(1.7 * line), Qt::AlignLeft, profileTotalsText(m_analysis->summary));
        painter.setPen(theme.text);
        painter.setFont(chartFont(font(), 1, true));
        paintLabel(painter, textLine(0.5 * line), Qt::AlignLeft, profileTitle(m_analysis->profile()));
    }
}

} // namespace gridtune
