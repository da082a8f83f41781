#include "backends/gpu/code_object.hpp"
#include "backends/gpu/rtc_library.hpp"
#include "backends/gpu/toolchain.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune::gpu {

namespace {

/// hiprtc 5 resolves a name expression by comparing texts, which fails for a typedef or a default template argument.
/// So both compilers get their mangled names from the unit's pointers.
Binary amdBinary(const CompileUnit& unit, std::string_view image, const std::string& log) {
    const ElfFile codeObject(image);
    std::vector<std::string> mangled;
    for (const std::string& name : unit.names()) {
        const std::optional<std::string_view> symbol = codeObject.pointee(addressVariable(mangled.size()));
        if (!symbol) {
            unit.fail("error: " + name + " is neither a kernel nor a whole __device__ or __constant__ variable.");
        }
        mangled.emplace_back(*symbol);
    }
    Binary binary = unit.assemble(std::string(image), mangled, log);
    for (CompiledKernel& kernel : binary.kernels) {
        if (!readAmdResources(codeObject, kernel)) {
            failAsNoKernel(kernel.function);
        }
    }
    return binary;
}

/// Asks the code object manager beside hiprtc, which does its compiling. Empty if there is none to ask.
std::vector<std::string> hiprtcProcessors(const Path& hiprtc) {
    const Path folder = hiprtc.parent_path();
    const auto manager = SharedLibrary::openFirst({folder / "libamd_comgr.so.3", folder / "libamd_comgr.so.2"},
                                                  "amd_comgr_get_isa_name");
    if (!manager) {
        return {};
    }
    int (*countTargets)(std::size_t*) = nullptr;
    int (*targetName)(std::size_t, const char**) = nullptr;
    manager->bind(countTargets, {"amd_comgr_get_isa_count"});
    manager->bind(targetName, {"amd_comgr_get_isa_name"});
    std::size_t count = 0;
    if (countTargets(&count) != 0) {
        return {};
    }
    std::vector<std::string> processors;
    for (std::size_t i = 0; i < count; ++i) {
        if (const char* name = nullptr; targetName(i, &name) == 0) {
            const std::string_view triple = name;
            processors.emplace_back(triple.substr(triple.rfind("--") + 2));
        }
    }
    return processors;
}

class Hiprtc final : public Toolchain {
public:
    explicit Hiprtc(const SharedLibrary& library) : m_path(library.path()), m_library(library, "hiprtc", "Code") {}

    Dialect dialect() const override { return Dialect::Hiprtc; }

    /// hiprtcVersion() gives 9.0 whatever the release; the file's name has the real version.
    std::string identity() const override {
        return "hiprtc (" + m_path.filename().string() + settingsOf({"HIPRTC_COMPILE_OPTIONS_APPEND"}) + ")";
    }

    Binary compile(const CompileUnit& unit) const override {
        const RtcLibrary::Output output = m_library.compile(unit, unit.arguments(), {});
        return amdBinary(unit, output.image, output.log);
    }

private:
    Path m_path;
    RtcLibrary m_library;
};

class Hipcc final : public Toolchain {
public:
    Hipcc(Path program, std::string arch) : m_program(std::move(program)), m_arch(std::move(arch)) {}

    Dialect dialect() const override { return Dialect::Hipcc; }

    std::string identity() const override {
        // With no architecture, hipcc would look for GPUs.
        const std::string text =
            runProcess({m_program, "--version", "--offload-arch=" + m_arch}, {platform, "LC_ALL=C"}).output;
        return "hipcc (" + lineFrom(text, "HIP version") + ", " + lineFrom(text, "clang version") +
               settingsOf({"HIPCC_COMPILE_FLAGS_APPEND"}) + ")";
    }

    Binary compile(const CompileUnit& unit) const override {
        const Path source = unit.folder() / "unit.hip";
        const Path output = unit.folder() / "unit.co";
        writeFile(source, unit.text());
        const std::string log = runCompiler(
            m_program, unit, {"--genco", "-Wno-unused-command-line-argument", source, "-o", output}, {platform});
        return amdBinary(unit, unbundle(readFile(output)), log);
    }

private:
    /// Where nvcc is installed too, hipcc might choose that.
    static constexpr const char* platform = "HIP_PLATFORM=amd";

    Path m_program;
    std::string m_arch;
};

} // namespace

std::unique_ptr<Toolchain> findHiprtc(const std::string& arch) {
    // In the runtime's order of versions. Up to 5.2 hiprtc is part of the runtime.
    std::string whyNot;
    const auto library =
        SharedLibrary::openFirst(rocmInstallations().libraries({"libhiprtc.so.7", "libhiprtc.so.6", "libamdhip64.so.6",
                                                                "libhiprtc.so.5", "libamdhip64.so.5", "libhiprtc.so"}),
                                 "hiprtcCompileProgram", &whyNot);
    if (!library) {
        throw Error(whyNot.empty() ? "hiprtc was not found; install ROCm or set ROCM_PATH." : whyNot);
    }
    // Some versions end the process when given an architecture that they do not know.
    const std::string processor = arch.substr(0, arch.find(':'));
    if (const auto known = hiprtcProcessors(library->path());
        !known.empty() && std::ranges::count(known, processor) == 0) {
        throw Error("hiprtc (" + library->path().string() + ") does not know " + processor +
                    "; check the name, or set ROCM_PATH to a newer ROCm. It knows " + join(known, ", ") + ".");
    }
    // hiprtc may open its built-in headers by name alone, which finds them only if they are loaded already.
    const Path folder = library->path().parent_path();
    const std::string file = library->path().filename();
    if (const std::size_t version = file.find(".so."); version != std::string::npos) {
        SharedLibrary::openFirst({folder / ("libhiprtc-builtins" + file.substr(version))}, "__hipRTC_header");
    }
    return std::make_unique<Hiprtc>(*library);
}

std::unique_ptr<Toolchain> findHipcc(const std::string& arch) {
    const std::optional<Path> program = rocmInstallations().program("hipcc");
    if (!program) {
        throw Error("hipcc was not found; install it or set ROCM_PATH.");
    }
    return std::make_unique<Hipcc>(*program, arch);
}

} // namespace gridtune::gpu
