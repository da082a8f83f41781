#pragma once

#include "model/roof.hpp"
#include "support/files.hpp"
#include "support/json.hpp"

#include <map>
#include <vector>

namespace gridtune {

struct KnownDevice {
    std::string name;
    /// What drivers and profilers call it. Devices may share one, such as a family's name.
    std::vector<std::string> aliases;
    std::string arch;
    std::optional<int> cuCount;
    /// The origin is Table, User (the user's own table) or Measured. The source covers what `sources` does not.
    Roofs roofs;
    /// By the name of a pipe or a level.
    std::map<std::string, std::string> sources;
    /// Set by a look-up that had to guess or to scale: a sentence for the user.
    std::string doubt;
};

/// The peaks of devices: the user's own entries, then the measured ones, then the built-in ones.
class DeviceTable {
public:
    /// Throws InputError for a fault in one of the user's files.
    static DeviceTable load();
    static DeviceTable builtIn();

    /// Puts a table's entries before those that are here. Throws InputError.
    void addText(std::string_view text, const Path& file, Roofs::Origin origin);
    const std::vector<KnownDevice>& devices() const { return m_devices; }

    /// What is known of a device that a file or a driver describes, at most one entry of each origin, the most trusted
    /// first. A name counts whole, so a laptop part never gets the desktop's peaks. Only a device without a name is
    /// looked up by its architecture and CU count.
    std::vector<KnownDevice> matches(std::string_view name, std::string_view arch, std::optional<int> cuCount) const;
    /// The same as one entry, with each figure from the first that has it.
    std::optional<KnownDevice> match(std::string_view name, std::string_view arch, std::optional<int> cuCount) const;
    /// matches() for a name that the user gave. Throws InputError if there are none.
    std::vector<KnownDevice> named(std::string_view name) const;

private:
    std::vector<KnownDevice> m_devices;
};

/// devices.json and measured.json, in $GRIDTUNE_CONFIG_DIR or in "gridtune" in the user's folder of settings.
Path userDeviceTablePath();
Path measuredDeviceTablePath();
/// The user's table as they wrote it, or a commented example if there is none. Throws InputError.
std::string userDeviceTableText();
/// Adds the device to the measured ones, in place of an earlier measurement. Throws Error.
void saveMeasuredDevice(const KnownDevice& device);

/// As a table has it.
Json toJson(const KnownDevice& device);

} // namespace gridtune
