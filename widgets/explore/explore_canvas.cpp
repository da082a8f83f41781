#include "explore/explore_canvas.hpp"

#include "plot/figures.hpp"
#include "plot/marks.hpp"
#include "qt_text.hpp"

#include <QToolTip>

namespace gridtune {
namespace {

constexpr double canvasMargin = 12;
constexpr double legendSwatch = 26;
/// More highlights than this would bury the chart.
constexpr std::size_t mostHighlights = 200;

} // namespace

QString countText(std::size_t count) {
    return QStringLiteral("%L1").arg(count);
}

QString wholePercentText(double share) {
    return share > 0 && share < 0.005 ? ExploreCanvas::tr("<1%") : ExploreCanvas::tr("%1%").arg(qRound(100 * share));
}

ExploreCanvas::ExploreCanvas(Listener listener) : m_listener(std::move(listener)) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 220);
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plotLayout()->setAutoMargins(QCP::msNone);
    addPainter(QStringLiteral("main"), [this](QPainter& painter) { paintFrame(painter); });
    addPainter(QStringLiteral("overlay"), [this](QPainter& painter) { paintHighlights(painter); });
}

void ExploreCanvas::present(std::shared_ptr<const Exploration> exploration, const QString& message) {
    m_zoomed = m_zoomed && m_exploration && exploration && m_exploration->options == exploration->options;
    m_exploration = std::move(exploration);
    m_hovered.reset();
    m_selected.clear();
    m_isDrawn = m_exploration && obstacle().isEmpty();
    setMessage(m_exploration ? obstacle() : message);
    plotLayout()->setVisible(m_isDrawn);
    if (m_isDrawn) {
        prepare();
    }
    // At once, since the mouse is tested against the layout that this makes.
    if (isVisible()) {
        replot(rpQueuedRefresh);
    }
}

void ExploreCanvas::setSelected(std::vector<ConfigIndex> configs) {
    m_selected = std::move(configs);
    if (isVisible()) {
        replotOverlay();
    }
}

void ExploreCanvas::paintPicture(QPaintDevice& device, QSize size) {
    paintOn(device, size);
    updateLayout();
}

QColor ExploreCanvas::seriesColour(std::size_t index) const {
    const ChartTheme colours = theme();
    const std::array<QColor, 7> series{colours.better,
                                       colours.worse,
                                       QRgb{colours.dark ? 0x3cc79bU : 0x00875fU},
                                       QRgb{colours.dark ? 0xb9a0f5U : 0x7351c2U},
                                       QRgb{colours.dark ? 0xe3d55aU : 0x8c7a00U},
                                       QRgb{colours.dark ? 0x8fdcecU : 0x1795adU},
                                       colours.muted};
    return series.at(index % series.size());
}

QString ExploreCanvas::describeConfig(ConfigIndex config) const {
    const Score score = data().ranking.score(config);
    QStringList lines{configText(sweep(), config, QStringLiteral("\n"))};
    if (score.meanSpeedup) {
        lines << speedupText(*score.meanSpeedup) + u' ' + baselineText(data().ranking);
    } else if (score.failure) {
        lines << statusText(*score.failure);
    }
    lines << standingText(data().ranking, config, std::nullopt);
    return lines.join(u'\n').trimmed();
}

QString ExploreCanvas::captionOf(QStringList sentences) const {
    sentences.prepend(data().filter.isEmpty() ? QString() : tr("Filtered."));
    sentences.prepend(sweep().target.isHost() ? tr("CPU timings.") : QString());
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString ExploreCanvas::toolTipAt(QPointF point) const {
    const auto config = configAt(point);
    return config ? describeConfig(*config) : QString();
}

void ExploreCanvas::updateLayout() {
    const QRectF page = QRectF(viewport()).adjusted(canvasMargin, 8, -canvasMargin, -6);
    const QFontMetricsF metrics(smallFont());
    const double captionTop = page.top() + QFontMetricsF(chartFont(font(), 1.1, true)).height() + 2;
    m_legend.clear();
    if (m_isDrawn) {
        const double height = metrics.boundingRect(page, Qt::TextWordWrap, caption()).height();
        m_captionArea = {page.left(), captionTop, page.width(), height};
        QRectF place(page.left(), 0, 0, metrics.height() + 4);
        for (const LegendEntry& entry : legendEntries()) {
            const double width = std::min(page.width(), legendSwatch + metrics.horizontalAdvance(entry.text) + 16);
            place.moveTopLeft(place.right() + width > page.right() ? QPointF(page.left(), place.bottom())
                                                                   : place.topRight());
            place.setWidth(width);
            m_legend.emplace_back(entry, place);
        }
        const double legendTop = page.bottom() - place.bottom();
        for (auto& entry : m_legend) {
            entry.second.translate(0, legendTop);
        }
        m_chartArea = {QPointF(page.left(), m_captionArea.bottom() + 8), QPointF(page.right(), legendTop - 4)};
        plotLayout()->setMargins({4, qRound(m_chartArea.top()), 4, viewport().height() - qRound(m_chartArea.bottom())});
    }
    Plot::updateLayout();
}

void ExploreCanvas::paintFrame(QPainter& painter) {
    if (!m_isDrawn) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(chartFont(font(), 1.1, true));
    painter.setPen(theme().text);
    painter.drawText(
        QRectF(canvasMargin, 8, m_captionArea.width(), m_captionArea.top() - 8),
        painter.fontMetrics().elidedText(sweepHeading(sweep()), Qt::ElideRight, qRound(m_captionArea.width())));
    painter.setFont(smallFont());
    painter.setPen(theme().muted);
    painter.drawText(m_captionArea, Qt::TextWordWrap | Qt::TextDontClip, caption());
    for (const auto& [entry, area] : m_legend) {
        paintLegendEntry(painter, entry, area);
    }
    paintChart(painter);
}

void ExploreCanvas::paintLegendEntry(QPainter& painter, const LegendEntry& entry, const QRectF& area) const {
    using Symbol = LegendEntry::Symbol;
    const QPointF middle(area.left() + legendSwatch / 2 - 3, area.center().y());
    if (entry.symbol == Symbol::Line || entry.symbol == Symbol::Dashes) {
        painter.setPen(QPen(entry.colour, 2, entry.symbol == Symbol::Line ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(middle - QPointF(9, 0), middle + QPointF(9, 0));
    } else if (entry.symbol == Symbol::Dot) {
        painter.setPen(QPen(entry.colour, 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(middle);
    } else if (entry.symbol == Symbol::Bar) {
        painter.fillRect(QRectF(middle - QPointF(9, 5), QSizeF(18, 10)), entry.colour);
    } else {
        paintMark(painter, entry.symbol == Symbol::Best ? Mark::Best : Mark::Default, middle, 11, entry.colour);
    }
    painter.setPen(theme().text);
    const QRectF textArea = area.adjusted(legendSwatch, 0, 0, 0);
    painter.drawText(textArea, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(entry.text, Qt::ElideRight, qRound(textArea.width())));
}

void ExploreCanvas::paintHighlights(QPainter& painter) const {
    if (!m_isDrawn) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = m_selected.size() - std::min(m_selected.size(), mostHighlights); i < m_selected.size(); ++i) {
        painter.setPen(QPen(theme().selection, i + 1 == m_selected.size() ? 2.5 : 1.5));
        paintHighlight(painter, m_selected[i]);
    }
    if (m_hovered) {
        painter.setPen(QPen(theme().text, 1.5));
        paintHighlight(painter, *m_hovered);
    }
}

void ExploreCanvas::hover(std::optional<QPoint> position) {
    const bool isOver = position && m_isDrawn;
    const auto config = isOver ? configAt(*position) : std::nullopt;
    if (std::exchange(m_hovered, config) != config) {
        replotOverlay();
    }
    if (const QString text = isOver ? toolTipAt(*position) : QString(); !text.isEmpty()) {
        QToolTip::showText(mapToGlobal(*position) + QPoint(12, 8), plainAsHtml(text), this);
    } else {
        QToolTip::hideText();
    }
}

void ExploreCanvas::step(int direction, bool adds) {
    const std::vector<ConfigIndex> configs = m_isDrawn ? walk() : std::vector<ConfigIndex>();
    const auto from = m_selected.empty() ? configs.end() : std::ranges::find(configs, m_selected.back());
    const std::ptrdiff_t next = from == configs.end() ? 0 : from - configs.begin() + direction;
    if (next >= 0 && next < std::ssize(configs)) {
        m_listener.select(configs[next], adds);
    }
}

void ExploreCanvas::zoom(double factor) {
    m_zoomed = true;
    for (const QCPAxisRect* rect : axisRects()) {
        for (QCPAxis* axis : rect->axes()) {
            axis->scaleRange(factor);
        }
    }
    replot();
}

void ExploreCanvas::mousePressEvent(QMouseEvent* event) {
    const auto config = m_isDrawn ? configAt(event->position()) : std::nullopt;
    if (event->button() == Qt::LeftButton) {
        m_pressed = event->position().toPoint();
        Plot::mousePressEvent(event);
    } else if (event->button() == Qt::RightButton && config && std::ranges::count(m_selected, *config) == 0) {
        m_listener.select(config, false);
    }
}

void ExploreCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        hover(event->position().toPoint());
        return;
    }
    if (m_pressed && (event->position() - *m_pressed).manhattanLength() > QApplication::startDragDistance()) {
        m_pressed.reset();
        m_zoomed = true;
        hover({});
    }
    if (!m_pressed) {
        Plot::mouseMoveEvent(event);
    }
}

void ExploreCanvas::mouseReleaseEvent(QMouseEvent* event) {
    Plot::mouseReleaseEvent(event);
    if (std::exchange(m_pressed, std::nullopt) && m_isDrawn) {
        m_listener.select(configAt(event->position()), event->modifiers().testFlag(Qt::ControlModifier));
    }
}

void ExploreCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && m_isDrawn &&
        configAt(event->position())) {
        m_listener.pickSelection();
    }
}

void ExploreCanvas::wheelEvent(QWheelEvent* event) {
    m_zoomed = true;
    Plot::wheelEvent(event);
}

void ExploreCanvas::leaveEvent(QEvent* /*event*/) {
    hover({});
}

void ExploreCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Right || key == Qt::Key_Down || key == Qt::Key_Left || key == Qt::Key_Up) {
        step(key == Qt::Key_Right || key == Qt::Key_Down ? 1 : -1, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_listener.pickSelection();
    } else if (key == Qt::Key_Escape && !m_selected.empty()) {
        m_listener.select({}, false);
    } else if ((key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) && m_isDrawn) {
        zoom(key == Qt::Key_Minus ? 1.5 : 1 / 1.5);
    } else if (key == Qt::Key_Home && m_isDrawn) {
        m_zoomed = false;
        prepare();
        replot();
    } else {
        Plot::keyPressEvent(event);
    }
}

void ExploreCanvas::contextMenuEvent(QContextMenuEvent* event) {
    m_listener.showMenu(event->globalPos());
}

} // namespace gridtune
