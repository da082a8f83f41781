#include "support/study_text.hpp"

#include "model/sensor_log.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridtune::test {
namespace {

std::string inQuotes(const std::string& text) {
    return "'" + replaceAll(replaceAll(text, "\\", "\\\\"), "\n", "\\n") + "'";
}

template <typename Number>
std::string orUnknown(const std::optional<Number>& number) {
    return number ? fmt::format("{}", *number) : "?";
}

std::string sortedFields(const Fields& fields) {
    std::vector<std::string> parts;
    parts.reserve(fields.size());
    for (const auto& [name, value] : fields) {
        parts.push_back(name + "=" + (toNumber(value) ? toText(value) : inQuotes(toText(value))));
    }
    std::ranges::sort(parts);
    return "{" + join(parts, ", ") + "}";
}

std::string storedDetails(const Details& details) {
    const Resources& used = details.resources;
    std::string text = " resources";
    for (const auto& count : {used.registers, used.accumulatorRegisters, used.scalarRegisters, used.spills,
                              used.sharedBytes, used.scratchBytes, used.waveSize, used.simdsPerBlock}) {
        text += " " + orUnknown(count);
    }
    text += fmt::format(" hashes {:x} {:x} after {}", details.fingerprint.job, details.fingerprint.context,
                        orUnknown(details.elapsedSeconds));
    if (const auto& launch = details.launch) {
        text += fmt::format(" launch {} {} {}", launch->blocks, launch->threadsPerBlock, launch->dynamicSharedBytes);
    }
    for (const CommandRun& run : details.runs) {
        text +=
            fmt::format(" run {} {} [{}]", orUnknown(run.exitStatus), inQuotes(run.output), fmt::join(run.values, " "));
    }
    return text;
}

std::string measurementLine(const Sweep& sweep, const Measurement& run, Kept kept) {
    Fields figures;
    for (std::size_t index = 0; index < sweep.metrics.size(); ++index) {
        if (const auto figure = run.metric(index)) {
            figures.push_back({sweep.metrics[index].name, *figure});
        }
    }
    std::string text =
        fmt::format("measurement {} {} {} {}", sortedFields(sweep.configs.at(run.config)),
                    sortedFields(sweep.cases.at(run.workload)), statusName(run.status), sortedFields(figures));
    if (kept == Kept::Table) {
        return text;
    }
    const Details details = run.details ? *run.details : Details();
    text += fmt::format(" {}{}{}{} samples [{}] log {}", verificationName(run.verification), run.noisy ? " noisy" : "",
                        run.throttled ? " throttled" : "", run.confirmed ? " confirmed" : "",
                        fmt::join(details.samples, " "), inQuotes(details.log));
    if (run.interval) {
        text += fmt::format(" interval {} {}", run.interval->low, run.interval->high);
    }
    return kept == Kept::Everything ? text + storedDetails(details) : text;
}

void addStoredFacts(std::vector<std::string>& lines, const Sweep& sweep) {
    const Provenance& origin = sweep.provenance;
    lines.push_back(fmt::format("spec {} {} machine {} outdated {}", inQuotes(origin.specPath),
                                inQuotes(origin.specText), sortedFields(origin.machine), sweep.outdated));
    for (const SourceFile& source : origin.sources) {
        lines.push_back("source " + inQuotes(source.path) + " " + inQuotes(source.text));
    }
    for (const std::string& warning : sweep.warnings) {
        lines.push_back("warning " + inQuotes(warning));
    }
    for (ConfigIndex config = 0; config < sweep.configs.size(); ++config) {
        lines.push_back("planned " + sortedFields(sweep.configs.at(config)));
    }
    for (const SensorTrack& track : sweep.sensors ? sweep.sensors->tracks : std::vector<SensorTrack>()) {
        for (const SensorSample& sample : track.samples) {
            std::string& line =
                lines.emplace_back(fmt::format("sensors {} {} {} {}", inQuotes(track.device), sample.unixSeconds,
                                               sample.timing, static_cast<int>(sample.throttle)));
            for (const auto& reading : sample.values) {
                line += " " + orUnknown(reading);
            }
        }
    }
}

std::vector<std::string> sweepLines(const Sweep& sweep, Kept kept) {
    std::vector<std::string> lines{"objective " + sweep.metrics.at(0).name};
    for (const Measurement& run : sweep.measurements) {
        lines.push_back(measurementLine(sweep, run, kept));
    }
    if (kept == Kept::Table) {
        return lines;
    }
    const auto configText = [&](const auto& config) { return config ? sortedFields(sweep.configs.at(*config)) : "?"; };
    lines.push_back(fmt::format("device {} with {} CUs, default {} pick {}", inQuotes(sweep.target.device),
                                orUnknown(sweep.target.cuCount), configText(sweep.defaultConfig),
                                configText(sweep.pick)));
    for (const Metric& metric : sweep.metrics) {
        lines.push_back(
            fmt::format("metric {} {} {}", metric.name, inQuotes(metric.unit), metric.higherIsBetter ? "up" : "down"));
    }
    if (kept == Kept::Everything) {
        addStoredFacts(lines, sweep);
    }
    return lines;
}

} // namespace

std::vector<std::string> studyLines(const Study& study, Kept kept) {
    std::vector<std::string> lines;
    for (const Sweep& sweep : study.sweeps) {
        for (const std::string& line : sweepLines(sweep, kept)) {
            lines.push_back(fmt::format("{} on {} {}: {}", inQuotes(sweep.group), sweep.target.arch,
                                        inQuotes(sweep.target.label), line));
        }
    }
    if (kept == Kept::Everything) {
        for (const std::string& warning : study.warnings) {
            lines.push_back("warning " + inQuotes(warning));
        }
    }
    std::ranges::sort(lines);
    return lines;
}

std::string firstDifference(const std::vector<std::string>& expected, const std::vector<std::string>& actual) {
    const auto [left, right] = std::ranges::mismatch(expected, actual);
    if (left == expected.end() && right == actual.end()) {
        return {};
    }
    return "\nexpected: " + (left == expected.end() ? "no more" : *left) +
           "\nactual:   " + (right == actual.end() ? "no more" : *right);
}

} // namespace gridtune::test
