#pragma once

#include "formats/input/input_file.hpp"

#include <optional>

namespace gridtune {

/// An input as a file that SQLite can open: itself, or a temporary copy if it is compressed or came through a pipe.
class PlainFile {
public:
    explicit PlainFile(const InputFile& file);

    const Path& path() const { return m_path; }

private:
    std::optional<TemporaryFolder> m_folder;
    Path m_path;
};

} // namespace gridtune
