#pragma once

// The tree that the expression parser builds and the evaluator walks.

#include "spec/expression.hpp"

namespace gridtune {

struct ExpressionFunction {
    std::string_view name;
    std::size_t fewestArguments;
    std::size_t mostArguments;
    Operand (*call)(std::span<const Operand> arguments, Scratch& scratch);
};

std::span<const ExpressionFunction> expressionFunctions();

struct ExpressionNode {
    enum class Kind : std::uint8_t {
        Constant,
        Name,
        Text,
        Arithmetic,
        Comparison, // a chain: one operator between each two children
        And,
        Or,
        Not,
        Conditional, // children: value, condition, other value
        List,
        Index,
        Call,
    };
    Kind kind = Kind::Constant;
    Operator operation = Operator::Add;
    int height = 1;
    std::size_t size = 1; // with all below it
    std::size_t slot = 0;
    Operand constant;
    std::vector<ExpressionNode> children;
    std::vector<Operator> chain;
    const ExpressionFunction* function = nullptr;
    std::string text; // a Text's value, or a Name's spelling
};

} // namespace gridtune
