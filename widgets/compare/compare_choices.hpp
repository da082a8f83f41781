#pragma once

#include "compare/chart_options.hpp"

#include <QStringList>

#include <set>

namespace gridtune {

/// What the user chose to compare. Sides are held by name, so that a choice outlasts a change in the data. What is
/// empty, or no longer there, is chosen for them.
struct CompareChoices {
    /// A SideSource's key.
    std::string source;
    std::set<std::string> leftOut;
    std::string baseline;
    Matching matching = Matching::Config;
    std::string metric;
    bool operator==(const CompareChoices&) const = default;
};

/// One way to take sides from what is open.
struct SideSource {
    std::string key;
    QString title;
};

/// What there is to choose from, and what came of the choices.
struct CompareOutcome {
    std::vector<SideSource> sources;
    /// Those left out too.
    std::vector<std::string> sides;
    /// As they took effect.
    CompareChoices choices;
    bool hasAddedFiles = false;
    /// Null if nothing could be compared. `message` then says why.
    SharedComparison comparison;
    QString message;
};

} // namespace gridtune
