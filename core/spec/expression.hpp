#pragma once

#include "spec/operand.hpp"

#include <memory>
#include <span>

namespace gridtune {

struct ExpressionNode;

/// The value of each name, in the order in which the names were given to Expression::parse().
using Slots = std::span<const Operand>;

/// An expression in Python's syntax, with Python's meaning. Copies are cheap.
class Expression {
public:
    /// Throws ExpressionError, also for a name that is not among `names`.
    static Expression parse(std::string_view text, const std::vector<std::string>& names);
    static Expression constant(Operand value);

    /// The result may refer to this expression, `slots` or `scratch`. Throws ExpressionError.
    Operand evaluate(Slots slots, Scratch& scratch) const;
    /// The numbers of the names that it uses, in ascending order.
    std::vector<std::size_t> slotsUsed() const;
    /// The operators and operands in it, which bound the time of an evaluation together with Scratch::bytes().
    std::size_t size() const;
    /// The parts of "a and b and c", or else the whole.
    std::vector<Expression> conjuncts() const;

private:
    explicit Expression(std::shared_ptr<const ExpressionNode> root) : m_root(std::move(root)) {}

    std::shared_ptr<const ExpressionNode> m_root;
};

/// The words that cannot be names.
bool isExpressionKeyword(std::string_view word);

} // namespace gridtune
