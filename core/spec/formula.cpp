#include "spec/formula.hpp"

#include "spec/wording.hpp"
#include "support/characters.hpp"

#include <set>

namespace gridtune {
namespace {

Place placeInText(const DocumentNode& node, std::size_t offset) {
    Place place = node.place;
    place.location.column += 1 + static_cast<int>(offset);
    return place;
}

/// How many braces, up to three, enclose a name at the start of `text`; 0 if there is no such name.
std::size_t bracesAroundName(std::string_view text) {
    const std::size_t braces = std::min(text.substr(0, 4).find_first_not_of('{'), text.size());
    const std::string_view name = characters::wordAt(text, braces);
    const bool enclosed = braces >= 1 && braces <= 3 && characters::isIdentifier(name) &&
                          text.substr(braces + name.size(), braces) == std::string(braces, '}');
    return enclosed ? braces : 0;
}

} // namespace

Formula Formula::read(const DocumentNode& node, const Names& names) {
    if (node.isObject()) {
        node.allowKeys({"expr"});
        const DocumentNode& inner = node.require("expr", R"("4 * cu_count")");
        inner.asText("an expression in quotes");
        return read(inner, names);
    }
    if (!node.isText()) {
        if (!node.scalar.isNumber()) {
            node.failExpecting("a number, or an expression in quotes");
        }
        return {Expression::constant(node.scalar), node.place};
    }
    try {
        return {Expression::parse(node.text, names), node.place, node.text};
    } catch (const ExpressionError& problem) {
        placeInText(node, problem.offset()).fail("in " + inQuotes(node.text) + ": " + problem.what());
    }
}

Formula Formula::readValue(const DocumentNode& node, const Names& names) {
    if (node.isList() || node.kind == DocumentNode::Kind::Null) {
        node.failExpecting(R"(a number, true, false, text or {"expr": "..."})");
    }
    return node.isText() ? Formula{Expression::constant(textOperand(node.text)), node.place} : read(node, names);
}

std::string Formula::explain(const std::string& message) const {
    return source.empty() ? message : "in " + inQuotes(source) + ": " + message;
}

Value Formula::value(Slots slots) const {
    try {
        Scratch scratch;
        return valueOf(expression.evaluate(slots, scratch));
    } catch (const ExpressionError& problem) {
        place.fail(explain(problem.what()));
    }
}

Pattern Pattern::read(const DocumentNode& node, const Names& names) {
    if (!node.isText()) {
        return {{Formula::readValue(node, names)}, node.place};
    }
    Pattern pattern{.place = node.place};
    std::string literal;
    const auto endLiteral = [&] {
        pattern.pieces.push_back({Expression::constant(textOperand(literal)), node.place});
        literal.clear();
    };
    for (std::size_t at = 0; at < node.text.size();) {
        const std::size_t braces = bracesAroundName(std::string_view(node.text).substr(at));
        if (braces == 0) {
            literal += node.text[at++];
            continue;
        }
        const std::string name(characters::wordAt(node.text, at + braces));
        if (braces == 2 || (braces == 1 && isExpressionKeyword(name))) {
            literal += "{" + name + "}";
        } else if (std::ranges::find(names, name) == names.end()) {
            placeInText(node, at).fail(unknownWord("placeholder", name, names) + " (for C++ braces, write {{" + name +
                                       "}})");
        } else {
            literal += braces == 3 ? "{" : "";
            endLiteral();
            pattern.pieces.push_back({Expression::parse(name, names), placeInText(node, at)});
            literal += braces == 3 ? "}" : "";
        }
        at += name.size() + 2 * braces;
    }
    endLiteral();
    return pattern;
}

std::string Pattern::expand(Slots slots) const {
    std::string text;
    for (const Formula& piece : pieces) {
        text += toText(piece.value(slots));
    }
    return text;
}

std::vector<std::size_t> Pattern::slotsUsed() const {
    std::set<std::size_t> slots;
    for (const Formula& piece : pieces) {
        const std::vector<std::size_t> used = piece.expression.slotsUsed();
        slots.insert(used.begin(), used.end());
    }
    return {slots.begin(), slots.end()};
}

} // namespace gridtune
