#include "spec/draft/kernel_study.hpp"

#include "spec/definition.hpp"
#include "support/characters.hpp"
#include "support/text.hpp"

namespace gridtune::draft {
namespace {

Words reachableCode(const Declarations& declarations, const Function& kernel) {
    Words code = kernel.body;
    code.insert(code.end(), kernel.launchBound.begin(), kernel.launchBound.end());
    std::multimap<std::string, const Words*> bodies;
    for (const Function& function : declarations.functions) {
        if (!function.isKernel) {
            bodies.emplace(function.name.substr(function.name.rfind(':') + 1), &function.body);
        }
    }
    for (const auto& [name, value] : declarations.constants) {
        bodies.emplace(name, &value);
    }
    for (std::size_t i = 0; i < code.size(); ++i) {
        for (auto body = bodies.find(code[i]); body != bodies.end(); body = bodies.find(code[i])) {
            code.emplace_back(";");
            code.insert(code.end(), body->second->begin(), body->second->end());
            bodies.erase(body);
        }
    }
    return code;
}

std::string unusedName(const KernelStudy& study, std::string name) {
    const auto isTaken = [&](const auto& knob) { return knob.second.name == name; };
    while (isExpressionKeyword(name) || std::ranges::count(deviceVariables, name) > 0 || hasWord(study.sizes, name) ||
           name == "grid_size" || std::ranges::any_of(study.knobs, isTaken)) {
        name += '_';
    }
    return name;
}

/// In lower case, so that an exported header's members cannot clash with the macros.
const Knob& addKnob(KernelStudy& study, const std::string& word, std::int64_t usual, bool isMacro) {
    return study.knobs[word] = {unusedName(study, toLower(word)), isMacro ? word : "", usual};
}

/// The template arguments of the file's own first use of the kernel.
std::vector<WordSpan> usedTemplateArguments(const KernelStudy& study) {
    const Words& code = study.declarations.code;
    const std::string name = study.kernel.name.substr(study.kernel.name.rfind(':') + 1);
    for (std::size_t i = 0; i + 2 < code.size(); ++i) {
        if (code[i] == name && code[i + 1] == "<") {
            return splitWords(WordSpan(code).subspan(i + 2, closerOf(code, i + 1) - i - 2), ",");
        }
    }
    return {};
}

std::string typeArgument(KernelStudy& study, const Variable& parameter, WordSpan example) {
    std::string type = join({example.begin(), example.end()}, "");
    if (!elementTypeFromName(type) && !study.declarations.structs.contains(type)) {
        const bool isIndex = mentions(parameter.name, {"ind", "idx", "int", "size", "offset"}) || parameter.name == "I";
        type = join({example.begin(), example.end()}, " ");
        type = elementTypeFromName(type) ? type : isIndex ? "int" : "float";
    }
    study.declarations.aliases[parameter.name] = {.type = type};
    return type;
}

void instantiate(KernelStudy& study, const std::vector<Words>& profiled) {
    const std::vector<WordSpan> used =
        profiled.empty() ? usedTemplateArguments(study) : std::vector<WordSpan>(profiled.begin(), profiled.end());
    Words arguments;
    for (const Variable& parameter : study.kernel.templateParameters) {
        const WordSpan example = arguments.size() < used.size() ? used[arguments.size()] : WordSpan(parameter.initial);
        if (parameter.name.starts_with("arg") && !parameter.initial.empty()) {
            break; // unnamed, as with enable_if
        }
        if (isOneOf(parameter.type, {"typename", "class"})) {
            arguments.push_back(typeArgument(study, parameter, example));
        } else if (parameter.type == "bool") {
            arguments.emplace_back(hasWord(example, "true") || hasWord(example, "1") ? "true" : "false");
        } else {
            const std::int64_t guess = mentions(parameter.name, {"per", "unroll", "vec", "item"}) ? 4
                                       : mentions(parameter.name, {"block", "thread", "tile", "bs"})
                                           ? (hasWord(study.code, "threadIdx.y") ? 16 : 256)
                                           : smallValueFor(parameter.name).value_or(4);
            const Knob& knob = addKnob(study, parameter.name, study.constant(example).value_or(guess), false);
            arguments.push_back("{" + knob.name + "}");
        }
    }
    study.function = study.kernel.name + (arguments.empty() ? "" : "<" + join(arguments, ", ") + ">");
}

void findMacroKnobs(KernelStudy& study) {
    for (const std::string& word : std::set(study.code.begin(), study.code.end())) {
        if (study.declarations.overridable.contains(word)) {
            if (const auto usual = study.constant(std::array{word})) {
                addKnob(study, word, *usual, true);
            }
        } else if (isOneOf(word, {"block_size_x", "block_size_y", "block_size_z"}) && !study.knobs.contains(word) &&
                   !study.declarations.constants.contains(word)) {
            // Kernel Tuner defines these, so its kernels do not.
            const bool isFlat = !hasWord(study.code, "threadIdx.y");
            addKnob(study, word, word.back() == 'z' ? 1 : isFlat ? 256 : 16, true);
        }
    }
}

void readLocalConstants(KernelStudy& study) {
    for (const WordSpan statement : splitWords(study.kernel.body, ";", false)) {
        if (hasWord(statement, "constexpr") || hasWord(statement, "const")) {
            for (const Variable& variable : readVariables(statement)) {
                if (study.constant(variable.initial)) {
                    study.declarations.constants[variable.name] = variable.initial;
                }
            }
        }
    }
}

Input resolveInput(const KernelStudy& study, Variable variable, const std::string& prefix, int depth, int& budget) {
    const Declarations& known = study.declarations;
    Input input{.path = prefix + variable.name};
    for (int step = 0; step < 16; ++step) {
        const auto macro = known.constants.find(variable.type);
        const auto alias = known.aliases.find(variable.type);
        if (alias == known.aliases.end() && (macro == known.constants.end() || readVariables(macro->second).empty())) {
            break;
        }
        const Variable target = alias != known.aliases.end() ? alias->second : readVariables(macro->second)[0];
        variable.isConst = target.isConst || (variable.isConst && target.pointers == 0);
        variable.type = target.type;
        variable.pointers += target.pointers;
        variable.extents.insert(variable.extents.end(), target.extents.begin(), target.extents.end());
        input.isEnumeration = !target.initial.empty();
    }
    input.type = elementTypeFromName(variable.type);
    if (const auto record = known.structs.find(variable.type); !input.type && record != known.structs.end()) {
        for (const Variable& member : record->second) {
            if (depth < 8 && --budget > 0) {
                input.fields.push_back(resolveInput(study, member, input.path + ".", depth + 1, budget));
            }
        }
    }
    input.variable = std::move(variable);
    return input;
}

bool isSizeName(const std::string& name) {
    const std::string lower = toLower(name);
    return (lower.size() <= 2 && std::string_view("nmkwhd").find(lower[0]) != std::string_view::npos) ||
           lower.starts_with("n_") || lower.starts_with("ld") ||
           mentions(name, {"num", "size", "count", "len", "rows", "cols", "columns", "width", "height", "depth", "dim",
                           "nnz", "total", "elem", "pitch", "batch", "channel"});
}

bool limitsAnIndex(const Words& code, const std::string& path) {
    for (std::size_t i = 1; i < code.size(); ++i) {
        if (code[i] == path && isOneOf(code[i - 1], {"<", ">="}) &&
            !mentions(path, {"thresh", "min", "val", "pivot"})) {
            return true;
        }
    }
    return false;
}

void listInputs(KernelStudy& study, std::vector<Input>& inputs) {
    for (Input& input : inputs) {
        const Variable& variable = input.variable;
        if (variable.pointers > 1) {
            throw InputError("'" + input.path + "' is a pointer to pointers, which a spec cannot fill; tune a kernel " +
                             "that takes the buffers themselves");
        }
        study.inputs.push_back(&input);
        if (variable.pointers == 0 && variable.extents.empty() && input.isInteger() && input.type->lanes == 1 &&
            sizeOf(input.type->scalar) >= 4 && !input.isEnumeration && !smallValueFor(variable.name) &&
            (isSizeName(variable.name) || limitsAnIndex(study.code, input.path))) {
            input.size = study.sizes.emplace_back(unusedName(study, variable.name));
        }
        if (variable.pointers == 0) {
            listInputs(study, input.fields);
        }
    }
}

std::optional<std::string> translate(const KernelStudy& study, WordSpan words, bool keepKnobs, int& budget) {
    std::string text;
    for (const std::string& word : words) {
        const auto constant = study.declarations.constants.find(word);
        std::optional<std::string> part = word == "/" ? "//" : word;
        if (--budget < 0) {
            return std::nullopt;
        }
        if (const auto knob = study.knobs.find(word); knob != study.knobs.end()) {
            part = keepKnobs ? knob->second.name : std::to_string(knob->second.usual);
        } else if (constant != study.declarations.constants.end()) {
            part = translate(study, constant->second, keepKnobs, budget);
            part = part && constant->second.size() > 1 ? "(" + *part + ")" : part;
        } else if (characters::isDigit(word[0])) {
            part = replaceAll(word.substr(0, word.find_first_of("uUlL")), "'", "");
        } else if (characters::isWordPart(word[0])) {
            part.reset();
        }
        if (!part) {
            return std::nullopt;
        }
        text += (text.empty() || text.back() == '(' || word == ")" ? "" : " ") + *part;
    }
    return text;
}

} // namespace

const Input* KernelStudy::input(const std::string& path) const {
    const auto found = std::ranges::find(inputs, path, &Input::path);
    return found == inputs.end() ? nullptr : *found;
}

std::optional<std::int64_t> KernelStudy::constant(WordSpan words) const {
    int budget = 500;
    const auto text = translate(*this, words, false, budget);
    try {
        Scratch scratch;
        const Operand value = text ? Expression::parse(*text, {}).evaluate({}, scratch) : Operand{};
        return value.isInteger() ? std::optional(value.integer) : std::nullopt;
    } catch (const ExpressionError&) {
        return std::nullopt;
    }
}

std::optional<std::string> KernelStudy::formula(WordSpan words) const {
    int budget = 500;
    return constant(words) ? translate(*this, words, true, budget) : std::nullopt;
}

std::optional<std::int64_t> smallValueFor(const std::string& name) {
    if (mentions(name, {"offset", "start", "begin", "first", "pad"})) {
        return 0;
    }
    if (mentions(name, {"bin", "bucket"})) {
        return 256;
    }
    if (mentions(name, {"iter", "step", "round", "repeat", "class", "cluster"})) {
        return 16;
    }
    if (mentions(name, {"radius", "filter", "kernel", "mask", "ksize", "tap", "window", "halo", "order", "degree"})) {
        return 3;
    }
    return mentions(name, {"seed", "inc"}) ? std::optional(1) : std::nullopt;
}

std::unique_ptr<KernelStudy> studyKernel(Declarations declarations, const Function& kernel, const KnownLaunch& known) {
    auto study = std::make_unique<KernelStudy>();
    study->kernel = kernel;
    study->code = reachableCode(declarations, kernel);
    study->declarations = std::move(declarations);
    findMacroKnobs(*study);
    instantiate(*study, templateArgumentWords(known.templateArguments));
    readLocalConstants(*study);
    int budget = 2000;
    for (Variable parameter : kernel.parameters) {
        parameter.pointers += parameter.extents.empty() ? 0 : 1; // float x[] is a pointer
        parameter.extents.clear();
        study->arguments.push_back(resolveInput(*study, parameter, "", 0, budget));
    }
    for (const auto& [variable, scope, isConstant] : study->declarations.deviceVariables) {
        const auto isUse = [name = variable.name](const std::string& word) {
            return word.substr(0, word.find('.')) == name;
        };
        if (variable.initial.empty() && variable.pointers == 0 && std::ranges::any_of(study->code, isUse)) {
            Input& symbol = study->symbols.emplace_back(resolveInput(*study, variable, "", 0, budget));
            symbol.variable.name = scope + variable.name;
            symbol.variable.isConst = isConstant;
        }
    }
    listInputs(*study, study->arguments);
    listInputs(*study, study->symbols);
    if (study->sizes.empty()) {
        study->sizes.push_back(unusedName(*study, "n"));
    }
    return study;
}

} // namespace gridtune::draft
