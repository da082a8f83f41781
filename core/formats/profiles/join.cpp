#include "formats/profiles/join.hpp"

#include "formats/profiles/nvidia/ncu_work.hpp"
#include "formats/profiles/profile_builder.hpp"
#include "formats/profiles/run_match.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace gridtune {
namespace {

/// Fills in what `whole` lacks from another file about the same launches.
class ProfileMerge {
public:
    ProfileMerge(Profile& whole, const RunOutline& wholeOutline, const RunOutline& part,
                 std::vector<std::size_t> matches)
        : m_whole(whole), m_wholeOutline(wholeOutline), m_part(part), m_matches(std::move(matches)) {}

    void run() {
        const Profile& part = *m_part.profile;
        addCounters();
        addDurations();
        addDescriptions();
        for (const std::string& warning : part.warnings) {
            addWarning(m_whole, warning);
        }
        if (m_whole.vendor == Vendor::Nvidia) {
            clearCountedMatrixWork();
            nvidia::warnOfUncountedFlops(m_whole);
        }
        if (m_averaged) {
            addWarning(m_whole,
                       part.name + " has one figure for all launches of a kernel, so each launch was given the mean");
        }
    }

private:
    const std::vector<std::size_t>& targetsOf(std::size_t kernel) const {
        return m_wholeOutline.kernels[m_matches[kernel]].dispatches;
    }

    bool isOneToOne(std::size_t kernel) const {
        return std::ranges::equal(m_part.kernels[kernel].dispatches, targetsOf(kernel),
                                  [&](std::size_t from, std::size_t to) {
                                      return m_part.profile->dispatches[from].calls == m_whole.dispatches[to].calls;
                                  });
    }

    double meanPerCall(const Series& from, std::size_t kernel, bool additive) const {
        double sum = 0;
        for (const std::size_t dispatch : m_part.kernels[kernel].dispatches) {
            sum += from[dispatch] * (additive ? 1 : static_cast<double>(m_part.profile->dispatches[dispatch].calls));
        }
        return sum / static_cast<double>(m_part.kernels[kernel].calls);
    }

    void fill(Series& into, const Series& from, bool additive) {
        if (from.empty()) {
            return;
        }
        into.resize(m_whole.dispatches.size(), unknownFigure);
        for (std::size_t kernel = 0; kernel < m_matches.size(); ++kernel) {
            const std::vector<std::size_t>& targets = targetsOf(kernel);
            const bool oneToOne = isOneToOne(kernel);
            const double mean = oneToOne ? 0 : meanPerCall(from, kernel, additive);
            for (std::size_t n = 0; n < targets.size(); ++n) {
                if (double& figure = into[targets[n]]; std::isnan(figure)) {
                    const double calls = additive ? static_cast<double>(m_whole.dispatches[targets[n]].calls) : 1;
                    figure = oneToOne ? from[m_part.kernels[kernel].dispatches[n]] : mean * calls;
                    m_averaged = m_averaged || (!oneToOne && targets.size() > 1 && !std::isnan(mean));
                }
            }
        }
    }

    void addCounters() {
        const std::vector<Series*> into = derivedSeries(m_whole);
        const std::vector<const Series*> from = derivedSeries(*m_part.profile);
        for (std::size_t i = 0; i < into.size(); ++i) {
            fill(*into[i], *from[i], into[i] != &m_whole.achievedOccupancy && into[i] != &m_whole.theoreticalOccupancy);
        }
        for (const Counter& counter : m_part.profile->counters) {
            auto known = std::ranges::find(m_whole.counters, counter.name, &Counter::name);
            if (known == m_whole.counters.end()) {
                known = m_whole.counters.insert(known, {counter.name, counter.unit, counter.additive});
            }
            if (known->unit == counter.unit) {
                fill(known->values, counter.values, counter.additive);
            }
        }
        // Reads and writes may come from different passes.
        Series& dram = m_whole.bytes[static_cast<std::size_t>(MemoryLevel::Dram)];
        if (!m_whole.dramReadBytes.empty() && !m_whole.dramWriteBytes.empty()) {
            dram.resize(m_whole.dispatches.size(), unknownFigure);
            for (std::size_t i = 0; i < dram.size(); ++i) {
                dram[i] = std::isnan(dram[i]) ? m_whole.dramReadBytes[i] + m_whole.dramWriteBytes[i] : dram[i];
            }
        }
    }

    /// One pass may have counted what the other only saw signs of.
    void clearCountedMatrixWork() {
        const auto matrixPipes = std::span(m_whole.flops).subspan(static_cast<std::size_t>(Pipe::MatrixFp64));
        for (std::size_t i = 0; i < m_whole.uncountedMatrixWork.size(); ++i) {
            if (std::ranges::any_of(matrixPipes, [&](const Series& pipe) { return figureAt(pipe, i) > 0; })) {
                m_whole.uncountedMatrixWork[i] = 0;
            }
        }
    }

    void addDurations() {
        const auto durationsOf = [](const Profile& profile) {
            Series durations;
            for (const Dispatch& dispatch : profile.dispatches) {
                durations.push_back(dispatch.durationNs.value_or(unknownFigure));
            }
            return durations;
        };
        Series durations = durationsOf(m_whole);
        fill(durations, durationsOf(*m_part.profile), true);
        for (std::size_t i = 0; i < durations.size(); ++i) {
            m_whole.dispatches[i].durationNs = std::isnan(durations[i]) ? std::nullopt : std::optional(durations[i]);
        }
    }

    void addDescriptions() {
        const Profile& part = *m_part.profile;
        m_whole.vendor = m_whole.vendor == Vendor::Unknown ? part.vendor : m_whole.vendor;
        const bool takesShapes = m_whole.shapes.empty();
        const bool takesRanges = m_whole.ranges.empty();
        m_whole.shapes = takesShapes ? part.shapes : m_whole.shapes;
        m_whole.ranges = takesRanges ? part.ranges : m_whole.ranges;
        for (std::size_t kernel = 0; kernel < m_matches.size(); ++kernel) {
            if (auto& advice = m_whole.kernels[m_matches[kernel]].advice; advice.empty()) {
                advice = part.kernels[kernel].advice;
            }
            const std::vector<std::size_t>& sources = m_part.kernels[kernel].dispatches;
            const bool oneToOne = isOneToOne(kernel);
            for (std::size_t n = 0; n < targetsOf(kernel).size(); ++n) {
                Dispatch& into = m_whole.dispatches[targetsOf(kernel)[n]];
                const Dispatch& from = part.dispatches[sources[oneToOne ? n : 0]];
                into.shape = oneToOne && takesShapes ? from.shape : into.shape;
                into.range = oneToOne && takesRanges ? from.range : into.range;
                describe(m_whole.devices[into.device], part.devices[from.device]);
            }
        }
    }

    void describe(ProfiledDevice& into, const ProfiledDevice& from) const {
        into.name = into.name.empty() ? from.name : into.name;
        into.arch = into.arch.empty() ? from.arch : into.arch;
        into.cuCount = into.cuCount ? into.cuCount : from.cuCount;
        into.threadsPerCu = into.threadsPerCu ? into.threadsPerCu : from.threadsPerCu;
        // ncu's peaks hold at the clock that it locks, and not for another profiler's times.
        const auto isNcu = [](const Profile& profile) { return profile.format.starts_with("ncu"); };
        if (!into.roofs && (!isNcu(*m_part.profile) || isNcu(m_whole) || !m_wholeOutline.timed)) {
            into.roofs = from.roofs;
        }
    }

    Profile& m_whole;
    const RunOutline& m_wholeOutline;
    const RunOutline& m_part;
    std::vector<std::size_t> m_matches;
    bool m_averaged = false;
};

/// Which profiles belong together, as far as that is beyond doubt.
class RunPairs {
public:
    explicit RunPairs(const std::vector<RunOutline>& outlines) : m_outlines(outlines), m_partners(outlines.size()) {
        for (std::size_t a = 0; a < outlines.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                if (belongTogether(outlines[a], outlines[b])) {
                    m_partners[a].insert(b);
                    m_partners[b].insert(a);
                }
            }
        }
    }

    bool hasPartners(std::size_t profile) const { return !m_partners[profile].empty(); }
    bool areOneRun(std::size_t a, std::size_t b) const {
        return m_partners[a].contains(b) && isBest(a, b) && isBest(b, a);
    }

private:
    /// With the counters and traces of two runs, each trace fits both. Then the files' names decide.
    bool isBest(std::size_t profile, std::size_t partner) const {
        return std::ranges::none_of(m_partners[profile], [&](std::size_t rival) {
            return rival != partner && !m_partners[partner].contains(rival) &&
                   likeness(profile, rival) >= likeness(profile, partner) &&
                   shareKernels(m_outlines[partner], m_outlines[rival]);
        });
    }

    std::ptrdiff_t likeness(std::size_t a, std::size_t b) const {
        return likenessOfNames(m_outlines[a].profile->name, m_outlines[b].profile->name);
    }

    const std::vector<RunOutline>& m_outlines;
    std::vector<std::set<std::size_t>> m_partners;
};

/// The fullest account of the launches comes first, as the others are added to it.
std::vector<std::size_t> fullestFirst(const std::vector<RunOutline>& outlines) {
    std::vector<std::size_t> order(outlines.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](std::size_t index) {
        const RunOutline& outline = outlines[index];
        const Profile& profile = *outline.profile;
        // Collecting counters slows launches and runs them one by one, so a trace without any has the truer times.
        const bool isPlainTrace = outline.hasStarts && outline.work.empty();
        return std::tuple(outline.kernels.size(), profile.dispatches.size(), outline.hasStarts, outline.timed,
                          isPlainTrace, outline.work.size(), std::string_view(profile.name));
    });
    return order;
}

} // namespace

std::vector<Profile> joinProfiles(std::vector<Profile> profiles) {
    if (profiles.size() < 2) {
        return profiles;
    }
    const std::vector<RunOutline> outlines(profiles.begin(), profiles.end());
    const RunPairs pairs(outlines);
    const std::vector<std::size_t> order = fullestFirst(outlines);
    std::vector<bool> absorbed(profiles.size());
    std::vector<bool> grew(profiles.size());
    for (auto whole = order.begin(); whole != order.end(); ++whole) {
        for (auto part = whole + 1; !absorbed[*whole] && part != order.end(); ++part) {
            const bool joins = !absorbed[*part] && pairs.areOneRun(*whole, *part);
            if (auto matches = joins ? matchKernels(outlines[*whole], outlines[*part]) : std::nullopt) {
                ProfileMerge(profiles[*whole], outlines[*whole], outlines[*part], std::move(*matches)).run();
                absorbed[*part] = grew[*whole] = true;
            }
        }
    }
    std::vector<Profile> runs;
    for (std::size_t i = 0; i < profiles.size(); ++i) {
        if (!absorbed[i] && !grew[i] && pairs.hasPartners(i)) {
            addWarning(profiles[i],
                       "this file fits several runs, so it was joined to none. Open each run's files alone.");
        }
        if (!absorbed[i]) {
            runs.push_back(std::move(profiles[i]));
        }
    }
    return runs;
}

} // namespace gridtune
