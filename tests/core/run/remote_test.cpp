#include "analysis/ranking.hpp"
#include "run/remote/launcher.hpp"
#include "store/study_file.hpp"
#include "support/paths.hpp"
#include "support/planted_command.hpp"
#include "support/planted_sweep.hpp"
#include "support/registry.hpp"
#include "support/shell_words.hpp"
#include "support/text.hpp"

#include <set>

using namespace gridtune;

/// The launchers here are scripts that start the worker on this machine. servers_test.cpp has real ones.
class RemoteTest : public QObject {
    Q_OBJECT
private slots:
    void init() {
        m_bench.emplace();
        m_log.clear();
    }

    void buildsTheLaunchersCommand() {
        QCOMPARE(shellLine(launcherCommand("srun -p 'a b'", "/x y/g")), "srun --unbuffered -p 'a b' '/x y/g' worker");
        QCOMPARE(launcherCommand("ssh node", "~/x y/g").at(2), "~/'x y/g'");
        VERIFY_CONTAINS(test::messageOf<InputError>([] { launcherCommand("ssh 'node", "g"); }), "quote is left open");
    }

    void scalesTheResultsOfAFasterDevice() {
        m_bench->change(R"({"parameters": {"tile": {"from": 13, "to": 52}}, "default": {"tile": 32}})");
        m_bench->setScript(R"sh(sleep 0.02; echo "rate: $(((10000 - ($1 - 32) * ($1 - 32)) * SPEED))")sh");
        sweep({{"env SPEED=1"}, {"env SPEED=2"}});
        const Study study = readStudy(m_bench->study());
        QCOMPARE(study.sweeps.size(), 1U);
        const Sweep& stored = study.sweeps[0];
        QCOMPARE(stored.measurements.size(), 40U);
        std::set<double> raw;
        std::set<double> scaled;
        for (const Measurement& measurement : stored.measurements) {
            const double offset = *toNumber(stored.configs.at(measurement.config)[0].value) - 32;
            raw.insert(measurement.details->runs.at(1).values.at(0) / (10000 - offset * offset));
            scaled.insert(*measurement.metric(0) / (10000 - offset * offset));
        }
        QCOMPARE(raw, (std::set<double>{1, 2}));
        QCOMPARE(scaled.size(), 1U);
        VERIFY_CONTAINS(join(stored.warnings, "\n"), "differ in speed by up to 100%");
    }

    void matchesResumingDevicesToTheStoredResults() {
        m_bench->change(R"({"parameters": {"tile": [31, 32]}, "repeats": 3})");
        sweep({{"env SPEED=10"}});
        m_bench->change(R"({"parameters": {"tile": [31, 32, 40, 41]}})");
        const SweepSummary summary = sweep({{"env SPEED=20"}, {"env SPEED=20"}});
        const Ranking ranking(summary.sweeps.at(0));
        QCOMPARE(toText(ranking.sweep().configs.at(*ranking.best())), "tile=32");
        VERIFY_CONTAINS(join(ranking.sweep().warnings, "\n"), "differ in speed by up to 100%");
    }

    void matchesAndNamesAnotherMachineThatResumesAlone() {
        m_bench->change(R"({"parameters": {"tile": [31, 32]}, "repeats": 3})");
        sweep({{"env"}});
        m_bench->change(R"({"parameters": {"tile": [31, 32, 33]}})");
        QCOMPARE(join(sweep({{"env"}}).sweeps.at(0)->warnings, "\n"), "");
        QCOMPARE(m_bench->runs().size(), 9U);

        const std::string other =
            launcher("other", "SPEED=20 \"$@\" | sed -u 's/\"name\":\"host\",\"value\":\"/&other-/'");
        QCOMPARE(join(sweep({{other}}).sweeps.at(0)->warnings, "\n"), "");
        m_bench->change(R"({"parameters": {"tile": [31, 32, 33, 40]}})");
        const Ranking ranking(sweep({{other}}).sweeps.at(0));
        QCOMPARE(toText(ranking.sweep().configs.at(*ranking.best())), "tile=32");
        VERIFY_CONTAINS(join(ranking.sweep().warnings, "\n"), "and new ones on other-");
    }

    void saysWhenSpeedsCannotBeMatched() {
        m_bench->setScript(std::string("[ $1 != 16 ] || exit 1; ") + test::PlantedCommand::printRate);
        const auto warnings = [this] { return join(sweep({{"env"}, {"env"}}).sweeps.at(0)->warnings, "\n"); };
        VERIFY_CONTAINS(warnings(), "speeds failed in 1 case");
        m_bench->change(R"({"parameters": {"tile": [16, 32, 64, 8]}})");
        VERIFY_CONTAINS(warnings(), "too few runs");
    }

    void warnsWhenALauncherReachesAnotherMachine() {
        m_bench->change(R"({"parameters": {"tile": {"from": 1, "to": 10}}})");
        const std::string moving = launcher("moving", R"(if mkdir "$0.used" 2>/dev/null
            then "$@" | { sed -u -e 's/"host":./&first-/' -e 20q; kill -9 0; }
            else exec "$@"; fi)");
        VERIFY_CONTAINS(join(sweep({{moving}}).sweeps.at(0)->warnings, "\n"), "moved from first-");
    }

    void givesALostWorkersCellsToAnother() {
        m_bench->change(R"({"parameters": {"tile": {"from": 1, "to": 30}}})");
        m_bench->setScript(std::string("sleep 0.02; ") + test::PlantedCommand::printRate);
        const std::string once = launcher("once", R"(mkdir "$0.used" || exit 255; "$@" | { sed -u 60q; kill -9 0; })");
        const SweepSummary summary = sweep({{once}, {"env"}});
        VERIFY_CONTAINS(m_log, "the connection was lost");
        QCOMPARE(summary.statuses, (std::map<Status, std::size_t>{{Status::Ok, 30}}));
        for (const Measurement& measurement : summary.sweeps.at(0)->measurements) {
            QCOMPARE(measurement.details->samples.size(), 2U);
        }
    }

    void reachesAKernelsMachineAgain() {
        test::PlantedSweep planted;
        planted.change(
            R"({"parameters": {"block_size": [64], "fault": [0, 2, 100, 101, 102, 103, 104, 105, 106, 107]}})");
        const std::string flaky = launcher("flaky", R"(echo x >>"$0.starts"; mkdir "$0.used" 2>/dev/null || exec "$@"
                                                       "$@" | { sed -u 42q; kill -9 0; })");
        const SweepSummary summary =
            runSweep(loadSpec(planted.save()), planted.study(),
                     {.workerPath = test::gridtuneProgram(), .sites = {{flaky, {}, {"host"}}}}, observer());
        VERIFY_CONTAINS(m_log, "the connection was lost");
        QCOMPARE(summary.statuses, (std::map<Status, std::size_t>{{Status::Ok, 9}, {Status::RuntimeFailed, 1}}));
        // Neither the compilers nor the kernel's crash took a further login.
        QCOMPARE(readFile(m_bench->file("flaky.starts")), "x\nx\n");
    }

    void sharesAKernelsSearchAndStopsAllDevices() {
        test::PlantedSweep planted;
        planted.change(R"({"cases": [{"n": 100}, {"n": 200}], "kernel": {"defines": {"UNUSED": "{block_size}"}},
                           "parameters": {"spin": {"from": 0, "to": 19}}, "timeout_s": 800})");
        SweepOptions options{.workerPath = test::gridtuneProgram(),
                             .budget = {.configs = 12},
                             .sites = {{"", {}, {"host"}}, {"env", {}, {"host"}}, {"env", {}, {"host"}}}};
        const SweepSummary shared = runSweep(loadSpec(planted.save()), planted.study(), options, observer());
        QCOMPARE(shared.statuses, (std::map<Status, std::size_t>{{Status::Ok, 24}}));
        VERIFY_CONTAINS(m_log, "on 3 devices");

        // Half of these configs never end.
        planted.change(R"({"parameters": {"fault": [0, 3]}})");
        options.budget = {};
        std::stop_source stop;
        int reports = 0;
        const auto stopSoon = [&](const SweepProgress& progress) {
            if (progress.phase == SweepProgress::Phase::Measuring && ++reports == 10) {
                stop.request_stop();
            }
        };
        QVERIFY(runSweep(loadSpec(planted.save()), planted.study(), options, {.progress = stopSoon}, stop.get_token())
                    .stopped);
        QVERIFY(readStudy(planted.study()).sweeps.at(0).measurements.size() >= 24);
    }

    void givesUpOnAMachineThatIsAlwaysLost() {
        m_bench->setScript(R"sh(kill -9 $(cut -d' ' -f4 /proc/$PPID/stat); sleep 5)sh");
        VERIFY_CONTAINS(test::messageOf<Error>([&] { sweep({{"env"}}); }), "No device is left");
        QCOMPARE(m_bench->runs().size(), 3U);
    }

    void makesTargetsOfDifferentDevices() {
        const std::string other = launcher("other", R"("$@" | sed -u 's/"cu_count":[0-9]*/"cu_count":777/')");
        QCOMPARE(sweep({{"env"}, {other}}).measured, 6U);
        QCOMPARE(targetsOf(readStudy(m_bench->study())).size(), 2U);
    }

    void leavesOutAMachineWithAnotherProgram() {
        writeFile(m_bench->file("b/bench"), "#!/bin/sh\necho rate: 1");
        std::filesystem::permissions(m_bench->file("b/bench"), std::filesystem::perms::owner_all);
        m_bench->change(R"({"command": {"argv": ["bench", "{tile}", "{m}"]}})");
        m_bench->setScript(std::string("sleep 0.2; ") + test::PlantedCommand::printRate);
        const SweepSummary summary =
            sweep({{"env " + shellWord("PATH=" + m_bench->file("").string() + ":/usr/bin:/bin")},
                   {"env " + shellWord("PATH=" + m_bench->file("b").string())}});
        VERIFY_CONTAINS(join(summary.sweeps.at(0)->warnings, "\n"), "bench is another file there");
        QCOMPARE(summary.statuses, (std::map<Status, std::size_t>{{Status::Ok, 3}}));
    }

    void skipsABannerAndSaysThatAJobWaits() {
        const std::string queued = launcher("queued", R"(echo 'Welcome, {"a": 1}'; printf 'no line end'
            echo 'srun: job 7 queued and waiting for resources' >&2; sleep 0.5; exec "$@")");
        QCOMPARE(sweep({{queued}}).measured, 3U);
        VERIFY_CONTAINS(m_log, "login banner, was skipped: Welcome");
        VERIFY_CONTAINS(m_log, "waiting in the queue");
    }

    void worksThroughALauncherThatTrimsLines() {
        QCOMPARE(sweep({{launcher("trimming", R"(sed -u 's,[[:space:]]*$,,' | "$@")")}}).measured, 3U);
    }

    void saysWhyALaunchFailed() {
        for (const auto& [script, message] : std::vector<std::pair<const char*, const char*>>{
                 {"echo 'me@node: Permission denied (publickey).' >&2; exit 255", "the login was refused"},
                 {"echo 'Host key verification failed.' >&2; exit 255", "host key"},
                 {"exec /no/where/gridtune", "there is no gridtune at"},
                 {R"(echo '{"gridtune_worker":1,"version":"0.0.1"}'; cat)", "is gridtune 0.0.1"},
                 {"echo something else", "before a worker greeted"}}) {
            const std::string broken = launcher("broken", script);
            VERIFY_CONTAINS(test::messageOf<Error>([&] { sweep({{broken}}); }), message);
            VERIFY_CONTAINS(join(sweep({{broken}, {"env"}}).warnings, "\n"), message);
        }
    }

private:
    std::string launcher(const char* name, const std::string& body) const {
        test::writeScript(m_bench->file(name), body);
        return shellWord(m_bench->file(name).string());
    }
    SweepObserver observer() {
        return {.log = [this](const std::string& line) { m_log += line + '\n'; }};
    }
    SweepSummary sweep(const std::vector<Site>& sites) { return m_bench->sweep({.sites = sites}, observer()); }

    std::optional<test::PlantedCommand> m_bench;
    std::string m_log;
};

GRIDTUNE_TEST(RemoteTest)
#include "remote_test.moc"
