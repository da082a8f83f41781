// The line charts: each side over a size, and each row over the sides.

#include "analysis/compare/pivot.hpp"
#include "compare/compare_axis.hpp"
#include "plot/figures.hpp"

#include <algorithm>

namespace gridtune {
namespace {

QPointF placeInPlot(const QRectF& plot, double across, double up) {
    return {plot.left() + across * plot.width(), plot.bottom() - up * plot.height()};
}

QRectF spotAround(QPointF centre) {
    return {centre - QPointF(7, 7), QSizeF(14, 14)};
}

void paintFailureCross(const CompareCanvas& canvas, QPointF centre, const QColor& colour) {
    canvas.line(centre - QPointF(4, 4), centre + QPointF(4, 4), colour, 2);
    canvas.line(centre - QPointF(4, -4), centre + QPointF(4, -4), colour, 2);
}

class SizeCurvesDrawing : public CompareDrawing {
    Q_DECLARE_TR_FUNCTIONS(SizeCurvesDrawing)
public:
    SizeCurvesDrawing(const Comparison& comparison, const CompareChartOptions& options)
        : m_comparison(comparison), m_field(compareLabel(options.x)), m_pivot(pivotRows(comparison, {options.x})) {}

    QString title() const override {
        return tr("Each side over %1. Whiskers span the repeats, and a cross is a failure.").arg(m_field);
    }
    QString whyEmpty() const override { return tr("Curves need a size or a parameter that takes several values."); }
    std::size_t rowsLeftOut() const override { return m_pivot.rowsLeftOut; }
    std::size_t itemCount() const override { return m_pivot.slices.size(); }
    std::vector<std::size_t> rowsOf(std::size_t item) const override { return rowsOfSlice(m_pivot.slices[item]); }
    double itemHeight() const override { return itemCount() > 1 ? 205 : 380; }

    void paint(CompareCanvas& canvas, const QRectF& area, std::size_t first, std::size_t count) const override {
        const double height = area.height() / static_cast<double>(count);
        for (std::size_t i = 0; i < count; ++i) {
            paintPanel(canvas, {area.left(), area.top() + static_cast<double>(i) * height, area.width(), height},
                       m_pivot.slices[first + i]);
        }
    }

private:
    void paintPanel(CompareCanvas& canvas, const QRectF& area, const PivotSlice& slice) const {
        std::vector<double> figures;
        for (const PivotSlice::Place& place : slice.places) {
            for (const SideFigure& figure : m_comparison.rows[place.row].figures) {
                if (figure.value) {
                    figures.push_back(*figure.value);
                }
            }
        }
        const Metric& metric = m_comparison.metricOf(m_comparison.rows[slice.places.front().row]);
        const auto x = CompareAxis::ofLevels(m_pivot.levels[0]);
        const auto y = CompareAxis::ofFigures(
            figures, [&](double figure) { return figure == 0 ? QStringLiteral("0") : metricText(metric, figure); });
        canvas.text({area.left(), area.top(), area.width(), 18}, compareLabel(slice.name), canvas.theme.text,
                    Qt::AlignHCenter, true);
        const QRectF plot = paintCompareFrame(canvas, area.adjusted(0, 16, 0, 0), x, m_field, y);
        for (std::size_t side = 0; side < m_comparison.sides.size(); ++side) {
            paintCurve(canvas, plot, slice, x, y, side);
        }
    }

    void paintCurve(CompareCanvas& canvas, const QRectF& plot, const PivotSlice& slice, const CompareAxis& x,
                    const CompareAxis& y, std::size_t side) const {
        const QColor colour = canvas.sideColour(m_comparison, side);
        std::optional<QPointF> previous;
        for (const PivotSlice::Place& place : slice.places) {
            const SideFigure& figure = m_comparison.rows[place.row].figures[side];
            const auto at = [&](double value) {
                return placeInPlot(plot, x.ticks[place.level[0]].fraction,
                                   y.fraction(std::clamp(value, y.low, y.high)));
            };
            if (!figure.status) {
                continue;
            }
            const QPointF point = at(figure.value.value_or(y.low));
            canvas.spots.push_back({spotAround(point), place.row, side});
            if (!figure.value) {
                paintFailureCross(canvas, point, colour);
                previous.reset();
                continue;
            }
            if (previous) {
                canvas.line(*previous, point, colour, 1.8);
            }
            if (!figure.repeats.empty()) {
                canvas.line(at(std::ranges::min(figure.repeats)), at(std::ranges::max(figure.repeats)), colour);
            }
            canvas.marker(point, side, colour);
            previous = point;
        }
    }

    const Comparison& m_comparison;
    QString m_field;
    Pivot m_pivot;
};

class TrendDrawing : public CompareDrawing {
    Q_DECLARE_TR_FUNCTIONS(TrendDrawing)
public:
    explicit TrendDrawing(const Comparison& comparison) : m_comparison(comparison), m_rows(rowsWorstFirst(comparison)) {
        m_rows.resize(std::min(m_rows.size(), mostLines));
        std::ranges::reverse(m_rows); // the worst is drawn last, on top
    }

    QString title() const override {
        const QString over = m_comparison.isOfSpeed ? tr("Speedup over %1, side by side in order.")
                                                    : tr("Gain over %1, side by side in order.");
        const QString title = over.arg(compareLabel(m_comparison.sides[m_comparison.baseline].name)) + u' ' +
                              tr("Thin lines are rows, with a triangle where one is better or worse. The thick line "
                                 "is the geometric mean of the rows that every side has.");
        return m_rows.size() < m_comparison.rows.size()
                   ? title + u' ' + tr("The %1 worst rows are drawn.").arg(mostLines)
                   : title;
    }
    bool hasSideLegend() const override { return false; }
    std::size_t itemCount() const override { return 1; }
    std::vector<std::size_t> rowsOf(std::size_t /*item*/) const override { return {m_rows.rbegin(), m_rows.rend()}; }
    double itemHeight() const override { return 380; }

    void paint(CompareCanvas& canvas, const QRectF& area, std::size_t /*first*/, std::size_t /*count*/) const override {
        std::vector<Value> names;
        std::vector<double> ratios;
        for (std::size_t side = 0; side < m_comparison.sides.size(); ++side) {
            names.emplace_back(m_comparison.sides[side].name);
            ratios.push_back(m_comparison.sides[side].commonMeanSpeedup.value_or(1));
            for (const std::size_t row : m_rows) {
                ratios.push_back(speedupAt(row, side).value_or(1));
            }
        }
        const auto x = CompareAxis::ofLevels(names, true);
        const auto y = CompareAxis::ofRatios(ratios);
        const QRectF plot = paintCompareFrame(canvas, area.adjusted(0, 14, 0, 0), x, {}, y);
        const Placer at = [&](std::size_t side, std::optional<double> ratio) {
            return placeInPlot(plot, x.ticks[side].fraction, ratio ? y.fraction(*ratio) : 0);
        };
        canvas.line(at(0, 1), at(names.size() - 1, 1), canvas.theme.muted);
        for (const std::size_t row : m_rows) {
            paintRow(canvas, row, at);
        }
        paintMean(canvas, at, plot.width() / static_cast<double>(names.size()) > 48);
    }

private:
    /// With no ratio, on the axis.
    using Placer = std::function<QPointF(std::size_t, std::optional<double>)>;
    static constexpr std::size_t mostLines = 200;

    std::optional<double> speedupAt(std::size_t row, std::size_t side) const {
        const SideFigure& figure = m_comparison.rows[row].figures[side];
        if (side == m_comparison.baseline) {
            return figure.value ? std::optional(1.0) : std::nullopt;
        }
        return figure.speedup ? std::optional(figure.speedup->value) : std::nullopt;
    }

    void paintRow(CompareCanvas& canvas, std::size_t index, const Placer& at) const {
        constexpr std::size_t pointsUp = 2;
        constexpr std::size_t pointsDown = 4;
        const ComparedRow& row = m_comparison.rows[index];
        for (std::size_t side = 0; side < row.figures.size(); ++side) {
            const auto ratio = speedupAt(index, side);
            const QPointF point = at(side, ratio);
            if (const auto before = side > 0 ? speedupAt(index, side - 1) : std::nullopt; before && ratio) {
                canvas.line(at(side - 1, before), point, blend(canvas.theme.text, canvas.theme.background, 0.68), 0.8);
            }
            const Verdict verdict = row.figures[side].verdict;
            if (m_comparison.isBroken(row, side)) {
                paintFailureCross(canvas, point, canvas.theme.worse);
            } else if (verdict == Verdict::Faster || verdict == Verdict::Slower) {
                canvas.marker(point, verdict == Verdict::Faster ? pointsUp : pointsDown,
                              verdictColour(canvas.theme, m_comparison, row, side));
            }
            if (ratio || m_comparison.isBroken(row, side)) {
                canvas.spots.push_back({spotAround(point), index, side});
            }
        }
    }

    void paintMean(const CompareCanvas& canvas, const Placer& at, bool labelled) const {
        if (!m_comparison.sides[m_comparison.candidates().front()].commonMeanSpeedup) {
            return;
        }
        const auto meanOf = [&](std::size_t side) { return m_comparison.sides[side].commonMeanSpeedup.value_or(1); };
        for (std::size_t side = 0; side < m_comparison.sides.size(); ++side) {
            const QPointF point = at(side, meanOf(side));
            canvas.line(side > 0 ? at(side - 1, meanOf(side - 1)) : point, point, canvas.theme.text, 2.4);
            canvas.marker(point, 0, canvas.theme.text);
            if (labelled) {
                const QRectF label(point.x() - 26, at(0, std::nullopt).y() + 24, 52, 16);
                canvas.text(label, speedupText({meanOf(side)}), canvas.theme.text, Qt::AlignHCenter, true);
            }
        }
    }

    const Comparison& m_comparison;
    std::vector<std::size_t> m_rows;
};

} // namespace

std::unique_ptr<CompareDrawing> makeCurvesDrawing(const Comparison& comparison, const CompareChartOptions& options) {
    return std::make_unique<SizeCurvesDrawing>(comparison, options);
}

std::unique_ptr<CompareDrawing> makeTrendDrawing(const Comparison& comparison, const CompareChartOptions& /*options*/) {
    return std::make_unique<TrendDrawing>(comparison);
}

} // namespace gridtune
