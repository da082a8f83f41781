#include "formats/sweeps/own_table.hpp"

#include "formats/sweeps/vocabulary.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// gridtune writes the cases before the parameters, but does not mark where they meet.
void splitOwnDimensions(ResultTable& table) {
    const std::vector<ResultColumn*> columns = table.columnsWith(Role::Parameter);
    const auto named = [](Role role) {
        return [role](const ResultColumn* column) { return dimensionRoleOf(column->name) == role; };
    };
    const auto firstParameter = std::ranges::find_if(columns, named(Role::Parameter));
    const auto casesEnd = std::find_if(std::reverse_iterator(firstParameter), columns.rend(), named(Role::Case)).base();
    // Parameters may have names such as "k" or "width", so a table that seems to have none may well be misread.
    const bool leavesNoParameter = casesEnd == columns.end();
    for (auto column = columns.begin(); column != firstParameter; ++column) {
        const bool isCase = column < casesEnd;
        (*column)->role = isCase ? Role::Case : Role::Parameter;
        (*column)->doubt = !isCase             ? "its name does not tell a parameter from a case"
                           : leavesNoParameter ? "no column is named like a parameter"
                                               : "";
    }
}

/// The column `target` ends in the label where that tells targets apart, and would give it to the device.
void readOwnLabels(ResultTable& table, const TextColumn& labels, const TextColumn& names) {
    ResultColumn& target = table.columns[1];
    std::map<std::string_view, std::uint32_t> targetOfLabel;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::string_view label = labels[row];
        const auto [known, isNew] = targetOfLabel.try_emplace(label, static_cast<std::uint32_t>(table.targets.size()));
        if (isNew) {
            table.targets.push_back({.label = std::string(label)});
        }
        table.rows[row].target = known->second;
        if (const std::string_view name = names[row]; name == label) {
            target.setCode(row, PointTable::absent);
        } else if (name.ends_with("/" + std::string(label))) {
            target.setValue(row, std::string(name.substr(0, name.size() - label.size() - 1)));
        }
    }
}

void readOwnObjectives(ResultTable& table, const TextColumn& cells) {
    std::map<const ResultColumn*, Role> stated;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::size_t sign = cells[row].rfind('=');
        const auto role = roleFromName(cells[row].substr(sign + 1));
        const auto metric = std::ranges::find(table.columns, cells[row].substr(0, sign), &ResultColumn::name);
        if (role && isMetric(*role) && metric != table.columns.end() && isMetric(metric->role)) {
            if (stated.try_emplace(&*metric, *role).first->second != *role) {
                throw InputError("ranks some rows by a higher '" + metric->name +
                                 "' and some by a lower. Give each kind its own column.");
            }
            metric->role = *role;
            metric->doubt.clear();
            table.rows[row].objective = &*metric;
        }
    }
}

} // namespace

std::optional<std::size_t> statusOfOwnTable(const TextTable& table) {
    const auto& columns = table.columns;
    for (std::size_t i = 2; i + 1 < columns.size() && columns[0].heading == "group" && columns[1].heading == "target";
         ++i) {
        if (columns[i].heading == "status" && columns[i + 1].heading == timeMetricName) {
            return i;
        }
    }
    return std::nullopt;
}

bool describesOwnSweep(const TextColumn& column) {
    return column.heading == csvLabelHeading || column.heading == csvObjectiveHeading;
}

void finishOwnTable(ResultTable& table, const TextTable& text) {
    table.statusIsBinding = true;
    splitOwnDimensions(table);
    for (const TextColumn& column : text.columns) {
        if (column.heading == csvLabelHeading) {
            readOwnLabels(table, column, text.columns[1]);
        } else if (column.heading == csvObjectiveHeading) {
            readOwnObjectives(table, column);
        }
    }
}

} // namespace gridtune
