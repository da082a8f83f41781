#pragma once

#include "model/study.hpp"
#include "properties/dice.hpp"

namespace gridtune::test {

/// Starts with a letter or a sign, and holds what CSV, JSON, SQL and spreadsheets would take for syntax.
std::string awkwardText(Dice& dice);

/// Synthetic sweeps with holes, failures, repeats, values of every type and figures of every size. The case field is
/// `n`, and the parameters are `block_size`, `scale`, `fused` and `layout`.
Study randomStudy(Dice& dice);

} // namespace gridtune::test
