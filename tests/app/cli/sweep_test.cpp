#include "store/study_file.hpp"
#include "support/paths.hpp"
#include "support/planted_sweep.hpp"
#include "support/process.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"

#include <csignal>

using namespace gridtune;

namespace {

constexpr int patienceMs = 200000;

} // namespace

class SweepCommandTest : public QObject {
    Q_OBJECT
private slots:
    void init() { m_planted.emplace(); }

    void listsTheHost() {
        const Json list = test::runGridtune({"devices", "--json"}).json();
        QCOMPARE(list["devices"].back()["id"].get<std::string>(), "host");
        QVERIFY(list["devices"].back()["cu_count"] >= 1);
        QVERIFY(list["devices"].size() + list["unavailable"].size() >= 3);
    }

    void countsThenMeasuresThenReuses() {
        m_planted->change(
            R"({"parameters": {"block_size": [64, 128, 256, 2048]}, "constraints": ["block_size != 256"]})");
        const Json dry = sweep({"--dry-run", "--json"}).json();
        QCOMPARE(dry["configurations"].get<std::size_t>(), 3U);
        QCOMPARE(dry["measured"].get<std::size_t>(), 0U);
        QVERIFY(!std::filesystem::exists(m_planted->study()));

        const test::ProgramRun first = sweep({});
        QCOMPARE(first.exitCode, 0);
        for (const char* part :
             {"CPU timings", "★", "////", "Best: block_size=", "consistent", "3 measured and 0 reused"}) {
            VERIFY_CONTAINS(first.output, part);
        }
        const Json again = sweep({"--json"}).json();
        QCOMPARE(again["reused"].get<std::size_t>(), 3U);
        QCOMPARE(dumpJson(again["statuses"]), R"({"ok":2,"invalid":1})");
    }

    void tellsFailedWorkFromBadInput() {
        QCOMPARE(test::runGridtune({"sweep", m_planted->save(), "--device", "hip:99"}).exitCode, 2);
        QCOMPARE(sweep({"--worker-path", "/bin/true"}).exitCode, 1);
        m_planted->change(R"({"parameters": {"block_size": [2048]}, "verify": {"reference": "none"}})");
        QCOMPARE(sweep({}).exitCode, 1);
        m_planted->change(R"({"paramters": {}})");
        QCOMPARE(sweep({}).exitCode, 2);
    }

    void skipsTextBeforeAWorkersGreeting() {
        const Path wrapper = m_planted->file("wrapper");
        writeFile(wrapper, "#!/bin/sh\nprintf 'Welcome\\nto the cluster'\nexec \"$REAL\" \"$@\"\n");
        std::filesystem::permissions(wrapper, std::filesystem::perms::owner_all);
        QCOMPARE(sweep({"--worker-path", wrapper, "--json"}, {"REAL=" + test::gridtuneProgram().string()})
                     .json()["measured"]
                     .get<std::size_t>(),
                 2U);
    }

    void losesNothingAndLeavesNoWorker_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("kill -9") << SIGKILL;
    }

    void losesNothingAndLeavesNoWorker() {
        QFETCH(int, signal);
        m_planted->change(R"({"parameters": {"block_size": [64], "fault": [0, 3]}, "timeout_s": 800})");
        const std::string marker = "GRIDTUNE_TEST_MARK=" + m_planted->folder.path().string();
        const int id = spawnProcess(
            {test::gridtuneProgram(), "sweep", m_planted->save(), "-o", m_planted->study(), "--device", "host"},
            {.environment = {marker, "TMPDIR=" + m_planted->folder.path().string()}});
        QTRY_COMPARE_WITH_TIMEOUT(stored(), 1U, patienceMs);
        QTest::qWait(500); // into the endless loop
        QVERIFY(test::processesMarked(marker).size() > 1);
        ::kill(id, signal);
        QCOMPARE(waitForProcess(id).exitCode, signal == SIGINT ? 1 : -1);
        QTRY_VERIFY_WITH_TIMEOUT(test::processesMarked(marker).empty(), patienceMs);

        m_planted->change(R"({"parameters": {"fault": [0, 6]}})");
        const Json resumed = sweep({"--json"}).json();
        QCOMPARE(resumed["reused"].get<std::size_t>(), 1U);
        QCOMPARE(resumed["measured"].get<std::size_t>(), 1U);
    }

    void keepsWhatItHasWhenTheDiskIsFull() {
        sweep({}); // fills the compile cache
        std::filesystem::remove(m_planted->study());
        // More than fits, even if the sweep is so slow that the log is folded in before it grows.
        m_planted->change(R"({"parameters": {"spin": {"from": 0, "to": 999, "step": 1}}})");
        // A limit on the size of files stands in for the disk. It counts in blocks of 512 bytes.
        const ProcessResult full =
            runProcess({"sh", "-c", R"(trap '' XFSZ; ulimit -f 400; exec "$@")", "sh", test::gridtuneProgram(), "sweep",
                        m_planted->save(), "-o", m_planted->study(), "--device", "host"});
        QCOMPARE(full.end.exitCode, 1);
        VERIFY_CONTAINS(full.output, "Free some disk space");
        const std::size_t kept = stored();
        QVERIFY(kept > 0 && kept < 2000);
        QCOMPARE(sweep({"--dry-run", "--json"}).json()["reused"].get<std::size_t>(), kept);
    }

private:
    test::ProgramRun sweep(std::vector<std::string> options, const std::vector<std::string>& environment = {}) {
        options.insert(options.begin(), {"sweep", m_planted->save(), "-o", m_planted->study(), "--device", "host"});
        return test::runGridtune(options, environment);
    }

    std::size_t stored() const {
        const Study study = std::filesystem::exists(m_planted->study()) ? readStudy(m_planted->study()) : Study{};
        return study.sweeps.empty() ? 0 : study.sweeps[0].measurements.size();
    }

    std::optional<test::PlantedSweep> m_planted;
};

GRIDTUNE_TEST(SweepCommandTest)
#include "sweep_test.moc"
