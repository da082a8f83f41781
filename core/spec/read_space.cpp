#include "spec/definition.hpp"
#include "spec/wording.hpp"
#include "support/characters.hpp"

#include <set>

namespace gridtune {
namespace {

/// Each case has a slot for every name.
constexpr std::size_t mostCaseSlots = 10'000'000;

std::size_t slotOfName(const Names& names, const std::string& name) {
    return std::ranges::find(names, name) - names.begin();
}

void checkNewName(const DocumentNode& member, const Names& names) {
    const std::size_t slot = slotOfName(names, member.name);
    if (slot < deviceVariables.size()) {
        member.failAtName(inQuotes(member.name) + " is a property of the device; choose another name");
    }
    if (!characters::isIdentifier(member.name) || isExpressionKeyword(member.name)) {
        member.failAtName(inQuotes(member.name) +
                          " cannot be a name; use letters, digits and '_', start with a letter, and avoid keywords");
    }
    if (names.size() > mostNames) {
        member.failAtName("a spec can have at most " + std::to_string(mostNames) + " parameters and case fields");
    }
}

void collectNames(const DocumentNode* cases, const DocumentNode& parameters, SpecDefinition& definition) {
    Names& names = definition.names;
    names.assign(deviceVariables.begin(), deviceVariables.end());
    if (cases != nullptr) {
        for (const DocumentNode& workload : cases->asList(R"(a list of cases, such as [{"n": 1024}])")) {
            for (const DocumentNode& field : workload.asObject(R"(a case, such as {"n": 1024})")) {
                checkNewName(field, names);
                if (slotOfName(names, field.name) == names.size()) {
                    names.push_back(field.name);
                }
            }
        }
    }
    definition.firstParameterSlot = names.size();
    for (const DocumentNode& parameter : parameters.asObject(R"(an object, such as {"block_size": [64, 128]})")) {
        checkNewName(parameter, names);
        if (slotOfName(names, parameter.name) < names.size()) {
            parameter.failAtName(inQuotes(parameter.name) + " is a case field too; rename one of the two");
        }
        names.push_back(parameter.name);
    }
}

/// Parameters are chosen once for all cases, so their values can follow the device and nothing else.
Formula ofDeviceOnly(Formula formula, const Names& names) {
    for (const std::size_t slot : formula.expression.slotsUsed()) {
        if (slot >= deviceVariables.size()) {
            formula.place.fail(formula.explain("a parameter's values can depend on the device only, not on " +
                                               inQuotes(names[slot]) + "; list them all, and add a constraint"));
        }
    }
    return formula;
}

/// Equal for literals that mean the same, as 64 and 64.0 do.
std::string identityOf(const Formula& formula) {
    if (!formula.source.empty()) {
        return "=" + formula.source;
    }
    const Value value = formula.value({});
    const auto whole = wholeNumberOf(operandOf(value));
    return whole ? std::to_string(*whole) : toText(value);
}

CaseDefinition readCase(const DocumentNode& node, const SpecDefinition& definition) {
    const Names& names = definition.names;
    CaseDefinition workload{node.place};
    for (const DocumentNode& field : node.items) {
        Formula formula = Formula::readValue(field, names);
        for (const std::size_t slot : formula.expression.slotsUsed()) {
            const DocumentNode* other = node.find(names[slot]);
            if (slot >= deviceVariables.size() && (other == nullptr || (other->isObject() && other >= &field))) {
                formula.place.fail(formula.explain("a case can use the device, its plain fields and its earlier "
                                                   "expressions, but not " +
                                                   inQuotes(names[slot])));
            }
        }
        workload.fields.emplace_back(slotOfName(names, field.name), std::move(formula));
    }
    return workload;
}

void readCases(const DocumentNode& list, SpecDefinition& definition) {
    if (list.items.size() * definition.names.size() > mostCaseSlots) {
        list.place.fail("the cases times the parameters and case fields may be at most 10 million; split the spec");
    }
    std::set<std::set<std::pair<std::size_t, std::string>>> seen;
    for (const DocumentNode& node : list.items) {
        std::set<std::pair<std::size_t, std::string>> identity;
        for (const auto& [slot, formula] : definition.cases.emplace_back(readCase(node, definition)).fields) {
            identity.emplace(slot, identityOf(formula));
        }
        if (!seen.insert(std::move(identity)).second) {
            node.place.fail("this case is listed twice; remove one of the two");
        }
    }
}

RangeDefinition readRange(const DocumentNode& node, const Names& names) {
    node.allowKeys({"from", "to", "step", "times"});
    const auto read = [&](const DocumentNode& member) { return ofDeviceOnly(Formula::read(member, names), names); };
    const DocumentNode* step = node.find("step");
    const DocumentNode* times = node.find("times");
    if (step != nullptr && times != nullptr) {
        times->failAtName(R"(a range has "step" or "times", not both; remove one of the two)");
    }
    const DocumentNode* stride = times != nullptr ? times : step;
    return {read(node.require("from", "64")), read(node.require("to", "1024")),
            stride != nullptr ? read(*stride) : Formula{Expression::constant(integerOperand(1)), node.place},
            times != nullptr};
}

ParameterDefinition readParameter(const DocumentNode& node, const Names& names) {
    ParameterDefinition parameter{node.name, node.place};
    if (node.isObject()) {
        parameter.range = readRange(node, names);
        return parameter;
    }
    if (!node.isList() || node.items.empty()) {
        node.failExpecting(R"(a list of values, such as [64, 128], or a range, such as {"from": 1, "to": 8})");
    }
    std::set<std::string> seen;
    for (const DocumentNode& item : node.items) {
        const Formula& formula = parameter.values.emplace_back(ofDeviceOnly(Formula::readValue(item, names), names));
        if (!seen.insert(identityOf(formula)).second) {
            item.place.fail("the value " + inQuotes(identityOf(formula)) + " is listed twice; remove one of the two");
        }
    }
    return parameter;
}

std::vector<Formula> readDefaults(const DocumentNode& node, const DocumentNode& parameters, const Names& names) {
    const Names parameterNames(names.end() - std::ssize(parameters.items), names.end());
    node.allowKeys(parameterNames);
    std::vector<Formula> values;
    for (const DocumentNode& parameter : parameters.items) {
        const DocumentNode* value = node.find(parameter.name);
        if (value == nullptr) {
            node.place.fail("there is no value for " + inQuotes(parameter.name) +
                            "; a default needs one for every parameter");
        }
        const bool takesText = parameter.isList() && std::ranges::any_of(parameter.items, &DocumentNode::isText);
        values.push_back(
            ofDeviceOnly(takesText ? Formula::readValue(*value, names) : Formula::read(*value, names), names));
    }
    return values;
}

} // namespace

void readSpaceKeys(const DocumentNode& root, SpecDefinition& definition) {
    const DocumentNode* cases = root.find("cases");
    const DocumentNode none{.kind = DocumentNode::Kind::Object, .place = root.place};
    const DocumentNode& parameters = root.find("command") != nullptr && root.find("parameters") == nullptr
                                         ? none
                                         : root.require("parameters", R"({"block_size": [64, 128, 256]})");
    collectNames(cases, parameters, definition);
    if (cases != nullptr) {
        readCases(*cases, definition);
    }
    if (definition.cases.empty()) {
        definition.cases.push_back({root.place});
    }
    definition.parametersPlace = parameters.place;
    for (const DocumentNode& parameter : parameters.items) {
        definition.parameters.push_back(readParameter(parameter, definition.names));
    }
    if (const DocumentNode* defaults = root.find("default")) {
        definition.defaults = readDefaults(*defaults, parameters, definition.names);
    }
    if (const DocumentNode* constraints = root.find("constraints")) {
        for (const DocumentNode& item : constraints->asList(R"(a list of expressions, such as ["x * y <= 1024"])")) {
            item.asText("an expression in quotes");
            definition.constraints.push_back(Formula::read(item, definition.names));
        }
    }
}

} // namespace gridtune
