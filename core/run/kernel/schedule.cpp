#include "run/kernel/schedule.hpp"

#include "analysis/ranking.hpp"
#include "support/random.hpp"

#include <algorithm>
#include <numeric>

namespace gridtune {
namespace {

/// Where changing case means filling buffers again, this many configs share each change.
constexpr std::size_t configsPerCaseChange = 32;
/// In a search it is fewer, since a strategy learns nothing from them until all are measured.
constexpr std::size_t searchedPerCaseChange = 8;
constexpr std::size_t firstLeaders = 4;
constexpr int confirmingRounds = 4;
constexpr double driftProbeSeconds = 5;

} // namespace

Schedule::Schedule(KernelCrew& kernels, LiveSweep& live, Reporter& reporter, CellTest filter)
    : m_kernels(kernels), m_crew(kernels.crew()), m_live(live), m_reporter(reporter), m_filter(std::move(filter)),
      m_contention(live.sweep().cases.size()) {}

void Schedule::measureOpenCells(const ReusePlan& reuse, ConfigIndex anchor, std::uint64_t seed) {
    m_anchor = anchor;
    addToContention(anchor);
    std::set<ConfigIndex> reused;
    for (const Measurement& measurement : m_live.sweep().measurements) {
        reused.insert(measurement.config);
    }
    for (const ConfigIndex config : reused) {
        addToContention(config);
    }
    std::vector<CellId> open = reuse.toMeasure;
    for (const Carried& entry : reuse.toCheckAgain) {
        open.push_back({entry.measurement.config, entry.measurement.workload});
        m_carried[open.back()] = &entry;
    }
    // On a resumed sweep, the first probe compares today's speed with that of the stored results.
    m_driftProbeEvery = m_live.sweep().measurements.empty() ? driftProbeSeconds : 0;
    m_reporter.expect(open.size());
    m_reporter.enter(SweepProgress::Phase::Measuring, open.size());

    std::vector<std::size_t> turns(m_live.sweep().configs.size());
    std::iota(turns.begin(), turns.end(), std::size_t{1});
    Random(seed).shuffle(turns);
    turns[m_anchor] = 0;
    measureAll(batchesOf(std::move(open), [&](ConfigIndex config) { return turns[config]; }));
}

std::size_t Schedule::configsPerRound() const {
    return m_crew.liveMembers() * (m_kernels.common().keepsAllCasesReady() ? 1 : searchedPerCaseChange);
}

std::size_t Schedule::configsAhead() const {
    return std::max(configsPerRound(), m_kernels.common().parallelCompiles());
}

void Schedule::measureCells(const std::vector<CellId>& cells) {
    // Each device gets an equal share of the configs, in one batch if batches hold several.
    const std::size_t together = m_kernels.common().keepsAllCasesReady() ? 1 : configsPerCaseChange;
    const std::size_t members = std::max<std::size_t>(m_crew.liveMembers(), 1);
    std::map<ConfigIndex, std::size_t> turns;
    for (const CellId cell : cells) {
        const std::size_t place = turns.size();
        turns.try_emplace(cell.config, together == 1 ? place : place % members * together + place / members);
    }
    measureAll(batchesOf(cells, [&](ConfigIndex config) { return turns[config]; }));
}

std::deque<Schedule::Batch> Schedule::batchesOf(std::vector<CellId> cells,
                                                const std::function<std::size_t(ConfigIndex)>& turns) const {
    const std::size_t together = m_kernels.common().keepsAllCasesReady() ? 1 : configsPerCaseChange;
    const auto place = [&](CellId cell) {
        const std::size_t turn = turns(cell.config);
        return std::tuple(turn / together, cell.workload, turn);
    };
    std::ranges::sort(cells, {}, place);

    std::deque<Batch> batches;
    for (const CellId cell : cells) {
        if (batches.empty() || std::get<0>(place(batches.back().open.back())) != std::get<0>(place(cell))) {
            batches.emplace_back();
        }
        batches.back().open.push_back(cell);
    }
    return batches;
}

void Schedule::measureAll(std::deque<Batch> batches) {
    m_crew.share([&](Crew::Member member) {
        std::deque<Batch> own;
        try {
            while (!batches.empty() || !own.empty()) {
                claim(m_kernels.cellsOf(member), batches, own);
                if (!own.empty()) {
                    screen(member, own.front());
                    refine(member, own.front().screened);
                    own.pop_front();
                    watchDrift(member);
                }
            }
        } catch (const Error&) {
            batches.insert(batches.begin(), own.begin(), own.end());
            throw;
        }
    });
}

void Schedule::claim(KernelCells& cells, std::deque<Batch>& unclaimed, std::deque<Batch>& own) const {
    // The host waits for its compiles, so it starts them in bursts that fill its cores.
    if (m_crew.device().isHost() && !own.empty()) {
        return;
    }
    std::size_t ahead = 0;
    for (std::size_t i = 1; i < own.size(); ++i) {
        ahead += own[i].open.size();
    }
    // Near the end, what is claimed ahead would leave other devices idle.
    while (ahead < cells.compileWindow() && unclaimed.size() > 2 * own.size() * (m_crew.liveMembers() - 1)) {
        own.push_back(std::move(unclaimed.front()));
        unclaimed.pop_front();
        std::ranges::for_each(own.back().open, [&](CellId cell) { cells.compileAhead(cell); });
        ahead += own.size() > 1 ? own.back().open.size() : 0;
    }
}

void Schedule::screen(Crew::Member member, Batch& batch) {
    std::set<ConfigIndex> configs;
    for (; !batch.open.empty(); batch.open.pop_front()) {
        const CellId cell = batch.open.front();
        const auto earlier = m_carried.find(cell);
        if (earlier != m_carried.end() && m_kernels.passesCheck(member, cell)) {
            m_live.record(earlier->second->measurement, earlier->second->outdatedRow);
        } else {
            m_live.record(m_kernels.measure(member, {cell}, Stage::Screen)[0]);
            ++m_measured;
            batch.screened.push_back(cell);
        }
        configs.insert(cell.config);
        m_reporter.step();
    }
    for (const ConfigIndex config : configs) {
        addToContention(config);
    }
}

std::vector<const Measurement*> Schedule::rowOf(ConfigIndex config) const {
    std::vector<const Measurement*> row(m_live.sweep().cases.size());
    for (CaseIndex workload = 0; workload < row.size(); ++workload) {
        row[workload] = m_live.find({config, workload});
    }
    return row;
}

void Schedule::addToContention(ConfigIndex config) {
    m_contention.add(rowOf(config), config == m_live.sweep().defaultConfig);
}

void Schedule::refine(Crew::Member member, const std::vector<CellId>& cells) {
    const double precision = samplingPlan(Stage::Refine, m_crew.device()).precision;
    for (const CellId cell : cells) {
        const Measurement& screened = *m_live.find(cell);
        if (screened.status == Status::Ok && !isTight(screened.details->samples, precision) &&
            (cell.config == m_anchor || m_contention.mayWinCase(screened) ||
             m_contention.mayWinOverall(rowOf(cell.config)))) {
            m_live.record(m_kernels.measure(member, {cell}, Stage::Refine)[0]);
            addToContention(cell.config);
        }
    }
}

void Schedule::watchDrift(Crew::Member member) {
    // One device is watched, so that two readings in a row are of the same.
    const Crew::Member watched = m_kernels.standard(m_live.sweep().cases.size() - 1);
    if (member != watched && m_crew.liveMembers() > 1) {
        return;
    }
    if (!m_drift) {
        // The last case is the one whose buffers a batch leaves on the device.
        const Measurement* first = rowOf(m_anchor).back();
        if (first == nullptr || !first->metric(0)) {
            return;
        }
        m_drift.emplace(*first, driftThreshold(m_live.sweep().target));
    }
    if (m_drift->isSuspicious() || m_sinceDriftProbe.seconds() >= m_driftProbeEvery) {
        const Stopwatch probing;
        m_drift->add(m_kernels.measure(member, {{m_anchor, m_drift->first().workload}}, Stage::Screen)[0]);
        m_driftProbeEvery = std::max(driftProbeSeconds, 20 * probing.seconds());
        m_sinceDriftProbe.restart();
    }
}

void Schedule::confirmLeaders() {
    // New results have to face the earlier leaders, whatever those were confirmed against.
    bool isOwed = m_measured > 0;
    for (int round = 0; round < confirmingRounds; ++round) {
        const Ranking ranking(std::make_shared<const Sweep>(m_live.sweep()));
        const auto isUnconfirmed = [this](const Measurement* cell) {
            return cell != nullptr && cell->metric(0) && !cell->confirmed && admits({cell->config, cell->workload});
        };
        if (!isOwed && (!ranking.best() || std::ranges::none_of(rowOf(*ranking.best()), isUnconfirmed))) {
            return;
        }
        isOwed = false;
        const std::vector<ConfigIndex> leaders = ranking.leaders(firstLeaders << round);
        m_reporter.enter(SweepProgress::Phase::Confirming, ranking.sweep().cases.size());
        for (CaseIndex workload = 0; workload < ranking.sweep().cases.size(); ++workload) {
            std::set<ConfigIndex> rivals(leaders.begin(), leaders.end());
            for (const auto config : {ranking.sweep().defaultConfig, ranking.bestInCase(workload)}) {
                if (config) {
                    rivals.insert(*config);
                }
            }
            confirm(rivals, workload);
            m_reporter.step();
        }
    }
}

void Schedule::confirm(const std::set<ConfigIndex>& rivals, CaseIndex workload) {
    std::vector<CellId> cells;
    for (const ConfigIndex config : rivals) {
        const Measurement* known = m_live.find({config, workload});
        if (known != nullptr && known->status == Status::Ok && admits({config, workload})) {
            cells.push_back({config, workload});
        }
    }
    if (cells.empty()) {
        return;
    }
    const auto measureSideBySide = [&](Crew::Member member) {
        for (Measurement& measurement : m_kernels.measure(member, cells, Stage::Confirm)) {
            m_live.record(std::move(measurement));
        }
    };
    m_crew.delegate(measureSideBySide, m_kernels.standard(workload));
}

std::vector<std::string> Schedule::warnings() const {
    std::vector<std::string> warnings = m_kernels.warnings();
    if (const auto drift = m_drift ? m_drift->warning() : std::nullopt) {
        warnings.push_back(*drift);
    }
    return warnings;
}

} // namespace gridtune
