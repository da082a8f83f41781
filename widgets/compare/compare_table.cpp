#include "compare/compare_table.hpp"

#include "analysis/compare/comparison_text.hpp"
#include "analysis/compare/pivot.hpp"
#include "compare/compare_canvas.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"

#include <QGuiApplication>

#include <algorithm>

namespace gridtune {

void CompareTableModel::setComparison(SharedComparison comparison) {
    beginResetModel();
    m_comparison = std::move(comparison);
    arrange();
    endResetModel();
}

void CompareTableModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    setComparison(m_comparison);
}

void CompareTableModel::arrange() {
    m_lines.clear();
    if (!m_comparison) {
        return;
    }
    const std::vector<std::size_t> candidates = m_comparison->candidates();
    for (const std::size_t row : rowsWorstFirst(*m_comparison)) {
        const std::vector<SideFigure>& figures = m_comparison->rows[row].figures;
        for (const std::size_t side : candidates) {
            if (figures[side].status || figures[m_comparison->baseline].status) {
                m_lines.push_back({row, side});
            }
        }
    }
    std::ranges::stable_sort(m_lines, {}, [this](const RowOnSide& line) { return sortKey(line); });
    if (m_sortOrder == Qt::DescendingOrder) {
        std::ranges::reverse(m_lines);
    }
}

double CompareTableModel::sortKey(const RowOnSide& line) const {
    const ComparedRow& row = m_comparison->rows[line.row];
    const SideFigure& figure = row.figures[line.side];
    constexpr double last = std::numeric_limits<double>::infinity();
    constexpr std::array concernOfVerdict{2, 1, 4, 3};
    switch (m_sortColumn) {
    case Name:
        return static_cast<double>(line.row);
    case SideName:
        return static_cast<double>(line.side);
    case Before:
        return row.figures[m_comparison->baseline].value.value_or(last);
    case After:
        return figure.value.value_or(last);
    case Speedup:
        return figure.speedup ? figure.speedup->value : last;
    default:
        return m_comparison->isBroken(row, line.side)    ? 0
               : m_comparison->isMatched(row, line.side) ? concernOfVerdict.at(static_cast<std::size_t>(figure.verdict))
                                                         : last;
    }
}

int CompareTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int CompareTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString CompareTableModel::cellText(const RowOnSide& line, int column) const {
    const ComparedRow& row = m_comparison->rows[line.row];
    const SideFigure& figure = row.figures[line.side];
    switch (column) {
    case Name:
        return compareLabel(shortRowName(*m_comparison, row));
    case SideName:
        return compareLabel(m_comparison->sides[line.side].name);
    case Before:
        return sideFigureText(m_comparison->metricOf(row), row.figures[m_comparison->baseline]);
    case After:
        return sideFigureText(m_comparison->metricOf(row), figure);
    case Speedup:
        return figure.speedup ? speedupText(*figure.speedup) : QString();
    case Judgement:
        return verdictText(*m_comparison, row, line.side);
    default:
        return compareMessage(rowRemark(*m_comparison, row, line.side));
    }
}

QVariant CompareTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const RowOnSide& line = m_lines[index.row()];
    const ComparedRow& row = m_comparison->rows[line.row];
    if (role == Qt::DisplayRole) {
        return cellText(line, index.column());
    }
    if (role == Qt::ToolTipRole) {
        return plainAsHtml(comparedRowText(*m_comparison, row, line.side));
    }
    if (role == Qt::TextAlignmentRole && index.column() >= Before && index.column() <= Speedup) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    if (role == Qt::ForegroundRole && index.column() == Judgement) {
        return verdictColour(ChartTheme(QGuiApplication::palette()), *m_comparison, row, line.side);
    }
    return {};
}

QVariant CompareTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>((section >= Before && section <= Speedup ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    }
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || !m_comparison) {
        return {};
    }
    const std::vector<SideSummary>& sides = m_comparison->sides;
    return QStringList{tr("row"),
                       tr("side"),
                       compareLabel(sides[m_comparison->baseline].name),
                       sides.size() == 2 ? compareLabel(sides[1 - m_comparison->baseline].name) : tr("this side"),
                       m_comparison->isOfSpeed ? tr("speedup") : tr("gain"),
                       tr("verdict"),
                       tr("notes")}
        .value(section);
}

} // namespace gridtune
