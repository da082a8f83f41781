#pragma once

#include "analysis/compare/load_sides.hpp"
#include "analysis/filter.hpp"
#include "compare/compare_choices.hpp"

#include <QCoreApplication>

namespace gridtune {

/// One comparison of what is open, by the user's choices. It owns all that it reads, so it can run on any thread.
class CompareWork {
    Q_DECLARE_TR_FUNCTIONS(CompareWork)
public:
    /// The source of what is open and `addedFiles`. No field's name starts with a line end.
    static constexpr std::string_view addedFilesSource = "\nadded";

    /// Fills in `outcome` and `sides`. Throws Cancelled.
    void run();

    SharedSweeps sweeps;
    std::vector<SharedProfile> profiles;
    std::vector<Path> openFiles;
    /// They measure the same things, so any other way to split them would pool them as repeats.
    bool filesAreRivals = false;
    std::vector<Path> addedFiles;
    LoadOptions options;
    KernelNaming naming;
    Filter filter;
    /// The metric that the other views show, and apply the filter by.
    std::string filterMetric;
    /// The files that were last read as sides, so that a new baseline does not read them again.
    std::vector<Path> readFiles;
    LoadedSides read;
    /// Beforehand it holds only the choices.
    CompareOutcome outcome;
    /// Those of its comparison.
    std::vector<Side> sides;

private:
    void chooseSource();
    const LoadedSides& readAsSides(const std::vector<Path>& files);
    LoadedSides takeSides();
    void compare(LoadedSides loaded);
};

} // namespace gridtune
