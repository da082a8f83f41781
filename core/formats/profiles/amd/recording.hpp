#pragma once

// What one process did in one run of the profiler. AMD's formulas need counters of several passes and the GPU's
// architecture, which lie in different files, so files are joined in this form before they become a Profile.

#include "formats/profiles/amd/agent.hpp"
#include "formats/profiles/profile_builder.hpp"
#include "support/files.hpp"

#include <map>

namespace gridtune::amd {

/// Distinct texts, numbered as they arrive.
class NameList {
public:
    std::uint32_t add(std::string_view name);
    const std::string& operator[](std::uint32_t index) const { return m_names[index]; }
    const std::vector<std::string>& all() const { return m_names; }

private:
    NameIndex m_index;
    std::vector<std::string> m_names;
};

using Extents = std::array<std::uint64_t, 3>;

/// A launch's sizes and resources as the file has them.
struct LaunchSetup {
    std::optional<Extents> workItems;
    std::optional<Extents> workgroup;
    bool productsOnly = false;
    std::optional<int> vgprs;
    std::optional<int> agprs;
    std::optional<int> sgprs;
    /// `vgprs` is old rocprof's one column for both kinds.
    bool vgprsInOneColumn = false;
    std::optional<int> ldsBytes;
    /// What the launch added to the kernel's own LDS is not in the file.
    bool ldsIsStaticOnly = false;
    std::optional<int> scratchBytes;
    std::optional<int> waveSize;
    auto operator<=>(const LaunchSetup&) const = default;
};

struct Launch : Dispatch {
    /// The profiler's numbers for the launch, and for the API call that made it; -1 is unknown.
    std::int64_t id = -1;
    std::int64_t correlation = -1;
};

struct Recording {
    Path path;
    std::string format;
    /// The GPUs of the machine, if any file describes them.
    std::vector<Agent> gpus;

    // Indexed by a launch's kernel, device, queue, range and shape.
    NameList kernels;
    NameList agentIds;
    NameList queues;
    NameList ranges;
    std::vector<LaunchSetup> setups;

    /// Their start times are on the profiler's clock.
    std::vector<Launch> launches;
    /// The durations that further passes gave, each with the index of its launch.
    std::vector<std::pair<std::size_t, double>> replayedDurations;
    std::vector<Transfer> copies;
    /// In the file's units. A series may be short.
    std::map<std::string, Series, std::less<>> counters;
    std::vector<std::string> warnings;

    /// Takes off endings such as " [clone .kd]".
    std::uint32_t addKernel(std::string_view name);
    std::uint32_t addSetup(const LaunchSetup& setup);
    /// Counters come in a row for each die or hardware instance: amounts add up, and rates are averaged.
    void addCount(std::string_view counter, std::size_t launch, double figure);
    /// Times a launch, unless the timestamps are false.
    void setTimes(Launch& launch, std::int64_t start, double duration);
    void warn(std::string_view warning);
    bool isTimed() const;

private:
    std::map<LaunchSetup, std::uint32_t> m_setupIndices;
    std::map<std::pair<const Series*, std::size_t>, int> m_repeats;
    std::uint64_t m_figures = 0;
};

/// Whether a counter is an amount, rather than a rate or a mean.
bool addsUp(std::string_view counter);

} // namespace gridtune::amd
