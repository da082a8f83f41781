#include "plot/elision.hpp"

#include "support/registry.hpp"

#include <QApplication>

using namespace gridtune;

class ElisionTest : public QObject {
    Q_OBJECT

private slots:
    void keepsThePlaceWhereInstancesDiffer() {
        const QFontMetrics metrics(QApplication::font());
        const int width = metrics.horizontalAdvance("multiply_matrix_by_vector");
        const QString instance = "multiply_matrix_by_vector<(element_type)%1, 1, false, false, false, false>";
        const QStringList shown =
            elidedApart({instance.arg(13), instance.arg(12), instance.arg(8), "scale"}, metrics, width);
        VERIFY_CONTAINS(shown[0].toStdString(), "…13,");
        VERIFY_CONTAINS(shown[1].toStdString(), "…12,");
        VERIFY_CONTAINS(shown[2].toStdString(), "…8,");
        QCOMPARE(shown[3], "scale");
        for (const QString& name : shown) {
            QVERIFY(metrics.horizontalAdvance(name) <= width);
        }
        QVERIFY(elidedApart({instance.arg(13)}, metrics, width)[0].endsWith("false>"));
    }
};

GRIDTUNE_TEST(ElisionTest)
#include "elision_test.moc"
