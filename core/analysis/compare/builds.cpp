#include "analysis/compare/builds.hpp"

#include "analysis/compare/load_sides.hpp"

#include <algorithm>

namespace gridtune {
namespace {

bool shareASweep(const Side& left, const Side& right) {
    return std::ranges::any_of(left.sweeps, [&](const auto& one) {
        return std::ranges::any_of(right.sweeps, [&](const auto& other) {
            return one->group == other->group && one->target.sameAs(other->target);
        });
    });
}

} // namespace

std::shared_ptr<const Study> loadAsBuilds(const std::vector<Path>& files, const LoadOptions& options) {
    LoadedSides loaded;
    try {
        loaded = files.size() > 1 ? loadEachAsSide(files, options) : LoadedSides{};
    } catch (const InputError&) {
        return nullptr; // such as a file of defaults, which means nothing alone
    }
    const std::vector<Side>& sides = loaded.sides;
    const auto stemOf = [](const Side& side) { return Path(side.name).replace_extension().string(); };
    auto study = std::make_shared<Study>(Study{.warnings = loaded.warnings});
    bool anyOverlap = false;
    for (const Side& side : sides) {
        const bool overlaps =
            std::ranges::any_of(sides, [&](const Side& other) { return &other != &side && shareASweep(side, other); });
        anyOverlap = anyOverlap || overlaps;
        const std::string name = std::ranges::count(sides, stemOf(side), stemOf) == 1 ? stemOf(side) : side.name;
        for (const auto& sweep : side.sweeps) {
            std::string& label = study->sweeps.emplace_back(*sweep).target.label;
            label = !overlaps ? label : label.empty() ? name : name + " " + label;
        }
    }
    return anyOverlap ? study : nullptr;
}

} // namespace gridtune
