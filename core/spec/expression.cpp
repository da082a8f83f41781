#include "spec/expression_node.hpp"

#include "spec/wording.hpp"

#include <algorithm>

namespace gridtune {
namespace {

using NodeKind = ExpressionNode::Kind;

Operand evaluateBranch(const ExpressionNode& node, Slots slots, Scratch& scratch);

[[noreturn]] void failMissing(const ExpressionNode& node) {
    throw ExpressionError("this case has no field " + inQuotes(node.text) + "; add it to the case");
}

/// Half of all nodes are leaves, which this handles without a call.
inline Operand evaluateNode(const ExpressionNode& node, Slots slots, Scratch& scratch) {
    if (node.kind == NodeKind::Name) {
        if (slots[node.slot].kind == Operand::Kind::Missing) {
            failMissing(node);
        }
        return slots[node.slot];
    }
    return node.kind == NodeKind::Constant ? node.constant : evaluateBranch(node, slots, scratch);
}

bool evaluateChain(const ExpressionNode& node, Slots slots, Scratch& scratch) {
    Operand left = evaluateNode(node.children[0], slots, scratch);
    for (std::size_t i = 0; i < node.chain.size(); ++i) {
        const Operand right = evaluateNode(node.children[i + 1], slots, scratch);
        if (!compare(node.chain[i], left, right)) {
            return false;
        }
        left = right;
    }
    return true;
}

Operand evaluateLogic(const ExpressionNode& node, Slots slots, Scratch& scratch) {
    Operand result;
    for (const ExpressionNode& child : node.children) {
        result = evaluateNode(child, slots, scratch);
        if (isTrue(result) == (node.kind == NodeKind::Or)) {
            break;
        }
    }
    return result;
}

Operand itemOfList(Operand list, Operand index) {
    if (list.kind != Operand::Kind::List || !index.isInteger()) {
        throw ExpressionError("cannot index " + describe(list) + " with " + describe(index));
    }
    const auto size = static_cast<std::int64_t>(list.list->size());
    if (index.integer < -size || index.integer >= size) {
        throw ExpressionError("index " + describe(index) + " lies outside " + describe(list),
                              ExpressionError::Cause::Arithmetic);
    }
    return (*list.list)[(index.integer + size) % size];
}

/// Kept out of line, so that its vector costs the common operators nothing.
[[gnu::noinline]] Operand evaluateWithAllChildren(const ExpressionNode& node, Slots slots, Scratch& scratch) {
    std::vector<Operand> values;
    values.reserve(node.children.size());
    for (const ExpressionNode& child : node.children) {
        values.push_back(evaluateNode(child, slots, scratch));
    }
    if (node.kind == NodeKind::Call) {
        return node.function->call(values, scratch);
    }
    return node.kind == NodeKind::Index ? itemOfList(values[0], values[1]) : scratch.keep(std::move(values));
}

Operand evaluateBranch(const ExpressionNode& node, Slots slots, Scratch& scratch) {
    const std::vector<ExpressionNode>& children = node.children;
    if (node.kind == NodeKind::Arithmetic) {
        const Operand left = evaluateNode(children[0], slots, scratch);
        const Operand right = evaluateNode(children[1], slots, scratch);
        // Constraints are mostly sums and products of integers.
        std::int64_t result = 0;
        if (left.isInteger() && right.isInteger() &&
            ((node.operation == Operator::Multiply && !__builtin_mul_overflow(left.integer, right.integer, &result)) ||
             (node.operation == Operator::Add && !__builtin_add_overflow(left.integer, right.integer, &result)))) {
            return integerOperand(result);
        }
        return calculate(node.operation, left, right, scratch);
    }
    switch (node.kind) {
    case NodeKind::Text:
        return textOperand(node.text);
    case NodeKind::Comparison:
        return boolOperand(evaluateChain(node, slots, scratch));
    case NodeKind::And:
    case NodeKind::Or:
        return evaluateLogic(node, slots, scratch);
    case NodeKind::Not:
        return boolOperand(!isTrue(evaluateNode(children[0], slots, scratch)));
    case NodeKind::Conditional:
        return evaluateNode(children[isTrue(evaluateNode(children[1], slots, scratch)) ? 0 : 2], slots, scratch);
    default:
        return evaluateWithAllChildren(node, slots, scratch);
    }
}

void collectSlots(const ExpressionNode& node, std::vector<std::size_t>& slots) {
    if (node.kind == NodeKind::Name) {
        slots.push_back(node.slot);
    }
    for (const ExpressionNode& child : node.children) {
        collectSlots(child, slots);
    }
}

} // namespace

Expression Expression::constant(Operand value) {
    const bool isText = value.kind == Operand::Kind::Text;
    return Expression(std::make_shared<ExpressionNode>(
        isText ? ExpressionNode{.kind = NodeKind::Text, .text = *value.text} : ExpressionNode{.constant = value}));
}

Operand Expression::evaluate(Slots slots, Scratch& scratch) const {
    return evaluateNode(*m_root, slots, scratch);
}

std::vector<std::size_t> Expression::slotsUsed() const {
    std::vector<std::size_t> slots;
    collectSlots(*m_root, slots);
    std::sort(slots.begin(), slots.end());
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    return slots;
}

std::size_t Expression::size() const {
    return m_root->size;
}

std::vector<Expression> Expression::conjuncts() const {
    if (m_root->kind != NodeKind::And) {
        return {*this};
    }
    std::vector<Expression> parts;
    parts.reserve(m_root->children.size());
    for (const ExpressionNode& child : m_root->children) {
        parts.push_back(Expression({m_root, &child}));
    }
    return parts;
}

} // namespace gridtune
