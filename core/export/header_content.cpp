#include "export/header_content.hpp"

#include "analysis/occupancy/architecture.hpp"
#include "analysis/per_case.hpp"
#include "analysis/selection_review.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace gridtune {
namespace {

/// Neither C++ nor JSON has a literal for a number that is not finite, so such a value is exported as text.
Fields exportedFields(const PointTable& table, PointIndex point) {
    Fields fields = table.at(point);
    for (Field& field : fields) {
        if (!std::isfinite(toNumber(field.value).value_or(0))) {
            field.value = toText(field.value);
        }
    }
    return fields;
}

Target exportedTarget(Target target) {
    const std::string arch = baseArchitecture(target.arch.empty() ? target.device : target.arch);
    target.arch = arch.empty() ? "unknown" : arch;
    if (target.isHost()) {
        target.cuCount.reset(); // there is one entry for CPUs, whatever their cores
    }
    return target;
}

/// Whether a lookup by architecture and compute units cannot tell them apart.
bool shareLookup(const Target& left, const Target& right) {
    return left.arch == right.arch && (!left.cuCount || !right.cuCount || left.cuCount == right.cuCount);
}

void sortEntries(std::vector<HeaderEntry>& entries) {
    std::sort(entries.begin(), entries.end(), [](const HeaderEntry& left, const HeaderEntry& right) {
        if (left.target.arch != right.target.arch) {
            return left.target.isHost() != right.target.isHost() ? right.target.isHost()
                                                                 : valueLess(left.target.arch, right.target.arch);
        }
        return left.target.cuCount > right.target.cuCount;
    });
}

std::string describePerCase(const Selection& selection, const PerCaseChoice& choice, double withinPercent) {
    std::string text = fmt::format(
        "{}: {} for {}, within {}% of each case's best{}; the loss is {:.1f}% at worst and "
        "{:.1f}% on average",
        selection.target, countOf(choice.configs.size(), "config"), countOf(choice.assignments.size(), "case"),
        withinPercent, choice.provenFewest ? "" : " (the fewest found)", 100 * choice.worstLoss, 100 * choice.meanLoss);
    if (choice.meanSpeedup && selection.score.meanSpeedup) {
        text += fmt::format(". The mean is {} of {}, against {} with one config", timesText(*choice.meanSpeedup),
                            selection.ranking.baselineIsDefault() ? "the default" : "the best",
                            timesText(selection.score.meanSpeedup->value));
    }
    return text;
}

void addCases(HeaderEntry& entry, const Selection& selection, double withinPercent, std::vector<std::string>& notes) {
    const Sweep& sweep = selection.ranking.sweep();
    const PerCaseChoice choice =
        choosePerCase(selection.ranking, withinPercent, selection.picked ? selection.config : std::nullopt);
    for (const CaseAssignment& assigned : choice.assignments) {
        entry.cases.push_back({exportedFields(sweep.cases, assigned.workload),
                               exportedFields(sweep.configs, assigned.config), assigned.loss});
    }
    const std::size_t nameless = std::erase_if(entry.cases, [](const HeaderCase& c) { return c.config.empty(); });
    if (!entry.cases.empty()) {
        notes.push_back(describePerCase(selection, choice, withinPercent));
    }
    if (nameless > 0) {
        notes.push_back(fmt::format("{}: left out {} best served by a default whose values the data does not give",
                                    selection.target, countOf(nameless, "case")));
    }
}

HeaderEntry entryFor(const Selection& selection) {
    const Sweep& sweep = selection.ranking.sweep();
    HeaderEntry entry{.target = exportedTarget(sweep.target),
                      .config = selection.config ? exportedFields(sweep.configs, *selection.config) : Fields{},
                      .picked = selection.picked,
                      .overDefault = selection.ranking.baselineIsDefault()};
    if (selection.score.meanSpeedup && !entry.config.empty()) {
        entry.meanSpeedup = selection.score.meanSpeedup->value;
        entry.worstSpeedup = selection.score.worstSpeedup;
        entry.worstCase = exportedFields(sweep.cases, selection.score.worstCase);
    }
    return entry;
}

/// The order in which selections claim a lookup: GPUs first, and a pick before the rest.
auto claimKey(const Selection* selection) {
    const Target& target = selection->ranking.sweep().target;
    return std::tuple(target.isHost(), target.arch, !selection->picked, !selection->config, target.label,
                      -target.cuCount.value_or(0), target.device);
}

void addParametersAndDefault(HeaderContent& content, const Sweep& sweep) {
    for (const std::string& name : sweep.configs.names()) {
        if (std::find(content.parameters.begin(), content.parameters.end(), name) == content.parameters.end()) {
            content.parameters.push_back(name);
        }
    }
    if (content.defaultConfig.empty() && sweep.defaultConfig) {
        content.defaultConfig = exportedFields(sweep.configs, *sweep.defaultConfig);
    }
}

std::string whyNothingToExport(const Selection& selection) {
    const Sweep& sweep = selection.ranking.sweep();
    if (!selection.config) {
        return selection.reason;
    }
    if (!sweep.configs.names().empty()) {
        return "the data gives no parameter values for the chosen config";
    }
    return sweep.provenance.specText.empty()
               ? "it has no parameters. Where a table or a benchmark's results are read, --role can make a column one"
               : "it has no parameters, so there is nothing to choose. Add \"parameters\" to its spec, and sweep again";
}

void noteReplacement(const HeaderEntry& earlier, const HeaderEntry& later, std::vector<std::string>& notes) {
    if (earlier.target.device != later.target.device && !earlier.target.device.empty()) {
        notes.push_back(fmt::format("{} was tuned on '{}' before; that config is replaced", earlier.target.arch,
                                    earlier.target.device));
    }
    if (later.cases.empty() && !earlier.cases.empty()) {
        notes.push_back(earlier.target.arch + " loses its configs by case; --per-case would renew them");
    }
}

} // namespace

const Fields& HeaderContent::fallback() const {
    if (!defaultConfig.empty() || entries.empty()) {
        return defaultConfig;
    }
    return entries.front().config.empty() ? entries.front().cases.front().config : entries.front().config;
}

SourceType HeaderContent::typeOf(const std::string& parameter) const {
    std::optional<SourceType> type;
    const auto widen = [&](const Fields& config) {
        if (const Value* value = findValue(config, parameter)) {
            type = std::max(type.value_or(SourceType::Bool), sourceTypeOf(*value));
        }
    };
    widen(defaultConfig);
    for (const HeaderEntry& entry : entries) {
        widen(entry.config);
        for (const HeaderCase& served : entry.cases) {
            widen(served.config);
        }
    }
    return type.value_or(SourceType::Int);
}

bool HeaderContent::standsForArch(std::size_t entry) const {
    return entry == 0 || entries[entry - 1].target.arch != entries[entry].target.arch;
}

bool HeaderContent::hasCases() const {
    return std::any_of(entries.begin(), entries.end(), [](const HeaderEntry& entry) { return !entry.cases.empty(); });
}

HeaderContent collectHeader(const std::vector<const Selection*>& selections, const ExportOptions& options,
                            std::vector<std::string>& notes, std::vector<std::string>& warnings) {
    std::vector<const Selection*> ordered = selections;
    std::sort(ordered.begin(), ordered.end(), [](auto* left, auto* right) { return claimKey(left) < claimKey(right); });
    HeaderContent content{.group = ordered.front()->ranking.sweep().group};
    for (const Selection* selection : ordered) {
        const Sweep& sweep = selection->ranking.sweep();
        const std::string place = sweep.group + " on " + selection->target;
        HeaderEntry entry = entryFor(*selection);
        const auto rival = std::find_if(content.entries.begin(), content.entries.end(),
                                        [&](const HeaderEntry& e) { return shareLookup(e.target, entry.target); });
        if (rival != content.entries.end()) {
            if (rival->config != entry.config) {
                warnings.push_back(fmt::format(
                    "{} is left out: a header cannot tell it from '{}'. Choose with a pick, --label or --device, or "
                    "serve both with --policy portable",
                    place, trim(rival->target.device + " " + rival->target.label)));
            }
            continue;
        }
        if (options.perCase) {
            addCases(entry, *selection, options.withinPercent, notes);
        }
        if (entry.config.empty() && entry.cases.empty()) {
            warnings.push_back(fmt::format("{} is left out: {}", place, whyNothingToExport(*selection)));
            continue;
        }
        if (sweep.target.arch.empty()) {
            warnings.push_back(fmt::format("{}: the data does not say which architecture it is for, so it goes by the "
                                           "name '{}'. Name it with --set-arch",
                                           sweep.group, entry.target.arch));
        }
        if (!entry.config.empty() && entry.config.size() < sweep.configs.names().size()) {
            notes.push_back(selection->target +
                            ": the chosen config does not set every parameter; in code, those are zero");
        }
        addParametersAndDefault(content, sweep);
        content.entries.push_back(std::move(entry));
    }
    sortEntries(content.entries);
    return content;
}

void keepEarlierEntries(HeaderContent& content, const HeaderContent& earlier, PlannedFile& file) {
    if (earlier.group != content.group) {
        file.needsForce = "it holds another group, '" + earlier.group + "'";
        return;
    }
    std::vector<HeaderEntry> kept;
    std::vector<std::string> names;
    for (const HeaderEntry& entry : earlier.entries) {
        const auto replacement =
            std::find_if(content.entries.begin(), content.entries.end(),
                         [&](const HeaderEntry& e) { return shareLookup(e.target, entry.target); });
        if (replacement == content.entries.end()) {
            kept.push_back(entry);
            names.push_back(entry.target.arch);
        } else {
            noteReplacement(entry, *replacement, file.notes);
        }
    }
    if (!std::is_permutation(content.parameters.begin(), content.parameters.end(), earlier.parameters.begin(),
                             earlier.parameters.end())) {
        if (!kept.empty()) {
            file.needsForce =
                fmt::format("its parameters ({}) are not this export's ({}), so {} cannot be kept",
                            join(earlier.parameters, ", "), join(content.parameters, ", "), join(names, ", "));
        }
        return;
    }
    // A default that was sized for the CPU is no fallback for GPUs.
    const bool onlyHostIsNew = content.entries.front().target.isHost() && !kept.empty();
    if (!earlier.defaultConfig.empty() && (content.defaultConfig.empty() || onlyHostIsNew)) {
        content.defaultConfig = earlier.defaultConfig;
    }
    content.parameters = earlier.parameters; // users' code may rely on the order of the members
    if (!kept.empty()) {
        file.notes.push_back("keeps the earlier " + join(names, ", "));
        content.entries.insert(content.entries.end(), kept.begin(), kept.end());
        sortEntries(content.entries);
    }
}

std::string describeEntry(const HeaderEntry& entry) {
    const Target& target = entry.target;
    std::string text = target.device.empty() ? target.arch : target.device;
    text += target.cuCount ? fmt::format(", {} {}s", *target.cuCount, countedUnitOf(target.arch)) : "";
    text += target.label.empty() ? "" : ", " + target.label;
    text += target.isHost() ? " (CPU timings): " : ": ";
    text += entry.picked ? "picked, " : "";
    if (!entry.meanSpeedup || !entry.worstSpeedup) {
        return commentText(text + (entry.config.empty() ? "no one config serves every case"
                                                        : "speedup unknown, as it lacks a result in some case"));
    }
    text += fmt::format("{} of {}, worst case {}", timesText(*entry.meanSpeedup),
                        entry.overDefault ? "the default's speed" : "each case's best speed",
                        timesText(*entry.worstSpeedup));
    return commentText(text + (entry.worstCase.empty() ? "" : " (" + toText(entry.worstCase) + ")"));
}

std::string describeFallback(const HeaderContent& content) {
    return content.defaultConfig.empty() ? commentText("No default is known, so a config of " +
                                                       content.entries.front().target.arch + " stands in.")
                                         : "The default.";
}

std::string compileCondition(const std::string& arch) {
    if (arch.starts_with("gfx")) {
        return "defined(__" + toIdentifier(arch) + "__)";
    }
    const std::size_t end = std::min(arch.find_first_not_of("0123456789", 3), arch.size());
    if (arch.starts_with("sm_") && end > 3 && end <= 7 && arch[3] != '0') {
        return "defined(__CUDA_ARCH__) && __CUDA_ARCH__ == " + arch.substr(3, end - 3) + "0";
    }
    return {};
}

} // namespace gridtune
