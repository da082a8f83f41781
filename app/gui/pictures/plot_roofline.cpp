#include "gui/pictures/plot_roofline.hpp"

#include "roofline/roofline_view.hpp"

namespace gridtune {

std::vector<Option> rooflinePlotFlags(PlotRequest& request) {
    std::vector<std::string> levels(memoryLevelNames.names.begin(), memoryLevelNames.names.end());
    std::vector<std::string> pipes(pipeNames.names.begin(), pipeNames.names.end());
    levels.emplace_back("all");
    pipes.emplace_back("all");
    std::vector<Option> flags = request.roofs.flags();
    flags.push_back({"--level", &request.level, "The roofline's memory level (default: dram)", false, levels});
    flags.push_back({"--precision", &request.precision, "Only this precision's kernels, or all roofs", false, pipes});
    flags.push_back({"--by-range", &request.byRange, "A point for each annotated range, not for each kernel"});
    return flags;
}

void plotRoofline(const PlotRequest& request, PictureWriter& writer) {
    const auto roofline = std::make_shared<const Roofline>(
        loadRoofline(request.input.files(), request.input.loadOptions(), request.profiles, request.roofs.choice()));
    printFindings(*roofline);
    const RooflineOptions wanted{.byRange = request.byRange,
                                 .level = memoryLevelNames.find(request.level),
                                 .pipe = pipeNames.find(request.precision),
                                 .allRoofs = request.precision == "all"};
    RooflineView view;
    view.setRoofline(roofline);
    view.setOptions(wanted);
    if (wanted.byRange && !view.options().byRange) {
        throw InputError("--by-range: the input has no annotated ranges");
    }
    if (wanted.level && view.options().level != wanted.level) {
        throw InputError("--level " + request.level + ": the input has no counts of that level's bytes");
    }
    if (view.options().pipe != wanted.pipe) {
        throw InputError("--precision " + request.precision + ": no kernel works mainly in that precision");
    }
    writer.write(view, "roofline");
}

} // namespace gridtune
