#include "roofline/roofline_table.hpp"

#include "plot/figures.hpp"
#include "qt_text.hpp"

#include <QCoreApplication>

#include <algorithm>
#include <limits>
#include <span>

namespace gridtune {
namespace {

struct RooflineWords {
    Q_DECLARE_TR_FUNCTIONS(RooflineTable)
};

struct RooflineCell {
    /// Empty is unknown.
    QString text;
    /// Empty for words, which sort by themselves.
    std::optional<double> figure;
};

RooflineCell timeCell(std::optional<double> ns) {
    return {!ns ? QString() : *ns == 0 ? QStringLiteral("0") : nanosecondsText(*ns), ns.value_or(-1)};
}

RooflineCell percentCell(std::optional<double> part) {
    return {part ? QString::number(100 * *part, 'f', *part < 0.0995 ? 1 : 0) + u'%' : QString(), part.value_or(-1)};
}

RooflineCell amountCell(std::optional<double> amount, const char* unit, double factor = 1) {
    return {amount ? toQString(formatWithPrefix(*amount * factor, unit)).trimmed() : QString(), amount.value_or(-1)};
}

RooflineCell withLowerBound(const RooflineRow& row, RooflineCell cell) {
    cell.text.prepend(row.flopsAreLowerBound && !cell.text.isEmpty() ? "> " : "");
    return cell;
}

struct RowInView {
    const RooflineRow& row;
    const RooflineSource& source;
    MemoryLevel level;
};

RooflineCell intensityCell(const RowInView& at) {
    if (at.row.flops > 0 && at.row.bytes[slotOf(at.level)] == 0) {
        return {QStringLiteral("∞"), std::numeric_limits<double>::max()};
    }
    const auto intensity = at.row.intensity(at.level);
    return withLowerBound(at.row, {intensity ? figureText(*intensity) : QString(), intensity.value_or(-1)});
}

RooflineCell boundCell(const RowInView& at) {
    const auto bound = at.row.bound();
    return {bound ? toQString(at.source.boundLabel(*bound) + (at.row.mayBeIntegerBound() ? "?" : "")) : QString()};
}

struct RooflineColumn {
    const char* title;
    const char* meaning;
    RooflineCell (*cell)(const RowInView&);
};

// clang-format off
const std::array<RooflineColumn, 15> rooflineColumns{{
    {QT_TRANSLATE_NOOP("RooflineTable", "Name"), "",
     [](const RowInView& at) { return RooflineCell{toQString(at.row.name)}; }},
    {QT_TRANSLATE_NOOP("RooflineTable", "From"), "",
     [](const RowInView& at) { return RooflineCell{toQString(at.source.name + ", " + at.source.deviceName)}; }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Time"), QT_TRANSLATE_NOOP("RooflineTable", "Of all calls"),
     [](const RowInView& at) { return timeCell(at.row.durationNs); }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Can save"),
     QT_TRANSLATE_NOOP("RooflineTable", "The most that reaching the roof would save"),
     [](const RowInView& at) { return timeCell(at.row.savingNs); }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Of roof"),
     QT_TRANSLATE_NOOP("RooflineTable", "How much of the roof that bounds it was reached"),
     [](const RowInView& at) { return percentCell(at.row.share()); }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Bound"),
     QT_TRANSLATE_NOOP("RooflineTable", "The roof that it would meet first, among all precisions and counted levels"),
     boundCell},
    {QT_TRANSLATE_NOOP("RooflineTable", "FLOP/s"), "",
     [](const RowInView& at) { return withLowerBound(at.row, amountCell(at.row.gflops(), "", 1e9)); }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Intensity"),
     QT_TRANSLATE_NOOP("RooflineTable", "Flops a byte, at the chart's memory level"), intensityCell},
    {QT_TRANSLATE_NOOP("RooflineTable", "Traffic"), QT_TRANSLATE_NOOP("RooflineTable", "At the chart's memory level"),
     [](const RowInView& at) { return amountCell(at.row.gbps(at.level), "B/s", 1e9); }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Of DRAM"),
     QT_TRANSLATE_NOOP("RooflineTable", "How much of DRAM's bandwidth it uses. This is known without flops."),
     [](const RowInView& at) { return percentCell(at.row.dramShare()); }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Flops"), "",
     [](const RowInView& at) { return withLowerBound(at.row, amountCell(at.row.flops, "")); }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Read"), QT_TRANSLATE_NOOP("RooflineTable", "From DRAM"),
     [](const RowInView& at) { return amountCell(at.row.dramReadBytes, "B"); }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Written"), QT_TRANSLATE_NOOP("RooflineTable", "To DRAM"),
     [](const RowInView& at) { return amountCell(at.row.dramWriteBytes, "B"); }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Occupancy"), QT_TRANSLATE_NOOP("RooflineTable", "Achieved, weighted by duration"),
     [](const RowInView& at) { return percentCell(at.row.achievedOccupancy); }},
    {QT_TRANSLATE_NOOP("RooflineTable", "Calls"), "",
     [](const RowInView& at) { return RooflineCell{QString::number(at.row.calls), static_cast<double>(at.row.calls)}; }},
}};
// clang-format on

} // namespace

QString rooflineSummary(const Roofline& roofline, std::size_t index) {
    const RooflineSource& source = roofline.sources[index];
    const RooflineRow& total = source.total;
    QStringList parts;
    const auto add = [&](const QString& pattern, const RooflineCell& cell) {
        if (!cell.text.isEmpty()) {
            parts << pattern.arg(cell.text);
        }
    };
    add(QStringLiteral("%1"), timeCell(total.durationNs));
    add(QStringLiteral("%1"), withLowerBound(total, amountCell(total.gflops(), "FLOP/s", 1e9)));
    add(RooflineWords::tr("%1 flops a byte"), intensityCell({total, source, MemoryLevel::Dram}));
    add(RooflineWords::tr("%1 of DRAM traffic"), amountCell(total.bytes[slotOf(MemoryLevel::Dram)], "B"));
    add(RooflineWords::tr("%1 of the roof"), percentCell(total.share()));
    add(RooflineWords::tr("up to %1 to save"), timeCell(total.savingNs));
    const QString figures = parts.join(QStringLiteral(", "));
    if (parts.isEmpty() || roofline.sources.size() == 1) {
        return parts.isEmpty() ? QString() : RooflineWords::tr("In all: %1").arg(figures);
    }
    return RooflineWords::tr("%1 on %2: %3").arg(toQString(source.name), toQString(source.deviceName), figures);
}

QString rooflineRowTip(const RooflineRow& row, const RooflineSource& source) {
    constexpr qsizetype longestName = 600;
    const QString name = toQString(row.fullName);
    QString tip = "<p><b>" + (name.size() > longestName ? name.left(longestName) + u'…' : name).toHtmlEscaped() +
                  "</b></p><table>";
    const auto add = [&](const QString& title, const QString& text) {
        tip += "<tr><td>" + title.toHtmlEscaped() + "&nbsp;&nbsp;</td><td>" + text.toHtmlEscaped() + "</td></tr>";
    };
    for (const RooflineColumn& column : std::span(rooflineColumns).subspan(1)) {
        const QString text = column.cell({row, source, MemoryLevel::Dram}).text;
        add(RooflineWords::tr(column.title), text.isEmpty() ? RooflineWords::tr("unknown") : text);
    }
    for (const MemoryLevel level : allMemoryLevels) {
        if (const auto ns = row.levelNs[slotOf(level)]; ns && row.durationNs > 0 && level != MemoryLevel::Dram) {
            add(toQString(source.boundLabel(level)),
                RooflineWords::tr("%1 of its bandwidth").arg(percentCell(*ns / *row.durationNs).text));
        }
    }
    const QString doubt = RooflineWords::tr("It does no floating-point work, and integer work is not counted. The "
                                            "bound and the saving hold only if memory is its limit.");
    return tip + "</table>" + (row.mayBeIntegerBound() ? "<p>" + doubt.toHtmlEscaped() + "</p>" : QString());
}

void RooflineModel::setRoofline(std::shared_ptr<const Roofline> roofline, const RooflineOptions& options) {
    beginResetModel();
    m_roofline = std::move(roofline);
    m_options = options;
    endResetModel();
}

bool RooflineModel::tellsSomething(int column) const {
    if (!m_roofline || (column == sourceColumn && m_roofline->sources.size() < 2)) {
        return false;
    }
    return std::ranges::any_of(rowsShown(*m_roofline, m_options), [&](const RooflineRow& row) {
        const RowInView at{row, m_roofline->sources[row.source], m_options.level.value_or(MemoryLevel::Dram)};
        return !rooflineColumns.at(static_cast<std::size_t>(column)).cell(at).text.isEmpty();
    });
}

int RooflineModel::rowCount(const QModelIndex& parent) const {
    return m_roofline && !parent.isValid() ? static_cast<int>(rowsShown(*m_roofline, m_options).size()) : 0;
}

int RooflineModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rooflineColumns.size());
}

QVariant RooflineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const RooflineRow& row = rowsShown(*m_roofline, m_options)[static_cast<std::size_t>(index.row())];
    const RooflineSource& source = m_roofline->sources[row.source];
    if (role == Qt::ToolTipRole) {
        return rooflineRowTip(row, source);
    }
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    if (role != Qt::DisplayRole && role != sortRole) {
        return {};
    }
    const RooflineCell cell = rooflineColumns[static_cast<std::size_t>(index.column())].cell(
        {row, source, m_options.level.value_or(MemoryLevel::Dram)});
    if (role == sortRole && cell.figure) {
        return *cell.figure;
    }
    return cell.text.isEmpty() ? RooflineWords::tr("unknown") : cell.text;
}

QVariant RooflineModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignVCenter | (section <= sourceColumn ? Qt::AlignLeft : Qt::AlignRight));
    }
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const RooflineColumn& column = rooflineColumns.at(static_cast<std::size_t>(section));
    return RooflineWords::tr(role == Qt::DisplayRole ? column.title : column.meaning);
}

} // namespace gridtune
