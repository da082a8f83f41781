#pragma once

// How the profile views write figures and colour kernels.

#include "analysis/profile/profile_summary.hpp"

#include <QColor>
#include <QString>

namespace gridtune {

/// The kernels that take the most time have a colour of their own. All others share one.
inline constexpr std::size_t colouredKernels = 7;

/// By an index into the profile's groups. People with any common colour blindness can tell them apart.
QColor kernelColour(std::size_t group);
/// "12.3%"
QString fractionAsPercent(double fraction);
/// "1,234,567", "0.0123"
QString counterText(double figure);
/// For a tooltip: the full names, cut short where they would fill the screen.
QString fullNamesText(const KernelGroup& group);
/// The commands that record the time of each launch, and counters. For an unknown vendor, one a line.
QString traceCommands(Vendor vendor);
QString counterCommands(Vendor vendor);
/// The profile's name, and its devices.
QString profileTitle(const Profile& profile);
/// Launches, and GPU time beside elapsed time.
QString profileTotalsText(const ProfileSummary& summary);

} // namespace gridtune
