#include "formats/input/numbers.hpp"

#include "support/text.hpp"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>

namespace gridtune {
namespace {

constexpr std::string_view minusSign = "\u2212";
constexpr std::size_t longestNumber = 64;

bool isDecimalDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// The length of the space or apostrophe that the text starts with: these group digits in either style.
std::size_t spacerLength(std::string_view text) {
    if (text.empty() || text[0] == ' ' || text[0] == '\'') {
        return text.empty() ? 0 : 1;
    }
    for (const std::string_view spacer : {"\u00A0", "\u202F", "\u2009", "\u2019"}) {
        if (text.starts_with(spacer)) {
            return spacer.size();
        }
    }
    return 0;
}

/// Copies the integer part without its group marks, and takes it off the text. False if the groups are malformed.
bool takeGroupedDigits(std::string_view& text, char groupMark, char*& to) {
    const bool leadingZero = text.starts_with('0');
    for (bool first = true;; first = false) {
        std::size_t digits = 0;
        for (; digits < text.size() && isDecimalDigit(text[digits]); ++digits) {
            *to++ = text[digits];
        }
        text.remove_prefix(digits);
        const std::size_t mark = text.starts_with(groupMark) ? 1 : spacerLength(text);
        if (mark == 0) {
            return first || digits == 3;
        }
        // Indian groups have two digits, except the last.
        if (leadingZero || digits > 3 || digits < (first ? 1U : text[0] == ',' ? 2U : 3U)) {
            return false;
        }
        text.remove_prefix(mark);
    }
}

} // namespace

std::optional<double> parsePlainNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    const char* end = text.data() + text.size();
    const auto result = fast_float::from_chars(text.data(), end, number);
    return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
}

std::optional<std::int64_t> parsePlainInteger(std::string_view text) {
    std::int64_t number = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
}

std::optional<std::int64_t> wholeNumber(double number) {
    return std::abs(number) <= 0x1p53 && number == std::trunc(number) ? std::optional(static_cast<std::int64_t>(number))
                                                                      : std::nullopt;
}

Value valueOfNumber(double number) {
    const auto whole = wholeNumber(number);
    return whole ? Value(*whole) : Value(number);
}

Value valueFromText(std::string_view text) {
    if (const auto integer = parsePlainInteger(text)) {
        return *integer;
    }
    if (const auto real = parsePlainNumber(text); real && std::isfinite(*real)) {
        return *real;
    }
    if (text == "true" || text == "false") {
        return text == "true";
    }
    return std::string(text);
}

std::optional<double> parseNumber(std::string_view text, NumberStyle style) {
    if (style == NumberStyle::Point || text.find('.') == std::string_view::npos) {
        if (const auto plain = parsePlainNumber(text)) {
            return plain;
        }
    }
    if (text.empty() || text.size() > longestNumber) {
        return std::nullopt;
    }
    std::array<char, longestNumber> plain{};
    char* to = plain.data();
    if (text.starts_with(minusSign) || text[0] == '-' || text[0] == '+') {
        *to++ = text[0] == '+' ? '+' : '-';
        text.remove_prefix(text.starts_with(minusSign) ? minusSign.size() : 1);
    }
    const auto [decimalMark, groupMark] = style == NumberStyle::Point ? std::pair('.', ',') : std::pair(',', '.');
    if (!takeGroupedDigits(text, groupMark, to) || text.find(groupMark) != std::string_view::npos) {
        return std::nullopt;
    }
    for (const char letter : text) {
        *to++ = letter == decimalMark ? '.' : letter;
    }
    return parsePlainNumber({plain.data(), to});
}

NumberAndUnit splitUnit(std::string_view text) {
    std::size_t end = 0; // behind the last digit
    std::size_t at = text.starts_with(minusSign)                      ? minusSign.size()
                     : text.starts_with('-') || text.starts_with('+') ? 1
                                                                      : 0;
    while (at < text.size()) {
        if (isDecimalDigit(text[at])) {
            end = ++at;
        } else if (text[at] == '.' || text[at] == ',') {
            ++at;
        } else if (end > 0 && (text[at] == 'e' || text[at] == 'E')) {
            at += text.substr(at + 1).starts_with('-') || text.substr(at + 1).starts_with('+') ? 2 : 1;
        } else if (const std::size_t spacer = spacerLength(text.substr(at)); spacer > 0 && end > 0) {
            at += spacer;
        } else {
            break;
        }
    }
    end += end > 0 && text.substr(end) == "." ? 1 : 0;
    std::string_view unit = text.substr(end);
    unit.remove_prefix(end > 0 ? spacerLength(unit) : 0);
    return {text.substr(0, end), unit.empty() ? unit : trim(unit)};
}

bool NumberEvidence::add(std::string_view text) {
    const auto withPoint = parseNumber(text, NumberStyle::Point);
    if (withPoint && !m_point.empty()) {
        return true;
    }
    const auto withComma = parseNumber(text, NumberStyle::Comma);
    if (withPoint && withComma) {
        if (*withPoint != *withComma && !std::isnan(*withPoint)) {
            addAmbiguous(text);
        }
    } else if (withPoint) {
        m_point = text;
    } else if (withComma && m_comma.empty()) {
        m_comma = text;
    }
    return withPoint || withComma;
}

void NumberEvidence::addAmbiguous(std::string_view text) {
    const auto hasComma = [](std::string_view number) { return number.find(',') != std::string_view::npos; };
    if (m_ambiguous.empty() || (hasComma(text) && !hasComma(m_ambiguous))) {
        m_ambiguous = text;
    }
}

void NumberEvidence::add(const NumberEvidence& other) {
    m_point = m_point.empty() ? other.m_point : m_point;
    m_comma = m_comma.empty() ? other.m_comma : m_comma;
    addAmbiguous(other.m_ambiguous);
}

std::optional<NumberStyle> NumberEvidence::style() const {
    if (m_point.empty() == m_comma.empty()) {
        return std::nullopt;
    }
    return m_comma.empty() ? NumberStyle::Point : NumberStyle::Comma;
}

NumberStyle decideNumberStyle(std::optional<NumberStyle> choice, const NumberEvidence& column,
                              const NumberEvidence& file, char separator,
                              const std::function<Location(const std::string&)>& locate) {
    if (column.isMixed()) {
        const std::string& comma = column.proofOf(NumberStyle::Comma);
        throw InputError(locate(comma), "'" + comma + "' has a decimal comma, but '" +
                                            column.proofOf(NumberStyle::Point) +
                                            "' in the same column has a decimal point. Write them alike.");
    }
    // A column that proves its style cannot be read in the other, so the choice only settles the open ones.
    for (const auto style : {column.style(), choice, file.style()}) {
        if (style) {
            return *style;
        }
    }
    // Semicolons are the mark of locales in which "1.024" is a thousand and twenty-four.
    const std::string& number = column.ambiguous();
    if (number.empty() || (number.find(',') == std::string::npos && separator != ';' && !file.isMixed())) {
        return NumberStyle::Point;
    }
    const auto reading = [&](NumberStyle style) {
        const double value = *parseNumber(number, style);
        return toText(valueOfNumber(value));
    };
    throw AmbiguousNumber(locate(number),
                          "'" + number + "' could be " + reading(NumberStyle::Point) + " or " +
                              reading(NumberStyle::Comma) +
                              ". Give --decimal point for the first, or --decimal comma for the second.");
}

} // namespace gridtune
