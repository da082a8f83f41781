#include "gui/main_window.hpp"

#include "gui/file_dialogs.hpp"
#include "gui/view_links.hpp"
#include "gui/workspace.hpp"
#include "inspector/inspector.hpp"
#include "picks/picks_panel.hpp"
#include "qt_text.hpp"
#include "remotes/device_chooser.hpp"
#include "shell/activity_bar.hpp"
#include "shell/icons.hpp"
#include "shell/keyboard_focus.hpp"
#include "sources/sources_tree.hpp"
#include "start/start_page.hpp"
#include "table/filter_panel.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace gridtune {
namespace {

constexpr const char* geometryKey = "window/geometry";

QStringList localFilesOf(const QMimeData& dropped) {
    QStringList files;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow(const Path& workerPath)
    : m_docks(*this), m_workspace(new Workspace(m_document, *m_docks.filters)), m_devices(new DeviceChooser),
      m_actions(*this, m_document, *m_workspace, m_docks, m_theme, m_devices),
      m_workbench(m_document, *m_workspace, *m_devices, workerPath),
      m_followUps(m_actions, m_document, *m_workspace, m_workbench) {
    setWindowIcon(themedIcon("gridtune"));
    setAcceptDrops(true);
    setCentralWidget(m_workspace);
    linkPanels();
    connectActions();
    connectStartPage();
    makeStatusBar();
    connect(&m_document, &Document::replaced, this, &MainWindow::showState);
    connect(&m_document.profiles(), &OpenProfiles::changed, this, &MainWindow::showState);
    connect(&m_workbench.spec, &SpecSession::changed, this, &MainWindow::showState);
    connect(&m_workbench.picks, &PickKeeper::changed, this, &MainWindow::showState);
    connect(&m_workbench.runner, &SweepRunner::changed, this, &MainWindow::showState);
    showState();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        // On a small screen, the frame would push the status bar out of sight.
        const QSize wanted(1440, 900);
        const QSize room = screen()->availableSize().shrunkBy({10, 40, 10, 10});
        resize(wanted.boundedTo(room));
        setWindowState(size() == wanted ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    m_workspace->startPage().setFocus();
}

MainWindow::~MainWindow() {
    // The widgets outlive the members, and may still send signals as they go.
    for (QObject* child : findChildren<QObject*>()) {
        child->disconnect(this);
    }
    m_document.history().disconnect();
}

void MainWindow::linkPanels() {
    linkView(m_document, *m_docks.filters);
    linkView(m_document, *m_docks.filters, *m_docks.inspector);
    linkView(m_document, *m_docks.picks);
    linkView(m_document, m_workbench.runner, *m_docks.sources);
    connect(m_docks.inspector, &Inspector::assemblyWanted, &m_workbench, &Workbench::showAssembly);
    connect(&m_workbench.spec, &SpecSession::changed, &m_document, &Document::checkSources);
    connect(m_docks.sources, &SourcesTree::profileChosen, this, [this] { m_workspace->showKind(true); });
    connect(m_docks.sources, &SourcesTree::sweepChosen, this, [this] { m_workspace->showKind(false); });
    connect(&m_workbench.exporter, &Exporter::previewChanged, m_docks.picks, &PicksPanel::setPreview);
    connect(&m_workbench.runner, &SweepRunner::logged, m_docks.log, &QPlainTextEdit::appendPlainText);
}

void MainWindow::connectActions() {
    const auto on = [this](QAction* action, auto step) { connect(action, &QAction::triggered, this, std::move(step)); };
    on(m_actions.newSweep, [this] { m_workbench.spec.newSweep(); });
    on(m_actions.newCommandSweep, [this] { m_workbench.spec.newCommandSweep(); });
    on(m_actions.open, [this] { m_workbench.open(askForFiles(this, tr("Open"))); });
    on(m_actions.openFolder, [this] {
        if (const QString folder = askForFolder(this, tr("Open Folder")); !folder.isEmpty()) {
            m_workbench.open({folder});
        }
    });
    on(m_actions.addFiles, [this] { m_workbench.addFiles(askForFiles(this, tr("Add Files"))); });
    on(m_actions.importSettings, [this] { m_workbench.showImportSettings(); });
    on(m_actions.saveSpec, [this] { m_workbench.spec.save(); });
    on(m_actions.saveStudy, [this] { m_workbench.picks.saveStudyAs(); });
    on(m_actions.exportHeader, [this] { m_workbench.exporter.showDialog(); });
    on(m_actions.report, [this] { m_workbench.reports.askAndWrite(); });
    on(m_actions.closeProfile, [this] { m_document.profiles().closeCurrent(); });
    on(m_actions.close, [this] { m_workbench.close(); });
    on(m_actions.run, [this] { m_workbench.run(false); });
    on(m_actions.runAfresh, [this] { m_workbench.run(true); });
    on(m_actions.inspect, [this] { m_workbench.inspect(); });
    on(m_actions.stop, [this] { m_workbench.runner.stop(); });
    on(m_actions.remotes, [this] { m_workbench.remotes.showDialog(); });
    on(m_actions.editSpec, [this] { m_workspace->showSpec(); });
    for (const Example& example : examples()) {
        const QString name = toQString(example.name);
        on(m_actions.examples->addAction(name), [this, name] { m_workbench.runExample(name); });
    }
    connect(&m_workspace->specPage(), &SpecPage::runRequested, m_actions.run, &QAction::trigger);
}

void MainWindow::connectStartPage() {
    const StartPage* start = &m_workspace->startPage();
    connect(start, &StartPage::exampleChosen, &m_workbench, &Workbench::runExample);
    connect(start, &StartPage::newSweepChosen, m_actions.newSweep, &QAction::trigger);
    connect(start, &StartPage::newCommandSweepChosen, m_actions.newCommandSweep, &QAction::trigger);
    connect(start, &StartPage::openChosen, m_actions.open, &QAction::trigger);
    connect(start, &StartPage::recentChosen, this, [this](const QStringList& files) { m_workbench.open(files); });
    connect(&m_workbench.recent, &RecentFiles::changed, this, &MainWindow::showRecent, Qt::QueuedConnection);
    showRecent();
}

void MainWindow::makeStatusBar() {
    auto* sweeping = new ActivityBar(tr("Stop"));
    sweeping->setObjectName("sweepActivity");
    connect(&m_workbench.runner, &SweepRunner::progressed, sweeping, &ActivityBar::showBusy);
    connect(&m_workbench.runner, &SweepRunner::ended, sweeping, &ActivityBar::showIdle);
    connect(sweeping, &ActivityBar::stopRequested, m_actions.stop, &QAction::trigger);
    auto* loading = new ActivityBar(tr("Cancel"));
    loading->setObjectName("loadActivity");
    connect(&m_workbench.opener, &FileOpener::progressed, loading, &ActivityBar::showBusy);
    connect(&m_workbench.opener, &FileOpener::ended, loading, [loading] { loading->showIdle(); });
    connect(loading, &ActivityBar::stopRequested, &m_workbench.opener, &FileOpener::cancel);
    connect(&m_workbench.opener, &FileOpener::dataLoaded, sweeping, [sweeping] { sweeping->showIdle(); });
    auto* log = new QToolButton;
    log->setDefaultAction(m_docks.logDock().toggleViewAction());
    log->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    log->setAutoRaise(true);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(sweeping, 1);
    statusBar()->addPermanentWidget(loading);
    statusBar()->addPermanentWidget(log);
}

void MainWindow::showRecent() {
    const QList<QStringList> entries = m_workbench.recent.entries();
    m_workspace->startPage().setRecent(entries);
    QMenu* menu = m_actions.recent;
    menu->clear();
    for (const QStringList& files : entries) {
        const QString title = tr("%1 in %2").arg(filesTitle(files), files.front().section(u'/', 0, -2));
        menu->addAction(asMenuText(title), this, [this, files] { m_workbench.open(files); });
    }
    menu->addSeparator();
    menu->addAction(tr("&Clear the List"), &m_workbench.recent, &RecentFiles::clear);
    menu->setEnabled(!entries.isEmpty());
}

void MainWindow::showState() {
    const SpecSession& spec = m_workbench.spec;
    const bool hasData = !m_document.isEmpty();
    const OpenProfiles& profiles = m_document.profiles();
    const bool running = m_workbench.runner.isRunning();
    const QString specName = spec.isOpen() ? pathText(spec.spec().path.filename()) : QString();
    m_workspace->setSpecTitle(spec.isEdited() ? specName + QStringLiteral(" •") : specName);
    m_workspace->setRunning(running);
    m_workspace->specPage().setRunEnabled(!running);
    m_docks.setShown(hasData);
    m_docks.setProfileCount(profiles.all().size());
    m_devices->setEnabled(!running);
    m_actions.run->setEnabled(spec.isOpen() && !running);
    m_actions.runAfresh->setEnabled(spec.isOpen() && !running);
    m_actions.inspect->setEnabled(spec.isOpen() && !spec.timesProgram() && !running);
    m_actions.stop->setEnabled(running);
    m_actions.editSpec->setEnabled(spec.isOpen());
    m_actions.saveSpec->setEnabled(spec.isOpen());
    m_actions.addFiles->setEnabled((hasData || !profiles.isEmpty()) && !running);
    m_actions.saveStudy->setEnabled(hasData && !running);
    m_actions.importSettings->setEnabled(!m_document.origin().reports.empty() && !running);
    m_actions.exportHeader->setEnabled(hasData && !running);
    m_actions.report->setEnabled((hasData || !profiles.isEmpty()) && !running);
    m_actions.closeProfile->setEnabled(!profiles.isEmpty());
    m_actions.close->setEnabled(hasData || !profiles.isEmpty() || spec.isOpen());

    const std::vector<Path>& files = hasData ? m_document.origin().files : profiles.files();
    const QString subject = files.empty() ? specName : filesTitle(pathTexts(files));
    setWindowTitle(subject.isEmpty() ? QStringLiteral("gridtune[*]") : tr("%1[*] – gridtune").arg(subject));
    setWindowModified(spec.isEdited() || m_workbench.picks.hasUnsavedPicks());
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_workbench.spec.followFile();
        m_document.checkSources();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_workbench.mayClose());
    if (event->isAccepted()) {
        m_workbench.runner.abandon();
        m_workbench.opener.cancel();
        QSettings().setValue(geometryKey, saveGeometry());
        m_docks.remember();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Always a copy: a file manager deletes what it takes to have been moved.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFilesOf(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_workbench.open(localFilesOf(*event->mimeData()));
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocusThrough({findChild<QToolBar*>("toolBar"), m_docks.sources, m_docks.filters, m_workspace,
                             m_docks.log, m_docks.inspector, m_docks.picks, statusBar()},
                            next);
}

} // namespace gridtune
