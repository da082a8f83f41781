#pragma once

#include "formats/input/input_file.hpp"
#include "model/study.hpp"

#include <map>

namespace gridtune {

/// Each group's default config.
using DefaultConfigs = std::map<std::string, Fields>;

/// Reads `{"group": {"parameter": value}}`, with comments allowed. Throws InputError.
DefaultConfigs readDefaults(const InputFile& file);
/// Whether a small file is such an object, with at least one whole number in it.
bool looksLikeDefaults(const InputFile& file);
/// The launch sizes that rocRAND uses on an architecture that it was not tuned for.
DefaultConfigs rocrandDefaults();
/// Whether it is the launch sizes of one of rocRAND's generators.
bool isRocrandSweep(const Sweep& sweep);

/// Sets each sweep's default, also where it was not measured, and warns of those that get none.
void applyDefaults(Study& study, const DefaultConfigs& defaults);

} // namespace gridtune
