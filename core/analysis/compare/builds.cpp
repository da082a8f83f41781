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

Study sideBySide(const LoadedSides& loaded) {
    const std::vector<Side>& sides = loaded.sides;
    const auto stemOf = [](const Side& side) { return Path(side.name).replace_extension().string(); };
    Study study{.warnings = loaded.warnings};
    for (const Side& side : sides) {
        const bool overlaps =
            std::ranges::any_of(sides, [&](const Side& other) { return &other != &side && shareASweep(side, other); });
        const std::string name = std::ranges::count(sides, stemOf(side), stemOf) == 1 ? stemOf(side) : side.name;
        for (const auto& sweep : side.sweeps) {
            std::string& label = study.sweeps.emplace_back(*sweep).target.label;
            label = !overlaps ? label : label.empty() ? name : name + " " + label;
        }
    }
    return study;
}

} // namespace

Study loadAsBuilds(const std::vector<Path>& files, const LoadOptions& options) {
    LoadedStudy whole = loadAndReport(files, options);
    if (whole.merged && files.size() > 1) {
        try {
            return sideBySide(loadEachAsSide(files, options));
        } catch (const InputError& problem) {
            whole.study.warnings.push_back(
                "the files were merged as repeats instead of compared, as one cannot be read alone: " +
                std::string(problem.what()));
        }
    }
    return std::move(whole.study);
}

} // namespace gridtune
