#include "language/language.hpp"
#include "support/registry.hpp"

#include <QApplication>

int main(int argc, char** argv) {
    gridtune::test::isolateFromUser();
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("GRIDTUNE_TEST_PLATFORM", QStringLiteral("offscreen")).toUtf8());
    const QApplication application(argc, argv);
    gridtune::useLanguage(gridtune::english);
    return gridtune::test::runTests(argc, argv);
}
