#include "formats/profiles/run_match.hpp"

#include "analysis/kernel_names.hpp"
#include "model/series.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace gridtune {
namespace {

constexpr std::size_t unmatched = SIZE_MAX;

/// Each of the still unmatched kernels by one of its names; `unmatched` for a name that several have.
std::map<std::string_view, std::size_t> byUniqueName(const RunOutline& outline, const std::vector<bool>& taken,
                                                     std::size_t spelling) {
    std::map<std::string_view, std::size_t> kernels;
    for (std::size_t i = 0; i < taken.size(); ++i) {
        if (!taken[i]) {
            const auto [entry, isNew] = kernels.try_emplace(outline.kernels[i].names[spelling], i);
            entry->second = isNew ? i : unmatched;
        }
    }
    return kernels;
}

/// A looser name settles nothing if both give template arguments, and those differ.
bool templatesDiffer(const RunOutline::Kernel& one, const RunOutline::Kernel& other) {
    const auto arguments = [](const RunOutline::Kernel& kernel) {
        return kernel.names[1].substr(kernel.names[2].size());
    };
    const auto isPlain = [](const std::string& text) {
        return !text.empty() && text.find_first_of(":[{") == std::string::npos;
    };
    return isPlain(arguments(one)) && isPlain(arguments(other)) && arguments(one) != arguments(other);
}

std::vector<std::size_t> matchNames(const RunOutline& whole, const RunOutline& part) {
    std::vector<std::size_t> matches(part.kernels.size(), unmatched);
    std::vector<bool> takenInWhole(whole.kernels.size());
    std::vector<bool> takenInPart(part.kernels.size());
    for (std::size_t spelling = 0; spelling < 4; ++spelling) {
        const auto candidates = byUniqueName(whole, takenInWhole, spelling);
        for (const auto& [name, kernel] : byUniqueName(part, takenInPart, spelling)) {
            const auto found = candidates.find(name);
            if (kernel != unmatched && found != candidates.end() && found->second != unmatched &&
                !templatesDiffer(whole.kernels[found->second], part.kernels[kernel])) {
                matches[kernel] = found->second;
                takenInPart[kernel] = takenInWhole[found->second] = true;
            }
        }
    }
    return matches;
}

bool shapesAgree(const Profile& one, std::size_t itsDispatch, const Profile& other, std::size_t otherDispatch) {
    const std::uint32_t first = one.dispatches[itsDispatch].shape;
    const std::uint32_t second = other.dispatches[otherDispatch].shape;
    const auto agree = [&](auto sizes) {
        const auto& a = one.shapes[first].*sizes;
        const auto& b = other.shapes[second].*sizes;
        return !a || !b || (*a)[0] * (*a)[1] * (*a)[2] == (*b)[0] * (*b)[1] * (*b)[2];
    };
    return first == Dispatch::none || second == Dispatch::none ||
           (agree(&LaunchShape::grid) && agree(&LaunchShape::block));
}

bool devicesAgree(const Profile& one, const Profile& other) {
    const auto fits = [](const std::string& a, const std::string& b) {
        return a.find(b) != std::string::npos || b.find(a) != std::string::npos;
    };
    const ProfiledDevice& a = one.devices.front();
    const ProfiledDevice& b = other.devices.front();
    return (one.vendor == other.vendor || one.vendor == Vendor::Unknown || other.vendor == Vendor::Unknown) &&
           fits(a.name, b.name) && fits(a.arch, b.arch);
}

/// The largest relative difference between a kernel's times in the two. NaN if none can be compared.
double timeGap(const RunOutline& whole, const RunOutline& part, const std::vector<std::size_t>& matches) {
    double gap = unknownFigure;
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const double a = part.kernels[i].durationNs;
        const double b = whole.kernels[matches[i]].durationNs;
        gap = std::fmax(gap, a == b ? 0 : std::abs(a - b) / std::max(a, b));
    }
    return gap;
}

/// Two forms of one recording differ by rounding alone. Passes of one program differ by noise; changed code by more.
constexpr double roundingGap = 1e-4;
constexpr double scaledRoundingGap = 5e-3;
constexpr double noiseGap = 0.25;

bool complement(const RunOutline& one, const RunOutline& other, double gap) {
    const bool sameFormat = one.profile->format == other.profile->format;
    if (one.work.empty() && other.work.empty()) {
        return one.timed != other.timed || (!sameFormat && gap <= roundingGap);
    }
    if (one.work.empty() || other.work.empty()) {
        return !sameFormat || !(gap > noiseGap);
    }
    const bool countedTwice =
        std::ranges::any_of(one.work, [&](const auto& kind) { return other.work.contains(kind); });
    return countedTwice ? !sameFormat && gap <= scaledRoundingGap : !(gap > noiseGap);
}

} // namespace

RunOutline::RunOutline(const Profile& whole) : profile(&whole) {
    for (const ProfiledKernel& kernel : whole.kernels) {
        const std::string& name = kernel.name;
        kernels.push_back({{demangledName(name), comparableName(name), qualifiedName(name), shortName(name)}});
    }
    for (std::size_t i = 0; i < whole.dispatches.size(); ++i) {
        const Dispatch& dispatch = whole.dispatches[i];
        Kernel& kernel = kernels[dispatch.kernel];
        kernel.dispatches.push_back(i);
        kernel.calls += dispatch.calls;
        kernel.durationNs += dispatch.durationNs.value_or(unknownFigure);
        timed = timed || dispatch.durationNs;
        hasStarts = hasStarts || dispatch.startNs;
    }
    const auto derived = derivedSeries(whole);
    for (std::size_t i = 0; i < derived.size(); ++i) {
        // Theoretical occupancy follows from the launch, so every pass may repeat it.
        if (!derived[i]->empty() && derived[i] != &whole.theoreticalOccupancy) {
            work.insert(std::to_string(i));
        }
    }
    for (const Counter& counter : whole.counters) {
        if (counter.additive && counter.unit != "ns") {
            work.insert(counter.name);
        }
    }
}

std::optional<std::vector<std::size_t>> matchKernels(const RunOutline& whole, const RunOutline& part) {
    std::vector<std::size_t> matches = matchNames(whole, part);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const RunOutline::Kernel& kernel = part.kernels[i];
        if (matches[i] == unmatched || whole.kernels[matches[i]].calls != kernel.calls) {
            return std::nullopt;
        }
        const std::vector<std::size_t>& others = whole.kernels[matches[i]].dispatches;
        for (std::size_t n = 0; others.size() == kernel.dispatches.size() && n < others.size(); ++n) {
            if (!shapesAgree(*whole.profile, others[n], *part.profile, kernel.dispatches[n])) {
                return std::nullopt;
            }
        }
    }
    return matches;
}

bool belongTogether(const RunOutline& one, const RunOutline& other) {
    const bool twins =
        one.profile->format == other.profile->format && one.work == other.work && one.timed == other.timed;
    if (twins || !devicesAgree(*one.profile, *other.profile)) {
        return false;
    }
    const RunOutline& whole = one.kernels.size() >= other.kernels.size() ? one : other;
    const RunOutline& part = &whole == &one ? other : one;
    const auto matches = matchKernels(whole, part);
    return matches && complement(one, other, timeGap(whole, part, *matches));
}

bool shareKernels(const RunOutline& one, const RunOutline& other) {
    return std::ranges::any_of(matchNames(one, other), [](std::size_t match) { return match != unmatched; });
}

std::ptrdiff_t likenessOfNames(std::string_view one, std::string_view other) {
    return (std::ranges::mismatch(one, other).in1 - one.begin()) +
           (std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin());
}

} // namespace gridtune
