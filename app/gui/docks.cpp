#include "gui/docks.hpp"

#include "inspector/inspector.hpp"
#include "picks/picks_panel.hpp"
#include "shell/keyboard_focus.hpp"
#include "shell/labels.hpp"
#include "sources/sources_tree.hpp"
#include "table/filter_panel.hpp"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QSettings>

namespace gridtune {
namespace {

constexpr const char* dockLayoutKey = "window/docks";

struct DockPlace {
    Qt::DockWidgetArea area;
    int width; // in lines of text, so that it follows the font
    int height;
};

/// In the order of Docks::all().
constexpr DockPlace dockPlaces[] = {{Qt::LeftDockWidgetArea, 13, 24},
                                    {Qt::LeftDockWidgetArea, 13, 20},
                                    {Qt::RightDockWidgetArea, 21, 25},
                                    {Qt::RightDockWidgetArea, 21, 19},
                                    {Qt::BottomDockWidgetArea, 40, 10}};

} // namespace

Docks::Docks(QMainWindow& window)
    : sources(new SourcesTree), filters(new FilterPanel), inspector(new Inspector), picks(new PicksPanel),
      log(new QPlainTextEdit), m_window(window), m_layout(QSettings().value(dockLayoutKey).toByteArray()) {
    constexpr int mostLogLines = 20000;
    log->setReadOnly(true);
    log->setFont(codeFont());
    log->setFrameShape(QFrame::NoFrame);
    log->setMaximumBlockCount(mostLogLines);
    log->setPlaceholderText(tr("What sweeps and compilers report appears here."));
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    add(sources, "sources", tr("Sources"));
    add(filters, "filters", tr("Filters"));
    add(inspector, "inspector", tr("Inspector"));
    add(picks, "picks", tr("Picks"));
    add(log, "log", tr("Log"));
}

void Docks::add(QWidget* content, const char* name, const QString& title) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(QLatin1String(name) + QStringLiteral("Dock"));
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    m_window.addDockWidget(dockPlaces[m_docks.size()].area, dock);
    dock->hide();
    dock->toggleViewAction()->setEnabled(content == log);
    m_docks << dock;
}

void Docks::setShown(bool shown) {
    if (shown == m_shown) {
        return;
    }
    m_shown = shown;
    m_listsProfiles = false;
    if (!shown) {
        m_layout = m_window.saveState();
    } else if (!m_window.restoreState(m_layout)) {
        resetLayout();
    }
    for (QDockWidget* dock : m_docks) {
        dock->toggleViewAction()->setEnabled(shown || dock == &logDock());
        if (!shown) {
            dock->hide();
        }
    }
}

void Docks::setProfileCount(std::size_t count) {
    if (!m_shown && m_listsProfiles != (count > 1)) {
        m_listsProfiles = count > 1;
        m_docks.first()->setVisible(m_listsProfiles);
        m_docks.first()->toggleViewAction()->setEnabled(m_listsProfiles);
        m_window.resizeDocks({m_docks.first()}, {dockPlaces[0].width * m_window.fontMetrics().height()},
                             Qt::Horizontal);
    }
}

void Docks::goTo(QDockWidget& dock) {
    if (dock.toggleViewAction()->isEnabled()) {
        dock.show();
        dock.raise();
        if (QWidget* panel = dock.widget(); panel->focusProxy() != nullptr) {
            panel->setFocus(Qt::ShortcutFocusReason);
        } else {
            moveFocusThrough({panel}, true);
        }
    }
}

void Docks::resetLayout() {
    m_layout.clear();
    const int line = m_window.fontMetrics().height();
    QList<int> widths;
    QList<int> heights;
    for (QDockWidget* dock : m_docks) {
        const DockPlace& place = dockPlaces[widths.size()];
        m_window.addDockWidget(place.area, dock);
        dock->setVisible(m_shown ? dock != &logDock() : m_listsProfiles && dock == m_docks.first());
        widths << place.width * line;
        heights << place.height * line;
    }
    m_window.resizeDocks(m_docks, widths, Qt::Horizontal);
    m_window.resizeDocks(m_docks, heights, Qt::Vertical);
}

void Docks::remember() {
    QSettings().setValue(dockLayoutKey, m_shown ? m_window.saveState() : m_layout);
}

} // namespace gridtune
