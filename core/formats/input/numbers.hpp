#pragma once

#include "formats/input/number_style.hpp"
#include "model/value.hpp"

#include <functional>

namespace gridtune {

/// As programs print them: "-1.5e3", "+2", "nan", "Infinity". The whole text must be the number.
std::optional<double> parsePlainNumber(std::string_view text);
std::optional<std::int64_t> parsePlainInteger(std::string_view text);
/// Empty unless the number is whole, and small enough to be exact.
std::optional<std::int64_t> wholeNumber(double number);
/// An integer if it is whole, so that 10 and 10.0 are one value.
Value valueOfNumber(double number);
/// An integer, a finite number, `true` or `false` if the text spells one; otherwise the text.
Value valueFromText(std::string_view text);

/// As people and locales write them: "1.350,5", "31 872", "94,16,29,016.06", "1'024". Groups must be well formed, so
/// "1,5" is no number in the Point style.
std::optional<double> parseNumber(std::string_view text, NumberStyle style);

struct NumberAndUnit {
    std::string_view number;
    std::string_view unit;
};
/// "0.55" and "GB/s" from "0.55 GB/s". The number is empty if the text does not start like one.
NumberAndUnit splitUnit(std::string_view text);

/// What a column's or a file's numbers show of their decimal mark.
class NumberEvidence {
public:
    /// Returns whether the text is a number in either style.
    bool add(std::string_view text);
    void add(const NumberEvidence& other);

    /// Empty if no number can be read in one style only, or if both kinds occur.
    std::optional<NumberStyle> style() const;
    bool isMixed() const { return !m_point.empty() && !m_comma.empty(); }
    /// A number that only this style reads, or empty.
    const std::string& proofOf(NumberStyle style) const { return style == NumberStyle::Point ? m_point : m_comma; }
    /// A number that the two styles read differently, such as "1,024", or empty. One with a comma if there is any.
    const std::string& ambiguous() const { return m_ambiguous; }

private:
    void addAmbiguous(std::string_view text);

    std::string m_point;
    std::string m_comma;
    std::string m_ambiguous;
};

/// The style for one column: the user's choice; else what the column shows; else what the file shows; else Point,
/// unless that is in doubt. Then it throws AmbiguousNumber, and `locate` is asked where that number stands.
NumberStyle decideNumberStyle(std::optional<NumberStyle> choice, const NumberEvidence& column,
                              const NumberEvidence& file, char separator,
                              const std::function<Location(const std::string&)>& locate);

} // namespace gridtune
