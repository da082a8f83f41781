#include "formats/sweeps/specialization.hpp"

#include "formats/input/numbers.hpp"
#include "formats/sweeps/guess_roles.hpp"
#include "support/text.hpp"

namespace gridtune {
namespace {

/// 10 and 10.0 must be one case, since JSON and CSV write them differently.
Value withWholeAsInteger(Value value) {
    const double* real = std::get_if<double>(&value);
    return real != nullptr ? valueOfNumber(*real) : std::move(value);
}

void setLeaves(ResultTable& table, const JsonValue& member, const std::string& name, Role role) {
    if (member.isObject()) {
        for (const JsonValue& inner : member) {
            setLeaves(table, inner, (name.empty() ? name : name + "_") + std::string(inner.key()), role);
        }
    } else if (member) {
        table.set(name, role,
                  withWholeAsInteger(member.isString() ? valueFromText(trim(member.text())) : *member.value()));
    }
}

/// Quotes the keys and values of a name, which makes it the JSON that it was printed from.
std::string nameAsJson(std::string_view members, int depth) {
    const auto quoted = [](std::string_view text) {
        return '"' + replaceAll(replaceAll(std::string(trim(text)), "\\", "\\\\"), "\"", "\\\"") + '"';
    };
    std::string json = "{";
    int unnamed = 0;
    for (const std::string_view member : splitOutsideBrackets(members, ',')) {
        const std::size_t colon = member.find(": ");
        const std::string_view value = trim(colon == std::string_view::npos ? member : member.substr(colon + 2));
        if (value.empty()) {
            continue;
        }
        json += colon != std::string_view::npos ? quoted(member.substr(0, colon))
                                                : quoted("name" + std::to_string(++unnamed));
        const bool nested = value.starts_with('{') && value.ends_with('}') && depth < 16;
        json += ":" + (nested ? nameAsJson(value.substr(1, value.size() - 2), depth + 1) : quoted(value)) + ",";
    }
    return json + "}";
}

} // namespace

std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        quoted = quoted != (letter == '"');
        if (quoted) {
            continue;
        }
        if (letter == '<' || letter == '(' || letter == '{' || letter == '[') {
            ++depth;
        } else if ((letter == '>' || letter == ')' || letter == '}' || letter == ']') && depth > 0) {
            --depth;
        } else if (letter == separator && depth == 0) {
            pieces.push_back(text.substr(start, i - start));
            start = i + 1;
        }
    }
    pieces.push_back(text.substr(start));
    return pieces;
}

void setSpecialization(ResultTable& table, const JsonValue& meta) {
    // rocRAND has one `algo` for all its generators, each of which gets a header.
    const bool hasEngine = meta["engine"].isString();
    table.setGroup(meta[hasEngine ? "engine" : "algo"].text());
    const JsonValue& config = meta["cfg"];
    if (config.isObject()) {
        if (config["threads"] && config["blocks"]) {
            table.dimension("threads", Role::Parameter); // the block comes before the grid, though the keys are sorted
        }
        setLeaves(table, config, "", Role::Parameter);
    } else if (config.text() == "default" || config.text() == "default_config") {
        table.rows.back().isDefault = true;
    } else {
        setLeaves(table, config, "cfg", Role::Parameter);
    }
    for (const JsonValue& member : meta) {
        if (member.key() != "cfg" && !(member.key() == "algo" && !hasEngine) &&
            !(member.key() == "engine" && hasEngine)) {
            setLeaves(table, member, std::string(member.key()), Role::Case);
        }
    }
}

void setSpecializationFromName(ResultTable& table, std::string_view name) {
    const JsonTree meta(nameAsJson(replaceAll(std::string(name), "\u00A0", " "), 0));
    setSpecialization(table, meta.root());
    // A name leaves out a `cfg` that is the default.
    table.rows.back().isDefault = table.rows.back().isDefault || !meta["cfg"];
}

void finishSpecializations(ResultTable& table) {
    for (ResultColumn* column : table.columnsWith(Role::Case)) {
        if (column->name == "algo" || column->name == "lvl" || column->name == "ordering") {
            std::vector<ResultColumn*> others = table.columnsWith(Role::Case);
            std::erase(others, column);
            for (ResultColumn* group : table.columnsWith(Role::Group)) {
                others.push_back(group);
            }
            column->role = isDeterminedBy(table, *column, others) ? Role::Ignore : Role::Case;
        }
    }
    nameLaunchParameters(table);
}

} // namespace gridtune
