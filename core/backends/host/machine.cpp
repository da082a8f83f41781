#include "backends/host/host.hpp"
#include "support/system_files.hpp"

#include <unistd.h>
#ifdef __x86_64__
#include <cpuid.h>
#endif

#include <algorithm>
#include <fstream>

namespace gridtune::host {
namespace {

/// The lowest memory limit of this process's control groups and their parents, in either version's layout.
std::uint64_t controlGroupLimit() {
    std::uint64_t limit = UINT64_MAX;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const bool isUnified = line.starts_with("0::");
        if ((!isUnified && line.find(":memory:") == std::string::npos) || line.find('/') == std::string::npos) {
            continue;
        }
        const Path root = isUnified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
        for (Path group = line.substr(line.find('/'));; group = group.parent_path()) {
            const Path file = root / group.relative_path() / (isUnified ? "memory.max" : "memory.limit_in_bytes");
            if (const auto bytes = systemFigure(file)) {
                limit = std::min(limit, static_cast<std::uint64_t>(*bytes));
            }
            if (!group.has_relative_path()) {
                break;
            }
        }
    }
    return limit;
}

std::uint64_t availableMemory() {
    const auto available = systemFigure("/proc/meminfo", 1024, "MemAvailable");
    const std::uint64_t free =
        available ? static_cast<std::uint64_t>(*available) : ::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE);
    return std::min(free, controlGroupLimit());
}

constexpr std::size_t lineBytes = 64;

/// Returns false if the processor has no quick way.
bool evictLines([[maybe_unused]] const DeviceMemory& buffer) {
#if defined(__x86_64__)
    static const bool hasInstruction = [] {
        unsigned a = 0, b = 0, c = 0, d = 0;
        return __get_cpuid_count(7, 0, &a, &b, &c, &d) != 0 && (b & bit_CLFLUSHOPT) != 0;
    }();
    if (!hasInstruction) {
        return false;
    }
    for (DevicePointer at = buffer.address & ~(lineBytes - 1); at < buffer.address + buffer.bytes; at += lineBytes) {
        asm volatile("clflushopt (%0)" ::"r"(at) : "memory");
    }
    asm volatile("mfence" ::: "memory");
    return true;
#else
    return false;
#endif
}

/// Pushes everything out, by writing to more memory than the caches hold.
void overwriteCaches() {
    const long known = std::max(::sysconf(_SC_LEVEL3_CACHE_SIZE), ::sysconf(_SC_LEVEL2_CACHE_SIZE));
    static std::vector<char> filler(2 * std::max(known, 16L << 20));
    volatile char* const bytes = filler.data();
    for (std::size_t at = 0; at < filler.size(); at += lineBytes) {
        bytes[at] = 1;
    }
}

} // namespace

DeviceInfo describeHost() {
    DeviceInfo info;
    info.name = systemText("/proc/cpuinfo", "model name");
    if (info.name.empty()) {
        info.name = "CPU";
    }
    info.runtime = "CPU";
    info.cuCount = usableCores();
    info.memoryBytes = availableMemory();
    return info;
}

void evictFromCaches(std::span<const DeviceMemory> buffers) {
    if (!std::all_of(buffers.begin(), buffers.end(), evictLines)) {
        overwriteCaches();
    }
}

} // namespace gridtune::host
