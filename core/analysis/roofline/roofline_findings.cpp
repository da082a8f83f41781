#include "analysis/roofline/roofline_findings.hpp"

#include "analysis/roofline/collect_command.hpp"
#include "analysis/roofline/sweep_work.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace gridtune {
namespace {

using RowList = std::vector<const RooflineRow*>;

/// "gemm", "gemm and 2 other kernels"
std::string namesOfRows(const RowList& rows) {
    return rows.front()->name + (rows.size() > 1 ? " and " + countOf(rows.size() - 1, "other kernel") : "");
}

class SourceReview {
public:
    SourceReview(Roofline& roofline, const RooflineInput& input, std::size_t index)
        : m_roofline(roofline), m_input(input), m_source(roofline.sources[index]),
          m_lead(roofline.sources.size() > 1 ? m_source.name + ": " : "") {
        for (const RooflineRow& row : roofline.kernels) {
            if (row.source == index) {
                m_rows.push_back(&row);
            }
        }
    }

    void run() {
        findRowsAboveRoof();
        if (m_source.isSweep) {
            reviewSweep();
        } else {
            findMissingCounters();
            findUncountedWork();
        }
        reviewRoofs();
    }

private:
    RowList rowsWhere(const std::function<bool(const RooflineRow&)>& holds) const {
        RowList found;
        std::ranges::copy_if(m_rows, std::back_inserter(found), [&](const RooflineRow* row) { return holds(*row); });
        return found;
    }

    void warn(const std::string& text) { m_roofline.warnings.push_back(m_lead + text); }
    void lack(const std::string& explanation, const std::string& command) {
        m_roofline.missing.push_back({m_lead + explanation, command});
    }

    std::string counterCommand() const {
        return collectCommand(m_source.vendor, m_source.device.arch,
                              m_input.profiles[m_source.input]->profile().format);
    }

    std::string likelyCause(const Bound& bound) const {
        if (m_source.isSweep) {
            return "The spec's work may be too high, the data may have stayed in a cache, or the roof is too low.";
        }
        if (m_source.vendor == Vendor::Amd && bound == Bound(MemoryLevel::Dram)) {
            return "AMD counts hits in the Infinity Cache as DRAM traffic. Otherwise the roof or the times are wrong.";
        }
        if (m_source.vendor == Vendor::Amd && std::holds_alternative<Pipe>(bound)) {
            return "AMD counts idle lanes as working, and packed instructions can beat a roof. Otherwise the roof or "
                   "the times are wrong.";
        }
        return "The roof is too low for this device and clock, or the times or counts are wrong.";
    }

    void findRowsAboveRoof() {
        RowList above = rowsWhere(&RooflineRow::isAboveRoof);
        std::ranges::stable_sort(above, std::greater(), &RooflineRow::share);
        if (!above.empty()) {
            const Bound bound = *above.front()->bound();
            warn(fmt::format("{} {} above the roof, at {}{:.0f}% of the {} roof. {}", namesOfRows(above),
                             above.size() > 1 ? "lie" : "lies", above.size() > 1 ? "up to " : "",
                             100 * *above.front()->share(), m_source.boundLabel(bound), likelyCause(bound)));
        }
    }

    void findMissingCounters() {
        std::vector<std::string> lacking;
        const auto check = [&](const char* what, const std::function<bool(const RooflineRow&)>& lacks) {
            const std::size_t count = rowsWhere(lacks).size();
            if (count > 0) {
                lacking.push_back(
                    what + (count < m_rows.size() ? fmt::format(" (for {} of {} kernels)", count, m_rows.size()) : ""));
            }
        };
        check("durations", [](const RooflineRow& row) { return !row.durationNs; });
        if (countsFlops(m_source.device.arch)) {
            check("flops", [](const RooflineRow& row) { return !row.flops; });
        } else if (!m_source.total.flops) {
            lack(m_source.device.arch + " has no counters of floating-point operations, so flops are unknown. A sweep "
                                        "whose spec states its \"work\" gets a point on any device.",
                 {});
        }
        check("DRAM bytes", [](const RooflineRow& row) { return !row.bytes[slotOf(MemoryLevel::Dram)]; });
        check("tensor operations", &RooflineRow::flopsAreLowerBound);
        if (!lacking.empty()) {
            const std::string last = lacking.back();
            lacking.pop_back();
            lack("The profile lacks " + (lacking.empty() ? last : join(lacking, ", ") + " and " + last) +
                     ". To collect them, run:",
                 counterCommand());
        }
    }

    void findUncountedWork() {
        if (const RowList rows = rowsWhere(&RooflineRow::flopsAreLowerBound); !rows.empty()) {
            warn(namesOfRows(rows) + " did tensor work that was not counted. The true point lies higher and further "
                                     "right, so the share of the roof and the saving are unknown.");
        }
        const RowList idle = rowsWhere([](const RooflineRow& row) { return row.flops == 0 && row.savingNs > 0; });
        double saving = 0;
        for (const RooflineRow* row : idle) {
            saving += *row->savingNs;
        }
        if (!idle.empty() && saving > 0.1 * m_source.total.savingNs.value_or(0)) {
            warn(namesOfRows(idle) + " did no floating-point work. Integer work is not counted, so the saving there "
                                     "holds only if memory is the limit.");
        }
    }

    void reviewSweep() {
        const Sweep& sweep = m_input.sweeps[m_source.input].ranking.sweep();
        for (const auto& [metric, key] : {std::pair("gflops", "flops"), std::pair("gbps", "bytes")}) {
            if (!sweep.metricIndex(metric)) {
                lack(fmt::format(R"(The sweep states no {0}. Add "{0}" to "work" in its spec, and run it again.)", key),
                     {});
            }
        }
        const SweepPrecisions precisions(sweep);
        const auto isAssumed = [&](const RooflineRow& row) {
            return row.flops > 0 && !precisions.of(row.cell->first, row.cell->second);
        };
        if (!m_source.roofs.oneComputeRoof && !m_source.roofs.isEmpty() && !rowsWhere(isAssumed).empty()) {
            warn("no field or argument has a floating-point type, so the flops are taken to be FP32.");
        }
        if (m_source.isHost()) {
            warn("these are CPU timings, which say nothing about a GPU.");
        }
    }

    void reviewRoofs() {
        const ChosenRoofs& roofs = m_source.roofs;
        const auto& dram = roofs.gbps[slotOf(MemoryLevel::Dram)];
        std::vector<std::string> lacking;
        bool usesRated = dram && dram->origin == Roofs::Origin::Table;
        bool usesTable = dram && dram->origin != Roofs::Origin::File;
        for (const Pipe pipe : allPipes) {
            const auto& peak = roofs.gflops[slotOf(pipe)];
            const auto isHeldUp = [&](const RooflineRow& row) {
                return row.flops && !row.computeNs && row.flopsByPipe[slotOf(pipe)] > 0;
            };
            if (!peak && !rowsWhere(isHeldUp).empty()) {
                lacking.push_back(roofLabel(pipe, m_source.vendor));
            } else if (peak && m_source.pipesInUse[slotOf(pipe)]) {
                usesRated = usesRated || peak->origin == Roofs::Origin::Table;
                usesTable = usesTable || peak->origin != Roofs::Origin::File;
            }
        }
        if (!dram) {
            lacking.emplace_back("DRAM");
        }
        if (!lacking.empty()) {
            const std::string gap =
                m_source.device.name.empty() && roofs.isEmpty()
                    ? "The file does not name its device, so no roof is known"
                    : fmt::format("No {}roof is known for {}", roofs.isEmpty() ? "" : join(lacking, " or ") + " ",
                                  m_source.deviceName);
            lack(gap + ". Choose a device from the table, give its peaks, or measure them on it:",
                 m_source.isHost() ? "gridtune roofline --measure --device host" : "gridtune roofline --measure");
        }
        if (usesTable && !roofs.doubt.empty()) {
            warn(roofs.doubt);
        }
        if (usesRated && !m_source.isSweep && m_source.total.gflops() &&
            m_input.profiles[m_source.input]->profile().format.starts_with("ncu")) {
            warn("ncu usually lowers the clock while it profiles, so kernels look further from rated roofs than they "
                 "are. A profile made with --set roofline holds its own roofs.");
        }
    }

    Roofline& m_roofline;
    const RooflineInput& m_input;
    const RooflineSource& m_source;
    std::string m_lead;
    RowList m_rows;
};

} // namespace

void addFindings(Roofline& roofline, const RooflineInput& input) {
    for (std::size_t source = 0; source < roofline.sources.size(); ++source) {
        SourceReview(roofline, input, source).run();
    }
    std::vector<std::string> withoutWork;
    for (const RooflineSweep& each : input.sweeps) {
        if (!statesWork(each.ranking.sweep())) {
            withoutWork.push_back(each.ranking.sweep().group);
        }
    }
    if (!withoutWork.empty()) {
        roofline.warnings.push_back(
            withoutWork.front() +
            (withoutWork.size() > 1 ? " and " + countOf(withoutWork.size() - 1, "other sweep") : "") +
            R"( cannot be placed without "work": {"flops": ..., "bytes": ...} in the spec.)");
    }
    // What is wrong with a file, such as its times, bears on every figure, so it comes first.
    std::vector<std::string> ofFiles;
    for (const SharedProfile& grouped : input.profiles) {
        for (const std::string& warning : grouped->profile().warnings) {
            ofFiles.push_back((roofline.sources.size() > 1 ? grouped->profile().name + ": " : "") + warning);
        }
    }
    roofline.warnings.insert(roofline.warnings.begin(), ofFiles.begin(), ofFiles.end());
}

} // namespace gridtune
