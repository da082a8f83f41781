#include "analysis/compare/gather.hpp"

#include "analysis/compare/peak_share.hpp"
#include "analysis/kernel_names.hpp"
#include "analysis/profile/kernel_titles.hpp"
#include "model/series.hpp"
#include "support/statistics.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gridtune {
namespace {

constexpr double nanosecondsPerMs = 1e6;

/// Some profilers write a function's bare name for all its instantiations. It is then one row on every side.
std::set<std::string> functionsKnownByBareName(const std::vector<Side>& sides) {
    std::map<std::string, std::map<const Side*, std::set<std::string>>> spellings;
    for (const Side& side : sides) {
        for (const SharedProfile& profile : side.profiles) {
            for (const ProfiledKernel& kernel : profile->profile().kernels) {
                spellings[shortName(kernel.name)][&side].insert(comparableName(kernel.name));
            }
        }
    }
    std::set<std::string> bare;
    for (const auto& entry : spellings) {
        const std::set<std::string> alone{entry.first};
        const auto onlyBare = [&](const auto& side) { return side.second == alone; };
        const auto neverBare = [&](const auto& side) { return !side.second.contains(entry.first); };
        if (std::ranges::any_of(entry.second, onlyBare) && std::ranges::any_of(entry.second, neverBare)) {
            bare.insert(entry.first);
        }
    }
    return bare;
}

std::uint32_t subjectOfKernel(RowGatherer& gatherer, const GroupedProfile& profile, const KernelGroup& group,
                              const std::set<std::string>& bare) {
    const std::string& full = group.fullNames.front();
    const std::string function = shortName(full);
    const bool byFunction = profile.naming().byShortName || bare.contains(function);
    const std::string& name = group.renamed ? group.name : byFunction ? function : full;
    return gatherer.addSubject("kernel\n" + (group.renamed || byFunction ? name : comparableName(full)),
                               {name, name, {std::string(timeMetricName), "ms", false}});
}

/// One profile's launches of a kernel.
struct KernelLaunches {
    Total durationNs;
    std::uint64_t calls = 0;
    std::vector<double> singleMs;
    ProfilePeaks::TimeAtRoofs atRoofs;
    /// Of those that the subject stands for, the costliest.
    std::uint32_t group = 0;

    SideFigure figure(std::uint32_t input) && {
        SideFigure figure{.status = Status::Ok, .launches = calls, .source = {input, group}};
        if (durationNs.value() > 0.0) {
            // Launches differ in size, and a median would overlook the few long ones in which the time goes.
            figure.value = *durationNs.value() / static_cast<double>(calls) / nanosecondsPerMs;
            figure.peakShare = ProfilePeaks::shareOf(atRoofs, *durationNs.value());
            if (calls > 1 && singleMs.size() == calls) {
                figure.repeats = std::move(singleMs);
                figure.repeatKind = RepeatKind::Launches;
            }
        }
        return figure;
    }
};

std::map<std::uint32_t, KernelLaunches> launchesBySubject(RowGatherer& gatherer, const GroupedProfile& grouped,
                                                          const ProfilePeaks& peaks,
                                                          const std::set<std::string>& bare) {
    std::map<std::uint32_t, KernelLaunches> bySubject;
    std::vector<KernelLaunches*> ofGroup;
    for (const KernelGroup& group : grouped.groups()) {
        const KernelLaunches none{.group = static_cast<std::uint32_t>(ofGroup.size())};
        ofGroup.push_back(&bySubject.try_emplace(subjectOfKernel(gatherer, grouped, group, bare), none).first->second);
    }
    const std::vector<Dispatch>& dispatches = grouped.profile().dispatches;
    for (std::size_t i = 0; i < dispatches.size(); ++i) {
        const Dispatch& dispatch = dispatches[i];
        KernelLaunches& launches = *ofGroup[grouped.groupOf(dispatch)];
        launches.durationNs.add(dispatch.durationNs.value_or(unknownFigure));
        launches.calls += dispatch.calls;
        if (dispatch.calls == 1 && dispatch.durationNs > 0.0) {
            launches.singleMs.push_back(*dispatch.durationNs / nanosecondsPerMs);
        }
        peaks.add(i, launches.atRoofs);
    }
    return bySubject;
}

/// A kernel that several of a side's profiles hold has one repeat from each.
SideFigure figureOfProfiledRuns(std::vector<SideFigure> runs) {
    const FigureSource first = runs.front().source;
    std::erase_if(runs, [](const SideFigure& run) { return !run.value; });
    if (runs.empty()) {
        return {.status = Status::Ok, .source = first};
    }
    std::vector<double> values;
    std::ranges::transform(runs, std::back_inserter(values), [](const SideFigure& run) { return *run.value; });
    std::ranges::sort(runs, {}, &SideFigure::value);
    SideFigure figure = std::move(runs[runs.size() / 2]);
    if (values.size() > 1) {
        figure.value = medianOf(values);
        figure.repeats = std::move(values);
        figure.repeatKind = RepeatKind::Runs;
    }
    return figure;
}

void shortenKernelNames(std::span<ComparedSubject> subjects) {
    std::vector<std::string> names;
    std::ranges::transform(subjects, std::back_inserter(names), &ComparedSubject::name);
    const std::vector<std::string> titles = kernelTitles(names);
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        subjects[i].shortName = titles[i];
    }
}

} // namespace

void gatherProfiles(RowGatherer& gatherer) {
    const std::size_t firstSubject = gatherer.comparison.subjects.size();
    const std::set<std::string> bare = functionsKnownByBareName(gatherer.sides);
    for (const std::size_t side : gatherer.sideOrder()) {
        std::map<std::uint32_t, std::vector<SideFigure>> runs;
        const std::vector<SharedProfile>& profiles = gatherer.sides[side].profiles;
        for (std::uint32_t input = 0; input < profiles.size(); ++input) {
            const SharedProfile& profile = profiles[input];
            const ProfilePeaks peaks(profile->profile(), gatherer.options.devices);
            for (auto& [subject, launches] : launchesBySubject(gatherer, *profile, peaks, bare)) {
                if (runs[subject].emplace_back(std::move(launches).figure(input)).peakShare) {
                    gatherer.comparison.sides[side].peakSource = peaks.source();
                }
            }
            gatherer.offerMetric(std::string(timeMetricName));
        }
        for (auto& [subject, figures] : runs) {
            gatherer.figure(subject, gatherer.comparison.points.add({}), side) =
                figureOfProfiledRuns(std::move(figures));
        }
    }
    shortenKernelNames(std::span(gatherer.comparison.subjects).subspan(firstSubject));
}

} // namespace gridtune
