#include "run/kernel/drift.hpp"

#include "run/cell_id.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>
#include <set>

namespace gridtune {
namespace {

/// As a fraction of the first. 0 if that is below the threshold, or if the two cannot be told apart.
double changeBetween(const Measurement& first, const Measurement& again, double threshold) {
    const auto before = first.metric(0);
    const auto now = again.metric(0);
    if (!before || !now || !first.interval || !again.interval ||
        (again.interval->low <= first.interval->high && again.interval->high >= first.interval->low)) {
        return 0;
    }
    const double change = *now / *before - 1;
    return std::abs(change) < threshold ? 0 : change;
}

} // namespace

double driftThreshold(const Target& target) {
    return target.isHost() ? 0.15 : 0.03;
}

void DriftWatch::add(const Measurement& again) {
    const double change = changeBetween(m_first, again, m_threshold);
    if (change * m_pending > 0) {
        const double lasting = std::abs(change) < std::abs(m_pending) ? change : m_pending;
        m_largest = std::abs(lasting) > std::abs(m_largest) ? lasting : m_largest;
    }
    m_pending = isSuspicious() ? 0 : change;
}

std::optional<std::string> DriftWatch::warning() const {
    if (m_largest == 0) {
        return std::nullopt;
    }
    return fmt::format(
        "timings drifted: measured again along the way, the same config took up to {:.0f}% {} time than at "
        "first. Confirmed configs were timed side by side; others may be off by that much",
        100 * std::abs(m_largest), m_largest > 0 ? "more" : "less");
}

std::optional<std::string> driftSinceEarlierRun(const std::vector<Measurement>& earlier, const Sweep& sweep,
                                                ConfigIndex anchor) {
    std::map<CellId, const Measurement*> before;
    for (const Measurement& measurement : earlier) {
        before[{measurement.config, measurement.workload}] = &measurement;
    }
    std::map<CaseIndex, double> changes;
    std::set<CaseIndex> withEarlierResults;
    for (const Measurement& now : sweep.measurements) {
        const auto found = before.find({now.config, now.workload});
        if (found == before.end() || !now.metric(0)) {
            continue;
        }
        if (now.config == anchor) {
            changes[now.workload] = changeBetween(*found->second, now, driftThreshold(sweep.target));
        } else if (now.metric(0) == found->second->metric(0)) {
            withEarlierResults.insert(now.workload);
        }
    }
    double largest = 0;
    for (const CaseIndex workload : withEarlierResults) {
        largest = std::abs(changes[workload]) > std::abs(largest) ? changes[workload] : largest;
    }
    if (largest == 0) {
        return std::nullopt;
    }
    return fmt::format(
        "timings drifted since an earlier run: the same config now measures {:.2f} times what it did then. "
        "Speedups of configs that were not measured again are off by that much. Run Afresh, or --fresh, "
        "measures all together",
        1 + largest);
}

} // namespace gridtune
