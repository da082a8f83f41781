#pragma once

#include "support/descriptor.hpp"
#include "support/files.hpp"

#include <optional>
#include <vector>

namespace gridtune::fuzz {

struct NamedPart {
    std::string_view name;
    std::string_view content;
};

/// The parts of an input in which each starts with a line "==> NAME <==", as `head` prints them. Empty if it has none.
std::vector<NamedPart> namedParts(std::string_view input);

/// An input as a file in memory, or as a folder if it has named parts.
class InputFiles {
public:
    explicit InputFiles(std::string_view input);

    const Path& path() const { return m_path; }
    /// The file, or the folder's first.
    const Path& firstFile() const { return m_firstFile; }

private:
    Descriptor m_memory;
    std::optional<TemporaryFolder> m_folder;
    Path m_path;
    Path m_firstFile;
};

} // namespace gridtune::fuzz
