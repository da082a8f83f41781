#pragma once

#include "run/command/command_book.hpp"
#include "run/guided_search.hpp"
#include "run/speed_match.hpp"
#include "support/random.hpp"

namespace gridtune {

/// Decides which command runs when, and where. Every cell has one run before any has its next, in a new shuffle each
/// round, so that what drifts meets all alike. A cell's labels run back to back, and stay on one device.
class CommandSchedule final : public SearchBench {
public:
    CommandSchedule(CommandBook& book, CommandCrew& commands, Crew& crew, const SweepPlan& plan, Reporter& reporter);

    std::size_t configsPerRound() const override { return m_crew.liveMembers(); }
    std::size_t configsAhead() const override { return configsPerRound(); }
    bool admits(CellId cell) const override { return m_book.admits(cell); }
    bool prepare(CellId /*cell*/) override { return true; }
    void addConfig(const Fields& config) override { m_book.addConfig(config); }
    void measureCells(const std::vector<CellId>& cells) override;

    std::vector<std::string> warnings() const;

private:
    /// The commands of one cell.
    struct Turn {
        CaseIndex workload = 0;
        std::vector<BookedCommand*> commands;
    };
    /// Turns that stay on one device.
    using Lot = std::vector<Turn>;

    /// Where stored results were measured, if that is not just the first member's device.
    std::optional<std::string> earlierPlaceElsewhere() const;
    /// A resumed sweep may run on other devices, so they are matched to a command that the study holds.
    void anchorToStored(const std::vector<CellId>& cells);
    std::deque<Lot> lotsOf(const std::vector<CellId>& cells);
    void work(Crew::Member member, std::deque<Lot>& unclaimed);
    void take(Crew::Member member, Turn turn);
    void calibrate(Crew::Member member, CaseIndex workload);

    CommandBook& m_book;
    CommandCrew& m_commands;
    Crew& m_crew;
    const Space& m_space;
    Reporter& m_reporter;
    Random m_random;
    bool m_isSearch;
    /// Each case stays on one device, so that its configs compare with no calibration.
    bool m_dealsCases;
    SpeedMatch m_speeds;
    /// For each case, the command that every device is calibrated with: a stored one, the default's, or the first.
    std::map<CaseIndex, Invocation> m_yardsticks;
    bool m_hasBegun = false;
    bool m_casesMoved = false;
    bool m_lacksAnchor = false;
};

} // namespace gridtune
