#include "analysis/compare/load_sides.hpp"

#include "formats/file_kind.hpp"
#include "formats/load_profile.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

std::string lastPartOf(const Path& file) {
    const Path plain = file.lexically_normal();
    return (plain.has_filename() ? plain : plain.parent_path()).filename().string();
}

/// "a.json", or with as many of its folders as tell it from the others: "main/a.json".
std::string sideNameOf(const Path& file, const std::vector<Path>& all) {
    const auto tail = [](Path path, int parts) {
        std::string name;
        for (path = path.lexically_normal(); parts-- > 0 && !lastPartOf(path).empty();
             path = (path.has_filename() ? path : path.parent_path()).parent_path()) {
            name = lastPartOf(path) + (name.empty() ? "" : "/") + name;
        }
        return name;
    };
    for (int parts = 1; parts < 5; ++parts) {
        const auto clashes = [&](const Path& other) {
            return other != file && tail(other, parts) == tail(file, parts);
        };
        if (std::ranges::none_of(all, clashes)) {
            return tail(file, parts);
        }
    }
    return file.string();
}

Side loadOneSide(const std::vector<Path>& files, const LoadOptions& options, const KernelNaming& naming,
                 std::vector<std::string>& warnings) {
    Side side;
    if (kindOfFile(files.front()) == FileKind::Profile) {
        side.profiles = groupProfiles(
            loadProfiles(files, {.stop = options.stop, .numberStyle = options.choices.numberStyle}), naming);
        for (const SharedProfile& profile : side.profiles) {
            std::ranges::copy(profile->profile().warnings, std::back_inserter(warnings));
        }
        return side;
    }
    const auto study = std::make_shared<const Study>(loadStudy(files, options));
    side.sweeps = sweepsOf(study);
    warnings = study->warnings;
    for (const Sweep& sweep : study->sweeps) {
        std::ranges::copy_if(sweep.warnings, std::back_inserter(warnings),
                             [&](const std::string& warning) { return std::ranges::count(warnings, warning) == 0; });
    }
    return side;
}

} // namespace

LoadedSides loadEachAsSide(const std::vector<Path>& files, const LoadOptions& options, const KernelNaming& naming) {
    std::vector<Path> defaults;
    std::vector<Path> rivals;
    std::ranges::partition_copy(files, std::back_inserter(defaults), std::back_inserter(rivals), holdsDefaults);
    LoadedSides loaded;
    for (const Path& file : rivals) {
        std::vector<Path> own{file};
        if (!defaults.empty() && kindOfFile(file) != FileKind::Profile) {
            own.insert(own.end(), defaults.begin(), defaults.end());
        }
        std::vector<std::string> warnings;
        Side& side = loaded.sides.emplace_back(loadOneSide(own, options, naming, warnings));
        side.name = sideNameOf(file, rivals);
        for (const std::string& warning : warnings) {
            loaded.warnings.push_back(side.name + ": " + warning);
        }
    }
    nameSidesApart(loaded.sides);
    return loaded;
}

LoadedSides loadSides(const std::vector<Path>& files, const LoadOptions& options, const KernelNaming& naming,
                      const std::string& by) {
    if (by.empty() && std::ranges::count(files, false, holdsDefaults) > 1) {
        return loadEachAsSide(files, options, naming);
    }
    LoadedSides loaded;
    const Side whole = loadOneSide(files, options, naming, loaded.warnings);
    if (!whole.profiles.empty() && !by.empty()) {
        throw InputError("--by splits studies and benchmark results, not profiles");
    }
    loaded.sides = whole.profiles.empty() ? splitIntoSides(whole.sweeps, by.empty() ? splitByTarget : by)
                                          : sidesOfProfiles(whole.profiles);
    if (loaded.sides.size() < 2) {
        const std::vector<std::string> ways = waysToSplit(whole.sweeps);
        throw InputError({files.front().string()},
                         "there is only one side here. Give a second file" +
                             (ways.empty() ? "." : ", or take the sides --by one of: " + join(ways, ", ")));
    }
    return loaded;
}

} // namespace gridtune
