#include "run/command/command_book.hpp"

#include "run/cell_filter.hpp"
#include "run/fingerprint.hpp"
#include "run/sampling.hpp"
#include "run/sensors/machine_facts.hpp"
#include "support/statistics.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

/// A median that is known less well than this counts as noisy.
constexpr double commandPrecision = 0.05;

std::string lastLineOf(std::string_view output) {
    output = trim(output);
    return std::string(output.substr(output.rfind('\n') + 1).substr(0, 200));
}

/// The median of each metric over the runs that gave it.
std::vector<double> mediansOf(const Details& details) {
    std::vector<double> medians{medianOf(details.samples)};
    for (std::size_t metric = 1; metric < details.runs.back().values.size(); ++metric) {
        std::vector<double> values;
        for (const CommandRun& run : details.runs) {
            if (metric < run.values.size() && !std::isnan(run.values[metric])) {
                values.push_back(run.values[metric]);
            }
        }
        medians.push_back(values.empty() ? NAN : medianOf(std::move(values)));
    }
    return medians;
}

} // namespace

CommandBook::CommandBook(const SweepOrder& order, SweepPlan& plan, CommandCrew& commands)
    : m_order(order), m_plan(plan), m_crew(commands), m_settings(*commandSettings(order.spec)) {
    std::vector<SweepHistory> histories;
    histories.reserve(m_settings.labels.size());
    for (const std::string& label : m_settings.labels) {
        histories.push_back(planLabel(label));
    }
    const Space& space = plan.space();
    for (ConfigIndex config = 0; config < space.configs().size(); ++config) {
        for (CaseIndex workload = 0; plan.wants(config) && workload < space.cases().size(); ++workload) {
            if (space.allows(config, workload)) {
                m_wanted.push_back({config, workload});
            }
        }
    }
    commandsOf(m_wanted);
    // A cell that is measured afresh may share its command with one that was kept.
    for (const auto& [use, command] : m_byUse) {
        if (plan.renews(use.cell.config) && passes(use)) {
            command->measurement = BookedCommand().measurement;
        }
    }

    if (!order.options.fresh) {
        takeFromOtherNames(histories);
    }
}

SweepHistory CommandBook::planLabel(const std::string& own) {
    const std::string& given = m_order.options.label;
    Sweep& sweep =
        m_plans.emplace_back(m_plan.emptySweep(given + (given.empty() || own.empty() ? "" : "/") + own,
                                               {{"repeats", static_cast<std::int64_t>(m_settings.repeats)}}));
    sweep.metrics = m_crew.metrics();
    SweepHistory history = m_order.study.empty() ? SweepHistory{} : readHistory(m_order.study, sweep);
    sweep.pick = history.pick;
    adopt(m_plans.size() - 1, history.measurements);
    if (!m_kept.back().empty()) {
        sweep.warnings = history.warnings;
        keepEarlierFacts(sweep.provenance.machine, history.machine);
        if (std::string place = placeOfFacts(history.machine); !place.empty()) {
            m_earlierPlaces.insert(std::move(place));
        }
    }
    for (const StoredMeasurement& stored : m_kept.back()) {
        // A search that was stopped may have left a config with only some of its runs.
        if (m_plan.isSearch()) {
            m_plan.want(stored.measurement.config);
        }
    }
    return history;
}

void CommandBook::takeFromOtherNames(const std::vector<SweepHistory>& histories) {
    for (const SweepHistory& history : histories) {
        for (const StoredMeasurement& stored : history.measurements) {
            const Fingerprint& print = stored.measurement.details->fingerprint;
            const auto command = m_commands.find(print.job);
            if (command != m_commands.end() && command->second.measurement.details->runs.empty() &&
                print.context == contextOf(stored.measurement.status)) {
                command->second.measurement = stored.measurement;
            }
        }
    }
}

void CommandBook::adopt(std::size_t label, const std::vector<StoredMeasurement>& history) {
    std::vector<const StoredMeasurement*> rows;
    std::vector<BookedCommand::Use> uses;
    std::vector<Invocation> invocations;
    for (auto stored = history.rbegin(); stored != history.rend(); ++stored) {
        const BookedCommand::Use use{label, {stored->measurement.config, stored->measurement.workload}};
        if (stored->inPlan && m_plan.space().allows(use.cell.config, use.cell.workload) &&
            !(m_plan.renews(use.cell.config) && passes(use))) {
            rows.push_back(&*stored);
            uses.push_back(use);
            invocations.push_back(m_plan.space().invocation(use.cell.config, use.cell.workload, label));
        }
    }
    const std::vector<std::uint64_t> hashes = m_crew.hashesOf(invocations);
    std::vector<StoredMeasurement>& kept = m_kept.emplace_back();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Measurement& measurement = rows[i]->measurement;
        if (measurement.details->fingerprint == Fingerprint{hashes[i], contextOf(measurement.status)} &&
            !m_byUse.contains(uses[i])) {
            book({uses[i]})[0]->measurement = measurement;
            kept.push_back(*rows[i]);
        }
    }
    std::ranges::sort(kept, {}, &StoredMeasurement::row);
}

std::uint64_t CommandBook::contextOf(Status status) const {
    return status == Status::Timeout ? (Hasher() << m_plan.space().timeoutSeconds()).number() : 0;
}

bool CommandBook::passes(BookedCommand::Use use) const {
    const SweepOptions& options = m_order.options;
    return (options.filterIn.empty() && options.filterOut.empty()) ||
           passesFilters(options, m_plan.fieldsOf(use.cell), m_settings.labels[use.label],
                         join(m_plan.space().invocation(use.cell.config, use.cell.workload, use.label).argv, " "));
}

bool CommandBook::admits(CellId cell) const {
    for (std::size_t label = 0; label < m_settings.labels.size(); ++label) {
        if (passes({label, cell})) {
            return true;
        }
    }
    return false;
}

std::vector<BookedCommand*> CommandBook::book(const std::vector<BookedCommand::Use>& uses) {
    std::vector<Invocation> invocations;
    invocations.reserve(uses.size());
    for (const BookedCommand::Use use : uses) {
        invocations.push_back(m_plan.space().invocation(use.cell.config, use.cell.workload, use.label));
    }
    const std::vector<std::uint64_t> hashes = m_crew.hashesOf(invocations);
    std::vector<BookedCommand*> booked;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        BookedCommand& command =
            m_commands.try_emplace(hashes[i], BookedCommand{std::move(invocations[i]), hashes[i]}).first->second;
        if (m_byUse.try_emplace(uses[i], &command).second) {
            command.uses.push_back(uses[i]);
            store(command, uses[i]);
        }
        booked.push_back(&command);
    }
    return booked;
}

std::vector<std::vector<BookedCommand*>> CommandBook::commandsOf(const std::vector<CellId>& cells) {
    std::vector<BookedCommand::Use> uses;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        for (std::size_t label = 0; label < m_settings.labels.size(); ++label) {
            if (passes({label, cells[place]})) {
                uses.push_back({label, cells[place]});
                places.push_back(place);
            }
        }
    }
    std::vector<std::vector<BookedCommand*>> byCell(cells.size());
    const std::vector<BookedCommand*> booked = book(uses);
    for (std::size_t i = 0; i < booked.size(); ++i) {
        byCell[places[i]].push_back(booked[i]);
    }
    return byCell;
}

std::size_t CommandBook::runsLeft(const BookedCommand& command) const {
    const std::size_t done = command.measurement.details->runs.size();
    return command.measurement.status != Status::Ok || done >= m_settings.repeats ? 0 : m_settings.repeats - done;
}

std::size_t CommandBook::configsBegun() const {
    std::set<ConfigIndex> configs;
    for (const auto& [use, command] : m_byUse) {
        configs.insert(use.cell.config);
    }
    return configs.size();
}

void CommandBook::forEachCommand(const std::function<void(const BookedCommand&)>& visit) const {
    for (const auto& [use, command] : m_byUse) {
        if (use == command->uses.front()) {
            visit(*command);
        }
    }
}

void CommandBook::open(Reporter& reporter) {
    for (std::size_t label = 0; label < m_plans.size(); ++label) {
        m_sweeps.emplace_back(reporter, m_order.study, std::move(m_plans[label]), m_kept[label], m_plan.renewsAll());
    }
    for (const auto& [use, command] : m_byUse) {
        const Measurement* own = m_sweeps[use.label].find(use.cell);
        if (own == nullptr || own->details->runs.size() != command->measurement.details->runs.size()) {
            store(*command, use);
        }
    }
    std::ranges::for_each(m_sweeps, &LiveSweep::publish);
}

void CommandBook::store(const BookedCommand& command, BookedCommand::Use use) {
    if (!m_sweeps.empty() && !command.measurement.details->runs.empty()) {
        Measurement measurement = command.measurement;
        measurement.config = use.cell.config;
        measurement.workload = use.cell.workload;
        m_sweeps[use.label].record(std::move(measurement));
    }
}

void CommandBook::addRun(BookedCommand& command, const CommandResult& result, double factor, const std::string& note) {
    auto details = std::make_shared<Details>(*command.measurement.details);
    CommandRun& run = details->runs.emplace_back(CommandRun{result.exitStatus, result.output});
    details->fingerprint = {result.transient ? 0 : command.hash, contextOf(result.status)};
    Measurement measurement{.status = result.status, .throttled = result.throttled || command.measurement.throttled};
    if (result.status == Status::Ok) {
        for (const std::optional<double>& value : result.values) {
            run.values.push_back(value.value_or(NAN));
        }
        details->samples.push_back(run.values[0] * factor);
        details->log = trim(note + "\n" + result.problem);
        measurement.values = mediansOf(*details);
        measurement.interval = medianInterval(details->samples);
        measurement.noisy = measurement.interval && !isTight(details->samples, commandPrecision);
        if (!result.problem.empty() && m_warnings.empty()) {
            m_warnings.push_back("some runs lack a metric, which is unknown there: " + lastLineOf(result.problem));
        }
    } else {
        details->samples.clear();
        details->log = trim(result.problem + "\n" + lastLineOf(result.output));
    }
    measurement.details = std::move(details);
    command.measurement = std::move(measurement);
    for (const BookedCommand::Use use : command.uses) {
        store(command, use);
        m_measured.insert(use);
    }
}

void CommandBook::noteDevice(const BookedCommand& command, const DeviceInfo& device, const CommandResult& result) {
    for (std::size_t label = 0; label < m_sweeps.size(); ++label) {
        if (std::ranges::count(command.uses, label, &BookedCommand::Use::label) > 0) {
            m_sweeps[label].noteDevice(device, result.sensors);
        }
    }
}

void CommandBook::addConfig(const Fields& config) {
    for (LiveSweep& sweep : m_sweeps) {
        sweep.addConfig(config);
    }
}

const LiveSweep& CommandBook::leadingSweep() const {
    const auto leading = std::ranges::find_if(m_byUse, [this](const auto& entry) { return passes(entry.first); });
    return m_sweeps.at(leading == m_byUse.end() ? 0 : leading->first.label);
}

void CommandBook::conclude(const std::vector<std::string>& warnings, SweepSummary& summary) {
    for (std::size_t label = 0; label < m_sweeps.size(); ++label) {
        m_sweeps[label].addWarnings(m_settings.warnings);
        m_sweeps[label].addWarnings(m_warnings);
        m_sweeps[label].addWarnings(warnings);
        m_sweeps[label].conclude(std::ranges::count(m_measured, label, &BookedCommand::Use::label), summary);
    }
}

} // namespace gridtune
