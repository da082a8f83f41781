#pragma once

// Whether two profiles describe the same launches.

#include "model/profile.hpp"

#include <set>

namespace gridtune {

/// What a profile is compared by. It refers to the profile.
struct RunOutline {
    explicit RunOutline(const Profile& whole);

    struct Kernel {
        /// From the most exact to the loosest, as each profiler has its own spelling.
        std::array<std::string, 4> names;
        std::vector<std::size_t> dispatches;
        std::uint64_t calls = 0;
        double durationNs = 0; // NaN if unknown
    };

    const Profile* profile;
    std::vector<Kernel> kernels;
    /// What it counted: its derived series and its additive counters.
    std::set<std::string> work;
    bool timed = false;
    bool hasStarts = false;
};

/// For each kernel of `part`, the same kernel in `whole`. Empty unless each has one, which was launched as often and in
/// the same shapes.
std::optional<std::vector<std::size_t>> matchKernels(const RunOutline& whole, const RunOutline& part);

/// Whether the two could be files of one run: the same launches on the same device, and nothing measured twice.
bool belongTogether(const RunOutline& one, const RunOutline& other);
bool shareKernels(const RunOutline& one, const RunOutline& other);

/// How many letters two files' names share at their starts and their ends. It pairs files where nothing else does.
std::ptrdiff_t likenessOfNames(std::string_view one, std::string_view other);

} // namespace gridtune
