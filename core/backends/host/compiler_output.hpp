#pragma once

// What the host compiler's outputs tell, without loading them. Damaged files throw Error.

#include "backends/elf_file.hpp"

#include <string>

namespace gridtune::host {

struct Reach {
    std::vector<std::string_view> symbols; // defined in the sections reached
    std::uint64_t sharedBytes = 0;
};

/// All that a function refers to, directly or not. `object` must have one section for each function and variable.
Reach reachOf(const ElfFile& object, std::string_view function);

/// Makes a library load as a GPU's code object does: without running the file's static initialisers. It also gets
/// spare room after static shared memory, so that an overrun there does not reach the worker's heap.
void prepareLibrary(std::string& library);

} // namespace gridtune::host
