#pragma once

#include "support/files.hpp"

namespace gridtune {

/// In UTF-8.
void appendCodePoint(std::string& text, std::uint32_t point);
/// A file's bytes as UTF-8 with no byte order mark, and with '\n' for each kind of line end.
std::string plainText(std::string bytes);
/// Absolute and normalised. A ".." after a symbolic link leads where the system would take it.
Path absolutePath(const Path& path);

} // namespace gridtune
