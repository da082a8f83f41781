#include "support/system_files.hpp"

#include "support/descriptor.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <sched.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <thread>

namespace gridtune {

Path sysfsRoot() {
    const char* chosen = std::getenv("GRIDTUNE_SYSFS");
    return chosen != nullptr && *chosen != '\0' ? chosen : "/sys";
}

std::string systemText(const Path& file, std::string_view key) {
    // A program that is being timed may start at any moment, and must not inherit this.
    const Descriptor opened(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
    std::string content;
    if (!opened || !opened.readAll(content)) {
        return {};
    }
    for (const std::string_view line : split(content, '\n')) {
        if (line.starts_with(key)) {
            const std::size_t first = line.find_first_not_of(" \t:=\"", key.size());
            const std::size_t last = line.find_last_not_of(" \t\"");
            return first == std::string_view::npos ? "" : std::string(line.substr(first, last + 1 - first));
        }
    }
    return {};
}

std::optional<double> systemFigure(const Path& file, double scale, std::string_view key) {
    const std::string text = systemText(file, key);
    std::int64_t number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) {
        return std::nullopt;
    }
    return static_cast<double>(number) * scale;
}

int usableCores() {
    cpu_set_t allowed;
    const bool known = ::sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return std::max(1, known ? CPU_COUNT(&allowed) : static_cast<int>(std::thread::hardware_concurrency()));
}

std::vector<Path> entriesOfFolder(const Path& folder) {
    std::vector<Path> entries;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

} // namespace gridtune
