#include "formats/profiles/nvidia/readers.hpp"

#include "formats/input/numbers.hpp"
#include "formats/profiles/nvidia/ncu_table.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>
#include <future>

namespace gridtune::nvidia {
namespace {

constexpr std::uint64_t smallestPart = 4U << 20U;
constexpr std::uint64_t sampleBytes = 256U << 10U;
constexpr unsigned mostParts = 16;

struct DetailsColumns {
    explicit DetailsColumns(const CsvHeader& header)
        : launch(header.names), host(header.column("Host Name")), section(header.column("Section Name")),
          name(header.column("Metric Name")), unit(header.column("Metric Unit")),
          value(header.column("Metric Value").value_or(header.column("Average").value_or(0))),
          rule(header.column("Rule Name")), ruleKind(header.column("Rule Type")),
          ruleText(header.column("Rule Description")), speedup(header.column("Estimated Speedup")),
          speedupKind(header.column("Estimated Speedup Type")), bodyItem(header.column("Body Item Label")) {}

    /// The first column about the metric, if those that tell launches apart all come before it, and the value after.
    LaunchColumns::Column firstOfMetric() const {
        const LaunchColumns::Column first = section ? std::min({section, name, unit}) : std::min(name, unit);
        const bool inOrder = launch.id && std::max({launch.id, launch.process, launch.kernel}) < first &&
                             std::max({section, name, unit}) < value;
        return inOrder ? first : std::nullopt;
    }

    LaunchColumns launch;
    LaunchColumns::Column host, section, name, unit;
    std::size_t value;
    LaunchColumns::Column rule, ruleKind, ruleText, speedup, speedupKind, bodyItem;
};

/// Finds a row's metric. Launches list theirs in the same order, so the one that followed last time is tried first.
class MetricSlots {
public:
    struct Entry {
        std::string section;
        std::string name;
        std::string unit;
        MetricSlot slot;
        /// Its row's bytes between the launch's columns and the value, and after the value. Empty if not known.
        std::string before;
        std::string after;
        std::uint32_t next = 0;

        bool is(std::string_view inSection, std::string_view named, std::string_view inUnit) const {
            return name == named && unit == inUnit && section == inSection;
        }
    };

    Entry& find(std::string_view section, std::string_view name, std::string_view unit) {
        std::uint32_t index = m_entries.empty() ? 0 : m_entries[m_last].next;
        if (m_entries.empty() || !m_entries[index].is(section, name, unit)) {
            index = m_index.indexOf(m_key.assign(section).append("\n").append(name).append("\n").append(unit));
            if (index == m_entries.size()) {
                m_entries.push_back({std::string(section), std::string(name), std::string(unit),
                                     MetricSlot(counterName(section, name), unit)});
            }
            m_entries[m_last].next = index;
        }
        m_last = index;
        return m_entries[index];
    }

    /// These need a find() before them.
    std::uint32_t lastIndex() const { return m_last; }
    std::uint32_t expectedIndex() const { return m_entries[m_last].next; }
    Entry& expected() { return m_entries[m_entries[m_last].next]; }
    void takeExpected() { m_last = m_entries[m_last].next; }

private:
    std::vector<Entry> m_entries;
    NameIndex m_index;
    std::string m_key;
    std::uint32_t m_last = 0;
};

/// The length of the number that the text starts with, in any of the commoner locales.
std::size_t numberLength(std::string_view text) {
    const auto* const end = std::ranges::find_if_not(
        text, [](char letter) { return (letter >= '0' && letter <= '9') || letter == ',' || letter == '.'; });
    return static_cast<std::size_t>(end - text.begin());
}

/// Reads the rows that start in one range of the file.
class DetailsPart {
public:
    DetailsPart(const CsvHeader& header, const ProfileNumbers& numbers)
        : m_header(header), m_columns(header), m_firstOfMetric(m_columns.firstOfMetric()),
          m_table("ncu-details", numbers) {}

    void read(const InputFile& file, CsvRange range) {
        CsvReader reader(file, range);
        reader.expectFields(m_columns.value + 1);
        // The first part's table takes in the others.
        const std::uint64_t end = range.begin == m_header.rows.begin ? file.size() : std::min(range.end, file.size());
        bool reserved = !file.isSeekable();
        while (reader.next()) {
            if (!reserved && reader.offset() > range.begin + sampleBytes) {
                m_table.reserve(reader.offset() - range.begin, end - range.begin);
                reserved = true;
            }
            refuseIfOutOfStep(reader);
            m_metric = nullptr;
            if (!takeRow(reader.row())) {
                passOver(reader);
            } else if (m_metric != nullptr && m_firstOfMetric) {
                reader.skip(takeExpectedRows(learnRow(reader), reader.unread()));
            }
        }
        m_end = reader.offset();
        if (m_end < range.end && reader.cutShort()) {
            m_table.markCutShort();
        }
    }

    NcuTable& table() { return m_table; }
    std::uint64_t end() const { return m_end; }

private:
    /// Free text and small tables stand between the rows of `--print-details all`, and the program's output may too.
    bool looksLikeData(CsvRow row) const { return 2 * row.size() > m_columns.value + 1; }

    void passOver(const CsvReader& reader) {
        if (repeatsHeader(reader, m_header)) {
            m_opened = Dispatch::none;
        } else if (looksLikeData(reader.row())) {
            m_table.skipRow(reader.rowOffset());
        }
    }

    /// ncu's summaries leave out the cells of a sub-table's heading, and fill the row up from the next.
    void refuseIfOutOfStep(const CsvReader& reader) const {
        const std::string_view host = m_columns.launch.invocations ? reader.field(m_columns.host) : "";
        if (!host.empty() && reader.field(m_columns.name) == reader.field(m_columns.launch.process) &&
            std::ranges::count(reader.row(), host) > 1) {
            throw InputError(reader.where(), "from here on, ncu wrote cells under the wrong headings, as it does for "
                                             "--print-summary with --print-details all. Export with --page raw.");
        }
    }

    bool takeRow(CsvRow row) {
        const bool overflows = row.size() > m_header.names.size() && !row[m_header.names.size()].empty();
        if (row.size() <= m_columns.value || overflows || !findLaunch(row)) {
            return false;
        }
        const std::string_view name = fieldOf(row, m_columns.name);
        if (name.empty()) {
            takeRule(row);
            return true;
        }
        m_metric = &m_slots.find(fieldOf(row, m_columns.section), name, fieldOf(row, m_columns.unit));
        noteFirstMetric(row[m_columns.value]);
        return m_table.set(m_metric->slot, *m_dispatch, row[m_columns.value]);
    }

    /// In a container, every run has the same process id, so appended runs name their launches alike. A later run
    /// shows by a launch's first metric coming again. But within one launch a metric may be repeated as it is, and the
    /// tables of `--print-details all` use one label for several.
    void noteFirstMetric(std::string_view value) {
        m_firstMetrics.resize(m_table.launches(), Dispatch::none);
        if (const std::uint32_t first = m_firstMetrics[*m_dispatch]; first != Dispatch::none) {
            if (first != m_slots.lastIndex() ||
                (m_opened == m_dispatch && (m_columns.bodyItem || value == m_openingValue))) {
                return;
            }
            m_dispatch = m_table.launchAgain(*m_dispatch);
            m_firstMetrics.emplace_back();
        }
        m_firstMetrics[*m_dispatch] = m_slots.lastIndex();
        m_opened = *m_dispatch;
        m_openingValue = value;
    }

    /// Notes how the row's metric is written, and returns the bytes that name its launch.
    std::string_view learnRow(const CsvReader& reader) {
        const std::string_view text = reader.rowText();
        const std::string_view value = reader.row()[m_columns.value];
        const std::string_view metric = reader.row()[*m_firstOfMetric];
        const std::string_view after(value.end(), text.end());
        if (m_metric->after.empty() && after.starts_with('"') && after.ends_with('\n')) {
            m_metric->before.assign(metric.begin(), value.begin());
            m_metric->after = after;
        }
        return {text.begin(), metric.begin()};
    }

    /// Nine tenths of a row repeat the row before it and the launch before it. Comparing those bytes is several times
    /// faster than splitting them into fields. Stops at the first row that differs, and returns the bytes taken.
    std::size_t takeExpectedRows(std::string_view launch, std::string_view text) {
        for (std::string_view rest = text;; m_slots.takeExpected()) {
            const std::size_t taken = text.size() - rest.size();
            MetricSlots::Entry& metric = m_slots.expected();
            if (metric.after.empty() || m_slots.expectedIndex() == m_firstMetrics[*m_dispatch] ||
                !rest.starts_with(launch) || !rest.substr(launch.size()).starts_with(metric.before)) {
                return taken;
            }
            rest.remove_prefix(launch.size() + metric.before.size());
            const std::string_view value = rest.substr(0, numberLength(rest));
            if (!rest.substr(value.size()).starts_with(metric.after) || !m_table.set(metric.slot, *m_dispatch, value)) {
                return taken;
            }
            rest.remove_prefix(value.size() + metric.after.size());
        }
    }

    /// Most rows are about the same launch as the row before.
    bool findLaunch(CsvRow row) {
        const LaunchColumns& columns = m_columns.launch;
        const std::string_view id = fieldOf(row, columns.id);
        const std::string_view process = fieldOf(row, columns.process);
        const std::string_view kernel = fieldOf(row, columns.kernel);
        if (!m_dispatch || id.empty() || id != m_id || process != m_process || kernel != m_kernel) {
            m_dispatch = m_table.launchOf(row, columns);
            m_id = id;
            m_process = process;
            m_kernel = kernel;
        }
        return m_dispatch.has_value();
    }

    void takeRule(CsvRow row) {
        if (fieldOf(row, m_columns.rule).empty()) {
            return;
        }
        auto speedup = parsePlainNumber(replaceAll(std::string(fieldOf(row, m_columns.speedup)), ",", "."));
        std::string text(fieldOf(row, m_columns.ruleText));
        if (speedup && fieldOf(row, m_columns.speedupKind) == "local") {
            // It is no gain in the kernel's time, so it must not rank among those.
            text += " (Estimated local speedup, of this part of the GPU alone: " +
                    std::string(fieldOf(row, m_columns.speedup)) + "%.)";
            speedup.reset();
        }
        m_table.advise(*m_dispatch,
                       {std::string(fieldOf(row, m_columns.rule)), std::string(fieldOf(row, m_columns.ruleKind)),
                        std::move(text), speedup && std::isfinite(*speedup) ? speedup : std::nullopt});
    }

    const CsvHeader& m_header;
    DetailsColumns m_columns;
    LaunchColumns::Column m_firstOfMetric;
    NcuTable m_table;
    MetricSlots m_slots;
    MetricSlots::Entry* m_metric = nullptr; // of the row, if it has one
    std::optional<std::size_t> m_dispatch;
    std::vector<std::uint32_t> m_firstMetrics; // by dispatch
    std::size_t m_opened = Dispatch::none;     // the launch whose first metric came last, unless a header followed
    std::string m_openingValue;
    std::string m_id;
    std::string m_process;
    std::string m_kernel;
    std::uint64_t m_end = 0;
};

/// The first range is read on this thread. Where a cut fell inside a quoted field, the part behind it is read again.
/// Where launches come again, the whole file is.
NcuTable readInParts(const InputFile& file, const CsvHeader& header, const ProfileNumbers& numbers, std::size_t parts) {
    const auto readPart = [&](CsvRange range) {
        auto part = std::make_unique<DetailsPart>(header, numbers);
        part->read(file, range);
        return part;
    };
    const std::vector<CsvRange> ranges = splitCsvRange(file, header.rows, parts);
    std::vector<std::future<std::unique_ptr<DetailsPart>>> others;
    for (std::size_t i = 1; i < ranges.size(); ++i) {
        others.push_back(std::async(std::launch::async, readPart, ranges[i]));
    }
    const auto first = readPart(ranges.front());
    std::uint64_t reached = first->end();
    for (std::size_t i = 1; i < ranges.size(); ++i) {
        const auto part =
            reached == ranges[i].begin ? others[i - 1].get() : readPart({ranges[i].separator, reached, ranges[i].end});
        reached = part->end();
        if (!first->table().append(std::move(part->table()))) {
            return std::move(readPart(header.rows)->table());
        }
    }
    return std::move(first->table());
}

} // namespace

Profile readNcuDetails(const InputFile& file, const CsvHeader& header, const ProfileLoadOptions& options,
                       std::size_t parts) {
    if (parts == 0) {
        parts = std::min<std::uint64_t>(file.size() / smallestPart,
                                        std::min(std::thread::hardware_concurrency(), mostParts));
    }
    const auto read = [&](ProfileNumbers& numbers) {
        NcuTable table = readInParts(file, header, numbers, parts);
        numbers = table.numbers();
        return table;
    };
    return readInOneStyle(options.numberStyle, header.rows.separator, read).finish(file);
}

} // namespace gridtune::nvidia
