#include "formats/sweeps/apply_choices.hpp"

#include "formats/input/units.hpp"
#include "formats/sweeps/vocabulary.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

ResultColumn* columnCalled(ResultTable& table, const std::string& name) {
    for (const auto member : {&ResultColumn::name, &ResultColumn::heading}) {
        for (ResultColumn& column : table.columns) {
            if (!name.empty() && column.*member == name) {
                return &column;
            }
        }
    }
    return nullptr;
}

void assignRole(ResultColumn& column, Role role) {
    if (isMetric(role) && !column.isNumeric()) {
        throw InputError("'" + column.name + "' holds text, so it cannot be a metric");
    }
    column.role = role;
    column.doubt.clear();
    if (!isMetric(role) && role != Role::Ignore) {
        column.makeCoded();
    }
}

enum class TimeFit : std::uint8_t { None, Side, Plain, OfKernel, Objective, Own };

TimeFit fitAsTime(const ResultColumn& column, const ResultColumn* objective, bool hasMainMetric) {
    if (column.role != Role::LowerIsBetter || !millisecondsPer(column.unit)) {
        return TimeFit::None;
    }
    if (column.name == timeMetricName || &column == objective) {
        return column.name == timeMetricName ? TimeFit::Own : TimeFit::Objective;
    }
    if (hasWordOf(column.name, "std stdev stddev compile compilation") || (hasMainMetric && isYardstick(column.name))) {
        return TimeFit::None;
    }
    return isSideMetric(column.name) || !column.doubt.empty() ? TimeFit::Side
           : hasWordOf(column.name, "kernel gpu median")      ? TimeFit::OfKernel
                                                              : TimeFit::Plain;
}

const ResultColumn* chooseTime(ResultTable& table, const ResultColumn* objective) {
    const bool hasMainMetric = std::ranges::any_of(
        table.columns, [](const ResultColumn& column) { return isMetric(column.role) && !isSideMetric(column.name); });
    const ResultColumn* best = nullptr;
    const ResultColumn* rival = nullptr;
    TimeFit bestFit = TimeFit::None;
    for (const ResultColumn& column : table.columns) {
        const TimeFit fit = fitAsTime(column, objective, hasMainMetric);
        if (fit > bestFit) {
            best = &column;
            bestFit = fit;
            rival = nullptr;
        } else if (fit == bestFit && best != nullptr && rival == nullptr) {
            rival = &column;
        }
    }
    if (rival != nullptr && objective == nullptr) {
        table.warnings.push_back("took '" + best->name + "' for the time, though it could be '" + rival->name +
                                 "'. --objective COLUMN settles that.");
    }
    return best;
}

std::string describeGuess(const ResultColumn& column) {
    constexpr const char* phrases[] = {"a parameter",     "a case",           "the group", "the target",
                                       "lower is better", "higher is better", "ignored"};
    return "'" + column.name + "': " + phrases[static_cast<std::size_t>(column.role)] + " (" + column.doubt + ")";
}

} // namespace

MetricChoice applyChoices(ResultTable& table, const ImportChoices& choices) {
    for (const auto& [name, role] : choices.roles) {
        if (ResultColumn* column = columnCalled(table, name)) {
            assignRole(*column, role);
        }
    }
    for (const auto& [name, unit] : choices.units) {
        if (ResultColumn* column = columnCalled(table, name)) {
            if (!column->unit.empty() && column->unit != unit) {
                throw InputError("states that '" + name + "' is in " + column->unit + ", so it cannot be in " + unit);
            }
            column->unit = unit;
            if (const auto role = metricRoleOf("", unit); role && !choices.roles.contains(name)) {
                assignRole(*column, *role);
            }
        }
    }
    ResultColumn* objective = columnCalled(table, choices.objective);
    if (objective != nullptr && !isMetric(objective->role)) {
        throw InputError("'" + objective->name + "' is no metric. To rank by it, add --role '" + objective->name +
                         "=lower' or '=higher'.");
    }
    const ResultColumn* time = chooseTime(table, objective);
    return {objective == nullptr && choices.objective == timeMetricName ? time : objective, time};
}

void reportColumns(ResultTable& table, const ResultColumn* objective, ImportReport& report) {
    constexpr std::size_t sampleCount = 6;
    constexpr std::size_t mostGuessesNamed = 8;
    std::vector<std::string> guesses;
    for (ResultColumn& column : table.columns) {
        if (isMetric(column.role) && &column != objective && !column.mayBeDimension) {
            column.doubt.clear(); // nothing is ranked by it
        }
        report.columns.push_back({column.name, column.heading, column.role, column.unit, &column == objective,
                                  column.isNumeric(), column.samples(sampleCount), column.doubt});
        if (!column.doubt.empty() && guesses.size() < mostGuessesNamed) {
            guesses.push_back(describeGuess(column));
        }
    }
    if (!guesses.empty()) {
        table.warnings.push_back("guessed " + join(guesses, "; ") + ". --role COLUMN=ROLE settles a guess.");
    }
    if (objective != nullptr && objective->unit.empty() &&
        hasWordOf(objective->name, "time runtime duration latency elapsed")) {
        table.warnings.push_back("'" + objective->name +
                                 "' has no unit, so no time is shown. Give it one, as in --unit '" + objective->name +
                                 "=ms'.");
        for (ImportedColumn& column : report.columns) {
            column.doubt = column.objective ? "it states no unit" : column.doubt;
        }
    }
    report.tableForm = table.form;
}

} // namespace gridtune
