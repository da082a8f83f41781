#include "formats/profiles/amd/passes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "formats/profiles/run_match.hpp"

namespace gridtune::amd {
namespace {

constexpr std::size_t noPartner = SIZE_MAX;

/// For each launch of one recording, its index in another.
struct Pairing {
    std::vector<std::size_t> partners;
    std::size_t paired = 0;
};

enum class PairBy : std::uint8_t { Number, NumberAndGrid, Occurrence };

using LaunchKey = std::tuple<std::string_view, std::uint64_t, std::int64_t, std::string_view>;

/// The launches by key, each key's in the order in which they were submitted.
std::map<LaunchKey, std::vector<std::size_t>> launchesByKey(const Recording& recording, PairBy by, bool byAgent) {
    std::vector<std::size_t> order(recording.launches.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(recording.launches[index].id, index); });
    std::map<LaunchKey, std::vector<std::size_t>> groups;
    for (const std::size_t index : order) {
        const Launch& launch = recording.launches[index];
        const Extents grid = recording.setups[launch.shape].workItems.value_or(Extents{});
        groups[{recording.kernels[launch.kernel], by == PairBy::Number ? 0 : grid[0] * grid[1] * grid[2],
                by == PairBy::Occurrence ? 0 : launch.id,
                byAgent ? std::string_view(recording.agentIds[launch.device]) : std::string_view()}]
            .push_back(index);
    }
    return groups;
}

Pairing pairLaunches(const Recording& whole, const Recording& part, PairBy by) {
    const bool byAgent = by != PairBy::Number && whole.agentIds.all().size() > 1 && part.agentIds.all().size() > 1;
    const auto candidates = launchesByKey(whole, by, byAgent);
    Pairing pairing{std::vector(part.launches.size(), noPartner)};
    for (const auto& [key, launches] : launchesByKey(part, by, byAgent)) {
        const auto found = candidates.find(key);
        for (std::size_t n = 0; found != candidates.end() && n < std::min(launches.size(), found->second.size()); ++n) {
            pairing.partners[launches[n]] = found->second[n];
            ++pairing.paired;
        }
    }
    return pairing;
}

/// Launches keep their numbers from pass to pass, unless threads race or the program decides anew.
Pairing pairPasses(const Recording& whole, const Recording& part) {
    Pairing byNumber = pairLaunches(whole, part, PairBy::NumberAndGrid);
    return byNumber.paired == part.launches.size() ? std::move(byNumber)
                                                   : pairLaunches(whole, part, PairBy::Occurrence);
}

void takeCounters(Recording& whole, const Recording& part, const Pairing& pairing) {
    for (const auto& [name, figures] : part.counters) {
        Series& into = whole.counters[name];
        for (std::size_t i = 0; i < figures.size(); ++i) {
            if (pairing.partners[i] != noPartner && std::isnan(figureAt(into, pairing.partners[i]))) {
                setFigure(into, pairing.partners[i], figures[i]);
            }
        }
    }
}

/// A trace of ROCm 6 has no register counts, and the counters beside it have.
void takeDescriptions(Recording& whole, const Recording& part, const Pairing& pairing) {
    for (std::size_t i = 0; i < part.launches.size(); ++i) {
        if (pairing.partners[i] == noPartner) {
            continue;
        }
        const Launch& from = part.launches[i];
        Launch& into = whole.launches[pairing.partners[i]];
        if (LaunchSetup setup = whole.setups[into.shape]; !setup.vgprs) {
            const LaunchSetup& other = part.setups[from.shape];
            std::tie(setup.vgprs, setup.agprs, setup.sgprs) = std::tie(other.vgprs, other.agprs, other.sgprs);
            into.shape = whole.addSetup(setup);
        }
        if (into.range == Dispatch::none && from.range != Dispatch::none) {
            into.range = whole.ranges.add(part.ranges[from.range]);
        }
    }
    whole.gpus = whole.gpus.empty() ? part.gpus : whole.gpus;
    for (const std::string& warning : part.warnings) {
        whole.warn(warning);
    }
}

void takeDurations(Recording& whole, const Recording& part, const Pairing& pairing) {
    const auto take = [&](std::size_t launch, std::optional<double> duration) {
        if (duration && pairing.partners[launch] != noPartner) {
            whole.replayedDurations.emplace_back(pairing.partners[launch], *duration);
        }
    };
    for (std::size_t i = 0; i < part.launches.size(); ++i) {
        take(i, part.launches[i].durationNs);
    }
    for (const auto& [launch, duration] : part.replayedDurations) {
        take(launch, duration);
    }
}

std::uint64_t callsIn(const Recording& recording) {
    return std::accumulate(recording.launches.begin(), recording.launches.end(), std::uint64_t{0},
                           [](std::uint64_t sum, const Launch& launch) { return sum + launch.calls; });
}

/// Whether `part` has nothing more to give.
bool joinFilesOfProcess(Recording& whole, const Recording& part) {
    if (part.setups.empty()) {
        return !whole.setups.empty() && whole.isTimed() && callsIn(whole) == callsIn(part);
    }
    const bool writtenTwice = whole.format == "rocpd" && part.format.starts_with("rocprofv3");
    if (!writtenTwice && (whole.format != "rocprofv3-trace" || part.format != "rocprofv3-counters")) {
        return false;
    }
    const Pairing pairing = pairLaunches(whole, part, PairBy::Number);
    if (pairing.paired < part.launches.size()) {
        return false;
    }
    takeCounters(whole, part, pairing);
    takeDescriptions(whole, part, pairing);
    whole.format = writtenTwice ? whole.format : part.format;
    return true;
}

/// The folder in which the profiler itself put this pass beside the others, if it did.
std::optional<Path> folderOfPasses(const Recording& recording) {
    if (recording.format == "rocprof-compute") {
        return recording.path.parent_path();
    }
    // Its files lie in pmc_N, or in a folder in that for each host.
    for (const Path& folder : {recording.path.parent_path(), recording.path.parent_path().parent_path()}) {
        const std::string name = folder.filename().string();
        const std::size_t number = name.find_last_not_of("0123456789") + 1;
        if (number < name.size() && (name.substr(0, number) == "pmc_" || name.substr(0, number) == "pass_")) {
            return folder.parent_path();
        }
    }
    return std::nullopt;
}

/// The passes of one process, by their indices.
using PassGroup = std::vector<std::size_t>;

/// Users put these into every pass, to normalise the others.
bool isYardstick(std::string_view counter) {
    return counter.starts_with("GRBM_") || counter == "SQ_WAVES" || counter == "Wavefronts" ||
           counter == "SQ_BUSY_CYCLES" || counter == "SQ_CYCLES";
}

double totalDuration(const Recording& recording) {
    return std::accumulate(
        recording.launches.begin(), recording.launches.end(), 0.0,
        [](double sum, const Launch& launch) { return sum + launch.durationNs.value_or(unknownFigure); });
}

/// Whether two recordings can be passes over one process.
bool arePasses(const Recording& one, const Recording& other) {
    const auto name = [](const auto& counter) -> const std::string& { return counter.first; };
    const auto folder = folderOfPasses(one);
    if (std::ranges::equal(one.counters, other.counters, {}, name, name) || folder != folderOfPasses(other)) {
        return false;
    }
    if (folder) {
        return true;
    }
    // Nothing says that they belong together, so the same code must have run, and nothing been counted twice.
    const bool countedTwice = std::ranges::any_of(one.counters, [&](const auto& counter) {
        return other.counters.contains(counter.first) && !isYardstick(counter.first);
    });
    const double ratio = totalDuration(one) / totalDuration(other);
    const bool otherGpu =
        !one.gpus.empty() && !other.gpus.empty() && one.gpus[0].device.arch != other.gpus[0].device.arch;
    return !one.counters.empty() && !other.counters.empty() && !countedTwice && !otherGpu &&
           one.launches.size() == other.launches.size() && !(ratio > 4.0 / 3 || ratio < 0.75);
}

/// Higher is better; empty if the pass cannot join. Ranks of one job differ by GPU, and runs by their files' names.
std::optional<std::tuple<std::size_t, bool, std::ptrdiff_t>> fitOf(const std::vector<Recording>& recordings,
                                                                   const PassGroup& group, const Recording& pass) {
    if (!std::ranges::all_of(group, [&](std::size_t member) { return arePasses(recordings[member], pass); })) {
        return std::nullopt;
    }
    const Recording& first = recordings[group.front()];
    const std::size_t paired = pairPasses(first, pass).paired;
    if (paired < (folderOfPasses(pass) ? 1 : pass.launches.size())) {
        return std::nullopt;
    }
    const std::ptrdiff_t likeness = likenessOfNames(first.path.native(), pass.path.native());
    return std::tuple(paired, first.agentIds.all() == pass.agentIds.all(), folderOfPasses(pass) ? 0 : likeness);
}

std::vector<PassGroup> groupPasses(const std::vector<Recording>& recordings) {
    std::vector<PassGroup> groups;
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        PassGroup* best = nullptr;
        std::optional<std::tuple<std::size_t, bool, std::ptrdiff_t>> bestFit;
        for (PassGroup& group : groups) {
            const bool listsLaunches = !recordings[index].setups.empty() && !recordings[group[0]].setups.empty();
            if (const auto fit = listsLaunches ? fitOf(recordings, group, recordings[index]) : std::nullopt;
                fit > bestFit) {
                std::tie(best, bestFit) = std::pair(&group, fit);
            }
        }
        (best != nullptr ? *best : groups.emplace_back()).push_back(index);
    }
    return groups;
}

Recording mergeGroup(std::vector<Recording>& recordings, PassGroup group) {
    std::ranges::sort(group, {}, [&](std::size_t index) {
        return std::tuple(-std::ssize(recordings[index].launches), recordings[index].path.native(), index);
    });
    Recording whole = std::move(recordings[group.front()]);
    for (const std::size_t index : std::span(group).subspan(1)) {
        const Recording& pass = recordings[index];
        const Pairing pairing = pairPasses(whole, pass);
        takeCounters(whole, pass, pairing);
        takeDescriptions(whole, pass, pairing);
        takeDurations(whole, pass, pairing);
        if (pairing.paired < whole.launches.size()) {
            whole.warn("the passes did not make the same launches. Those of the longest pass are shown, and some of "
                       "them lack counters.");
        }
    }
    if (const auto folder = folderOfPasses(whole); group.size() > 1 && folder && whole.format != "rocprof-compute") {
        whole.path = *folder;
    }
    return whole;
}

} // namespace

std::string processPrefix(const Path& path) {
    const std::string name = path.filename().string();
    for (const std::string_view kind :
         {"kernel_trace", "kernel_stats", "counter_collection", "agent_info", "memory_copy_", "marker_api_", "hip_api_",
          "hsa_api_", "rccl_api_", "regions_trace", "domain_stats", "scratch_memory_", "memory_allocation_"}) {
        if (const std::size_t start = name.rfind(kind); start != std::string::npos) {
            return (path.parent_path() / name.substr(0, start)).string();
        }
    }
    if (const std::size_t start = name.rfind("_results.db"); start != std::string::npos) {
        return (path.parent_path() / name.substr(0, start + 1)).string();
    }
    // rocprof's are results.csv, results.stats.csv, results.hip_stats.csv and so on.
    const Path stem = Path(path.extension() == ".gz" ? path.stem() : path.filename()).stem();
    return (path.parent_path() / (stem.extension().string().ends_with("stats") ? stem.stem() : stem)).string();
}

void joinEachProcess(std::vector<Recording>& recordings) {
    std::map<std::string, std::vector<Recording*>> byPrefix;
    for (Recording& recording : recordings) {
        byPrefix[processPrefix(recording.path)].push_back(&recording);
    }
    for (const auto& [prefix, files] : byPrefix) {
        for (Recording* part : files) {
            for (Recording* whole : files) {
                if (whole != part && !whole->launches.empty() && !part->launches.empty() &&
                    joinFilesOfProcess(*whole, *part)) {
                    *part = Recording();
                }
            }
        }
    }
    std::erase_if(recordings, [](const Recording& recording) { return recording.launches.empty(); });
}

void joinPasses(std::vector<Recording>& recordings) {
    std::vector<Recording> joined;
    for (PassGroup& group : groupPasses(recordings)) {
        joined.push_back(mergeGroup(recordings, std::move(group)));
    }
    recordings = std::move(joined);
}

} // namespace gridtune::amd
