#include "backends/host/compiler_output.hpp"

#include "backends/host/rewrite.hpp"

#include <elf.h>

#include <cstring>

namespace gridtune::host {
namespace {

/// For each section, whether `first` leads to it.
std::vector<bool> sectionsReached(const ElfFile& object, std::size_t first) {
    const std::vector<std::vector<std::size_t>> uses = object.sectionsUsed();
    std::vector<bool> reached(uses.size());
    for (std::vector<std::size_t> pending{first}; !pending.empty();) {
        const std::size_t index = pending.back();
        pending.pop_back();
        if (index != SHN_UNDEF && index < reached.size() && !reached[index]) {
            reached[index] = true;
            pending.insert(pending.end(), uses[index].begin(), uses[index].end());
        }
    }
    return reached;
}

template <typename Record, typename Edit>
void editRecords(std::string& image, std::uint64_t offset, std::uint64_t count, Edit edit) {
    for (; count > 0; --count, offset += sizeof(Record)) {
        auto record = readAt<Record>(image, offset);
        edit(record);
        std::memcpy(&image[offset], &record, sizeof record);
    }
}

} // namespace

Reach reachOf(const ElfFile& object, std::string_view function) {
    const std::vector<bool> reached = sectionsReached(object, object.symbol(function).section);
    Reach reach;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const ElfFile::Section& section = object.sections()[index];
        if (reached[index] && (section.flags & SHF_TLS) != 0 && section.alignment >= sharedAlignment) {
            reach.sharedBytes += section.size;
        }
    }
    for (const ElfFile::Symbol& symbol : object.symbols()) {
        if (symbol.section < reached.size() && reached[symbol.section]) {
            reach.symbols.push_back(symbol.name);
        }
    }
    return reach;
}

void prepareLibrary(std::string& library) {
    constexpr std::uint64_t spareBytes = 256 << 10;
    const auto dropInitialisers = [](Elf64_Dyn& entry) {
        if (entry.d_tag == DT_INIT_ARRAYSZ || entry.d_tag == DT_FINI_ARRAYSZ) {
            entry.d_un.d_val = 0;
        }
    };
    const auto header = readAt<Elf64_Ehdr>(library, 0);
    editRecords<Elf64_Phdr>(library, header.e_phoff, header.e_phnum, [&](Elf64_Phdr& segment) {
        if (segment.p_type == PT_TLS) {
            segment.p_memsz += spareBytes;
        } else if (segment.p_type == PT_DYNAMIC) {
            editRecords<Elf64_Dyn>(library, segment.p_offset, segment.p_filesz / sizeof(Elf64_Dyn), dropInitialisers);
        }
    });
}

} // namespace gridtune::host
