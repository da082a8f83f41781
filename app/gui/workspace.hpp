#pragma once

#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace gridtune {

class CompareSession;
class CompareView;
class Document;
class ExploreSession;
class FilterPanel;
class NoticeBar;
class RooflineSession;
class ProfileView;
class SpecPage;
class StartPage;
class View;
class WarningsBar;

/// The middle of the window: messages, then the start page or the tabs, then the data check's warnings.
class Workspace : public QWidget {
    Q_OBJECT
public:
    Workspace(Document& document, FilterPanel& filters);

    NoticeBar& notices() const { return *m_notices; }
    StartPage& startPage() const { return *m_start; }
    SpecPage& specPage() const { return *m_spec; }
    ProfileView& profileView() const { return *m_profile; }
    RooflineSession& roofline() const { return *m_roofline; }
    CompareSession& comparing() const { return *m_comparing; }
    QTabWidget& tabs() const { return *m_tabs; }
    /// Null on the start page and in the spec editor.
    View* currentView() const;
    bool showsSpec() const;

    /// The spec's tab. An empty title hides it.
    void setSpecTitle(const QString& title);
    /// A running sweep is incomplete by nature, so its warnings wait.
    void setRunning(bool running);
    void showSpec();
    void showHeatmap();
    void showExplore();
    void showCompare();
    /// Goes to the Profile tab, or from it to the heatmap, unless the view on show has that kind of data too.
    void showKind(bool profiles);
    /// The view that suits what was just opened.
    void showOpened(std::size_t sweeps);

signals:
    /// Tabs may have come or gone, or another may be on show.
    void refreshed();

private:
    /// The tab is there while `applies` holds of the document.
    struct Tab {
        QWidget* page;
        std::function<bool()> applies;
    };

    void addViews(FilterPanel& filters);
    void addExplore(FilterPanel& filters);
    void addTab(QWidget* page, const QString& title, std::function<bool()> applies);
    /// The same for a view that shows the profiles' warnings below it, rather than the sweep's.
    void addProfileTab(QWidget* page, const QString& title, std::function<bool()> applies);
    void showTab(QWidget* page);
    void refresh();
    void showWarnings();

    Document& m_document;
    NoticeBar* m_notices;
    QStackedWidget* m_pages;
    StartPage* m_start;
    QTabWidget* m_tabs;
    SpecPage* m_spec;
    WarningsBar* m_warnings;
    CompareView* m_compare = nullptr;
    CompareSession* m_comparing = nullptr;
    QWidget* m_heatmap = nullptr;
    QWidget* m_overview = nullptr;
    QWidget* m_explore = nullptr;
    ExploreSession* m_exploring = nullptr;
    RooflineSession* m_roofline = nullptr;
    ProfileView* m_profile = nullptr;
    QWidgetList m_profilePages;
    std::vector<Tab> m_tabRules;
    bool m_hasSpec = false;
    bool m_running = false;
};

} // namespace gridtune
