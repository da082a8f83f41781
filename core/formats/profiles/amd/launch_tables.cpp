#include "formats/profiles/amd/launch_tables.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>

namespace gridtune::amd {
namespace {

/// Each under the names that the profilers' versions give it.
struct LaunchColumns {
    explicit LaunchColumns(TableRows& table) : rows(table) {}

    TableRows& rows;
    Column name = rows.column({"Kernel_Name"});
    Column id = rows.column({"Dispatch_Id", "Index"});
    Column correlation = rows.column({"Correlation_Id"});
    Column agent = rows.column({"Agent_Id", "GPU_ID"});
    Column queue = rows.column({"Queue_Id"});
    Column process = rows.column({"Guid", "Process_Id", "PID"});
    Column die = rows.column({"XCC_Index"});
    std::array<Column, 3> grid{rows.column({"Grid_Size_X", "Grid_Size", "GRD"}), rows.column({"Grid_Size_Y"}),
                               rows.column({"Grid_Size_Z"})};
    std::array<Column, 3> workgroup{rows.column({"Workgroup_Size_X", "Workgroup_Size", "WGR"}),
                                    rows.column({"Workgroup_Size_Y"}), rows.column({"Workgroup_Size_Z"})};
    Column lds = rows.column({"LDS_Block_Size", "Group_Segment_Size", "LDS_Per_Workgroup", "LDS"});
    // rocprof-compute gives rocprofv3's column another name, and then has its Kernel_ID too.
    bool ldsIsStaticOnly = rows.column({"LDS_Block_Size", "Kernel_Id"}) && !rows.column({"Group_Segment_Size"});
    Column scratch = rows.column({"Scratch_Size", "Private_Segment_Size", "Scratch_Per_Workitem", "SCR"});
    Column allVgprs = rows.column({"vgpr"});
    Column vgprs = rows.column({"VGPR_Count", "Arch_VGPR", "vgpr"});
    Column agprs = rows.column({"Accum_VGPR_Count", "Accum_VGPR"});
    Column sgprs = rows.column({"SGPR_Count", "SGPR"});
    Column waveSize = rows.column({"Wave_Size"});
    Column submitted = rows.column({"DispatchNs"});
    Column start = rows.column({"Start_Timestamp", "BeginNs"});
    Column end = rows.column({"End_Timestamp", "EndNs"});
    Column counter = rows.column({"Counter_Name"});
    Column value = rows.column({"Counter_Value"});
};

/// The "SQ_WAVES" of "SQ_WAVES_12" and "SQ_WAVES.1", which merging passes leaves behind.
std::string withoutPassNumber(const std::string& heading) {
    const std::size_t mark = heading.find_last_not_of("0123456789");
    const bool numbered = mark != std::string::npos && mark + 1 < heading.size();
    return numbered && (heading[mark] == '_' || heading[mark] == '.') ? heading.substr(0, mark) : heading;
}

/// The profiler's spelling of a counter's heading that was tidied into "Fetch Size" or "TCC_HIT_SUM".
std::string counterName(const std::string& heading) {
    const bool tidied =
        heading.find(' ') != std::string::npos || heading.ends_with("_SUM") || heading == toLower(heading);
    if (!tidied) {
        return heading;
    }
    std::string name = replaceAll(heading, " ", "_");
    std::ranges::transform(name, name.begin(),
                           [](char letter) { return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter; });
    return name.ends_with("_SUM") ? name.replace(name.size() - 3, 3, "sum") : name;
}

std::vector<std::pair<std::size_t, std::string>> counterColumns(const CsvHeader& header, const TableRows& rows) {
    static const std::set<std::string> others{
        "",           "kind", "pid", "tid",  "processid", "threadid",   "streamid",   "kernelid",
        "queueindex", "sig",  "obj", "fbar", "duration",  "durationns", "completens", "unnamed:0"};
    const std::set<std::string_view> headings(header.names.begin(), header.names.end());
    std::set<std::string_view> taken;
    std::vector<std::pair<std::size_t, std::string>> columns;
    for (std::size_t column = 0; column < header.names.size(); ++column) {
        const std::string& heading = header.names[column];
        const std::string stem = withoutPassNumber(heading);
        const bool leftOver = stem != heading && headings.contains(stem);
        const bool channelOfSum =
            heading.ends_with(']') && headings.contains(heading.substr(0, heading.find('[')) + "_sum");
        if (!rows.wasAskedFor(column) && !leftOver && !channelOfSum && !others.contains(bareHeading(stem)) &&
            taken.insert(heading).second) {
            columns.emplace_back(column, counterName(heading));
        }
    }
    return columns;
}

class LaunchTable {
public:
    LaunchTable(const InputFile& file, const CsvHeader& header, const ProfileLoadOptions& options)
        : m_rows(file, header, options), m_columns(m_rows),
          m_counters(m_columns.counter ? decltype(m_counters)() : counterColumns(header, m_rows)) {}

    std::vector<Recording> read() {
        while (m_rows.next()) {
            takeRow();
        }
        const std::vector<std::string> warnings = m_rows.finish();
        std::vector<Recording> recordings;
        for (Process& process : m_processes) {
            for (const std::string& warning : warnings) {
                process.recording.warn(warning);
            }
            recordings.push_back(std::move(process.recording));
        }
        return recordings;
    }

private:
    /// A launch that takes several rows.
    struct Fold {
        std::size_t launch = 0;
        /// Of each pass that was seen; a file can hold them one after the other.
        std::vector<std::optional<Timestamp>> starts;
    };
    struct Process {
        Recording recording;
        std::map<std::tuple<std::int64_t, std::uint32_t, std::uint32_t>, Fold> folds;
    };

    void takeRow() {
        const std::string_view name = m_rows.text(m_columns.name);
        if (name.empty() || (m_columns.id && m_rows.text(m_columns.id).empty()) ||
            (m_columns.agent && m_rows.text(m_columns.agent).empty())) {
            m_rows.reject("lacks a launch's name, number or GPU");
            return;
        }
        Process& process = processOfRow();
        Recording& recording = process.recording;
        Launch launch;
        launch.kernel = recording.addKernel(name);
        launch.device = recording.agentIds.add(m_rows.text(m_columns.agent));
        launch.correlation = m_rows.count(m_columns.correlation).value_or(-1);
        launch.id = m_rows.count(m_columns.id).value_or(launch.correlation);
        if (launch.id < 0 || (!m_columns.counter && !m_columns.die)) {
            takeCounts(recording, addLaunch(recording, launch), false);
            return;
        }
        Fold& fold = process.folds[{launch.id, launch.device, launch.kernel}];
        const auto start = m_rows.timestamp(m_columns.start);
        if (fold.starts.empty()) {
            fold = {addLaunch(recording, launch), {start}};
        } else if (m_columns.counter && std::ranges::find(fold.starts, start) == fold.starts.end()) {
            fold.starts.push_back(start);
            if (takeTimes(recording, launch); launch.durationNs) {
                recording.replayedDurations.emplace_back(fold.launch, *launch.durationNs);
            }
        }
        takeCounts(recording, fold.launch, m_columns.counter && start != fold.starts.front());
    }

    Process& processOfRow() {
        const std::uint32_t index = m_columns.counter ? m_processIds.indexOf(m_rows.text(m_columns.process)) : 0;
        return index < m_processes.size() ? m_processes[index] : m_processes.emplace_back();
    }

    std::size_t addLaunch(Recording& recording, Launch launch) {
        if (const std::string_view queue = m_rows.text(m_columns.queue); !queue.empty()) {
            // Each process numbers its own queues.
            const std::uint32_t process = m_columns.counter ? 0 : m_processIds.indexOf(m_rows.text(m_columns.process));
            launch.queue = recording.queues.add(
                (process == 0 ? "queue " : "process " + std::to_string(process + 1) + ", queue ").append(queue));
        }
        launch.shape = recording.addSetup(setupOfRow());
        takeTimes(recording, launch);
        recording.launches.push_back(launch);
        return recording.launches.size() - 1;
    }

    std::optional<Extents> extents(const std::array<Column, 3>& columns) {
        Extents sizes{};
        std::ranges::transform(columns, sizes.begin(), [&](Column column) {
            return static_cast<std::uint64_t>(column ? m_rows.count(column).value_or(0) : 1);
        });
        return columns[0] && std::ranges::count(sizes, 0) == 0 ? std::optional(sizes) : std::nullopt;
    }

    LaunchSetup setupOfRow() {
        return {.workItems = extents(m_columns.grid),
                .workgroup = extents(m_columns.workgroup),
                .productsOnly = !m_columns.grid[1],
                .vgprs = m_rows.smallCount(m_columns.vgprs),
                .agprs = m_rows.smallCount(m_columns.agprs),
                .sgprs = m_rows.smallCount(m_columns.sgprs),
                .vgprsInOneColumn = m_columns.allVgprs && m_columns.allVgprs == m_columns.vgprs,
                .ldsBytes = m_rows.smallCount(m_columns.lds),
                .ldsIsStaticOnly = m_columns.ldsIsStaticOnly,
                .scratchBytes = m_rows.smallCount(m_columns.scratch),
                .waveSize = m_rows.smallCount(m_columns.waveSize)};
    }

    void takeTimes(Recording& recording, Launch& launch) {
        auto start = m_rows.timestamp(m_columns.start);
        const auto end = m_rows.timestamp(m_columns.end);
        if (!start || !end) {
            return;
        }
        // A DispatchNs that follows the end as well is another pass's, and says nothing.
        const auto submitted = m_rows.timestamp(m_columns.submitted);
        if (submitted && start->since(*submitted) < 0 && end->since(*submitted) > 0) {
            recording.warn("some launches have a false BeginNs, earlier than their DispatchNs. Unless a trace gives "
                           "their times, they count from DispatchNs: durations are then upper bounds, and rates lower "
                           "bounds. Record a trace with: rocprofv3 --kernel-trace -- PROGRAM");
            start = submitted;
        }
        recording.setTimes(launch, start->whole, end->since(*start));
    }

    void takeCounts(Recording& recording, std::size_t launch, bool isReplay) {
        for (const auto& [column, counter] : m_counters) {
            recording.addCount(counter, launch, m_rows.number(column));
        }
        const std::string_view counter = m_rows.text(m_columns.counter);
        if (counter.empty()) {
            return;
        }
        const auto known = isReplay ? recording.counters.find(counter) : recording.counters.end();
        if (known == recording.counters.end() || std::isnan(figureAt(known->second, launch))) {
            recording.addCount(counter, launch, m_rows.number(m_columns.value));
        }
    }

    TableRows m_rows;
    LaunchColumns m_columns;
    std::vector<std::pair<std::size_t, std::string>> m_counters; // where each has a column
    NameIndex m_processIds;
    std::deque<Process> m_processes;
};

} // namespace

std::vector<Recording> readLaunches(const InputFile& file, const CsvHeader& header, const std::string& format,
                                    const ProfileLoadOptions& options) {
    std::vector<Recording> recordings = LaunchTable(file, header, options).read();
    for (Recording& recording : recordings) {
        recording.path = file.path();
        recording.format = format;
    }
    return recordings;
}

} // namespace gridtune::amd
