#include "backends/elf_file.hpp"

#include <elf.h>

#include <algorithm>

namespace gridtune {

namespace {

[[noreturn]] void damagedImage(const std::string& how) {
    throw Error("The compiler's output cannot be read: " + how + ".");
}

std::string_view textAt(std::string_view table, std::uint64_t offset) {
    const std::size_t end = table.find('\0', offset);
    if (end == std::string_view::npos) {
        damagedImage("a name lies outside its table");
    }
    return table.substr(offset, end - offset);
}

std::uint64_t paddedToWords(std::uint64_t size) {
    return (size + 3) / 4 * 4;
}

} // namespace

std::string_view slice(std::string_view bytes, std::uint64_t offset, std::uint64_t size) {
    if (offset > bytes.size() || size > bytes.size() - offset) {
        damagedImage("it is cut short");
    }
    return bytes.substr(offset, size);
}

ElfFile::ElfFile(std::string_view image) {
    const auto header = readAt<Elf64_Ehdr>(image, 0);
    if (!image.starts_with(ELFMAG) || header.e_ident[EI_CLASS] != ELFCLASS64 ||
        header.e_ident[EI_DATA] != ELFDATA2LSB || header.e_shentsize != sizeof(Elf64_Shdr)) {
        damagedImage("it is no 64-bit ELF file");
    }
    m_relocatable = header.e_type == ET_REL;
    const std::string_view table = slice(image, header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr));
    const auto namesHeader = readAt<Elf64_Shdr>(table, header.e_shstrndx * sizeof(Elf64_Shdr));
    const std::string_view names = slice(image, namesHeader.sh_offset, namesHeader.sh_size);
    for (std::size_t offset = 0; offset < table.size(); offset += sizeof(Elf64_Shdr)) {
        const auto entry = readAt<Elf64_Shdr>(table, offset);
        // Cubins have section types of their own that take no room in the file.
        const bool stored = entry.sh_type != SHT_NOBITS && entry.sh_offset <= image.size() &&
                            entry.sh_size <= image.size() - entry.sh_offset;
        m_sections.push_back({textAt(names, entry.sh_name), entry.sh_type, entry.sh_link, entry.sh_info, entry.sh_flags,
                              entry.sh_addr, entry.sh_addralign, entry.sh_size,
                              stored ? image.substr(entry.sh_offset, entry.sh_size) : std::string_view()});
    }
    for (const std::uint32_t type : {SHT_DYNSYM, SHT_SYMTAB}) {
        const auto found = std::ranges::find(m_sections, type, &Section::type);
        for (std::size_t i = 0; found != m_sections.end() && i < found->bytes.size() / sizeof(Elf64_Sym); ++i) {
            m_symbols.push_back(symbolAt(*found, i));
        }
    }
}

const ElfFile::Section& ElfFile::sectionAt(std::size_t index) const {
    if (index >= m_sections.size()) {
        damagedImage("a section is missing");
    }
    return m_sections[index];
}

ElfFile::Symbol ElfFile::symbolAt(const Section& table, std::size_t index) const {
    const auto entry = readAt<Elf64_Sym>(table.bytes, index * sizeof(Elf64_Sym));
    const unsigned type = ELF64_ST_TYPE(entry.st_info);
    return {textAt(sectionAt(table.link).bytes, entry.st_name), type == STT_FUNC || type == STT_OBJECT, entry.st_shndx,
            entry.st_value, entry.st_size};
}

const ElfFile::Symbol& ElfFile::symbol(std::string_view name) const {
    const auto found = std::ranges::find(m_symbols, name, &Symbol::name);
    if (found == m_symbols.end()) {
        damagedImage("it lacks " + std::string(name));
    }
    return *found;
}

std::optional<std::string_view> ElfFile::section(std::string_view name) const {
    const auto found = std::ranges::find(m_sections, name, &Section::name);
    return found == m_sections.end() ? std::nullopt : std::optional(found->bytes);
}

std::optional<std::string_view> ElfFile::note(std::string_view owner, std::uint32_t type) const {
    for (const Section& notes : m_sections) {
        for (std::uint64_t offset = 0; notes.type == SHT_NOTE && offset < notes.bytes.size();) {
            const auto header = readAt<Elf64_Nhdr>(notes.bytes, offset);
            const std::string_view name = slice(notes.bytes, offset + sizeof header, header.n_namesz);
            const std::uint64_t content = offset + sizeof header + paddedToWords(header.n_namesz);
            if (header.n_type == type && name.substr(0, name.find('\0')) == owner) {
                return slice(notes.bytes, content, header.n_descsz);
            }
            offset = content + paddedToWords(header.n_descsz);
        }
    }
    return std::nullopt;
}

std::string_view ElfFile::variable(std::string_view name) const {
    const Symbol& found = symbol(name);
    const Section& home = sectionAt(found.section);
    return slice(home.bytes, found.value - (m_relocatable ? 0 : home.address), found.size);
}

std::optional<std::string_view> ElfFile::pointee(std::string_view pointer) const {
    const std::uint64_t place = symbol(pointer).value;
    for (const Section& table : m_sections) {
        for (std::size_t offset = 0; table.type == SHT_RELA && offset < table.bytes.size();
             offset += sizeof(Elf64_Rela)) {
            const auto entry = readAt<Elf64_Rela>(table.bytes, offset);
            if (entry.r_offset != place) {
                continue;
            }
            // The linker names the target, or has already resolved it to an address.
            if (const std::size_t index = ELF64_R_SYM(entry.r_info); index != 0) {
                return entry.r_addend == 0 ? std::optional(symbolAt(sectionAt(table.link), index).name) : std::nullopt;
            }
            for (const Symbol& candidate : m_symbols) {
                if (candidate.isCodeOrData && candidate.value == static_cast<std::uint64_t>(entry.r_addend)) {
                    return candidate.name;
                }
            }
        }
    }
    return std::nullopt;
}

std::vector<std::vector<std::size_t>> ElfFile::sectionsUsed() const {
    std::vector<std::vector<std::size_t>> uses(m_sections.size());
    for (const Section& table : m_sections) {
        if (table.type != SHT_RELA || table.info >= uses.size()) {
            continue;
        }
        for (std::size_t offset = 0; offset < table.bytes.size(); offset += sizeof(Elf64_Rela)) {
            const std::size_t index = ELF64_R_SYM(readAt<Elf64_Rela>(table.bytes, offset).r_info);
            uses[table.info].push_back(symbolAt(sectionAt(table.link), index).section);
        }
    }
    return uses;
}

} // namespace gridtune
