#include "formats/sweeps/text_table.hpp"

#include "export/csv_writer.hpp"
#include "formats/input/bounds.hpp"
#include "formats/input/numbers.hpp"
#include "formats/input/units.hpp"
#include "formats/sweeps/importers.hpp"
#include "formats/sweeps/table_layout.hpp"
#include "formats/sweeps/vocabulary.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// Spreadsheets keep a cell as text by writing ="007", and web pages pad with no-break spaces.
std::string_view cleanCell(std::string_view cell) {
    if (cell.empty() || (cell.front() >= '0' && cell.front() <= '9' && cell.back() > ' ' && cell.back() <= '9')) {
        return cell;
    }
    constexpr std::string_view hardSpace = "\u00A0";
    for (cell = trim(cell); cell.starts_with(hardSpace);) {
        cell.remove_prefix(hardSpace.size());
    }
    while (cell.ends_with(hardSpace)) {
        cell.remove_suffix(hardSpace.size());
    }
    if (cell.size() >= 3 && cell.starts_with("=\"") && cell.ends_with('"')) {
        return cell.substr(2, cell.size() - 3);
    }
    return cell.starts_with('\'') && isFigure(cell.substr(1)) ? cell.substr(1) : withoutFormulaGuard(cell);
}

/// East Asian keyboards type digits and brackets in their full-width forms, U+FF01 to U+FF5E.
std::string withNarrowForms(std::string_view text) {
    std::string narrow;
    while (!text.empty()) {
        const bool isWide = text.size() >= 3 && text.substr(0, 3) >= "\uFF01" && text.substr(0, 3) <= "\uFF5E";
        narrow += isWide ? static_cast<char>(0x20 + ((text[1] & 1) << 6) + (text[2] & 0x3F)) : text[0];
        text.remove_prefix(isWide ? 3 : 1);
    }
    return narrow;
}

void addCell(TextColumn& column, std::string_view cell) {
    if (cell.starts_with('\xEF') && isFigure(withNarrowForms(cell))) {
        column.add(withNarrowForms(cell));
    } else {
        column.add(cell);
    }
}

/// A last line without its end may have lost digits, and would then pass for a record time.
bool lastCellLooksCut(const TextColumn& column) {
    const std::string_view last = column[column.size() - 1];
    for (std::size_t row = 0; row + 1 < column.size(); ++row) {
        if (column[row].size() <= last.size() && isFigure(column[row])) {
            return false;
        }
    }
    return column.size() > 3 && isFigure(last);
}

bool isFilled(std::string_view cell) {
    return !cell.empty();
}

/// A note, or a row of totals.
bool isAside(CsvRow row, const TextTable& table) {
    const auto first = std::ranges::find_if(row, isFilled);
    if (std::none_of(first + 1, row.end(), isFilled)) {
        return !isFigure(*first);
    }
    if (first->front() <= '9' || table.offsets.empty() ||
        !isOneOf(toLower(*first), "total total: totals sum mean average avg summe gesamt")) {
        return false;
    }
    // Among names, and with a cell beside it, it is a kernel that happens to be called so.
    const auto column = static_cast<std::size_t>(first - row.begin());
    return toLower(*first).starts_with("total") ||
           (column + 1 < table.columns.size() &&
            (isFigure(table.columns[column][0]) || (first[1].empty() && isFilled(table.columns[column + 1][0]))));
}

bool repeatsHeader(CsvRow row, const std::vector<std::string>& names) {
    const std::size_t count = std::min(row.size(), names.size());
    return std::equal(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(count), names.begin());
}

void readRows(const InputFile& file, const CsvHeader& header, TextTable& table) {
    const std::size_t width = table.columns.size();
    CsvReader reader(file, header.rows);
    reader.expectFields(width -
                        static_cast<std::size_t>(std::find_if(header.names.rbegin(), header.names.rend(), isFilled) -
                                                 header.names.rbegin()));
    std::vector<std::uint64_t> asides;
    std::uint64_t cells = 0;
    while (reader.next()) {
        const CsvRow row = reader.row();
        if (isDecoration(reader.field(0), reader.field(1)) || repeatsHeader(row, header.names)) {
            continue;
        }
        if (isAside(row, table)) {
            asides.push_back(reader.rowOffset());
            continue;
        }
        if (row.size() > width && std::ranges::any_of(row.subspan(width), isFilled)) {
            throw InputError(reader.where(),
                             "this row has " + countOf(row.size(), "cell") + ", but the table has " +
                                 countOf(width, "column") +
                                 ". Put quotes around a cell that holds the separator, such as a decimal comma.");
        }
        refuseIfSparse(table.offsets.size(), width, cells += row.size());
        for (std::size_t i = 0; i < width; ++i) {
            addCell(table.columns[i], cleanCell(reader.field(i)));
        }
        if (reader.rowIsUnfinished() && lastCellLooksCut(table.columns.back())) {
            table.warnings.push_back("the file stops right after '" + std::string(row.back()) +
                                     "', its column's shortest number. Check that it was not cut short.");
        }
        table.offsets.push_back(reader.rowOffset());
    }
    if (!asides.empty()) {
        table.warnings.push_back("passed over " + countOf(asides.size(), "line") + " of notes or totals, from line " +
                                 std::to_string(file.locate(asides.front()).line));
    }
    if (reader.cutShort()) {
        table.warnings.emplace_back(cutShortWarning);
    }
}

} // namespace

void TextColumn::add(std::string_view cell) {
    if (m_text.size() + cell.size() > UINT32_MAX) {
        throw InputError("has a column of more than 4 GiB. Split the table.");
    }
    m_text += cell;
    m_ends.push_back(static_cast<std::uint32_t>(m_text.size()));
}

bool isFigure(std::string_view cell) {
    const auto [number, unit] = splitUnit(cell);
    return !number.empty() && (parseNumber(number, NumberStyle::Point) || parseNumber(number, NumberStyle::Comma)) &&
           (unit.empty() || findUnit(unit));
}

TextTable readTextTable(const InputFile& file) {
    auto layout = findTableLayout(file);
    // A header that fills the head leaves no row there to show the layout.
    if (layout ? layout->header.names.size() > mostResultColumns
               : splitCsvLine(headLineAt(file, 0).text, ',').size() > mostResultColumns) {
        throw UnknownFormat(file.at(0), std::string(tooManyColumns));
    }
    if (!layout) {
        throw UnknownFormat(file.at(0), "holds no table of numbers, and is of no other format that gridtune reads");
    }
    TextTable table{.titles = std::move(layout->titles), .separator = layout->header.rows.separator};
    for (const std::string& name : layout->header.names) {
        table.columns.emplace_back().heading = withNarrowForms(cleanCell(name));
    }
    readRows(file, layout->header, table);
    std::erase_if(table.columns, [](const TextColumn& column) { return column.heading.empty() && column.isBlank(); });
    return table;
}

} // namespace gridtune
