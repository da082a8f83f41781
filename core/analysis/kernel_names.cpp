#include "analysis/kernel_names.hpp"

#include "support/characters.hpp"
#include "support/text.hpp"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>

namespace gridtune {
namespace {

/// The demangler's output can grow exponentially with its input, and it refuses longer names anyway.
constexpr std::size_t longestMangledName = 16U << 10U;

std::string withoutAnonymousScopes(std::string name) {
    for (const std::string_view scope :
         {"(anonymous namespace)::", "<unnamed>::", "unnamed>::", "{anonymous}::", "_GLOBAL__N_1::"}) {
        name = replaceAll(std::move(name), scope, "");
    }
    return name;
}

/// Behind the bracket that closes the one at `open`. Inside round brackets, < and > may be operators.
std::size_t endOfBrackets(std::string_view text, std::size_t open) {
    int angles = 0;
    int others = 0;
    for (std::size_t at = open; at < text.size(); ++at) {
        const char letter = text[at];
        others += letter == '(' || letter == '[' || letter == '{' ? 1 : 0;
        others -= letter == ')' || letter == ']' || letter == '}' ? 1 : 0;
        angles += others == 0 && letter == '<' ? 1 : 0;
        angles -= others == 0 && letter == '>' ? 1 : 0;
        if (angles <= 0 && others <= 0) {
            return at + 1;
        }
    }
    return text.size();
}

struct NameParts {
    std::string qualified;
    std::string templateArguments;
};

NameParts takeApart(std::string_view written) {
    const std::string whole = withoutAnonymousScopes(demangledName(written));
    const std::string_view name = trim(whole);
    NameParts parts;
    for (std::size_t at = 0; at < name.size();) {
        if (std::string_view("<([{").find(name[at]) == std::string_view::npos) {
            parts.qualified += name[at++];
            continue;
        }
        const std::size_t end = endOfBrackets(name, at);
        const std::string_view rest = name.substr(end);
        if (name[at] == '<') {
            parts.templateArguments += name.substr(at, end - at);
        } else if (name[at] == '(' && !rest.starts_with("::") && !parts.qualified.ends_with("decltype ")) {
            break;
        }
        // What a space follows, after brackets, was a return type.
        if (rest.size() > 1 && rest[0] == ' ' && characters::isWordPart(rest[1])) {
            parts = {};
        }
        at = end;
    }
    std::string_view qualified = trim(parts.qualified);
    for (const std::string_view word : {"__global__ ", "static ", "void "}) {
        qualified.remove_prefix(qualified.starts_with(word) ? word.size() : 0);
    }
    while (qualified.ends_with(':')) {
        qualified.remove_suffix(1);
    }
    parts.qualified = std::string(qualified.empty() ? written : qualified);
    return parts;
}

std::string comparableWord(std::string_view word) {
    if (word == "true" || word == "false") {
        return word == "true" ? "1" : "0";
    }
    if (word[0] >= '0' && word[0] <= '9') {
        return std::string(word.substr(0, word.find_last_not_of("uUlL") + 1));
    }
    return word == "const" ? "" : std::string(word); // it stands on either side of its type
}

} // namespace

std::string demangledName(std::string_view name) {
    if (!name.starts_with("_Z") || name.size() > longestMangledName) {
        return std::string(name);
    }
    const std::string symbol(name.substr(0, name.find_first_of(". ")));
    const std::unique_ptr<char, decltype(&std::free)> text(
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), &std::free);
    return text ? std::string(text.get()) : std::string(name);
}

std::string qualifiedName(std::string_view name) {
    return takeApart(name).qualified;
}

std::string shortName(std::string_view name) {
    const std::string qualified = qualifiedName(name);
    const std::size_t scope = qualified.rfind("::");
    return scope == std::string::npos || scope + 2 == qualified.size() ? qualified : qualified.substr(scope + 2);
}

std::string templateArgumentsOf(std::string_view name) {
    return takeApart(name).templateArguments;
}

std::string comparableName(std::string_view name) {
    auto [result, written] = takeApart(name);
    const std::string_view arguments = written;
    for (std::size_t at = 0; at < arguments.size();) {
        std::size_t end = at;
        while (end < arguments.size() && characters::isWordPart(arguments[end])) {
            ++end;
        }
        if (end > at) {
            result += comparableWord(arguments.substr(at, end - at));
        } else if (arguments[at] == '(') {
            end = endOfBrackets(arguments, at);
        } else {
            result.append(arguments[at] == ' ' ? 0 : 1, arguments[at]);
            ++end;
        }
        at = end;
    }
    return result;
}

} // namespace gridtune
