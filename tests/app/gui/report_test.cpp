#include "gui/report/writers.hpp"

#include "gui/report/report_maker.hpp"
#include "model/sensor_log.hpp"
#include "shell/notice_bar.hpp"
#include "store/study_file.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

#include "gui/document.hpp"
#include "plot/theme.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"

#include <QApplication>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <nlohmann/json.hpp>

using namespace gridtune;

namespace {

constexpr const char* hostileValue = R"(=1+1 $(id) `id`; <b>&amp;</b> \input{x} $y_1^2$ %1 #~ *a* [b](c) "q")";

/// Synthetic. Blocks of 256 take 0.8 of the default's time; `slowdown` applies to the second case.
Sweep reportedSweep(const std::string& text, double slowdown) {
    Sweep sweep{.group = text, .target = {"gfx90a", "MI210"}, .metrics = {{"time_ms", "ms"}}, .defaultConfig = 0};
    sweep.provenance.machine = {{"host", text}};
    sweep.sensors = std::make_shared<SensorLog>(SensorLog{{{text, {{1, true, Throttle::None, {1700}}}}}});
    sweep.warnings = {text};
    for (const Value& layout : {Value("row"), Value(text)}) {
        const CaseIndex workload = sweep.cases.add({{"layout", layout}});
        for (const int block : {128, 256}) {
            const ConfigIndex config = sweep.configs.add({{"block_size", block}});
            for (const double noise : {0.999, 0.9995, 1.0, 1.0, 1.0, 1.0005, 1.001}) {
                const double time = (block == 256 ? 0.8 : 1) * (workload == 1 ? slowdown : 1) * noise;
                sweep.measurements.push_back({.config = config, .workload = workload, .values = {time}});
            }
        }
    }
    return sweep;
}

std::string withoutSpaces(const std::string& text) {
    return QString::fromStdString(text).remove(QRegularExpression(R"(\s)")).toStdString();
}

std::string wordsOfDocx(const Path& file, const char* part = "word/document.xml") {
    QXmlStreamReader xml(QByteArray::fromStdString(runProcess({"unzip", "-p", file, part}).output));
    std::string words;
    while (!xml.atEnd()) {
        words += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString().toStdString() : "";
    }
    return xml.hasError() ? "malformed" : words;
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        for (const auto& [name, text, slowdown] : {std::tuple("main", "saxpy", 1.0),
                                                   {"branch", "saxpy", 1.25},
                                                   {"odd1", hostileValue, 1.0},
                                                   {"odd2", hostileValue, 1.25}}) {
            writeStudy({.sweeps = {reportedSweep(text, slowdown)}}, study(name));
        }
    }

    void comparesTwoFilesInsteadOfMergingThem() {
        const Json summary = report({study("main"), study("branch"), "--json"}, "a.html").json()["summary"];
        VERIFY_CONTAINS(summary[0].get<std::string>(),
                        "branch against main: 4 results were compared: 2 slower, 2 the same");
        VERIFY_CONTAINS(summary[0].get<std::string>(), "The largest loss is 0.80×");
        VERIFY_CONTAINS(summary[1].get<std::string>(),
                        "The best config is block_size=256. Its mean speedup over the default is 1.25");
        const std::string page = readFile(file("a.html"));
        for (const char* section : {"Summary", "Comparison", "Tuning", "Machines", "Sensors"}) {
            VERIFY_CONTAINS(page, "<h1>" + std::string(section) + "</h1>");
        }
        QVERIFY(page.find("<h1>Roofline") == std::string::npos);

        const Json turned = report({study("main"), study("branch"), "--baseline", "branch", "--json"}, "a.html").json();
        VERIFY_CONTAINS(turned["summary"][0].get<std::string>(),
                        "main against branch: 4 results were compared: 2 faster");
        const Json merged = report({study("main"), study("branch"), "--merge", "--json"}, "a.html").json();
        VERIFY_CONTAINS(merged["summary"][0].get<std::string>(), "saxpy on gfx90a: The best config");
    }

    void tellsBuildsFromTheirDefaultsAndFromPartsOfOneRun() {
        const auto table = [&](const std::string& name, const std::string& rows) {
            writeFile(file(name), "kernel,block_size,time_ms\n" + rows);
            return file(name).string();
        };
        const std::string old = table("old.csv", "k,64,2\nk,128,1\n");
        const std::string next = table("next.csv", "k,64,4\nk,128,2\n");
        const std::string rest = table("rest.csv", "k,256,0.5\n");
        writeFile(file("defaults.json"), "{\"k\": {\"block_size\": 64}}");

        const std::string builds = report({old, next, file("defaults.json"), "--json"}, "a.html").json().dump();
        VERIFY_CONTAINS(builds, "next against old");
        VERIFY_CONTAINS(builds, "over the default is 2.00");
        const Json parts = report({old, rest, file("defaults.json"), "--json"}, "a.html").json()["summary"];
        VERIFY_CONTAINS(parts[0].get<std::string>(), "block_size=256. Its speedup over the default is 4.00");

        writeFile(file("noted.csv"), "kernel,block_size,time_ms,extra\nk,64,4,1\n");
        VERIFY_CONTAINS(report({old, file("noted.csv"), "--role", "extra=ignore", "--json"}, "a.html").json().dump(),
                        "merged as repeats instead of compared");
    }

    void keepsAValueFullOfSyntaxText_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("tools");
        QTest::newRow("html") << "odd.html" << QStringList();
        QTest::newRow("pdf") << "odd.pdf" << QStringList{"pdftotext"};
        QTest::newRow("docx") << "odd.docx" << QStringList{"pandoc", "unzip"};
        QTest::newRow("latex") << "odd $(id) %}.tex" << QStringList{"pandoc"};
    }
    void keepsAValueFullOfSyntaxText() {
        QFETCH(QString, name);
        QFETCH(QStringList, tools);
        if (!std::ranges::all_of(tools,
                                 [](const QString& tool) { return findProgram(tool.toStdString()).has_value(); })) {
            QSKIP("a program that this format needs is not installed");
        }
        const Path output = file(name.toStdString());
        const test::ProgramRun run = report({study("odd1"), study("odd2"), "--title", hostileValue}, output);
        QVERIFY2(run.exitCode == 0, run.errors.c_str());
        std::string text = readFile(output);
        std::string expected = hostileValue;
        if (name.endsWith(u".html")) {
            expected = QString(hostileValue).toHtmlEscaped().toStdString();
        } else if (name.endsWith(u".pdf")) {
            text = runProcess({"pdftotext", "-raw", output, "-"}).output;
        } else if (name.endsWith(u".docx")) {
            text = wordsOfDocx(output);
        } else {
            expected = R"(=1+1 \$(id) `id`; \textless b\textgreater\&amp;\textless/b\textgreater{} )"
                       R"(\textbackslash input\{x\} \$y\_1\^{}2\$ \%1 \#\textasciitilde{} *a* {[}b{]}(c) "q")";
            VERIFY_CONTAINS(text, "{odd---id-----figures/figure1.png}");
            QVERIFY(std::filesystem::exists(file("odd---id-----figures/figure1.png")));
        }
        // Wherever the value begins, all of it follows.
        const QString whole = QString::fromStdString(withoutSpaces(text));
        QVERIFY(whole.count(u"=1+1") >= 10);
        QCOMPARE(whole.count(QString::fromStdString(withoutSpaces(expected))), whole.count(u"=1+1"));
    }

    void keepsRowsWholeInWordAndBreaksNamesInLatex() {
        if (!findProgram("pandoc") || !findProgram("unzip")) {
            QSKIP("pandoc or unzip is not installed");
        }
        QCOMPARE(report({study("main")}, "rows.docx").exitCode, 0);
        QCOMPARE(runProcess({"unzip", "-t", file("rows.docx")}).end.succeeded(), true);
        const auto xml =
            QString::fromStdString(runProcess({"unzip", "-p", file("rows.docx"), "word/document.xml"}).output);
        QVERIFY(xml.count(u"<w:tr>") > 5);
        QCOMPARE(xml.count(u"<w:tr><w:trPr><w:cantSplit/>"), xml.count(u"<w:tr>"));

        writeStudy({.sweeps = {reportedSweep("AnUnbrokenKernelName_v2", 1)}}, study("long"));
        QCOMPARE(report({study("long")}, "long.tex").exitCode, 0);
        VERIFY_CONTAINS(readFile(file("long.tex")), "AnUnbrokenKer\\hspace{0pt}nelName");
    }

    void usesATemplate() {
        if (!findProgram("pandoc") || !findProgram("unzip")) {
            QSKIP("pandoc or unzip is not installed");
        }
        writeFile(file("house.latex"), "HOUSE $title$\n$body$");
        QCOMPARE(report({study("main"), "--template", file("house.latex")}, "b.tex").exitCode, 0);
        QVERIFY(readFile(file("b.tex")).starts_with("HOUSE Performance report: saxpy"));
        QCOMPARE(report({study("main"), "--template", file("house.latex")}, "b.docx").exitCode, 2);

        const auto styles = [&] { return runProcess({"unzip", "-p", file("b.docx"), "word/styles.xml"}).output; };
        QCOMPARE(report({study("main")}, "b.docx").exitCode, 0);
        VERIFY_CONTAINS(styles(), "1C4F8A");
        runProcess({"pandoc", "-o", file("house.docx"), "--print-default-data-file", "reference.docx"});
        QCOMPARE(report({study("main"), "--template", file("house.docx")}, "b.docx").exitCode, 0);
        QVERIFY(styles().find("1C4F8A") == std::string::npos);
    }

    void refusesPlainlyAndKeepsTheOldReport() {
        writeFile(file("old.docx"), "old");
        const test::ProgramRun run =
            test::runGridtune({"report", study("main"), "-o", file("old.docx")}, {"PATH=/nowhere"});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.errors, "apt install pandoc");
        QCOMPARE(readFile(file("old.docx")), "old");
        VERIFY_CONTAINS(report({study("main")}, "a.odt").errors, "a report is a .pdf, .html, .docx or .tex file");
        VERIFY_CONTAINS(report({study("main"), study("branch"), "--baseline", "x"}, "a.pdf").errors,
                        "The sides are: main, branch");
        QCOMPARE(report({file("missing")}, "a.pdf").exitCode, 2);
    }

    void isLightInADarkWindow() {
        const QPalette usual = QApplication::palette();
        QApplication::setPalette(picturePalette(true));
        Document document;
        NoticeBar notices;
        ReportMaker maker(document, notices, [] { return ReportMaker::ViewChoices(); });
        document.open({}, {std::make_shared<Sweep>(reportedSweep("saxpy", 1))});
        QTRY_VERIFY(document.isSettled());
        document.setPick(0);
        QTRY_VERIFY(document.isSettled());
        maker.write(file("window.html"));
        QTRY_VERIFY_WITH_TIMEOUT(notices.message().startsWith(u"Wrote"), 60000);
        QApplication::setPalette(usual);

        const QString page = QString::fromStdString(readFile(file("window.html")));
        QVERIFY(page.contains(u"The pick is block_size=128."));
        int charts = 0;
        for (const QRegularExpressionMatch& match : QRegularExpression("base64,([^\"]+)").globalMatch(page)) {
            QCOMPARE(QImage::fromData(QByteArray::fromBase64(match.captured(1).toLatin1())).pixelColor(1, 1),
                     Qt::white);
            ++charts;
        }
        QCOMPARE(charts, 2);
    }

    void narrowsOnlyTheWidestColumns() {
        const report::Table table{{}, {{"aa"}, {"b"}, {"c"}}, {{{"", QString(100, u'x'), QString(50, u'x')}}}};
        const auto letters = [](const QString& text, bool) { return static_cast<double>(text.size()); };
        QCOMPARE(table.shares(20, letters), (std::vector{0.1, 0.45, 0.45}));
    }

private:
    Path file(const std::string& name) const { return m_folder.path() / name; }
    Path study(const std::string& name) const { return file(name + ".gridtune"); }

    test::ProgramRun report(std::vector<std::string> arguments, const Path& output) const {
        arguments.insert(arguments.begin(), {"report", "-o", m_folder.path() / output});
        return test::runGridtune(arguments);
    }

    TemporaryFolder m_folder;
};

GRIDTUNE_TEST(ReportTest)
#include "report_test.moc"
