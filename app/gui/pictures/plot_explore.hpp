#pragma once

#include "analysis/explore/exploration.hpp"
#include "gui/pictures/plot_request.hpp"

namespace gridtune {

void plotExploration(ExploreChart chart, const PlotRequest& request, PictureWriter& writer);

template <ExploreChart Chart>
void plotExplore(const PlotRequest& request, PictureWriter& writer) {
    plotExploration(Chart, request, writer);
}

} // namespace gridtune
