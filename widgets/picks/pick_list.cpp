#include "picks/pick_list.hpp"

#include "language/language.hpp"
#include "picks/picks_panel.hpp"
#include "qt_text.hpp"
#include "shell/icons.hpp"
#include "shell/selection_text.hpp"

#include <QPainter>
#include <QStyledItemDelegate>

namespace gridtune {
namespace {

enum PickRole : int { GainRole = Qt::UserRole, ConfigRole, StandingRole, FlagsRole, RegressesRole, PickedRole };
constexpr int pickRowPadding = 5;

class PickDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString flags = index.data(FlagsRole).toString();
        const QRect room(0, 0, static_cast<const QListView*>(parent())->viewport()->width() - 16, 0);
        const int flagsHeight =
            flags.isEmpty() ? 0 : option.fontMetrics.boundingRect(room, Qt::TextWordWrap, flags).height();
        return {1, 3 * option.fontMetrics.lineSpacing() + flagsHeight + 2 * pickRowPadding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QPalette& palette = option.palette;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, toneBackground(Tone::Accent, palette));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), palette.highlight());
        }
        const int height = option.fontMetrics.lineSpacing();
        QRect line(option.rect.left() + 10, option.rect.top() + pickRowPadding, option.rect.width() - 16, height);
        const auto drawLine = [&](int role, const QColor& color, int left = 0, int right = 0) {
            const QRect area = line.adjusted(left, 0, -right, 0);
            painter->setPen(color);
            painter->drawText(
                area, Qt::TextSingleLine,
                painter->fontMetrics().elidedText(index.data(role).toString(), Qt::ElideRight, area.width()));
            line.translate(0, height);
        };
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(palette.color(QPalette::Text));
        const QString gain = index.data(GainRole).toString();
        painter->drawText(line, Qt::AlignRight, gain);
        drawLine(Qt::DisplayRole, palette.color(QPalette::Text), 0, painter->fontMetrics().horizontalAdvance(gain) + 8);
        painter->setFont(option.font);
        drawLine(ConfigRole, palette.color(QPalette::Text));
        const bool picked = index.data(PickedRole).toBool();
        if (picked) {
            themedIcon("pick", Tone::Accent).paint(painter, QRect(line.topLeft(), QSize(height, height)));
        }
        drawLine(StandingRole, palette.color(picked ? QPalette::Link : QPalette::PlaceholderText),
                 picked ? height + 2 : 0);
        painter->setPen(toneColor(index.data(RegressesRole).toBool() ? Tone::Bad : Tone::Caution, palette));
        line.setBottom(option.rect.bottom());
        painter->drawText(line, Qt::TextWordWrap, index.data(FlagsRole).toString());
        painter->restore();
    }
};

QString flagsText(const Selection& selection) {
    const std::pair<bool, QString> flags[] = {
        {selection.stale.value_or(false), PicksPanel::tr("source changed")},
        {selection.regresses.value_or(false), PicksPanel::tr("regresses")},
        {selection.config && !selection.score.meanSpeedup, PicksPanel::tr("lacks results")},
        {selection.gainWithinNoise, PicksPanel::tr("gain within noise")},
        {selection.leadWithinNoise, PicksPanel::tr("lead within noise")},
        {!selection.edges.empty(), PicksPanel::tr("edge of range")},
        {selection.noisy, PicksPanel::tr("noisy")},
    };
    QStringList raised;
    for (const auto& [isRaised, text] : flags) {
        if (isRaised) {
            raised << QString(text).replace(u' ', QChar::Nbsp); // lines break between flags
        }
    }
    return raised.join(QStringLiteral(" · "));
}

QString originText(const Selection& selection) {
    if (!selection.config) {
        return translatedMessage(selection.reason);
    }
    QStringList parts{selection.picked ? PicksPanel::tr("your pick") : PicksPanel::tr("by policy")};
    if (selection.score.meanSpeedup) {
        parts << PicksPanel::tr("worst %1").arg(gainText(selection.score.worstSpeedup));
    }
    constexpr double leastLossShown = 0.0005;
    if (selection.loss.value_or(0) >= leastLossShown) {
        parts << PicksPanel::tr("costs %1%").arg(100 * *selection.loss, 0, 'f', 1);
    }
    return parts.join(QStringLiteral(" · "));
}

QString gainOf(const Selection& selection) {
    if (!selection.config || !selection.score.meanSpeedup) {
        return {};
    }
    const double gain = selection.score.meanSpeedup->value;
    return selection.ranking.baselineIsDefault() ? gainText(gain)
                                                 : PicksPanel::tr("%1 of best").arg(gainText(gain).chopped(1));
}

} // namespace

PickList::PickList() {
    setItemDelegate(new PickDelegate(this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleName(PicksPanel::tr("Picks"));
}

void PickList::setSelections(const std::vector<Selection>& selections) {
    const int rows = static_cast<int>(selections.size());
    while (count() > rows) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < rows; ++row) {
        const Selection& selection = selections[row];
        const Sweep& sweep = selection.ranking.sweep();
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const QString title = PicksPanel::tr("%1 on %2").arg(toQString(sweep.group), targetTitle(selection));
        const QString config =
            selection.config ? configTitle(sweep, *selection.config) : PicksPanel::tr("Nothing to export yet");
        entry->setText(title);
        entry->setData(GainRole, gainOf(selection));
        entry->setData(ConfigRole, config);
        entry->setData(StandingRole, originText(selection));
        entry->setData(FlagsRole, flagsText(selection));
        entry->setData(RegressesRole, selection.regresses.value_or(false) || selection.stale.value_or(false));
        entry->setData(PickedRole, selection.picked);
        const QString whole =
            (QStringList{title, config, originText(selection)} + translatedMessages(selection.warnings)).join(u'\n');
        entry->setToolTip(plainAsHtml(whole));
        entry->setData(Qt::AccessibleTextRole, whole);
    }
    doItemsLayout();
}

int PickList::wantedHeight() const {
    constexpr int enoughRows = 6;
    int height = 0;
    for (int row = 0; row < std::min(count(), enoughRows); ++row) {
        height += sizeHintForRow(row);
    }
    return height;
}

} // namespace gridtune
