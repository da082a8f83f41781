#pragma once

// What the Inspector says about a config and its measurements.

#include "analysis/ranking.hpp"

#include <QStringList>

namespace gridtune {

/// Null if the cell was not measured.
const Measurement* runOf(const Ranking& ranking, const Cell& cell);
/// How far a config's figures can be trusted. Its weakest case decides. Lines that do not apply are empty.
QStringList trustLines(const Ranking& ranking, ConfigIndex config);
/// A table of the cell's status, metrics and resources.
QString caseFactsAsHtml(const Ranking& ranking, const Cell& cell);

} // namespace gridtune
