#include "analysis/occupancy/architecture.hpp"

#include "model/error.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <array>

namespace gridtune {
namespace {

constexpr int kibibyte = 1024;

constexpr UnitLimits gcnUnit(int wavesPerSimd, int registerFile, int registerGranule, int ldsKib = 64,
                             int ldsGranule = 512) {
    return {.waveSize = 64,
            .wavesPerSimd = wavesPerSimd,
            .registerFile = registerFile,
            .registerGranule = registerGranule,
            .sharedBytes = ldsKib * kibibyte,
            .sharedGranule = ldsGranule,
            .sharedPerBlock = ldsKib * kibibyte,
            .blocks = 16};
}

constexpr UnitLimits rdnaUnit(int wavesPerSimd, int registerFile, int registerGranule) {
    return {.waveSize = 32,
            .wavesPerSimd = wavesPerSimd,
            .registerFile = registerFile,
            .registerGranule = registerGranule,
            .sharedBytes = 128 * kibibyte,
            .sharedGranule = 512,
            .sharedPerBlock = 64 * kibibyte,
            .blocks = 32};
}

/// Every SM has 64 Ki registers, handed to warps 256 at a time.
constexpr UnitLimits smUnit(int major, int threads, int blocks, int sharedKib, int partitions = 4) {
    const int reserved = major >= 8 ? kibibyte : 0;
    return {.waveSize = 32,
            .simds = partitions,
            .wavesPerSimd = threads / 32 / partitions,
            .registerFile = 65536 / 32 / partitions,
            .registerGranule = 8,
            .sharedBytes = sharedKib * kibibyte,
            .sharedGranule = major >= 8 ? 128 : 256,
            .sharedReserved = reserved,
            .sharedPerBlock = major >= 7 ? sharedKib * kibibyte - reserved : 48 * kibibyte,
            .blocks = blocks};
}

constexpr auto gcn = Architecture::Family::Gcn;
constexpr auto rdna = Architecture::Family::Rdna;
constexpr auto nvidia = Architecture::Family::Nvidia;
constexpr UnitLimits vega = gcnUnit(10, 256, 4);
constexpr UnitLimits cdna2 = gcnUnit(8, 512, 8);
constexpr UnitLimits rdna1 = rdnaUnit(20, 1024, 8);
constexpr UnitLimits rdnaSmallFile = rdnaUnit(16, 1024, 16);
constexpr UnitLimits rdnaLargeFile = rdnaUnit(16, 1536, 24);

constexpr auto architectureTable = std::to_array<Architecture>({
    {"gfx900", gcn, vega, "MI25", 64},
    {"gfx906", gcn, vega, "MI50", 60},
    {"gfx908", gcn, vega, "MI100", 120},
    {"gfx90a", gcn, cdna2, "MI250X (one GCD)", 110},
    {"gfx942", gcn, cdna2, "MI300X", 304},
    {"gfx950", gcn, gcnUnit(8, 512, 8, 160, 1280), "MI355X", 256},
    {"gfx1010", rdna, rdna1, "RX 5700 XT", 20},
    {"gfx1012", rdna, rdna1, "RX 5500 XT", 11},
    {"gfx1030", rdna, rdnaSmallFile, "RX 6900 XT", 40},
    {"gfx1031", rdna, rdnaSmallFile, "RX 6700 XT", 20},
    {"gfx1032", rdna, rdnaSmallFile, "RX 6600 XT", 16},
    {"gfx1034", rdna, rdnaSmallFile, "RX 6500 XT", 8},
    {"gfx1035", rdna, rdnaSmallFile, "Radeon 680M", 6},
    {"gfx1100", rdna, rdnaLargeFile, "RX 7900 XTX", 48},
    {"gfx1101", rdna, rdnaLargeFile, "RX 7800 XT", 30},
    {"gfx1102", rdna, rdnaSmallFile, "RX 7600", 16},
    {"gfx1103", rdna, rdnaSmallFile, "Radeon 780M", 6},
    {"gfx1150", rdna, rdnaSmallFile, "Radeon 890M", 8},
    {"gfx1151", rdna, rdnaLargeFile, "Radeon 8060S", 20},
    {"gfx1152", rdna, rdnaSmallFile, "Radeon 860M", 4},
    {"gfx1200", rdna, rdnaLargeFile, "RX 9060 XT", 16},
    {"gfx1201", rdna, rdnaLargeFile, "RX 9070 XT", 32},
    {"sm_60", nvidia, smUnit(6, 2048, 32, 64, 2), "P100", 56},
    {"sm_61", nvidia, smUnit(6, 2048, 32, 96), "GTX 1080 Ti", 28},
    {"sm_70", nvidia, smUnit(7, 2048, 32, 96), "V100", 80},
    {"sm_75", nvidia, smUnit(7, 1024, 16, 64), "T4", 40},
    {"sm_80", nvidia, smUnit(8, 2048, 32, 164), "A100", 108},
    {"sm_86", nvidia, smUnit(8, 1536, 16, 100), "RTX 3090", 82},
    {"sm_87", nvidia, smUnit(8, 1536, 16, 164), "Jetson AGX Orin", 16},
    {"sm_89", nvidia, smUnit(8, 1536, 24, 100), "RTX 4090", 128},
    {"sm_90", nvidia, smUnit(9, 2048, 32, 228), "H100 SXM", 132},
    {"sm_100", nvidia, smUnit(10, 2048, 32, 228), "B200", 148},
    {"sm_103", nvidia, smUnit(10, 2048, 32, 228), "B300", 148},
    {"sm_110", nvidia, smUnit(11, 1536, 24, 228), "Jetson Thor", 20},
    {"sm_120", nvidia, smUnit(12, 1536, 24, 100), "RTX 5090", 170},
    {"sm_121", nvidia, smUnit(12, 1536, 24, 100), "GB10", 48},
});

} // namespace

std::string_view Architecture::unitName() const {
    return countedUnitOf(name);
}

std::span<const Architecture> knownArchitectures() {
    return architectureTable;
}

const Architecture* findArchitecture(std::string_view name) {
    if (name.starts_with("gfx")) {
        name = name.substr(0, name.find(':'));
    } else if (name.ends_with('a') || name.ends_with('f')) {
        name.remove_suffix(1);
    }
    const auto* found = std::ranges::find(architectureTable, name, &Architecture::name);
    return found == architectureTable.end() ? nullptr : found;
}

std::string_view countedUnitOf(std::string_view arch) {
    // From gfx10 on, HIP counts WGPs, each of two CUs.
    return arch == "host" ? "core" : arch.starts_with("sm_") ? "SM" : arch.starts_with("gfx1") ? "WGP" : "CU";
}

const Architecture& requireArchitecture(std::string_view name) {
    if (const Architecture* found = findArchitecture(name)) {
        return *found;
    }
    std::vector<std::string> names;
    names.reserve(architectureTable.size());
    for (const Architecture& known : architectureTable) {
        names.emplace_back(known.name);
    }
    throw InputError("'" + std::string(name) + "' is no architecture that gridtune knows. The known ones are " +
                     join(names, ", ") + ".");
}

} // namespace gridtune
