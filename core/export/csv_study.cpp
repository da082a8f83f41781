#include "export/csv_study.hpp"

#include "export/csv_writer.hpp"

#include <algorithm>

namespace gridtune {
namespace {

using NameList = std::vector<std::string>;

void addName(NameList& names, const std::string& name) {
    if (std::ranges::find(names, name) == names.end()) {
        names.push_back(name);
    }
}

struct CsvColumns {
    NameList cases;
    NameList parameters;
    NameList metrics{std::string(timeMetricName)};

    bool hasLabel = false;
    bool hasObjective;

    explicit CsvColumns(const Study& study) : hasObjective(csvNamesObjective(study)) {
        for (const Sweep& sweep : study.sweeps) {
            hasLabel = hasLabel || !sweep.target.label.empty();
            std::ranges::for_each(sweep.cases.names(), [&](const std::string& name) { addName(cases, name); });
            std::ranges::for_each(sweep.configs.names(), [&](const std::string& name) { addName(parameters, name); });
            std::ranges::for_each(sweep.metrics, [&](const Metric& metric) { addName(metrics, metric.name); });
        }
    }

    NameList headings() const {
        NameList all{"group", "target"};
        const auto add = [&](std::string name, const char* suffix) {
            while (name == "status" || name == timeMetricName || name == csvLabelHeading ||
                   name == csvObjectiveHeading || std::ranges::find(all, name) != all.end()) {
                name += suffix;
            }
            all.push_back(std::move(name));
        };
        std::ranges::for_each(cases, [&](const std::string& name) { add(name, "_case"); });
        std::ranges::for_each(parameters, [&](const std::string& name) { add(name, "_parameter"); });
        all.insert(all.end(), {"status", metrics.front()});
        std::for_each(metrics.begin() + 1, metrics.end(), [&](const std::string& name) { add(name, "_metric"); });
        if (hasLabel) {
            all.emplace_back(csvLabelHeading);
        }
        if (hasObjective) {
            all.emplace_back(csvObjectiveHeading);
        }
        return all;
    }

    /// The cells that end each of a sweep's rows.
    NameList endOfRow(const Sweep& sweep, const NameList& headings) const {
        NameList cells;
        if (hasLabel) {
            cells.push_back(sweep.target.label);
        }
        if (hasObjective && sweep.metrics.empty()) {
            cells.emplace_back();
        } else if (hasObjective) {
            const Metric& objective = sweep.metrics.front();
            const auto time = std::ranges::find(headings, timeMetricName);
            cells.push_back(time[std::ranges::find(metrics, objective.name) - metrics.begin()] +
                            (objective.higherIsBetter ? "=higher" : "=lower"));
        }
        return cells;
    }
};

using Positions = std::vector<std::optional<std::size_t>>;

template <typename Find>
Positions positionsOf(const NameList& names, Find find) {
    Positions positions(names.size());
    std::ranges::transform(names, positions.begin(), find);
    return positions;
}

void writePoint(CsvWriter& csv, const PointTable& table, const Positions& columns, PointIndex point) {
    for (const auto column : columns) {
        const PointTable::Code code = column ? table.code(point, *column) : PointTable::absent;
        csv.value(code == PointTable::absent ? nullptr : &table.levels(*column)[code]);
    }
}

} // namespace

bool csvNamesObjective(const Study& study) {
    return std::ranges::any_of(study.sweeps, [](const Sweep& sweep) {
        const std::string_view name = sweep.metrics.empty() ? timeMetricName : std::string_view(sweep.metrics[0].name);
        return name != timeMetricName && name != "bytes_per_second" && name != "items_per_second";
    });
}

std::string studyAsCsv(const Study& study) {
    const CsvColumns columns(study);
    const std::vector<Target> targets = targetsOf(study);
    CsvWriter csv;
    const NameList headings = columns.headings();
    csv.row(headings);
    for (const Sweep& sweep : study.sweeps) {
        const std::string target = targetName(sweep.target, targets);
        const Positions cases = positionsOf(columns.cases, [&](const auto& name) { return sweep.cases.column(name); });
        const Positions parameters =
            positionsOf(columns.parameters, [&](const auto& name) { return sweep.configs.column(name); });
        const Positions metrics =
            positionsOf(columns.metrics, [&](const auto& name) { return sweep.metricIndex(name); });
        const NameList ending = columns.endOfRow(sweep, headings);
        for (const Measurement& measurement : sweep.measurements) {
            csv.text(sweep.group).text(target);
            writePoint(csv, sweep.cases, cases, measurement.workload);
            writePoint(csv, sweep.configs, parameters, measurement.config);
            csv.text(statusName(measurement.status));
            for (const auto metric : metrics) {
                csv.number(metric ? measurement.metric(*metric) : std::nullopt);
            }
            csv.row(ending);
        }
    }
    return std::move(csv).str();
}

} // namespace gridtune
