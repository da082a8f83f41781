#include "formats/profiles/nvidia/nvidia_importer.hpp"

#include "formats/profiles/nvidia/readers.hpp"
#include "formats/profiles/profile_builder.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune::nvidia {
namespace {

constexpr std::size_t longestPreamble = 64U << 20U;
constexpr std::size_t mostMessages = 3;

enum class Export : std::uint8_t { NcuDetails, NcuRaw, NcuTransposed, NcuOtherPage, Nsys, Nvprof };

struct FoundTable {
    Export format;
    CsvHeader header;
};

/// Searching for a header is slow, and most files hold none of the words, so each search is tried only after this.
class HeaderSearch {
public:
    explicit HeaderSearch(const InputFile& file) : m_file(file), m_lowerHead(toLower(file.head())) {}

    /// Keeps the table that comes first in the file.
    void tryFor(Export format, std::initializer_list<std::string_view> names) {
        const std::string_view before =
            std::string_view(m_lowerHead).substr(0, m_found ? m_found->header.offset : SIZE_MAX);
        if (std::ranges::all_of(names, [&](std::string_view name) { return before.find(name) != std::string::npos; })) {
            auto header = findCsvHeader(m_file, names);
            if (header && (!m_found || header->offset < m_found->header.offset)) {
                m_found = {format, std::move(*header)};
            }
        }
    }

    void tryForTransposed() {
        for (const std::string_view name : {"function name", "demangled name"}) {
            const std::size_t at = m_found ? std::string::npos : m_lowerHead.find(name);
            if (at != std::string::npos && at - headLineAt(m_file, at).offset <= 1) {
                tryFor(Export::NcuTransposed, {"id"});
            }
        }
        // Under the wrong separator, a line is one field.
        if (m_found && m_found->format == Export::NcuTransposed && m_found->header.column("id") != 0U) {
            m_found.reset();
        }
    }

    std::optional<FoundTable> result() && { return std::move(m_found); }

private:
    const InputFile& m_file;
    std::string m_lowerHead;
    std::optional<FoundTable> m_found;
};

std::optional<FoundTable> findTable(const InputFile& file) {
    HeaderSearch search(file);
    search.tryFor(Export::NcuDetails, {"metric value", "kernel name", "metric name", "metric unit"});
    search.tryFor(Export::NcuDetails, {"invocations", "average", "kernel name", "metric name", "metric unit"});
    search.tryFor(Export::NcuRaw, {"process id", "id", "kernel name"});
    search.tryFor(Export::NcuRaw, {"demangled name", "id"});
    search.tryFor(Export::NcuRaw, {"function name", "id", "device name"});
    search.tryFor(Export::NcuOtherPage, {"launch attribute", "value"});
    search.tryFor(Export::NcuOtherPage, {"# samples", "source"});
    search.tryFor(Export::Nvprof, {"grid x", "start", "duration", "name"});
    search.tryFor(Export::Nvprof, {"time(%)", "time", "calls", "name"});
    search.tryFor(Export::Nvprof, {"invocations", "kernel", "metric name", "avg"});
    search.tryFor(Export::Nvprof, {"invocations", "kernel", "event name", "avg"});
    search.tryFor(Export::Nvprof, {"context", "device", "stream", "kernel"});
    search.tryFor(Export::Nsys, {"grdx", "name"});
    search.tryFor(Export::Nsys, {"gridxyz", "blockxyz"});
    search.tryFor(Export::Nsys, {"corrid", "result", "name"});
    search.tryFor(Export::Nsys, {"qcount", "api name"});
    search.tryFor(Export::Nsys, {"total (mb)", "operation"});
    search.tryFor(Export::Nsys, {"nvtx range", "style"});
    for (const std::string_view share : {"time (%)", "time(%)"}) {
        search.tryFor(Export::Nsys, {"instances", share});
        search.tryFor(Export::Nsys, {"num calls", share});
        search.tryFor(Export::Nsys, {"operation", share});
    }
    for (const std::string_view count : {"instances", "num calls", "operation"}) {
        search.tryFor(Export::Nsys, {count, "total time", "med", "stddev"}); // copied from nsys's window
    }
    search.tryForTransposed();
    return std::move(search).result();
}

/// The lines of the head that start with a profiler's mark, such as "==ERROR==", without the mark.
std::vector<std::string> messagesOf(const InputFile& file, std::string_view mark) {
    std::vector<std::string> messages;
    for (std::size_t at = file.head().find(mark); at != std::string_view::npos && messages.size() < mostMessages;) {
        const HeadLine line = headLineAt(file, at);
        const std::string_view lead = line.text.substr(0, at - line.offset);
        const std::string message(trim(line.text.substr(lead.size() + mark.size(), 600)));
        if (lead.size() <= 12 && lead.find_first_not_of("\"=0123456789") == std::string_view::npos &&
            std::ranges::find(messages, message) == messages.end()) {
            messages.push_back(message);
        }
        at = file.head().find(mark, line.nextOffset);
    }
    return messages;
}

std::vector<std::string> errorsOf(const InputFile& file) {
    std::vector<std::string> errors = messagesOf(file, "==ERROR==");
    return errors.empty() ? messagesOf(file, "== Error:") : errors;
}

std::vector<std::string> complaintsOf(const InputFile& file) {
    std::vector<std::string> complaints = errorsOf(file);
    for (const std::string_view mark : {"==WARNING==", "== Warning:", "SKIPPED:"}) {
        std::ranges::move(messagesOf(file, mark), std::back_inserter(complaints));
    }
    return complaints;
}

/// Whether a profiler's messages are in the file, with or without a table.
bool hasProfilerLog(const InputFile& file) {
    return std::ranges::any_of(std::array{"==PROF==", "==ERROR==", "==WARNING==", "== NVPROF is profiling",
                                          "== Profiling result", "======== Error:", "======== Warning:"},
                               [&](const char* mark) { return !messagesOf(file, mark).empty(); }) ||
           (file.head().find(".sqlite") != std::string_view::npos && !messagesOf(file, "SKIPPED:").empty());
}

/// The tables that ncu and nsys print for reading, in columns of spaces.
bool isPrintedTable(const InputFile& file) {
    const auto holds = [&](std::string_view text) { return file.head().find(text) != std::string_view::npos; };
    return (holds("  Metric Name  ") && holds(" Metric Unit ")) || (holds(" Section: ") && holds(", Context ")) ||
           holds("Time (%)  Total Time (") || holds("Time(%)  Total Time (") || holds("  CorrId  GrdX");
}

bool isNcuReport(const InputFile& file) {
    return file.head().starts_with(std::string_view("NVR\0", 4));
}

/// The reports and databases of nsys and nvprof, which only those tools can export.
bool isOtherReport(const InputFile& file) {
    const std::string_view head = file.head();
    return head.starts_with("NVIDIA Tegra Profiler Report") ||
           (head.starts_with("SQLite format 3") && head.find("CUPTI_ACTIVITY_KIND") != std::string_view::npos) ||
           (file.isBinary() && (file.path().extension() == ".nsys-rep" || file.path().extension() == ".qdrep"));
}

/// A program can print a lot before the table, and the raw page's header alone can be longer than the head.
std::optional<FoundTable> reachTable(InputFile& file) {
    for (;;) {
        auto table = findTable(file);
        if ((table && table->header.rows.begin < file.head().size()) || file.headIsWhole() ||
            file.head().size() >= longestPreamble) {
            return table;
        }
        file.extendHead(4 * file.head().size());
    }
}

[[noreturn]] void refuseLog(const InputFile& file) {
    if (const auto errors = errorsOf(file); !errors.empty()) {
        throw NoLaunches(file.at(0), "the profiler failed: " + join(errors, " "));
    }
    if (const auto complaints = complaintsOf(file); !complaints.empty()) {
        throw NoLaunches(file.at(0), "holds no table of kernels. The profiler said: " + join(complaints, " "));
    }
    throw NoLaunches(file.at(0), "holds a profiler's text, but no CSV table of kernels. Add --csv to ncu's command, "
                                 "--format csv to nsys stats, or --csv --print-gpu-trace to nvprof.");
}

Profile readTable(const InputFile& file, const FoundTable& table, const ProfileLoadOptions& options) {
    const CsvRange withHeader{table.header.rows.separator, table.header.offset};
    switch (table.format) {
    case Export::NcuDetails:
        return readNcuDetails(file, table.header, options);
    case Export::NcuRaw:
        return readNcuRaw(file, table.header, options);
    case Export::NcuTransposed:
        return readNcuTransposed(file, withHeader, options);
    case Export::Nsys:
        return readNsys(file, withHeader, options);
    case Export::Nvprof:
        return readNvprof(file, withHeader, options);
    case Export::NcuOtherPage:
        break;
    }
    throw NoLaunches(file.at(0), "is ncu's session or source page, which lists no launches. Export the report with: "
                                 "ncu --import REPORT --csv --page raw --print-units base");
}

bool isNvidiaFile(const InputFile& file) {
    return isNcuReport(file) || isOtherReport(file) ||
           (!file.isBinary() && (hasProfilerLog(file) || findTable(file) || isPrintedTable(file)));
}

Profile readNvidiaFile(InputFile& file, const ProfileLoadOptions& options) {
    if (isOtherReport(file)) {
        throw NoLaunches(file.at(0),
                         "is a report that only nsys or nvprof can read. Export it with: nsys stats --report "
                         "cuda_gpu_trace --format csv --output . REPORT, or nvprof --import-profile REPORT "
                         "--print-gpu-trace --csv --log-file trace.csv");
    }
    return isNcuReport(file) ? readNcuReport(file, options) : readExport(file, options);
}

} // namespace

Profile readExport(InputFile& file, const ProfileLoadOptions& options) {
    const auto table = reachTable(file);
    if (!table) {
        refuseLog(file);
    }
    Profile profile = readTable(file, *table, options);
    const std::vector<std::string> complaints = complaintsOf(file);
    if (profile.dispatches.empty() && !complaints.empty()) {
        refuseLog(file);
    }
    for (const std::string& complaint : complaints) {
        addWarning(profile, "the profiler said: " + complaint);
    }
    return profile;
}

std::string streamName(std::string_view stream, std::string_view device) {
    if (stream.empty() || stream == "None") {
        return {};
    }
    const bool numbered = !device.empty() && device.find_first_not_of("0123456789") == std::string_view::npos;
    return (numbered && device != "0" ? "GPU " + std::string(device) + ", stream " : "stream ").append(stream);
}

double inBaseUnit(double figure, double factor) {
    if (factor == 1) {
        return figure;
    }
    const double product = figure * factor;
    const double whole = std::round(product);
    return std::isinf(product)                                      ? unknownFigure
           : std::abs(product - whole) <= 1e-15 * std::abs(product) ? whole
                                                                    : product;
}

std::string unreadRowsWarning(std::uint64_t count, const Location& first) {
    return countOf(count, "row") + " could not be read in full, the first on line " + std::to_string(first.line);
}

} // namespace gridtune::nvidia

namespace gridtune {

ProfileImporter nvidiaImporter() {
    return {nvidia::isNvidiaFile, [](std::span<const Path> files, ProfileLoad& load) {
                return readEachFile(files, load,
                                    [&](InputFile& file) { return nvidia::readNvidiaFile(file, load.options()); });
            }};
}

} // namespace gridtune
