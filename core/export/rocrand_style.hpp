#pragma once

#include "export/header_content.hpp"

namespace gridtune {

/// Sets `file.text` to rocRAND's header for the content: `file.oldText` with the measured architectures spliced in and
/// every other byte kept, or a new one. Leaves it empty if rocRAND can take none of the architectures. Throws
/// InputError if the parameters are not a block size and a grid size.
void planRocrandHeader(const HeaderContent& content, const Path& folder, PlannedFile& file,
                       std::vector<std::string>& warnings);

/// Whether it is rocRAND's header for some generator.
bool isRocrandHeader(std::string_view text);

} // namespace gridtune
