#include "gui/actions.hpp"

#include "gui/docks.hpp"
#include "gui/document.hpp"
#include "gui/theme_switch.hpp"
#include "gui/workspace.hpp"
#include "shell/icons.hpp"
#include "shell/keys_dialog.hpp"
#include "support/version.hpp"

#include <QActionGroup>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTabWidget>
#include <QToolBar>

namespace gridtune {
namespace {

QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut = {},
                    const QIcon& icon = {}, const QString& tip = {}) {
    QAction* action = menu->addAction(icon, text);
    action->setObjectName(QLatin1String(name));
    action->setShortcut(shortcut);
    // Chinese has the key in brackets after the text.
    action->setIconText(action->iconText().remove(QRegularExpression(QStringLiteral(R"((\([A-Z]\))?…?$)"))));
    if (!tip.isEmpty()) {
        action->setToolTip(QStringLiteral("%1 (%2)").arg(tip, shortcut.toString(QKeySequence::NativeText)));
    }
    return action;
}

void addThemeMenu(QMenu* menu, ThemeSwitch& theme) {
    auto* group = new QActionGroup(menu);
    for (const auto& [value, text] : {std::pair(Theme::System, Actions::tr("As the &System")),
                                      {Theme::Light, Actions::tr("&Light")},
                                      {Theme::Dark, Actions::tr("&Dark")}}) {
        QAction* action =
            group->addAction(menu->addAction(text, &theme, [&theme, chosen = value] { theme.choose(chosen); }));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [&theme, action, own = value] { action->setChecked(theme.theme() == own); });
    }
}

void addTabActions(QMenu* menu, Workspace& workspace) {
    QTabWidget& tabs = workspace.tabs();
    for (int index = 0; index < tabs.count(); ++index) {
        if (qobject_cast<View*>(tabs.widget(index)) == nullptr) {
            continue;
        }
        QAction* action =
            menu->addAction(tabs.tabText(index), Actions::tr("Ctrl+%1").arg(index + 1), &tabs, [&tabs, index] {
                tabs.setCurrentIndex(index);
                tabs.currentWidget()->setFocus(Qt::ShortcutFocusReason);
            });
        action->setObjectName(QStringLiteral("showTab%1").arg(index));
        const auto follow = [&tabs, action, index] { action->setEnabled(tabs.isTabVisible(index)); };
        QObject::connect(&workspace, &Workspace::refreshed, action, follow);
        follow();
    }
}

void addGoToMenu(QMenu* menu, Document& document, Docks& docks) {
    QAction* next = menu->addAction(Actions::tr("&Next Sweep"), Qt::CTRL | Qt::Key_PageDown, &document,
                                    [&] { document.setCurrent(document.current() + 1); });
    QAction* previous = menu->addAction(Actions::tr("Pre&vious Sweep"), Qt::CTRL | Qt::Key_PageUp, &document,
                                        [&] { document.setCurrent(document.current() - 1); });
    const auto follow = [=, &document] {
        next->setEnabled(document.current() + 1 < document.selections().size());
        previous->setEnabled(document.current() > 0);
    };
    QObject::connect(&document, &Document::analysed, menu, follow);
    follow();
    menu->addSeparator();
    int number = 0;
    for (QDockWidget* dock : docks.all()) {
        menu->addAction(dock->windowTitle(), QStringLiteral("Alt+%1").arg(++number), dock,
                        [dock] { Docks::goTo(*dock); });
    }
}

} // namespace

Actions::Actions(QMainWindow& window, Document& document, Workspace& workspace, Docks& docks, ThemeSwitch& theme,
                 QWidget* deviceChooser)
    : m_window(window) {
    addFileMenu();
    addEditMenu(document, workspace);
    addViewMenu(document, workspace, docks, theme);
    addSweepMenu();
    addHelpMenu();
    addToolBar(deviceChooser);
}

void Actions::addFileMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    newSweep = addCommand(menu, "newSweep", tr("&New Sweep…"), QKeySequence::New, themedIcon("new"),
                          tr("Tune a kernel of your own"));
    newCommandSweep = addCommand(menu, "newCommandSweep", tr("New Co&mmand Sweep…"), tr("Ctrl+Shift+N"));
    open = addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, themedIcon("open"),
                      tr("Open studies, benchmark results, profiles, a spec or a kernel"));
    openFolder = addCommand(menu, "openFolder", tr("Open &Folder…"), tr("Ctrl+Shift+O"));
    recent = menu->addMenu(tr("Open &Recent"));
    addFiles = addCommand(menu, "addFiles", tr("&Add Files…"));
    importSettings = addCommand(menu, "importSettings", tr("&Import Settings…"), tr("Ctrl+I"), themedIcon("table"));
    menu->addSeparator();
    saveSpec = addCommand(menu, "saveSpec", tr("&Save Spec"), QKeySequence::Save, themedIcon("save"));
    saveStudy = addCommand(menu, "saveStudy", tr("Save S&tudy As…"), tr("Ctrl+Shift+S"));
    exportHeader = addCommand(menu, "exportHeader", tr("&Export Header…"), tr("Ctrl+E"),
                              themedIcon("export", Tone::Accent), tr("Write the chosen configs as headers"));
    report = addCommand(menu, "report", tr("Re&port…"), tr("Ctrl+P"), themedIcon("report"),
                        tr("Write a report on all that is open"));
    menu->addSeparator();
    closeProfile = addCommand(menu, "closeProfile", tr("C&lose Profile"), tr("Ctrl+Shift+W"));
    close = addCommand(menu, "close", tr("&Close"), tr("Ctrl+W"));
    QObject::connect(addCommand(menu, "quit", tr("&Quit"), tr("Ctrl+Q")), &QAction::triggered, &m_window,
                     &QWidget::close);
}

void Actions::addEditMenu(Document& document, Workspace& workspace) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document.history().createUndoAction(menu, tr("&Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    undo->setIcon(themedIcon("undo"));
    QAction* redo = document.history().createRedoAction(menu, tr("&Redo"));
    redo->setShortcuts(QKeySequence::Redo);
    redo->setIcon(themedIcon("redo"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    QAction* pick = menu->addAction(themedIcon("pick"), tr("&Pick the Selected Config"), Qt::CTRL | Qt::Key_Return,
                                    &document, [&] { document.setPick(document.spot()->config); });
    QAction* reset = menu->addAction(tr("Rese&t Pick"), &document, [&] { document.setPick(std::nullopt); });
    menu->addSeparator();
    const QList<QAction*> viewActions{
        menu->addAction(themedIcon("copy"), tr("Copy View as P&icture"), &workspace,
                        [&] { workspace.currentView()->copyPicture(); }),
        menu->addAction(tr("Copy View as &CSV"), &workspace, [&] { workspace.currentView()->copyData(); }),
        menu->addAction(tr("&Save View As…"), &workspace, [&] { workspace.currentView()->saveAs(); }),
    };
    viewActions.first()->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    const auto follow = [=, &document, &workspace] {
        pick->setEnabled(document.spot() && !workspace.showsSpec());
        reset->setEnabled(document.pick().has_value());
        for (QAction* action : viewActions) {
            action->setEnabled(workspace.currentView() != nullptr);
        }
    };
    QObject::connect(&document, &Document::spotChanged, menu, follow);
    QObject::connect(&workspace, &Workspace::refreshed, menu, follow);
    follow();
}

void Actions::addViewMenu(Document& document, Workspace& workspace, Docks& docks, ThemeSwitch& theme) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    addTabActions(menu, workspace);
    menu->addSeparator();
    addGoToMenu(menu->addMenu(tr("&Go To")), document, docks);
    menu->addSeparator();
    for (const QDockWidget* dock : docks.all()) {
        menu->addAction(dock->toggleViewAction());
    }
    docks.logDock().toggleViewAction()->setShortcut(tr("Ctrl+L"));
    docks.logDock().toggleViewAction()->setIcon(themedIcon("log"));
    docks.logDock().toggleViewAction()->setIconVisibleInMenu(false);
    menu->addAction(tr("&Reset Layout"), menu, [&] { docks.resetLayout(); });
    menu->addSeparator();
    addThemeMenu(menu->addMenu(tr("T&heme")), theme);
}

void Actions::addSweepMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Sweep"));
    run = addCommand(menu, "run", tr("&Run"), tr("F5"), themedIcon("run", Tone::Good),
                     tr("Measure what the spec asks for and the study lacks"));
    runAfresh = addCommand(menu, "runAfresh", tr("Run &Afresh"), tr("Ctrl+F5"), themedIcon("afresh"));
    inspect = addCommand(menu, "inspect", tr("&Inspect…"), tr("F7"), themedIcon("inspect"),
                         tr("Compile for any architecture, with no GPU, and see registers and occupancy"));
    stop = addCommand(menu, "stop", tr("&Stop"), tr("Shift+F5"), themedIcon("stop", Tone::Bad),
                      tr("Stop, and keep what has been measured"));
    menu->addSeparator();
    measureSelected = addCommand(menu, "measureSelected", tr("&Measure Selected Configs"), tr("F6"), {},
                                 tr("Measure the selected configs, also those that have a result"));
    refine = addCommand(menu, "refine", tr("Refine &Here"), tr("F8"), {},
                        tr("Measure the neighbours of the selected configs"));
    measureDoubtful = addCommand(menu, "measureDoubtful", tr("Measure &Doubtful Configs"), tr("Shift+F6"), {},
                                 tr("Measure the configs that are noisy, tied with the best or missing"));
    menu->setToolTipsVisible(true);
    menu->addSeparator();
    editSpec = addCommand(menu, "editSpec", tr("&Edit Spec"), tr("F4"), themedIcon("code"));
    remotes = addCommand(menu, "remotes", tr("Rem&otes…"), {}, themedIcon("device"));
    examples = menu->addMenu(tr("Run an E&xample"));
}

void Actions::addHelpMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    QMainWindow* window = &m_window;
    menu->addAction(tr("&Keys"), QKeySequence::HelpContents, window, [window] { showKeysDialog(*window->menuBar()); });
    menu->addAction(tr("&About gridtune"), window, [window] {
        QMessageBox::about(
            window, tr("About gridtune"),
            tr("<h3>gridtune %1</h3><p>Tunes the launch configuration of GPU kernels.</p>"
               "<p>Free software under the GNU GPL, version 3 or later. The headers that you export are yours.</p>")
                    .arg(QLatin1String(version())) +
                tr("<p>The German and Chinese texts are model-translated.</p>"));
    });
    menu->addAction(tr("About &Qt"), window, [window] { QMessageBox::aboutQt(window); });
}

void Actions::addToolBar(QWidget* deviceChooser) {
    QToolBar* bar = m_window.addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setIconSize({20, 20});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({open, newSweep});
    bar->addSeparator();
    bar->addActions({run, stop});
    bar->addWidget(deviceChooser);
    bar->addAction(inspect);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions({report, exportHeader});
}

} // namespace gridtune
