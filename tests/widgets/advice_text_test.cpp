#include "profile/advice_text.hpp"
#include "support/registry.hpp"

using namespace gridtune;

class AdviceTextTest : public QObject {
    Q_OBJECT

    static std::string adviceOn(Vendor vendor, const char* arch, const LaunchShape& shape, double theoretical) {
        Profile profile{.vendor = vendor, .devices = {{"", arch, 100}}, .kernels = {{"k"}}, .shapes = {shape}};
        profile.dispatches = {{.shape = 0, .durationNs = 100}};
        profile.theoreticalOccupancy = {theoretical};
        QString text;
        for (const AdviceText& advice : adviceTexts(*analyseProfile(groupProfiles({profile}).front()), 0)) {
            text += advice.title + ": " + advice.text + u'\n';
        }
        return text.toStdString();
    }

private slots:
    void speaksEachVendorsWords() {
        const LaunchShape small{Extent{7, 1, 1}, Extent{100, 1, 1}, false, 32, 0, 0};
        VERIFY_CONTAINS(adviceOn(Vendor::Amd, "gfx942", small, 1), "only 7 of the 100 CUs");
        VERIFY_CONTAINS(adviceOn(Vendor::Amd, "gfx942", small, 1), "100, is no multiple of a wavefront's 64 lanes");
        VERIFY_CONTAINS(adviceOn(Vendor::Nvidia, "sm_90", small, 1), "only 7 of the 100 SMs");
        VERIFY_CONTAINS(adviceOn(Vendor::Nvidia, "sm_90", small, 1), "a warp's 32 lanes");
    }

    void namesTheCapAndTheNextStep() {
        // Two blocks of four waves fill a CU's 64 KiB, where it has room for 32 waves.
        const std::string text =
            adviceOn(Vendor::Amd, "gfx942", {Extent{4096, 1, 1}, Extent{256, 1, 1}, false, 32, 32768, 0}, 0.25);
        VERIFY_CONTAINS(text, "Occupancy: LDS caps the occupancy at 25");
        VERIFY_CONTAINS(text, "bytes a block, it would be 37.5%");
    }
};

GRIDTUNE_TEST(AdviceTextTest)
#include "advice_text_test.moc"
