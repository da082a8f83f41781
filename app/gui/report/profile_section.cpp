#include "analysis/profile/profile_summary.hpp"
#include "analysis/roofline/roofline.hpp"
#include "gui/report/draft.hpp"
#include "language/language.hpp"
#include "plot/figures.hpp"
#include "profile/profile_words.hpp"
#include "qt_text.hpp"
#include "roofline/roofline_view.hpp"

#include <algorithm>

namespace gridtune::report {
namespace {

QString spanText(std::optional<double> nanoseconds) {
    return nanoseconds ? nanosecondsText(*nanoseconds) : unknownText();
}

QString profileSentences(const ProfileSummary& summary) {
    const std::vector<KernelGroup>& groups = summary.profile->groups();
    const QString launches = Words::tr("%1 of %2")
                                 .arg(counted(summary.calls, Words::tr("%1 launch"), Words::tr("%1 launches")),
                                      counted(groups.size(), Words::tr("%1 kernel"), Words::tr("%1 kernels")));
    const auto total = summary.profile->durationNs().value();
    if (!total) {
        return Words::tr("%1, whose total time is unknown.").arg(launches);
    }
    QString text = Words::tr("%1 took %2.").arg(launches, spanText(total));
    if (const auto share = summary.shareOf(0); share && groups.size() > 1) {
        text +=
            u' ' + Words::tr("The largest is %1, with %2 of that.").arg(shortened(groups[0].name), percentText(*share));
    }
    return text;
}

void addKernelTable(Draft& draft, const ProfileSummary& summary) {
    const std::vector<KernelGroup>& groups = summary.profile->groups();
    const QString devices = toQString(devicesText(summary.profile->profile()));
    Table table{devices.isEmpty() ? Words::tr("Kernels by their time.")
                                  : Words::tr("Kernels on %1, by their time.").arg(devices),
                {{Words::tr("Kernel")},
                 {Words::tr("Launches"), true},
                 {Words::tr("Time"), true},
                 {Words::tr("Share"), true},
                 {Words::tr("Mean launch"), true},
                 {Words::tr("Occupancy"), true}}};
    for (std::size_t i = 0; i < draft.limit(groups.size(), 15); ++i) {
        const KernelStatistics& kernel = summary.kernels[i];
        const auto share = summary.shareOf(i);
        table.rows.push_back(
            {{shortened(groups[i].name), QString::number(groups[i].calls), spanText(groups[i].durationNs.value()),
              share ? percentText(*share) : QString(), spanText(kernel.meanNs),
              kernel.achievedOccupancy ? percentText(*kernel.achievedOccupancy) : QString()}});
    }
    draft.addTable(std::move(table), groups.size());
}

void findHeadroom(Draft& draft, const RooflineInput& input, const Roofline& roofline, const RooflineRow& row) {
    if (!(row.savingNs > 0) || !row.share() || !row.bound()) {
        return;
    }
    const RooflineSource& source = roofline.sources[row.source];
    QString name = roofline.sources.size() > 1 ? Words::tr("%1 in %2").arg(shortened(row.name), shortened(source.name))
                                               : shortened(row.name);
    if (row.cell) {
        const Fields workload = input.sweeps[source.input].ranking.sweep().cases.at(row.cell->second);
        name = workload.empty() ? shortened(source.name)
                                : Words::tr("%1 with %2").arg(shortened(source.name), shortened(toText(workload)));
    }
    const QString doubt = row.mayBeIntegerBound()
                              ? u' ' + Words::tr("It does no floating-point work, and integer work is not counted, so "
                                                 "that holds only if memory is its limit.")
                              : QString();
    draft.find(Words::tr("Headroom"),
               Words::tr("The most time could be saved in %1, which reaches %2 of its %3 roof: at most %4 of %5.")
                       .arg(name, percentText(*row.share()), toQString(source.boundLabel(*row.bound())),
                            spanText(row.savingNs), spanText(row.durationNs)) +
                   doubt);
}

void addRooflineTable(Draft& draft, const Roofline& roofline, const std::vector<const RooflineRow*>& rows) {
    Table table{Words::tr("Each kernel against the roof that limits it, with the most time to save first."),
                {{Words::tr("Kernel")},
                 {Words::tr("Source")},
                 {Words::tr("FLOP/s"), true},
                 {Words::tr("Traffic"), true},
                 {Words::tr("Limit")},
                 {Words::tr("Of roof"), true},
                 {Words::tr("To save"), true}}};
    const auto rate = [](std::optional<double> giga, const char* unit) {
        return giga ? toQString(formatWithPrefix(*giga * 1e9, unit)).trimmed() : unknownText();
    };
    // A column that is empty throughout is dropped.
    const bool anyShare = std::ranges::any_of(rows, [](const RooflineRow* row) { return row->share().has_value(); });
    const QString lacking = anyShare ? unknownText() : QString();
    for (const RooflineRow* row : std::span(rows).first(draft.limit(rows.size(), 12))) {
        const RooflineSource& source = roofline.sources[row->source];
        const auto bound = row->bound();
        const auto share = row->share();
        table.rows.push_back(
            {{shortened(row->name), roofline.sources.size() > 1 ? shortened(source.name) : QString(),
              (row->flopsAreLowerBound ? QStringLiteral("> ") : QString()) + rate(row->gflops(), ""),
              rate(row->gbps(), "B/s"),
              bound ? toQString(source.boundLabel(*bound) + (row->mayBeIntegerBound() ? "?" : "")) : lacking,
              share ? percentText(*share) : lacking, row->savingNs ? spanText(row->savingNs) : lacking}});
    }
    draft.addTable(std::move(table), rows.size());
}

} // namespace

void addProfiles(Draft& draft) {
    const std::vector<SharedProfile>& profiles = draft.material.profiles;
    if (!profiles.empty()) {
        draft.add(Heading{Words::tr("Profiles")});
    }
    for (std::size_t i = 0; i < profiles.size(); ++i) {
        const std::string& name = profiles[i]->profile().name;
        const ProfileSummary summary = summariseProfile(profiles[i]);
        if (i < 4) {
            draft.find(shortened(name), profileSentences(summary));
        }
        draft.add(Heading{shortened(name), 2});
        addKernelTable(draft, summary);
        draft.warn(warningsOf(*profiles[i]), name);
    }
}

void addRoofline(Draft& draft) {
    RooflineInput input{.profiles = draft.material.profiles, .roofs = draft.material.roofs};
    std::erase_if(input.profiles, [](const SharedProfile& each) { return each->profile().counters.empty(); });
    for (const Selection& selection : draft.material.selections) {
        // Without bytes a sweep has no point and no share, and would add only its device's roofs.
        if (statesWork(selection.ranking.sweep()) && selection.ranking.sweep().metricIndex("gbps")) {
            input.sweeps.push_back(
                {selection.ranking, selection.config ? std::vector{*selection.config} : std::vector<ConfigIndex>()});
        }
    }
    const auto roofline = std::make_shared<const Roofline>(analyseRoofline(input, DeviceTable::load()));
    std::vector<const RooflineRow*> rows;
    for (const RooflineRow& row : roofline->kernels) {
        if (!row.isAlternative && (row.gflops() || row.gbps())) {
            rows.push_back(&row);
        }
    }
    // With no roof, or no counters, there is nothing to add to the other sections.
    if (std::ranges::none_of(rows, [](const RooflineRow* row) { return row->share() || row->dramShare(); })) {
        return;
    }
    findHeadroom(draft, input, *roofline, *rows.front());
    draft.add(Heading{Words::tr("Roofline")});
    if (std::ranges::any_of(rows, [](const RooflineRow* row) { return row->gflops() > 0 && row->intensity(); })) {
        // The chart would repeat the warnings, which have a section of their own.
        auto drawn = std::make_shared<Roofline>(*roofline);
        drawn->warnings.clear();
        draft.add(
            Figure{Words::tr("Each kernel's speed against its work for each byte. No kernel can lie above its roof."),
                   [drawn] {
                       auto view = std::make_unique<RooflineView>();
                       view->setRoofline(drawn);
                       return view;
                   },
                   QSize(Figure::page.width(), 520)});
    }
    addRooflineTable(draft, *roofline, rows);
    for (const std::string& warning : roofline->warnings) {
        // The profiles' own are listed already.
        if (draft.warnings.filter(translatedMessage(warning)).isEmpty()) {
            draft.warn({warning});
        }
    }
}

} // namespace gridtune::report
