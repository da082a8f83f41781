#pragma once

#include "formats/roles.hpp"

#include <functional>
#include <stop_token>

namespace gridtune {

/// As LoadOptions::defaultsFile, stands for the defaults that rocRAND ships.
inline constexpr std::string_view rocrandDefaultsName = "rocrand";

struct LoadOptions {
    /// Gives each group's default config (`--defaults`). Such a file may also be among those loaded.
    Path defaultsFile;
    /// Called on the loading thread with the fraction done.
    std::function<void(double)> progress;
    /// A stop request ends the load with Cancelled.
    std::stop_token stop;
    /// For every file that has no entry below.
    ImportChoices choices;
    /// Keyed by ImportReport::file.
    std::map<Path, ImportChoices> choicesByFile;
};

struct LoadedStudy {
    Study study;
    /// One for each file that holds measurements.
    std::vector<ImportReport> reports;
    /// Several files measured the same thing on one target, and are now its repeats.
    bool merged = false;
};

/// Reads studies, importable files and folders of them, recognised by their content, into one study. The order of
/// `files` does not matter. Throws InputError.
Study loadStudy(const std::vector<Path>& files, const LoadOptions& options = {});
/// The same, and how each file was understood. To correct a guess, load again with other choices.
LoadedStudy loadAndReport(const std::vector<Path>& files, const LoadOptions& options = {});

enum class FileKind : std::uint8_t { Sweep, Profile, Spec };
/// Goes by the start of the content. Anything that is no spec and no profile is left for loadStudy() to judge.
FileKind kindOfFile(const Path& path);

} // namespace gridtune
