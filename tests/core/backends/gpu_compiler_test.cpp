// The real compilers. Rows for NVIDIA's are skipped where they are not installed.

#include "backends/backend.hpp"
#include "backends/gpu/code_object.hpp"
#include "backends/gpu/cubin.hpp"
#include "backends/gpu/gpu_compiler.hpp"
#include "spec/examples.hpp"
#include "spec/space.hpp"
#include "support/embedded.hpp"
#include "support/system_files.hpp"
#include "support/text.hpp"

#include "support/paths.hpp"
#include "support/registry.hpp"

#include <random>

using namespace gridtune;
using gpu::Dialect;

namespace {

bool isNvidia(const QString& arch) {
    return arch.startsWith("sm_");
}

std::unique_ptr<Compiler> compilerFor(const QString& arch) {
    return (isNvidia(arch) ? cudaBackend() : hipBackend()).makeCompiler(arch.toStdString());
}

bool hasCudaCompilers() {
    return test::messageOf<Error>([] { gpu::findNvrtc("sm_90"), gpu::findNvcc("sm_90"); }).empty();
}

Sources sourceText(const std::string& text) {
    return {.files = {{"/home/user/kernel.hip", text}}, .digest = text};
}

/// "int4 ptr8>float2"
std::string signatureText(const CompiledKernel& kernel) {
    const auto word = [](KernelParameter::Kind kind, std::size_t size) {
        return std::array{"?", "int", "float", "ptr", "struct"}.at(static_cast<std::size_t>(kind)) +
               std::to_string(size);
    };
    std::vector<std::string> words;
    for (const KernelParameter& parameter : kernel.parameters) {
        const bool pointer = parameter.kind == KernelParameter::Kind::Pointer;
        words.push_back(word(parameter.kind, parameter.size) +
                        (pointer ? ">" + word(parameter.pointeeKind, parameter.pointeeSize) : ""));
    }
    return join(words, " ");
}

std::string translated(const std::vector<std::string>& options, Dialect dialect) {
    const bool amd = dialect == Dialect::Hiprtc || dialect == Dialect::Hipcc;
    const gpu::CompileOptions result = gpu::translateOptions(options, dialect, amd ? "gfx90a" : "sm_90");
    return join(result.arguments, " ") + " | " + join(result.dropped, " ");
}

/// Fails with the log that the define of its dialect's number holds, and counts its compiles.
template <Dialect Which>
struct ScriptedToolchain final : gpu::Toolchain {
    static inline int compiles = 0;
    static std::unique_ptr<gpu::Toolchain> find(const std::string& /*arch*/) {
        return std::make_unique<ScriptedToolchain>();
    }
    Dialect dialect() const override { return Which; }
    std::string identity() const override { return "scripted"; }
    Binary compile(const gpu::CompileUnit& unit) const override {
        ++compiles;
        const std::string& log = unit.build().defines.at(static_cast<std::size_t>(Which)).value;
        if (!log.empty()) {
            unit.fail(log);
        }
        return {};
    }
};

} // namespace

#define FETCH_COMPILER()                                                                                               \
    QFETCH(QString, arch);                                                                                             \
    if (isNvidia(arch) && !hasCudaCompilers()) {                                                                       \
        QSKIP("CUDA's compilers are not installed");                                                                   \
    }                                                                                                                  \
    const std::unique_ptr<Compiler> compiler = compilerFor(arch)

class GpuCompilerTest : public QObject {
    Q_OBJECT

    static void addArchs(std::initializer_list<const char*> archs) {
        QTest::addColumn<QString>("arch");
        for (const char* arch : archs) {
            QTest::newRow(arch) << arch;
        }
    }

    static void addAllCompilers() {
        QTest::addColumn<QString>("arch");
        QTest::addColumn<CompilerChoice>("choice");
        QTest::newRow("hiprtc") << "gfx90a:xnack-" << CompilerChoice::Rtc;
        QTest::newRow("hipcc") << "gfx1030" << CompilerChoice::Offline;
        QTest::newRow("nvrtc") << "sm_90" << CompilerChoice::Rtc;
        QTest::newRow("nvcc") << "sm_80" << CompilerChoice::Offline;
    }

    static Space spaceFor(const Path& spec, const QString& arch) {
        return {loadSpec(spec),
                {.backend = isNvidia(arch) ? "cuda" : "hip", .cuCount = 100, .warpSize = arch == "gfx90a" ? 64 : 32}};
    }

private slots:
    void compilesEveryExampleAtRunTime_data() { addArchs({"gfx90a", "gfx1030", "sm_90"}); }
    void compilesEveryExampleAtRunTime() {
        FETCH_COMPILER();
        QVERIFY(!examples().empty());
        for (const Example& example : examples()) {
            const Space space = spaceFor(test::sourceFolder() / "kernels" / (example.name + ".json"), arch);
            const auto workload = static_cast<CaseIndex>(space.cases().size() - 1);
            const Job job = space.job(space.referenceConfig(workload), workload);
            // One compile holds both, since the reference is built with the default config's defines.
            Build build = job.build;
            build.functions.push_back(space.referenceJob(workload).value().kernel.function);
            build.compiler = CompilerChoice::Rtc;
            Binary binary;
            QCOMPARE(test::messageOf<Error>([&] { binary = compiler->compile(space.sources(), build); }), "");
            QCOMPARE(binary.log, "");
            QCOMPARE(binary.kernels.front().parameters.size(), job.arguments.size());
            QCOMPARE(signatureText(binary.kernels.back()), signatureText(binary.kernels.front()));
            QVERIFY(binary.kernels.front().resources.registers > 0);
        }
    }

    void compilesTheRooflineProbes_data() { addArchs({"gfx90a", "gfx1030", "sm_90"}); }
    void compilesTheRooflineProbes() {
        FETCH_COMPILER();
        std::vector<Path> probes = entriesOfFolder(test::sourceFolder() / "kernels/probes");
        std::erase_if(probes, [](const Path& file) { return file.extension() != ".json"; });
        QVERIFY(!probes.empty());
        for (const Path& probe : probes) {
            const Space space = spaceFor(probe, arch);
            for (CaseIndex workload = 0; workload < space.cases().size(); ++workload) {
                Build build = space.job(space.referenceConfig(workload), workload).build;
                build.functions.push_back(space.referenceJob(workload).value().kernel.function);
                Binary binary;
                QCOMPARE(test::messageOf<Error>([&] { binary = compiler->compile(space.sources(), build); }), "");
                QCOMPARE(signatureText(binary.kernels.back()), signatureText(binary.kernels.front()));
                QCOMPARE(binary.kernels.front().resources.scratchBytes.value_or(0), 0);
            }
        }
    }

    void compilesAFileWithHostCode_data() { addArchs({"gfx90a", "sm_90"}); }
    void compilesAFileWithHostCode() {
        FETCH_COMPILER();
        const Space space = spaceFor(test::sourceFolder() / "tests/data/kernels/real_world.json", arch);
        const Job job = space.job(space.referenceConfig(0), 0);
        Binary binary;
        QCOMPARE(test::messageOf<Error>([&] { binary = compiler->compile(space.sources(), job.build); }), "");
        QCOMPARE(binary.kernels.at(0).parameters.size(), job.arguments.size());
        QCOMPARE(binary.symbols.size(), job.symbols.size());
    }

    void describesKernels_data() { addAllCompilers(); }
    void describesKernels() {
        FETCH_COMPILER();
        QFETCH(CompilerChoice, choice);
        // The includes are relative, nested and by include folder, below a name that a shell would mangle.
        const std::string home = "/home/a b,$HOME'`x`";
        const Sources sources{
            .files = {{home + "/src/main.hip", "#include \"../lib/outer.h\"\nstatic_assert(N == 3 && FORCED, \"\");"},
                      {home + "/lib/outer.h", "#include <deep/inner.h>"},
                      {home + "/include/deep/inner.h", "#include \"idioms.hip\""},
                      {home + "/include/deep/idioms.hip", readFile(test::sourceFolder() / "tests/data/gpu/idioms.hip")},
                      {home + "/forced.h", "#define FORCED true"}},
            .includeDirs = {home + "/include"}};
        const Build build{{"app::reduce<uint32_t>", "app::reduce<half, 128>", "mixed", "nothing"},
                          {"table", "hidden", "app::total"},
                          {{"N", "(1, 3)"}},
                          {"-O3", "-ffast-math", "-munsafe-fp-atomics", "-lineinfo", "-include", home + "/forced.h"},
                          choice};
        Binary binary;
        QCOMPARE(test::messageOf<Error>([&] { binary = compiler->compile(sources, build); }), "");

        QCOMPARE(binary.kernels.at(0).symbol, "_ZN3app6reduceIjLj64EEEvPT_PKS1_m");
        QCOMPARE(signatureText(binary.kernels.at(0)), "ptr8>int4 ptr8>int4 int8");
        QCOMPARE(signatureText(binary.kernels.at(1)), "ptr8>float2 ptr8>float2 int8");
        QCOMPARE(binary.kernels.at(2).symbol, "mixed");
        QCOMPARE(signatureText(binary.kernels.at(2)),
                 "struct16 float2 ptr8>float2 ptr8>?0 ptr8>?0 int2 int1 ptr8>struct16 ptr8>float4 ptr8>int2");
        QCOMPARE(signatureText(binary.kernels.at(3)), "");
        QCOMPARE(binary.symbols.at(2).symbol, "_ZN3app5totalE");
        QCOMPARE(ElfFile(binary.image).symbol(binary.symbols.at(1).symbol).size, 8U);

        const Resources& resources = binary.kernels.at(1).resources;
        const int warps = arch.startsWith("gfx90a") ? 4 : 8;
        QCOMPARE(binary.kernels.at(1).maxBlockSize, 256);
        QCOMPARE(resources.sharedBytes, 4 * (128 + warps));
        QCOMPARE(resources.spills, 0);
        QCOMPARE(resources.scratchBytes, 0);
        QVERIFY(resources.registers > 4 && resources.registers < 64);
        QCOMPARE(resources.scalarRegisters.has_value(), !isNvidia(arch));
        VERIFY_CONTAINS(binary.log, isNvidia(arch) ? "compiler: -munsafe-fp-atomics" : "compiler: -lineinfo");
    }

    void takesCudasLibraryHeadersAtRunTime() {
        if (!hasCudaCompilers()) {
            QSKIP("CUDA's compilers are not installed");
        }
        const Sources sources = sourceText(R"(
            #include <hip/hip_cooperative_groups.h>
            #include <hip/hip_bf16.h>
            #include <limits>
            #include <type_traits>
            __device__ float4 operator+(const float4& a, const float4& b) { return make_float4(a.x + b.x, 0, 0, 0); }
            __global__ void k(float4* p, std::uint64_t* count, __hip_bfloat16* out) {
                static_assert(std::is_unsigned<std::uint64_t>::value);
                p[0] = p[1] + p[2] * std::numeric_limits<float>::max();
                cooperative_groups::this_thread_block().sync();
                atomicAdd(count, __any(p[0].x > 0));
                out[0] = __float2bfloat16(p[0].x);
            })");
        QCOMPARE(compilerFor("sm_90")->compile(sources, {.functions = {"k"}, .compiler = CompilerChoice::Rtc}).log, "");
    }

    void countsSpills_data() { addArchs({"gfx90a", "sm_90"}); }
    void countsSpills() {
        FETCH_COMPILER();
        const Sources sources = sourceText(R"(
            __global__ __launch_bounds__(1024) void hungry(volatile float* data) {
                float values[160];
                _Pragma("unroll") for (int i = 0; i < 160; ++i) values[i] = data[i];
                _Pragma("unroll") for (int i = 0; i < 160; ++i) data[i] = values[159 - i];
            })");
        const Resources resources = compiler->compile(sources, {{"hungry"}}).kernels.at(0).resources;
        QVERIFY(resources.spills > 20);
        QVERIFY(resources.scratchBytes > 80);
    }

    void reportsErrorsInTheUsersTerms_data() { addArchs({"gfx90a", "sm_90"}); }
    void reportsErrorsInTheUsersTerms() {
        FETCH_COMPILER();
        const auto failure = [&](const std::string& text, const std::string& function, CompilerChoice choice) {
            return test::messageOf<CellFailure>(
                [&] { compiler->compile(sourceText(text), {.functions = {function}, .compiler = choice}); });
        };
        // The run-time compiler stops at line 1, which is not what is wrong.
        const std::string log =
            failure("#include <vector>\n\n__global__ void k() { oops; }", "k", CompilerChoice::Auto);
        QVERIFY2(
            log.starts_with(isNvidia(arch) ? "/home/user/kernel.hip(3): error" : "/home/user/kernel.hip:3:23: error"),
            log.c_str());
        const std::string unknown = failure("__global__ void k() {}", "kk", CompilerChoice::Rtc);
        QVERIFY2(unknown.starts_with("kernel.function") && unknown.find("gridtune_") == std::string::npos,
                 unknown.c_str());
        VERIFY_CONTAINS(failure("__global__ void k(int* p) { __shared__ int s[99999]; s[p[0]] = 1; p[1] = s[p[2]]; }",
                                "k", CompilerChoice::Auto),
                        isNvidia(arch) ? "too much shared data" : "local memory");
        VERIFY_CONTAINS(failure("__device__ void k() {}", "k", CompilerChoice::Rtc), "__global__ function");
    }

    void namesAnUnknownArchitecture_data() { addArchs({"gfx999", "sm_11"}); }
    void namesAnUnknownArchitecture() {
        FETCH_COMPILER();
        VERIFY_CONTAINS(
            test::messageOf<CellFailure>([&] { compiler->compile(sourceText("__global__ void k() {}"), {{"k"}}); }),
            "does not know " + arch.toStdString());
        VERIFY_CONTAINS(test::messageOf<InputError>([] { compilerFor("gfx90a; ls"); }), "is not an architecture");
    }

    void compilesTheSelftestsTimer_data() { addArchs({"gfx908", "gfx1030", "sm_90"}); }
    void compilesTheSelftestsTimer() {
        FETCH_COMPILER();
        const Sources sources = sourceText(std::string(embeddedFile("resources/selftest/timer.hip")));
        const Build build{.functions = {"wait_for"}, .compiler = CompilerChoice::Rtc};
        QCOMPARE(signatureText(compiler->compile(sources, build).kernels.at(0)), "int4");
        VERIFY_CONTAINS(compiler->identity(), "for " + arch.toStdString());
    }

    void paysForTheOfflineCompilerOnlyWhenItMayHelp() {
        using Rtc = ScriptedToolchain<Dialect::Hiprtc>;
        using Offline = ScriptedToolchain<Dialect::Hipcc>;
        const auto compiler = gpu::makeGpuCompiler("gfx90a", Rtc::find, Offline::find);
        const auto attempt = [&](const std::string& rtcLog, const std::string& offlineLog) {
            Offline::compiles = 0;
            const std::string log = test::messageOf<CellFailure>(
                [&] { compiler->compile(sourceText(""), {.defines = {{"A", rtcLog}, {"B", offlineLog}}}); });
            return std::to_string(Offline::compiles) + " " + log;
        };
        const std::string noHeader = "/home/user/kernel.hip:1:1: fatal error: 'vector' file not found";
        const std::string typo = "/home/user/kernel.hip:9:1: error: typo";
        const std::string assertion = "/home/user/kernel.hip:5:1: error: static assertion failed";
        QCOMPARE(attempt("", typo), "0 ");
        QCOMPARE(attempt(assertion, ""), "0 " + assertion);
        QCOMPARE(attempt(noHeader, typo), "1 " + typo);
        QCOMPARE(attempt(noHeader, ""), "1 ");
        QCOMPARE(attempt(typo, typo), "1 " + typo);
        QCOMPARE(attempt(typo, typo), "0 " + typo);
        QCOMPARE(attempt(noHeader, "no perl"), "1 " + noHeader + "\n\nThe offline compiler was tried next:\nno perl");
    }

    void translatesOptions() {
        const std::vector<std::string> amd{"-O3", "-ffast-math", "-mllvm",       "-amdgpu-x=1",          "-Wall",
                                           "-D",  "A=1",         "-std=gnu++20", "--offload-arch=gfx906"};
        QCOMPARE(translated(amd, Dialect::Hipcc),
                 "--offload-arch=gfx90a -O3 -ffast-math -mllvm -amdgpu-x=1 -Wall -D A=1 -std=gnu++20 | ");
        QCOMPARE(translated(amd, Dialect::Nvrtc),
                 "--gpu-architecture=sm_90 -use_fast_math -DA=1 -std=c++20 | -mllvm=-amdgpu-x=1 -Wall");
        const std::vector<std::string> nvidia{
            "--fmad=false", "-maxrregcount", "32", "-Xptxas -dlcm=cg", "--expt-relaxed-constexpr", "-arch=sm_90a"};
        QCOMPARE(translated(nvidia, Dialect::Nvrtc),
                 "--gpu-architecture=sm_90a -std=c++17 --fmad=false -maxrregcount=32 --ptxas-options=-dlcm=cg | ");
        QCOMPARE(translated(nvidia, Dialect::Hiprtc), "--offload-arch=gfx90a -std=c++17 -O3 -ffp-contract=off | "
                                                      "-maxrregcount=32 -Xptxas=-dlcm=cg -expt-relaxed-constexpr");
    }

    void refusesDamagedImages_data() { addArchs({"gfx90a", "sm_90"}); }
    void refusesDamagedImages() {
        FETCH_COMPILER();
        const Binary binary = compiler->compile(sourceText("__global__ __launch_bounds__(64) void k(int) {}"), {{"k"}});
        const auto read = [&](const std::string& image) {
            return test::messageOf<Error>([&] {
                const ElfFile elf(gpu::unbundle(image));
                CompiledKernel kernel = binary.kernels.at(0);
                elf.variable(gpu::signatureVariable(0));
                if (isNvidia(arch)) {
                    gpu::readNvidiaResources(elf, "", kernel);
                } else {
                    elf.pointee(gpu::addressVariable(0));
                    gpu::amdArgumentSlots(elf, kernel.symbol);
                }
            });
        };
        QCOMPARE(read(binary.image), "");
        VERIFY_CONTAINS(read(binary.image.substr(0, binary.image.size() / 2)), "cut short");
        VERIFY_CONTAINS(read("__CLANG_OFFLOAD_BUNDLE__" + std::string(64, '\xff')), "cut short");
        // Anything but an answer or an Error ends the test.
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 2000; ++round) {
            std::string image = binary.image;
            for (int change = 0; change < 20; ++change) {
                image[random() % image.size()] = static_cast<char>(random());
            }
            refused += read(image).empty() ? 0 : 1;
        }
        QVERIFY(refused > 100);
    }
};

GRIDTUNE_TEST(GpuCompilerTest)
#include "gpu_compiler_test.moc"
