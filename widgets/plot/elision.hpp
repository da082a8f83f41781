#pragma once

#include <QFontMetrics>
#include <QStringList>

namespace gridtune {

/// Shortens each name in its middle to fit the width. Where two would then read alike, as instances of a template do,
/// they keep the place at which they differ instead of their end.
QStringList elidedApart(const QStringList& names, const QFontMetrics& metrics, int width);

} // namespace gridtune
