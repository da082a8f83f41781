#include "language/language.hpp"

#include "language/catalogue.hpp"
#include "language/message_translator.hpp"
#include "qt_text.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#include <algorithm>
#include <clocale>
#include <memory>

namespace gridtune {
namespace {

/// A QTranslator uninstalls itself as it goes.
struct InstalledLanguage {
    explicit InstalledLanguage(const Language& chosen)
        : language(chosen), catalogue(QStringLiteral(":/translations/gridtune_%1.ts").arg(toQString(chosen.code))),
          messages(catalogue.textsOf(QStringLiteral("Core"))) {
        if (qt.load("qtbase_" + toQString(chosen.code), QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QCoreApplication::installTranslator(&qt);
        }
        QCoreApplication::installTranslator(&catalogue);
    }

    Language language;
    QTranslator qt;
    Catalogue catalogue;
    MessageTranslator messages;
};

/// Null for English.
std::unique_ptr<InstalledLanguage> installedLanguage;

/// From a name such as de_AT.UTF-8.
std::optional<Language> languageOfLocale(const QString& name) {
    const QLocale asked(name);
    const auto found = std::ranges::find_if(languages, [&](const Language& language) {
        const QLocale offered(toQString(language.code));
        return offered.language() == asked.language() && offered.script() == asked.script();
    });
    return found == languages.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::optional<Language> findLanguage(std::string_view code) {
    const auto found = std::ranges::find(languages, code, &Language::code);
    return found == languages.end() ? std::nullopt : std::optional(*found);
}

std::vector<std::string> languageCodes() {
    std::vector<std::string> codes(languages.size());
    std::ranges::transform(languages, codes.begin(), &Language::code);
    return codes;
}

Language systemLanguage() {
    QString locale;
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        locale = locale.isEmpty() ? qEnvironmentVariable(variable) : locale;
    }
    if (locale == u"C" || locale == u"POSIX") {
        return english;
    }
    const QStringList wanted = qEnvironmentVariable("LANGUAGE").split(u':') << locale;
    for (const QString& name : wanted) {
        if (const auto language = languageOfLocale(name)) {
            return *language;
        }
    }
    return english;
}

void useLanguage(const Language& language) {
    // Qt takes on the user's locale, in which the C library would write 0,5 and translate errors that studies store.
    // The character set stays, for input methods.
    for (const int category : {LC_NUMERIC, LC_MESSAGES, LC_TIME, LC_COLLATE}) {
        std::setlocale(category, "C");
    }
    // The C locale does not group digits.
    QLocale::setDefault(language.hasDecimalComma ? QLocale::c() : QLocale(QLocale::English, QLocale::UnitedStates));
    installedLanguage.reset();
    if (language != english) {
        installedLanguage = std::make_unique<InstalledLanguage>(language);
    }
}

Language currentLanguage() {
    return installedLanguage ? installedLanguage->language : english;
}

QString translatedMessage(std::string_view message) {
    return installedLanguage ? installedLanguage->messages.translate(toQString(message)) : toQString(message);
}

QStringList translatedMessages(const std::vector<std::string>& messages) {
    QStringList texts(std::ssize(messages));
    std::ranges::transform(messages, texts.begin(), translatedMessage);
    return texts;
}

} // namespace gridtune
