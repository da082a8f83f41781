#include "gui/pictures/plot_command.hpp"

#include "analysis/occupancy/footprint.hpp"
#include "command_line/output.hpp"
#include "gui/pictures/offscreen.hpp"
#include "gui/pictures/plot_compare.hpp"
#include "gui/pictures/plot_explore.hpp"
#include "gui/pictures/plot_profile.hpp"
#include "gui/pictures/plot_request.hpp"
#include "gui/pictures/plot_roofline.hpp"
#include "gui/pictures/plot_sensors.hpp"
#include "heatmap/heatmap_view.hpp"
#include "overview/overview_view.hpp"
#include "plot/theme.hpp"
#include "support/text.hpp"

#include <QApplication>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>

namespace gridtune {
namespace {

/// From "name=value", with the value as the sweep has it.
Field fixedField(const PointTable& configs, const std::string& text) {
    const std::string name = text.substr(0, text.find('='));
    const auto column = configs.column(name);
    if (!column) {
        refuseName("--fix", name, configs.names());
    }
    std::vector<std::string> choices;
    for (const Value& level : configs.levels(*column)) {
        if (choices.emplace_back(name + "=" + toText(level)) == text) {
            return {name, level};
        }
    }
    refuseName("--fix", text, choices);
}

HeatmapOptions heatmapOptionsFor(const PlotRequest& request, const Sweep& sweep) {
    for (const auto& [flag, name] : {std::pair("--x", request.x), std::pair("--y", request.y)}) {
        if (!name.empty() && !sweep.configs.column(name)) {
            refuseName(flag, name, sweep.configs.names());
        }
    }
    if (!request.x.empty() && request.x == request.y) {
        throw InputError("--x and --y name the same parameter");
    }
    HeatmapOptions options{.x = request.x, .y = request.y, .rawValues = !request.metric.empty()};
    options.overlay = *overlayNames.find(request.overlay);
    options.colourByOverlay = request.colourByOverlay;
    if (options.overlay != Overlay::None && !isInspection(sweep) && !Footprints(sweep).anyKnown()) {
        printWarnings({sweep.group + " has no figures from a GPU compiler, so it gets no overlay. 'gridtune inspect "
                                     "SPEC --arch A -o STUDY' gives them."});
    }
    for (const std::string& text : request.fixed) {
        options.fixed.push_back(fixedField(sweep.configs, text));
    }
    return options;
}

void plotHeatmaps(const PlotRequest& request, PictureWriter& writer) {
    auto chosen = chosenRankings(request);
    keepWhatFits(chosen, writer);
    std::vector<HeatmapOptions> options;
    std::ranges::transform(chosen, std::back_inserter(options),
                           [&](const NamedRanking& each) { return heatmapOptionsFor(request, each.ranking.sweep()); });
    HeatmapView view;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const auto& [ranking, target] = chosen[i];
        const std::string& group = ranking.sweep().group;
        for (const std::string& warning : ranking.warnings()) {
            printWarnings({group + " on " + target + ": " + warning});
        }
        view.setRanking(ranking);
        view.setOptions(options[i]);
        writer.write(view, group + "_" + target, {{"group", group}, {"target", target}});
    }
}

void plotOverview(const PlotRequest& request, PictureWriter& writer) {
    std::vector<Ranking> rankings;
    std::ranges::transform(chosenRankings(request), std::back_inserter(rankings), &NamedRanking::ranking);
    const auto selections = selectConfigs(rankings);
    printWarnings(warningsOf(selections));
    OverviewView view;
    view.setEntries(overviewEntries(selections));
    writer.write(view, "overview");
}

struct PlotKind {
    std::string_view name;
    void (*plot)(const PlotRequest&, PictureWriter&);
};

constexpr std::array plotKinds{
    PlotKind{"compare", plotComparison},
    PlotKind{"heatmap", plotHeatmaps},
    PlotKind{"overview", plotOverview},
    PlotKind{"kernels", plotKernels},
    PlotKind{"timeline", plotTimeline},
    PlotKind{"roofline", plotRoofline},
    PlotKind{"sensors", plotSensors},
    PlotKind{"convergence", plotExplore<ExploreChart::Convergence>},
    PlotKind{"importance", plotExplore<ExploreChart::Importance>},
    PlotKind{"parallel", plotExplore<ExploreChart::Parallel>},
    PlotKind{"pareto", plotExplore<ExploreChart::Pareto>},
};

int runPlot(const PlotRequest& request) {
    PictureWriter writer(request);
    const auto application = qApp ? nullptr : makeOffscreenApplication(request.language);
    QApplication::setPalette(picturePalette(request.dark));
    std::ranges::find(plotKinds, request.view, &PlotKind::name)->plot(request, writer);
    if (request.json) {
        printJson({{"view", request.view}, {"files", writer.written()}});
    } else {
        for (const Json& file : writer.written()) {
            std::cout << printable(file["path"].get<std::string>()) << '\n';
        }
    }
    return exitDone;
}

} // namespace

Command plotCommand() {
    const auto request = std::make_shared<PlotRequest>();
    std::vector<std::string> views;
    std::ranges::transform(plotKinds, std::back_inserter(views), [](PlotKind kind) { return std::string(kind.name); });
    std::vector<Option> options{
        {"--view", &request->view, "What to draw (default: heatmap)", false, views},
        {"-o,--output", &request->output, "A .png, .svg, .pdf or .csv file, or a folder for one PNG a sweep", true},
        {"--x", &request->x, "The parameter, or for pareto the quantity, on the horizontal axis"},
        {"--y", &request->y, "The same for the vertical axis"},
        {"--fix", &request->fixed, "NAME=VALUE for a parameter on neither axis, instead of its best"},
        {"--replay", &request->replays, "For convergence: a strategy to run against the recorded results"},
        {"--metric", &request->metric, "Rank by this metric, and show it instead of the speedup"},
        {"--overlay",
         &request->overlay,
         "Write this figure from the compiler into the heatmap's cells",
         false,
         {overlayNames.names.begin(), overlayNames.names.end()}},
        {"--colour-by-overlay", &request->colourByOverlay, "Let the overlay give the colours too"},
        {"--group", &request->group, "Draw only this group"},
        {"--target", &request->target, "Draw only this target or architecture"},
        {"--from-ms", &request->fromMs, "Where the timeline starts"},
        {"--to-ms", &request->toMs, "Where the timeline ends"},
        {"--size", &request->size, "WIDTHxHEIGHT in pixels (default: whatever shows everything)"},
        {"--dark", &request->dark, "Draw on a dark background"},
        languageOption(&request->language),
        jsonOption(&request->json),
    };
    std::ranges::move(rooflinePlotFlags(*request), std::back_inserter(options));
    std::ranges::move(comparePlotFlags(*request), std::back_inserter(options));
    std::ranges::move(request->input.options(), std::back_inserter(options));
    std::ranges::move(request->profiles.flags(), std::back_inserter(options));
    return {"plot", "Draw a view as PNG, SVG or PDF, with no display", options,
            [request] { return runPlot(*request); }};
}

} // namespace gridtune
