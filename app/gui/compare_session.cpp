#include "gui/compare_session.hpp"

#include "analysis/compare/row_sources.hpp"
#include "analysis/occupancy/footprint.hpp"
#include "compare/compare_controls.hpp"
#include "compare/compare_view.hpp"
#include "gui/document.hpp"
#include "gui/file_dialogs.hpp"
#include "language/language.hpp"
#include "plot/figures.hpp"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace gridtune {

CompareSession::CompareSession(Document& document, CompareView& view)
    : QObject(&view), m_document(document), m_view(view) {
    connect(&document, &Document::replaced, this, &CompareSession::forgetFiles);
    connect(&document, &Document::analysed, this, &CompareSession::takeSweeps);
    connect(&document, &Document::spotChanged, this, &CompareSession::showSelection);
    connect(&document.profiles(), &OpenProfiles::opened, this, &CompareSession::forgetFiles);
    connect(&document.profiles(), &OpenProfiles::changed, this, &CompareSession::takeProfiles);
    connect(&document.profiles(), &OpenProfiles::kernelChanged, this, &CompareSession::showSelection);
    connect(&view, &CompareView::shown, this, [this] {
        showSelection();
        refresh();
    });
    connect(&view, &CompareView::rowChosen, this, &CompareSession::shareSelection);
    connect(&view, &CompareView::filesWanted, this,
            [this] { addFiles(toPaths(askForFiles(&m_view, tr("Compare with Files")))); });
    connect(&view.controls(), &CompareControls::addedFilesUnwanted, this, &CompareSession::forgetFiles);
    connect(&view.controls(), &CompareControls::choicesChanged, this, &CompareSession::choose);
}

void CompareSession::addFiles(const std::vector<Path>& files) {
    if (!files.empty()) {
        // Files that could not be read are not tried again along with the new ones.
        m_added = m_added == m_done.readFiles || m_view.outcome().message.isEmpty() ? m_added : std::vector<Path>();
        m_added.insert(m_added.end(), files.begin(), files.end());
        m_view.setOutcome({.message = tr("Reading…")});
        choose({.source = std::string(CompareWork::addedFilesSource)});
    }
}

void CompareSession::setFilter(const Filter& filter) {
    if (std::exchange(m_filter, filter) != filter) {
        choose(m_choices);
    }
}

void CompareSession::takeSweeps() {
    const SharedSweeps sweeps = openSweeps();
    m_stale = std::exchange(m_sweeps, sweeps) != sweeps || m_done.filterMetric != filterMetric() || m_stale;
    showSelection();
    refresh();
}

void CompareSession::takeProfiles() {
    if (std::exchange(m_profiles, m_document.profiles().all()) != m_document.profiles().all()) {
        m_done.readFiles.clear(); // the rules that name kernels may be others now
        choose(m_choices);
    }
    showSelection();
}

void CompareSession::forgetFiles() {
    m_added.clear();
    m_done = {};
    m_view.setOutcome({});
    choose({});
}

void CompareSession::choose(const CompareChoices& choices) {
    m_choices = choices;
    m_stale = true;
    m_job.cancel();
    refresh();
}

SharedSweeps CompareSession::openSweeps() const {
    SharedSweeps sweeps;
    for (const auto& entry : m_document.sweepsWithPicks()) {
        if (!isInspection(*entry.first)) {
            sweeps.push_back(entry.first);
        }
    }
    return sweeps;
}

std::string CompareSession::filterMetric() const {
    return m_filter.shares && m_document.shown() ? metricOf(*m_document.shown()).name : std::string();
}

CompareWork CompareSession::work() const {
    const FileSet open = m_document.origin().asSides();
    return {.sweeps = openSweeps(),
            .profiles = m_document.profiles().all(),
            .openFiles = open.files,
            .filesAreRivals = m_document.origin().rivals.has_value(),
            .addedFiles = m_added,
            .options = open.options,
            .naming = m_document.profiles().naming(),
            .readFiles = m_done.readFiles,
            .read = m_done.read,
            .outcome = {.choices = m_choices}};
}

bool CompareSession::hasRivals() const {
    return m_document.origin().rivals || splitIntoSides(openSweeps()).size() > 1;
}

std::optional<CompareWork> CompareSession::chosenWork() const {
    return m_choices == CompareChoices() ? std::nullopt : std::optional(work());
}

void CompareSession::refresh() {
    // Work under way is left to finish: restarted at each update of a fast sweep, none ever would.
    if (!m_stale || !m_view.isVisible() || m_job.isBusy()) {
        return;
    }
    m_stale = false;
    const auto next = std::make_shared<CompareWork>(work());
    next->filter = m_filter;
    next->filterMetric = filterMetric();
    m_job.start(
        [this, next](const LatestJob::Context& context) -> LatestJob::Answer {
            next->options.stop = context.stop;
            next->run();
            return [this, next] {
                m_done = std::move(*next);
                m_view.setOutcome(m_done.outcome);
                showSelection();
                emit compared();
                refresh();
            };
        },
        [this](const std::exception& problem) { m_view.setOutcome({.message = translatedMessage(problem.what())}); });
}

void CompareSession::showSelection() {
    const SharedComparison& comparison = m_view.outcome().comparison;
    if (!comparison || m_sharing || !m_view.isVisible()) {
        return;
    }
    const OpenProfiles& profiles = m_document.profiles();
    const auto spot = m_document.spot();
    std::optional<std::size_t> row;
    if (spot && m_document.shown()) {
        row = findRow(*comparison, m_done.sides, m_document.shown()->sweep(), spot->config, spot->workload);
    }
    if (!row && !profiles.isEmpty()) {
        row = findRow(*comparison, m_done.sides, *profiles.current(), profiles.kernel());
    }
    m_view.setSelectedRow(row);
}

/// The side that was pointed at may lack the row, or come from a file that is not open. Another then stands in.
void CompareSession::shareSelection(std::optional<RowOnSide> chosen) {
    const QScopedValueRollback sharing(m_sharing, true);
    OpenProfiles& profiles = m_document.profiles();
    SharedSweeps analysed;
    std::ranges::transform(m_document.selections(), std::back_inserter(analysed),
                           [](const Selection& selection) { return selection.ranking.sharedSweep(); });
    for (std::size_t step = 0; chosen && step < m_done.sides.size(); ++step) {
        const std::size_t index = (chosen->side + step) % m_done.sides.size();
        const Side& side = m_done.sides[index];
        const SideFigure& figure = m_done.outcome.comparison->rows[chosen->row].figures[index];
        if (const auto place = findFigure(figure, side, analysed)) {
            m_document.setCurrent(place->sweep);
            m_document.setSpot(Spot{place->config, place->workload});
            return;
        }
        const auto open = figure.status && !figure.source.workload
                              ? std::ranges::find(profiles.all(), side.profiles[figure.source.input])
                              : profiles.all().end();
        if (open != profiles.all().end()) {
            profiles.setCurrent(static_cast<std::size_t>(open - profiles.all().begin()));
            profiles.setKernel(profiles.current()->groups()[figure.source.item].name);
            return;
        }
    }
    m_document.setSpot(std::nullopt);
    profiles.setKernel({});
}

} // namespace gridtune
