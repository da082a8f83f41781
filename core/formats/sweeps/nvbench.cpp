// The results of NVIDIA's nvbench.

#include "formats/input/json_reader.hpp"
#include "formats/sweeps/guess_roles.hpp"
#include "formats/sweeps/importers.hpp"
#include "formats/sweeps/named_csv.hpp"
#include "formats/sweeps/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gridtune {
namespace {

enum NvFigure : std::uint8_t { GpuTime, BatchTime, CpuTime, ItemRate, ByteRate, Noise, SampleCount, NvFigureCount };
using NvFigures = std::array<std::optional<double>, NvFigureCount>;

struct NvSummary {
    NvFigure figure;
    std::string_view tag;
    std::string_view oldName; // before 2022
    std::string_view heading; // in CSV
};

constexpr NvSummary nvSummaries[] = {
    {GpuTime, "nv/cold/time/gpu/mean", "Average GPU Time (Cold)", "GPU Time (sec)"},
    {BatchTime, "nv/batch/time/gpu/mean", "Average GPU Time (Batch)", "Batch GPU (sec)"},
    {CpuTime, "nv/cold/time/cpu/mean", "Average CPU Time (Cold)", "CPU Time (sec)"},
    {CpuTime, "nv/cpu_only/time/cpu/mean"},
    {ItemRate, "nv/cold/bw/item_rate", "Element Throughput", "Elem/s (elem/sec)"},
    {ItemRate, "nv/cpu_only/bw/item_rate"},
    {ByteRate, "nv/cold/bw/global/bytes_per_second", "Average Global Memory Throughput", "GlobalMem BW (bytes/sec)"},
    {ByteRate, "nv/cpu_only/bw/global/bytes_per_second"},
    {Noise, "nv/cold/time/gpu/stdev/relative"},
    {Noise, "nv/cpu_only/time/cpu/stdev/relative"},
    {SampleCount, "nv/cold/sample_size", "", "Samples"},
    {SampleCount, "nv/cpu_only/sample_size"},
};

std::uint32_t indexOfTarget(ResultTable& table, const Target& target) {
    const auto known = std::ranges::find_if(table.targets, [&](const Target& other) { return other.sameAs(target); });
    const auto index = static_cast<std::uint32_t>(known - table.targets.begin());
    if (known == table.targets.end()) {
        table.targets.push_back(target);
    }
    return index;
}

void setNvFigures(ResultTable& table, const NvFigures& figures) {
    ResultRow& row = table.rows.back();
    const auto inMilliseconds = [&](NvFigure figure) {
        return figures[figure] ? std::optional(*figures[figure] * 1e3) : std::nullopt;
    };
    const NvFigure timed = figures[GpuTime] ? GpuTime : figures[BatchTime] ? BatchTime : CpuTime;
    const auto time = inMilliseconds(timed);
    table.set(table.time(), time);
    row.objective = &table.time();
    if (timed == CpuTime && time) {
        row.target = indexOfTarget(table, {"host"});
    } else if (timed == GpuTime) {
        table.set(table.metric("batch_time_ms", "ms", Role::LowerIsBetter), inMilliseconds(BatchTime));
        table.set(table.metric("cpu_time_ms", "ms", Role::LowerIsBetter), inMilliseconds(CpuTime));
    }
    table.set(table.metric("items_per_second", "items/s", Role::HigherIsBetter), figures[ItemRate]);
    table.set(table.metric("bytes_per_second", "B/s", Role::HigherIsBetter), figures[ByteRate]);
    // The time is a mean of at least ten samples, so its standard error gives the interval.
    if (timed != BatchTime && time > 0 && figures[Noise] > 0 && figures[SampleCount] >= 10 &&
        std::isfinite(*time * *figures[Noise])) {
        const double student = 1.96 + 2.8 / (*figures[SampleCount] - 1);
        const double ratio = 1 + student * *figures[Noise] / std::sqrt(*figures[SampleCount]);
        row.measurement.interval = Interval{*time / ratio, *time * ratio};
    }
}

/// Lists of named things were objects before 2022, and are arrays since.
std::string_view nameInList(const JsonValue& entry) {
    return entry.key().empty() ? entry["name"].text() : entry.key();
}

const JsonValue& entryCalled(const JsonValue& list, std::string_view name) {
    for (const JsonValue& entry : list) {
        if (nameInList(entry) == name) {
            return entry;
        }
    }
    return JsonValue::missing();
}

void addNvState(ResultTable& table, const JsonValue& benchmark, const JsonValue& state) {
    table.setGroup(benchmark["name"].text());
    for (const JsonValue& axis : state["axis_values"]) {
        const bool isType = entryCalled(benchmark["axes"], nameInList(axis))["type"].text() == "type";
        const std::string_view text = axis["value"].text();
        table.set(nameInList(axis), isType ? Role::Case : Role::Parameter, valueFromText(text));
    }
    if (state["is_skipped"].isTrue()) {
        return table.rows.back().fail(Status::Invalid, std::string(state["skip_reason"].text()));
    }
    NvFigures figures;
    for (const JsonValue& summary : state["summaries"]) {
        const std::string_view tag = summary["tag"] ? summary["tag"].text() : nameInList(summary);
        const JsonValue& data = summary["data"] ? summary["data"] : summary["values"] ? summary["values"] : summary;
        const auto number = entryCalled(data, "value")["value"].number();
        for (const NvSummary& known : nvSummaries) {
            if (!tag.empty() && (tag == known.tag || tag == known.oldName)) {
                figures[known.figure] = number;
            }
        }
        if (tag == "nv/cold/walltime" && state["timeout"].number() > 0) {
            table.rows.back().measurement.noisy = number >= state["timeout"].number();
        }
    }
    setNvFigures(table, figures);
}

Target nvTarget(const JsonValue& device) {
    Target target{.device = std::string(device["name"].text())};
    if (const auto version = device["sm_version"].integer()) {
        target.arch = "sm_" + std::to_string(*version / 10);
    }
    target.cuCount = device["number_of_sms"].positiveCount();
    return target;
}

/// Columns appear as benchmarks first need them, so an axis can stand to the right of the results. But a skipped
/// state has only axes, and results say what they are.
bool isNvAxis(const CsvHeader& header, std::size_t column) {
    const std::string& name = header.names[column];
    if (name.empty() || name.ends_with(" (pow2)") || isOneOf(squashed(name), "benchmark device devicename skipped")) {
        return false;
    }
    return column < header.column("Skipped") || header.column(name + " (pow2)") ||
           !(name.ends_with(')') || isOneOf(squashed(name), "samples noise bwutil batch"));
}

} // namespace

ResultTable importNvbenchJson(const InputFile& file, const ImportChoices& /*choices*/) {
    ResultTable table;
    table.time();
    std::map<std::string, std::uint32_t, std::less<>> targetOfDevice;
    const JsonTree devices = readJsonMember(file, "devices");
    for (const JsonValue& device : devices.root()) {
        targetOfDevice[std::string(device["id"].text())] = indexOfTarget(table, nvTarget(device));
    }
    JsonReader reader(file);
    if (reader.enterMember("benchmarks")) {
        reader.forEach([&](const JsonValue& benchmark) {
            for (const JsonValue& state : benchmark["states"]) {
                const auto target = targetOfDevice.find(state["device"].text());
                table.rows.emplace_back().target = target != targetOfDevice.end() ? target->second
                                                   : state["device"]              ? 0
                                                                                  : indexOfTarget(table, {"host"});
                addNvState(table, benchmark, state);
            }
        });
    }
    table.warnings = reader.finish();
    guessDimensionRoles(table);
    return table;
}

ResultTable importNvbenchCsv(const InputFile& file, const ImportChoices& choices) {
    NamedCsv csv(file, {"Device Name", "Benchmark", "Skipped"}, choices.numberStyle);
    const CsvHeader& header = csv.header();
    std::array<std::optional<std::size_t>, NvFigureCount> columnOf;
    for (const NvSummary& known : nvSummaries) {
        columnOf[known.figure] = known.heading.empty() ? columnOf[known.figure] : header.column(known.heading);
    }
    // Of the two "Noise" columns, each follows its time.
    if (const auto time = columnOf[GpuTime];
        time && *time + 1 < header.names.size() && squashed(header.names[*time + 1]) == "noise") {
        columnOf[Noise] = *time + 1;
    }
    std::vector<std::size_t> axes;
    for (std::size_t column = 0; column < header.names.size(); ++column) {
        if (isNvAxis(header, column)) {
            axes.push_back(column);
        }
    }
    const auto benchmark = header.column("Benchmark");
    const auto device = header.column("Device Name");
    const auto skipped = header.column("Skipped");
    ResultTable table;
    table.time();
    while (csv.next()) {
        table.rows.emplace_back().target = indexOfTarget(table, {.device = std::string(csv.text(device))});
        table.setGroup(csv.text(benchmark));
        for (const std::size_t axis : axes) {
            if (!csv.text(axis).empty()) {
                const Value value = csv.value(axis);
                const bool isType = std::holds_alternative<std::string>(value) && !dimensionRoleOf(header.names[axis]);
                table.set(header.names[axis], isType ? Role::Case : Role::Parameter, value);
            }
        }
        NvFigures figures;
        std::ranges::transform(columnOf, figures.begin(), [&](auto column) { return csv.number(column); });
        if (csv.flag(skipped)) {
            table.rows.back().fail(Status::Invalid, "skipped");
        } else {
            setNvFigures(table, figures);
        }
    }
    table.warnings = csv.warnings();
    guessDimensionRoles(table);
    return table;
}

} // namespace gridtune
