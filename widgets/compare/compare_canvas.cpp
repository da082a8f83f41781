#include "compare/compare_canvas.hpp"

#include "analysis/compare/comparison_text.hpp"
#include "analysis/compare/pivot.hpp"
#include "language/language.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridtune {

void CompareCanvas::text(const QRectF& area, const QString& text, const QColor& ink, Qt::Alignment alignment,
                         bool bold) const {
    QFont used = font;
    used.setBold(bold);
    painter.setFont(used);
    painter.setPen(ink);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(used).elidedText(text, Qt::ElideMiddle, area.width() + 1));
}

void CompareCanvas::wrappedText(const QRectF& area, const QString& text, const QColor& ink) const {
    constexpr int flags = Qt::AlignVCenter | Qt::TextWordWrap;
    const QSizeF needed = QFontMetricsF(font).boundingRect(area, flags, text).size();
    if (needed.width() > area.width() || needed.height() > area.height()) {
        this->text(area, text, ink);
        return;
    }
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(area, flags, text);
}

double CompareCanvas::widthOf(const QString& text) const {
    return QFontMetricsF(font).horizontalAdvance(text);
}

QColor CompareCanvas::sideColour(const Comparison& comparison, std::size_t side) const {
    // Blue and orange mean better and worse, so no side has them.
    static constexpr std::array<QRgb, 6> colours{0x1a9e8a, 0x8d62c9, 0xb8a11e, 0xd45f9a, 0x6a9a34, 0x8f6248};
    if (side == comparison.baseline) {
        return blend(theme.text, theme.background, 0.52);
    }
    const QColor colour(colours.at((side - (side > comparison.baseline ? 1 : 0)) % colours.size()));
    return theme.dark ? colour.lighter(112) : colour;
}

QColor verdictColour(const ChartTheme& theme, const Comparison& comparison, const ComparedRow& row, std::size_t side) {
    const Verdict verdict = row.figures[side].verdict;
    if (verdict == Verdict::Slower || comparison.isBroken(row, side)) {
        return theme.worse;
    }
    return verdict == Verdict::Faster ? theme.better : verdict == Verdict::Same ? theme.text : theme.muted;
}

void CompareCanvas::marker(QPointF centre, std::size_t side, const QColor& colour) const {
    static constexpr std::array<std::pair<int, double>, 5> cornersAndTurns{
        {{16, 0}, {4, 0.5}, {3, 0}, {4, 0}, {3, 0.5}}};
    const auto [corners, offset] = cornersAndTurns.at(side % cornersAndTurns.size());
    const double radius = corners > 4 ? 3.6 : 4.8;
    QPolygonF shape;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i + offset) / corners;
        shape << centre + radius * QPointF(std::sin(angle), -std::cos(angle));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(shape);
}

void CompareCanvas::line(QPointF from, QPointF to, const QColor& colour, double width) const {
    painter.setPen(QPen(colour, width));
    painter.drawLine(from, to);
}

std::vector<std::size_t> rowsOfSlice(const PivotSlice& slice) {
    std::vector<std::size_t> rows;
    std::ranges::transform(slice.places, std::back_inserter(rows), &PivotSlice::Place::row);
    return rows;
}

QString compareLabel(std::string_view text) {
    QString label = toQString(text);
    for (QChar& character : label) {
        if (character.category() == QChar::Other_Control) {
            character = character.isSpace() ? u' ' : u'?';
        }
    }
    return label;
}

QString compareMessage(std::string_view message) {
    return compareLabel(translatedMessage(message).toStdString());
}

QString sideFigureText(const Metric& metric, const SideFigure& figure) {
    if (figure.value) {
        return metricText(metric, *figure.value);
    }
    if (!figure.status) {
        return CompareDrawing::tr("not measured");
    }
    return figure.status == Status::Ok ? CompareDrawing::tr("no figure") : statusText(*figure.status);
}

QString sideSummaryText(const Comparison& comparison, std::size_t side) {
    const SideSummary& summary = comparison.sides[side];
    QStringList counts;
    for (const auto& [count, form] :
         {std::pair(summary.broken, CompareDrawing::tr("%1 failed")),
          {summary.count(Verdict::Slower),
           comparison.isOfSpeed ? CompareDrawing::tr("%1 slower") : CompareDrawing::tr("%1 worse")},
          {summary.count(Verdict::Faster),
           comparison.isOfSpeed ? CompareDrawing::tr("%1 faster") : CompareDrawing::tr("%1 better")},
          {summary.count(Verdict::Same), CompareDrawing::tr("%1 same")},
          {summary.count(Verdict::Unknown) - summary.broken, CompareDrawing::tr("%1 unknown")},
          {summary.missing + summary.added, CompareDrawing::tr("%1 unmatched")}}) {
        if (count > 0) {
            counts << form.arg(count);
        }
    }
    const QString name = compareLabel(summary.name);
    const QString baseline = compareLabel(comparison.sides[comparison.baseline].name);
    const QString tally = counts.join(QStringLiteral(", "));
    return summary.meanSpeedup ? CompareDrawing::tr("%1 against %2: %3; geometric mean %4×")
                                     .arg(name, baseline, tally, QString::number(*summary.meanSpeedup, 'f', 3))
                               : CompareDrawing::tr("%1 against %2: %3").arg(name, baseline, tally);
}

QString verdictText(const Comparison& comparison, const ComparedRow& row, std::size_t side) {
    if (!comparison.isMatched(row, side)) {
        return CompareDrawing::tr("unmatched");
    }
    if (comparison.isBroken(row, side)) {
        return CompareDrawing::tr("failed");
    }
    const QStringList words{comparison.isOfSpeed ? CompareDrawing::tr("faster") : CompareDrawing::tr("better"),
                            comparison.isOfSpeed ? CompareDrawing::tr("slower") : CompareDrawing::tr("worse"),
                            CompareDrawing::tr("same"), CompareDrawing::tr("unknown")};
    return words[static_cast<int>(row.figures[side].verdict)];
}

QString comparedRowText(const Comparison& comparison, const ComparedRow& row, std::size_t side) {
    constexpr int longestName = 400;
    const auto figureLine = [&](std::size_t each) {
        const SideFigure& figure = row.figures[each];
        QStringList facts{sideFigureText(comparison.metricOf(row), figure)};
        if (!figure.repeats.empty()) {
            facts << CompareDrawing::tr("%1 repeats").arg(figure.repeats.size());
        }
        if (figure.peakShare) {
            facts << CompareDrawing::tr("%1% of the %2 peak")
                         .arg(figureText(100 * figure.peakShare->fraction), translatedMessage(figure.peakShare->roof));
        }
        return QString(compareLabel(comparison.sides[each].name) + ": " + facts.join(QStringLiteral(", ")));
    };
    QStringList lines{compareLabel(rowName(comparison, row)).left(longestName), figureLine(comparison.baseline)};
    if (side != comparison.baseline) {
        const auto& speedup = row.figures[side].speedup;
        lines << figureLine(side) << (speedup ? speedupText(*speedup) + ", " : "") + verdictText(comparison, row, side)
              << compareMessage(rowRemark(comparison, row, side));
    }
    return lines.join(u'\n').trimmed();
}

} // namespace gridtune
