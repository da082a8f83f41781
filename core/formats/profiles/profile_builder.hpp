#pragma once

#include "formats/input/bounds.hpp"
#include "model/series.hpp"

#include <string_view>
#include <unordered_map>

namespace gridtune {

/// Gives each distinct text the next number.
class NameIndex {
public:
    std::uint32_t indexOf(std::string_view name);

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    std::unordered_map<std::string, std::uint32_t, Hash, std::equal_to<>> m_indices;
};

/// Fills a Profile. Each function that takes a name or a shape gives its index, and adds it if it is new.
class ProfileBuilder {
public:
    ProfileBuilder(std::string format, Vendor vendor);

    /// For whatever has no function here. Series may be short, and start times may be on any clock, until finish().
    Profile& profile() { return m_profile; }

    std::uint32_t kernel(std::string_view name);
    /// `key` is whatever the file tells its devices apart by. Describe the device through profile().
    std::uint32_t device(std::string_view key);
    /// An empty name gives Dispatch::none, here and in range().
    std::uint32_t queue(std::string_view name);
    std::uint32_t range(std::string_view name);
    std::uint32_t shape(const LaunchShape& shape);
    std::uint32_t counter(std::string_view name, std::string_view unit, bool additive);

    std::size_t add(const Dispatch& dispatch);
    void set(std::uint32_t counter, std::size_t dispatch, double figure) {
        refuseIfSparse(m_profile.dispatches.size(), m_profile.counters.size(), ++m_figures);
        setFigure(m_profile.counters[counter].values, dispatch, figure);
    }
    /// Says each thing once.
    void warn(std::string_view warning);

    /// Makes true what Profile promises: series are whole or empty, times count from the first event, dispatches are
    /// in order of their start if all have one, and there is a device. Kernels that never ran are dropped, and so are
    /// counters with no figure. Impossible figures become unknown.
    Profile finish() &&;

private:
    std::uint32_t& placeOfShape(const LaunchShape& shape);

    Profile m_profile;
    std::uint64_t m_figures = 0;
    NameIndex m_kernels;
    NameIndex m_devices;
    NameIndex m_queues;
    NameIndex m_ranges;
    NameIndex m_counters;
    /// Indices of shapes, by their hash. Grids that follow the data give tens of thousands of shapes, and a map's
    /// nodes would then cost several cache misses for each launch.
    std::vector<std::uint32_t> m_shapePlaces;
};

/// Adds a warning, unless the profile has it.
void addWarning(Profile& profile, std::string_view warning);

} // namespace gridtune
