#pragma once

#include "analysis/compare/comparison.hpp"
#include "analysis/roofline/chosen_roofs.hpp"
#include "analysis/selection.hpp"
#include "gui/report/report.hpp"

namespace gridtune::report {

/// Sides that are compared, and how.
struct Contest {
    std::vector<Side> sides;
    std::string baseline;
    Matching matching = Matching::Config;
    std::string metric;
    /// What tells it from the report's other contests.
    QString place;
};

/// What a report is about.
struct Material {
    /// If empty, it is made from the data.
    QString title;
    QStringList fileNames;
    std::vector<Selection> selections;
    Policy policy = Policy::Best;
    std::vector<SharedProfile> profiles;
    /// Of the files.
    std::vector<std::string> warnings;
    /// The label, target or profile that the others are compared with. If empty, the first.
    std::string baseline;
    /// What the user chose to compare. It takes the place of the report's own contests of sweeps, or of profiles.
    std::optional<Contest> chosen;
    RoofChoice roofs;
    /// No table or list is cut short, and every sweep gets its charts.
    bool everything = false;
    std::stop_token stop;
};

/// Analyses the material, on any thread. The figures are yet to be drawn. Throws InputError or Cancelled.
Report compose(const Material& material);

} // namespace gridtune::report
