#include "spec/draft.hpp"

#include "model/error.hpp"
#include "spec/draft/kernel_study.hpp"
#include "spec/source_scan.hpp"
#include "spec/wording.hpp"
#include "support/absolute_path.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace gridtune {
namespace draft {

std::string quotedJson(const std::string& text) {
    return dumpJson(Json(text));
}

std::string formulaJson(const std::string& text) {
    return text.find_first_not_of("0123456789") == std::string::npos ? text : quotedJson(text);
}

namespace {

/// Tries the folders where projects usually keep their headers, and keeps those that supply one.
Sources sourcesWithLikelyFolders(const Path& source) {
    ScanRequest request{absolutePath(source)};
    Sources sources = scanSources(request);
    for (const char* name : {"include", "../include", ".."}) {
        request.includeDirs.push_back(absolutePath(request.source.parent_path() / name));
        Sources wider = isToolchainFolder(request.includeDirs.back()) ? Sources() : scanSources(request);
        if (wider.files.size() > sources.files.size()) {
            sources = std::move(wider);
        } else {
            request.includeDirs.pop_back();
        }
    }
    return sources;
}

Words kernelsOf(const Declarations& declarations) {
    Words names;
    for (const Function& function : declarations.functions) {
        if (function.isKernel && !hasWord(names, function.name)) {
            names.push_back(function.name);
        }
    }
    return names;
}

Function chooseKernel(const Declarations& declarations, const std::string& wanted, const Path& source) {
    for (const bool exactly : {true, false}) {
        for (const Function& function : declarations.functions) {
            if (function.isKernel &&
                (exactly ? function.name == wanted : wanted.empty() || function.name.ends_with("::" + wanted))) {
                return function;
            }
        }
    }
    const Words names = kernelsOf(declarations);
    throw InputError({source.string()}, names.empty()
                                            ? "defines no __global__ function; give the file that holds the kernel"
                                            : unknownWord("kernel", wanted, names));
}

std::string listJson(Words items, std::string (*toJsonText)(const std::string&)) {
    std::ranges::transform(items, items.begin(), toJsonText);
    return "[" + join(items, ", ") + "]";
}

std::string kernelSection(const KernelStudy& study, const Sources& sources, const Path& specPath) {
    Words keys{R"("source": )" + quotedJson(pathFromSpec(sources.files[0].path, specPath)),
               R"("function": )" + quotedJson(study.function)};
    Words defines;
    for (const auto& [word, knob] : study.knobs) {
        if (!knob.macro.empty()) {
            defines.push_back(quotedJson(knob.macro) + ": " + quotedJson("{" + knob.name + "}"));
        }
    }
    if (!defines.empty()) {
        keys.push_back(R"("defines": { )" + join(defines, ", ") + " }");
    }
    Words folders;
    for (const std::string& folder : sources.includeDirs) {
        folders.push_back(pathFromSpec(folder, specPath));
    }
    if (!folders.empty()) {
        keys.push_back(R"("include_dirs": )" + listJson(folders, quotedJson));
    }
    Words others = kernelsOf(study.declarations);
    std::erase(others, study.kernel.name);
    return (others.empty()
                ? ""
                : "  // Other kernels in this file (choose one with --kernel): " + join(others, ", ") + "\n") +
           "  \"kernel\": {\n    " + join(keys, ",\n    ") + "\n  },\n";
}

/// Whether each thread walks a whole size, as in an n-body kernel.
bool loopsOverASize(const KernelStudy& study) {
    const Words& code = study.code;
    for (std::size_t i = 0; i + 5 < code.size(); ++i) {
        const Input* limit = study.input(code[i + 5]);
        if (code[i] == "=" && code[i + 1] == "0" && code[i + 4] == "<" && limit != nullptr && !limit->size.empty()) {
            return true;
        }
    }
    return false;
}

/// All sizes are equal, and powers of two, so that no index of one can pass another and every block divides them.
std::string casesSection(const KernelStudy& study, const LaunchGuess& launch, std::size_t rank) {
    constexpr std::array<std::string_view, 5> sizes{"2048 if is_host else 2**16", "2**18 if is_host else 2**24",
                                                    "128 if is_host else 2048", "32 if is_host else 256",
                                                    "16 if is_host else 64"};
    std::string size(sizes.at(rank == 1 && loopsOverASize(study) ? 0 : std::min<std::size_t>(rank, 4)));
    if (launch.coveredSize) {
        size = size.substr(0, size.rfind(' ') + 1) + std::to_string(*launch.coveredSize);
    }
    Words fields;
    for (const std::string& name : study.sizes) {
        fields.push_back(quotedJson(name) + R"(: { "expr": ")" + size + "\" }");
    }
    return "  // Guess: put your real sizes here, one case for each workload. A CPU gets smaller ones.\n"
           "  \"cases\": [\n    { " +
           join(fields, ",\n      ") + " }\n  ],\n";
}

std::string spaceSection(const LaunchGuess& launch) {
    Words parameters;
    Words defaults;
    for (const Knob& knob : launch.parameters) {
        Words values;
        for (const std::int64_t value : knob.values) {
            values.push_back(std::to_string(value));
        }
        parameters.push_back(quotedJson(knob.name) + ": [" + join(values, ", ") + "]");
        defaults.push_back(quotedJson(knob.name) + ": " + std::to_string(knob.usual));
    }
    if (launch.tunesGrid) {
        parameters.emplace_back(R"("grid_size": { "from": "cu_count", "to": "16 * cu_count", "times": 2 })");
        defaults.push_back(R"("grid_size": )" +
                           (launch.usualGrid ? std::to_string(*launch.usualGrid) : R"({ "expr": "4 * cu_count" })"));
    }
    return "  // Every combination that passes the constraints is measured.\n  \"parameters\": {\n    " +
           join(parameters, ",\n    ") + "\n  },\n  // " +
           (launch.origin.empty() ? "Guess: what you use today. Speedups are measured against it." : launch.origin) +
           "\n" + "  \"default\": { " + join(defaults, ", ") +
           " },\n  \"constraints\": " + listJson(launch.constraints, quotedJson) + ",\n";
}

std::string launchSection(const LaunchGuess& launch) {
    return std::string("  // Guess, from how the kernel uses its thread and block numbers. The grid counts blocks.\n") +
           "  \"launch\": {\n    \"block\": " + listJson(launch.block, formulaJson) +
           ",\n    \"grid\": " + listJson(launch.grid, formulaJson) +
           (launch.sharedBytes.empty() ? "\n"
                                       : ",\n    \"shared_bytes\": " + quotedJson(launch.sharedBytes) +
                                             " // guess, and generous: the real size may be faster\n") +
           "  },\n";
}

std::string verifySection(const KernelStudy& study, const LaunchGuess& launch, const InputsGuess& inputs) {
    if (!inputs.outputPerBlock.empty() && (launch.tunesGrid || launch.grid[0].starts_with("ceil_div"))) {
        return "  // Results are NOT checked: '" + inputs.outputPerBlock +
               "' has one value for each block, so no two launch shapes agree.\n"
               "  \"verify\": { \"reference\": \"none\" }\n";
    }
    const bool reorders = std::ranges::any_of(
        study.code, [](const std::string& word) { return mentions(word, {"atomicadd", "__shfl"}); });
    return std::string("  // Each config's outputs must match the default's. A reference kernel is a stronger check:\n"
                       "  // \"reference\": { \"function\": \"plain_version\", \"launch\": { \"block\": [1], \"grid\": "
                       "[1] } }\n"
                       "  \"verify\": { \"reference\": \"default\"") +
           (reorders ? ", \"rtol\": 1e-3 } // guess: sums are added in another order\n" : " }\n");
}

} // namespace
} // namespace draft

std::string pathFromSpec(const Path& path, const Path& specPath) {
    std::error_code ignored;
    const Path folder = std::filesystem::weakly_canonical(absolutePath(specPath).parent_path(), ignored);
    const Path real = std::filesystem::weakly_canonical(path.parent_path(), ignored) / path.filename();
    const bool related = folder.has_relative_path() && *folder.relative_path().begin() == *real.relative_path().begin();
    return related ? real.lexically_relative(folder).string() : real.string();
}

std::vector<std::string> kernelNames(const Path& source) {
    return draft::kernelsOf(draft::readDeclarations(draft::sourcesWithLikelyFolders(source)));
}

std::string draftSpec(const Path& source, const std::string& kernel, const Path& specPath, const KnownLaunch& known) {
    using namespace draft;
    const Sources sources = sourcesWithLikelyFolders(source);
    Declarations declarations = readDeclarations(sources);
    const Function function = chooseKernel(declarations, kernel, source);
    const std::unique_ptr<KernelStudy> study = studyKernel(std::move(declarations), function, known);
    LaunchGuess launch = guessLaunch(*study);
    adoptKnownLaunch(*study, launch, known);
    const InputsGuess inputs = guessInputs(*study);
    return "{\n  // Drafted by 'gridtune init' from the kernel's source. Check each guess before you trust the "
           "timings.\n"
           "  \"version\": 1,\n  \"name\": " +
           quotedJson(function.name.substr(function.name.rfind(':') + 1)) + ",\n" +
           kernelSection(*study, sources, specPath) + casesSection(*study, launch, inputs.rank) + spaceSection(launch) +
           launchSection(launch) +
           "  // The counts are guesses, from the indices in the code, and may be too large.\n" +
           "  \"arguments\": [\n" + inputs.arguments + "  ],\n" +
           (inputs.symbols.empty() ? "" : "  \"symbols\": [\n" + inputs.symbols + "  ],\n") +
           verifySection(*study, launch, inputs) + "}\n";
}

} // namespace gridtune
