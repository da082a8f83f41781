#include "inspector/inspector.hpp"
#include "overview/overview_view.hpp"
#include "plot/figures.hpp"
#include "table/filter_panel.hpp"
#include "table/table_view.hpp"

#include "support/registry.hpp"
#include "support/synthetic_grid.hpp"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>
#include <QTreeWidget>
#include <QtTest/qtest_widgets.h>

using namespace gridtune;
using namespace gridtune::test;

namespace {

/// Grid size 1100 is best, at 4 and 0.8 times the default; 220 fails in the second case.
Sweep gridSizeSweep() {
    return gridSweep({{"grid_size", {110, 1100, 220}}}, 2, [](const Fields& config, CaseIndex workload) {
        constexpr std::array<std::array<double, 2>, 3> times{{{4, 4}, {1, 5}, {2, -1}}};
        const double blocks = *toNumber(config[0].value);
        return times[blocks == 110 ? 0 : blocks == 1100 ? 1 : 2][workload];
    });
}

Ranking rankingFor(Sweep sweep) {
    return Ranking(std::make_shared<const Sweep>(std::move(sweep)));
}

std::string labelIn(const QWidget& view, const char* name) {
    return view.findChild<QLabel*>(name)->text().toStdString();
}

std::string columnOf(const QAbstractItemModel& model, int column) {
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row) {
        cells << model.index(row, column).data().toString();
    }
    return cells.join(u' ').toStdString();
}

void clickCell(QTableView& table, int row, int column) {
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, column)).center());
}

} // namespace

class DataViewsTest : public QObject {
    Q_OBJECT
private slots:
    void inspectorShowsTheBestAndPicksIt() {
        Sweep sweep = gridSizeSweep();
        sweep.measurements[2].verification = Verification::Verified;
        sweep.measurements[3].verification = Verification::Consistent;
        sweep.measurements[3].details = std::make_shared<Details>(Details{{5, 5.1, 4.9}, {.registers = 42}});
        Inspector inspector;
        connect(&inspector, &Inspector::picked, &inspector, &Inspector::setPick);
        inspector.setRanking(rankingFor(sweep));
        inspector.show();
        QVERIFY(inspector.minimumSizeHint().width() <= 300);
        QCOMPARE(labelIn(inspector, "config"), "grid_size=1100 (10 × 110 CUs)");
        VERIFY_CONTAINS(labelIn(inspector, "speedup"), "2.40× (2.39 to 2.41)");
        VERIFY_CONTAINS(labelIn(inspector, "standing"), "worst case 0.80×\nbest\nconsistent");
        VERIFY_CONTAINS(labelIn(inspector, "facts"), "VGPRs</td><td>42");
        VERIFY_CONTAINS(labelIn(inspector, "facts"), "spills</td><td>unknown");
        QTest::mouseClick(inspector.findChild<QPushButton*>("pick"), Qt::LeftButton);
        QCOMPARE(inspector.pick(), ConfigIndex{1});
        QTest::mouseClick(inspector.findChild<QWidget*>("caseBars"), Qt::LeftButton, {}, {20, 5});
        QVERIFY((inspector.selection() == Spot{1, 0}));
        VERIFY_CONTAINS(inspector.csv(), "float,2,1100,ok,5");
    }

    void inspectorCountsWgpsOnRdna() {
        Sweep sweep = gridSizeSweep();
        sweep.target = {.arch = "gfx1100", .cuCount = 44};
        Inspector inspector;
        inspector.setRanking(rankingFor(sweep));
        inspector.show();
        QCOMPARE(labelIn(inspector, "config"), "grid_size=1100 (25 × 44 WGPs)");
    }

    void inspectorWarnsOfANoisyRepeatThatIsNotTheMedian() {
        Sweep sweep = gridSizeSweep();
        Measurement repeat = sweep.measurements[2];
        repeat.values[0] *= 1.1;
        repeat.noisy = true;
        sweep.measurements.push_back(repeat);
        Inspector inspector;
        inspector.setRanking(rankingFor(sweep));
        inspector.show();
        VERIFY_CONTAINS(labelIn(inspector, "standing"), "some timings are noisy");
    }

    void inspectorSaysHowFarBehindTheDefaultIs() {
        Inspector inspector;
        inspector.setRanking(rankingFor(gridSizeSweep()));
        inspector.setSelection(Spot{0});
        inspector.show();
        QCOMPARE(labelIn(inspector, "speedup"), "1.00×");
        VERIFY_CONTAINS(labelIn(inspector, "standing"), "41.6% as fast as the best");

        Sweep energy = gridSizeSweep();
        energy.metrics[0] = {"energy_j", "J"};
        inspector.setRanking(rankingFor(energy));
        inspector.setSelection(Spot{0});
        VERIFY_CONTAINS(labelIn(inspector, "standing"), "41.6% as good as the best");
    }

    void writesLargeRatesWithAPrefix() {
        QCOMPARE(metricText({"rate", "B/s"}, 1.9e12), "1.90 TB/s");
        QCOMPARE(metricText({"rate", "items/s"}, 3.92e11), "392 G items/s");
        QCOMPARE(metricText({"rate", "GB/s"}, 2e6), "2e+06 GB/s");
        QCOMPARE(metricText({"rate", "B/s"}, 845.0), "845 B/s");

        Sweep sweep = gridSizeSweep();
        sweep.metrics[0] = {"rate", "B/s", true};
        for (Measurement& run : sweep.measurements) {
            run.values = {2.5e9};
        }
        TableView view;
        view.show();
        view.setRanking(rankingFor(sweep));
        const QAbstractItemModel& model = *view.findChild<QTableView*>()->model();
        QCOMPARE(model.headerData(6, Qt::Horizontal), "rate (GB/s)");
        QCOMPARE(model.index(0, 6).data(), "2.500");
        VERIFY_CONTAINS(view.csv(), "2.5e+09");
    }

    void inspectorGoesToTheFailure() {
        Inspector inspector;
        inspector.setRanking(rankingFor(gridSizeSweep()));
        inspector.setSelection(Spot{2});
        inspector.show();
        QCOMPARE(labelIn(inspector, "speedup"), "run failed");
        VERIFY_CONTAINS(inspector.findChild<QPlainTextEdit*>()->toPlainText().toStdString(), "<b>bad</b>");
        QVERIFY(!inspector.findChild<QPushButton*>("pick")->isEnabled());
    }

    void tableSortsAndSearches() {
        TableView view;
        auto& table = *view.findChild<QTableView*>();
        const QAbstractItemModelTester tester(table.model());
        view.show();
        view.setRanking(rankingFor(gridSizeSweep()));
        QCOMPARE(columnOf(*table.model(), 2), "1100 1100 110 110 220 220");
        QCOMPARE(table.model()->headerData(6, Qt::Horizontal), "time (ms)");
        table.horizontalHeader()->setSortIndicator(2, Qt::AscendingOrder);
        QCOMPARE(columnOf(*table.model(), 3), "1 1 2 2 10 10");
        table.horizontalHeader()->setSortIndicator(6, Qt::AscendingOrder);
        QCOMPARE(columnOf(*table.model(), 6), "1.000 2.000 4.000 4.000 5.000 ");
        view.findChild<QLineEdit*>()->setText("grid_size=110 n=2");
        QCOMPARE(columnOf(*table.model(), 2), "110");
        view.findChild<QLineEdit*>()->setText("FAILED");
        QCOMPARE(columnOf(*table.model(), 2), "220");
        view.setRanking({});
        QCOMPARE(table.model()->rowCount(), 0);
    }

    void tableSharesTheSelectionAndCopies() {
        TableView view;
        connect(&view, &TableView::picked, &view, &TableView::setPick);
        auto& table = *view.findChild<QTableView*>();
        view.setRanking(rankingFor(gridSizeSweep()));
        view.show();
        clickCell(table, 1, 0);
        QVERIFY((view.selection() == Spot{1, 1}));
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(view.pick(), ConfigIndex{1});
        view.hide();
        view.setSelection(Spot{2, 0});
        view.setPick(0);
        view.show();
        QCOMPARE(table.currentIndex().row(), 4);

        auto* columns = view.findChild<QMenu*>("columnMenu");
        emit columns->aboutToShow();
        for (QAction* action : columns->actions()) {
            action->setChecked(action->text() == "grid_size" || action->text() == "speedup (×)");
        }
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "grid_size\tspeedup (×)\n220\t2.000\n");
        QVERIFY(view.csv().starts_with("grid_size,speedup\n1100,4"));
    }

    void tableKeepsItsPlaceDuringARun() {
        TableView view;
        const Sweep sweep = gridSweep({{"a", evenValues(200)}}, 2, hillyTime);
        view.setRanking(rankingFor(sweep));
        view.show();
        QCoreApplication::processEvents();
        view.setSelection(Spot{0, 0});
        auto& table = *view.findChild<QTableView*>();
        table.verticalScrollBar()->setValue(123);
        table.setColumnWidth(1, 222);
        view.setRanking(rankingFor(sweep));
        QCoreApplication::processEvents();
        QCOMPARE(table.verticalScrollBar()->value(), 123);
        QCOMPARE(table.columnWidth(1), 222);
        QCOMPARE(table.currentIndex().siblingAtColumn(2).data(), "1");
    }

    void filterPanelReachesTheTable() {
        TableView view;
        FilterPanel panel;
        connect(&panel, &FilterPanel::filterChanged, &view, &TableView::setFilter);
        view.setRanking(rankingFor(gridSizeSweep()));
        view.show();
        panel.setSweep(view.ranking()->sharedSweep());
        const auto& model = *view.findChild<QTableView*>()->model();
        const auto& tree = *panel.findChild<QTreeWidget*>();
        tree.topLevelItem(0)->child(0)->setCheckState(0, Qt::Unchecked);
        tree.topLevelItem(0)->child(1)->setCheckState(0, Qt::Unchecked);
        tree.topLevelItem(1)->child(0)->setCheckState(0, Qt::Unchecked);
        QCOMPARE(columnOf(model, 4), "0.800");
        QCOMPARE(panel.findChild<QLabel*>()->text(), "grid_size: 1 of 3\ncases: 1 of 2");
        panel.setSweep(std::make_shared<const Sweep>(gridSweep({{"grid_size", {110, 5}}}, 1, hillyTime)));
        QCOMPARE(toText(view.filter().hiddenValues), "grid_size=110");
        panel.clear();
        QCOMPARE(model.rowCount(), 6);
    }

    void filterOutlastsAVisitToAnotherSweep() {
        const auto first = std::make_shared<const Sweep>(gridSweep({{"grid_size", {110, 220}}}, 2, hillyTime));
        const auto second = std::make_shared<const Sweep>(gridSweep({{"grid_size", {5, 6}}}, 1, hillyTime));
        const Filter filter{.hiddenValues = {{"grid_size", std::int64_t{220}}}, .hiddenCases = {first->cases.at(1)}};
        FilterPanel panel;
        panel.setSweep(first, {second});
        panel.setFilter(filter);
        panel.setSweep(second, {first});
        QVERIFY(panel.filter() == filter);
        QCOMPARE(panel.findChild<QLabel*>()->text(), "From other sweeps: 2");
        panel.setSweep(first, {second});
        QCOMPARE(panel.findChild<QLabel*>()->text(), "grid_size: 1 of 2\ncases: 1 of 2");
        panel.setSweep(second, {first});
        panel.setSweep(second);
        QVERIFY(panel.filter().isEmpty());
    }

    void overviewOpensTheClickedSweep() {
        Sweep second = gridSizeSweep();
        second.target.arch = "gfx942";
        Sweep third = second;
        third.group = "other";
        OverviewView view;
        std::vector<std::size_t> opened;
        connect(&view, &OverviewView::sweepOpened, [&](std::size_t index) { opened.push_back(index); });
        view.setEntries(
            {{rankingFor(gridSizeSweep()), 1, false, true}, {rankingFor(second), 0, true}, {rankingFor(third)}});
        view.resize(800, 400);
        view.show();
        auto& table = *view.findChild<QTableView*>();
        clickCell(table, 1, 0); // no such sweep
        clickCell(table, 1, 1);
        QTest::keyClick(&table, Qt::Key_Up);
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(opened, (std::vector<std::size_t>{2, 1}));
        VERIFY_CONTAINS(view.csv(), "grid,gfx90a,grid_size=1100,default,2.4,");
        VERIFY_CONTAINS(view.csv(), ",0.8,true,false\n");
        VERIFY_CONTAINS(view.csv(), "other,gfx942,,default,,,,,,false\n");
    }
};

GRIDTUNE_TEST(DataViewsTest)
#include "data_views_test.moc"
