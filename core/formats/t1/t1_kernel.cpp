#include "formats/t1/t1_kernel.hpp"

#include "spec/expression.hpp"
#include "spec/expression_tokens.hpp"
#include "spec/wording.hpp"
#include "support/text.hpp"

#include <nlohmann/json.hpp>

namespace gridtune {
namespace {

std::string textOfMember(const DocumentNode& node, std::string_view key) {
    const DocumentNode* member = node.find(key);
    return member == nullptr || member->kind == DocumentNode::Kind::Null ? std::string() : member->asText();
}

std::string grouped(const std::string& expression) {
    const bool isOneWord = expression.find_first_of(" +-*/%<>") == std::string::npos;
    return isOneWord ? expression : "(" + expression + ")";
}

class T1Launch {
public:
    T1Launch(const DocumentNode& kernel, const Json& parameters, std::vector<std::string>& notes)
        : m_kernel(kernel), m_parameters(parameters), m_notes(notes) {
        for (const auto& parameter : parameters.items()) {
            m_names.push_back(parameter.key());
        }
        if (const DocumentNode* problem = kernel.find("ProblemSize")) {
            for (const DocumentNode& size : problem->isList() ? problem->items : std::vector{*problem}) {
                m_problem.push_back(expression(size));
            }
        }
    }

    Json launch() {
        const DocumentNode& local = m_kernel.require("LocalSize", R"({"X": "block_size_x"})");
        const DocumentNode& global = m_kernel.require("GlobalSize", R"({"X": "4096"})");
        const std::string sizeType = textOfMember(m_kernel, "GlobalSizeType");
        const bool countsThreads = (sizeType.empty() ? textOfMember(m_kernel, "Language") : sizeType) == "OpenCL";
        Json launch{{"block", Json::array()}, {"grid", Json::array()}};
        for (const std::string axis : {"X", "Y", "Z"}) {
            const std::string block = local.find(axis) != nullptr ? expression(*local.find(axis)) : "1";
            const std::string size = global.find(axis) != nullptr ? expression(*global.find(axis)) : "1";
            const std::string divisor = gridDivisor(axis);
            // Kernel Tuner's files give the grid as a problem size and its divisors, beside a GlobalSize that it
            // ignores.
            const std::size_t index = launch["grid"].size();
            launch["block"].push_back(block);
            launch["grid"].push_back(!divisor.empty()
                                         ? "ceil_div(" + (index < m_problem.size() ? m_problem[index] : size) + ", " +
                                               divisor + ")"
                                     : countsThreads && block != "1" ? "ceil_div(" + size + ", " + block + ")"
                                                                     : size);
        }
        if (const DocumentNode* shared = m_kernel.find("SharedMemory");
            shared != nullptr && shared->kind != DocumentNode::Kind::Null) {
            launch["shared_bytes"] = expression(*shared);
        }
        return launch;
    }

    Json argument(const DocumentNode& node, std::size_t position) {
        const std::string given = textOfMember(node, "Name");
        const std::string name = given.empty() ? "argument" + std::to_string(position + 1) : given;
        const std::string memory = node.require("MemoryType", R"("Vector")").asText();
        // Here float16 is sixteen floats.
        const std::string type = node.require("Type", R"("float")").asText();
        const std::string lanes = type.find("int") != std::string::npos ? ""
                                  : type.ends_with("16")                ? "16"
                                  : type.ends_with('8')                 ? "8"
                                                                        : "";
        Json entry{{"name", name}, {"type", type.substr(0, type.size() - lanes.size())}};
        if (memory == "Local" || (memory == "Scalar" && !lanes.empty())) {
            m_notes.push_back("the argument " + inQuotes(name) + " (" + memory + ", " + type +
                              ") has no counterpart; describe it yourself");
        } else if (memory == "Scalar") {
            entry["value"] = number(node.require("FillValue", "1"));
        } else {
            const std::string count = expression(node.require("Size", "1024"));
            const std::string access = textOfMember(node, "AccessType");
            entry["count"] = lanes.empty() ? count : lanes + " * " + grouped(count);
            entry["role"] = access == "ReadOnly" ? "in" : access == "WriteOnly" ? "out" : "inout";
            entry["fill"] = fill(node, name);
        }
        return entry;
    }

private:
    static Json number(const DocumentNode& node) {
        if (node.kind != DocumentNode::Kind::Number) {
            node.failExpecting("a number");
        }
        // No Value holds 2**63 or more, but an argument may.
        return node.scalar.kind == Operand::Kind::Unsigned ? Json(static_cast<std::uint64_t>(node.scalar.integer))
                                                           : toJson(valueOf(node.scalar));
    }

    Json fill(const DocumentNode& node, const std::string& name) {
        std::string kind = textOfMember(node, "FillType");
        if (kind.empty() || kind == "Constant") {
            return node.find("FillValue") != nullptr ? number(*node.find("FillValue")) : Json("zero");
        }
        if (kind != "Random") {
            m_notes.push_back("the argument " + inQuotes(name) + " is filled by " + inQuotes(kind) +
                              R"(; save its data as NumPy does, and give {"file": "NAME.npy"})");
            return kind;
        }
        return "random";
    }

    std::string gridDivisor(const std::string& axis) {
        std::vector<std::string> factors;
        if (const DocumentNode* list = m_kernel.find("GridDiv" + axis)) {
            for (const DocumentNode& factor : list->asList(R"(a list, such as ["block_size_x"])")) {
                factors.push_back(grouped(expression(factor)));
            }
        }
        return join(factors, " * ");
    }

    /// Sizes may use ProblemSize[0], and max(name) or min(name) of a parameter's values.
    std::string withConstants(const std::string& text) const {
        const std::vector<ExpressionToken> tokens = expressionTokens(text);
        std::string result;
        std::size_t copied = 0;
        for (std::size_t i = 0; i + 4 < tokens.size(); ++i) {
            const std::string& word = tokens[i].text;
            const std::string& inner = tokens[i + 2].text;
            const auto index = wholeNumberOf(tokens[i + 2].kind == ExpressionToken::Kind::Number ? tokens[i + 2].number
                                                                                                 : integerOperand(-1));
            std::string constant;
            if (word == "ProblemSize" && tokens[i + 3].text == "]" && index >= 0 && index < std::ssize(m_problem)) {
                constant = grouped(m_problem[*index]);
            } else if ((word == "max" || word == "min") && tokens[i + 3].text == ")" && m_parameters.contains(inner)) {
                const auto [least, most] = std::minmax_element(m_parameters[inner].begin(), m_parameters[inner].end());
                constant = grouped(dumpJson(word == "max" ? *most : *least));
            }
            if (!constant.empty() && tokens[i].offset >= copied) {
                result += text.substr(copied, tokens[i].offset - copied) + constant;
                copied = tokens[i + 3].offset + 1;
            }
        }
        return result + text.substr(copied);
    }

    std::string expression(const DocumentNode& node) {
        std::string text = node.isText() ? node.text : dumpJson(number(node));
        try {
            text = withConstants(text);
            Expression::parse(text, m_names);
        } catch (const ExpressionError& problem) {
            m_notes.push_back(node.place.key + " is " + inQuotes(text) + ": " + problem.what());
        }
        return text;
    }

    const DocumentNode& m_kernel;
    const Json& m_parameters;
    std::vector<std::string>& m_notes;
    std::vector<std::string> m_names;
    std::vector<std::string> m_problem;
};

} // namespace

void addT1Launch(const DocumentNode& kernel, Json& spec, std::vector<std::string>& notes) {
    const Json parameters = spec["parameters"];
    T1Launch reader(kernel, parameters, notes);
    spec["launch"] = reader.launch();
    spec["arguments"] = Json::array();
    const DocumentNode* arguments = kernel.find("Arguments");
    if (arguments == nullptr) {
        notes.emplace_back("the file lists no arguments; add the kernel's");
        return;
    }
    for (const DocumentNode& node : arguments->asList("a list of arguments")) {
        const Json entry = reader.argument(node, &node - arguments->items.data());
        const bool isSymbol = textOfMember(node, "MemoryType") == "Symbol";
        if (!isSymbol) {
            spec["arguments"].push_back(entry);
        }
        // Kernel Tuner passes such an argument, and also copies it to the __constant__ of that name.
        if (isSymbol || textOfMember(node, "MemType") == "Constant") {
            spec["symbols"].push_back(entry);
        }
    }
}

} // namespace gridtune
