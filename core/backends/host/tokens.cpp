#include "backends/host/tokens.hpp"

#include "support/characters.hpp"

#include <algorithm>
#include <charconv>

namespace gridtune::host {
namespace {

using characters::isDigit;

bool isNamePart(char c) {
    return characters::isWordPart(c) || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

std::size_t quotedLength(std::string_view text) {
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n') {
        end += text[end] == '\\' ? 2 : 1;
    }
    return end < text.size() && text[end] == text[0] ? end + 1 : std::min(end, text.size());
}

std::size_t tokenLength(std::string_view text) {
    if (text[0] == '"' || text[0] == '\'') {
        return quotedLength(text);
    }
    std::size_t end = 0;
    while (end < text.size() && (isNamePart(text[end]) || (isDigit(text[0]) && text[end] == '\''))) {
        ++end;
    }
    if (end > 0 && end <= 3 && text.substr(end - 1).starts_with("R\"")) {
        const std::string closing = ")" + std::string(text.substr(end + 1, text.find('(') - end - 1)) + "\"";
        const std::size_t found = text.find(closing, end);
        return found == std::string_view::npos ? text.size() : found + closing.size();
    }
    return std::max<std::size_t>(end, 1);
}

struct Origin {
    std::string_view file;
    int line = 0;
    bool isSystem = false;
};

/// A line marker reads: # LINE "FILE" FLAGS. Flag 3 is a system header.
void followMarker(std::string_view line, std::string_view userFolder, Origin& origin) {
    const std::size_t open = line.find('"');
    const std::size_t close = line.rfind('"');
    if (line.size() > 2 && isDigit(line[2]) && open < close) {
        std::from_chars(line.data() + 2, line.data() + open, origin.line);
        --origin.line;
        origin.file = line.substr(open + 1, close - open - 1);
        origin.isSystem = line.find('3', close) != std::string_view::npos && !origin.file.starts_with(userFolder);
    }
}

} // namespace

Tokens::Tokens(std::string_view text, std::string_view userFolder) : m_text(text) {
    Origin origin;
    while (!text.empty()) {
        std::size_t length = 1;
        if (text[0] == '\n') {
            ++origin.line;
        } else if (text[0] == '#' || origin.isSystem) {
            const std::string_view line = text.substr(0, text.find('\n'));
            length = line.size();
            if (line.starts_with("#pragma unroll") || line.starts_with("#pragma nounroll")) {
                // An edit may come between the hint and its loop, which Clang rejects.
                m_tokens.push_back({.text = line, .removed = true});
            } else if (line[0] == '#') {
                followMarker(line, userFolder, origin);
            }
        } else if (text[0] != ' ' && text[0] != '\t' && text[0] != '\r') {
            length = tokenLength(text);
            m_tokens.push_back({.text = text.substr(0, length), .file = origin.file, .line = origin.line});
            origin.line += static_cast<int>(std::count(text.begin(), text.begin() + length, '\n'));
        }
        text.remove_prefix(length);
    }
    pairBrackets();
}

void Tokens::pairBrackets() {
    Index open = -1;
    for (Index at = 0; at < size(); ++at) {
        m_tokens[at].partner = at;
        if (open >= 0 && is(at, {")", "]", "}"})) {
            m_tokens[at].partner = open;
            m_tokens[open].partner = at;
            open = m_tokens[open].enclosing;
        }
        m_tokens[at].enclosing = open;
        if (is(at, {"(", "[", "{"})) {
            open = at;
        }
    }
}

bool Tokens::is(Index at, std::initializer_list<std::string_view> candidates) const {
    return std::find(candidates.begin(), candidates.end(), (*this)[at]) != candidates.end();
}

bool Tokens::isName(Index at) const {
    return has(at) && isNamePart(m_tokens[at].text[0]) && !isDigit(m_tokens[at].text[0]);
}

bool Tokens::spells(Index at, std::string_view text) const {
    return has(at) && m_text.substr(m_tokens[at].text.data() - m_text.data()).starts_with(text);
}

Tokens::Index Tokens::next(Index at) const {
    return std::max(at, partner(at)) + 1;
}

Tokens::Index Tokens::find(Index at, std::initializer_list<std::string_view> wanted) const {
    while (at < size() && !is(at, wanted)) {
        at = next(at);
    }
    return std::min(at, size());
}

std::string Tokens::place(Index at) const {
    return std::string(m_tokens.at(at).file) + ":" + std::to_string(m_tokens.at(at).line);
}

std::string Tokens::spelling(Index first, Index end) const {
    std::string text;
    for (Index at = first; at < end && has(at); ++at) {
        const bool touches = at > first && m_tokens[at - 1].text.end() == m_tokens[at].text.begin();
        text.append(touches ? "" : " ").append(m_tokens[at].text);
    }
    return text;
}

void Tokens::prepend(Index at, std::string_view text) {
    if (has(at)) {
        m_tokens[at].before += text;
    }
}

void Tokens::append(Index at, std::string_view text) {
    if (has(at)) {
        m_tokens[at].after += text;
    }
}

void Tokens::replace(Index first, Index last, std::string_view text) {
    for (Index at = first; at <= last && has(at); ++at) {
        m_tokens[at].removed = true;
    }
    append(first, text);
}

std::string Tokens::edited() const {
    std::string result;
    auto copied = m_text.begin();
    for (const Token& token : m_tokens) {
        result.append(copied, token.text.begin()).append(token.before);
        if (token.removed) {
            // Blanks keep the columns of what follows, for the compiler's messages.
            result.append(token.after).append(token.text.size() - std::min(token.text.size(), token.after.size()), ' ');
            result.append(std::count(token.text.begin(), token.text.end(), '\n'), '\n');
        } else {
            result.append(token.text).append(token.after);
        }
        copied = token.text.end();
    }
    return result.append(copied, m_text.end());
}

} // namespace gridtune::host
