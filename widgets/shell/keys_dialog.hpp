#pragma once

class QMenuBar;

namespace gridtune {

/// Lists the shortcuts of the menus, and the keys of the views.
void showKeysDialog(const QMenuBar& menus);

} // namespace gridtune
