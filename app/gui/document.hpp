#pragma once

#include "analysis/selection.hpp"
#include "formats/load.hpp"
#include "gui/latest_job.hpp"
#include "gui/open_profiles.hpp"
#include "plot/sweep_view.hpp"

#include <QUndoStack>

namespace gridtune {

struct FileSet {
    std::vector<Path> files;
    LoadOptions options;
};

/// Where the open data came from, and how to load it again.
struct Origin {
    std::vector<Path> files;
    LoadOptions options;
    std::vector<ImportReport> reports;
    /// The one study file behind all the data, in which picks are kept. Empty for imported or merged files.
    Path study;
    std::vector<std::string> warnings;
    /// Files that measure the same things, and are shown merged. They stay known once they are saved as one study.
    std::optional<FileSet> rivals;

    /// The files to set against each other.
    FileSet asSides() const { return rivals.value_or(FileSet{files, options}); }
};

using SharedSweep = std::shared_ptr<const Sweep>;

/// What is open, and what all views share: the current sweep, the selection in it, the picks and the policy.
///
/// Ranking and selecting run in the background. Everything that can be read here comes from the last analysis to
/// finish, so indices and configs always agree with each other, also while a sweep grows.
class Document : public QObject {
    Q_OBJECT
public:
    void open(Origin origin, const std::vector<SharedSweep>& sweeps);
    void close();
    /// Adds the sweep, or replaces the one of its group and target. Returns its index.
    std::size_t update(const SharedSweep& sweep);
    bool has(const Sweep& sweep) const { return indexOf(sweep) < m_entries.size(); }
    /// The data is now in that study, picks included.
    void adoptStudy(const Path& study);

    const Origin& origin() const { return m_origin; }
    bool isEmpty() const { return m_entries.empty(); }
    /// Whether some sweep has parameters. Plain benchmark results have none, and so nothing to pick or export.
    bool hasChoices() const;
    /// Whether selections() reflects every change so far.
    bool isSettled() const { return !m_analysis.isBusy(); }
    /// One for each sweep, by its objective.
    const std::vector<Selection>& selections() const { return m_selections; }
    /// Each sweep, with the user's pick in it as that stands now.
    std::vector<std::pair<SharedSweep, std::optional<ConfigIndex>>> sweepsWithPicks() const;

    std::size_t current() const { return m_current; }
    void setCurrent(std::size_t index);
    /// Null until the current sweep has been analysed.
    const Selection* currentSelection() const;
    /// The current sweep, ranked by the metric that the views show.
    const std::optional<Ranking>& shown() const { return m_shown; }
    void setMetric(std::size_t metric);
    std::optional<Spot> spot() const { return m_spot; }
    /// The configs selected before spot(), the latest last.
    const std::vector<ConfigIndex>& alsoSelected() const { return m_others; }
    void setSpot(std::optional<Spot> spot, const std::vector<ConfigIndex>& others = {});
    const SelectionOptions& options() const { return m_options; }
    void setOptions(const SelectionOptions& options);
    /// Looks again whether the sources on disk are those that were measured: see Selection::stale.
    void checkSources();

    /// The user's pick in shown().
    std::optional<ConfigIndex> pick() const;
    /// Can be undone. With no config, leaves the choice to the policy.
    void setPick(std::optional<ConfigIndex> config);
    QUndoStack& history() { return m_history; }
    const QUndoStack& history() const { return m_history; }

    /// They have signals of their own: all else here, isEmpty() too, is about sweeps.
    OpenProfiles& profiles() { return m_profiles; }
    const OpenProfiles& profiles() const { return m_profiles; }

signals:
    /// Something else is open now, or nothing is.
    void replaced();
    /// selections(), current() or shown() changed.
    void analysed();
    void spotChanged();
    void pickChanged(const gridtune::SharedSweep& sweep, const std::optional<gridtune::Fields>& config);
    void failed(const QString& message);

private:
    class PickCommand;
    /// A pick is kept as values, since a new run may number the configs anew.
    struct Entry {
        SharedSweep sweep;
        std::optional<Fields> pick;
        std::optional<Ranking> ranking; // perhaps of an earlier state of the sweep
    };

    std::size_t indexOf(const Sweep& sweep) const;
    void applyPick(std::size_t index, const std::optional<Fields>& config);
    void analyse();
    void takeAnalysis(std::vector<Selection> selections, const std::optional<Ranking>& byMetric);
    void show(const std::optional<Ranking>& ranking);

    Origin m_origin;
    std::vector<Entry> m_entries;
    SelectionOptions m_options;
    std::vector<Selection> m_selections;
    std::size_t m_current = 0;
    std::size_t m_metric = 0;
    std::optional<Ranking> m_shown;
    std::optional<Spot> m_spot;
    std::vector<ConfigIndex> m_others;
    QUndoStack m_history;
    OpenProfiles m_profiles;
    bool m_changedMeanwhile = false;
    LatestJob m_analysis;
};

} // namespace gridtune
