#pragma once

// What `compare` prints for people.

#include "analysis/compare/gate.hpp"

namespace gridtune {

/// Without `all`, a long table has only its worst rows.
void printComparison(const Comparison& comparison, bool all);
/// To standard error. `limit` is the gate's, in per cent.
void reportGate(const Comparison& comparison, const GateResult& gate, double limit);

} // namespace gridtune
