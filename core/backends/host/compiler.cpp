#include "backends/host/abi.hpp"
#include "backends/host/compiler_output.hpp"
#include "backends/host/host.hpp"
#include "backends/host/rewrite.hpp"
#include "backends/host/unit.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace gridtune::host {
namespace {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Arguments findCompiler() {
    Arguments command;
    const char* chosen = std::getenv("CXX");
    for (const std::string_view word : split(chosen != nullptr ? chosen : "", ' ')) {
        if (!word.empty()) {
            command.emplace_back(word);
        }
    }
    // Where $CXX builds for a GPU, it is of no use here.
    if (!command.empty() && !command.back().ends_with("hipcc") && !command.back().ends_with("nvcc")) {
        if (findProgram(command[0])) {
            return command;
        }
        throw Error("$CXX names " + command[0] +
                    ", which is not installed. Unset it, or install g++ (apt install g++).");
    }
    for (const char* name : {"c++", "g++", "clang++"}) {
        if (findProgram(name)) {
            return {name};
        }
    }
    throw Error("the host back end needs a C++ compiler. Install g++ (apt install g++), or name one in $CXX.");
}

std::string cannotRun(const std::string& place, std::string_view what) {
    return place + ": error: the host back end cannot run " + std::string(what) +
           ". Tune this kernel on a GPU, or keep that code behind #ifndef __GRIDTUNE_HOST__.\n";
}

/// Names the GPU feature that a failed compile stumbled over, if there is one.
std::string explainFailure(const std::string& log, const Sources& sources) {
    // clang-format off
    static const std::initializer_list<std::pair<std::string_view, std::string_view>> features{
        {"hipcub", "hipCUB"}, {"rocprim", "rocPRIM"}, {"thrust/", "Thrust"}, {"cub/", "CUB"}, {"cutlass/", "CUTLASS"},
        {"wmma", "matrix cores (wmma)"}, {"mma.h", "matrix cores (wmma)"}, {"hiprand", "hipRAND"},
        {"rocrand", "rocRAND"}, {"curand", "cuRAND"}, {"rocblas", "rocBLAS"}, {"hipblas", "hipBLAS"},
        {"cublas", "cuBLAS"}, {"TextureObject_t", "textures"}, {"texture<", "textures"}, {"tex1D", "textures"},
        {"tex2D", "textures"}, {"tex3D", "textures"}, {"SurfaceObject_t", "surfaces"},
        {"__builtin_amdgcn_", "__builtin_amdgcn_* functions"}, {"memcpy_async", "asynchronous copies"},
        {"__pipeline_", "asynchronous copies"}, {"this_cluster", "thread block clusters"},
        {"this_multi_grid", "multi-grid groups"}, {"_fp8", "8-bit floating point"}};
    // clang-format on
    for (const auto& [sign, feature] : features) {
        for (const SourceFile& file : sources.files) {
            const std::size_t found = file.text.find(sign);
            if (found != std::string::npos && replaceAll(log, file.path, "").find(sign) != std::string::npos) {
                const auto line = std::count(file.text.data(), file.text.data() + found, '\n') + 1;
                return cannotRun(file.path + ":" + std::to_string(line), feature);
            }
        }
    }
    return {};
}

/// The number in a label that the shim's __GRIDTUNE_MARK left.
std::optional<int> markedNumber(std::string_view symbol, const std::string& kind) {
    const std::string prefix = "__gridtune_mark_" + kind + "_";
    if (!symbol.starts_with(prefix)) {
        return std::nullopt;
    }
    int number = 0;
    std::from_chars(symbol.data() + prefix.size(), symbol.data() + symbol.size(), number);
    return number;
}

std::vector<KernelParameter> parametersFrom(const ElfFile& object, const std::string& table) {
    using Kind = KernelParameter::Kind;
    static_assert(abi::integerKind == unsigned(Kind::Integer) && abi::floatingKind == unsigned(Kind::Floating) &&
                  abi::pointerKind == unsigned(Kind::Pointer) && abi::aggregateKind == unsigned(Kind::Aggregate));
    // A table of only its closing entry is all zeros, and takes no room in the file.
    const bool isEmpty = object.symbol(table).size <= sizeof(abi::Parameter);
    std::string_view signature = isEmpty ? "" : object.variable(table);
    std::vector<KernelParameter> parameters;
    for (abi::Parameter one{}; signature.size() > sizeof one; signature.remove_prefix(sizeof one)) {
        std::memcpy(&one, signature.data(), sizeof one);
        parameters.push_back({Kind(one.kind), one.size, Kind(one.pointeeKind), one.pointeeSize});
    }
    return parameters;
}

CompiledKernel describeKernel(const ElfFile& object, const std::string& function, const std::string& number,
                              const std::vector<Refusal>& refusals) {
    CompiledKernel kernel{function, std::string(loopEntryPrefix) + number,
                          parametersFrom(object, "__gridtune_signature_" + number)};
    const Reach reach = reachOf(object, kernel.symbol);
    kernel.resources.sharedBytes = static_cast<int>(std::min<std::uint64_t>(reach.sharedBytes, INT32_MAX));
    for (const std::string_view symbol : reach.symbols) {
        if (const auto refused = markedNumber(symbol, "refused")) {
            throw Error(cannotRun(refusals.at(*refused).place, refusals.at(*refused).what));
        }
        if (markedNumber(symbol, "gridsync")) {
            throw Error(cannotRun(function, "a grid-wide sync()"));
        }
        if (markedNumber(symbol, "waits")) {
            kernel.symbol = std::string(fiberEntryPrefix) + number;
        }
        if (const auto bounds = markedNumber(symbol, "bounds"); bounds > 0) {
            kernel.maxBlockSize = bounds;
        }
    }
    return kernel;
}

class HostCompiler : public Compiler {
public:
    HostCompiler() : m_command(findCompiler()) {
        const std::string macros = "\n" + runProcess(m_command + Arguments{"-dM", "-E", "-xc++", "/dev/null"}).output;
        const auto macro = [&](const std::string& name) {
            const std::size_t found = macros.find("\n#define " + name + " ");
            const std::size_t start = found + name.size() + 10;
            return found == std::string::npos ? "" : macros.substr(start, macros.find('\n', start) - start);
        };
        m_isClang = !macro("__clang__").empty();
        m_version = (m_isClang ? "" : "GCC ") + replaceAll(macro("__VERSION__"), "\"", "");
        m_keepsEndlessLoops = std::strtol(macro(m_isClang ? "__clang_major__" : "__GNUC__").c_str(), nullptr, 10) >=
                              (m_isClang ? 13 : 10);
        if (macro("__VERSION__").empty()) {
            throw Error(join(m_command, " ") + " is not a working C++ compiler. Install g++ (apt install g++).");
        }
    }

    std::string identity() override { return m_version + " for the host, shim " + shimDigest().substr(0, 8); }

    Binary compile(const Sources& sources, const Build& build) override {
        const StagedSources staged(sources);
        const HostOptions options = hostOptions(build, sources, staged);
        const Arguments unit = writeUnit(build, sources, staged, options);
        const auto tidied = [&](const std::string& log) {
            std::string text = replaceAll(staged.withUserPaths(log), "In file included from <command-line>:\n", "");
            return replaceAll(std::move(text), staged.folder().string() + "/", "");
        };
        try {
            Binary binary = compileUnit(build, m_command + commonFlags() + options.flags, unit, staged.folder());
            binary.log = tidied(binary.log);
            return binary;
        } catch (const Error& problem) {
            const std::string log = tidied(problem.what());
            const bool isExplained = log.find("the host back end cannot run") != std::string::npos;
            throw CellFailure(Status::CompileFailed, (isExplained ? "" : explainFailure(log, sources)) + log);
        }
    }

private:
    /// Kernels pun types freely, and their faults and endless loops must happen, not be optimised away.
    Arguments commonFlags() const {
        // clang-format off
        return Arguments{"-std=gnu++17", "-O2", "-pipe", "-fPIC", "-fvisibility=hidden", "-ffunction-sections",
                         "-fdata-sections", "-fno-strict-aliasing", "-fno-math-errno", "-fstack-clash-protection",
                         "-fno-delete-null-pointer-checks", "-Wno-narrowing", "-Wno-psabi"} +
               (m_keepsEndlessLoops ? Arguments{"-fno-finite-loops"} : Arguments{}) +
               (m_isClang ? Arguments{"-ferror-limit=10", "-Wno-dangling-else", "-Wno-unknown-attributes",
                                      "-Wno-parentheses-equality", "-Qunused-arguments"}
                          : Arguments{"-fmax-errors=10", "-fwhole-program", "-fno-gnu-unique", "-Wno-attributes",
                                      "-ftrack-macro-expansion=0"});
        // clang-format on
    }

    /// Rewriting the preprocessed text also reaches what macros and headers hold.
    static Binary compileUnit(const Build& build, const Arguments& command, const Arguments& unit, const Path& folder) {
        Binary binary;
        const auto step = [&](const Arguments& arguments, const char* output) {
            const ProcessResult result = runProcess(command + arguments + Arguments{"-o", folder / output},
                                                    {"LC_ALL=C", "TMPDIR=" + folder.string()});
            binary.log += result.output;
            if (!result.end.succeeded()) {
                throw Error(binary.log.empty() ? command[0] + " ended with " + result.end.describe() : binary.log);
            }
            return readFile(folder / output);
        };
        const std::string userFolder = folder / "sources";
        const std::string preprocessed =
            step(Arguments{"-E", "-fmacro-prefix-map=" + userFolder + "="} + unit, "unit.ii");
        Tokens tokens(preprocessed, userFolder);
        const std::vector<Refusal> refusals = rewriteDeviceCode(tokens, build.symbols);
        trackConvergence(tokens);
        writeFile(folder / "unit.ii", tokens.edited());

        const std::string objectBytes =
            step({"-c", "-fmacro-prefix-map=" + userFolder + "=", folder / "unit.ii"}, "kernel.o");
        const ElfFile object(objectBytes);
        for (std::size_t i = 0; i < build.functions.size(); ++i) {
            binary.kernels.push_back(describeKernel(object, build.functions[i], std::to_string(i), refusals));
        }
        for (std::size_t i = 0; i < build.symbols.size(); ++i) {
            binary.symbols.push_back({build.symbols[i], "__gridtune_symbol_" + std::to_string(i)});
        }
        binary.image = step({"-shared", "-Wl,--gc-sections,--as-needed,-z,defs,-s", folder / "kernel.o"}, "kernel.so");
        prepareLibrary(binary.image);
        return binary;
    }

    Arguments m_command;
    std::string m_version;
    bool m_isClang = false;
    bool m_keepsEndlessLoops = false;
};

} // namespace

std::unique_ptr<Compiler> makeHostCompiler(const std::string& /*arch*/) {
    return std::make_unique<HostCompiler>();
}

} // namespace gridtune::host
