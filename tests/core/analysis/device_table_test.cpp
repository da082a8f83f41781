#include "analysis/roofline/device_table.hpp"
#include "analysis/roofline/roof_names.hpp"
#include "model/error.hpp"

#include "support/registry.hpp"

using namespace gridtune;

class DeviceTableTest : public QObject {
    Q_OBJECT

    std::string nameFor(const char* name, const char* arch = "", std::optional<int> cuCount = {}) const {
        return m_table.match(name, arch, cuCount).value_or(KnownDevice{"none"}).name;
    }

    DeviceTable m_table = DeviceTable::builtIn();

private slots:
    /// A slip of a digit shows as a clock that no GPU has.
    void everyEntryIsPlausibleAndHasASource() {
        QVERIFY(m_table.devices().size() > 30);
        for (const KnownDevice& device : m_table.devices()) {
            QVERIFY2(device.roofs.gbps[0] > 200 && !device.roofs.source.empty(), device.name.c_str());
            QCOMPARE(m_table.named(device.name).at(0).name, device.name);
            const bool narrow = device.arch < "gfx1100" || (device.arch >= "gfx900" && device.arch < "gfx940") ||
                                (device.arch >= "sm_70" && device.arch <= "sm_80");
            const double gigahertz = *device.roofs.gflops[slotOf(Pipe::Fp32)] / *device.cuCount / (narrow ? 128 : 256);
            QVERIFY2(gigahertz > 1.3 && gigahertz < 3, device.name.c_str());
        }
    }

    void knowsTheNamesThatDriversGive() {
        QCOMPARE(nameFor("AMD Instinct MI300X VF", "gfx942:sramecc+:xnack-", 304), "MI300X");
        QCOMPARE(nameFor("MI300X_A1"), "MI300X");
        QCOMPARE(nameFor("AMD Instinct MI200", "gfx90a", 110), "MI250X");
        QCOMPARE(nameFor("NVIDIA H100 80GB HBM3", "sm_90", 132), "H100 SXM");
        QCOMPARE(nameFor("Tesla V100-SXM2-16GB"), "V100 SXM2");
        QCOMPARE(nameFor("NVIDIA A10"), "A10");
        QCOMPARE(nameFor("NVIDIA GeForce RTX 4090 Laptop GPU", "sm_89", 76), "none");
        QCOMPARE(nameFor("AMD Radeon PRO W7900", "gfx1100", 96), "none");
        QCOMPARE(nameFor("", "sm_86"), "none");
        QCOMPARE(nameFor(""), "none");
    }

    void saysWhenItGuesses() {
        VERIFY_CONTAINS(m_table.match("MI300", "gfx942", 304)->doubt, "the MI325X, but may be the MI300X");
        VERIFY_CONTAINS(m_table.match("AMD Radeon Graphics", "gfx908", 120)->doubt, "MI100, by its architecture");
        QCOMPARE(m_table.match("AMD Instinct MI200", "gfx90a", 104)->doubt, "");
    }

    void scalesAPartitionButNotRdnasPairs() {
        const KnownDevice eighth = *m_table.match("AMD Instinct MI300X", "gfx942", 38);
        QCOMPARE(*eighth.roofs.gflops[slotOf(Pipe::Fp32)], 163400.0 / 8);
        VERIFY_CONTAINS(eighth.doubt, "scaled");
        QCOMPARE(*m_table.match("Radeon RX 7900 XTX", "gfx1100", 48)->roofs.gflops[slotOf(Pipe::Fp32)], 61400.0);
    }

    void theUsersFiguresWinOneByOne() {
        DeviceTable table = DeviceTable::builtIn();
        table.addText("\xEF\xBB\xBF// mine\r\n{\"devices\": [{\"name\": \"h100\", \"gbps\": {\"dram\": 3000},},]}",
                      "mine.json", Roofs::Origin::User);
        const KnownDevice device = *table.match("NVIDIA H100 80GB HBM3", "sm_90", 132);
        QCOMPARE(*device.roofs.gbps[0], 3000.0);
        QCOMPARE(*device.roofs.gflops[slotOf(Pipe::Fp32)], 66900.0);
        QCOMPARE(*table.match("NVIDIA H100 PCIe", "sm_90", 114)->roofs.gbps[0], 2000.0);
    }

    void namesTheLineOfAFault() {
        const auto fault = [](const std::string& entry) {
            return test::messageOf<InputError>(
                [&] { DeviceTable().addText("{\"devices\": [\n" + entry + "]}", "t.json", Roofs::Origin::User); });
        };
        VERIFY_CONTAINS(fault(R"({"name": "x", "gflop": {}})"),
                        R"(t.json:2: unknown key "gflop". Did you mean "gflops"?)");
        VERIFY_CONTAINS(fault(R"({"name": "x", "gbps": {"dram": 0}})"), R"(t.json:2: "dram" must be a number above 0)");
        VERIFY_CONTAINS(fault(R"({"name": "x", "gbps": 900})"), "must be an object");
        VERIFY_CONTAINS(fault(R"({"arch": "gfx90a"})"), "needs a \"name\"");
        VERIFY_CONTAINS(fault(R"({"name" "x"})"), "t.json:2");
        VERIFY_CONTAINS(test::messageOf<InputError>([&] { m_table.named("MI3000X"); }), "Did you mean 'MI300X'?");
    }

    void aNewMeasurementReplacesOnlyItsOwnDevice() {
        const TemporaryFolder folder;
        qputenv("GRIDTUNE_CONFIG_DIR", folder.path().c_str());
        writeFile(userDeviceTablePath(), userDeviceTableText());
        for (const auto& [name, gbps] : {std::pair("One", 1.0), std::pair("Two", 2.0), std::pair("One", 3.0)}) {
            saveMeasuredDevice({.name = name, .arch = "host", .cuCount = 8, .roofs = {.gbps = {gbps}}});
        }
        const DeviceTable table = DeviceTable::load();
        qunsetenv("GRIDTUNE_CONFIG_DIR");
        QCOMPARE(table.devices().size(), m_table.devices().size() + 2);
        QCOMPARE(*table.match("One", "host", 8)->roofs.gbps[0], 3.0);
        QCOMPARE(table.match("Two", "host", 8)->roofs.origin, Roofs::Origin::Measured);
        QVERIFY(!table.match("Two", "host", 4));
    }
};

GRIDTUNE_TEST(DeviceTableTest)
#include "device_table_test.moc"
