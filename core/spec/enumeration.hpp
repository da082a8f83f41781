#pragma once

#include "model/point_table.hpp"
#include "spec/axis.hpp"

namespace gridtune {

/// The work that listing a space, or drawing a first config from it, may take.
inline constexpr std::uint64_t mostSteps = 60'000'000;

struct Enumeration {
    /// Those that pass the constraints in at least one case. The last parameter changes fastest.
    PointTable configs;
    /// Cases that the constraints cannot tell apart share one list of flags, which has an entry for each config.
    std::vector<std::size_t> flagsOfCase;
    std::vector<std::vector<bool>> allowed;
};

class SpaceTooLarge : public InputError {
public:
    using InputError::InputError;
};

/// Adds to `steps` what a long constraint, its lists or its failure cost beyond a usual one. Throws ExpressionError.
bool holdsFor(const Expression& constraint, Slots slots, std::uint64_t& steps);

/// `cases` holds each case's slots. Throws InputError if a constraint is faulty, or the space is empty, and
/// SpaceTooLarge.
Enumeration enumerateConfigs(const SpecDefinition& definition, const std::vector<Axis>& axes,
                             const std::vector<std::vector<Operand>>& cases);

} // namespace gridtune
