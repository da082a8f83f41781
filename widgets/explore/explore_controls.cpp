#include "explore/explore_controls.hpp"

#include "qt_text.hpp"
#include "search/search.hpp"

#include <QButtonGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace gridtune {
namespace {

void showQuantities(QComboBox& box, const std::vector<ParetoQuantity>& quantities, const ParetoQuantity& chosen) {
    // Left alone where it is right, since a live sweep may bring news while its list is open.
    for (int i = 0; i < std::ssize(quantities); ++i) {
        if (const QString key = toQString(quantities[i].key); box.itemText(i) != key) {
            box.insertItem(i, key);
        }
    }
    while (box.count() > std::ssize(quantities)) {
        box.removeItem(box.count() - 1);
    }
    box.setCurrentText(toQString(chosen.key));
}

} // namespace

ExploreControls::ExploreControls(QWidget* parent)
    : QWidget(parent), m_charts(new QButtonGroup(this)), m_replays(new QToolButton),
      m_replaying(new QLabel(tr("replaying…"))), m_x(new QComboBox), m_y(new QComboBox),
      m_quantities(makeQuantityRow()) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(3);
    for (const QString& title : {tr("Progress"), tr("Importance"), tr("Parallel"), tr("Pareto")}) {
        auto* button = new QToolButton;
        const auto id = static_cast<int>(m_charts->buttons().size());
        button->setObjectName(QStringLiteral("exploreChart%1").arg(id));
        button->setText(title);
        button->setCheckable(true);
        button->setAutoRaise(true);
        m_charts->addButton(button, id);
        row->addWidget(button);
    }
    connect(m_charts, &QButtonGroup::idClicked, this, [this](int id) {
        m_options.chart = static_cast<ExploreChart>(id);
        emit optionsChosen(m_options);
    });
    makeReplayMenu();
    m_replaying->setForegroundRole(QPalette::PlaceholderText);
    row->addSpacing(12);
    row->addWidget(m_replays);
    row->addWidget(m_replaying);
    row->addWidget(m_quantities);
    row->addStretch();
    setMinimumHeight(m_x->sizeHint().height() + 8);
}

void ExploreControls::makeReplayMenu() {
    m_replays->setObjectName(QStringLiteral("exploreReplays"));
    m_replays->setText(tr("Replay"));
    m_replays->setToolTip(tr("Run search strategies against these recorded results"));
    m_replays->setPopupMode(QToolButton::InstantPopup);
    m_replays->setMenu(new QMenu(m_replays));
    for (const std::string& name : strategyNames()) {
        if (name == exhaustiveStrategy) {
            continue;
        }
        m_replays->menu()
            ->addAction(toQString(name), this,
                        [this, name] {
                            if (std::erase(m_options.replays, name) == 0) {
                                m_options.replays.push_back(name);
                            }
                            emit optionsChosen(m_options);
                        })
            ->setCheckable(true);
    }
}

QWidget* ExploreControls::makeQuantityRow() {
    auto* quantities = new QWidget;
    auto* row = new QHBoxLayout(quantities);
    row->setContentsMargins({});
    for (const auto& [box, label] : {std::pair(m_x, tr("x")), std::pair(m_y, tr("y"))}) {
        box->setObjectName(box == m_x ? "paretoX" : "paretoY");
        box->setAccessibleName(label);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(70);
        box->setMaximumWidth(220);
        row->addWidget(new QLabel(label));
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, [this] {
            m_options.x = m_x->currentText().toStdString();
            m_options.y = m_y->currentText().toStdString();
            emit optionsChosen(m_options);
        });
    }
    return quantities;
}

void ExploreControls::present(const ExploreOptions& options, const Exploration* found) {
    m_options = options;
    m_charts->button(static_cast<int>(options.chart))->setChecked(true);
    const bool canReplay = found != nullptr && found->canReplay;
    m_replays->setVisible(canReplay);
    m_replaying->setVisible(canReplay && found->replays.size() < options.replays.size());
    for (QAction* action : m_replays->menu()->actions()) {
        action->setChecked(std::ranges::count(options.replays, action->text().remove(u'&').toStdString()) > 0);
    }
    m_quantities->setVisible(found != nullptr && found->pareto);
    if (found != nullptr && found->pareto && found->options == options) {
        showQuantities(*m_x, found->quantities, found->pareto->x);
        showQuantities(*m_y, found->quantities, found->pareto->y);
    }
}

} // namespace gridtune
