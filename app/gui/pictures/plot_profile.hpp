#pragma once

#include "gui/pictures/plot_request.hpp"

namespace gridtune {

// Each draws one picture for each profile.
void plotKernels(const PlotRequest& request, PictureWriter& writer);
void plotTimeline(const PlotRequest& request, PictureWriter& writer);

} // namespace gridtune
