#pragma once

#include "gui/pictures/plot_request.hpp"

namespace gridtune {

void plotSensors(const PlotRequest& request, PictureWriter& writer);

} // namespace gridtune
