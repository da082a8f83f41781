#include "gui/compare_work.hpp"

#include "analysis/compare/row_sources.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"

#include <algorithm>
#include <utility>

namespace gridtune {
namespace {

// Like addedFilesSource, these are no words of splitIntoSides().
constexpr std::string_view openFilesSource = "\nfiles";
constexpr std::string_view profilesSource = "\nprofiles";

} // namespace

void CompareWork::run() {
    chooseSource();
    try {
        compare(takeSides());
    } catch (const InputError& problem) {
        outcome.message = tr("Cannot compare: %1").arg(translatedMessage(problem.what()));
    }
}

/// Groups and fields are sides only when asked for: most are not meant as rivals.
void CompareWork::chooseSource() {
    const std::vector<std::string> ways = waysToSplit(sweeps);
    const auto offer = [&](bool applies, std::string_view key, const QString& title) {
        if (applies) {
            outcome.sources.push_back({std::string(key), title});
        }
    };
    outcome.hasAddedFiles = !addedFiles.empty();
    offer(outcome.hasAddedFiles, addedFilesSource, tr("What Is Open, and the Chosen Files"));
    offer(filesAreRivals, openFilesSource, tr("By File"));
    offer(!ways.empty() && ways.front() == splitByTarget, splitByTarget, tr("By Target and Label"));
    offer(!filesAreRivals && openFiles.size() > 1, openFilesSource, tr("By File"));
    offer(profiles.size() > 1, profilesSource, tr("By Profile"));
    const std::string usual = outcome.sources.empty() ? "" : outcome.sources.front().key;
    for (const std::string& way : ways) {
        offer(way != splitByTarget, way, way == splitByGroup ? tr("By Group") : tr("By %1").arg(toQString(way)));
    }
    if (std::ranges::count(outcome.sources, outcome.choices.source, &SideSource::key) == 0) {
        outcome.choices.source = usual;
    }
}

const LoadedSides& CompareWork::readAsSides(const std::vector<Path>& files) {
    if (files != readFiles) {
        read = loadEachAsSide(files, options, naming);
        readFiles = files;
    }
    return read;
}

LoadedSides CompareWork::takeSides() {
    const std::string& source = outcome.choices.source;
    if (source == openFilesSource) {
        return readAsSides(openFiles);
    }
    if (source == profilesSource) {
        return {sidesOfProfiles(profiles)};
    }
    if (source != addedFilesSource) {
        return {source.empty() ? std::vector<Side>() : splitIntoSides(sweeps, source)};
    }
    LoadedSides all = readAsSides(addedFiles);
    std::vector<Side> open = sidesOfProfiles(profiles);
    if (all.sides.front().profiles.empty() && !sweeps.empty()) {
        const std::string first = openFiles.empty() ? sweeps.front()->group : openFiles.front().filename().string();
        open = {{first + (openFiles.size() > 1 ? " +" + std::to_string(openFiles.size() - 1) : ""), sweeps}};
    }
    all.sides.insert(all.sides.begin(), open.begin(), open.end());
    nameSidesApart(all.sides);
    return all;
}

void CompareWork::compare(LoadedSides loaded) {
    CompareChoices& choices = outcome.choices;
    sides = std::move(loaded.sides);
    std::ranges::transform(sides, std::back_inserter(outcome.sides), &Side::name);
    std::erase_if(sides, [&](const Side& side) { return choices.leftOut.contains(side.name); });
    if (sides.size() < 2) {
        outcome.message = outcome.sides.size() > 1 ? tr("Tick at least two sides in the Sides menu.") : QString();
        return;
    }
    const std::size_t baseline =
        (std::ranges::find(sides, choices.baseline, &Side::name) - sides.begin()) % sides.size();
    choices.baseline = sides[baseline].name;
    // A metric that these sides lack must not stay chosen: its control is hidden while the message shows.
    const std::string metric = std::exchange(choices.metric, {});
    Comparison comparison =
        compareSides(sides, {baseline, metric, choices.matching, DeviceTable::load(), options.stop});
    choices.metric = metric;
    std::ranges::move(loaded.warnings, std::back_inserter(comparison.warnings));
    filterRows(comparison, sides, filter, filterMetric);
    if (comparison.rows.empty()) {
        outcome.message = tr("The filters hide every row.");
        return;
    }
    outcome.comparison = std::make_shared<const Comparison>(std::move(comparison));
}

} // namespace gridtune
