#include "gui/follow_ups.hpp"

#include "analysis/explore/follow_up.hpp"
#include "gui/actions.hpp"
#include "gui/workbench.hpp"
#include "gui/workspace.hpp"
#include "language/language.hpp"
#include "shell/notice_bar.hpp"
#include "shell/questions.hpp"
#include "spec/space.hpp"

#include <QAction>

namespace gridtune {
namespace {

/// One key must not set hours of results aside unasked.
constexpr std::size_t mostConfigsUnasked = 200;

/// The spec is asked, since a sweep of a space that is too large to list knows only the configs that it has tried.
std::vector<Fields> neighboursInSpec(const Sweep& sweep, const std::vector<ConfigIndex>& centres,
                                     const DeviceInfo& device) {
    const Spec spec = parseSpec(sweep.provenance.specText, sweep.provenance.specPath);
    const Space space(spec, device, Space::Listing::IfPossible);
    std::vector<Fields> configs;
    for (const ConfigIndex centre : centres) {
        std::ranges::move(neighboursOf(sweep.configs.at(centre), space.configs(),
                                       [&](const Fields& config) { return space.accepts(config); }),
                          std::back_inserter(configs));
    }
    for (const ConfigIndex centre : centres) {
        configs.push_back(sweep.configs.at(centre));
    }
    return configs;
}

} // namespace

FollowUps::FollowUps(const Actions& actions, Document& document, Workspace& workspace, Workbench& workbench)
    : m_actions(actions), m_document(document), m_workspace(workspace), m_workbench(workbench) {
    connect(actions.measureSelected, &QAction::triggered, this,
            [this] { measureAfresh(selectedConfigs(), tr("These are the selected ones.")); });
    connect(actions.refine, &QAction::triggered, this, &FollowUps::refine);
    connect(actions.measureDoubtful, &QAction::triggered, this, &FollowUps::measureDoubtful);
    connect(&document, &Document::analysed, this, &FollowUps::showState);
    connect(&document, &Document::spotChanged, this, &FollowUps::showState);
    connect(&document, &Document::replaced, this, [this] { m_findingNeighbours.cancel(); });
    connect(&workbench.spec, &SpecSession::changed, this, &FollowUps::showState);
    connect(&workbench.runner, &SweepRunner::changed, this, &FollowUps::showState);
    for (SweepView* view : workspace.findChildren<SweepView*>()) {
        view->addActions({actions.measureSelected, actions.refine, actions.measureDoubtful});
    }
    showState();
}

void FollowUps::showState() {
    const bool possible = m_workbench.canMeasureMore();
    m_actions.measureSelected->setEnabled(possible && m_document.spot());
    m_actions.refine->setEnabled(possible && m_document.spot());
    m_actions.measureDoubtful->setEnabled(possible);
}

std::vector<ConfigIndex> FollowUps::selectedConfigs() const {
    std::vector<ConfigIndex> configs = m_document.alsoSelected();
    configs.push_back(m_document.spot().value().config);
    return configs;
}

void FollowUps::measureAfresh(const std::vector<ConfigIndex>& configs, const QString& which) {
    const SharedSweep sweep = m_document.shown()->sharedSweep();
    if (configs.size() > mostConfigsUnasked &&
        !askToConfirm(m_workspace.window(), tr("Measure %L1 configs?").arg(configs.size()),
                      tr("%1 Any results that they have are replaced.").arg(which), tr("Measure"))) {
        return;
    }
    std::vector<Fields> values;
    std::ranges::transform(configs, std::back_inserter(values),
                           [&](ConfigIndex config) { return sweep->configs.at(config); });
    m_workbench.measure(*sweep, values, true);
}

void FollowUps::refine() {
    const SharedSweep sweep = m_document.shown()->sharedSweep();
    const auto device = m_workbench.deviceOf(*sweep);
    if (!device) {
        return;
    }
    m_findingNeighbours.start(
        [=, this, centres = selectedConfigs()](const LatestJob::Context&) -> LatestJob::Answer {
            return [this, sweep, configs = neighboursInSpec(*sweep, centres, *device)] {
                m_workbench.measure(*sweep, configs, false);
            };
        },
        [this](const std::exception& problem) {
            m_workspace.notices().present(Tone::Bad, translatedMessage(problem.what()));
        });
}

void FollowUps::measureDoubtful() {
    const Doubts doubts = doubtsOf(m_document.currentSelection()->ranking);
    std::vector<ConfigIndex> configs;
    for (const auto* list : {&doubts.noisy, &doubts.tied, &doubts.missing}) {
        configs.insert(configs.end(), list->begin(), list->end());
    }
    if (configs.empty()) {
        m_workspace.notices().present(Tone::Good, tr("No config is noisy, tied with the best or missing a result."));
        return;
    }
    measureAfresh(configs, tr("Noisy: %L1. Tied with the best: %L2. Missing: %L3.")
                               .arg(doubts.noisy.size())
                               .arg(doubts.tied.size())
                               .arg(doubts.missing.size()));
}

} // namespace gridtune
