#include "spec/enumeration.hpp"

#include "spec/spec_cell.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace gridtune {
namespace {

/// The numbers of a config's values side by side, the first parameter's highest, so that keys sort in the spec's order.
__extension__ using ConfigKey = unsigned __int128;
using ConfigKeys = std::vector<ConfigKey>;

/// A constraint, or one part of its "and".
struct Condition {
    Expression expression;
    const Formula* constraint = nullptr;
    std::vector<std::size_t> parameters;
    /// By its parameters' values, where other parameters are bound before it and so make it meet the same ones again.
    std::vector<std::optional<bool>> verdicts;
};

constexpr std::size_t mostVerdicts = std::size_t{1} << 20U;

/// Backtracking: each condition is tested as soon as its parameters have values.
class Enumerator {
public:
    Enumerator(const SpecDefinition& definition, const std::vector<Axis>& axes)
        : m_definition(definition), m_axes(axes), m_shifts(axes.size()) {
        unsigned bits = 0;
        for (std::size_t i = axes.size(); i-- > 0;) {
            m_shifts[i] = bits;
            bits += std::bit_width(axes[i].size() - 1);
        }
        if (bits >= 128) {
            refuse();
        }
        plan(readConditions());
    }

    /// The case fields that the conditions see.
    const std::set<std::size_t>& caseSlots() const { return m_caseSlots; }

    /// Sorted.
    ConfigKeys run(const std::vector<Operand>& slots) {
        m_slots = slots;
        m_keys.clear();
        clearVerdicts();
        visit(0, 0, nullptr);
        std::sort(m_keys.begin(), m_keys.end());
        // Parameters that no condition uses multiply the count, which is checked before anything is stored.
        double count = static_cast<double>(m_keys.size());
        for (const std::size_t parameter : m_free) {
            count *= static_cast<double>(m_axes[parameter].size());
        }
        if (count > mostConfigs) {
            refuse();
        }
        spend(4 * static_cast<std::uint64_t>(count));
        for (const std::size_t parameter : m_free) {
            multiplyBy(parameter);
        }
        if (!std::is_sorted(m_keys.begin(), m_keys.end())) {
            std::sort(m_keys.begin(), m_keys.end());
        }
        return std::move(m_keys);
    }

    PointTable tableOf(const ConfigKeys& keys) const {
        PointTable table;
        std::vector<std::vector<PointTable::Code>> columns;
        for (std::size_t i = 0; i < m_axes.size(); ++i) {
            table.addColumn(m_definition.parameters[i].name);
            std::vector<PointTable::Code> codeOfValue(m_axes[i].size(), PointTable::absent);
            const std::size_t mask = std::bit_ceil(m_axes[i].size()) - 1;
            const unsigned shift = m_shifts[i];
            auto code = columns.emplace_back(keys.size()).begin();
            for (const ConfigKey key : keys) {
                const std::size_t value = static_cast<std::size_t>(key >> shift) & mask;
                if (codeOfValue[value] == PointTable::absent) {
                    codeOfValue[value] = table.addLevel(i, valueOf(m_axes[i][value]));
                }
                *code++ = codeOfValue[value];
            }
        }
        table.assignDistinct(std::move(columns), keys.size());
        return table;
    }

    [[noreturn]] void refuse() const {
        double combinations = 1;
        for (const Axis& axis : m_axes) {
            combinations *= static_cast<double>(axis.size());
        }
        const Place& place = m_definition.parametersPlace;
        throw SpaceTooLarge(
            place.location,
            fmt::format("{}: the space is too large to enumerate: it has {:.3g} combinations, and at most {} may pass "
                        "the constraints; search it with a budget, list fewer values, or add constraints that use few "
                        "parameters each",
                        place.key, combinations, mostConfigs));
    }

    [[noreturn]] void failEmpty() const {
        const auto strictest = std::ranges::max_element(m_rejections) - m_rejections.begin();
        const Formula& constraint = m_definition.constraints.at(strictest);
        constraint.place.fail("no config passes the constraints, so the space is empty; '" + constraint.source +
                              "' rejects the most, so loosen it or add values");
    }

private:
    std::vector<Condition> readConditions() {
        std::vector<Condition> conditions;
        for (const Formula& constraint : m_definition.constraints) {
            for (const Expression& part : constraint.expression.conjuncts()) {
                Condition& condition = conditions.emplace_back(Condition{part, &constraint});
                for (const std::size_t slot : part.slotsUsed()) {
                    if (slot >= m_definition.firstParameterSlot) {
                        condition.parameters.push_back(slot - m_definition.firstParameterSlot);
                    } else {
                        m_caseSlots.insert(slot);
                    }
                }
            }
        }
        m_rejections.resize(m_definition.constraints.size());
        return conditions;
    }

    /// Next come, always, the parameters that complete a condition with the fewest combinations.
    void plan(std::vector<Condition> waiting) {
        std::vector<bool> bound(m_axes.size());
        const auto isBound = [&bound](std::size_t parameter) -> bool { return bound[parameter]; };
        const auto cost = [&](const Condition& condition) {
            double combinations = 1;
            for (const std::size_t parameter : condition.parameters) {
                combinations *= bound[parameter] ? 1 : static_cast<double>(m_axes[parameter].size());
            }
            return combinations;
        };
        while (true) {
            std::vector<Condition> later;
            m_conditionsAt.emplace_back();
            for (Condition& condition : waiting) {
                const bool ready = std::ranges::all_of(condition.parameters, isBound);
                (ready ? m_conditionsAt.back() : later).push_back(std::move(condition));
            }
            waiting = std::move(later);
            if (waiting.empty()) {
                break;
            }
            const Condition& cheapest = *std::ranges::min_element(waiting, {}, cost);
            m_order.push_back(*std::ranges::find_if_not(cheapest.parameters, isBound));
            bound[m_order.back()] = true;
        }
        for (std::size_t parameter = 0; parameter < m_axes.size(); ++parameter) {
            if (!bound[parameter] && m_axes[parameter].size() > 1) {
                m_free.push_back(parameter);
            }
        }
    }

    void clearVerdicts() {
        std::size_t room = mostVerdicts;
        for (std::size_t depth = 0; depth < m_conditionsAt.size(); ++depth) {
            for (Condition& condition : m_conditionsAt[depth]) {
                std::size_t count = 1;
                for (const std::size_t parameter : condition.parameters) {
                    count = std::min(count * m_axes[parameter].size(), room + 1);
                }
                condition.verdicts.assign(condition.parameters.size() < depth && count <= room ? count : 0,
                                          std::nullopt);
                room -= condition.verdicts.size();
            }
        }
    }

    /// Bounds the time, and the memory over all cases.
    void spend(std::uint64_t steps) {
        m_steps += steps;
        if (m_steps > mostSteps) {
            refuse();
        }
    }

    bool holds(const Condition& condition) { return holdsFor(condition.expression, m_slots, m_steps); }

    bool holdsAt(Condition& condition, ConfigKey key) {
        if (condition.verdicts.empty()) {
            return holds(condition);
        }
        std::size_t index = 0;
        for (const std::size_t parameter : condition.parameters) {
            const std::size_t size = m_axes[parameter].size();
            index = index * size + (static_cast<std::size_t>(key >> m_shifts[parameter]) & (std::bit_ceil(size) - 1));
        }
        std::optional<bool>& verdict = condition.verdicts[index];
        if (!verdict) {
            verdict = holds(condition);
        }
        return *verdict;
    }

    /// A condition that cannot be evaluated is a fault only if no other excludes the config: "y != 0" may guard
    /// "x % y == 0", wherever it stands.
    void visit(std::size_t depth, ConfigKey key, const Condition* faulty) {
        spend(1 + m_conditionsAt[depth].size() / 2);
        for (Condition& condition : m_conditionsAt[depth]) {
            try {
                if (!holdsAt(condition, key)) {
                    ++m_rejections[condition.constraint - m_definition.constraints.data()];
                    return;
                }
            } catch (const ExpressionError&) {
                faulty = faulty != nullptr ? faulty : &condition;
            }
        }
        if (depth == m_order.size()) {
            accept(key, faulty);
            return;
        }
        const std::size_t parameter = m_order[depth];
        const ConfigKey unit = ConfigKey{1} << m_shifts[parameter];
        for (const Operand value : m_axes[parameter]) {
            m_slots[m_definition.firstParameterSlot + parameter] = value;
            visit(depth + 1, key, faulty);
            key += unit;
        }
    }

    void accept(ConfigKey key, const Condition* faulty) {
        try {
            if (faulty == nullptr || holds(*faulty)) {
                m_keys.push_back(key);
            }
        } catch (const ExpressionError& problem) {
            const std::string values = describeSlots(faulty->expression, m_definition.names, m_slots);
            faulty->constraint->place.fail(
                faulty->constraint->explain((values.empty() ? "" : "with " + values + ": ") + problem.what()));
        }
        if (m_keys.size() > mostConfigs) {
            refuse();
        }
    }

    void multiplyBy(std::size_t parameter) {
        ConfigKeys keys;
        keys.reserve(m_keys.size() * m_axes[parameter].size());
        for (const ConfigKey key : m_keys) {
            for (std::size_t value = 0; value < m_axes[parameter].size(); ++value) {
                keys.push_back(key | ConfigKey{value} << m_shifts[parameter]);
            }
        }
        m_keys = std::move(keys);
    }

    const SpecDefinition& m_definition;
    const std::vector<Axis>& m_axes;
    std::vector<unsigned> m_shifts;
    std::vector<std::size_t> m_order;                   // the parameters that conditions use, as they are bound
    std::vector<std::size_t> m_free;                    // the others
    std::vector<std::vector<Condition>> m_conditionsAt; // by the number of bound parameters
    std::set<std::size_t> m_caseSlots;
    std::vector<std::uint64_t> m_rejections; // by constraint
    std::vector<Operand> m_slots;
    ConfigKeys m_keys;
    std::uint64_t m_steps = 0;
};

std::vector<bool> membership(const ConfigKeys& all, const ConfigKeys& some) {
    std::vector<bool> flags(all.size(), all.size() == some.size());
    for (std::size_t i = 0, next = 0; all.size() != some.size() && next < some.size(); ++i) {
        flags[i] = all[i] == some[next];
        next += flags[i] ? 1 : 0;
    }
    return flags;
}

} // namespace

bool holdsFor(const Expression& constraint, Slots slots, std::uint64_t& steps) {
    Scratch scratch;
    const auto charge = [&] { steps += constraint.size() / 32 + scratch.bytes() / 32; };
    try {
        const bool holds = isTrue(constraint.evaluate(slots, scratch));
        charge();
        return holds;
    } catch (const ExpressionError&) {
        charge();
        steps += 100;
        throw;
    }
}

Enumeration enumerateConfigs(const SpecDefinition& definition, const std::vector<Axis>& axes,
                             const std::vector<std::vector<Operand>>& cases) {
    Enumerator enumerator(definition, axes);
    Enumeration result;
    std::map<std::string, std::size_t> listOfFields;
    std::vector<ConfigKeys> lists;
    ConfigKeys all;
    for (const std::vector<Operand>& slots : cases) {
        std::string fields;
        for (const std::size_t slot : enumerator.caseSlots()) {
            fields += describe(slots[slot]) + '\0';
        }
        const auto [list, isNew] = listOfFields.try_emplace(fields, lists.size());
        result.flagsOfCase.push_back(list->second);
        if (isNew) {
            const ConfigKeys& keys = lists.emplace_back(enumerator.run(slots));
            ConfigKeys merged;
            merged.reserve(std::max(all.size(), keys.size()));
            std::set_union(all.begin(), all.end(), keys.begin(), keys.end(), std::back_inserter(merged));
            all = std::move(merged);
        }
        if (all.size() > mostConfigs) {
            enumerator.refuse();
        }
    }
    if (all.empty()) {
        enumerator.failEmpty();
    }
    for (const ConfigKeys& list : lists) {
        result.allowed.push_back(membership(all, list));
    }
    result.configs = enumerator.tableOf(all);
    return result;
}

} // namespace gridtune
