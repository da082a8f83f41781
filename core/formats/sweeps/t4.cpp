// T4, the autotuners' common results format, with the additions that gridtune's own T4 files have.

#include "export/t4_writer.hpp"
#include "formats/input/bounds.hpp"
#include "formats/input/json_reader.hpp"
#include "formats/input/numbers.hpp"
#include "formats/input/units.hpp"
#include "formats/sweeps/importers.hpp"
#include "support/statistics.hpp"

#include <algorithm>

namespace gridtune {
namespace {

class T4Reader {
public:
    T4Reader(ResultTable& table, const JsonValue& metadata) : m_table(table) {
        m_timeUnit = metadata["timeunit"] ? metadata["timeunit"].text() : "ms";
        m_numbersAreText = metadata["autotuner"].text() == "KTT";
        table.targets[0].device = metadata["device"].text();
        for (const JsonValue& sweep : metadata["sweeps"]) {
            m_sweeps.push_back(&sweep);
            Target& target = table.targets.emplace_back(Target{std::string(sweep["arch"].text()),
                                                               std::string(sweep["device"].text()),
                                                               std::string(sweep["label"].text())});
            target.cuCount = sweep["cu_count"].positiveCount();
            for (const JsonValue& metric : sweep["metrics"]) {
                table.metric(metric["name"].text(), metric["unit"].text(),
                             metric["better"].text() == "higher" ? Role::HigherIsBetter : Role::LowerIsBetter);
            }
        }
    }

    void add(const JsonValue& result, const JsonReader& reader) {
        ResultRow& row = m_table.rows.emplace_back();
        const JsonValue& config = result["configuration"];
        m_table.setGroup(result["group"].text());
        setFields(result["case"], Role::Case);
        setFields(config, Role::Parameter);
        if (const auto index = result["sweep"].integer(); index >= 0 && index < std::ssize(m_sweeps)) {
            const JsonValue& sweep = *m_sweeps[static_cast<std::size_t>(*index)];
            row.target = static_cast<std::uint32_t>(*index + 1);
            row.isDefault = sweep["default"] && sweep["default"].value() == config.value();
            row.isPick = sweep["pick"] && sweep["pick"].value() == config.value();
        }
        if (const Status status = statusOf(result); status != Status::Ok) {
            return row.fail(status, std::string(result["log"].text()));
        }
        setMeasurements(result, reader);
        setSamples(result);
        row.measurement.throttled = result["throttled"].isTrue();
        row.measurement.noisy = result["noisy"].isTrue();
        row.measurement.confirmed = result["confirmed"].isTrue();
        row.measurement.verification =
            verificationFromName(result["verification"].text()).value_or(Verification::Unchecked);
    }

private:
    /// `correctness` is not to be trusted: Kernel Tuner writes 1 for failures too.
    static Status statusOf(const JsonValue& result) {
        const auto named = std::ranges::find(allStatuses, result["invalidity"].text(), t4Invalidity);
        return named != allStatuses.end() ? *named : result["invalidity"] ? Status::RuntimeFailed : Status::Ok;
    }

    void setFields(const JsonValue& fields, Role role) {
        for (const JsonValue& field : fields) {
            if (const auto value = field.value()) {
                m_table.set(field.key(), role,
                            m_numbersAreText && field.isString() ? valueFromText(field.text()) : *value);
            }
        }
    }

    void setMeasurements(const JsonValue& result, const JsonReader& reader) {
        ResultRow& row = m_table.rows.back();
        const JsonValue& objectives = result["objectives"];
        const std::string_view objective =
            objectives.begin() != objectives.end() ? (*objectives.begin()).text() : "time";
        for (const JsonValue& entry : result["measurements"]) {
            const std::string_view name = entry["name"].text();
            const std::string_view unit = entry["unit"].text();
            // gridtune always gives its times a unit, so without one "time" is a user's column of that name.
            const bool isTime = (name == "time" || name == "TotalDuration") && (m_sweeps.empty() || unit == "ms");
            auto number = entry["value"].number();
            if (isTime && number) {
                const std::string timeUnit(unit.empty() ? m_timeUnit : unit);
                const auto factor = millisecondsPer(timeUnit);
                if (!factor) {
                    throw InputError(reader.where(), "'" + timeUnit + "' is no unit of time");
                }
                number = *number < failureMark ? scaled(*number, *factor) : unknownNumber;
            }
            ResultColumn& metric = isTime ? m_table.time() : m_table.metric(name, unit);
            m_table.set(metric, number);
            row.objective = name == objective ? &metric : row.objective;
        }
    }

    void setSamples(const JsonValue& result) {
        ResultRow& row = m_table.rows.back();
        const double value = row.objective != nullptr ? row.objective->number(m_table.last()) : unknownNumber;
        if (result["samples"]) {
            row.setSamples(result["samples"].numbers(), value);
        } else if (row.objective != nullptr && row.objective->name == timeMetricName) {
            // In some published files the run times are in another unit than the result.
            std::vector<double> times = result["times"]["runtimes"].numbers(millisecondsPer(m_timeUnit).value_or(1));
            if (!times.empty() && medianOf(times) < 2 * value && medianOf(times) > value / 2) {
                row.setSamples(std::move(times), value);
            }
        }
        if (const std::vector<double> ends = result["interval"].numbers(); ends.size() == 2) {
            row.measurement.interval = Interval{ends[0], ends[1]};
        }
    }

    ResultTable& m_table;
    std::string_view m_timeUnit;
    bool m_numbersAreText = false;
    std::vector<const JsonValue*> m_sweeps;
};

} // namespace

ResultTable importT4(const InputFile& file, const ImportChoices& /*choices*/) {
    ResultTable table;
    const JsonTree metadata = readJsonMember(file, "metadata");
    T4Reader results(table, metadata.root());
    JsonReader reader(file);
    reader.enterMember("results");
    reader.forEach([&](const JsonValue& result) { results.add(result, reader); });
    table.warnings = reader.finish();
    if (table.columnsWith(Role::LowerIsBetter).empty() && table.columnsWith(Role::HigherIsBetter).empty()) {
        table.time(); // every result is a failure
    }
    return table;
}

} // namespace gridtune
