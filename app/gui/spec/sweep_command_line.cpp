#include "gui/spec/sweep_command_line.hpp"

#include "qt_text.hpp"
#include "support/shell_words.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// Sites that one command can name.
struct SiteFlags {
    std::vector<std::string> launchers;
    std::optional<Path> workerPath; // empty while all are this machine, to which it does not apply
    std::vector<std::string> devices;

    std::string text() const {
        std::string flags;
        for (const std::string& launcher : workerPath ? launchers : std::vector<std::string>()) {
            flags += " --launcher " + shellWord(launcher.empty() ? "local" : launcher);
        }
        flags += workerPath && !workerPath->empty() ? " --worker-path " + shellWord(workerPath->string()) : "";
        for (const std::string& device : devices) {
            flags += " --device " + shellWord(device);
        }
        return flags;
    }
};

std::vector<SiteFlags> flagsOfSites(const std::vector<Site>& sites) {
    std::vector<SiteFlags> groups;
    for (const Site& site : sites.empty() ? std::vector<Site>(1) : sites) {
        const auto fits = [&](const SiteFlags& group) {
            return group.devices == site.devices &&
                   (site.launcher.empty() || group.workerPath.value_or(site.workerPath) == site.workerPath);
        };
        const auto found = std::ranges::find_if(groups, fits);
        SiteFlags& group = found != groups.end() ? *found : groups.emplace_back(SiteFlags{.devices = site.devices});
        group.launchers.push_back(site.launcher);
        if (!site.launcher.empty()) {
            group.workerPath = site.workerPath;
        }
    }
    return groups;
}

} // namespace

QString sweepCommandLine(const Path& spec, const Path& study, const SweepOptions& options) {
    QString command = toQString(shellLine({"gridtune", "sweep", spec.string(), "-o", study.string()}));
    if (!options.strategy.empty()) {
        command += QStringLiteral(" --strategy ") + toQString(options.strategy);
    }
    const auto addLimit = [&](const char* flag, const auto& limit) {
        command += limit ? QLatin1String(flag) + QString::number(static_cast<qulonglong>(*limit)) : QString();
    };
    addLimit(" --budget ", options.budget.configs);
    addLimit(" --budget-seconds ", options.budget.seconds);
    addLimit(" --patience ", options.budget.patience);
    QStringList commands;
    for (const SiteFlags& flags : flagsOfSites(options.sites)) {
        commands << command + toQString(flags.text());
    }
    return commands.join(QStringLiteral(" && "));
}

} // namespace gridtune
