#pragma once

#include "gui/compare_work.hpp"
#include "gui/latest_job.hpp"

namespace gridtune {

class CompareView;
class Document;

/// Takes sides from the document and from files of its own, and compares them in the background while the view is in
/// sight. It shares the selection with the document, and is a child of the view.
class CompareSession : public QObject {
    Q_OBJECT
public:
    CompareSession(Document& document, CompareView& view);

    /// Each becomes a side, after what is open.
    void addFiles(const std::vector<Path>& files);
    void setFilter(const Filter& filter);
    bool isSettled() const { return !m_stale && !m_job.isBusy(); }
    /// Whether several labels or targets are open, or files that measure the same things.
    bool hasRivals() const;
    /// What the user has chosen to compare, yet to be run, and with no filter. Empty if they have chosen nothing.
    std::optional<CompareWork> chosenWork() const;

signals:
    /// The view has a new outcome.
    void compared();

private:
    SharedSweeps openSweeps() const;
    /// Empty unless the filter depends on it.
    std::string filterMetric() const;
    CompareWork work() const;
    void takeSweeps();
    void takeProfiles();
    void forgetFiles();
    void choose(const CompareChoices& choices);
    void refresh();
    void showSelection();
    void shareSelection(std::optional<RowOnSide> chosen);

    Document& m_document;
    CompareView& m_view;
    CompareChoices m_choices;
    Filter m_filter;
    std::vector<Path> m_added;
    /// The last to finish, whose outcome the view shows.
    CompareWork m_done;
    /// What the document last held. Its signals also come when only the current one of these changes.
    SharedSweeps m_sweeps;
    std::vector<SharedProfile> m_profiles;
    bool m_stale = true;
    bool m_sharing = false;
    LatestJob m_job;
};

} // namespace gridtune
