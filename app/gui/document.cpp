#include "gui/document.hpp"

#include "analysis/occupancy/footprint.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"
#include "run/inspect/stale.hpp"

namespace gridtune {
namespace {

bool isSameSweep(const Sweep& left, const Sweep& right) {
    return left.group == right.group && left.target.sameAs(right.target);
}

std::optional<ConfigIndex> findPick(const Sweep& sweep, const std::optional<Fields>& pick) {
    return pick ? sweep.configs.find(*pick) : std::nullopt;
}

std::optional<Fields> savedPick(const Sweep& sweep) {
    return sweep.pick ? std::optional(sweep.configs.at(*sweep.pick)) : std::nullopt;
}

/// The same config and case in a later state of the sweep.
std::optional<Spot> followSpot(const Spot& spot, const Sweep& from, const Sweep& to) {
    const auto config = to.configs.find(from.configs.at(spot.config));
    if (!config || !isSameSweep(from, to)) {
        return std::nullopt;
    }
    return Spot{*config, spot.workload ? to.cases.find(from.cases.at(*spot.workload)) : std::nullopt};
}

Ranking rankUnlessKnown(const SharedSweep& sweep, std::size_t metric, const std::optional<Ranking>& known) {
    return known && known->sharedSweep() == sweep && known->metric() == metric ? *known : Ranking(sweep, metric);
}

} // namespace

class Document::PickCommand : public QUndoCommand {
public:
    PickCommand(Document& document, std::optional<Fields> pick)
        : QUndoCommand(pick ? Document::tr("Pick") : Document::tr("Reset Pick")), m_document(document),
          m_index(document.m_current), m_before(document.m_entries[m_index].pick), m_after(std::move(pick)) {}

    void undo() override { m_document.applyPick(m_index, m_before); }
    void redo() override { m_document.applyPick(m_index, m_after); }

private:
    Document& m_document;
    std::size_t m_index;
    std::optional<Fields> m_before;
    std::optional<Fields> m_after;
};

void Document::open(Origin origin, const std::vector<SharedSweep>& sweeps) {
    m_analysis.cancel();
    m_history.clear();
    m_origin = std::move(origin);
    m_entries.clear();
    m_selections.clear();
    m_current = 0;
    m_metric = 0;
    for (const SharedSweep& sweep : sweeps) {
        m_entries.push_back({sweep, savedPick(*sweep)});
    }
    analyse();
    show(std::nullopt);
    emit replaced();
}

void Document::close() {
    open({}, {});
}

bool Document::hasChoices() const {
    return std::ranges::any_of(m_entries, [](const Entry& entry) { return !entry.sweep->configs.names().empty(); });
}

std::size_t Document::indexOf(const Sweep& sweep) const {
    const auto matches = [&](const Entry& entry) { return isSameSweep(*entry.sweep, sweep); };
    return std::ranges::find_if(m_entries, matches) - m_entries.begin();
}

std::size_t Document::update(const SharedSweep& sweep) {
    const std::size_t index = indexOf(*sweep);
    if (index == m_entries.size()) {
        m_entries.push_back({sweep, savedPick(*sweep)});
    }
    m_entries[index].sweep = sweep;
    analyse();
    return index;
}

void Document::adoptStudy(const Path& study) {
    m_origin = {.files = {study}, .study = study, .warnings = m_origin.warnings, .rivals = m_origin.rivals};
    m_history.setClean();
}

std::vector<std::pair<SharedSweep, std::optional<ConfigIndex>>> Document::sweepsWithPicks() const {
    std::vector<std::pair<SharedSweep, std::optional<ConfigIndex>>> sweeps;
    sweeps.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        sweeps.emplace_back(entry.sweep, findPick(*entry.sweep, entry.pick));
    }
    return sweeps;
}

void Document::setCurrent(std::size_t index) {
    if (index != m_current && index < m_entries.size()) {
        m_current = index;
        m_metric = 0;
        show(index < m_selections.size() ? std::optional(m_selections[index].ranking) : std::nullopt);
    }
}

const Selection* Document::currentSelection() const {
    return m_current < m_selections.size() ? &m_selections[m_current] : nullptr;
}

void Document::setMetric(std::size_t metric) {
    m_metric = metric;
    analyse();
}

void Document::setSpot(std::optional<Spot> spot, const std::vector<ConfigIndex>& others) {
    m_spot = spot;
    m_others = spot ? others : std::vector<ConfigIndex>();
    emit spotChanged();
}

void Document::setOptions(const SelectionOptions& options) {
    m_options = options;
    analyse();
}

void Document::checkSources() {
    if (std::ranges::any_of(m_entries, [](const Entry& entry) { return !entry.sweep->provenance.specPath.empty(); })) {
        analyse();
    }
}

std::optional<ConfigIndex> Document::pick() const {
    return m_shown ? findPick(m_shown->sweep(), m_entries[m_current].pick) : std::nullopt;
}

void Document::setPick(std::optional<ConfigIndex> config) {
    if (!m_shown || config == pick()) {
        return;
    }
    if (config && isInspection(m_shown->sweep())) {
        emit failed(tr("These configs were compiled, but not run, so none can be picked."));
        return;
    }
    if (const auto failure = config ? m_shown->score(*config).failure : std::nullopt) {
        emit failed(tr("%1 cannot be picked, because it failed: %2.")
                        .arg(toQString(toText(m_shown->sweep().configs.at(*config))), statusText(*failure)));
        return;
    }
    m_history.push(new PickCommand(*this, config ? std::optional(m_shown->sweep().configs.at(*config)) : std::nullopt));
}

void Document::applyPick(std::size_t index, const std::optional<Fields>& config) {
    m_entries[index].pick = config;
    analyse();
    // An undone pick must not change out of sight.
    setCurrent(index);
    emit pickChanged(m_entries[index].sweep, config);
}

void Document::analyse() {
    // An analysis under way is left to finish: restarted at each update of a fast sweep, none ever would.
    m_changedMeanwhile = m_analysis.isBusy();
    if (m_changedMeanwhile || m_entries.empty()) {
        return;
    }
    const auto work = [this, entries = m_entries, options = m_options, current = m_current, metric = m_metric,
                       shown = m_shown,
                       folder = m_origin.study.parent_path()](const LatestJob::Context& context) -> LatestJob::Answer {
        std::vector<Ranking> rankings;
        Picks picks;
        for (const Entry& entry : entries) {
            if (context.stop.stop_requested()) {
                throw Cancelled();
            }
            rankings.push_back(rankUnlessKnown(entry.sweep, 0, entry.ranking));
            picks.push_back(findPick(*entry.sweep, entry.pick));
        }
        const SharedSweep& sweep = entries[current].sweep;
        const auto byMetric = metric > 0 && metric < sweep->metrics.size()
                                  ? std::optional(rankUnlessKnown(sweep, metric, shown))
                                  : std::nullopt;
        std::vector<Selection> selections = selectConfigs(rankings, options, picks);
        for (Selection& selection : selections) {
            flagStale(selection, folder);
        }
        return [this, byMetric, selections = std::move(selections)] { takeAnalysis(selections, byMetric); };
    };
    m_analysis.start(work, [this](const std::exception& problem) { emit failed(translatedMessage(problem.what())); });
}

void Document::takeAnalysis(std::vector<Selection> selections, const std::optional<Ranking>& byMetric) {
    m_selections = std::move(selections);
    for (std::size_t i = 0; i < m_selections.size(); ++i) {
        m_entries[i].ranking = m_selections[i].ranking;
    }
    std::optional<Ranking> ranking = m_entries[m_current].ranking;
    if (ranking && byMetric && byMetric->sharedSweep() == ranking->sharedSweep() && byMetric->metric() == m_metric) {
        ranking = byMetric;
    }
    if (m_changedMeanwhile) {
        analyse();
    }
    show(ranking);
}

void Document::show(const std::optional<Ranking>& ranking) {
    m_spot = m_spot && m_shown && ranking ? followSpot(*m_spot, m_shown->sweep(), ranking->sweep()) : std::nullopt;
    m_others = m_spot ? followConfigs(m_others, m_shown->sweep(), ranking->sweep()) : std::vector<ConfigIndex>();
    m_shown = ranking;
    emit analysed();
}

} // namespace gridtune
