#pragma once

#include <QCoreApplication>

class QAction;
class QMainWindow;
class QMenu;

namespace gridtune {

class Docks;
class Document;
class ThemeSwitch;
class Workspace;

/// The window's commands, in its menus and its toolbar. Those that are members are for the window to connect.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)
public:
    Actions(QMainWindow& window, Document& document, Workspace& workspace, Docks& docks, ThemeSwitch& theme,
            QWidget* deviceChooser);

    QAction* newSweep = nullptr;
    QAction* newCommandSweep = nullptr;
    QAction* open = nullptr;
    QAction* openFolder = nullptr;
    QAction* addFiles = nullptr;
    QAction* importSettings = nullptr;
    QAction* saveSpec = nullptr;
    QAction* saveStudy = nullptr;
    QAction* exportHeader = nullptr;
    QAction* report = nullptr;
    QAction* closeProfile = nullptr;
    QAction* close = nullptr;
    QAction* run = nullptr;
    QAction* runAfresh = nullptr;
    QAction* inspect = nullptr;
    QAction* stop = nullptr;
    QAction* measureSelected = nullptr;
    QAction* refine = nullptr;
    QAction* measureDoubtful = nullptr;
    QAction* editSpec = nullptr;
    QAction* remotes = nullptr;
    QMenu* recent = nullptr;
    QMenu* examples = nullptr;

private:
    void addFileMenu();
    void addEditMenu(Document& document, Workspace& workspace);
    void addViewMenu(Document& document, Workspace& workspace, Docks& docks, ThemeSwitch& theme);
    void addSweepMenu();
    void addHelpMenu();
    void addToolBar(QWidget* deviceChooser);

    QMainWindow& m_window;
};

} // namespace gridtune
