#include "spec/argument_builder.hpp"

#include "spec/element_type.hpp"
#include "spec/elements.hpp"
#include "support/absolute_path.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

#include <cmath>

namespace gridtune {
namespace {

Fill dataFill(std::string bytes) {
    Fill fill{.kind = Fill::Kind::Data, .dataDigest = digestOf(bytes)};
    fill.data = std::make_shared<const std::string>(std::move(bytes));
    return fill;
}

std::size_t alignedUp(std::size_t offset, std::size_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

/// An argument with the room that it takes in a struct. A vector type is aligned more strictly than its lanes, which is
/// all that an Argument tells of it, so structs get explicit padding where the two differ.
struct PlacedArgument {
    Argument argument;
    std::size_t size = 0;
    std::size_t alignment = 1;
    std::size_t laneAlignment = 1;
};

class ArgumentBuilder {
public:
    ArgumentBuilder(const SpecCell& cell, const DeviceInfo& device, DataFiles* files)
        : m_cell(cell), m_device(device), m_files(files) {}

    PlacedArgument build(const ArgumentDefinition& definition) const {
        return definition.kind == Argument::Kind::Struct ? buildStruct(definition) : buildElements(definition);
    }

private:
    PlacedArgument buildStruct(const ArgumentDefinition& definition) const {
        PlacedArgument whole{{.name = definition.name, .kind = Argument::Kind::Struct}};
        const auto padFor = [&whole](std::size_t alignment, std::size_t laneAlignment) {
            const std::size_t wanted = alignedUp(whole.size, alignment);
            if (wanted != alignedUp(whole.size, laneAlignment)) {
                whole.argument.fields.push_back(
                    {"(padding)", Argument::Kind::Array, ScalarType::UInt8, wanted - whole.size});
            }
            whole.size = wanted;
        };
        for (const ArgumentDefinition& member : definition.fields) {
            PlacedArgument field = build(member);
            padFor(field.alignment, field.laneAlignment);
            whole.size += field.size;
            whole.alignment = std::max(whole.alignment, field.alignment);
            whole.laneAlignment = std::max(whole.laneAlignment, field.laneAlignment);
            whole.argument.fields.push_back(std::move(field.argument));
        }
        padFor(whole.alignment, whole.laneAlignment);
        return whole;
    }

    PlacedArgument buildElements(const ArgumentDefinition& definition) const {
        const std::string typeName(trim(definition.type.expand(m_cell.slots())));
        const auto type = elementTypeFromName(typeName);
        if (!type) {
            definition.type.place.fail(unknownTypeMessage(typeName));
        }
        Argument argument{definition.name, definition.kind, type->scalar, countOfElements(definition, *type),
                          definition.role};
        if (argument.kind == Argument::Kind::Scalar && type->lanes > 1) {
            argument.kind = Argument::Kind::Array;
        }
        argument.fill = buildFill(definition.fill, argument);
        if (argument.kind == Argument::Kind::Buffer) {
            return {std::move(argument), 8, 8, 8};
        }
        const std::size_t lane = sizeOf(type->scalar);
        const std::size_t alignment =
            type->lanes == 3 ? lane : std::min<std::size_t>(type->size(), m_device.backend == "cuda" ? 16 : 32);
        const std::size_t size = argument.count * lane;
        return {std::move(argument), size, alignment, lane};
    }

    std::uint64_t countOfElements(const ArgumentDefinition& definition, ElementType type) const {
        if (definition.count) {
            return m_cell.amount(*definition.count, 1) * type.lanes;
        }
        const bool isListed = definition.fill.kind == Fill::Kind::Data && !definition.fill.file;
        return isListed ? alignedUp(definition.fill.numbers.size(), type.lanes) : type.lanes;
    }

    long double numberIn(const Formula& formula, ScalarType type) const {
        const long double number = m_cell.number(formula);
        if (!typeHolds(type, number)) {
            const std::string message = describeNumber(number) + " does not fit " + describeLimits(type);
            if (!isFloating(type) && number != std::floor(number)) {
                m_cell.fail(formula, message + "; use '//' or ceil_div, or a floating type");
            }
            m_cell.reject(formula, message + "; change the value or the type");
        }
        return number;
    }

    Value valueIn(const Formula& formula, ScalarType type) const {
        const long double number = numberIn(formula, type);
        if (isFloating(type)) {
            return static_cast<double>(number);
        }
        return static_cast<std::int64_t>(number >= 0x1p63L ? number - 0x1p64L : number);
    }

    Fill buildFill(const FillDefinition& definition, const Argument& argument) const {
        Fill fill{definition.kind};
        const std::vector<Formula>& numbers = definition.numbers;
        if (fill.kind == Fill::Kind::Constant) {
            fill.value = valueIn(numbers[0], argument.type);
        } else if (fill.kind == Fill::Kind::Random && !numbers.empty()) {
            fill.range = {valueIn(numbers[0], argument.type), valueIn(numbers[1], argument.type)};
            if (m_cell.number(numbers[0]) > m_cell.number(numbers[1])) {
                m_cell.reject(numbers[1], "the highest value lies below the lowest; give the lowest first");
            }
        } else if (fill.kind == Fill::Kind::Permutation && !typeHolds(argument.type, argument.count - 1)) {
            definition.place.fail("a permutation of " + countOf(argument.count, "element") + " does not fit " +
                                  describeLimits(argument.type) + "; use a wider type");
        } else if (fill.kind == Fill::Kind::Data && (!definition.file || m_files != nullptr)) {
            fill = definition.file ? fileFill(*definition.file, argument.type) : listFill(numbers, argument.type);
            const std::size_t found = fill.data->size() / sizeOf(argument.type);
            if (found != argument.count) {
                definition.place.fail("this holds " + countOf(found, "number") + ", but '" + argument.name +
                                      "' needs " + std::to_string(argument.count) + "; change the count or the data");
            }
        }
        return fill;
    }

    Fill listFill(const std::vector<Formula>& numbers, ScalarType type) const {
        std::string bytes;
        for (const Formula& formula : numbers) {
            appendElement(bytes, type, numberIn(formula, type));
        }
        return dataFill(std::move(bytes));
    }

    Fill fileFill(const Pattern& file, ScalarType type) const {
        const Path path = absolutePath(m_cell.definition().folder / file.expand(m_cell.slots()));
        try {
            return m_files->fill(path, type);
        } catch (const InputError& problem) {
            file.place.fail(problem.what());
        }
    }

    const SpecCell& m_cell;
    const DeviceInfo& m_device;
    DataFiles* m_files;
};

} // namespace

Fill DataFiles::fill(const Path& path, ScalarType type) {
    const std::scoped_lock lock(m_mutex);
    auto found = m_fills.find({path, type});
    if (found == m_fills.end()) {
        found = m_fills.emplace(std::pair(path, type), dataFill(readNpyFile(path, type))).first;
    }
    return found->second;
}

std::vector<Argument> buildArguments(const std::vector<ArgumentDefinition>& definitions, const SpecCell& cell,
                                     const DeviceInfo& device, DataFiles* files) {
    const ArgumentBuilder builder(cell, device, files);
    std::vector<Argument> arguments;
    arguments.reserve(definitions.size());
    for (const ArgumentDefinition& definition : definitions) {
        arguments.push_back(builder.build(definition).argument);
    }
    return arguments;
}

} // namespace gridtune
