#include "cli/commands.hpp"

#include "analysis/compare/comparison_text.hpp"
#include "analysis/compare/pivot.hpp"
#include "cli/compare_json.hpp"
#include "cli/compare_summary.hpp"
#include "command_line/compare_options.hpp"
#include "command_line/output.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

struct CompareRequest {
    LoadArguments input;
    ProfileArguments profiles;
    CompareArguments sides;
    std::string metric;
    std::optional<double> limit;
    std::string csv;
    bool strict = false;
    bool all = false;
    bool json = false;
};

void requireNotAnInput(const Path& output, const std::vector<Path>& inputs) {
    std::error_code ignored;
    if (std::ranges::any_of(inputs, [&](const Path& input) { return equivalent(input, output, ignored); })) {
        throw InputError({output.string()}, "is being compared, and --csv would replace it. Name another file.");
    }
}

int runCompare(const CompareRequest& request) {
    if (request.limit && !(*request.limit >= 0 && std::isfinite(*request.limit))) {
        throw InputError("--fail-on-regression takes a percentage of 0 or more, such as 5");
    }
    if (request.strict && !request.limit) {
        throw InputError("--strict tightens a gate, so it needs --fail-on-regression PCT");
    }
    const Comparison comparison = request.sides.compare(request.input, request.profiles, request.metric);
    const auto gate =
        request.limit ? std::optional(applyGate(comparison, *request.limit, request.strict)) : std::nullopt;
    printWarnings(comparison.warnings);
    if (!request.csv.empty()) {
        requireNotAnInput(request.csv, request.input.files());
        writeFile(request.csv, comparisonCsv(comparison));
    }
    if (request.json) {
        printJson(comparisonJson(comparison, gate));
    } else {
        printComparison(comparison, request.all);
    }
    if (gate) {
        reportGate(comparison, *gate, *request.limit);
    }
    return gate && gate->tripped() ? exitFailed : exitDone;
}

} // namespace

Command compareCommand() {
    const auto request = std::make_shared<CompareRequest>();
    std::vector<Option> options{
        {"--fail-on-regression", &request->limit,
         "Exit with 1 if a row is more than this many per cent slower, or fails"},
        {"--strict", &request->strict,
         "Also fail on rows that are missing, or beyond the limit but within their noise"},
        {"--metric", &request->metric, "What to compare (default: the baseline's objective)"},
        {"--all", &request->all, "Print every row, however many there are"},
        {"--csv", &request->csv, "Also write every row to this file"},
        jsonOption(&request->json),
    };
    for (std::vector<Option> more : {request->sides.flags(), request->input.options(), request->profiles.flags()}) {
        std::ranges::move(more, std::back_inserter(options));
    }
    return {"compare", "Compare studies, labels, targets, benchmark results or profiles", options,
            [request] { return runCompare(*request); }};
}

} // namespace gridtune
