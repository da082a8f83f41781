#pragma once

#include "analysis/ranking.hpp"
#include "model/enum_names.hpp"

namespace gridtune {

/// Best: the highest mean speedup. Safe: the best with no case below the tolerance, else the default. Portable: for
/// each group, the one config with the highest mean speedup over all its targets.
enum class Policy : std::uint8_t { Best, Safe, Portable };
inline constexpr EnumNames<Policy, 3> policyNames{{"best", "safe", "portable"}};

struct SelectionOptions {
    Policy policy = Policy::Best;
    /// How much slower than the baseline a case may be: at 2, a speedup below 0.98 is a regression.
    double tolerancePercent = 2;
};

/// A parameter whose chosen value is the lowest or the highest that was tried: a better one may lie beyond.
struct RangeEdge {
    std::string parameter;
    bool highest = false;
    bool operator==(const RangeEdge&) const = default;
};

/// The answer for one group on one target.
struct Selection {
    Ranking ranking;
    /// The target's name among all that were selected together; see targetName().
    std::string target;
    /// What gets exported: the pick, or else the policy's choice. Empty if there is neither; `reason` then says why.
    std::optional<ConfigIndex> config;
    std::string reason;
    bool picked = false;
    std::optional<ConfigIndex> policyConfig;

    // The rest describes `config`.

    /// The gain with its interval, and the worst case. A pick that lacks a case has no mean speedup.
    Score score;
    /// Whether a case is slower than the default by more than the tolerance. Unknown without a default to compare with.
    std::optional<bool> regresses;
    /// Only if it regresses: the best other config that beats the default in every case.
    std::optional<ConfigIndex> safeAlternative;
    /// The fraction of this target's best mean speedup that it gives up: what a safe or portable choice costs.
    std::optional<double> loss;
    std::vector<RangeEdge> edges;
    /// How many configs cannot be told from the best. Empty if the noise is unknown.
    std::optional<std::size_t> ties;
    /// It is the best, but cannot be told from some other config.
    bool leadWithinNoise = false;
    /// It is not the default, but the interval of its mean speedup includes 1.
    bool gainWithinNoise = false;
    /// One of its measurements was flagged as noisy.
    bool noisy = false;
    /// Its source has changed since it was measured. Empty unless flagStale() could tell.
    std::optional<bool> stale;
    /// All of the above that deserves a second look, as sentences. The data check's are in Ranking::warnings().
    std::vector<std::string> warnings;
};

/// One for each ranking. Empty leaves the choice to the policy.
using Picks = std::vector<std::optional<ConfigIndex>>;

/// One selection for each ranking, in order, with the picks saved in the sweeps.
std::vector<Selection> selectConfigs(const std::vector<Ranking>& rankings, const SelectionOptions& options = {});
/// With `picks` in place of the saved ones.
std::vector<Selection> selectConfigs(const std::vector<Ranking>& rankings, const SelectionOptions& options,
                                     const Picks& picks);

/// The warnings of the sweeps, the data checks and the selections, each led by its group and target. Those
/// of a choice that regresses or is stale come first.
std::vector<std::string> warningsOf(const std::vector<Selection>& selections);

} // namespace gridtune
