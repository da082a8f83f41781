#include "spec/draft/declarations.hpp"
#include "support/characters.hpp"
#include "support/text.hpp"

namespace gridtune::draft {
namespace {

int depthChange(const std::string& word, bool angles) {
    if (word.size() == 1 && std::string_view("([{)]}").find(word[0]) != std::string_view::npos) {
        return isOneOf(word, {"(", "[", "{"}) ? 1 : -1;
    }
    if (angles && word.find_first_not_of('>') == std::string::npos) {
        return -static_cast<int>(word.size());
    }
    return angles && word == "<" ? 1 : 0;
}

bool isDecoration(const std::string& word) {
    return isOneOf(word, {"volatile",     "__restrict__", "__restrict",  "restrict",
                          "static",       "extern",       "inline",      "constexpr",
                          "struct",       "enum",         "typedef",     "__device__",
                          "__constant__", "__shared__",   "__managed__", "__grid_constant__",
                          "public",       "private",      "protected",   "mutable"}) ||
           word.ends_with("RESTRICT");
}

/// The identifiers of a declarator, after its pointers, extents and initial value went into `variable`.
Words readDeclarator(WordSpan words, Variable& variable) {
    Words names;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (word == "=" || word == "{") {
            variable.initial.assign(words.begin() + i + (word == "=" ? 1 : 0), words.end());
            break;
        }
        if (word == "[" || word == "(" || word == "<") {
            const std::size_t closer = closerOf(words, i);
            if (word == "[" && !(i + 1 < closer && words[i + 1] == "[")) {
                variable.extents.emplace_back(words.begin() + i + 1, words.begin() + closer);
            } else if (word == "(" && !names.empty()) {
                names.pop_back(); // alignas(16) and the like
            }
            i = closer;
        } else if (word == "::" && !names.empty()) {
            names.pop_back();
        } else if (word == "*") {
            ++variable.pointers;
        } else if (word == "const") {
            variable.isConst = variable.isConst || variable.pointers == 0;
        } else if (characters::isIdentifier(word) && !isDecoration(word)) {
            names.push_back(word);
        }
    }
    return names;
}

} // namespace

std::size_t closerOf(WordSpan words, std::size_t open) {
    int depth = 0;
    for (std::size_t i = open; i < words.size(); ++i) {
        depth += depthChange(words[i], words[open] == "<");
        if (depth <= 0) {
            return i;
        }
    }
    return words.size();
}

std::vector<WordSpan> splitWords(WordSpan words, std::string_view separator, bool angles) {
    std::vector<WordSpan> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t i = 0; i <= words.size(); ++i) {
        if (i == words.size() || (depth <= 0 && words[i] == separator)) {
            if (i > start) {
                parts.push_back(words.subspan(start, i - start));
            }
            start = i + 1;
        } else {
            depth += depthChange(words[i], angles);
        }
    }
    return parts;
}

std::vector<Variable> readVariables(WordSpan words) {
    std::vector<Variable> variables;
    for (const WordSpan part : splitWords(words, ",")) {
        Variable variable;
        Words names = readDeclarator(part, variable);
        const bool endsInType = !names.empty() && isOneOf(names.back(), {"int", "long", "short", "char", "double"});
        if (names.size() > (variables.empty() ? 1 : 0) && !endsInType) {
            variable.name = names.back();
            names.pop_back();
        }
        variable.type = variables.empty() ? join(names, " ") : variables[0].type;
        variable.isConst = variables.empty() ? variable.isConst : variables[0].isConst;
        variables.push_back(std::move(variable));
    }
    return variables;
}

std::size_t indexOf(WordSpan words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) - words.begin();
}

bool hasWord(WordSpan words, std::string_view word) {
    return indexOf(words, word) < words.size();
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> others) {
    return std::ranges::find(others, word) != others.end();
}

bool mentions(std::string_view name, std::initializer_list<std::string_view> parts) {
    const std::string lower = toLower(name);
    return std::ranges::any_of(parts, [&](std::string_view part) { return lower.find(part) != std::string::npos; });
}

} // namespace gridtune::draft
