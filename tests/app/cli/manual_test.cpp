#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"

#include <QRegularExpression>

using namespace gridtune;
using namespace gridtune::test;

class ManualTest : public QObject {
    Q_OBJECT

    static QString textOf(const Path& page) { return QString::fromStdString(readFile(page)); }

    static std::vector<Path> pages() {
        std::vector<Path> all{sourceFolder() / "README.md"};
        for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "docs")) {
            if (entry.path().extension() == ".md") {
                all.push_back(entry.path());
            }
        }
        return all;
    }

    /// The first group of each match.
    static QStringList allOf(const QString& pattern, const QString& text) {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

    static QStringList anchorsIn(const Path& page) {
        QStringList anchors = allOf("^#+ (.*)$", textOf(page).toLower());
        return anchors.replaceInStrings(QRegularExpression("[^\\w -]"), "").replaceInStrings(" ", "-");
    }

private slots:
    void everyLinkLeadsSomewhere() {
        QStringList broken;
        for (const Path& page : pages()) {
            for (const QString& link : allOf("\\]\\(([^): ]+)\\)", textOf(page))) {
                const QString file = link.section('#', 0, 0);
                const QString anchor = link.section('#', 1);
                const Path target = file.isEmpty() ? page : page.parent_path() / file.toStdString();
                if (!std::filesystem::exists(target) || (!anchor.isEmpty() && !anchorsIn(target).contains(anchor))) {
                    broken << QString::fromStdString(page.filename().string()) + ": " + link;
                }
            }
        }
        QCOMPARE(broken.join(", "), "");
    }

    void theReadmeLeadsToEveryPage() {
        const std::string readme = readFile(pages().front());
        for (const Path& page : pages()) {
            if (page.filename() != "README.md") {
                VERIFY_CONTAINS(readme, "(docs/" + page.filename().string());
            }
        }
    }

    void listsEveryCommandWithRealFlags() {
        const QString page = textOf(sourceFolder() / "docs/commands.md");
        QStringList listed = allOf("^\\| `gridtune (\\w+)", page);
        QStringList offered = allOf("^  ([a-z]+) ", QString::fromStdString(runGridtune({"--help"}).output));
        listed.sort();
        offered.sort();
        QVERIFY(offered.contains("sweep"));
        QCOMPARE(listed, offered);
        for (const QString& command : listed) {
            const std::string help = runGridtune({command.toStdString(), "--help"}).output;
            for (const QString& flag : allOf("[ `](--[a-z-]+)", allOf("^(\\| `gridtune " + command + ".*)", page)[0])) {
                VERIFY_CONTAINS(help, flag.toStdString());
            }
        }
    }
};

GRIDTUNE_TEST(ManualTest)
#include "manual_test.moc"
