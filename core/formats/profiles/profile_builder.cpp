#include "formats/profiles/profile_builder.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace gridtune {
namespace {

std::uint32_t indexInList(NameIndex& index, std::vector<std::string>& list, std::string_view name) {
    if (name.empty()) {
        return Dispatch::none;
    }
    const std::uint32_t found = index.indexOf(name);
    if (found == list.size()) {
        list.emplace_back(name);
    }
    return found;
}

std::vector<Series*> allSeries(Profile& profile) {
    std::vector<Series*> all = derivedSeries(profile);
    for (Counter& counter : profile.counters) {
        all.push_back(&counter.values);
    }
    return all;
}

/// Returns whether it found any.
template <typename IsPossible>
bool forgetFigures(Series& series, IsPossible isPossible) {
    bool found = false;
    for (double& figure : series) {
        if (!std::isnan(figure) && !isPossible(figure)) {
            figure = unknownFigure;
            found = true;
        }
    }
    return found;
}

template <typename Figure, typename IsPossible>
bool forgetFigure(std::optional<Figure>& figure, IsPossible isPossible) {
    return figure && !isPossible(*figure) && std::exchange(figure, std::nullopt);
}

/// Clocks count nanoseconds from 1970 at the earliest. Within these bounds, the end of an event fits 63 bits.
bool forgetImpossibleTimes(Profile& profile) {
    const auto isStart = [](std::int64_t time) { return time > -(1LL << 60U) && time < 6 * (1LL << 60U); };
    const auto isDuration = [](double time) { return isPlausible(time) && time >= 0 && time < 0x1p59; };
    bool found = std::erase_if(profile.transfers, [&](const Transfer& transfer) {
                     return !isStart(transfer.startNs) || !isDuration(transfer.durationNs);
                 }) > 0;
    for (Dispatch& dispatch : profile.dispatches) {
        found = forgetFigure(dispatch.startNs, isStart) || found;
        found = forgetFigure(dispatch.durationNs, isDuration) || found;
    }
    return found;
}

void forgetImpossibleFigures(Profile& profile) {
    const auto isAmount = [](double figure) { return figure >= 0 && isPlausible(figure); };
    bool found = forgetImpossibleTimes(profile);
    for (Series* series : derivedSeries(profile)) {
        found = forgetFigures(*series, isAmount) || found;
    }
    for (Counter& counter : profile.counters) {
        found = forgetFigures(counter.values, isPlausible) || found;
    }
    for (ProfiledDevice& device : profile.devices) {
        if (device.roofs) {
            for (const std::span roofs :
                 {std::span<std::optional<double>>(device.roofs->gflops), {device.roofs->gbps}}) {
                for (std::optional<double>& roof : roofs) {
                    found = forgetFigure(roof, isAmount) || found;
                }
            }
        }
    }
    if (found) {
        addWarning(profile, "some figures are negative or of an impossible size, so they count as unknown");
    }
}

void completeSeries(Profile& profile) {
    for (Series* series : allSeries(profile)) {
        if (std::ranges::all_of(*series, [](double figure) { return std::isnan(figure); })) {
            *series = Series();
        } else {
            series->resize(profile.dispatches.size(), unknownFigure);
        }
    }
    std::erase_if(profile.counters, [](const Counter& counter) { return counter.values.empty(); });
}

void countFromFirstEvent(Profile& profile) {
    std::int64_t first = INT64_MAX;
    for (const Dispatch& dispatch : profile.dispatches) {
        first = std::min(first, dispatch.startNs.value_or(first));
    }
    for (const Transfer& transfer : profile.transfers) {
        first = std::min(first, transfer.startNs);
    }
    for (Dispatch& dispatch : profile.dispatches) {
        if (dispatch.startNs) {
            *dispatch.startNs -= first;
        }
    }
    for (Transfer& transfer : profile.transfers) {
        transfer.startNs -= first;
    }
}

template <typename Item>
void reorder(std::vector<Item>& items, const std::vector<std::size_t>& order) {
    std::vector<Item> ordered;
    ordered.reserve(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        ordered.push_back(items[order[i]]);
    }
    items = std::move(ordered);
}

void sortByStart(Profile& profile) {
    const std::vector<Dispatch>& dispatches = profile.dispatches;
    if (!std::ranges::all_of(dispatches, [](const Dispatch& dispatch) { return dispatch.startNs.has_value(); }) ||
        std::ranges::is_sorted(dispatches, {}, &Dispatch::startNs)) {
        return;
    }
    std::vector<std::size_t> order(dispatches.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(*dispatches[index].startNs, index); });
    reorder(profile.dispatches, order);
    for (Series* series : allSeries(profile)) {
        reorder(*series, order);
    }
}

void dropIdleKernels(Profile& profile) {
    std::vector<std::uint32_t> places(profile.kernels.size(), Dispatch::none);
    std::vector<ProfiledKernel> kept;
    for (Dispatch& dispatch : profile.dispatches) {
        std::uint32_t& place = places[dispatch.kernel];
        if (place == Dispatch::none) {
            place = static_cast<std::uint32_t>(kept.size());
            kept.push_back(std::move(profile.kernels[dispatch.kernel]));
        }
        dispatch.kernel = place;
    }
    profile.kernels = std::move(kept);
}

std::uint64_t hashOfShape(const LaunchShape& shape) {
    std::uint64_t hash = 0;
    const auto mix = [&](std::uint64_t number) { hash = (hash ^ number) * 0x9E3779B97F4A7C15U + 1; };
    for (const auto& sizes : {shape.grid, shape.block}) {
        for (const std::uint64_t size : sizes.value_or(std::array<std::uint64_t, 3>{})) {
            mix(size);
        }
    }
    for (const auto& amount : {shape.registers, shape.sharedBytes, shape.scratchBytes}) {
        mix(static_cast<std::uint64_t>(amount.value_or(0)));
    }
    return hash >> 32U;
}

} // namespace

std::uint32_t NameIndex::indexOf(std::string_view name) {
    const auto found = m_indices.find(name);
    return (found != m_indices.end() ? found
                                     : m_indices.emplace(name, static_cast<std::uint32_t>(m_indices.size())).first)
        ->second;
}

ProfileBuilder::ProfileBuilder(std::string format, Vendor vendor) {
    m_profile.format = std::move(format);
    m_profile.vendor = vendor;
}

std::uint32_t ProfileBuilder::kernel(std::string_view name) {
    const std::uint32_t index = m_kernels.indexOf(name);
    if (index == m_profile.kernels.size()) {
        m_profile.kernels.push_back({std::string(name)});
    }
    return index;
}

std::uint32_t ProfileBuilder::device(std::string_view key) {
    const std::uint32_t index = m_devices.indexOf(key);
    if (index == m_profile.devices.size()) {
        m_profile.devices.emplace_back();
    }
    return index;
}

std::uint32_t ProfileBuilder::queue(std::string_view name) {
    return indexInList(m_queues, m_profile.queues, name);
}

std::uint32_t ProfileBuilder::range(std::string_view name) {
    return indexInList(m_ranges, m_profile.ranges, name);
}

std::uint32_t& ProfileBuilder::placeOfShape(const LaunchShape& shape) {
    for (std::uint64_t at = hashOfShape(shape);; ++at) {
        std::uint32_t& place = m_shapePlaces[at & (m_shapePlaces.size() - 1)];
        if (place == Dispatch::none || m_profile.shapes[place] == shape) {
            return place;
        }
    }
}

std::uint32_t ProfileBuilder::shape(const LaunchShape& shape) {
    std::vector<LaunchShape>& shapes = m_profile.shapes;
    if (3 * shapes.size() >= m_shapePlaces.size()) {
        m_shapePlaces.assign(std::bit_ceil(8 * shapes.size() + 64), Dispatch::none);
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            placeOfShape(shapes[i]) = static_cast<std::uint32_t>(i);
        }
    }
    std::uint32_t& place = placeOfShape(shape);
    if (place == Dispatch::none) {
        place = static_cast<std::uint32_t>(shapes.size());
        shapes.push_back(shape);
    }
    return place;
}

std::uint32_t ProfileBuilder::counter(std::string_view name, std::string_view unit, bool additive) {
    const std::uint32_t index = m_counters.indexOf(name);
    if (index == m_profile.counters.size()) {
        m_profile.counters.push_back({std::string(name), std::string(unit), additive});
    }
    return index;
}

std::size_t ProfileBuilder::add(const Dispatch& dispatch) {
    m_profile.dispatches.push_back(dispatch);
    return m_profile.dispatches.size() - 1;
}

void ProfileBuilder::warn(std::string_view warning) {
    addWarning(m_profile, warning);
}

Profile ProfileBuilder::finish() && {
    if (m_profile.devices.empty()) {
        m_profile.devices.emplace_back();
    }
    if (m_figures > 0) {
        refuseIfSparse(m_profile.dispatches.size(), m_profile.counters.size(), m_figures);
    }
    forgetImpossibleFigures(m_profile);
    completeSeries(m_profile);
    countFromFirstEvent(m_profile);
    sortByStart(m_profile);
    dropIdleKernels(m_profile);
    return std::move(m_profile);
}

void addWarning(Profile& profile, std::string_view warning) {
    if (std::ranges::find(profile.warnings, warning) == profile.warnings.end()) {
        profile.warnings.emplace_back(warning);
    }
}

} // namespace gridtune
