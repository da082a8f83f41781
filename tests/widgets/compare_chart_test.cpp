#include "compare/compare_chart.hpp"
#include "compare/compare_table.hpp"
#include "plot/theme.hpp"
#include "support/compared_builds.hpp"
#include "support/registry.hpp"

#include <QAbstractItemModelTester>
#include <QTextDocument>
#include <QXmlStreamReader>

using namespace gridtune;
using namespace gridtune::test;

class CompareChartTest : public QObject {
    Q_OBJECT

    /// The branch takes twice as long at m=2, n=4, and fails at m=4, n=1.
    static SharedComparison plantedComparison(const std::string& branch = "branch", const std::string& mode = "a") {
        std::vector builds{emptyBuild("main"), emptyBuild(branch)};
        for (Sweep& build : builds) {
            build.target.device = "AMD Instinct MI210";
            build.metrics.push_back({"gbps", "GB/s", true});
            for (int cell = 0; cell < 9; ++cell) {
                const std::int64_t m = 1 << (cell / 3);
                const std::int64_t n = 1 << (cell % 3);
                const bool isBranch = &build == &builds.back();
                const double time = static_cast<double>(m * n) * (isBranch && m == 2 && n == 4 ? 2 : 1);
                const auto samples =
                    isBranch && cell == 6 ? std::vector<double>() : std::vector{time, time * 1.001, time * 0.999};
                addSampledRow(build, {{"m", m}, {"n", n}, {"mode", mode}}, samples).values.push_back(819.2);
            }
        }
        return std::make_shared<const Comparison>(
            compareSides(sidesOfBuilds(builds), {.devices = DeviceTable::builtIn()}));
    }

    /// Every piece of text in the chart's picture, in the order drawn.
    QString textsOf(CompareChart& chart, QSize size = {}) const {
        const Path file = m_folder.path() / "chart.svg";
        chart.save(file, size);
        QXmlStreamReader svg(QByteArray::fromStdString(readFile(file)));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
                texts << svg.readElementText();
            }
        }
        return svg.hasError() ? svg.errorString() : texts.join(u'|');
    }

    TemporaryFolder m_folder;

private slots:
    void eachChartSaysTheRightThingsAlone() {
        const std::vector<std::pair<CompareChartKind, std::vector<std::string>>> expected{
            {CompareChartKind::Bars, {"m=4, n=1|4.00 ms|run failed|failed|m=2, n=4|8.00 ms|16.0 ms|0.50"}},
            {CompareChartKind::Curves, {"n=1", "n=4", "|1|2|4|m|"}},
            {CompareChartKind::Ratios, {"m|1|2|4|n=1|1.00 =|1.00 =|n=2", "n=4|1.00 =|0.50 ▼|1.00 ="}},
            {CompareChartKind::Surface, {"over m and n", "|main: gemm|", "|branch: gemm|"}},
            {CompareChartKind::Peak, {"50.0% of DRAM"}},
            {CompareChartKind::Trend, {"|main|branch|", "1.00×|0.92×"}}};
        CompareChart chart;
        for (const auto& [kind, parts] : expected) {
            chart.setComparison(plantedComparison(), {.kind = kind});
            const std::string texts = textsOf(chart).toStdString();
            for (const std::string& part : parts) {
                VERIFY_CONTAINS(texts, part);
            }
            VERIFY_CONTAINS(texts, "1 failed, 1 slower, 7 same");
            VERIFY_CONTAINS(texts, "Constant: mode=a");
            VERIFY_CONTAINS(texts, "Differs: label: main | branch");
            for (const bool dark : {false, true}) {
                chart.setPalette(picturePalette(dark));
                QCOMPARE(chart.toImage({320, 200}).pixelColor(0, 0).lightness() < 60, dark);
            }
        }
    }

    void aChartThatTheDataCannotGiveSaysWhy() {
        const Sweep build = simulatedBuild("main", 1, 1, [](int) { return 1.0; });
        CompareChart chart;
        const auto comparison = std::make_shared<const Comparison>(compareSides(sidesOfBuilds({build, build})));
        for (const auto kind : {CompareChartKind::Curves, CompareChartKind::Surface, CompareChartKind::Peak}) {
            chart.setComparison(comparison, {.kind = kind});
            VERIFY_CONTAINS(textsOf(chart).toStdString(), " need");
        }
    }

    void theKeyboardReachesEveryRow() {
        CompareChart chart;
        chart.resize(700, 360);
        chart.setComparison(plantedComparison(), {.worstFirst = false});
        QVERIFY(!textsOf(chart, chart.size()).contains("m=4, n=4"));
        QTest::keyClick(&chart, Qt::Key_End);
        VERIFY_CONTAINS(textsOf(chart, chart.size()).toStdString(), "m=4, n=4");
        VERIFY_CONTAINS(textsOf(chart, chart.size()).toStdString(), "to 9 of 9");
    }

    void syntaxStaysText() {
        const std::string soup(syntaxSoup);
        const std::string shown = soup.substr(0, soup.find('\x1b')) + "?[2J";
        CompareChart chart;
        for (const std::string_view name : compareChartNames.names) {
            chart.setComparison(plantedComparison(soup, soup), {.kind = *compareChartNames.find(name)});
            VERIFY_CONTAINS(textsOf(chart, {2400, 900}).toStdString(), "Constant: mode=" + shown);
            VERIFY_CONTAINS(textsOf(chart, {2400, 900}).toStdString(), shown + " against main");
        }
        VERIFY_CONTAINS(chart.csv(), ",\"'=1+2; $(id)");
        CompareTableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setComparison(plantedComparison(soup, soup));
        QCOMPARE(model.index(0, CompareTableModel::SideName).data().toString().toStdString(), shown);
        QTextDocument tip;
        tip.setHtml(model.index(0, 0).data(Qt::ToolTipRole).toString());
        VERIFY_CONTAINS(tip.toPlainText().toStdString(), "mode=" + shown);
    }

    void theTableSortsByNumber() {
        CompareTableModel model;
        model.setComparison(plantedComparison());
        QCOMPARE(model.index(0, CompareTableModel::Judgement).data().toString(), "failed");
        model.sort(CompareTableModel::Before, Qt::DescendingOrder);
        QCOMPARE(model.index(0, CompareTableModel::Before).data().toString(), "16.0 ms");
    }

    void arrowsSelectEachRowInTurn() {
        CompareChart chart;
        chart.resize(700, 360);
        chart.show();
        chart.setComparison(plantedComparison(), {.worstFirst = false});
        std::vector<std::size_t> visited;
        connect(&chart, &CompareChart::rowChosen, [&](std::optional<RowOnSide> chosen) {
            visited.push_back(chosen.value().row);
            chart.setSelectedRow(visited.back());
        });
        for (int press = 0; press < 10; ++press) {
            QTest::keyClick(&chart, Qt::Key_Down);
        }
        QTest::keyClick(&chart, Qt::Key_Up);
        QCOMPARE(visited, (std::vector<std::size_t>{0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 7}));
    }

    void rowsOfManyFieldsAreNamedByTheirValues() {
        std::vector builds{emptyBuild("main"), emptyBuild("branch")};
        for (Sweep& build : builds) {
            build.metrics = {{"energy_j", "J"}};
            for (const int step : {0, 1}) {
                const double joules = build.target.label == "main" ? 1 : 2;
                addSampledRow(build, {{"n", 8 + step}}, {joules, joules, joules},
                              {{"x", 16 + step}, {"y", 2 + step}, {"z", step}});
            }
        }
        CompareChart chart;
        chart.setComparison(std::make_shared<const Comparison>(compareSides(sidesOfBuilds(builds))));
        const std::string texts = textsOf(chart).toStdString();
        for (const char* part : {"Rows are named by: n, x, y, z.", "|9, 17, 3, 1|", ": 2 worse;", "|worse|"}) {
            VERIFY_CONTAINS(texts, part);
        }
    }
};

GRIDTUNE_TEST(CompareChartTest)
#include "compare_chart_test.moc"
