#include "formats/input/json_value.hpp"

#include "formats/input/numbers.hpp"
#include "support/plain_text.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

namespace gridtune {
namespace {

constexpr int deepestNesting = 200;
constexpr std::size_t mostValues = 1U << 23U;

bool isWordLetter(char letter) {
    return (letter >= '0' && letter <= '9') || letter == '.' || letter == '-' || letter == '+' ||
           ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

/// Takes "\uXXXX" off the front.
std::optional<std::uint32_t> takeCodeUnit(std::string_view& text) {
    std::uint32_t unit = 0;
    if (text.size() < 6 || !text.starts_with("\\u") ||
        std::from_chars(text.data() + 2, text.data() + 6, unit, 16).ptr != text.data() + 6) {
        return std::nullopt;
    }
    text.remove_prefix(6);
    return unit;
}

/// Unknown escapes stay as they are: Google Benchmark once wrote Windows paths unescaped.
std::string unescaped(std::string_view text) {
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    std::string plain;
    while (!text.empty()) {
        if (const auto unit = takeCodeUnit(text)) {
            std::string_view rest = text;
            const auto low = takeCodeUnit(rest);
            if (*unit >> 10U == 0x36 && low && *low >> 10U == 0x37) {
                appendCodePoint(plain, 0x10000 + ((*unit & 0x3FFU) << 10U) + (*low & 0x3FFU));
                text = rest;
            } else {
                appendCodePoint(plain, *unit >> 11U == 0x1B ? 0xFFFD : *unit);
            }
            continue;
        }
        const std::size_t escape = text[0] == '\\' && text.size() > 1 ? letters.find(text[1]) : std::string_view::npos;
        plain += escape == std::string_view::npos ? text[0] : meanings[escape];
        text.remove_prefix(escape == std::string_view::npos ? 1 : 2);
    }
    return plain;
}

} // namespace

const JsonValue& JsonValue::missing() {
    static const JsonValue none;
    return none;
}

const JsonValue& JsonValue::operator[](std::string_view key) const {
    if (isObject()) {
        for (const JsonValue& member : *this) {
            if (member.m_key == key) {
                return member;
            }
        }
    }
    return missing();
}

std::optional<double> JsonValue::number() const {
    return m_type == JsonType::Number || isString() ? parsePlainNumber(m_text) : std::nullopt;
}

std::optional<std::int64_t> JsonValue::integer() const {
    if (const auto exact = parsePlainInteger(text())) {
        return exact;
    }
    const auto real = number();
    return real ? wholeNumber(*real) : std::nullopt;
}

std::optional<int> JsonValue::positiveCount() const {
    const std::int64_t count = integer().value_or(0);
    return count > 0 && count < (1 << 28) ? std::optional(static_cast<int>(count)) : std::nullopt;
}

bool JsonValue::isTrue() const {
    return m_type == JsonType::Bool ? m_text == "true" : number().value_or(0) != 0;
}

std::optional<Value> JsonValue::value() const {
    if (!*this) {
        return std::nullopt;
    }
    if (m_type == JsonType::Bool) {
        return isTrue();
    }
    if (m_type == JsonType::Number) {
        return valueFromText(m_text);
    }
    if (isString()) {
        return std::string(m_text);
    }
    // Written anew, so that the file's indentation is no part of the value.
    std::vector<std::string> parts;
    for (const JsonValue& part : *this) {
        parts.push_back((isObject() ? std::string(part.key()) + ": " : "") + toText(part.value().value_or("null")));
    }
    return (isObject() ? "{" : "[") + join(parts, ", ") + (isObject() ? "}" : "]");
}

std::vector<double> JsonValue::numbers(double factor) const {
    std::vector<double> all;
    for (const JsonValue& element : *this) {
        if (const auto real = element.number(); real && std::isfinite(*real)) {
            all.push_back(*real * factor);
        }
    }
    return all;
}

JsonTree::JsonTree(std::string_view text) {
    auto copy = std::make_unique<std::string>(std::string(text) + ' ');
    const char* at = copy->c_str();
    parse(at, at + copy->size());
    m_kept.push_back(std::move(copy));
}

JsonTree::Outcome JsonTree::parse(const char*& at, const char* end) {
    m_values.clear();
    m_kept.clear();
    m_end = end;
    m_at = skipSpace(at, end);
    const bool done = parseValue({}, 0);
    at = m_at;
    if (done) {
        return Outcome::Done;
    }
    m_values.clear();
    return *m_at == '\0' ? Outcome::RanOut : Outcome::Malformed;
}

const char* JsonTree::skipSpace(const char* at, const char* end) {
    for (;;) {
        // Indentation is half of a typical file.
        while (end - at >= 8 && std::memcmp(at, "        ", 8) == 0) {
            at += 8;
        }
        if (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t') {
            ++at;
            continue;
        }
        if (*at != '/') {
            return at;
        }
        if (at + 1 != end && at[1] != '/' && at[1] != '*') {
            return at;
        }
        const std::string_view rest(at, end);
        const bool toLineEnd = at[1] == '/';
        const std::size_t close = toLineEnd ? rest.find_first_of("\r\n") : rest.find("*/", 2);
        if (close == std::string_view::npos) {
            return end;
        }
        at += close + (toLineEnd ? 1 : 2);
    }
}

bool JsonTree::fail(const char* problem) {
    m_problem = problem;
    return false;
}

bool JsonTree::parseValue(std::string_view key, int depth) {
    if (depth > deepestNesting) {
        return fail("it is nested too deeply");
    }
    if (m_values.size() >= mostValues) {
        return fail("one record holds more than 8 million values");
    }
    const std::size_t index = m_values.size();
    JsonValue& value = m_values.emplace_back();
    value.m_key = key;
    const char* start = m_at;
    if (*start == '"') {
        value.m_type = JsonType::String;
        return parseString(value.m_text);
    }
    if (*start != '{' && *start != '[') {
        return parseWord(value);
    }
    value.m_type = *start == '{' ? JsonType::Object : JsonType::Array;
    const bool done = parseMembers(*start == '{', depth);
    m_values[index].m_text = {start, m_at};
    m_values[index].m_extent = static_cast<std::uint32_t>(m_values.size() - index);
    return done;
}

bool JsonTree::parseMembers(bool keyed, int depth) {
    const char close = keyed ? '}' : ']';
    m_at = skipSpace(m_at + 1, m_end);
    while (*m_at != close) {
        std::string_view key;
        if (keyed) {
            if (*m_at != '"' || !parseString(key)) {
                return fail("expected a name in double quotes");
            }
            m_at = skipSpace(m_at, m_end);
            if (*m_at != ':') {
                return fail("expected ':' after the name");
            }
            m_at = skipSpace(m_at + 1, m_end);
        }
        if (!parseValue(key, depth + 1)) {
            return false;
        }
        m_at = skipSpace(m_at, m_end);
        if (*m_at == ',') {
            m_at = skipSpace(m_at + 1, m_end);
        } else if (*m_at != close) {
            return fail(keyed ? "expected ',' or '}'" : "expected ',' or ']'");
        }
    }
    ++m_at;
    return true;
}

bool JsonTree::parseString(std::string_view& text) {
    const char* start = m_at + 1;
    bool escapes = false;
    for (m_at = start + std::strcspn(start, "\"\\"); *m_at == '\\'; m_at += std::strcspn(m_at, "\"\\")) {
        escapes = true;
        m_at += m_at[1] == '\0' ? 1 : 2;
    }
    if (*m_at != '"') {
        return false;
    }
    text = {start, m_at++};
    if (escapes) {
        text = *m_kept.emplace_back(std::make_unique<std::string>(unescaped(text)));
    }
    return true;
}

bool JsonTree::parseWord(JsonValue& value) {
    const char* start = m_at;
    while (isWordLetter(*m_at)) {
        ++m_at;
    }
    value.m_text = {start, m_at};
    if (*m_at == '\0') {
        return false;
    }
    if (value.m_text == "true" || value.m_text == "false" || value.m_text == "null") {
        value.m_type = *start == 'n' ? JsonType::Null : JsonType::Bool;
        return true;
    }
    value.m_type = JsonType::Number;
    if (parsePlainNumber(value.m_text)) {
        return true;
    }
    m_at = start;
    return fail("expected a value");
}

} // namespace gridtune
