#include "formats/t1/t1_file.hpp"

#include "formats/input/input_file.hpp"
#include "formats/t1/python_list.hpp"
#include "formats/t1/t1_kernel.hpp"
#include "spec/cpp_tokens.hpp"
#include "spec/definition.hpp"
#include "spec/draft.hpp"
#include "spec/expression.hpp"
#include "spec/space.hpp"
#include "spec/wording.hpp"
#include "support/absolute_path.hpp"
#include "support/characters.hpp"
#include "support/plain_text.hpp"
#include "support/text.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace gridtune {
namespace {

DocumentNode readT1Document(const Path& path) {
    return parseDocument(plainText(readDocumentFile(path)), path.string());
}

/// The schema asks for text, and some files hold a plain list.
Json t1Values(const DocumentNode& node) {
    std::vector<Value> values;
    try {
        if (!node.isList()) {
            values = pythonList(node.asText(R"(a list in Python, such as "[16, 32]")"));
        }
        for (const DocumentNode& item : node.items) {
            values.push_back(item.isText() ? Value(item.text) : valueOf(item.scalar));
        }
    } catch (const ExpressionError& problem) {
        node.place.fail(problem.what());
    }
    if (values.empty()) {
        node.place.fail("this list is empty; give at least one value");
    }
    Json list = Json::array();
    std::set<Value> seen;
    for (const Value& value : values) {
        const auto whole = wholeNumberOf(operandOf(value));
        if (seen.insert(whole ? Value(*whole) : value).second) {
            list.push_back(toJson(value));
        }
    }
    return list;
}

const std::vector<DocumentNode>& t1Parameters(const DocumentNode& root) {
    return root.require("ConfigurationSpace", "{...}")
        .require("TuningParameters", "[...]")
        .asList(R"(a list, such as [{"Name": "x", "Type": "int", "Values": "[1, 2]"}])");
}

/// All keys in the order of a spec, with stand-ins for those of the kernel.
Json t1Space(const DocumentNode& root, const Path& path) {
    const DocumentNode* general = root.find("General");
    const DocumentNode* title = general != nullptr ? general->find("BenchmarkName") : nullptr;
    Json parameters = Json::object();
    std::vector<std::string> names;
    std::size_t values = 0;
    for (const DocumentNode& parameter : t1Parameters(root)) {
        const DocumentNode& name = parameter.require("Name", R"("block_size_x")");
        if (!characters::isIdentifier(name.asText()) || parameters.contains(name.text)) {
            name.place.fail(inQuotes(name.text) + " is no name of letters, digits and '_', or is listed twice");
        }
        parameters[names.emplace_back(name.text)] = t1Values(parameter.require("Values", R"("[1, 2]")"));
        values += parameters[name.text].size();
        if (values > mostDocumentValues || names.size() > mostNames) {
            name.place.fail("a T1 file can have at most 1,000 parameters, with 500,000 values in all");
        }
    }
    Json constraints = Json::array();
    const DocumentNode* conditions = root.find("ConfigurationSpace")->find("Conditions");
    for (std::size_t i = 0; conditions != nullptr && i < conditions->asList("a list of conditions").size(); ++i) {
        const DocumentNode& expression = conditions->items[i].require("Expression", R"("x * y <= 1024")");
        try {
            Expression::parse(expression.asText(), names);
        } catch (const ExpressionError& problem) {
            expression.place.fail(problem.what());
        }
        constraints.push_back(expression.text);
    }
    return {{"version", 1},
            {"name", title != nullptr && !title->text.empty() ? title->text : path.stem().string()},
            {"kernel", {{"source", "none"}, {"function", "none"}}},
            {"parameters", parameters},
            {"default", nullptr},
            {"constraints", constraints},
            {"launch", {{"block", 1}, {"grid", 1}}},
            {"arguments", Json::array()}};
}

/// A fault must not point at a line of the text that was made here.
template <typename Step>
auto blamingT1File(const Path& path, Step step) {
    try {
        return step();
    } catch (const InputError& problem) {
        throw InputError({path.string()}, problem.message());
    }
}

Spec countableSpec(Json spec, const Path& path) {
    spec.erase("default");
    return blamingT1File(path, [&] { return parseSpec(dumpJson(spec), path); });
}

/// Only a default that is in the space will do, since the others' outputs are checked against it.
void addT1Default(const DocumentNode& root, const Path& path, Json& spec, std::vector<std::string>& notes) {
    Fields config;
    for (const DocumentNode& parameter : t1Parameters(root)) {
        const DocumentNode* given = parameter.find("Default");
        given = given != nullptr && given->isList() && given->items.size() == 1 ? given->items.data() : given;
        const std::string& name = parameter.find("Name")->text;
        for (const Json& value : spec["parameters"][name]) {
            if (given != nullptr && given->scalar.kind != Operand::Kind::Unsigned &&
                (given->isText() || given->scalar.isNumber()) &&
                value == (given->isText() ? Json(given->text) : toJson(valueOf(given->scalar)))) {
                config.push_back({name, valueFromJson(value)});
            }
        }
    }
    const Spec countable = countableSpec(spec, path);
    if (blamingT1File(path, [&] { return Space(countable, {}, Space::Listing::IfPossible).accepts(config); })) {
        spec["default"] = toJson(config);
        return;
    }
    spec.erase("default");
    notes.emplace_back(R"(the file has no default that lies in its space; add a "default" to get speedups over it)");
}

Json t1Kernel(const DocumentNode& kernel, const Json& parameters, const Path& path, const Path& specPath,
              std::vector<std::string>& notes) {
    const Path source = absolutePath(path).parent_path() / kernel.require("KernelFile", R"("kernel.cu")").asText();
    Json result{{"source", pathFromSpec(source, specPath)},
                {"function", kernel.require("KernelName", R"("my_kernel")").asText()},
                {"defines", Json::object()}};
    for (const auto& parameter : parameters.items()) {
        result["defines"][parameter.key()] = "{" + parameter.key() + "}";
    }
    if (const DocumentNode* options = kernel.find("CompilerOptions")) {
        for (const DocumentNode& option : options->asList("a list of compiler options")) {
            result["options"].push_back(option.asText());
        }
    }
    const std::string& language = kernel.require("Language", R"("CUDA")").asText();
    if (language != "CUDA" && language != "HIP") {
        notes.push_back("the kernel is written in " + inQuotes(language) + ", and gridtune compiles HIP and CUDA only");
    }
    if (std::error_code ignored; !std::filesystem::exists(source, ignored)) {
        notes.push_back("there is no file " + source.string() + R"(; correct the kernel's "source")");
    }
    return result;
}

/// A line for each key, and for each item of the keys that grow long.
std::string t1SpecText(const Json& spec, const std::vector<std::string>& notes) {
    const auto spaced = [](const Json& value) {
        return replaceAll(replaceAll(dumpJson(value, 0), ",\n", ", "), "\n", "");
    };
    std::string text = "// Converted from a T1 file.\n";
    for (std::string note : notes) {
        std::ranges::replace_if(note, [](unsigned char letter) { return letter < ' '; }, ' ');
        text += "// To do: " + note + "\n";
    }
    std::vector<std::string> members;
    for (const auto& [key, value] : spec.items()) {
        std::vector<std::string> lines;
        for (const auto& item : value.items()) {
            lines.push_back((value.is_object() ? dumpJson(item.key()) + ": " : "") + spaced(item.value()));
        }
        const std::string body = "\n    " + join(lines, ",\n    ") + "\n  ";
        members.push_back("  " + dumpJson(key) + ": " +
                          (!value.is_structured() || value.empty() ? spaced(value)
                           : value.is_object()                     ? "{" + body + "}"
                                                                   : "[" + body + "]"));
    }
    return text + "{\n" + join(members, ",\n") + "\n}\n";
}

} // namespace

bool looksLikeT1(std::string_view text) {
    if (text.find(R"("ConfigurationSpace")") == std::string_view::npos) {
        return false;
    }
    int depth = 0;
    const std::string start = plainText(std::string(text));
    const std::vector<CppToken> tokens = cppTokens(start);
    for (std::size_t i = 0; i + 1 < tokens.size() && tokens.front().is("{"); ++i) {
        depth += tokens[i].is("{") ? 1 : tokens[i].is("}") ? -1 : 0;
        if (depth == 1 && tokens[i].is(R"("ConfigurationSpace")") && tokens[i + 1].is(":")) {
            return true;
        }
    }
    return false;
}

bool isT1File(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && looksLikeT1(InputFile(path).head());
}

Path specBesideT1(Path path) {
    if (path.extension() == ".gz") {
        path.replace_extension();
    }
    return path.replace_extension(".spec.json");
}

Spec spaceOfT1(const Path& path) {
    return countableSpec(t1Space(readT1Document(path), path), path);
}

SpecFromT1 specFromT1(const Path& path, const Path& specPath) {
    const DocumentNode root = readT1Document(path);
    Json spec = t1Space(root, path);
    SpecFromT1 result{.name = spec["name"]};
    addT1Default(root, path, spec, result.notes);
    if (const DocumentNode* kernel = root.find("KernelSpecification")) {
        spec["kernel"] = t1Kernel(*kernel, spec["parameters"], path, specPath, result.notes);
        addT1Launch(*kernel, spec, result.notes);
    } else {
        result.notes.emplace_back(R"(the file describes no kernel; fill in "kernel", "launch" and "arguments")");
    }
    result.text = t1SpecText(spec, result.notes);
    return result;
}

} // namespace gridtune
