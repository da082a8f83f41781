#pragma once

#include "analysis/ranking.hpp"

#include <QString>

#include <functional>

namespace gridtune {

/// One column of the table of measurements. It has `value` if it holds a field or a word, else `number`.
struct TableColumn {
    /// The heading in CSV.
    std::string key;
    /// The heading on screen, with the unit.
    QString title;
    /// Null for none. It points into the sweep, or to a constant.
    std::function<const Value*(const Measurement&)> value;
    /// The figure, or for a column with `value` its place in the order of values. Empty is unknown.
    std::function<std::optional<double>(const Measurement&)> number;
    /// How `number` is written on screen.
    std::function<QString(double)> format;
};

/// Cases, parameters, speedups, metrics, status, and the resources that some measurement knows.
std::vector<TableColumn> tableColumns(const Ranking& ranking);

} // namespace gridtune
