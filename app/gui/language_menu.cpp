#include "gui/language_menu.hpp"

#include "qt_text.hpp"

#include <QActionGroup>
#include <QSettings>

namespace gridtune {
namespace {

constexpr const char* languageKey = "window/language";

std::optional<Language> rememberedLanguage() {
    return findLanguage(QSettings().value(languageKey).toString().toStdString());
}

QString menuTextOf(const Language& language) {
    const QString name = toQString(language.name);
    const QString note = toQString(language.modelTranslatedNote);
    return note.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, note);
}

} // namespace

Language preferredLanguage() {
    return rememberedLanguage().value_or(systemLanguage());
}

LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(tr("&Language"), parent) {
    auto* group = new QActionGroup(this);
    const auto offer = [&](const QString& text, const QString& code, bool checked) {
        QAction* action = group->addAction(addAction(text, this, [this, code] {
            QSettings().setValue(languageKey, code);
            emit chosen();
        }));
        action->setObjectName("language_" + code);
        action->setCheckable(true);
        action->setChecked(checked);
    };
    // With --language, the window's language is not the remembered one.
    const bool followsSystem = !rememberedLanguage() && currentLanguage() == systemLanguage();
    offer(tr("As the &System"), QStringLiteral("system"), followsSystem);
    addSeparator();
    for (const Language& language : languages) {
        offer(menuTextOf(language), toQString(language.code), !followsSystem && language == currentLanguage());
    }
}

} // namespace gridtune
