#pragma once

// AMD's code objects.

#include "backends/elf_file.hpp"
#include "model/binary.hpp"

namespace gridtune::gpu {

/// The GPU's code object out of what `hipcc --genco` wrote. Throws Error.
std::string_view unbundle(std::string_view bundle);

/// Fills in the resources and the largest block of `kernel.symbol` from the metadata note. False if that is no kernel.
bool readAmdResources(const ElfFile& codeObject, CompiledKernel& kernel);

struct ArgumentSlot {
    std::size_t offset;
    std::size_t size;
};
/// Where a kernel's own arguments lie in its argument buffer. Throws Error if there is no such kernel.
std::vector<ArgumentSlot> amdArgumentSlots(const ElfFile& codeObject, const std::string& symbol);

} // namespace gridtune::gpu
