#include "spec/element_type.hpp"
#include "spec/expression_node.hpp"
#include "spec/expression_tokens.hpp"
#include "spec/wording.hpp"

#include <algorithm>
#include <array>

namespace gridtune {
namespace {

struct OperatorSpelling {
    std::string_view symbol;
    Operator operation;
    int precedence; // 0 for comparisons
};

constexpr int unaryPrecedence = 7;
constexpr std::array<OperatorSpelling, 18> operatorSpellings{{
    {"==", Operator::Equal, 0},
    {"!=", Operator::NotEqual, 0},
    {"<", Operator::Less, 0},
    {"<=", Operator::LessEqual, 0},
    {">", Operator::Greater, 0},
    {">=", Operator::GreaterEqual, 0},
    {"in", Operator::In, 0},
    {"|", Operator::BitOr, 1},
    {"^", Operator::BitXor, 2},
    {"&", Operator::BitAnd, 3},
    {"<<", Operator::ShiftLeft, 4},
    {">>", Operator::ShiftRight, 4},
    {"+", Operator::Add, 5},
    {"-", Operator::Subtract, 5},
    {"*", Operator::Multiply, 6},
    {"/", Operator::Divide, 6},
    {"//", Operator::FloorDivide, 6},
    {"%", Operator::Modulo, 6},
}};

/// Recursive descent over Python's grammar.
class ExpressionParser {
public:
    ExpressionParser(std::string_view text, const std::vector<std::string>& names)
        : m_tokens(expressionTokens(text)), m_names(names) {}

    ExpressionNode whole() {
        Node root = conditional();
        if (current().kind != TokenKind::End) {
            failExpecting("an operator");
        }
        return root;
    }

private:
    using Node = ExpressionNode;
    using TokenKind = ExpressionToken::Kind;
    static constexpr int deepest = 200;

    const ExpressionToken& current() const { return m_tokens[m_next]; }
    bool sees(std::string_view text, std::size_t ahead = 0) const {
        const ExpressionToken& token = m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)];
        return token.kind != TokenKind::Text && token.text == text;
    }
    bool accept(std::string_view text) {
        const bool seen = sees(text);
        m_next += seen ? 1 : 0;
        return seen;
    }
    void expect(std::string_view text) {
        if (!accept(text)) {
            failExpecting(inQuotes(text));
        }
    }
    [[noreturn]] void fail(const std::string& message) const {
        throw ExpressionError(message, ExpressionError::Cause::Form, current().offset);
    }
    [[noreturn]] void failExpecting(const std::string& what) const {
        fail("expected " + what + ", but found " +
             (current().kind == TokenKind::End ? "the end" : inQuotes(current().text)));
    }
    void checkDepth(int depth) const {
        if (depth > deepest) {
            fail("this is nested too deeply; simplify it");
        }
    }
    /// Every recursion goes through here.
    Node nested(Node (ExpressionParser::*rule)()) {
        checkDepth(++m_depth);
        Node node = (this->*rule)();
        --m_depth;
        return node;
    }
    void adopt(Node& parent, Node child) const {
        parent.height = std::max(parent.height, child.height + 1);
        parent.size += child.size;
        checkDepth(parent.height);
        parent.children.push_back(std::move(child));
    }
    Node parentOf(Node::Kind kind, Node first) const {
        Node node{.kind = kind};
        adopt(node, std::move(first));
        return node;
    }
    Node arithmetic(Operator operation, Node left, Node right) const {
        Node node = parentOf(Node::Kind::Arithmetic, std::move(left));
        node.operation = operation;
        adopt(node, std::move(right));
        return node;
    }
    std::optional<Operator> acceptOperator(int precedence) {
        if (precedence == 0 && sees("not") && sees("in", 1)) {
            m_next += 2;
            return Operator::NotIn;
        }
        for (const OperatorSpelling& spelling : operatorSpellings) {
            if (spelling.precedence == precedence && accept(spelling.symbol)) {
                return spelling.operation;
            }
        }
        return std::nullopt;
    }

    Node conditional() {
        Node node = disjunction();
        if (accept("if")) {
            node = parentOf(Node::Kind::Conditional, std::move(node));
            adopt(node, disjunction());
            expect("else");
            adopt(node, nested(&ExpressionParser::conditional));
        }
        return node;
    }
    Node series(std::string_view word, Node::Kind kind, Node (ExpressionParser::*part)()) {
        Node node = (this->*part)();
        if (sees(word)) {
            node = parentOf(kind, std::move(node));
            while (accept(word)) {
                adopt(node, (this->*part)());
            }
        }
        return node;
    }
    Node disjunction() { return series("or", Node::Kind::Or, &ExpressionParser::conjunction); }
    Node conjunction() { return series("and", Node::Kind::And, &ExpressionParser::negation); }
    Node negation() {
        return accept("not") ? parentOf(Node::Kind::Not, nested(&ExpressionParser::negation)) : comparison();
    }
    Node comparison() {
        Node node = binary(1);
        for (bool first = true; const auto operation = acceptOperator(0); first = false) {
            if (first) {
                node = parentOf(Node::Kind::Comparison, std::move(node));
            }
            node.chain.push_back(*operation);
            const bool isSet = *operation >= Operator::In && accept("{");
            adopt(node, isSet ? items({.kind = Node::Kind::List}, "}") : binary(1));
        }
        return node;
    }
    Node binary(int precedence) {
        if (precedence == unaryPrecedence) {
            return unary();
        }
        Node node = binary(precedence + 1);
        while (const auto operation = acceptOperator(precedence)) {
            node = arithmetic(*operation, std::move(node), binary(precedence + 1));
        }
        return node;
    }
    Node unary() {
        if (sees("-") || sees("+") || sees("~")) {
            const char sign = m_tokens[m_next++].text[0];
            return arithmetic(sign == '~' ? Operator::BitXor : Operator::Multiply,
                              {.constant = integerOperand(sign == '+' ? 1 : -1)}, nested(&ExpressionParser::unary));
        }
        Node node = atom();
        while (accept("[")) {
            node = parentOf(Node::Kind::Index, std::move(node));
            adopt(node, nested(&ExpressionParser::conditional));
            expect("]");
        }
        if (accept("**")) {
            return arithmetic(Operator::Power, std::move(node), nested(&ExpressionParser::unary));
        }
        return node;
    }
    Node items(Node parent, std::string_view closer) {
        while (!accept(closer)) {
            adopt(parent, nested(&ExpressionParser::conditional));
            if (!accept(",")) {
                expect(closer);
                break;
            }
        }
        return parent;
    }
    Node atom() {
        if (current().kind == TokenKind::Number) {
            return {.constant = m_tokens[m_next++].number};
        }
        if (current().kind == TokenKind::Text) {
            return {.kind = Node::Kind::Text, .text = m_tokens[m_next++].text};
        }
        if (accept("[")) {
            return items({.kind = Node::Kind::List}, "]");
        }
        if (accept("(")) {
            Node tuple = items({.kind = Node::Kind::List}, ")");
            const bool isGroup = tuple.children.size() == 1 && m_tokens[m_next - 2].text != ",";
            return isGroup ? std::move(tuple.children[0]) : std::move(tuple);
        }
        if (accept("{")) { // as in a text with placeholders
            Node node = name();
            expect("}");
            return node;
        }
        if (accept("True") || accept("true")) {
            return {.constant = boolOperand(true)};
        }
        if (accept("False") || accept("false")) {
            return {.constant = boolOperand(false)};
        }
        if (sees("math") && sees(".", 1)) {
            m_next += 2;
        }
        return current().kind == TokenKind::Word && sees("(", 1) ? call() : name();
    }
    Node name() {
        if (current().kind != TokenKind::Word || isExpressionKeyword(current().text)) {
            failExpecting("a value");
        }
        const auto found = std::ranges::find(m_names, current().text);
        if (found == m_names.end()) {
            fail(unknownWord("name", current().text, m_names));
        }
        ++m_next;
        return {.kind = Node::Kind::Name, .slot = static_cast<std::size_t>(found - m_names.begin()), .text = *found};
    }
    Node call() {
        const auto functions = expressionFunctions();
        const auto function = std::ranges::find(functions, current().text, &ExpressionFunction::name);
        if (function == functions.end()) {
            std::vector<std::string> known;
            for (const ExpressionFunction& other : functions) {
                known.emplace_back(other.name);
            }
            fail(unknownWord("function", current().text, known));
        }
        const std::size_t start = m_next;
        m_next += 2;
        if (const auto type = function->name == "sizeof" ? acceptBareType() : std::nullopt) {
            return {.constant = unsignedOperand(type->size())};
        }
        Node node = items({.kind = Node::Kind::Call, .function = &*function}, ")");
        if (node.children.size() < function->fewestArguments || node.children.size() > function->mostArguments) {
            m_next = start;
            fail(current().text + " takes " + std::to_string(function->fewestArguments) +
                 (function->mostArguments > function->fewestArguments ? " or more" : "") + " argument(s), not " +
                 std::to_string(node.children.size()));
        }
        return node;
    }
    /// The "unsigned int)" of sizeof(unsigned int).
    std::optional<ElementType> acceptBareType() {
        std::string words;
        std::size_t count = 0;
        for (; m_tokens[m_next + count].kind == TokenKind::Word; ++count) {
            words += (words.empty() ? "" : " ") + m_tokens[m_next + count].text;
        }
        const bool bare = sees(")", count) && std::ranges::find(m_names, words) == m_names.end();
        const auto type = bare ? elementTypeFromName(words) : std::nullopt;
        m_next += type ? count + 1 : 0;
        return type;
    }

    std::vector<ExpressionToken> m_tokens;
    const std::vector<std::string>& m_names;
    std::size_t m_next = 0;
    int m_depth = 0;
};

} // namespace

Expression Expression::parse(std::string_view text, const std::vector<std::string>& names) {
    if (text.size() > 100000) {
        throw ExpressionError("this expression is too long; split it up");
    }
    return Expression(std::make_shared<ExpressionNode>(ExpressionParser(text, names).whole()));
}

bool isExpressionKeyword(std::string_view word) {
    constexpr std::array<std::string_view, 10> keywords{"and",  "or",   "not",   "in",   "if",
                                                        "else", "True", "False", "true", "false"};
    return std::ranges::find(keywords, word) != keywords.end();
}

} // namespace gridtune
