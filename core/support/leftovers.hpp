#pragma once

// A process that is killed cannot remove its temporary files. Their names say whose they are, so a later one can.

#include "support/files.hpp"

namespace gridtune {

/// "gridtune-MACHINE-PROCESS-": how the names of this process's temporary files and folders start, after any dot.
std::string temporaryPrefix();
/// A new hidden name in the folder of `file`, for what is to replace that file.
Path partialFileBeside(const Path& file);
/// Removes what this user's processes on this machine left in `folder`, if they have ended. It never fails.
void removeLeftovers(const Path& folder);

} // namespace gridtune
