#include "analysis/roofline/roofline_tables.hpp"

#include "export/csv_writer.hpp"
#include "support/json_figures.hpp"

#include <nlohmann/json.hpp>

namespace gridtune {
namespace {

Json boundJson(const RooflineRow& row, const RooflineSource& source) {
    const auto bound = row.bound();
    if (!bound) {
        return {};
    }
    if (const auto* pipe = std::get_if<Pipe>(&*bound)) {
        return source.roofs.oneComputeRoof ? "compute" : pipeNames.name(*pipe);
    }
    return memoryLevelNames.name(std::get<MemoryLevel>(*bound));
}

/// Flat, and with the same keys for every row.
Json rooflineRowJson(const RooflineRow& row, const RooflineSource& source) {
    const auto memoryBound = row.memoryBound();
    Json object{{"name", row.name},
                {"source", source.name},
                {"calls", row.calls},
                {"duration_ns", figureOrNull(row.durationNs)},
                {"flops", figureOrNull(row.flops)},
                {"flops_are_lower_bound", row.flopsAreLowerBound},
                {"dram_read_bytes", figureOrNull(row.dramReadBytes)},
                {"dram_write_bytes", figureOrNull(row.dramWriteBytes)},
                {"achieved_occupancy", figureOrNull(row.achievedOccupancy)},
                {"intensity", figureOrNull(row.intensity())},
                {"gflops", figureOrNull(row.gflops())},
                {"gbps", figureOrNull(row.gbps())},
                {"memory_bound", memoryBound ? Json(*memoryBound) : Json()},
                {"bound", boundJson(row, source)},
                {"roof_share", figureOrNull(row.share())},
                {"dram_share", figureOrNull(row.dramShare())},
                {"saving_ns", figureOrNull(row.savingNs)},
                {"precision", row.pipe ? Json(pipeNames.name(*row.pipe)) : Json()}};
    for (const MemoryLevel level : allMemoryLevels) {
        object[std::string(memoryLevelNames.name(level)) + "_bytes"] = figureOrNull(row.bytes[slotOf(level)]);
    }
    object["full_name"] = row.fullName;
    return object;
}

template <typename Names, typename Peaks>
Json chosenPeaksJson(const Names& names, const Peaks& peaks) {
    Json object = Json::object();
    for (std::size_t i = 0; i < peaks.size(); ++i) {
        if (const std::optional<Peak>& peak = peaks[i]) {
            object[std::string(names.names[i])] = {
                {"value", peak->value},
                {"origin", originName(peak->origin)},
                {"source", peak->source},
                {"citation", peak->citation.empty() ? Json() : Json(peak->citation)}};
        }
    }
    return object;
}

Json rooflineSourceJson(const RooflineSource& source) {
    return {{"name", source.name},
            {"kind", source.isSweep ? "sweep" : "profile"},
            {"device", source.deviceName},
            {"cpu_timings", source.isHost()},
            {"roofs",
             {{"gflops", chosenPeaksJson(pipeNames, source.roofs.gflops)},
              {"gbps", chosenPeaksJson(memoryLevelNames, source.roofs.gbps)}}},
            {"total", rooflineRowJson(source.total, source)}};
}

} // namespace

Json toJson(const Roofline& roofline) {
    const auto rows = [&](const std::vector<RooflineRow>& list) {
        Json array = Json::array();
        for (const RooflineRow& row : list) {
            array.push_back(rooflineRowJson(row, roofline.sources[row.source]));
        }
        return array;
    };
    Json total =
        rooflineRowJson(roofline.total, roofline.sources.empty() ? RooflineSource() : roofline.sources.front());
    total.erase("source");
    Json sources = Json::array();
    for (const RooflineSource& source : roofline.sources) {
        sources.push_back(rooflineSourceJson(source));
    }
    Json missing = Json::array();
    for (const auto& [explanation, command] : roofline.missing) {
        missing.push_back({{"explanation", explanation}, {"command", command.empty() ? Json() : Json(command)}});
    }
    return {{"total", total},
            {"kernels", rows(roofline.kernels)},
            {"ranges", rows(roofline.ranges)},
            {"sources", sources},
            {"missing", missing},
            {"warnings", roofline.warnings}};
}

std::string rooflineCsv(const Roofline& roofline) {
    if (roofline.sources.empty()) {
        return {};
    }
    CsvWriter writer;
    const Json headings = rooflineRowJson({}, {});
    writer.text("kind");
    for (const auto& column : headings.items()) {
        writer.text(column.key());
    }
    writer.endRow();
    const auto write = [&](const char* kind, const RooflineRow& row) {
        writer.text(kind);
        for (const Json& cell : rooflineRowJson(row, roofline.sources[row.source])) {
            const std::optional<Value> value = cell.is_null() ? std::nullopt : std::optional(valueFromJson(cell));
            writer.value(value ? &*value : nullptr);
        }
        writer.endRow();
    };
    for (const RooflineRow& row : roofline.kernels) {
        write("kernel", row);
    }
    for (const RooflineRow& row : roofline.ranges) {
        write("range", row);
    }
    for (const RooflineSource& source : roofline.sources) {
        write("total", source.total);
    }
    return std::move(writer).str();
}

} // namespace gridtune
