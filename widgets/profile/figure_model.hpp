#pragma once

#include <QAbstractTableModel>
#include <QColor>

#include <functional>
#include <optional>

namespace gridtune {

/// Each function takes a row's number in FigureRows.
struct FigureColumn {
    /// Its heading in CSV, with the unit.
    std::string key;
    /// Empty for a column that only CSV has.
    QString title;
    QString explanation;
    /// Empty where the figure is unknown. A column with no text in any row is not shown.
    std::function<QString(std::size_t)> text;
    /// What it is sorted by, and what CSV holds. A column of words has none.
    std::function<std::optional<double>(std::size_t)> number;
    std::function<QString(std::size_t)> tip;
    /// Draws the number, a fraction, as a bar of this colour.
    std::function<QColor(std::size_t)> bar;
    /// CSV holds the text, although it is sorted by the number.
    bool exportsText = false;
    /// For CSV, where `text` is in the user's language.
    std::function<QString(std::size_t)> untranslated;
};

/// The first column names the rows. The functions own what they read.
struct FigureRows {
    std::size_t count = 0;
    std::vector<FigureColumn> columns;
    /// For pictures.
    QString title;
    QString caption;
};

/// Rows of figures, sorted and searched. Unknown figures sort last, in either direction.
class FigureModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Keeps the sorting if its column is still there.
    void setRows(FigureRows rows);
    /// Keeps the rows that have every word in their name, or in its tooltip.
    void setSearch(const QString& words);

    const FigureRows& rows() const { return m_rows; }
    const FigureColumn& column(int shown) const { return m_rows.columns[m_columns[shown]]; }
    std::size_t rowAt(int shown) const { return m_order[shown]; }
    /// -1 if the search hides it.
    int positionOf(std::size_t row) const;
    /// -1 if the rows are in their given order.
    int sortColumn() const;
    Qt::SortOrder sortOrder() const { return m_sortOrder; }
    /// The rows on show, with all columns.
    std::string csv() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int shown, Qt::SortOrder order) override;

private:
    void arrange();
    bool matches(std::size_t row) const;

    FigureRows m_rows;
    std::vector<std::size_t> m_columns;
    std::vector<std::size_t> m_order;
    QStringList m_words;
    std::string m_sortKey;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace gridtune
