#include "formats/sweeps/column_cells.hpp"

#include "formats/input/units.hpp"
#include "formats/sweeps/vocabulary.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

bool isAllDigits(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

/// Looking a unit up is slow, and a column has few.
class UnitCache {
public:
    const std::optional<Unit>& find(std::string_view text) {
        const auto [known, isNew] = m_units.try_emplace(text);
        if (isNew) {
            known->second = findUnit(text);
        }
        return known->second;
    }

private:
    std::unordered_map<std::string_view, std::optional<Unit>> m_units;
};

} // namespace

ColumnCells::ColumnCells(const InputFile& file, const TextTable& table, const TextColumn& cells)
    : m_file(file), m_table(table), m_cells(cells) {
    UnitCache units;
    std::string_view lastWord;
    bool lastWordCounts = false;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const std::string_view cell = cells[row];
        if (isAllDigits(cell)) {
            m_figures += cell.empty() ? 0 : 1;
            continue;
        }
        const auto [number, unit] = splitUnit(cell);
        if (!number.empty() && (unit.empty() || units.find(unit)) && m_evidence.add(number)) {
            ++m_figures;
            m_hasFractions = m_hasFractions || number.find_first_of(".,") != std::string_view::npos;
            m_unitsVary = m_unitsVary || (!m_unit.empty() && unit != m_unit);
            m_unit = m_unit.empty() ? unit : m_unit;
            continue;
        }
        if (cell != lastWord) {
            lastWord = cell;
            lastWordCounts = !meansMissing(cell) && statusOfWord(cell).value_or(Status::Ok) == Status::Ok;
        }
        m_words += lastWordCounts ? 1 : 0;
    }
}

NumberStyle ColumnCells::decideStyle(std::optional<NumberStyle> choice, const NumberEvidence& ofFile) const {
    return decideNumberStyle(choice, m_evidence, ofFile, m_table.separator, [&](const std::string& number) {
        std::size_t row = 0;
        while (row + 1 < m_cells.size() && splitUnit(m_cells[row]).number != number) {
            ++row;
        }
        return at(row);
    });
}

void ColumnCells::readMetric(ResultColumn& column, NumberStyle style, std::vector<ResultRow>& rows,
                             bool decisive) const {
    const bool needsUnits = column.unit.empty() && !m_unit.empty();
    column.unit = needsUnits ? std::string(m_unit) : column.unit;
    const auto own = findUnit(column.unit);
    UnitCache units;
    for (std::size_t row = 0; row < m_cells.size(); ++row) {
        const std::string_view cell = m_cells[row];
        const auto refuse = [&](const std::string& problem) {
            return InputError(at(row), "'" + std::string(cell) + "' in the column '" + column.name + "' " + problem);
        };
        const auto [digits, unit] = splitUnit(cell);
        auto number = parseNumber(digits, style);
        if (number && !unit.empty()) {
            const auto& given = units.find(unit);
            if (!given || !own || given->quantity != own->quantity) {
                throw refuse(own ? "cannot be converted to " + column.unit : "has a unit that is not known");
            }
            number = scaled(*number, given->factor / own->factor);
        } else if (number > 0 && needsUnits && m_unitsVary) {
            throw refuse("has no unit, though other cells have. Add it.");
        } else if (!number && cell.find_first_of("0123456789") != std::string_view::npos && !statusOfWord(cell) &&
                   !cell.starts_with('#')) {
            throw refuse("is not a number");
        } else if (!number && decisive && !meansMissing(cell) && rows[row].measurement.status == Status::Ok) {
            const auto status = statusOfWord(cell);
            rows[row].fail(status && status != Status::Ok ? *status : Status::RuntimeFailed, std::string(cell));
        }
        column.setNumber(row, number);
    }
}

void ColumnCells::readValues(ResultColumn& column, std::optional<NumberStyle> style) const {
    const auto valueOf = [&](std::string_view cell) -> Value {
        const auto [digits, unit] = splitUnit(cell);
        // "1KB" and "1MB" stay text: nothing says whether their steps are 1000 or 1024.
        const auto number =
            style && (unit.empty() || (unit == m_unit && !m_unitsVary)) ? parseNumber(digits, *style) : std::nullopt;
        if (!number || isAllDigits(cell) || !std::isfinite(*number)) {
            return valueFromText(isOneOf(cell, "True TRUE False FALSE") ? toLower(cell) : std::string(cell));
        }
        return valueOfNumber(*number);
    };
    std::unordered_map<std::string_view, ResultColumn::Code> codeOfText;
    for (std::size_t row = 0; row < m_cells.size(); ++row) {
        if (const std::string_view cell = m_cells[row]; !cell.empty()) {
            const auto [known, isNew] = codeOfText.try_emplace(cell);
            if (isNew) {
                known->second = column.addLevel(valueOf(cell));
            }
            column.setCode(row, known->second);
        }
    }
    if (column.unit.empty() && !m_unitsVary && style) {
        column.unit = m_unit;
    }
}

} // namespace gridtune
