#pragma once

#include "analysis/explore/boosted_model.hpp"

namespace gridtune {

/// What changing one parameter does to a model's predictions.
struct FactorResponse {
    /// The variance over the parameter's levels, averaged over the probes: Sobol's total effect.
    double total = 0;
    /// The part of it that `byLevel` accounts for.
    double alone = 0;
    /// The main effect, up to a constant.
    std::vector<double> byLevel;
};

/// Configs drawn from a space, and the values that each of their parameters can be changed to.
class SpaceProbes {
public:
    /// `space` must not be empty. `levels` has each parameter's number of levels.
    SpaceProbes(const std::vector<LevelRow>& space, std::vector<std::size_t> levels);

    FactorResponse responseOf(const BoostedModel& model, std::size_t parameter) const;

private:
    std::vector<std::size_t> m_levels;
    std::vector<LevelRow> m_probes;
    std::vector<std::vector<LevelRow>> m_choices; // by parameter and probe: the levels that stay in the space
};

/// `values` must not be empty.
double varianceAmong(const std::vector<double>& values);

} // namespace gridtune
