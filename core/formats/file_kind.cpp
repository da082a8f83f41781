#include "formats/file_kind.hpp"

#include "formats/defaults.hpp"
#include "formats/load_profile.hpp"
#include "formats/sweeps/importers.hpp"
#include "formats/t1/t1_file.hpp"
#include "spec/spec.hpp"

namespace gridtune {
namespace {

/// Profilers leave logs and by-products beside their tables, so only what may be results of sweeps counts against them.
FileKind kindOfFolder(const Path& folder) {
    constexpr int decisiveLead = 8;
    int lead = 0;
    bool anyProfile = false;
    for (const Path& path : filesInFolder(folder)) {
        try {
            const bool isProfile = isProfileFile(InputFile(path));
            anyProfile = anyProfile || isProfile;
            lead += isProfile ? 1 : path.extension() == ".json" || path.extension() == ".gridtune" ? -1 : 0;
        } catch (const InputError&) {
            continue; // the loader reports it
        }
        if (std::abs(lead) == decisiveLead) {
            break;
        }
    }
    return anyProfile && lead >= 0 ? FileKind::Profile : FileKind::Sweep;
}

} // namespace

FileKind kindOfInput(const InputFile& file) {
    return looksLikeSpec(file.head()) || looksLikeT1(file.head()) ? FileKind::Spec
           : isProfileFile(file)                                  ? FileKind::Profile
                                                                  : FileKind::Sweep;
}

FileKind kindOfFile(const Path& path) {
    std::error_code problem;
    if (std::filesystem::is_directory(path, problem)) {
        return kindOfFolder(path);
    }
    // A pipe can be read only once, so it is left whole for the loader.
    return std::filesystem::is_regular_file(path, problem) ? kindOfInput(InputFile(path)) : FileKind::Sweep;
}

bool holdsDefaults(const Path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    const InputFile file(path);
    return looksLikeDefaults(file) && kindOfInput(file) == FileKind::Sweep && !findImporter(file);
}

} // namespace gridtune
