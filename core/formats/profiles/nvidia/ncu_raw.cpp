#include "formats/profiles/nvidia/readers.hpp"

#include "formats/profiles/nvidia/ncu_table.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune::nvidia {
namespace {

bool isInCapitals(std::string_view name) {
    return std::ranges::none_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

/// Takes a row for each launch, in which each metric has a column.
class RawRows {
public:
    RawRows(const std::vector<std::string>& headings, const ProfileNumbers& numbers)
        : m_headings(headings), m_columns(headings), m_table("ncu-raw", numbers) {
        setUnits({});
    }

    /// False if the row is damaged, or no part of the table.
    bool take(CsvRow row) {
        if (row.size() > m_headings.size() && !row[m_headings.size()].empty()) {
            return false;
        }
        if (fieldOf(row, m_columns.id).empty() && fieldOf(row, m_columns.kernel).empty()) {
            setUnits(row);
            return true;
        }
        const std::size_t known = m_table.launches();
        auto dispatch = 2 * row.size() > m_headings.size() ? m_table.launchOf(row, m_columns) : std::nullopt;
        if (dispatch && *dispatch < known) {
            dispatch = m_table.launchAgain(*dispatch);
        }
        bool whole = dispatch.has_value();
        for (auto& [column, slot] : m_slots) {
            whole = dispatch && m_table.set(slot, *dispatch, fieldOf(row, column)) && whole;
        }
        return whole;
    }

    NcuTable& table() { return m_table; }

private:
    /// The command line gives units a row of their own. The GUI writes "name [unit]".
    void setUnits(CsvRow units) {
        m_slots.clear();
        for (std::size_t column = 0; column < m_headings.size(); ++column) {
            const std::string_view heading = m_headings[column];
            const std::size_t open = heading.ends_with(']') ? heading.rfind('[') : std::string_view::npos;
            const std::string_view name = trim(heading.substr(0, open));
            const std::string_view unit = open == std::string_view::npos
                                              ? fieldOf(units, column)
                                              : heading.substr(open + 1, heading.size() - open - 2);
            if (name.find('_') != std::string_view::npos && name.find_first_of(" /") == std::string_view::npos) {
                m_slots.emplace_back(column, MetricSlot(isInCapitals(name) ? toLower(name) : std::string(name), unit));
            }
        }
    }

    const std::vector<std::string>& m_headings;
    LaunchColumns m_columns;
    NcuTable m_table;
    std::vector<std::pair<std::size_t, MetricSlot>> m_slots;
};

} // namespace

Profile readNcuRaw(const InputFile& file, const CsvHeader& header, const ProfileLoadOptions& options) {
    const auto read = [&](ProfileNumbers& numbers) {
        RawRows rows(header.names, numbers);
        CsvReader reader(file, header.rows);
        reader.expectFields(header.names.size());
        while (reader.next()) {
            if (!rows.take(reader.row()) && !repeatsHeader(reader, header) && reader.row().size() > 4) {
                rows.table().skipRow(reader.rowOffset());
            }
        }
        if (reader.cutShort()) {
            rows.table().markCutShort();
        }
        numbers = rows.table().numbers();
        return std::move(rows.table());
    };
    return readInOneStyle(options.numberStyle, header.rows.separator, read).finish(file);
}

Profile readNcuTransposed(const InputFile& file, CsvRange rows, const ProfileLoadOptions& options) {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> launches;
    CsvReader reader(file, rows);
    while (reader.next()) {
        if (headings.empty()) {
            launches.resize(reader.row().size() - 1);
            reader.expectFields(reader.row().size());
        }
        if (2 * reader.row().size() <= launches.size()) {
            continue;
        }
        headings.emplace_back(reader.field(0));
        for (std::size_t i = 0; i < launches.size(); ++i) {
            launches[i].emplace_back(reader.field(i + 1));
        }
    }
    std::erase_if(launches, [](const std::vector<std::string>& launch) { return launch.front().empty(); });
    const auto read = [&](ProfileNumbers& numbers) {
        RawRows table(headings, numbers);
        for (const std::vector<std::string>& launch : launches) {
            if (!table.take(std::vector<std::string_view>(launch.begin(), launch.end()))) {
                table.table().skipRow(rows.begin);
            }
        }
        if (reader.cutShort()) {
            table.table().markCutShort();
        }
        numbers = table.table().numbers();
        return std::move(table.table());
    };
    return readInOneStyle(options.numberStyle, rows.separator, read).finish(file);
}

} // namespace gridtune::nvidia
