#include "fuzz/input_files.hpp"

#include "fuzz/targets.hpp"
#include "support/characters.hpp"

#include <sys/mman.h>

#include <fstream>

namespace gridtune::fuzz {
namespace {

bool staysInFolder(std::string_view name) {
    const auto isPlain = [](char letter) { return characters::isWordPart(letter) || letter == '.' || letter == '/'; };
    return !name.empty() && name.size() < 100 && characters::isWordPart(name.front()) &&
           name.find("..") == std::string_view::npos && std::ranges::all_of(name, isPlain);
}

} // namespace

std::vector<NamedPart> namedParts(std::string_view input) {
    constexpr std::string_view opening = "==> ";
    constexpr std::string_view closing = " <==\n";
    std::vector<NamedPart> parts;
    while (input.starts_with(opening)) {
        input.remove_prefix(opening.size());
        const std::string_view name = input.substr(0, input.find(closing));
        input.remove_prefix(std::min(input.size(), name.size() + closing.size()));
        const std::string_view content = input.substr(0, input.find(opening));
        input.remove_prefix(content.size());
        if (staysInFolder(name)) {
            parts.push_back({name, content});
        }
    }
    return parts;
}

InputFiles::InputFiles(std::string_view input) {
    const std::vector<NamedPart> parts = namedParts(input);
    if (parts.empty()) {
        m_memory = Descriptor(::memfd_create("input", MFD_CLOEXEC));
        require(m_memory.writeAll(input), "the input can be stored");
        m_path = m_firstFile = "/proc/self/fd/" + std::to_string(m_memory.get());
        return;
    }
    m_path = m_folder.emplace().path();
    m_firstFile = m_path / parts.front().name;
    for (const NamedPart& part : parts) {
        std::error_code nameTaken;
        std::filesystem::create_directories((m_path / part.name).parent_path(), nameTaken);
        std::ofstream(m_path / part.name, std::ios::binary) << part.content;
    }
}

} // namespace gridtune::fuzz
