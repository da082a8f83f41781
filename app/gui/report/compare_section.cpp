#include "analysis/compare/comparison_text.hpp"
#include "analysis/compare/pivot.hpp"
#include "analysis/occupancy/footprint.hpp"
#include "compare/compare_canvas.hpp"
#include "compare/compare_chart.hpp"
#include "gui/report/draft.hpp"
#include "language/language.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"
#include "shell/selection_text.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune::report {
namespace {

/// Builds are compared on each device, config by config. Devices are compared by what each can do at best.
std::vector<Contest> contestsOfSweeps(const Material& material) {
    std::vector<SharedSweeps> byDevice;
    for (const Selection& selection : material.selections) {
        const Target& target = selection.ranking.sweep().target;
        const auto known = std::ranges::find_if(byDevice, [&](const SharedSweeps& sweeps) {
            return sweeps[0]->target.arch == target.arch && sweeps[0]->target.device == target.device;
        });
        if (!isInspection(selection.ranking.sweep())) {
            (known == byDevice.end() ? byDevice.emplace_back() : *known).push_back(selection.ranking.sharedSweep());
        }
    }
    std::vector<Contest> contests;
    SharedSweeps ofFirstBuilds;
    for (const SharedSweeps& sweeps : byDevice) {
        const Target& target = sweeps[0]->target;
        const std::string device = target.device.empty() ? target.arch : target.device;
        contests.push_back({.sides = splitIntoSides(sweeps),
                            .baseline = material.baseline,
                            .place = byDevice.size() > 1 ? toQString(device) : QString()});
        std::ranges::copy(contests.back().sides[0].sweeps, std::back_inserter(ofFirstBuilds));
    }
    contests.push_back({splitIntoSides(ofFirstBuilds), material.baseline, Matching::Best});
    return contests;
}

std::vector<Contest> contestsOf(const Material& material) {
    const std::optional<Contest>& chosen = material.chosen;
    const bool ofProfiles = chosen && !chosen->sides.front().profiles.empty();
    std::vector<Contest> contests = chosen && !ofProfiles ? std::vector{*chosen} : contestsOfSweeps(material);
    contests.push_back(ofProfiles ? *chosen : Contest{sidesOfProfiles(material.profiles), material.baseline});
    std::erase_if(contests, [](const Contest& contest) { return contest.sides.size() < 2; });
    return contests;
}

QString pairTitle(const Comparison& comparison, std::size_t side, const QString& place) {
    const QString pair =
        Words::tr("%1 against %2")
            .arg(shortened(comparison.sides[side].name), shortened(comparison.sides[comparison.baseline].name));
    return place.isEmpty() ? pair : Words::tr("%1 on %2").arg(pair, place);
}

QString rowTitle(const Comparison& comparison, const ComparedRow& row) {
    const std::string name = shortRowName(comparison, row);
    return shortened(name.empty() ? rowName(comparison, row) : name);
}

QString extremeSentence(const Comparison& comparison, std::size_t side, Verdict verdict) {
    const ComparedRow* found = nullptr;
    const auto size = [&](const ComparedRow& row) { return std::abs(std::log(row.figures[side].speedup->value)); };
    for (const ComparedRow& row : comparison.rows) {
        if (row.figures[side].verdict == verdict && (found == nullptr || size(row) > size(*found))) {
            found = &row;
        }
    }
    if (found == nullptr) {
        return {};
    }
    return u' ' + (verdict == Verdict::Slower ? Words::tr("The largest loss is %1, in %2.")
                                              : Words::tr("The largest gain is %1, in %2."))
                      .arg(gainText(found->figures[side].speedup->value), rowTitle(comparison, *found));
}

QString verdictSentences(const Comparison& comparison, std::size_t side) {
    const SideSummary& summary = comparison.sides[side];
    QStringList counts;
    for (const auto& [count, form] :
         {std::pair(summary.broken, Words::tr("%1 now failing")),
          {summary.count(Verdict::Slower), comparison.isOfSpeed ? Words::tr("%1 slower") : Words::tr("%1 worse")},
          {summary.count(Verdict::Faster), comparison.isOfSpeed ? Words::tr("%1 faster") : Words::tr("%1 better")},
          {summary.count(Verdict::Same), Words::tr("%1 the same to within 1%")},
          {summary.count(Verdict::Unknown) - summary.broken, Words::tr("%1 undecided")}}) {
        if (count > 0) {
            counts << form.arg(count);
        }
    }
    QString text = counts.isEmpty() ? Words::tr("They have no result in common.")
                                    : counted(summary.matched(), Words::tr("%1 result was compared: %2."),
                                              Words::tr("%1 results were compared: %2."))
                                          .arg(counts.join(QStringLiteral(", ")));
    if (summary.meanSpeedup) {
        text += u' ' + (comparison.isOfSpeed ? Words::tr("The overall speedup is %1× (geometric mean).")
                                             : Words::tr("The overall gain is %1× (geometric mean)."))
                           .arg(*summary.meanSpeedup, 0, 'f', 3);
    }
    if (comparison.intervals == 0) {
        text += u' ' + Words::tr("There are no repeats, so no difference can be told from noise.");
    }
    if (const std::size_t unmatched = summary.missing + summary.added; unmatched > 0 && !counts.isEmpty()) {
        text += u' ' + Words::tr("On one side only: %1.").arg(unmatched);
    }
    return text + extremeSentence(comparison, side, Verdict::Slower) +
           extremeSentence(comparison, side, Verdict::Faster);
}

QString conditionsSentence(const Comparison& comparison) {
    QStringList names;
    for (const Difference& difference : comparison.differences) {
        if (difference.name != "label") {
            names << translatedMessage(difference.name);
        }
    }
    return names.isEmpty() ? QString()
                           : u' ' + Words::tr("The conditions differ: %1.").arg(names.join(QStringLiteral(", ")));
}

void addRows(Draft& draft, const Comparison& comparison, std::size_t side, const QString& title) {
    std::vector<const ComparedRow*> rows;
    for (const ComparedRow& row : comparison.rows) {
        if (row.figures[side].status || row.figures[comparison.baseline].status) {
            rows.push_back(&row);
        }
    }
    std::ranges::stable_sort(rows, {}, [&](const ComparedRow* row) {
        const auto& speedup = row->figures[side].speedup;
        return comparison.isBroken(*row, side) ? 0 : speedup ? speedup->value : INFINITY;
    });
    QString caption = Words::tr("%1, the worst first: %2.").arg(title, translatedMessage(metricsText(comparison)));
    if (const std::size_t shown = draft.limit(rows.size(), 20); shown < rows.size()) {
        const auto ratedEnd =
            std::ranges::find_if(rows.begin() + std::ssize(rows) / 2, rows.end(), [&](const ComparedRow* row) {
                return !row->figures[side].speedup && !comparison.isBroken(*row, side);
            });
        const auto half = static_cast<std::ptrdiff_t>(shown / 2);
        caption +=
            u' ' + Words::tr("Of %1 results, the worst %2 and the best %2 are shown.").arg(rows.size()).arg(half);
        rows.erase(ratedEnd, rows.end());
        rows.erase(rows.begin() + half, std::max(rows.begin() + half, rows.end() - half));
    }
    Table table{caption,
                {{Words::tr("Result")},
                 {shortened(comparison.sides[comparison.baseline].name), true},
                 {shortened(comparison.sides[side].name), true},
                 {comparison.isOfSpeed ? Words::tr("Speedup") : Words::tr("Gain"), true},
                 {Words::tr("Verdict")}}};
    for (const ComparedRow* row : rows) {
        const SideFigure& figure = row->figures[side];
        const Metric& metric = comparison.metricOf(*row);
        const std::string remark = rowRemark(comparison, *row, side);
        table.rows.push_back(
            {{rowTitle(comparison, *row), sideFigureText(metric, row->figures[comparison.baseline]),
              sideFigureText(metric, figure), figure.speedup ? speedupText(*figure.speedup) : QString(),
              verdictText(comparison, *row, side) + (remark.empty() ? QString() : "; " + translatedMessage(remark))},
             comparison.isBroken(*row, side)});
    }
    draft.addTable(std::move(table));
}

void addChart(Draft& draft, const Comparison& comparison, CompareChartKind kind, const QString& caption) {
    // The chart would repeat what has sections of its own.
    auto drawn = std::make_shared<Comparison>(comparison);
    drawn->constant.clear();
    drawn->warnings.clear();
    draft.add(Figure{caption,
                     [drawn, kind] {
                         auto chart = std::make_unique<CompareChart>();
                         chart->setComparison(drawn, {.kind = kind});
                         return chart;
                     },
                     QSize(Figure::page.width(), 640)});
}

/// Bars start with the worst rows, so they may be cut short. A map of ratios could then hide the losses.
void addCharts(Draft& draft, const Comparison& comparison) {
    const std::vector<std::string> fields = axisFields(comparison);
    const Pivot bySize = fields.empty() ? Pivot() : pivotRows(comparison, {fields[0]});
    const bool barsFit = comparison.rows.size() * comparison.sides.size() <= 24;
    if (!barsFit && comparison.sides.size() == 2 && !fields.empty() && bySize.rowsLeftOut == 0 &&
        bySize.slices.size() <= 12 && bySize.levels[0].size() <= 10) {
        addChart(draft, comparison, CompareChartKind::Ratios, Words::tr("Each result against the baseline."));
    } else {
        addChart(draft, comparison, CompareChartKind::Bars,
                 comparison.matching == Matching::Best
                     ? Words::tr("Each side's best config in each case, the worst first.")
                     : Words::tr("The results on each side, the worst first."));
    }
    if (bySize.levels[0].size() >= 4 && toNumber(bySize.levels[0][0]) && bySize.slices.size() <= 4) {
        addChart(draft, comparison, CompareChartKind::Curves,
                 Words::tr("The results over %1.").arg(shortened(fields[0])));
    }
}

/// Of tuned builds, most rows are configs that nobody would use. So the chart shows what each build can do at best.
std::optional<Comparison> atTheirBest(const Draft& draft, const Contest& contest, const Comparison& comparison) {
    const auto isTunedSweep = [](const auto& sweep) { return sweep->configs.size() > 4; };
    if (contest.matching != Matching::Config || std::ranges::none_of(contest.sides[0].sweeps, isTunedSweep)) {
        return std::nullopt;
    }
    try {
        return compareSides(contest.sides, {.baseline = comparison.baseline,
                                            .metric = contest.metric,
                                            .matching = Matching::Best,
                                            .stop = draft.material.stop});
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void addComparison(Draft& draft, const Contest& contest, const Comparison& comparison) {
    constexpr std::size_t mostSides = 6;
    const std::optional<Comparison> best = atTheirBest(draft, contest, comparison);
    addCharts(draft, best ? *best : comparison);
    const std::vector<std::size_t> candidates = comparison.candidates();
    for (const std::size_t side : std::span(candidates).first(draft.limit(candidates.size(), mostSides))) {
        const QString title = pairTitle(comparison, side, contest.place);
        draft.find(title, verdictSentences(comparison, side) + conditionsSentence(comparison));
        addRows(draft, comparison, side, title);
    }
    if (const std::size_t shown = draft.limit(candidates.size(), mostSides); shown < candidates.size()) {
        draft.find(Words::tr("Further sides"),
                   Words::tr("%1 more are in the chart only.").arg(candidates.size() - shown));
    }
    const QString differences = translatedMessage(differencesText(comparison));
    draft.addNote((comparison.isOfSpeed ? Words::tr("A speedup above 1 is better than %1.")
                                        : Words::tr("A gain above 1 is better than %1."))
                      .arg(shortened(comparison.sides[comparison.baseline].name)) +
                  u' ' + translatedMessage(coverageText(comparison)) +
                  (differences.isEmpty() ? QString() : u' ' + Words::tr("What differs: %1.").arg(differences)));
    draft.warn(comparison.warnings);
}

} // namespace

void addComparisons(Draft& draft) {
    const std::string& wanted = draft.material.baseline;
    std::vector<std::string> names;
    const std::size_t start = draft.body.size();
    for (const Contest& contest : contestsOf(draft.material)) {
        std::ranges::transform(contest.sides, std::back_inserter(names), &Side::name);
        const auto baseline = static_cast<std::size_t>(std::ranges::find(contest.sides, contest.baseline, &Side::name) -
                                                       contest.sides.begin());
        Comparison comparison;
        try {
            comparison = compareSides(contest.sides, {.baseline = baseline % contest.sides.size(),
                                                      .metric = contest.metric,
                                                      .matching = contest.matching,
                                                      .stop = draft.material.stop});
        } catch (const InputError&) {
            const std::vector<std::string> own(names.end() - std::ssize(contest.sides), names.end());
            draft.warn({Words::tr("nothing in common to compare").toStdString()}, join(own, ", "));
            continue;
        }
        if (draft.body.size() == start) {
            draft.add(Heading{Words::tr("Comparison")});
        }
        addComparison(draft, contest, comparison);
    }
    if (!wanted.empty() && std::ranges::count(names, wanted) == 0) {
        throw InputError("--baseline " + wanted + ": there is no such side. " +
                         (names.empty() ? "Nothing here can be compared." : "The sides are: " + join(names, ", ")));
    }
}

} // namespace gridtune::report
