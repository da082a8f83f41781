#pragma once

#include "model/device.hpp"
#include "spec_editor/spec_page.hpp"
#include "support/files.hpp"

#include <stop_token>

namespace gridtune {

/// It may take long. Throws InputError for any fault that shows without compiling.
SpecSize sizeOfSpec(const std::string& text, const Path& path, const DeviceInfo& device, const std::stop_token& stop);
} // namespace gridtune
