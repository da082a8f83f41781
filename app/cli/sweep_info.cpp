#include "cli/sweep_info.hpp"

#include "analysis/sensor_summary.hpp"
#include "command_line/output.hpp"
#include "run/sensors/machine_facts.hpp"
#include "support/json_figures.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <iostream>

namespace gridtune {
namespace {

struct SweepTally {
    std::size_t measurements = 0;
    std::array<std::size_t, allStatuses.size()> statuses{};
    std::optional<double> bestTime;

    void add(const Sweep& sweep) {
        const auto time = sweep.metricIndex(timeMetricName);
        measurements += sweep.measurements.size();
        for (const Measurement& measurement : sweep.measurements) {
            ++statuses.at(static_cast<std::size_t>(measurement.status));
            if (const auto value = time ? measurement.metric(*time) : std::nullopt; value > 0) {
                bestTime = std::min(*value, bestTime.value_or(*value));
            }
        }
    }

    void addTo(Json& object) const {
        object["measurements"] = measurements;
        object["best_time_ms"] = heldOrNull(bestTime);
        object["statuses"] = Json::object();
        for (const Status status : allStatuses) {
            if (const std::size_t count = statuses.at(static_cast<std::size_t>(status))) {
                object["statuses"][std::string(statusName(status))] = count;
            }
        }
    }

    /// "12 ok, 1 timeout"
    std::string statusText() const {
        std::vector<std::string> parts;
        for (const Status status : allStatuses) {
            if (const std::size_t count = statuses.at(static_cast<std::size_t>(status))) {
                parts.push_back(std::to_string(count) + " " + std::string(statusName(status)));
            }
        }
        return parts.empty() ? "none" : join(parts, ", ");
    }
};

Json sweepInfoJson(const Sweep& sweep, const std::vector<Target>& targets) {
    Json entry = Json::object();
    entry["group"] = sweep.group;
    entry["target"] = targetName(sweep.target, targets);
    entry["arch"] = textOrNull(sweep.target.arch);
    entry["device"] = textOrNull(sweep.target.device);
    entry["label"] = textOrNull(sweep.target.label);
    entry["cu_count"] = heldOrNull(sweep.target.cuCount);
    entry["cpu_timings"] = sweep.target.isHost();
    entry["parameters"] = sweep.configs.names();
    entry["case_fields"] = sweep.cases.names();
    entry["metrics"] = Json::array();
    for (const Metric& metric : sweep.metrics) {
        entry["metrics"].push_back({{"name", metric.name},
                                    {"unit", textOrNull(metric.unit)},
                                    {"better", metric.higherIsBetter ? "higher" : "lower"}});
    }
    entry["configurations"] = sweep.configs.size();
    entry["cases"] = sweep.cases.size();
    entry["default"] = sweep.defaultConfig ? toJson(sweep.configs.at(*sweep.defaultConfig)) : Json();
    entry["pick"] = sweep.pick ? toJson(sweep.configs.at(*sweep.pick)) : Json();
    entry["outdated"] = sweep.outdated;
    entry["throttled"] = countThrottled(sweep);
    entry["machine"] = toJson(sweep.provenance.machine);
    SweepTally tally;
    tally.add(sweep);
    tally.addTo(entry);
    return entry;
}

Json importInfoJson(const ImportReport& report) {
    Json entry{{"file", report.file.string()}, {"format", report.format}, {"columns", Json::array()}};
    for (const ImportedColumn& column : report.columns) {
        entry["columns"].push_back({{"name", column.name},
                                    {"role", roleName(column.role)},
                                    {"unit", textOrNull(column.unit)},
                                    {"objective", column.objective},
                                    {"doubt", textOrNull(column.doubt)}});
    }
    if (report.tableForm) {
        entry["table"] = tableFormName(*report.tableForm);
    }
    return entry;
}

void printSweepTable(const Study& study) {
    const std::vector<Target> targets = targetsOf(study);
    std::vector<std::vector<std::string>> rows{
        {"Group", "Target", "Configs", "Cases", "Measurements", "Best time", "Objective"}};
    for (const Sweep& sweep : study.sweeps) {
        SweepTally tally;
        tally.add(sweep);
        rows.push_back(
            {sweep.group, targetName(sweep.target, targets) + (sweep.target.isHost() ? " (CPU timings)" : ""),
             std::to_string(sweep.configs.size()), std::to_string(sweep.cases.size()),
             tally.statusText() + (sweep.outdated > 0 ? "; " + std::to_string(sweep.outdated) + " outdated" : ""),
             tally.bestTime ? formatMilliseconds(*tally.bestTime) : "unknown",
             sweep.metrics.empty() ? "none" : sweep.metrics[0].name});
    }
    printTable(rows);
}

void printColumnRoles(const ImportReport& report) {
    std::cout << '\n'
              << printable(report.file.string()) << " (" << report.format
              << (report.tableForm ? ", " + std::string(tableFormName(*report.tableForm)) + " form" : "") << ")\n";
    std::vector<std::vector<std::string>> rows{{"Column", "Role", "Unit", "First values"}};
    for (const ImportedColumn& column : report.columns) {
        const std::string role = std::string(roleName(column.role)) + (isMetric(column.role) ? " is better" : "") +
                                 (column.objective ? ", objective" : "") + (column.doubt.empty() ? "" : " (a guess)");
        std::vector<std::string> samples = column.samples;
        while (samples.size() > 1 && join(samples, ", ").size() > 60) {
            samples.pop_back();
        }
        if (!samples.empty()) {
            rows.push_back({column.name, role, column.unit, join(samples, ", ")});
        }
    }
    printTable(rows);
}

void printMachines(const Study& study) {
    const std::vector<Target> targets = targetsOf(study);
    for (const Target& target : targets) {
        Fields facts;
        for (const Sweep& sweep : study.sweeps) {
            addMachineFacts(facts, sweep.target.sameAs(target) ? sweep.provenance.machine : Fields());
        }
        std::vector<std::vector<std::string>> rows{{"Where it ran", targetName(target, targets)}};
        for (const Field& fact : facts) {
            rows.push_back({fact.name, toText(fact.value)});
        }
        if (!facts.empty()) {
            std::cout << '\n';
            printTable(rows);
        }
    }
}

void printStudyFields(const Study& study) {
    std::vector<std::vector<std::string>> rows{{"Group", "Device", "Parameters", "Case fields", "Default"}};
    for (const Sweep& sweep : study.sweeps) {
        rows.push_back({sweep.group, sweep.target.device, join(sweep.configs.names(), ", "),
                        join(sweep.cases.names(), ", "),
                        sweep.defaultConfig ? toText(sweep.configs.at(*sweep.defaultConfig)) : "none"});
    }
    std::cout << '\n';
    printTable(rows);
}

} // namespace

void describeSweeps(const LoadedStudy& loaded, bool asJson) {
    const Study& study = loaded.study;
    const std::vector<Target> targets = targetsOf(study);
    std::vector<std::string> warnings = study.warnings;
    SweepTally tally;
    for (const Sweep& sweep : study.sweeps) {
        tally.add(sweep);
        for (const std::string& warning : sweep.warnings) {
            warnings.push_back(sweep.group + " on " + targetName(sweep.target, targets) + ": " + warning);
        }
    }
    printWarnings(warnings);
    if (asJson) {
        Json document{{"kind", "sweep"}, {"format", study.format}, {"warnings", warnings}};
        tally.addTo(document);
        document["sweeps"] = document["files"] = Json::array();
        for (const Sweep& sweep : study.sweeps) {
            document["sweeps"].push_back(sweepInfoJson(sweep, targets));
        }
        for (const ImportReport& report : loaded.reports) {
            document["files"].push_back(importInfoJson(report));
        }
        return printJson(document);
    }
    std::cout << "A sweep (" << study.format << ") of " << countOf(tally.measurements, "measurement") << ": "
              << tally.statusText() << "\n\n";
    printSweepTable(study);
    if (std::ranges::any_of(loaded.reports, [](const ImportReport& report) { return report.columns.empty(); })) {
        printStudyFields(study);
        printMachines(study);
    }
    for (const ImportReport& report : loaded.reports) {
        if (!report.columns.empty()) {
            printColumnRoles(report);
        }
    }
}

} // namespace gridtune
