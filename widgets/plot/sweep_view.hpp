#pragma once

#include "analysis/filter.hpp"
#include "analysis/ranking.hpp"
#include "plot/view.hpp"

namespace gridtune {

/// The selection that all views share: a config, and perhaps one of its cases.
struct Spot {
    ConfigIndex config = 0;
    std::optional<CaseIndex> workload;
    bool operator==(const Spot&) const = default;
};

/// Those of the configs that a later state of their sweep still has, by their numbers there.
std::vector<ConfigIndex> followConfigs(const std::vector<ConfigIndex>& configs, const Sweep& from, const Sweep& to);

/// A view of one sweep. The setters never emit a signal, so views can be wired to each other. A hidden view puts off
/// its work until it is shown or saved.
class SweepView : public View {
    Q_OBJECT
public:
    using View::View;

    /// A newer ranking of the same group and target keeps the selection, the pick, the axes and the scroll position,
    /// even if configs were renumbered. Another sweep starts with no selection, and with Sweep::pick.
    void setRanking(std::optional<Ranking> ranking);
    /// `others` are the configs selected before the spot, the latest last. With no spot there are none.
    void setSelection(std::optional<Spot> spot, const std::vector<ConfigIndex>& others = {});
    void setPick(std::optional<ConfigIndex> config);
    void setFilter(const Filter& filter);

    const std::optional<Ranking>& ranking() const { return m_ranking; }
    std::optional<Spot> selection() const { return m_selection; }
    const std::vector<ConfigIndex>& alsoSelected() const { return m_others; }
    std::optional<ConfigIndex> pick() const { return m_pick; }
    const Filter& filter() const { return m_filter; }

signals:
    /// The user selected something, or cleared the selection.
    void selected(std::optional<gridtune::Spot> spot, const std::vector<gridtune::ConfigIndex>& others);
    /// The user wants this config. The view marks it once it is given setPick().
    void picked(gridtune::ConfigIndex config);

protected:
    /// What has changed since the last refresh(). Each includes those before it.
    enum class Change : std::uint8_t { Nothing, Selection, Pick, Data, Sweep };

    virtual void refresh(Change change) = 0;
    void markChanged(Change change);
    /// Does the work that was put off.
    void catchUp();
    /// setSelection(), and the signal.
    void select(std::optional<Spot> spot, const std::vector<ConfigIndex>& others = {});
    /// Adds the spot to the selection, or takes its config out if that is selected already.
    void toggleSelected(Spot spot);
    /// Emits picked() if the selected config canBePicked().
    void pickSelection();
    /// A menu that acts on the selection, with the view's actions() and the export actions. It deletes itself when
    /// closed.
    QMenu* makeContextMenu();
    void showEvent(QShowEvent* event) override;

private:
    std::optional<Ranking> m_ranking;
    std::optional<Spot> m_selection;
    std::vector<ConfigIndex> m_others;
    std::optional<ConfigIndex> m_pick;
    Filter m_filter;
    Change m_pending = Change::Sweep;
};

} // namespace gridtune
