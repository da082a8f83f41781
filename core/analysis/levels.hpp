#pragma once

#include "model/point_table.hpp"

namespace gridtune {

/// The values that some of a table's points have in one column, in ascending order.
class Levels {
public:
    Levels(const PointTable& table, std::size_t column, std::span<const PointIndex> points);

    std::size_t column() const { return m_column; }
    const std::string& name() const { return m_table->names()[m_column]; }
    /// An empty one comes last, for points that lack the field.
    const std::vector<std::optional<Value>>& values() const { return m_values; }
    /// Empty for another point of the table, whose value none of the given ones has.
    std::optional<std::size_t> positionOf(PointIndex point) const;
    /// "256", or a dash for the empty value.
    std::string label(std::size_t position) const;

private:
    std::size_t slotOf(PointIndex point) const;

    const PointTable* m_table;
    std::size_t m_column;
    std::vector<std::optional<Value>> m_values;
    std::vector<std::optional<std::size_t>> m_positions; // by code, and a last one for no value
};

/// Those of the table's columns in which the points differ. The table must outlive them.
std::vector<Levels> varyingLevels(const PointTable& table, std::span<const PointIndex> points);
/// At most `count` of the points, drawn without bias, and the same ones each time.
std::vector<PointIndex> drawPoints(std::vector<PointIndex> points, std::size_t count);

} // namespace gridtune
