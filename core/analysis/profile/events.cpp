#include "analysis/profile/events.hpp"

#include "analysis/kernel_names.hpp"
#include "analysis/profile/launch_shapes.hpp"
#include "model/series.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace gridtune {
namespace {

[[noreturn]] void refuseMarker(const GroupedProfile& profile, const std::string& marker) {
    constexpr std::size_t mostListed = 12;
    std::vector<std::string> names;
    std::ranges::transform(profile.groups(), std::back_inserter(names), &KernelGroup::name);
    const auto nearest = nearestWord(marker, names);
    if (names.size() > mostListed) {
        names.resize(mostListed);
        names.emplace_back("...");
    }
    throw InputError({profile.profile().name},
                     "no kernel is named '" + marker + "', so it cannot mark events. " +
                         (nearest ? "Did you mean '" + *nearest + "'?" : "The kernels are: " + join(names, ", ")));
}

/// One flag for each of Profile::kernels.
std::vector<bool> findMarkers(const GroupedProfile& profile, const std::string& marker) {
    const std::vector<ProfiledKernel>& kernels = profile.profile().kernels;
    std::vector<bool> marks(kernels.size());
    if (const KernelGroup* group = profile.find(marker)) {
        for (const std::uint32_t kernel : group->kernels) {
            marks[kernel] = true;
        }
        return marks;
    }
    std::transform(kernels.begin(), kernels.end(), marks.begin(), [&](const ProfiledKernel& kernel) {
        return marker == kernel.name || marker == shortName(kernel.name) || marker == qualifiedName(kernel.name) ||
               marker == demangledName(kernel.name);
    });
    if (std::ranges::count(marks, true) == 0) {
        refuseMarker(profile, marker);
    }
    return marks;
}

/// Adds up the launches of the open event, and closes it into the figures.
class EventCounter {
public:
    EventCounter(const GroupedProfile& byShortName, const EventOptions& options)
        : m_grouped(byShortName), m_profile(byShortName.profile()), m_options(options),
          m_sums(byShortName.groups().size()) {
        for (const KernelGroup& group : byShortName.groups()) {
            m_result.kernels.push_back({group.name});
        }
    }

    void addLaunch(std::size_t index) {
        const Dispatch& dispatch = m_profile.dispatches[index];
        const std::uint32_t group = m_grouped.groupOf(dispatch);
        const double seconds = dispatch.durationNs.value_or(unknownFigure) * 1e-9;
        Sum& sum = m_sums[group];
        if (!std::exchange(sum.isOpen, true)) {
            m_open.push_back(group);
        }
        sum.latency += seconds;
        sum.reciprocal += seconds * efficiencyOf(index);
        m_lacksDuration = m_lacksDuration || !dispatch.durationNs;
    }

    void closeEvent() {
        Sum total;
        for (const std::uint32_t group : m_open) {
            const Sum sum = std::exchange(m_sums[group], {});
            record(m_result.kernels[group], sum);
            total.latency += sum.latency;
            total.reciprocal += sum.reciprocal;
        }
        if (!m_open.empty()) {
            record(m_result.total, total);
        }
        m_open.clear();
    }

    EventAnalysis finish() && {
        closeEvent();
        std::erase_if(m_result.kernels, [](const EventFigures& kernel) { return kernel.events() == 0; });
        std::ranges::stable_sort(m_result.kernels, std::greater(),
                                 [](const EventFigures& kernel) { return kernel.latency.mean(); });
        const auto warnIf = [this](bool lacks, const char* warning) {
            if (lacks) {
                m_result.warnings.emplace_back(warning);
            }
        };
        warnIf(m_lacksDuration, "some launches have no duration, so their kernels' figures are unknown");
        warnIf(m_lacksLaunch, "throughput needs each launch's size and theoretical occupancy. Collect them with: ncu "
                              "--csv --section LaunchStats --section Occupancy --metrics gpu__time_duration.sum APP");
        warnIf(m_lacksCuCount, "throughput needs the number of SMs, which the file lacks. Give it (--sms).");
        warnIf(m_lacksThreads,
               "throughput needs the threads of one SM, which the file lacks. Give them (--threads-per-sm).");
        return std::move(m_result);
    }

private:
    struct Sum {
        double latency = 0;
        double reciprocal = 0;
        bool isOpen = false;
    };

    static void record(EventFigures& figures, const Sum& sum) {
        figures.latency.add(sum.latency);
        figures.reciprocalThroughput.add(sum.reciprocal);
        figures.throughput.add(1 / sum.reciprocal);
    }

    double efficiencyOf(std::size_t index) {
        const Dispatch& dispatch = m_profile.dispatches[index];
        const LaunchShape* shape = dispatch.shape == Dispatch::none ? nullptr : &m_profile.shapes[dispatch.shape];
        const double occupancy = figureAt(m_profile.theoreticalOccupancy, index);
        if (shape == nullptr || !shape->block || !shape->grid || !(occupancy > 0)) {
            m_lacksLaunch = true;
            return unknownFigure;
        }
        const ProfiledDevice& device = m_profile.devices[dispatch.device];
        const std::optional<int> cuCount = m_options.cuCount ? m_options.cuCount : device.cuCount;
        const std::optional<int> threads = m_options.threadsPerCu ? m_options.threadsPerCu : device.threadsPerCu;
        m_lacksCuCount = m_lacksCuCount || !cuCount;
        m_lacksThreads = m_lacksThreads || !threads;
        return cuCount && threads
                   ? waveEfficiency(productOf(*shape->block) * productOf(*shape->grid), occupancy, *cuCount, *threads)
                   : unknownFigure;
    }

    const GroupedProfile& m_grouped;
    const Profile& m_profile;
    const EventOptions& m_options;
    std::vector<Sum> m_sums;
    std::vector<std::uint32_t> m_open;
    EventAnalysis m_result{.total = {"all kernels"}};
    bool m_lacksDuration = false;
    bool m_lacksLaunch = false;
    bool m_lacksCuCount = false;
    bool m_lacksThreads = false;
};

void warnOfDevices(const Profile& profile, const EventOptions& options, std::vector<std::string>& warnings) {
    std::set<std::uint32_t> used;
    for (const Dispatch& dispatch : profile.dispatches) {
        used.insert(dispatch.device);
    }
    if (used.size() > 1) {
        warnings.push_back("launches of " + countOf(used.size(), "device") + " are cut into events as one sequence");
    }
    const auto warnOfOverride = [&](std::optional<int> given, std::optional<int> own, const std::string& what) {
        if (given && own && given != own) {
            warnings.push_back("the file says " + std::to_string(*own) + what + ", but " + std::to_string(*given) +
                               " is used, as given");
        }
    };
    const ProfiledDevice& device = profile.devices[*used.begin()];
    warnOfOverride(options.cuCount, device.cuCount, " SMs");
    warnOfOverride(options.threadsPerCu, device.threadsPerCu, " threads an SM");
}

} // namespace

double waveEfficiency(double threads, double occupancy, int cuCount, int threadsPerCu) {
    constexpr double smallestWarp = 32;
    constexpr double printedPrecision = 0.51e-4;
    // ncu prints a third as 33.33%, which would give a launch that exactly fills its waves an empty one more. So waves
    // are counted with the whole number of warps that the printed figure stands for.
    const double resident = threadsPerCu * occupancy;
    const double whole = std::round(resident / smallestWarp) * smallestWarp;
    const double exact = std::abs(whole - resident) <= printedPrecision * threadsPerCu ? whole : resident;
    const double filled = threads / (cuCount * resident) / std::ceil(threads / (cuCount * exact));
    return filled > 1 ? 1 : filled;
}

EventAnalysis analyseEvents(const GroupedProfile& profile, const EventOptions& options) {
    const std::vector<Dispatch>& dispatches = profile.profile().dispatches;
    if (std::ranges::any_of(dispatches, [](const Dispatch& dispatch) { return dispatch.calls != 1; })) {
        throw InputError({profile.profile().name}, "events need each launch in its order, but this file holds sums. "
                                                   "Export the trace, or ncu's page without --print-summary.");
    }
    const std::vector<bool> marks = findMarkers(profile, options.marker);
    const GroupedProfile byShortName(profile.sharedProfile(), {profile.naming().rules, true});
    const std::size_t first =
        std::ranges::find_if(dispatches, [&](const Dispatch& each) { return marks[each.kernel]; }) - dispatches.begin();
    EventCounter counter(byShortName, options);
    for (std::size_t index = first; index < dispatches.size(); ++index) {
        if (marks[dispatches[index].kernel]) {
            counter.closeEvent();
        }
        counter.addLaunch(index);
    }
    EventAnalysis result = std::move(counter).finish();
    result.droppedLaunches = first;
    if (first > 0) {
        result.warnings.push_back(first == 1 ? "1 launch before the first " + options.marker + " is in no event"
                                             : std::to_string(first) + " launches before the first " + options.marker +
                                                   " are in no event");
    }
    warnOfDevices(profile.profile(), options, result.warnings);
    return result;
}

} // namespace gridtune
