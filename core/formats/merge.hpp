#pragma once

#include "model/study.hpp"

namespace gridtune {

struct NamedStudy {
    /// For warnings.
    std::string name;
    Study study;
};

struct MergedStudy {
    Study study;
    /// Two parts measured the same config in the same case. Parts of one run do not.
    bool hasOverlap = false;
};

/// Makes one sweep of all those with the same group and target, keeping repeated runs. A sweep that only repeats
/// another, figure for figure, is counted once. Where two disagree on a default or a pick, the earlier one holds.
MergedStudy mergeStudies(std::vector<NamedStudy> parts);

/// For a measurement whose objective has changed: its samples and its interval were of the old one.
void forgetSamples(Measurement& measurement);

} // namespace gridtune
