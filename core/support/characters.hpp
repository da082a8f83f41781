#pragma once

// Character classes that do not depend on the locale.

#include <algorithm>
#include <string_view>

namespace gridtune::characters {

inline bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

inline bool isWordPart(char letter) {
    return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

inline bool isBlank(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

inline bool isIdentifier(std::string_view text) {
    return !text.empty() && !isDigit(text.front()) && std::ranges::all_of(text, isWordPart);
}

/// The letters, digits and underscores that start at `offset`.
inline std::string_view wordAt(std::string_view text, std::size_t offset) {
    text.remove_prefix(std::min(offset, text.size()));
    return text.substr(0, std::ranges::find_if_not(text, isWordPart) - text.begin());
}

} // namespace gridtune::characters
