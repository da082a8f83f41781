#include "export/source_text.hpp"

#include "model/enum_names.hpp"
#include "support/characters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace gridtune {
namespace {

/// Keywords, and macros that compilers or the C library define.
constexpr std::string_view takenWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class compl"
    " concept const consteval constexpr constinit const_cast continue co_await co_return co_yield decltype default"
    " delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long"
    " mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template this"
    " thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t"
    " while xor xor_eq linux unix i386 errno stdin stdout stderr NULL EOF NAN INFINITY BUFSIZ _Pragma _Bool _Complex"
    " _Atomic ";

/// The offset after the string literal that opens at `start`. One that is never closed ends with its line.
std::size_t endOfString(std::string_view source, std::size_t start) {
    std::size_t at = start + 1;
    while (at < source.size() && source[at] != '"' && source[at] != '\n') {
        at += source[at] == '\\' ? 2 : 1;
    }
    return at + 1;
}

} // namespace

std::string toIdentifier(std::string_view text) {
    std::string name;
    bool gap = false;
    for (const char character : text) {
        if (characters::isWordPart(character)) {
            name += gap && !name.empty() && name.back() != '_' && character != '_' ? "_" : "";
            name += character;
        }
        gap = !characters::isWordPart(character);
    }
    if (name.starts_with("__")) {
        name.erase(0, name.find_first_not_of('_')); // such names are the compiler's
    }
    if (name.empty()) {
        return "unnamed";
    }
    if (name.front() >= '0' && name.front() <= '9') {
        return "_" + name;
    }
    return takenWords.find(" " + name + " ") == std::string_view::npos ? name : name + "_";
}

std::vector<std::string> distinctIdentifiers(const std::vector<std::string>& names,
                                             const std::vector<std::string>& reserved) {
    std::set<std::string> taken(reserved.begin(), reserved.end());
    std::vector<std::string> identifiers(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (toIdentifier(names[i]) == names[i] && taken.insert(names[i]).second) {
            identifiers[i] = names[i];
        }
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::string stem = toIdentifier(names[i]);
        for (int number = 1; identifiers[i].empty(); ++number) {
            const std::string name =
                number == 1 ? stem : fmt::format("{}{}{}", stem, stem.ends_with('_') ? "" : "_", number);
            identifiers[i] = taken.insert(name).second ? name : "";
        }
    }
    return identifiers;
}

std::string toUpperAscii(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return upper;
}

std::string stringLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char character : text) {
        if (character == '"' || character == '\\' || character == '?') {
            literal += {'\\', character};
        } else if (character < ' ' || character > '~') {
            literal += fmt::format("\\{:03o}", static_cast<unsigned char>(character));
        } else {
            literal += character;
        }
    }
    return literal + '"';
}

std::string commentText(std::string_view text) {
    std::string safe;
    for (const char given : text) {
        // A backslash can continue a comment onto the next line, and compilers warn of some characters beyond ASCII.
        const auto byte = static_cast<unsigned char>(given);
        if ((byte & 0xC0U) == 0x80U) {
            continue;
        }
        const char character = byte < ' ' ? ' ' : byte > '~' ? '?' : given == '\\' ? '/' : given;
        const bool formsToken = (character == '/' && safe.ends_with('*')) ||
                                (character == '*' && safe.ends_with('/')) || (character == '?' && safe.ends_with('?'));
        safe += formsToken ? " " : "";
        safe += character;
    }
    return safe;
}

std::string blankComments(std::string_view source) {
    std::string code(source);
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view opening = source.substr(at, 2);
        if (opening != "//" && opening != "/*") {
            at = source[at] == '"' ? endOfString(source, at) : at + 1;
            continue;
        }
        const std::size_t close = source.find(opening == "//" ? "\n" : "*/", at + 2);
        const std::size_t end = close == std::string_view::npos ? source.size() : close + (opening == "//" ? 0 : 2);
        for (; at < end; ++at) {
            code[at] = source[at] == '\n' || source[at] == '\r' ? source[at] : ' ';
        }
    }
    return code;
}

SourceType sourceTypeOf(const Value& value) {
    if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        return *integer >= -INT32_MAX && *integer <= INT32_MAX ? SourceType::Int : SourceType::LongLong;
    }
    if (std::holds_alternative<double>(value)) {
        return SourceType::Double;
    }
    return std::holds_alternative<bool>(value) ? SourceType::Bool : SourceType::Text;
}

std::string_view sourceTypeName(SourceType type) {
    return EnumNames<SourceType, 5>{{"bool", "int", "long long", "double", "const char*"}}.name(type);
}

std::string sourceLiteral(const Value* value, SourceType type) {
    if (type == SourceType::Text) {
        return stringLiteral(value != nullptr ? toText(*value) : "");
    }
    const double number = value != nullptr ? toNumber(*value).value_or(0) : 0;
    if (type == SourceType::Bool) {
        return toText(Value(number != 0));
    }
    if (type == SourceType::Double) {
        return toText(Value(number));
    }
    const auto* exact = std::get_if<std::int64_t>(value);
    const std::int64_t integer = exact != nullptr ? *exact : static_cast<std::int64_t>(number);
    if (integer == INT64_MIN) {
        return "(-9223372036854775807LL - 1)";
    }
    return std::to_string(integer) + (type == SourceType::LongLong ? "LL" : "");
}

} // namespace gridtune
