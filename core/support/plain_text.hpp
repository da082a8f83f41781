#pragma once

#include <cstdint>
#include <string>

namespace gridtune {

/// In UTF-8.
void appendCodePoint(std::string& text, std::uint32_t point);
/// A file's bytes as UTF-8 with no byte order mark, and with '\n' for each kind of line end.
std::string plainText(std::string bytes);

} // namespace gridtune
