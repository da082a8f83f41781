#include "formats/profiles/amd/recording.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune::amd {

std::uint32_t NameList::add(std::string_view name) {
    const std::uint32_t index = m_index.indexOf(name);
    if (index == m_names.size()) {
        m_names.emplace_back(name);
    }
    return index;
}

std::uint32_t Recording::addKernel(std::string_view name) {
    for (const std::string_view ending : {" [clone .kd]", " (.kd)", ".kd"}) {
        if (name.size() > ending.size() && name.ends_with(ending)) {
            name.remove_suffix(ending.size());
        }
    }
    constexpr std::string_view hardSpace = "\xC2\xA0"; // as a copy from a web page has them
    return name.find(hardSpace) == std::string_view::npos ? kernels.add(name)
                                                          : addKernel(replaceAll(std::string(name), hardSpace, " "));
}

std::uint32_t Recording::addSetup(const LaunchSetup& setup) {
    const auto [entry, isNew] = m_setupIndices.try_emplace(setup, static_cast<std::uint32_t>(setups.size()));
    if (isNew) {
        setups.push_back(setup);
    }
    return entry->second;
}

void Recording::addCount(std::string_view counter, std::size_t launch, double figure) {
    if (std::isnan(figure)) {
        return;
    }
    auto found = counters.find(counter);
    if (found == counters.end()) {
        found = counters.emplace(counter, Series()).first;
    }
    // A launch is a filled cell too: a database gives all of them before its first count.
    refuseIfSparse(launches.size(), counters.size(), launches.size() + ++m_figures);
    Series& series = found->second;
    if (const double earlier = figureAt(series, launch); !std::isnan(earlier)) {
        figure =
            addsUp(counter) ? earlier + figure : earlier + (figure - earlier) / (++m_repeats[{&series, launch}] + 1);
    }
    setFigure(series, launch, figure);
}

void Recording::setTimes(Launch& launch, std::int64_t start, double duration) {
    if (start <= 0) {
        warn("some launches have the false timestamp 0, so their times are unknown");
    } else if (duration < 0) {
        warn("some launches end before they start, so their timestamps are false and their durations unknown");
    } else {
        launch.startNs = start;
        launch.durationNs = duration;
    }
}

void Recording::warn(std::string_view warning) {
    if (std::ranges::find(warnings, warning) == warnings.end()) {
        warnings.emplace_back(warning);
    }
}

bool Recording::isTimed() const {
    return std::ranges::any_of(launches, [](const Launch& launch) { return launch.durationNs.has_value(); });
}

bool addsUp(std::string_view counter) {
    const auto has = [&](std::string_view part) { return counter.find(part) != std::string_view::npos; };
    if (counter == "FetchSize" || counter == "WriteSize" || counter == "Wavefronts") {
        return true;
    }
    // Hardware counters are named in capitals, and so are the sums that are made of them.
    const std::string_view stem = counter.substr(0, counter.size() - (counter.ends_with("_sum") ? 4 : 0));
    return stem.find('_') != std::string_view::npos &&
           std::ranges::none_of(stem, [](char letter) { return letter >= 'a' && letter <= 'z'; }) &&
           std::ranges::none_of(std::array{"_UTIL", "PERCENT", "_RATE", "_PER_", "AVG", "_NUM", "MAX_", "BANDWIDTH"},
                                has);
}

} // namespace gridtune::amd
