#pragma once

#include "roofline/roofline_scene.hpp"

#include <QAbstractTableModel>

namespace gridtune {

/// One line about the total of one of the sources: its time, its rate, and what there is to gain. A sum of several,
/// such as two builds or two GPUs, would describe nothing that ever ran.
QString rooflineSummary(const Roofline& roofline, std::size_t index);
/// All of a row's figures, as rich text.
QString rooflineRowTip(const RooflineRow& row, const RooflineSource& source);

/// The rows in the roofline's own order. Sort by `sortRole`.
class RooflineModel : public QAbstractTableModel {
public:
    static constexpr int sortRole = Qt::UserRole;
    static constexpr int sourceColumn = 1;

    using QAbstractTableModel::QAbstractTableModel;
    void setRoofline(std::shared_ptr<const Roofline> roofline, const RooflineOptions& options);
    /// False for a column that is unknown in every row, and for the source where there is only one.
    bool tellsSomething(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Roofline> m_roofline;
    RooflineOptions m_options;
};

} // namespace gridtune
