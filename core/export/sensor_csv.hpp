#pragma once

#include "model/sensor_log.hpp"

namespace gridtune {

/// One row a sample. An unavailable sensor gives empty cells.
std::string sensorsAsCsv(const SensorLog& log);

} // namespace gridtune
