#include "inspector/sample_strip.hpp"

#include "plot/figures.hpp"
#include "plot/theme.hpp"
#include "support/statistics.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gridtune {

SampleStrip::SampleStrip(QWidget* parent) : QWidget(parent) {
    setObjectName(QStringLiteral("samples"));
    setFixedHeight(64);
}

void SampleStrip::present(const Measurement* measurement, const Metric& objective) {
    m_samples = measurement && measurement->details ? measurement->details->samples : std::vector<double>();
    std::erase_if(m_samples, [](double sample) { return !std::isfinite(sample); });
    m_interval = measurement ? measurement->interval : std::nullopt;
    m_objective = objective;
    setVisible(!m_samples.empty());
    update();
}

void SampleStrip::paintEvent(QPaintEvent* /*event*/) {
    if (m_samples.empty()) {
        return;
    }
    const ChartTheme theme(palette());
    const auto extremes = std::ranges::minmax(m_samples);
    const QString lowest = metricText(m_objective, extremes.min);
    const QString highest = metricText(m_objective, extremes.max);
    QPainter painter(this);
    painter.setFont(chartFont(font(), 0.85));
    const QFontMetrics metrics = painter.fontMetrics();
    const int labelWidth = std::max(metrics.horizontalAdvance(lowest), metrics.horizontalAdvance(highest));
    painter.setPen(theme.muted);
    painter.drawText(QRect(0, 0, labelWidth, height()), Qt::AlignRight | Qt::AlignTop, highest);
    painter.drawText(QRect(0, 0, labelWidth, height()), Qt::AlignRight | Qt::AlignBottom, lowest);

    const QRectF frame = QRectF(rect()).adjusted(labelWidth + 5, 0, 0, 0);
    const QRectF area = frame.adjusted(4, 6, -4, -6);
    const auto yOf = [&](double sample) {
        const double span = extremes.max - extremes.min;
        return area.bottom() - (span > 0 ? std::clamp((sample - extremes.min) / span, 0.0, 1.0) : 0.5) * area.height();
    };
    painter.fillRect(frame, blend(theme.background, theme.text, 0.05));
    if (m_interval) {
        painter.fillRect(
            QRectF(QPointF(frame.left(), yOf(m_interval->high)), QPointF(frame.right(), yOf(m_interval->low))),
            blend(theme.background, theme.better, 0.25));
    }
    painter.fillRect(QRectF(frame.left(), std::floor(yOf(medianOf(m_samples))), frame.width(), 1), theme.muted);
    QPolygonF points;
    const double step = area.width() / static_cast<double>(m_samples.size());
    for (const double sample : m_samples) {
        points << QPointF(area.left() + step * (static_cast<double>(points.size()) + 0.5), yOf(sample));
    }
    const bool few = points.size() <= 200;
    painter.setRenderHint(QPainter::Antialiasing, few);
    painter.setPen(QPen(theme.better, few ? 4 : 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(points);
}

} // namespace gridtune
