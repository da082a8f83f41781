#include "gui/remote_session.hpp"

#include "language/language.hpp"
#include "qt_text.hpp"
#include "remotes/device_chooser.hpp"
#include "remotes/remotes_dialog.hpp"
#include "run/channel/messages.hpp"

#include <QSettings>

#include <algorithm>
#include <map>
#include <tuple>

namespace gridtune {
namespace {

constexpr const char* remotesKey = "remotes";

/// They are kept as the worker sent them. What another version wrote may be unreadable, and is then found again.
std::vector<DeviceInfo> rememberedDevices(const QString& text) {
    try {
        const Reply reply = decodeReply(text.toStdString());
        const auto* list = std::get_if<DeviceList>(&reply);
        return list != nullptr ? list->devices : std::vector<DeviceInfo>();
    } catch (const std::exception&) {
        return {};
    }
}

std::vector<SavedRemote> loadRemotes() {
    QSettings settings;
    std::vector<SavedRemote> remotes;
    const int count = settings.beginReadArray(remotesKey);
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        remotes.push_back({settings.value("name").toString(), settings.value("launcher").toString(),
                           settings.value("workerPath").toString(),
                           rememberedDevices(settings.value("devices").toString())});
    }
    return remotes;
}

void saveRemotes(const std::vector<SavedRemote>& remotes) {
    QSettings settings;
    settings.remove(remotesKey);
    settings.beginWriteArray(remotesKey);
    int index = 0;
    for (const SavedRemote& remote : remotes) {
        if (!remote.title().isEmpty()) {
            settings.setArrayIndex(index++);
            settings.setValue("name", remote.name);
            settings.setValue("launcher", remote.launcher);
            settings.setValue("workerPath", remote.workerPath);
            settings.setValue("devices", toQString(encodeReply(DeviceList{.devices = remote.devices})));
        }
    }
    settings.endArray();
}

} // namespace

RemoteSession::RemoteSession(DeviceChooser& devices, Path workerPath)
    : m_devices(devices), m_workerPath(std::move(workerPath)) {
    devices.setRemotes(loadRemotes());
    connect(&devices, &DeviceChooser::remotesWanted, this, &RemoteSession::showDialog);
}

void RemoteSession::showDialog() {
    auto* dialog = new RemotesDialog(loadRemotes(), m_devices.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &RemotesDialog::remotesChanged, this, [dialog] { saveRemotes(dialog->remotes()); });
    connect(dialog, &RemotesDialog::testRequested, this,
            [this, dialog](const SavedRemote& remote) { test(remote, dialog); });
    connect(dialog, &RemotesDialog::testCancelled, &m_test, &LatestJob::cancel);
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        m_test.cancel();
        m_devices.setRemotes(dialog->remotes());
    });
    dialog->open();
}

void RemoteSession::test(const SavedRemote& remote, RemotesDialog* dialog) {
    const Path named = remote.workerPath.trimmed().toStdString();
    const Site site{remote.launcher.trimmed().toStdString(), named.empty() ? m_workerPath : named};
    const auto work = [site, dialog](const LatestJob::Context& context) -> LatestJob::Answer {
        const auto log = [&context, dialog](const std::string& line) {
            context.post([dialog, line] { dialog->showTestLine(translatedMessage(line)); });
        };
        return [dialog, list = listDevicesAt(site, log, context.stop)] { dialog->showTestDevices(list); };
    };
    m_test.start(
        work, [dialog](const std::exception& problem) { dialog->showTestFailure(translatedMessage(problem.what())); });
}

std::vector<Site> sitesOf(const std::vector<OfferedDevice>& devices) {
    std::vector<Site> sites;
    std::map<std::tuple<QString, QString, QString, int>, std::size_t> places;
    for (const OfferedDevice& offered : devices) {
        for (int launch = 0; launch < offered.uses; ++launch) {
            const auto [place, isNew] =
                places.try_emplace({offered.remote, offered.launcher, offered.workerPath, launch}, sites.size());
            if (isNew) {
                sites.push_back({offered.launcher.toStdString(), offered.workerPath.toStdString()});
            }
            if (offered.device) {
                sites[place->second].devices.push_back(offered.device->id);
            }
        }
    }
    return sites;
}

} // namespace gridtune
