#include "formats/profiles/amd/companions.hpp"

#include "model/study.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune::amd {
namespace {

std::optional<int> aboveZero(std::optional<int> count) {
    return count > 0 ? count : std::nullopt;
}

/// "AMD Instinct MI300X" for "MI300X_A1", and "AMD Instinct MI200" for "mi200".
std::string nameOfModel(std::string_view model) {
    if (!toLower(model).starts_with("mi")) {
        return std::string(model);
    }
    return "AMD Instinct MI" + std::string(model.substr(2, model.find('_') - 2));
}

} // namespace

void HostActivity::add(std::string_view domain, std::string_view name, const Span& span) {
    if (!domain.starts_with("MARKER")) {
        m_calls.push_back(span);
    } else if (domain.starts_with("MARKER_CORE") && span.end > span.start && !name.starts_with("roctx")) {
        m_ranges.push_back({span, m_names.add(name)});
    }
}

std::unordered_map<std::int64_t, std::uint32_t> HostActivity::rangesByCorrelation() const {
    std::vector<Range> ranges = m_ranges;
    std::vector<Span> calls = m_calls;
    const auto outerFirst = [](const Span& span) { return std::tuple(span.thread, span.start, -span.end); };
    std::ranges::sort(ranges, {}, outerFirst);
    std::ranges::sort(calls, {}, outerFirst);
    std::unordered_map<std::int64_t, std::uint32_t> names;
    // Where API calls are not traced, a launch carries the number of the range itself.
    for (const Range& range : ranges) {
        names[range.correlation] = range.name;
    }
    std::vector<const Range*> open;
    auto next = ranges.begin();
    for (const Span& call : calls) {
        for (; next != ranges.end() && std::pair(next->thread, next->start) <= std::pair(call.thread, call.start);
             ++next) {
            open.push_back(&*next);
        }
        while (!open.empty() && (open.back()->thread != call.thread || open.back()->end < call.start)) {
            open.pop_back();
        }
        if (!open.empty()) {
            names[call.correlation] = open.back()->name;
        }
    }
    return names;
}

void HostActivity::annotate(Recording& recording) const {
    if (m_ranges.empty()) {
        return;
    }
    const auto names = rangesByCorrelation();
    for (Launch& launch : recording.launches) {
        if (const auto found = names.find(launch.correlation); launch.correlation > 0 && found != names.end()) {
            launch.range = recording.ranges.add(m_names[found->second]);
        }
    }
}

std::vector<Agent> readAgents(TableRows& rows) {
    std::vector<Agent> gpus;
    while (rows.next()) {
        const auto text = [&](std::string_view name) { return rows.text(rows.column({name})); };
        const auto count = [&](std::string_view name) { return rows.smallCount(rows.column({name})); };
        if (text("Agent_Type") == "GPU") {
            gpus.push_back({.device = {.name = productName(count("Device_Id"), text("Product_Name")),
                                       .arch = baseArchitecture(text("Name")),
                                       .cuCount = aboveZero(count("Cu_Count"))},
                            .node = count("Node_Id"),
                            .logicalNode = count("Logical_Node_Id"),
                            .waveSize = aboveZero(count("Wave_Front_Size")),
                            .wavesPerCu = aboveZero(count("Max_Waves_Per_Cu"))});
        }
    }
    return gpus;
}

std::vector<Agent> readSystemInfo(TableRows& rows) {
    const Column arch = rows.column({"gpu_arch", "gpu_soc"});
    do {
        if (!rows.next()) {
            return {};
        }
    } while (!rows.text(arch).starts_with("gfx"));
    const auto count = [&](std::initializer_list<std::string_view> names) {
        return aboveZero(rows.smallCount(rows.column(names)));
    };
    const std::string model = nameOfModel(rows.text(rows.column({"gpu_model", "name"})));
    return {{.device = {.name = productName(count({"gpu_chip_id", "chip_id"}), model),
                        .arch = baseArchitecture(rows.text(arch)),
                        .cuCount = count({"cu_per_gpu", "numCU"})},
             .waveSize = count({"wave_size", "waveSize"}),
             .wavesPerCu = count({"max_waves_per_cu", "maxWavesPerCU"}),
             .ldsBanks = count({"lds_banks_per_cu"})}};
}

std::optional<Roofs> readCeilings(TableRows& rows) {
    do {
        if (!rows.next()) {
            return std::nullopt;
        }
    } while (std::isnan(rows.number(rows.column({"HBMBw"}))));
    // 0 is "not measured".
    const auto ceiling = [&](std::string_view name) {
        const double figure = rows.number(rows.column({name}));
        return figure > 0 ? std::optional(figure) : std::nullopt;
    };
    Roofs roofs{.source = "roofline.csv"};
    roofs.gbps = {ceiling("HBMBw"), ceiling("L2Bw"), ceiling("L1Bw"), ceiling("LDSBw")};
    for (const auto& [pipe, name] :
         {std::pair(Pipe::Fp64, "FP64Flops"), std::pair(Pipe::Fp32, "FP32Flops"), std::pair(Pipe::Fp16, "FP16Flops"),
          std::pair(Pipe::MatrixFp64, "MFMAF64Flops"), std::pair(Pipe::MatrixFp32, "MFMAF32Flops"),
          std::pair(Pipe::MatrixFp16, "MFMAF16Flops"), std::pair(Pipe::MatrixBf16, "MFMABF16Flops"),
          std::pair(Pipe::MatrixFp8, "MFMAF8Flops"), std::pair(Pipe::MatrixFp4, "MFMAF4Flops")}) {
        roofs.gflops[static_cast<std::size_t>(pipe)] = ceiling(name);
    }
    // Its devices are numbered unlike those of the launches. rocprof-compute's own chart also takes the first.
    if (rows.next()) {
        roofs.source += ", first device";
    }
    const auto isKnown = [](const std::optional<double>& figure) { return figure.has_value(); };
    const bool any = std::ranges::any_of(roofs.gbps, isKnown) || std::ranges::any_of(roofs.gflops, isKnown);
    return any ? std::optional(roofs) : std::nullopt;
}

std::vector<Transfer> readCopies(TableRows& rows) {
    const Column direction = rows.column({"Direction"});
    const Column startColumn = rows.column({"Start_Timestamp"});
    const Column endColumn = rows.column({"End_Timestamp"});
    std::vector<Transfer> copies;
    while (rows.next()) {
        const auto start = rows.timestamp(startColumn);
        const auto end = rows.timestamp(endColumn);
        if (start && end && start->whole > 0 && end->since(*start) >= 0) {
            copies.push_back(
                {.name = copyName(rows.text(direction)), .startNs = start->whole, .durationNs = end->since(*start)});
        }
    }
    return copies;
}

void readHostCalls(TableRows& rows, HostActivity& activity) {
    const Column domain = rows.column({"Domain"});
    const Column function = rows.column({"Function"});
    const Column thread = rows.column({"Thread_Id"});
    const Column correlation = rows.column({"Correlation_Id"});
    const Column startColumn = rows.column({"Start_Timestamp"});
    const Column endColumn = rows.column({"End_Timestamp"});
    while (rows.next()) {
        const auto start = rows.timestamp(startColumn);
        const auto end = rows.timestamp(endColumn);
        if (start && end) {
            activity.add(
                rows.text(domain), rows.text(function),
                {rows.count(thread).value_or(0), rows.count(correlation).value_or(0), start->whole, end->whole});
        }
    }
}

std::string copyName(std::string_view direction) {
    return "copy " + replaceAll(replaceAll(toLower(direction), "memory_copy_", ""), "_", " ");
}

} // namespace gridtune::amd
