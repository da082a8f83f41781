#include "table/measurement_model.hpp"

#include "plot/figures.hpp"
#include "qt_text.hpp"

#include <QFont>

#include <algorithm>
#include <limits>
#include <numeric>

namespace gridtune {
namespace {

bool fieldMatches(const std::string& name, const Value& value, const QString& word) {
    const QString text = toQString(toText(value));
    return text.contains(word, Qt::CaseInsensitive) ||
           word.compare(toQString(name) + u'=' + text, Qt::CaseInsensitive) == 0;
}

/// Compares the word with each distinct value once, and not with each row.
std::vector<std::uint8_t> pointsMatching(const PointTable& table, const QString& word) {
    std::vector<std::uint8_t> points(table.size());
    for (std::size_t column = 0; column < table.names().size(); ++column) {
        std::vector<std::uint8_t> levels;
        for (const Value& level : table.levels(column)) {
            levels.push_back(fieldMatches(table.names()[column], level, word));
        }
        for (PointIndex point = 0; point < table.size(); ++point) {
            const auto code = table.code(point, column);
            points[point] |= code != PointTable::absent && levels[code];
        }
    }
    return points;
}

void keepRowsMatching(std::vector<std::uint8_t>& kept, const Sweep& sweep, const QString& word) {
    const auto configs = pointsMatching(sweep.configs, word);
    const auto cases = pointsMatching(sweep.cases, word);
    std::array<bool, allStatuses.size()> statuses{};
    for (const Status status : allStatuses) {
        statuses[static_cast<std::size_t>(status)] = fieldMatches("status", std::string(statusName(status)), word);
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
        const Measurement& run = sweep.measurements[i];
        kept[i] &= configs[run.config] || cases[run.workload] || statuses[static_cast<std::size_t>(run.status)];
    }
}

} // namespace

void MeasurementModel::setContent(const std::optional<Ranking>& ranking, const Filter& filter, const QString& search) {
    const bool sameData = ranking && m_ranking && ranking->sharedSweep() == m_ranking->sharedSweep() &&
                          ranking->metric() == m_ranking->metric();
    beginResetModel();
    m_filter = filter;
    m_search = search;
    if (!sameData) {
        m_ranking = ranking;
        m_columns = ranking ? tableColumns(*m_ranking) : std::vector<TableColumn>();
        sortAll();
    }
    chooseRows();
    endResetModel();
}

void MeasurementModel::setPick(std::optional<ConfigIndex> pick) {
    if (std::exchange(m_pick, pick) != pick && !m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::FontRole, Qt::ToolTipRole});
    }
}

void MeasurementModel::sort(int column, Qt::SortOrder order) {
    if (column < 0 || column >= columnCount() || (column == sortColumn() && order == m_sortOrder)) {
        return;
    }
    beginResetModel();
    m_sortKey = m_columns[column].key;
    m_sortOrder = order;
    sortAll();
    chooseRows();
    endResetModel();
}

int MeasurementModel::sortColumn() const {
    const bool manyCases = m_ranking && m_ranking->sweep().cases.size() > 1;
    const auto column =
        std::ranges::find(m_columns, m_sortKey.value_or(manyCases ? "mean_speedup" : "speedup"), &TableColumn::key);
    return column == m_columns.end() ? -1 : static_cast<int>(column - m_columns.begin());
}

void MeasurementModel::sortAll() {
    m_sorted.resize(m_ranking ? m_ranking->sweep().measurements.size() : 0);
    std::iota(m_sorted.begin(), m_sorted.end(), 0);
    if (sortColumn() < 0) {
        return;
    }
    const TableColumn& column = m_columns[sortColumn()];
    const double sign = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    std::vector<std::pair<double, std::uint32_t>> keyed;
    keyed.reserve(m_sorted.size());
    for (const Measurement& run : m_ranking->sweep().measurements) {
        const auto number = column.number(run);
        keyed.emplace_back(number ? sign * *number : std::numeric_limits<double>::infinity(), keyed.size());
    }
    std::sort(keyed.begin(), keyed.end());
    std::ranges::transform(keyed, m_sorted.begin(), [](const auto& entry) { return entry.second; });
}

void MeasurementModel::chooseRows() {
    m_rows.clear();
    if (!m_ranking) {
        return;
    }
    const Sweep& sweep = m_ranking->sweep();
    const auto configs = shownConfigs(*m_ranking, m_filter);
    std::vector<std::uint8_t> cases(sweep.cases.size());
    for (const CaseIndex workload : shownCases(sweep, m_filter)) {
        cases[workload] = 1;
    }
    std::vector<std::uint8_t> kept(sweep.measurements.size());
    std::ranges::transform(sweep.measurements, kept.begin(),
                           [&](const Measurement& run) { return configs[run.config] & cases[run.workload]; });
    for (const QString& word : m_search.split(u' ', Qt::SkipEmptyParts)) {
        keepRowsMatching(kept, sweep, word);
    }
    std::ranges::copy_if(m_sorted, std::back_inserter(m_rows), [&](std::uint32_t i) { return kept[i] != 0; });
}

const Measurement& MeasurementModel::measurement(int row) const {
    return m_ranking->sweep().measurements[m_rows[row]];
}

int MeasurementModel::rowOf(Spot spot) const {
    const auto& all = m_ranking->sweep().measurements;
    const auto row = std::ranges::find_if(m_rows, [&](std::uint32_t i) {
        return all[i].config == spot.config && spot.workload.value_or(all[i].workload) == all[i].workload;
    });
    return row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin());
}

int MeasurementModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int MeasurementModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant MeasurementModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const TableColumn& column = m_columns[index.column()];
    const Measurement& run = measurement(index.row());
    const Value* value = column.value ? column.value(run) : nullptr;
    if (role == Qt::DisplayRole) {
        const auto number = column.format ? column.number(run) : std::nullopt;
        return value ? toQString(toText(*value)) : number ? column.format(*number) : QString();
    }
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignVCenter | (value && !toNumber(*value) ? Qt::AlignLeft : Qt::AlignRight));
    }
    if (role == Qt::FontRole && run.config == m_pick) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::ToolTipRole) {
        const QString standing = standingText(*m_ranking, run.config, m_pick);
        return plainAsHtml((data(index, Qt::DisplayRole).toString() + u'\n' + standing).trimmed());
    }
    return {};
}

QVariant MeasurementModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole && !m_rows.empty()) {
        return data(index(0, section), role);
    }
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

} // namespace gridtune
