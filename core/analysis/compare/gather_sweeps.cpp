#include "analysis/compare/gather.hpp"

#include "analysis/compare/peak_share.hpp"
#include "formats/input/units.hpp"
#include "support/statistics.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace gridtune {
namespace {

using RunsOfCell = std::vector<const Measurement*>;
using TargetKey = std::string (*)(const Target&);

/// The least of a target that tells each side's own targets apart. The rest may differ between the sides.
TargetKey targetKeyFor(const std::vector<Side>& sides) {
    static constexpr std::array<TargetKey, 5> keys{
        [](const Target&) { return std::string(); },
        [](const Target& target) { return target.arch; },
        [](const Target& target) { return target.label; },
        [](const Target& target) { return target.device; },
        [](const Target& target) { return target.arch + "/" + target.device + "/" + target.label; },
    };
    const auto separates = [&](TargetKey key) {
        return std::ranges::all_of(sides, [&](const Side& side) {
            std::map<std::string, const Target*> byKey;
            return std::ranges::all_of(side.sweeps, [&](const auto& sweep) {
                return byKey.try_emplace(key(sweep->target), &sweep->target).first->second->sameAs(sweep->target);
            });
        });
    };
    return *std::find_if(keys.begin(), keys.end() - 1, separates);
}

/// A table's group is its file's name, so two sides with one group each match whatever it is called.
bool groupsAreMereNames(const std::vector<Side>& sides) {
    std::set<std::string> all;
    for (const Side& side : sides) {
        for (const auto& sweep : side.sweeps) {
            if (sweep->group != side.sweeps.front()->group) {
                return false;
            }
            all.insert(sweep->group);
        }
    }
    return all.size() > 1;
}

/// What a figure of `own` is multiplied by to be one of `wanted`.
double unitFactor(const Metric& own, const Metric& wanted, const std::string& side) {
    if (own.higherIsBetter != wanted.higherIsBetter) {
        throw InputError("the sides disagree on whether higher or lower is better for '" + own.name + "', as " + side +
                         " shows. Say which, as in --role '" + own.name + "=higher'.");
    }
    const auto from = findUnit(own.unit);
    const auto to = findUnit(wanted.unit);
    if (own.unit == wanted.unit || (from && to && from->quantity == to->quantity)) {
        return own.unit == wanted.unit ? 1 : from->factor / to->factor;
    }
    const auto spelt = [](const Metric& metric) { return metric.unit.empty() ? "no unit" : metric.unit; };
    throw InputError("'" + own.name + "' has " + spelt(own) + " on " + side + ", but " + spelt(wanted) +
                     " on another side. Give the unit with --unit, or choose another --metric.");
}

void takeRepeats(SideFigure& figure, const Measurement& only, double factor) {
    if (only.details && only.details->samples.size() > 1) {
        figure.repeats = only.details->samples;
        std::ranges::transform(figure.repeats, figure.repeats.begin(), [&](double sample) { return sample * factor; });
        figure.repeatKind = only.details->runs.empty() ? RepeatKind::Samples : RepeatKind::Runs;
    } else if (only.interval && only.interval->low > 0 && std::isfinite(only.interval->high)) {
        figure.statedInterval = Interval{only.interval->low * factor, only.interval->high * factor};
        figure.repeatKind = RepeatKind::Stated;
    }
}

/// A program's runs each keep all their metrics.
void takeProgramRuns(SideFigure& figure, const Details& details, std::size_t metric, double factor) {
    for (const CommandRun& run : details.runs) {
        if (metric < run.values.size() && std::isfinite(run.values[metric])) {
            figure.repeats.push_back(run.values[metric] * factor);
        }
    }
    // Merging studies can reorder a sweep's metrics, but not those of its runs.
    if (!figure.repeats.empty() &&
        std::abs(medianOf(figure.repeats) - *figure.value) > 1e-9 * std::abs(*figure.value)) {
        figure.repeats.clear();
    }
    figure.repeatKind = figure.repeats.size() > 1 ? RepeatKind::Runs : RepeatKind::None;
}

SideFigure figureOfRuns(const RunsOfCell& runs, std::size_t metric, double factor) {
    SideFigure figure{.status = Status::Ok};
    std::vector<double> values;
    const Measurement* good = nullptr;
    for (const Measurement* run : runs) {
        figure.throttled = figure.throttled || run->throttled;
        if (run->status != Status::Ok) {
            ++figure.failedRuns;
            figure.status = figure.status == Status::WrongResult ? figure.status : run->status;
        } else if (const auto value = run->metric(metric)) {
            values.push_back(*value * factor);
            good = run;
        }
    }
    if (good == nullptr || figure.status == Status::WrongResult) {
        return {.status = figure.status};
    }
    figure.status = Status::Ok;
    figure.value = medianOf(values);
    if (values.size() > 1) {
        // Whole runs vary more than the samples within one, so they alone are the repeats.
        figure.repeats = std::move(values);
        figure.repeatKind = RepeatKind::Runs;
    } else if (metric == 0) {
        takeRepeats(figure, *good, factor);
    } else if (good->details) {
        takeProgramRuns(figure, *good->details, metric, factor);
    }
    if (!std::ranges::all_of(figure.repeats, [](double repeat) { return repeat > 0 && std::isfinite(repeat); })) {
        figure.repeatKind = RepeatKind::None;
    }
    return figure;
}

/// Adds the fields under names of their own, with 1024.0 as 1024. Returns whether the side's own field is among them.
bool addMatchedFields(Fields& key, Fields fields, const Side& side) {
    bool belongs = false;
    for (Field& field : fields) {
        if (side.only && field.name == side.only->name) {
            belongs = belongs || field.value == side.only->value;
            continue;
        }
        const auto* real = std::get_if<double>(&field.value);
        if (real != nullptr && std::abs(*real) < 1e15 && *real == std::floor(*real)) {
            field.value = static_cast<std::int64_t>(*real);
        }
        while (findValue(key, field.name) != nullptr) {
            field.name += '_';
        }
        key.push_back(std::move(field));
    }
    return belongs;
}

/// One sweep's part in a comparison.
struct SweepOnSide {
    const Sweep* sweep;
    std::size_t side;
    /// Its place among the side's sweeps.
    std::uint32_t input;
};

class SubjectGatherer {
public:
    SubjectGatherer(RowGatherer& rows, std::uint32_t subject) : m_rows(rows), m_subject(subject) {}

    void add(const SweepOnSide& part) {
        const Sweep& sweep = *part.sweep;
        const Side& side = m_rows.sides[part.side];
        const Metric wanted = m_rows.comparison.subjects[m_subject].metric;
        const std::size_t metric = sweep.metricIndex(wanted.name).value_or(SIZE_MAX);
        const double factor = metric == SIZE_MAX ? 1 : unitFactor(sweep.metrics[metric], wanted, side.name);
        const bool byConfig = m_rows.options.matching == Matching::Config;
        const SweepPeaks peaks(sweep, m_rows.options.devices);
        const std::set<ConfigIndex> wrong = byConfig ? std::set<ConfigIndex>() : wrongConfigs(sweep);
        for (const auto& [cell, runs] : cellsOf(sweep)) {
            const auto [workload, config] = cell;
            Fields key;
            Fields parameters;
            const bool inCase = addMatchedFields(key, sweep.cases.at(workload), side);
            const bool inConfig = addMatchedFields(byConfig ? key : parameters, sweep.configs.at(config), side);
            if (side.only && !inCase && !inConfig) {
                continue;
            }
            SideFigure figure =
                wrong.contains(config) ? SideFigure{.status = Status::WrongResult} : figureOfRuns(runs, metric, factor);
            figure.config = toText(parameters);
            figure.source = {part.input, config, workload};
            figure.peakShare = figure.value ? peaks.shareOf(runs) : std::nullopt;
            if (figure.peakShare) {
                m_rows.comparison.sides[part.side].peakSource = peaks.source();
            }
            SideFigure& held = m_rows.figure(m_subject, m_rows.comparison.points.add(key), part.side);
            if (!held.status || isBetter(figure, held, wanted)) {
                held = std::move(figure);
            }
        }
        for (const std::string& name : sweep.cases.names()) {
            if (const auto column = m_rows.comparison.points.column(name)) {
                m_rows.comparison.caseColumns.push_back(*column);
            }
        }
    }

private:
    std::map<std::pair<CaseIndex, ConfigIndex>, RunsOfCell> cellsOf(const Sweep& sweep) const {
        std::map<std::pair<CaseIndex, ConfigIndex>, RunsOfCell> cells;
        const bool onlyDefault = m_rows.options.matching == Matching::Default && sweep.configs.size() > 1;
        for (const Measurement& run : sweep.measurements) {
            if (!onlyDefault || run.config == sweep.defaultConfig) {
                cells[{run.workload, run.config}].push_back(&run);
            }
        }
        return cells;
    }

    /// A config that is wrong in one case is nobody's best in another.
    static std::set<ConfigIndex> wrongConfigs(const Sweep& sweep) {
        std::set<ConfigIndex> wrong;
        for (const Measurement& run : sweep.measurements) {
            if (run.status == Status::WrongResult) {
                wrong.insert(run.config);
            }
        }
        return wrong;
    }

    static bool isBetter(const SideFigure& figure, const SideFigure& held, const Metric& metric) {
        return figure.value &&
               (!held.value || (metric.higherIsBetter ? figure.value > held.value : figure.value < held.value));
    }

    RowGatherer& m_rows;
    std::uint32_t m_subject;
};

Metric sharedMetric(RowGatherer& rows, const std::string& subject, const std::vector<SweepOnSide>& parts) {
    const std::vector<Metric>& own = parts.front().sweep->metrics;
    std::optional<Metric> chosen;
    for (const Metric& metric : own) {
        // A sweep in which everything failed may list no metric, and its failures must still be shown.
        const auto has = [&](const SweepOnSide& part) {
            const auto worked = [](const Measurement& run) { return run.status == Status::Ok; };
            return part.sweep->metricIndex(metric.name) || std::ranges::none_of(part.sweep->measurements, worked);
        };
        if (std::ranges::all_of(parts, has)) {
            rows.offerMetric(metric.name);
            if (!chosen && (rows.options.metric.empty() || rows.options.metric == metric.name)) {
                chosen = metric;
            }
        }
    }
    const std::string prefix = subject.empty() ? "" : subject + ": ";
    if (!chosen) {
        // The baseline's figures still count, so that a side which stopped reporting them fails the gate.
        rows.comparison.warnings.push_back(prefix + "not every side has the metric");
        const auto index = rows.options.metric.empty() ? 0 : parts.front().sweep->metricIndex(rows.options.metric);
        chosen = index && *index < own.size() ? std::optional(own[*index]) : std::nullopt;
    } else if (rows.options.metric.empty() && chosen->name != own.front().name) {
        rows.comparison.warnings.push_back(prefix + "not every side has " + own.front().name + ", so " + chosen->name +
                                           " is compared");
    }
    return chosen.value_or(Metric{});
}

} // namespace

void gatherSweeps(RowGatherer& gatherer) {
    const TargetKey targetKey = targetKeyFor(gatherer.sides);
    const bool ignoresGroups = groupsAreMereNames(gatherer.sides);
    const auto isFromSpec = [](const Side& side) {
        return !side.sweeps.empty() && !side.sweeps[0]->provenance.specText.empty();
    };
    if (ignoresGroups && std::ranges::all_of(gatherer.sides, isFromSpec)) {
        gatherer.comparison.warnings.emplace_back("the sides come from specs with different names, and were matched "
                                                  "all the same. Check that they do the same work");
    }
    std::vector<std::string> names;
    std::map<std::string, std::vector<SweepOnSide>> parts;
    for (const std::size_t side : gatherer.sideOrder()) {
        std::uint32_t input = 0;
        for (const auto& sweep : gatherer.sides[side].sweeps) {
            const std::string group = ignoresGroups ? "" : sweep->group;
            const std::string target = targetKey(sweep->target);
            const std::string name = group + (group.empty() || target.empty() ? "" : " on ") + target;
            if (!parts.contains(name)) {
                names.push_back(name);
            }
            parts[name].push_back({sweep.get(), side, input++});
        }
    }
    for (const std::string& name : names) {
        SubjectGatherer subject(gatherer,
                                gatherer.addSubject(name, {name, name, sharedMetric(gatherer, name, parts[name])}));
        for (const SweepOnSide& part : parts[name]) {
            subject.add(part);
        }
    }
}

} // namespace gridtune
