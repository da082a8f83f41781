#include "support/files.hpp"

#include "model/error.hpp"
#include "support/descriptor.hpp"
#include "support/leftovers.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>

namespace gridtune {

std::string readFile(const Path& path) {
    constexpr std::size_t largestStream = 64U << 20U;
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string content;
    long count = file ? 1 : -1;
    while (count > 0) {
        count = file.readSome(content);
        if (std::error_code ignored;
            content.size() > largestStream && !std::filesystem::is_regular_file(path, ignored)) {
            throw InputError({path.string()}, "is a device or a pipe that gives more than 64 MiB. Name a file.");
        }
    }
    if (count < 0) {
        const std::string cause = lastSystemError();
        throw InputError({path.string()}, "cannot be read: " + cause);
    }
    return content;
}

void writeFile(const Path& path, std::string_view content) {
    std::error_code problem;
    // Writing through a symbolic link keeps the link.
    Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path), problem);
    if (problem) {
        real = std::filesystem::absolute(path);
    }
    std::filesystem::create_directories(real.parent_path(), problem);
    if (problem) {
        throw Error("cannot create the folder of " + path.string() + ": " + problem.message());
    }

    struct stat old{};
    const bool exists = ::stat(real.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        // A pipe or a device, such as /dev/stdout, must be written to, not replaced.
        const Descriptor stream(::open(real.c_str(), O_WRONLY | O_CLOEXEC));
        if (!stream || !stream.writeAll(content)) {
            const std::string cause = lastSystemError();
            throw Error("cannot write " + path.string() + ": " + cause);
        }
        return;
    }

    // Only a large file takes long enough to be cut short by a kill, and to be worth listing its folder for.
    if (constexpr std::size_t large = 1U << 20U; content.size() > large) {
        removeLeftovers(real.parent_path());
    }
    const Path partial = partialFileBeside(real);
    Descriptor file(::open(partial.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666));
    if (file && exists) {
        ::fchmod(file.get(), old.st_mode & 0777U);
    }
    // Only a file that replaces another is synced: a crash must not cost the old one too.
    if (!file || !file.writeAll(content) || (exists && ::fsync(file.get()) != 0) || !file.close() ||
        ::rename(partial.c_str(), real.c_str()) != 0) {
        const std::string cause = lastSystemError();
        ::unlink(partial.c_str());
        throw Error("cannot write " + path.string() + ": " + cause);
    }
}

bool isWithin(const Path& path, const Path& outer) {
    std::error_code ignored;
    const Path here = std::filesystem::current_path(ignored);
    const auto asFolder = [&](const Path& name) { return (here / name / "").lexically_normal().native(); };
    return asFolder(path).starts_with(asFolder(outer));
}

Path programPath() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

Path cacheFolder() {
    for (const auto& [variable, below] : {std::pair{"GRIDTUNE_CACHE_DIR", ""}, std::pair{"XDG_CACHE_HOME", "gridtune"},
                                          std::pair{"HOME", ".cache/gridtune"}}) {
        const char* root = std::getenv(variable);
        if (root != nullptr && *root != '\0') {
            return Path(root) / below;
        }
    }
    return std::filesystem::temp_directory_path() / ("gridtune-cache-" + std::to_string(::getuid()));
}

TemporaryFolder::TemporaryFolder() {
    std::error_code problem;
    const Path parent = std::filesystem::temp_directory_path(problem);
    static std::once_flag tidied;
    std::call_once(tidied, removeLeftovers, parent);
    std::string pattern = (parent / (temporaryPrefix() + "XXXXXX")).string();
    if (problem || ::mkdtemp(pattern.data()) == nullptr) {
        const std::string cause = problem ? problem.message() : lastSystemError();
        throw Error("cannot create a temporary folder: " + cause + ". Set TMPDIR to a folder with free space.");
    }
    m_path = std::filesystem::absolute(pattern);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

} // namespace gridtune
