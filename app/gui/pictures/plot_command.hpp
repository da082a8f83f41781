#pragma once

#include "command_line/command.hpp"

namespace gridtune {

/// `gridtune plot`. Running it makes its own QApplication, on the offscreen platform, unless there is one already.
Command plotCommand();

} // namespace gridtune
