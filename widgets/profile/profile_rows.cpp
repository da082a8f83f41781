#include "profile/profile_rows.hpp"

#include "plot/figures.hpp"
#include "profile/profile_words.hpp"
#include "qt_text.hpp"
#include "support/text.hpp"

#include <QCoreApplication>

namespace gridtune {
namespace {

struct ProfileRows {
    Q_DECLARE_TR_FUNCTIONS(ProfileRows)
};

using RowFigure = std::function<std::optional<double>(std::size_t)>;
using FigureWriter = QString (*)(double);

FigureColumn numberColumn(std::string key, QString title, QString explanation, const RowFigure& number,
                          FigureWriter write) {
    const auto text = [=](std::size_t row) { return number(row) ? write(*number(row)) : QString(); };
    return {std::move(key), std::move(title), std::move(explanation), text, number};
}

QString sharedBytesText(double bytes) {
    return toQString(formatBytes(bytes));
}

class KernelColumns {
    Q_DECLARE_TR_FUNCTIONS(KernelColumns)
public:
    explicit KernelColumns(SharedAnalysis analysis) : m_analysis(std::move(analysis)) {}

    std::vector<FigureColumn> make(const QStringList& pinned) && {
        addNames();
        addTotals();
        addCounters(pinned, true);
        addDurations();
        addSizes("block", tr("Block"), tr("Threads of a block, in the shape that takes the most time"),
                 &ShapeUse::block);
        addSizes("grid", tr("Grid"), tr("Blocks of the grid, in the shape that takes the most time"), &ShapeUse::grid);
        addResources();
        addCounters(pinned, false);
        return std::move(m_columns);
    }

private:
    template <typename Read>
    FigureColumn& add(std::string key, const QString& title, const QString& explanation, Read read,
                      FigureWriter write) {
        const auto number = [analysis = m_analysis, read](std::size_t row) -> std::optional<double> {
            return std::invoke(read, analysis->summary.kernels[row]);
        };
        return m_columns.emplace_back(numberColumn(std::move(key), title, explanation, number, write));
    }

    void addNames() {
        const SharedAnalysis analysis = m_analysis;
        m_columns.push_back({.key = "kernel",
                             .title = tr("Kernel"),
                             .text = [=](std::size_t row) { return toQString(analysis->groups()[row].name); },
                             .tip = [=](std::size_t row) { return fullNamesText(analysis->groups()[row]); }});
        m_columns.push_back({.key = "full_names", .text = [=](std::size_t row) {
                                 return toQString(join(analysis->groups()[row].fullNames, "; "));
                             }});
    }

    void addTotals() {
        const SharedAnalysis analysis = m_analysis;
        const auto share = [=](std::size_t row) { return analysis->summary.shareOf(row); };
        m_columns
            .emplace_back(
                numberColumn("share", tr("Share"), tr("Of the time of all kernels"), share, fractionAsPercent))
            .bar = kernelColour;
        const auto total = [=](std::size_t row) { return analysis->groups()[row].durationNs.value(); };
        m_columns.push_back(
            numberColumn("total_ns", tr("Time"), tr("All its launches together"), total, nanosecondsText));
        m_columns.back().text = [=, whole = m_columns.back().text](std::size_t row) {
            return analysis->groups()[row].durationNs.isPartial()
                       ? tr("≥ %1").arg(nanosecondsText(analysis->summary.kernels[row].timedNs))
                       : whole(row);
        };
        const auto calls = [=](std::size_t row) { return static_cast<double>(analysis->groups()[row].calls); };
        m_columns.push_back(numberColumn("calls", tr("Calls"), {}, calls, counterText));
    }

    void addDurations() {
        const auto spread = [](auto member) {
            return [=](const KernelStatistics& kernel) {
                return kernel.spread ? std::optional<double>(*kernel.spread.*member) : std::nullopt;
            };
        };
        add("mean_ns", tr("Mean"), tr("Of one launch"), &KernelStatistics::meanNs, nanosecondsText);
        add("std_ns", tr("Std dev"), tr("The standard deviation of its launches"), spread(&DurationSpread::deviation),
            nanosecondsText);
        add("min_ns", tr("Min"), tr("The shortest launch"), spread(&DurationSpread::least), nanosecondsText);
        add("median_ns", {}, {}, spread(&DurationSpread::median), nanosecondsText);
        add("max_ns", tr("Max"), tr("The longest launch"), spread(&DurationSpread::most), nanosecondsText);
    }

    void addSizes(std::string key, const QString& title, const QString& explanation,
                  std::optional<Extent> ShapeUse::* member) {
        const auto main = [member](const KernelStatistics& kernel) {
            return kernel.shapes.empty() ? std::nullopt : kernel.shapes.front().*member;
        };
        const auto product = [main](const KernelStatistics& kernel) {
            return main(kernel) ? std::optional(productOf(*main(kernel))) : std::nullopt;
        };
        FigureColumn& column = add(std::move(key), title, explanation + u'\n' + tr("With …, it has other sizes too."),
                                   product, counterText);
        column.exportsText = true;
        column.text = [=, analysis = m_analysis](std::size_t row) {
            const KernelStatistics& kernel = analysis->summary.kernels[row];
            const auto differs = [&](const ShapeUse& use) { return use.*member != main(kernel); };
            const bool varies = std::ranges::any_of(kernel.shapes, differs);
            return main(kernel) ? toQString(extentText(*main(kernel)) + (varies ? " …" : "")) : QString();
        };
    }

    void addRange(std::string key, const QString& title, const QString& explanation,
                  std::optional<FigureRange> KernelStatistics::* member, FigureWriter write) {
        const auto most = [member](const KernelStatistics& kernel) {
            return kernel.*member ? std::optional((kernel.*member)->most) : std::nullopt;
        };
        add(std::move(key), title, explanation, most, write).text = [=, analysis = m_analysis](std::size_t row) {
            const auto& range = analysis->summary.kernels[row].*member;
            return !range                        ? QString()
                   : range->least == range->most ? write(range->most)
                                                 : tr("%1 to %2").arg(write(range->least), write(range->most));
        };
    }

    void addResources() {
        const bool amd = m_analysis->profile().vendor == Vendor::Amd;
        const auto spills = [](const KernelStatistics& kernel) {
            return kernel.scratchBytes && kernel.scratchBytes->most > 0;
        };
        addRange("registers", tr("Regs"), tr("Registers of one thread"), &KernelStatistics::registers, counterText);
        add("achieved_occupancy", tr("Occupancy"), tr("Achieved, weighted by each launch's duration"),
            &KernelStatistics::achievedOccupancy, fractionAsPercent);
        add("theoretical_occupancy", tr("Occ. limit"),
            tr("Theoretical occupancy: the most that the launch's resources allow"),
            &KernelStatistics::theoreticalOccupancy, fractionAsPercent);
        addRange("shared_bytes", amd ? tr("LDS") : tr("Shared"), tr("Of one block"), &KernelStatistics::sharedBytes,
                 sharedBytesText);
        addRange("scratch_bytes", std::ranges::any_of(m_analysis->summary.kernels, spills) ? tr("Scratch") : QString(),
                 tr("Private memory of one thread, as spills use it"), &KernelStatistics::scratchBytes,
                 sharedBytesText);
    }

    void addCounters(const QStringList& pinned, bool shown) {
        const std::vector<Counter>& counters = m_analysis->profile().counters;
        for (std::size_t index = 0; index < counters.size(); ++index) {
            if (const QString title = counterTitle(counters[index]); pinned.contains(title) == shown) {
                add(
                    title.toStdString(), shown ? title : QString(), tr("%1: the mean of a launch").arg(title),
                    [index](const KernelStatistics& kernel) { return kernel.counters[index].mean; }, counterText);
            }
        }
    }

    SharedAnalysis m_analysis;
    std::vector<FigureColumn> m_columns;
};

} // namespace

QString counterTitle(const Counter& counter) {
    return toQString(counter.unit.empty() ? counter.name : counter.name + " (" + counter.unit + ")");
}

FigureRows kernelRows(const SharedAnalysis& analysis, const QStringList& pinned) {
    return {analysis->groups().size(), KernelColumns(analysis).make(pinned), profileTitle(analysis->profile()),
            profileTotalsText(analysis->summary)};
}

FigureRows counterRows(const SharedAnalysis& analysis, std::size_t kernel, const QStringList& pinned) {
    const auto counter = [=](std::size_t row) -> const Counter& { return analysis->profile().counters[row]; };
    const auto figures = [=](std::size_t row) { return analysis->summary.kernels[kernel].counters[row]; };
    const auto bound = [=](double FigureRange::* end) {
        return [=](std::size_t row) {
            const auto range = figures(row).range;
            return range ? std::optional(*range.*end) : std::nullopt;
        };
    };
    const auto name = [=](std::size_t row) { return toQString(counter(row).name); };
    const auto isPinned = [=](std::size_t row) { return pinned.contains(counterTitle(counter(row))); };
    std::vector<FigureColumn> columns{
        {.key = "counter", .title = ProfileRows::tr("Counter"), .text = name, .tip = name},
        numberColumn(
            "mean", ProfileRows::tr("Mean"), ProfileRows::tr("Of one launch"),
            [=](std::size_t row) { return figures(row).mean; }, counterText),
        {"unit", ProfileRows::tr("Unit"), {}, [=](std::size_t row) { return toQString(counter(row).unit); }},
        numberColumn("min", ProfileRows::tr("Min"), {}, bound(&FigureRange::least), counterText),
        numberColumn("max", ProfileRows::tr("Max"), {}, bound(&FigureRange::most), counterText),
        numberColumn(
            "total", ProfileRows::tr("Total"), ProfileRows::tr("Of all launches, for counts that add up"),
            [=](std::size_t row) { return figures(row).total; }, counterText),
        {.key = "in_kernel_table",
         .title = ProfileRows::tr("In kernel table"),
         .text = [=](std::size_t row) { return isPinned(row) ? ProfileRows::tr("yes") : QString(); },
         .untranslated = [=](std::size_t row) { return isPinned(row) ? QStringLiteral("yes") : QString(); }},
    };
    return {analysis->profile().counters.size(), std::move(columns), toQString(analysis->groups()[kernel].name),
            profileTitle(analysis->profile())};
}

FigureRows eventRows(const EventAnalysis& events, const QString& marker) {
    const auto rows = std::make_shared<std::vector<EventFigures>>(events.kernels);
    rows->push_back(events.total);
    const auto ownName = [=](std::size_t row) { return toQString((*rows)[row].name); };
    const auto name = [=](std::size_t row) {
        return row + 1 < rows->size() ? ownName(row) : ProfileRows::tr("all kernels");
    };
    std::vector<FigureColumn> columns{
        {.key = "kernel", .title = ProfileRows::tr("Kernel"), .text = name, .tip = name, .untranslated = ownName},
        numberColumn(
            "events", ProfileRows::tr("Events"), ProfileRows::tr("The events in which it ran"),
            [=](std::size_t row) { return static_cast<double>((*rows)[row].events()); }, counterText)};
    const auto add = [&](const std::string& key, const QString& title, const QString& explanation,
                         Moments EventFigures::* member, FigureWriter write) {
        columns.push_back(numberColumn(
            key + "_mean", title, explanation, [=](std::size_t row) { return ((*rows)[row].*member).mean(); }, write));
        columns.push_back(numberColumn(
            key + "_std", ProfileRows::tr("Std dev"), ProfileRows::tr("Over the events"),
            [=](std::size_t row) { return ((*rows)[row].*member).deviation(); }, write));
    };
    const auto secondsText = [](double seconds) { return nanosecondsText(seconds * 1e9); };
    add("latency", ProfileRows::tr("Latency"), ProfileRows::tr("The sum of its durations in one event"),
        &EventFigures::latency, secondsText);
    add("rec_throughput", ProfileRows::tr("Reciprocal throughput"),
        ProfileRows::tr("The latency without the idle part of each launch's last wave"),
        &EventFigures::reciprocalThroughput, secondsText);
    add("throughput", ProfileRows::tr("Events a second"),
        ProfileRows::tr("If the device ran only this kernel, and were kept full"), &EventFigures::throughput,
        counterText);
    return {rows->size(), std::move(columns), ProfileRows::tr("Means for one event"),
            ProfileRows::tr("Each launch of %1 opens an event").arg(marker)};
}

} // namespace gridtune
