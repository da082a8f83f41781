#pragma once

// How every view writes numbers and names.

#include "analysis/ranking.hpp"

#include <QString>

namespace gridtune {

class CsvWriter;

/// That many significant digits, or all before the point: "0.0123", "1.20", "4567".
QString figureText(double value, int digits = 3);
/// "1.21", "0.97", "12.5", "0.004": without the sign of multiplication.
QString ratioText(double ratio);
/// "1.21× (1.19 to 1.23)", or without an interval "1.21×".
QString speedupText(const Estimate& speedup);
/// What a metric's values are multiplied by to be easy to read, and their unit then.
struct ShownUnit {
    double factor = 1;
    QString name;
};
/// "TB/s" for bytes a second that are about 2e12. Values below 100,000 keep the metric's own unit.
ShownUnit unitForLargeValues(const Metric& metric, double typical);
/// "12.3 µs", "845 GB/s"
QString metricText(const Metric& metric, double value);
/// "12.3 µs (12.1 µs to 12.6 µs)"
QString metricText(const Metric& metric, const Estimate& estimate);
/// "12.3 µs"
QString nanosecondsText(double nanoseconds);
/// "time" for the kernel's time, else the metric's own name.
QString metricName(const Metric& metric);
/// The ranking's metric, or the kernel's time if the sweep lists none yet.
Metric metricOf(const Ranking& ranking);

/// "110 CUs", in the device's own word. The count must be known.
QString cuCountText(const Target& target);
/// "16 × 110 CUs" for a grid size, where the CU count is known. Otherwise empty.
QString cuMultipleText(const Target& target, const Field& field);
/// "block_size=256, grid_size=1760 (16 × 110 CUs)"
QString configText(const Sweep& sweep, ConfigIndex config, const QString& separator = QStringLiteral(", "));
/// "over the default", or "over each case's best"
QString baselineText(const Ranking& ranking);
/// "best, default, picked": those that apply to the config over all cases.
QString standingText(const Ranking& ranking, ConfigIndex config, std::optional<ConfigIndex> pick);

/// "81% as fast as the best". Empty for the best itself, with no mean, and where the speedup says it already.
QString gapText(const Ranking& ranking, ConfigIndex config);
/// The group and the target, for a chart.
QString sweepHeading(const Sweep& sweep);

/// Null if the point lacks that field.
const Value* valueAt(const PointTable& table, PointIndex point, std::size_t column);
/// One cell for each of the table's columns.
void writePoint(CsvWriter& writer, const PointTable& table, PointIndex point);
/// Three cells: the value, and the two ends of its interval.
void writeEstimate(CsvWriter& writer, const std::optional<Estimate>& estimate);

} // namespace gridtune
