#include "run/command/command_schedule.hpp"

#include "run/sensors/machine_facts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gridtune {
namespace {

/// Five runs on each of two devices that are equally fast fail to overlap less than once in a hundred times.
constexpr int calibrationRuns = 5;
/// With fewer, one cold start would set the scale.
constexpr std::size_t anchorRuns = 3;

} // namespace

CommandSchedule::CommandSchedule(CommandBook& book, CommandCrew& commands, Crew& crew, const SweepPlan& plan,
                                 Reporter& reporter)
    : m_book(book), m_commands(commands), m_crew(crew), m_space(plan.space()), m_reporter(reporter),
      m_random(plan.options().seed), m_isSearch(plan.isSearch()),
      m_dealsCases(crew.isShared() && !plan.isSearch() &&
                   (m_space.configs().size() == 1 || m_space.cases().size() >= 2 * crew.liveMembers())),
      m_speeds(crew) {}

std::optional<std::string> CommandSchedule::earlierPlaceElsewhere() const {
    const std::string here = placeOfFacts(m_crew.device().machine);
    for (const std::string& place : m_book.earlierPlaces()) {
        if (place != here) {
            return place;
        }
    }
    return std::nullopt;
}

void CommandSchedule::anchorToStored(const std::vector<CellId>& cells) {
    const auto runsOf = [](const BookedCommand* command) {
        return command == nullptr ? 0 : command->measurement.details->samples.size();
    };
    std::map<CaseIndex, const BookedCommand*> bestKnown;
    std::set<CaseIndex> open;
    const std::vector<std::vector<BookedCommand*>> commands = m_book.commandsOf(cells);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const BookedCommand*& known = bestKnown[cells[i].workload];
        for (const BookedCommand* command : commands[i]) {
            known = runsOf(command) > runsOf(known) ? command : known;
            if (m_isSearch || m_book.runsLeft(*command) > 0) {
                open.insert(cells[i].workload);
            }
        }
    }
    for (const CaseIndex workload : open) {
        const BookedCommand* known = bestKnown[workload];
        if (runsOf(known) >= anchorRuns) {
            m_yardsticks[workload] = known->invocation;
            m_speeds.anchor(workload, known->measurement.details->samples);
        } else if (known != nullptr) {
            m_lacksAnchor = true;
        }
    }
}

std::deque<CommandSchedule::Lot> CommandSchedule::lotsOf(const std::vector<CellId>& cells) {
    std::vector<Lot> lots(m_dealsCases ? m_space.cases().size() : cells.size());
    std::set<const BookedCommand*> dealt;
    std::vector<std::vector<BookedCommand*>> commands = m_book.commandsOf(cells);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        std::erase_if(commands[i], [&](const BookedCommand* command) {
            return m_book.runsLeft(*command) == 0 || !dealt.insert(command).second;
        });
        if (!commands[i].empty()) {
            const bool isReference = cells[i].config == m_space.referenceConfig(cells[i].workload);
            if (m_yardsticks.try_emplace(cells[i].workload).second ||
                (isReference && !m_hasBegun && !m_speeds.isAnchored(cells[i].workload))) {
                m_yardsticks[cells[i].workload] = commands[i][0]->invocation;
            }
            lots[m_dealsCases ? cells[i].workload : i].push_back({cells[i].workload, std::move(commands[i])});
        }
    }
    std::erase_if(lots, [](const Lot& lot) { return lot.empty(); });
    m_random.shuffle(lots);
    return {std::make_move_iterator(lots.begin()), std::make_move_iterator(lots.end())};
}

void CommandSchedule::measureCells(const std::vector<CellId>& cells) {
    if (!m_hasBegun && (m_crew.isShared() || earlierPlaceElsewhere())) {
        anchorToStored(cells);
    }
    std::deque<Lot> unclaimed = lotsOf(cells);
    m_hasBegun = true;
    m_crew.share([&](Crew::Member member) { work(member, unclaimed); });
}

void CommandSchedule::work(Crew::Member member, std::deque<Lot>& unclaimed) {
    const auto isOpen = [this](const Turn& turn) {
        return std::ranges::any_of(turn.commands,
                                   [this](const auto* command) { return m_book.runsLeft(*command) > 0; });
    };
    // A device claims lots for as long as there are any, so the faster one gets more. Later rounds go over its own.
    std::vector<Lot> own;
    try {
        while (true) {
            std::vector<Turn> round;
            if (!unclaimed.empty()) {
                round = own.emplace_back(std::move(unclaimed.front()));
                unclaimed.pop_front();
            } else {
                for (const Lot& lot : own) {
                    std::ranges::copy_if(lot, std::back_inserter(round), isOpen);
                }
            }
            if (round.empty()) {
                return;
            }
            m_random.shuffle(round);
            for (Turn& turn : round) {
                take(member, std::move(turn));
            }
        }
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        std::erase_if(own, [&](const Lot& lot) { return std::ranges::none_of(lot, isOpen); });
        m_casesMoved = m_casesMoved || (m_dealsCases && !own.empty() && m_crew.hasWorked(member));
        unclaimed.insert(unclaimed.begin(), own.begin(), own.end());
        throw;
    }
}

void CommandSchedule::take(Crew::Member member, Turn turn) {
    const bool needsMatch = m_speeds.isAnchored(turn.workload) || (m_crew.isShared() && !m_dealsCases);
    if (needsMatch && !m_speeds.knows(member, turn.workload)) {
        calibrate(member, turn.workload);
    }
    const double factor = m_speeds.factor(member, turn.workload);
    m_random.shuffle(turn.commands);
    for (BookedCommand* command : turn.commands) {
        if (const std::size_t left = m_book.runsLeft(*command); left > 0) {
            const CommandResult result = m_commands.run(member, command->invocation);
            m_book.noteDevice(*command, m_crew.station(member).device, result);
            m_book.addRun(*command, result, factor, factor == 1 ? "" : m_speeds.note(member, turn.workload));
            m_reporter.step(left - m_book.runsLeft(*command));
        }
    }
}

void CommandSchedule::calibrate(Crew::Member member, CaseIndex workload) {
    std::vector<double> samples;
    for (int run = 0; run < calibrationRuns; ++run) {
        const CommandResult result = m_commands.run(member, m_yardsticks.at(workload));
        if (result.status != Status::Ok) {
            samples.clear();
            break;
        }
        samples.push_back(result.values[0].value());
    }
    m_speeds.add(member, workload, std::move(samples));
}

std::vector<std::string> CommandSchedule::warnings() const {
    std::vector<std::string> warnings = m_crew.warnings();
    std::ranges::move(m_speeds.warnings(), std::back_inserter(warnings));
    if (const auto earlier = earlierPlaceElsewhere(); earlier && !m_crew.isShared() && m_crew.hasWorked(0)) {
        warnings.push_back(fmt::format("earlier results were measured on {}, and new ones on {}, which may differ in "
                                       "speed. --fresh measures all on one machine",
                                       *earlier, placeOfFacts(m_crew.device().machine)));
    }
    if (m_lacksAnchor) {
        warnings.emplace_back("the earlier results have too few runs to match the devices' speeds to, so new results "
                              "may be on another scale. --fresh measures all together");
    }
    if (m_casesMoved) {
        warnings.emplace_back(
            "a worker was lost, so some cases were measured partly on one device and partly on another");
    }
    return warnings;
}

} // namespace gridtune
