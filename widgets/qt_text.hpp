#pragma once

#include "model/measurement.hpp"

#include <QString>

namespace gridtune {

QString toQString(std::string_view utf8);
/// Users' text for a tooltip or a label, which would otherwise read it as HTML. Line ends are kept.
QString plainAsHtml(const QString& text);
/// The same for a menu, a button or a tab, which would take an ampersand for the mark of a shortcut.
QString asMenuText(QString text);

/// In the user's language: "compile failed".
QString statusText(Status status);

} // namespace gridtune
