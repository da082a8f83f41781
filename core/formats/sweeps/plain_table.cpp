// Tables that people and scripts make, and those that `gridtune convert` writes.

#include "formats/input/units.hpp"
#include "formats/sweeps/column_cells.hpp"
#include "formats/sweeps/guess_roles.hpp"
#include "formats/sweeps/importers.hpp"
#include "formats/sweeps/own_table.hpp"
#include "formats/sweeps/vocabulary.hpp"

#include <algorithm>

namespace gridtune {
namespace {

constexpr std::string_view groupHeadings = "group kernel kernelname benchmark name function test technique algorithm "
                                           "algo op operation generator engine";
constexpr std::string_view targetHeadings = "target arch architecture gpu gpuname device devicename card platform "
                                            "hardware machine label";
constexpr std::string_view bookkeepingHeadings =
    "run runid rep repeat repetition trial iter iteration sample index idx id no nr unnamed seed date timestamp note "
    "notes comment comments remark remarks sum checksum error err maxerror maxerr";

/// Nobody lists more values of a fractional parameter without crossing them with another.
constexpr std::size_t mostChosenFractions = 16;

bool isStatusColumn(const ColumnCells& column) {
    const std::string name = squashed(column.cells().heading);
    if (isOneOf(name, "status state outcome")) {
        return !column.isNumeric();
    }
    const std::string_view first = column.cells()[0];
    return isOneOf(name,
                   "result valid correct correctness passed pass ok success verified verification check validation") &&
           (statusOfWord(first) || (name != "result" && !column.hasFractions() && (first == "0" || first == "1")));
}

void readStatuses(const TextColumn& cells, std::vector<ResultRow>& rows) {
    std::unordered_map<std::string_view, Status> known{{"", Status::Ok}, {"1", Status::Ok}, {"0", Status::WrongResult}};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto [status, isNew] = known.try_emplace(cells[row]);
        if (isNew) {
            status->second = statusOfWord(cells[row]).value_or(Status::RuntimeFailed);
        }
        if (status->second != Status::Ok && rows[row].measurement.status == Status::Ok) {
            rows[row].fail(status->second,
                           statusFromName(cells[row]) ? "" : cells.heading + ": " + std::string(cells[row]));
        }
    }
}

class PlainTableReader {
public:
    PlainTableReader(const InputFile& file, const TextTable& text, const ImportChoices& choices)
        : m_file(file), m_text(text), m_choices(choices), m_ownStatus(statusOfOwnTable(text)),
          m_isRecordedSpace(text.columns.size() > 2 && text.columns.back().heading == "status" &&
                            text.columns.end()[-2].heading == timeMetricName) {
        m_table.rows.resize(text.offsets.size());
        m_table.warnings = text.warnings;
        m_table.form = text.form;
        m_table.emptyConfigIsDefault = m_ownStatus.has_value();
        for (std::size_t i = 0; i < text.columns.size(); ++i) {
            const ColumnCells cells(file, text, text.columns[i]);
            if (m_ownStatus ? i == m_ownStatus : isStatusColumn(cells)) {
                readStatuses(text.columns[i], m_table.rows);
            } else if (!m_ownStatus || !describesOwnSweep(text.columns[i])) {
                addColumn(cells, i);
            }
        }
    }

    ResultTable read() && {
        ensureMetric();
        readCells();
        if (m_ownStatus) {
            finishOwnTable(m_table, m_text);
        } else if (m_isRecordedSpace) {
            // A tuner's whole space: each column is a parameter, unless it plainly names a case.
            for (ResultColumn* column : m_table.columnsWith(Role::Parameter)) {
                column->role = dimensionRoleOf(column->name).value_or(Role::Parameter);
            }
        } else {
            applyUnitColumn();
            guessDimensionRoles(m_table);
            ignoreDerivedParameters(m_table);
            ignoreOutputs();
            separateReferenceRows();
            doubtMetricsOfTheCase(m_table);
        }
        return std::move(m_table);
    }

private:
    void addColumn(const ColumnCells& cells, std::size_t position) {
        const std::string& heading = cells.cells().heading;
        const Heading parts = splitHeading(heading);
        ResultColumn& column = m_table.columns.emplace_back();
        column.name = heading.empty()                                                      ? "index"
                      : !m_ownStatus && (heading.ends_with(')') || heading.ends_with(']')) ? parts.name
                                                                                           : heading;
        while (std::ranges::count(m_table.columns, column.name, &ResultColumn::name) > 1) {
            column.name += "_" + std::to_string(position + 1);
        }
        column.heading = column.name == heading ? "" : heading;
        column.unit = parts.unit;
        m_cells.push_back(cells);
        guessRole(column, cells, position);
    }

    void guessRole(ResultColumn& column, const ColumnCells& cells, std::size_t position) const {
        auto direction = metricRoleOf(cells.cells().heading, column.unit.empty() ? cells.unit() : column.unit);
        std::optional<Role> fixed = cells.cells().role;
        if (m_ownStatus) {
            fixed = position < 2             ? std::array{Role::Group, Role::Target}[position]
                    : position < m_ownStatus ? Role::Parameter
                                             : Role::LowerIsBetter;
        }
        // Whole numbers ahead of the results are inputs, even under a name such as "max_registers" or "use_power".
        const bool leads =
            !cells.hasFractions() && std::ranges::none_of(m_table.columns, isMetric, &ResultColumn::role);
        if (leads &&
            (m_isRecordedSpace ? column.name != timeMetricName
                               : column.unit.empty() && isSideMetric(column.name) && !hasWordOf(column.name, "time"))) {
            direction.reset();
        }
        const std::string name = squashed(column.name);
        if (fixed == Role::LowerIsBetter || (!fixed && direction && (cells.isNumeric() || !column.unit.empty()))) {
            column.role = direction.value_or(Role::LowerIsBetter);
            column.doubt = direction ? "" : "nothing says which way is better";
            return;
        }
        const bool isBookkeeping = !m_isRecordedSpace && (isOneOf(name, bookkeepingHeadings) || column.name == "#") &&
                                   (name != "id" || cells.isNumeric());
        if (fixed) {
            column.role = *fixed;
        } else if (isBookkeeping || direction || cells.cells().isBlank()) {
            column.role = Role::Ignore;
        } else if (!cells.isNumeric() && (isOneOf(name, groupHeadings) || isOneOf(name, targetHeadings))) {
            column.role = isOneOf(name, groupHeadings) ? Role::Group : Role::Target;
        } else {
            column.role = Role::Parameter;
        }
        if (column.heading.empty()) {
            column.unit.clear(); // "num_keys" and "tile_kb" are names, with nothing to convert
        }
    }

    /// With no heading that names one, the metric is the last column of numbers.
    void ensureMetric() {
        const auto isMain = [](const ResultColumn& column) {
            return isMetric(column.role) && !isSideMetric(column.name);
        };
        const bool hasSideMetric = std::ranges::any_of(m_table.columns, isMetric, &ResultColumn::role);
        if (m_ownStatus || std::ranges::any_of(m_table.columns, isMain)) {
            return;
        }
        for (std::size_t i = m_cells.size(); i-- > 0;) {
            ResultColumn& column = m_table.columns[i];
            if (column.role == Role::Parameter && m_cells[i].isNumeric() && !dimensionRoleOf(column.name) &&
                (!hasSideMetric || m_cells[i].hasFractions())) {
                column.role = Role::LowerIsBetter;
                column.doubt = "no heading names a metric, or says which way is better";
                return;
            }
        }
        const auto choosesMetric = [](const auto& choice) { return isMetric(choice.second); };
        if (!hasSideMetric && std::ranges::none_of(m_choices.roles, choosesMetric)) {
            throw UnknownFormat(m_file.at(0), "is a table, but no column looks like a result. Name one, as in --role "
                                              "'COLUMN=lower' or '=higher'.");
        }
    }

    void readCells() {
        NumberEvidence ofFile;
        NumberEvidence ofMetrics;
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            if (m_cells[i].isNumeric()) {
                ofFile.add(m_cells[i].evidence());
            }
            if (isMetric(m_table.columns[i].role)) {
                ofMetrics.add(m_cells[i].evidence());
            }
        }
        bool decisive = true;
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            ResultColumn& column = m_table.columns[i];
            const ColumnCells& cells = m_cells[i];
            if (isMetric(column.role)) {
                const bool isMain = !isSideMetric(column.name);
                cells.readMetric(column, cells.decideStyle(m_choices.numberStyle, ofFile), m_table.rows,
                                 decisive && isMain);
                decisive = decisive && !isMain;
                continue;
            }
            // Beside results with decimal points, "16,16" is a pair.
            const bool isPair =
                cells.evidence().style() == NumberStyle::Comma && ofMetrics.style() == NumberStyle::Point;
            const bool unused = column.role == Role::Ignore && !m_choices.roles.contains(column.name);
            cells.readValues(column, cells.isNumeric() && !isPair && !unused
                                         ? std::optional(cells.decideStyle(m_choices.numberStyle, ofFile))
                                         : std::nullopt);
        }
    }

    /// A column of time units, which may differ from row to row, serves the times that state none.
    void applyUnitColumn() {
        const auto units = std::ranges::find_if(m_table.columns, [](const ResultColumn& column) {
            return isOneOf(squashed(column.name), "unit units timeunit") && !column.levels().empty();
        });
        if (units == m_table.columns.end()) {
            return;
        }
        std::vector<std::optional<double>> factors;
        for (const Value& unit : units->levels()) {
            factors.push_back(millisecondsPer(toText(unit)));
        }
        for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
            if (units->code(row) == PointTable::absent || !factors[units->code(row)]) {
                return;
            }
        }
        units->role = Role::Ignore;
        for (ResultColumn* column : m_table.columnsWith(Role::LowerIsBetter)) {
            if (column->unit.empty() &&
                hasWordOf(column->name, "time runtime duration latency elapsed mean avg average median value")) {
                column->unit = "ms";
                for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
                    column->setNumber(row, scaled(column->number(row), factors[units->code(row)].value_or(1)));
                }
            }
        }
    }

    /// Behind a metric, a column is more likely computed than chosen if the rest determine it. Fractions that hardly
    /// repeat are computed too, unless a few of them stand among the inputs and tell the rows apart.
    bool looksComputed(const ResultColumn& column, const std::vector<ResultColumn*>& inputs, bool pastMetric) const {
        const bool isFractional =
            column.isNumeric() && 2 * column.levels().size() > m_table.rows.size() &&
            std::ranges::any_of(column.levels(), [](const Value& v) { return std::holds_alternative<double>(v); });
        if (isFractional && (pastMetric || column.levels().size() > mostChosenFractions)) {
            return true;
        }
        return (isFractional || pastMetric) && isDeterminedBy(m_table, column, inputs);
    }

    void ignoreOutputs() {
        std::vector<ResultColumn*> inputs;
        bool pastMetric = false;
        for (ResultColumn& column : m_table.columns) {
            pastMetric = pastMetric || isMetric(column.role);
            if (isMetric(column.role) || column.role == Role::Ignore) {
                continue;
            }
            if (column.doubt.empty() || inputs.empty() || !looksComputed(column, inputs, pastMetric)) {
                inputs.push_back(&column);
                continue;
            }
            column.role = column.isNumeric() ? Role::LowerIsBetter : Role::Ignore;
            column.doubt = "it looks like a result of the other columns";
            column.mayBeDimension = column.levels().size() <= mostChosenFractions &&
                                    (!pastMetric || !isDeterminedBy(m_table, column, inputs));
        }
    }

    /// A launch of size 0 marks a reference, such as a CPU version. It is no config, so it must not compete with them.
    void separateReferenceRows() {
        std::vector<std::size_t> references;
        for (const ResultColumn* column : m_table.columnsWith(Role::Parameter)) {
            for (std::size_t row = 0; column->name == "block_size" && row < m_table.rows.size(); ++row) {
                if (column->number(row) == 0) {
                    references.push_back(row);
                }
            }
        }
        if (!references.empty() && references.size() < m_table.rows.size() &&
            m_table.columnsWith(Role::Group).empty()) {
            ResultColumn& group = m_table.dimension("reference", Role::Group);
            for (const std::size_t row : references) {
                group.setValue(row, std::string("reference"));
            }
            m_table.warnings.emplace_back("rows with a block size of 0 were put in a group of their own, 'reference'");
        }
    }

    const InputFile& m_file;
    const TextTable& m_text;
    const ImportChoices& m_choices;
    std::optional<std::size_t> m_ownStatus;
    bool m_isRecordedSpace;
    ResultTable m_table;
    std::vector<ColumnCells> m_cells; // one for each of the table's columns
};

} // namespace

ResultTable importPlainTable(const InputFile& file, const ImportChoices& choices) {
    TextTable text = readTextTable(file);
    if (!statusOfOwnTable(text)) {
        makeLong(text, choices.tableForm);
    }
    if (text.offsets.empty()) {
        throw UnknownFormat(file.at(0), "is a table with no complete row of results");
    }
    return PlainTableReader(file, text, choices).read();
}

} // namespace gridtune
