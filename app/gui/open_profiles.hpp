#pragma once

#include "analysis/profile/kernel_groups.hpp"
#include "gui/latest_job.hpp"
#include "support/files.hpp"

#include <QStringList>

namespace gridtune {

/// Profiles as they arrive from files.
struct LoadedProfiles {
    std::vector<Path> files;
    std::vector<std::shared_ptr<const Profile>> profiles;
    /// The paths of the profiles that the files hold too, but that were closed.
    std::vector<Path> closed;
};

/// The document's profiles, and what their views share: the current profile, the selected kernel and the kernels'
/// names. They stay open while sweeps are opened and run.
class OpenProfiles : public QObject {
    Q_OBJECT
public:
    /// Takes the rules from the settings.
    OpenProfiles();

    /// Replaces what is open, once the kernels have been grouped in the background.
    void open(const LoadedProfiles& loaded);
    void close();
    /// The others stay open.
    void closeCurrent();

    const std::vector<Path>& files() const { return m_shown.files; }
    const std::vector<Path>& closed() const { return m_shown.closed; }
    const std::vector<SharedProfile>& all() const { return m_grouped; }
    bool isEmpty() const { return m_grouped.empty(); }
    /// Whether all() reflects every change so far.
    bool isSettled() const { return !m_grouping.isBusy(); }

    std::size_t currentIndex() const { return m_current; }
    /// Null if nothing is open.
    SharedProfile current() const { return isEmpty() ? nullptr : m_grouped[m_current]; }
    void setCurrent(std::size_t index);
    /// The current profile's.
    QStringList warnings() const;

    /// The name of a group of current(), or empty.
    const std::string& kernel() const { return m_kernel; }
    /// A name that current() lacks clears the selection.
    void setKernel(const std::string& name);

    /// The rules as the user wrote them. They are remembered, and apply to every profile.
    const QString& rulesText() const { return m_rulesText; }
    const KernelNaming& naming() const { return m_naming; }
    /// Throws InputError if a rule is malformed.
    void setRules(const QString& text);
    void setByShortName(bool byShortName);

signals:
    /// Other files are open now. changed() came first.
    void opened();
    /// all() or current() changed, and kernel() may have.
    void changed();
    void kernelChanged();
    void failed(const QString& message);

private:
    void regroup();
    void show(std::vector<SharedProfile> grouped, std::size_t current);

    LoadedProfiles m_wanted;
    LoadedProfiles m_shown;
    std::vector<SharedProfile> m_grouped;
    std::size_t m_current = 0;
    std::string m_kernel;
    QString m_rulesText;
    KernelNaming m_naming;
    LatestJob m_grouping;
};

} // namespace gridtune
