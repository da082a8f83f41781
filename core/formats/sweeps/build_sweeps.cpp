#include "formats/sweeps/build_sweeps.hpp"

#include "formats/input/bounds.hpp"
#include "formats/input/units.hpp"
#include "formats/merge.hpp"
#include "formats/sweeps/apply_choices.hpp"
#include "formats/sweeps/vocabulary.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

using RowList = std::vector<std::uint32_t>;

constexpr std::size_t mostSweeps = 100'000;

struct NamesInPath {
    std::string group;
    std::string arch;
};

/// "saxpy" and "gfx90a" from "saxpy_gfx90a.csv.gz".
NamesInPath namesInPath(const Path& file) {
    std::string stem = (file.extension() == ".gz" ? file.stem() : file).stem().string();
    for (const char* prefix : {"gfx", "sm_"}) {
        const std::size_t at = stem.find(prefix);
        if (at == std::string::npos ||
            (at > 0 && std::string_view("_-. ").find(stem[at - 1]) == std::string_view::npos)) {
            continue;
        }
        const std::size_t end = std::min(stem.find_first_not_of("0123456789abcdef", at + 3), stem.size());
        if (std::string arch = architectureIn(stem.substr(at, end - at)); !arch.empty() && end - at >= 5) {
            stem.erase(at > 0 ? at - 1 : 0, end - at + 1);
            return {stem.empty() ? "sweep" : stem, std::move(arch)};
        }
    }
    return {stem, ""};
}

void addToTarget(Target& target, const std::string& column, const std::string& text) {
    if (squashed(column) == "label") {
        target.label = text;
        return;
    }
    // targetName() writes "arch/device/label", less the parts that are not needed.
    const std::string_view first = split(text, '/').front();
    if (const std::string arch = architectureIn(first); !arch.empty()) {
        target.arch = arch;
        target.device = first.size() < text.size() ? text.substr(first.size() + 1) : target.device;
    } else if (isOneOf(squashed(column), "arch architecture")) {
        target.arch = baseArchitecture(text);
    } else if (text != "unknown") {
        (target.device.empty() ? target.device : target.label) += text;
    }
}

bool hasPlausibleSpread(const Measurement& measurement) {
    const Interval interval = measurement.interval.value_or(Interval());
    return interval.low >= 0 && interval.low <= interval.high && isPlausible(interval.low) &&
           isPlausible(interval.high) &&
           (!measurement.details || std::ranges::all_of(measurement.details->samples, isPlausible));
}

/// Copies rows' values into a PointTable, translating each level once.
class PointCopier {
public:
    PointCopier(const std::vector<ResultColumn*>& columns, const RowList& rows, PointTable& points) : m_points(points) {
        for (const ResultColumn* column : columns) {
            if (std::ranges::any_of(rows, [&](std::uint32_t row) { return column->code(row) != PointTable::absent; })) {
                std::string name = column->name;
                while (points.column(name)) {
                    name += '_';
                }
                points.addColumn(name);
                m_columns.push_back(column);
            }
        }
        m_translations.resize(m_columns.size());
        m_codes.resize(m_columns.size());
    }

    PointIndex add(std::size_t row) {
        for (std::size_t i = 0; i < m_columns.size(); ++i) {
            const PointTable::Code code = m_codes[i] = m_columns[i]->code(row);
            if (code != PointTable::absent) {
                const auto [known, isNew] = m_translations[i].try_emplace(code);
                if (isNew) {
                    known->second = m_points.addLevel(i, m_columns[i]->levels()[code]);
                }
                m_codes[i] = known->second;
            }
        }
        return m_points.addCodes(m_codes);
    }

private:
    PointTable& m_points;
    std::vector<const ResultColumn*> m_columns;
    std::vector<std::unordered_map<PointTable::Code, PointTable::Code>> m_translations;
    std::vector<PointTable::Code> m_codes;
};

class SweepBuilder {
public:
    SweepBuilder(ResultTable& table, const ImportChoices& choices, ImportReport& report)
        : m_table(table), m_choices(choices), m_report(report), m_chosen(applyChoices(table, choices)),
          m_inPath(namesInPath(report.file)), m_groups(table.columnsWith(Role::Group)),
          m_targets(table.columnsWith(Role::Target)) {}

    Study build() {
        Study study{.format = m_report.format};
        const std::vector<RowList> rows = partition(study.sweeps);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            fill(study.sweeps[i], rows[i]);
        }
        if (m_unusable > 0) {
            m_table.warnings.push_back(countOf(m_unusable, "result") +
                                       " with a missing, zero or negative figure: counted as runtime_failed");
        }
        reportColumns(m_table, m_firstObjective, m_report);
        study.warnings = std::move(m_table.warnings);
        return study;
    }

private:
    /// Starts a sweep for each group and target, and returns the rows of each.
    std::vector<RowList> partition(std::vector<Sweep>& sweeps) {
        std::vector<RowList> rows;
        std::map<std::vector<std::uint32_t>, std::size_t> byCodes;
        std::map<std::array<std::string, 4>, std::size_t> byName; // two spellings may be one target
        std::vector<std::uint32_t> codes;
        for (std::uint32_t row = 0; row < m_table.rows.size(); ++row) {
            codes.assign(1, m_table.rows[row].target);
            for (const auto* columns : {&m_groups, &m_targets}) {
                for (const ResultColumn* column : *columns) {
                    codes.push_back(column->code(row));
                }
            }
            const auto [known, isNew] = byCodes.try_emplace(codes);
            if (byCodes.size() > mostSweeps) {
                throw InputError("holds more than 100,000 groups and targets. If a column names single runs, leave it "
                                 "out with --role 'COLUMN=ignore'.");
            }
            if (isNew) {
                Sweep sweep{.group = groupOf(row), .target = targetOf(row)};
                const std::array name{sweep.group, sweep.target.arch, sweep.target.device, sweep.target.label};
                known->second = byName.try_emplace(name, sweeps.size()).first->second;
                if (known->second == sweeps.size()) {
                    sweeps.push_back(std::move(sweep));
                    rows.emplace_back();
                }
            }
            rows[known->second].push_back(row);
        }
        return rows;
    }

    std::string groupOf(std::size_t row) {
        std::vector<std::string> parts;
        for (const ResultColumn* column : m_groups) {
            if (column->code(row) != PointTable::absent) {
                parts.push_back(toText(column->levels()[column->code(row)]));
            }
        }
        if (parts.empty()) {
            m_report.namesGroup = false;
            return m_choices.group.empty() ? m_inPath.group : m_choices.group;
        }
        return join(parts, "_");
    }

    Target targetOf(std::size_t row) {
        Target target = m_table.targets[m_table.rows[row].target];
        for (const ResultColumn* column : m_targets) {
            if (column->code(row) != PointTable::absent) {
                addToTarget(target, column->name, toText(column->levels()[column->code(row)]));
            }
        }
        target.arch = baseArchitecture(target.arch);
        m_report.namesArchitecture = m_report.namesArchitecture && !target.arch.empty();
        if (std::string conflict = completeTarget(target, m_choices.target); !conflict.empty()) {
            m_table.warnings.push_back(std::move(conflict));
        }
        if (target.arch.empty()) {
            target.arch = m_inPath.arch;
        }
        if (target.arch.empty() && target.device.empty()) {
            target.device = m_table.hostName;
        }
        return target;
    }

    /// The objective, then the time, then the rest. A metric that no row has is left out, unless none is left.
    std::vector<const ResultColumn*> metricsOf(const RowList& rows) const {
        const auto ranked =
            std::ranges::find_if(rows, [&](std::uint32_t row) { return m_table.rows[row].objective != nullptr; });
        const ResultColumn* own = ranked == rows.end() ? nullptr : m_table.rows[*ranked].objective;
        const auto rank = [&](const ResultColumn* column) {
            return column == m_chosen.objective ? 0
                   : column == own              ? 1
                   : column == m_chosen.time
                       ? 2
                       : 3 + (isSideMetric(column->name) ? 2 : 0) + (column->doubt.empty() ? 0 : 1);
        };
        std::vector<const ResultColumn*> metrics;
        for (const ResultColumn& column : m_table.columns) {
            if (isMetric(column.role)) {
                metrics.push_back(&column);
            }
        }
        if (metrics.empty()) {
            throw InputError("has no metric. Name one, as in --role 'COLUMN=lower' or '=higher'.");
        }
        const ResultColumn* fallback = *std::ranges::min_element(metrics, {}, rank);
        std::erase_if(metrics, [&](const ResultColumn* column) {
            return column != own &&
                   std::ranges::all_of(rows, [&](std::uint32_t row) { return std::isnan(column->number(row)); });
        });
        if (metrics.empty()) {
            return {fallback};
        }
        const ResultColumn* objective = *std::ranges::min_element(metrics, {}, rank);
        std::ranges::stable_sort(metrics, {}, [&](const ResultColumn* column) {
            return column == objective ? 0 : column == m_chosen.time ? 1 : 2;
        });
        return metrics;
    }

    void fill(Sweep& sweep, const RowList& rows) {
        const std::vector<const ResultColumn*> metrics = metricsOf(rows);
        m_firstObjective = m_firstObjective != nullptr ? m_firstObjective : metrics.front();
        for (const ResultColumn* column : metrics) {
            sweep.metrics.push_back(column == m_chosen.time
                                        ? Metric{std::string(timeMetricName), "ms", false}
                                        : Metric{column->name, column->unit, column->role == Role::HigherIsBetter});
        }
        PointCopier configs(m_table.columnsWith(Role::Parameter), rows, sweep.configs);
        PointCopier cases(m_table.columnsWith(Role::Case), rows, sweep.cases);
        sweep.measurements.reserve(rows.size());
        for (const std::uint32_t index : rows) {
            ResultRow& row = m_table.rows[index];
            row.measurement.config = configs.add(index);
            row.measurement.workload = cases.add(index);
            sweep.defaultConfig = row.isDefault ? row.measurement.config : sweep.defaultConfig;
            sweep.pick = row.isPick ? row.measurement.config : sweep.pick;
            if (row.measured) {
                fillValues(row, index, metrics);
                sweep.measurements.push_back(std::move(row.measurement));
            }
        }
        if (m_table.emptyConfigIsDefault && !sweep.defaultConfig && sweep.configs.size() > 1) {
            sweep.defaultConfig = sweep.configs.find({});
        }
        sweep.provenance.machine = m_table.machine;
        sweep.provenance.machine.push_back({"imported from", m_report.file.filename().string()});
    }

    void fillValues(ResultRow& row, std::size_t index, const std::vector<const ResultColumn*>& metrics) {
        Measurement& measurement = row.measurement;
        if (measurement.status != Status::Ok) {
            return;
        }
        measurement.values.reserve(metrics.size());
        for (const ResultColumn* column : metrics) {
            const double given = column->number(index);
            const bool marksFailure = given >= failureMark && (column == metrics.front() || column == m_chosen.time);
            const double number = isPlausible(given) && !marksFailure ? given : unknownNumber;
            measurement.values.push_back(column != m_chosen.time ? number
                                         : number > 0            ? scaled(number, m_timeFactor)
                                                                 : unknownNumber);
        }
        // Programs write 0 or a negative number for a run that failed. Only a count, such as of spills, can be 0.
        const ResultColumn& objective = *metrics.front();
        const double figure = measurement.values.front();
        const bool lacksChoice = std::isnan(figure) && &objective == m_chosen.objective && row.objective != nullptr &&
                                 row.objective->number(index) > 0;
        const bool mayBeZero = &objective == m_chosen.objective && objective.role == Role::LowerIsBetter;
        const bool isVouchedFor = m_table.statusIsBinding && row.objective == &objective && &objective != m_chosen.time;
        if (!(figure > 0) && !lacksChoice && !(figure == 0 && mayBeZero) && !isVouchedFor) {
            const double given = objective.number(index);
            row.fail(Status::RuntimeFailed, "the file gives " +
                                                (std::isnan(given) ? "no figure" : toText(Value(given))) + " for " +
                                                objective.name);
            measurement.values.clear();
            ++m_unusable;
        } else if (row.objective != &objective || !hasPlausibleSpread(measurement)) {
            forgetSamples(measurement);
        }
    }

    ResultTable& m_table;
    const ImportChoices& m_choices;
    ImportReport& m_report;
    MetricChoice m_chosen;
    double m_timeFactor = m_chosen.time != nullptr ? *millisecondsPer(m_chosen.time->unit) : 1;
    NamesInPath m_inPath;
    std::vector<ResultColumn*> m_groups;
    std::vector<ResultColumn*> m_targets;
    const ResultColumn* m_firstObjective = nullptr;
    std::size_t m_unusable = 0;
};

} // namespace

Study buildSweeps(ResultTable table, const ImportChoices& choices, ImportReport& report) {
    return SweepBuilder(table, choices, report).build();
}

std::string completeTarget(Target& target, const Target& supplied) {
    std::string conflict;
    const auto complete = [&](std::string& own, const std::string& given) {
        if (own.empty()) {
            own = given;
        } else if (!given.empty() && given != own) {
            conflict = "it was measured on '" + own + "', which '" + given + "' does not replace";
        }
    };
    complete(target.label, supplied.label);
    complete(target.device, supplied.device);
    const std::string arch = architectureIn(supplied.arch);
    complete(target.arch, arch.empty() ? baseArchitecture(supplied.arch) : arch);
    if (!target.cuCount && conflict.empty()) {
        target.cuCount = supplied.cuCount;
    }
    return conflict;
}

} // namespace gridtune
