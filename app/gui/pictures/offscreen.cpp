#include "gui/pictures/offscreen.hpp"

#include "language/language.hpp"

#include <QFont>

#include <iostream>

namespace gridtune {

std::unique_ptr<QApplication> makeOffscreenApplication(const std::string& language) {
    static char name[] = "gridtune";
    static char* arguments[] = {name, nullptr};
    static int count = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme would look for its display, and its scale would make pictures differ between machines.
    for (const char* variable : {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "XDG_CURRENT_DESKTOP", "DESKTOP_SESSION"}) {
        qunsetenv(variable);
    }
    // Outside a desktop session, Qt warns of a runtime folder that nothing here uses.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
            if (!text.startsWith(u"QStandardPaths")) {
                std::cerr << text.toStdString() << '\n';
            }
        });
    auto application = std::make_unique<QApplication>(count, arguments);
    qInstallMessageHandler(usual);
    QFont font = QApplication::font();
    font.setPixelSize(13);
    QApplication::setFont(font);
    useLanguage(findLanguage(language).value_or(english));
    return application;
}

Option languageOption(std::string* code) {
    return {"--language", code, "The language of its text (default: en)", false, languageCodes()};
}

} // namespace gridtune
