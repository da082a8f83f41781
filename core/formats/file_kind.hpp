#pragma once

#include "formats/input/input_file.hpp"
#include "formats/load.hpp"

namespace gridtune {

/// kindOfFile(), for a file that is already open.
FileKind kindOfInput(const InputFile& file);
/// Whether loading it with other files gives them their default configs. It means nothing alone.
bool holdsDefaults(const Path& path);

} // namespace gridtune
