#include "window_driver.hpp"

#include "gui/file_dialogs.hpp"
#include "gui/workspace.hpp"
#include "profile/figure_table.hpp"
#include "profile/profile_view.hpp"
#include "profile/timeline_view.hpp"
#include "sources/sources_tree.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"
#include "support/text.hpp"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTableView>

using namespace gridtune;
using test::eventually;
using test::WindowDriver;

class ProfilingTest : public QObject {
    Q_OBJECT

    static Path fixture(const char* name) { return test::sourceFolder() / "tests/data/profile" / name; }

    static bool awaitKernels(const WindowDriver& user, int count) {
        return eventually([&] { return user.find<FigureTable>("kernelTable")->model().rowCount() == count; });
    }

    static void chooseInNextFileDialog(WindowDriver& user, const Path& file) {
        auto* watch = new QTimer(&user.window);
        connect(watch, &QTimer::timeout, watch, [=] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                watch->stop();
                auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
                name->setText(pathText(file));
                QTest::keyClick(name, Qt::Key_Return);
            }
        });
        watch->start(10);
    }

private slots:
    void cleanup() { QSettings().remove("profiles"); }

    void goesFromAProfileToASweep() {
        const TemporaryFolder folder;
        std::filesystem::copy(fixture("kernels.hip"), folder.path());
        WindowDriver user;
        user.drop({fixture("trace.csv")});
        QVERIFY(awaitKernels(user, 3));
        QCOMPARE(user.find<Workspace>()->currentView(), user.find<ProfileView>());
        VERIFY_CONTAINS(user.find<QLabel>("profileTotals")->text().toStdString(),
                        "GPU time 85.0 µs  ·  elapsed 100 µs");

        QTableView& table = user.find<FigureTable>("kernelTable")->table();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 0)).center());
        QCOMPARE(user.window.document().profiles().kernel(), "scale<double>");
        chooseInNextFileDialog(user, folder.path() / "kernels.hip");
        QVERIFY(user.click("tuneKernel"));
        QVERIFY(eventually([&] { return user.window.workbench().spec.isOpen() || !user.notice().empty(); }));
        const std::string text = user.find<SpecPage>()->text().toStdString();
        VERIFY_CONTAINS(text + user.notice(), R"("function": "app::scale<double>")");
        VERIFY_CONTAINS(text, R"("default": { "block_size": 96 })");
        QVERIFY(user.find<SpecPage>()->isVisible());

        user.press(Qt::Key_F5);
        QVERIFY2(user.awaitResults(), user.notice().c_str());
        const Sweep& sweep = user.window.document().shown()->sweep();
        QCOMPARE(toText(sweep.configs.at(*sweep.defaultConfig)), "block_size=96");
        QCOMPARE(user.window.document().profiles().all().size(), 1U);
        QCOMPARE(user.window.size(), QSize(1280, 800));
    }

    void sharesTheSelectionWithTheTimeline() {
        WindowDriver user;
        user.drop({fixture("trace.csv")});
        QVERIFY(awaitKernels(user, 3));
        auto* timeline = user.find<TimelineView>();
        const QPoint blur = timeline->positionOf(1, 30000);
        VERIFY_CONTAINS(timeline->tipAt(blur).toStdString(), "blur\n20.0 µs, from 20.0 µs\nBlock 16×16, grid 8×8");
        QTest::mouseClick(timeline, Qt::LeftButton, {}, blur);
        QCOMPARE(user.window.document().profiles().kernel(), "blur");
        QCOMPARE(user.find<FigureTable>("kernelTable")->table().currentIndex().row(), 1);

        timeline->setFocus();
        user.press(Qt::Key_W);
        QCOMPARE(std::pair(timeline->from(), timeline->to()), std::pair(25000.0, 75000.0));
        QTest::keyClick(timeline, Qt::Key_Right);
        QCOMPARE(timeline->from(), 35000);
        VERIFY_CONTAINS(user.find<ProfileView>()->csv(), "stream 9,kernel,blur,20000,20000");

        user.find<QComboBox>("eventMarker")->setCurrentIndex(1);
        auto* events = user.find<FigureTable>("eventTable");
        QVERIFY(eventually([&] { return events->model().rowCount() == 3; }));
        VERIFY_CONTAINS(events->csv(), "blur,1,2e-05,0,,,,\n");
    }

    void searchesAndSortsFromTheKeyboard() {
        WindowDriver user;
        user.drop({fixture("trace.csv")});
        QVERIFY(awaitKernels(user, 3));
        auto* kernels = user.find<FigureTable>("kernelTable");
        QMenu* sortBy = kernels->actions().last()->menu();
        emit sortBy->aboutToShow();
        sortBy->actions().first()->trigger();
        QCOMPARE(kernels->model().index(0, 0).data().toString(), "blur");

        user.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(user.window.focusWidget(), "blur\r");
        QCOMPARE(kernels->model().rowCount(), 1);
        QCOMPARE(user.window.focusWidget(), &kernels->table());
    }

    void keepsRulesAndSeveralProfiles() {
        const TemporaryFolder folder;
        writeFile(folder.path() / "after.csv",
                  replaceAll(readFile(fixture("trace.csv")), "5050000,30000", "5050000,1000"));
        WindowDriver user;
        const OpenProfiles& profiles = user.window.document().profiles();
        user.drop({fixture("trace.csv")});
        QVERIFY(awaitKernels(user, 3));
        user.window.document().profiles().setKernel("scale<float>");
        QVERIFY(user.click("kernelRules"));
        auto* dialog = WindowDriver::awaitDialog<QDialog>();
        user.find<QPlainTextEdit>("rulesText")->setPlainText("scale( = x");
        VERIFY_CONTAINS(user.find<QPlainTextEdit>("rulesEffect")->toPlainText().toStdString(), "Line 1");
        user.find<QPlainTextEdit>("rulesText")->setPlainText("scale = <b>both");
        dialog->accept();
        QVERIFY(awaitKernels(user, 2));
        QCOMPARE(profiles.kernel(), "<b>both");
        QCOMPARE(OpenProfiles().rulesText(), "scale = <b>both");

        user.window.workbench().addFiles({pathText(folder.path() / "after.csv")});
        QVERIFY(eventually([&] { return profiles.all().size() == 2; }));
        auto* sources = user.find<SourcesTree>();
        QVERIFY(sources->isVisible());
        sources->setCurrentItem(sources->findItems("after.csv", Qt::MatchRecursive).value(0));
        QVERIFY(eventually([&] { return user.find<QLabel>("profileTotals")->text().contains(u"56.0 µs"); }));
        QCOMPARE(profiles.kernel(), "<b>both");
        user.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(profiles.isEmpty());
    }

    void closesOneOfSeveralProfiles() {
        const Path ncu = test::sourceFolder() / "tests/data/profiles/ncu_roofline.csv";
        const TemporaryFolder folder;
        const Path amd = folder.path() / "amd_kernel_stats.csv";
        writeFile(amd, "Name,Calls,TotalDurationNs,AverageNs,Percentage,MinNs,MaxNs,StdDev\nk,2,20,10,100,9,11,1\n");
        WindowDriver user;
        const OpenProfiles& profiles = user.window.document().profiles();
        user.drop({amd, ncu});
        QVERIFY(eventually([&] { return profiles.all().size() == 2; }));
        QCOMPARE(profiles.current()->profile().vendor, Vendor::Amd);
        QTest::keyClick(user.find<SourcesTree>(), Qt::Key_Delete);
        QCOMPARE(profiles.files(), std::vector{ncu});
        QCOMPARE(profiles.current()->profile().name, "ncu_roofline.csv");
        user.press(Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(profiles.isEmpty());
    }

    void profileOfAFolderStaysClosedUntilItIsAddedAgain() {
        const TemporaryFolder folder;
        for (const char* name : {"runs/a.csv", "runs/b.csv", "other/a.csv"}) {
            writeFile(folder.path() / name,
                      std::string("Name,Calls,TotalDurationNs,AverageNs,Percentage,MinNs,MaxNs,StdDev\n") + name +
                          ",2,20,10,100,9,11,1\n");
        }
        WindowDriver user;
        OpenProfiles& profiles = user.window.document().profiles();
        const auto openKernels = [&] {
            std::string names;
            for (const SharedProfile& profile : profiles.all()) {
                names += profile->profile().kernels.front().name + " ";
            }
            return names;
        };
        user.drop({folder.path() / "runs"});
        QVERIFY(eventually([&] { return openKernels() == "runs/a.csv runs/b.csv "; }));
        profiles.closeCurrent();
        user.window.workbench().addFiles({pathText(folder.path() / "other/a.csv")});
        QVERIFY(eventually([&] { return profiles.all().size() > 1; }));
        QCOMPARE(openKernels(), "runs/b.csv other/a.csv ");
        user.window.workbench().addFiles({pathText(folder.path() / "runs/a.csv")});
        QVERIFY(eventually([&] { return profiles.all().size() == 3; }));
    }

    void plotsTheSameViews() {
        const TemporaryFolder folder;
        const auto plot = [&](const char* view, const char* name) {
            const Path file = folder.path() / name;
            const auto run =
                test::runGridtune({"plot", fixture("trace.csv").string(), "--view", view, "-o", file.string()});
            return run.exitCode == 0 ? readFile(file) : run.errors;
        };
        VERIFY_CONTAINS(plot("kernels", "k.svg"), ">70.6%<");
        VERIFY_CONTAINS(plot("kernels", "k.csv"), ",20000,1,20000,,20000,20000,20000,16×16,8×8,40,");
        VERIFY_CONTAINS(plot("timeline", "t.svg"), ">stream 9<");
    }
};

GRIDTUNE_TEST(ProfilingTest)
#include "profiling_test.moc"
