#include "gui/pictures/plot_sensors.hpp"

#include "command_line/output.hpp"
#include "sensors/sensors_view.hpp"

namespace gridtune {

void plotSensors(const PlotRequest& request, PictureWriter& writer) {
    auto chosen = chosenRankings(request);
    std::erase_if(chosen, [](const NamedRanking& each) { return !each.ranking.sweep().sensors; });
    if (chosen.empty()) {
        throw InputError("the input holds no sensor readings. 'gridtune sweep' takes them while it measures.");
    }
    SensorsView view;
    for (const auto& [ranking, target] : chosen) {
        const std::string& group = ranking.sweep().group;
        view.setRanking(ranking);
        writer.write(view, group + "_" + target + "_sensors", {{"group", group}, {"target", target}});
        if (!writer.toFolder() && chosen.size() > 1) {
            printWarnings({"only the sensors of " + group + " on " + target +
                           " are drawn. Choose others with --group and --target, or give a folder to get all."});
            break;
        }
    }
}

} // namespace gridtune
