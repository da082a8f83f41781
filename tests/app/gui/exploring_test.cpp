#include "window_driver.hpp"

#include "explore/explore_view.hpp"
#include "explore/parallel_canvas.hpp"
#include "heatmap/heatmap_view.hpp"
#include "shell/notice_bar.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"
#include "table/table_view.hpp"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

#include <set>

using namespace gridtune;
using test::eventually;
using test::WindowDriver;

namespace {

/// One compile serves all its configs.
Path writeSearchedSpec(const Path& folder, const std::string& parameters) {
    writeFile(folder / "add.hip", R"(#include <hip/hip_runtime.h>
__global__ void add(float* y, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) y[i] = i;
}
)");
    writeFile(folder / "add.json", R"({"version": 1, "name": "add", "kernel": {"source": "add.hip", "function": "add"},
"launch": {"block": ["block_size"], "grid": ["grid_size"]},
"arguments": [{"name": "y", "type": "float", "count": 256, "role": "out"}, {"name": "n", "type": "int", "value": 256}],
"parameters": {)" + parameters + "}}");
    return folder / "add.json";
}

/// 120 configs, of which those with tile=1 are twice as fast as any other.
Path writeRecordedSpace(const Path& folder) {
    std::string text = "tile,unroll,vector_width,time_ms,gbps\n";
    for (int i = 0; i < 120; ++i) {
        const int tile = i / 30 + 1;
        const int unroll = i / 6 % 5 + 1;
        const int time = (tile == 1 ? 10 : 30) + unroll;
        for (const int number : {tile, unroll, i % 6 + 1, time}) {
            text += std::to_string(number) + ",";
        }
        text += std::to_string(100 - time) + "\n";
    }
    writeFile(folder / "space.csv", text);
    return folder / "space.csv";
}

std::set<std::string> measuredTexts(WindowDriver& user) {
    const Sweep& sweep = user.window.document().shown()->sweep();
    std::set<std::string> texts;
    for (const Measurement& measurement : sweep.measurements) {
        texts.insert(toText(sweep.configs.at(measurement.config)));
    }
    return texts;
}

bool runsToItsEnd(WindowDriver& user, Qt::Key key) {
    int ends = 0;
    const QObject listener;
    QObject::connect(&user.window.workbench().runner, &SweepRunner::ended, &listener, [&] { ++ends; });
    user.press(key);
    return eventually([&] { return ends > 0; }) && user.awaitResults();
}

bool showsChart(const WindowDriver& user, const std::function<bool(const Exploration&)>& isRight) {
    const auto* view = user.find<ExploreView>();
    return eventually([&] { return view->exploration() && isRight(*view->exploration()); });
}

} // namespace

class ExploringTest : public QObject {
    Q_OBJECT
private slots:
    void searchesAndRefinesACell() {
        const TemporaryFolder folder;
        WindowDriver user;
        user.drop({writeSearchedSpec(folder.path(),
                                     R"("block_size": {"from": 1, "to": 12}, "grid_size": {"from": 1, "to": 12})")});
        QVERIFY(eventually([&] { return user.find<NoticeBar>("specVerdict")->message().contains("144"); }));
        user.find<QComboBox>("searchStrategy")->setCurrentText("Search: random");
        user.find<QSpinBox>("searchConfigs")->setValue(6);
        VERIFY_CONTAINS(user.find<QLabel>("specCommand")->text().toStdString(), "--strategy random --budget 6");
        QVERIFY2(runsToItsEnd(user, Qt::Key_F5), user.notice().c_str());
        QVERIFY(user.find<ExploreView>()->isVisible());
        QVERIFY(showsChart(user, [](const Exploration& found) {
            const Convergence& curve = found.curves.front();
            return curve.trials.size() == 6 && curve.hasTimes() && curve.strategy == "random";
        }));

        std::set<std::string> expected = measuredTexts(user);
        for (const int block : {4, 5, 6}) {
            for (const int grid : {11, 12}) {
                expected.insert(toText(Fields{{"block_size", block}, {"grid_size", grid}}));
            }
        }
        user.press(Qt::Key_1, Qt::ControlModifier);
        auto* heatmap = user.find<HeatmapView>();
        const auto click = [&](int block, int grid, Qt::KeyboardModifiers keys) {
            const auto config = heatmap->ranking()->sweep().configs.find({{"block_size", block}, {"grid_size", grid}});
            QTest::mouseClick(heatmap->canvas(), Qt::LeftButton, keys, heatmap->cellRect({config.value()}).center());
        };
        click(5, 12, {});
        QVERIFY(runsToItsEnd(user, Qt::Key_F8));
        QCOMPARE(measuredTexts(user), expected);

        click(9, 2, Qt::ControlModifier);
        QCOMPARE(user.find<TableView>()->alsoSelected().size(), 1);
        QVERIFY(runsToItsEnd(user, Qt::Key_F6));
        expected.insert("block_size=9, grid_size=2");
        QCOMPARE(measuredTexts(user), expected);
        VERIFY_CONTAINS(user.status(), "  2 measured");
        QVERIFY(heatmap->isVisible());
    }

    void searchesASpaceTooLargeToList() {
        const TemporaryFolder folder;
        WindowDriver user;
        user.drop({writeSearchedSpec(folder.path(), R"("block_size": [1, 2], "grid_size": [1],
            "a": {"from": 1, "to": 2000}, "b": {"from": 1, "to": 2000}, "c": {"from": 1, "to": 2000})")});
        QVERIFY(
            eventually([&] { return user.find<NoticeBar>("specVerdict")->message().contains("too many to list"); }));
        VERIFY_CONTAINS(user.find<QLabel>("specCommand")->text().toStdString(), "--strategy auto --budget 200");
        user.find<QSpinBox>("searchConfigs")->setValue(1);
        QVERIFY2(runsToItsEnd(user, Qt::Key_F5), user.notice().c_str());
        QCOMPARE(measuredTexts(user).size(), 1);
        user.window.document().setSpot(Spot{0});
        QVERIFY(runsToItsEnd(user, Qt::Key_F8));
        QCOMPARE(measuredTexts(user).size(), 5);
        QVERIFY(measuredTexts(user).contains("block_size=1, grid_size=1, a=1, b=2, c=1"));
    }

    void brushesEveryView() {
        const TemporaryFolder folder;
        WindowDriver user;
        user.drop({writeRecordedSpace(folder.path())});
        QVERIFY(user.awaitResults());
        QVERIFY(!user.find<QAction>("measureDoubtful")->isEnabled());
        user.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(showsChart(user, [](const Exploration& found) { return found.replays.size() == 2; }));
        QVERIFY(user.click("exploreChart2"));
        const auto showsLines = [&](std::size_t count) {
            return showsChart(user, [&](const Exploration& found) { return found.parallel.lines.size() == count; });
        };
        QVERIFY(showsLines(120));
        auto* canvas = static_cast<ParallelCanvas*>(user.find<ExploreView>()->canvas());
        const auto drag = [&](std::size_t axis, double from, double to) {
            QTest::mousePress(canvas, Qt::LeftButton, {}, canvas->pointOn(axis, from).toPoint());
            QTest::mouseRelease(canvas, Qt::LeftButton, {}, canvas->pointOn(axis, to).toPoint());
        };
        drag(1, 0.05, 0.35);
        QVERIFY(showsLines(48));
        drag(3, 1, 0.6);
        QVERIFY(showsLines(12));
        QCOMPARE(std::ranges::count(user.find<TableView>()->csv(), '\n'), 1 + 12);
        drag(1, 0.5, 0.5);
        QVERIFY(showsLines(30));
        QTest::keyClick(canvas, Qt::Key_Right);
        QVERIFY(user.window.document().spot() == Spot{0});
    }

    void plotsEachChart() {
        const TemporaryFolder folder;
        const Path input = writeRecordedSpace(folder.path());
        const Path numbers = folder.path() / "out.csv";
        for (const auto& [view, row] : {std::pair("convergence", ",measured,"),
                                        {"importance", "explained\ntile,0.9"},
                                        {"parallel", "share_of_best\n1,1,1,1\n"},
                                        {"pareto", "\n1,1,1,11,89,true\n"}}) {
            for (const Path& output : {numbers, folder.path() / "out.svg"}) {
                const test::ProgramRun run = test::runGridtune({"plot", input, "--view", view, "-o", output});
                QVERIFY2(run.exitCode == 0, run.errors.c_str());
            }
            VERIFY_CONTAINS(readFile(numbers), row);
        }
        QCOMPARE(test::runGridtune({"plot", input, "--view", "pareto", "--y", "watts", "-o", numbers}).exitCode, 2);
    }
};

GRIDTUNE_TEST(ExploringTest)
#include "exploring_test.moc"
