#include "analysis/compare/pivot.hpp"

#include "analysis/compare/comparison_text.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace gridtune {
namespace {

/// Sorts the column's levels into `sorted`, and returns each code's place there.
std::vector<std::size_t> placesOfLevels(const std::vector<Value>& levels, std::vector<Value>& sorted) {
    sorted = levels;
    std::ranges::sort(sorted, valueLess);
    std::vector<std::size_t> places;
    places.reserve(levels.size());
    for (const Value& level : levels) {
        places.push_back(std::ranges::lower_bound(sorted, level, valueLess) - sorted.begin());
    }
    return places;
}

std::pair<int, double> concernOf(const Comparison& comparison, const ComparedRow& row, std::size_t side) {
    const SideFigure& figure = row.figures[side];
    if (comparison.isBroken(row, side)) {
        return {0, 0};
    }
    if (!figure.speedup) {
        return {comparison.isMatched(row, side) ? 3 : 4, 0};
    }
    return {figure.verdict == Verdict::Slower ? 1 : 2, figure.speedup->value};
}

Fields varyingFieldsOf(const Comparison& comparison, const ComparedRow& row) {
    Fields fields = comparison.points.at(row.point);
    std::erase_if(fields, [&](const Field& field) { return std::ranges::count(comparison.constant, field) > 0; });
    return fields;
}

std::string subjectPrefix(const Comparison& comparison, const ComparedRow& row) {
    return comparison.subjects.size() > 1 ? comparison.subjects[row.subject].shortName + " " : "";
}

} // namespace

std::vector<std::string> axisFields(const Comparison& comparison) {
    const PointTable& points = comparison.points;
    std::vector<std::string> names;
    std::ranges::copy_if(points.names(), std::back_inserter(names),
                         [&](const std::string& name) { return points.levels(*points.column(name)).size() > 1; });
    std::ranges::stable_sort(names, std::greater(), [&](const std::string& name) {
        const std::size_t column = *points.column(name);
        const std::vector<Value>& levels = points.levels(column);
        return std::tuple(toNumber(levels.front()) && toNumber(levels.back()),
                          std::ranges::count(comparison.caseColumns, column) > 0, levels.size());
    });
    return names;
}

Pivot pivotRows(const Comparison& comparison, const std::vector<std::string>& fields) {
    const PointTable& points = comparison.points;
    Pivot pivot;
    std::vector<std::size_t> columns;
    std::vector<std::vector<std::size_t>> places;
    for (const std::string& name : fields) {
        const auto column = points.column(name);
        if (!column) {
            return {};
        }
        places.push_back(placesOfLevels(points.levels(*column), pivot.levels.at(columns.size())));
        columns.push_back(*column);
    }
    std::map<std::vector<std::uint32_t>, std::size_t> sliceOf;
    std::vector<std::uint32_t> key(points.names().size() + 1);
    for (std::size_t i = 0; i < comparison.rows.size(); ++i) {
        const ComparedRow& row = comparison.rows[i];
        for (std::size_t column = 0; column + 1 < key.size(); ++column) {
            key[column] = points.code(row.point, column);
        }
        key.back() = row.subject;
        if (std::ranges::any_of(columns, [&](std::size_t column) { return key[column] == PointTable::absent; })) {
            ++pivot.rowsLeftOut;
            continue;
        }
        PivotSlice::Place place{i, {}};
        for (std::size_t axis = 0; axis < columns.size(); ++axis) {
            place.level.at(axis) = places[axis][key[columns[axis]]];
            key[columns[axis]] = 0;
        }
        const auto [known, isNew] = sliceOf.try_emplace(key, pivot.slices.size());
        if (isNew) {
            pivot.slices.push_back({.name = shortRowName(comparison, row, fields)});
        }
        pivot.slices[known->second].places.push_back(place);
    }
    for (PivotSlice& slice : pivot.slices) {
        std::ranges::sort(slice.places, {}, &PivotSlice::Place::level);
    }
    return pivot;
}

std::string shortRowName(const Comparison& comparison, const ComparedRow& row,
                         const std::vector<std::string>& without) {
    Fields fields = varyingFieldsOf(comparison, row);
    std::erase_if(fields, [&](const Field& field) { return std::ranges::count(without, field.name) > 0; });
    const std::string& subject = comparison.subjects[row.subject].shortName;
    if (fields.empty()) {
        return subject.empty() && without.empty() ? rowName(comparison, row) : subject;
    }
    return subjectPrefix(comparison, row) + toText(fields);
}

std::vector<std::string> fieldsOfRowNames(const Comparison& comparison) {
    std::vector<std::string> names;
    for (std::size_t column = 0; column < comparison.points.names().size(); ++column) {
        const auto lacks = [&](const ComparedRow& row) {
            return comparison.points.code(row.point, column) == PointTable::absent;
        };
        if (std::ranges::any_of(comparison.rows, lacks)) {
            return {};
        }
    }
    if (!comparison.rows.empty()) {
        std::ranges::transform(varyingFieldsOf(comparison, comparison.rows.front()), std::back_inserter(names),
                               &Field::name);
    }
    return names;
}

std::string rowValuesName(const Comparison& comparison, const ComparedRow& row) {
    std::vector<std::string> values;
    std::ranges::transform(varyingFieldsOf(comparison, row), std::back_inserter(values),
                           [](const Field& field) { return toText(field.value); });
    return subjectPrefix(comparison, row) + join(values, ", ");
}

std::vector<std::size_t> rowsWorstFirst(const Comparison& comparison) {
    const std::vector<std::size_t> candidates = comparison.candidates();
    std::vector<std::pair<int, double>> concerns(comparison.rows.size(), {std::numeric_limits<int>::max(), 0});
    for (std::size_t i = 0; i < concerns.size(); ++i) {
        for (const std::size_t side : candidates) {
            concerns[i] = std::min(concerns[i], concernOf(comparison, comparison.rows[i], side));
        }
    }
    std::vector<std::size_t> order(concerns.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t row) { return concerns[row]; });
    return order;
}

} // namespace gridtune
