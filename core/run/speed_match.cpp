#include "run/speed_match.hpp"

#include "support/statistics.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

Interval rangeOfMedian(const std::vector<double>& samples) {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return medianInterval(samples).value_or(Interval{lowest, highest});
}

} // namespace

void SpeedMatch::anchor(CaseIndex workload, std::vector<double> samples) {
    m_standards[workload] = {std::nullopt, std::move(samples)};
}

bool SpeedMatch::isAnchored(CaseIndex workload) const {
    const auto found = m_standards.find(workload);
    return found != m_standards.end() && !found->second.member;
}

void SpeedMatch::add(Crew::Member member, CaseIndex workload, std::vector<double> samples) {
    double& factor = m_factors[{member, workload}] = 1;
    if (samples.empty()) {
        m_unmatched.insert(workload);
        return;
    }
    const auto standard = m_standards.find(workload);
    if (standard == m_standards.end()) {
        m_standards[workload] = {member, std::move(samples)};
        return;
    }
    const Interval own = rangeOfMedian(samples);
    const Interval other = rangeOfMedian(standard->second.samples);
    if (own.low > 0 && other.low > 0 && (own.high < other.low || other.high < own.low)) {
        factor = medianOf(standard->second.samples) / medianOf(samples);
    }
}

double SpeedMatch::factor(Crew::Member member, CaseIndex workload) const {
    const auto found = m_factors.find({member, workload});
    return found == m_factors.end() ? 1 : found->second;
}

Crew::Member SpeedMatch::standard(CaseIndex workload) const {
    const auto found = m_standards.find(workload);
    return found == m_standards.end() ? 0 : found->second.member.value_or(0);
}

std::string SpeedMatch::note(Crew::Member member, CaseIndex workload) const {
    return fmt::format("Measured on {}, and multiplied by {:.4f} to match {}.", m_crew.station(member).name,
                       factor(member, workload),
                       isAnchored(workload) ? "the earlier results" : m_crew.station(standard(workload)).name);
}

std::vector<std::string> SpeedMatch::warnings() const {
    double largest = 0;
    for (const auto& [place, factor] : m_factors) {
        largest = std::max(largest, std::max(factor, 1 / factor) - 1);
    }
    std::vector<std::string> warnings;
    if (largest >= 0.01) {
        warnings.push_back(fmt::format(
            "the devices that measured this sweep differ in speed by up to {:.0f}%. In each case, the objective was "
            "scaled to one of them, and no other measured figure. The log of each scaled result says by how much",
            100 * largest));
    }
    if (!m_unmatched.empty()) {
        warnings.push_back(fmt::format(
            "the config that matches the devices' speeds failed in {}, so a faster device's configs may lead there. "
            "Name a \"default\" that works",
            countOf(m_unmatched.size(), "case")));
    }
    return warnings;
}

} // namespace gridtune
