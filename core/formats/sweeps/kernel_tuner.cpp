// Kernel Tuner's cache files, which an interrupted run leaves unclosed.

#include "formats/input/bounds.hpp"
#include "formats/input/json_reader.hpp"
#include "formats/sweeps/importers.hpp"
#include "formats/sweeps/vocabulary.hpp"

#include <algorithm>

namespace gridtune {
namespace {

struct CacheHeader {
    std::vector<std::string> parameters;
    std::string kernel;
    std::string device;
    std::string objective = "time";
    std::optional<Value> problemSize;
};

CacheHeader readCacheHeader(const InputFile& file) {
    CacheHeader header;
    JsonReader reader(file);
    // Kernel Tuner writes the cache last. Only a file whose keys were sorted since must be read beyond it.
    for (reader.enter(); reader.next() && (reader.key() != "cache" || header.parameters.empty());) {
        const std::string key = reader.key();
        const JsonValue& value = key == "cache" ? JsonValue::missing() : reader.read();
        if (key == "tune_params_keys") {
            for (const JsonValue& name : value) {
                header.parameters.emplace_back(name.text());
            }
        } else if (key == "kernel_name" || key == "device_name") {
            (key == "kernel_name" ? header.kernel : header.device) = value.text();
        } else if (key == "objective" && value) {
            header.objective = (value.isArray() && value.begin() != value.end() ? *value.begin() : value).text();
        } else if (key == "problem_size" && value.text() != "callable") {
            header.problemSize = value.value();
        }
    }
    return header;
}

std::optional<std::string_view> failureInEntry(const JsonValue& entry, const CacheHeader& header) {
    for (const JsonValue* mark : {&entry["__error__"], &entry["time"], &entry[header.objective]}) {
        if (mark->isString() && !mark->number()) {
            return mark->text();
        }
    }
    return entry["time"].number() >= failureMark ? std::optional("ErrorConfig") : std::nullopt;
}

void addCacheEntry(ResultTable& table, const CacheHeader& header, const JsonValue& entry) {
    ResultRow& row = table.rows.emplace_back();
    table.setGroup(header.kernel);
    if (header.problemSize) {
        table.set("problem_size", Role::Case, *header.problemSize);
    }
    for (const std::string& name : header.parameters) {
        if (const auto value = entry[name].value()) {
            table.set(name, Role::Parameter, *value);
        }
    }
    if (const auto failure = failureInEntry(entry, header)) {
        return row.fail(*failure == "InvalidConfig"             ? Status::Invalid
                        : *failure == "CompilationFailedConfig" ? Status::CompileFailed
                                                                : Status::RuntimeFailed,
                        std::string(*failure));
    }
    row.objective = &table.time();
    table.set(table.time(), entry["time"].number());
    for (const JsonValue& member : entry) {
        if (member.type() != JsonType::Number ||
            std::ranges::find(header.parameters, member.key()) != header.parameters.end() ||
            isOneOf(member.key(),
                    "time time_ms compile_time verification_time benchmark_time strategy_time framework_time")) {
            continue;
        }
        ResultColumn& metric = table.metric(member.key(), "");
        table.set(metric, member.number());
        row.objective = member.key() == header.objective ? &metric : row.objective;
    }
    if (row.objective == &table.time()) {
        row.setSamples(entry["times"].numbers(), entry["time"].number().value_or(0));
    }
}

} // namespace

ResultTable importKernelTuner(const InputFile& file, const ImportChoices& /*choices*/) {
    const CacheHeader header = readCacheHeader(file);
    if (header.parameters.empty()) {
        throw UnknownFormat(file.at(0), "has no 'tune_params_keys', so it is not a whole Kernel Tuner cache");
    }
    ResultTable table;
    table.time();
    table.targets[0].device = header.device;
    JsonReader reader(file);
    if (reader.enterMember("cache")) {
        // A restarted run may store a config again. Kernel Tuner itself then reads only the later entry.
        std::unordered_map<std::string, std::size_t> rowOfKey;
        reader.forEach([&](const JsonValue& entry) {
            addCacheEntry(table, header, entry);
            if (const auto [known, isNew] = rowOfKey.try_emplace(reader.key(), table.last()); !isNew) {
                table.rows[std::exchange(known->second, table.last())].measured = false;
            }
        });
    }
    table.warnings = reader.finish();
    return table;
}

} // namespace gridtune
