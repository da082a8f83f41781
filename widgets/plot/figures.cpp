#include "plot/figures.hpp"

#include "analysis/compare/comparison.hpp"
#include "analysis/filter.hpp"
#include "analysis/occupancy/architecture.hpp"
#include "export/csv_writer.hpp"
#include "qt_text.hpp"
#include "support/text.hpp"

#include <QCoreApplication>

#include <cmath>

namespace gridtune {
namespace {

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

} // namespace

QString figureText(double value, int digits) {
    const double size = std::abs(value);
    if (size == 0 || size < 1e-3 || size >= 1e6 || !std::isfinite(size)) {
        return QString::number(value, 'g', digits);
    }
    // The divisor allows for rounding up: 9.996 has the digits of 10.0.
    const int wholeDigits = static_cast<int>(std::floor(std::log10(size / (1 - 0.5 * std::pow(10.0, -digits))))) + 1;
    return QString::number(value, 'f', std::max(0, digits - wholeDigits));
}

QString ratioText(double ratio) {
    if (ratio < 0.0095) {
        return QString::number(ratio, 'g', 1);
    }
    return ratio < 1 ? QString::number(ratio, 'f', 2) : figureText(ratio);
}

QString speedupText(const Estimate& speedup) {
    if (!speedup.interval) {
        return Figures::tr("%1×").arg(ratioText(speedup.value));
    }
    const auto [low, high] = *speedup.interval;
    // Two decimals would show a tight interval as having no width.
    const bool tight = ratioText(low) == ratioText(high) && low != high && low > 0.1 && high < 10;
    const auto text = [tight](double ratio) { return tight ? QString::number(ratio, 'f', 3) : ratioText(ratio); };
    // The baseline's speedup over itself is exact.
    return low == high ? Figures::tr("%1×").arg(text(speedup.value))
                       : Figures::tr("%1× (%2 to %3)").arg(text(speedup.value), text(low), text(high));
}

ShownUnit unitForLargeValues(const Metric& metric, double typical) {
    const QString unit = toQString(metric.unit);
    if (!std::isfinite(typical) || typical < 1e5) {
        return {1, unit};
    }
    const int thousands = static_cast<int>(std::log10(typical) / 3);
    const double factor = std::pow(1000.0, -thousands);
    const QString prefix = QStringLiteral("kMGTPE").mid(thousands - 1, 1);
    if (!prefix.isEmpty() && QStringList{"B", "B/s", "FLOP", "FLOP/s", "Hz"}.contains(unit)) {
        return {factor, prefix + unit};
    }
    if (!prefix.isEmpty() && unit == u"items/s") {
        return {factor, prefix + u' ' + unit};
    }
    return {factor, QStringLiteral("×1e%1 %2").arg(3 * thousands).arg(unit).trimmed()};
}

QString metricText(const Metric& metric, double value) {
    if (metric.name == timeMetricName) {
        return toQString(formatMilliseconds(value));
    }
    const ShownUnit unit = unitForLargeValues(metric, value);
    return unit.name.startsWith(u'×') ? (figureText(value) + u' ' + toQString(metric.unit)).trimmed()
                                      : (figureText(value * unit.factor) + u' ' + unit.name).trimmed();
}

QString metricText(const Metric& metric, const Estimate& estimate) {
    if (!estimate.interval) {
        return metricText(metric, estimate.value);
    }
    return Figures::tr("%1 (%2 to %3)")
        .arg(metricText(metric, estimate.value), metricText(metric, estimate.interval->low),
             metricText(metric, estimate.interval->high));
}

QString nanosecondsText(double nanoseconds) {
    return toQString(formatMilliseconds(nanoseconds / 1e6));
}

QString metricName(const Metric& metric) {
    return metric.name == timeMetricName ? Figures::tr("time") : toQString(metric.name);
}

Metric metricOf(const Ranking& ranking) {
    const std::vector<Metric>& metrics = ranking.sweep().metrics;
    return ranking.metric() < metrics.size() ? metrics[ranking.metric()] : Metric{std::string(timeMetricName), "ms"};
}

QString cuCountText(const Target& target) {
    const std::string_view unit = countedUnitOf(target.arch);
    const QString pattern = unit == "core"  ? Figures::tr("%1 cores")
                            : unit == "SM"  ? Figures::tr("%1 SMs")
                            : unit == "WGP" ? Figures::tr("%1 WGPs")
                                            : Figures::tr("%1 CUs");
    return pattern.arg(*target.cuCount);
}

QString cuMultipleText(const Target& target, const Field& field) {
    const auto multiple = blocksPerCu(target, field.name, field.value);
    if (!multiple) {
        return {};
    }
    const QString factor =
        *multiple == std::floor(*multiple) ? QString::number(*multiple, 'f', 0) : QString::number(*multiple, 'f', 2);
    return Figures::tr("%1 × %2").arg(factor, cuCountText(target));
}

QString configText(const Sweep& sweep, ConfigIndex config, const QString& separator) {
    QStringList parts;
    for (const Field& field : sweep.configs.at(config)) {
        const QString multiple = cuMultipleText(sweep.target, field);
        parts << toQString(toText(Fields{field})) + (multiple.isEmpty() ? QString() : " (" + multiple + ")");
    }
    return parts.isEmpty() ? Figures::tr("no parameters") : parts.join(separator);
}

QString baselineText(const Ranking& ranking) {
    if (ranking.baselineIsDefault()) {
        return Figures::tr("over the default");
    }
    return ranking.sweep().cases.size() > 1 ? Figures::tr("over each case's best")
                                            : Figures::tr("over the best config");
}

QString standingText(const Ranking& ranking, ConfigIndex config, std::optional<ConfigIndex> pick) {
    QStringList parts;
    if (ranking.best() == config) {
        parts << Figures::tr("best");
    } else if (ranking.score(config).tied) {
        parts << Figures::tr("tied with the best");
    }
    if (ranking.sweep().defaultConfig == config) {
        parts << Figures::tr("default");
    }
    if (pick == config) {
        parts << Figures::tr("picked");
    }
    return parts.join(QStringLiteral(", "));
}

QString gapText(const Ranking& ranking, ConfigIndex config) {
    const double share = shareOfBest(ranking, config).value_or(0);
    if (share == 0 || config == ranking.best() || !ranking.baselineIsDefault()) {
        return {};
    }
    // Rounded down, so that a slower config never has 100%.
    const double percent = std::floor(1000 * share + 1e-9) / 10;
    const QString form = measuresSpeed(metricOf(ranking)) ? Figures::tr("%1% as fast as the best")
                                                          : Figures::tr("%1% as good as the best");
    return form.arg(percent, 0, 'f', 1);
}

QString sweepHeading(const Sweep& sweep) {
    QStringList parts{toQString(sweep.group), toQString(sweep.target.arch), toQString(sweep.target.device),
                      toQString(sweep.target.label)};
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(QStringLiteral("  ·  "));
}

const Value* valueAt(const PointTable& table, PointIndex point, std::size_t column) {
    const auto code = table.code(point, column);
    return code == PointTable::absent ? nullptr : &table.levels(column)[code];
}

void writeEstimate(CsvWriter& writer, const std::optional<Estimate>& estimate) {
    const auto interval = estimate ? estimate->interval : std::nullopt;
    writer.number(estimate ? std::optional(estimate->value) : std::nullopt);
    writer.number(interval ? std::optional(interval->low) : std::nullopt);
    writer.number(interval ? std::optional(interval->high) : std::nullopt);
}

void writePoint(CsvWriter& writer, const PointTable& table, PointIndex point) {
    for (std::size_t column = 0; column < table.names().size(); ++column) {
        writer.value(valueAt(table, point, column));
    }
}

} // namespace gridtune
