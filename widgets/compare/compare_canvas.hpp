#pragma once

// What the charts of a comparison draw with.

#include "compare/chart_options.hpp"
#include "plot/theme.hpp"

#include <QCoreApplication>
#include <QPainter>

namespace gridtune {

struct PivotSlice;

/// An area that stands for a row on a side.
struct CompareSpot {
    QRectF area;
    std::size_t row;
    std::size_t side;
};

struct CompareCanvas {
    QPainter& painter;
    ChartTheme theme;
    QFont font;
    /// Of the surface about its upright axis, in radians.
    double turn = 0;
    std::vector<CompareSpot> spots;

    /// One line of plain text, shortened in the middle if it is too long.
    void text(const QRectF& area, const QString& text, const QColor& ink, Qt::Alignment alignment = Qt::AlignLeft,
              bool bold = false) const;
    /// The same on as many lines as fit the area.
    void wrappedText(const QRectF& area, const QString& text, const QColor& ink) const;
    double widthOf(const QString& text) const;
    /// The baseline is grey.
    QColor sideColour(const Comparison& comparison, std::size_t side) const;
    /// Each side has a shape of its own, so that colour is not all that tells them apart.
    void marker(QPointF centre, std::size_t side, const QColor& colour) const;
    void line(QPointF from, QPointF to, const QColor& colour, double width = 1) const;
};

/// A chart is a list of items, such as rows or panels, of which some are in sight.
class CompareDrawing {
    Q_DECLARE_TR_FUNCTIONS(CompareDrawing)
public:
    virtual ~CompareDrawing() = default;

    /// What is drawn, and how to read it.
    virtual QString title() const = 0;
    /// Shown in the chart's place if it has no items.
    virtual QString whyEmpty() const { return {}; }
    /// How many rows have no place, because they lack a field of the axes.
    virtual std::size_t rowsLeftOut() const { return 0; }
    virtual bool hasSideLegend() const { return true; }
    virtual std::size_t itemCount() const = 0;
    /// The comparison's rows that an item shows, in the order in which the keyboard visits them.
    virtual std::vector<std::size_t> rowsOf(std::size_t item) const = 0;
    /// The least height of an item, and the height of what is drawn once for them all.
    virtual double itemHeight() const = 0;
    virtual double fixedHeight() const { return 0; }
    virtual void paint(CompareCanvas& canvas, const QRectF& area, std::size_t first, std::size_t count) const = 0;
};

/// The comparison must outlive the drawing. The options are complete: see CompareChart::options().
std::unique_ptr<CompareDrawing> makeBarsDrawing(const Comparison& comparison, const CompareChartOptions& options);
std::unique_ptr<CompareDrawing> makePeakDrawing(const Comparison& comparison, const CompareChartOptions& options);
std::unique_ptr<CompareDrawing> makeCurvesDrawing(const Comparison& comparison, const CompareChartOptions& options);
std::unique_ptr<CompareDrawing> makeTrendDrawing(const Comparison& comparison, const CompareChartOptions& options);
std::unique_ptr<CompareDrawing> makeRatiosDrawing(const Comparison& comparison, const CompareChartOptions& options);
std::unique_ptr<CompareDrawing> makeSurfaceDrawing(const Comparison& comparison, const CompareChartOptions& options);

std::vector<std::size_t> rowsOfSlice(const PivotSlice& slice);

/// Users' text on one line, with control characters made visible.
QString compareLabel(std::string_view text);
/// The same for a message of the core, in the user's language.
QString compareMessage(std::string_view message);
/// The figure, or why there is none.
QString sideFigureText(const Metric& metric, const SideFigure& figure);
/// "branch against main: 2 slower, 48 same; geometric mean 0.998×", in the user's language.
QString sideSummaryText(const Comparison& comparison, std::size_t side);
/// "slower", "failed", "unmatched", in the user's language.
QString verdictText(const Comparison& comparison, const ComparedRow& row, std::size_t side);
QColor verdictColour(const ChartTheme& theme, const Comparison& comparison, const ComparedRow& row, std::size_t side);
/// Plain text of several lines: the row on the baseline and on that side.
QString comparedRowText(const Comparison& comparison, const ComparedRow& row, std::size_t side);

} // namespace gridtune
