#pragma once

#include "model/measurement.hpp"

namespace gridtune {

/// For both, `samples` must not be empty.
double meanOf(const std::vector<double>& samples);
double medianOf(std::vector<double> samples);
/// The median's 95% confidence interval from order statistics, which assumes no distribution. Empty for fewer than six
/// samples: even their whole range covers the median less often than that.
std::optional<Interval> medianInterval(std::vector<double> samples);

} // namespace gridtune
