#include "analysis/occupancy/footprint.hpp"
#include "gui/report/draft.hpp"
#include "heatmap/heatmap_view.hpp"
#include "language/language.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"
#include "shell/selection_text.hpp"

#include <algorithm>

namespace gridtune::report {
namespace {

using SelectionList = std::vector<const Selection*>;

bool isTuned(const Selection& selection) {
    return selection.ranking.sweep().configs.size() > 1;
}

bool keepsDefault(const Selection& selection) {
    return selection.config && selection.config == selection.ranking.sweep().defaultConfig;
}

/// Empty where a speedup is only a share of the best.
std::optional<Estimate> gainOf(const Selection& selection) {
    return selection.config && selection.ranking.baselineIsDefault() ? selection.score.meanSpeedup : std::nullopt;
}

QString resultText(const Ranking& ranking, const Cell& cell) {
    if (cell.value) {
        return metricText(metricOf(ranking), cell.value->value);
    }
    return !cell.status                ? Words::tr("not measured")
           : cell.status == Status::Ok ? unknownText()
                                       : statusText(*cell.status);
}

QString gainSentence(const Selection& selection) {
    const Ranking& ranking = selection.ranking;
    const auto gain = gainOf(selection);
    if (keepsDefault(selection)) {
        return Words::tr("That is the default.");
    }
    if (!gain) {
        return ranking.baselineIsDefault() ? Words::tr("It lacks a result in some case.")
                                           : Words::tr("No default was measured to compare it with.");
    }
    const Metric metric = metricOf(ranking);
    const std::size_t cases = ranking.rankedCases().size();
    const QString figure = speedupText(*gain);
    QString text;
    if (metric.name == timeMetricName) {
        text = cases > 1 ? Words::tr("Its mean speedup over the default is %1, across %2 cases.").arg(figure).arg(cases)
                         : Words::tr("Its speedup over the default is %1.").arg(figure);
    } else {
        text = cases > 1 ? Words::tr("Its mean gain in %1 over the default is %2, across %3 cases.")
                               .arg(metricName(metric), figure, QString::number(cases))
                         : Words::tr("Its gain in %1 over the default is %2.").arg(metricName(metric), figure);
    }
    if (selection.gainWithinNoise) {
        text += u' ' + Words::tr("That is within noise.");
    }
    if (selection.regresses.value_or(false)) {
        text += u' ' + Words::tr("It is worse than the default in %1, at %2.")
                           .arg(shortened(caseTitles(ranking.sweep())[selection.score.worstCase]),
                                gainText(selection.score.worstSpeedup));
    }
    return text;
}

void findChoice(Draft& draft, const Selection& selection) {
    const Ranking& ranking = selection.ranking;
    const Sweep& sweep = ranking.sweep();
    QString text;
    if (!selection.config) {
        text = Words::tr("Nothing can be chosen: %1.").arg(translatedMessage(selection.reason));
    } else if (isTuned(selection)) {
        const QString form = selection.picked                     ? Words::tr("The pick is %1.")
                             : selection.config == ranking.best() ? Words::tr("The best config is %1.")
                                                                  : Words::tr("The chosen config is %1.");
        text = form.arg(configTitle(sweep, *selection.config)) + u' ' + gainSentence(selection);
    } else if (sweep.cases.size() == 1) {
        text = Words::tr("The median %1 is %2.")
                   .arg(metricName(metricOf(ranking)), resultText(ranking, ranking.cell(0, 0)));
    } else {
        text =
            Words::tr("%1 of %2 cases have a result.").arg(ranking.casesWithResults().size()).arg(sweep.cases.size());
    }
    draft.find(sweepTitle(selection), text);
}

void findManyChoices(Draft& draft, const SelectionList& tuned) {
    SelectionList gaining;
    std::ranges::copy_if(tuned, std::back_inserter(gaining), [](const Selection* each) {
        return gainOf(*each) && gainOf(*each)->value > 1 && !each->gainWithinNoise;
    });
    const auto count = [&](auto holds) { return std::ranges::count_if(tuned, holds); };
    QString text = Words::tr("A config was chosen in %1 of %2 sweeps.")
                       .arg(count([](const Selection* each) { return each->config.has_value(); }))
                       .arg(tuned.size());
    if (!gaining.empty()) {
        const auto [least, most] =
            std::ranges::minmax(gaining, {}, [](const Selection* each) { return gainOf(*each)->value; });
        text += u' ' + Words::tr("In %1 it beats the default on average, by %2 to %3; most for %4.")
                           .arg(QString::number(gaining.size()), gainText(gainOf(*least)->value),
                                gainText(gainOf(*most)->value), sweepTitle(*most));
    }
    if (const auto regressing = count([](const Selection* each) { return each->regresses.value_or(false); })) {
        text += u' ' + Words::tr("In %1, some case is worse than with the default.").arg(regressing);
    }
    draft.find(Words::tr("Tuning"), text);
}

QString choiceRemarks(const Selection& selection) {
    QStringList remarks;
    for (const auto& [holds, remark] :
         {std::pair(selection.picked, Words::tr("picked by hand")),
          {keepsDefault(selection), Words::tr("the default")},
          {selection.regresses.value_or(false), Words::tr("regresses")},
          {selection.gainWithinNoise, Words::tr("within noise")},
          {selection.leadWithinNoise, Words::tr("%1 tied").arg(selection.ties.value_or(0))},
          {selection.noisy, Words::tr("noisy")}}) {
        if (holds) {
            remarks << remark;
        }
    }
    return remarks.join(QStringLiteral(", "));
}

void addChoices(Draft& draft, const SelectionList& tuned) {
    const std::array policies{Words::tr("For each sweep, the best config on average."),
                              Words::tr("For each sweep, the best config that is worse than the default in no case."),
                              Words::tr("For each sweep, the config that does best over all targets.")};
    const bool anyGain = std::ranges::any_of(tuned, [](const Selection* each) { return gainOf(*each).has_value(); });
    const bool ofTime =
        std::ranges::all_of(tuned, [](const Selection* each) { return measuresSpeed(metricOf(each->ranking)); });
    QStringList caption{policies.at(static_cast<std::size_t>(draft.material.policy))};
    if (std::ranges::any_of(tuned, &Selection::picked)) {
        caption << Words::tr("A config that was picked by hand takes its place.");
    }
    if (anyGain) {
        caption << Words::tr("Figures are over the default; brackets hold 95% confidence intervals.");
    }
    Table table{caption.join(u' '),
                {{Words::tr("Sweep")},
                 {Words::tr("Config")},
                 {ofTime ? Words::tr("Mean speedup") : Words::tr("Mean gain"), true},
                 {Words::tr("Worst case"), true},
                 {Words::tr("Remarks")}}};
    for (const Selection* selection : tuned) {
        const Sweep& sweep = selection->ranking.sweep();
        const auto gain = gainOf(*selection);
        table.rows.push_back(
            {{sweepTitle(*selection), selection->config ? configTitle(sweep, *selection->config) : Words::tr("none"),
              gain      ? speedupText(*gain)
              : anyGain ? unknownText()
                        : QString(),
              gain && sweep.cases.size() > 1 ? gainText(selection->score.worstSpeedup) : QString(),
              choiceRemarks(*selection)}});
    }
    draft.addTable(std::move(table));
}

void addHeatmap(Draft& draft, const Selection& selection) {
    constexpr std::size_t mostCases = 8;
    const Sweep& sweep = selection.ranking.sweep();
    Filter filter;
    for (CaseIndex workload = mostCases; workload < sweep.cases.size(); ++workload) {
        filter.hiddenCases.push_back(sweep.cases.at(workload));
    }
    const QString part = filter.isEmpty() ? QString()
                                          : u' ' + Words::tr("The mean is over all %1 cases; the first %2 are drawn.")
                                                       .arg(sweep.cases.size())
                                                       .arg(mostCases);
    const auto pick =
        selection.config != selection.ranking.best() || selection.picked ? selection.config : std::nullopt;
    draft.add(Figure{Words::tr("The configs of %1.").arg(sweepTitle(selection)) + part,
                     [ranking = selection.ranking, filter, pick] {
                         auto view = std::make_unique<HeatmapView>();
                         view->setRanking(ranking);
                         view->setFilter(filter);
                         view->setPick(pick);
                         return view;
                     }});
}

void addCases(Draft& draft, const Selection& selection, ConfigIndex config) {
    constexpr std::size_t mostMetrics = 4;
    const Ranking& ranking = selection.ranking;
    const Sweep& sweep = ranking.sweep();
    const bool withDefault = ranking.baselineIsDefault() && config != sweep.defaultConfig;
    const QString metric = metricName(metricOf(ranking));
    Table table{isTuned(selection) ? Words::tr("Results with %1.").arg(configTitle(sweep, config))
                                   : Words::tr("Results of %1.").arg(sweepTitle(selection)),
                {{Words::tr("Case")},
                 {Words::tr("Default's %1").arg(metric), true},
                 {metricOf(ranking).name == timeMetricName ? Words::tr("Time") : metric, true},
                 {measuresSpeed(metricOf(ranking)) ? Words::tr("Speedup") : Words::tr("Gain"), true}}};
    std::vector<std::size_t> others;
    for (std::size_t i = 0; i < std::min(sweep.metrics.size(), mostMetrics); ++i) {
        if (i != ranking.metric()) {
            others.push_back(i);
            table.columns.push_back({metricName(sweep.metrics[i]), true});
        }
    }
    const std::vector<std::string> titles = caseTitles(sweep);
    for (CaseIndex workload = 0; workload < draft.limit(sweep.cases.size(), 24); ++workload) {
        const Cell cell = ranking.cell(config, workload);
        QStringList cells{shortened(titles[workload]),
                          withDefault ? resultText(ranking, ranking.cell(*sweep.defaultConfig, workload)) : QString(),
                          resultText(ranking, cell),
                          withDefault && cell.speedup ? speedupText(*cell.speedup) : QString()};
        for (const std::size_t i : others) {
            const auto value = cell.measurement ? sweep.measurements[*cell.measurement].metric(i) : std::nullopt;
            cells << (value ? metricText(sweep.metrics[i], *value) : QString());
        }
        table.rows.push_back({cells});
    }
    draft.addTable(std::move(table), sweep.cases.size());
}

} // namespace

void addSweeps(Draft& draft) {
    constexpr std::size_t mostFindings = 4;
    SelectionList all;
    SelectionList tuned;
    for (const Selection& selection : draft.material.selections) {
        if (isInspection(selection.ranking.sweep())) {
            draft.warn({Words::tr("it was only compiled, so it has no timings").toStdString()},
                       selection.ranking.sweep().group);
            continue;
        }
        draft.warn(warningsOf({selection}));
        all.push_back(&selection);
        if (isTuned(selection)) {
            tuned.push_back(&selection);
        }
    }
    // What was not tuned has nothing to add to a comparison's findings.
    const SelectionList told = tuned.empty() && draft.findings.items.empty() ? all : tuned;
    if (told.size() <= mostFindings) {
        std::ranges::for_each(told, [&](const Selection* each) { findChoice(draft, *each); });
    } else if (!tuned.empty()) {
        findManyChoices(draft, tuned);
    } else {
        draft.find(Words::tr("Results"), Words::tr("%1 benchmarks were measured.").arg(all.size()));
    }
    if (all.empty()) {
        return;
    }
    draft.add(Heading{tuned.empty() ? Words::tr("Results") : Words::tr("Tuning")});
    addChoices(draft, tuned);
    const std::size_t shown = draft.limit(all.size(), 12);
    if (shown < all.size()) {
        draft.addNote(Words::tr("The first %1 of %2 sweeps follow in detail.").arg(shown).arg(all.size()));
    }
    for (const Selection* selection : std::span(all).first(shown)) {
        const bool isDrawn = isTuned(*selection) && !selection->ranking.sweep().measurements.empty();
        const auto config = selection->ranking.sweep().configs.size() == 1 ? 0 : selection->config;
        if (isDrawn || config) {
            draft.add(Heading{sweepTitle(*selection), 2});
        }
        if (isDrawn) {
            addHeatmap(draft, *selection);
        }
        if (config) {
            addCases(draft, *selection, *config);
        }
    }
}

} // namespace gridtune::report
