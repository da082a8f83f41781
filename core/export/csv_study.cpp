#include "export/csv_study.hpp"

#include "export/csv_writer.hpp"
#include "formats/sweeps/own_table.hpp"

#include <algorithm>

namespace gridtune {
namespace {

using NameList = std::vector<std::string>;

void addName(NameList& names, const std::string& name) {
    if (std::ranges::find(names, name) == names.end()) {
        names.push_back(name);
    }
}

/// A column has one direction, so metrics of one name may need two.
bool shareAColumn(const Metric& left, const Metric& right) {
    return left.name == right.name && (left.higherIsBetter == right.higherIsBetter || left.name == timeMetricName);
}

std::optional<std::size_t> placeAmong(const std::vector<Metric>& metrics, const Metric& wanted) {
    const auto found =
        std::ranges::find_if(metrics, [&](const Metric& metric) { return shareAColumn(metric, wanted); });
    return found == metrics.end() ? std::nullopt : std::optional<std::size_t>(found - metrics.begin());
}

struct CsvColumns {
    NameList cases;
    NameList parameters;
    std::vector<Metric> metrics{{std::string(timeMetricName)}};

    bool hasLabel = false;
    bool hasObjective;

    explicit CsvColumns(const Study& study) : hasObjective(csvNamesObjective(study)) {
        for (const Sweep& sweep : study.sweeps) {
            hasLabel = hasLabel || !sweep.target.label.empty();
            std::ranges::for_each(sweep.cases.names(), [&](const std::string& name) { addName(cases, name); });
            std::ranges::for_each(sweep.configs.names(), [&](const std::string& name) { addName(parameters, name); });
            for (const Metric& metric : sweep.metrics) {
                if (!placeAmong(metrics, metric)) {
                    metrics.push_back(metric);
                }
            }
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
        all.insert(all.end(), {"status", metrics.front().name});
        std::for_each(metrics.begin() + 1, metrics.end(), [&](const Metric& metric) { add(metric.name, "_metric"); });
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
            cells.push_back(time[static_cast<std::ptrdiff_t>(placeAmong(metrics, objective).value_or(0))] +
                            (objective.higherIsBetter ? "=higher" : "=lower"));
        }
        return cells;
    }
};

/// A cell that equals the label is read back as a target with nothing but that label.
std::string targetCell(const Target& target, const std::vector<Target>& all) {
    const std::string name = targetName(target, all);
    return name == target.label && !(target.arch.empty() && target.device.empty()) ? name + "/" + name : name;
}

using Positions = std::vector<std::optional<std::size_t>>;

template <typename Name, typename Find>
Positions positionsOf(const std::vector<Name>& names, Find find) {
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
        const std::string target = targetCell(sweep.target, targets);
        const Positions cases = positionsOf(columns.cases, [&](const auto& name) { return sweep.cases.column(name); });
        const Positions parameters =
            positionsOf(columns.parameters, [&](const auto& name) { return sweep.configs.column(name); });
        const Positions metrics =
            positionsOf(columns.metrics, [&](const Metric& metric) { return placeAmong(sweep.metrics, metric); });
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
