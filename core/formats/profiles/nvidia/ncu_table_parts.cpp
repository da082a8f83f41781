// Putting together the tables of a file that was read in parts.

#include "formats/profiles/nvidia/ncu_table.hpp"

#include <cmath>

namespace gridtune::nvidia {
namespace {

template <typename Item, typename IndexOf>
std::vector<std::uint32_t> renumbered(const std::vector<Item>& items, IndexOf indexOf) {
    std::vector<std::uint32_t> indices(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        indices[i] = indexOf(i);
    }
    return indices;
}

} // namespace

void NcuTable::reserve(std::uint64_t readBytes, std::uint64_t wholeBytes) {
    Profile& profile = m_builder.profile();
    if (profile.counters.size() * m_launches.size() * sizeof(double) > readBytes) {
        return;
    }
    const std::uint64_t launches = m_launches.size() * (wholeBytes / readBytes + 1) * 5 / 4;
    m_launches.reserve(launches);
    profile.dispatches.reserve(launches);
    for (Counter& counter : profile.counters) {
        counter.values.reserve(launches);
    }
}

/// Returns where each of the later table's dispatches now is. Only the launch in which the cut fell may be in both.
std::optional<std::vector<std::uint32_t>> NcuTable::appendLaunches(NcuTable& later) {
    const Profile& from = later.m_builder.profile();
    const auto kernels =
        renumbered(from.kernels, [&](std::size_t i) { return m_builder.kernel(from.kernels[i].name); });
    const auto devices =
        renumbered(from.devices, [&](std::size_t i) { return deviceOf(later.m_deviceKeys[i], from.devices[i]); });
    const auto queues = renumbered(from.queues, [&](std::size_t i) { return m_builder.queue(from.queues[i]); });
    const auto ranges = renumbered(from.ranges, [&](std::size_t i) { return m_builder.range(from.ranges[i]); });
    std::vector<std::uint32_t> places;
    places.reserve(from.dispatches.size());
    for (std::size_t i = 0; i < from.dispatches.size(); ++i) {
        const Launch& launch = later.m_launches[i];
        const auto known = findLaunch(launch.id, launch.key);
        if (known && (i > 0 || *known + 1 != m_launches.size())) {
            return std::nullopt;
        }
        Dispatch dispatch = from.dispatches[i];
        dispatch.kernel = kernels[dispatch.kernel];
        dispatch.device = devices[dispatch.device];
        dispatch.queue = dispatch.queue == Dispatch::none ? Dispatch::none : queues[dispatch.queue];
        dispatch.range = dispatch.range == Dispatch::none ? Dispatch::none : ranges[dispatch.range];
        places.push_back(known ? *known : addLaunch(launch, dispatch));
    }
    return places;
}

bool NcuTable::append(NcuTable later) {
    Profile& from = later.m_builder.profile();
    const auto appended = later.m_hasSeveralRuns ? std::nullopt : appendLaunches(later);
    if (!appended) {
        return false;
    }
    const std::vector<std::uint32_t>& places = *appended;
    for (const auto& [kernel, dispatch] : later.m_advisors) {
        for (Advice& advice : from.kernels[kernel].advice) {
            advise(places[dispatch], std::move(advice));
        }
    }
    for (Counter& counter : from.counters) {
        const std::uint32_t index = counterOf(counter.name, counter.unit, counter.additive);
        if (std::abs(figureAt(m_builder.profile().counters[index].values, places[0]) - figureAt(counter.values, 0)) >
            0) {
            return false;
        }
        for (std::size_t i = 0; i < counter.values.size(); ++i) {
            if (!std::isnan(counter.values[i])) {
                m_builder.set(index, places[i], counter.values[i]);
            }
        }
        counter.values = Series();
    }
    m_firstSkipped = m_skippedRows == 0 ? later.m_firstSkipped : m_firstSkipped;
    m_skippedRows += later.m_skippedRows;
    m_cutShort = m_cutShort || later.m_cutShort;
    m_numbers.add(later.m_numbers);
    return true;
}

} // namespace gridtune::nvidia
