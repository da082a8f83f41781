#pragma once

#include "command_line/command.hpp"

#include <QApplication>

#include <memory>

namespace gridtune {

/// For drawing with no display, and alike on every desktop. `language` is a code, or empty for English.
std::unique_ptr<QApplication> makeOffscreenApplication(const std::string& language);
Option languageOption(std::string* code);

} // namespace gridtune
