#include "formats/merge.hpp"

#include "model/sensor_log.hpp"
#include "run/sensors/machine_facts.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <unordered_map>

namespace gridtune {
namespace {

/// Runs that differ in these measure different things.
constexpr std::array decisiveConditions{"size", "hot", "library_build_type", "cache", "compiler"};

struct SweepPart {
    std::string name;
    Sweep sweep;
};

std::vector<PointIndex> addPoints(PointTable& into, const PointTable& from) {
    std::vector<PointIndex> numbers;
    numbers.reserve(from.size());
    for (PointIndex point = 0; point < from.size(); ++point) {
        numbers.push_back(into.add(from.at(point)));
    }
    return numbers;
}

/// Whether `copy` is `original`, or its beginning, as a copy taken while the run went on is.
bool repeatsFigures(const Sweep& copy, const Sweep& original) {
    const auto metric = copy.metrics.empty() ? std::nullopt : original.metricIndex(copy.metrics[0].name);
    if (!metric || copy.measurements.empty() || copy.measurements.size() > original.measurements.size()) {
        return false;
    }
    return std::equal(copy.measurements.begin(), copy.measurements.end(), original.measurements.begin(),
                      [&](const Measurement& a, const Measurement& b) {
                          return a.status == b.status && a.metric(0) == b.metric(*metric) &&
                                 original.configs.find(copy.configs.at(a.config)) == b.config &&
                                 original.cases.find(copy.cases.at(a.workload)) == b.workload;
                      });
}

class SweepMerger {
public:
    SweepMerger(std::vector<SweepPart>& parts, std::vector<std::string>& warnings)
        : m_parts(parts), m_warnings(warnings) {}

    Sweep merge() {
        std::vector<bool> counts(m_parts.size(), true);
        for (std::size_t i = m_parts.size(); i-- > 0;) {
            for (std::size_t other = 0; other < m_parts.size() && counts[i]; ++other) {
                if (other != i && counts[other] && repeatsFigures(m_parts[i].sweep, m_parts[other].sweep)) {
                    counts[i] = false;
                    m_warnings.push_back(m_parts[i].name + " repeats figures of " + m_parts[other].name +
                                         ", which were counted once");
                }
            }
        }
        m_merged = {.group = m_parts[0].sweep.group, .target = m_parts[0].sweep.target};
        chooseMetrics();
        for (std::size_t i = 0; i < m_parts.size(); ++i) {
            if (i > 0 && counts[i]) {
                warnIfIncomparable(m_parts[0], m_parts[i]);
            }
            add(m_parts[i], counts[i]);
        }
        return std::move(m_merged);
    }

    /// After merge(): whether two parts measured one config in one case.
    bool hasOverlap() const { return m_overlaps; }

private:
    /// The objective is the first metric that all parts have, so that every measurement can be ranked.
    void chooseMetrics() {
        for (const SweepPart& part : m_parts) {
            for (const Metric& metric : part.sweep.metrics) {
                const auto known = m_merged.metricIndex(metric.name);
                if (!known) {
                    m_merged.metrics.push_back(metric);
                } else if (const Metric& first = m_merged.metrics[*known];
                           !first.unit.empty() && !metric.unit.empty() && first.unit != metric.unit) {
                    throw InputError({part.name}, "gives '" + metric.name + "' in " + metric.unit +
                                                      ", but another file gives it in " + first.unit +
                                                      ". Use one unit, or rename a column.");
                } else if (first.higherIsBetter != metric.higherIsBetter) {
                    m_warnings.push_back(part.name + " disagrees with another file on which way '" + metric.name +
                                         "' is better");
                }
            }
        }
        const auto common = std::ranges::find_if(m_merged.metrics, [&](const Metric& metric) {
            return std::ranges::all_of(
                m_parts, [&](const SweepPart& part) { return part.sweep.metricIndex(metric.name).has_value(); });
        });
        if (common != m_merged.metrics.end()) {
            std::rotate(m_merged.metrics.begin(), common, common + 1);
        } else {
            m_warnings.push_back("the files with '" + m_merged.group +
                                 "' have no metric in common, so only some can be ranked");
        }
    }

    void warnIfIncomparable(const SweepPart& first, const SweepPart& other) {
        const std::string both = first.name + " and " + other.name;
        for (const char* condition : decisiveConditions) {
            const Value* a = findValue(first.sweep.provenance.machine, condition);
            const Value* b = findValue(other.sweep.provenance.machine, condition);
            if (a != nullptr && b != nullptr && *a != *b) {
                m_warnings.push_back(both + " are not comparable, but were merged: " + condition + " is " + toText(*a) +
                                     " in one and " + toText(*b) + " in the other");
            }
        }
        const auto& [a, b] = std::tie(first.sweep.provenance.sources, other.sweep.provenance.sources);
        if (!a.empty() && !b.empty() && !std::ranges::equal(a, b, {}, &SourceFile::text, &SourceFile::text)) {
            m_warnings.push_back(both + " are not comparable, but were merged: their kernel sources differ");
        }
        if (m_merged.target.arch.empty() && m_merged.target.device.empty()) {
            m_warnings.push_back(both +
                                 " name no target, and were merged as runs on one. If they are of different GPUs, "
                                 "put the architecture in each file's name, as in results_gfx90a.csv.");
        }
    }

    void keepChoice(std::optional<ConfigIndex>& kept, std::optional<ConfigIndex> offered,
                    const std::vector<ConfigIndex>& configs, const std::string& what) {
        if (offered && kept && kept != configs[*offered]) {
            m_warnings.push_back(what + " for '" + m_merged.group + "' is not that of an earlier file, which holds: " +
                                 toText(m_merged.configs.at(*kept)));
        } else if (offered) {
            kept = configs[*offered];
        }
    }

    void add(SweepPart& part, bool withMeasurements) {
        Sweep& sweep = part.sweep;
        const std::vector<ConfigIndex> configs = addPoints(m_merged.configs, sweep.configs);
        const std::vector<CaseIndex> cases = addPoints(m_merged.cases, sweep.cases);
        keepChoice(m_merged.defaultConfig, sweep.defaultConfig, configs, part.name + ": the default");
        keepChoice(m_merged.pick, sweep.pick, configs, part.name + ": the pick");
        m_merged.target.cuCount = m_merged.target.cuCount ? m_merged.target.cuCount : sweep.target.cuCount;
        m_merged.outdated += sweep.outdated;
        m_merged.warnings.insert(m_merged.warnings.end(), sweep.warnings.begin(), sweep.warnings.end());
        if (&part == m_parts.data() || (m_merged.provenance.specText.empty() && !sweep.provenance.specText.empty())) {
            m_merged.provenance = sweep.provenance;
        }
        if (!withMeasurements) {
            m_overlaps = true;
            return;
        }
        const std::size_t firstOwn = m_merged.measurements.size();
        addWhereItRan(sweep);
        std::vector<std::optional<std::size_t>> sources;
        sources.reserve(m_merged.metrics.size());
        for (const Metric& metric : m_merged.metrics) {
            sources.push_back(sweep.metricIndex(metric.name));
        }
        for (Measurement& measurement : sweep.measurements) {
            measurement.config = configs[measurement.config];
            measurement.workload = cases[measurement.workload];
            if (sweep.metrics != m_merged.metrics) {
                realign(measurement, sources);
            }
            m_merged.measurements.push_back(std::move(measurement));
        }
        noteOverlap(firstOwn);
    }

    void noteOverlap(std::size_t firstOwn) {
        for (std::size_t i = firstOwn; i < m_merged.measurements.size() && !m_overlaps; ++i) {
            const Measurement& run = m_merged.measurements[i];
            const std::uint64_t cell = (std::uint64_t{run.config} << 32U) | run.workload;
            m_overlaps = m_firstRunOfCell.try_emplace(cell, i).first->second < firstOwn;
        }
    }

    void addWhereItRan(const Sweep& sweep) {
        if (!sweep.provenance.specText.empty()) {
            addMachineFacts(m_merged.provenance.machine, sweep.provenance.machine);
        }
        if (sweep.sensors) {
            auto log = std::make_shared<SensorLog>(m_merged.sensors ? *m_merged.sensors : SensorLog{});
            std::ranges::for_each(sweep.sensors->tracks, [&](const SensorTrack& track) { log->append(track); });
            m_merged.sensors = std::move(log);
        }
    }

    static void realign(Measurement& measurement, const std::vector<std::optional<std::size_t>>& sources) {
        std::vector<double> values;
        values.reserve(sources.size());
        for (const auto source : sources) {
            values.push_back(source && *source < measurement.values.size() ? measurement.values[*source]
                                                                           : std::numeric_limits<double>::quiet_NaN());
        }
        measurement.values = std::move(values);
        if (sources.front() != 0) {
            forgetSamples(measurement);
        }
    }

    std::vector<SweepPart>& m_parts;
    std::vector<std::string>& m_warnings;
    Sweep m_merged;
    std::unordered_map<std::uint64_t, std::size_t> m_firstRunOfCell;
    bool m_overlaps = false;
};

void removeRepeats(std::vector<std::string>& lines) {
    std::map<std::string, int> seen;
    std::erase_if(lines, [&](const std::string& line) { return seen[line]++ > 0; });
}

} // namespace

void forgetSamples(Measurement& measurement) {
    measurement.interval.reset();
    if (const auto details = measurement.details; details && !details->samples.empty()) {
        measurement.details = std::make_shared<Details>(Details{.resources = details->resources, .log = details->log});
    }
}

MergedStudy mergeStudies(std::vector<NamedStudy> parts) {
    Study merged;
    std::vector<std::string> formats;
    std::vector<std::vector<SweepPart>> bySweep;
    std::map<std::array<std::string, 4>, std::size_t> positions;
    for (NamedStudy& part : parts) {
        formats.push_back(part.study.format);
        for (const std::string& warning : part.study.warnings) {
            merged.warnings.push_back(parts.size() > 1 ? part.name + ": " + warning : warning);
        }
        for (Sweep& sweep : part.study.sweeps) {
            const std::array key{sweep.group, sweep.target.arch, sweep.target.device, sweep.target.label};
            const std::size_t position = positions.try_emplace(key, bySweep.size()).first->second;
            bySweep.resize(positions.size());
            bySweep[position].push_back({part.name, std::move(sweep)});
        }
    }
    bool hasOverlap = false;
    for (std::vector<SweepPart>& same : bySweep) {
        SweepMerger merger(same, merged.warnings);
        merged.sweeps.push_back(same.size() == 1 ? std::move(same[0].sweep) : merger.merge());
        hasOverlap = hasOverlap || merger.hasOverlap();
        removeRepeats(merged.sweeps.back().warnings);
    }
    removeRepeats(formats);
    removeRepeats(merged.warnings);
    merged.format = join(formats, ", ");
    return {std::move(merged), hasOverlap};
}

} // namespace gridtune
