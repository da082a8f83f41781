#include "explore/scatter_panel.hpp"

#include "plot/marks.hpp"

#include <cmath>

namespace gridtune {
namespace {

constexpr double dotReach = 8;

template <typename Ticker>
class LabellingTicker : public Ticker {
public:
    explicit LabellingTicker(std::function<QString(double)> label) : m_label(std::move(label)) {}

protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return m_label(tick);
    }

private:
    std::function<QString(double)> m_label;
};

/// Over a few decades, powers of ten alone would leave one tick or two.
class DecadeTicker : public QCPAxisTickerLog {
protected:
    QVector<double> createTickVector(double step, const QCPRange& range) override {
        const double spread = range.upper / range.lower;
        if (range.lower <= 0 || spread < 10 || spread > 1e3) {
            return QCPAxisTickerLog::createTickVector(step, range);
        }
        QVector<double> ticks;
        for (auto power = static_cast<int>(std::floor(std::log10(range.lower))); power <= std::log10(range.upper);
             ++power) {
            const double decade = std::pow(10.0, power);
            ticks << decade << 2 * decade << 5 * decade;
        }
        return ticks;
    }
};

void applyScale(QCPAxis& axis, const ScatterPanel::Scale& scale, const QFont& font) {
    axis.setLabel(scale.title);
    axis.setLabelFont(font);
    axis.setTickLabelFont(font);
    axis.setSubTicks(false);
    axis.grid()->setZeroLinePen(Qt::NoPen);
    axis.setScaleType(scale.isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (scale.isLogarithmic) {
        const double margin = std::pow(scale.high / scale.low, 0.03);
        axis.setTicker(QSharedPointer<LabellingTicker<DecadeTicker>>::create(scale.label));
        axis.setRange(scale.low / margin, scale.high * margin);
    } else {
        const double margin = 0.04 * (scale.high > scale.low ? scale.high - scale.low
                                      : scale.high > 0       ? scale.high
                                                             : 1);
        axis.setTicker(QSharedPointer<LabellingTicker<QCPAxisTicker>>::create(scale.label));
        axis.setRange(scale.low - margin, scale.high + margin);
    }
}

} // namespace

ScatterPanel::ScatterPanel(Plot& plot, int column) : m_rect(new QCPAxisRect(&plot)) {
    plot.plotLayout()->addElement(0, column, m_rect);
    m_rect->setMinimumMargins({0, 4, 14, 0});
    for (QCPAxis* axis : m_rect->axes()) {
        axis->setLayer(QStringLiteral("axes"));
        axis->grid()->setLayer(QStringLiteral("grid"));
    }
}

void ScatterPanel::setScales(const Scale& x, const Scale& y, const QFont& font) {
    applyScale(*m_rect->axis(QCPAxis::atBottom), x, font);
    applyScale(*m_rect->axis(QCPAxis::atLeft), y, font);
}

QPointF ScatterPanel::pixel(double x, double y) const {
    return {m_rect->axis(QCPAxis::atBottom)->coordToPixel(x), m_rect->axis(QCPAxis::atLeft)->coordToPixel(y)};
}

std::optional<QPointF> ScatterPanel::pixelOf(ConfigIndex config) const {
    const auto dot = std::ranges::find(dots, config, &Dot::config);
    return dot != dots.end() && QRectF(area()).contains(pixel(dot->x, dot->y)) ? std::optional(pixel(dot->x, dot->y))
                                                                               : std::nullopt;
}

std::optional<ConfigIndex> ScatterPanel::configAt(QPointF point) const {
    std::optional<ConfigIndex> nearest;
    double reach = area().contains(point.toPoint()) ? dotReach : 0;
    for (const Dot& dot : dots) {
        if (const double distance = QLineF(point, pixel(dot.x, dot.y)).length(); distance < reach) {
            reach = distance;
            nearest = dot.config;
        }
    }
    return nearest;
}

void ScatterPanel::paintDots(QPainter& painter, const QColor& colour) const {
    const QRect frame = area();
    if (frame.isEmpty()) {
        return;
    }
    const double size = dots.size() > 5000 ? 2 : dots.size() > 500 ? 3 : 5;
    std::vector<bool> taken(static_cast<std::size_t>(frame.width()) * frame.height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const Dot& dot : dots) {
        const QPointF at = pixel(dot.x, dot.y);
        if (!QRectF(frame).adjusted(0, 0, -1, -1).contains(at)) {
            continue;
        }
        const QPoint offset = at.toPoint() - frame.topLeft();
        if (auto slot = taken[static_cast<std::size_t>(offset.y()) * frame.width() + offset.x()]; !slot) {
            slot = true;
            const QRectF box(at - QPointF(size, size) / 2, QSizeF(size, size));
            size > 2 ? painter.drawEllipse(box) : painter.fillRect(box.toRect(), colour);
        }
    }
    painter.setBrush(Qt::NoBrush);
}

void ScatterPanel::paintRing(QPainter& painter, ConfigIndex config) const {
    if (const auto at = pixelOf(config)) {
        painter.drawEllipse(*at, dotReach, dotReach);
    }
}

void ScatterPanel::paintMarks(QPainter& painter, std::optional<ConfigIndex> best, std::optional<ConfigIndex> byDefault,
                              const ChartTheme& theme) const {
    for (const auto& [config, mark] : {std::pair(byDefault, Mark::Default), std::pair(best, Mark::Best)}) {
        if (const auto at = config ? pixelOf(*config) : std::nullopt) {
            paintMark(painter, mark, *at, 12, theme.text, theme.background);
        }
    }
}

} // namespace gridtune
