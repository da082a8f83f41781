#pragma once

#include "run/command/command_crew.hpp"
#include "run/live_sweep.hpp"
#include "run/sweep_plan.hpp"

#include <set>

namespace gridtune {

/// One command, with its runs so far. Cells and labels that give the same command share it.
struct BookedCommand {
    struct Use {
        std::size_t label = 0;
        CellId cell;
        auto operator<=>(const Use&) const = default;
    };
    Invocation invocation;
    std::uint64_t hash = 0;
    std::vector<Use> uses;
    Measurement measurement{.details = std::make_shared<Details>()};
};

/// The commands of a sweep on one device, and the sweep of each label that their results go into.
class CommandBook {
public:
    /// Reads the study, and finds the commands that are stored or wanted. It writes nothing until open().
    CommandBook(const SweepOrder& order, SweepPlan& plan, CommandCrew& commands);

    const CommandSettings& settings() const { return m_settings; }
    /// Whether the filters let any of the cell's labels through.
    bool admits(CellId cell) const;
    /// The cells' commands that the filters let through, by cell. Adds those that are new.
    std::vector<std::vector<BookedCommand*>> commandsOf(const std::vector<CellId>& cells);
    std::size_t runsLeft(const BookedCommand& command) const;
    /// Those that are wanted before any strategy chooses.
    const std::vector<CellId>& wantedCells() const { return m_wanted; }
    std::size_t configsBegun() const;
    /// Where the results that are kept were measured, as placeOfFacts() words it.
    const std::set<std::string>& earlierPlaces() const { return m_earlierPlaces; }
    void forEachCommand(const std::function<void(const BookedCommand&)>& visit) const;

    void open(Reporter& reporter);
    /// Adds a run, whose objective is multiplied by `factor`, and stores all that the command has.
    void addRun(BookedCommand& command, const CommandResult& result, double factor, const std::string& note);
    /// Tells the command's sweeps where it ran, and what the sensors read.
    void noteDevice(const BookedCommand& command, const DeviceInfo& device, const CommandResult& result);
    void addConfig(const Fields& config);
    /// Of the first label that the filters leave.
    const LiveSweep& leadingSweep() const;
    void conclude(const std::vector<std::string>& warnings, SweepSummary& summary);

private:
    bool passes(BookedCommand::Use use) const;
    std::vector<BookedCommand*> book(const std::vector<BookedCommand::Use>& uses);
    std::uint64_t contextOf(Status status) const;
    /// Adds the sweep of one of the spec's labels, with what still holds of its history, and returns all of that.
    SweepHistory planLabel(const std::string& own);
    /// A command's results also serve it under another name.
    void takeFromOtherNames(const std::vector<SweepHistory>& histories);
    void adopt(std::size_t label, const std::vector<StoredMeasurement>& history);
    void store(const BookedCommand& command, BookedCommand::Use use);

    const SweepOrder& m_order;
    SweepPlan& m_plan;
    CommandCrew& m_crew;
    const CommandSettings& m_settings;
    std::vector<CellId> m_wanted;
    std::map<std::uint64_t, BookedCommand> m_commands;
    std::map<BookedCommand::Use, BookedCommand*> m_byUse;
    std::set<BookedCommand::Use> m_measured;
    std::vector<std::string> m_warnings;
    std::set<std::string> m_earlierPlaces;

    // One for each label.
    std::vector<Sweep> m_plans;
    std::vector<std::vector<StoredMeasurement>> m_kept;
    std::deque<LiveSweep> m_sweeps;
};

} // namespace gridtune
