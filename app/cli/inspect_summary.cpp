#include "cli/inspect_summary.hpp"

#include "analysis/occupancy/explain.hpp"
#include "command_line/output.hpp"
#include "support/json_figures.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace gridtune {
namespace {

Json inspectedCellJson(const Sweep& sweep, const Measurement& cell, const Footprint& footprint) {
    const Resources& used = footprint.resources;
    const auto& occupancy = footprint.occupancy;
    Json row = Json::object();
    row["config"] = toJson(sweep.configs.at(cell.config));
    row["case"] = toJson(sweep.cases.at(cell.workload));
    row["status"] = statusName(cell.status);
    row["registers"] = heldOrNull(used.registers);
    row["accumulator_registers"] = heldOrNull(used.accumulatorRegisters);
    row["scalar_registers"] = heldOrNull(used.scalarRegisters);
    row["spills"] = heldOrNull(used.spills);
    row["scratch_bytes"] = heldOrNull(used.scratchBytes);
    row["shared_bytes"] = heldOrNull(footprint.sharedBytes());
    row["static_shared_bytes"] = heldOrNull(used.sharedBytes);
    row["wave_size"] = heldOrNull(used.waveSize);
    row["cu_mode"] = used.simdsPerBlock ? Json(footprint.mode.cuMode) : Json();
    row["threads_per_block"] = footprint.launch ? Json(footprint.launch->threadsPerBlock) : Json();
    row["blocks"] = footprint.launch ? Json(footprint.launch->blocks) : Json();
    row["occupancy"] = occupancy ? Json(occupancy->fraction()) : Json();
    row["resident_blocks"] = occupancy ? Json(occupancy->blocks) : Json();
    row["capped_by"] = occupancy ? Json::array() : Json();
    for (const OccupancyCap cap : occupancy.value_or(Occupancy()).caps) {
        row["capped_by"].push_back(occupancyCapNames.name(cap));
    }
    row["waves"] = footprint.waves ? Json(footprint.waves->count) : Json();
    row["last_wave_idle"] = footprint.waves ? Json(footprint.waves->lastIdle()) : Json();
    row["reason"] = cell.status == Status::Ok ? Json() : Json(cell.details->log);
    return row;
}

std::vector<std::string> footprintColumns(const Measurement& cell, const Footprint& footprint) {
    const auto count = [](std::optional<int> number) { return number ? std::to_string(*number) : "-"; };
    const auto shared = footprint.sharedBytes();
    return {count(footprint.resources.registers),
            count(footprint.resources.spills),
            shared ? formatBytes(static_cast<double>(*shared)) : "-",
            footprint.occupancy ? shareText(footprint.occupancy->fraction()) : "-",
            capText(footprint),
            footprint.waves ? std::to_string(footprint.waves->count) : "-",
            footprint.waves ? shareText(footprint.waves->lastIdle()) : "-",
            std::string(statusName(cell.status))};
}

} // namespace

void printInspectionJson(const Sweep& sweep, const std::optional<InspectedPair>& pair) {
    const Footprints footprints(sweep);
    Json document = toJson(sweep.provenance.machine);
    document["cu_count"] = heldOrNull(sweep.target.cuCount);
    Json rows = Json::array();
    for (const Measurement& cell : sweep.measurements) {
        rows.push_back(inspectedCellJson(sweep, cell, footprints.of(cell)));
    }
    document["configurations"] = std::move(rows);
    if (pair) {
        document["change"] = pair->change;
    }
    if (pair && pair->assembly) {
        Json lines = Json::array();
        for (const SideBySide::Row& row : pair->assembly->rows) {
            lines.push_back({{"left", row.left}, {"right", row.right}, {"matches", row.matches}});
        }
        document["assembly"] = {{"language", pair->assembly->language}, {"rows", std::move(lines)}};
    }
    printJson(document);
}

void printInspection(const Sweep& sweep, bool cuCountAssumed) {
    const Architecture& architecture = requireArchitecture(sweep.target.arch);
    fmt::print("{} for {}: compiled, not run. Waves are for {}{}.\n", printable(sweep.group), sweep.target.arch,
               countOf(sweep.target.cuCount.value_or(0), architecture.unitName()),
               cuCountAssumed ? fmt::format(", as on the {}; --cu-count sets another", architecture.typicalDevice)
                              : "");
    const bool manyCases = sweep.cases.size() > 1;
    for (CaseIndex workload = 0; manyCases && workload < sweep.cases.size(); ++workload) {
        fmt::print("case {}: {}\n", workload + 1, printable(toText(sweep.cases.at(workload))));
    }
    std::vector<std::vector<std::string>> rows{{"config", "case", architecture.isAmd() ? "VGPRs" : "registers",
                                                "spills", architecture.isAmd() ? "LDS" : "shared", "occupancy",
                                                "capped by", "waves", "last idle", "status"}};
    const Footprints footprints(sweep);
    for (const Measurement& cell : sweep.measurements) {
        auto& row = rows.emplace_back(footprintColumns(cell, footprints.of(cell)));
        row.insert(row.begin(), {toText(sweep.configs.at(cell.config)), std::to_string(cell.workload + 1)});
    }
    for (std::size_t row = 0; !manyCases && row < rows.size(); ++row) {
        rows[row].erase(rows[row].begin() + 1);
    }
    fmt::print("\n");
    printTable(rows);
}

void printInspectedPair(const InspectedPair& pair) {
    fmt::print("\n{}\n", printable(pair.change));
    if (pair.assembly) {
        fmt::print("\n{}: {}\n\n", pair.assembly->language, describeInstructionMix(*pair.assembly));
        for (const SideBySide::Row& row : pair.assembly->rows) {
            const char mark = row.matches ? ' ' : row.left.empty() ? '>' : row.right.empty() ? '<' : '|';
            fmt::print("{}\n", printable(fmt::format("{:<60} {} {}", row.left, mark, row.right)));
        }
    }
}

} // namespace gridtune
