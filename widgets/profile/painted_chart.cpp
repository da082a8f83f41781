#include "profile/painted_chart.hpp"

#include "qt_text.hpp"

#include <QContextMenuEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace gridtune {

PaintedChart::PaintedChart(QWidget* parent) : View(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
}

void PaintedChart::paintLabel(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text) {
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(area.width())));
}

void PaintedChart::paintOn(QPaintDevice& device, QSize size, bool isPicture) const {
    const ChartTheme theme(palette());
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), theme.background);
    painter.setFont(chartFont(font()));
    painter.setPen(theme.muted);
    if (const QString message = emptyMessage(); message.isEmpty()) {
        paintChart(painter, size, isPicture);
    } else {
        painter.drawText(QRect({}, size).adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, message);
    }
}

void PaintedChart::paintPicture(QPaintDevice& device, QSize size) {
    paintOn(device, size, true);
}

void PaintedChart::paintEvent(QPaintEvent* /*event*/) {
    paintOn(*this, size(), false);
}

bool PaintedChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return View::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = emptyMessage().isEmpty() ? tipAt(help->pos()) : QString();
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainAsHtml(tip), this,
                       QRect(help->pos() - QPoint(2, 2), QSize(5, 5)));
    return true;
}

void PaintedChart::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

double roundStepAbove(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    const double leading = least / power;
    return power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

} // namespace gridtune
