#include "export/header_export.hpp"

#include "export/unified_diff.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/registry.hpp"
#include "support/speed_table.hpp"
#include "support/text.hpp"

using namespace gridtune;
using namespace gridtune::test;

namespace {

/// The default is 256 x 512.
Sweep wonBy(std::int64_t blockSize, const std::string& arch, std::optional<int> cuCount = {},
            const std::string& group = "saxpy") {
    Sweep sweep = speedTable({{launch(256), {10, 10}}, {launch(blockSize, 880), {13, 11}}}, arch);
    sweep.target.cuCount = cuCount;
    sweep.target.device += cuCount ? " " + std::to_string(*cuCount) : "";
    sweep.group = group;
    return sweep;
}

Sweep awkwardSweep() {
    const auto config = [](Value tile) {
        return Fields{{"tile-x", std::move(tile)}, {"tile_x", 0.5}, {"class", true},
                      {"2nd", INT64_MIN},          {"config", -3},  {"mode", "a\"b\\\n?\?/ */ \xC2\xB5"}};
    };
    Sweep sweep =
        speedTable({{config(1), {1}}, {config(std::int64_t{1} << 40), {2}}}, "gfx10-3-generic", {{{"t */", "x\\"}}});
    sweep.group = "../3d fft @NAME@";
    sweep.target.device = "evil */ /* \n#error \"injected\"\r\\";
    return sweep;
}

Sweep workloadSweep() {
    Sweep sweep = speedTable({{launch(256), {5, 5, 5, 5, 5}},
                              {launch(64), {10, 10, 1, 1, 9.9}},
                              {launch(1024), {1, 1, 10, 10, 1}},
                              {launch(128), {1, 1, 1, 1, 10}}},
                             "gfx90a",
                             {{{"type", "float"}, {"n", 16}},
                              {{"type", "float"}, {"n", 1024}},
                              {{"type", "float"}, {"n", 4096}},
                              {{"type", "double"}, {"n", 16}, {"lambda", 1.5}},
                              {{"type", "double"}, {"n", 16}, {"lambda", 10.0}}});
    sweep.group = "sized";
    return sweep;
}

std::string fixture(const std::string& name) {
    return readFile(sourceFolder() / "tests/data/export" / (name + ".txt"));
}

} // namespace

class HeaderExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TemporaryFolder> m_scratch;

    Path folder() const { return m_scratch->path() / "out dir"; }

    ExportPlan plan(const std::vector<Sweep>& sweeps, HeaderStyle style = HeaderStyle::Cpp, bool perCase = false) {
        return planExport(selectFrom(sweeps), {style, folder(), perCase});
    }

    void exportAll() {
        writeExport(plan({wonBy(128, "gfx90a"), wonBy(64, "gfx942", 228), wonBy(512, "gfx942", 304), wonBy(32, "sm_90"),
                          wonBy(8, "host"), awkwardSweep()}));
        writeExport(plan({workloadSweep()}, HeaderStyle::Cpp, true));
    }

    /// What the compiler prints, which is nothing if all is well.
    std::string compile(std::vector<std::string> command, const std::string& name, const std::string& source) {
        writeFile(folder() / name, source);
        command.insert(command.end(), {"-c", (folder() / name).string(), "-o", (folder() / "out.o").string()});
        const ProcessResult result = runProcess(command);
        return result.output + (result.end.succeeded() ? "" : "FAILED");
    }

    static std::vector<std::string> strictGcc() {
        return {"g++", "-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Wundef"};
    }

    void checkGpuCompiler(const std::vector<std::string>& command, const std::string& name, const std::string& head) {
        exportAll();
        QCOMPARE(compile(command, name, head + fixture("host_checks") + fixture("device_checks")), "");
        const std::string refusal = compile(command, name, fixture("current_on_host"));
        QVERIFY2(refusal.find("__device__ function") != std::string::npos && refusal.ends_with("FAILED"),
                 refusal.c_str());
    }

private slots:
    void init() { m_scratch = std::make_unique<TemporaryFolder>(); }

    void fitsTheStyleToTheResults() {
        const auto xorwow = selectFrom({wonBy(128, "gfx950", {}, "xorwow")});
        QCOMPARE(fittingStyle(xorwow, HeaderStyle::Macros), HeaderStyle::Rocrand);
        QCOMPARE(fittingStyle(selectFrom({wonBy(128, "sm_90", {}, "xorwow")}), HeaderStyle::Cpp), HeaderStyle::Cpp);
        QCOMPARE(fittingStyle(selectFrom({wonBy(128, "gfx950")}), HeaderStyle::Macros), HeaderStyle::Macros);
        QCOMPARE(fittingStyle(selectFrom({wonBy(128, "gfx950")}), HeaderStyle::Rocrand), HeaderStyle::Cpp);
    }

    void pointsToTheMergeIntoRocrandsHeaders() {
        const Path inside = folder() / "library/src/rng/config";
        const auto xorwow = selectFrom({wonBy(128, "gfx90a", {}, "xorwow")});
        writeExport(planExport(xorwow, {HeaderStyle::Rocrand, inside}));
        VERIFY_CONTAINS(planExport(xorwow, {HeaderStyle::Rocrand, folder()}).warnings.at(0), inside.string());
        VERIFY_CONTAINS(planExport(xorwow, {HeaderStyle::Cpp, inside}).files.at(0).needsForce.value(),
                        "only the rocrand style");
    }

    void saysWhenNoGpuIsTuned() {
        const PlannedFile file = plan({wonBy(8, "host")}).files.at(0);
        VERIFY_CONTAINS(join(file.notes, ""), "CPU timings only");
        QCOMPARE(join(file.choices, ""), "host: block_size=8, grid_size=880");
        QVERIFY(plan({wonBy(8, "host"), wonBy(64, "gfx90a")}).files.at(0).notes.empty());
    }

    void advisesOnResultsWithNoParameters() {
        Sweep sweep = speedTable({{{}, {10}}});
        VERIFY_CONTAINS(plan({sweep}).warnings.at(0), "--role");
        sweep.provenance.specText = "{}";
        const std::string advice = plan({sweep}).warnings.at(0);
        VERIFY_CONTAINS(advice, "to its spec");
        QVERIFY(advice.find("--role") == std::string::npos);
    }

    void cppCompilesWithGcc() {
        exportAll();
        const std::string main =
            "int main() { return blockSizeOn(\"gfx942\") == 512 && blockSizeOn(\"x\") == 256 ? 0 : 1; }";
        QCOMPARE(compile(strictGcc(), "use.cpp", fixture("host_checks") + main), "");
        const std::string program = (folder() / "use").string();
        QVERIFY(runProcess({"g++", (folder() / "out.o").string(), "-o", program}).end.succeeded());
        QVERIFY(runProcess({program}).end.succeeded());
        VERIFY_CONTAINS(compile(strictGcc(), "bad.cpp", fixture("current_on_host")), "deleted");
    }

    void cppCompilesWithHipcc() {
        if (!findProgram("hipcc")) {
            QSKIP("hipcc is not installed");
        }
        checkGpuCompiler({"env", "HIP_PLATFORM=amd", "hipcc", "--offload-arch=gfx90a", "-std=c++17", "-Wall", "-Wextra",
                          "-Wshadow", "-Wno-unused-command-line-argument", "-DEXPECTED=128"},
                         "use.hip", "#include <hip/hip_runtime.h>\n");
    }

    void cppCompilesWithNvcc() {
        if (!findProgram("nvcc")) {
            QSKIP("nvcc is not installed");
        }
        checkGpuCompiler({"nvcc", "-arch=sm_90", "-std=c++17", "-Xcompiler=-Wall,-Wextra", "-DEXPECTED=32"}, "use.cu",
                         "");
    }

    void macrosCompileAsC() {
        writeExport(plan({wonBy(128, "gfx90a"), wonBy(32, "sm_90"), awkwardSweep()}, HeaderStyle::Macros));
        const std::string source = fixture("macro_checks");
        for (const auto& [define, expected] : {std::pair{"__gfx90a__", "128"}, std::pair{"__CUDA_ARCH__=900", "32"},
                                               std::pair{"SAXPY_USE_GFX90A", "128"}, std::pair{"OTHER", "256"}}) {
            QCOMPARE(compile({"gcc", "-std=c99", "-Wall", "-Wpedantic", std::string("-D") + define,
                              std::string("-DEXPECTED=") + expected},
                             "use.c", source),
                     "");
        }
    }

    void exportingInStepsGivesTheSameBytes() {
        for (const HeaderStyle style : {HeaderStyle::Cpp, HeaderStyle::Macros, HeaderStyle::Json}) {
            const std::vector<Sweep> last{wonBy(64, "gfx942", 228), wonBy(32, "sm_90")};
            const std::string atOnce =
                plan({last[1], wonBy(512, "gfx942", 304), last[0], wonBy(128, "gfx90a")}, style).files.at(0).text;
            writeExport(plan({wonBy(128, "gfx90a"), wonBy(512, "gfx942", 304), wonBy(1024, "sm_90")}, style));
            const ExportPlan second = plan(last, style);
            QCOMPARE(second.files[0].text, atOnce);
            QCOMPARE(second.files[0].notes.at(0), "keeps the earlier gfx90a, gfx942");
            writeExport(second);
            QVERIFY(!plan(last, style).files[0].changes());
        }
    }

    void keepsAwkwardTextAndCasesThroughAMerge() {
        for (Sweep sweep : {awkwardSweep(), workloadSweep()}) {
            const Sweep first = sweep;
            sweep.target.arch = "sm_80";
            const std::string atOnce = plan({first, sweep}, HeaderStyle::Cpp, true).files.at(0).text;
            writeExport(plan({first}, HeaderStyle::Cpp, true));
            QCOMPARE(plan({sweep}, HeaderStyle::Cpp, true).files.at(0).text, atOnce);
        }
    }

    void mergesAfterFormatting() {
        if (!findProgram("clang-format-19")) {
            QSKIP("clang-format-19 is not installed");
        }
        const std::string atOnce = plan({wonBy(128, "gfx90a"), wonBy(32, "sm_90")}).files[0].text;
        writeExport(plan({wonBy(128, "gfx90a")}));
        const Path path = folder() / "saxpy_config.hpp";
        QVERIFY(runProcess({"clang-format-19", "-i", "--style={BasedOnStyle: GNU, ColumnLimit: 50}", path})
                    .end.succeeded());
        writeFile(path, "\xEF\xBB\xBF// Our licence.\r\n" + replaceAll(readFile(path), "\n", "\r\n"));
        const ExportPlan merged = plan({wonBy(32, "sm_90")});
        QVERIFY(!merged.files.at(0).needsForce);
        QCOMPARE(merged.files[0].text, replaceAll(atOnce, "\n", "\r\n"));
    }

    void writesNothingIfAnyFileNeedsForce() {
        for (const HeaderStyle style :
             {HeaderStyle::Cpp, HeaderStyle::Macros, HeaderStyle::Json, HeaderStyle::Rocrand}) {
            init();
            const std::vector<Sweep> sweeps{wonBy(64, "gfx90a", {}, "mt19937"), wonBy(64, "gfx90a", {}, "xorwow")};
            const Path foreign = plan(sweeps, style).files[1].path;
            const std::string precious(100000, '[');
            writeFile(foreign, precious);
            const ExportPlan blocked = plan(sweeps, style);
            VERIFY_CONTAINS(messageOf<InputError>([&] { writeExport(blocked); }), "--force");
            QVERIFY(!std::filesystem::exists(blocked.files[0].path) && readFile(foreign) == precious);
            writeExport(blocked, true);
            QCOMPARE(readFile(foreign), blocked.files[1].text);
            VERIFY_CONTAINS(messageOf<InputError>([&] { writeExport(blocked, true); }), "changed since");
        }
    }

    void refusesToLoseEditsOrArchitectures() {
        writeExport(plan({wonBy(128, "gfx90a")}));
        QVERIFY(!plan({speedTable({{{{"unroll", 2}}, {1}}}, "gfx90a")}).files.at(0).needsForce);
        const ExportPlan changed = plan({speedTable({{{{"unroll", 2}}, {1}}}, "sm_90")});
        VERIFY_CONTAINS(changed.files[0].needsForce.value_or(""), "gfx90a cannot be kept");
        const Path path = changed.files[0].path;
        writeFile(path, replaceAll(readFile(path), "config{128,", "config{192,"));
        VERIFY_CONTAINS(plan({wonBy(32, "sm_90")}).files[0].needsForce.value_or(""), "edited");
    }

    void keepsGroupsApartAndInsideTheFolder() {
        std::vector<Sweep> sweeps;
        for (const std::string& group :
             std::vector<std::string>{"a_b", "a/b", "a b", "A_B", "/etc/x", "..", "", "int", std::string(999, 'g')}) {
            sweeps.push_back(wonBy(64, "gfx90a", {}, group));
        }
        const ExportPlan all = plan(sweeps);
        writeExport(all);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder()), {}), 9);
        QVERIFY(std::filesystem::exists(folder() / "a_b_config.hpp"));
        std::string includes;
        for (const PlannedFile& file : all.files) {
            includes += "#include \"" + file.path.filename().string() + "\"\n";
        }
        QCOMPARE(
            compile(strictGcc(), "all.cpp", includes + "static_assert(tuned::int_::default_config.grid_size == 512);"),
            "");
    }

    void letsAPickChooseBetweenLabels() {
        std::vector<Sweep> sweeps{wonBy(64, "gfx90a"), wonBy(128, "gfx90a")};
        sweeps[0].target.label = "branch";
        sweeps[1].target.label = "main";
        sweeps[1].pick = 1;
        const ExportPlan result = plan(sweeps);
        VERIFY_CONTAINS(result.files[0].text, "config{128, 880}");
        VERIFY_CONTAINS(result.files[0].text, "main: picked, 1.200x of the default's speed, worst case 1.100x (n=2)");
        VERIFY_CONTAINS(result.warnings.at(0), "gfx90a/branch is left out");
    }

    void countsUnitsInTheDevicesOwnWord() {
        const std::string text =
            plan({wonBy(64, "gfx942", 304), wonBy(64, "gfx1100", 48), wonBy(64, "sm_90", 132)}).files[0].text;
        for (const char* count : {", 304 CUs: ", ", 48 WGPs: ", ", 132 SMs: "}) {
            VERIFY_CONTAINS(text, count);
        }
    }

    void saysWhatStandsInForUnknowns() {
        Sweep sweep = wonBy(64, "");
        sweep.target.device.clear();
        sweep.defaultConfig.reset();
        const ExportPlan result = plan({sweep});
        VERIFY_CONTAINS(result.files[0].text, "default:\n        return config{64, 880};");
        VERIFY_CONTAINS(result.files[0].notes.at(0), "no default is known");
        VERIFY_CONTAINS(result.warnings.at(0), "--set-arch");
        VERIFY_CONTAINS(plan({wonBy(8, "host")}).files[0].text, "(CPU timings)");
    }

    void saysWhatAnExportReplaces() {
        Sweep sweep = wonBy(64, "gfx942");
        writeExport(plan({sweep}, HeaderStyle::Cpp, true));
        sweep.target.device = "Another card";
        const std::vector<std::string> notes = plan({sweep}).files.at(0).notes;
        VERIFY_CONTAINS(notes.at(0), "gfx942 was tuned on 'Synthetic GPU' before");
        VERIFY_CONTAINS(notes.at(1), "loses its configs by case");
    }

    void servesCasesThatNoOneConfigCovers() {
        const Sweep sweep = speedTable({{launch(1), {1, crashed}}, {launch(2), {unmeasured, 2}}});
        QVERIFY(plan({sweep}).files.empty());
        VERIFY_CONTAINS(plan({sweep}, HeaderStyle::Cpp, true).files.at(0).notes.at(0), "2 configs for 2 cases");
    }

    void rocrandMergesAndCompiles() {
        writeFile(folder() / "config_defaults.hpp", "#include \"../config_types.hpp\"\n");
        writeFile(folder() / "../config_types.hpp", fixture("rocrand_stand_ins"));
        writeFile(folder() / "rocrand/rocrand.h", "");
        const std::string original = fixture("xorwow_config");
        writeFile(folder() / "xorwow_config.hpp", replaceAll(original, "\n", "\r\n"));
        std::vector<Sweep> sweeps{wonBy(128, "gfx90a", {}, "xorwow"), wonBy(64, "gfx942", {}, "xorwow"),
                                  wonBy(512, "gfx90a", {}, "mt19937")};
        sweeps[0].target.device = awkwardSweep().target.device;
        for (const char* arch : {"unknown", "invalid", "9.0", "host", "gfx10-3-generic"}) {
            sweeps.push_back(wonBy(2, arch, {}, "xorwow"));
        }
        const ExportPlan result = plan(sweeps, HeaderStyle::Rocrand);
        QCOMPARE(result.warnings.size(), 5U);
        VERIFY_CONTAINS(result.files[1].diff, "\n-            case target_arch::gfx90a: return 96;\r\n");
        VERIFY_CONTAINS(result.files[1].diff, "\n+            case target_arch::gfx90a: return 880;\r\n");
        writeExport(result);
        QCOMPARE(plan(sweeps, HeaderStyle::Rocrand).files[1].diff, "");
        std::vector<std::string> command = strictGcc();
        command.push_back("-I" + folder().string());
        QCOMPARE(compile(command, "use.cpp", fixture("rocrand_checks")), "");
        VERIFY_CONTAINS(plan({wonBy(64, "gfx950", {}, "xorwow")}, HeaderStyle::Rocrand).warnings.at(0),
                        "gfx950 is not in target_arch");
        VERIFY_CONTAINS(messageOf<InputError>([&] { plan({awkwardSweep()}, HeaderStyle::Rocrand); }), "cpp style");
    }

    void diffsAsTheToolDoes() {
        QCOMPARE(unifiedDiff("1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11", "0\n1\n2\n3\n4\n5\n6\n7\n8\n9\nx\n11", "a", "b"),
                 "--- a\n+++ b\n@@ -1,3 +1,4 @@\n+0\n 1\n 2\n 3\n@@ -7,5 +8,5 @@\n 7\n 8\n 9\n-10\n+x\n 11\n"
                 "\\ No newline at end of file\n");
        QCOMPARE(unifiedDiff("", "a\n", "a", "b"), "--- a\n+++ b\n@@ -0,0 +1,1 @@\n+a\n");
    }
};

GRIDTUNE_TEST(HeaderExportTest)
#include "header_export_test.moc"
