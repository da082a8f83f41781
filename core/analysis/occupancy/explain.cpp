#include "analysis/occupancy/explain.hpp"

#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

using Clauses = std::vector<std::string>;

/// "a, b and c"
std::string inProse(Clauses parts) {
    if (parts.size() < 2) {
        return join(parts, "");
    }
    const std::string last = parts.back();
    parts.pop_back();
    return join(parts, ", ") + " and " + last;
}

std::string_view registersWord(const Footprint& footprint) {
    return footprint.isAmd() ? "VGPRs" : /*word*/ "registers";
}

std::string_view sharedWord(const Footprint& footprint) {
    return footprint.isAmd() ? "LDS" : "shared memory";
}

std::string_view unitWord(const Footprint& footprint) {
    return footprint.mode.cuMode ? "CU" : footprint.architecture->unitName();
}

Clauses changedFields(const Fields& from, const Fields& to) {
    Clauses changes;
    for (const Field& field : to) {
        if (const Value* before = findValue(from, field.name); before == nullptr || *before != field.value) {
            changes.push_back(fmt::format("{} {} → {}", field.name, before != nullptr ? toText(*before) : "none",
                                          toText(field.value)));
        }
    }
    for (const Field& field : from) {
        if (findValue(to, field.name) == nullptr) {
            changes.push_back(fmt::format("{} {} → none", field.name, toText(field.value)));
        }
    }
    return changes;
}

std::string_view failureWords(Status status) {
    switch (status) {
    case Status::Invalid:
        return "cannot launch";
    case Status::CompileFailed:
        return "does not compile";
    case Status::Timeout:
        return "times out";
    case Status::WrongResult:
        return "gives a wrong result";
    default:
        return "fails when run";
    }
}

/// A figure that is higher for the better config.
std::optional<Estimate> meritOf(const Ranking& ranking, ConfigIndex config, std::optional<CaseIndex> workload) {
    if (!workload) {
        return ranking.score(config).meanSpeedup;
    }
    auto value = ranking.cell(config, *workload).value;
    if (value && !ranking.sweep().metrics[ranking.metric()].higherIsBetter) {
        value->value = 1 / value->value;
        if (auto& interval = value->interval) {
            interval = Interval{1 / interval->high, 1 / interval->low};
        }
    }
    return value;
}

std::string speedClause(const Ranking& ranking, const Estimate& before, const Estimate& after, bool overCases) {
    const Metric& metric = ranking.sweep().metrics[ranking.metric()];
    const bool gains = after.value >= before.value;
    const bool overlaps = before.interval && after.interval && before.interval->low <= after.interval->high &&
                          after.interval->low <= before.interval->high;
    const std::string direction = metric.name == timeMetricName ? (gains ? /*word*/ "faster" : /*word*/ "slower")
                                                                : (gains ? "better in " : "worse in ") + metric.name;
    return fmt::format("{:.2f}× {}{}{}", gains ? after.value / before.value : before.value / after.value, direction,
                       overCases ? " by mean speedup" : "", overlaps ? ", which is within noise" : "");
}

Clauses outcomeClauses(const Ranking& ranking, const ConfigPair& pair) {
    Clauses clauses;
    for (const auto& [config, name] : {std::pair(pair.from, "the first"), std::pair(pair.to, "the second")}) {
        const auto status = pair.workload ? ranking.cell(config, *pair.workload).status : ranking.score(config).failure;
        if (status && status != Status::Ok) {
            clauses.push_back(fmt::format("{} {}", name, failureWords(*status)));
        } else if (!measurementsOf(ranking, {config, config, pair.workload})) {
            clauses.push_back(fmt::format("{} was not measured", name));
        }
    }
    const auto before = meritOf(ranking, pair.from, pair.workload);
    const auto after = meritOf(ranking, pair.to, pair.workload);
    if (before && after) {
        clauses.push_back(speedClause(ranking, *before, *after, !pair.workload && ranking.sweep().cases.size() > 1));
    }
    return clauses;
}

/// Whether the measurement's config takes the same of a GPU in its other cases.
bool usesTheSameEverywhere(const Ranking& ranking, const Measurement& one) {
    const auto use = [](const Measurement& measurement) {
        const Details& details = measurement.details ? *measurement.details : Details();
        const LaunchSize launch = details.launch.value_or(LaunchSize());
        return std::tuple(details.resources, launch.threadsPerBlock, launch.dynamicSharedBytes);
    };
    for (CaseIndex workload = 0; workload < ranking.sweep().cases.size(); ++workload) {
        const auto other = ranking.cell(one.config, workload).measurement;
        if (other && use(ranking.sweep().measurements[*other]) != use(one)) {
            return false;
        }
    }
    return true;
}

Clauses resourceChanges(const Footprint& from, const Footprint& to) {
    Clauses changes;
    const auto add = [&](std::string_view name, auto before, auto after, auto text) {
        if (before && after && *before != *after) {
            changes.push_back(fmt::format("{} {} → {}", name, text(*before), text(*after)));
        }
    };
    const auto count = [](auto number) { return std::to_string(number); };
    const auto bytes = [](auto number) { return formatBytes(static_cast<double>(number)); };
    const auto threads = [](const Footprint& footprint) {
        return footprint.launch ? std::optional(footprint.launch->threadsPerBlock) : std::nullopt;
    };
    add(registersWord(to), from.resources.registers, to.resources.registers, count);
    if (to.occupancy && from.occupancy &&
        (to.occupancy->isCappedBy(OccupancyCap::ScalarRegisters) ||
         from.occupancy->isCappedBy(OccupancyCap::ScalarRegisters))) {
        add("SGPRs", from.resources.scalarRegisters, to.resources.scalarRegisters, count);
    }
    add(/*word*/ "spills", from.resources.spills, to.resources.spills, count);
    if (from.resources.spills == to.resources.spills) {
        add(/*word*/ "scratch", from.resources.scratchBytes, to.resources.scratchBytes, bytes);
    }
    add(sharedWord(to), from.sharedBytes(), to.sharedBytes(), bytes);
    add("threads per block", threads(from), threads(to), count);
    return changes;
}

std::string occupancyClause(const Footprint& from, const Footprint& to) {
    const double before = from.occupancy->fraction();
    const double after = to.occupancy->fraction();
    const std::string cap = capText(to);
    const std::string movement = before == after ? "stays at " + shareText(after)
                                                 : fmt::format("{} from {} to {}", after > before ? "rises" : "falls",
                                                               shareText(before), shareText(after));
    if (cap.empty()) {
        return "occupancy " + movement + (before < after ? ", no longer capped by " + capText(from) : "");
    }
    return fmt::format("occupancy {}, {}capped by {}", movement, cap == capText(from) ? "" : "now ", cap);
}

Clauses footprintClauses(const Footprint& from, const Footprint& to) {
    Clauses clauses;
    if (const Clauses changes = resourceChanges(from, to); !changes.empty()) {
        clauses.push_back(inProse(changes));
    } else if (from.resources.registers && to.resources.registers) {
        clauses.push_back(fmt::format("the same {} and {}", registersWord(to), sharedWord(to)));
    }
    if (from.occupancy && to.occupancy) {
        clauses.push_back(occupancyClause(from, to));
    }
    if (from.waves && to.waves && shareText(from.waves->lastIdle()) != shareText(to.waves->lastIdle())) {
        clauses.push_back(fmt::format("the last wave goes from {} idle (of {}) to {} (of {})",
                                      shareText(from.waves->lastIdle()), countOf(from.waves->count, "wave"),
                                      shareText(to.waves->lastIdle()), to.waves->count));
    }
    return clauses;
}

} // namespace

std::string shareText(double fraction) {
    const double percent = std::round(100 * fraction);
    return fraction > 0 && percent == 0     ? "<1%"
           : fraction < 1 && percent == 100 ? ">99%"
                                            : fmt::format("{:.0f}%", percent);
}

std::string capText(const Footprint& footprint) {
    const std::array<std::string_view, occupancyCapNames.names.size()> words{
        registersWord(footprint), "SGPRs", sharedWord(footprint), "block size", "block count"};
    Clauses caps;
    for (const OccupancyCap cap : footprint.occupancy.value_or(Occupancy()).caps) {
        caps.emplace_back(words.at(static_cast<std::size_t>(cap)));
    }
    return inProse(caps);
}

std::string occupancyHeadline(const Footprint& footprint) {
    if (!footprint.occupancy) {
        return {};
    }
    const std::string cap = capText(footprint);
    return "Occupancy " + shareText(footprint.occupancy->fraction()) + (cap.empty() ? "" : ", capped by " + cap);
}

std::string residencyText(const Footprint& footprint) {
    if (!footprint.occupancy) {
        return {};
    }
    const Occupancy& occupancy = *footprint.occupancy;
    return fmt::format("{} on each {}: {} of {} {}", countOf(occupancy.blocks, "block"), unitWord(footprint),
                       occupancy.waves, occupancy.maxWaves, footprint.isAmd() ? "wavefronts" : "warps");
}

std::string nextStepText(const Footprint& footprint) {
    if (!footprint.occupancy) {
        return {};
    }
    const auto step =
        nextOccupancyStep(*footprint.architecture, footprint.resources, *footprint.launch, footprint.mode);
    if (!step) {
        return footprint.occupancy->isCappedBy(OccupancyCap::BlockCount) ? "Larger blocks would give more" : "";
    }
    Clauses limits;
    if (step->registers) {
        limits.push_back(fmt::format("{} {}", *step->registers, registersWord(footprint)));
    }
    if (step->scalarRegisters) {
        limits.push_back(fmt::format("{} SGPRs", *step->scalarRegisters));
    }
    if (step->sharedBytes) {
        limits.push_back(fmt::format("{} bytes of {}", *step->sharedBytes, sharedWord(footprint)));
    }
    return fmt::format("At most {} would give {}", inProse(limits), shareText(step->fraction));
}

std::string gridWavesText(const Footprint& footprint) {
    if (!footprint.waves) {
        return {};
    }
    const GridWaves& waves = *footprint.waves;
    if (waves.count == 1) {
        return fmt::format("The grid is one wave, {} idle: {} of {} blocks", shareText(waves.lastIdle()),
                           waves.lastBlocks, waves.capacity);
    }
    return fmt::format("The grid is {} waves of {} blocks; the last is {} idle", waves.count, waves.capacity,
                       shareText(waves.lastIdle()));
}

std::optional<std::pair<Measurement, Measurement>> measurementsOf(const Ranking& ranking, const ConfigPair& pair) {
    const Sweep& sweep = ranking.sweep();
    const std::size_t end = pair.workload ? *pair.workload + 1 : sweep.cases.size();
    for (CaseIndex workload = pair.workload.value_or(0); workload < end; ++workload) {
        const auto from = ranking.cell(pair.from, workload).measurement;
        const auto to = ranking.cell(pair.to, workload).measurement;
        if (from && to) {
            return std::pair(sweep.measurements[*from], sweep.measurements[*to]);
        }
    }
    return std::nullopt;
}

std::string describeChange(const Ranking& ranking, const ConfigPair& pair) {
    const Sweep& sweep = ranking.sweep();
    const Clauses changes = changedFields(sweep.configs.at(pair.from), sweep.configs.at(pair.to));
    if (changes.empty()) {
        return "Both cells are the same config.";
    }
    Clauses clauses = outcomeClauses(ranking, pair);
    if (const auto runs = measurementsOf(ranking, pair)) {
        const Footprints footprints(sweep);
        Footprint before = footprints.of(runs->first);
        const bool overCases = !pair.workload && sweep.cases.size() > 1;
        if (overCases) {
            before.waves.reset(); // each case has a grid of its own
        }
        Clauses uses = footprintClauses(before, footprints.of(runs->second));
        if (overCases && !uses.empty() &&
            !(usesTheSameEverywhere(ranking, runs->first) && usesTheSameEverywhere(ranking, runs->second))) {
            uses[0] = fmt::format("in the case {}, {}", toText(sweep.cases.at(runs->first.workload)), uses[0]);
        }
        clauses.insert(clauses.end(), uses.begin(), uses.end());
    }
    return fmt::format("With {}: {}.", inProse(changes),
                       clauses.empty() ? "there is nothing to compare" : join(clauses, "; "));
}

} // namespace gridtune
