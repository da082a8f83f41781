#include "sources/sources_tree.hpp"

#include "analysis/profile/profile_summary.hpp"
#include "language/language.hpp"
#include "plot/figures.hpp"
#include "profile/profile_words.hpp"
#include "qt_text.hpp"
#include "shell/icons.hpp"
#include "shell/selection_text.hpp"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>

#include <utility>

namespace gridtune {

SourcesTree::SourcesTree(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Sources"));
    setColumnCount(2);
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(10);
    setUniformRowHeights(true);
    setIconSize({14, 14});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance(QStringLiteral("00.0 ms")) + 12);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr && !m_updating) {
            // The cursor stays on a group, or the Up key could never pass one.
            const QScopedValueRollback updating(m_updating, true);
            const std::size_t index = item->data(0, Qt::UserRole).toULongLong();
            isProfile(item) ? emit profileChosen(index) : emit sweepChosen(index);
        }
    });
}

void SourcesTree::setSelections(const std::vector<Selection>& selections, bool checked) {
    QStringList names;
    for (const Selection& selection : selections) {
        names << toQString(selection.ranking.sweep().group) << targetTitle(selection);
    }
    if (names != m_names) {
        m_names = names;
        rebuild(selections);
    }
    const QIcon warningIcon = toneIcon(Tone::Caution);
    for (std::size_t i = 0; i < selections.size(); ++i) {
        const Selection& selection = selections[i];
        const Target& target = selection.ranking.sweep().target;
        const QStringList warnings = checked ? dataWarnings(selection.ranking) : QStringList();
        QStringList tip{targetTitle(selection), toQString(target.device),
                        target.isHost() ? tr("CPU timings, not a GPU's") : QString()};
        tip.removeAll(QString());
        m_items[i]->setToolTip(0, plainAsHtml((tip + warnings).join(u'\n')));
        m_items[i]->setIcon(0, warnings.isEmpty() ? QIcon() : warningIcon);
        const auto& gain = selection.score.meanSpeedup;
        m_items[i]->setText(1, gain && selection.ranking.baselineIsDefault() ? gainText(gain->value) : QString());
        m_items[i]->setFirstColumnSpanned(m_items[i]->text(1).isEmpty());
    }
}

void SourcesTree::rebuild(const std::vector<Selection>& selections) {
    const QScopedValueRollback updating(m_updating, true);
    clear();
    m_profileGroup = nullptr;
    m_items.clear();
    QFont bold = font();
    bold.setBold(true);
    QHash<QString, QTreeWidgetItem*> groups;
    for (const Selection& selection : selections) {
        const auto index = static_cast<qulonglong>(m_items.size());
        const QString name = toQString(selection.ranking.sweep().group);
        QTreeWidgetItem*& group = groups[name];
        if (group == nullptr) {
            group = new QTreeWidgetItem(this, {name});
            group->setData(0, Qt::UserRole, index);
            group->setToolTip(0, plainAsHtml(name));
            group->setFont(0, bold);
            group->setFirstColumnSpanned(true);
        }
        auto* item = new QTreeWidgetItem(group, {targetTitle(selection)});
        item->setData(0, Qt::UserRole, index);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(1, tr("The chosen config's mean speedup over the default"));
        m_items.push_back(item);
    }
    listProfiles();
}

bool SourcesTree::isProfile(const QTreeWidgetItem* item) const {
    return item != nullptr && m_profileGroup != nullptr && (item == m_profileGroup || item->parent() == m_profileGroup);
}

void SourcesTree::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete && isProfile(currentItem()) && currentItem() != m_profileGroup) {
        emit profileUnwanted();
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void SourcesTree::contextMenuEvent(QContextMenuEvent* event) {
    if (isProfile(currentItem()) && currentItem() != m_profileGroup) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("Close %1").arg(asMenuText(currentItem()->text(0))), Qt::Key_Delete, this,
                        &SourcesTree::profileUnwanted);
        menu->popup(event->globalPos());
    }
}

void SourcesTree::listProfiles() {
    delete m_profileGroup;
    m_profileGroup = m_profiles.empty() ? nullptr : new QTreeWidgetItem(this, {tr("Profiles")});
    for (const SharedProfile& profile : m_profiles) {
        const auto time = profile->durationNs().value();
        const QStringList warnings = translatedMessages(warningsOf(*profile));
        auto* item = new QTreeWidgetItem(
            m_profileGroup, {toQString(profile->profile().name), time ? nanosecondsText(*time) : QString()});
        item->setData(0, Qt::UserRole, m_profileGroup->childCount() - 1);
        item->setIcon(0, warnings.isEmpty() ? QIcon() : toneIcon(Tone::Caution));
        item->setToolTip(0, plainAsHtml((QStringList(profileTitle(profile->profile())) + warnings).join(u'\n')));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(1, tr("GPU time"));
    }
    if (m_profileGroup != nullptr) {
        QFont bold = font();
        bold.setBold(true);
        m_profileGroup->setFont(0, bold);
    }
    expandAll();
}

void SourcesTree::setProfiles(const std::vector<SharedProfile>& profiles, std::size_t current) {
    if (m_updating) {
        return;
    }
    const QScopedValueRollback updating(m_updating, true);
    if (profiles != m_profiles) {
        m_profiles = profiles;
        listProfiles();
    }
    if (m_profileGroup != nullptr) {
        setCurrentItem(m_profileGroup->child(static_cast<int>(current)));
    }
}

void SourcesTree::setCurrentSweep(std::size_t index) {
    // A running sweep says this again and again, which must not take the cursor from a profile.
    const bool isNews = std::exchange(m_currentSweep, index) != index;
    const bool shown = isProfile(currentItem())
                           ? !isNews
                           : currentItem() != nullptr && currentItem()->data(0, Qt::UserRole).toULongLong() == index;
    if (!m_updating && !shown && index < m_items.size()) {
        const QScopedValueRollback updating(m_updating, true);
        setCurrentItem(m_items[index]);
    }
}

} // namespace gridtune
