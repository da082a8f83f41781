#include "spec/definition.hpp"
#include "spec/element_type.hpp"
#include "spec/wording.hpp"
#include "support/characters.hpp"

#include <set>

namespace gridtune {
namespace {

FillDefinition readNumbers(const DocumentNode& node, const Names& names) {
    if (!node.isList()) {
        return {Fill::Kind::Constant, node.place, {Formula::read(node, names)}};
    }
    if (node.items.empty()) {
        node.failExpecting("at least one number");
    }
    FillDefinition fill{Fill::Kind::Data, node.place};
    for (const DocumentNode& item : node.items) {
        fill.numbers.push_back(Formula::read(item, names));
    }
    return fill;
}

FillDefinition readFillObject(const DocumentNode& node, const Names& names) {
    node.allowKeys({"random", "file", "expr"});
    if (node.items.size() != 1) {
        node.place.fail(R"(give exactly one of "random", "file" and "expr")");
    }
    const DocumentNode& member = node.items.front();
    if (member.name == "file") {
        member.asText("the path of a .npy file");
        return {Fill::Kind::Data, member.place, {}, Pattern::read(member, names)};
    }
    if (member.name == "expr") {
        return readNumbers(node, names);
    }
    if (!member.isList() || member.items.size() != 2) {
        member.failExpecting(R"(the lowest and the highest value, such as [0, "n - 1"])");
    }
    return {Fill::Kind::Random, member.place, readNumbers(member, names).numbers};
}

FillDefinition readFill(const DocumentNode& node, const Names& names) {
    if (node.isObject()) {
        return readFillObject(node, names);
    }
    const Names words{"zero", "random", "permutation", "iota"};
    constexpr std::array kinds{Fill::Kind::Zero, Fill::Kind::Random, Fill::Kind::Permutation, Fill::Kind::Iota};
    if (const auto word = std::ranges::find(words, node.text); word != words.end()) {
        return {kinds.at(word - words.begin()), node.place};
    }
    if (characters::isIdentifier(node.text) && std::ranges::find(names, node.text) == names.end()) {
        node.place.fail(unknownWord("fill", node.text, words));
    }
    return readNumbers(node, names);
}

Argument::Role readRole(const DocumentNode& node) {
    const Names words{"in", "out", "inout"};
    const auto word = std::ranges::find(words, node.asText(R"("in", "out" or "inout")"));
    if (word == words.end()) {
        node.place.fail(unknownWord("role", node.text, words));
    }
    return static_cast<Argument::Role>(word - words.begin());
}

Pattern readElementType(const DocumentNode& node, const Names& names) {
    if (!node.isObject()) {
        node.asText(R"(a type, such as "float" or "{type}")");
    }
    Pattern type = Pattern::read(node, names);
    if (type.slotsUsed().empty() && !elementTypeFromName(type.expand({}))) {
        const bool isName = std::ranges::find(names, node.text) != names.end();
        node.place.fail(isName ? "to use the value of " + inQuotes(node.text) + ", write \"{" + node.text + "}\""
                               : unknownTypeMessage(type.expand({})));
    }
    return type;
}

void refuseKeys(const DocumentNode& node, const Names& keys, const std::string& reason) {
    for (const std::string& key : keys) {
        if (const DocumentNode* member = node.find(key)) {
            member->failAtName(reason);
        }
    }
}

bool readInPlace(const DocumentNode& node, ArgumentList which) {
    const DocumentNode* flag = node.find("in_place");
    if (flag != nullptr && flag->kind != DocumentNode::Kind::Bool) {
        flag->failExpecting("true or false");
    }
    return which == ArgumentList::Symbols || (flag != nullptr && isTrue(flag->scalar));
}

void readContents(const DocumentNode& node, ArgumentList which, const Names& names, ArgumentDefinition& argument) {
    const DocumentNode* count = node.find("count");
    const DocumentNode* fill = node.find("fill");
    if (const DocumentNode* value = node.find("value")) {
        refuseKeys(node, {"count", "fill", "in_place"},
                   R"(a "value" is passed as it is; for a buffer, give "count" and "fill" and no "value")");
        argument.fill = readNumbers(*value, names);
        argument.kind = value->isList() ? Argument::Kind::Array : Argument::Kind::Scalar;
        return;
    }
    argument.fill = fill != nullptr ? readFill(*fill, names) : FillDefinition{.place = node.place};
    if (count != nullptr) {
        argument.count = Formula::read(*count, names);
    }
    if (count != nullptr || (fill != nullptr && fill->isList())) {
        argument.kind = readInPlace(node, which) ? Argument::Kind::Array : Argument::Kind::Buffer;
    } else if (which != ArgumentList::Symbols) {
        node.place.fail(inQuotes(argument.name) +
                        R"( needs a "count" (a buffer), a "value" (a scalar) or "fields" (a struct))");
    }
}

ArgumentDefinition readArgument(const DocumentNode& node, ArgumentList which, const Names& names) {
    node.allowKeys({"name", "type", "count", "role", "fill", "value", "fields", "in_place"});
    ArgumentDefinition argument{node.require("name", R"("x")").asText(), node.place};
    if (const DocumentNode* fields = node.find("fields")) {
        refuseKeys(node, {"count"},
                   R"("fields" describes one struct, passed by value; give an array of structs as a buffer of )"
                   R"(their members' type, or of "uint8")");
        refuseKeys(node, {"fill", "value", "role", "in_place"}, "this belongs in the struct's fields; move it there");
        if (const DocumentNode* type = node.find("type")) {
            type->asText("the struct's name");
        }
        argument.kind = Argument::Kind::Struct;
        argument.fields = readArguments(*fields, ArgumentList::Fields, names);
        if (argument.fields.empty()) {
            fields->failExpecting("at least one field");
        }
        return argument;
    }
    argument.type = readElementType(node.require("type", R"("float")"), names);
    readContents(node, which, names, argument);
    const bool isBuffer = argument.kind == Argument::Kind::Buffer;
    // A buffer that may be written must be restored and checked, so that is assumed until the spec says otherwise.
    argument.role = isBuffer ? Argument::Role::InOut : Argument::Role::In;
    if (const DocumentNode* role = node.find("role")) {
        argument.role = readRole(*role);
        if (!isBuffer && which != ArgumentList::Symbols && argument.role != Argument::Role::In) {
            role->place.fail(R"(what is passed by value cannot be an output; make it a buffer with "count": 1)");
        }
    }
    return argument;
}

} // namespace

std::vector<ArgumentDefinition> readArguments(const DocumentNode& list, ArgumentList which, const Names& names) {
    std::vector<ArgumentDefinition> arguments;
    std::set<std::string> seen;
    for (const DocumentNode& node : list.asList(R"(a list, such as [{"name": "x", "type": "float", "count": 1024}])")) {
        const std::string& name = arguments.emplace_back(readArgument(node, which, names)).name;
        if (!seen.insert(name).second) {
            node.find("name")->place.fail("the name " + inQuotes(name) + " is used twice; rename one of the two");
        }
    }
    return arguments;
}

} // namespace gridtune
