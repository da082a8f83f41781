// Reading and writing device tables.

#include "analysis/roofline/device_table.hpp"

#include "analysis/roofline/roof_names.hpp"
#include "formats/input/json_value.hpp"
#include "model/error.hpp"
#include "model/study.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace gridtune {
namespace {

constexpr std::string_view exampleDeviceTable =
    R"(// Your own devices and figures. They win over measured and built-in ones, figure by figure.
// 'gridtune roofline --list-devices --json' prints every entry in this form.
{
  "devices": [
    // {
    //   "name": "MI300X", "arch": "gfx942", "cu_count": 304,
    //   "gflops": { "fp32": 140000, "matrix_bf16": 700000 },
    //   "gbps": { "dram": 4200 },
    //   "source": "our cluster's acceptance test"
    // }
  ]
}
)";

class DeviceFileReader {
public:
    DeviceFileReader(std::string_view text, Path file)
        : m_text(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)), m_file(std::move(file)) {
        m_text += '\n';
    }

    std::vector<KnownDevice> read(Roofs::Origin origin) {
        const char* at = m_text.c_str();
        JsonTree tree;
        if (const auto outcome = tree.parse(at, at + m_text.size()); outcome != JsonTree::Outcome::Done) {
            refuse({at, m_text.data() + m_text.size()},
                   outcome == JsonTree::Outcome::RanOut ? "the table ends early" : tree.problem());
        }
        if (!tree["devices"].isArray()) {
            refuse({}, R"(a device table is written {"devices": [...]})");
        }
        std::vector<KnownDevice> devices;
        for (const JsonValue& entry : tree["devices"]) {
            devices.push_back(readDevice(entry));
            devices.back().roofs.origin = origin;
        }
        return devices;
    }

private:
    [[noreturn]] void refuse(std::string_view place, const std::string& problem) const {
        const char* at = place.data();
        const bool inText = at >= m_text.data() && at <= m_text.data() + m_text.size();
        const auto line = inText ? 1 + std::count(m_text.data(), at, '\n') : 0;
        throw InputError({m_file.string(), static_cast<int>(line)}, problem);
    }

    [[noreturn]] void refuseKey(const JsonValue& member, const std::vector<std::string>& keys) const {
        const auto nearest = nearestWord(member.key(), keys);
        refuse(member.key(), "unknown key \"" + std::string(member.key()) + "\". " +
                                 (nearest ? "Did you mean \"" + *nearest + "\"?" : "Use " + join(keys, ", ")));
    }

    double positive(const JsonValue& member) const {
        const double number = member.number().value_or(0);
        if (!(number > 0) || !std::isfinite(number)) {
            refuse(member.key(), "\"" + std::string(member.key()) + "\" must be a number above 0");
        }
        return number;
    }

    template <typename Names, typename Peaks>
    void readPeaks(const JsonValue& object, const Names& names, Peaks& peaks) const {
        if (!object.isObject()) {
            refuse(object.key(), "\"" + std::string(object.key()) + "\" must be an object such as {\"" +
                                     std::string(names.names.front()) + "\": 1000}");
        }
        for (const JsonValue& member : object) {
            const auto which = names.find(member.key());
            if (!which) {
                refuseKey(member, {names.names.begin(), names.names.end()});
            }
            peaks[slotOf(*which)] = positive(member);
        }
    }

    KnownDevice readDevice(const JsonValue& entry) const {
        KnownDevice device{.name = std::string(trim(entry["name"].text())),
                           .arch = baseArchitecture(entry["arch"].text())};
        if (device.name.empty()) {
            refuse(entry.source(), "each device needs a \"name\"");
        }
        for (const JsonValue& member : entry) {
            const std::string_view key = member.key();
            if (key == "gflops") {
                readPeaks(member, pipeNames, device.roofs.gflops);
            } else if (key == "gbps") {
                readPeaks(member, memoryLevelNames, device.roofs.gbps);
            } else if (key == "cu_count") {
                device.cuCount = static_cast<int>(std::clamp(positive(member), 1.0, 1e6));
            } else if (key != "name" && key != "arch" && key != "aliases" && key != "source" && key != "sources") {
                refuseKey(member, {"name", "aliases", "arch", "cu_count", "gflops", "gbps", "source", "sources"});
            }
        }
        if (entry["aliases"].isString()) {
            device.aliases.emplace_back(entry["aliases"].text());
        }
        for (const JsonValue& alias : entry["aliases"]) {
            device.aliases.emplace_back(alias.text());
        }
        for (const JsonValue& source : entry["sources"]) {
            device.sources.emplace(source.key(), source.text());
        }
        device.roofs.source = entry["source"].text();
        return device;
    }

    std::string m_text;
    Path m_file;
};

Path settingsFolder() {
    for (const auto& [variable, below] :
         {std::pair{"GRIDTUNE_CONFIG_DIR", ""}, std::pair{"XDG_CONFIG_HOME", "gridtune"},
          std::pair{"HOME", ".config/gridtune"}}) {
        if (const char* root = std::getenv(variable); root != nullptr && *root != '\0') {
            return Path(root) / below;
        }
    }
    return cacheFolder();
}

void addDeviceFile(DeviceTable& table, const Path& file, Roofs::Origin origin) {
    if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
        table.addText(readFile(file), file, origin);
    }
}

template <typename Names, typename Peaks>
Json peaksJson(const Names& names, const Peaks& peaks) {
    Json object = Json::object();
    for (std::size_t i = 0; i < peaks.size(); ++i) {
        if (peaks[i]) {
            object[std::string(names.names[i])] = *peaks[i];
        }
    }
    return object;
}

} // namespace

DeviceTable DeviceTable::builtIn() {
    constexpr std::string_view file = "resources/devices.json";
    DeviceTable table;
    table.addText(embeddedFile(file), file, Roofs::Origin::Table);
    return table;
}

DeviceTable DeviceTable::load() {
    DeviceTable table = builtIn();
    addDeviceFile(table, measuredDeviceTablePath(), Roofs::Origin::Measured);
    addDeviceFile(table, userDeviceTablePath(), Roofs::Origin::User);
    return table;
}

void DeviceTable::addText(std::string_view text, const Path& file, Roofs::Origin origin) {
    const std::vector<KnownDevice> added = DeviceFileReader(text, file).read(origin);
    m_devices.insert(m_devices.begin(), added.begin(), added.end());
}

Path userDeviceTablePath() {
    return settingsFolder() / "devices.json";
}

Path measuredDeviceTablePath() {
    return settingsFolder() / "measured.json";
}

std::string userDeviceTableText() {
    std::error_code ignored;
    return std::filesystem::exists(userDeviceTablePath(), ignored) ? readFile(userDeviceTablePath())
                                                                   : std::string(exampleDeviceTable);
}

void saveMeasuredDevice(const KnownDevice& device) {
    DeviceTable earlier;
    addDeviceFile(earlier, measuredDeviceTablePath(), Roofs::Origin::Measured);
    Json entries = Json::array({toJson(device)});
    for (const KnownDevice& other : earlier.devices()) {
        if (other.name != device.name || other.arch != device.arch || other.cuCount != device.cuCount) {
            entries.push_back(toJson(other));
        }
    }
    writeFile(measuredDeviceTablePath(), dumpJson({{"devices", entries}}, 2) + "\n");
}

Json toJson(const KnownDevice& device) {
    Json entry{{"name", device.name}, {"aliases", device.aliases}, {"arch", device.arch}};
    if (device.cuCount) {
        entry["cu_count"] = *device.cuCount;
    }
    entry["gflops"] = peaksJson(pipeNames, device.roofs.gflops);
    entry["gbps"] = peaksJson(memoryLevelNames, device.roofs.gbps);
    entry["source"] = device.roofs.source;
    entry["sources"] = device.sources;
    return entry;
}

} // namespace gridtune
