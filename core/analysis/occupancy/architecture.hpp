#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace gridtune {

/// What limits the blocks that are resident at once. A unit is what a block must fit in: an SM, a CU, or on RDNA a WGP.
struct UnitLimits {
    int waveSize = 0;
    int simds = 4;
    int wavesPerSimd = 0;
    int registerFile = 0; // per lane of one SIMD
    int registerGranule = 0;
    int sharedBytes = 0;
    int sharedGranule = 0;
    int sharedReserved = 0; // taken by the driver for each block
    int sharedPerBlock = 0; // the most that one block may ask for
    int blocks = 0;
};

struct Architecture {
    /// Gcn includes CDNA.
    enum class Family : std::uint8_t { Gcn, Rdna, Nvidia };

    std::string_view name;
    Family family = Family::Gcn;
    UnitLimits unit;
    /// A common device, and the count of units that its runtime reports.
    std::string_view typicalDevice;
    int typicalUnits = 0;

    bool isAmd() const { return family != Family::Nvidia; }
    /// "CU", "WGP" or "SM"
    std::string_view unitName() const;
};

std::span<const Architecture> knownArchitectures();
/// Takes "gfx90a:xnack-" and "sm_90a" too. Null if it is not known.
const Architecture* findArchitecture(std::string_view name);
/// Throws InputError, which lists the known ones.
const Architecture& requireArchitecture(std::string_view name);

/// What a runtime's count of units counts on `arch`, known or not: "core", "SM", "WGP" or "CU".
std::string_view countedUnitOf(std::string_view arch);

/// How RDNA code was compiled. Other families have no choice.
struct CodeMode {
    bool wave64 = false;
    bool cuMode = false;
};

} // namespace gridtune
