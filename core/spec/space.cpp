#include "spec/space.hpp"

#include "spec/argument_builder.hpp"
#include "spec/enumeration.hpp"
#include "spec/kernel_inputs.hpp"

#include "support/random.hpp"

#include <algorithm>
#include <numeric>

namespace gridtune {
namespace {

constexpr int referenceDraws = 200000;

std::vector<Operand> slotsOfDevice(const SpecDefinition& definition, const DeviceInfo& device) {
    std::vector<Operand> slots{integerOperand(device.cuCount), integerOperand(device.warpSize),
                               integerOperand(device.maxBlockSize), unsignedOperand(device.maxSharedBytes),
                               boolOperand(device.isHost())}; // in the order of deviceVariables
    slots.resize(definition.names.size());
    return slots;
}

/// Its expressions may use any of its plain fields, so those come first.
Fields evaluateCase(const CaseDefinition& workload, const Names& names, std::vector<Operand> slots) {
    Fields fields(workload.fields.size());
    for (const bool plain : {true, false}) {
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const auto& [slot, formula] = workload.fields[i];
            if (formula.source.empty() == plain) {
                fields[i] = {names[slot], formula.value(slots)};
                slots[slot] = operandOf(fields[i].value);
            }
        }
    }
    return fields;
}

void bindPoint(const PointTable& table, PointIndex point, std::size_t firstSlot, std::vector<Operand>& slots) {
    for (std::size_t column = 0; column < table.names().size(); ++column) {
        if (table.code(point, column) != PointTable::absent) {
            slots[firstSlot + column] = operandOf(table.levels(column)[table.code(point, column)]);
        }
    }
}

} // namespace

struct Space::State {
    std::shared_ptr<const SpecDefinition> definition;
    DeviceInfo device;
    PointTable cases;
    std::vector<std::vector<Operand>> caseSlots;
    Enumeration enumeration;
    std::size_t configurations = 0;
    double combinations = 1;
    bool isListed = true;
    std::vector<std::size_t> gridLevels; // of a space that is not listed: later levels are the default's alone
    std::optional<ConfigIndex> defaultConfig;
    std::vector<ConfigIndex> referenceConfigs; // by case

    DataFiles files;
    std::mutex sourcesMutex;
    std::optional<Sources> sources;

    /// Returns the place of each case.
    std::vector<Place> evaluateCases(const std::vector<Operand>& deviceSlots) {
        std::vector<Place> places;
        for (const CaseDefinition& workload : definition->cases) {
            if (cases.add(evaluateCase(workload, definition->names, deviceSlots)) == places.size()) {
                places.push_back(workload.place);
            }
        }
        for (CaseIndex workload = 0; workload < cases.size(); ++workload) {
            bindPoint(cases, workload, deviceVariables.size(), caseSlots.emplace_back(deviceSlots));
        }
        return places;
    }

    void addDefault(const std::vector<Axis>& axes, Slots deviceSlots) {
        Fields fields;
        for (std::size_t i = 0; i < axes.size(); ++i) {
            // Where the grid has 2.0, a default of 2 means that value.
            const Value value = (*definition->defaults)[i].value(deviceSlots);
            const auto same = std::ranges::find_if(
                axes[i], [&value](Operand other) { return compare(Operator::Equal, other, operandOf(value)); });
            const auto whole = wholeNumberOf(operandOf(value));
            const bool takesIntegers = axes[i].front().kind == Operand::Kind::Integer;
            fields.push_back({definition->parameters[i].name, same != axes[i].end()    ? valueOf(*same)
                                                              : whole && takesIntegers ? Value(*whole)
                                                                                       : value});
        }
        defaultConfig = enumeration.configs.add(fields);
    }

    /// For each case, whether the constraints pass. One that cannot be evaluated does not.
    std::vector<bool> verdictsOn(const Fields& config) const {
        std::uint64_t steps = 0;
        return verdictsOn(config, steps);
    }

    std::vector<bool> verdictsOn(const Fields& config, std::uint64_t& steps) const {
        std::vector<bool> verdicts(cases.size());
        const PointTable& table = enumeration.configs;
        std::vector<Operand> values;
        for (std::size_t column = 0; column < table.names().size(); ++column) {
            const Value* value = findValue(config, table.names()[column]);
            const auto onGrid = std::span(table.levels(column)).first(gridLevels[column]);
            if (value == nullptr || config.size() != gridLevels.size() ||
                std::ranges::find(onGrid, *value) == onGrid.end()) {
                return verdicts;
            }
            values.push_back(operandOf(*value));
            steps += onGrid.size() / 32;
        }
        for (CaseIndex workload = 0; workload < cases.size(); ++workload) {
            ++steps;
            std::vector<Operand> slots = caseSlots[workload];
            std::ranges::copy(values, slots.begin() + static_cast<std::ptrdiff_t>(definition->firstParameterSlot));
            verdicts[workload] = std::ranges::all_of(definition->constraints, [&](const Formula& constraint) {
                try {
                    return holdsFor(constraint.expression, slots, steps);
                } catch (const ExpressionError&) {
                    return false;
                }
            });
        }
        return verdicts;
    }

    ConfigIndex append(const Fields& config, const std::vector<bool>& verdicts) {
        const ConfigIndex index = enumeration.configs.add(config);
        for (CaseIndex workload = 0; workload < cases.size(); ++workload) {
            enumeration.allowed[workload].resize(enumeration.configs.size());
            enumeration.allowed[workload][index] = verdicts[workload];
        }
        return index;
    }

    /// Without a default, each case needs a config to check the others against: the first values, or else a draw.
    void startUnlisted(const std::vector<Axis>& axes) {
        isListed = false;
        PointTable& table = enumeration.configs;
        for (std::size_t i = 0; i < axes.size(); ++i) {
            table.addColumn(definition->parameters[i].name);
            for (const Operand value : axes[i]) {
                table.addLevel(i, valueOf(value));
            }
            gridLevels.push_back(table.levels(i).size());
        }
        enumeration.allowed.resize(cases.size());
        enumeration.flagsOfCase.resize(cases.size());
        std::iota(enumeration.flagsOfCase.begin(), enumeration.flagsOfCase.end(), std::size_t{0});

        std::vector<bool> lacking(cases.size(), !definition->defaults);
        Random random(0);
        std::uint64_t steps = 0;
        for (int draw = 0; std::ranges::count(lacking, true) > 0; ++draw) {
            if (draw == referenceDraws || steps > mostSteps) {
                definition->parametersPlace.fail(
                    "the space is too large to enumerate, and no config that was drawn from it passes "
                    "the constraints in every case; give a \"default\", or loosen them");
            }
            Fields config;
            for (std::size_t i = 0; i < axes.size(); ++i) {
                config.push_back({table.names()[i], table.levels(i)[draw == 0 ? 0 : random.below(gridLevels[i])]});
            }
            const std::vector<bool> verdicts = verdictsOn(config, steps);
            for (CaseIndex workload = 0; workload < cases.size(); ++workload) {
                if (lacking[workload] && verdicts[workload]) {
                    append(config, verdicts);
                    lacking[workload] = false;
                }
            }
        }
    }

    SpecCell cell(ConfigIndex config, CaseIndex workload) const {
        std::vector<Operand> slots = caseSlots.at(workload);
        bindPoint(enumeration.configs, config, definition->firstParameterSlot, slots);
        return {*definition, std::move(slots)};
    }

    void requireKernel() const {
        if (definition->command) {
            throw InputError({definition->parametersPlace.location.file},
                             "this spec times a program, so there is no kernel to compile");
        }
    }

    Job job(const CallDefinition& call, const SpecCell& cell, DataFiles* dataFiles) const {
        requireKernel();
        Job job{buildSettings(*definition, cell.slots()), cell.call(call)};
        job.build.functions.push_back(job.kernel.function);
        if (definition->setup) {
            job.setup = cell.call(*definition->setup);
            if (job.setup->function != job.kernel.function) {
                job.build.functions.push_back(job.setup->function);
            }
        }
        job.arguments = buildArguments(definition->arguments, cell, device, dataFiles);
        job.symbols = buildArguments(definition->symbols, cell, device, dataFiles);
        for (const Argument& symbol : job.symbols) {
            job.build.symbols.push_back(symbol.name);
        }
        return job;
    }
};

Space::Space(const Spec& spec, const DeviceInfo& device, Listing listing) : m_state(std::make_unique<State>()) {
    State& state = *m_state;
    const SpecDefinition& definition = *spec.definition;
    state.definition = spec.definition;
    state.device = device;
    const std::vector<Operand> deviceSlots = slotsOfDevice(definition, device);
    const std::vector<Place> casePlaces = state.evaluateCases(deviceSlots);
    Scratch scratch;
    const std::vector<Axis> axes = evaluateAxes(definition, deviceSlots, scratch);
    for (const Axis& axis : axes) {
        state.combinations *= static_cast<double>(axis.size());
    }
    try {
        state.enumeration = enumerateConfigs(definition, axes, state.caseSlots);
    } catch (const SpaceTooLarge&) {
        if (listing == Listing::Required) {
            throw;
        }
        state.startUnlisted(axes);
    }
    state.configurations = configs().size();
    if (definition.defaults) {
        state.addDefault(axes, deviceSlots);
    }
    for (CaseIndex workload = 0; workload < cases().size(); ++workload) {
        ConfigIndex config = state.defaultConfig.value_or(0);
        while (!allows(config, workload)) {
            if (++config == configs().size()) {
                casePlaces[workload].fail("no config passes the constraints in this case; remove it, or loosen them");
            }
        }
        state.referenceConfigs.push_back(config);
        // One job of each case brings out the spec's faults now, while it is being edited.
        if (definition.command) {
            invocation(config, workload, 0);
            continue;
        }
        try {
            state.job(definition.call, state.cell(config, workload), nullptr);
            work(config, workload);
            if (definition.reference) {
                state.cell(config, workload).call(*definition.reference);
            }
        } catch (const CellFailure&) {
            continue; // a result of that config, which its sweep reports
        }
    }
}

Space::Space(Space&&) noexcept = default;
Space::~Space() = default;

const PointTable& Space::cases() const {
    return m_state->cases;
}

const PointTable& Space::configs() const {
    return m_state->enumeration.configs;
}

std::size_t Space::configurations() const {
    return m_state->configurations;
}

bool Space::isListed() const {
    return m_state->isListed;
}

bool Space::accepts(const Fields& config) const {
    if (isListed()) {
        return configs().find(config).value_or(PointTable::absent) < configurations();
    }
    return std::ranges::count(m_state->verdictsOn(config), true) > 0;
}

std::optional<ConfigIndex> Space::add(const Fields& config) {
    const auto known = configs().find(config);
    if (known || !accepts(config)) {
        return known;
    }
    return m_state->append(config, m_state->verdictsOn(config));
}

double Space::combinations() const {
    return m_state->combinations;
}

std::optional<ConfigIndex> Space::defaultConfig() const {
    return m_state->defaultConfig;
}

bool Space::allows(ConfigIndex config, CaseIndex workload) const {
    const Enumeration& enumeration = m_state->enumeration;
    return config == m_state->defaultConfig || enumeration.allowed[enumeration.flagsOfCase.at(workload)].at(config);
}

Invocation Space::invocation(ConfigIndex config, CaseIndex workload, std::size_t label) const {
    const SpecCell cell = m_state->cell(config, workload);
    return invocationOf(m_state->definition->command.value(), label, {cell.slots().begin(), cell.slots().end()});
}

const Sources& Space::sources() const {
    State& state = *m_state;
    state.requireKernel();
    const std::scoped_lock lock(state.sourcesMutex);
    const auto valuesOf = [&state](std::size_t slot) -> std::vector<Operand> {
        if (slot < deviceVariables.size()) {
            return {state.caseSlots[0][slot]};
        }
        const std::size_t firstParameter = state.definition->firstParameterSlot;
        const std::vector<Value>& levels = slot < firstParameter
                                               ? state.cases.levels(slot - deviceVariables.size())
                                               : state.enumeration.configs.levels(slot - firstParameter);
        std::vector<Operand> values(levels.size());
        std::ranges::transform(levels, values.begin(), operandOf);
        return values;
    };
    if (!state.sources) {
        state.sources = collectSources(*state.definition, state.cell(referenceConfig(0), 0).slots(), valuesOf);
    }
    return *state.sources;
}

Job Space::job(ConfigIndex config, CaseIndex workload) const {
    return m_state->job(m_state->definition->call, m_state->cell(config, workload), &m_state->files);
}

ConfigIndex Space::referenceConfig(CaseIndex workload) const {
    return m_state->referenceConfigs.at(workload);
}

std::optional<Job> Space::referenceJob(CaseIndex workload) const {
    if (verification() == Verification::Unchecked) {
        return std::nullopt;
    }
    const SpecDefinition& definition = *m_state->definition;
    return m_state->job(definition.reference ? *definition.reference : definition.call,
                        m_state->cell(referenceConfig(workload), workload), &m_state->files);
}

Verification Space::verification() const {
    return m_state->definition->verification;
}

Tolerance Space::tolerance() const {
    return m_state->definition->tolerance;
}

Work Space::work(ConfigIndex config, CaseIndex workload) const {
    const SpecCell cell = m_state->cell(config, workload);
    const auto amountOf = [&cell](const std::optional<Formula>& formula) -> std::optional<double> {
        try {
            if (formula && cell.number(*formula) < 0) {
                cell.reject(*formula, "this must not be negative");
            }
            return formula ? std::optional(static_cast<double>(cell.number(*formula))) : std::nullopt;
        } catch (const CellFailure&) {
            return std::nullopt; // the config can still be timed; only its rates are unknown
        }
    };
    return {amountOf(m_state->definition->flops), amountOf(m_state->definition->bytes)};
}

double Space::timeoutSeconds() const {
    return m_state->definition->timeoutSeconds;
}

} // namespace gridtune
