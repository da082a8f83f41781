#include "formats/profiles/nvidia/readers.hpp"

#include "formats/input/numbers.hpp"
#include "formats/profiles/join.hpp"
#include "formats/profiles/nvidia/nvprof_metrics.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <utility>

namespace gridtune::nvidia {
namespace {

/// Without a column for it, each launch's id is glued to the name: "sum(long*, int) [1231]".
std::string_view withoutLaunchId(std::string_view name) {
    name = trim(name);
    const std::size_t open = name.ends_with(']') ? name.rfind(" [") : std::string_view::npos;
    const bool hasId =
        open != std::string_view::npos && parsePlainInteger(name.substr(open + 2, name.size() - open - 3));
    return hasId ? name.substr(0, open) : name;
}

TimedColumns nvprofColumns(const TableHeadings& headings) {
    const auto column = [&](std::string_view name) { return headings.find({name}); };
    return {.name = column("name"),
            .start = column("start"),
            .duration = headings.find({"duration", "time"}),
            .calls = column("calls"),
            .device = column("device"),
            .stream = column("stream"),
            .registers = column("registersperthread"),
            .fixedShared = column("staticsmem"),
            .dynamicShared = column("dynamicsmem"),
            .grid = {column("gridx"), column("gridy"), column("gridz")},
            .block = {column("blockx"), column("blocky"), column("blockz")}};
}

class NvprofTables {
public:
    NvprofTables(const InputFile& file, CsvRange rows, ProfileNumbers& numbers)
        : m_file(file), m_reader(file, rows), m_trace("nvprof-trace", numbers), m_summary("nvprof-summary", numbers),
          m_metrics(numbers) {}

    Profile read() && {
        while (m_reader.next()) {
            const CsvRow row = m_reader.row();
            const bool followsHeader = std::exchange(m_afterHeader, false);
            if (row[0].starts_with("==")) {
                takeMessage(row[0]);
            } else if (followsHeader && isUnitsRow(row)) {
                m_headings.setUnits(row);
                m_metrics.setUnits(row);
                m_columns = nvprofColumns(m_headings);
                m_afterHeader = true;
            } else if (auto headings = TableHeadings::from(row)) {
                startTable(std::move(*headings));
            } else if (2 * row.size() > m_headings.size() && !m_reader.field(1).empty()) {
                takeRow(followsHeader);
            }
        }
        return finish();
    }

private:
    enum class Kind : std::uint8_t { Other, Trace, Summary, Metrics };

    static bool isUnitsRow(CsvRow row) {
        const auto isShort = [](std::string_view field) { return field.size() <= 4; };
        const auto hasDigit = [](std::string_view field) {
            return field.find_first_of("0123456789") != std::string_view::npos;
        };
        return 2 * std::ranges::count_if(row, isShort) > std::ssize(row) && std::ranges::none_of(row, hasDigit);
    }

    /// The tables of API calls, and those that list the same kernels again by NVTX range, have the summary's columns.
    void takeMessage(std::string_view message) {
        const auto says = [&](std::string_view words) { return message.find(words) != std::string_view::npos; };
        if (says("API calls") || says("NVTX result")) {
            m_aboutKernels = false;
            m_kind = Kind::Other;
        } else if (says(" Profiling result")) {
            m_aboutKernels = true;
            m_metrics.startProcess();
        }
    }

    void startTable(TableHeadings headings) {
        m_headings = std::move(headings);
        m_columns = nvprofColumns(m_headings);
        m_type = m_headings.find({"type"});
        const bool timed = m_columns.name && m_columns.duration;
        m_kind = m_metrics.start(m_headings, m_reader.row())  ? Kind::Metrics
                 : timed && m_columns.grid[0]                 ? Kind::Trace
                 : timed && m_columns.calls && m_aboutKernels ? Kind::Summary
                                                              : Kind::Other;
        m_reader.expectFields(m_kind == Kind::Other ? 0 : m_headings.size());
        m_afterHeader = true;
    }

    void takeRow(bool followsHeader) {
        if (m_kind == Kind::Metrics) {
            m_metrics.take(m_reader, withoutLaunchId(m_reader.field(m_metrics.kernelColumn().index)));
            return;
        }
        if (m_kind != Kind::Other && followsHeader && !m_headings.hasUnit("duration") && !m_headings.hasUnit("time")) {
            throw InputError(m_reader.where(), "nvprof's row of units is missing before this row, so the times could "
                                               "be in any unit. Use the file as nvprof wrote it.");
        }
        const std::string_view name = withoutLaunchId(m_reader.field(m_columns.name.index));
        // A trace may list API calls too, which have no grid.
        const auto isFilled = [&](const TableColumn& column) { return !m_reader.field(column.index).empty(); };
        if (m_kind == Kind::Trace && (name.starts_with('[') || std::ranges::any_of(m_columns.grid, isFilled))) {
            m_trace.take(m_reader, m_columns, name);
        } else if (m_kind == Kind::Summary && (!m_type || m_reader.field(m_type.index) == "GPU activities")) {
            m_summary.take(m_reader, m_columns, name);
        }
    }

    Profile finish() {
        std::vector<Profile> parts;
        if (m_trace.hasLaunches() || m_summary.hasLaunches()) {
            parts.push_back(std::move(m_trace.hasLaunches() ? m_trace : m_summary).finish(m_file));
        }
        if (m_metrics.hasLaunches()) {
            parts.push_back(std::move(m_metrics).finish());
        }
        if (parts.empty()) {
            throw NoLaunches(m_file.at(0),
                             "is nvprof's output, but lists only API calls or copies, and no kernels. "
                             "Collect those with: nvprof --print-gpu-trace --csv --log-file trace.csv APP");
        }
        parts = joinProfiles(std::move(parts));
        if (parts.size() > 1) {
            addWarning(parts.front(),
                       "the metrics in this file are of other launches than its times, and were left out");
        }
        if (m_reader.cutShort()) {
            addWarning(parts.front(), cutShortWarning);
        }
        return std::move(parts.front());
    }

    const InputFile& m_file;
    CsvReader m_reader;
    TimedRows m_trace;
    TimedRows m_summary;
    NvprofMetrics m_metrics;
    TableHeadings m_headings;
    TimedColumns m_columns;
    TableColumn m_type;
    Kind m_kind = Kind::Other;
    bool m_afterHeader = false;
    bool m_aboutKernels = true;
};

} // namespace

Profile readNvprof(const InputFile& file, CsvRange rows, const ProfileLoadOptions& options) {
    return readInOneStyle(options.numberStyle, rows.separator,
                          [&](ProfileNumbers& numbers) { return NvprofTables(file, rows, numbers).read(); });
}

} // namespace gridtune::nvidia
