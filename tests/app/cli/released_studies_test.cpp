// tests/data/studies holds one study of each released format. They are never written again.

#include "store/study_file.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"
#include "support/study_text.hpp"
#include "support/text.hpp"

#include <nlohmann/json.hpp>

using namespace gridtune;
using namespace gridtune::test;

class ReleasedStudiesTest : public QObject {
    Q_OBJECT

    static Path released(const std::string& name) { return sourceFolder() / "tests/data/studies" / name; }

    /// What was stored in format 1, and is not in `study`.
    static std::string lossIn(const Study& study) {
        const std::string listing = readFile(released("format_1.txt"));
        const std::vector<std::string_view> lines = split(trim(listing), '\n');
        return firstDifference({lines.begin(), lines.end()}, studyLines(study, Kept::Everything));
    }

    std::string inFolder(const std::string& name) const { return (m_folder->path() / name).string(); }

private slots:
    void init() {
        m_folder.emplace();
        m_study = inFolder("old.gridtune");
        writeFile(m_study, readFile(released("format_1.gridtune")));
    }

    void theFileIsOfFormatOne() { QCOMPARE(readFile(m_study).substr(60, 4), std::string("\0\0\0\1", 4)); }

    void opensWhole() {
        const std::string loss = lossIn(readStudy(m_study));
        QVERIFY2(loss.empty(), loss.c_str());
    }

    void givesItsChoicesAndItsHeader() {
        const Json selections = runGridtune({"select", m_study, "--json"}).json().at("selections");
        const auto saxpyOn = [&](const std::string& target) {
            return *std::ranges::find_if(selections, [&](const Json& entry) { return entry.at("target") == target; });
        };
        QCOMPARE(selections.size(), 4U);
        QCOMPARE(saxpyOn("gfx1100").at("config").at("block_size").get<int>(), 128); // the pick
        QCOMPARE(saxpyOn("gfx1100").at("policy_config").at("block_size").get<int>(), 256);
        QCOMPARE(saxpyOn("sm_90").at("mean_speedup").get<double>(), 4.0);

        QCOMPARE(runGridtune({"export", m_study, "--style", "cpp", "-o", inFolder("include")}).exitCode, 0);
        VERIFY_CONTAINS(readFile(inFolder("include/saxpy_config.hpp")), "config{128,");
    }

    void takesANewSweepAndLosesNothing() {
        QCOMPARE(runGridtune({"example", "triad", "-o", inFolder("")}).exitCode, 0);
        const ProgramRun run =
            runGridtune({"sweep", inFolder("triad.json"), "-o", m_study, "--device", "host", "--budget", "1"});
        QVERIFY2(run.exitCode == 0, run.errors.c_str());
        Study study = readStudy(m_study);
        QCOMPARE(std::erase_if(study.sweeps, [](const Sweep& sweep) { return sweep.group == "triad"; }), 1U);
        const std::string loss = lossIn(study);
        QVERIFY2(loss.empty(), loss.c_str());
    }

private:
    std::optional<TemporaryFolder> m_folder;
    std::string m_study;
};

GRIDTUNE_TEST(ReleasedStudiesTest)
#include "released_studies_test.moc"
