#include "formats/sweeps/named_csv.hpp"

#include "formats/input/numbers.hpp"
#include "formats/sweeps/result_table.hpp"
#include "formats/sweeps/vocabulary.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune {

NamedCsv::NamedCsv(const InputFile& file, std::initializer_list<std::string_view> names,
                   std::optional<NumberStyle> choice, std::size_t shortestRow)
    : m_file(file), m_choice(choice), m_header(findCsvHeader(file, names).value()), m_reader(file, m_header.rows) {
    while (m_header.names.back().empty()) {
        m_header.names.pop_back();
    }
    if (m_header.names.size() > mostResultColumns) {
        throw InputError(file.at(0), std::string(tooManyColumns));
    }
    m_reader.expectFields(std::min(shortestRow, m_header.names.size()));
    m_nameColumn = *m_header.column(names.begin()[1]);
    surveyNumbers();
}

void NamedCsv::surveyNumbers() {
    m_columns.resize(m_header.names.size());
    for (CsvReader reader(m_file, m_header.rows); reader.next();) {
        for (std::size_t i = 0; i < std::min(m_columns.size(), reader.row().size()); ++i) {
            Column& column = m_columns[i];
            if (const std::string_view cell = reader.field(i); column.evidence.add(cell)) {
                column.hasNumbers = true;
                if (cell == column.evidence.ambiguous() || cell == column.evidence.proofOf(NumberStyle::Comma)) {
                    column.doubtfulOffset = reader.rowOffset();
                }
            }
        }
    }
    for (const Column& column : m_columns) {
        m_evidence.add(column.evidence);
    }
}

NumberStyle NamedCsv::styleOf(std::size_t column) const {
    const Column& known = m_columns[column];
    if (!known.style) {
        known.style = decideNumberStyle(m_choice, known.evidence, m_evidence, m_header.rows.separator,
                                        [&](const std::string&) { return m_file.locate(known.doubtfulOffset); });
    }
    return *known.style;
}

bool NamedCsv::next() {
    while (m_reader.next()) {
        const CsvRow row = m_reader.row();
        const auto filled = [](std::string_view field) { return !field.empty(); };
        if (std::ranges::count_if(row, filled) < 2 || row[0] == "Total" || text(m_nameColumn).empty()) {
            ++m_otherLines;
        } else if (std::any_of(row.begin() + static_cast<std::ptrdiff_t>(std::min(row.size(), m_header.names.size())),
                               row.end(), filled)) {
            throw InputError(where(),
                             "this row has more cells than the header has names. Put quotes around a cell that "
                             "holds the separator.");
        } else if (row[0] != m_header.names[0] || row[1] != m_header.names[1]) {
            return true;
        } else if (!std::equal(m_header.names.begin(), m_header.names.end(), row.begin(),
                               row.begin() +
                                   static_cast<std::ptrdiff_t>(std::min(row.size(), m_header.names.size())))) {
            throw InputError(where(), "a table with other columns starts here. Give it a file of its own.");
        }
    }
    return false;
}

std::optional<double> NamedCsv::number(std::optional<std::size_t> column) const {
    const std::string_view cell = text(column);
    const auto number = cell.empty() ? std::nullopt : parseNumber(cell, styleOf(*column));
    if (!number && !meansMissing(cell)) {
        throw InputError(where(),
                         "'" + std::string(cell) + "' in the column '" + m_header.names[*column] + "' is not a number");
    }
    return number;
}

Value NamedCsv::value(std::size_t column) const {
    const auto number = parseNumber(text(column), styleOf(column));
    if (!number || parsePlainInteger(text(column)) || !std::isfinite(*number)) {
        return valueFromText(text(column));
    }
    return valueOfNumber(*number);
}

bool NamedCsv::flag(std::optional<std::size_t> column) const {
    // pandas and spreadsheets may save a 1 as 1.0 or 1,00.
    return isOneOf(toLower(text(column)), "true yes wahr vrai") ||
           parsePlainNumber(replaceAll(std::string(text(column)), ",", ".")) == 1;
}

std::vector<std::string> NamedCsv::warnings() const {
    std::vector<std::string> warnings;
    if (m_reader.cutShort()) {
        warnings.emplace_back(cutShortWarning);
    }
    if (m_otherLines > 0) {
        warnings.push_back("passed over " + countOf(m_otherLines, "line") + " of other text among the results");
    }
    return warnings;
}

} // namespace gridtune
