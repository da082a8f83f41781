#include "gui/pictures/plot_explore.hpp"

#include "command_line/output.hpp"
#include "explore/explore_view.hpp"
#include "search/search.hpp"

namespace gridtune {
namespace {

void checkExploreNames(const PlotRequest& request, ExploreChart chart, const Sweep& sweep) {
    std::vector<std::string> keys;
    std::ranges::transform(quantitiesOf(sweep), std::back_inserter(keys), &ParetoQuantity::key);
    for (const auto& [flag, name] : {std::pair("--x", request.x), std::pair("--y", request.y)}) {
        if (chart == ExploreChart::Pareto && !name.empty() && std::ranges::count(keys, name) == 0) {
            refuseName(flag, name, keys);
        }
    }
    for (const std::string& strategy : request.replays) {
        if (std::ranges::count(strategyNames(), strategy) == 0) {
            refuseName("--replay", strategy, strategyNames());
        }
    }
}

} // namespace

void plotExploration(ExploreChart chart, const PlotRequest& request, PictureWriter& writer) {
    auto chosen = chosenRankings(request);
    std::vector<Ranking> all;
    std::ranges::transform(chosen, std::back_inserter(all), &NamedRanking::ranking);
    const auto isOverlaid = [&](const Ranking& other) { return other.sweep().group == all.front().sweep().group; };
    if (!writer.toFolder() && chart == ExploreChart::Convergence && std::ranges::all_of(all, isOverlaid)) {
        chosen.erase(chosen.begin() + 1, chosen.end());
    }
    keepWhatFits(chosen, writer);
    for (const NamedRanking& each : chosen) {
        checkExploreNames(request, chart, each.ranking.sweep());
    }
    ExploreView view;
    for (const auto& [ranking, target] : chosen) {
        const std::string& group = ranking.sweep().group;
        const auto found =
            std::make_shared<Exploration>(explore(ranking, {chart, request.x, request.y, request.replays}, {}, all));
        for (const std::string& strategy : found->canReplay ? request.replays : std::vector<std::string>()) {
            found->replays.push_back(replayCurve(ranking, strategy));
        }
        view.present(found);
        std::vector<std::string> warnings = ranking.warnings();
        if (!view.obstacle().isEmpty()) {
            warnings.push_back(view.obstacle().simplified().toStdString());
        }
        if (found->replays.size() < request.replays.size()) {
            warnings.emplace_back("nothing is replayed. That takes --view convergence, and a space of 100 configs or "
                                  "more that was measured whole.");
        }
        for (const std::string& warning : warnings) {
            printWarnings({group + " on " + target + ": " + warning});
        }
        writer.write(view, group + "_" + target, {{"group", group}, {"target", target}});
    }
}

} // namespace gridtune
