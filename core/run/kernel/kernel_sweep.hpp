#pragma once

#include "run/sweep_plan.hpp"

namespace gridtune {

/// Measures a kernel's spec on one target, and adds the outcome to the summary.
void sweepKernel(const SweepOrder& order, Crew& crew, Reporter& reporter, SweepSummary& summary);

} // namespace gridtune
