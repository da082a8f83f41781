#include "formats/load_profile.hpp"

#include "formats/profiles/amd/amd_importer.hpp"
#include "formats/profiles/chrome_trace.hpp"
#include "formats/profiles/join.hpp"
#include "formats/profiles/nvidia/nvidia_importer.hpp"
#include "formats/profiles/profile_builder.hpp"

#include <algorithm>
#include <set>

namespace gridtune {
namespace {

/// The first that recognises a file gets it.
const std::vector<ProfileImporter>& profileImporters() {
    static const std::vector<ProfileImporter> table{
        nvidiaImporter(),
        amdImporter(),
        chromeTraceImporter(),
    };
    return table;
}

std::optional<std::size_t> importerOf(const InputFile& file) {
    const auto& table = profileImporters();
    const auto found = std::ranges::find_if(table, [&](const auto& importer) { return importer.recognises(file); });
    return found == table.end() ? std::nullopt : std::optional<std::size_t>(found - table.begin());
}

struct ProfileCandidate {
    Path path;
    /// By the user, rather than found in a folder.
    bool named;
};

std::vector<ProfileCandidate> listCandidates(const std::vector<Path>& paths) {
    std::vector<ProfileCandidate> candidates;
    std::set<Path> seen;
    std::error_code problem;
    for (const Path& path : paths) {
        const bool isFolder = std::filesystem::is_directory(path, problem);
        for (const Path& file : isFolder ? filesInFolder(path) : std::vector{path}) {
            const Path real = std::filesystem::canonical(file, problem);
            if (seen.insert(problem ? file : real).second) {
                candidates.push_back({file, !isFolder});
            }
        }
    }
    return candidates;
}

std::uint64_t sizeOfAll(const std::vector<ProfileCandidate>& candidates) {
    std::uint64_t total = 0;
    for (const ProfileCandidate& candidate : candidates) {
        std::error_code problem;
        const std::uint64_t size = std::filesystem::file_size(candidate.path, problem);
        total += problem ? 0 : size;
    }
    return total;
}

std::vector<std::vector<Path>> sortByImporter(const std::vector<ProfileCandidate>& candidates, ProfileLoad& load) {
    std::vector<std::vector<Path>> files(profileImporters().size());
    for (const ProfileCandidate& candidate : candidates) {
        const auto file = load.peek(candidate.path);
        if (const auto importer = importerOf(*file)) {
            files[*importer].push_back(candidate.path);
        } else if (candidate.named) {
            throw InputError(file->at(0), file->head().empty()
                                              ? "is empty"
                                              : "is not a profile that gridtune reads. Give an export of ncu, nsys, "
                                                "nvprof, rocprof or the PyTorch profiler.");
        }
    }
    return files;
}

/// The first profile is the baseline of a comparison, so they keep the order of their files, whoever imported them.
void sortAsGiven(std::vector<Profile>& profiles, const std::vector<Path>& files) {
    std::ranges::stable_sort(profiles, {}, [&](const Profile& profile) {
        return std::ranges::find_if(
            files, [&](const Path& file) { return isWithin(profile.name, file) || isWithin(file, profile.name); });
    });
}

/// Importers name a profile by its path, which helps to join it. Its last part is enough, unless another has the same.
void shortenProfileNames(std::vector<Profile>& profiles) {
    std::multiset<Path> lastParts;
    for (const Profile& profile : profiles) {
        lastParts.insert(Path(profile.name).filename());
    }
    for (Profile& profile : profiles) {
        profile.path = profile.name;
        if (const Path last = Path(profile.name).filename(); !last.empty() && lastParts.count(last) == 1) {
            profile.name = last.string();
        }
    }
}

} // namespace

std::vector<Profile> loadProfiles(const std::vector<Path>& files, const ProfileLoadOptions& options) {
    const std::vector<ProfileCandidate> candidates = listCandidates(files);
    ProfileLoad load(options, sizeOfAll(candidates));
    const std::vector<std::vector<Path>> sorted = sortByImporter(candidates, load);
    std::vector<Profile> profiles;
    for (std::size_t importer = 0; importer < sorted.size(); ++importer) {
        if (!sorted[importer].empty()) {
            std::ranges::move(profileImporters()[importer].read(sorted[importer], load), std::back_inserter(profiles));
        }
    }
    std::erase_if(profiles, [](const Profile& profile) { return profile.dispatches.empty(); });
    if (profiles.empty() && !load.passedOver().empty()) {
        throw NoLaunches(load.passedOver().front());
    }
    if (profiles.empty()) {
        throw InputError({files.empty() ? "" : files.front().string()}, "holds no profile with kernel launches");
    }
    profiles = joinProfiles(std::move(profiles));
    sortAsGiven(profiles, files);
    shortenProfileNames(profiles);
    for (const NoLaunches& reason : load.passedOver()) {
        addWarning(profiles.front(), std::string("left out ") + reason.what());
    }
    return profiles;
}

bool isProfileFile(const InputFile& file) {
    return importerOf(file).has_value();
}

} // namespace gridtune
