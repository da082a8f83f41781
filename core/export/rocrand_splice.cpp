#include "export/rocrand_splice.hpp"

#include "export/source_text.hpp"
#include "support/characters.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// Source as words and single punctuation marks, without its comments.
class SourceTokens {
public:
    /// A range of tokens, from a `{` to its `}`.
    struct Block {
        std::size_t open = 0;
        std::size_t close = 0;
    };

    explicit SourceTokens(std::string_view source) : m_code(blankComments(source)) {
        for (std::size_t at = 0; at < m_code.size();) {
            std::size_t end = at + 1;
            while (characters::isWordPart(m_code[at]) && end < m_code.size() && characters::isWordPart(m_code[end])) {
                ++end;
            }
            if (m_code[at] > ' ') {
                m_spans.emplace_back(at, end);
            }
            at = end;
        }
    }

    /// Empty beyond the last.
    std::string_view operator[](std::size_t token) const {
        return token < m_spans.size() ? std::string_view(m_code).substr(begin(token), end(token) - begin(token)) : "";
    }
    std::size_t begin(std::size_t token) const { return m_spans[token].first; }
    std::size_t end(std::size_t token) const { return m_spans[token].second; }

    std::optional<std::size_t> find(std::initializer_list<std::string_view> words, std::size_t from = 0,
                                    std::size_t before = SIZE_MAX) const {
        for (std::size_t token = from; token < std::min(before, m_spans.size()); ++token) {
            std::size_t next = token;
            if (std::all_of(words.begin(), words.end(), [&](auto word) { return (*this)[next++] == word; })) {
                return token;
            }
        }
        return std::nullopt;
    }

    std::optional<Block> blockAfter(std::optional<std::size_t> token) const {
        const auto open = token ? find({"{"}, *token) : std::nullopt;
        std::size_t depth = 0;
        for (std::size_t at = open.value_or(m_spans.size()); at < m_spans.size(); ++at) {
            depth += (*this)[at] == "{" ? 1 : 0;
            if ((*this)[at] == "}" && --depth == 0) {
                return Block{*open, at};
            }
        }
        return std::nullopt;
    }

    std::optional<Block> switchOf(std::string_view function) const {
        const auto body = blockAfter(find({function, "("}));
        return body ? blockAfter(find({"switch", "("}, body->open, body->close)) : std::nullopt;
    }

private:
    std::string m_code;
    std::vector<std::pair<std::size_t, std::size_t>> m_spans;
};

constexpr std::size_t labelTokens = 6; // case target_arch : : ARCH :

std::size_t endOfLine(const std::string& source, std::size_t offset) {
    return std::min(source.find_first_of("\r\n", offset), source.size());
}

/// Where the line's text ends, if all that follows the offset is a `//` comment or nothing.
std::optional<std::size_t> endOfTrailingComment(const std::string& source, std::size_t offset) {
    const std::size_t end = endOfLine(source, offset);
    const std::string_view rest = trim(std::string_view(source).substr(offset, end - offset));
    return rest.empty() || rest.starts_with("//") ? std::optional(end) : std::nullopt;
}

std::string indentationAt(const std::string& source, std::size_t offset) {
    const std::size_t start = source.rfind('\n', offset) + 1;
    return source.substr(start, source.find_first_not_of(" \t", start) - start);
}

/// Removes a range, and its line if nothing else is on it.
void eraseWithLine(std::string& source, std::size_t begin, std::size_t end) {
    const std::size_t lineStart = source.rfind('\n', begin) + 1;
    const std::size_t lineEnd = source.find('\n', end);
    if (lineStart + indentationAt(source, begin).size() == begin && lineEnd != std::string::npos &&
        endOfTrailingComment(source, end)) {
        source.erase(lineStart, lineEnd + 1 - lineStart);
    } else {
        source.erase(begin, end - begin);
    }
}

} // namespace

bool spliceArchCase(std::string& source, std::string_view function, const ArchCase& entry) {
    const SourceTokens tokens(source);
    const auto block = tokens.switchOf(function);
    if (!block) {
        return false;
    }
    const std::string statement = "case target_arch::" + entry.arch + ": return " + entry.value + ";";
    const std::string comment = entry.comment.empty() ? "" : " // " + entry.comment;
    const std::string lineEnd = source.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    const std::string newLine = lineEnd + indentationAt(source, tokens.begin(block->open + 1));

    if (const auto label = tokens.find({"case", "target_arch", ":", ":", entry.arch, ":"}, block->open, block->close)) {
        const std::size_t after = *label + labelTokens;
        const auto semicolon = tokens.find({";"}, after, block->close);
        if (tokens[*label - 1] != ":" && tokens[after] == "return" && semicolon) {
            const std::size_t begin = tokens.begin(*label);
            const auto end = endOfTrailingComment(source, tokens.end(*semicolon));
            source.replace(begin, end.value_or(tokens.end(*semicolon)) - begin, statement + (end ? comment : ""));
            return true;
        }
        // It shares its value with other labels, which must keep theirs.
        if (tokens[*label - 1] != ":" && tokens[after] != "case" && tokens[after] != "default") {
            return false;
        }
        eraseWithLine(source, tokens.begin(*label), tokens.end(after - 1));
    }
    // Nothing can fall through to the first case.
    const std::size_t opening = tokens.end(block->open);
    const auto end = endOfTrailingComment(source, opening);
    source.insert(end.value_or(opening), newLine + statement + comment + (end ? "" : newLine));
    return true;
}

std::vector<std::string> archCasesOf(std::string_view source, std::string_view function) {
    const SourceTokens tokens(source);
    const auto block = tokens.switchOf(function).value_or(SourceTokens::Block{});
    std::vector<std::string> names;
    for (std::size_t token = block.open; token < block.close; ++token) {
        if (tokens[token] == "case" && tokens[token + 1] == "target_arch") {
            names.emplace_back(tokens[token + labelTokens - 2]);
        }
    }
    return names;
}

std::optional<std::vector<std::string>> targetArchEnumerators(std::string_view source) {
    const SourceTokens tokens(source);
    const auto block = tokens.blockAfter(tokens.find({"enum", "class", "target_arch"}));
    if (!block) {
        return std::nullopt;
    }
    std::vector<std::string> names;
    for (std::size_t token = block->open + 1; token < block->close; ++token) {
        names.emplace_back(tokens[token]);
    }
    return names;
}

bool specialisesSelector(std::string_view source, std::string_view enumerator) {
    return SourceTokens(source).find({"generator_config_selector", "<", enumerator, ","}).has_value();
}

} // namespace gridtune
