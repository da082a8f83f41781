#include "analysis/roofline/sweep_work.hpp"

#include "formats/input/json_value.hpp"
#include "formats/sweeps/vocabulary.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// Also of vector types and of C spellings: "float4", "__half2".
std::optional<Pipe> pipeOfTypeName(std::string_view type) {
    const std::string name = toLower(type);
    const std::string element =
        name.substr(0, name.size() - (!name.empty() && name.back() >= '2' && name.back() <= '4' ? 1 : 0));
    for (const auto& [pipe, names] : {std::pair(Pipe::Fp64, "double f64 fp64 float64 f64_r"),
                                      {Pipe::Fp32, "float single f32 fp32 float32 f32_r"},
                                      {Pipe::Fp16, "half __half f16 fp16 float16 f16_r"}}) {
        if (isOneOf(name, names) || isOneOf(element, names)) {
            return pipe;
        }
    }
    return std::nullopt;
}

bool namesAType(const std::string& field) {
    const std::string name = toLower(field);
    return isOneOf(name, "t real scalar element") || name.ends_with("_t") || name.find("type") != std::string::npos ||
           name.find("prec") != std::string::npos;
}

std::optional<RooflineRow> rowOfCell(const Ranking& ranking, const SweepPrecisions& precisions, ConfigIndex config,
                                     CaseIndex workload) {
    const Sweep& sweep = ranking.sweep();
    const Cell cell = ranking.cell(config, workload);
    if (!cell.value || !cell.measurement) {
        return std::nullopt;
    }
    const auto figure = [&](std::string_view metric) {
        const auto index = sweep.metricIndex(metric);
        return index ? sweep.measurements[*cell.measurement].metric(*index) : std::nullopt;
    };
    const auto milliseconds = figure(timeMetricName);
    if (!(milliseconds > 0)) {
        return std::nullopt;
    }
    RooflineRow row{.cell = std::pair(config, workload), .calls = 1, .durationNs = *milliseconds * 1e6};
    if (const auto gflops = figure("gflops")) {
        row.flops = *gflops * *row.durationNs;
        row.flopsByPipe[slotOf(precisions.of(config, workload).value_or(Pipe::Fp32))] = *row.flops;
    }
    if (const auto gbps = figure("gbps")) {
        row.bytes[slotOf(MemoryLevel::Dram)] = *gbps * *row.durationNs;
    }
    return row;
}

/// Only the fields in which the cases differ.
std::string briefCaseText(const PointTable& cases, CaseIndex workload) {
    Fields fields = cases.at(workload);
    std::erase_if(fields, [&](const Field& field) { return cases.levels(*cases.column(field.name)).size() < 2; });
    return toText(fields);
}

} // namespace

bool statesWork(const Sweep& sweep) {
    return sweep.metricIndex(timeMetricName) && (sweep.metricIndex("gflops") || sweep.metricIndex("gbps"));
}

SweepPrecisions::SweepPrecisions(const Sweep& sweep) : m_sweep(sweep) {
    const JsonTree spec(sweep.provenance.specText);
    for (const JsonValue& argument : spec["arguments"]) {
        m_ofArguments = m_ofArguments ? m_ofArguments : pipeOfTypeName(argument["type"].text());
        m_argumentTypes += argument["type"].text();
    }
}

std::optional<Pipe> SweepPrecisions::of(ConfigIndex config, CaseIndex workload) const {
    for (const Fields& fields : {m_sweep.cases.at(workload), m_sweep.configs.at(config)}) {
        for (const Field& field : fields) {
            const auto* word = std::get_if<std::string>(&field.value);
            const auto pipe = word != nullptr ? pipeOfTypeName(*word) : std::nullopt;
            if (!pipe) {
                continue;
            }
            // Buffering is "single" or "double" too, a pass "single", and a tile "half".
            const bool isPlainWord = isOneOf(toLower(*word), "single double half");
            const bool isType =
                namesAType(field.name) || m_argumentTypes.find("{" + field.name + "}") != std::string::npos;
            if (!isPlainWord || isType || (!m_ofArguments && toLower(field.name).find("buf") == std::string::npos)) {
                return pipe;
            }
        }
    }
    return m_ofArguments;
}

std::vector<RooflineRow> rowsOfSweep(const RooflineSweep& input) {
    const Sweep& sweep = input.ranking.sweep();
    const SweepPrecisions precisions(sweep);
    std::vector<RooflineRow> rows;
    for (const CaseIndex workload : input.ranking.casesWithResults()) {
        const auto best = input.ranking.bestInCase(workload);
        const std::string which = briefCaseText(sweep.cases, workload);
        std::vector<std::pair<std::optional<ConfigIndex>, std::string>> wanted{{best, "best"},
                                                                               {sweep.defaultConfig, "default"}};
        for (const ConfigIndex config : input.chosen) {
            wanted.emplace_back(config, config < sweep.configs.size() ? toText(sweep.configs.at(config)) : "");
        }
        std::vector<ConfigIndex> taken;
        for (const auto& [config, role] : wanted) {
            if (!config || *config >= sweep.configs.size() || std::ranges::count(taken, *config) > 0) {
                continue;
            }
            taken.push_back(*config);
            if (auto row = rowOfCell(input.ranking, precisions, *config, workload)) {
                const std::string lead = sweep.group + (which.empty() ? "" : " " + which) + ": ";
                row->name = lead + role;
                row->fullName = lead + toText(sweep.configs.at(*config));
                row->isAlternative = config != best;
                rows.push_back(std::move(*row));
            }
        }
    }
    return rows;
}

} // namespace gridtune
