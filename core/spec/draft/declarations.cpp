#include "spec/draft/declarations.hpp"

#include "spec/cpp_tokens.hpp"
#include "support/characters.hpp"

namespace gridtune::draft {
namespace {

void appendWord(Words& words, const std::string& word) {
    const std::size_t count = words.size();
    if (count >= 2 && words.back() == "." && characters::isWordPart(words[count - 2].back())) {
        words.pop_back();
        words.back() += "." + word;
    } else if (word.starts_with("hip") && word.size() > 5 && word[word.size() - 2] == '_' &&
               isOneOf(word.substr(3, word.size() - 5), {"ThreadIdx", "BlockIdx", "BlockDim", "GridDim"})) {
        words.push_back(static_cast<char>(word[3] - 'A' + 'a') + word.substr(4, word.size() - 6) + "." + word.back());
    } else {
        words.push_back(word);
    }
}

/// Drops the directives, and the branches that are plainly off. Of an #if that it cannot decide, it keeps the first.
class Preprocessor {
public:
    explicit Preprocessor(Declarations& declarations) : m_declarations(declarations) {}

    void read(const std::string& text) {
        const std::vector<CppToken> tokens = cppTokens(text);
        m_branches.clear();
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (tokens[i].startsDirective) {
                readDirective(directiveAt(tokens, i));
            } else if (!tokens[i].inDirective && isActive()) {
                appendCode(tokens[i].text);
            }
        }
    }

private:
    struct Branch {
        bool active = true;
        bool taken = true;
        std::string guardedMacro;
    };

    bool isActive() const { return std::ranges::all_of(m_branches, &Branch::active); }

    void appendCode(const std::string& word) {
        const auto macro = m_declarations.constants.find(word);
        const bool isQualifier =
            macro != m_declarations.constants.end() &&
            (macro->second.empty() || macro->second[0].starts_with("__") || hasWord(macro->second, "__global__"));
        for (const std::string& part : isQualifier ? macro->second : Words{word}) {
            appendWord(m_declarations.code, part);
        }
    }

    Branch branchFor(const Words& words) const {
        const std::string& name = words[words.size() - (words.back() == ")" && words.size() > 2 ? 2 : 1)];
        const auto macro = m_declarations.constants.find(name);
        const bool known = macro != m_declarations.constants.end();
        if (words[0].ends_with("def") || (hasWord(words, "defined") && words.size() <= 6)) {
            const bool negated = words[0] == "ifndef" || hasWord(words, "!");
            const bool active = (known || name.starts_with("__HIP") || name == "__cplusplus") != negated;
            return {active, active, negated ? name : ""};
        }
        const bool active = words.size() != 2 || (known ? macro->second != Words{"0"} : name != "0");
        return {active, active};
    }

    void readDirective(CppTokens tokens) {
        Words words;
        for (const CppToken& token : tokens) {
            appendWord(words, token.text);
        }
        if (words.empty()) {
            return;
        }
        if (words[0].starts_with("if") && m_branches.size() < 1000) {
            m_branches.push_back(branchFor(words));
        } else if (words[0].starts_with("el") && !m_branches.empty()) {
            Branch& branch = m_branches.back();
            branch = branch.taken ? Branch{false} : words[0] == "else" ? Branch{} : branchFor(words);
        } else if (words[0] == "endif" && !m_branches.empty()) {
            m_branches.pop_back();
        } else if (words[0] == "define" && words.size() >= 2 && isActive()) {
            m_declarations.constants[words[1]].assign(words.begin() + 2, words.end());
            if (words.size() > 2 && !m_branches.empty() && m_branches.back().guardedMacro == words[1]) {
                m_declarations.overridable.insert(words[1]);
            }
        }
    }

    Declarations& m_declarations;
    std::vector<Branch> m_branches;
};

WordSpan inside(WordSpan words, std::size_t open) {
    return open < words.size() ? words.subspan(open + 1, std::max(closerOf(words, open), open + 1) - open - 1)
                               : WordSpan();
}

std::vector<Variable> readParameterList(WordSpan list) {
    std::vector<Variable> parameters;
    for (const WordSpan part : splitWords(list, ",")) {
        Variable parameter = readVariables(part).at(0);
        if (parameter.type != "void" || parameter.pointers > 0) {
            parameter.name = parameter.name.empty() ? "arg" + std::to_string(parameters.size()) : parameter.name;
            parameters.push_back(std::move(parameter));
        }
    }
    return parameters;
}

void readFunction(WordSpan head, WordSpan body, const std::string& scope, Declarations& declarations) {
    Function function{.isKernel = hasWord(head, "__global__"), .body = {body.begin(), body.end()}};
    for (std::size_t i = 1; i < head.size(); ++i) {
        if (head[i] == "<" && head[i - 1] == "template") {
            function.templateParameters = readParameterList(inside(head, i));
        } else if (head[i] == "(" && head[i - 1] == "__launch_bounds__" && !inside(head, i).empty()) {
            const WordSpan bound = splitWords(inside(head, i), ",", false).at(0);
            function.launchBound.assign(bound.begin(), bound.end());
        } else if (head[i] == "(" && characters::isIdentifier(head[i - 1]) && !head[i - 1].starts_with("__")) {
            function.name = scope + (i >= 3 && head[i - 2] == "::" ? head[i - 3] + "::" : "") + head[i - 1];
            function.parameters = readParameterList(inside(head, i));
        }
        i = head[i] == "(" || head[i] == "<" ? closerOf(head, i) : i;
    }
    if (!function.name.empty()) {
        declarations.functions.push_back(std::move(function));
    }
}

bool declaresFunction(WordSpan words) {
    for (std::size_t i = 1; i < words.size() && words[i] != "="; ++i) {
        if (words[i] == "(" && !isOneOf(words[i - 1], {"alignas", "__align__", "__attribute__"})) {
            return true;
        }
        i = isOneOf(words[i], {"(", "[", "<"}) ? closerOf(words, i) : i;
    }
    return hasWord(words, "operator");
}

/// Calls `visit` with each declaration. Its body is what the braces of a function, a namespace or a linkage hold.
template <typename Visit>
void forEachDeclaration(WordSpan code, Visit visit) {
    for (std::size_t start = 0, i = 0; i < code.size(); ++i) {
        const WordSpan head = code.subspan(start, i - start);
        if (code[i] == ";") {
            visit(head, std::optional<WordSpan>());
            start = i + 1;
        } else if (code[i] == "{") {
            if (declaresFunction(head) || hasWord(head, "namespace") || (i > start && head.back().starts_with('"'))) {
                visit(head, std::optional(inside(code, i)));
                start = closerOf(code, i) + 1;
            }
            i = closerOf(code, i);
        }
    }
}

/// "a::b::" for `namespace [[deprecated]] a::inline b VISIBLE`, and nothing for `extern "C"`.
std::string scopeOpenedBy(WordSpan head) {
    std::string scope;
    bool expectsName = true;
    for (std::size_t i = indexOf(head, "namespace") + 1; i < head.size(); ++i) {
        if (head[i] == "[" || head[i] == "(") {
            i = closerOf(head, i);
        } else if (head[i] == "::") {
            expectsName = true;
        } else if (expectsName && characters::isIdentifier(head[i]) && !isOneOf(head[i], {"inline", "__attribute__"})) {
            scope += head[i] + "::";
            expectsName = false;
        }
    }
    return scope;
}

void readRecord(WordSpan words, Declarations& declarations) {
    const std::size_t open = indexOf(words, "{");
    std::vector<Variable> members;
    forEachDeclaration(inside(words, open), [&members](WordSpan member, std::optional<WordSpan> body) {
        if (!body && !declaresFunction(member) && !hasWord(member, "static") && !hasWord(member, "using") &&
            !hasWord(member, "typedef")) {
            std::ranges::move(readVariables(member), std::back_inserter(members));
        }
    });
    const std::size_t colon = std::min(open, indexOf(words, ":"));
    for (const std::string& name : {words[std::max<std::size_t>(colon, 1) - 1], words.back()}) {
        if (!characters::isIdentifier(name) || isOneOf(name, {"struct", "enum"})) {
            continue;
        }
        if (hasWord(words.first(open), "enum")) {
            const auto base = readVariables(words.subspan(colon, open - colon));
            declarations.aliases[name] = {.type = base.empty() ? "int" : base[0].type, .initial = {"0"}};
        } else {
            declarations.structs[name] = members;
        }
    }
}

void readStatement(WordSpan words, const std::string& scope, Declarations& declarations) {
    const WordSpan head = words.first(indexOf(words, "{"));
    if (head.size() < words.size() && (hasWord(head, "struct") || hasWord(head, "class") || hasWord(head, "enum"))) {
        readRecord(words, declarations);
    } else if (words.size() > 3 && words[0] == "using" && words[2] == "=") {
        for (const Variable& type : readVariables(words.subspan(3))) {
            declarations.aliases[words[1]] = type;
        }
    } else if (!declaresFunction(words)) {
        for (const Variable& variable : readVariables(words)) {
            if (hasWord(head, "typedef") && variable.name != variable.type) {
                declarations.aliases[variable.name] = variable;
            } else if (!variable.initial.empty() && (variable.isConst || hasWord(head, "constexpr"))) {
                declarations.constants[variable.name] = variable.initial;
            } else if (hasWord(head, "__constant__") || hasWord(head, "__device__")) {
                declarations.deviceVariables.push_back({variable, scope, hasWord(head, "__constant__")});
            }
        }
    }
}

void readScope(WordSpan code, const std::string& scope, int depth, Declarations& declarations) {
    forEachDeclaration(code, [&](WordSpan head, std::optional<WordSpan> body) {
        if (!body) {
            readStatement(head, scope, declarations);
        } else if (!hasWord(head, "namespace") && declaresFunction(head)) {
            readFunction(head, *body, scope, declarations);
        } else if (depth < 32) {
            readScope(*body, scope + scopeOpenedBy(head), depth + 1, declarations);
        }
    });
}

} // namespace

Declarations readDeclarations(const Sources& sources) {
    Declarations declarations;
    Preprocessor preprocessor(declarations);
    // Headers first, for their macros; then the functions are put back in the files' order.
    std::vector<Function> functions;
    Words code;
    for (auto file = sources.files.rbegin(); file != sources.files.rend(); ++file) {
        std::string text = file->text;
        std::ranges::replace(text, '\0', ' '); // as compilers do
        preprocessor.read(text);
        readScope(declarations.code, "", 0, declarations);
        functions.insert(functions.begin(), declarations.functions.begin(), declarations.functions.end());
        code.insert(code.end(), declarations.code.begin(), declarations.code.end());
        declarations.functions.clear();
        declarations.code.clear();
    }
    declarations.functions = std::move(functions);
    declarations.code = std::move(code);
    return declarations;
}

} // namespace gridtune::draft
