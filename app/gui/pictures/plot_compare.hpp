#pragma once

#include "gui/pictures/plot_request.hpp"

namespace gridtune {

/// --chart, and the flags that choose sides. They point into the request.
std::vector<Option> comparePlotFlags(PlotRequest& request);
/// `plot --view compare`: the chart that --chart names, or into a folder every chart that the data allows.
void plotComparison(const PlotRequest& request, PictureWriter& writer);

} // namespace gridtune
