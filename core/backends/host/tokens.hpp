#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace gridtune::host {

/// The tokens of preprocessed C++ outside system headers, and edits to them. Edits never add or remove a line.
/// Unlike cppTokens(), which reads what users wrote, it follows line markers and keeps views into the text.
/// Punctuation comes one character at a time. An index out of range reads as an empty token.
class Tokens {
public:
    using Index = int;

    /// `text` must outlive this. Files below `userFolder` never count as system headers.
    Tokens(std::string_view text, std::string_view userFolder);

    Index size() const { return static_cast<Index>(m_tokens.size()); }
    std::string_view operator[](Index at) const { return has(at) ? m_tokens[at].text : std::string_view(); }
    bool is(Index at, std::initializer_list<std::string_view> candidates) const;
    bool isName(Index at) const;
    /// Whether the tokens from `at` spell `text`, with no space between them.
    bool spells(Index at, std::string_view text) const;
    /// The other end of a (), [] or {} pair; for any other token, itself.
    Index partner(Index at) const { return has(at) ? m_tokens[at].partner : at; }
    /// The token after this one, or after the brackets that it opens.
    Index next(Index at) const;
    /// The first of `wanted` from `at` that is outside brackets, or size().
    Index find(Index at, std::initializer_list<std::string_view> wanted) const;
    /// The innermost bracket that is open at this token, or -1.
    Index enclosing(Index at) const { return m_tokens.at(at).enclosing; }
    /// "file:line"
    std::string place(Index at) const;
    /// The tokens from `first` up to, but without, `end`, on one line.
    std::string spelling(Index first, Index end) const;

    void prepend(Index at, std::string_view text);
    void append(Index at, std::string_view text);
    /// Puts `text` in place of the tokens from `first` to `last`.
    void replace(Index first, Index last, std::string_view text);
    std::string edited() const;

private:
    struct Token {
        std::string_view text, file;
        int line = 0;
        Index partner = 0, enclosing = -1;
        bool removed = false;
        std::string before, after;
    };

    bool has(Index at) const { return at >= 0 && at < size(); }
    void pairBrackets();

    std::string_view m_text;
    std::vector<Token> m_tokens;
};

} // namespace gridtune::host
