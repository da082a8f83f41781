// The heatmap of speedups. Every cell is one row on one side: nothing is averaged away.

#include "compare/compare_canvas.hpp"

#include "analysis/compare/pivot.hpp"
#include "plot/figures.hpp"
#include "plot/marks.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

class RatioMapDrawing : public CompareDrawing {
    Q_DECLARE_TR_FUNCTIONS(RatioMapDrawing)
public:
    RatioMapDrawing(const Comparison& comparison, const CompareChartOptions& options)
        : m_comparison(comparison), m_side(options.x.empty() ? std::nullopt : options.side), m_field(options.x),
          m_pivot(pivotRows(comparison, m_side ? std::vector{options.x} : std::vector<std::string>())) {
        const std::vector<std::size_t> sides = m_side ? std::vector{*m_side} : comparison.candidates();
        if (m_side) {
            for (const Value& level : m_pivot.levels[0]) {
                m_headings << compareLabel(toText(level));
            }
        }
        for (const std::size_t side : sides) {
            if (!m_side) {
                m_headings << compareLabel(comparison.sides[side].name);
            }
            for (const ComparedRow& row : comparison.rows) {
                const double ratio = row.figures[side].speedup.value_or(Estimate{1}).value;
                m_reach = std::clamp(std::abs(std::log(ratio)), m_reach, std::log(widestScale));
            }
        }
    }

    QString title() const override {
        const QString baseline = compareLabel(m_comparison.sides[m_comparison.baseline].name);
        const QString side = m_side ? compareLabel(m_comparison.sides[*m_side].name) : QString();
        if (!m_comparison.isOfSpeed) {
            return (m_side ? tr("Gain of %1 over %2.").arg(side, baseline) : tr("Gain over %1.").arg(baseline)) + u' ' +
                   tr("▲ better, ▼ worse, = same, ? unknown and pale. Failures are hatched.");
        }
        return (m_side ? tr("Speedup of %1 over %2.").arg(side, baseline) : tr("Speedup over %1.").arg(baseline)) +
               u' ' + tr("▲ faster, ▼ slower, = same, ? unknown and pale. Failures are hatched.");
    }
    bool hasSideLegend() const override { return false; }
    std::size_t rowsLeftOut() const override { return m_pivot.rowsLeftOut; }
    std::size_t itemCount() const override { return m_pivot.slices.size(); }
    std::vector<std::size_t> rowsOf(std::size_t item) const override { return rowsOfSlice(m_pivot.slices[item]); }
    double itemHeight() const override { return itemCount() > 12 ? 24 : 34; }
    double fixedHeight() const override { return headingHeight + scaleHeight; }

    void paint(CompareCanvas& canvas, const QRectF& area, std::size_t first, std::size_t count) const override {
        double nameWidth = canvas.widthOf(compareLabel(m_side ? m_field : ""));
        for (std::size_t i = first; i < first + count; ++i) {
            nameWidth = std::max(nameWidth, canvas.widthOf(compareLabel(m_pivot.slices[i].name)));
        }
        nameWidth = std::min(nameWidth, area.width() * 0.35) + 12;
        const double width = std::min(150.0, (area.width() - nameWidth) / static_cast<double>(m_headings.size()));
        QRectF cell(area.left() + nameWidth, area.top(), width, headingHeight);
        paintHeadings(canvas, cell, nameWidth);
        cell = {cell.left(), cell.bottom(), width, itemHeight()};
        for (std::size_t i = first; i < first + count; ++i, cell.translate(0, itemHeight())) {
            canvas.text({area.left(), cell.top(), nameWidth - 10, cell.height()}, compareLabel(m_pivot.slices[i].name),
                        canvas.theme.text, Qt::AlignRight);
            for (const PivotSlice::Place& place : m_pivot.slices[i].places) {
                std::size_t column = place.level[0];
                for (const std::size_t side : m_side ? std::vector{*m_side} : m_comparison.candidates()) {
                    paintCell(canvas, cell.translated(width * static_cast<double>(column++), 0), place.row, side);
                }
            }
        }
        paintScale(canvas, {cell.left() + 44, cell.top() + 12, std::min(200.0, area.right() - cell.left() - 100), 10});
    }

private:
    static constexpr double headingHeight = 22;
    static constexpr double scaleHeight = 28;
    static constexpr double widestScale = 4;

    void paintHeadings(const CompareCanvas& canvas, QRectF cell, double nameWidth) const {
        canvas.text({cell.left() - nameWidth, cell.top(), nameWidth - 10, cell.height()},
                    compareLabel(m_side ? m_field : ""), canvas.theme.muted, Qt::AlignRight, true);
        double widest = 0;
        for (const QString& heading : m_headings) {
            widest = std::max(widest, std::min(canvas.widthOf(heading), 70.0) + 6);
        }
        const int stride = static_cast<int>(std::ceil(widest / cell.width()));
        for (int i = 0; i < m_headings.size(); i += stride, cell.translate(cell.width() * stride, 0)) {
            const double spare = cell.width() * (stride - 1) / 2 - 2;
            canvas.text(cell.adjusted(-spare, 0, spare, 0), m_headings[i], canvas.theme.muted, Qt::AlignHCenter);
        }
    }

    void paintCell(CompareCanvas& canvas, const QRectF& whole, std::size_t index, std::size_t side) const {
        const ComparedRow& row = m_comparison.rows[index];
        const SideFigure& figure = row.figures[side];
        const QRectF cell = whole.adjusted(0, 0, whole.width() > 6 ? -1 : 0, -1);
        canvas.spots.push_back({whole, index, side});
        if (!figure.speedup || m_comparison.isBroken(row, side)) {
            if (m_comparison.isMatched(row, side)) {
                paintHatching(canvas.painter, cell, verdictColour(canvas.theme, m_comparison, row, side));
            }
            return;
        }
        const ColourRamp& ramp = ColourRamp::diverging(canvas.theme.dark);
        const double strength = figure.verdict == Verdict::Unknown ? 0.25 : 0.5;
        const QColor fill(ramp.at(0.5 + strength * std::clamp(std::log(figure.speedup->value) / m_reach, -1.0, 1.0)));
        canvas.painter.fillRect(cell, fill);
        const QChar sign = QStringLiteral("▲▼=?")[static_cast<int>(figure.verdict)];
        for (const QString& text : {ratioText(figure.speedup->value) + u' ' + sign, QString(sign)}) {
            if (canvas.widthOf(text) + 3 < cell.width()) {
                canvas.text(cell, text, inkOn(fill), Qt::AlignHCenter);
                break;
            }
        }
    }

    void paintScale(const CompareCanvas& canvas, const QRectF& bar) const {
        QLinearGradient gradient(bar.topLeft(), bar.topRight());
        for (int stop = 0; stop <= 6; ++stop) {
            gradient.setColorAt(stop / 6.0, ColourRamp::diverging(canvas.theme.dark).at(stop / 6.0));
        }
        canvas.painter.fillRect(bar, gradient);
        canvas.text({bar.left() - 50, bar.top(), 45, bar.height()}, speedupText({std::exp(-m_reach)}),
                    canvas.theme.muted, Qt::AlignRight);
        canvas.text({bar.right() + 5, bar.top(), 45, bar.height()}, speedupText({std::exp(m_reach)}),
                    canvas.theme.muted);
    }

    const Comparison& m_comparison;
    /// Empty if the columns are sides.
    std::optional<std::size_t> m_side;
    std::string m_field;
    Pivot m_pivot;
    QStringList m_headings;
    /// The logarithm of the scale's upper end. Its least keeps noise from getting the strongest colours.
    double m_reach = std::log(1.1);
};

} // namespace

std::unique_ptr<CompareDrawing> makeRatiosDrawing(const Comparison& comparison, const CompareChartOptions& options) {
    return std::make_unique<RatioMapDrawing>(comparison, options);
}

} // namespace gridtune
