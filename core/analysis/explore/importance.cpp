#include "analysis/explore/importance.hpp"

#include "analysis/explore/space_probes.hpp"
#include "analysis/levels.hpp"
#include "support/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace gridtune {
namespace {

constexpr std::size_t mostFittedConfigs = 3000;
constexpr std::size_t mostEffectLevels = 48;
constexpr std::size_t importanceFolds = 5;

/// A parameter as the model sees it: neighbouring values share a level if there are very many.
struct ModelFactor {
    Levels values;
    std::vector<std::string> names;

    std::size_t levels() const { return std::min(values.values().size(), mostEffectLevels); }
    std::size_t levelAt(std::size_t position) const { return position * levels() / values.values().size(); }
};

bool varyTogether(const Levels& left, const Levels& right, const std::vector<ConfigIndex>& configs) {
    std::map<std::size_t, std::size_t> partners;
    const auto keepsItsPartner = [&](ConfigIndex config) {
        const std::size_t partner = *right.positionOf(config);
        return partners.try_emplace(*left.positionOf(config), partner).first->second == partner;
    };
    return left.values().size() == right.values().size() && std::ranges::all_of(configs, keepsItsPartner);
}

std::vector<ModelFactor> modelFactors(const PointTable& table, const std::vector<ConfigIndex>& configs) {
    std::vector<ModelFactor> factors;
    for (const Levels& levels : varyingLevels(table, configs)) {
        const auto twin = std::ranges::find_if(
            factors, [&](const ModelFactor& factor) { return varyTogether(factor.values, levels, configs); });
        (twin != factors.end() ? *twin : factors.emplace_back(ModelFactor{levels})).names.push_back(levels.name());
    }
    return factors;
}

/// Leaves out configs with a value that the model has never seen.
std::vector<LevelRow> levelRows(const std::vector<ModelFactor>& factors, const std::vector<ConfigIndex>& configs) {
    std::vector<LevelRow> rows;
    for (const ConfigIndex config : configs) {
        LevelRow row;
        for (const ModelFactor& factor : factors) {
            if (const auto position = factor.values.positionOf(config)) {
                row.push_back(static_cast<std::uint8_t>(factor.levelAt(*position)));
            }
        }
        if (row.size() == factors.size()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

std::vector<MainEffect> mainEffects(const ModelFactor& factor, const std::vector<double>& meanByLevel,
                                    const std::vector<ConfigIndex>& working) {
    const double centre = meanOf(meanByLevel);
    std::vector<MainEffect> effects;
    for (std::size_t first = 0, end = 0; first < factor.values.values().size(); first = end) {
        while (factor.levelAt(end) == factor.levelAt(first)) {
            ++end;
        }
        effects.push_back({factor.values.label(first) + (end > first + 1 ? " to " + factor.values.label(end - 1) : ""),
                           std::exp(meanByLevel[effects.size()] - centre)});
    }
    for (const ConfigIndex config : working) {
        if (const auto position = factor.values.positionOf(config)) {
            ++effects[factor.levelAt(*position)].configs;
        }
    }
    return effects;
}

/// `responses` holds, for each factor, that of each fold's model.
std::vector<ParameterImportance> rankFactors(const std::vector<ModelFactor>& factors,
                                             const std::vector<std::vector<FactorResponse>>& responses,
                                             const std::vector<ConfigIndex>& working) {
    std::vector<double> sums(importanceFolds, std::numeric_limits<double>::min());
    for (const std::vector<FactorResponse>& folds : responses) {
        std::ranges::transform(sums, folds, sums.begin(), std::plus(), {}, &FactorResponse::total);
    }
    std::vector<ParameterImportance> parameters;
    for (std::size_t i = 0; i < factors.size(); ++i) {
        std::vector<double> shares;
        std::vector<double> sharesAlone;
        std::vector<double> byLevel(factors[i].levels());
        for (const FactorResponse& response : responses[i]) {
            sharesAlone.push_back(response.alone / sums[shares.size()]);
            shares.push_back(response.total / sums[shares.size()]);
            std::ranges::transform(byLevel, response.byLevel, byLevel.begin(),
                                   [](double sum, double effect) { return sum + effect / importanceFolds; });
        }
        parameters.push_back({.names = factors[i].names,
                              .share = meanOf(shares),
                              .shareAlone = meanOf(sharesAlone),
                              .error = std::sqrt((importanceFolds - 1) * varianceAmong(shares)), // the jackknife's
                              .effects = mainEffects(factors[i], byLevel, working)});
    }
    std::ranges::stable_sort(parameters, std::greater(), &ParameterImportance::share);
    return parameters;
}

/// Returns the share of the variance that the models explain, and fills in each one's responses.
double crossValidate(const std::vector<LevelRow>& rows, const std::vector<double>& targets, const SpaceProbes& probes,
                     std::vector<std::vector<FactorResponse>>& responses, const std::stop_token& stop) {
    double squaredErrors = 0;
    for (std::size_t fold = 0; fold < importanceFolds; ++fold) {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        std::vector<std::uint32_t> used(rows.size());
        std::iota(used.begin(), used.end(), 0);
        std::erase_if(used, [&](std::uint32_t row) { return row % importanceFolds == fold; });
        const BoostedModel model(rows, targets, std::move(used));
        for (std::size_t row = fold; row < rows.size(); row += importanceFolds) {
            squaredErrors += std::pow(model.predict(rows[row]) - targets[row], 2);
        }
        for (std::size_t factor = 0; factor < responses.size(); ++factor) {
            responses[factor].push_back(probes.responseOf(model, factor));
        }
    }
    return std::max(0.0, 1 - squaredErrors / static_cast<double>(rows.size()) / varianceAmong(targets));
}

} // namespace

Importance importanceOf(const Ranking& ranking, const Filter& filter, const std::stop_token& stop) {
    const Sweep& sweep = ranking.sweep();
    const std::vector<std::uint8_t> shown = shownConfigs(ranking, filter);
    Importance importance;
    std::vector<ConfigIndex> working;
    std::vector<ConfigIndex> space;
    for (ConfigIndex config = 0; config < shown.size(); ++config) {
        if (!shown[config]) {
            continue;
        }
        const auto share = shareOfBest(ranking, config);
        importance.failed += share == 0.0 ? 1 : 0;
        if (share != 0.0) {
            space.push_back(config);
        }
        if (share > 0.0) {
            working.push_back(config);
        }
    }
    const std::vector<ConfigIndex> fitted = drawPoints(working, mostFittedConfigs);
    importance.configs = working.size();
    importance.fitted = fitted.size();
    const std::vector<ModelFactor> factors = modelFactors(sweep.configs, fitted);
    std::vector<double> targets(fitted.size());
    std::ranges::transform(fitted, targets.begin(),
                           [&](auto config) { return std::log(*ranking.meanSpeedup(config)); });
    if (fitted.size() < Importance::fewestConfigs || factors.empty() || varianceAmong(targets) < 1e-18) {
        return importance;
    }

    std::vector<std::size_t> levels(factors.size());
    std::ranges::transform(factors, levels.begin(), &ModelFactor::levels);
    const SpaceProbes probes(levelRows(factors, space), levels);
    std::vector<std::vector<FactorResponse>> responses(factors.size());
    importance.explained = crossValidate(levelRows(factors, fitted), targets, probes, responses, stop);
    if (importance.explained >= Importance::leastExplained) {
        importance.parameters = rankFactors(factors, responses, working);
    }
    return importance;
}

} // namespace gridtune
