#include "cli/profile_json.hpp"

#include "support/json_figures.hpp"

#include <nlohmann/json.hpp>

namespace gridtune {
namespace {

template <typename Figures, typename Member>
Json memberOrNull(const std::optional<Figures>& figures, Member Figures::* member) {
    return figures ? figureOrNull((*figures).*member) : Json();
}

Json launchShapesJson(const std::vector<ShapeUse>& uses) {
    constexpr std::size_t mostListed = 16;
    Json shapes = Json::array();
    for (const ShapeUse& use : std::span(uses).first(std::min(uses.size(), mostListed))) {
        const auto sizes = [&](const std::optional<Extent>& extent) {
            return !extent ? Json() : use.productsOnly ? Json(extent->front()) : Json(*extent);
        };
        shapes.push_back({{"block", sizes(use.block)}, {"grid", sizes(use.grid)}, {"calls", use.calls}});
    }
    return shapes;
}

Json kernelCountersJson(const Profile& profile, const KernelStatistics& kernel) {
    Json counters = Json::array();
    for (std::size_t i = 0; i < profile.counters.size(); ++i) {
        if (const CounterFigures& figures = kernel.counters[i]; figures.mean) {
            counters.push_back({{"name", profile.counters[i].name},
                                {"unit", profile.counters[i].unit},
                                {"mean", figureOrNull(figures.mean)},
                                {"min", memberOrNull(figures.range, &FigureRange::least)},
                                {"max", memberOrNull(figures.range, &FigureRange::most)},
                                {"total", figureOrNull(figures.total)}});
        }
    }
    return counters;
}

Json kernelAdviceJson(const KernelStatistics& kernel) {
    Json all = Json::array();
    for (const Advice& advice : kernel.advice) {
        all.push_back({{"rule", advice.rule},
                       {"kind", advice.kind},
                       {"text", advice.text},
                       {"estimated_speedup_percent", figureOrNull(advice.estimatedSpeedupPercent)}});
    }
    return all;
}

Json profiledKernelJson(const ProfileSummary& summary, std::size_t index) {
    const KernelGroup& group = summary.profile->groups()[index];
    const KernelStatistics& kernel = summary.kernels[index];
    return {{"name", group.name},
            {"full_names", group.fullNames},
            {"calls", group.calls},
            {"timed_calls", kernel.timedCalls},
            {"total_ns", figureOrNull(group.durationNs.value())},
            {"share", figureOrNull(summary.shareOf(index))},
            {"mean_ns", figureOrNull(kernel.meanNs)},
            {"median_ns", memberOrNull(kernel.spread, &DurationSpread::median)},
            {"min_ns", memberOrNull(kernel.spread, &DurationSpread::least)},
            {"max_ns", memberOrNull(kernel.spread, &DurationSpread::most)},
            {"std_ns", memberOrNull(kernel.spread, &DurationSpread::deviation)},
            {"shape_count", kernel.shapes.empty() ? Json() : Json(kernel.shapes.size())},
            {"shapes", launchShapesJson(kernel.shapes)},
            {"registers", memberOrNull(kernel.registers, &FigureRange::most)},
            {"shared_bytes", memberOrNull(kernel.sharedBytes, &FigureRange::most)},
            {"scratch_bytes", memberOrNull(kernel.scratchBytes, &FigureRange::most)},
            {"achieved_occupancy", figureOrNull(kernel.achievedOccupancy)},
            {"theoretical_occupancy", figureOrNull(kernel.theoreticalOccupancy)},
            {"counters", kernelCountersJson(summary.profile->profile(), kernel)},
            {"advice", kernelAdviceJson(kernel)}};
}

Json eventFiguresJson(const EventFigures& figures) {
    Json entry{{"name", figures.name}, {"events", figures.events()}};
    for (const auto& [key, moments] : {std::pair<std::string, Moments>("throughput", figures.throughput),
                                       {"rec_throughput", figures.reciprocalThroughput},
                                       {"latency", figures.latency}}) {
        entry[key + "_mean"] = figureOrNull(moments.mean());
        entry[key + "_std"] = figureOrNull(moments.deviation());
    }
    return entry;
}

} // namespace

Json profileSummaryJson(const ProfileSummary& summary, const std::optional<EventAnalysis>& events) {
    const Profile& profile = summary.profile->profile();
    Json document{{"name", profile.name},
                  {"format", profile.format},
                  {"dispatches", summary.calls},
                  {"total_duration_ns", figureOrNull(summary.profile->durationNs().value())},
                  {"elapsed_ns", memberOrNull(summary.elapsed, &ElapsedTime::elapsedNs)},
                  {"busy_ns", memberOrNull(summary.elapsed, &ElapsedTime::busyNs)},
                  {"kernels", Json::array()}};
    for (std::size_t index = 0; index < summary.kernels.size(); ++index) {
        document["kernels"].push_back(profiledKernelJson(summary, index));
    }
    if (events) {
        Json kernels = Json::array();
        for (const EventFigures& figures : events->kernels) {
            kernels.push_back(eventFiguresJson(figures));
        }
        document["events"] = std::move(kernels);
        document["event_total"] = eventFiguresJson(events->total);
        document["dropped_launches"] = events->droppedLaunches;
    }
    return document;
}

} // namespace gridtune
