#include "gui/spec/sweep_command_line.hpp"
#include "window_driver.hpp"

#include "gui/file_dialogs.hpp"
#include "remotes/device_chooser.hpp"
#include "remotes/remotes_dialog.hpp"
#include "shell/notice_bar.hpp"
#include "support/paths.hpp"
#include "support/planted_command.hpp"
#include "support/registry.hpp"
#include "support/shell_words.hpp"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSpinBox>

using namespace gridtune;

namespace {

constexpr const char* syntaxLadenValue = "=SUM(A1) $(touch made) `touch made`; <b>x</b> &amp; \\emph{y} 50% 'z";

void fillInRemote(const test::WindowDriver& user, const QString& name, const QString& launcher, const Path& worker) {
    QTest::keyClicks(user.find<QLineEdit>("remoteName"), name);
    QTest::keyClicks(user.find<QLineEdit>("remoteLauncher"), launcher);
    QTest::keyClicks(user.find<QLineEdit>("remoteWorkerPath"), pathText(worker));
}

bool remoteVerdictSays(const test::WindowDriver& user, const QString& part) {
    return test::eventually([&] { return user.find<NoticeBar>("remoteVerdict")->message().contains(part); });
}

bool listsCommands(const test::WindowDriver& user) {
    return test::eventually([&] { return !user.find<QPlainTextEdit>("specCommands")->toPlainText().isEmpty(); });
}

/// Returns the item's row, once it is there.
int chooseDeviceItem(const test::WindowDriver& user, const QString& start) {
    auto* chooser = user.find<DeviceChooser>();
    test::eventually([&] { return chooser->findText("Host", Qt::MatchStartsWith) >= 0; });
    const int row = chooser->findText(start, Qt::MatchStartsWith);
    if (row >= 0) {
        emit chooser->activated(row);
    }
    return row;
}

} // namespace

class RemotesTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QSettings().remove("remotes"); }

    void sweepsTwoLabelsThroughASavedRemote() {
        test::PlantedCommand planted;
        planted.setScript("printf 'note: %s via %s\\n' \"$3\" \"$VIA\"\n" +
                          std::string(test::PlantedCommand::printRate));
        planted.spec["command"]["argv"].push_back("{note}");
        planted.spec["command"]["env"]["SPEED"] = "{speed}";
        planted.spec["labels"]["main"] = {{"speed", 10}, {"note", syntaxLadenValue}};
        planted.spec["labels"]["next"] = {{"speed", 20}, {"note", "plain"}};
        {
            test::WindowDriver user;
            user.find<QAction>("remotes")->trigger();
            fillInRemote(user, "far", "env VIA=far", test::gridtuneProgram());
            QVERIFY(user.click("testRemote"));
            QVERIFY(remoteVerdictSays(user, "It works"));
            QVERIFY(user.click("closeRemotes"));
        }
        test::WindowDriver user;
        QVERIFY(chooseDeviceItem(user, "far · Host") > 0);
        user.drop({planted.save()});
        QVERIFY(listsCommands(user));
        const QStringList commands = user.find<QPlainTextEdit>("specCommands")->toPlainText().split(u'\n');
        QCOMPARE(commands.size(), 6);
        QCOMPARE(commands[0].toStdString(), "SPEED=10 ./bench 16 1000 " + shellWord(syntaxLadenValue));
        VERIFY_CONTAINS(user.find<NoticeBar>("specVerdict")->message().toStdString(), "Measurements: 6");
        VERIFY_CONTAINS(user.find<QLabel>("specCommand")->text().toStdString(),
                        "--launcher 'env VIA=far' --worker-path " + shellWord(test::gridtuneProgram().string()) +
                            " --device host");
        QVERIFY(!user.find<QAction>("inspect")->isEnabled());
        QVERIFY(planted.runs().empty());

        QVERIFY(user.click("specRun"));
        QVERIFY2(user.awaitResults(), user.notice().c_str());
        Document& document = user.window.document();
        QCOMPARE(document.selections().size(), 2U);
        QCOMPARE(document.selections()[0].ranking.value(1, 0), 10000.0);
        QCOMPARE(document.selections()[1].ranking.value(1, 0), 20000.0);
        QCOMPARE(document.shown()->best(), ConfigIndex{1});
        document.setSpot(Spot{0});
        const QString printed = QStringLiteral("note: %1 via far\nrate: 9744\n").arg(syntaxLadenValue);
        QTRY_COMPARE(user.find<QPlainTextEdit>("runOutput")->toPlainText(), printed);
        QCOMPARE(user.find<QComboBox>("runChoice")->itemText(1), "Run 2 of 2: exit status 0");
        QVERIFY(!std::filesystem::exists(planted.file("made")));

        user.press(Qt::Key_F6);
        QVERIFY2(user.awaitResults(), user.notice().c_str());
        QCOMPARE(planted.runs().size(), 16U);
        QCOMPARE(document.selections().size(), 2U);
        QCOMPARE(user.find<QPlainTextEdit>("runOutput")->toPlainText(), printed);
    }

    void cancelsATestThatWaitsInAQueue() {
        const TemporaryFolder folder;
        test::writeScript(folder.path() / "queue",
                          "echo 'job 7 queued and waiting for resources' >&2\nwhile read -r line; do :; done");
        test::WindowDriver user;
        user.find<QAction>("remotes")->trigger();
        fillInRemote(user, {}, pathText(folder.path() / "queue"), {});
        QVERIFY(user.click("testRemote"));
        QVERIFY(test::eventually(
            [&] { return user.find<QPlainTextEdit>("remoteLog")->toPlainText().contains(u"waiting in the queue"); }));
        QVERIFY(user.click("testRemote"));
        QVERIFY(remoteVerdictSays(user, "cancelled"));

        QVERIFY(user.click("addRemote"));
        fillInRemote(user, "bare", "env", folder.path() / "absent");
        QVERIFY(user.click("testRemote"));
        QVERIFY(remoteVerdictSays(user, "there is no gridtune at"));
        user.answerNextQuestion("Remove");
        QVERIFY(user.click("removeRemote"));
        QCOMPARE(QSettings().value("remotes/size").toInt(), 1);
        QCOMPARE(user.find<QLineEdit>("remoteLauncher")->text(), pathText(folder.path() / "queue"));
    }

    void goesOnWithoutARemoteThatFails() {
        test::PlantedCommand planted;
        planted.spec.erase("parameters");
        planted.spec["command"]["argv"][1] = "32";
        planted.setScript("echo \"rate: 5\"; [ $run = 1 ] || { echo broke; exit 3; }");
        test::WindowDriver user;
        user.find<QAction>("remotes")->trigger();
        fillInRemote(user, "gone", "env", planted.file("absent"));
        QVERIFY(user.click("closeRemotes"));
        const int row = chooseDeviceItem(user, "gone");
        chooseDeviceItem(user, "Host");
        chooseDeviceItem(user, "Several");
        QVERIFY(user.click(qPrintable(QStringLiteral("useDevice%1").arg(row))));
        QTest::keyClick(user.find<QSpinBox>(qPrintable(QStringLiteral("launches%1").arg(row))), Qt::Key_Up);
        QVERIFY(user.click("useDevices"));
        QCOMPARE(user.find<DeviceChooser>()->currentText(), "3 devices…");
        user.drop({planted.save()});
        QVERIFY(listsCommands(user));
        const std::string line = user.find<QLabel>("specCommand")->text().toStdString();
        VERIFY_CONTAINS(line, "--device host && gridtune sweep");
        VERIFY_CONTAINS(line, "--launcher env --launcher env --worker-path");

        QVERIFY(user.click("specRun"));
        QVERIFY2(user.awaitResults(), user.notice().c_str());
        VERIFY_CONTAINS(user.notice(), "there is no gridtune at");
        user.window.document().setSpot(Spot{0});
        QTRY_COMPARE(user.find<QComboBox>("runChoice")->currentText(), "Run 2 of 2: exit status 3");
        QCOMPARE(user.find<QPlainTextEdit>("runOutput")->toPlainText(), "rate: 5\nbroke\n");
    }

    void startsFromATemplateThatIsValid() {
        const OpenSpec draft = draftCommandSpec("/nowhere/bench.json");
        const SpecSize size = sizeOfSpec(draft.text.toStdString(), draft.path, {}, {});
        QCOMPARE(size.measurements, 6U);
        QVERIFY(size.commands && size.commands->lines.first().endsWith(u" bs=4096"));
    }
};

GRIDTUNE_TEST(RemotesTest)
#include "remotes_test.moc"
