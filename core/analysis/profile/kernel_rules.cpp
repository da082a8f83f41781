#include "analysis/profile/kernel_rules.hpp"

#include "support/plain_text.hpp"
#include "support/text.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace gridtune {

void KernelRules::add(std::string_view rule, const Location& where) {
    const auto refuse = [&](const std::string& cause) {
        const std::string message = "the rule '" + std::string(rule) + "' " + cause;
        return where.file.empty() ? InputError(message) : InputError(where, message);
    };
    const std::size_t equals = rule.rfind('=');
    const std::string pattern(trim(rule.substr(0, equals)));
    const std::string name(equals == std::string_view::npos ? "" : trim(rule.substr(equals + 1)));
    if (pattern.empty() || name.empty()) {
        throw refuse("should be written PATTERN = NAME, as in 'DeviceRadixSort = sort'");
    }
    auto compiled = std::make_shared<const RE2>(pattern, RE2::Quiet);
    if (!compiled->ok()) {
        throw refuse("has a pattern that is no regular expression (" + compiled->error() +
                     "). Put \\ before a bracket or a * that is part of the kernel's name.");
    }
    if (std::string problem; !compiled->CheckRewriteString(name, &problem)) {
        throw refuse("has a \\ in its name that stands for none of the pattern's groups");
    }
    m_rules.push_back({std::string(rule), std::move(compiled), name});
}

void KernelRules::addLines(std::string_view text, const std::string& file) {
    const std::string plain = plainText(std::string(text));
    int number = 0;
    for (const std::string_view written : split(plain, '\n')) {
        ++number;
        if (const std::string_view line = trim(written); !line.empty() && !line.starts_with('#')) {
            add(line, {file, number});
        }
    }
}

const KernelRules::Rule* KernelRules::ruleFor(const std::string& demangled) const {
    const auto found =
        std::ranges::find_if(m_rules, [&](const Rule& rule) { return RE2::PartialMatch(demangled, *rule.pattern); });
    return found == m_rules.end() ? nullptr : &*found;
}

std::optional<std::string> KernelRules::nameFor(const std::string& demangled) const {
    const Rule* rule = ruleFor(demangled);
    std::string name;
    const bool named = rule != nullptr && RE2::Extract(demangled, *rule->pattern, rule->name, &name);
    return named && !name.empty() ? std::optional(name) : std::nullopt;
}

std::vector<std::string> KernelRules::unused(const std::vector<std::string>& demangledNames) const {
    std::set<const Rule*> used;
    for (const std::string& name : demangledNames) {
        used.insert(ruleFor(name));
    }
    std::vector<std::string> texts;
    for (const Rule& rule : m_rules) {
        if (!used.contains(&rule)) {
            texts.push_back(rule.text);
        }
    }
    return texts;
}

} // namespace gridtune
