#pragma once

// The values of the expression language, and Python's operators on them.

#include "model/error.hpp"
#include "model/value.hpp"

#include <forward_list>

namespace gridtune {

class ExpressionError : public Error {
public:
    enum class Cause : std::uint8_t {
        Form,      // wrong whatever the values: syntax, names, types
        Arithmetic // wrong for these values: division by zero, overflow
    };
    explicit ExpressionError(const std::string& message, Cause cause = Cause::Form, std::size_t offset = 0)
        : Error(message), m_cause(cause), m_offset(offset) {}
    Cause cause() const { return m_cause; }
    /// Where in the expression's text a syntax error lies.
    std::size_t offset() const { return m_offset; }

private:
    Cause m_cause;
    std::size_t m_offset;
};

/// A value that fits two registers, since constraints are evaluated millions of times. It owns nothing.
struct Operand {
    enum class Kind : std::uint8_t {
        Integer,
        Bool,
        Real,
        Unsigned, // a literal from 2^63 up, such as a seed; `integer` holds its bits, and it allows no arithmetic
        Text,
        List,
        Missing, // a field that this case lacks
    };
    Kind kind = Kind::Missing;
    union {
        std::int64_t integer = 0;
        double real;
        const std::string* text;
        const std::vector<Operand>* list;
    };

    bool isInteger() const { return kind <= Kind::Bool; }
    bool isNumber() const { return kind <= Kind::Unsigned; }
};

inline Operand integerOperand(std::int64_t value) {
    return {Operand::Kind::Integer, {value}};
}
inline Operand boolOperand(bool value) {
    return {Operand::Kind::Bool, {value ? 1 : 0}};
}
Operand realOperand(double value);
Operand unsignedOperand(std::uint64_t value);
/// These two refer to their argument.
Operand textOperand(const std::string& text);
Operand operandOf(const Value& value);

/// Keeps alive the texts and lists that an evaluation makes.
class Scratch {
public:
    Operand keep(std::string text);
    Operand keep(std::vector<Operand> list);
    std::size_t bytes() const { return m_bytes; }

private:
    void spend(std::size_t bytes);

    std::forward_list<std::string> m_texts;
    std::forward_list<std::vector<Operand>> m_lists;
    std::size_t m_bytes = 0;
};

/// Throws ExpressionError for what a Value cannot hold.
Value valueOf(Operand operand);
/// As Python would print it: "2.5", "'float'".
std::string describe(Operand operand);
/// Holds every integer and every double exactly. Throws ExpressionError unless it is a number.
long double numberOf(Operand operand);
/// Integers, and reals without a fraction.
std::optional<std::int64_t> wholeNumberOf(Operand operand);
bool isTrue(Operand operand);

enum class Operator : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    In,
    NotIn,
};

/// For Add to BitXor. Throws ExpressionError.
Operand calculate(Operator operation, Operand left, Operand right, Scratch& scratch);
/// For Equal to NotIn. Throws ExpressionError.
bool compare(Operator operation, Operand left, Operand right);

} // namespace gridtune
