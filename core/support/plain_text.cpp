#include "support/plain_text.hpp"

namespace gridtune {
namespace {

std::string fromWideText(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> std::uint32_t {
        return static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]) * 256U +
               static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::uint32_t point = unitAt(at);
        if (point >> 10U == 0x36 && at + 3 < bytes.size() && unitAt(at + 2) >> 10U == 0x37) {
            at += 2;
            point = 0x10000 + ((point & 0x3FFU) << 10U) + (unitAt(at) & 0x3FFU);
        }
        appendCodePoint(text, point >> 11U == 0x1B ? 0xFFFD : point);
    }
    return text;
}

} // namespace

void appendCodePoint(std::string& text, std::uint32_t point) {
    const unsigned tail = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    text += static_cast<char>(tail == 0 ? point : (0xFF80U >> tail) | (point >> (6 * tail)));
    for (unsigned left = tail; left > 0; --left) {
        text += static_cast<char>(0x80U | ((point >> (6 * (left - 1))) & 0x3FU));
    }
}

std::string plainText(std::string bytes) {
    // Without a mark, UTF-16 shows by the zero in its first character, which is ASCII in JSON and in C++.
    const bool bigEndian = bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
    if (bigEndian || bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) {
        bytes = fromWideText(bytes, bigEndian);
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    std::size_t kept = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] != '\r' || bytes[at + 1] != '\n') {
            bytes[kept++] = bytes[at] == '\r' ? '\n' : bytes[at];
        }
    }
    bytes.resize(kept);
    return bytes;
}

} // namespace gridtune
