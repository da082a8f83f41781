#pragma once

#include "analysis/profile/profile_analysis.hpp"

#include <QString>

namespace gridtune {

/// Plain text.
struct AdviceText {
    QString title;
    QString remark;
    QString text;
};

/// ncu's advice on a kernel, the largest gain first, and then what gridtune finds in its launch.
std::vector<AdviceText> adviceTexts(const ProfileAnalysis& analysis, std::size_t kernel);
/// Where to look if there is none.
QString noAdviceText(Vendor vendor);

} // namespace gridtune
