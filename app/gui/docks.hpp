#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QList>

class QDockWidget;
class QMainWindow;
class QPlainTextEdit;

namespace gridtune {

class FilterPanel;
class Inspector;
class PicksPanel;
class SourcesTree;

/// The panels around the views. They make way while no data is open, and come back as the user left them.
class Docks {
    Q_DECLARE_TR_FUNCTIONS(Docks)
public:
    explicit Docks(QMainWindow& window);

    const QList<QDockWidget*>& all() const { return m_docks; }
    QDockWidget& logDock() const { return *m_docks.last(); }
    void setShown(bool shown);
    /// Profiles alone need no panel but Sources, and that only if there are several to choose from.
    void setProfileCount(std::size_t count);
    /// Shows the panel, if it can be shown, and gives it the keyboard.
    static void goTo(QDockWidget& dock);
    void resetLayout();
    void remember();

    SourcesTree* const sources;
    FilterPanel* const filters;
    Inspector* const inspector;
    PicksPanel* const picks;
    QPlainTextEdit* const log;

private:
    void add(QWidget* content, const char* name, const QString& title);

    QMainWindow& m_window;
    QList<QDockWidget*> m_docks;
    QByteArray m_layout; // while they are not shown; empty for the default
    bool m_shown = false;
    bool m_listsProfiles = false;
};

} // namespace gridtune
