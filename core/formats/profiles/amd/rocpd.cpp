#include "formats/profiles/amd/rocpd.hpp"

#include "formats/input/json_value.hpp"
#include "formats/input/plain_file.hpp"
#include "formats/profiles/amd/companions.hpp"
#include "model/study.hpp"
#include "support/text.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <set>

namespace gridtune::amd {
namespace {

constexpr std::string_view dispatchTable = "rocpd_kernel_dispatch";

/// Even a reader makes SQLite create files beside a database that has a write-ahead log, unless it is called immutable.
std::string readOnlyUri(const Path& path) {
    std::string escaped = std::filesystem::absolute(path).string();
    for (const auto& [special, code] : {std::pair("%", "%25"), std::pair("?", "%3F"), std::pair("#", "%23")}) {
        escaped = replaceAll(std::move(escaped), special, code);
    }
    std::error_code ignored;
    return "file://" + escaped +
           (std::filesystem::exists(path.string() + "-wal", ignored) ? "?mode=ro" : "?immutable=1");
}

SQLite::Database openRocpd(const Path& path) {
    SQLite::Database database(readOnlyUri(path), SQLite::OPEN_READONLY | SQLite::OPEN_URI);
    // A view is a program, and opening a file runs none.
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    return database;
}

std::string sqlName(const std::string& name) {
    return '`' + replaceAll(name, "`", "``") + '`';
}

std::optional<int> countIn(const SQLite::Column& cell) {
    const bool fits = !cell.isNull() && cell.getInt64() >= 0 && cell.getInt64() < (1 << 28);
    return fits ? std::optional(cell.getInt()) : std::nullopt;
}

std::optional<Extents> extentsIn(SQLite::Statement& row, int first) {
    Extents sizes{};
    for (std::uint64_t& size : sizes) {
        size = static_cast<std::uint64_t>(std::max<std::int64_t>(row.getColumn(first++).getInt64(), 0));
    }
    return std::ranges::count(sizes, 0) == 0 ? std::optional(sizes) : std::nullopt;
}

/// One process's rows. Its tables share a suffix, and its ids are unique only together with its guid.
class RocpdProcess {
public:
    struct Source {
        SQLite::Database& database;
        const std::set<std::string>& tables;
        std::stop_token stop;
    };

    RocpdProcess(const Source& source, std::string suffix, std::string guid)
        : m_source(source), m_suffix(std::move(suffix)), m_guid(std::move(guid)) {}

    Recording read() && {
        each("string", "id, string",
             [&](auto& row) { m_strings[row.getColumn(0).getInt64()] = row.getColumn(1).getString(); });
        readGpus();
        readSymbols();
        readDispatches();
        readCounters();
        readMemoryCopies();
        readRanges();
        return std::move(m_recording);
    }

private:
    struct Symbol {
        std::string name;
        std::optional<int> vgprs, agprs, sgprs;
    };

    /// Schema 4 moved a row's times, and its GPU, queue and thread, into tables of their own.
    std::string selectionOf(std::string_view column, const std::set<std::string>& present) const {
        const std::string name(column);
        const auto from = [&](const std::string& table, const std::string& what, const std::string& key) {
            return fmt::format("(SELECT o.{} FROM {} o WHERE o.id = t.{} AND o.guid = t.guid)", what,
                               sqlName("rocpd_" + table + m_suffix), key);
        };
        if (present.contains(name)) {
            return "t." + sqlName(name);
        }
        if ((name == "start" || name == "end") && present.contains(name + "_id")) {
            return from("timestamp", "value", name + "_id");
        }
        const bool ofTrack = name == "agent_id" || name == "queue_id" || name == "tid";
        if (ofTrack && present.contains("track_id")) {
            return from("track", name, "track_id");
        }
        // Without these a row means nothing, so SQLite is left to say which is missing.
        return name == "id" || name == "kernel_id" || name == "start" || name == "end" ? "t." + sqlName(name) : "NULL";
    }

    /// A table that the database lacks has no rows, and a column that it lacks is NULL.
    void each(const std::string& table, std::string_view columns, const std::function<void(SQLite::Statement&)>& take) {
        const std::string name = "rocpd_" + table + m_suffix;
        if (!m_source.tables.contains(name)) {
            return;
        }
        std::set<std::string> present;
        for (SQLite::Statement column(m_source.database, "PRAGMA table_info(" + sqlName(name) + ")");
             column.executeStep();) {
            present.insert(column.getColumn(1).getString());
        }
        std::vector<std::string> selections;
        for (const std::string_view column : split(columns, ',')) {
            selections.push_back(selectionOf(trim(column), present));
        }
        SQLite::Statement row(m_source.database, fmt::format("SELECT {} FROM {} t WHERE t.guid = ?",
                                                             join(selections, ", "), sqlName(name)));
        row.bind(1, m_guid);
        while (row.executeStep()) {
            if (m_source.stop.stop_requested()) {
                throw Cancelled();
            }
            take(row);
        }
    }

    void readGpus() {
        each("info_agent", "id, type, absolute_index, name, product_name, extdata", [&](SQLite::Statement& row) {
            const JsonTree facts(row.getColumn(5).getString());
            const auto fact = [&](std::string_view key) { return facts[key].positiveCount(); };
            const std::string target = row.getColumn(3).getString();
            m_agentIds[row.getColumn(0).getInt64()] = row.getColumn(2).getString();
            if (row.getColumn(1).getString() == "GPU") {
                m_recording.gpus.push_back(
                    {.device = {.name = productName(fact("device_id"), row.getColumn(4).getString()),
                                .arch = baseArchitecture(target),
                                .cuCount = fact("cu_count")},
                     .node = countIn(row.getColumn(2)),
                     .waveSize = fact("wave_front_size"),
                     .wavesPerCu = fact("max_waves_per_cu")});
            }
        });
    }

    void readSymbols() {
        each("info_kernel_symbol", "id, display_name, kernel_name, arch_vgpr_count, accum_vgpr_count, sgpr_count",
             [&](SQLite::Statement& row) {
                 const std::string shown = row.getColumn(1).getString();
                 m_symbols[row.getColumn(0).getInt64()] = {shown.empty() ? row.getColumn(2).getString() : shown,
                                                           countIn(row.getColumn(3)), countIn(row.getColumn(4)),
                                                           countIn(row.getColumn(5))};
             });
    }

    void readDispatches() {
        each("kernel_dispatch",
             "kernel_id, agent_id, dispatch_id, queue_id, event_id, start, end, group_segment_size, "
             "private_segment_size, grid_size_x, grid_size_y, grid_size_z, workgroup_size_x, workgroup_size_y, "
             "workgroup_size_z",
             [&](SQLite::Statement& row) { takeDispatch(row); });
    }

    void takeDispatch(SQLite::Statement& row) {
        Symbol& symbol = m_symbols[row.getColumn(0).getInt64()];
        if (symbol.name.empty()) {
            symbol.name = "kernel " + row.getColumn(0).getString();
            m_recording.warn("the database lacks the names of some kernels, so they go by their numbers");
        }
        Launch launch;
        launch.kernel = m_recording.addKernel(symbol.name);
        launch.device = m_recording.agentIds.add(m_agentIds[row.getColumn(1).getInt64()]);
        launch.id = row.getColumn(2).getInt64();
        if (!row.getColumn(3).isNull()) {
            launch.queue = m_recording.queues.add("queue " + row.getColumn(3).getString());
        }
        launch.shape = m_recording.addSetup({.workItems = extentsIn(row, 9),
                                             .workgroup = extentsIn(row, 12),
                                             .vgprs = symbol.vgprs,
                                             .agprs = symbol.agprs,
                                             .sgprs = symbol.sgprs,
                                             .ldsBytes = countIn(row.getColumn(7)),
                                             .scratchBytes = countIn(row.getColumn(8))});
        const std::int64_t start = timeIn(row, 5);
        m_recording.setTimes(launch, start, static_cast<double>(timeIn(row, 6) - start));
        if (!row.getColumn(4).isNull()) {
            m_launchOfEvent[row.getColumn(4).getInt64()] = m_recording.launches.size();
        }
        m_recording.launches.push_back(launch);
    }

    static std::int64_t timeIn(SQLite::Statement& row, int column) {
        return std::max<std::int64_t>(row.getColumn(column).getInt64(), 0);
    }

    void readCounters() {
        std::unordered_map<std::int64_t, std::string> names;
        each("info_pmc", "id, name",
             [&](auto& row) { names[row.getColumn(0).getInt64()] = row.getColumn(1).getString(); });
        each("pmc_event", "event_id, pmc_id, value", [&](SQLite::Statement& row) {
            const auto launch = m_launchOfEvent.find(row.getColumn(0).getInt64());
            const auto name = names.find(row.getColumn(1).getInt64());
            if (launch != m_launchOfEvent.end() && name != names.end() && !row.getColumn(2).isNull()) {
                m_recording.addCount(name->second, launch->second, row.getColumn(2).getDouble());
            }
        });
    }

    void readMemoryCopies() {
        each("memory_copy", "name_id, start, end", [&](SQLite::Statement& row) {
            const std::int64_t start = timeIn(row, 1);
            if (start > 0 && timeIn(row, 2) >= start) {
                m_recording.copies.push_back({.name = copyName(m_strings[row.getColumn(0).getInt64()]),
                                              .startNs = start,
                                              .durationNs = static_cast<double>(timeIn(row, 2) - start)});
            }
        });
    }

    void readRanges() {
        std::unordered_map<std::int64_t, std::string> ownCategories; // from schema 4 on
        each("info_category", "id, name",
             [&](auto& row) { ownCategories[row.getColumn(0).getInt64()] = row.getColumn(1).getString(); });
        auto& categories = ownCategories.empty() ? m_strings : ownCategories;
        if (std::ranges::none_of(categories, [](const auto& text) { return text.second.starts_with("MARKER_CORE"); })) {
            return;
        }
        struct Event {
            std::int64_t category = 0;
            std::int64_t correlation = 0;
            std::string message;
        };
        std::unordered_map<std::int64_t, Event> events;
        // What the CSV files call a correlation id is the stack id here.
        each("event", "id, category_id, stack_id, extdata", [&](SQLite::Statement& row) {
            Event& event = events[row.getColumn(0).getInt64()];
            event = {row.getColumn(1).getInt64(), row.getColumn(2).getInt64()};
            if (categories[event.category].starts_with("MARKER")) {
                event.message = JsonTree(row.getColumn(3).getString())["message"].text();
            }
        });
        HostActivity activity;
        each("region", "event_id, name_id, tid, start, end", [&](SQLite::Statement& row) {
            const Event& event = events[row.getColumn(0).getInt64()];
            activity.add(categories[event.category],
                         event.message.empty() ? m_strings[row.getColumn(1).getInt64()] : event.message,
                         {row.getColumn(2).getInt64(), event.correlation, timeIn(row, 3), timeIn(row, 4)});
        });
        for (const auto& [event, launch] : m_launchOfEvent) {
            m_recording.launches[launch].correlation = events[event].correlation;
        }
        activity.annotate(m_recording);
    }

    const Source& m_source;
    std::string m_suffix;
    std::string m_guid;
    Recording m_recording;
    std::unordered_map<std::int64_t, std::string> m_strings;
    std::unordered_map<std::int64_t, std::string> m_agentIds;
    std::unordered_map<std::int64_t, Symbol> m_symbols;
    std::unordered_map<std::int64_t, std::size_t> m_launchOfEvent;
};

std::vector<Recording> readProcesses(const InputFile& file, const ProfileLoadOptions& options) {
    const PlainFile plain(file);
    SQLite::Database database = openRocpd(plain.path());
    std::set<std::string> tables;
    // Virtual tables have no root page.
    for (SQLite::Statement row(database, "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0");
         row.executeStep();) {
        tables.insert(row.getColumn(0).getString());
    }
    const RocpdProcess::Source source{database, tables, options.stop};
    std::vector<Recording> recordings;
    for (auto table = tables.lower_bound(std::string(dispatchTable));
         table != tables.end() && table->starts_with(dispatchTable); ++table) {
        for (SQLite::Statement row(database, "SELECT DISTINCT guid FROM " + sqlName(*table)); row.executeStep();) {
            recordings.push_back(
                RocpdProcess(source, table->substr(dispatchTable.size()), row.getColumn(0).getString()).read());
            recordings.back().path = file.path();
            recordings.back().format = "rocpd";
        }
    }
    return recordings;
}

} // namespace

std::vector<Recording> readRocpd(const InputFile& file, const ProfileLoadOptions& options) {
    try {
        return readProcesses(file, options);
    } catch (const SQLite::Exception& problem) {
        throw InputError(file.at(0),
                         fmt::format("this rocpd database is damaged, or of a version that gridtune does not "
                                     "know ({}). Copy it again once the profiler has ended, or export it "
                                     "with: rocpd convert -i FILE --output-format csv",
                                     problem.what()));
    }
}

} // namespace gridtune::amd
