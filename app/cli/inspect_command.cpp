#include "cli/commands.hpp"

#include "analysis/occupancy/explain.hpp"
#include "cli/inspect_summary.hpp"
#include "cli/interrupt.hpp"
#include "cli/progress_line.hpp"
#include "command_line/output.hpp"
#include "run/chosen_configs.hpp"
#include "run/inspect/assembly.hpp"
#include "run/inspect/inspect.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace gridtune {
namespace {

struct InspectArguments {
    std::string spec;
    std::string study;
    std::string arch;
    std::optional<std::int64_t> cuCount;
    std::vector<std::string> configs;
    std::string workerPath;
    bool assembly = false;
    bool json = false;
};

/// Empty unless just two configs were inspected.
std::optional<InspectedPair> compareTheTwo(const std::shared_ptr<const Sweep>& sweep, const InspectOptions& options,
                                           bool withAssembly) {
    std::set<ConfigIndex> configs;
    std::ranges::transform(sweep->measurements, std::inserter(configs, configs.end()), &Measurement::config);
    if (configs.size() != 2 || options.configs.size() != 2) {
        return std::nullopt;
    }
    const ConfigPair two{sweep->measurements.front().config, sweep->measurements.back().config};
    const Ranking ranking(sweep);
    InspectedPair pair{describeChange(ranking, two)};
    if (withAssembly) {
        const auto [first, second] =
            measurementsOf(ranking, two).value_or(std::pair(sweep->measurements.front(), sweep->measurements.back()));
        pair.assembly = compareAssembly(*sweep, first, second, options.workerPath);
        printWarnings(pair.assembly->warnings);
    }
    return pair;
}

InspectOptions inspectOptionsOf(const InspectArguments& arguments) {
    constexpr std::int64_t mostUnits = 100'000;
    if (arguments.cuCount.value_or(1) < 1 || arguments.cuCount.value_or(1) > mostUnits) {
        throw InputError(fmt::format("--cu-count must be from 1 to {}", mostUnits));
    }
    if (arguments.assembly && arguments.configs.size() != 2) {
        throw InputError("--assembly shows two configs side by side; name each with --config");
    }
    InspectOptions options{.arch = arguments.arch, .cuCount = arguments.cuCount, .workerPath = arguments.workerPath};
    std::ranges::transform(arguments.configs, std::back_inserter(options.configs), parseConfig);
    return options;
}

SweepSummary inspectWithProgress(const InspectArguments& arguments, const InspectOptions& options) {
    constexpr int failuresShown = 5;
    ProgressLine line;
    int failures = 0;
    std::string last;
    const auto log = [&](const std::string& text) {
        // The cases of one config mostly fail alike.
        if (std::exchange(last, text) != text && ++failures <= failuresShown + 1) {
            line.print(failures <= failuresShown ? text : "More have failed. --json gives every reason.");
        }
    };
    const SweepObserver observer{.progress = [&](const SweepProgress& progress) { line.show(progress); }, .log = log};
    return inspectSpec(loadSpec(arguments.spec), arguments.study, options, observer, stopOnInterrupt());
}

int runInspect(const InspectArguments& arguments) {
    const InspectOptions options = inspectOptionsOf(arguments);
    SweepSummary summary = inspectWithProgress(arguments, options);
    const auto pair = compareTheTwo(summary.sweeps[0], options, arguments.assembly && !summary.stopped);
    if (arguments.assembly && !pair && !summary.stopped) {
        throw InputError("--assembly needs each --config to name one config; give a value for every parameter");
    }
    if (arguments.json) {
        printInspectionJson(*summary.sweeps[0], pair);
    } else {
        printInspection(*summary.sweeps[0], !options.cuCount);
        if (pair) {
            printInspectedPair(*pair);
        }
    }
    if (summary.stopped) {
        throw Error("stopped. What was compiled is cached, so the same command soon gets back here.");
    }
    if (summary.statuses[Status::Ok] == 0) {
        throw Error("no config both compiles and can launch on " + arguments.arch + ".");
    }
    return exitDone;
}

} // namespace

Command inspectCommand() {
    auto arguments = std::make_shared<InspectArguments>();
    return {"inspect",
            "Compile a spec for an architecture, with no GPU, and give each config's registers and occupancy",
            {{"SPEC", &arguments->spec, "The spec", true},
             {"--arch", &arguments->arch, "Such as gfx90a, gfx1100 or sm_90", true},
             {"-o,--output", &arguments->study, "Keep the results in this study, for the window and for 'plot'"},
             {"--cu-count", &arguments->cuCount, "The CUs or SMs of your device; by default those of a common one"},
             {"--config", &arguments->configs, "Just the configs with these values. Two configs are compared"},
             {"--assembly", &arguments->assembly, "Show the assembly of the two configs side by side"},
             {"--worker-path", &arguments->workerPath, "The gridtune program to start workers from"},
             jsonOption(&arguments->json)},
            [arguments] { return runInspect(*arguments); }};
}

} // namespace gridtune
