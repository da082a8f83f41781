#pragma once

// The language of what users read. Files and figures are the same in all.

#include <QStringList>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridtune {

struct Language {
    /// As in translations/gridtune_CODE.ts.
    std::string_view code;
    /// In the language itself, so that those who read no other can find it.
    std::string_view name;
    std::string_view modelTranslatedNote;
    /// Its readers would take 1,234 for a little more than 1.
    bool hasDecimalComma = false;

    bool operator==(const Language&) const = default;
};

inline constexpr Language english{"en", "English"};
inline constexpr std::array languages{
    english,
    Language{"de", "Deutsch", "von einem Sprachmodell übersetzt", true},
    Language{"zh_CN", "简体中文", "由语言模型翻译"},
};

std::optional<Language> findLanguage(std::string_view code);
std::vector<std::string> languageCodes();
/// The first that gridtune has among those that the environment asks for, by gettext's rules. Otherwise English.
Language systemLanguage();

/// Needs the application object. It also undoes what the user's locale does to numbers and to the C library.
/// Call it while no window exists: widgets keep their texts.
void useLanguage(const Language& language);
Language currentLanguage();

/// A message of the core, which writes English, in the current language. What is not recognised stays as it is.
/// Not for users' own text, such as a name or a compiler's log.
QString translatedMessage(std::string_view message);
QStringList translatedMessages(const std::vector<std::string>& messages);

} // namespace gridtune
