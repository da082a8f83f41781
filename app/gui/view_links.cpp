#include "gui/view_links.hpp"

#include "gui/sweep_runner.hpp"
#include "overview/overview_view.hpp"
#include "picks/picks_panel.hpp"
#include "sources/sources_tree.hpp"
#include "table/filter_panel.hpp"

namespace gridtune {
namespace {

bool isSameRanking(const std::optional<Ranking>& left, const std::optional<Ranking>& right) {
    return left && right ? left->sharedSweep() == right->sharedSweep() && left->metric() == right->metric()
                         : !left && !right;
}

} // namespace

void linkView(Document& document, FilterPanel& filters, SweepView& view) {
    const auto show = [&] {
        if (!isSameRanking(view.ranking(), document.shown())) {
            view.setRanking(document.shown());
        }
        view.setPick(document.pick());
        view.setSelection(document.spot(), document.alsoSelected());
    };
    QObject::connect(&document, &Document::analysed, &view, show);
    QObject::connect(&document, &Document::pickChanged, &view, show);
    QObject::connect(&document, &Document::spotChanged, &view, show);
    QObject::connect(&filters, &FilterPanel::filterChanged, &view, &SweepView::setFilter);
    QObject::connect(&view, &SweepView::selected, &document, &Document::setSpot);
    QObject::connect(&view, &SweepView::picked, &document, &Document::setPick);
}

void linkView(Document& document, FilterPanel& filters) {
    QObject::connect(&document, &Document::analysed, &filters, [&] {
        std::vector<SharedSweep> others;
        for (const Selection& selection : document.selections()) {
            if (&selection != document.currentSelection()) {
                others.push_back(selection.ranking.sharedSweep());
            }
        }
        filters.setSweep(document.shown() ? document.shown()->sharedSweep() : nullptr, others);
    });
}

void linkView(Document& document, OverviewView& overview) {
    QObject::connect(&document, &Document::analysed, &overview,
                     [&] { overview.setEntries(overviewEntries(document.selections())); });
    QObject::connect(&overview, &OverviewView::sweepOpened, &document, &Document::setCurrent, Qt::QueuedConnection);
}

void linkView(Document& document, PicksPanel& picks) {
    QObject::connect(&document, &Document::analysed, &picks,
                     [&] { picks.setSelections(document.selections(), document.current()); });
    QObject::connect(&picks, &PicksPanel::optionsChanged, &document, &Document::setOptions);
    QObject::connect(&picks, &PicksPanel::sweepChosen, &document, &Document::setCurrent);
    QObject::connect(&picks, &PicksPanel::resetRequested, &document, [&] { document.setPick(std::nullopt); });
    QObject::connect(&picks, &PicksPanel::picked, &document, [&](ConfigIndex config) {
        document.setPick(config);
        document.setSpot(Spot{config});
    });
}

void linkView(Document& document, const SweepRunner& runner, SourcesTree& sources) {
    const auto show = [&] {
        sources.setSelections(document.selections(), !runner.isRunning());
        sources.setCurrentSweep(document.current());
    };
    QObject::connect(&document, &Document::analysed, &sources, show);
    QObject::connect(&runner, &SweepRunner::changed, &sources, show);
    QObject::connect(&sources, &SourcesTree::sweepChosen, &document, &Document::setCurrent);
    OpenProfiles& profiles = document.profiles();
    QObject::connect(&profiles, &OpenProfiles::changed, &sources,
                     [&] { sources.setProfiles(profiles.all(), profiles.currentIndex()); });
    QObject::connect(&sources, &SourcesTree::profileChosen, &profiles, &OpenProfiles::setCurrent);
    QObject::connect(&sources, &SourcesTree::profileUnwanted, &profiles, &OpenProfiles::closeCurrent);
}

} // namespace gridtune
