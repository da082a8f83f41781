#include "spec/spec.hpp"

#include "spec/cpp_tokens.hpp"
#include "spec/definition.hpp"
#include "spec/wording.hpp"
#include "support/absolute_path.hpp"
#include "support/characters.hpp"
#include "support/plain_text.hpp"
#include "support/text.hpp"

namespace gridtune {
namespace {

constexpr double commandTimeoutSeconds = 600;
constexpr std::string_view launchExample = R"({"block": [256], "grid": [1024]})";

void checkVersion(const DocumentNode& node) {
    const auto version = node.kind == DocumentNode::Kind::Number ? wholeNumberOf(node.scalar) : std::nullopt;
    if (version > 1) {
        node.place.fail("this spec is of version " + std::to_string(*version) +
                        ", and this gridtune reads version 1; use a newer gridtune");
    }
    if (version != 1) {
        node.failExpecting("1");
    }
}

std::string readOneLine(const DocumentNode& node) {
    if (std::ranges::any_of(node.asText(), [](unsigned char letter) { return letter < ' '; })) {
        node.place.fail("this must be one line, without control characters");
    }
    return node.text;
}

std::vector<Formula> readDimensions(const DocumentNode& node, const Names& names) {
    if (!node.isList()) {
        return {Formula::read(node, names)};
    }
    if (node.items.empty() || node.items.size() > 3) {
        node.failExpecting("1 to 3 dimensions");
    }
    std::vector<Formula> dimensions;
    dimensions.reserve(node.items.size());
    for (const DocumentNode& item : node.items) {
        dimensions.push_back(Formula::read(item, names));
    }
    return dimensions;
}

/// The function and the launch stand in two objects for the tuned kernel, and in one for the others.
CallDefinition readCall(const DocumentNode& withFunction, const DocumentNode& withLaunch, const Names& names) {
    const DocumentNode& function = withFunction.require("function", R"("my_kernel")");
    function.asText("a kernel's name");
    const DocumentNode& launch = withLaunch.require("launch", launchExample);
    launch.allowKeys({"block", "grid", "shared_bytes"});
    const DocumentNode* shared = launch.find("shared_bytes");
    return {Pattern::read(function, names),
            {readDimensions(launch.require("block", "[256]"), names),
             readDimensions(launch.require("grid", R"x(["ceil_div(n, 256)"])x"), names),
             shared != nullptr ? Formula::read(*shared, names) : Formula{}}};
}

CallDefinition readOtherCall(const DocumentNode& node, const Names& names) {
    node.allowKeys({"function", "launch"});
    return readCall(node, node, names);
}

CompilerChoice readCompiler(const DocumentNode& node) {
    const Names words{"auto", "rtc", "offline"};
    const auto word = std::ranges::find(words, node.asText(R"("auto", "rtc" or "offline")"));
    if (word == words.end()) {
        node.place.fail(unknownWord("compiler", node.text, words));
    }
    return static_cast<CompilerChoice>(word - words.begin());
}

KernelDefinition readKernel(const DocumentNode& node, const Path& folder, const Names& names) {
    node.allowKeys({"source", "function", "defines", "include_dirs", "options", "compiler"});
    const DocumentNode& source = node.require("source", R"("kernel.hip")");
    KernelDefinition kernel{folder / source.asText("a file's path"), source.place};
    if (const DocumentNode* defines = node.find("defines")) {
        for (const DocumentNode& define : defines->asObject(R"(an object, such as {"UNROLL": "{unroll}"})")) {
            if (!characters::isIdentifier(std::string_view(define.name).substr(0, define.name.find('(')))) {
                define.failAtName(inQuotes(define.name) + " is not a macro's name; use letters, digits and '_'");
            }
            kernel.defines.emplace_back(define.name, Pattern::read(define, names));
        }
    }
    if (const DocumentNode* folders = node.find("include_dirs")) {
        for (const DocumentNode& item : folders->asList(R"(a list of folders, such as ["include"])")) {
            kernel.includeDirs.push_back(folder / item.asText("a folder's path"));
        }
    }
    if (const DocumentNode* options = node.find("options")) {
        for (const DocumentNode& item : options->asList(R"(a list of compiler options, such as ["-O3"])")) {
            if (!item.isObject()) {
                item.asText("a compiler option in quotes");
            }
            kernel.options.push_back(Pattern::read(item, names));
        }
    }
    if (const DocumentNode* compiler = node.find("compiler")) {
        kernel.compiler = readCompiler(*compiler);
    }
    return kernel;
}

std::optional<double> readAmount(const DocumentNode* node, bool mayBeZero) {
    if (node == nullptr) {
        return std::nullopt;
    }
    if (node->kind != DocumentNode::Kind::Number || numberOf(node->scalar) < 0 ||
        (!mayBeZero && numberOf(node->scalar) == 0)) {
        node->failExpecting(mayBeZero ? "a number, 0 or more" : "a number above 0");
    }
    return static_cast<double>(numberOf(node->scalar));
}

void readReference(const DocumentNode& node, SpecDefinition& definition) {
    if (node.isObject()) {
        definition.verification = Verification::Verified;
        definition.reference = readOtherCall(node, definition.names);
    } else if (node.text == "none") {
        definition.verification = Verification::Unchecked;
    } else if (node.text != "default") {
        node.failExpecting(R"("default", "none", or a kernel as {"function": ..., "launch": ...})");
    }
}

void readVerify(const DocumentNode& node, SpecDefinition& definition) {
    if (node.isText()) {
        readReference(node, definition);
        return;
    }
    node.allowKeys({"reference", "rtol", "atol"});
    if (const DocumentNode* reference = node.find("reference")) {
        readReference(*reference, definition);
    }
    definition.tolerance = {readAmount(node.find("rtol"), true), readAmount(node.find("atol"), true)};
}

void readWork(const DocumentNode& node, SpecDefinition& definition) {
    node.allowKeys({"flops", "bytes"});
    for (const DocumentNode& member : node.items) {
        (member.name == "flops" ? definition.flops : definition.bytes) = Formula::read(member, definition.names);
    }
}

void readEnergyKeys(const DocumentNode& root, Spec& spec) {
    if (const DocumentNode* energy = root.find("energy")) {
        if (energy->kind != DocumentNode::Kind::Bool) {
            energy->failExpecting("true or false");
        }
        spec.energy = numberOf(energy->scalar) != 0;
    }
    if (const DocumentNode* objective = root.find("objective")) {
        if (objective->text != "time" && objective->text != "energy") {
            objective->failExpecting(R"("time" or "energy")");
        }
        spec.energyIsObjective = objective->text == "energy";
    }
    if (!spec.energyIsObjective && root.find("objective") != nullptr && root.find("command") != nullptr) {
        root.find("objective")->failExpecting(R"("energy"; otherwise a command's objective is its first metric)");
    }
}

void checkKeysOfKind(const DocumentNode& root) {
    const bool isCommand = root.find("command") != nullptr;
    if (const DocumentNode* kernel = root.find("kernel"); kernel != nullptr && isCommand) {
        kernel->failAtName(R"(a spec has a "kernel" or a "command", not both; remove one of the two)");
    }
    const Names others =
        isCommand ? Names{"launch", "arguments", "symbols", "setup", "work", "verify"} : Names{"labels", "repeats"};
    for (const std::string& key : others) {
        if (const DocumentNode* member = root.find(key)) {
            member->failAtName(
                isCommand
                    ? R"(only a spec with a "kernel" has this key; remove it)"
                    : R"(only a spec with a "command" has this key; remove it. A kernel's label is given by --label)");
        }
    }
}

/// The version comes first: a newer spec may well have keys that are unknown here.
void checkTopKeys(const DocumentNode& root) {
    root.asObject(R"(a spec: an object that starts {"version": 1, ...)");
    if (const DocumentNode* space = root.find("ConfigurationSpace")) {
        space->failAtName("this is a T1 file; 'gridtune init' turns it into a spec");
    }
    if (const DocumentNode* version = root.find("version")) {
        checkVersion(*version);
    }
    root.allowKeys({"$schema", "version", "name",       "description", "kernel",      "command",   "labels",
                    "repeats", "cases",   "parameters", "default",     "constraints", "launch",    "arguments",
                    "symbols", "setup",   "work",       "verify",      "energy",      "objective", "timeout_s"});
    checkKeysOfKind(root);
    root.require("version", "1");
    for (const char* key : {"$schema", "description"}) {
        if (const DocumentNode* member = root.find(key)) {
            readOneLine(*member);
        }
    }
}

SpecDefinition readDefinition(const DocumentNode& root, const Path& folder) {
    SpecDefinition definition{folder};
    readSpaceKeys(root, definition);
    const Names& names = definition.names;
    const std::optional<double> timeout = readAmount(root.find("timeout_s"), false);
    if (root.find("command") != nullptr) {
        definition.command = readCommand(root, names);
        definition.verification = Verification::Unchecked;
        definition.timeoutSeconds = timeout.value_or(commandTimeoutSeconds);
        return definition;
    }
    const DocumentNode& kernel = root.require("kernel", R"({"source": "kernel.hip", "function": "my_kernel"})");
    definition.kernel = readKernel(kernel, folder, names);
    definition.call = readCall(kernel, root, names);
    definition.arguments = readArguments(root.require("arguments", "[]"), ArgumentList::Arguments, names);
    if (const DocumentNode* symbols = root.find("symbols")) {
        definition.symbols = readArguments(*symbols, ArgumentList::Symbols, names);
    }
    if (const DocumentNode* setup = root.find("setup")) {
        definition.setup = readOtherCall(*setup, names);
    }
    if (const DocumentNode* work = root.find("work")) {
        readWork(*work, definition);
    }
    if (const DocumentNode* verify = root.find("verify")) {
        readVerify(*verify, definition);
    }
    definition.timeoutSeconds = timeout.value_or(definition.timeoutSeconds);
    return definition;
}

} // namespace

Spec parseSpec(std::string text, const Path& path) {
    Spec spec{absolutePath(path), plainText(std::move(text))};
    const DocumentNode root = parseDocument(spec.text, path.string());
    checkTopKeys(root);
    spec.name = readOneLine(root.require("name", R"("saxpy")"));
    spec.definition = std::make_shared<SpecDefinition>(readDefinition(root, spec.path.parent_path()));
    readEnergyKeys(root, spec);
    return spec;
}

Spec loadSpec(const Path& path) {
    return parseSpec(readDocumentFile(path), path);
}

const CommandSettings* commandSettings(const Spec& spec) {
    return spec.definition->command ? &spec.definition->command->settings : nullptr;
}

bool looksLikeSpec(std::string_view text) {
    const std::string start = plainText(std::string(text.substr(0, 65536)));
    if (const std::string_view first = trim(start).substr(0, 1); first != "{" && first != "/") {
        return false;
    }
    int depth = 0;
    int specKeys = 0;
    const std::vector<CppToken> tokens = cppTokens(start); // JSON's texts and comments are C++'s
    for (std::size_t i = 0; i + 1 < tokens.size() && tokens.front().is("{"); ++i) {
        depth += tokens[i].is("{") ? 1 : tokens[i].is("}") ? -1 : 0;
        if (depth == 1 && tokens[i + 1].is(":")) {
            const bool opensObject = i + 2 < tokens.size() && tokens[i + 2].is("{");
            specKeys += opensObject && tokens[i].isAny({R"("kernel")", R"("launch")", R"("command")"}) ? 2 : 0;
            specKeys += tokens[i].isAny({R"("version")", R"("parameters")", R"("arguments")"}) ? 1 : 0;
        }
    }
    return specKeys >= 3;
}

} // namespace gridtune
