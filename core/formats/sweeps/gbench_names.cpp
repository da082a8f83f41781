#include "formats/sweeps/gbench_names.hpp"

#include "formats/input/numbers.hpp"
#include "formats/sweeps/guess_roles.hpp"
#include "formats/sweeps/specialization.hpp"
#include "formats/sweeps/vocabulary.hpp"
#include "support/text.hpp"

namespace gridtune {
namespace {

/// Where "key:value" divides, or npos. "::" and colons within brackets do not count.
std::size_t keyLength(std::string_view segment) {
    const std::vector<std::string_view> pieces = splitOutsideBrackets(segment, ':');
    const bool divides = pieces.size() > 1 && !pieces[0].empty() && !pieces[1].empty();
    return divides ? pieces[0].size() : std::string_view::npos;
}

bool isRunOption(std::string_view segment) {
    const std::size_t length = keyLength(segment);
    return length == std::string_view::npos
               ? isOneOf(segment, "real_time manual_time process_time")
               : isOneOf(segment.substr(0, length), "min_time min_warmup_time iterations repeats");
}

/// Takes "_b1024" off the end.
std::optional<std::int64_t> takeTaggedNumber(std::string_view& text, std::string_view tag) {
    const std::size_t at = text.rfind(tag);
    const auto number = at == std::string_view::npos ? std::nullopt : parsePlainInteger(text.substr(at + tag.size()));
    text = text.substr(0, at);
    return number;
}

/// Takes "_" and the first of these words that fits off the end.
std::string_view takeEnding(std::string_view& text, std::string_view words) {
    for (const std::string_view word : split(words, ' ')) {
        if (text.ends_with("_" + std::string(word))) {
            text.remove_suffix(word.size() + 1);
            return word;
        }
    }
    return {};
}

} // namespace

std::string_view GbenchNames::set(std::string_view name) {
    const std::vector<std::string_view> segments = splitOutsideBrackets(name, '/');
    std::string_view objective;
    if (const JsonTree meta(name.starts_with('{') ? segments[0] : ""); meta.root().isObject()) {
        setSpecialization(m_table, meta.root());
        objective = "items_per_second";
    } else if (setRocrand(segments[0])) {
        objective = "bytes_per_second";
    } else {
        m_rolesAreKnown = false;
        setFamily(segments[0]);
    }
    int position = 0;
    for (std::size_t i = 1; i < segments.size(); ++i) {
        const std::size_t length = keyLength(segments[i]);
        if (isRunOption(segments[i])) {
            continue;
        }
        if (length != std::string_view::npos) {
            setArgument(std::string(segments[i].substr(0, length)), objective.empty() ? Role::Parameter : Role::Case,
                        segments[i].substr(length + 1));
        } else {
            setArgument("arg" + std::to_string(position++), Role::Case, segments[i], "the argument has no name");
        }
    }
    return objective;
}

/// ENGINE_DISTRIBUTION_TYPE_tTHREADS_bBLOCKS. Each of the first three may hold underscores, so it is read from the end.
bool GbenchNames::setRocrand(std::string_view family) {
    const auto blocks = takeTaggedNumber(family, "_b");
    const auto threads = takeTaggedNumber(family, "_t");
    if (!blocks || !threads) {
        return false;
    }
    const auto type =
        takeEnding(family, "unsigned_char unsigned_short unsigned_int unsigned_long_long half float double");
    const auto distribution = takeEnding(family, "log_normal normal uniform poisson");
    if (type.empty() || distribution.empty()) {
        return false;
    }
    m_table.setGroup(family);
    m_table.set("distribution", Role::Case, std::string(distribution));
    m_table.set("type", Role::Case, std::string(type));
    m_table.set("block_size", Role::Parameter, *threads);
    m_table.set("grid_size", Role::Parameter, *blocks);
    return true;
}

void GbenchNames::setFamily(std::string_view family) {
    family.remove_prefix(keyLength(family) + 1); // npos + 1 is 0
    const std::size_t open = family.find('<');
    if (open == 0 || open == std::string_view::npos || !family.ends_with('>')) {
        m_table.setGroup(family);
        return;
    }
    m_table.setGroup(family.substr(0, open));
    int position = 0;
    for (const std::string_view argument :
         splitOutsideBrackets(family.substr(open + 1, family.size() - open - 2), ',')) {
        const bool isConstant = !std::holds_alternative<std::string>(valueFromText(trim(argument)));
        setArgument((isConstant ? "template" : "type") + std::to_string(position++),
                    isConstant ? Role::Parameter : Role::Case, trim(argument));
    }
}

void GbenchNames::setArgument(std::string name, Role role, std::string_view text, const char* doubt) {
    while (m_table.dimension(name, role).code(m_table.last()) != PointTable::absent) {
        name += '_';
    }
    m_table.set(name, role, valueFromText(text));
    if (ResultColumn& column = m_table.dimension(name, role); column.levels().size() > 1) {
        column.doubt = doubt;
    }
}

void GbenchNames::finish() {
    if (m_rolesAreKnown) {
        finishSpecializations(m_table);
    } else {
        guessDimensionRoles(m_table);
        ignoreDerivedParameters(m_table);
    }
}

} // namespace gridtune
