#include "profile/figure_model.hpp"

#include "export/csv_writer.hpp"
#include "qt_text.hpp"

#include <algorithm>
#include <ranges>

namespace gridtune {

void FigureModel::setRows(FigureRows rows) {
    beginResetModel();
    m_rows = std::move(rows);
    m_columns.clear();
    for (std::size_t index = 0; index < m_rows.columns.size(); ++index) {
        const FigureColumn& column = m_rows.columns[index];
        const auto hasText = [&](std::size_t row) { return !column.text(row).isEmpty(); };
        if (!column.title.isEmpty() && std::ranges::any_of(std::views::iota(std::size_t{0}, m_rows.count), hasText)) {
            m_columns.push_back(index);
        }
    }
    arrange();
    endResetModel();
}

void FigureModel::setSearch(const QString& words) {
    beginResetModel();
    m_words = words.split(u' ', Qt::SkipEmptyParts);
    arrange();
    endResetModel();
}

void FigureModel::sort(int shown, Qt::SortOrder order) {
    beginResetModel();
    m_sortKey = shown >= 0 && shown < columnCount() ? column(shown).key : std::string();
    m_sortOrder = order;
    arrange();
    endResetModel();
}

int FigureModel::sortColumn() const {
    const auto found = std::ranges::find(m_columns, m_sortKey, [this](std::size_t i) { return m_rows.columns[i].key; });
    return found == m_columns.end() ? -1 : static_cast<int>(found - m_columns.begin());
}

bool FigureModel::matches(std::size_t row) const {
    const FigureColumn& names = m_rows.columns.front();
    const QString text = m_words.isEmpty() ? QString() : names.text(row) + u' ' + (names.tip ? names.tip(row) : "");
    return std::ranges::all_of(m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void FigureModel::arrange() {
    m_order.clear();
    for (std::size_t row = 0; row < m_rows.count; ++row) {
        if (matches(row)) {
            m_order.push_back(row);
        }
    }
    if (sortColumn() < 0) {
        return;
    }
    const FigureColumn& by = column(sortColumn());
    const int sign = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    std::ranges::stable_sort(m_order, [&](std::size_t left, std::size_t right) {
        if (!by.number) {
            return sign * by.text(left).compare(by.text(right), Qt::CaseInsensitive) < 0;
        }
        const auto first = by.number(left);
        const auto second = by.number(right);
        return first && (!second || sign * *first < sign * *second);
    });
}

int FigureModel::positionOf(std::size_t row) const {
    const auto found = std::ranges::find(m_order, row);
    return found == m_order.end() ? -1 : static_cast<int>(found - m_order.begin());
}

std::string FigureModel::csv() const {
    if (m_rows.count == 0) {
        return {};
    }
    CsvWriter writer;
    for (const FigureColumn& column : m_rows.columns) {
        writer.text(column.key);
    }
    writer.endRow();
    for (const std::size_t row : m_order) {
        for (const FigureColumn& column : m_rows.columns) {
            const auto& text = column.untranslated ? column.untranslated : column.text;
            column.number && !column.exportsText ? writer.number(column.number(row))
                                                 : writer.text(text(row).toStdString());
        }
        writer.endRow();
    }
    return std::move(writer).str();
}

int FigureModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int FigureModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant FigureModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const FigureColumn& shown = column(index.column());
    const std::size_t row = rowAt(index.row());
    if (role == Qt::DisplayRole) {
        const QString text = shown.text(row);
        return text.isEmpty() && shown.number ? QStringLiteral("–") : text;
    }
    if (role == Qt::ToolTipRole && shown.tip && !shown.tip(row).isEmpty()) {
        return plainAsHtml(shown.tip(row));
    }
    return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role) : QVariant();
}

QVariant FigureModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const FigureColumn& shown = column(section);
    switch (role) {
    case Qt::DisplayRole:
        return shown.title;
    case Qt::ToolTipRole:
        return shown.explanation.isEmpty() ? QVariant() : plainAsHtml(shown.explanation);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (shown.number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    default:
        return {};
    }
}

} // namespace gridtune
