#include "table/filter_panel.hpp"

#include "plot/message_label.hpp"
#include "qt_text.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>

namespace gridtune {
namespace {

/// Nobody ticks through more; the table's search serves such a parameter.
constexpr std::size_t mostFilterChoices = 1000;

/// Whether the filter hid the choice, which it no longer does.
bool takeFromFilter(Filter& filter, bool isCase, const Fields& choice) {
    return (isCase ? std::erase(filter.hiddenCases, choice) : std::erase(filter.hiddenValues, choice.front())) > 0;
}

} // namespace

FilterPanel::FilterPanel(QWidget* parent)
    : QWidget(parent), m_summary(makePlainLabel(this)), m_clear(new QToolButton(this)), m_tree(new QTreeWidget(this)) {
    m_clear->setText(tr("Show All"));
    setFocusProxy(m_tree);
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setAccessibleName(tr("Filters"));
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 3, 4, 3);
    bar->addWidget(m_summary, 1);
    bar->addWidget(m_clear);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_tree, 1);

    connect(m_clear, &QToolButton::clicked, this, &FilterPanel::clear);
    // The branch reports a change once, after all the children that a click has changed.
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!item->parent()) {
            readTree();
        }
    });
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (const QPersistentModelIndex index = m_tree->indexAt(position); index.parent().isValid()) {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menu->addAction(tr("Show Only This"), this, [this, index] { showOnly(m_tree->itemFromIndex(index)); });
            menu->popup(m_tree->viewport()->mapToGlobal(position));
        }
    });
    readTree();
}

std::vector<FilterPanel::Branch> FilterPanel::branchesOf(const Sweep& sweep) {
    std::vector<Branch> branches;
    for (std::size_t column = 0; column < sweep.configs.names().size(); ++column) {
        const std::vector<Value>& levels = sweep.configs.levels(column);
        if (levels.size() > 1 && levels.size() <= mostFilterChoices) {
            Branch& branch = branches.emplace_back(Branch{sweep.configs.names()[column]});
            for (const auto code : sortedCodes(sweep.configs, column)) {
                branch.choices.push_back({{branch.parameter, levels[code]}});
                branch.titles.push_back(toText(levels[code]));
            }
        }
    }
    if (sweep.cases.size() > 1 && sweep.cases.size() <= mostFilterChoices) {
        Branch& branch = branches.emplace_back(Branch{.titles = caseTitles(sweep)});
        for (CaseIndex workload = 0; workload < sweep.cases.size(); ++workload) {
            branch.choices.push_back(sweep.cases.at(workload));
        }
    }
    return branches;
}

void FilterPanel::setSweep(const std::shared_ptr<const Sweep>& sweep,
                           const std::vector<std::shared_ptr<const Sweep>>& others) {
    if (auto branches = sweep ? branchesOf(*sweep) : std::vector<Branch>(); branches != m_branches) {
        m_branches = std::move(branches);
        fillTree(m_filter);
    }
    m_unlisted = sweep ? filterFoundIn(m_unlisted, others) : Filter();
    readTree();
}

void FilterPanel::setFilter(const Filter& filter) {
    fillTree(filter);
    readTree();
}

void FilterPanel::clear() {
    setFilter({});
}

void FilterPanel::fillTree(const Filter& filter) {
    const QSignalBlocker quiet(m_tree);
    QStringList open;
    for (int i = 0; i < m_tree->topLevelItemCount(); ++i) {
        open << (m_tree->topLevelItem(i)->isExpanded() ? m_tree->topLevelItem(i)->text(0) : QString());
    }
    m_tree->clear();
    m_unlisted = filter;
    for (const Branch& branch : m_branches) {
        auto* top = new QTreeWidgetItem({branch.parameter.empty() ? tr("cases") : toQString(branch.parameter)});
        top->setFlags(top->flags() | Qt::ItemIsAutoTristate);
        for (std::size_t i = 0; i < branch.choices.size(); ++i) {
            auto* item = new QTreeWidgetItem(top, {toQString(branch.titles[i])});
            item->setToolTip(0, plainAsHtml(toQString(toText(branch.choices[i]))));
            const bool hidden = takeFromFilter(m_unlisted, branch.parameter.empty(), branch.choices[i]);
            item->setCheckState(0, hidden ? Qt::Unchecked : Qt::Checked);
        }
        m_tree->addTopLevelItem(top);
        top->setExpanded(open.contains(top->text(0)));
    }
}

void FilterPanel::showOnly(QTreeWidgetItem* item) {
    if (item) {
        QSignalBlocker quiet(m_tree);
        item->parent()->setCheckState(0, Qt::Unchecked);
        item->setCheckState(0, Qt::Checked);
        quiet.unblock();
        readTree();
    }
}

void FilterPanel::readTree() {
    Filter filter = m_unlisted;
    QStringList active;
    if (filter.shares) {
        active << tr("%1% to %2% of the best").arg(100 * filter.shares->low).arg(100 * filter.shares->high);
    }
    for (int index = 0; index < m_tree->topLevelItemCount(); ++index) {
        const QTreeWidgetItem* top = m_tree->topLevelItem(index);
        const Branch& branch = m_branches[index];
        int shown = 0;
        for (int i = 0; i < top->childCount(); ++i) {
            if (top->child(i)->checkState(0) == Qt::Checked) {
                ++shown;
            } else if (branch.parameter.empty()) {
                filter.hiddenCases.push_back(branch.choices[i]);
            } else {
                filter.hiddenValues.push_back(branch.choices[i].front());
            }
        }
        if (shown < top->childCount()) {
            active << tr("%1: %2 of %3").arg(top->text(0), QString::number(shown), QString::number(top->childCount()));
        }
    }
    if (const std::size_t unlisted = m_unlisted.hiddenValues.size() + m_unlisted.hiddenCases.size(); unlisted > 0) {
        active << tr("From other sweeps: %1").arg(unlisted);
    }
    m_summary->setText(!active.isEmpty()    ? active.join(u'\n')
                       : m_branches.empty() ? tr("Nothing to filter")
                                            : tr("Everything is shown"));
    m_summary->setForegroundRole(active.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    m_clear->setVisible(!active.isEmpty());
    if (std::exchange(m_filter, filter) != filter) {
        emit filterChanged(m_filter);
    }
}

} // namespace gridtune
