#include "analysis/explore/space_probes.hpp"

#include "analysis/levels.hpp"
#include "support/random.hpp"
#include "support/statistics.hpp"

#include <algorithm>
#include <numeric>

namespace gridtune {
namespace {

constexpr std::size_t mostProbes = 300;
/// Where fewer of a config's neighbours are known, the space is only a sample, and a gap is no constraint.
constexpr double leastKnownNeighbours = 0.25;
constexpr int effectFittingRounds = 12;

std::uint64_t hashOfLevels(const LevelRow& row) {
    std::uint64_t hash = 0;
    for (const std::uint8_t level : row) {
        hash = Random(hash + level).next();
    }
    return hash;
}

std::vector<double> valuesAtLevels(const std::vector<double>& byLevel, const LevelRow& levels) {
    std::vector<double> values(levels.size());
    std::ranges::transform(levels, values.begin(), [&](std::uint8_t level) { return byLevel[level]; });
    return values;
}

/// One round of fitting each prediction as its probe's offset plus its level's effect. A plain mean by level would
/// favour the levels that only fast configs can take.
void refitEffects(std::vector<double>& effects, const std::vector<std::vector<double>>& predictions,
                  const std::vector<LevelRow>& choices) {
    std::vector<double> sums(effects.size());
    std::vector<double> counts(effects.size());
    for (std::size_t probe = 0; probe < choices.size(); ++probe) {
        double offset = 0;
        for (const std::uint8_t level : choices[probe]) {
            offset += (predictions[probe][level] - effects[level]) / static_cast<double>(choices[probe].size());
        }
        for (const std::uint8_t level : choices[probe]) {
            sums[level] += predictions[probe][level] - offset;
            ++counts[level];
        }
    }
    for (std::size_t level = 0; level < effects.size(); ++level) {
        effects[level] = counts[level] > 0 ? sums[level] / counts[level] : effects[level];
    }
}

} // namespace

double varianceAmong(const std::vector<double>& values) {
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return squares / static_cast<double>(values.size());
}

SpaceProbes::SpaceProbes(const std::vector<LevelRow>& space, std::vector<std::size_t> levels)
    : m_levels(std::move(levels)), m_choices(m_levels.size()) {
    std::vector<std::uint64_t> known(space.size());
    std::ranges::transform(space, known.begin(), hashOfLevels);
    std::ranges::sort(known);
    std::vector<PointIndex> rows(space.size());
    std::iota(rows.begin(), rows.end(), 0);
    for (const PointIndex row : drawPoints(std::move(rows), mostProbes)) {
        m_probes.push_back(space[row]);
    }
    for (std::size_t parameter = 0; parameter < m_levels.size(); ++parameter) {
        LevelRow all(m_levels[parameter]);
        std::iota(all.begin(), all.end(), 0);
        double neighbours = 0;
        for (LevelRow probe : m_probes) {
            LevelRow& choices = m_choices[parameter].emplace_back(all);
            std::erase_if(choices, [&](std::uint8_t level) {
                probe[parameter] = level;
                return !std::ranges::binary_search(known, hashOfLevels(probe));
            });
            neighbours += static_cast<double>(choices.size() - 1) / static_cast<double>(all.size() - 1);
        }
        if (neighbours < leastKnownNeighbours * static_cast<double>(m_probes.size())) {
            m_choices[parameter].assign(m_probes.size(), all);
        }
    }
}

FactorResponse SpaceProbes::responseOf(const BoostedModel& model, std::size_t parameter) const {
    const std::vector<LevelRow>& choices = m_choices[parameter];
    const auto count = static_cast<double>(m_probes.size());
    FactorResponse response{.byLevel = std::vector<double>(m_levels[parameter])};
    std::vector<std::vector<double>> predictions;
    for (const LevelRow& probe : m_probes) {
        const auto& along = predictions.emplace_back(model.predictAlong(probe, parameter, m_levels[parameter]));
        std::ranges::transform(response.byLevel, along, response.byLevel.begin(),
                               [&](double sum, double prediction) { return sum + prediction / count; });
    }
    for (int round = 0; round < effectFittingRounds; ++round) {
        refitEffects(response.byLevel, predictions, choices);
    }
    for (std::size_t probe = 0; probe < m_probes.size(); ++probe) {
        response.total += varianceAmong(valuesAtLevels(predictions[probe], choices[probe])) / count;
        response.alone += varianceAmong(valuesAtLevels(response.byLevel, choices[probe])) / count;
    }
    response.alone = std::min(response.alone, response.total);
    return response;
}

} // namespace gridtune
