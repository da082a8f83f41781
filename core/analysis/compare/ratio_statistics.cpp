#include "analysis/compare/ratio_statistics.hpp"

#include "support/statistics.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/special_functions/trigamma.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace gridtune {
namespace {

using Numbers = std::vector<double>;
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

constexpr double jointRisk = 0.05;
constexpr double sameWithin = 0.01;
constexpr std::size_t fewestToBatch = 15;
constexpr std::size_t mostBatches = 10;
constexpr std::size_t fewestRowsToShare = 4;
/// However alike the rows look, the others never count for more than this many repeats of a row's own.
constexpr double mostSharedDegrees = 20;
/// A row whose noise would be this rare among its neighbours is not like them.
constexpr double oddNoiseChance = 1e-5;

double varianceOfNumbers(const Numbers& numbers) {
    if (std::ranges::min(numbers) == std::ranges::max(numbers)) {
        return 0; // the mean's rounding error is no noise
    }
    const double mean = meanOf(numbers);
    double sum = 0;
    for (const double number : numbers) {
        sum += (number - mean) * (number - mean);
    }
    return sum / static_cast<double>(numbers.size() - 1);
}

/// Neighbouring repeats share their clock and temperature, so a long series counts as a few stretches of itself.
template <typename Reduce>
Numbers inBatches(const Numbers& repeats, Reduce reduce) {
    if (repeats.size() < fewestToBatch) {
        return repeats;
    }
    const std::size_t count = std::min(mostBatches, repeats.size() / 3);
    const auto start = [&](std::size_t i) { return repeats.begin() + std::ptrdiff_t(i * repeats.size() / count); };
    Numbers batches;
    for (std::size_t i = 0; i < count; ++i) {
        batches.push_back(reduce(Numbers(start(i), start(i + 1))));
    }
    return batches;
}

Numbers logBatches(const SideFigure& figure) {
    Numbers logs = inBatches(figure.repeats, medianOf);
    std::ranges::transform(logs, logs.begin(), [](double repeat) { return std::log(repeat); });
    return logs;
}

double medianDeviation(Numbers numbers) {
    if (numbers.empty()) {
        return 0;
    }
    const double median = medianOf(numbers);
    std::ranges::transform(numbers, numbers.begin(), [&](double number) { return std::abs(number - median); });
    return medianOf(std::move(numbers));
}

/// One cold start among five runs does not move the median, and must not hide a regression by its variance.
void dropStrays(Numbers& logs, double deviation) {
    const double reach = std::max(12 * deviation, 0.1);
    for (std::size_t allowed = logs.size() / 5; allowed > 0; --allowed) {
        const auto distance = [median = medianOf(logs)](double log) { return std::abs(log - median); };
        const auto furthest = std::ranges::max_element(logs, {}, distance);
        if (distance(*furthest) > reach) {
            logs.erase(furthest);
        }
    }
}

LogRatio logFigure(double centre, const Numbers& units) {
    const auto count = static_cast<double>(units.size());
    return {centre, varianceOfNumbers(units) / count, count - 1, 1 / count};
}

/// Each batch's mean as a multiple of the mean of them all.
Numbers relativeBatches(const SideFigure& figure) {
    Numbers batches = inBatches(figure.repeats, meanOf);
    const double mean = meanOf(batches);
    std::ranges::transform(batches, batches.begin(), [&](double batch) { return batch / mean; });
    return batches;
}

LogRatio logFigureOf(const SideFigure& figure, Numbers logs, double deviation) {
    if (figure.repeatKind == RepeatKind::Stated) {
        // It comes from ten samples or more. Taking the fewest errs on the wide side.
        const double error = std::log(figure.statedInterval->high / figure.statedInterval->low) / (2 * 1.96);
        return {std::log(*figure.value), error * error, 9, 0};
    }
    if (figure.repeatKind == RepeatKind::Launches) {
        return logFigure(std::log(*figure.value), relativeBatches(figure));
    }
    dropStrays(logs, deviation);
    return logFigure(meanOf(logs), logs);
}

/// Two runs of one program launch a kernel on the same series of problems, whose sizes are then no noise.
std::optional<LogRatio> pairedLaunches(const SideFigure& first, const SideFigure& second) {
    if (first.repeatKind != RepeatKind::Launches || second.repeatKind != RepeatKind::Launches ||
        first.repeats.size() != second.repeats.size()) {
        return std::nullopt;
    }
    const Numbers before = relativeBatches(first);
    const Numbers after = relativeBatches(second);
    const auto count = static_cast<double>(before.size());
    double residuals = 0;
    double squares = 0;
    double ownSpread = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        residuals += std::pow(after[i] - before[i], 2);
        squares += std::pow((after[i] + before[i]) / 2, 2);
        ownSpread += std::pow(after[i] - 1, 2) + std::pow(before[i] - 1, 2);
    }
    // A few long launches among many short ones are only a few repeats.
    const double effective = count * count / squares;
    const bool followEachOther = residuals < ownSpread / 10;
    if (effective < 3 || !followEachOther) {
        return std::nullopt;
    }
    return LogRatio{std::log(*second.value / *first.value), residuals / (count * count) * effective / (effective - 1),
                    effective - 1, 0};
}

/// The distribution of the rows' true variances, as a scaled inverse chi-square (Smyth's moderated t, 2004).
struct NoisePrior {
    double variance = 0;
    double degrees = 0;
};

std::optional<NoisePrior> noisePriorOf(std::span<const LogRatio> rows) {
    Numbers logs;
    double expectedSpread = 0;
    for (const LogRatio& row : rows) {
        if (row.weight > 0 && row.variance > 0) {
            const double half = row.degrees / 2;
            logs.push_back(std::log(row.variance / row.weight * half) - boost::math::digamma(half, InDoubles()));
            expectedSpread += boost::math::trigamma(half, InDoubles());
        }
    }
    if (logs.size() < fewestRowsToShare) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(logs.size());
    const double excess = varianceOfNumbers(logs) - expectedSpread / count;
    double half = std::min(mostSharedDegrees, 2 * (count - 1)) / 2;
    while (half > 0.01 && boost::math::trigamma(half, InDoubles()) < excess) {
        half *= 0.95;
    }
    return NoisePrior{std::exp(meanOf(logs) + boost::math::digamma(half, InDoubles())) / half, 2 * half};
}

} // namespace

std::optional<LogRatio> logRatioOf(const SideFigure& first, const SideFigure& second) {
    if (first.repeatKind == RepeatKind::None || second.repeatKind == RepeatKind::None) {
        return std::nullopt;
    }
    if (const auto paired = pairedLaunches(first, second)) {
        return paired;
    }
    Numbers firstLogs = logBatches(first);
    Numbers secondLogs = logBatches(second);
    const double deviation = std::max(medianDeviation(firstLogs), medianDeviation(secondLogs));
    const LogRatio a = logFigureOf(first, std::move(firstLogs), deviation);
    const LogRatio b = logFigureOf(second, std::move(secondLogs), deviation);
    const double variance = a.variance + b.variance;
    // Welch and Satterthwaite: the sides need not be equally noisy.
    const double share = variance > 0 ? a.variance / variance : 0.5;
    return LogRatio{b.centre - a.centre, variance,
                    1 / (share * share / a.degrees + (1 - share) * (1 - share) / b.degrees),
                    a.weight > 0 && b.weight > 0 ? a.weight + b.weight : 0};
}

void shareNoise(std::span<LogRatio> rows) {
    const auto prior = noisePriorOf(rows);
    if (!prior) {
        return;
    }
    for (LogRatio& row : rows) {
        const double usual = prior->variance * row.weight;
        if (usual <= 0) {
            continue;
        }
        const double chiSquare = std::min(row.degrees * row.variance / usual, 1e4);
        if (boost::math::gamma_q(row.degrees / 2, chiSquare / 2, InDoubles()) > oddNoiseChance) {
            row.variance = (prior->degrees * usual + row.degrees * row.variance) / (prior->degrees + row.degrees);
            row.degrees += prior->degrees;
        }
    }
}

std::vector<double> jointMargins(std::span<const LogRatio> ratios) {
    const double tail = jointRisk / 2 / static_cast<double>(std::max<std::size_t>(ratios.size(), 1)); // Bonferroni
    std::map<double, double> quantiles;
    Numbers margins;
    margins.reserve(ratios.size());
    for (const LogRatio& ratio : ratios) {
        // Rounded down, so that a million rows need only a few hundred quantiles.
        const double degrees = std::max(1.0, std::floor(ratio.degrees * 10 + 1e-6) / 10);
        const auto [known, isNew] = quantiles.try_emplace(degrees);
        if (isNew) {
            known->second = -quantile(boost::math::students_t_distribution<double, InDoubles>(degrees), tail);
        }
        margins.push_back(known->second * std::sqrt(ratio.variance));
    }
    return margins;
}

Verdict verdictOf(const Interval& speedup) {
    if (speedup.low >= 1 / (1 + sameWithin) && speedup.high <= 1 + sameWithin) {
        return Verdict::Same;
    }
    if (speedup.low > 1) {
        return Verdict::Faster;
    }
    return speedup.high < 1 ? Verdict::Slower : Verdict::Unknown;
}

} // namespace gridtune
