#include "store/database.hpp"

#include "store/study_file.hpp"
#include "support/leftovers.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include <array>
#include <optional>

namespace gridtune {
namespace {

constexpr std::uint32_t applicationId = 0x47545531; // "GTU1"
constexpr int busyTimeoutMs = 60000;

// docs/studies.md describes the columns.
constexpr const char* schema = R"(
CREATE TABLE warnings (text TEXT NOT NULL);
CREATE TABLE sweeps (
    id INTEGER PRIMARY KEY,
    group_name TEXT NOT NULL, arch TEXT NOT NULL, device TEXT NOT NULL, label TEXT NOT NULL, cu_count INTEGER,
    metrics TEXT, default_config TEXT, pick TEXT, spec_path TEXT, spec_text TEXT, machine TEXT, warnings TEXT,
    UNIQUE (group_name, arch, device, label));
CREATE TABLE sources (sweep INTEGER NOT NULL REFERENCES sweeps, path TEXT NOT NULL, text TEXT NOT NULL);
CREATE TABLE points (
    sweep INTEGER NOT NULL REFERENCES sweeps, kind TEXT NOT NULL,
    columns TEXT NOT NULL, codes BLOB, count INTEGER NOT NULL, planned_columns TEXT NOT NULL, planned BLOB,
    PRIMARY KEY (sweep, kind));
CREATE TABLE measurements (
    id INTEGER PRIMARY KEY,
    sweep INTEGER NOT NULL REFERENCES sweeps, current INTEGER NOT NULL, config INTEGER NOT NULL, workload INTEGER NOT NULL,
    status TEXT NOT NULL, verification TEXT NOT NULL, noisy INTEGER NOT NULL, confirmed INTEGER NOT NULL,
    metric_values BLOB, low REAL, high REAL,
    job_hash INTEGER, context_hash INTEGER, samples BLOB, resources BLOB, log TEXT, launch BLOB, elapsed_s REAL,
    throttled INTEGER NOT NULL, runs TEXT);
CREATE TABLE sensors (sweep INTEGER NOT NULL REFERENCES sweeps, device TEXT NOT NULL, width INTEGER NOT NULL, samples BLOB);
)";

// SQLite's readers lock these bytes. Sweep locks lie far beyond them.
constexpr off_t sqliteSharedStart = 0x40000002;
constexpr off_t sqliteSharedLength = 510;
constexpr off_t sweepLocksStart = off_t{1} << 40U;

struct flock byteRange(short type, off_t start, off_t length) {
    struct flock range{};
    range.l_type = type;
    range.l_whence = SEEK_SET;
    range.l_start = start;
    range.l_len = length;
    return range;
}

/// The format version, if the file is a study.
std::optional<std::uint32_t> storedVersion(const Descriptor& file) {
    std::array<char, 100> header{};
    if (!file || ::pread(file.get(), header.data(), header.size(), 0) != std::ssize(header) ||
        std::string_view(header.data(), 15) != "SQLite format 3") {
        return std::nullopt;
    }
    const auto bigEndian = [&](std::size_t offset) {
        std::uint32_t number = 0;
        for (std::size_t i = 0; i < 4; ++i) {
            number = (number << 8U) | static_cast<unsigned char>(header[offset + i]);
        }
        return number;
    };
    return bigEndian(68) == applicationId ? std::optional(bigEndian(60)) : std::nullopt;
}

Descriptor openForReading(const Path& path) {
    return Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

void requireReadableVersion(const Path& path, const Descriptor& file) {
    const auto version = storedVersion(file);
    if (!version) {
        throw InputError({path.string()}, "is not a gridtune study, and was left as it is. Choose another name.");
    }
    if (*version > store::formatVersion) {
        throw InputError({path.string()},
                         fmt::format("was written by a newer gridtune (study format {}; this one reads up to {}), and "
                                     "was left as it is. Update gridtune to open it.",
                                     *version, store::formatVersion));
    }
}

void requireReplaceable(const Path& path) {
    const Descriptor file = openForReading(path);
    if (!storedVersion(file)) {
        return;
    }
    requireReadableVersion(path, file);
    struct flock range = byteRange(F_WRLCK, sweepLocksStart, 0);
    if (::fcntl(file.get(), F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK) {
        throw Error(path.string() + ": a sweep is writing this study. Wait for it, or choose another name.");
    }
}

/// SQLite would apply the log of an earlier study of this name to the new one. What a killed sweep left in that log
/// first goes into the earlier study, which has to stay whole if this process is killed before the new one is in place.
void removeJournals(const Path& path) {
    try {
        if (isStudyFile(path)) {
            store::openDatabase(path).exec("PRAGMA busy_timeout = 200; PRAGMA wal_checkpoint(TRUNCATE)");
        }
    } catch (const SQLite::Exception&) { // NOLINT(bugprone-empty-catch): a damaged study may be replaced
    }
    for (const char* suffix : {"-wal", "-shm", "-journal"}) {
        ::unlink((path.string() + suffix).c_str());
    }
}

void fillNewDatabase(const Path& path, const std::function<void(SQLite::Database&)>& fill) {
    SQLite::Database database(path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX);
    database.exec("PRAGMA journal_mode = MEMORY");
    SQLite::Transaction transaction(database);
    database.exec(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};", applicationId, store::formatVersion));
    database.exec(schema);
    fill(database);
    transaction.commit();
}

void moveIntoPlace(const Path& partial, const Path& path) {
    requireReplaceable(path);
    std::error_code ignored;
    if (const auto earlier = std::filesystem::status(path, ignored); std::filesystem::exists(earlier)) {
        std::filesystem::permissions(partial, earlier.permissions(), ignored);
    }
    removeJournals(path);
    std::filesystem::rename(partial, path);
}

} // namespace

bool isStudyFile(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && storedVersion(openForReading(path)).has_value();
}

namespace store {

SQLite::Database openDatabase(const Path& path) {
    {
        const Descriptor file = openForReading(path);
        if (!file) {
            const std::string cause = lastSystemError();
            throw InputError({path.string()}, "cannot be read: " + cause);
        }
        requireReadableVersion(path, file);
    }
    // Readers ask for write access too, so that they can fold in the log that a killed sweep left. SQLite falls back on
    // reading alone. The path is absolute so that a name starting with "file:" is no URI.
    SQLite::Database database(std::filesystem::absolute(path).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX,
                              busyTimeoutMs);
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    // A view or a trigger is a program, and opening a file runs none.
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    return database;
}

void createDatabase(const Path& path, IfPresent ifPresent, const std::function<void(SQLite::Database&)>& fill) {
    const Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    const auto isPresent = [&] {
        return std::filesystem::exists(real) &&
               !(std::filesystem::is_regular_file(real) && std::filesystem::is_empty(real));
    };
    removeLeftovers(real.parent_path());
    if (ifPresent == IfPresent::Keep && isPresent()) {
        return;
    }
    if (isPresent() && !std::filesystem::is_regular_file(real)) {
        throw InputError({path.string()}, "is not a file. Give the study a file name, such as results.gridtune.");
    }
    std::filesystem::create_directories(real.parent_path());
    const Path partial = partialFileBeside(real);
    ::unlink(partial.c_str());
    try {
        fillNewDatabase(partial, fill);
        if (ifPresent == IfPresent::Replace || !isPresent()) {
            moveIntoPlace(partial, real);
        }
    } catch (...) {
        ::unlink(partial.c_str());
        throw;
    }
    ::unlink(partial.c_str());
}

SweepLock::SweepLock(const Path& path, std::uint32_t sweepHash) : m_file(::open(path.c_str(), O_RDWR | O_CLOEXEC)) {
    if (!m_file) {
        const std::string cause = lastSystemError();
        throw Error("cannot write " + path.string() + ": " + cause);
    }
    struct flock range = byteRange(F_WRLCK, sweepLocksStart + sweepHash, 1);
    if (::fcntl(m_file.get(), F_OFD_SETLK, &range) != 0 && (errno == EAGAIN || errno == EACCES)) {
        throw Error(path.string() + ": another sweep is measuring this kernel on this device into this study. Wait for "
                                    "it, or use another study or --label.");
    }
    // Closing any descriptor of the file, as sniffing its format does, drops SQLite's own locks in this process. This
    // lock survives that, and keeps other processes from taking the write-ahead log for abandoned.
    range = byteRange(F_RDLCK, sqliteSharedStart, sqliteSharedLength);
    ::fcntl(m_file.get(), F_OFD_SETLKW, &range);
}

void rethrowForUser(const Path& path) {
    const auto damaged = [&](const char* cause) {
        return InputError({path.string()},
                          fmt::format("this study is damaged or incomplete ({}). If it was copied, copy "
                                      "it again when no sweep is writing it.",
                                      cause));
    };
    try {
        throw;
    } catch (const SQLite::Exception& problem) {
        switch (problem.getErrorCode()) {
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
        case SQLITE_ERROR:
            throw damaged(problem.what());
        case SQLITE_FULL:
        case SQLITE_IOERR:
            throw Error(fmt::format("{}: {}. What was stored before is safe. Free some disk space, and run the same "
                                    "command again.",
                                    path.string(), problem.what()));
        default:
            throw Error(fmt::format("{}: {}. Check that the file and its folder can be written.", path.string(),
                                    problem.what()));
        }
    } catch (const Damaged& problem) {
        throw damaged(problem.what());
    } catch (const std::filesystem::filesystem_error& problem) {
        throw Error("cannot write " + path.string() + ": " + problem.code().message());
    }
}

} // namespace store
} // namespace gridtune
