#include "formats/defaults.hpp"

#include "formats/input/json_reader.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// The sweep's own name for a field: rocRAND's files say "threads" and "blocks" too.
std::optional<std::size_t> parameterFor(const PointTable& configs, const std::string& name) {
    if (const auto column = configs.column(name)) {
        return column;
    }
    return name == "threads"  ? configs.column("block_size")
           : name == "blocks" ? configs.column("grid_size")
                              : std::nullopt;
}

/// The sweep's own spelling of a value, so that 256.0 and "256" both find 256.
Value levelFor(const std::vector<Value>& levels, const Value& value) {
    const auto same = std::ranges::find_if(levels, [&](const Value& level) {
        return toText(level) == toText(value) || (toNumber(level) && toNumber(level) == toNumber(value));
    });
    return same == levels.end() ? value : *same;
}

/// Returns why it cannot be done, or nothing.
std::string setDefault(Sweep& sweep, const Fields& given) {
    PointTable& configs = sweep.configs;
    Fields config;
    for (const Field& field : given) {
        const auto column = parameterFor(configs, field.name);
        if (!column) {
            return "it names '" + field.name + "', which is not one of the parameters";
        }
        config.push_back({configs.names()[*column], levelFor(configs.levels(*column), field.value)});
    }
    for (std::size_t column = 0; column < configs.names().size() && !configs.find(config); ++column) {
        const std::string& name = configs.names()[column];
        if (findValue(config, name) == nullptr) {
            if (configs.levels(column).size() != 1) {
                return "it gives no value for '" + name + "'";
            }
            config.push_back({name, configs.levels(column).front()});
        }
    }
    sweep.defaultConfig = configs.add(config);
    return {};
}

} // namespace

DefaultConfigs readDefaults(const InputFile& file) {
    const std::string form = R"(Write it as {"GROUP": {"block_size": 256, "grid_size": 512}}.)";
    DefaultConfigs defaults;
    JsonReader reader(file);
    for (reader.enter(); reader.next();) {
        const std::string group = reader.key();
        const JsonValue& config = reader.read();
        if (reader.cutShort() || group.starts_with('$')) {
            continue;
        }
        if (!config.isObject() || group.empty()) {
            throw InputError(reader.where(), "'" + group + "' is not a group's default config. " + form);
        }
        Fields& fields = defaults[group] = {};
        for (const JsonValue& field : config) {
            if (!field || field.isObject()) {
                throw InputError(reader.where(),
                                 "'" + std::string(field.key()) + "' is not a parameter's value. " + form);
            }
            fields.push_back({std::string(field.key()), *field.value()});
        }
    }
    if (reader.cutShort() || defaults.empty()) {
        throw InputError(file.at(0), (reader.cutShort() ? "is cut short. " : "holds no default configs. ") + form);
    }
    return defaults;
}

bool looksLikeDefaults(const InputFile& file) {
    const JsonTree tree(file.headIsWhole() ? file.head() : "");
    bool any = false;
    for (const JsonValue& config : tree.root()) {
        for (const JsonValue& field : config) {
            if (field.isObject() || field.isArray()) {
                return false;
            }
            any = any || field.integer();
        }
        if (!config.isObject() || config.key().empty()) {
            return false;
        }
    }
    return any;
}

DefaultConfigs rocrandDefaults() {
    DefaultConfigs defaults;
    for (const auto& [generators, grid] :
         {std::pair("lfsr113 mrg31k3p mrg32k3a mtgp32 xorwow", 512), std::pair("mt19937", 256),
          std::pair("philox4_32_10 threefry2_32_20 threefry2_64_20 threefry4_32_20 threefry4_64_20", 1024)}) {
        for (const std::string_view generator : split(generators, ' ')) {
            defaults[std::string(generator)] = {{"block_size", 256}, {"grid_size", grid}};
        }
    }
    return defaults;
}

bool isRocrandSweep(const Sweep& sweep) {
    static const DefaultConfigs generators = rocrandDefaults();
    return generators.contains(sweep.group) && sweep.configs.column("grid_size");
}

void applyDefaults(Study& study, const DefaultConfigs& defaults) {
    // A converted study keeps what was said of the defaults that it was given then.
    std::erase_if(study.warnings, [](const std::string& line) {
        return line.find("the defaults have no entry for ") != std::string::npos ||
               line.find("the default for '") != std::string::npos;
    });
    std::vector<std::string> lacking;
    for (Sweep& sweep : study.sweeps) {
        const auto given = defaults.find(sweep.group);
        if (given == defaults.end()) {
            if (!sweep.defaultConfig && std::ranges::find(lacking, sweep.group) == lacking.end()) {
                lacking.push_back(sweep.group);
            }
        } else if (const std::string problem = setDefault(sweep, given->second); !problem.empty()) {
            const std::string warning = "the default for '" + sweep.group + "' was not used: " + problem;
            if (std::ranges::find(study.warnings, warning) == study.warnings.end()) {
                study.warnings.push_back(warning);
            }
        }
    }
    if (!lacking.empty()) {
        study.warnings.push_back("the defaults have no entry for " + join(lacking, ", "));
    }
}

} // namespace gridtune
