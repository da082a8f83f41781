#include "plot/sweep_view.hpp"

#include "analysis/selection_review.hpp"
#include "qt_text.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

#include <algorithm>

namespace gridtune {
namespace {

std::optional<PointIndex> renumbered(std::optional<PointIndex> point, const PointTable& from, const PointTable& to) {
    return point ? to.find(from.at(*point)) : std::nullopt;
}

} // namespace

std::vector<ConfigIndex> followConfigs(const std::vector<ConfigIndex>& configs, const Sweep& from, const Sweep& to) {
    std::vector<ConfigIndex> followed;
    for (const ConfigIndex config : configs) {
        if (const auto now = renumbered(config, from.configs, to.configs)) {
            followed.push_back(*now);
        }
    }
    return followed;
}

void SweepView::setRanking(std::optional<Ranking> ranking) {
    const std::optional<Ranking> earlier = std::exchange(m_ranking, std::move(ranking));
    const Sweep* before = earlier ? &earlier->sweep() : nullptr;
    const Sweep* now = m_ranking ? &m_ranking->sweep() : nullptr;
    if (!before || !now || before->group != now->group || !before->target.sameAs(now->target)) {
        m_selection.reset();
        m_others.clear();
        m_pick = now ? now->pick : std::nullopt;
        markChanged(Change::Sweep);
        return;
    }
    const bool storedPickChanged = renumbered(before->pick, before->configs, now->configs) != now->pick;
    m_pick = storedPickChanged ? now->pick : renumbered(m_pick, before->configs, now->configs);
    if (const auto spot = std::exchange(m_selection, std::nullopt)) {
        if (const auto config = renumbered(spot->config, before->configs, now->configs)) {
            m_selection = Spot{*config, renumbered(spot->workload, before->cases, now->cases)};
        }
    }
    m_others = m_selection ? followConfigs(m_others, *before, *now) : std::vector<ConfigIndex>();
    markChanged(Change::Data);
}

void SweepView::setSelection(std::optional<Spot> spot, const std::vector<ConfigIndex>& others) {
    if (spot && (!m_ranking || spot->config >= m_ranking->sweep().configs.size())) {
        spot.reset();
    }
    if (spot && spot->workload >= m_ranking->sweep().cases.size()) {
        spot->workload.reset();
    }
    std::vector<ConfigIndex> kept;
    if (spot && !others.empty()) {
        std::vector<bool> taken(m_ranking->sweep().configs.size());
        taken[spot->config] = true;
        for (const ConfigIndex config : others) {
            if (config < taken.size() && !taken[config]) {
                taken[config] = true;
                kept.push_back(config);
            }
        }
    }
    if (m_selection != spot || m_others != kept) {
        m_selection = spot;
        m_others = std::move(kept);
        markChanged(Change::Selection);
    }
}

void SweepView::setPick(std::optional<ConfigIndex> config) {
    if (!m_ranking || config >= m_ranking->sweep().configs.size()) {
        config.reset();
    }
    if (std::exchange(m_pick, config) != config) {
        markChanged(Change::Pick);
    }
}

void SweepView::setFilter(const Filter& filter) {
    if (std::exchange(m_filter, filter) != filter) {
        markChanged(Change::Data);
    }
}

void SweepView::markChanged(Change change) {
    m_pending = std::max(m_pending, change);
    if (isVisible()) {
        catchUp();
    }
}

void SweepView::catchUp() {
    if (m_pending != Change::Nothing) {
        refresh(std::exchange(m_pending, Change::Nothing));
    }
}

void SweepView::select(std::optional<Spot> spot, const std::vector<ConfigIndex>& others) {
    setSelection(spot, others);
    emit selected(m_selection, m_others);
}

void SweepView::toggleSelected(Spot spot) {
    std::vector<ConfigIndex> configs = m_others;
    if (m_selection) {
        configs.push_back(m_selection->config);
    }
    if (std::erase(configs, spot.config) == 0) {
        select(spot, configs);
    } else {
        select(configs.empty() ? std::nullopt : std::optional(Spot{configs.back(), m_selection->workload}), configs);
    }
}

void SweepView::pickSelection() {
    if (m_selection && canBePicked(*m_ranking, m_selection->config)) {
        emit picked(m_selection->config);
    }
}

QMenu* SweepView::makeContextMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    if (m_selection) {
        menu->addAction(tr("Pick This Config") + u'\t' + QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText),
                        this, &SweepView::pickSelection)
            ->setEnabled(canBePicked(*m_ranking, m_selection->config));
        const QString text = toQString(toText(m_ranking->sweep().configs.at(m_selection->config)));
        menu->addAction(tr("Copy Config"), this, [text] { QGuiApplication::clipboard()->setText(text); });
    }
    if (m_ranking && m_ranking->best()) {
        // A run may bring another ranking while the menu is open.
        menu->addAction(tr("Select the Best"), this, [this] {
            if (m_ranking && m_ranking->best()) {
                select(Spot{*m_ranking->best()});
            }
        });
    }
    menu->addSeparator();
    menu->addActions(actions());
    menu->addSeparator();
    addExportActions(*menu);
    return menu;
}

void SweepView::showEvent(QShowEvent* event) {
    catchUp();
    View::showEvent(event);
}

} // namespace gridtune
