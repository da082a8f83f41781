#include "backends/host/unit.hpp"

#include "support/embedded.hpp"
#include "support/hash.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gridtune::host {
namespace {

constexpr std::string_view shimFolder = "resources/host/";

/// A vendor's header, and the part of the shim that stands in for it.
struct StandIn {
    std::string_view header;
    std::string_view part = "shim.h";
};
// clang-format off
const std::initializer_list<StandIn> standIns{
    {"hip/hip_runtime.h"}, {"hip/hip_runtime_api.h"}, {"hip/hip_common.h"}, {"hip/hip_version.h"},
    {"hip/hip_vector_types.h"}, {"hip/device_functions.h"}, {"hip/math_functions.h"}, {"hip/hip_ext.h"},
    {"cuda.h"}, {"cuda_runtime.h"}, {"cuda_runtime_api.h"}, {"cuda_profiler_api.h"}, {"device_launch_parameters.h"},
    {"device_functions.h"}, {"vector_types.h"}, {"vector_functions.h"},
    {"hip/hip_fp16.h", "fp16.h"}, {"cuda_fp16.h", "fp16.h"},
    {"hip/hip_bf16.h", "bf16.h"}, {"hip/hip_bfloat16.h", "bf16.h"}, {"cuda_bf16.h", "bf16.h"},
    {"hip/hip_cooperative_groups.h", "groups.h"}, {"cooperative_groups.h", "groups.h"},
    {"cooperative_groups/reduce.h", "groups.h"}};
// clang-format on

bool mentions(const Sources& sources, std::string_view text) {
    return std::any_of(sources.files.begin(), sources.files.end(),
                       [&](const SourceFile& file) { return file.text.find(text) != std::string::npos; });
}

/// Every part of the shim comes before the user's macros, which may have any name.
std::string preludeText(const Sources& sources, const HostOptions& options) {
    std::string text = "#include <gridtune/shim.h>\n";
    for (const StandIn& standIn : standIns) {
        if (standIn.part != "shim.h" && mentions(sources, standIn.header)) {
            text += fmt::format("#include <gridtune/{}>\n", standIn.part);
        }
    }
    if (mentions(sources, "__half")) {
        text += "#include <gridtune/fp16.h>\n";
    }
    // HIP's header brings this one along, but it is slow to compile.
    if (mentions(sources, "std::m") || mentions(sources, "std::swap") || mentions(sources, "std::clamp")) {
        text += "#include <algorithm>\n";
    }
    return text + "#line 1 \"kernel.defines\"\n" + options.defines + "#include <assert.h>\n";
}

std::string entriesText(const Build& build) {
    std::string text;
    for (std::size_t i = 0; i < build.functions.size(); ++i) {
        text += fmt::format("#line 1 \"the spec's function\"\n"
                            "constexpr auto __gridtune_kernel_{0} = ({1}); __GRIDTUNE_KERNEL({0})\n",
                            i, build.functions[i]);
    }
    for (std::size_t i = 0; i < build.symbols.size(); ++i) {
        text += fmt::format("#line 1 \"the spec's symbols\"\n__GRIDTUNE_SYMBOL({}, {})\n", i, build.symbols[i]);
    }
    return text;
}

} // namespace

std::vector<std::string> writeUnit(const Build& build, const Sources& sources, const StagedSources& staged,
                                   const HostOptions& options) {
    const Path shim = staged.folder() / "shim";
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.name.starts_with(shimFolder)) {
            writeFile(shim / "gridtune" / file.name.substr(shimFolder.size()), file.content);
        }
    }
    for (const StandIn& standIn : standIns) {
        writeFile(shim / standIn.header, fmt::format("#include <gridtune/{}>\n", standIn.part));
    }
    writeFile(staged.folder() / "prelude.h", preludeText(sources, options));
    writeFile(staged.folder() / "entries.cpp", entriesText(build));

    std::vector<std::string> arguments = staged.includeOptions();
    arguments.insert(arguments.end(), {"-isystem", shim, "-include", staged.folder() / "prelude.h"});
    arguments.insert(arguments.end(), options.preprocessorFlags.begin(), options.preprocessorFlags.end());
    arguments.insert(arguments.end(),
                     {"-include", staged.staged(sources.files.at(0).path), staged.folder() / "entries.cpp"});
    return arguments;
}

std::string shimDigest() {
    std::string all;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.name.starts_with(shimFolder)) {
            all += file.content;
        }
    }
    return digestOf(all);
}

} // namespace gridtune::host
