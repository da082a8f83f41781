#pragma once

#include "run/engine.hpp"

#include <QString>

namespace gridtune {

/// The command that does what Run does, quoted for a shell. One command gives all launchers the same devices and worker
/// path, so sites that differ in those get a command each.
QString sweepCommandLine(const Path& spec, const Path& study, const SweepOptions& options);

} // namespace gridtune
