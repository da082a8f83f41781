#include "gui/pictures/plot_profile.hpp"

#include "command_line/output.hpp"
#include "profile/figure_table.hpp"
#include "profile/profile_rows.hpp"
#include "profile/timeline_view.hpp"
#include "support/text.hpp"

namespace gridtune {
namespace {

std::vector<SharedAnalysis> analysesToPlot(const PlotRequest& request, const PictureWriter& writer) {
    std::vector<SharedProfile> profiles =
        request.profiles.load(request.input.files(), request.input.loadOptions().choices.numberStyle);
    if (!writer.toFolder() && profiles.size() > 1) {
        printWarnings({"only " + profiles.front()->profile().name + ", the first of " +
                       countOf(profiles.size(), "profile") + ", is drawn. Give a folder to get all."});
        profiles.resize(1);
    }
    std::vector<SharedAnalysis> analyses;
    for (const SharedProfile& profile : profiles) {
        for (const std::string& warning : warningsOf(*profile)) {
            printWarnings({profile->profile().name + ": " + warning});
        }
        analyses.push_back(analyseProfile(profile));
    }
    return analyses;
}

} // namespace

void plotKernels(const PlotRequest& request, PictureWriter& writer) {
    FigureTable table;
    for (const SharedAnalysis& analysis : analysesToPlot(request, writer)) {
        table.setRows(kernelRows(analysis));
        writer.write(table, analysis->profile().name + "_kernels", {{"profile", analysis->profile().name}});
    }
}

void plotTimeline(const PlotRequest& request, PictureWriter& writer) {
    TimelineView view;
    for (const SharedAnalysis& analysis : analysesToPlot(request, writer)) {
        const std::string& name = analysis->profile().name;
        view.setAnalysis(analysis);
        if (!view.emptyMessage().isEmpty()) {
            throw InputError({name}, view.emptyMessage().toStdString());
        }
        if (analysis->timeline.orderOnly) {
            printWarnings({name + ": there are no start times, so the launches are laid end to end"});
        }
        const double from = request.fromMs.value_or(0) * 1e6;
        const double to = request.toMs ? *request.toMs * 1e6 : analysis->timeline.endNs;
        if ((request.fromMs || request.toMs) && !(from >= 0 && from < to && from < analysis->timeline.endNs)) {
            throw InputError("--from-ms must lie before --to-ms, and within the timeline's " +
                             formatMilliseconds(analysis->timeline.endNs / 1e6));
        }
        view.setRange(from, std::min(to, analysis->timeline.endNs));
        writer.write(view, name + "_timeline", {{"profile", name}});
    }
}

} // namespace gridtune
