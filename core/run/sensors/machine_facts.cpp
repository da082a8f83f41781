#include "run/sensors/machine_facts.hpp"

#include "run/sensors/sensor_source.hpp"
#include "support/system_files.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <sys/utsname.h>

#include <algorithm>

namespace gridtune {

Fields describeMachine(const DeviceInfo& device) {
    utsname system{};
    ::uname(&system);
    const std::string cpu = systemText("/proc/cpuinfo", "model name");
    Fields facts{{"host", std::string(system.nodename)},
                 {"cpu", cpu.empty() ? std::string(system.machine) : cpu},
                 {"os", systemText("/etc/os-release", "PRETTY_NAME")},
                 {"os_kernel", fmt::format("{} {}", system.sysname, system.release)}};
    if (!device.isHost()) {
        facts.push_back({"gpu", fmt::format("{} ({})", device.name, device.compileArch)});
        facts.push_back({"gpu_memory", formatBytes(static_cast<double>(device.memoryBytes))});
        facts.push_back({"pci_address", device.pciAddress});
    }
    if (const auto sensors = openSensors(device)) {
        std::ranges::move(sensors->describe(), std::back_inserter(facts));
        facts.push_back({energySensorFact, sensors->joules() ? "counter" : sensors->watts() ? "power reading" : ""});
    }
    facts.push_back({"runtime", device.runtime});
    std::erase_if(facts, [](const Field& fact) { return toText(fact.value).empty(); });
    return facts;
}

std::string sensorTrackName(const DeviceInfo& device) {
    const Value* host = findValue(device.machine, "host");
    // Under Slurm, every job calls its own GPU number 0.
    const std::string address = device.pciAddress.empty() ? "" : " (" + device.pciAddress + ")";
    return (host != nullptr ? toText(*host) + " " : "") + device.id + address;
}

std::string placeOfFacts(const Fields& facts) {
    const Value* host = findValue(facts, "host");
    const Value* address = findValue(facts, "pci_address");
    return host == nullptr ? "" : toText(*host) + (address == nullptr ? "" : " (" + toText(*address) + ")");
}

void addMachineFacts(Fields& facts, const Fields& other) {
    for (const Field& fact : other) {
        const auto known = std::ranges::find(facts, fact.name, &Field::name);
        if (known == facts.end()) {
            facts.push_back(fact);
            continue;
        }
        const std::string offered = toText(fact.value);
        for (const std::string_view piece : split(offered, ';')) {
            const std::string listed = toText(known->value);
            if (std::ranges::count(split(listed, ';'), trim(piece), trim) == 0) {
                known->value = fmt::format("{}; {}", listed, trim(piece));
            }
        }
    }
}

void keepEarlierFacts(Fields& facts, const Fields& earlier) {
    Fields kept = earlier;
    std::erase_if(kept, [&](const Field& fact) { return findValue(facts, fact.name) != nullptr; });
    facts.insert(facts.begin(), kept.begin(), kept.end());
}

} // namespace gridtune
