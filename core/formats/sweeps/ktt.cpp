// The JSON output of KTT, the Kernel Tuning Toolkit.

#include "formats/input/json_reader.hpp"
#include "formats/input/units.hpp"
#include "formats/sweeps/importers.hpp"

namespace gridtune {
namespace {

Status statusOfKtt(std::string_view word) {
    return word == "Ok"                     ? Status::Ok
           : word == "DeviceLimitsExceeded" ? Status::Invalid
           : word == "CompilationFailed"    ? Status::CompileFailed
           : word == "ValidationFailed"     ? Status::WrongResult
                                            : Status::RuntimeFailed;
}

void addKttResult(ResultTable& table, const JsonValue& result, double millisecondsPerUnit) {
    ResultRow& row = table.rows.emplace_back();
    table.setGroup(result["KernelName"].text());
    for (const JsonValue& parameter : result["Configuration"]) {
        if (const auto value = parameter["Value"].value()) {
            table.set(parameter["Name"].text(), Role::Parameter, *value);
        }
    }
    if (const Status status = statusOfKtt(result["Status"].text()); status != Status::Ok) {
        return row.fail(status, std::string(result["Status"].text()));
    }
    row.objective = &table.time();
    table.set(table.time(), scaled(result["TotalDuration"].number().value_or(unknownNumber), millisecondsPerUnit));
    // A result may be of several kernels. The one with the most registers limits it.
    Resources resources;
    for (const JsonValue& kernel : result["ComputationResults"]) {
        resources.registers =
            std::max(resources.registers, kernel["CompilationData"]["RegistersCount"].positiveCount());
    }
    if (resources.registers) {
        row.measurement.details = std::make_shared<Details>(Details{.resources = resources});
    }
}

} // namespace

ResultTable importKtt(const InputFile& file, const ImportChoices& /*choices*/) {
    const JsonTree metadata = readJsonMember(file, "Metadata");
    const auto factor = millisecondsPer(metadata["TimeUnit"].text());
    if (!factor) {
        throw UnknownFormat(file.at(0),
                            "has 'Results' but no known 'Metadata.TimeUnit', so it is not whole KTT output");
    }
    ResultTable table;
    table.time();
    table.targets[0].device = metadata["Device"].text();
    JsonReader reader(file);
    if (reader.enterMember("Results")) {
        reader.forEach([&](const JsonValue& result) { addKttResult(table, result, *factor); });
    }
    table.warnings = reader.finish();
    return table;
}

} // namespace gridtune
