#include "window_driver.hpp"

#include "gui/file_dialogs.hpp"
#include "import/import_dialog.hpp"
#include "import/role_table.hpp"
#include "shell/notice_bar.hpp"
#include "shell/warnings_bar.hpp"
#include "support/registry.hpp"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSemaphore>

using namespace gridtune;
using test::eventually;
using test::WindowDriver;

namespace {

/// 512 x 1024 has the best mean but slows one case; 128 x 256 gains a little in all; every default has 256 threads.
double syntheticRate(int threads, int blocks, const QString& type) {
    if (threads == 512 && blocks == 1024) {
        return type == u"f64" ? 90 : 150;
    }
    return threads == 128 && blocks == 256 ? 110 : threads == 256 ? 100 : 80;
}

QString writeSyntheticPrimbench(const Path& folder, const QString& arch) {
    const QString point = R"({"meta": {"algo": "host_api", "engine": "%1", "distribution": "uniform", "type": "%2",
        "cfg": {"threads": %3, "blocks": %4}}, "bytes_per_second": %5e9, "noise_percent": 0.1})";
    QStringList points;
    for (const char* engine : {"lfsr113", "mrg31k3p", "mrg32k3a", "mt19937", "mtgp32", "philox4_32_10",
                               "threefry2_32_20", "threefry2_64_20", "threefry4_32_20", "threefry4_64_20", "xorwow"}) {
        for (const char* type : {"u32", "f32", "f64"}) {
            for (int config = 0; config < 9; ++config) {
                const int threads = 128 << (config / 3);
                const int blocks = 256 << (config % 3);
                points << point.arg(engine, type).arg(threads).arg(blocks).arg(syntheticRate(threads, blocks, type));
            }
        }
    }
    const QString file =
        R"({"context": {"results_version": "4.0.0", "general": {"gpu": {"arch": "%1", "name": "synthetic"}}}, "specializations": [%2]})";
    const Path path = folder / (arch.toStdString() + ".json");
    writeFile(path, file.arg(arch, points.join(u',')).toStdString());
    return pathText(path);
}

/// Block size 32 lacks a case.
Path writeSyntheticTable(const Path& folder) {
    writeFile(folder / "tiles.csv", "block_size,size,time_ms\n64,100,4\n64,200,8\n128,100,2\n128,200,4\n32,100,1\n");
    return folder / "tiles.csv";
}

/// Takes the guess if the import dialog asks about it.
bool openTable(WindowDriver& user, const Path& table) {
    user.drop({table});
    return user.awaitResults() && (QApplication::activeModalWidget() == nullptr || user.click("importButton"));
}

} // namespace

class ImportingTest : public QObject {
    Q_OBJECT
private slots:
    void exportsElevenRocrandHeadersWithOneSafeAlternative() {
        const TemporaryFolder folder;
        WindowDriver user;
        user.window.workbench().open(
            {writeSyntheticPrimbench(folder.path(), "gfx90a"), writeSyntheticPrimbench(folder.path(), "gfx942")},
            rocrandDefaultsName);
        QVERIFY2(user.awaitResults(), user.notice().c_str());
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        auto* picks = user.find<QListWidget>("pickList");
        QCOMPARE(picks->count(), 22);
        const QListWidgetItem* row = picks->findItems("xorwow on gfx942", Qt::MatchExactly).value(0);
        QVERIFY(row != nullptr);
        picks->scrollToItem(row);
        QTest::mouseClick(picks->viewport(), Qt::LeftButton, {}, picks->visualItemRect(row).center());
        QVERIFY(user.click("takeSafe"));

        const Path out = folder.path() / "config";
        QVERIFY(user.beginExport(out, HeaderStyle::Rocrand));
        QVERIFY(user.click("exportButton"));
        QVERIFY(eventually([&] { return user.notice().starts_with("Exported 11 files"); }));
        const QStringList headers = QDir(pathText(out)).entryList(QDir::Files);
        QCOMPARE(headers.size(), 11);
        for (const QString& header : headers) {
            const std::string text = readFile(out / header.toStdString());
            const bool overridden = header == u"xorwow_config.hpp";
            VERIFY_CONTAINS(text, "gfx90a: return 512;");
            VERIFY_CONTAINS(text, "gfx90a: return 1024;");
            VERIFY_CONTAINS(text, overridden ? "gfx942: return 128;" : "gfx942: return 512;");
            VERIFY_CONTAINS(text, overridden ? "gfx942: return 256;" : "gfx942: return 1024;");
        }

        user.answerNextQuestion("Cancel");
        QVERIFY(!user.window.close());
        QVERIFY(user.asked.contains("picks"));
        QVERIFY(user.click("resetPick"));
        QTest::keyClick(user.find<QComboBox>("policy"), Qt::Key_Down);
        QVERIFY(user.awaitResults());
        for (const Selection& selection : user.window.document().selections()) {
            QCOMPARE(*findValue(selection.ranking.sweep().configs.at(*selection.config), "block_size"), Value(128));
        }
    }

    void addsAnArchitectureToRocrandFromTheKeyboard() {
        const TemporaryFolder folder;
        const Path out = folder.path() / "config";
        WindowDriver user;
        const auto type = [](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        };
        for (const char* arch : {"gfx90a", "gfx942"}) {
            user.drop({toPath(writeSyntheticPrimbench(folder.path(), arch))});
            QVERIFY(eventually([&] { return user.notice().starts_with("rocRAND chooses"); }));
            user.press(Qt::Key_U, Qt::AltModifier);
            QVERIFY(eventually([&] { return user.notice().empty(); }));
            QVERIFY(user.awaitResults());
            QVERIFY(user.window.document().shown()->baselineIsDefault());
            if (arch == std::string("gfx942")) {
                user.press(Qt::Key_PageDown, Qt::ControlModifier);
                user.press(Qt::Key_4, Qt::AltModifier);
                QCOMPARE(QApplication::focusWidget()->objectName(), "pickList");
                type(Qt::Key_Tab);
                QCOMPARE(QApplication::focusWidget()->objectName(), "takeSafe");
                type(Qt::Key_Space);
            }

            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            user.press(Qt::Key_E, Qt::ControlModifier);
            QVERIFY(WindowDriver::awaitDialog<QDialog>() != nullptr);
            user.find<QLineEdit>("exportFolder")->setText(pathText(out));
            QVERIFY(eventually([&] { return user.find<QPushButton>("exportButton")->isEnabled(); }));
            QTest::keyClick(user.find<QLineEdit>("exportFolder"), Qt::Key_Return);
            QVERIFY(eventually([&] { return QApplication::activeModalWidget() == nullptr; }));
            VERIFY_CONTAINS(user.notice(), "Exported 11 files");
        }
        VERIFY_CONTAINS(readFile(out / "mrg31k3p_config.hpp"), "gfx942: return 128;");
        VERIFY_CONTAINS(readFile(out / "mrg31k3p_config.hpp"), "gfx90a: return 512;");
        VERIFY_CONTAINS(readFile(out / "xorwow_config.hpp"), "gfx942: return 512;");
    }

    void tabsThroughTheWindowInReadingOrder() {
        const TemporaryFolder folder;
        WindowDriver user;
        QVERIFY(!user.find<QAction>("showTab0")->isEnabled());
        user.drop({toPath(writeSyntheticPrimbench(folder.path(), "gfx90a"))});
        QVERIFY(user.awaitResults());
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.press(Qt::Key_1, Qt::AltModifier);
        const QWidget* first = QApplication::focusWidget();
        QStringList visited;
        do {
            const QWidget* stop = QApplication::focusWidget();
            visited << stop->objectName() + stop->accessibleName() + stop->property("text").toString();
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        } while (QApplication::focusWidget() != first && visited.size() < 100);
        QVERIFY(visited.size() < 100);
        const QRegularExpression order(
            "^Sources.*Filters.*Use rocRAND.*heatmapX.*Heatmap cells.*pickPick.*policy.*pickList.*Log");
        QVERIFY2(visited.join(u',').contains(order), qPrintable(visited.join(u',')));
    }

    void changesARoleInTheImportDialog() {
        const TemporaryFolder folder;
        WindowDriver user;
        QVERIFY2(openTable(user, writeSyntheticTable(folder.path())), user.notice().c_str());
        const auto bestBlockSize = [&] {
            const auto& shown = user.window.document().shown();
            return toText(*findValue(shown->sweep().configs.at(*shown->best()), "block_size"));
        };
        QCOMPARE(bestBlockSize(), "128");
        QVERIFY(!user.find<WarningsBar>("dataWarnings")->warnings().isEmpty());

        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        user.press(Qt::Key_I, Qt::ControlModifier);
        const auto* roles = WindowDriver::awaitDialog<ImportDialog>()->findChild<RoleTable*>();
        QWidget* role = roles->cellWidget(roles->findItems("size", Qt::MatchExactly).at(0)->row(), 2);
        QTest::keyClick(role, Qt::Key_Home);
        QVERIFY(eventually([&] { return user.find<QPushButton>("importButton")->isEnabled(); }));
        QTest::keyClick(user.find<QLineEdit>("importArch"), Qt::Key_Return);
        QVERIFY(user.awaitResults());
        QVERIFY(user.window.document().shown()->sweep().configs.column("size"));
        QCOMPARE(bestBlockSize(), "32");
    }

    void replacesAForeignFileOnlyWhenTold() {
        const TemporaryFolder folder;
        const Path header = folder.path() / "lfsr113_config.hpp";
        writeFile(header, "// mine\n");
        WindowDriver user;
        user.window.workbench().open({writeSyntheticPrimbench(folder.path(), "gfx90a")}, rocrandDefaultsName);
        QVERIFY(user.awaitResults());
        QVERIFY(user.beginExport(folder.path(), HeaderStyle::Cpp));
        QVERIFY(user.click("exportPerCase"));
        QVERIFY(eventually([&] { return !user.find<QLabel>("exportCost")->text().isEmpty(); }));
        VERIFY_CONTAINS(user.find<QLabel>("exportCost")->text().toStdString(), "up to 2");
        QVERIFY(!user.find<QPushButton>("exportButton")->isEnabled());
        QVERIFY(user.click("exportForce"));
        QCOMPARE(readFile(header), "// mine\n");
        QVERIFY(user.click("exportButton"));
        QVERIFY(eventually([&] { return user.notice().starts_with("Exported"); }));
        VERIFY_CONTAINS(readFile(header), "gfx90a");
    }

    void keepsWhatIsOpenWhenAFileCannotBeRead() {
        const TemporaryFolder folder;
        WindowDriver user;
        QVERIFY(openTable(user, writeSyntheticTable(folder.path())));
        user.drop({folder.path() / "<i>missing.csv"});
        QVERIFY(eventually([&] { return user.notice().find("<i>missing.csv") != std::string::npos; }));
        QCOMPARE(user.window.document().selections().size(), 1U);
    }

    void dropsTheAnswerToASupersededJob() {
        QSemaphore begun;
        std::vector<int> answers;
        LatestJob job;
        const auto request = [&](int number) {
            job.start(
                [&, number](const LatestJob::Context&) -> LatestJob::Answer {
                    begun.release();
                    return [&, number] { answers.push_back(number); };
                },
                [&](const std::exception&) { answers.push_back(0); });
        };
        request(1);
        begun.acquire();
        request(2);
        QVERIFY(eventually([&] { return !job.isBusy(); }));
        QCOMPARE(answers, std::vector{2});
    }
};

GRIDTUNE_TEST(ImportingTest)
#include "importing_test.moc"
