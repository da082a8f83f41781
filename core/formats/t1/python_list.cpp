#include "formats/t1/python_list.hpp"

#include "spec/expression.hpp"
#include "spec/expression_tokens.hpp"

#include <algorithm>

namespace gridtune {
namespace {

constexpr std::size_t longestPythonList = 100'000;
constexpr int deepestPythonList = 16;
constexpr std::size_t mostPythonWork = 10'000'000;

using Values = std::vector<Value>;

class PythonListReader {
public:
    explicit PythonListReader(std::string_view text) : m_text(text), m_tokens(expressionTokens(text)) {}

    Values whole() {
        Values values = sum(0);
        if (m_tokens[m_next].kind != ExpressionToken::Kind::End) {
            refuse();
        }
        return values;
    }

private:
    [[noreturn]] void refuse() const {
        throw ExpressionError("only lists, range(), list(), + and [... for x in ... if ...] are read, so write the "
                              "values out from column " +
                              std::to_string(m_tokens[m_next].offset + 1) + " on");
    }

    bool isAt(std::initializer_list<std::string_view> words) const {
        const ExpressionToken& token = m_tokens[m_next];
        return token.kind != ExpressionToken::Kind::Text && std::ranges::count(words, token.text) > 0;
    }

    bool accept(std::string_view word) {
        const bool found = isAt({word});
        m_next += found ? 1 : 0;
        return found;
    }

    void expect(std::string_view word) {
        if (!accept(word)) {
            refuse();
        }
    }

    static void append(Values& values, Value value) {
        if (values.size() == longestPythonList) {
            throw ExpressionError("a parameter can have at most " + std::to_string(longestPythonList) + " values");
        }
        values.push_back(std::move(value));
    }

    /// The text up to the comma, bracket or `for` that ends one item.
    std::string_view item() {
        const std::size_t start = m_tokens[m_next].offset;
        for (int depth = 0; m_tokens[m_next].kind != ExpressionToken::Kind::End; ++m_next) {
            if (depth == 0 && isAt({",", "]", ")", "for"})) {
                break;
            }
            depth += isAt({"[", "("}) ? 1 : isAt({"]", ")"}) ? -1 : 0;
        }
        return m_text.substr(start, m_tokens[m_next].offset - start);
    }

    Value valueOfItem(std::string_view text) { return valueOf(Expression::parse(text, {}).evaluate({}, m_scratch)); }

    Values sum(int depth) {
        if (depth > deepestPythonList) {
            refuse();
        }
        Values values = term(depth);
        while (accept("+")) {
            for (Value& value : term(depth)) {
                append(values, std::move(value));
            }
        }
        return values;
    }

    Values term(int depth) {
        if (accept("range")) {
            expect("(");
            return range(items(")", depth));
        }
        if (accept("list") || accept("tuple")) {
            expect("(");
            const bool isGenerator = !isAt({"range", "list", "tuple", "[", "("});
            Values values = isGenerator ? items(")", depth) : sum(depth + 1);
            if (!isGenerator) {
                expect(")");
            }
            return values;
        }
        if (accept("(")) {
            return items(")", depth);
        }
        expect("[");
        return items("]", depth);
    }

    Values items(std::string_view closing, int depth) {
        Values values;
        while (!isAt({closing})) {
            const std::string_view text = item();
            if (values.empty() && accept("for")) {
                values = comprehension(text, depth);
                break;
            }
            append(values, valueOfItem(text));
            if (!accept(",")) {
                break;
            }
        }
        expect(closing);
        return values;
    }

    Values comprehension(std::string_view result, int depth) {
        if (m_tokens[m_next].kind != ExpressionToken::Kind::Word) {
            refuse();
        }
        const std::vector<std::string> names{m_tokens[m_next++].text};
        expect("in");
        const Values source = sum(depth + 1);
        const Expression condition =
            accept("if") ? Expression::parse(item(), names) : Expression::constant(boolOperand(true));
        if (isAt({"for"})) {
            refuse();
        }
        const Expression expression = Expression::parse(result, names);
        m_work += source.size() * (condition.size() + expression.size());
        if (m_work > mostPythonWork) {
            throw ExpressionError("this takes too long to work out, so write the values out");
        }
        Values values;
        for (const Value& value : source) {
            const Operand slot = operandOf(value);
            if (isTrue(condition.evaluate({&slot, 1}, m_scratch))) {
                const Operand item = expression.evaluate({&slot, 1}, m_scratch);
                values.push_back(valueOf(item.kind == Operand::Kind::Text ? m_scratch.keep(*item.text) : item));
            }
        }
        return values;
    }

    static Values range(const Values& arguments) {
        const auto isWhole = [](const Value& value) { return std::holds_alternative<std::int64_t>(value); };
        const auto at = [&](std::size_t index) { return std::get<std::int64_t>(arguments[index]); };
        if (arguments.empty() || arguments.size() > 3 || !std::ranges::all_of(arguments, isWhole) ||
            (arguments.size() == 3 && at(2) == 0)) {
            throw ExpressionError("range() takes one to three whole numbers, and no step of 0");
        }
        const std::int64_t end = at(arguments.size() == 1 ? 0 : 1);
        const std::int64_t step = arguments.size() == 3 ? at(2) : 1;
        Values values;
        for (std::int64_t value = arguments.size() == 1 ? 0 : at(0); step > 0 ? value < end : value > end;) {
            append(values, value);
            if (__builtin_add_overflow(value, step, &value)) {
                break;
            }
        }
        return values;
    }

    std::string_view m_text;
    std::vector<ExpressionToken> m_tokens;
    std::size_t m_next = 0;
    Scratch m_scratch; // one for the whole list, which bounds its texts and inner lists
    std::size_t m_work = 0;
};

} // namespace

std::vector<Value> pythonList(std::string_view text) {
    return PythonListReader(text).whole();
}

} // namespace gridtune
