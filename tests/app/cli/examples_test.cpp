#include "spec/examples.hpp"

#include "store/study_file.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"

#include <nlohmann/json.hpp>

using namespace gridtune;

class ExamplesTest : public QObject {
    Q_OBJECT
private slots:
    void listsAndUnpacks() {
        const Json listed = test::runGridtune({"example", "--json"}).json()["examples"];
        QCOMPARE(listed.size(), 7U);
        QCOMPARE(listed[0]["name"].get<std::string>(), "triad");
        VERIFY_CONTAINS(listed[0]["description"].get<std::string>(), "bandwidth");

        const TemporaryFolder folder;
        writeFile(folder.path() / "gemm.hip", "edited");
        QCOMPARE(test::runGridtune({"example", "gemm", "-o", folder.path()}).exitCode, 0);
        QCOMPARE(readFile(folder.path() / "gemm.hip"), "edited");
        VERIFY_CONTAINS(readFile(folder.path() / "gemm.json"), "gemm_reference");

        const Path spaced = folder.path() / "my kernels";
        VERIFY_CONTAINS(test::runGridtune({"example", "triad", "-o", spaced}).output, "sweep '" + spaced.string());

        const test::ProgramRun unknown = test::runGridtune({"example", "traid"});
        QCOMPARE(unknown.exitCode, 2);
        VERIFY_CONTAINS(unknown.errors, "triad");
    }

    void everyConfigIsVerified_data() {
        QTest::addColumn<QString>("name");
        for (const Example& example : examples()) {
            QTest::newRow(example.name.c_str()) << QString::fromStdString(example.name);
        }
        QTest::newRow("real_world") << "real_world";
    }
    void everyConfigIsVerified() {
        QFETCH(QString, name);
        const TemporaryFolder folder;
        const Path spec = name == "real_world" ? test::sourceFolder() / "tests/data/kernels/real_world.json"
                                               : unpackExample(name.toStdString(), folder.path());
        const Path file = folder.path() / "study.gridtune";
        const test::ProgramRun run = test::runGridtune({"sweep", spec, "-o", file, "--device", "host"});
        QVERIFY2(run.exitCode == 0, run.errors.c_str());
        const Sweep sweep = readStudy(file).sweeps.at(0);
        QVERIFY(sweep.configs.size() >= 4 && sweep.defaultConfig);
        QCOMPARE(sweep.measurements.size(), sweep.configs.size() * sweep.cases.size());
        for (const Measurement& measurement : sweep.measurements) {
            QVERIFY2(measurement.status == Status::Ok && measurement.verification == Verification::Verified,
                     measurement.details ? measurement.details->log.c_str() : "");
        }
    }
};

GRIDTUNE_TEST(ExamplesTest)
#include "examples_test.moc"
