#pragma once

#include "gui/latest_job.hpp"
#include "model/point_table.hpp"

class QAction;

namespace gridtune {

class Actions;
class Document;
class Workbench;
class Workspace;

/// Measure Selected, Refine Here and Measure Doubtful: which configs each one means, and when it applies.
class FollowUps : public QObject {
    Q_OBJECT
public:
    FollowUps(const Actions& actions, Document& document, Workspace& workspace, Workbench& workbench);

private:
    void showState();
    std::vector<ConfigIndex> selectedConfigs() const;
    void measureAfresh(const std::vector<ConfigIndex>& configs, const QString& which);
    void refine();
    void measureDoubtful();

    const Actions& m_actions;
    Document& m_document;
    Workspace& m_workspace;
    Workbench& m_workbench;
    LatestJob m_findingNeighbours;
};

} // namespace gridtune
