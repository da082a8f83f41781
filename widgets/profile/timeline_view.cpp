#include "profile/timeline_view.hpp"

#include "export/csv_writer.hpp"
#include "plot/figures.hpp"
#include "profile/profile_words.hpp"
#include "qt_text.hpp"

#include <QAction>
#include <QApplication>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>
#include <utility>

namespace gridtune {

TimelineView::TimelineView(QWidget* parent) : PaintedChart(parent), m_scrollBar(new QScrollBar(this)) {
    setAccessibleName(tr("Timeline"));
    m_scrollBar->hide();
    connect(m_scrollBar, &QScrollBar::valueChanged, this, [this] { update(); });
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys, auto step) {
        QAction* action = addAction(text, this, step);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    add(tr("Zoom In"), {Qt::Key_W, Qt::Key_Plus, Qt::Key_Equal}, [this] { zoom(0.5, 0.5); });
    add(tr("Zoom Out"), {Qt::Key_S, Qt::Key_Minus}, [this] { zoom(2, 0.5); });
    add(tr("Fit All"), {Qt::Key_F, Qt::Key_Home}, [this] { fitAll(); });
    add(tr("Fit the Selected Kernel"), {Qt::Key_Z}, [this] { fitKernel(); });
}

void TimelineView::setAnalysis(SharedAnalysis analysis) {
    const bool sameRun = analysis && m_analysis && &analysis->profile() == &m_analysis->profile();
    m_analysis = std::move(analysis);
    m_kernel.reset();
    m_kernelRows.clear();
    m_drag.reset();
    if (!sameRun) {
        m_scrollBar->setValue(0);
        fitAll();
    }
    updateScrollBar();
    update();
}

void TimelineView::setKernel(std::optional<std::size_t> kernel) {
    if (m_analysis && kernel != m_kernel) {
        m_kernel = kernel;
        m_kernelRows =
            kernel ? rowsOfKernel(timeline(), static_cast<std::uint32_t>(*kernel)) : std::vector<TimelineRow>();
        update();
    }
}

void TimelineView::setRange(double from, double to) {
    const double whole = m_analysis ? std::max(1.0, timeline().endNs) : 1;
    // Any narrower, and a double could not tell one pixel's time from the next's.
    const double narrowest = std::min(whole, std::max(20.0, whole * 1e-12));
    const double width = std::clamp(to - from, narrowest, whole);
    m_from = std::clamp(from, 0.0, whole - width);
    m_to = m_from + width;
    update();
}

void TimelineView::zoom(double factor, double along) {
    const double width = m_to - m_from;
    const double fixed = m_from + along * width;
    setRange(0, width * factor);
    const double allowed = m_to - m_from;
    setRange(fixed - along * allowed, fixed + (1 - along) * allowed);
}

void TimelineView::pan(double fraction) {
    const double step = fraction * (m_to - m_from);
    setRange(m_from + step, m_to + step);
}

void TimelineView::fitAll() {
    setRange(0, m_analysis ? timeline().endNs : 1);
}

void TimelineView::fitKernel() {
    std::optional<std::pair<double, double>> range;
    for (const TimelineRow& row : m_kernelRows) {
        if (!row.spans.empty()) {
            const auto [first, last] = range.value_or(std::pair(row.spans.front().start, row.spans.back().end));
            range = {std::min(first, row.spans.front().start), std::max(last, row.spans.back().end)};
        }
    }
    if (range) {
        const double margin = (range->second - range->first) / 20;
        setRange(range->first - margin, range->second + margin);
    }
}

QString TimelineView::emptyMessage() const {
    return m_analysis && !timeline().rows.empty()
               ? QString()
               : tr("A timeline needs the time of each launch, which this file lacks. Record a trace:\n\n%1")
                     .arg(traceCommands(m_analysis ? m_analysis->profile().vendor : Vendor::Unknown));
}

TimelineView::Layout TimelineView::layoutFor(QSize size, bool isPicture) const {
    const double line = lineHeight();
    const QFontMetrics metrics(chartFont(font()));
    double titles = 0;
    for (const TimelineRow& row :
         std::span(timeline().rows).first(std::min<std::size_t>(timeline().rows.size(), 200))) {
        titles = std::max<double>(titles, metrics.horizontalAdvance(toQString(row.title)));
    }
    const double right = isPicture ? line : m_scrollBar->sizeHint().width() + 4;
    Layout layout{QRectF(QPointF(), size)
                      .adjusted(std::min(titles + 2, 11 * line) + 18, std::round((isPicture ? 4.6 : 1.9) * line),
                                -right, (isPicture ? -4.7 : -2.7) * line)};
    const auto rows = static_cast<double>(timeline().rows.size());
    layout.rowHeight = std::floor(std::clamp(layout.lanes.height() / rows, isPicture ? 4 : line + 2, 2.6 * line));
    layout.rows = static_cast<std::size_t>(std::clamp(layout.lanes.height() / layout.rowHeight, 1.0, rows));
    layout.firstRow = isPicture ? 0 : std::min<std::size_t>(m_scrollBar->value(), timeline().rows.size() - layout.rows);
    return layout;
}

QSize TimelineView::pictureSize() {
    const std::size_t rows = m_analysis ? std::clamp<std::size_t>(timeline().rows.size(), 1, 400) : 1;
    return {1400, static_cast<int>((9.5 + (rows > 10 ? 1.4 : 2.6) * static_cast<double>(rows)) * lineHeight())};
}

void TimelineView::updateScrollBar() {
    const bool hasRows = emptyMessage().isEmpty();
    const Layout layout = hasRows ? layoutFor(size(), false) : Layout();
    m_scrollBar->setRange(0, hasRows ? static_cast<int>(timeline().rows.size() - layout.rows) : 0);
    m_scrollBar->setPageStep(static_cast<int>(layout.rows));
    const int wide = m_scrollBar->sizeHint().width();
    m_scrollBar->setGeometry(width() - wide, qRound(layout.lanes.top()), wide, qRound(layout.lanes.height()));
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
}

QPoint TimelineView::positionOf(std::size_t row, double timeNs) const {
    const Layout layout = layoutFor(size(), false);
    const double down = static_cast<double>(row) - static_cast<double>(layout.firstRow) + 0.5;
    return (layout.lanes.topLeft() +
            QPointF(layout.lanes.width() * (timeNs - m_from) / (m_to - m_from), down * layout.rowHeight))
        .toPoint();
}

std::optional<TimelineBar> TimelineView::barAt(QPoint position) const {
    constexpr double reach = 3;
    const Layout layout = emptyMessage().isEmpty() ? layoutFor(size(), false) : Layout();
    const QPointF inside = position - layout.lanes.topLeft();
    if (!layout.lanes.contains(position) || inside.y() >= layout.rowHeight * static_cast<double>(layout.rows)) {
        return std::nullopt;
    }
    const TimelineRow& row = timeline().rows[layout.firstRow + static_cast<std::size_t>(inside.y() / layout.rowHeight)];
    const std::vector<TimelineBar> bars = visibleBars(row, m_from, m_to, layout.lanes.width());
    const auto distance = [x = inside.x() + 0.5](const TimelineBar& bar) {
        return std::max(bar.left - x, x - bar.right);
    };
    const auto nearest = std::ranges::min_element(bars, {}, distance);
    return nearest != bars.end() && distance(*nearest) <= reach ? std::optional(*nearest) : std::nullopt;
}

QString TimelineView::nameOf(const TimelineSpan& span) const {
    return toQString(span.isTransfer() ? m_analysis->profile().transfers[span.index].name
                                       : m_analysis->groups()[span.group].name);
}

QString TimelineView::tipAt(QPoint position) const {
    const auto bar = barAt(position);
    if (!bar) {
        return {};
    }
    const TimelineSpan& span = *bar->span;
    const Profile& profile = m_analysis->profile();
    const QString duration = nanosecondsText(span.end - span.start);
    QStringList lines{nameOf(span), timeline().orderOnly
                                        ? tr("%1, launch %2").arg(duration).arg(span.index + 1)
                                        : tr("%1, from %2").arg(duration, nanosecondsText(span.start))};
    if (!span.isTransfer()) {
        for (const ShapeUse& use : shapeUses(profile, {&span.index, 1})) {
            if (use.block && use.grid) {
                lines
                    << tr("Block %1, grid %2").arg(toQString(extentText(*use.block)), toQString(extentText(*use.grid)));
            }
        }
        if (const std::uint32_t range = profile.dispatches[span.index].range; range != Dispatch::none) {
            lines << tr("In %1").arg(toQString(profile.ranges[range]));
        }
    }
    if (bar->count > 1) {
        lines << tr("One of %1 in this pixel. Zoom in to see them.").arg(bar->count);
    }
    return lines.join(u'\n');
}

std::string TimelineView::csv() {
    if (!emptyMessage().isEmpty()) {
        return {};
    }
    CsvWriter writer;
    writer.row({"queue", "kind", "name", "start_ns", "duration_ns"});
    std::string_view queue;
    for (const TimelineRow& row : timeline().rows) {
        queue = row.title.empty() ? queue : row.title;
        for (const TimelineSpan& span : row.spans) {
            if (span.end >= m_from && span.start <= m_to) {
                const Profile& profile = m_analysis->profile();
                writer.text(queue).text(span.isTransfer() ? "transfer" : "kernel").text(nameOf(span).toStdString());
                writer.number(timeline().orderOnly ? std::nullopt : std::optional(span.start));
                writer
                    .number(span.isTransfer() ? profile.transfers[span.index].durationNs
                                              : profile.dispatches[span.index].durationNs)
                    .endRow();
            }
        }
    }
    return std::move(writer).str();
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollBar();
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    if (!emptyMessage().isEmpty()) {
        return;
    }
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const QRectF lanes = layoutFor(size(), false).lanes;
    const double along = (event->position().x() - lanes.left()) / lanes.width();
    if (along < 0) {
        QCoreApplication::sendEvent(m_scrollBar, event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())) {
        pan(-(notches.x() + notches.y()) / 10);
    } else {
        zoom(std::pow(0.7, notches.y()), std::min(along, 1.0));
    }
    event->accept();
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && emptyMessage().isEmpty()) {
        m_drag = Drag{event->position(), m_from};
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag) {
        const double pixels = event->position().x() - m_drag->start.x();
        m_drag->moved = m_drag->moved || std::abs(pixels) >= QApplication::startDragDistance();
        const double width = m_to - m_from;
        const double from =
            m_drag->from - (m_drag->moved ? pixels : 0) * width / layoutFor(size(), false).lanes.width();
        setRange(from, from + width);
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto drag = std::exchange(m_drag, {}); drag && !drag->moved) {
        const auto bar = barAt(event->pos());
        emit kernelChosen(bar && !bar->span->isTransfer() ? std::optional<std::size_t>(bar->span->group)
                                                          : std::nullopt);
    }
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto bar = barAt(event->pos())) {
        const double duration = bar->span->end - bar->span->start;
        setRange(bar->span->start - 2 * duration, bar->span->end + 2 * duration);
    } else {
        fitAll();
    }
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_A || key == Qt::Key_Right || key == Qt::Key_D) {
        pan(key == Qt::Key_Left || key == Qt::Key_A ? -0.2 : 0.2);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_scrollBar->setValue(m_scrollBar->value() + (key == Qt::Key_Up ? -1 : 1));
    } else if (key == Qt::Key_Escape && m_kernel) {
        emit kernelChosen(std::nullopt);
    } else {
        PaintedChart::keyPressEvent(event);
    }
}

} // namespace gridtune
