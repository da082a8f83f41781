#pragma once

#include "model/device.hpp"

namespace gridtune {

/// A device has this fact if its energy can be metered.
inline constexpr const char* energySensorFact = "energy_sensor";

/// For DeviceInfo::machine. Only a worker calls it, since that may be on another machine than the engine.
Fields describeMachine(const DeviceInfo& device);

/// "node7 hip:0": the name of a device's track in a SensorLog.
std::string sensorTrackName(const DeviceInfo& device);

/// "node7 (0000:c1:00.0)": the machines, and the cards if any, that these facts name. Empty if they name none.
std::string placeOfFacts(const Fields& facts);
/// Adds what `other` says. Where both have a fact and disagree, it then lists both: "node7; node8".
void addMachineFacts(Fields& facts, const Fields& other);

/// For a resumed sweep: adds the facts that only the earlier runs have, which are those of their devices.
void keepEarlierFacts(Fields& facts, const Fields& earlier);

} // namespace gridtune
