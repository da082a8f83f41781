#pragma once

#include "gui/pictures/plot_request.hpp"

namespace gridtune {

/// The flags that only the roofline takes. They point into the request.
std::vector<Option> rooflinePlotFlags(PlotRequest& request);
/// All profiles and sweeps on one chart.
void plotRoofline(const PlotRequest& request, PictureWriter& writer);

} // namespace gridtune
