#include "spec/expression_tokens.hpp"

#include "spec/wording.hpp"
#include "support/characters.hpp"
#include "support/text.hpp"

#include <array>
#include <charconv>

namespace gridtune {
namespace {

[[noreturn]] void failAtOffset(std::size_t offset, const std::string& message) {
    throw ExpressionError(message, ExpressionError::Cause::Form, offset);
}

std::size_t readNumberToken(std::string_view text, ExpressionToken& token) {
    const bool hexadecimal = toLower(text.substr(token.offset, 2)) == "0x";
    std::size_t end = token.offset + 1;
    while (end < text.size() && (characters::isWordPart(text[end]) || text[end] == '.' ||
                                 ((text[end] == '+' || text[end] == '-') && !hexadecimal &&
                                  (text[end - 1] == 'e' || text[end - 1] == 'E')))) {
        ++end;
    }
    token.text = text.substr(token.offset, end - token.offset);
    const auto number = numberLiteral(token.text);
    if (!number) {
        failAtOffset(token.offset,
                     inQuotes(token.text) + " is not a number that fits 64 bits; write it like 4096, 0x1000 or 1.5e3");
    }
    token.kind = ExpressionToken::Kind::Number;
    token.number = *number;
    return end;
}

std::size_t readTextToken(std::string_view text, ExpressionToken& token) {
    token.kind = ExpressionToken::Kind::Text;
    for (std::size_t at = token.offset + 1; at < text.size(); ++at) {
        if (text[at] == text[token.offset]) {
            return at + 1;
        }
        if (text[at] == '\\' && text.find_first_of("\\'\"", at + 1) == at + 1) {
            ++at;
        }
        token.text += text[at];
    }
    failAtOffset(token.offset, "this quote is never closed");
}

std::size_t readSymbolToken(std::string_view text, ExpressionToken& token) {
    const std::string_view rest = text.substr(token.offset);
    constexpr std::array<std::string_view, 8> pairs{"**", "//", "<<", ">>", "<=", ">=", "==", "!="};
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> habits{
        {{"&&", "and"}, {"||", "or"}, {"!", "not"}, {"=", "=="}, {"?", "a if condition else b"}}};
    const bool isPair = std::ranges::find(pairs, rest.substr(0, 2)) != pairs.end();
    for (const auto& [habit, python] : habits) {
        if (!isPair && rest.starts_with(habit)) {
            failAtOffset(token.offset,
                         "expressions are Python's, so write " + inQuotes(python) + " instead of " + inQuotes(habit));
        }
    }
    token.kind = ExpressionToken::Kind::Symbol;
    token.text = rest.substr(0, isPair ? 2 : 1);
    if (static_cast<unsigned char>(rest[0]) >= 0x80) {
        failAtOffset(token.offset, "only ASCII may stand outside quotes; retype what starts " + inQuotes(rest));
    }
    return token.offset + token.text.size();
}

} // namespace

std::optional<Operand> numberLiteral(std::string_view text) {
    const std::string plain = replaceAll(toLower(text), "_", "");
    const char* end = plain.data() + plain.size();
    const int base = plain.starts_with("0x") ? 16 : plain.starts_with("0o") ? 8 : plain.starts_with("0b") ? 2 : 10;
    if (base == 10 && plain.find_first_of(".e") != std::string::npos) {
        double real = 0;
        const auto read = std::from_chars(plain.data(), end, real);
        return read.ec == std::errc() && read.ptr == end ? std::optional(realOperand(real)) : std::nullopt;
    }
    std::uint64_t whole = 0;
    const auto read = std::from_chars(plain.data() + (base == 10 ? 0 : 2), end, whole, base);
    const bool looksOctal = base == 10 && whole != 0 && plain.starts_with('0');
    return read.ec == std::errc() && read.ptr == end && !looksOctal ? std::optional(unsignedOperand(whole))
                                                                    : std::nullopt;
}

std::vector<ExpressionToken> expressionTokens(std::string_view text) {
    std::vector<ExpressionToken> tokens;
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        if (characters::isBlank(letter)) {
            ++at;
            continue;
        }
        ExpressionToken& token = tokens.emplace_back();
        token.offset = at;
        if (characters::isDigit(letter) ||
            (letter == '.' && at + 1 < text.size() && characters::isDigit(text[at + 1]))) {
            at = readNumberToken(text, token);
        } else if (characters::isWordPart(letter)) {
            token.kind = ExpressionToken::Kind::Word;
            token.text = characters::wordAt(text, at);
            at += token.text.size();
        } else {
            at = letter == '\'' || letter == '"' ? readTextToken(text, token) : readSymbolToken(text, token);
        }
    }
    tokens.push_back({.offset = text.size()});
    return tokens;
}

} // namespace gridtune
