#include "spec/draft/kernel_study.hpp"
#include "support/characters.hpp"
#include "support/text.hpp"

namespace gridtune::draft {
namespace {

constexpr double mostThreads = 1024;

/// Up to the end of the statement or of the enclosing brackets, or to one of `stops`.
WordSpan expressionFrom(WordSpan code, std::size_t start, std::initializer_list<std::string_view> stops) {
    std::size_t end = start;
    while (end < code.size() && !isOneOf(code[end], {";", ",", ")", "]", "}"}) && !isOneOf(code[end], stops)) {
        end = std::min(code.size(), (isOneOf(code[end], {"(", "["}) ? closerOf(code, end) : end) + 1);
    }
    return code.subspan(start, end - start);
}

Bound productOf(Bound left, const Bound& right) {
    if (left.ofBlock != right.ofBlock && (left.ofBlock ? right : left).sizes.empty()) {
        return left.ofBlock ? left : right;
    }
    left.factor *= right.factor;
    left.sizes.insert(right.sizes.begin(), right.sizes.end());
    return {left.factor, left.sizes, left.rough || right.rough};
}

/// In row * cols + col the first term leaves room for the second. In i + 1 it does not.
Bound sumOf(Bound left, Bound right) {
    if (left.sizes.size() < right.sizes.size()) {
        std::swap(left, right);
    }
    if (left.sizes.size() == right.sizes.size()) {
        left.factor += right.factor;
    } else if (right.sizes.empty() && !left.ofBlock && right.factor >= left.factor) {
        left.rough = true;
    }
    return left;
}

/// Follows variables to their guards or their first values.
class BoundFinder {
public:
    explicit BoundFinder(const KernelStudy& study) : m_study(study) {}

    Bound ofExpression(WordSpan words) {
        if (--m_budget < 0 || words.empty()) {
            return unknown();
        }
        if (const auto value = m_study.constant(words)) {
            return {static_cast<double>(std::max<std::int64_t>(*value, 0))};
        }
        for (const auto& level : {Words{"?"}, Words{":"}, Words{"&"}, Words{"|", "^"}, Words{"<<", ">>"},
                                  Words{"+", "-"}, Words{"*", "/", "%"}}) {
            std::size_t last = 0;
            for (std::size_t i = 0; i < words.size(); ++i) {
                last = hasWord(level, words[i]) ? i : last;
                i = isOneOf(words[i], {"(", "["}) ? closerOf(words, i) : i;
            }
            if (last > 0) {
                return combine(words[last], words.first(last), words.subspan(last + 1));
            }
        }
        return ofPrimary(words);
    }

private:
    Bound unknown() const { return {1, {m_study.sizes[0]}}; }

    Bound combine(const std::string& operation, WordSpan left, WordSpan right) {
        if (isOneOf(operation, {"?", "%", "&"})) {
            return ofExpression(right);
        }
        if (isOneOf(operation, {"-", "/", ">>"})) {
            return ofExpression(left);
        }
        if (operation == "<<") {
            const std::int64_t bits = std::clamp<std::int64_t>(m_study.constant(right).value_or(1), 0, 20);
            return productOf(ofExpression(left), {static_cast<double>(1 << bits)});
        }
        return operation == "*" ? productOf(ofExpression(left), ofExpression(right))
                                : sumOf(ofExpression(left), ofExpression(right));
    }

    Bound ofPrimary(WordSpan words) {
        const std::size_t open = indexOf(words, "(");
        if (words.size() == 1) {
            return ofName(words[0]);
        }
        if (words[1] == "[") { // an index from memory, which the drafted fills keep below a size
            return {1, unknown().sizes, true};
        }
        if (open == words.size()) {
            return unknown();
        }
        const std::size_t closer = closerOf(words, open);
        if (open == 0 && closer + 1 < words.size()) { // a cast
            return ofExpression(words.subspan(closer + 1));
        }
        const bool isHarmless = open == 0 || mentions(words[0], {"cast", "min", "max", "clamp", "int", "size_t"});
        Bound widest = isHarmless ? Bound{0} : unknown();
        for (const WordSpan argument : splitWords(words.subspan(open + 1, closer - open - 1), ",", false)) {
            const Bound bound = ofExpression(argument);
            widest = std::pair(bound.sizes.size(), bound.factor) > std::pair(widest.sizes.size(), widest.factor)
                         ? bound
                         : widest;
        }
        return widest;
    }

    Bound ofName(const std::string& name) {
        if (name.starts_with("blockIdx.") || name.starts_with("gridDim.")) {
            Bound extent = m_study.extents.at(std::clamp(name.back() - 'x', 0, 2));
            extent.ofBlock = true;
            return extent;
        }
        if (name.starts_with("threadIdx.") || name.starts_with("blockDim.") || name == "warpSize") {
            return {mostThreads};
        }
        if (const Input* input = m_study.input(name)) {
            return input->size.empty() ? Bound{static_cast<double>(smallValueFor(input->variable.name).value_or(1))}
                                       : Bound{1, {input->size}};
        }
        if (!m_open.insert(name).second) {
            return {0};
        }
        const Bound bound = ofLocal(name);
        m_open.erase(name);
        return bound;
    }

    Bound ofLocal(const std::string& name) {
        const Words& code = m_study.code;
        std::optional<Bound> initial;
        for (std::size_t i = 0; i + 2 < code.size() && !initial; ++i) {
            if (code[i] == name && code[i + 1] == "=") {
                initial = ofExpression(expressionFrom(code, i + 2, {}));
            }
        }
        const auto guard = m_study.guardOf(name);
        if (!guard) {
            return initial.value_or(unknown());
        }
        // A guard may cover only some uses, as "if (tid < 32)" does.
        Bound limit = ofExpression(*guard);
        limit.ofBlock = false;
        return initial && initial->sizes.size() > limit.sizes.size() && limit.sizes.empty() ? *initial : limit;
    }

    const KernelStudy& m_study;
    std::set<std::string> m_open;
    int m_budget = 300;
};

} // namespace

std::string Bound::text() const {
    Words parts(sizes.begin(), sizes.end());
    if (factor > 1 || parts.empty()) {
        parts.insert(parts.begin(), std::to_string(static_cast<std::int64_t>(std::clamp(factor, 1.0, 1e15))));
    }
    return join(parts, " * ");
}

std::optional<WordSpan> KernelStudy::guardOf(const std::string& variable) const {
    const auto isSize = [this](const std::string& word) {
        return input(word) != nullptr && !input(word)->size.empty();
    };
    std::optional<WordSpan> first;
    for (std::size_t i = 0; i + 2 < code.size(); ++i) {
        if (code[i] == variable && isOneOf(code[i + 1], {"<", "<=", ">="}) && code[i + 2] != "0" &&
            (i == 0 || !isOneOf(code[i - 1], {"+", "-", "*"}))) {
            const WordSpan limit = expressionFrom(code, i + 2, {"&&", "||", "?"});
            if (std::ranges::any_of(limit, isSize)) {
                return limit;
            }
            first = first.value_or(limit);
        }
    }
    return first;
}

Bound KernelStudy::bound(WordSpan expression) const {
    return BoundFinder(*this).ofExpression(expression);
}

} // namespace gridtune::draft
