#include "analysis/profile/profile_analysis.hpp"
#include "analysis/roofline/roofline.hpp"
#include "formats/input/csv_reader.hpp"
#include "formats/input/numbers.hpp"
#include "formats/profiles/amd/amd_importer.hpp"
#include "formats/profiles/chrome_trace.hpp"
#include "formats/profiles/nvidia/nvidia_importer.hpp"
#include "fuzz/input_files.hpp"
#include "fuzz/targets.hpp"
#include "support/text.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>
#include <cmath>

namespace gridtune::fuzz {
namespace {

bool isAmount(std::optional<double> figure) {
    return !figure || (std::isfinite(*figure) && *figure >= 0);
}

void checkSeries(const Series& series, const Profile& profile) {
    require(series.empty() || series.size() == profile.dispatches.size(), "a series has a figure for each launch");
    require(std::ranges::none_of(series, [](double figure) { return std::isinf(figure); }), "a figure is finite");
}

void checkAmounts(const Series& series, const Profile& profile) {
    checkSeries(series, profile);
    require(std::ranges::none_of(series, [](double figure) { return figure < 0; }), "an amount is not negative");
}

void checkProfile(const Profile& profile) {
    const auto isIn = [](std::uint32_t index, const auto& list) {
        return index == Dispatch::none || index < list.size();
    };
    for (const Dispatch& dispatch : profile.dispatches) {
        require(dispatch.kernel < profile.kernels.size() && dispatch.device < profile.devices.size() &&
                    isIn(dispatch.queue, profile.queues) && isIn(dispatch.shape, profile.shapes) &&
                    isIn(dispatch.range, profile.ranges),
                "a launch's indices lie in the profile's lists");
        require(isAmount(dispatch.durationNs), "a launch's duration is finite and not negative");
        require(dispatch.calls > 0 && dispatch.startNs.value_or(0) >= 0, "a launch ran, and not before the start");
    }
    for (const Transfer& transfer : profile.transfers) {
        require(isAmount(transfer.durationNs) && transfer.startNs >= 0, "a copy's times are not negative");
    }
    for (const Counter& counter : profile.counters) {
        checkSeries(counter.values, profile);
    }
    for (const Series& series : profile.flops) {
        checkAmounts(series, profile);
    }
    for (const Series& series : profile.bytes) {
        checkAmounts(series, profile);
    }
    checkAmounts(profile.achievedOccupancy, profile);
}

void analyseProfiles(const Path& path) {
    static const DeviceTable devices = DeviceTable::builtIn();
    std::vector<Profile> loaded = loadProfiles({path});
    std::ranges::for_each(loaded, checkProfile);
    const std::vector<SharedProfile> profiles = groupProfiles(std::move(loaded));
    for (const SharedProfile& profile : profiles) {
        require(isAmount(analyseProfile(profile)->summary.timedNs), "the total time is finite");
    }
    for (const RooflineRow& row : analyseRoofline({profiles}, devices).kernels) {
        require(isAmount(row.gflops()) && isAmount(row.gbps()) && isAmount(row.share()), "a kernel's rates are finite");
    }
}

bool readProfileOf(const ProfileImporter& importer, std::string_view input) {
    const InputFiles files(input);
    if (!importer.recognises(InputFile(files.firstFile()))) {
        return false;
    }
    analyseProfiles(files.path());
    return true;
}

std::string sqlLiteral(const std::string& text, char quote) {
    return quote + replaceAll(text, std::string(1, quote), std::string(2, quote)) + quote;
}

/// `table` has a line of column names and then its rows, with bars between the cells.
void addTable(SQLite::Database& database, const NamedPart& table) {
    std::string statement = "CREATE TABLE ";
    for (const std::string_view line : split(trim(table.content), '\n')) {
        const bool isHeader = statement.starts_with("CREATE");
        std::vector<std::string> cells = splitCsvLine(line, '|');
        for (std::string& cell : cells) {
            cell = isHeader                 ? sqlLiteral(cell, '"')
                   : cell.empty()           ? "NULL"
                   : parsePlainNumber(cell) ? cell
                                            : sqlLiteral(cell, '\'');
        }
        statement += sqlLiteral(std::string(table.name), '"') + (isHeader ? " (" : " VALUES (") + join(cells, ",");
        database.tryExec(statement + ")");
        statement = "INSERT INTO ";
    }
}

} // namespace

bool readNvidiaProfile(std::string_view input, bool ofNcu) {
    const auto has = [&](std::string_view text) { return input.find(text) != std::string_view::npos; };
    return ofNcu == (has("Kernel Name") || has("__")) && readProfileOf(nvidiaImporter(), input);
}

bool readAmdProfile(std::string_view input) {
    return readProfileOf(amdImporter(), input);
}

bool readChromeTrace(std::string_view input) {
    return readProfileOf(chromeTraceImporter(), input);
}

/// Changing a database's bytes would test SQLite. So the input holds the tables as text.
bool readRocpd(std::string_view input) {
    const TemporaryFolder folder;
    const Path path = folder.path() / "results.db";
    {
        SQLite::Database database(path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        database.exec("PRAGMA page_size = 512; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
        for (const NamedPart& table : namedParts(input)) {
            addTable(database, table);
        }
        database.exec("COMMIT");
    }
    analyseProfiles(path);
    return true;
}

} // namespace gridtune::fuzz
