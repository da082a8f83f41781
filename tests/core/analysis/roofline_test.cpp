#include "analysis/roofline/roofline_tables.hpp"
#include "analysis/roofline/sweep_work.hpp"
#include "model/series.hpp"
#include "support/text.hpp"

#include "support/registry.hpp"
#include "support/roofline_sample.hpp"

#include <nlohmann/json.hpp>

using namespace gridtune;
using namespace gridtune::test;

class RooflineTest : public QObject {
    Q_OBJECT

    static RooflineRow only(const SampleLaunch& launch, const RoofChoice& roofs = {}) {
        return rooflineOf({sampleProfile({launch})}, roofs).kernels.at(0);
    }
    static std::string said(const Roofline& roofline) {
        std::string text = join(roofline.warnings, "\n");
        for (const MissingFigures& missing : roofline.missing) {
            text += missing.explanation + " " + missing.command;
        }
        return text;
    }

private slots:
    void addsUpLaunchesAndRanksBySaving() {
        const Roofline roofline = rooflineOf({sampleProfile({{"copy", 1000, 2000, 1500, 500, 0.2},
                                                             {"copy", 3000, 6000, 4500, 1500, 0.6},
                                                             {"gemm", 5000, 400000, 1000, 1000, 0.9}})});
        const RooflineRow& copy = roofline.kernels.at(0);
        QCOMPARE(copy.name, "copy");
        QCOMPARE(copy.calls, 2U);
        QCOMPARE(*copy.durationNs, 4000.0);
        QCOMPARE(*copy.flops, 8000.0);
        QCOMPARE(*copy.dramReadBytes, 6000.0);
        QCOMPARE(*copy.dramWriteBytes, 2000.0);
        QCOMPARE(*copy.achievedOccupancy, 0.5);
        QCOMPARE(*copy.intensity(), 1.0);
        QCOMPARE(*copy.gflops(), 2.0);
        QCOMPARE(copy.memoryBound(), true);
        QCOMPARE(copy.bound(), Bound(MemoryLevel::Dram));
        QCOMPARE(*copy.share(), 0.2);
        QCOMPARE(*copy.savingNs, 3200.0);

        const RooflineRow& gemm = roofline.kernels.at(1);
        QCOMPARE(gemm.memoryBound(), false);
        QCOMPARE(gemm.bound(), Bound(Pipe::Fp32));
        QCOMPARE(*gemm.share(), 0.8);
        QCOMPARE(*gemm.savingNs, 1000.0);

        // The total's own point is compute-bound, but the copy's time at the memory roof still has to be spent.
        const RooflineRow& total = roofline.total;
        QCOMPARE(total.calls, 3U);
        QCOMPARE(*total.intensity(), 40.8);
        QCOMPARE(*total.gflops(), 408000.0 / 9000);
        QCOMPARE(*total.achievedOccupancy, 6500.0 / 9000);
        QCOMPARE(total.memoryBound(), false);
        QCOMPARE(*total.savingNs, 4200.0);
        QCOMPARE(*total.share(), 4800.0 / 9000);
        QCOMPARE(said(roofline), "");
    }

    void holdsEachPrecisionAgainstItsOwnRoof() {
        QCOMPARE(*only({"k", 1000, 25000, 100, 0, 1, Pipe::Fp64}).share(), 0.5);
        const RooflineRow matrix = only({"k", 1000, 50000, 1000, 0, 1, Pipe::MatrixBf16});
        QCOMPARE(matrix.memoryBound(), true); // 50 flops a byte lies right of FP32's ridge, but left of this one

        Profile mixed = sampleProfile({{"k", 1000, 50000, 100, 0, 1, Pipe::MatrixBf16}});
        mixed.flops[slotOf(Pipe::Fp32)] = {20000};
        QCOMPARE(rooflineOf({mixed}).kernels[0].bound(), Bound(Pipe::Fp32));
        QCOMPARE(*rooflineOf({mixed}).kernels[0].share(), 0.2);
        QCOMPARE(*rooflineOf({mixed}, {.peaks = {{700, 10}}}).kernels[0].share(), 0.1);
    }

    void theRidgeItselfIsNotMemoryBound() {
        QCOMPARE(only({"k", 1000, 10000, 1000}).memoryBound(), false);
        QCOMPARE(only({"k", 1000, 9999, 1000}).memoryBound(), true);
    }

    void aCacheCanBeTheBound() {
        Profile profile = sampleProfile({{"k", 1000, 20000, 100}});
        profile.bytes[slotOf(MemoryLevel::L2)] = {30000};
        profile.devices[0].roofs->gbps[slotOf(MemoryLevel::L2)] = 40;
        const RooflineRow row = rooflineOf({profile}).kernels[0];
        QCOMPARE(row.bound(), Bound(MemoryLevel::L2));
        QCOMPARE(*row.share(), 0.75);
        QCOMPARE(*row.intensity(MemoryLevel::L2), 2.0 / 3);
        QCOMPARE(row.memoryBound(), false);
    }

    void dividesByNoZero() {
        const RooflineRow cached = only({"k", 1000, 5000, 0});
        QVERIFY(!cached.intensity());
        QCOMPARE(cached.memoryBound(), false);
        QCOMPARE(*cached.share(), 0.05);
        const RooflineRow copy = only({"k", 1000, 0, 5000});
        QCOMPARE(*copy.intensity(), 0.0);
        QCOMPARE(copy.memoryBound(), true);
        const RooflineRow instant = only({"k", 0, 5000, 100});
        QVERIFY(!instant.gflops() && !instant.share());
        QVERIFY(!only({"k", 1000, 0, 0}).bound());
    }

    void leavesUncountedFiguresUnknownAndSaysHowToGetThem() {
        const Roofline roofline =
            rooflineOf({sampleProfile({{"a", 1000, unknownFigure, 5000}, {"b", unknownFigure, 100, 100}})});
        const RooflineRow& a = roofline.kernels.at(0);
        QVERIFY(!a.flops && !a.intensity() && !a.memoryBound() && !a.share() && !a.savingNs);
        QCOMPARE(*a.dramShare(), 0.5);
        const RooflineRow& b = roofline.kernels.at(1);
        QVERIFY(!b.gflops() && !b.savingNs);
        QCOMPARE(b.memoryBound(), true);
        QCOMPARE(*b.achievedOccupancy, 0.5);
        QVERIFY(!roofline.total.flops && !roofline.total.durationNs && !roofline.total.achievedOccupancy);
        QVERIFY(toJson(roofline)["total"]["gflops"].is_null());
        VERIFY_CONTAINS(said(roofline), "lacks durations (for 1 of 2 kernels) and flops (for 1 of 2 kernels)");
        VERIFY_CONTAINS(said(roofline), "rocprofv3 -i counters.txt");
        VERIFY_CONTAINS(said(roofline), "SQ_INSTS_VALU_FMA_F64");

        Profile radeon = sampleProfile({{"a", 1000, unknownFigure, unknownFigure}});
        radeon.devices[0].arch = "gfx1100";
        VERIFY_CONTAINS(said(rooflineOf({radeon})), "gfx1100 has no counters");
        QVERIFY(said(rooflineOf({radeon})).find("SQ_INSTS") == std::string::npos);
    }

    void uncountedTensorWorkGivesNoVerdict() {
        Profile profile = sampleProfile({{"gemm", 1000, 100, 1000}});
        profile.vendor = Vendor::Nvidia;
        profile.devices[0].arch = "sm_80";
        profile.uncountedMatrixWork = {1};
        const Roofline roofline = rooflineOf({profile});
        const RooflineRow& row = roofline.kernels[0];
        QVERIFY(row.flopsAreLowerBound && !row.memoryBound() && !row.share() && !row.savingNs);
        VERIFY_CONTAINS(said(roofline), "gemm did tensor work that was not counted");
        VERIFY_CONTAINS(said(roofline), "ncu --set roofline");
    }

    void warnsOfAPointAboveItsRoof() {
        const Roofline roofline = rooflineOf({sampleProfile({{"fast", 1000, 100, 15000}, {"slow", 1000, 100, 1000}})});
        VERIFY_CONTAINS(said(roofline), "fast lies above the roof, at 150% of the DRAM roof");
        QCOMPARE(*roofline.kernels.at(1).savingNs, 0.0);
        QCOMPARE(*roofline.total.savingNs, 900.0);
    }

    void aPrecisionWithoutARoofBorrowsNone() {
        const Roofline roofline = rooflineOf({sampleProfile({{"k", 1000, 5000, 100, 0, 1, Pipe::MatrixFp8}})});
        QVERIFY(!roofline.kernels[0].share() && !roofline.kernels[0].memoryBound());
        VERIFY_CONTAINS(said(roofline), "No Matrix FP8 roof is known");
    }

    void takesRoofsFromTheUserThenTheFileThenTheTable() {
        Profile profile = sampleProfile({{"a", 1000, 100, 100}, {"b", 1000, 100, 100, 0, 1, Pipe::Fp16}});
        profile.devices[0].name = "AMD Instinct MI210";
        profile.devices[0].cuCount = 104;
        const RooflineSource found = rooflineOf({profile}).sources[0];
        QCOMPARE(found.roofs.gflops[slotOf(Pipe::Fp32)]->value, 100.0);
        QCOMPARE(found.roofs.gflops[slotOf(Pipe::Fp16)]->value, 45300.0);
        QCOMPARE(found.roofsText(), "sample.csv; FP16 from the device table (MI210, rated)");

        const Roofline named = rooflineOf({profile}, {.device = "mi300x"});
        QCOMPARE(named.sources[0].roofs.gflops[slotOf(Pipe::Fp32)]->value, 163400.0);
        VERIFY_CONTAINS(said(named), "ran on gfx90a, but the MI300X is gfx942");
        QCOMPARE(rooflineOf({profile}, {.peaks = {{1, 2}}}).sources[0].roofsText(), "the peaks that you gave");
    }

    void sumsRangesKernelByKernel() {
        const Roofline roofline = rooflineOf({sampleProfile({{"copy", 1000, 0, 2000, 0, 1, Pipe::Fp32, "conv1"},
                                                             {"gemm", 1000, 50000, 0, 0, 0, Pipe::Fp32, "conv1"},
                                                             {"gemm", 400, 10000, 0, 0, 1, Pipe::Fp32, "fc"},
                                                             {"copy", 100, 0, 500}})});
        QCOMPARE(roofline.ranges.size(), 3U);
        const RooflineRow& conv = roofline.ranges[0];
        QCOMPARE(conv.name, "conv1");
        QCOMPARE(*conv.savingNs, 800.0 + 500);
        QCOMPARE(*conv.intensity(), 25.0);
        QCOMPARE(*conv.achievedOccupancy, 0.5);
        QCOMPARE(roofline.ranges[2].name, "(in no range)");
    }

    void holdsEachDeviceAgainstItsOwnRoofs() {
        Profile amd = sampleProfile({{"k", 1000, 0, 5000}, {"k", 1000, 0, 5000}});
        amd.devices.push_back(amd.devices[0]);
        amd.dispatches[1].device = 1;
        Profile nvidia = sampleProfile({{"k", 1000, 0, 335000}});
        nvidia.vendor = Vendor::Nvidia;
        nvidia.devices = {{.arch = "sm_90"}};
        QVERIFY(!rooflineOf({amd, nvidia}).total.savingNs);

        const Roofline both = rooflineOf({amd, nvidia}, {.device = "H100"});
        QCOMPARE(both.sources.size(), 2U);
        QCOMPARE(*both.sources[0].total.share(), 0.5);
        QCOMPARE(*both.sources[1].total.share(), 0.1);
        QCOMPARE(*both.total.savingNs, 1900.0);
    }

    void placesASweepsBestAndDefault() {
        const Roofline roofline = rooflineOf({}, {}, {sampleWorkSweep()});
        QCOMPARE(roofline.kernels.size(), 4U);
        const RooflineRow& best = roofline.kernels[0];
        QCOMPARE(best.name, "axpy type=float: best");
        QCOMPARE(*best.gflops(), 100.0);
        QCOMPARE(*best.intensity(), 1.0 / 6);
        QCOMPARE(*best.share(), 600 / 1638.4);
        QCOMPARE(roofline.kernels[1].pipe, Pipe::Fp64);
        QVERIFY(roofline.kernels[2].isAlternative);
        QCOMPARE(*roofline.total.durationNs, 40000.0);

        Sweep timesOnly = sampleWorkSweep();
        timesOnly.metrics.resize(1);
        VERIFY_CONTAINS(said(rooflineOf({}, {}, {timesOnly})), "axpy cannot be placed without \"work\"");
    }

    void doubleBufferingIsNoPrecision() {
        Sweep sweep{.provenance = {.specText = "{\"arguments\": [{\"type\": \"int32\"}, {\"type\": \"half\"}]}"}};
        sweep.cases.add({{"n", 8}});
        sweep.cases.add({{"type", std::string("float4")}});
        sweep.configs.add({{"buffering", std::string("double")}});
        QCOMPARE(SweepPrecisions(sweep).of(0, 0), Pipe::Fp16);
        QCOMPARE(SweepPrecisions(sweep).of(0, 1), Pipe::Fp32);
    }

    void plainWordsArePrecisionsOnlyWhereTheyNameAType() {
        const auto precisionOf = [](const char* arguments, const char* field) {
            Sweep sweep{.provenance = {.specText = "{\"arguments\": [" + std::string(arguments) + "]}"}};
            sweep.cases.add({});
            sweep.configs.add({{field, std::string("half")}});
            return SweepPrecisions(sweep).of(0, 0);
        };
        const char* doubles = "{\"type\": \"double\"}, {\"type\": \"{storage}\"}";
        QCOMPARE(precisionOf(doubles, "tile"), Pipe::Fp64);
        QCOMPARE(precisionOf(doubles, "dtype"), Pipe::Fp16);
        QCOMPARE(precisionOf(doubles, "storage"), Pipe::Fp16);
        QCOMPARE(precisionOf("", "format"), Pipe::Fp16);
        QVERIFY(!precisionOf("", "buffer"));
    }

    void writesTheSameFiguresAsCsv() {
        const std::string csv = rooflineCsv(rooflineOf({sampleProfile({{"copy", 1000, 2000, 1500, 500, 0.25}})}));
        VERIFY_CONTAINS(csv, "kind,name,source,calls,duration_ns,flops,");
        VERIFY_CONTAINS(
            csv,
            "\nkernel,copy,sample,1,1000,2000,false,1500,500,0.25,1,2,2,true,dram,0.2,0.2,800,fp32,2000,,,,copy\n");
    }
};

GRIDTUNE_TEST(RooflineTest)
#include "roofline_test.moc"
