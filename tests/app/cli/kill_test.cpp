// The real gridtune, killed at seeded moments. A moment is counted in changes to the study's folder, not in seconds, so
// that kills land among the writes on a machine of any speed.

#include "store/study_file.hpp"
#include "store/sweep_writer.hpp"
#include "support/process.hpp"
#include "support/random.hpp"
#include "support/statistics.hpp"
#include "support/system_files.hpp"
#include "support/text.hpp"

#include "support/paths.hpp"
#include "support/planted_command.hpp"
#include "support/planted_sweep.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"

#include <poll.h>
#include <sqlite3.h>
#include <sys/inotify.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <map>
#include <thread>

using namespace gridtune;

namespace {

struct KillMoment {
    /// Counting starts with the program, with its first change, with its first commit, or when it folds its log in.
    enum class From : std::uint8_t { Start, Opening, Measuring, Closing };
    From from = From::Start;
    std::uint64_t changes = 0;
    std::uint64_t microseconds = 0; // after those
};

/// Follows the changes to a study's folder.
class StudyWatch {
public:
    explicit StudyWatch(const Path& study) : m_name(study.filename()), m_events(::inotify_init1(IN_CLOEXEC)) {
        if (::inotify_add_watch(m_events.get(), study.parent_path().c_str(),
                                IN_CREATE | IN_MODIFY | IN_DELETE | IN_MOVED_TO) < 0) {
            throw Error("cannot watch the study's folder: " + lastSystemError());
        }
    }

    /// Returns early if the process ends.
    void await(const KillMoment& moment, int process) {
        for (siginfo_t end{}; (m_stage < moment.from || m_counted < moment.changes) && end.si_pid == 0;
             ::waitid(P_PID, static_cast<id_t>(process), &end, WEXITED | WNOHANG | WNOWAIT)) {
            std::string bytes;
            if (pollfd watched{m_events.get(), POLLIN, 0}; ::poll(&watched, 1, 20) > 0) {
                m_events.readSome(bytes);
            }
            inotify_event event{};
            for (std::size_t at = 0; at < bytes.size(); at += sizeof event + event.len) {
                std::memcpy(&event, &bytes[at], sizeof event);
                m_counted += m_stage >= moment.from ? 1 : 0;
                follow(event.mask == IN_MODIFY ? &bytes[at + sizeof event] : "");
            }
        }
        std::this_thread::sleep_for(std::chrono::microseconds(moment.microseconds));
    }

private:
    void follow(const std::string& written) {
        using From = KillMoment::From;
        m_stage = std::max(m_stage, written == m_name + "-wal"                        ? From::Measuring
                                    : written == m_name && m_stage >= From::Measuring ? From::Closing
                                                                                      : From::Opening);
    }

    std::string m_name;
    Descriptor m_events;
    KillMoment::From m_stage = KillMoment::From::Start;
    std::uint64_t m_counted = 0;
};

std::string integrityOf(const Path& study) {
    sqlite3* database = nullptr;
    sqlite3_open(study.c_str(), &database);
    std::string verdict;
    const auto collect = [](void* text, int /*count*/, char** values, char** /*names*/) {
        *static_cast<std::string*>(text) += values[0];
        return 0;
    };
    sqlite3_exec(database, "PRAGMA integrity_check; PRAGMA foreign_key_check", collect, &verdict, nullptr);
    sqlite3_close(database);
    return verdict;
}

std::string namesInFolder(const Path& folder) {
    std::vector<std::string> names;
    for (const Path& entry : entriesOfFolder(folder)) {
        names.push_back(entry.filename());
    }
    return join(names, " ");
}

Sweep numberedSweep(const std::string& group, int count) {
    Sweep sweep{.group = group, .target = {"host", "synthetic"}, .metrics = {{"time_ms", "ms"}}};
    sweep.cases.add({});
    for (int number = 1; number <= count; ++number) {
        sweep.measurements.push_back({.config = sweep.configs.add({{"number", number}}), .values = {1.0 * number}});
    }
    return sweep;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT
private slots:
    void init() {
        m_folder.emplace();
        m_random = Random(qEnvironmentVariableIntValue("GRIDTUNE_TEST_SEED"));
        m_landed.clear();
        m_kills = 0;
        std::filesystem::create_directory(scratch());
        startAfresh();
    }

    void leavesACommandsStudyWhole() {
        test::PlantedCommand bench;
        bench.change(R"({"parameters": {"tile": {"from": 1, "to": 12}}, "repeats": 2})");
        const Path spec = bench.save();
        killSweeps(spec, 12, 70, [&] { return bench.runs().size(); });
    }

    void leavesAKernelsStudyWhole() {
        test::PlantedSweep planted;
        planted.change(R"({"parameters": {"block_size": [64], "spin": {"from": 0, "to": 15}}})");
        const Path spec = planted.save();
        QCOMPARE(test::runGridtune({"sweep", spec, "--device", "host"}).exitCode, 0); // fills the compile cache
        killSweeps(spec, 16, 30, {});
    }

    void leavesTheOldStudyOrTheNewWhenConverting() {
        const Path source = m_folder->path() / "source.gridtune";
        writeStudy({.sweeps = {numberedSweep("new", 1000)}}, source);
        const std::vector<std::string> convert{"convert", source, "-o", study(), "--force"};
        for (int attempt = 0; m_kills < 20 || m_landed["while writing"] == 0; ++attempt) {
            QVERIFY2(attempt < mostAttempts, "the kills keep missing");
            plantKilledStudy();
            if (runAndKill(convert, {KillMoment::From::Opening, m_random.upTo(60), m_random.upTo(2000)})) {
                const Sweep found = openCopy().value();
                QCOMPARE(found.measurements.size(), found.group == "old" ? 5U : 1000U);
                ++m_landed[found.group == "new" ? "after replacing"
                           : hasPartial()       ? "while writing"
                                                : "before writing"];
            }
        }
        QCOMPARE(test::runGridtune(convert, environment()).exitCode, 0);
        QCOMPARE(namesInFolder(study().parent_path()), "a.gridtune");
    }

    /// No kill is likely to land between removing the old log and renaming. A second name shows what it would leave.
    void keepsTheOldStudysLogUntilItIsReplaced() {
        plantKilledStudy();
        std::filesystem::permissions(study(), std::filesystem::perms::owner_all);
        const Path old = m_folder->path() / "old.gridtune";
        std::filesystem::create_hard_link(study(), old);
        writeStudy({.sweeps = {numberedSweep("new", 1)}}, study());
        QCOMPARE(readStudy(old).sweeps.at(0).measurements.size(), 5U);
        QCOMPARE(std::filesystem::status(study()).permissions(), std::filesystem::perms::owner_all);
    }

    void cleanup() {
        for (const auto& [when, count] : m_landed) {
            qInfo("%d kills %s", count, when.c_str());
        }
    }

private:
    static constexpr int mostAttempts = 200;
    using RunCounter = std::function<std::size_t()>;

    Path study() const { return m_folder->path() / "out" / "a.gridtune"; }
    Path scratch() const { return m_folder->path() / "scratch"; }
    std::string marker() const { return "GRIDTUNE_TEST_MARK=" + m_folder->path().string(); }
    std::vector<std::string> environment() const { return {marker(), "TMPDIR=" + scratch().string()}; }
    bool hasPartial() const { return namesInFolder(study().parent_path()).starts_with('.'); }

    void startAfresh() {
        std::filesystem::remove_all(study().parent_path());
        std::filesystem::create_directory(study().parent_path());
        m_held.clear();
    }

    /// One whose measurements are all still in its log.
    void plantKilledStudy() const {
        const TemporaryFolder elsewhere;
        const Sweep sweep = numberedSweep("old", 5);
        SweepWriter writer(elsewhere.path() / study().filename(), sweep, {}, false);
        for (const Measurement& measurement : sweep.measurements) {
            writer.put(measurement);
        }
        std::filesystem::copy(elsewhere.path(), study().parent_path(),
                              std::filesystem::copy_options::overwrite_existing |
                                  std::filesystem::copy_options::recursive);
    }

    /// Returns whether the kill came before the program's own end. Throws if anything that it started lives on.
    bool runAndKill(std::vector<std::string> arguments, const KillMoment& moment) {
        arguments.insert(arguments.begin(), test::gridtuneProgram());
        StudyWatch watch(study());
        const int id = spawnProcess(arguments, {.environment = environment()});
        watch.await(moment, id);
        ::kill(id, SIGKILL);
        const ProcessEnd end = waitForProcess(id);
        if (!QTest::qWaitFor([this] { return test::processesMarked(marker()).empty(); }, 60000)) {
            throw Error("a worker outlived gridtune");
        }
        if (end.signal != SIGKILL && !end.succeeded()) {
            throw Error("gridtune ended with " + end.describe());
        }
        m_kills += end.signal == SIGKILL ? 1 : 0;
        return end.signal == SIGKILL;
    }

    /// Opening repairs, so this opens a copy, and the next run finds what the kill left. Throws if it is damaged.
    std::optional<Sweep> openCopy() const {
        if (!std::filesystem::exists(study())) {
            return std::nullopt;
        }
        const TemporaryFolder folder;
        std::filesystem::copy(study().parent_path(), folder.path());
        const Path copy = folder.path() / study().filename();
        if (const test::ProgramRun info = test::runGridtune({"info", copy}); info.exitCode != 0) {
            throw Error(info.errors);
        }
        if (const std::string verdict = integrityOf(copy); verdict != "ok") {
            throw Error("SQLite's check says: " + verdict);
        }
        return readStudy(copy).sweeps.at(0);
    }

    /// Each round takes a new study through kills at its creation, its middle and its end, and then completes it.
    void killSweeps(const Path& spec, std::size_t configs, int kills, const RunCounter& runsMade) {
        using From = KillMoment::From;
        const std::vector<std::string> sweep{"sweep", spec, "-o", study(), "--device", "host", "--json"};
        const auto isCovered = [&] {
            return m_kills >= kills && m_landed["from creation to the first result"] > 0 &&
                   m_landed["with some configs measured"] >= kills / 5 && m_landed["with all configs measured"] > 0;
        };
        for (int round = 0; !isCovered() && !QTest::currentTestFailed(); ++round) {
            QVERIFY2(round < mostAttempts, "the kills keep missing");
            startAfresh();
            for (const KillMoment moment : {KillMoment{From::Opening, m_random.upTo(12)},
                                            {From::Measuring, m_random.upTo(30), m_random.upTo(1000)},
                                            {From::Start, 0, m_random.upTo(40000)},
                                            {From::Opening, m_random.upTo(8)},
                                            {From::Measuring, m_random.upTo(30), m_random.upTo(1000)},
                                            {From::Closing, m_random.upTo(6)}}) {
                const std::size_t missingBefore = runsMade ? runsMade() - runsHeld() : 0;
                const bool wasKilled = runAndKill(sweep, moment);
                const std::optional<Sweep> found = openCopy();
                requireWhole(found.value_or(Sweep()));
                // Only the run in flight may be lost.
                QVERIFY(!runsMade || runsMade() - runsHeld() <= missingBefore + 1);
                const char* when =
                    m_held.empty() ? (found || hasPartial() ? "from creation to the first result" : "before creation")
                    : m_held.size() < configs ? "with some configs measured"
                                              : "with all configs measured";
                m_landed[when] += wasKilled ? 1 : 0;
            }
            complete(sweep, configs);
            QVERIFY(!runsMade || runsHeld() == 2 * configs);
        }
    }

    void complete(const std::vector<std::string>& sweep, std::size_t configs) {
        const test::ProgramRun last = test::runGridtune(sweep, environment());
        QVERIFY2(last.exitCode == 0, last.errors.c_str());
        QCOMPARE(last.json()["statuses"]["ok"].get<std::size_t>(), configs);
        QCOMPARE(namesInFolder(study().parent_path()), "a.gridtune");
        QCOMPARE(namesInFolder(scratch()), "");
        requireWhole(openCopy().value());
        QCOMPARE(m_held.size(), configs);
    }

    std::size_t runsHeld() const {
        std::size_t runs = 0;
        for (const auto& [config, measurement] : m_held) {
            runs += measurement.details->runs.size();
        }
        return runs;
    }

    /// Each measurement is complete, and none that the study held before is gone or was taken anew.
    void requireWhole(const Sweep& sweep) {
        QCOMPARE(sweep.outdated, 0U);
        std::map<ConfigIndex, Measurement> held;
        for (const Measurement& measurement : sweep.measurements) {
            QVERIFY(held.emplace(measurement.config, measurement).second);
            QCOMPARE(measurement.status, Status::Ok);
            QVERIFY(measurement.details && !measurement.details->samples.empty());
            QCOMPARE(measurement.metric(0), medianOf(measurement.details->samples));
            QCOMPARE(measurement.values.size(), sweep.metrics.size());
        }
        for (const auto& [config, earlier] : m_held) {
            QVERIFY(held.contains(config));
            const Details& before = *earlier.details;
            const Details& now = *held[config].details;
            // A kernel's samples may have been replaced by more. A program's runs are only added to.
            QCOMPARE(now.elapsedSeconds, before.elapsedSeconds);
            QVERIFY(std::ranges::mismatch(before.runs, now.runs).in1 == before.runs.end());
        }
        m_held = std::move(held);
    }

    std::optional<TemporaryFolder> m_folder;
    Random m_random{0};
    std::map<ConfigIndex, Measurement> m_held;
    std::map<std::string, int> m_landed; // kills, by when they came
    int m_kills = 0;
};

GRIDTUNE_TEST(KillTest)
#include "kill_test.moc"
