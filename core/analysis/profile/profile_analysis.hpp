#pragma once

#include "analysis/profile/launch_findings.hpp"
#include "analysis/profile/profile_summary.hpp"
#include "analysis/profile/timeline.hpp"

namespace gridtune {

/// All that the views of one profile show, worked out ahead so that choosing a kernel takes no time.
struct ProfileAnalysis {
    ProfileSummary summary;
    Timeline timeline;
    /// One of each for each kernel.
    std::vector<DurationHistogram> histograms;
    std::vector<ShapeMap> shapeMaps;
    std::vector<LaunchFindings> findings;

    const Profile& profile() const { return summary.profile->profile(); }
    const std::vector<KernelGroup>& groups() const { return summary.profile->groups(); }
};

using SharedAnalysis = std::shared_ptr<const ProfileAnalysis>;

SharedAnalysis analyseProfile(const SharedProfile& profile);

} // namespace gridtune
