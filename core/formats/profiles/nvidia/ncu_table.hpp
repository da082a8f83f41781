#pragma once

#include "formats/input/csv_header.hpp"
#include "formats/profiles/nvidia/ncu_metrics.hpp"
#include "formats/profiles/profile_builder.hpp"

namespace gridtune::nvidia {

/// The columns that say which launch a row is about. All of ncu's pages start with some of them.
struct LaunchColumns {
    explicit LaunchColumns(const std::vector<std::string>& headings);

    using Column = std::optional<std::size_t>;
    Column id, process, kernel, stream, block, grid, device, deviceName, capability, invocations;
    Column pushPopRanges, startStopRanges;
    /// Of `--print-summary per-nvtx`.
    Column domain, summaryRange;
};

/// Empty for a column that the row does not reach, or that the file lacks.
inline std::string_view fieldOf(CsvRow row, std::optional<std::size_t> column) {
    return column && *column < row.size() ? row[*column] : std::string_view();
}

/// A metric as a file names it, ready for NcuTable::set().
struct MetricSlot {
    MetricSlot(std::string counterName, std::string_view unitText);

    std::string name;
    NcuUnit unit;
    bool additive;
    bool isDeviceName;
    bool ignored;
    /// Chosen with the first number, as "n/a" comes without a unit.
    std::uint32_t counter = Dispatch::none;
};

/// The launches and metrics of any of ncu's pages, or of a part of one.
class NcuTable {
public:
    NcuTable(std::string format, const ProfileNumbers& numbers);

    /// The dispatch that a row is about, which is added if it is new. Empty if the row names none.
    std::optional<std::size_t> launchOf(CsvRow row, const LaunchColumns& columns);
    /// Adds a later run's launch that the file names as it does this one. launchOf() then gives the new one.
    std::size_t launchAgain(std::size_t dispatch);
    /// A metric that comes again replaces its figure. False if the text is neither a number nor a mark for none.
    bool set(MetricSlot& slot, std::size_t dispatch, std::string_view text);
    /// Every launch repeats its kernel's rules with slightly different figures, so the first speaks for all.
    void advise(std::size_t dispatch, Advice advice);
    /// Notes a row that could not be read.
    void skipRow(std::uint64_t offset);
    std::size_t launches() const { return m_launches.size(); }
    void markCutShort() { m_cutShort = true; }

    /// Makes room for a text of `wholeBytes`, of which the table holds `readBytes`. Growing by steps would touch each
    /// page twice.
    void reserve(std::uint64_t readBytes, std::uint64_t wholeBytes);
    /// Adds the rows that follow this table's in the file. False if the two speak of the same launches, which may
    /// then be of different runs: this table is of no use after that.
    [[nodiscard]] bool append(NcuTable later);
    const ProfileNumbers& numbers() const { return m_numbers; }
    Profile finish(const InputFile& file) &&;

private:
    struct Launch {
        std::uint64_t id; // 0 in a summary
        std::uint64_t key;
        std::array<std::uint32_t, 3> grid; // 0 is unknown
        std::array<std::uint32_t, 3> block;
    };

    /// Where the last new launch ran. Most run where the one before did.
    struct Place {
        std::string deviceText;
        std::string streamText;
        std::uint32_t device = Dispatch::none;
        std::uint32_t queue = Dispatch::none;
    };

    std::optional<std::uint32_t> findLaunch(std::uint64_t id, std::uint64_t key);
    std::uint32_t addLaunch(const Launch& launch, const Dispatch& dispatch);
    const Place& placeOf(CsvRow row, const LaunchColumns& columns);
    std::uint32_t rangeOf(CsvRow row, const LaunchColumns& columns);
    std::optional<std::vector<std::uint32_t>> appendLaunches(NcuTable& later);
    std::uint32_t deviceOf(std::string_view key, const ProfiledDevice& described);
    std::uint32_t counterOf(const std::string& name, const std::string& unit, bool additive);
    void dropUnfinishedLaunch();
    void addShapes(const NcuMetrics& metrics);

    ProfileBuilder m_builder;
    ProfileNumbers m_numbers;
    std::vector<Launch> m_launches; // by dispatch
    std::uint64_t m_highestId = 0;
    /// Filled only once ids stop rising.
    std::unordered_map<std::uint64_t, std::uint32_t> m_byKey;
    std::size_t m_keyed = 0;
    /// For each kernel, the dispatch whose advice it shows.
    std::unordered_map<std::uint32_t, std::size_t> m_advisors;
    Place m_place;
    std::vector<std::string> m_deviceKeys;
    std::uint64_t m_skippedRows = 0;
    std::uint64_t m_firstSkipped = 0;
    bool m_cutShort = false;
    bool m_hasSeveralRuns = false;
};

/// Throws InputError if the row is the header of another table with other columns. True if it repeats this one's.
bool repeatsHeader(const CsvReader& reader, const CsvHeader& header);

/// Works out durations, occupancy, flops, bytes and devices from the counters, and gives those their final names.
void addFigures(Profile& profile, const NcuMetrics& metrics);

} // namespace gridtune::nvidia
