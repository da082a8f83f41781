#include "formats/load_profile.hpp"
#include "model/series.hpp"
#include "roofline/roof_dialogs.hpp"
#include "roofline/roofline_chart.hpp"
#include "roofline/roofline_table.hpp"
#include "roofline/roofline_view.hpp"
#include "shell/notice_bar.hpp"

#include "support/paths.hpp"
#include "support/registry.hpp"
#include "support/roofline_sample.hpp"

#include <QAbstractItemModelTester>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QToolButton>
#include <QtTest/qtest_widgets.h>

using namespace gridtune;
using namespace gridtune::test;

class RooflineViewTest : public QObject {
    Q_OBJECT

    static void present(RooflineView& view, Roofline roofline) {
        view.setRoofline(std::make_shared<const Roofline>(std::move(roofline)));
        view.resize(760, 640);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        view.chart().replot();
    }

    static Roofline threeKernels() {
        return rooflineOf(
            {sampleProfile({{"<b>copy", 4000, 8000, 8000}, {"gemm", 1000, 100000, 10000}, {"fill", 500, 0, 1000}})});
    }

    static void verifyLabelsAreApart(const RooflineChart& chart) {
        const auto& labels = chart.placed().labels;
        QVERIFY(labels.size() > chart.scene().roofs.size());
        for (const SceneRoof& roof : chart.scene().roofs) {
            QVERIFY2(std::ranges::count(labels, roof.label, &PlacedLabel::text) > 0, qPrintable(roof.label));
        }
        for (std::size_t i = 0; i < labels.size(); ++i) {
            QVERIFY(chart.placed().area.contains(labels[i].outline().boundingRect()));
            for (std::size_t j = 0; j < i; ++j) {
                QVERIFY2(!labels[i].outline().intersects(labels[j].outline()), qPrintable(labels[i].text));
            }
        }
    }

private slots:
    void drawsPointsWhereTheAxesSay() {
        RooflineView view;
        present(view, threeKernels());
        const RooflineChart& chart = view.chart();
        const auto isAt = [&](QPointF pixel, double intensity, double gflops) {
            const QPointF wanted(chart.axisRect()->axis(QCPAxis::atBottom)->coordToPixel(intensity),
                                 chart.axisRect()->axis(QCPAxis::atLeft)->coordToPixel(gflops));
            return QLineF(pixel, wanted).length() < 0.5;
        };
        QCOMPARE(chart.placed().points.size(), 2U);
        QVERIFY(isAt(chart.placed().points[0], 1, 2));
        QVERIFY(isAt(chart.placed().points[1], 10, 100));
        QCOMPARE(chart.placed().roofs.size(), 2U);
        for (const QLineF& roof : chart.placed().roofs) {
            QVERIFY(isAt(roof.p2(), 10, 100)); // both end at the ridge
        }
        QVERIFY(chart.scene().points[0].radius > chart.scene().points[1].radius);
        QCOMPARE(chart.scene().captions, QStringList{"sample on Sample: roofs from sample.csv"});
        VERIFY_CONTAINS(chart.scene().note.toStdString(), "Not drawn: 1 without flops");
        VERIFY_CONTAINS(chart.describeRow(0).toStdString(), "&lt;b&gt;copy");
    }

    void sharesOneSelectionBetweenChartAndTable() {
        RooflineView view;
        const auto* table = view.findChild<QTableView*>();
        const QAbstractItemModelTester tester(table->model());
        present(view, threeKernels());
        std::vector<std::optional<std::size_t>> heard;
        connect(&view, &RooflineView::kernelSelected, [&](auto kernel) { heard.push_back(kernel); });
        QTest::mouseClick(&view.chart(), Qt::LeftButton, {}, view.chart().placed().points[1].toPoint());
        QCOMPARE(table->selectionModel()->selectedRows().at(0).data().toString(), "gemm");
        QTest::keyClick(&view.chart(), Qt::Key_Up);
        QCOMPARE(view.selectedRow()->fullName, "<b>copy");
        view.setRoofline(std::make_shared<const Roofline>(threeKernels()));
        QCOMPARE(view.selectedRow()->fullName, "<b>copy");
        view.setSelectedKernel(1);
        QTest::keyClick(&view.chart(), Qt::Key_Escape);
        QCOMPARE(heard, (std::vector<std::optional<std::size_t>>{2, 0, std::nullopt}));
    }

    void showsTheCommandForWhatIsMissing() {
        RooflineView view;
        present(view, rooflineOf({sampleProfile({{"k", unknownFigure, 100, 100}})}));
        VERIFY_CONTAINS(view.findChild<NoticeBar*>()->message().toStdString(), "rocprofv3 -i");
        QVERIFY(!view.chart().scene().points.at(0).gflops);
        QCOMPARE(view.findChild<QTableView*>()->model()->index(0, 2).data().toString(), "unknown");
        QVERIFY(view.findChild<QTableView*>()->isColumnHidden(2));
        view.setRoofline(std::make_shared<const Roofline>(threeKernels()));
        QCOMPARE(view.findChild<NoticeBar*>()->message(), "");
    }

    void keepsLabelsApartInACrowd() {
        std::vector<SampleLaunch> launches;
        launches.reserve(300);
        for (int i = 0; i < 300; ++i) {
            launches.push_back({"a_kernel_with_a_long_name_" + std::to_string(i), 1000.0 + i, 100.0 * (1 + i % 17),
                                50.0 * (1 + i % 23), 0, 1, i % 2 == 0 ? Pipe::Fp32 : Pipe::Fp64});
        }
        Profile profile = sampleProfile(launches);
        profile.devices[0].roofs->gflops[slotOf(Pipe::Fp64)] = 99;
        RooflineView view;
        present(view, rooflineOf({profile}, {}, {sampleWorkSweep()}));
        verifyLabelsAreApart(view.chart());
    }

    void keepsLabelsApartOnRealProfiles() {
        for (const char* name : {"compute_mi210_mixbench", "compute_mi325x_bf16_gemm"}) {
            const Path folder = sharedFolder() / "corpus/amd" / name;
            if (!std::filesystem::exists(folder)) {
                QSKIP("the corpus is not here");
            }
            RooflineView view;
            present(view, rooflineOf(loadProfiles({folder})));
            verifyLabelsAreApart(view.chart());
            view.setOptions({.level = std::nullopt});
            view.chart().replot();
            verifyLabelsAreApart(view.chart());
        }
    }

    void aRightClickOnAPointOffersToTuneIt() {
        RooflineView view;
        present(view, threeKernels());
        QSignalSpy tuned(&view, &RooflineView::tuneRequested);
        QContextMenuEvent click(QContextMenuEvent::Mouse, view.chart().placed().points[1].toPoint(), {});
        QCoreApplication::sendEvent(&view.chart(), &click);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        menu->actions().first()->trigger();
        menu->close();
        QCOMPARE(tuned.size(), 1);
        QCOMPARE(view.selectedRow()->name, "gemm");
    }

    void withNoSelectionTheTopKernelIsTuned() {
        RooflineView view;
        present(view, threeKernels());
        QSignalSpy tuned(&view, &RooflineView::tuneRequested);
        view.findChild<QPushButton*>("tuneRooflineKernel")->click();
        QCOMPARE(tuned.size(), 1);
        QCOMPARE(view.selectedRow(), &view.roofline()->kernels.front());
    }

    void neverAddsUpSeveralRuns() {
        Profile other = sampleProfile({{"k", 7000, 1000, 1000}});
        other.name = "other";
        const Roofline both = rooflineOf({sampleProfile({{"k", 2000, 1000, 1000}}), other});
        QVERIFY(rooflineSummary(both, 1).startsWith(u"other on Sample: 7.00 µs"));
    }

    void doubtsTheBoundOfAKernelWithoutFlops() {
        const Roofline roofline = rooflineOf({sampleProfile({{"hash", 9000, 0, 1000}, {"copy", 110, 0, 1000}})});
        QVERIFY(rooflineRowTip(roofline.kernels[0], roofline.sources[0]).contains(u"DRAM?"));
        QVERIFY(!rooflineRowTip(roofline.kernels[1], roofline.sources[0]).contains(u"DRAM?"));
    }

    void peaksStartFromTheRoofsInUse() {
        RooflineView view;
        present(view, threeKernels());
        QMenu* menu = view.findChild<QToolButton*>("roofChooser")->menu();
        emit menu->aboutToShow();
        menu->actions().at(menu->actions().size() - 3)->trigger();
        QCOMPARE(view.findChild<PeaksDialog*>()->peaks(), (RoofChoice::Peaks{100, 10}));
    }

    void aDeviceTableIsSavedOnlyWhenWellFormed() {
        QString saved;
        DeviceTableDialog dialog("{\"devices\": []}", {}, [&](const QString& text) { saved = text; }, nullptr);
        auto* save = dialog.findChild<QPushButton*>("saveDeviceTable");
        dialog.findChild<QPlainTextEdit*>()->setPlainText("{\"devices\": [{\"name\": \"X\", \"gbs\": 1}]}");
        QVERIFY(!save->isEnabled());
        dialog.findChild<QPlainTextEdit*>()->setPlainText(
            "{\"devices\": [{\"name\": \"X\", \"gbps\": {\"dram\": 1}}]}");
        save->click();
        QVERIFY(saved.contains(u"dram"));
    }
};

GRIDTUNE_TEST(RooflineViewTest)
#include "roofline_view_test.moc"
