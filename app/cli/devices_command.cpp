#include "cli/commands.hpp"

#include "analysis/occupancy/architecture.hpp"
#include "cli/interrupt.hpp"
#include "command_line/output.hpp"
#include "run/engine.hpp"
#include "support/text.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace gridtune {
namespace {

Json devicesAsJson(const DeviceList& list) {
    Json document{{"devices", Json::array()}, {"unavailable", Json::array()}};
    for (const DeviceInfo& device : list.devices) {
        document["devices"].push_back({{"id", device.id},
                                       {"backend", device.backend},
                                       {"name", device.name},
                                       {"arch", device.arch},
                                       {"cu_count", device.cuCount},
                                       {"warp_size", device.warpSize},
                                       {"max_block_size", device.maxBlockSize},
                                       {"max_shared_bytes", device.maxSharedBytes},
                                       {"memory_bytes", device.memoryBytes > 0 ? Json(device.memoryBytes) : Json()}});
    }
    for (const UnavailableBackend& backend : list.unavailable) {
        document["unavailable"].push_back({{"backend", backend.backend}, {"reason", backend.reason}});
    }
    return document;
}

void printDevices(const DeviceList& list) {
    std::vector<std::vector<std::string>> rows{{"id", "name", "arch", "cu_count", "memory", ""}};
    for (const DeviceInfo& device : list.devices) {
        rows.push_back({device.id, device.name, device.arch,
                        countOf(static_cast<std::size_t>(device.cuCount), countedUnitOf(device.arch)),
                        device.memoryBytes > 0 ? formatBytes(static_cast<double>(device.memoryBytes)) : "unknown",
                        device.isHost() ? "CPU timings, for trying specs" : ""});
    }
    printTable(rows);
    for (const UnavailableBackend& backend : list.unavailable) {
        std::cout << '\n' << backend.backend << " is unavailable: " << printable(backend.reason) << '\n';
    }
}

} // namespace

Command devicesCommand() {
    struct Arguments {
        std::string launcher;
        std::string workerPath;
        bool json = false;
    };
    auto arguments = std::make_shared<Arguments>();
    return {
        "devices",
        "List the devices that kernels can be measured on",
        {{"--launcher", &arguments->launcher, "List those of another machine: 'ssh node7', 'srun --gpus=1'"},
         {"--worker-path", &arguments->workerPath, "Where gridtune is on that machine; by default where this one is"},
         jsonOption(&arguments->json)},
        [arguments] {
            const DeviceList list = listDevicesAt(
                {arguments->launcher, arguments->workerPath},
                [](const std::string& line) { std::cerr << printable(line) << '\n'; }, stopOnInterrupt());
            if (arguments->json) {
                printJson(devicesAsJson(list));
            } else {
                printDevices(list);
            }
            return exitDone;
        }};
}

} // namespace gridtune
