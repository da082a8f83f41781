#pragma once

// What `inspect` prints.

#include "analysis/occupancy/side_by_side.hpp"
#include "model/study.hpp"

namespace gridtune {

/// What two configs differ in.
struct InspectedPair {
    std::string change;
    std::optional<SideBySide> assembly;
};

void printInspectionJson(const Sweep& sweep, const std::optional<InspectedPair>& pair);
/// `cuCountAssumed` adds whose count of units the waves are for.
void printInspection(const Sweep& sweep, bool cuCountAssumed);
void printInspectedPair(const InspectedPair& pair);

} // namespace gridtune
