// The baseline and one side as surfaces over two sizes, on one scale.

#include "analysis/compare/pivot.hpp"
#include "compare/compare_axis.hpp"
#include "plot/figures.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace gridtune {
namespace {

/// The unit cube, turned about its upright axis and seen from above, without perspective.
class CubeProjection {
public:
    CubeProjection(const QRectF& area, double turn)
        : m_area(area), m_cos(std::cos(turn)), m_sin(std::sin(turn)), m_span(std::abs(m_cos) + std::abs(m_sin)) {}

    /// From -0.5 at the front to 0.5 at the back.
    double depth(double x, double y) const { return ((x - 0.5) * m_sin + (y - 0.5) * m_cos) / m_span; }
    QPointF at(double x, double y, double z) const {
        constexpr double floorShare = 0.42;
        const double across = ((x - 0.5) * m_cos - (y - 0.5) * m_sin) / m_span;
        return {m_area.center().x() + across * m_area.width(),
                m_area.bottom() - ((depth(x, y) + 0.5) * floorShare + z * (1 - floorShare)) * m_area.height()};
    }
    /// The edges of the floor that face the viewer.
    double nearX() const { return m_sin > 0 ? 0 : 1; }
    double nearY() const { return m_cos > 0 ? 0 : 1; }

private:
    QRectF m_area;
    double m_cos;
    double m_sin;
    double m_span;
};

class SurfacePairDrawing : public CompareDrawing {
    Q_DECLARE_TR_FUNCTIONS(SurfacePairDrawing)
public:
    SurfacePairDrawing(const Comparison& comparison, const CompareChartOptions& options)
        : m_comparison(comparison), m_sides{comparison.baseline, *options.side},
          m_fields{compareLabel(options.x), compareLabel(options.y)},
          m_pivot(pivotRows(comparison, {options.x, options.y})),
          m_axes{CompareAxis::ofLevels(m_pivot.levels[0]), CompareAxis::ofLevels(m_pivot.levels[1])} {}

    QString title() const override {
        return tr("Two sides over %1 and %2, on one scale. Yellow is better, and a gap has no figure.")
            .arg(m_fields[0], m_fields[1]);
    }
    QString whyEmpty() const override {
        return tr("A surface needs two sizes or parameters that take several values.");
    }
    bool hasSideLegend() const override { return false; }
    std::size_t rowsLeftOut() const override { return m_pivot.rowsLeftOut; }
    std::size_t itemCount() const override { return m_pivot.slices.size(); }
    std::vector<std::size_t> rowsOf(std::size_t item) const override { return rowsOfSlice(m_pivot.slices[item]); }
    double itemHeight() const override { return 340; }

    void paint(CompareCanvas& canvas, const QRectF& area, std::size_t first, std::size_t count) const override {
        const QSizeF size(area.width() / 2, std::min(area.height() / static_cast<double>(count), 460.0));
        for (std::size_t i = 0; i < count; ++i) {
            const PivotSlice& slice = m_pivot.slices[first + i];
            const CompareAxis z = heightsOf(slice);
            QRectF panel(area.topLeft() + QPointF(0, static_cast<double>(i) * size.height()), size);
            for (const std::size_t side : m_sides) {
                const std::string name = m_comparison.sides[side].name + (slice.name.empty() ? "" : ": ") + slice.name;
                canvas.text({panel.left() + 6, panel.top(), panel.width() - 12, 18}, compareLabel(name),
                            canvas.theme.text, Qt::AlignHCenter, true);
                const CubeProjection cube(panel.adjusted(66, 26, -34, -34), canvas.turn);
                paintWalls(canvas, cube, z);
                paintSurface(canvas, cube, slice, z, side);
                paintFloorAxis(canvas, cube, 0);
                paintFloorAxis(canvas, cube, 1);
                panel.translate(size.width(), 0);
            }
        }
    }

private:
    using Level = std::array<std::size_t, 2>;
    struct Patch {
        double depth;
        double height;
        QPolygonF corners;
    };

    const Metric& metricOf(const PivotSlice& slice) const {
        return m_comparison.metricOf(m_comparison.rows[slice.places.front().row]);
    }

    CompareAxis heightsOf(const PivotSlice& slice) const {
        std::vector<double> figures;
        for (const PivotSlice::Place& place : slice.places) {
            for (const std::size_t side : m_sides) {
                if (const auto value = m_comparison.rows[place.row].figures[side].value) {
                    figures.push_back(*value);
                }
            }
        }
        // The caption names a rate's unit, for which there is no room here.
        const Metric bare{metricOf(slice).name};
        return CompareAxis::ofFigures(figures, [&](double figure) { return metricText(bare, figure); });
    }

    static void paintWalls(const CompareCanvas& canvas, const CubeProjection& cube, const CompareAxis& z) {
        const double x = cube.nearX();
        const double y = cube.nearY();
        std::vector<CompareAxis::Tick> ticks = z.ticks;
        ticks.push_back({0, {}});
        for (const CompareAxis::Tick& tick : ticks) {
            const QPointF back = cube.at(1 - x, 1 - y, tick.fraction);
            const auto [left, right] = std::minmax({cube.at(x, 1 - y, tick.fraction), cube.at(1 - x, y, tick.fraction)},
                                                   [](QPointF a, QPointF b) { return a.x() < b.x(); });
            canvas.line(left, back, canvas.theme.line, 0.8);
            canvas.line(back, right, canvas.theme.line, 0.8);
            if (tick.fraction > 0.05) {
                canvas.text({left.x() - 68, left.y() - 8, 64, 16}, tick.label, canvas.theme.muted, Qt::AlignRight);
            }
        }
    }

    void paintFloorAxis(const CompareCanvas& canvas, const CubeProjection& cube, std::size_t axis) const {
        const auto along = [&](double fraction) {
            return axis == 0 ? cube.at(fraction, cube.nearY(), 0) : cube.at(cube.nearX(), fraction, 0);
        };
        const bool onLeft = along(0.5).x() < cube.at(0.5, 0.5, 0).x();
        const auto boxAt = [&](QPointF point, const QString& text) {
            const double width = std::min(canvas.widthOf(text) * 1.15, 70.0);
            return QRectF(point.x() + (onLeft ? -width - 2 : 2), point.y() + 3, width, 13);
        };
        canvas.line(along(0), along(1), canvas.theme.muted);
        QRectF taken;
        for (const CompareAxis::Tick& tick : m_axes.at(axis).ticks) {
            if (const QRectF box = boxAt(along(tick.fraction), tick.label); !box.intersects(taken)) {
                canvas.line(along(tick.fraction), along(tick.fraction) + QPointF(0, 3), canvas.theme.muted);
                canvas.text(box, tick.label, canvas.theme.muted, Qt::AlignHCenter);
                taken = box;
            }
        }
        canvas.text(boxAt(along(0.5) + QPointF(onLeft ? -22 : 22, 24), m_fields.at(axis)), m_fields.at(axis),
                    canvas.theme.text, Qt::AlignHCenter, true);
    }

    void paintSurface(CompareCanvas& canvas, const CubeProjection& cube, const PivotSlice& slice, const CompareAxis& z,
                      std::size_t side) const {
        const auto across = [&](Level level) { return m_axes[0].ticks[level[0]].fraction; };
        const auto into = [&](Level level) { return m_axes[1].ticks[level[1]].fraction; };
        const auto colourAt = [higher = metricOf(slice).higherIsBetter](double height) {
            return QColor(ColourRamp::sequential().at(higher ? height : 1 - height));
        };
        std::map<Level, double> heights;
        for (const PivotSlice::Place& place : slice.places) {
            if (const auto value = m_comparison.rows[place.row].figures[side].value) {
                const double height = heights[place.level] = z.fraction(*value);
                const QPointF point = cube.at(across(place.level), into(place.level), height);
                // A point with no neighbours is part of no patch, and would vanish.
                canvas.painter.setPen(Qt::NoPen);
                canvas.painter.setBrush(colourAt(height));
                canvas.painter.drawEllipse(point, 2, 2);
                canvas.spots.push_back({{point - QPointF(7, 7), QSizeF(14, 14)}, place.row, side});
            }
        }
        std::vector<Patch> patches;
        for (const auto& entry : heights) {
            const auto [i, j] = entry.first;
            Patch patch{};
            for (const Level corner : {Level{i, j}, Level{i + 1, j}, Level{i + 1, j + 1}, Level{i, j + 1}}) {
                if (const auto found = heights.find(corner); found != heights.end()) {
                    patch.depth += cube.depth(across(corner), into(corner)) / 4;
                    patch.height += found->second / 4;
                    patch.corners << cube.at(across(corner), into(corner), found->second);
                }
            }
            if (patch.corners.size() == 4) {
                patches.push_back(std::move(patch));
            }
        }
        std::ranges::sort(patches, std::greater(), &Patch::depth);
        for (const Patch& patch : patches) {
            canvas.painter.setPen(QPen(blend(colourAt(patch.height), canvas.theme.text, 0.35), 0.6));
            canvas.painter.setBrush(colourAt(patch.height));
            canvas.painter.drawPolygon(patch.corners);
        }
    }

    const Comparison& m_comparison;
    std::array<std::size_t, 2> m_sides;
    std::array<QString, 2> m_fields;
    Pivot m_pivot;
    std::array<CompareAxis, 2> m_axes;
};

} // namespace

std::unique_ptr<CompareDrawing> makeSurfaceDrawing(const Comparison& comparison, const CompareChartOptions& options) {
    return std::make_unique<SurfacePairDrawing>(comparison, options);
}

} // namespace gridtune
