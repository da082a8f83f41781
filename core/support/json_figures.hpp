#pragma once

// Figures in JSON documents, where unknown is null. For .cpp files only: it includes the whole JSON library.

#include "support/json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <optional>

namespace gridtune {

template <typename Held>
Json heldOrNull(const std::optional<Held>& value) {
    return value ? Json(*value) : Json();
}

inline Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

/// Counts are written as integers.
inline Json figureOrNull(std::optional<double> figure) {
    const bool whole = figure && *figure == std::trunc(*figure) && std::abs(*figure) < 0x1p53;
    return whole ? Json(static_cast<std::int64_t>(*figure)) : heldOrNull(figure);
}

} // namespace gridtune
