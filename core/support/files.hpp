#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gridtune {

using Path = std::filesystem::path;

/// Throws InputError, naming the file and the cause.
std::string readFile(const Path& path);
/// Creates missing folders, and replaces the file in one step: a failure throws Error and leaves the old file whole.
void writeFile(const Path& path, std::string_view content);

/// Whether `path` is `outer`, or lies below it. It goes by the names alone, and follows no links.
bool isWithin(const Path& path, const Path& outer);

/// The running program.
Path programPath();
/// $GRIDTUNE_CACHE_DIR, or "gridtune" in the user's cache folder. It may not exist yet.
Path cacheFolder();

/// A new private folder, removed with all that it holds.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const Path& path() const { return m_path; }

private:
    Path m_path;
};

} // namespace gridtune
