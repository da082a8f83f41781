#pragma once

// Where the keyboard's focus goes next, and how it is shown.

#include <QWidgetList>

namespace gridtune {

/// The widgets in `parts` that Tab reaches, in the order of their layouts.
QWidgetList tabStopsOf(const QWidgetList& parts);
/// For focusNextPrevChild(): moves the focus through `parts`, each in the order of its layout. Qt's own order is that
/// in which the widgets were made, which puts a notice's buttons, say, after everything else.
bool moveFocusThrough(const QWidgetList& parts, bool forward);

/// Draws a ring in the widget that has just been given the focus, unless the user was last using the mouse.
void showFocusRing(Qt::FocusReason reason);
/// Until the focus moves again.
void hideFocusRing();

} // namespace gridtune
