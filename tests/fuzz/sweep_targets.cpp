#include "analysis/selection.hpp"
#include "formats/input/csv_reader.hpp"
#include "formats/input/numbers.hpp"
#include "formats/input/units.hpp"
#include "formats/load.hpp"
#include "formats/sweeps/importers.hpp"
#include "fuzz/input_files.hpp"
#include "fuzz/targets.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune::fuzz {
namespace {

bool isSound(const std::optional<Interval>& interval) {
    return !interval || (std::isfinite(interval->high - interval->low) && interval->low <= interval->high);
}

void checkSweep(const Sweep& sweep) {
    for (const Measurement& measurement : sweep.measurements) {
        require(measurement.config < sweep.configs.size() && measurement.workload < sweep.cases.size(),
                "a measurement has a config and a case");
        require(isSound(measurement.interval), "a measurement's interval is finite and in order");
        for (std::size_t metric = 0; metric < sweep.metrics.size(); ++metric) {
            const double figure = measurement.metric(metric).value_or(0);
            require(std::isfinite(figure), "a metric is finite");
            require(figure >= 0 || sweep.metrics[metric].name != timeMetricName, "a time is not negative");
        }
        require(!measurement.details || std::ranges::all_of(measurement.details->samples,
                                                            [](double sample) { return std::isfinite(sample); }),
                "samples are finite");
    }
}

void checkSelection(const Selection& selection) {
    if (const auto& speedup = selection.score.meanSpeedup) {
        require(std::isfinite(speedup->value) && speedup->value > 0, "a speedup is finite and positive");
        require(isSound(speedup->interval), "a speedup's interval is finite and in order");
    }
}

std::vector<std::vector<std::string>> rowsIn(const InputFile& file, CsvRange range) {
    std::vector<std::vector<std::string>> rows;
    for (CsvReader reader(file, range); reader.next();) {
        require(reader.rowOffset() < reader.offset(), "each row is a step forward");
        rows.emplace_back(reader.row().begin(), reader.row().end());
    }
    return rows;
}

void readCell(const std::string& cell) {
    NumberEvidence evidence;
    evidence.add(cell);
    for (const NumberStyle style : {NumberStyle::Point, NumberStyle::Comma}) {
        parseNumber(splitUnit(cell).number, style);
    }
    if (const auto integer = parsePlainInteger(cell)) {
        require(parsePlainNumber(cell) == static_cast<double>(*integer), "an integer is a number");
    }
    valueFromText(cell);
    const auto unit = findUnit(splitHeading(cell).unit);
    require(!unit || (unit->factor > 0 && std::isfinite(unit->factor)), "a unit has a size");
}

} // namespace

bool readCsv(std::string_view input) {
    const InputFiles files(input);
    const InputFile file(files.firstFile());
    const char separator = ",,;\t| "[input.size() % 6];
    splitCsvLine(input, separator);
    const auto rows = rowsIn(file, {separator});
    for (const std::vector<std::string>& row : rows) {
        std::ranges::for_each(row, readCell);
    }
    for (const CsvRange& part : splitCsvRange(file, {separator}, 3)) {
        rowsIn(file, part);
    }
    return true;
}

bool readSweeps(std::string_view input, std::string_view format) {
    const InputFiles files(input);
    if (const auto importer = findImporter(InputFile(files.firstFile())); !importer || importer->format != format) {
        return false;
    }
    const auto study = std::make_shared<const Study>(loadStudy({files.path()}));
    std::ranges::for_each(study->sweeps, checkSweep);
    std::ranges::for_each(selectConfigs(rankStudy(study)), checkSelection);
    return true;
}

} // namespace gridtune::fuzz
