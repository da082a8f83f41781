// The results of hyperfine, which times whole commands.

#include "formats/input/json_reader.hpp"
#include "formats/input/numbers.hpp"
#include "formats/sweeps/guess_roles.hpp"
#include "formats/sweeps/importers.hpp"
#include "formats/sweeps/named_csv.hpp"

#include <algorithm>

namespace gridtune {
namespace {

struct TimedCommand {
    std::size_t row;
    std::string text;
    std::vector<std::pair<std::string, std::string>> parameters;
};

/// Puts "{name}" back where every command has its own value of that parameter, and they differ. A "3" that is part of
/// a path is the same in all of them, and stays.
std::string commandTemplate(const std::vector<TimedCommand>& commands) {
    std::vector<std::string_view> rests;
    rests.reserve(commands.size());
    for (const TimedCommand& command : commands) {
        rests.emplace_back(command.text);
    }
    const auto standsHere = [&](std::size_t parameter) {
        bool differs = false;
        for (std::size_t i = 0; i < commands.size(); ++i) {
            if (parameter >= commands[i].parameters.size() ||
                !rests[i].starts_with(commands[i].parameters[parameter].second)) {
                return false;
            }
            differs = differs || commands[i].parameters[parameter] != commands[0].parameters[parameter];
        }
        return differs && !commands[0].parameters[parameter].second.empty();
    };
    std::string text;
    while (!rests[0].empty()) {
        std::size_t parameter = 0;
        while (parameter < commands[0].parameters.size() && !standsHere(parameter)) {
            ++parameter;
        }
        const bool found = parameter < commands[0].parameters.size();
        text += found ? "{" + commands[0].parameters[parameter].first + "}" : std::string(1, rests[0][0]);
        for (std::size_t i = 0; i < rests.size(); ++i) {
            rests[i].remove_prefix(
                std::min(rests[i].size(), found ? commands[i].parameters[parameter].second.size() : 1));
        }
    }
    return text;
}

void setHyperfineTimes(ResultTable& table, const JsonValue& result) {
    ResultRow& row = table.rows.back();
    for (const JsonValue& code : result["exit_codes"]) {
        if (code.integer() != 0) {
            return row.fail(Status::RuntimeFailed,
                            code ? "exit status " + std::string(code.text()) : "ended by a signal");
        }
    }
    const auto inMilliseconds = [&](const char* key) {
        const auto seconds = result[key].number();
        return seconds ? std::optional(*seconds * 1e3) : std::nullopt;
    };
    const auto time = inMilliseconds(result["median"] ? "median" : "mean");
    table.set(table.time(), time);
    row.objective = &table.time();
    row.setSamples(result["times"].numbers(1e3), time.value_or(0));
    for (const char* key : {"mean", "user", "system"}) {
        table.set(table.metric(std::string(key) + "_ms", "ms", Role::LowerIsBetter), inMilliseconds(key));
    }
}

void setParameters(ResultTable& table, const TimedCommand& command) {
    for (const auto& [name, text] : command.parameters) {
        table.set(name, Role::Parameter, valueFromText(text));
    }
}

/// Gives the rows their commands as groups.
void setCommands(ResultTable& table, std::vector<TimedCommand> commands) {
    // A scan runs each of its commands once for every set of values, always in the same order.
    std::vector<std::vector<TimedCommand>> scans;
    std::map<decltype(TimedCommand::parameters), std::size_t> timesSeen;
    for (TimedCommand& command : commands) {
        const std::size_t scan = timesSeen[command.parameters]++;
        scans.resize(std::max(scans.size(), scan + 1));
        scans[scan].push_back(std::move(command));
    }
    ResultColumn& group = table.dimension("command", Role::Group);
    for (const std::vector<TimedCommand>& scan : scans) {
        const ResultColumn::Code code = group.addLevel(commandTemplate(scan));
        for (const TimedCommand& command : scan) {
            group.setCode(command.row, code);
        }
    }
    guessDimensionRoles(table);
}

} // namespace

ResultTable importHyperfine(const InputFile& file, const ImportChoices& /*choices*/) {
    ResultTable table;
    table.time();
    std::vector<TimedCommand> commands;
    JsonReader reader(file);
    reader.enterMember("results");
    reader.forEach([&](const JsonValue& result) {
        table.rows.emplace_back();
        TimedCommand& command =
            commands.emplace_back(TimedCommand{table.last(), std::string(result["command"].text())});
        for (const JsonValue& parameter : result["parameters"]) {
            command.parameters.emplace_back(parameter.key(), parameter.text());
        }
        if (result["parameter"]) {
            command.parameters.emplace_back("parameter", result["parameter"].text());
        }
        setHyperfineTimes(table, result);
        setParameters(table, command);
    });
    table.warnings = reader.finish();
    setCommands(table, std::move(commands));
    return table;
}

ResultTable importHyperfineCsv(const InputFile& file, const ImportChoices& choices) {
    constexpr std::string_view prefix = "parameter_";
    NamedCsv csv(file, {"command", "median", "system"}, choices.numberStyle);
    const CsvHeader& header = csv.header();
    const auto inMilliseconds = [&](const char* heading) {
        return csv.number(header.column(heading)).value_or(unknownNumber) * 1e3;
    };
    ResultTable table;
    table.time();
    std::vector<TimedCommand> commands;
    while (csv.next()) {
        table.rows.emplace_back().objective = &table.time();
        TimedCommand& command =
            commands.emplace_back(TimedCommand{table.last(), std::string(csv.text(header.column("command")))});
        for (std::size_t i = 0; i < header.names.size(); ++i) {
            if (const std::string& name = header.names[i]; name == "parameter" || name.starts_with(prefix)) {
                command.parameters.emplace_back(name.substr(name == "parameter" ? 0 : prefix.size()), csv.text(i));
            }
        }
        table.set(table.time(), inMilliseconds("median"));
        for (const char* key : {"mean", "user", "system"}) {
            table.set(table.metric(std::string(key) + "_ms", "ms", Role::LowerIsBetter), inMilliseconds(key));
        }
        setParameters(table, command);
    }
    table.warnings = csv.warnings();
    setCommands(table, std::move(commands));
    return table;
}

} // namespace gridtune
