#include "cli/profile_info.hpp"

#include "analysis/profile/profile_summary.hpp"
#include "analysis/profile_totals.hpp"
#include "command_line/output.hpp"
#include "support/json_figures.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace gridtune {
namespace {

void addTotals(Json& object, const ProfileTotals& totals) {
    object["dispatches"] = totals.calls;
    object["total_duration_ns"] = figureOrNull(totals.durationNs.value());
    object["distinct_kernels"] = totals.distinctKernels;
    object["flops"] = figureOrNull(totals.flops.value());
    object["dram_bytes"] = figureOrNull(totals.dramBytes.value());
}

Json profiledDeviceJson(const ProfiledDevice& device) {
    return {{"name", textOrNull(device.name)},
            {"arch", textOrNull(device.arch)},
            {"cu_count", heldOrNull(device.cuCount)},
            {"threads_per_cu", heldOrNull(device.threadsPerCu)}};
}

Json profileInfoJson(const Profile& profile) {
    Json entry{{"name", profile.name}, {"format", profile.format}};
    entry["vendor"] =
        profile.vendor == Vendor::Unknown ? Json() : Json(profile.vendor == Vendor::Amd ? "amd" : "nvidia");
    addTotals(entry, totalsOf({&profile, 1}));
    entry["devices"] = entry["counters"] = Json::array();
    for (const ProfiledDevice& device : profile.devices) {
        entry["devices"].push_back(profiledDeviceJson(device));
    }
    for (const Counter& counter : profile.counters) {
        entry["counters"].push_back(counter.name);
    }
    return entry;
}

std::string profiledDevicesText(const Profile& profile) {
    const std::string names = devicesText(profile);
    return names.empty() ? "unknown" : names;
}

void printProfiles(const std::vector<Profile>& profiles) {
    std::cout << (profiles.size() == 1 ? "A profile" : countOf(profiles.size(), "separate profile")) << "\n\n";
    std::vector<std::vector<std::string>> rows{
        {"Profile", "Format", "Device", "Launches", "Kernels", "GPU time", "Flops", "DRAM traffic", "Counters"}};
    for (const Profile& profile : profiles) {
        const ProfileTotals totals = totalsOf({&profile, 1});
        const auto time = totals.durationNs.value();
        const auto flops = totals.flops.value();
        const auto bytes = totals.dramBytes.value();
        rows.push_back({profile.name, profile.format, profiledDevicesText(profile), std::to_string(totals.calls),
                        std::to_string(totals.distinctKernels), time ? formatMilliseconds(*time / 1e6) : "unknown",
                        flops ? fmt::format("{:.4g}", *flops) : "unknown", bytes ? formatBytes(*bytes) : "unknown",
                        std::to_string(profile.counters.size())});
    }
    printTable(rows);
}

} // namespace

void describeProfiles(const std::vector<Profile>& profiles, bool asJson) {
    ProfileTotals totals = totalsOf(profiles);
    if (asJson && profiles.size() > 1) {
        totals.warnings.push_back("the totals add up " + countOf(profiles.size(), "separate profile"));
    }
    printWarnings(totals.warnings);
    if (!asJson) {
        return printProfiles(profiles);
    }
    Json document{{"kind", "profile"}, {"format", profiles.front().format}, {"warnings", totals.warnings}};
    addTotals(document, totals);
    document["profiles"] = Json::array();
    for (const Profile& profile : profiles) {
        document["profiles"].push_back(profileInfoJson(profile));
    }
    printJson(document);
}

} // namespace gridtune
