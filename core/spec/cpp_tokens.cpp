#include "spec/cpp_tokens.hpp"

#include "support/characters.hpp"

#include <array>

namespace gridtune {
namespace {

class CppLexer {
public:
    explicit CppLexer(std::string_view source) {
        m_text.reserve(source.size());
        for (std::size_t at = 0; at < source.size(); ++at) {
            const std::size_t after = source[at] == '\\' ? source.find_first_not_of(" \t", at + 1) : at;
            const bool endsLine = after < source.size() && source[after] == '\n';
            if (endsLine) {
                m_lineStarts.push_back(m_text.size() + (after == at ? 1 : 0));
            }
            if (endsLine && after != at) {
                at = after;
            } else {
                m_text += source[at];
            }
        }
    }

    std::vector<CppToken> tokens() && {
        for (skipSpace(); m_at < m_text.size(); skipSpace()) {
            while (m_line < m_lineStarts.size() && m_lineStarts[m_line] <= m_at) {
                ++m_line;
            }
            const auto [kind, end] = measure();
            CppToken token{kind, m_text.substr(m_at, end - m_at), static_cast<int>(m_line + 1), m_space};
            token.startsDirective = m_lineStart && token.is("#");
            m_directive = m_directive || token.startsDirective;
            token.inDirective = m_directive;
            m_at += token.text.size();
            m_tokens.push_back(std::move(token));
            m_space = m_lineStart = false;
        }
        return std::move(m_tokens);
    }

private:
    using Kind = CppToken::Kind;

    char at(std::size_t offset) const { return offset < m_text.size() ? m_text[offset] : '\0'; }
    bool sees(std::string_view text) const { return m_text.compare(m_at, text.size(), text) == 0; }
    std::size_t after(std::string_view closer, std::size_t from) const {
        const std::size_t found = m_text.find(closer, from);
        return found == std::string::npos ? m_text.size() : found + closer.size();
    }
    static bool continuesWord(char letter) {
        return characters::isWordPart(letter) || letter == '$' || static_cast<unsigned char>(letter) >= 0x80;
    }

    void skipSpace() {
        for (; m_at < m_text.size(); m_space = true) {
            if (at(m_at) == '\n') {
                m_lineStart = true;
                m_directive = false;
            }
            if (characters::isBlank(at(m_at))) {
                ++m_at;
            } else if (sees("//")) {
                m_at = m_text.find('\n', m_at);
            } else if (sees("/*")) {
                const std::size_t end = m_text.find("*/", m_at + 2);
                if (end == std::string::npos) {
                    return; // a fault in the code, which must not read like a comment
                }
                m_at = end + 2;
            } else {
                return;
            }
        }
    }

    bool expectsHeaderName() const {
        const std::size_t count = m_tokens.size();
        if (!m_directive || count < 2) {
            return false;
        }
        return (m_tokens[count - 2].startsDirective && m_tokens.back().isAny({"include", "include_next", "import"})) ||
               m_tokens[count - 2].text.starts_with("__has_include");
    }

    /// An unclosed quote, as in "#error don't", ends with its line.
    std::size_t endOfQuoted(std::size_t start, char closer) const {
        std::size_t end = start + 1;
        while (end < m_text.size() && at(end) != closer && at(end) != '\n') {
            end += at(end) == '\\' ? 2 : 1;
        }
        return end + (at(end) == closer ? 1 : 0);
    }

    std::size_t endOfNumber() const {
        std::size_t end = m_at + 1;
        while (
            continuesWord(at(end)) || at(end) == '.' || (at(end) == '\'' && continuesWord(at(end + 1))) ||
            ((at(end) == '+' || at(end) == '-') && std::string_view("eEpP").find(at(end - 1)) != std::string::npos)) {
            ++end;
        }
        return end;
    }

    std::pair<Kind, std::size_t> measureWord() const {
        std::size_t end = m_at;
        while (continuesWord(at(end))) {
            ++end;
        }
        const CppToken word{.text = m_text.substr(m_at, end - m_at)};
        if (at(end) == '"' && word.isAny({"R", "LR", "uR", "UR", "u8R"})) {
            const std::string delimiter = m_text.substr(end + 1, 17);
            return {Kind::Quoted, after(")" + delimiter.substr(0, delimiter.find('(')) + "\"", end)};
        }
        if ((at(end) == '"' || at(end) == '\'') && word.isAny({"L", "u", "U", "u8"})) {
            return {Kind::Quoted, endOfQuoted(end, at(end))};
        }
        return {Kind::Word, end};
    }

    std::pair<Kind, std::size_t> measure() const {
        const char letter = at(m_at);
        if (characters::isDigit(letter) || (letter == '.' && characters::isDigit(at(m_at + 1)))) {
            return {Kind::Number, endOfNumber()};
        }
        if (continuesWord(letter)) {
            return measureWord();
        }
        if (letter == '"' || letter == '\'' || (letter == '<' && expectsHeaderName())) {
            return {Kind::Quoted, endOfQuoted(m_at, letter == '<' ? '>' : letter)};
        }
        if (sees("/*")) {
            return {Kind::Quoted, m_text.size()};
        }
        constexpr std::array<std::string_view, 29> symbols{
            "<<<", ">>>", "<<=", ">>=", "<=>", "->*", "...", "::", "->", "++", "--", "<<", ">>", "<=", ">=",
            "==",  "!=",  "&&",  "||",  "+=",  "-=",  "*=",  "/=", "%=", "&=", "|=", "^=", "##", ".*"};
        for (const std::string_view symbol : symbols) {
            if (symbol[0] == letter && sees(symbol)) {
                return {Kind::Symbol, m_at + symbol.size()};
            }
        }
        return {Kind::Symbol, m_at + 1};
    }

    std::string m_text;                    // with continued lines joined
    std::vector<std::size_t> m_lineStarts; // where in m_text the source's lines 2, 3, ... start
    std::vector<CppToken> m_tokens;
    std::size_t m_at = 0;
    std::size_t m_line = 0;
    bool m_space = false;
    bool m_lineStart = true;
    bool m_directive = false;
};

} // namespace

bool CppToken::isAny(std::initializer_list<std::string_view> others) const {
    return std::find(others.begin(), others.end(), text) != others.end();
}

std::vector<CppToken> cppTokens(std::string_view source) {
    return CppLexer(source).tokens();
}

CppTokens directiveAt(CppTokens tokens, std::size_t start) {
    std::size_t end = start + 1;
    while (end < tokens.size() && tokens[end].inDirective && !tokens[end].startsDirective) {
        ++end;
    }
    return tokens.subspan(start + 1, end - start - 1);
}

} // namespace gridtune
