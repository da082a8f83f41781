#include "compare/compare_chart.hpp"
#include "compare/compare_view.hpp"
#include "gui/compare_session.hpp"
#include "roofline/roofline_controls.hpp"
#include "shell/warnings_bar.hpp"
#include "store/study_file.hpp"
#include "support/compared_builds.hpp"
#include "support/planted_command.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"
#include "support/roofline_sample.hpp"
#include "table/filter_panel.hpp"
#include "window_driver.hpp"

#include <QComboBox>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

#include <nlohmann/json.hpp>

using namespace gridtune;
using namespace gridtune::test;

class ComparingTest : public QObject {
    Q_OBJECT

    /// A study with a build for each of these labels and times.
    Path studyOf(const std::string& name, const std::vector<std::pair<std::string, double>>& builds) const {
        Study study;
        for (const auto& build : builds) {
            study.sweeps.push_back(simulatedBuild(build.first, 3, 5, [&](int n) { return n * build.second; }));
            study.sweeps.back().provenance.machine = {{"driver", name}};
        }
        writeStudy(study, m_folder.path() / name);
        return m_folder.path() / name;
    }

    /// "main, branch 0.5": each side with its mean speedup, once the tab has settled.
    static std::string sidesShown(WindowDriver& driver) {
        auto* view = driver.find<CompareView>();
        qobject_cast<QTabWidget*>(view->parent()->parent())->setCurrentWidget(view);
        if (!eventually([&] { return driver.find<CompareSession>()->isSettled(); }) || !view->outcome().comparison) {
            return view->outcome().message.toStdString();
        }
        QStringList sides;
        for (const SideSummary& side : view->outcome().comparison->sides) {
            sides << QString::fromStdString(side.name) +
                         (side.meanSpeedup ? QString(" %1").arg(*side.meanSpeedup) : "");
        }
        return sides.join(", ").toStdString();
    }

    TemporaryFolder m_folder;

private slots:
    void labelsAreSidesAndTheBaselineCanChange() {
        WindowDriver driver;
        driver.drop({studyOf("labels.gridtune", {{"v1", 1}, {"v2", 2}, {"v3", 4}})});
        QVERIFY(driver.awaitResults());
        QCOMPARE(sidesShown(driver), "v1, v2 0.5, v3 0.25");
        QTest::keyClick(driver.find<QComboBox>("compareBaseline"), Qt::Key_Down);
        QCOMPARE(sidesShown(driver), "v1 2, v2, v3 0.5");
        QMenu* menu = driver.find<QToolButton>("compareSides")->menu();
        emit menu->aboutToShow();
        menu->actions().first()->trigger();
        QCOMPARE(sidesShown(driver), "v2, v3 0.5");
    }

    void aRunWithLabelsEndsInTheComparison() {
        PlantedCommand planted;
        planted.spec["command"]["env"]["SPEED"] = "{speed}";
        planted.spec["labels"]["main"] = {{"speed", 10}};
        planted.spec["labels"]["next"] = {{"speed", 20}};
        WindowDriver driver;
        driver.drop({planted.save()});
        QVERIFY(eventually([&] { return driver.window.workbench().spec.isOpen(); }));
        driver.press(Qt::Key_F5);
        QVERIFY2(driver.awaitResults(), driver.notice().c_str());
        QVERIFY(driver.find<CompareView>()->isVisible());
    }

    void filesThatWouldMergeAreSides() {
        const std::vector files{studyOf("old.gridtune", {{"", 2}}), studyOf("new.gridtune", {{"", 1}})};
        WindowDriver driver;
        driver.drop(files);
        QVERIFY(driver.awaitResults());
        QVERIFY(driver.find<CompareView>()->isVisible());
        VERIFY_CONTAINS(driver.notice(), "merged");
        QCOMPARE(sidesShown(driver), "old.gridtune, new.gridtune 2");
        VERIFY_CONTAINS(driver.find<WarningsBar>("dataWarnings")->warnings().join(u' ').toStdString(), "(driver)");
    }

    void buildsOfTwoLabelsAreNotPooledAndOutlastSaving() {
        const std::vector files{studyOf("before.gridtune", {{"a", 2}, {"b", 6}}),
                                studyOf("after.gridtune", {{"a", 1}, {"b", 3}})};
        WindowDriver driver;
        driver.drop(files);
        QVERIFY(driver.awaitResults());
        QCOMPARE(sidesShown(driver), "before.gridtune, after.gridtune 2");
        driver.window.document().adoptStudy(m_folder.path() / "saved.gridtune");
        QTest::keyClick(driver.find<QComboBox>("compareBaseline"), Qt::Key_Down);
        QCOMPARE(sidesShown(driver), "before.gridtune 0.5, after.gridtune");
    }

    void partsOfOneRunAreNoRivals() {
        const std::vector files{m_folder.path() / "small.csv", m_folder.path() / "large.csv"};
        writeFile(files[0], "kernel,n,time_ms\nk,1,1.5\nk,2,2.5\n");
        writeFile(files[1], "kernel,n,time_ms\nk,4,4.5\nk,8,8.5\n");
        WindowDriver driver;
        driver.drop(files);
        QVERIFY(driver.awaitResults());
        QCOMPARE(driver.window.document().selections().size(), 1U);
        QVERIFY(!driver.find<CompareSession>()->hasRivals());
        QVERIFY(driver.notice().find("merged") == std::string::npos);
    }

    void aFileThatCannotBeReadDoesNotBlockTheNext() {
        WindowDriver driver;
        driver.drop({studyOf("open.gridtune", {{"", 2}})});
        QVERIFY(driver.awaitResults());
        QCOMPARE(sidesShown(driver), "");
        driver.find<CompareSession>()->addFiles({m_folder.path() / "absent.csv"});
        VERIFY_CONTAINS(sidesShown(driver), "absent.csv");
        driver.find<CompareSession>()->addFiles({studyOf("other.gridtune", {{"", 8}})});
        QCOMPARE(sidesShown(driver), "open.gridtune, other.gridtune 0.25");
    }

    void mergingIsToldBesideMissingDefaults() {
        Sweep sweep = sampleWorkSweep();
        sweep.defaultConfig.reset();
        const std::vector files{m_folder.path() / "one.gridtune", m_folder.path() / "two.gridtune"};
        for (const Path& file : files) {
            sweep.measurements[0].values[0] *= 2;
            writeStudy({.sweeps = {sweep}}, file);
        }
        WindowDriver driver;
        driver.drop(files);
        QVERIFY(driver.awaitResults());
        VERIFY_CONTAINS(driver.notice(), "merged, as repeats. These files name no default");
    }

    void sharesTheFilterAndTheSelection() {
        WindowDriver driver;
        driver.drop({studyOf("shared.gridtune", {{"v1", 1}, {"v2", 2}})});
        QVERIFY(driver.awaitResults());
        QCOMPARE(sidesShown(driver), "v1, v2 0.5");
        auto* view = driver.find<CompareView>();
        Document& document = driver.window.document();
        document.setSpot(Spot{0, 2});
        QCOMPARE(view->selectedRow(), 2U);
        QTest::keyClick(driver.find<CompareChart>(), Qt::Key_Up);
        QCOMPARE(document.current(), 1U);
        QCOMPARE(document.spot(), (Spot{0, 1}));

        driver.find<FilterPanel>()->setFilter({.hiddenCases = {{{"n", 1}}}});
        QCOMPARE(sidesShown(driver), "v1, v2 0.5");
        QCOMPARE(view->outcome().comparison->rows.size(), 2U);
        QCOMPARE(view->selectedRow(), 0U);
    }

    void theReportFollowsTheTabAndTheRoofs() {
        Sweep slow = sampleWorkSweep();
        for (Measurement& run : slow.measurements) {
            run.values[0] *= 2;
        }
        writeStudy({.sweeps = {sampleWorkSweep()}}, m_folder.path() / "a.gridtune");
        writeStudy({.sweeps = {slow}}, m_folder.path() / "b.gridtune");
        WindowDriver driver;
        driver.drop({m_folder.path() / "a.gridtune"});
        QVERIFY(driver.awaitResults());
        emit driver.find<RooflineControls>()->roofsChosen({.device = "MI100"});
        driver.find<CompareSession>()->addFiles({m_folder.path() / "b.gridtune"});
        QCOMPARE(sidesShown(driver), "a.gridtune, b.gridtune 0.5");
        QTest::keyClick(driver.find<QComboBox>("compareBaseline"), Qt::Key_Down);
        driver.find<FilterPanel>()->setFilter({.hiddenValues = {{"block_size", 64}}});

        driver.window.workbench().reports.write(m_folder.path() / "chosen.html");
        QVERIFY2(eventually([&] { return driver.notice().starts_with("Wrote"); }), driver.notice().c_str());
        const std::string page = readFile(m_folder.path() / "chosen.html");
        VERIFY_CONTAINS(page, "a.gridtune against b.gridtune:</strong> 6 results");
        VERIFY_CONTAINS(page, "The overall speedup is 2.000×");
        VERIFY_CONTAINS(page, "but the MI100 is gfx908");
    }

    void plotDrawsEveryChartThatTheDataAllows() {
        const std::string study = studyOf("plot.gridtune", {{"v1", 1}, {"v2", 2}}).string();
        const std::string folder = (m_folder.path() / "charts").string();
        const ProgramRun run = runGridtune({"plot", study, "--view", "compare", "-o", folder, "--json"});
        QVERIFY2(run.exitCode == 0, run.errors.c_str());
        QCOMPARE(run.json()["files"].size(), 4U);
        QVERIFY(!QImage(QString::fromStdString(folder + "/compare_trend.png")).isNull());
        const ProgramRun refused =
            runGridtune({"plot", study, "--view", "compare", "--chart", "surface", "-o", folder});
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.errors, "two sizes");
    }
};

GRIDTUNE_TEST(ComparingTest)
#include "comparing_test.moc"
