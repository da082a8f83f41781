#include "table/table_columns.hpp"

#include "analysis/filter.hpp"
#include "analysis/occupancy/explain.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

struct TableColumns {
    Q_DECLARE_TR_FUNCTIONS(TableColumns)
};

QString countCell(double number) {
    return QString::number(number, 'f', number == std::floor(number) ? 0 : 2);
}

QString speedupCell(double number) {
    return number < 0.01 ? QString::number(number, 'g', 2) : QString::number(number, 'f', 3);
}

TableColumn fieldColumn(const PointTable& table, std::size_t column, PointIndex Measurement::* point) {
    const auto codes = sortedCodes(table, column);
    std::vector<double> places(codes.size());
    for (std::size_t place = 0; place < codes.size(); ++place) {
        places[codes[place]] = static_cast<double>(place);
    }
    return {.key = table.names()[column],
            .title = toQString(table.names()[column]),
            .value = [&table, column, point](const Measurement& run) { return valueAt(table, run.*point, column); },
            .number =
                [&table, column, point, places](const Measurement& run) {
                    const auto code = table.code(run.*point, column);
                    return code == PointTable::absent ? std::nullopt : std::optional(places[code]);
                }};
}

/// A column for an enumeration, with the names that files use.
template <typename Enum>
TableColumn wordColumn(const char* key, const QString& title, Enum Measurement::* member, Enum last,
                       std::string_view (*nameOf)(Enum)) {
    auto words = std::make_shared<std::vector<Value>>();
    for (int i = 0; i <= static_cast<int>(last); ++i) {
        words->emplace_back(std::string(nameOf(static_cast<Enum>(i))));
    }
    return {key, title, [words, member](const Measurement& run) { return &words->at(static_cast<int>(run.*member)); },
            [member](const Measurement& run) { return std::optional<double>(static_cast<int>(run.*member)); }};
}

TableColumn metricColumn(const Sweep& sweep, std::size_t index) {
    const Metric& metric = sweep.metrics[index];
    const auto number = [index](const Measurement& run) { return run.metric(index); };
    const auto first =
        std::ranges::find_if(sweep.measurements, [&](const Measurement& run) { return number(run) > 0.0; });
    const ShownUnit unit =
        metric.name == timeMetricName
            ? ShownUnit{1, TableColumns::tr("ms")}
            : unitForLargeValues(metric, first != sweep.measurements.end() ? number(*first).value() : 0);
    return {.key = metric.name,
            .title = unit.name.isEmpty() ? metricName(metric)
                                         : TableColumns::tr("%1 (%2)").arg(metricName(metric), unit.name),
            .number = number,
            .format = [factor = unit.factor](double value) { return figureText(value * factor, 4); }};
}

void addFieldColumns(std::vector<TableColumn>& columns, const Sweep& sweep) {
    for (std::size_t column = 0; column < sweep.cases.names().size(); ++column) {
        columns.push_back(fieldColumn(sweep.cases, column, &Measurement::workload));
    }
    for (std::size_t column = 0; column < sweep.configs.names().size(); ++column) {
        columns.push_back(fieldColumn(sweep.configs, column, &Measurement::config));
        const std::string& name = sweep.configs.names()[column];
        if (blocksPerCu(sweep.target, name, std::int64_t{1})) {
            const auto multiple = [&sweep, &name, column](const Measurement& run) {
                const Value* blocks = valueAt(sweep.configs, run.config, column);
                return blocks ? blocksPerCu(sweep.target, name, *blocks) : std::nullopt;
            };
            columns.push_back(
                {"blocks_per_cu", TableColumns::tr("× %1").arg(cuCountText(sweep.target)), {}, multiple, countCell});
        }
    }
}

void addThrottledColumn(std::vector<TableColumn>& columns, const Sweep& sweep) {
    static const std::array<Value, 2> flags{false, true};
    if (std::ranges::any_of(sweep.measurements, &Measurement::throttled)) {
        columns.push_back({"throttled", TableColumns::tr("throttled"),
                           [](const Measurement& run) { return &flags.at(run.throttled ? 1 : 0); },
                           [](const Measurement& run) { return std::optional<double>(run.throttled); }});
    }
}

void addResourceColumns(std::vector<TableColumn>& columns, const Sweep& sweep) {
    const auto add = [&](const char* key, const QString& title, std::optional<int> Resources::* member) {
        const auto number = [member](const Measurement& run) -> std::optional<double> {
            return run.details ? run.details->resources.*member : std::nullopt;
        };
        if (std::ranges::any_of(sweep.measurements, [&](const Measurement& run) { return number(run).has_value(); })) {
            columns.push_back({key, title, {}, number, countCell});
        }
    };
    if (std::ranges::any_of(sweep.measurements, [](const Measurement& run) { return run.details != nullptr; })) {
        add("registers", TableColumns::tr("registers"), &Resources::registers);
        add("spills", TableColumns::tr("spills"), &Resources::spills);
        add("shared_bytes", TableColumns::tr("static shared (B)"), &Resources::sharedBytes);
    }
    const auto occupancy = [footprints = Footprints(sweep)](const Measurement& run) {
        const auto found = footprints.of(run).occupancy;
        return found ? std::optional(found->fraction()) : std::nullopt;
    };
    if (std::ranges::any_of(sweep.measurements,
                            [&](const Measurement& run) { return run.details && occupancy(run); })) {
        const auto asShare = [](double fraction) { return toQString(shareText(fraction)); };
        columns.push_back({"occupancy", TableColumns::tr("occupancy"), {}, occupancy, asShare});
    }
}

} // namespace

std::vector<TableColumn> tableColumns(const Ranking& ranking) {
    const Sweep& sweep = ranking.sweep();
    std::vector<TableColumn> columns;
    addFieldColumns(columns, sweep);
    const auto speedup = [ranking](const Measurement& run) {
        return run.status == Status::Ok ? ranking.speedup(run.config, run.workload) : std::nullopt;
    };
    columns.push_back({"speedup", TableColumns::tr("speedup (×)"), {}, speedup, speedupCell});
    if (sweep.cases.size() > 1) {
        const auto mean = [ranking](const Measurement& run) { return ranking.meanSpeedup(run.config); };
        columns.push_back({"mean_speedup", TableColumns::tr("mean (×)"), {}, mean, speedupCell});
    }
    for (std::size_t i = 0; i < sweep.metrics.size(); ++i) {
        columns.push_back(metricColumn(sweep, i));
    }
    columns.push_back(
        wordColumn("status", TableColumns::tr("status"), &Measurement::status, allStatuses.back(), statusName));
    columns.push_back(wordColumn("verification", TableColumns::tr("output"), &Measurement::verification,
                                 Verification::Verified, verificationName));
    addThrottledColumn(columns, sweep);
    addResourceColumns(columns, sweep);
    if (isInspection(sweep)) {
        const auto needsARun = [](const TableColumn& column) {
            return column.key == "speedup" || column.key == "mean_speedup" || column.key == "verification";
        };
        std::erase_if(columns, needsARun);
    }
    return columns;
}

} // namespace gridtune
