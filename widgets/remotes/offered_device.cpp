#include "remotes/offered_device.hpp"

#include "language/language.hpp"
#include "qt_text.hpp"

#include <QObject>

namespace gridtune {

QString SavedRemote::title() const {
    return (name.trimmed().isEmpty() ? launcher : name).trimmed();
}

bool OfferedDevice::isLike(const std::string& arch, const std::string& name) const {
    return device && device->arch == arch && device->name == name;
}

QString OfferedDevice::title() const {
    const QString own = device ? deviceTitle(*device) : QObject::tr("its first device (not tested)");
    return isLocal() ? own : QStringLiteral("%1 · %2").arg(remote, own);
}

QString deviceTitle(const DeviceInfo& device) {
    return device.isHost() ? QObject::tr("Host (CPU timings, not a GPU)")
                           : QStringLiteral("%1: %2 (%3)")
                                 .arg(toQString(device.id), toQString(device.name), toQString(device.arch));
}

QString unavailableText(const UnavailableBackend& missing) {
    return QObject::tr("%1 is unavailable: %2")
        .arg(toQString(missing.backend).toUpper(), translatedMessage(missing.reason));
}

std::vector<OfferedDevice> offerDevices(const std::vector<DeviceInfo>& local, const std::vector<SavedRemote>& remotes) {
    std::vector<OfferedDevice> offered;
    offered.reserve(local.size() + remotes.size());
    for (const DeviceInfo& device : local) {
        offered.push_back({.device = device});
    }
    for (const SavedRemote& remote : remotes) {
        OfferedDevice there{remote.title(), remote.launcher.trimmed(), remote.workerPath.trimmed()};
        if (there.isLocal()) {
            continue;
        }
        if (remote.devices.empty()) {
            offered.push_back(there);
        }
        for (const DeviceInfo& device : remote.devices) {
            there.device = device;
            offered.push_back(there);
        }
    }
    return offered;
}

} // namespace gridtune
