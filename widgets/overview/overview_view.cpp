#include "overview/overview_view.hpp"

#include "export/csv_writer.hpp"
#include "overview/overview_tile.hpp"
#include "plot/figures.hpp"
#include "plot/message_label.hpp"
#include "qt_text.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QTableView>

#include <algorithm>
#include <map>

namespace gridtune {
namespace {

constexpr int entryRole = Qt::UserRole;
constexpr int overviewMargin = 12;
constexpr int widestHeading = 320;

class TileDelegate : public QStyledItemDelegate {
public:
    using Paint = std::function<void(QPainter&, const QModelIndex&, const QRect&)>;
    TileDelegate(Paint paint, QObject* parent) : QStyledItemDelegate(parent), m_paint(std::move(paint)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        m_paint(*painter, index, option.rect);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(option.palette.text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
        painter->restore();
    }

private:
    Paint m_paint;
};

/// Reports Enter as a click. Its own activated() would also follow a click, on some desktops.
class TileTable : public QTableView {
public:
    using QTableView::QTableView;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            emit clicked(currentIndex());
        } else {
            QTableView::keyPressEvent(event);
        }
    }
};

} // namespace

std::vector<OverviewEntry> overviewEntries(const std::vector<Selection>& selections) {
    std::vector<OverviewEntry> entries;
    entries.reserve(selections.size());
    for (const Selection& each : selections) {
        entries.push_back({each.ranking, each.config, each.picked, each.regresses.value_or(false)});
    }
    return entries;
}

OverviewView::OverviewView(QWidget* parent)
    : View(parent), m_model(new QStandardItemModel(this)), m_table(new TileTable(this)),
      m_caption(makePlainLabel(this)), m_message(makeMessageLabel(noSweepMessage(), this)) {
    setAccessibleName(tr("Overview"));
    m_caption->setMargin(6);
    m_table->setModel(m_model);
    m_table->setItemDelegate(new TileDelegate(
        [this](QPainter& painter, const QModelIndex& index, const QRect& area) { paintTile(painter, index, area); },
        this));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->setMaximumWidth(widestHeading);
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setTextElideMode(Qt::ElideMiddle);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_caption);
    column->addWidget(m_message, 1);
    column->addWidget(m_table, 1);

    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (const QVariant entry = index.data(entryRole); entry.isValid()) {
            emit sweepOpened(entry.toULongLong());
        }
    });
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this,
            [this](QPoint position) { showMenu(mapToGlobal(position)); });
    setFocusProxy(m_table);
    setEntries({});
}

void OverviewView::setEntries(std::vector<OverviewEntry> entries) {
    m_entries = std::move(entries);
    fillModel();
    m_table->horizontalHeader()->setDefaultSectionSize(m_tileSize.width());
    m_table->verticalHeader()->setDefaultSectionSize(m_tileSize.height());
    m_caption->setText(caption());
    m_caption->setVisible(!m_entries.empty());
    m_table->setVisible(!m_entries.empty());
    m_message->setVisible(m_entries.empty());
    m_table->viewport()->update();
}

void OverviewView::fillModel() {
    m_targets.clear();
    QHash<QString, int> rowOfGroup;
    QStringList groups;
    std::map<std::pair<int, int>, std::size_t> entryAt;
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        const Sweep& sweep = m_entries[i].ranking.sweep();
        auto target = std::ranges::find_if(m_targets, [&](const Target& each) { return each.sameAs(sweep.target); });
        target = target == m_targets.end() ? m_targets.insert(target, sweep.target) : target;
        const QString group = toQString(sweep.group);
        if (!rowOfGroup.contains(group)) {
            rowOfGroup[group] = static_cast<int>(groups.size());
            groups << group;
        }
        entryAt[{rowOfGroup[group], target - m_targets.begin()}] = i;
    }
    QStringList names;
    for (const Target& target : m_targets) {
        const QString name = toQString(targetName(target, m_targets));
        names << (target.isHost() ? tr("%1 (CPU timings)").arg(name) : name);
    }
    // Changed in place, which keeps the scroll position and the current tile.
    m_model->setRowCount(static_cast<int>(groups.size()));
    m_model->setColumnCount(static_cast<int>(names.size()));
    m_model->setVerticalHeaderLabels(groups);
    m_model->setHorizontalHeaderLabels(names);
    m_tileSize = {1, 1};
    for (const QString& name : std::as_const(names)) {
        const int needed = QFontMetrics(chartFont(font(), 1, true)).horizontalAdvance(name) + 16;
        m_tileSize = m_tileSize.expandedTo({std::min(needed, widestHeading), 1});
    }
    for (int row = 0; row < groups.size(); ++row) {
        for (int column = 0; column < names.size(); ++column) {
            QMap<int, QVariant> roles{{entryRole, {}}, {Qt::ToolTipRole, {}}, {Qt::AccessibleTextRole, {}}};
            if (const auto entry = entryAt.find({row, column}); entry != entryAt.end()) {
                const OverviewTile tile(m_entries[entry->second]);
                const QString text = groups[row] + ", " + names[column] + u'\n' + tile.description();
                roles = {{entryRole, qulonglong{entry->second}},
                         {Qt::ToolTipRole, plainAsHtml(text)},
                         {Qt::AccessibleTextRole, text}};
                m_tileSize = m_tileSize.expandedTo(tile.size(font()));
            }
            m_model->setItemData(m_model->index(row, column), roles);
        }
    }
}

QString OverviewView::caption() const {
    const auto overDefault = [](const OverviewEntry& entry) { return entry.ranking.baselineIsDefault(); };
    QStringList parts;
    if (std::ranges::any_of(m_entries, overDefault)) {
        parts << tr("The chosen config, its mean speedup over the default, and its worst case.");
    }
    if (!std::ranges::all_of(m_entries, overDefault)) {
        parts << tr("\"Of best\": with no default, the mean is over each case's best.");
    }
    if (std::ranges::any_of(m_entries, &OverviewEntry::regresses)) {
        parts << tr("▼ slows a case down.");
    }
    if (std::ranges::any_of(m_entries, &OverviewEntry::picked)) {
        parts << tr("✓ was picked.");
    }
    return parts.join(u' ');
}

void OverviewView::paintTile(QPainter& painter, const QModelIndex& index, const QRect& area) const {
    if (const QVariant entry = index.data(entryRole); entry.isValid()) {
        OverviewTile(m_entries[entry.toULongLong()]).paint(painter, area, font(), ChartTheme(palette()));
    }
}

std::string OverviewView::csv() {
    CsvWriter writer;
    writer.row({"group", "target", "config", "baseline", "mean_speedup", "low", "high", "worst_speedup", "regresses",
                "picked"});
    for (const OverviewEntry& entry : m_entries) {
        const Sweep& sweep = entry.ranking.sweep();
        const Score score = entry.chosen ? entry.ranking.score(*entry.chosen) : Score();
        const bool overDefault = entry.ranking.baselineIsDefault();
        writer.text(sweep.group).text(targetName(sweep.target, m_targets));
        writer.text(entry.chosen ? toText(sweep.configs.at(*entry.chosen)) : "").text(overDefault ? "default" : "best");
        writeEstimate(writer, score.meanSpeedup);
        writer.number(score.meanSpeedup ? std::optional(score.worstSpeedup) : std::nullopt);
        writer.row(
            {overDefault && score.meanSpeedup ? toText(Value(entry.regresses)) : "", toText(Value(entry.picked))});
    }
    return m_entries.empty() ? std::string() : std::move(writer).str();
}

QSize OverviewView::pictureMargins() const {
    const QFontMetrics metrics(chartFont(font(), 1, true));
    int widest = 0;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        widest = std::max(widest, metrics.horizontalAdvance(m_model->headerData(row, Qt::Vertical).toString()));
    }
    return {overviewMargin + std::min(widest, widestHeading) + 12, overviewMargin + metrics.height() + 6};
}

QSize OverviewView::pictureSize() {
    const QSize whole = unscaledPictureSize();
    return whole.scaled(whole.boundedTo(largestPicture), Qt::KeepAspectRatio);
}

QSize OverviewView::unscaledPictureSize() const {
    const QSize grid = pictureMargins() +
                       QSize(m_tileSize.width() * m_model->columnCount(), m_tileSize.height() * m_model->rowCount());
    const int width = std::max(grid.width() + overviewMargin, 480);
    const QRect text = QFontMetrics(chartFont(font(), 0.88))
                           .boundingRect({0, 0, width - 2 * overviewMargin, 0}, Qt::TextWordWrap, caption());
    return {width, grid.height() + text.height() + 2 * overviewMargin};
}

void OverviewView::paintPicture(QPaintDevice& device, QSize size) {
    const ChartTheme theme(palette());
    const QSize whole = unscaledPictureSize();
    const QSize margins = pictureMargins();
    const double scale = static_cast<double>(whole.scaled(size, Qt::KeepAspectRatio).width()) / whole.width();
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), theme.background);
    painter.scale(scale, scale);
    const auto tileRect = [&](int row, int column) {
        return QRect({margins.width() + column * m_tileSize.width(), margins.height() + row * m_tileSize.height()},
                     m_tileSize);
    };
    const auto heading = [&](Qt::Orientation side, int section, const QRect& area, Qt::Alignment alignment) {
        painter.setFont(chartFont(font(), 1, true));
        painter.setPen(theme.text);
        const QString text = m_model->headerData(section, side).toString();
        painter.drawText(area, static_cast<int>(alignment),
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, area.width()));
    };
    for (int column = 0; column < m_model->columnCount(); ++column) {
        heading(Qt::Horizontal, column, tileRect(-1, column).adjusted(0, 0, 0, -5), Qt::AlignHCenter | Qt::AlignBottom);
    }
    for (int row = 0; row < m_model->rowCount(); ++row) {
        heading(Qt::Vertical, row, {0, tileRect(row, 0).top(), margins.width() - 10, m_tileSize.height()},
                Qt::AlignRight | Qt::AlignVCenter);
        for (int column = 0; column < m_model->columnCount(); ++column) {
            paintTile(painter, m_model->index(row, column), tileRect(row, column));
        }
    }
    painter.setFont(chartFont(font(), 0.88));
    painter.setPen(theme.muted);
    const int top = tileRect(m_model->rowCount(), 0).top() + overviewMargin;
    painter.drawText(QRect(overviewMargin, top, whole.width() - 2 * overviewMargin, whole.height() - top),
                     Qt::TextWordWrap, caption());
}

} // namespace gridtune
