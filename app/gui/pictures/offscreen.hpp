#pragma once

#include <QApplication>

#include <memory>

namespace gridtune {

/// For drawing with no display, and alike on every desktop.
std::unique_ptr<QApplication> makeOffscreenApplication();

} // namespace gridtune
