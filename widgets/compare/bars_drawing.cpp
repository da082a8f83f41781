// The charts with a group of bars for each row: medians, and shares of the peak.

#include "compare/compare_canvas.hpp"
#include "language/language.hpp"

#include "analysis/compare/pivot.hpp"
#include "plot/figures.hpp"
#include "plot/marks.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

class BarRowsDrawing : public CompareDrawing {
    Q_DECLARE_TR_FUNCTIONS(BarRowsDrawing)
public:
    BarRowsDrawing(const Comparison& comparison, const CompareChartOptions& options)
        : m_comparison(comparison), m_rows(rowsWorstFirst(comparison)), m_valuesOf(fieldsOfRowNames(comparison)) {
        // Cut short in the middle, names with many fields would all read the same.
        if (m_valuesOf.size() <= mostNamedFields) {
            m_valuesOf.clear();
        }
        if (!options.worstFirst) {
            std::ranges::sort(m_rows);
        }
    }

    std::size_t itemCount() const override { return m_rows.size(); }
    std::vector<std::size_t> rowsOf(std::size_t item) const override { return {m_rows[item]}; }
    double itemHeight() const override { return barPitch * static_cast<double>(m_comparison.sides.size()) + 10; }

    void paint(CompareCanvas& canvas, const QRectF& area, std::size_t first, std::size_t count) const override {
        QStringList names;
        double nameWidth = 40;
        double valueWidth = 0;
        for (std::size_t i = first; i < first + count; ++i) {
            const ComparedRow& row = m_comparison.rows[m_rows[i]];
            for (const SideFigure& figure : row.figures) {
                valueWidth =
                    std::max(valueWidth, canvas.widthOf(sideFigureText(m_comparison.metricOf(row), figure)) + 18);
            }
            names << compareLabel(m_valuesOf.empty() ? shortRowName(m_comparison, row)
                                                     : rowValuesName(m_comparison, row));
            nameWidth =
                std::clamp(canvas.widthOf(names.last()) + 12, nameWidth, std::max(nameWidth, area.width() * 0.3));
        }
        for (std::size_t i = 0; i < count; ++i) {
            const QRectF band(area.left(), area.top() + static_cast<double>(i) * itemHeight(), area.width(),
                              itemHeight());
            canvas.line(band.topLeft(), band.topRight(), canvas.theme.line, 0.5);
            canvas.wrappedText({band.left(), band.top(), nameWidth - 10, band.height()}, names[static_cast<int>(i)],
                               canvas.theme.text);
            for (std::size_t side = 0; side < m_comparison.sides.size(); ++side) {
                const QRectF lane(band.left() + nameWidth, band.top() + 5 + static_cast<double>(side) * barPitch,
                                  band.width() - nameWidth, barPitch);
                canvas.marker({lane.left() + 4, lane.center().y()}, side, canvas.sideColour(m_comparison, side));
                paintLane(canvas, lane.adjusted(14, 0, 0, 0), valueWidth, m_comparison.rows[m_rows[first + i]], side);
                canvas.spots.push_back({lane.adjusted(-nameWidth, 0, 0, 0), m_rows[first + i], side});
            }
        }
    }

protected:
    static constexpr double barPitch = 17;
    static constexpr std::size_t mostNamedFields = 3;

    QString withRowKey(const QString& title) const {
        return m_valuesOf.empty() ? title
                                  : title + u' ' +
                                        QCoreApplication::translate("BarRowsDrawing", "Rows are named by: %1.")
                                            .arg(compareLabel(join(m_valuesOf, ", ")));
    }

    virtual void paintLane(const CompareCanvas& canvas, const QRectF& lane, double valueWidth, const ComparedRow& row,
                           std::size_t side) const = 0;

    void paintBar(const CompareCanvas& canvas, const QRectF& track, double fraction, std::size_t side) const {
        canvas.painter.fillRect(
            QRectF(track.left(), track.top(), std::max(1.0, track.width() * fraction), track.height()),
            blend(canvas.sideColour(m_comparison, side), canvas.theme.background, 0.2));
    }

    const Comparison& m_comparison;
    std::vector<std::size_t> m_rows;
    /// The fields whose bare values name the rows. Empty if rows have their usual names.
    std::vector<std::string> m_valuesOf;
};

class MedianBarsDrawing : public BarRowsDrawing {
    Q_DECLARE_TR_FUNCTIONS(MedianBarsDrawing)
public:
    using BarRowsDrawing::BarRowsDrawing;

    QString title() const override {
        const QString scale = tr("Bars start at zero, with a scale for each row.");
        return withRowKey(m_comparison.intervals > 0 ? scale + u' ' + tr("Dots are the repeats.") : scale);
    }

private:
    static constexpr std::size_t mostDots = 150;

    /// A stray repeat must not squeeze the bars: it is drawn at the end of the track.
    static double scaleOf(const ComparedRow& row) {
        double longest = 0;
        double furthest = 0;
        for (const SideFigure& figure : row.figures) {
            longest = std::max(longest, figure.value.value_or(0));
            furthest = figure.repeats.empty() ? furthest : std::max(furthest, std::ranges::max(figure.repeats));
        }
        return longest > 0 ? std::clamp(furthest, longest * 1.1, longest * 1.6) : 1;
    }

    static void paintRepeats(const CompareCanvas& canvas, const QRectF& track, const SideFigure& figure, double scale) {
        const std::size_t stride = 1 + figure.repeats.size() / mostDots;
        for (std::size_t i = 0; i < figure.repeats.size(); i += stride) {
            const double along = figure.repeats[i] / scale;
            const double scatter = std::fmod(static_cast<double>(i) * 0.618 + 0.5, 1.0);
            const QPointF at(track.left() + track.width() * std::clamp(along, 0.0, 1.0),
                             track.top() + 2 + (track.height() - 4) * scatter);
            if (along > 1) {
                canvas.text({at.x(), track.top(), 10, track.height()}, QStringLiteral("›"), canvas.theme.text);
            } else if (along > 0) {
                canvas.painter.setPen(Qt::NoPen);
                canvas.painter.setBrush(canvas.theme.text);
                canvas.painter.drawEllipse(at, 1.4, 1.4);
            }
        }
    }

    void paintLane(const CompareCanvas& canvas, const QRectF& lane, double valueWidth, const ComparedRow& row,
                   std::size_t side) const override {
        const SideFigure& figure = row.figures[side];
        const bool roomy = lane.width() > 440;
        const double verdictWidth = canvas.widthOf(tr("unmatched")) + 10;
        const double speedupWidth = canvas.widthOf(roomy ? "0.000× (0.000 to 0.000)" : "0.000×") + 8;
        const QRectF track =
            lane.adjusted(0, 2, -std::min(verdictWidth + speedupWidth + valueWidth, lane.width() - 20), -2);
        if (figure.value) {
            paintBar(canvas, track, *figure.value / scaleOf(row), side);
            paintRepeats(canvas, track, figure, scaleOf(row));
        } else if (figure.status && figure.status != Status::Ok) {
            paintHatching(canvas.painter, track, blend(canvas.theme.worse, canvas.theme.background, 0.4));
        }
        QRectF cell(track.right() + 8, lane.top(), valueWidth - 16, lane.height());
        canvas.text(cell, sideFigureText(m_comparison.metricOf(row), figure),
                    figure.value ? canvas.theme.text : canvas.theme.muted, Qt::AlignRight);
        if (side == m_comparison.baseline) {
            return;
        }
        const QColor ink = verdictColour(canvas.theme, m_comparison, row, side);
        cell = {cell.right() + 14, lane.top(), speedupWidth - 6, lane.height()};
        if (figure.speedup) {
            canvas.text(cell, speedupText(roomy ? *figure.speedup : Estimate{figure.speedup->value}), ink);
        }
        canvas.text({cell.right(), lane.top(), verdictWidth, lane.height()}, verdictText(m_comparison, row, side), ink,
                    Qt::AlignRight, ink == canvas.theme.worse || ink == canvas.theme.better);
    }
};

class PeakBarsDrawing : public BarRowsDrawing {
    Q_DECLARE_TR_FUNCTIONS(PeakBarsDrawing)
public:
    PeakBarsDrawing(const Comparison& comparison, const CompareChartOptions& options)
        : BarRowsDrawing(comparison, options) {
        std::erase_if(m_rows, [&](std::size_t row) {
            return std::ranges::none_of(comparison.rows[row].figures,
                                        [](const SideFigure& figure) { return figure.peakShare.has_value(); });
        });
    }

    QString title() const override {
        QStringList sources;
        for (const SideSummary& side : m_comparison.sides) {
            sources << compareMessage(side.peakSource);
        }
        sources.removeAll({});
        sources.removeDuplicates();
        return withRowKey(tr("Share of each device's peak of bandwidth or arithmetic, whichever is nearer. Peaks: %1.")
                              .arg(sources.join("; ")));
    }

    QString whyEmpty() const override {
        return tr("A share of the peak needs a device that is in the device table, and rates of bytes or flops.\n"
                  "Give the spec a \"work\" entry, or a metric in GB/s or GFLOP/s, or profile with counters.");
    }

private:
    void paintLane(const CompareCanvas& canvas, const QRectF& lane, double valueWidth, const ComparedRow& row,
                   std::size_t side) const override {
        const SideFigure& figure = row.figures[side];
        const double labelWidth =
            std::min(std::max(valueWidth, canvas.widthOf("00.0% of FP32 (assumed)") + 12), lane.width() / 2);
        const QRectF track = lane.adjusted(0, 2, -labelWidth, -2);
        const QRectF label(track.right() + 10, lane.top(), labelWidth - 10, lane.height());
        canvas.painter.fillRect(track, blend(canvas.theme.background, canvas.theme.text, 0.07));
        canvas.line(track.topRight(), track.bottomRight(), canvas.theme.muted);
        if (!figure.peakShare) {
            canvas.text(label, figure.value ? tr("unknown") : sideFigureText({}, figure), canvas.theme.muted);
            return;
        }
        const double share = figure.peakShare->fraction;
        paintBar(canvas, track, std::min(share, 1.0), side);
        canvas.text(label, tr("%1% of %2").arg(figureText(100 * share), translatedMessage(figure.peakShare->roof)),
                    share > 1 ? canvas.theme.worse : canvas.theme.text);
    }
};

} // namespace

std::unique_ptr<CompareDrawing> makeBarsDrawing(const Comparison& comparison, const CompareChartOptions& options) {
    return std::make_unique<MedianBarsDrawing>(comparison, options);
}

std::unique_ptr<CompareDrawing> makePeakDrawing(const Comparison& comparison, const CompareChartOptions& options) {
    return std::make_unique<PeakBarsDrawing>(comparison, options);
}

} // namespace gridtune
