#include "formats/sweeps/result_table.hpp"

#include "formats/input/bounds.hpp"
#include "formats/input/numbers.hpp"
#include "formats/input/units.hpp"
#include "formats/sweeps/vocabulary.hpp"
#include "support/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune {

ResultColumn::Code ResultColumn::addLevel(const Value& value) {
    const auto [level, isNew] = m_codeOfLevel.try_emplace(value, static_cast<Code>(m_levels.size()));
    if (isNew) {
        m_levels.push_back(value);
    }
    return level->second;
}

void ResultColumn::setCode(std::size_t row, Code code) {
    while (m_codes.size() <= row) {
        m_codes.push_back(PointTable::absent);
    }
    m_codes[row] = code;
}

void ResultColumn::setNumber(std::size_t row, std::optional<double> number) {
    if (number && std::isfinite(*number)) {
        while (m_numbers.size() <= row) {
            m_numbers.push_back(unknownNumber);
        }
        m_numbers[row] = *number;
    }
}

double ResultColumn::number(std::size_t row) const {
    if (row < m_numbers.size()) {
        return m_numbers[row];
    }
    return code(row) == PointTable::absent ? unknownNumber : toNumber(m_levels[code(row)]).value_or(unknownNumber);
}

bool ResultColumn::isNumeric() const {
    return std::ranges::all_of(m_levels, [](const Value& level) { return toNumber(level).has_value(); });
}

std::vector<std::string> ResultColumn::samples(std::size_t count) const {
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < m_levels.size() && i < count; ++i) {
        texts.push_back(toText(m_levels[i]));
    }
    constexpr std::size_t rowsLookedAt = 1000;
    for (std::size_t i = 0; i < std::min(m_numbers.size(), rowsLookedAt) && texts.size() < count; ++i) {
        const std::string text = toText(valueOfNumber(m_numbers[i]));
        if (!std::isnan(m_numbers[i]) && std::ranges::find(texts, text) == texts.end()) {
            texts.push_back(text);
        }
    }
    return texts;
}

void ResultColumn::makeCoded() {
    for (std::size_t row = 0; row < m_numbers.size(); ++row) {
        if (!std::isnan(m_numbers[row])) {
            setValue(row, valueOfNumber(m_numbers[row]));
        }
    }
    m_numbers = {};
}

void ResultRow::fail(Status status, std::string log) {
    measurement.status = status;
    measurement.interval.reset();
    measurement.details = log.empty() ? nullptr : std::make_shared<Details>(Details{.log = std::move(log)});
}

void ResultRow::setSamples(std::vector<double> samples, double value) {
    if (samples.empty()) {
        return;
    }
    if (const auto interval = medianInterval(samples)) {
        measurement.interval = Interval{std::min(interval->low, value), std::max(interval->high, value)};
    }
    measurement.details = std::make_shared<Details>(Details{.samples = std::move(samples)});
}

ResultColumn& ResultTable::findOrAdd(char kind, std::string_view name, Role role) {
    std::string key(1, kind);
    ResultColumn*& column = m_byName[key.append(name)];
    if (column == nullptr) {
        if (columns.size() >= mostResultColumns) {
            throw InputError(std::string(tooManyColumns));
        }
        column = &columns.emplace_back();
        column->name = name;
        column->role = role;
    }
    return *column;
}

ResultColumn& ResultTable::dimension(std::string_view name, Role role) {
    return findOrAdd('d', name, role);
}

ResultColumn& ResultTable::metric(std::string_view name, std::string_view unit, Role role) {
    ResultColumn& column = findOrAdd('m', name, role);
    if (column.unit.empty()) {
        column.unit = unit;
    }
    return column;
}

ResultColumn& ResultTable::metric(std::string_view name, std::string_view unit) {
    const std::size_t known = columns.size();
    ResultColumn& column = metric(name, unit, Role::LowerIsBetter);
    if (columns.size() > known) {
        const auto role = metricRoleOf(name, unit.empty() ? splitHeading(name).unit : std::string(unit));
        column.role = role.value_or(Role::LowerIsBetter);
        column.doubt = role ? "" : "nothing says which way is better";
    }
    return column;
}

void ResultTable::setGroup(std::string_view group) {
    if (!group.empty()) {
        findOrAdd('g', "group", Role::Group).setValue(last(), std::string(group));
    }
}

void ResultTable::set(std::string_view name, Role role, const Value& value) {
    ResultColumn& column = dimension(name, role);
    countCell();
    column.setValue(last(), value);
}

void ResultTable::set(ResultColumn& metric, std::optional<double> number) {
    countCell();
    metric.setNumber(last(), number);
}

void ResultTable::countCell() {
    refuseIfSparse(rows.size(), columns.size(), ++m_cells);
}

std::vector<ResultColumn*> ResultTable::columnsWith(Role role) {
    std::vector<ResultColumn*> found;
    for (ResultColumn& column : columns) {
        if (column.role == role) {
            found.push_back(&column);
        }
    }
    return found;
}

} // namespace gridtune
