#include "support/leftovers.hpp"

#include "support/hash.hpp"
#include "support/system_files.hpp"

#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>

namespace gridtune {
namespace {

/// A process id means nothing on another machine, or in another container, that shares the folder.
const std::string& machinePrefix() {
    static const std::string prefix = [] {
        utsname system{};
        ::uname(&system);
        std::error_code ignored;
        const Path processNamespace = std::filesystem::read_symlink("/proc/self/ns/pid", ignored);
        return "gridtune-" + digestOf(system.nodename + processNamespace.string()).substr(0, 8) + "-";
    }();
    return prefix;
}

bool isLeftover(const Path& path) {
    const std::string file = path.filename().string();
    std::string_view name = file;
    name.remove_prefix(name.starts_with('.') ? 1 : 0);
    if (!name.starts_with(machinePrefix())) {
        return false;
    }
    pid_t owner = 0;
    std::from_chars(name.data() + machinePrefix().size(), name.data() + name.size(), owner);
    struct stat facts{};
    return owner > 0 && ::lstat(path.c_str(), &facts) == 0 && facts.st_uid == ::geteuid() && ::kill(owner, 0) != 0 &&
           errno == ESRCH;
}

} // namespace

std::string temporaryPrefix() {
    return machinePrefix() + std::to_string(::getpid()) + "-";
}

Path partialFileBeside(const Path& file) {
    static std::atomic<unsigned> serial;
    return file.parent_path() / ("." + temporaryPrefix() + std::to_string(serial++));
}

void removeLeftovers(const Path& folder) {
    for (const Path& entry : entriesOfFolder(folder)) {
        if (std::error_code ignored; isLeftover(entry)) {
            std::filesystem::remove_all(entry, ignored);
        }
    }
}

} // namespace gridtune
