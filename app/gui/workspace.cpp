#include "gui/workspace.hpp"

#include "compare/compare_view.hpp"
#include "explore/explore_view.hpp"
#include "gui/compare_session.hpp"
#include "gui/document.hpp"
#include "gui/explore_session.hpp"
#include "gui/profile_link.hpp"
#include "gui/roofline_session.hpp"
#include "gui/view_links.hpp"
#include "heatmap/heatmap_view.hpp"
#include "language/language.hpp"
#include "overview/overview_view.hpp"
#include "profile/profile_view.hpp"
#include "qt_text.hpp"
#include "roofline/roofline_view.hpp"
#include "sensors/sensors_view.hpp"
#include "shell/icons.hpp"
#include "shell/notice_bar.hpp"
#include "shell/selection_text.hpp"
#include "shell/warnings_bar.hpp"
#include "spec_editor/spec_page.hpp"
#include "start/start_page.hpp"
#include "table/filter_panel.hpp"
#include "table/table_view.hpp"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabWidget>

namespace gridtune {

Workspace::Workspace(Document& document, FilterPanel& filters)
    : m_document(document), m_notices(new NoticeBar), m_pages(new QStackedWidget), m_start(new StartPage(examples())),
      m_tabs(new QTabWidget), m_spec(new SpecPage), m_warnings(new WarningsBar) {
    m_notices->setObjectName("notices");
    m_warnings->setObjectName("dataWarnings");
    m_tabs->setDocumentMode(true);
    addViews(filters);
    addTab(m_spec, {}, [this] { return m_hasSpec; });
    m_tabs->setTabIcon(m_tabs->indexOf(m_spec), themedIcon("code"));
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_tabs);
    connect(&document, &Document::analysed, this, &Workspace::refresh);
    connect(&document.profiles(), &OpenProfiles::changed, this, &Workspace::refresh);
    connect(&document.profiles(), &OpenProfiles::opened, this, [this] { showTab(m_profile); });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        showWarnings();
        emit refreshed();
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_warnings);
    refresh();
}

void Workspace::addViews(FilterPanel& filters) {
    const auto hasSweeps = [this] { return !m_document.isEmpty(); };
    const auto addSweepView = [&](SweepView* view, const QString& title) {
        linkView(m_document, filters, *view);
        addTab(view, title, hasSweeps);
    };
    auto* heatmap = new HeatmapView;
    addSweepView(heatmap, tr("Heatmap"));
    addSweepView(new TableView, tr("Table"));
    connect(heatmap, &HeatmapView::metricChanged, &m_document, &Document::setMetric);
    m_heatmap = heatmap;
    addExplore(filters);

    auto* overview = new OverviewView;
    linkView(m_document, *overview);
    addTab(overview, tr("Overview"), [this] { return m_document.hasChoices(); });
    connect(overview, &OverviewView::sweepOpened, this, &Workspace::showHeatmap, Qt::QueuedConnection);
    m_overview = overview;

    m_profile = new ProfileView;
    new ProfileLink(m_document.profiles(), *m_profile);
    addProfileTab(m_profile, tr("Profile"), [this] { return !m_document.profiles().isEmpty(); });

    auto* roofline = new RooflineView;
    m_roofline = new RooflineSession(m_document, *roofline, *m_notices, roofline);
    addTab(roofline, tr("Roofline"), [this] { return m_roofline->applies(); });
    connect(m_roofline, &RooflineSession::shown, this, &Workspace::showWarnings);

    m_compare = new CompareView;
    m_comparing = new CompareSession(m_document, *m_compare);
    connect(m_comparing, &CompareSession::compared, this, &Workspace::showWarnings);
    connect(&filters, &FilterPanel::filterChanged, m_comparing, &CompareSession::setFilter);
    addTab(m_compare, tr("Compare"), [this] { return !m_document.isEmpty() || !m_document.profiles().isEmpty(); });

    auto* sensors = new SensorsView;
    linkView(m_document, filters, *sensors);
    addTab(sensors, tr("Sensors"), [this] { return m_document.shown() && m_document.shown()->sweep().sensors; });
}

void Workspace::addExplore(FilterPanel& filters) {
    auto* view = new ExploreView;
    linkView(m_document, filters, *view);
    addTab(view, tr("Explore"), [this] { return !m_document.isEmpty(); });
    connect(view, &ExploreView::filterEdited, &filters, &FilterPanel::setFilter);
    m_explore = view;
    m_exploring = new ExploreSession(m_document, *view);
    connect(m_exploring, &ExploreSession::failed, this,
            [this](const QString& message) { m_notices->present(Tone::Bad, message); });
}

void Workspace::addTab(QWidget* page, const QString& title, std::function<bool()> applies) {
    m_tabs->addTab(page, title);
    m_tabRules.push_back({page, std::move(applies)});
}

void Workspace::addProfileTab(QWidget* page, const QString& title, std::function<bool()> applies) {
    m_profilePages << page;
    addTab(page, title, std::move(applies));
}

View* Workspace::currentView() const {
    return m_pages->currentWidget() == m_tabs ? qobject_cast<View*>(m_tabs->currentWidget()) : nullptr;
}

bool Workspace::showsSpec() const {
    return m_tabs->currentWidget() == m_spec;
}

void Workspace::setSpecTitle(const QString& title) {
    m_hasSpec = !title.isEmpty();
    m_tabs->setTabText(m_tabs->indexOf(m_spec), asMenuText(title));
    refresh();
}

void Workspace::setRunning(bool running) {
    m_running = running;
    m_exploring->setRunning(running);
    m_roofline->setSweepRunning(running);
    refresh();
}

void Workspace::showSpec() {
    showTab(m_spec);
}

void Workspace::showHeatmap() {
    showTab(m_heatmap);
}

void Workspace::showExplore() {
    showTab(m_explore);
}

void Workspace::showCompare() {
    showTab(m_compare);
}

void Workspace::showKind(bool profiles) {
    QWidget* page = m_tabs->currentWidget();
    const bool lacksProfiles = qobject_cast<SweepView*>(page) != nullptr || page == m_overview || page == m_spec;
    if (profiles ? lacksProfiles : page == m_profile) {
        m_tabs->setCurrentWidget(profiles ? m_profile : m_heatmap);
    }
}

void Workspace::showOpened(std::size_t sweeps) {
    if (!m_document.hasChoices() && m_comparing->hasRivals()) {
        showCompare();
    } else {
        showTab(sweeps > 1 && m_document.hasChoices() ? m_overview : m_heatmap);
    }
}

void Workspace::showTab(QWidget* page) {
    m_tabs->setCurrentWidget(page);
    page->setFocus();
}

void Workspace::refresh() {
    bool anyTab = false;
    for (const Tab& tab : m_tabRules) {
        const int index = m_tabs->indexOf(tab.page);
        const bool applies = tab.applies();
        if (m_tabs->isTabVisible(index) != applies) {
            // A tab that is only hidden would still be reached by Ctrl+Tab.
            m_tabs->setTabEnabled(index, applies);
            m_tabs->setTabVisible(index, applies);
        }
        anyTab = anyTab || applies;
    }
    m_pages->setCurrentWidget(anyTab ? static_cast<QWidget*>(m_tabs) : m_start);
    showWarnings();
    emit refreshed();
}

void Workspace::showWarnings() {
    if (const auto* view = qobject_cast<RooflineView*>(currentView()); view != nullptr && view->roofline()) {
        m_warnings->setWarnings(translatedMessages(view->roofline()->warnings));
        return;
    }
    if (m_tabs->currentWidget() == m_compare) {
        const SharedComparison& comparison = m_compare->outcome().comparison;
        m_warnings->setWarnings(comparison ? translatedMessages(comparison->warnings) : QStringList());
        return;
    }
    if (m_profilePages.contains(m_tabs->currentWidget()) && !m_document.profiles().isEmpty()) {
        m_warnings->setWarnings(m_document.profiles().warnings());
        return;
    }
    const Selection* current = m_running ? nullptr : m_document.currentSelection();
    m_warnings->setWarnings(current != nullptr
                                ? translatedMessages(m_document.origin().warnings) + dataWarnings(current->ranking)
                                : QStringList());
}

} // namespace gridtune
