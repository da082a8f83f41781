#include "analysis/profile/profile_analysis.hpp"
#include "support/registry.hpp"

using namespace gridtune;

class LaunchFindingsTest : public QObject {
    Q_OBJECT

    static LaunchFindings findingsOf(const char* arch, const LaunchShape& shape, double theoretical) {
        Profile profile{.devices = {{"", arch, 304}}, .kernels = {{"k"}}, .shapes = {shape}};
        profile.dispatches = {{.shape = 0, .durationNs = 100}};
        profile.theoreticalOccupancy = {theoretical};
        return analyseProfile(groupProfiles({profile}).front())->findings.at(0);
    }
    static LaunchShape shapeOf(std::uint64_t grid, std::uint64_t block, int registers, int scratch = 0) {
        return {Extent{grid, 1, 1}, Extent{block, 1, 1}, false, registers, 0, scratch};
    }

private slots:
    void namesTheCapOnlyIfTheProfileAgrees() {
        // A SIMD of gfx942 has 512 registers a lane, and room for 8 waves.
        const LaunchFindings capped = findingsOf("gfx942", shapeOf(4096, 256, 208), 0.25);
        QCOMPARE(capped.occupancy.value().caps, std::vector{OccupancyCap::Registers});
        QCOMPARE(capped.step.value().registers, 168);
        QCOMPARE(capped.step.value().fraction, 0.375);
        QVERIFY(findingsOf("gfx942", shapeOf(4096, 256, 208), 0.125).isEmpty());
        QVERIFY(findingsOf("gfx942", shapeOf(304, 256, 32), 1).isEmpty());
    }

    void aGridThatFitsHasNoUseForOccupancy() {
        QVERIFY(findingsOf("gfx942", shapeOf(608, 256, 208), 0.25).isEmpty());
        QVERIFY(findingsOf("gfx942", shapeOf(609, 256, 208), 0.25).occupancy);
    }

    void findsIdleUnitsAndLanes() {
        const LaunchFindings amd = findingsOf("gfx942", shapeOf(303, 96, 32, 48), 1);
        QCOMPARE(amd.smallGrid.value().blocks, 303U);
        QCOMPARE(amd.partWave.value().lanes, 64);
        QCOMPARE(amd.scratchBytes, 48);
        QVERIFY(!findingsOf("sm_90", shapeOf(303, 96, 32), 1).partWave);
        QVERIFY(findingsOf("gfx1100", shapeOf(10, 48, 32), 1).isEmpty());
    }
};

GRIDTUNE_TEST(LaunchFindingsTest)
#include "launch_findings_test.moc"
