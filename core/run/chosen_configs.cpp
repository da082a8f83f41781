#include "run/chosen_configs.hpp"

#include "formats/input/csv_reader.hpp"
#include "spec/document.hpp"
#include "support/plain_text.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <charconv>

namespace gridtune {
namespace {

// Values stay text until they meet the space, whose own values say what they are.

Fields configOfObject(const DocumentNode& object) {
    Fields config;
    for (const DocumentNode& member : object.asObject(R"(a config, such as {"block_size": 256})")) {
        if (member.isList() || member.isObject() || member.kind == DocumentNode::Kind::Null) {
            member.failExpecting("a number or text");
        }
        config.push_back({member.name, member.isText() ? Value(member.text) : valueOf(member.scalar)});
    }
    return config;
}

std::vector<Fields> configsOfTable(const Path& path, std::string_view firstLine) {
    const auto* separator = std::ranges::find_if(firstLine, [](char c) { return c == ',' || c == ';' || c == '\t'; });
    const InputFile file(path);
    CsvReader reader(file, {.separator = separator == firstLine.end() ? ',' : *separator});
    reader.next();
    const std::vector<std::string> names(reader.row().begin(), reader.row().end());
    std::vector<Fields> configs;
    while (reader.next()) {
        if (reader.row().size() != names.size()) {
            throw InputError(reader.where(), "this row has " + countOf(reader.row().size(), "value") +
                                                 ", but there are " + countOf(names.size(), "heading"));
        }
        Fields& config = configs.emplace_back();
        for (std::size_t i = 0; i < names.size(); ++i) {
            config.push_back({names[i], std::string(reader.row()[i])});
        }
    }
    return configs;
}

bool isSameValue(const Value& level, const Value& given) {
    const std::string text = toText(given);
    if (std::holds_alternative<std::string>(level)) {
        return level == Value(text);
    }
    double number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    return toText(level) == toLower(text) ||
           (problem == std::errc() && end == text.data() + text.size() && toNumber(level) == number);
}

/// With the space's own names and values.
Fields resolvePattern(const PointTable& configs, Fields pattern) {
    for (Field& field : pattern) {
        const auto column = configs.column(field.name);
        if (!column) {
            const auto nearest = nearestWord(field.name, configs.names());
            throw InputError(
                "the spec has no parameter '" + field.name + "'. " +
                (nearest ? "Did you mean '" + *nearest + "'?" : "It has " + join(configs.names(), ", ") + "."));
        }
        if (std::ranges::count(pattern, field.name, &Field::name) > 1) {
            throw InputError("'" + field.name + "' has two values in one config. Give each config by itself.");
        }
        const std::vector<Value>& levels = configs.levels(*column);
        const auto level =
            std::ranges::find_if(levels, [&](const Value& known) { return isSameValue(known, field.value); });
        if (level == levels.end()) {
            throw InputError("no config of the spec has " + toText(Fields{field}) +
                             ". Add that value to \"parameters\", or loosen the constraints.");
        }
        field.value = *level;
    }
    return pattern;
}

std::vector<ConfigIndex> matchesOf(Space& space, Fields pattern) {
    const PointTable& table = space.configs();
    for (std::size_t column = 0; column < table.names().size(); ++column) {
        if (table.levels(column).size() == 1 && findValue(pattern, table.names()[column]) == nullptr) {
            pattern.push_back({table.names()[column], table.levels(column)[0]});
        }
    }
    if (pattern.size() == table.names().size()) {
        const auto config = space.add(pattern);
        return config ? std::vector{*config} : std::vector<ConfigIndex>{};
    }
    if (!space.isListed()) {
        throw InputError("this space is too large to list, so give a value for every parameter");
    }
    std::vector<ConfigIndex> matches;
    for (ConfigIndex config = 0; config < table.size(); ++config) {
        const auto hasValue = [&](const Field& field) {
            const std::size_t column = *table.column(field.name);
            return table.levels(column)[table.code(config, column)] == field.value;
        };
        if (std::ranges::all_of(pattern, hasValue)) {
            matches.push_back(config);
        }
    }
    return matches;
}

} // namespace

Fields parseConfig(std::string_view text) {
    if (trim(text).starts_with('{')) {
        return configOfObject(parseDocument(text, ""));
    }
    Fields config;
    // A piece with no name goes on with the value before it, as in "type=pair<int,int>".
    for (const std::string_view piece : split(text, ',')) {
        const std::size_t equals = piece.find('=');
        if (equals != std::string_view::npos) {
            config.push_back({std::string(trim(piece.substr(0, equals))), std::string(trim(piece.substr(equals + 1)))});
        } else if (!config.empty()) {
            std::get<std::string>(config.back().value) += "," + std::string(piece);
        } else {
            throw InputError("'" + std::string(text) + "' is no config. Write it like block_size=256,unroll=2");
        }
    }
    return config;
}

std::vector<Fields> readConfigs(const Path& file) {
    const std::string text = plainText(readFile(file));
    const std::string_view firstLine = split(trim(text), '\n')[0];
    std::vector<Fields> configs;
    if (firstLine.starts_with('[') || trim(firstLine) == "{") {
        const DocumentNode document = parseDocument(text, file.string());
        for (const DocumentNode& object : document.isList() ? document.items : std::vector{document}) {
            configs.push_back(configOfObject(object));
        }
    } else if (firstLine.find_first_of("={#") == std::string_view::npos) {
        configs = configsOfTable(file, firstLine);
    } else {
        int number = 0;
        for (const std::string_view line : split(text, '\n')) {
            ++number;
            try {
                if (!trim(line).empty() && !trim(line).starts_with('#')) {
                    configs.push_back(parseConfig(line));
                }
            } catch (const InputError& problem) {
                throw InputError({file.string(), number}, problem.message());
            }
        }
    }
    if (configs.empty()) {
        throw InputError({file.string()}, "holds no config. Write one on each line, like block_size=256,unroll=2");
    }
    return configs;
}

std::vector<ConfigIndex> matchConfigs(Space& space, const std::vector<Fields>& patterns) {
    std::vector<ConfigIndex> all;
    for (const Fields& pattern : patterns) {
        const std::vector<ConfigIndex> matches = matchesOf(space, resolvePattern(space.configs(), pattern));
        if (matches.empty()) {
            throw InputError("no config with " + toText(pattern) +
                             " passes the spec's constraints and has only values that \"parameters\" lists");
        }
        all.insert(all.end(), matches.begin(), matches.end());
    }
    return all;
}

} // namespace gridtune
