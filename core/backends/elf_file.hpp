#pragma once

#include "model/error.hpp"

#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <vector>

namespace gridtune {

/// A part of a compiler's output. Throws Error if it does not lie inside.
std::string_view slice(std::string_view bytes, std::uint64_t offset, std::uint64_t size);

template <typename T>
T readAt(std::string_view bytes, std::uint64_t offset) {
    T value;
    const std::string_view part = slice(bytes, offset, sizeof value);
    std::memcpy(&value, part.data(), part.size());
    return value;
}

/// A little-endian 64-bit ELF image: an AMD code object, a cubin, or a host's object file. It views the image, which
/// must outlive it. Whatever the bytes are, a function either answers or throws Error.
class ElfFile {
public:
    struct Symbol {
        std::string_view name;
        bool isCodeOrData;
        std::size_t section;
        std::uint64_t value;
        std::uint64_t size;
    };

    struct Section {
        std::string_view name;
        std::uint32_t type;
        std::uint32_t link;
        std::uint32_t info;
        std::uint64_t flags;
        std::uint64_t address;
        std::uint64_t alignment;
        std::uint64_t size;
        std::string_view bytes; // empty if it takes no room in the file
    };

    explicit ElfFile(std::string_view image);

    const std::vector<Section>& sections() const { return m_sections; }
    /// Of all tables.
    const std::vector<Symbol>& symbols() const { return m_symbols; }

    std::optional<std::string_view> section(std::string_view name) const;
    std::optional<std::string_view> note(std::string_view owner, std::uint32_t type) const;
    const Symbol& symbol(std::string_view name) const;
    /// The initial value of a variable.
    std::string_view variable(std::string_view name) const;
    /// In a shared object: the function or variable whose address this pointer variable is given when loaded.
    std::optional<std::string_view> pointee(std::string_view pointer) const;
    /// In an object file: for each section, the sections whose symbols it refers to.
    std::vector<std::vector<std::size_t>> sectionsUsed() const;

private:
    const Section& sectionAt(std::size_t index) const;
    Symbol symbolAt(const Section& table, std::size_t index) const;

    std::vector<Section> m_sections;
    std::vector<Symbol> m_symbols;
    bool m_relocatable = false;
};

} // namespace gridtune
