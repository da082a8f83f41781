#include "analysis/data_check.hpp"

#include "analysis/occupancy/footprint.hpp"
#include "analysis/point_order.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gridtune {
namespace {

using Findings = std::vector<std::string>;

std::string metricNameOf(const Ranking& ranking) {
    const std::vector<Metric>& metrics = ranking.sweep().metrics;
    return ranking.metric() < metrics.size() ? metrics[ranking.metric()].name : "the metric";
}

void checkRuns(const Ranking& ranking, const CellTable::Counts& counts, Findings& findings) {
    if (counts.unusable > 0) {
        findings.push_back(fmt::format("{} is zero, negative, missing or not a number in {}, counted as failed",
                                       metricNameOf(ranking), countOf(counts.unusable, "measurement")));
    }
    if (counts.repeated > 0) {
        findings.push_back(
            fmt::format("repeated runs of {} are reduced to their median", countOf(counts.repeated, "point")));
    }
    if (counts.partlyFailed > 0) {
        findings.push_back(fmt::format("{} failed in some runs but not in others; the good runs count",
                                       countOf(counts.partlyFailed, "point")));
    }
    if (counts.throttled > 0) {
        findings.push_back(fmt::format("{} taken while the device was throttled: still ranked, but at a lower clock",
                                       countOf(counts.throttled, "measurement")));
    }
    if (counts.noisy > 0) {
        findings.push_back(fmt::format("{} flagged as noisy: still ranked, but less certain than the rest",
                                       countOf(counts.noisy, "measurement")));
    }
}

void checkCases(const Ranking& ranking, Findings& findings) {
    const Sweep& sweep = ranking.sweep();
    std::vector<CaseIndex> empty;
    for (CaseIndex workload = 0; workload < sweep.cases.size(); ++workload) {
        if (!ranking.bestInCase(workload)) {
            empty.push_back(workload);
        }
    }
    if (!empty.empty() && empty.size() < sweep.cases.size()) {
        findings.push_back(fmt::format("no config has a result in {} of {} cases, left out of the ranking: {}. Nothing "
                                       "shows that the chosen config works there",
                                       empty.size(), sweep.cases.size(), describePoints(sweep.cases, empty)));
    }
    if (const auto lambda = sweep.cases.column("poisson_lambda"); lambda && sweep.cases.levels(*lambda).size() > 1) {
        findings.push_back(fmt::format("there are {} Poisson lambdas: each is a case of its own in the mean",
                                       sweep.cases.levels(*lambda).size()));
    }
}

void checkDefault(const Ranking& ranking, Findings& findings) {
    const Sweep& sweep = ranking.sweep();
    if (!sweep.defaultConfig) {
        return;
    }
    std::vector<CaseIndex> lacking;
    for (const CaseIndex workload : ranking.casesWithResults()) {
        if (!ranking.value(*sweep.defaultConfig, workload)) {
            lacking.push_back(workload);
        }
    }
    if (lacking.empty()) {
        return;
    }
    const std::size_t total = ranking.casesWithResults().size();
    const std::string where = lacking.size() == total ? "any case"
                                                      : fmt::format("{} of {} cases: {}", lacking.size(), total,
                                                                    describePoints(sweep.cases, lacking));
    const std::string outcome =
        ranking.baselineIsDefault()
            ? fmt::format("Means are over the other {}; to win, a config still needs a result in all",
                          countOf(total - lacking.size(), "case"))
            : "Speedups are over each case's best instead, so at most 1";
    findings.push_back(fmt::format("the default ({}) has no usable result in {}. {}",
                                   describeConfig(sweep, *sweep.defaultConfig), where, outcome));
}

/// A grid that leaves some of the work undone makes configs disagree, and those that do the least look the fastest.
void checkLaunchOfSpec(const Sweep& sweep, std::size_t wrong, Findings& findings) {
    std::vector<bool> ran(sweep.configs.size());
    for (const Measurement& run : sweep.measurements) {
        if (run.verification == Verification::Verified) {
            return;
        }
        ran[run.config] = ran[run.config] || run.status == Status::Ok || run.status == Status::WrongResult;
    }
    if (const auto compared = static_cast<std::size_t>(std::ranges::count(ran, true)); 3 * wrong >= compared) {
        findings.push_back(fmt::format(
            "{} of {} configs disagree about the output, so trust no timing yet: those that agree may be wrong too. "
            "Check that the spec's grid covers all the work, and the sizes of its buffers",
            wrong, compared));
    }
}

void checkWrongResults(const Sweep& sweep, const CellTable& cells, Findings& findings) {
    std::vector<ConfigIndex> wrong;
    for (ConfigIndex config = 0; config < sweep.configs.size(); ++config) {
        if (cells.gaveWrongResult(config)) {
            wrong.push_back(config);
        }
    }
    if (wrong.size() > 1 && !sweep.provenance.sources.empty()) {
        checkLaunchOfSpec(sweep, wrong.size(), findings);
    }
    if (!wrong.empty()) {
        findings.push_back(fmt::format("{} gave a wrong result and cannot win in any case: {}",
                                       countOf(wrong.size(), "config"), describePoints(sweep.configs, wrong)));
    }
}

} // namespace

std::vector<std::string> checkData(const Ranking& ranking, const CellTable& cells, std::vector<ConfigIndex> partial) {
    Findings findings;
    if (isInspection(ranking.sweep())) {
        return findings;
    }
    // The gravest come first, since the window has room for one.
    checkWrongResults(ranking.sweep(), cells, findings);
    checkCases(ranking, findings);
    checkDefault(ranking, findings);
    if (const std::size_t count = partial.size(); count > 0) {
        findings.push_back(fmt::format("{} measured in only some cases cannot win: {}", countOf(count, "config"),
                                       describePoints(ranking.sweep().configs, std::move(partial))));
    }
    checkRuns(ranking, cells.counts(), findings);
    if (!ranking.best() && !ranking.sweep().measurements.empty()) {
        findings.push_back(whyNoBest(ranking));
    }
    return findings;
}

std::string whyNoBest(const Ranking& ranking) {
    const Sweep& sweep = ranking.sweep();
    if (isInspection(sweep)) {
        return "it was compiled, but not run";
    }
    if (sweep.measurements.empty()) {
        return sweep.outdated > 0 ? "all measurements are outdated; run the sweep again" : "nothing was measured";
    }
    if (ranking.casesWithResults().empty()) {
        return "no config has a usable result for " + metricNameOf(ranking);
    }
    return fmt::format("no one config has a result in all {}. Measure the missing points, or let each case have its "
                       "own config with 'export --per-case'",
                       countOf(ranking.casesWithResults().size(), "case"));
}

} // namespace gridtune
