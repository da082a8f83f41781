#pragma once

#include "compare/chart_options.hpp"

#include <QAbstractTableModel>

namespace gridtune {

/// One line for each row and side other than the baseline, the unmatched too.
class CompareTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Name, SideName, Before, After, Speedup, Judgement, Remark, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setComparison(SharedComparison comparison);
    const std::vector<RowOnSide>& lines() const { return m_lines; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// By Judgement, and at first, the worst lines lead.
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();
    QString cellText(const RowOnSide& line, int column) const;
    double sortKey(const RowOnSide& line) const;

    SharedComparison m_comparison;
    std::vector<RowOnSide> m_lines;
    int m_sortColumn = Judgement;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace gridtune
