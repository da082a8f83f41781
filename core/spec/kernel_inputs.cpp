#include "spec/kernel_inputs.hpp"

#include "spec/compiler_options.hpp"
#include "spec/source_scan.hpp"
#include "support/absolute_path.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <set>

namespace gridtune {
namespace {

using OptionKind = CompilerOption::Kind;

std::vector<CompilerOption> expandOptions(const KernelDefinition& kernel, Slots slots) {
    std::vector<std::string> entries;
    entries.reserve(kernel.options.size());
    for (const Pattern& option : kernel.options) {
        entries.push_back(option.expand(slots));
    }
    return splitCompilerOptions(entries);
}

bool travelsWithSources(const SpecDefinition& definition, const CompilerOption& option) {
    const std::vector<Pattern>& patterns = definition.kernel.options;
    return option.kind == OptionKind::IncludeFolder && patterns[option.first].slotsUsed().empty() &&
           patterns[option.last].slotsUsed().empty() && !isToolchainFolder(definition.folder / option.operand);
}

std::vector<Path> travellingFolders(const SpecDefinition& definition, Slots slots) {
    std::vector<Path> folders;
    for (const Path& folder : definition.kernel.includeDirs) {
        if (!isToolchainFolder(folder)) {
            folders.push_back(absolutePath(folder));
        }
    }
    // Compilers search these kinds in this order, however they are listed.
    const std::vector<CompilerOption> options = expandOptions(definition.kernel, slots);
    for (const std::string_view flag : {"-iquote", "-I", "-isystem", "-idirafter"}) {
        for (const CompilerOption& option : options) {
            if (option.flag == flag && travelsWithSources(definition, option)) {
                folders.push_back(absolutePath(definition.folder / option.operand));
            }
        }
    }
    return folders;
}

/// Beside the spec, or else in an include folder. Empty if it is in neither, as the toolchain's headers are.
std::optional<Path> findForcedFile(const SpecDefinition& definition, Slots slots, const std::string& name) {
    std::vector<Path> folders = travellingFolders(definition, slots);
    folders.insert(folders.begin(), definition.folder);
    for (const Path& folder : folders) {
        std::error_code ignored;
        if (std::filesystem::is_regular_file(folder / name, ignored)) {
            return absolutePath(folder / name);
        }
    }
    return std::nullopt;
}

std::set<std::string> allExpansions(const Pattern& pattern, Slots example, const SlotValues& valuesOf) {
    std::vector<std::pair<std::size_t, std::vector<Operand>>> axes;
    std::size_t count = 1;
    for (const std::size_t slot : pattern.slotsUsed()) {
        count *= axes.emplace_back(slot, valuesOf(slot)).second.size();
        if (count > 1000000) {
            pattern.place.fail("this may name a header, and takes too many values to look for all of them");
        }
    }
    std::set<std::string> texts;
    std::vector<Operand> slots(example.begin(), example.end());
    for (std::size_t combination = 0; combination < count; ++combination) {
        std::size_t rest = combination;
        for (const auto& [slot, values] : axes) {
            slots[slot] = values[rest % values.size()];
            rest /= values.size();
        }
        try {
            texts.insert(pattern.expand(slots));
        } catch (const InputError&) {
            continue; // the constraints may exclude this combination; if not, its job reports the fault
        }
    }
    return texts;
}

/// Every form that each option takes in the space.
std::vector<CompilerOption> allOptions(const KernelDefinition& kernel, Slots slots, const SlotValues& valuesOf) {
    std::vector<CompilerOption> all;
    for (const CompilerOption& example : expandOptions(kernel, slots)) {
        if (example.first != example.last) {
            for (const std::string& operand : allExpansions(kernel.options[example.last], slots, valuesOf)) {
                all.emplace_back(example).operand = operand;
            }
        }
    }
    for (std::size_t i = 0; i < kernel.options.size(); ++i) {
        for (const std::string& entry : allExpansions(kernel.options[i], slots, valuesOf)) {
            for (CompilerOption& option : splitCompilerOptions({entry})) {
                option.first = option.last = i;
                all.push_back(std::move(option));
            }
        }
    }
    return all;
}

} // namespace

Build buildSettings(const SpecDefinition& definition, Slots slots) {
    const KernelDefinition& kernel = definition.kernel;
    Build build{.compiler = kernel.compiler};
    for (const auto& [name, value] : kernel.defines) {
        build.defines.push_back({name, value.expand(slots)});
    }
    for (const Path& folder : kernel.includeDirs) {
        if (isToolchainFolder(folder)) {
            build.options.push_back("-I" + absolutePath(folder).string());
        }
    }
    for (const CompilerOption& option : expandOptions(kernel, slots)) {
        if (option.kind == OptionKind::ForcedFile) {
            build.options.push_back(option.flag);
            build.options.push_back(findForcedFile(definition, slots, option.operand).value_or(option.operand));
        } else if (option.kind != OptionKind::IncludeFolder) {
            build.options.push_back(option.flag + option.operand);
        } else if (!travelsWithSources(definition, option)) {
            build.options.push_back(option.flag + absolutePath(definition.folder / option.operand).string());
        }
    }
    return build;
}

Sources collectSources(const SpecDefinition& definition, Slots slots, const SlotValues& valuesOf) {
    const KernelDefinition& kernel = definition.kernel;
    ScanRequest request{absolutePath(kernel.source), travellingFolders(definition, slots)};
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(request.source, ignored)) {
        kernel.sourcePlace.fail("there is no file " + request.source.string() + "; paths are relative to the spec");
    }
    const std::vector<CompilerOption> options = allOptions(kernel, slots, valuesOf);
    for (const CompilerOption& option : options) {
        const Path path = absolutePath(definition.folder / option.operand);
        if (option.kind == OptionKind::IncludeFolder && !travelsWithSources(definition, option) &&
            !isToolchainFolder(path)) {
            request.otherDirs.push_back(path);
        } else if (option.kind == OptionKind::ForcedFile) {
            if (const auto file = findForcedFile(definition, slots, option.operand)) {
                request.forcedFiles.push_back(*file);
            }
        }
        request.commandLineUsesLines |= option.operand.find("__LINE__") != std::string::npos;
    }
    for (const auto& define : kernel.defines) {
        request.commandLineUsesLines |= define.second.expand(slots).find("__LINE__") != std::string::npos;
    }
    request.macroValues = [&](const std::string& name) {
        const auto isNamed = [&name](const std::string& text) {
            return text.substr(0, text.find_first_of("=(")) == name;
        };
        std::vector<std::string> values;
        for (const auto& [macro, value] : kernel.defines) {
            if (isNamed(macro)) {
                std::ranges::copy(allExpansions(value, slots, valuesOf), std::back_inserter(values));
            }
        }
        for (const CompilerOption& option : options) {
            if (option.kind == OptionKind::Macro && isNamed(option.operand)) {
                values.push_back(option.operand);
            }
        }
        return values;
    };
    return scanSources(request);
}

} // namespace gridtune
