#include "cli/commands.hpp"

#include "command_line/load_options.hpp"
#include "command_line/output.hpp"
#include "search/replay.hpp"
#include "search/search.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace gridtune {
namespace {

struct ReplayArguments {
    LoadArguments input;
    std::string strategy{autoStrategy};
    std::optional<std::int64_t> budget;
    std::optional<std::int64_t> seeds;
    std::optional<std::int64_t> firstSeed;
    bool json = false;
};

struct ReplayRun {
    std::uint64_t seed;
    std::vector<ConfigIndex> configs;
};

/// In a plain table of a recorded space each row is a config, whatever its columns are called.
Study loadRecordedSpace(const LoadArguments& input) {
    LoadOptions options = input.loadOptions();
    LoadedStudy loaded = loadAndReport(input.files(), options);
    bool changed = false;
    for (const ImportReport& report : loaded.reports) {
        for (const ImportedColumn& column : report.columns) {
            if (report.tableForm && !report.namesGroup && column.role == Role::Case) {
                changed = options.choices.roles.try_emplace(column.name, Role::Parameter).second || changed;
            }
        }
    }
    return changed ? loadStudy(input.files(), options) : std::move(loaded.study);
}

Json replayAsJson(const Replay& replay, const std::vector<ReplayRun>& runs, bool hasBest) {
    Json list = Json::array();
    for (const ReplayRun& run : runs) {
        Json rows = Json::array();
        for (const ConfigIndex config : run.configs) {
            rows.push_back(replay.firstRow(config));
        }
        list.push_back({{"seed", run.seed},
                        {"score", hasBest ? Json(replay.scoreOf(run.configs)) : Json()},
                        {"rows", std::move(rows)}});
    }
    return {{"configurations", replay.size()}, {"runs", std::move(list)}};
}

void printScores(const Replay& replay, const std::vector<ReplayRun>& runs) {
    std::vector<std::vector<std::string>> table{{"configs tried", "mean", "worst seed"}};
    const std::size_t tried = runs[0].configs.size();
    for (std::size_t count = std::min<std::size_t>(25, tried), last = 0; last < tried;
         last = count, count = std::min(2 * count, tried)) {
        double sum = 0;
        double worst = 1;
        for (const ReplayRun& run : runs) {
            const double score = replay.scoreOf(std::span(run.configs).first(count));
            sum += score;
            worst = std::min(worst, score);
        }
        table.push_back({std::to_string(count), fmt::format("{:.3f}", sum / static_cast<double>(runs.size())),
                         fmt::format("{:.3f}", worst)});
    }
    std::cout << fmt::format("The best found, as a fraction of the best of all {}, over {}:\n",
                             countOf(replay.size(), "config"), countOf(runs.size(), "seed"));
    printTable(table);
}

int runReplay(const ReplayArguments& arguments) {
    if (arguments.budget.value_or(1) < 1 || arguments.seeds.value_or(1) < 1) {
        throw InputError("--budget and --seeds must be at least 1");
    }
    Study study = loadRecordedSpace(arguments.input);
    printWarnings(study.warnings);
    if (study.sweeps.size() != 1 || study.sweeps[0].measurements.empty()) {
        throw InputError(fmt::format("replay needs the measurements of one group on one target, but this holds {}",
                                     study.sweeps.size() == 1 ? "none" : countOf(study.sweeps.size(), "sweep")));
    }
    const Ranking ranking(std::make_shared<const Sweep>(std::move(study.sweeps[0])));
    const Replay replay(ranking);
    std::vector<ReplayRun> runs;
    for (std::int64_t i = 0; i < arguments.seeds.value_or(1); ++i) {
        const auto seed = static_cast<std::uint64_t>(arguments.firstSeed.value_or(0)) + static_cast<std::uint64_t>(i);
        runs.push_back(
            {seed, replay.run(arguments.strategy, static_cast<std::size_t>(arguments.budget.value_or(200)), seed)});
    }
    if (arguments.json) {
        printJson(replayAsJson(replay, runs, ranking.best().has_value()));
    } else if (ranking.best()) {
        printScores(replay, runs);
    } else {
        std::cout << "No config of this space works in every case, so there is no score.\n";
    }
    return exitDone;
}

} // namespace

Command replayCommand() {
    auto arguments = std::make_shared<ReplayArguments>();
    std::vector<Option> options = arguments->input.options();
    options.insert(options.begin() + 1,
                   {{"--strategy", &arguments->strategy, "By default auto", false, strategyNames()},
                    {"--budget", &arguments->budget, "How many configs each run tries; by default 200"},
                    {"--seeds", &arguments->seeds, "How many runs; by default 1"},
                    {"--seed", &arguments->firstSeed, "The first run's seed; by default 0"},
                    jsonOption(&arguments->json)});
    return {"replay", "Run a search strategy on a space that was already measured, with no GPU", std::move(options),
            [arguments] { return runReplay(*arguments); }};
}

} // namespace gridtune
