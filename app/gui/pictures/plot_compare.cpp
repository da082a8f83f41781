#include "gui/pictures/plot_compare.hpp"

#include "analysis/compare/pivot.hpp"
#include "command_line/output.hpp"
#include "compare/compare_chart.hpp"

#include <algorithm>

namespace gridtune {

std::vector<Option> comparePlotFlags(PlotRequest& request) {
    std::vector<Option> flags = request.comparison.flags();
    flags.push_back({"--chart",
                     &request.chart,
                     "The chart of a comparison (default: bars, or into a folder all)",
                     false,
                     {compareChartNames.names.begin(), compareChartNames.names.end()}});
    return flags;
}

void plotComparison(const PlotRequest& request, PictureWriter& writer) {
    if (!request.group.empty() || !request.target.empty() || !request.fixed.empty()) {
        throw InputError("--group, --target and --fix do not apply to a comparison. --side chooses among its sides.");
    }
    const auto comparison =
        std::make_shared<const Comparison>(request.comparison.compare(request.input, request.profiles, request.metric));
    printWarnings(comparison->warnings);
    const std::vector<std::string> fields = axisFields(*comparison);
    for (const auto& [flag, name] : {std::pair("--x", request.x), std::pair("--y", request.y)}) {
        if (!name.empty() && std::ranges::count(fields, name) == 0) {
            refuseName(flag, name, fields);
        }
    }
    const bool drawsAll = request.chart.empty() && writer.toFolder();
    CompareChart chart;
    for (const std::string_view name : compareChartNames.names) {
        if (!drawsAll &&
            name != (request.chart.empty() ? compareChartNames.names[0] : std::string_view(request.chart))) {
            continue;
        }
        chart.setComparison(comparison, {.kind = *compareChartNames.find(name), .x = request.x, .y = request.y});
        if (chart.whyEmpty().isEmpty()) {
            writer.write(chart, "compare_" + std::string(name), {{"chart", name}});
        } else if (!drawsAll) {
            throw InputError(chart.whyEmpty().toStdString());
        }
    }
}

} // namespace gridtune
