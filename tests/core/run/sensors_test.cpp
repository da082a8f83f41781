#include "analysis/sensor_summary.hpp"
#include "export/sensor_csv.hpp"
#include "run/channel/messages.hpp"
#include "run/sensors/energy_meter.hpp"
#include "run/sensors/machine_facts.hpp"
#include "run/sensors/sensor_monitor.hpp"

#include "support/fake_sysfs.hpp"
#include "support/registry.hpp"

#include <cmath>

using namespace gridtune;

class SensorsTest : public QObject {
    Q_OBJECT
private slots:
    void readsAmdgpuFilesInTheirUnits() {
        const test::FakeSysfs sysfs;
        const SensorSample sample = openAmdgpuSensors("0000:C1:00.0")->read();
        QCOMPARE(sample[Sensor::CoreClock], 1700.0F);
        QCOMPARE(sample[Sensor::MemoryClock], 1600.0F);
        QCOMPARE(sample[Sensor::Temperature], 58.0F);
        QCOMPARE(sample[Sensor::Power], 180.0F);
        QCOMPARE(sample[Sensor::MemoryUsed], 2048.0F);
        QCOMPARE(sample.throttle, Throttle::None);
        QVERIFY(!openAmdgpuSensors("0000:c2:00.0"));
    }

    void tellsAMissingSensorFromZero() {
        const test::FakeSysfs sysfs;
        const auto sensors = openAmdgpuSensors(test::FakeSysfs::address);
        QVERIFY(!sensors->read()[Sensor::FanSpeed]);
        sysfs.set("fan1_input", "0");
        sysfs.set("pwm1", "51");
        sysfs.set("freq2_input", "N/A");
        // A folder opens and then fails on reading, as the file of a sensor that the firmware lacks does.
        std::filesystem::remove(sysfs.file("power1_average"));
        std::filesystem::create_directory(sysfs.file("power1_average"));
        const SensorSample sample = sensors->read();
        QCOMPARE(sample[Sensor::FanSpeed], 0.0F);
        QCOMPARE(sample[Sensor::FanDuty], 20.0F);
        QVERIFY(!sample[Sensor::MemoryClock] && !sample[Sensor::Power] && !canMeterEnergy(sensors.get()));
        sysfs.set("power1_input", "95000000");
        QCOMPARE(sensors->watts(), 95.0);
    }

    void callsOnlyALowClockAtALimitThrottled() {
        const test::FakeSysfs sysfs;
        const auto sensors = openAmdgpuSensors(test::FakeSysfs::address);
        sysfs.set("power1_average", "299000000");
        QCOMPARE(sensors->read().throttle, Throttle::None);
        sysfs.set("freq1_input", "1400000000");
        QCOMPARE(sensors->read().throttle, Throttle::Power);
        sysfs.set("power1_average", "40000000");
        QCOMPARE(sensors->read().throttle, Throttle::None);
        sysfs.set("temp3_input", "94000");
        QCOMPARE(sensors->read().throttle, Throttle::Heat);
    }

    void flagsATimingThatIsShorterThanASample() {
        const test::FakeSysfs sysfs;
        SensorMonitor monitor(openAmdgpuSensors(test::FakeSysfs::address), SensorMonitor::Pace::WhenPolled);
        monitor.poll();
        sysfs.set("freq1_input", "900000000");
        sysfs.set("temp2_input", "101000");
        QVERIFY(SensorMonitor::Timing(monitor).wasThrottled());
        const std::vector<SensorSample> samples = monitor.takeSamples();
        QCOMPARE(samples.size(), 2U);
        QVERIFY(!samples[0].timing && samples[1].timing && monitor.takeSamples().empty());

        const Reply reply = decodeReply(encodeReply(std::vector{TrialResult{.sensors = samples}}));
        QVERIFY(std::get<std::vector<TrialResult>>(reply).at(0).sensors == samples);
        SensorMonitor none(nullptr, SensorMonitor::Pace::OwnThread);
        QVERIFY(!SensorMonitor::Timing(none).wasThrottled());
    }

    void takesPowerFromTheStepsOfACounter() {
        // 50 W until 0.2 s and then 200 W, in a counter that moves every 0.1 s and is read every 0.01 s.
        std::vector<MeterReading> readings;
        for (int i = 0; i < 97; ++i) {
            const int steps = i / 10;
            readings.push_back({i / 100.0, 5.0 * std::min(steps, 2) + 20.0 * std::max(0, steps - 2)});
        }
        QCOMPARE(*wattsFromCounter(readings, 0.2), 200.0);
        QVERIFY(!wattsFromCounter(readings, 0.75));
        readings[50].value = 0;
        QVERIFY(!wattsFromCounter(readings, 0.2));
    }

    void takesPowerFromASettledGauge() {
        const std::vector<MeterReading> readings{{0, 50}, {0.5, 120}, {1, 200}, {1.1, 200}, {2, 220}};
        QCOMPARE(*wattsFromGauge(readings, 1), 209.0);
        QVERIFY(!wattsFromGauge(readings, 1.05));
    }

    void leavesEnergyUnknownRatherThanGuess() {
        const test::FakeSysfs sysfs;
        const auto sensors = openAmdgpuSensors(test::FakeSysfs::address);
        QVERIFY(!EnergyMeter(*sensors).totalJoules());
        QCOMPARE(withoutOverhead({5, 0.02}, {2, 0.01})->joules, 3.0);
        QVERIFY(!withoutOverhead({5, 0.02}, {4.5, 0.01}));
    }

    void describesTheMachineAndListsSeveral() {
        const test::FakeSysfs sysfs;
        const Fields facts = describeMachine({.backend = "hip", .pciAddress = test::FakeSysfs::address});
        QCOMPARE(toText(*findValue(facts, "driver")), "amdgpu 6.8.5");
        QCOMPARE(toText(*findValue(facts, "max_clock")), "1700 MHz");
        QVERIFY(findValue(facts, "host") && !findValue(facts, "vbios"));

        Fields both{{"host", "a"}, {"cpu", "x"}};
        addMachineFacts(both, {{"host", "b; a"}, {"cpu", "x"}, {"os", "y"}});
        QCOMPARE(toText(both), "host=a; b, cpu=x, os=y");
    }

    void summarisesOnlyTimingsAndCutsPausesOut() {
        SensorLog log;
        log.append({"=a", {{1000, false, Throttle::None, {500}}, {1001, true, Throttle::Heat, {1600}}}});
        log.append({"=a", {{90000, true, Throttle::None, {1700}}, {90002, true}}});
        const auto range = rangeWhileTiming(log.tracks, Sensor::CoreClock);
        QVERIFY(range->low == 1600 && range->median == 1650 && range->high == 1700);
        QVERIFY(!rangeWhileTiming(log.tracks, Sensor::Power));
        QCOMPARE(SensorClock(log).totalSeconds(), 4.0);
        VERIFY_CONTAINS(sensorsAsCsv(log), "\n'=a,1,1001,true,heat,1600,,,,,,\n");
    }
};

GRIDTUNE_TEST(SensorsTest)
#include "sensors_test.moc"
