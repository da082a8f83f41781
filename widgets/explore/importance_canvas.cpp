#include "explore/importance_canvas.hpp"

#include "export/csv_writer.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"
#include "support/text.hpp"

#include <cmath>

namespace gridtune {
namespace {

constexpr QSizeF smallestEffectTile(150, 92);
/// Below this share of the variance explained, the caption warns.
constexpr double trustedFit = 0.6;

QString factorTitle(const ParameterImportance& parameter) {
    return toQString(join(parameter.names, " + "));
}

void drawElided(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text) {
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideMiddle, area.width()));
}

} // namespace

QString ImportanceCanvas::obstacle() const {
    const Importance& importance = data().importance;
    if (importance.configs < Importance::fewestConfigs) {
        return tr("It takes %1 working configs to tell which parameters matter, and %2 are shown.\nMeasure more:\n\n"
                  "gridtune sweep SPEC.json -o STUDY.gridtune --budget 200")
            .arg(countText(Importance::fewestConfigs), countText(importance.configs));
    }
    if (!importance.explained) {
        return tr("All these configs are equally fast.");
    }
    return parameters().empty() ? tr("The parameters explain only %1 of the differences between these %2 configs.\n"
                                     "Either those are noise, or more configs must be measured.")
                                      .arg(wholePercentText(*importance.explained), countText(importance.configs))
                                : QString();
}

QString ImportanceCanvas::caption() const {
    const Importance& importance = data().importance;
    const QString all = countText(importance.configs);
    QStringList sentences{
        importance.fitted < importance.configs
            ? tr("From a model of %1 of the %2 working configs.").arg(countText(importance.fitted), all)
            : tr("From a model of the %1 working configs.").arg(all)};
    sentences << (importance.explained < trustedFit
                      ? tr("It explains %1 of the variance in log speedup of configs that it has not seen, so this is "
                           "a rough guess.")
                      : tr("It explains %1 of the variance in log speedup of configs that it has not seen."))
                     .arg(wholePercentText(*importance.explained));
    if (!data().filter.shares) {
        sentences << tr("Slow configs weigh most: filter to the fast ones to see what matters among those.");
    }
    if (importance.failed > 0) {
        sentences << tr("Failed configs are left out: %1.").arg(countText(importance.failed));
    }
    if (std::ranges::any_of(parameters(), [](const auto& parameter) { return parameter.names.size() > 1; })) {
        sentences << tr("Parameters joined by + never varied apart.");
    }
    return captionOf(sentences);
}

std::vector<ExploreCanvas::LegendEntry> ImportanceCanvas::legendEntries() const {
    using Symbol = LegendEntry::Symbol;
    return {{Symbol::Bar, seriesColour(0), tr("alone")},
            {Symbol::Bar, blend(theme().background, seriesColour(0), 0.4), tr("together with others")},
            {Symbol::Line, theme().text, tr("standard error")},
            {Symbol::Dot, seriesColour(1), tr("best value on average")}};
}

QRectF ImportanceCanvas::barsArea() const {
    return chartArea().adjusted(0, 1.6 * lineHeight(), -0.64 * chartArea().width(), 0);
}

QRectF ImportanceCanvas::effectsArea() const {
    return chartArea().adjusted(barsArea().width() + 16, 1.6 * lineHeight(), 0, 0);
}

std::size_t ImportanceCanvas::barCount() const {
    return std::min(parameters().size(), static_cast<std::size_t>(std::max(1.0, barsArea().height() / lineHeight())));
}

std::size_t ImportanceCanvas::effectCount() const {
    const double room = std::max(1.0, std::floor(effectsArea().width() / smallestEffectTile.width())) *
                        std::max(1.0, std::floor(effectsArea().height() / smallestEffectTile.height()));
    return std::min(parameters().size(), static_cast<std::size_t>(room));
}

QRectF ImportanceCanvas::barRow(std::size_t index) const {
    const QRectF area = barsArea();
    const double height = std::min(2.4 * lineHeight(), area.height() / static_cast<double>(barCount()));
    return {area.left(), area.top() + height * static_cast<double>(index), area.width(), height};
}

QRectF ImportanceCanvas::effectTile(std::size_t index) const {
    const QRectF area = effectsArea();
    const auto count = static_cast<double>(effectCount());
    const double mostRows = std::max(1.0, std::floor(area.height() / smallestEffectTile.height()));
    const double mostColumns = std::max(1.0, std::floor(area.width() / smallestEffectTile.width()));
    const double columns = std::max(std::ceil(count / mostRows), std::min(mostColumns, std::floor(std::sqrt(count))));
    const QSizeF size(area.width() / columns, area.height() / std::ceil(count / columns));
    const auto place = static_cast<double>(index);
    return QRectF(area.topLeft() +
                      QPointF(std::fmod(place, columns) * size.width(), std::floor(place / columns) * size.height()),
                  size)
        .adjusted(0, 0, -8, -6);
}

void ImportanceCanvas::paintChart(QPainter& painter) {
    const auto title = [&](const QRectF& area, const QString& text, std::size_t shown) {
        const QString whole =
            shown < parameters().size() ? tr("%1 (%2 of %3)").arg(text).arg(shown).arg(parameters().size()) : text;
        drawElided(painter, {area.left(), chartArea().top(), area.width(), lineHeight()}, Qt::AlignLeft, whole);
    };
    painter.setFont(chartFont(font(), 0.88, true));
    painter.setPen(theme().text);
    title(barsArea(), tr("Importance"), barCount());
    title(effectsArea(), tr("Main effect: speedup over the average value"), effectCount());
    painter.setFont(smallFont());
    paintBars(painter);
    double reach = 0.01;
    for (const ParameterImportance& parameter : parameters()) {
        for (const MainEffect& effect : parameter.effects) {
            reach = std::max(reach, std::abs(std::log(effect.speedup)));
        }
    }
    for (std::size_t index = 0; index < effectCount(); ++index) {
        paintEffect(painter, index, reach);
    }
}

void ImportanceCanvas::paintBars(QPainter& painter) const {
    const QFontMetricsF metrics(smallFont());
    double names = 0;
    double longest = 0;
    for (const ParameterImportance& parameter : parameters()) {
        names = std::max(names, metrics.horizontalAdvance(factorTitle(parameter)) + 2);
        longest = std::max(longest, parameter.share + parameter.error);
    }
    names = std::min(names, 0.5 * barsArea().width());
    const double unit = (barsArea().width() - names - metrics.horizontalAdvance(wholePercentText(1)) - 14) / longest;
    for (std::size_t index = 0; index < barCount(); ++index) {
        const ParameterImportance& parameter = parameters()[index];
        const QRectF row = barRow(index);
        const QPointF start(row.left() + names + 8, row.center().y());
        const auto at = [&](double share) { return start + QPointF(std::max(0.0, share) * unit, 0); };
        const QPointF half(0, 0.3 * row.height());
        painter.fillRect(QRectF(start - half, at(parameter.share) + half),
                         blend(theme().background, seriesColour(0), 0.4));
        painter.fillRect(QRectF(start - half, at(parameter.shareAlone) + half), seriesColour(0));
        painter.setPen(QPen(theme().text, 1));
        const QPointF end = at(parameter.share + parameter.error);
        painter.drawLine(at(parameter.share - parameter.error), end);
        drawElided(painter, {row.topLeft(), QSizeF(names, row.height())}, Qt::AlignRight, factorTitle(parameter));
        painter.drawText(end + QPointF(5, metrics.capHeight() / 2), wholePercentText(parameter.share));
    }
}

void ImportanceCanvas::paintEffect(QPainter& painter, std::size_t index, double reach) const {
    const std::vector<MainEffect>& effects = parameters()[index].effects;
    const auto [slowest, fastest] = std::ranges::minmax_element(effects, {}, &MainEffect::speedup);
    const QRectF tile = effectTile(index);
    const QRectF frame = tile.adjusted(0, lineHeight() + 1, 0, -lineHeight() - 1);
    const QString range = tr("%1 to %2×").arg(ratioText(slowest->speedup), ratioText(fastest->speedup));
    const QRectF header(tile.topLeft(), QSizeF(tile.width(), lineHeight()));
    const double rangeWidth = QFontMetricsF(smallFont()).horizontalAdvance(range) + 6;
    painter.setPen(theme().text);
    drawElided(painter, header.adjusted(0, 0, -rangeWidth, 0), Qt::AlignLeft, factorTitle(parameters()[index]));
    painter.setPen(theme().muted);
    drawElided(painter, header, Qt::AlignRight, range);
    paintEffectLabels(painter, effects, {frame.bottomLeft(), tile.bottomRight()});

    painter.fillRect(frame, blend(theme().background, theme().line, 0.22));
    painter.setPen(QPen(theme().line, 1));
    painter.drawLine(QLineF(frame.left(), frame.center().y(), frame.right(), frame.center().y()));
    const double pitch = frame.width() / static_cast<double>(effects.size());
    QPolygonF line;
    for (const MainEffect& effect : effects) {
        line << QPointF(frame.left() + pitch * (static_cast<double>(line.size()) + 0.5),
                        frame.center().y() - std::log(effect.speedup) / reach * (frame.height() / 2 - 5));
    }
    painter.setPen(QPen(seriesColour(0), 1.5));
    painter.drawPolyline(line);
    painter.setPen(QPen(seriesColour(0), std::clamp(pitch / 2, 2.0, 5.0), Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(line);
    painter.setPen(QPen(seriesColour(1), 7, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoint(line[fastest - effects.begin()]);
}

/// From the left, as many as fit.
void ImportanceCanvas::paintEffectLabels(QPainter& painter, const std::vector<MainEffect>& effects,
                                         const QRectF& strip) const {
    const QFontMetricsF metrics(smallFont());
    const double pitch = strip.width() / static_cast<double>(effects.size());
    double free = strip.left();
    for (std::size_t i = 0; i < effects.size(); ++i) {
        const QString text = toQString(effects[i].value);
        const double width = std::min(metrics.horizontalAdvance(text) + 1, std::max(pitch - 6, strip.width() / 3));
        const double centred = strip.left() + pitch * (static_cast<double>(i) + 0.5) - width / 2;
        if (const double left = i == 0 ? std::max(centred, free) : centred;
            left >= free && left + width <= strip.right() + 4) {
            drawElided(painter, {left, strip.top(), width, strip.height()}, Qt::AlignHCenter, text);
            free = left + width + 5;
        }
    }
}

QString ImportanceCanvas::toolTipAt(QPointF point) const {
    for (std::size_t index = 0; index < parameters().size(); ++index) {
        const ParameterImportance& parameter = parameters()[index];
        if (index < barCount() && barRow(index).contains(point)) {
            return tr("%1\nImportance: %2 ± %3\nAlone: %4")
                .arg(factorTitle(parameter), wholePercentText(parameter.share), wholePercentText(parameter.error),
                     wholePercentText(parameter.shareAlone));
        }
        if (const QRectF tile = effectTile(index); index < effectCount() && tile.contains(point)) {
            const double place =
                (point.x() - tile.left()) / tile.width() * static_cast<double>(parameter.effects.size());
            const MainEffect& effect =
                parameter.effects[std::min(static_cast<std::size_t>(place), parameter.effects.size() - 1)];
            return tr("%1 = %2\n%3× over its average value\nWorking configs measured with it: %4")
                .arg(toQString(parameter.names.front()), toQString(effect.value), ratioText(effect.speedup),
                     countText(effect.configs));
        }
    }
    return {};
}

std::string ImportanceCanvas::csv() const {
    CsvWriter writer;
    writer.row({"parameter", "importance", "alone", "standard_error", "value", "main_effect", "configs", "explained"});
    for (const ParameterImportance& parameter : parameters()) {
        for (const MainEffect& effect : parameter.effects) {
            writer.text(join(parameter.names, " + ")).number(parameter.share).number(parameter.shareAlone);
            writer.number(parameter.error).text(effect.value).number(effect.speedup);
            writer.number(static_cast<double>(effect.configs)).number(data().importance.explained).endRow();
        }
    }
    return std::move(writer).str();
}

} // namespace gridtune
