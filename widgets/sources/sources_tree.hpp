#pragma once

#include "analysis/profile/kernel_groups.hpp"
#include "analysis/selection.hpp"

#include <QTreeWidget>

namespace gridtune {

/// The groups that are open, each with its targets and their gains, and then the profiles.
class SourcesTree : public QTreeWidget {
    Q_OBJECT
public:
    explicit SourcesTree(QWidget* parent = nullptr);

    /// One for each sweep. `checked` marks those that have data warnings; a sweep that still runs always has some.
    void setSelections(const std::vector<Selection>& selections, bool checked);
    /// Emits nothing.
    void setCurrentSweep(std::size_t index);
    /// Emits nothing.
    void setProfiles(const std::vector<SharedProfile>& profiles, std::size_t current);

signals:
    void sweepChosen(std::size_t index);
    void profileChosen(std::size_t index);
    /// The user wants the current profile closed.
    void profileUnwanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    bool isProfile(const QTreeWidgetItem* item) const;
    void listProfiles();
    void rebuild(const std::vector<Selection>& selections);

    QStringList m_names; // group and target of each sweep, in turn
    std::vector<QTreeWidgetItem*> m_items;
    std::size_t m_currentSweep = 0;
    std::vector<SharedProfile> m_profiles;
    QTreeWidgetItem* m_profileGroup = nullptr;
    bool m_updating = false;
};

} // namespace gridtune
