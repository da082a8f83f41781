#include "formats/profiles/nvidia/ncu_table.hpp"

#include "formats/input/numbers.hpp"
#include "formats/profiles/nvidia/readers.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune::nvidia {
namespace {

constexpr std::size_t mostAdviceForKernel = 40;

/// The six fields after a range's name are its payload, colour and message; the name itself may hold colons.
std::string_view rangeName(std::string_view range) {
    for (int field = 0; field < 6; ++field) {
        range = range.substr(0, range.rfind(':'));
    }
    return range.substr(range.starts_with('"') ? 1 : 0);
}

/// The innermost of `7 "domain:outer:none:none:none:none:none:none" "domain:inner:none:..."`.
std::string_view innermostRange(std::string_view ranges) {
    const std::size_t close = ranges.rfind('"');
    if (close == std::string_view::npos || close == 0) {
        return {};
    }
    std::string_view range = ranges.substr(0, close);
    range.remove_prefix(range.rfind('"') + 1);
    return rangeName(range.substr(range.find(':') + 1));
}

/// "8.6" is sm_86. A spreadsheet may have left "8,6", or "8" for 8.0.
std::string archOfCapability(std::string_view text) {
    const std::size_t mark = text.find_first_of(".,");
    const auto major = parsePlainInteger(text.substr(0, mark));
    const auto minor = mark == std::string_view::npos ? 0 : parsePlainInteger(text.substr(mark + 1, 1));
    return major > 0 && major < 100 && minor ? "sm_" + std::to_string(*major * 10 + *minor) : "";
}

std::array<std::uint32_t, 3> compactSizes(std::string_view text) {
    const Sizes sizes = parseSizes(text).value_or(Sizes{});
    return {static_cast<std::uint32_t>(sizes[0]), static_cast<std::uint32_t>(sizes[1]),
            static_cast<std::uint32_t>(sizes[2])};
}

/// Of a device's many attributes, those that describe it in the model.
bool isUsedAttribute(std::string_view name) {
    return name.ends_with("multiprocessor_count") || name.ends_with("max_threads_per_multiprocessor") ||
           name.find("compute_capability") != std::string_view::npos;
}

bool saysNoFigure(std::string_view text) {
    const std::string word = toLower(text);
    return word.empty() || word.ends_with("n/a") || word.ends_with("nan") || word == "no data" || word == "-";
}

} // namespace

LaunchColumns::LaunchColumns(const std::vector<std::string>& headings) {
    const auto column = [&](std::initializer_list<std::string_view> names) -> Column {
        for (const std::string_view name : names) {
            for (std::size_t i = 0; i < headings.size(); ++i) {
                const std::string heading = toLower(headings[i].substr(0, headings[i].find(" [")));
                if (name.ends_with(':') ? heading.find(name) != std::string::npos : heading == name) {
                    return i;
                }
            }
        }
        return std::nullopt;
    };
    id = column({"id"});
    process = column({"process id", "process"});
    kernel = column({"kernel name", "demangled name", "function name", "mangled name"});
    stream = column({"stream", "launch__stream_id"});
    block = column({"block size"});
    grid = column({"grid size"});
    device = column({"device", "launch__device_id", "device__attribute_device_index", "device name"});
    deviceName = column({"device name"});
    capability = column({"cc"});
    invocations = column({"invocations"});
    pushPopRanges = column({"push/pop_range:"});
    startStopRanges = column({"start/stop_range:"});
    domain = column({"domain"});
    summaryRange = domain ? column({"range:"}) : std::nullopt;
}

MetricSlot::MetricSlot(std::string counterName, std::string_view unitText)
    : name(std::move(counterName)), unit(parseNcuUnit(unitText)),
      additive(rawNameOf(name, unit.base).ends_with(".sum")), isDeviceName(name == "device__attribute_display_name"),
      ignored(name.starts_with("device__attribute_") && !isUsedAttribute(name)) {}

NcuTable::NcuTable(std::string format, const ProfileNumbers& numbers)
    : m_builder(std::move(format), Vendor::Nvidia), m_numbers(numbers) {}

std::optional<std::size_t> NcuTable::launchOf(CsvRow row, const LaunchColumns& columns) {
    const auto field = [&](LaunchColumns::Column column) { return fieldOf(row, column); };
    const auto count = [&](LaunchColumns::Column column) {
        return largeCount(m_numbers.read(field(column), ProfileNumbers::Expect::Whole));
    };
    const auto calls = columns.invocations ? count(columns.invocations) : 1;
    const auto id = columns.id ? count(columns.id) : 0;
    if (field(columns.kernel).empty() || !(calls > 0U) || !id) {
        return std::nullopt;
    }
    // Ids start again in each run of files that were joined with cat. A summary has none, and a row for each shape.
    std::uint64_t key = *id;
    for (const auto& column : {columns.process, columns.kernel, columns.block, columns.grid, columns.device,
                               columns.pushPopRanges, columns.domain, columns.summaryRange}) {
        key = (key + 1) * 0x9E3779B97F4A7C15U ^ (column ? std::hash<std::string_view>()(field(column)) : 0);
    }
    if (const auto known = findLaunch(*id, key)) {
        return known;
    }
    const Place& place = placeOf(row, columns);
    return addLaunch({*id, key, compactSizes(field(columns.grid)), compactSizes(field(columns.block))},
                     {.kernel = m_builder.kernel(field(columns.kernel)),
                      .device = place.device,
                      .queue = place.queue,
                      .range = rangeOf(row, columns),
                      .calls = *calls});
}

std::size_t NcuTable::launchAgain(std::size_t dispatch) {
    m_hasSeveralRuns = true;
    return addLaunch(Launch(m_launches[dispatch]), Dispatch(m_builder.profile().dispatches[dispatch]));
}

std::optional<std::uint32_t> NcuTable::findLaunch(std::uint64_t id, std::uint64_t key) {
    if (m_launches.empty() || id > m_highestId) {
        return std::nullopt;
    }
    if (m_launches.back().key == key) {
        return static_cast<std::uint32_t>(m_launches.size() - 1);
    }
    for (; m_keyed < m_launches.size(); ++m_keyed) {
        m_byKey[m_launches[m_keyed].key] = static_cast<std::uint32_t>(m_keyed);
    }
    const auto found = m_byKey.find(key);
    return found == m_byKey.end() ? std::nullopt : std::optional(found->second);
}

std::uint32_t NcuTable::addLaunch(const Launch& launch, const Dispatch& dispatch) {
    m_highestId = std::max(m_highestId, launch.id);
    m_launches.push_back(launch);
    return static_cast<std::uint32_t>(m_builder.add(dispatch));
}

const NcuTable::Place& NcuTable::placeOf(CsvRow row, const LaunchColumns& columns) {
    const std::string_view device = fieldOf(row, columns.device);
    const std::string_view stream = fieldOf(row, columns.stream);
    if (m_place.device == Dispatch::none || device != m_place.deviceText || stream != m_place.streamText) {
        const std::string_view name = columns.deviceName          ? fieldOf(row, columns.deviceName)
                                      : parsePlainInteger(device) ? std::string_view()
                                                                  : device;
        m_place = {std::string(device), std::string(stream),
                   deviceOf(device, {std::string(name), archOfCapability(fieldOf(row, columns.capability))}),
                   m_builder.queue(streamName(stream, device))};
    }
    return m_place;
}

std::uint32_t NcuTable::rangeOf(CsvRow row, const LaunchColumns& columns) {
    if (columns.summaryRange) {
        m_builder.warn("this summary lists kernels by NVTX range, so launches in no range are missing, and those in "
                       "several may count more than once. Export with --print-summary per-kernel for true totals.");
        return m_builder.range(rangeName(fieldOf(row, columns.summaryRange)));
    }
    const std::string_view pushed = innermostRange(fieldOf(row, columns.pushPopRanges));
    return m_builder.range(pushed.empty() ? innermostRange(fieldOf(row, columns.startStopRanges)) : pushed);
}

std::uint32_t NcuTable::deviceOf(std::string_view key, const ProfiledDevice& described) {
    const std::uint32_t index = m_builder.device(key);
    if (index == m_deviceKeys.size()) {
        m_deviceKeys.emplace_back(key);
        m_builder.profile().devices[index] = described;
    }
    return index;
}

std::uint32_t NcuTable::counterOf(const std::string& name, const std::string& unit, bool additive) {
    const std::uint32_t index = m_builder.counter(name, unit, additive);
    const bool fits = m_builder.profile().counters[index].unit == unit;
    return fits ? index : m_builder.counter(name + " [" + unit + "]", unit, additive);
}

bool NcuTable::set(MetricSlot& slot, std::size_t dispatch, std::string_view text) {
    Profile& profile = m_builder.profile();
    if (slot.isDeviceName) {
        profile.devices[profile.dispatches[dispatch].device].name = text;
    }
    if (slot.ignored) {
        return true;
    }
    if (text.ends_with(')') || text.ends_with('}')) {
        text = trim(text.substr(0, text.find_first_of("({"))); // the instances follow the total
    }
    const double figure = m_numbers.read(text, slot.unit.expect);
    if (std::isnan(figure)) {
        return !slot.additive || saysNoFigure(text);
    }
    if (slot.counter == Dispatch::none) {
        slot.counter = counterOf(slot.name, slot.unit.base, slot.additive);
    }
    const double calls = slot.additive ? static_cast<double>(profile.dispatches[dispatch].calls) : 1;
    m_builder.set(slot.counter, dispatch, inBaseUnit(figure, slot.unit.factor) * calls);
    return true;
}

void NcuTable::advise(std::size_t dispatch, Advice advice) {
    Profile& profile = m_builder.profile();
    const std::uint32_t kernel = profile.dispatches[dispatch].kernel;
    if (m_advisors.try_emplace(kernel, dispatch).first->second == dispatch &&
        profile.kernels[kernel].advice.size() < mostAdviceForKernel) {
        profile.kernels[kernel].advice.push_back(std::move(advice));
    }
}

void NcuTable::skipRow(std::uint64_t offset) {
    m_firstSkipped = m_skippedRows++ == 0 ? offset : m_firstSkipped;
}

/// One launch that lost its last rows would make every total unknown.
void NcuTable::dropUnfinishedLaunch() {
    Profile& profile = m_builder.profile();
    const std::size_t count = profile.dispatches.size();
    if (count > 1 && std::ranges::any_of(profile.counters,
                                         [&](const Counter& counter) { return counter.values.size() == count - 1; })) {
        profile.dispatches.pop_back();
        for (Counter& counter : profile.counters) {
            counter.values.resize(std::min(counter.values.size(), count - 1));
        }
    }
}

void NcuTable::addShapes(const NcuMetrics& metrics) {
    const NcuMetric blockSize = metrics.find({"launch__block_size"});
    const NcuMetric gridSize = metrics.find({"launch__grid_size"});
    const NcuMetric registers = metrics.find({"launch__registers_per_thread"});
    const NcuMetric fixedShared = metrics.find({"launch__shared_mem_per_block_static"});
    const NcuMetric dynamicShared = metrics.find({"launch__shared_mem_per_block_dynamic"});
    std::vector<Dispatch>& dispatches = m_builder.profile().dispatches;
    for (std::size_t i = 0; i < dispatches.size(); ++i) {
        LaunchShape shape;
        const auto sizes = [&](const std::array<std::uint32_t, 3>& given, const NcuMetric& product) {
            if (given[0] > 0) {
                return std::optional(Sizes{given[0], given[1], given[2]});
            }
            const auto count = largeCount(product(i));
            shape.productsOnly = shape.productsOnly || count > 0U;
            return count > 0U ? std::optional(Sizes{*count, 1, 1}) : std::nullopt;
        };
        shape.grid = sizes(m_launches[i].grid, gridSize);
        shape.block = sizes(m_launches[i].block, blockSize);
        shape.registers = smallCount(registers(i));
        shape.sharedBytes = smallCount(fixedShared(i) + dynamicShared(i));
        dispatches[i].shape = shape == LaunchShape() ? Dispatch::none : m_builder.shape(shape);
    }
}

Profile NcuTable::finish(const InputFile& file) && {
    m_byKey = decltype(m_byKey)();
    if (m_cutShort) {
        m_builder.warn(cutShortWarning);
        dropUnfinishedLaunch();
    }
    if (m_hasSeveralRuns) {
        m_builder.warn("the file lists the same launches again, as runs that were appended do, and all of them count. "
                       "To compare the runs, or to join passes, give each a file of its own.");
    }
    if (m_skippedRows > 0) {
        m_builder.warn(unreadRowsWarning(m_skippedRows, file.locate(m_firstSkipped)));
    }
    const NcuMetrics metrics(m_builder.profile());
    addShapes(metrics);
    m_launches = std::vector<Launch>();
    addFigures(m_builder.profile(), metrics);
    return std::move(m_builder).finish();
}

bool repeatsHeader(const CsvReader& reader, const CsvHeader& header) {
    const CsvRow row = reader.row();
    if (std::ranges::equal(row, header.names)) {
        return true;
    }
    if (std::ranges::find(row, "Kernel Name") != row.end() && std::ranges::find(row, "Process ID") != row.end()) {
        throw InputError(reader.where(), "a second table with other columns starts here. Save each in its own file.");
    }
    return false;
}

} // namespace gridtune::nvidia
