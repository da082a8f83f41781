#include "window_driver.hpp"

#include "gui/file_dialogs.hpp"
#include "gui/language_menu.hpp"
#include "gui/window_keeper.hpp"
#include "gui/workspace.hpp"
#include "language/catalogue.hpp"
#include "picks/picks_panel.hpp"
#include "plot/view.hpp"
#include "qt_text.hpp"
#include "shell/decimal_box.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QTabWidget>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

#include <clocale>

using namespace gridtune;
using test::eventually;
using test::WindowDriver;

namespace {

constexpr Language german = languages[1];
constexpr Language chinese = languages[2];

/// Synthetic: two builds, with a failed config, a case that lacks one, and the best on the edge, so that there are
/// warnings to show.
Path writeTwoBuilds(const Path& folder) {
    std::string table = "kernel,arch,label,n,block_size,grid_size,time_ms\n";
    for (const int build : {1, 2}) {
        for (const int size : {1000, 2000}) {
            for (int config = 0; config < (size == 1000 ? 16 : 15); ++config) {
                table += QStringLiteral("saxpy,gfx90a,v%1,%2,%3,%4,%5\n")
                             .arg(build)
                             .arg(size)
                             .arg(64 << (config % 4))
                             .arg(1024 << (config / 4))
                             .arg(config == 5 ? 0 : size * (1.25 + config) / build)
                             .toStdString();
            }
        }
    }
    writeFile(folder / "builds.csv", table);
    return folder / "builds.csv";
}

Path languageFixture(const char* name) {
    return test::sourceFolder() / "tests/data" / name;
}

bool openSweepsAndProfiles(WindowDriver& user, const Path& sweeps) {
    user.drop({sweeps, languageFixture("profile/trace.csv"), languageFixture("profiles/ncu_roofline.csv")});
    return user.awaitResults() && eventually([&] { return !user.window.document().profiles().isEmpty(); });
}

/// Shows each tab that is a view, once it has its figures.
void forEachView(WindowDriver& user, const std::function<void(View&)>& visit) {
    QTabWidget& tabs = user.find<Workspace>()->tabs();
    for (int index = 0; index < tabs.count(); ++index) {
        if (auto* view = qobject_cast<View*>(tabs.widget(index)); view != nullptr && tabs.isTabVisible(index)) {
            tabs.setCurrentIndex(index);
            QVERIFY2(eventually([&] { return !view->csv().empty(); }), view->metaObject()->className());
            visit(*view);
        }
    }
}

QStringList textsOfModel(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
    QStringList texts;
    for (const int role : {Qt::DisplayRole, Qt::ToolTipRole}) {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (int column = 0; model.hasIndex(row, column, parent); ++column) {
                texts << model.index(row, column, parent).data(role).toString()
                      << model.headerData(column, Qt::Horizontal, role).toString();
            }
            if (const QModelIndex first = model.index(row, 0, parent); model.hasChildren(first)) {
                texts << textsOfModel(model, first);
            }
        }
    }
    return texts;
}

/// Of all that is inside, whether it is on show or not. What users type is left out.
QStringList textsOfWidgets(const QWidget& top) {
    QStringList texts{top.windowTitle()};
    for (const QObject* part : top.findChildren<QObject*>()) {
        for (const char* property : {"title", "toolTip", "placeholderText", "accessibleName", "windowTitle"}) {
            texts << part->property(property).toString();
        }
        if (part->inherits("QLabel") || part->inherits("QAbstractButton") || part->inherits("QAction")) {
            texts << part->property("text").toString();
        }
        if (const auto* box = qobject_cast<const QComboBox*>(part)) {
            texts << textsOfModel(*box->model());
        } else if (const auto* list = qobject_cast<const QAbstractItemView*>(part); list && list->model()) {
            texts << textsOfModel(*list->model());
        }
    }
    return texts;
}

QStringList textsOfPicture(View& view) {
    const TemporaryFolder folder;
    view.save(folder.path() / "view.svg");
    QStringList texts;
    for (QXmlStreamReader xml(toQString(readFile(folder.path() / "view.svg"))); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
            texts << xml.readElementText();
        }
    }
    return texts;
}

/// The lines with two English words in a row, which names, units and keys do not have. Commands stay as they are.
std::string englishAmong(const QStringList& texts) {
    static const QRegularExpression prose(QStringLiteral(R"((?<![\w.-])[A-Za-z][a-z]* [a-z]{2,}(?![\w=*-]))"));
    static const QRegularExpression code(
        QStringLiteral(R"(\b(apt|gridtune|ncu|nsys|rocprof\S*|void|srun|ssh) [ -~]*)"));
    QStringList found;
    for (const QString& text : texts) {
        const QString plain = Qt::mightBeRichText(text) ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
        for (const QString& line : plain.split(u'\n')) {
            if (QString(line).remove(code).contains(prose)) {
                found << line;
            }
        }
    }
    found.removeDuplicates();
    return found.join(u'\n').toStdString();
}

/// The entries whose key another in the same menu has.
QStringList clashingKeys(const QList<QAction*>& actions) {
    QStringList clashes;
    QSet<QKeySequence> taken;
    for (const QAction* action : actions) {
        if (const QKeySequence key = QKeySequence::mnemonic(action->text()); taken.contains(key)) {
            clashes << action->text();
        } else if (!key.isEmpty()) {
            taken << key;
        }
        if (const QMenu* menu = action->menu()) {
            clashes << clashingKeys(menu->actions());
        }
    }
    return clashes;
}

std::map<std::string, std::string> contentsOfFolder(const Path& folder) {
    std::map<std::string, std::string> contents;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        contents[file.path().filename()] = readFile(file.path());
    }
    return contents;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    TemporaryFolder m_folder;
    Path m_builds = writeTwoBuilds(m_folder.path());

    /// Compiles it into m_folder, for LOCPATH.
    bool makeGermanLocale() const {
        const Path locale = m_folder.path() / "de_DE.UTF-8";
        return std::filesystem::exists(locale / "LC_NUMERIC") ||
               runProcess({"env", "localedef", "-i", "de_DE", "-f", "UTF-8", locale}).end.succeeded();
    }

    /// Each view's CSV, and the header that the window exports.
    void collectFilesOfWindow(const Language& language, std::map<std::string, std::string>& files) const {
        useLanguage(language);
        const TemporaryFolder out;
        WindowDriver user;
        QVERIFY2(openSweepsAndProfiles(user, m_builds), user.notice().c_str());
        QVERIFY(user.beginExport(out.path(), HeaderStyle::Cpp));
        QVERIFY(user.click("exportButton"));
        QVERIFY(eventually([&] { return !user.notice().empty() && !QApplication::activeModalWidget(); }));
        files = contentsOfFolder(out.path());
        QVERIFY(!files.empty());
        forEachView(user, [&](View& view) {
            files[view.metaObject()->className()] = view.csv();
            for (View* part : view.findChildren<View*>()) {
                files[view.metaObject()->className()] += part->csv();
            }
        });
    }

private slots:
    void cleanup() {
        for (const char* variable : {"LANGUAGE", "LC_MESSAGES", "LANG", "LOCPATH"}) {
            qunsetenv(variable);
        }
        qputenv("LC_ALL", "C.UTF-8");
        std::setlocale(LC_ALL, "");
        QSettings().remove("window/language");
        useLanguage(english);
    }

    void followsTheEnvironment() {
        for (const auto& [list, all, messages, lang, expected] : {std::array{"", "", "", "de_AT.UTF-8", "de"},
                                                                  {"", "", "zh_CN.UTF-8", "de_DE.UTF-8", "zh_CN"},
                                                                  {"", "en_GB.UTF-8", "zh_CN.UTF-8", "de_DE", "en"},
                                                                  {"fr:de:en", "", "", "fr_FR.UTF-8", "de"},
                                                                  {"en:de", "", "", "de_DE.UTF-8", "en"},
                                                                  {"de", "C", "", "", "en"},
                                                                  {"", "", "", "zh_SG.UTF-8", "zh_CN"},
                                                                  {"", "", "", "zh_TW.UTF-8", "en"},
                                                                  {"", "", "", "", "en"}}) {
            qputenv("LANGUAGE", list);
            qputenv("LC_ALL", all);
            qputenv("LC_MESSAGES", messages);
            qputenv("LANG", lang);
            QCOMPARE(std::string(systemLanguage().code), std::string(expected));
        }
    }

    void translatesMessagesButNotTheNamesInThem() {
        const std::string message = "the device table has no 'shared memory'. It is not in any catalogue.";
        QCOMPARE(translatedMessage(message), toQString(message));
        useLanguage(german);
        QCOMPARE(translatedMessage(message),
                 "die Gerätetabelle enthält kein 'shared memory'. It is not in any catalogue.");
        QCOMPARE(translatedMessage("/data/runs in may/a.json: the device table has no '%2 x'"),
                 "/data/runs in may/a.json: die Gerätetabelle enthält kein '%2 x'");
        QCOMPARE(translatedMessage("the gain over the default is within noise: 0.98× to 1.02×"),
                 "der Gewinn gegenüber dem Standard liegt im Rauschen: 0.98× bis 1.02×");
        useLanguage(chinese);
        QCOMPARE(translatedMessage("With grid_size 32 → 64: 1.04× slower by mean speedup, which is within noise."),
                 "改为 grid_size 32 → 64：按平均加速比，更慢 1.04×，在噪声范围之内。");
        VERIFY_CONTAINS(translatedMessage("no repeats: It failed while trying to profile").toStdString(),
                        "It failed while trying to profile");
    }

    void putsEveryFigureOfEveryMessageInItsPlace() {
        const auto filled = [](QString form) { return form.replace(QRegularExpression("%([1-9])"), "7\\1.5"); };
        QStringList wrong;
        for (const Language& language : {german, chinese}) {
            useLanguage(language);
            const auto templates =
                Catalogue(":/translations/gridtune_" + toQString(language.code) + ".ts").textsOf("Core");
            QVERIFY(templates.size() > 500);
            for (const auto& [source, translation] : templates) {
                if (const QString text = translatedMessage(filled(source).toStdString()); text != filled(translation)) {
                    wrong << source + " -> " + text;
                }
            }
        }
        QVERIFY2(wrong.isEmpty(), wrong.join(u'\n').toStdString().c_str());
    }

    void showsNoEnglishInChinese() {
        useLanguage(chinese);
        WindowDriver user;
        QStringList texts = textsOfWidgets(user.window);
        QVERIFY2(openSweepsAndProfiles(user, m_builds), user.notice().c_str());
        QVERIFY(user.pickCell({{"block_size", 128}, {"grid_size", 1024}}));
        int views = 0;
        forEachView(user, [&](View& view) {
            texts << textsOfWidgets(user.window) << textsOfPicture(view);
            ++views;
        });
        QVERIFY(views >= 7);
        bool wasRead = false;
        QTimer reader; // Some dialogs do not return before they are closed.
        connect(&reader, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                texts << textsOfWidgets(*dialog);
                dialog->reject();
                wasRead = true;
            }
        });
        reader.start(10);
        for (const char* command : {"exportHeader", "report", "remotes", "importSettings"}) {
            user.find<QAction>(command)->trigger();
            QVERIFY2(eventually([&] { return wasRead; }), command);
            wasRead = false;
        }
        user.drop({m_folder.path() / "missing.csv"});
        QVERIFY(eventually([&] { return user.notice().find("missing.csv") != std::string::npos; }));
        texts << toQString(user.notice());
        const std::string left = englishAmong(texts);
        QVERIFY2(left.empty(), left.c_str());
        QCOMPARE(englishAmong({"未知 not translated"}), "未知 not translated");
    }

    void writesAReportInChineseOnRequest() {
        const Path report = m_folder.path() / "chinese.html";
        const test::ProgramRun run =
            test::runGridtune({"report", m_builds, languageFixture("profile/trace.csv"),
                               languageFixture("profiles/ncu_roofline.csv"), "--language", "zh_CN", "-o", report});
        QVERIFY2(run.exitCode == 0, run.errors.c_str());
        const QString text = QTextDocumentFragment::fromHtml(toQString(readFile(report))).toPlainText();
        QVERIFY(text.contains(u"加速比"));
        QVERIFY(readFile(report).find("<html lang=\"zh-CN\">") != std::string::npos);
        const std::string left = englishAmong({text});
        QVERIFY2(left.empty(), left.c_str());
    }

    void givesEachMenuEntryItsOwnKey() {
        for (const Language& language : languages) {
            WindowKeeper keeper(language, test::gridtuneProgram());
            QCOMPARE(clashingKeys(keeper.window().menuBar()->actions()).join(", "), QString());
        }
    }

    void reopensTheSameFilesInTheChosenLanguage() {
        WindowKeeper keeper(english, test::gridtuneProgram());
        const auto firstMenu = [&] { return keeper.window().menuBar()->actions().first()->text(); };
        const auto isOpen = [&] { return keeper.window().document().origin().files == std::vector{m_builds}; };
        keeper.window().show();
        keeper.window().workbench().open({pathText(m_builds)});
        QVERIFY(eventually(isOpen));
        keeper.window().docks().picks->setOptions({Policy::Safe, 5});
        keeper.window().workbench().spec.adopt(draftCommandSpec(m_folder.path() / "unsaved.json"));
        QTimer answer;
        connect(&answer, &QTimer::timeout, [] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                const auto buttons = box->buttons();
                (*std::ranges::find(buttons, "Reopen", &QAbstractButton::text))->click();
            }
        });
        answer.start(10);
        keeper.window().findChild<QAction*>("language_de")->trigger();
        QVERIFY(eventually([&] { return firstMenu() == u"&Datei" && isOpen(); }));
        QVERIFY(keeper.window().isVisible());
        QVERIFY(preferredLanguage() == german);
        QCOMPARE(keeper.window().document().options().policy, Policy::Safe);
        QCOMPARE(keeper.window().document().options().tolerancePercent, 5.0);
        QVERIFY(keeper.window().workbench().spec.isOpen());
        QCOMPARE(keeper.window().workbench().spec.spec().path, m_folder.path() / "unsaved.json");
    }

    void readsATypedCommaAsItWasMeant() {
        const auto typed = [](const Language& language, const char* keys) {
            useLanguage(language);
            DecimalBox box;
            box.setDecimals(1);
            box.setRange(0.1, 1e9);
            box.setSuffix(" GB/s");
            box.selectAll();
            QTest::keyClicks(&box, keys);
            QTest::keyClick(&box, Qt::Key_Return);
            return box.value();
        };
        for (const Language& language : languages) {
            QCOMPARE(typed(language, "1555,5"), 1555.5);
            QCOMPARE(typed(language, "1555.5"), 1555.5);
        }
        QCOMPARE(typed(english, "1,555"), 1555.0);
        QCOMPARE(typed(english, "1,234,567.5"), 1234567.5);
    }

    void windowWritesTheSameFilesInEveryLanguageAndLocale() {
        std::map<std::string, std::string> expected;
        collectFilesOfWindow(english, expected);
        if (!makeGermanLocale()) {
            QSKIP("localedef cannot build de_DE.UTF-8. On Debian: apt install locales");
        }
        qputenv("LOCPATH", m_folder.path().c_str());
        for (const Language& language : {german, chinese}) {
            // As QApplication does at the start.
            QVERIFY(std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr);
            QCOMPARE(std::localeconv()->decimal_point, ",");
            QLocale::setDefault(QLocale(QLocale::German));
            std::map<std::string, std::string> files;
            collectFilesOfWindow(language, files);
            QCOMPARE(files.size(), expected.size());
            for (const auto& [name, content] : expected) {
                QCOMPARE(files[name], content);
            }
        }
    }

    void commandsWriteTheSameInEveryLocale() {
        if (!makeGermanLocale()) {
            QSKIP("localedef cannot build de_DE.UTF-8. On Debian: apt install locales");
        }
        const Path out = m_folder.path() / "out";
        const std::string study = out / "a.gridtune";
        const std::string profile = languageFixture("profiles/ncu_roofline.csv");
        const std::vector<std::vector<std::string>> commands{
            {"convert", m_builds, "-o", study},
            {"convert", study, "-o", out / "a.csv"},
            {"select", study},
            {"select", study, "--json"},
            {"compare", study},
            {"export", study, "--style", "cpp", "-o", out},
            {"init", languageFixture("run/planted.hip"), "-o", out / "spec.json"},
            {"profile", profile},
            {"roofline", profile, "--json"},
            {"plot", profile, "--view", "kernels", "-o", out / "kernels.csv"},
            {"report", study, profile, "-o", m_folder.path() / "report.html", "--json"},
            {"info", out / "missing.csv"}};
        std::array<std::map<std::string, std::string>, 2> results;
        for (const bool inGerman : {false, true}) {
            std::filesystem::remove_all(out);
            std::filesystem::create_directory(out);
            std::string printed;
            for (const auto& command : commands) {
                const test::ProgramRun run = test::runGridtune(
                    command, {"LOCPATH=" + m_folder.path().string(), inGerman ? "LANGUAGE=de" : "LANGUAGE=",
                              inGerman ? "LC_ALL=de_DE.UTF-8" : "LC_ALL=C.UTF-8"});
                QVERIFY2((run.exitCode == 0) == (command[0] != "info"), (command[0] + ": " + run.errors).c_str());
                printed += run.output + run.errors;
            }
            results[inGerman] = contentsOfFolder(out);
            results[inGerman]["terminal"] = printed;
        }
        QCOMPARE(results[1].size(), results[0].size());
        for (const auto& [name, content] : results[0]) {
            QVERIFY2(results[1][name] == content, name.c_str());
        }
    }
};

GRIDTUNE_TEST(LanguageTest)
#include "language_test.moc"
