#include "analysis/profile/profile_analysis.hpp"

namespace gridtune {

SharedAnalysis analyseProfile(const SharedProfile& profile) {
    ProfileAnalysis analysis{summariseProfile(profile), makeTimeline(*profile)};
    for (std::size_t i = 0; i < profile->groups().size(); ++i) {
        const KernelGroup& group = profile->groups()[i];
        analysis.histograms.push_back(makeHistogram(profile->profile(), group));
        analysis.findings.push_back(findingsOfLaunch(profile->profile(), group, analysis.summary.kernels[i]));
        analysis.shapeMaps.push_back(makeShapeMap(profile->profile(), group));
    }
    return std::make_shared<const ProfileAnalysis>(std::move(analysis));
}

} // namespace gridtune
