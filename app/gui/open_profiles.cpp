#include "gui/open_profiles.hpp"

#include "analysis/profile/profile_summary.hpp"
#include "language/language.hpp"
#include "model/error.hpp"
#include "shell/selection_text.hpp"

#include <QSettings>

#include <algorithm>

namespace gridtune {
namespace {

constexpr const char* kernelRulesKey = "profiles/rules";

KernelRules parseKernelRules(const QString& text) {
    KernelRules rules;
    rules.addLines(text.toStdString(), "rules");
    return rules;
}

/// The same kernel in another run, or under other rules.
std::string followKernel(const KernelGroup& kernel, const GroupedProfile& profile) {
    for (const KernelGroup& group : profile.groups()) {
        if (std::ranges::find(group.fullNames, kernel.fullNames.front()) != group.fullNames.end()) {
            return group.name;
        }
    }
    return profile.find(kernel.name) != nullptr ? kernel.name : std::string();
}

/// A profile is named after its file, or after the folder of its files.
bool isFileOfProfile(const Path& file, const Profile& profile) {
    const auto isOwn = [&](const Path& path) { return isWithin(path, profile.path) && isWithin(profile.path, path); };
    return isOwn(file) || isOwn(file.parent_path());
}

} // namespace

OpenProfiles::OpenProfiles() : m_rulesText(QSettings().value(kernelRulesKey).toString()) {
    try {
        m_naming.rules = parseKernelRules(m_rulesText);
    } catch (const InputError&) {
        m_naming.rules = {}; // The settings were edited by hand. The text stays, and the rule editor shows its fault.
    }
}

void OpenProfiles::open(const LoadedProfiles& loaded) {
    m_wanted = loaded;
    regroup();
}

void OpenProfiles::close() {
    m_grouping.cancel();
    m_wanted = m_shown = {};
    show({}, 0);
}

void OpenProfiles::closeCurrent() {
    if (m_grouped.size() < 2) {
        close();
        return;
    }
    const auto closed = current()->sharedProfile();
    for (LoadedProfiles* loaded : {&m_shown, &m_wanted}) {
        if (std::erase(loaded->profiles, closed) > 0) {
            if (std::ranges::count(loaded->profiles, closed->path, &Profile::path) == 0) {
                loaded->closed.emplace_back(closed->path);
            }
            std::erase_if(loaded->files, [&](const Path& file) {
                const auto needs = [&](const auto& other) { return isFileOfProfile(file, *other); };
                return needs(closed) && std::ranges::none_of(loaded->profiles, needs);
            });
        }
    }
    std::vector<SharedProfile> others = m_grouped;
    std::erase(others, current());
    show(others, std::min(m_current, others.size() - 1));
    if (!isSettled()) {
        regroup(); // or the work under way would bring it back
    }
}

void OpenProfiles::setCurrent(std::size_t index) {
    if (index != m_current && index < m_grouped.size()) {
        show(m_grouped, index);
    }
}

QStringList OpenProfiles::warnings() const {
    return isEmpty() ? QStringList() : translatedMessages(warningsOf(*current()));
}

void OpenProfiles::setKernel(const std::string& name) {
    const std::string known = !isEmpty() && current()->find(name) != nullptr ? name : std::string();
    if (known != m_kernel) {
        m_kernel = known;
        emit kernelChanged();
    }
}

void OpenProfiles::setRules(const QString& text) {
    m_naming.rules = parseKernelRules(text);
    m_rulesText = text;
    QSettings().setValue(kernelRulesKey, text);
    regroup();
}

void OpenProfiles::setByShortName(bool byShortName) {
    m_naming.byShortName = byShortName;
    regroup();
}

void OpenProfiles::regroup() {
    const auto work = [this, loaded = m_wanted, naming = m_naming](const LatestJob::Context&) -> LatestJob::Answer {
        std::vector<SharedProfile> grouped;
        grouped.reserve(loaded.profiles.size());
        for (const auto& profile : loaded.profiles) {
            grouped.push_back(std::make_shared<const GroupedProfile>(profile, naming));
        }
        return [this, loaded, grouped] {
            const bool isNew = loaded.profiles != m_shown.profiles;
            m_shown = loaded;
            show(grouped, isNew ? 0 : m_current);
            if (isNew) {
                emit opened();
            }
        };
    };
    m_grouping.start(work, [this](const std::exception& problem) { emit failed(translatedMessage(problem.what())); });
}

void OpenProfiles::show(std::vector<SharedProfile> grouped, std::size_t current) {
    const KernelGroup* selected = isEmpty() ? nullptr : this->current()->find(m_kernel);
    m_kernel = selected != nullptr && !grouped.empty() ? followKernel(*selected, *grouped[current]) : std::string();
    m_grouped = std::move(grouped);
    m_current = current;
    emit changed();
}

} // namespace gridtune
