#include "store/sweep_writer.hpp"

#include "store/measurement_rows.hpp"
#include "store/sensor_rows.hpp"
#include "support/hash.hpp"

#include <SQLiteCpp/Column.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <map>

namespace gridtune {
namespace {

constexpr auto checkpointEvery = std::chrono::seconds(2);

std::string sweepsOfTarget(SQLite::Database& database, const Target& target) {
    SQLite::Statement query(database,
                            "SELECT group_concat(id) FROM sweeps WHERE arch = ? AND device = ? AND label = ?");
    query.bind(1, target.arch);
    query.bind(2, target.device);
    query.bind(3, target.label);
    query.executeStep();
    return query.getColumn(0).getString();
}

std::uint32_t lockNumber(const Sweep& plan) {
    const std::string identity =
        plan.group + '\n' + plan.target.arch + '\n' + plan.target.device + '\n' + plan.target.label;
    return static_cast<std::uint32_t>(std::stoul(digestOf(identity).substr(0, 8), nullptr, 16));
}

} // namespace

SweepHistory readHistory(const Path& path, const Sweep& plan) {
    return store::guarded(path, [&] {
        SweepHistory history;
        if (!std::filesystem::exists(path) ||
            (std::filesystem::is_regular_file(path) && std::filesystem::is_empty(path))) {
            return history;
        }
        SQLite::Database database = store::openDatabase(path);
        const SQLite::Transaction snapshot(database);
        const auto own = store::findSweep(database, plan.group, plan.target);
        const store::Numbering numbering = own ? store::numberingIn(plan, database, *own) : store::Numbering{};
        for (const store::ReadSweep& read : store::readSweepRows(database)) {
            if (read.id == own) {
                history.warnings = read.sweep.warnings;
                history.machine = read.sweep.provenance.machine;
                history.pick = read.pick ? plan.configs.find(*read.pick) : std::nullopt;
            }
        }
        const std::string sweeps = sweepsOfTarget(database, plan.target);
        for (const int current : {0, 1}) {
            const std::string condition =
                fmt::format("sweep IN ({}) AND job_hash <> 0 AND current = {}", sweeps, current);
            store::readMeasurementRows(database, condition, [&](store::MeasurementRow& row) {
                const bool inPlan = row.sweep == own && store::renumber(row.measurement, numbering);
                history.measurements.push_back({row.id, inPlan, std::move(row.measurement)});
            });
        }
        return history;
    });
}

struct SweepWriter::State {
    explicit State(const Path& path) : database(store::openDatabase(path)) {}

    ~State() {
        inserter.reset();
        lock.reset();
        // Leaves one plain file, which also opens from a read-only folder. It fails, harmlessly, beside another user.
        database.tryExec("PRAGMA busy_timeout = 200; PRAGMA journal_mode = DELETE");
    }

    void keepOnly(const std::vector<StoredMeasurement>& kept, bool forget) {
        database.exec(fmt::format("UPDATE measurements SET current = 0{} WHERE sweep = {}",
                                  forget ? ", job_hash = job_hash * 0" : "", sweep));
        if (kept.empty()) {
            database.exec(fmt::format("DELETE FROM sensors WHERE sweep = {}", sweep));
        }
        SQLite::Statement revive(database, "UPDATE measurements SET current = 1 WHERE id = ?");
        for (const StoredMeasurement& stored : kept) {
            revive.bind(1, stored.row);
            revive.exec();
            revive.reset();
            rows[{stored.measurement.config, stored.measurement.workload}] = stored.row;
        }
        const std::string count =
            fmt::format("SELECT count(*) FROM measurements WHERE sweep = {} AND NOT current", sweep);
        outdated = database.execAndGet(count).getUInt();
    }

    SQLite::Database database;
    std::optional<store::SweepLock> lock;
    std::optional<store::MeasurementInserter> inserter;
    store::RowId sweep = 0;
    std::map<std::pair<ConfigIndex, CaseIndex>, store::RowId> rows;
    std::size_t outdated = 0;
    std::chrono::steady_clock::time_point lastCheckpoint = std::chrono::steady_clock::now();
};

SweepWriter::SweepWriter(const Path& path, const Sweep& plan, const std::vector<StoredMeasurement>& kept, bool forget)
    : m_path(path) {
    store::guarded(path, [&] {
        // With its plan from the start, since a study of no sweep would not open.
        store::createDatabase(path, store::IfPresent::Keep,
                              [&plan](SQLite::Database& database) { store::writeSweepRows(database, plan); });
        m_state = std::make_unique<State>(path);
        SQLite::Database& database = m_state->database;
        // With a write-ahead log, readers never hold the sweep up, and a commit needs no sync to be safe from damage.
        database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
        m_state->lock.emplace(path, lockNumber(plan));

        SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
        store::WrittenSweep written = store::writeSweepRows(database, plan);
        m_state->sweep = written.id;
        m_state->keepOnly(kept, forget);
        transaction.commit();
        m_state->inserter.emplace(database, std::move(written));
    });
}

SweepWriter::~SweepWriter() = default;

void SweepWriter::put(const Measurement& measurement, std::optional<std::int64_t> outdatedRow) {
    store::guarded(m_path, [&] {
        const std::pair cell{measurement.config, measurement.workload};
        const auto known = m_state->rows.find(cell);
        const auto replaced = known == m_state->rows.end() ? outdatedRow : std::optional(known->second);
        const store::RowId row = m_state->inserter->insert(measurement, replaced);
        m_state->rows[cell] = row;
        m_state->outdated -= row == outdatedRow ? 1 : 0;

        // Keeps the file itself nearly current, for someone who copies it without its log.
        if (std::chrono::steady_clock::now() - m_state->lastCheckpoint > checkpointEvery) {
            m_state->database.tryExec("PRAGMA wal_checkpoint(PASSIVE)");
            m_state->lastCheckpoint = std::chrono::steady_clock::now();
        }
    });
}

void SweepWriter::extendPlan(const Sweep& plan) {
    store::guarded(m_path, [&] {
        SQLite::Transaction transaction(m_state->database, SQLite::TransactionBehavior::IMMEDIATE);
        store::WrittenSweep written = store::writeSweepRows(m_state->database, plan);
        transaction.commit();
        m_state->inserter.emplace(m_state->database, std::move(written));
    });
}

void SweepWriter::setWarnings(const std::vector<std::string>& warnings) {
    store::guarded(m_path, [&] { store::writeWarnings(m_state->database, m_state->sweep, warnings); });
}

void SweepWriter::addSensors(const SensorTrack& track) {
    store::guarded(m_path, [&] { store::appendSensorRow(m_state->database, m_state->sweep, track); });
}

SensorLog SweepWriter::storedSensors() const {
    const auto log = store::guarded(m_path, [&] { return store::readSensorRows(m_state->database, m_state->sweep); });
    return log ? *log : SensorLog{};
}

std::size_t SweepWriter::outdated() const {
    return m_state->outdated;
}

} // namespace gridtune
