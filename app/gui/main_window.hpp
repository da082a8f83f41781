#pragma once

#include "gui/actions.hpp"
#include "gui/docks.hpp"
#include "gui/follow_ups.hpp"
#include "gui/theme_switch.hpp"
#include "gui/workbench.hpp"

#include <QMainWindow>

namespace gridtune {

/// Holds the parts of the workbench and connects them. Its destructor waits for a stopped sweep's workers to end.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// `workerPath` is the gridtune program; empty means the one beside this program.
    explicit MainWindow(const Path& workerPath = {});
    ~MainWindow() override;

    Workbench& workbench() { return m_workbench; }
    Document& document() { return m_document; }
    const Docks& docks() const { return m_docks; }
    ThemeSwitch& theme() { return m_theme; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void linkPanels();
    void connectActions();
    void connectStartPage();
    void makeStatusBar();
    void showRecent();
    void showState();

    ThemeSwitch m_theme;
    Document m_document;
    Docks m_docks;
    Workspace* m_workspace;
    DeviceChooser* m_devices;
    Actions m_actions;
    Workbench m_workbench;
    FollowUps m_followUps;
};

} // namespace gridtune
