#pragma once

// NVIDIA's cubins, and what ptxas says about them when given -v.

#include "backends/elf_file.hpp"
#include "model/binary.hpp"

namespace gridtune::gpu {

/// Fills in the resources and the largest block of `kernel.symbol`. False if that is no kernel.
bool readNvidiaResources(const ElfFile& cubin, std::string_view log, CompiledKernel& kernel);

/// The log without the lines that -v adds.
std::string withoutPtxasInfo(std::string_view log);

} // namespace gridtune::gpu
