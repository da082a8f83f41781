#include "formats/sweeps/vocabulary.hpp"
#include "spec/definition.hpp"
#include "spec/wording.hpp"
#include "support/characters.hpp"

#include <re2/re2.h>

#include <algorithm>

namespace gridtune {
namespace {

constexpr std::int64_t mostRepeats = 100000;

/// Adds the labels' fields to the names.
void readLabels(const DocumentNode& labels, CommandDefinition& command) {
    const std::size_t firstSlot = command.names.size();
    for (const DocumentNode& label : labels.asObject(R"(an object, such as {"main": {"build": "../main"}})")) {
        if (label.name.empty()) {
            label.failAtName("a label needs a name");
        }
        for (const DocumentNode& field : label.asObject(R"(an object, such as {"build": "../main"})")) {
            const auto known = std::ranges::find(command.names, field.name);
            if (!characters::isIdentifier(field.name) || isExpressionKeyword(field.name)) {
                field.failAtName(inQuotes(field.name) + " cannot be a name; use letters, digits and '_'");
            }
            if (static_cast<std::size_t>(known - command.names.begin()) < firstSlot) {
                field.failAtName(inQuotes(field.name) + " is a parameter, a case field or the device's too; rename it");
            }
            if (known == command.names.end()) {
                command.names.push_back(field.name);
            }
        }
    }
    for (const DocumentNode& label : labels.items) {
        command.settings.labels.push_back(label.name);
        std::vector<Value>& values = command.labelValues.emplace_back();
        for (const std::string& name : std::span(command.names).subspan(firstSlot)) {
            const DocumentNode* field = label.find(name);
            if (field == nullptr) {
                label.failAtName("this label has no " + inQuotes(name) +
                                 ", which another has; give it a value here too");
            }
            values.push_back(Formula::readValue(*field, {}).value({}));
        }
    }
}

WordsDefinition readWords(const DocumentNode& node, const Names& names) {
    const DocumentNode* condition = node.find("if");
    if (condition == nullptr) {
        return {std::nullopt, {Pattern::read(node, names)}};
    }
    node.allowKeys({"if", "then"});
    WordsDefinition words{Formula::read(*condition, names)};
    const DocumentNode& then = node.require("then", R"(["--verify"])");
    for (const DocumentNode& word : then.isList() ? std::span(then.items) : std::span(&then, 1)) {
        words.words.push_back(Pattern::read(word, names));
    }
    return words;
}

MetricRule readMetricRule(const DocumentNode& node) {
    const std::array<const DocumentNode*, 3> ways{node.find("regex"), node.find("json"), node.find("column")};
    if (std::ranges::count(ways, nullptr) != 2) {
        node.place.fail(R"(a metric needs just one of "regex", "json" and "column")");
    }
    const auto* const way = std::ranges::find_if(ways, std::identity());
    MetricRule rule{node.name, static_cast<MetricRule::Kind>(way - ways.begin()), (*way)->asText()};
    if (rule.kind == MetricRule::Kind::JsonPointer && !rule.text.starts_with('/')) {
        (*way)->failExpecting(R"(a JSON pointer, such as "/results/0/gflops")");
    }
    if (rule.kind == MetricRule::Kind::Regex) {
        const RE2 pattern(rule.text, RE2::Quiet);
        if (!pattern.ok() || pattern.NumberOfCapturingGroups() > 1) {
            (*way)->place.fail(pattern.ok() ? "only the number may be in a group; write other groups as (?:...)"
                                            : "this is no regular expression of RE2's syntax: " + pattern.error());
        }
    }
    return rule;
}

void readMetrics(const DocumentNode& metrics, CommandSettings& settings) {
    for (const DocumentNode& node :
         metrics.asObject(R"x(an object, such as {"gflops": {"regex": "gflops: (\\S+)"}})x")) {
        node.allowKeys({"regex", "json", "column", "better", "unit"});
        const DocumentNode* unit = node.find("unit");
        Metric metric{node.name, unit != nullptr ? unit->asText() : node.name == timeMetricName ? "ms" : ""};
        if (const DocumentNode* better = node.find("better")) {
            if (better->text != "higher" && better->text != "lower") {
                better->failExpecting(R"("higher" or "lower")");
            }
            metric.higherIsBetter = better->text == "higher";
        } else if (const auto role = metricRoleOf(metric.name, metric.unit)) {
            metric.higherIsBetter = role == Role::HigherIsBetter;
        } else if (settings.metrics.empty()) {
            settings.warnings.push_back(
                "lower " + metric.name +
                R"( is taken as better; say which way it is with "better": "higher" or "lower")");
        }
        settings.rules.push_back(readMetricRule(node));
        settings.metrics.push_back(std::move(metric));
    }
}

std::size_t readRepeats(const DocumentNode& node) {
    const auto count = node.kind == DocumentNode::Kind::Number ? wholeNumberOf(node.scalar) : std::nullopt;
    if (count < 1 || count > mostRepeats) {
        node.failExpecting("a whole number from 1 to " + std::to_string(mostRepeats));
    }
    return static_cast<std::size_t>(*count);
}

} // namespace

CommandDefinition readCommand(const DocumentNode& root, const Names& names) {
    CommandDefinition command{names};
    if (const DocumentNode* labels = root.find("labels")) {
        readLabels(*labels, command);
    }
    if (command.labelValues.empty()) {
        command.settings.labels.emplace_back();
        command.labelValues.emplace_back();
    }
    if (const DocumentNode* repeats = root.find("repeats")) {
        command.settings.repeats = readRepeats(*repeats);
    }

    const DocumentNode& node = *root.find("command");
    node.allowKeys({"argv", "env", "cwd", "depends", "metrics"});
    const DocumentNode& argv = node.require("argv", R"(["./bench", "-m", "{m}"])");
    for (const DocumentNode& word : argv.asList(R"(a list with one word in each item, since no shell splits it)")) {
        command.argv.push_back(readWords(word, command.names));
    }
    if (std::ranges::all_of(command.argv, [](const WordsDefinition& words) { return words.condition.has_value(); })) {
        argv.failExpecting("a program, and then its arguments");
    }
    if (const DocumentNode* environment = node.find("env")) {
        for (const DocumentNode& entry : environment->asObject(R"(an object, such as {"OMP_NUM_THREADS": "1"})")) {
            if (!characters::isIdentifier(entry.name)) {
                entry.failAtName(inQuotes(entry.name) + " cannot be a variable's name; use letters, digits and '_'");
            }
            command.environment.emplace_back(entry.name, Pattern::read(entry, command.names));
        }
    }
    if (const DocumentNode* folder = node.find("cwd")) {
        command.folder = Pattern::read(*folder, command.names);
    }
    if (const DocumentNode* depends = node.find("depends")) {
        for (const DocumentNode& file : depends->asList(R"(a list of files, such as ["{build}/libfoo.so"])")) {
            command.depends.push_back(Pattern::read(file, command.names));
        }
    }
    if (const DocumentNode* metrics = node.find("metrics")) {
        readMetrics(*metrics, command.settings);
    }
    std::string wallName(timeMetricName);
    while (std::ranges::count(command.settings.metrics, wallName, &Metric::name) > 0) {
        wallName.insert(0, "wall_");
    }
    command.settings.metrics.push_back({wallName, "ms"});
    return command;
}

Invocation invocationOf(const CommandDefinition& command, std::size_t label, std::vector<Operand> slots) {
    std::ranges::transform(command.labelValues.at(label), std::back_inserter(slots), operandOf);
    const auto expand = [&slots](const Pattern& pattern) {
        std::string text = pattern.expand(slots);
        if (text.find('\0') != std::string::npos) {
            pattern.place.fail("a program cannot be given text with a zero byte in it");
        }
        return text;
    };
    Invocation invocation{.folder = expand(command.folder)};
    for (const WordsDefinition& words : command.argv) {
        if (!words.condition || isTrue(operandOf(words.condition->value(slots)))) {
            std::ranges::transform(words.words, std::back_inserter(invocation.argv), expand);
        }
    }
    for (const auto& [name, value] : command.environment) {
        invocation.environment.push_back(name + "=" + expand(value));
    }
    std::ranges::transform(command.depends, std::back_inserter(invocation.depends), expand);
    return invocation;
}

} // namespace gridtune
