#include "support/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace gridtune {

double meanOf(const std::vector<double>& samples) {
    return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
}

double medianOf(std::vector<double> samples) {
    const auto middle = samples.begin() + static_cast<std::ptrdiff_t>(samples.size() / 2);
    std::nth_element(samples.begin(), middle, samples.end());
    return samples.size() % 2 == 1 ? *middle : (*std::max_element(samples.begin(), middle) + *middle) / 2;
}

std::optional<Interval> medianInterval(std::vector<double> samples) {
    // The number of samples below the true median is Binomial(n, 1/2). `rank` ends as the largest k for which fewer
    // than k lie below it with a probability of at most 2.5%.
    const std::size_t count = samples.size();
    double logProbability = -static_cast<double>(count) * std::numbers::ln2;
    double tail = std::exp(logProbability);
    std::size_t rank = 0;
    while (tail <= 0.025) {
        logProbability += std::log(static_cast<double>(count - rank) / static_cast<double>(rank + 1));
        tail += std::exp(logProbability);
        ++rank;
    }
    if (rank == 0) {
        return std::nullopt;
    }
    std::sort(samples.begin(), samples.end());
    return Interval{samples[rank - 1], samples[count - rank]};
}

} // namespace gridtune
