#include "gui/explore_session.hpp"

#include "explore/explore_view.hpp"
#include "gui/document.hpp"
#include "language/language.hpp"
#include "support/stopwatch.hpp"

namespace gridtune {
namespace {

constexpr double shortestExplorePause = 0.3;
constexpr double pausePerSecondOfWork = 10;

} // namespace

ExploreSession::ExploreSession(const Document& document, ExploreView& view)
    : QObject(&view), m_document(document), m_view(view) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_changedMeanwhile) {
            start();
        }
    });
    connect(&view, &ExploreView::explorationWanted, this, &ExploreSession::request);
    // The view hears only of its own sweep, and may show others beside it.
    connect(&document, &Document::analysed, this, [this] {
        if (m_view.options().chart == ExploreChart::Convergence && m_document.selections().size() > 1) {
            m_view.invalidate();
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        m_replaying.cancel();
        m_exploring.cancel();
        m_found.reset();
    });
}

void ExploreSession::setRunning(bool running) {
    if (std::exchange(m_running, running) != running) {
        m_view.invalidate();
    }
}

void ExploreSession::request() {
    // Restarted at each update of a fast sweep, the work would never finish.
    const bool onlyDataChanged = m_view.options() == m_askedOptions && m_view.filter() == m_askedFilter;
    if (m_running && onlyDataChanged && (m_exploring.isBusy() || (m_pause.isActive() && m_view.exploration()))) {
        m_changedMeanwhile = true;
    } else {
        start();
    }
}

void ExploreSession::start() {
    m_changedMeanwhile = false;
    m_pause.stop();
    if (!m_view.ranking()) {
        return;
    }
    m_askedOptions = m_view.options();
    m_askedFilter = m_view.filter();
    std::vector<Ranking> others;
    std::ranges::transform(m_document.selections(), std::back_inserter(others), &Selection::ranking);
    const auto work = [this, ranking = *m_view.ranking(), options = m_askedOptions, filter = m_askedFilter,
                       others](const LatestJob::Context& context) -> LatestJob::Answer {
        const Stopwatch working;
        const auto found = std::make_shared<const Exploration>(explore(ranking, options, filter, others, context.stop));
        return [this, found, seconds = working.seconds()] { take(found, seconds); };
    };
    m_exploring.start(work, [this](const std::exception& problem) { emit failed(translatedMessage(problem.what())); });
}

void ExploreSession::take(const std::shared_ptr<const Exploration>& found, double seconds) {
    if (!m_found || m_found->ranking.sharedSweep() != found->ranking.sharedSweep() ||
        m_found->ranking.metric() != found->ranking.metric()) {
        m_replaying.cancel();
        m_replays.clear();
    }
    m_found = found;
    const Stopwatch painting;
    showWithReplays();
    m_pause.start(qRound(1000 * std::max(shortestExplorePause, pausePerSecondOfWork * (seconds + painting.seconds()))));
}

void ExploreSession::showWithReplays() {
    if (!m_found->canReplay) {
        m_view.present(m_found);
        return;
    }
    auto shown = std::make_shared<Exploration>(*m_found);
    shown->canReplay = !m_running;
    for (const std::string& strategy : m_running ? std::vector<std::string>() : shown->options.replays) {
        if (const auto known = m_replays.find(strategy); known != m_replays.end()) {
            shown->replays.push_back(known->second);
        } else if (!m_replaying.isBusy()) {
            replay(strategy);
        }
    }
    m_view.present(shown);
}

void ExploreSession::replay(const std::string& strategy) {
    const auto work = [this, strategy,
                       ranking = m_found->ranking](const LatestJob::Context& context) -> LatestJob::Answer {
        return [this, curve = replayCurve(ranking, strategy, {}, context.stop)] {
            m_replays[curve.strategy] = curve;
            showWithReplays();
        };
    };
    m_replaying.start(work, [this](const std::exception& problem) { emit failed(translatedMessage(problem.what())); });
}

} // namespace gridtune
