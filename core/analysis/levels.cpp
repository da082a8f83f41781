#include "analysis/levels.hpp"

#include "analysis/filter.hpp"
#include "support/random.hpp"

#include <algorithm>

namespace gridtune {

Levels::Levels(const PointTable& table, std::size_t column, std::span<const PointIndex> points)
    : m_table(&table), m_column(column), m_positions(table.levels(column).size() + 1) {
    std::vector<bool> used(m_positions.size());
    for (const PointIndex point : points) {
        used[slotOf(point)] = true;
    }
    for (const PointTable::Code code : sortedCodes(table, column)) {
        if (used[code]) {
            m_positions[code] = m_values.size();
            m_values.emplace_back(table.levels(column)[code]);
        }
    }
    if (used.back()) {
        m_positions.back() = m_values.size();
        m_values.emplace_back();
    }
}

std::size_t Levels::slotOf(PointIndex point) const {
    return std::min<std::size_t>(m_table->code(point, m_column), m_positions.size() - 1);
}

std::optional<std::size_t> Levels::positionOf(PointIndex point) const {
    return m_positions[slotOf(point)];
}

std::string Levels::label(std::size_t position) const {
    return m_values[position] ? toText(*m_values[position]) : "–";
}

std::vector<Levels> varyingLevels(const PointTable& table, std::span<const PointIndex> points) {
    std::vector<Levels> varying;
    for (std::size_t column = 0; column < table.names().size(); ++column) {
        if (Levels levels(table, column, points); levels.values().size() > 1) {
            varying.push_back(std::move(levels));
        }
    }
    return varying;
}

std::vector<PointIndex> drawPoints(std::vector<PointIndex> points, std::size_t count) {
    Random(0).shuffle(points);
    points.resize(std::min(count, points.size()));
    return points;
}

} // namespace gridtune
