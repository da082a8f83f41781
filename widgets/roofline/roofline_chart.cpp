#include "roofline/roofline_chart.hpp"

#include "qt_text.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace gridtune {
namespace {

/// Powers of ten with a decimal prefix, and 2 and 5 between them where the range is short.
class DecadeTicker : public QCPAxisTicker {
public:
    /// `unit` is what 1 on the axis stands for.
    explicit DecadeTicker(double unit) : m_unit(unit) {}

protected:
    int getSubTickCount(double /*tickStep*/) override { return 0; }

    QVector<double> createTickVector(double /*tickStep*/, const QCPRange& range) override {
        const double decades = std::log10(range.upper / range.lower);
        if (decades < 0.8) {
            return QCPAxisTicker::createTickVector(QCPAxisTicker::getTickStep(range), range);
        }
        const int stride = static_cast<int>(decades / 10) + 1;
        QVector<double> ticks;
        for (int power = static_cast<int>(std::floor(std::log10(range.lower) / stride)) * stride;
             power < std::log10(range.upper) + stride; power += stride) {
            const double tick = std::pow(10.0, power);
            ticks << (decades < 2.5 ? QVector<double>{tick, 2 * tick, 5 * tick} : QVector<double>{tick});
        }
        return ticks;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        constexpr std::array prefixes{"", " k", " M", " G", " T", " P", " E"};
        double value = tick * m_unit;
        std::size_t prefix = 0;
        for (; value >= (m_unit > 1 || prefix > 0 ? 999.9999 : 9999.999) && prefix + 1 < prefixes.size(); ++prefix) {
            value /= 1000;
        }
        return QString::number(value, 'g', 6) + prefixes[prefix];
    }

private:
    double m_unit;
};

double distanceToSegment(QPointF point, const QLineF& line) {
    const QPointF run = line.p2() - line.p1();
    const double along = QPointF::dotProduct(point - line.p1(), run) / QPointF::dotProduct(run, run);
    return QLineF(point, line.pointAt(std::clamp(along, 0.0, 1.0))).length();
}

constexpr double rooflineMargin = 10;

} // namespace

RooflineChart::RooflineChart(QWidget* parent)
    : Plot(parent), m_rect(new QCPAxisRect(this)), m_intensity(m_rect->axis(QCPAxis::atBottom)),
      m_rate(m_rect->axis(QCPAxis::atLeft)) {
    plotLayout()->addElement(0, 0, m_rect);
    for (const auto& [axis, unit] : {std::pair(m_intensity, 1.0), std::pair(m_rate, 1e9)}) {
        axis->setScaleType(QCPAxis::stLogarithmic);
        axis->setTicker(QSharedPointer<DecadeTicker>::create(unit));
        axis->setNumberFormat(QStringLiteral("g"));
        axis->setSubTicks(false);
        axis->setLayer(QStringLiteral("axes"));
        axis->grid()->setLayer(QStringLiteral("grid"));
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] { m_zoomed = true; });
    }
    m_rate->setLabel(QCoreApplication::translate("RooflineChart", "FLOP/s"));
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(220);
    addPainter(QStringLiteral("main"), [this](QPainter& painter) {
        const RooflinePainter scenePainter = painterOfScene();
        scenePainter.paintChart(painter, m_layout, m_selected);
        scenePainter.paintHeading(&painter, bandAt(rooflineMargin / 2));
        scenePainter.paintFootnotes(&painter, bandAt(viewport().height() - m_footnoteHeight), m_footnotes);
    });
    RooflineChart::restyle();
}

void RooflineChart::setScene(RooflineScene scene, bool keepZoom) {
    m_scene = std::move(scene);
    m_layout = {};
    m_intensity->setLabel(m_scene.intensityTitle);
    if (!keepZoom || !m_zoomed) {
        fit();
    }
    replot(rpQueuedReplot);
}

void RooflineChart::setSelectedRow(std::optional<std::size_t> row) {
    m_selected = row;
    replot(rpQueuedReplot);
}

void RooflineChart::fit() {
    if (m_scene.extent.isValid()) {
        m_intensity->setRange(m_scene.extent.left(), m_scene.extent.right());
        m_rate->setRange(m_scene.extent.top(), m_scene.extent.bottom());
    }
    m_zoomed = false;
    replot(rpQueuedReplot);
}

void RooflineChart::restyle() {
    Plot::restyle();
    for (QCPAxis* axis : {m_intensity, m_rate}) {
        axis->setLabelFont(chartFont(font()));
        axis->setTickLabelFont(RooflinePainter::labelFont(font()));
        axis->grid()->setPen(QPen(blend(theme().line, theme().background, 0.45), 0));
    }
}

QRectF RooflineChart::bandAt(double top) const {
    return {rooflineMargin, top, viewport().width() - 2 * rooflineMargin, static_cast<double>(viewport().height())};
}

void RooflineChart::updateLayout() {
    const RooflinePainter scenePainter = painterOfScene();
    m_footnoteHeight = scenePainter.paintFootnotes(nullptr, bandAt(0), m_footnotes);
    plotLayout()->setAutoMargins(QCP::msNone);
    plotLayout()->setMargins({0, qRound(scenePainter.paintHeading(nullptr, bandAt(0))), 0, qRound(m_footnoteHeight)});
    Plot::updateLayout();
    const QRectF extent(QPointF(m_intensity->range().lower, m_rate->range().lower),
                        QPointF(m_intensity->range().upper, m_rate->range().upper));
    // QCustomPlot counts a rate's pixels from the last row of the rectangle.
    m_layout = RooflineLayout(m_scene, QRectF(m_rect->rect()).translated(0, -1), extent,
                              RooflinePainter::labelFont(font()), m_selected);
}

std::optional<std::size_t> RooflineChart::rowAt(QPointF position) const {
    std::optional<std::size_t> row;
    double nearest = 0;
    for (std::size_t i = 0; i < m_layout.points.size() && m_layout.area.contains(position); ++i) {
        const double distance = QLineF(position, m_layout.points[i]).length();
        if (distance <= m_scene.points[i].radius + 4 && (!row || distance < nearest)) {
            row = m_scene.points[i].row;
            nearest = distance;
        }
    }
    return row;
}

QString RooflineChart::tipAt(QPointF position) const {
    if (const auto row = rowAt(position); row && describeRow) {
        return describeRow(*row);
    }
    QStringList roofs;
    for (std::size_t i = 0; i < m_layout.roofs.size(); ++i) {
        if (!m_layout.roofs[i].isNull() && distanceToSegment(position, m_layout.roofs[i]) < 5) {
            roofs << m_scene.roofs[i].label + u'\n' + m_scene.roofs[i].origin;
        }
    }
    return roofs.isEmpty() ? QString() : plainAsHtml(roofs.join(QStringLiteral("\n\n")));
}

bool RooflineChart::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), tipAt(help->pos()), this, QRect(help->pos() - QPoint(3, 3), QSize(7, 7)));
        return true;
    }
    return Plot::event(event);
}

void RooflineChart::stepSelection(int by) {
    std::set<std::size_t> rows;
    for (const ScenePoint& point : m_scene.points) {
        rows.insert(point.row);
    }
    auto next = !m_selected ? rows.begin() : by > 0 ? rows.upper_bound(*m_selected) : rows.lower_bound(*m_selected);
    if (by < 0 && next != rows.begin()) {
        --next;
    }
    if (next != rows.end() && onSelected) {
        onSelected(*next);
    }
}

void RooflineChart::pan(double right, double up) {
    for (const auto& [axis, direction] : {std::pair(m_intensity, right), std::pair(m_rate, up)}) {
        axis->moveRange(std::pow(axis->range().upper / axis->range().lower, direction / 8));
    }
}

void RooflineChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int right = (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0);
    const int up = (key == Qt::Key_Up ? 1 : 0) - (key == Qt::Key_Down ? 1 : 0);
    if (right != up && event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan(right, up);
    } else if (right != up) {
        stepSelection(right - up);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        for (QCPAxis* axis : {m_intensity, m_rate}) {
            axis->scaleRange(key == Qt::Key_Minus ? 1.25 : 0.8, std::sqrt(axis->range().lower * axis->range().upper));
        }
    } else if (key == Qt::Key_Home) {
        fit();
    } else if (key == Qt::Key_Escape && onSelected) {
        onSelected(std::nullopt);
    } else {
        return Plot::keyPressEvent(event);
    }
    replot(rpQueuedReplot);
}

void RooflineChart::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position();
    Plot::mousePressEvent(event);
}

void RooflineChart::mouseReleaseEvent(QMouseEvent* event) {
    const bool isClick = event->button() == Qt::LeftButton && (event->position() - m_pressedAt).manhattanLength() < 4;
    Plot::mouseReleaseEvent(event);
    if (isClick && onSelected) {
        onSelected(rowAt(event->position()));
    }
}

void RooflineChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!rowAt(event->position())) {
        fit();
    }
}

/// QCustomPlot passes no mouse event on to its parent.
void RooflineChart::contextMenuEvent(QContextMenuEvent* event) {
    if (const auto row = rowAt(event->pos()); row && event->reason() == QContextMenuEvent::Mouse && onSelected) {
        onSelected(row);
    }
    if (onMenu) {
        onMenu(event->globalPos());
    }
}

} // namespace gridtune
