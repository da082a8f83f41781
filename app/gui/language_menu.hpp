#pragma once

#include "language/language.hpp"

#include <QMenu>

namespace gridtune {

/// The language that was last chosen in the menu, or else the system's.
Language preferredLanguage();

/// Offers the languages, and remembers the choice.
class LanguageMenu : public QMenu {
    Q_OBJECT
public:
    explicit LanguageMenu(QWidget* parent);

signals:
    /// preferredLanguage() may have changed.
    void chosen();
};

} // namespace gridtune
