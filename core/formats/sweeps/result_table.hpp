#pragma once

// What an importer makes of a file: rows of results, and columns with guessed roles. Sweeps are built from it only
// after the user's choices were applied, so no importer needs to know of them.

#include "formats/roles.hpp"

#include <deque>
#include <limits>

namespace gridtune {

inline constexpr double unknownNumber = std::numeric_limits<double>::quiet_NaN();

/// Columns are dense, so their number bounds the memory that a row can cost.
inline constexpr std::size_t mostResultColumns = 2000;
inline constexpr std::string_view tooManyColumns =
    "has more than 2,000 columns of parameters and metrics, which is too many for a sweep";

/// Holds either values, as levels and codes, or plain numbers. Rows that were never set are absent.
class ResultColumn {
public:
    using Code = PointTable::Code;

    std::string name;
    /// What the file calls it, if that differs.
    std::string heading;
    Role role = Role::Ignore;
    std::string unit;
    std::string doubt;
    /// Its role is a metric's, but it may have been chosen and not measured.
    bool mayBeDimension = false;

    Code addLevel(const Value& value);
    void setCode(std::size_t row, Code code);
    void setValue(std::size_t row, const Value& value) { setCode(row, addLevel(value)); }
    /// Empty, or not finite, leaves the row absent.
    void setNumber(std::size_t row, std::optional<double> number);

    Code code(std::size_t row) const { return row < m_codes.size() ? m_codes[row] : PointTable::absent; }
    const std::vector<Value>& levels() const { return m_levels; }
    /// NaN if it is absent or text.
    double number(std::size_t row) const;
    bool isNumeric() const;
    std::vector<std::string> samples(std::size_t count) const;

    /// Turns numbers into values, which code() and levels() need.
    void makeCoded();

private:
    std::vector<Value> m_levels;
    std::unordered_map<Value, Code> m_codeOfLevel;
    std::vector<Code> m_codes;
    std::vector<double> m_numbers;
};

struct ResultRow {
    /// Its config, case and values are filled in from the columns.
    Measurement measurement;
    /// The metric that the file ranks by. The samples and the interval are of it.
    const ResultColumn* objective = nullptr;
    /// Index in ResultTable::targets.
    std::uint32_t target = 0;
    bool isDefault = false;
    bool isPick = false;
    /// False for a point that was only planned.
    bool measured = true;

    void fail(Status status, std::string log);
    /// Also sets the interval, widened to hold `value`, which may be a mean.
    void setSamples(std::vector<double> samples, double value);
};

class ResultTable {
public:
    ResultTable() = default;
    /// Rows point to columns, which a move keeps in place.
    ResultTable(ResultTable&&) noexcept = default;

    std::deque<ResultColumn> columns;
    std::vector<ResultRow> rows;
    std::vector<Target> targets = std::vector<Target>(1);
    /// Stands in for the device where neither the file nor the user names a target.
    std::string hostName;
    /// The conditions of the run, for Provenance::machine.
    Fields machine;
    std::vector<std::string> warnings;
    std::optional<TableForm> form;
    /// A row without parameters, among rows that have some, stands for the library's own choice.
    bool emptyConfigIsDefault = false;
    /// Failures are marked as such, so an objective other than the time may be 0 or missing in a good row.
    bool statusIsBinding = false;

    /// These find the column, or add it with this role. A dimension and a metric of one name are two columns.
    ResultColumn& dimension(std::string_view name, Role role);
    ResultColumn& metric(std::string_view name, std::string_view unit, Role role);
    /// The same where the file gives no direction, which is then guessed from the name and the unit.
    ResultColumn& metric(std::string_view name, std::string_view unit);
    ResultColumn& time() { return metric(timeMetricName, "ms", Role::LowerIsBetter); }
    std::vector<ResultColumn*> columnsWith(Role role);

    /// These fill in the last row.
    void setGroup(std::string_view group);
    void set(std::string_view name, Role role, const Value& value);
    void set(ResultColumn& metric, std::optional<double> number);
    std::size_t last() const { return rows.size() - 1; }

private:
    ResultColumn& findOrAdd(char kind, std::string_view name, Role role);
    void countCell();

    std::unordered_map<std::string, ResultColumn*> m_byName;
    std::uint64_t m_cells = 0;
};

} // namespace gridtune
