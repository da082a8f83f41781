#include "analysis/profile/kernel_titles.hpp"

#include "analysis/kernel_names.hpp"
#include "support/characters.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gridtune {
namespace {

using Namesakes = std::vector<std::size_t>;
using WordLists = std::map<std::size_t, std::vector<std::string>>;

std::vector<Namesakes> sharedTitles(const std::vector<std::string>& titles) {
    std::map<std::string_view, Namesakes> byTitle;
    for (std::size_t i = 0; i < titles.size(); ++i) {
        byTitle[titles[i]].push_back(i);
    }
    std::vector<Namesakes> shared;
    for (auto& [title, members] : byTitle) {
        if (members.size() > 1) {
            shared.push_back(std::move(members));
        }
    }
    return shared;
}

/// Names and numbers, each once and in order. Scopes are left out, since what they lead to says more.
std::vector<std::string> tellingWords(std::string_view text) {
    std::vector<std::string> words;
    std::set<std::string_view> seen;
    for (auto at = text.begin(); at != text.end();) {
        const auto first = std::find_if(at, text.end(), characters::isWordPart);
        at = std::find_if_not(first, text.end(), characters::isWordPart);
        const std::string_view word(first, at);
        if (!word.empty() && !std::string_view(at, text.end()).starts_with("::") && seen.insert(word).second) {
            words.emplace_back(word);
        }
    }
    return words;
}

/// Gives each member its first word that not all of them have, then goes on among those that got the same one. The
/// first words of a name say what it does, and numbers say least.
void pickWords(const Namesakes& members, const WordLists& words, WordLists& picked) {
    constexpr std::size_t mostWords = 4;
    std::map<std::string_view, std::size_t> uses;
    for (const std::size_t i : members) {
        for (const std::string& word : words.at(i)) {
            ++uses[word];
        }
    }
    std::map<std::string_view, Namesakes> byWord;
    for (const std::size_t i : members) {
        const auto rank = [&](const std::string& word) {
            return std::pair(uses[word] == members.size(), characters::isDigit(word.front()));
        };
        const auto best = std::ranges::min_element(words.at(i), {}, rank);
        if (best != words.at(i).end() && !rank(*best).first && picked[i].size() < mostWords) {
            picked[i].push_back(*best);
            byWord[*best].push_back(i);
        }
    }
    for (const auto& [word, alike] : byWord) {
        pickWords(alike, words, picked);
    }
}

void addScopes(const Namesakes& members, const std::vector<std::string>& names, std::vector<std::string>& titles) {
    const std::string first = qualifiedName(names[members.front()]);
    if (std::ranges::any_of(members, [&](std::size_t i) { return qualifiedName(names[i]) != first; })) {
        for (const std::size_t i : members) {
            titles[i] = qualifiedName(names[i]);
        }
    }
}

void addArguments(const Namesakes& members, const std::vector<std::string>& names, std::vector<std::string>& titles) {
    constexpr std::size_t longestWhole = 48;
    WordLists words;
    for (const std::size_t i : members) {
        words[i] = tellingWords(templateArgumentsOf(names[i]));
    }
    WordLists picked;
    pickWords(members, words, picked);
    for (const std::size_t i : members) {
        const std::string arguments = templateArgumentsOf(names[i]);
        picked[i].insert(picked[i].begin(), "…");
        titles[i] += arguments.size() <= longestWhole ? arguments : "<" + join(picked[i], ", ") + ">";
    }
}

/// By the order of the full names, so that two runs of one program number them alike.
void addNumbers(Namesakes members, const std::vector<std::string>& names, std::vector<std::string>& titles) {
    std::ranges::sort(members, {}, [&](std::size_t i) -> const std::string& { return names[i]; });
    for (std::size_t member = 0; member < members.size(); ++member) {
        titles[members[member]] += " #" + std::to_string(member + 1);
    }
}

} // namespace

std::vector<std::string> kernelTitles(const std::vector<std::string>& names) {
    std::vector<std::string> titles;
    std::ranges::transform(names, std::back_inserter(titles), shortName);
    for (const auto lengthen : {addScopes, addArguments}) {
        for (const Namesakes& members : sharedTitles(titles)) {
            lengthen(members, names, titles);
        }
    }
    for (const Namesakes& members : sharedTitles(titles)) {
        addNumbers(members, names, titles);
    }
    return titles;
}

} // namespace gridtune
