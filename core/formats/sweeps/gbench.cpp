// The results of Google Benchmark.

#include "formats/input/json_reader.hpp"
#include "formats/input/units.hpp"
#include "formats/sweeps/gbench_names.hpp"
#include "formats/sweeps/importers.hpp"
#include "formats/sweeps/named_csv.hpp"
#include "formats/sweeps/vocabulary.hpp"
#include "support/statistics.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace gridtune {
namespace {

constexpr std::string_view gbenchBookkeeping =
    "name run_name run_type aggregate_name aggregate_unit family_index per_family_instance_index repetitions "
    "repetition_index threads iterations real_time cpu_time time_unit label error_occurred error_message skipped "
    "skip_message";

/// One repetition of a benchmark, or a statistic of them all.
struct GbenchRun {
    std::string name;
    /// "mean", "stddev" and so on; empty for a repetition. Unset where only the name can tell.
    std::optional<std::string> statistic;
    std::vector<std::pair<std::string, double>> figures;
    Status status = Status::Ok;
    std::string message;

    void add(std::string_view metric, std::optional<double> number) {
        if (number && std::isfinite(*number)) {
            figures.emplace_back(metric, *number);
        }
    }

    /// False if the unit is none of time.
    bool addTimes(std::optional<double> real, std::optional<double> cpu, std::string_view unit) {
        const auto factor = millisecondsPer(unit.empty() ? "ns" : unit);
        if (factor && real) {
            add(timeMetricName, scaled(*real, *factor));
        }
        // Beside a time that the benchmark took itself, the CPU's says nothing of the kernel.
        if (factor && cpu && name.find("/manual_time") == std::string::npos) {
            add("cpu_time_ms", scaled(*cpu, *factor));
        }
        return factor || status != Status::Ok || name.ends_with("_BigO") || name.ends_with("_RMS");
    }
};

/// Old JSON and all CSV mark a statistic by a suffix alone. A benchmark may be called "image_mean" too, so a suffix
/// counts only beside the "_stddev" row that every set of statistics has, or beside the benchmark's own rows.
void recogniseStatistics(std::vector<GbenchRun>& runs) {
    std::unordered_set<std::string> names;
    for (const GbenchRun& run : runs) {
        names.insert(run.name);
    }
    for (GbenchRun& run : runs) {
        const std::size_t cut = run.name.rfind('_');
        if (run.statistic || cut == std::string::npos) {
            continue;
        }
        const std::string base = run.name.substr(0, cut);
        const std::string suffix = run.name.substr(cut + 1);
        const bool hasStatistics = names.contains(base + "_stddev") || base.find('/') != std::string::npos;
        if (isOneOf(suffix, "BigO RMS") || (hasStatistics && isOneOf(suffix, "mean median stddev cv")) ||
            (names.contains(base + "_stddev") && !names.contains(run.name + "_stddev"))) {
            run.statistic = suffix;
            run.name = base;
        }
    }
}

/// The runs that make up each point: its repetitions, or failing those its median, or its mean.
std::vector<std::vector<const GbenchRun*>> runsOfPoints(const std::vector<GbenchRun>& runs) {
    std::vector<std::vector<const GbenchRun*>> points;
    std::unordered_map<std::string_view, std::size_t> byName;
    const auto worth = [](const GbenchRun& run) {
        const std::string statistic = run.statistic.value_or("");
        return statistic.empty() ? 3 : statistic == "median" ? 2 : statistic == "mean" ? 1 : 0;
    };
    for (const GbenchRun& run : runs) {
        if (worth(run) == 0) {
            continue;
        }
        const auto [known, isNew] = byName.try_emplace(run.name, points.size());
        std::vector<const GbenchRun*>& point = isNew ? points.emplace_back() : points[known->second];
        if (point.empty() || worth(run) > worth(*point.front())) {
            point = {&run};
        } else if (worth(run) == worth(*point.front())) {
            point.push_back(&run);
        }
    }
    return points;
}

ResultColumn& gbenchMetric(ResultTable& table, std::string_view name) {
    const std::string_view unit = name.ends_with("time_ms")    ? "ms"
                                  : name == "bytes_per_second" ? "B/s"
                                  : name == "items_per_second" ? "items/s"
                                                               : "";
    return table.metric(name, unit);
}

void setGbenchFigures(ResultTable& table, const std::vector<const GbenchRun*>& runs, std::string_view objective) {
    ResultRow& row = table.rows.back();
    std::vector<std::pair<ResultColumn*, std::vector<double>>> metrics;
    for (const GbenchRun* run : runs) {
        if (run->status != Status::Ok) {
            return row.fail(run->status, run->message);
        }
        if (run->figures.empty() || run->figures[0].first != timeMetricName || run->figures[0].second <= 0) {
            return row.fail(Status::RuntimeFailed, "the benchmark reported no time");
        }
        for (const auto& [name, number] : run->figures) {
            ResultColumn* column = &gbenchMetric(table, name);
            const auto known = std::ranges::find(metrics, column, [](const auto& metric) { return metric.first; });
            (known == metrics.end() ? metrics.emplace_back(column, std::vector<double>()) : *known)
                .second.push_back(number);
        }
    }
    const auto named = std::ranges::find(metrics, objective, [](const auto& metric) { return metric.first->name; });
    const auto& ranked = named == metrics.end() ? metrics.front() : *named;
    row.objective = ranked.first;
    if (!runs.front()->statistic || runs.front()->statistic->empty()) {
        row.setSamples(ranked.second, medianOf(ranked.second));
    }
    for (const auto& [column, numbers] : metrics) {
        table.set(*column, medianOf(numbers));
    }
}

void addGbenchPoints(ResultTable& table, std::vector<GbenchRun>& runs) {
    recogniseStatistics(runs);
    table.time();
    GbenchNames names(table);
    for (const std::vector<const GbenchRun*>& point : runsOfPoints(runs)) {
        table.rows.emplace_back();
        setGbenchFigures(table, point, names.set(point.front()->name));
    }
    names.finish();
}

GbenchRun gbenchRunOf(const JsonValue& entry, const JsonReader& reader) {
    GbenchRun run{.name = std::string((entry["run_name"] ? entry["run_name"] : entry["name"]).text())};
    if (entry["run_type"].text() == "iteration" || (entry["run_name"] && entry["aggregate_name"])) {
        run.statistic = entry["aggregate_name"].text();
    } else {
        run.name = entry["name"].text();
    }
    if (entry["error_occurred"].isTrue() || entry["skipped"].isTrue()) {
        run.status = entry["skipped"].isTrue() ? Status::Invalid : Status::RuntimeFailed;
        run.message = entry[entry["skipped"].isTrue() ? "skip_message" : "error_message"].text();
    }
    if (!run.addTimes(entry["real_time"].number(), entry["cpu_time"].number(), entry["time_unit"].text())) {
        throw InputError(reader.where(), "'" + std::string(entry["time_unit"].text()) + "' is no unit of time");
    }
    for (const JsonValue& counter : entry) {
        if (!isOneOf(counter.key(), gbenchBookkeeping) && counter.key() != timeMetricName) {
            run.add(counter.key(), counter.number());
        }
    }
    return run;
}

} // namespace

ResultTable importGbenchJson(const InputFile& file, const ImportChoices& /*choices*/) {
    std::vector<GbenchRun> runs;
    JsonReader reader(file);
    if (reader.enterMember("benchmarks")) {
        reader.forEach([&](const JsonValue& entry) { runs.push_back(gbenchRunOf(entry, reader)); });
    }
    ResultTable table;
    table.warnings = reader.finish();
    addGbenchPoints(table, runs);

    const JsonTree context = readJsonMember(file, "context");
    table.targets[0] = {std::string(context["hdp_gcn_arch_name"].text()), std::string(context["hdp_name"].text())};
    table.targets[0].cuCount = context["hdp_multi_processor_count"].positiveCount();
    table.hostName = context["host_name"].text();
    for (const char* name : {"size", "library_build_type", "date"}) {
        if (const auto value = context[name].value()) {
            table.machine.push_back({name, *value});
        }
    }
    return table;
}

ResultTable importGbenchCsv(const InputFile& file, const ImportChoices& choices) {
    constexpr std::size_t cellsOfFailedRow = 10;
    NamedCsv csv(file, {"real_time", "name", "iterations", "cpu_time"}, choices.numberStyle, cellsOfFailedRow);
    const CsvHeader& header = csv.header();
    const auto name = header.column("name");
    const auto real = header.column("real_time");
    const auto cpu = header.column("cpu_time");
    const auto unit = header.column("time_unit");
    const auto failed = header.column("error_occurred");
    const auto message = header.column("error_message");
    std::vector<std::pair<std::size_t, std::string>> counters;
    for (std::size_t i = 0; i < header.names.size(); ++i) {
        const std::string lower = replaceAll(toLower(header.names[i]), " ", "_");
        if (!lower.empty() && csv.hasNumbers(i) && !isOneOf(lower, gbenchBookkeeping) && lower != timeMetricName) {
            counters.emplace_back(i, isOneOf(lower, "bytes_per_second items_per_second") ? lower : header.names[i]);
        }
    }
    std::vector<GbenchRun> runs;
    while (csv.next()) {
        GbenchRun& run = runs.emplace_back(
            GbenchRun{.name = std::string(csv.text(name)), .message = std::string(csv.text(message))});
        run.status = csv.flag(failed) ? Status::RuntimeFailed : run.message.empty() ? Status::Ok : Status::Invalid;
        if (!run.addTimes(csv.number(real), csv.number(cpu), csv.text(unit))) {
            throw InputError(csv.where(), "'" + std::string(csv.text(unit)) + "' is no unit of time");
        }
        for (const auto& [column, counter] : counters) {
            run.add(counter, csv.number(column));
        }
    }
    ResultTable table;
    table.warnings = csv.warnings();
    addGbenchPoints(table, runs);
    return table;
}

} // namespace gridtune
