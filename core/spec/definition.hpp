#pragma once

// A spec as it was read. Only core/spec looks inside.

#include "spec/formula.hpp"
#include "spec/spec.hpp"

namespace gridtune {

inline constexpr std::array<std::string_view, 5> deviceVariables{"cu_count", "warp_size", "max_block_size",
                                                                 "max_shared_bytes", "is_host"};

/// Of parameters and case fields together.
inline constexpr std::size_t mostNames = 1000;

struct RangeDefinition {
    Formula from;
    Formula to;
    Formula stride;
    bool multiplies = false;
};

struct ParameterDefinition {
    std::string name;
    Place place;
    std::vector<Formula> values; // empty for a range
    std::optional<RangeDefinition> range;
};

struct CaseDefinition {
    Place place;
    std::vector<std::pair<std::size_t, Formula>> fields; // with their slots
};

struct LaunchDefinition {
    std::vector<Formula> block;
    std::vector<Formula> grid;
    Formula sharedBytes;
};

struct CallDefinition {
    Pattern function;
    LaunchDefinition launch;
};

struct FillDefinition {
    Fill::Kind kind = Fill::Kind::Zero;
    Place place;
    std::vector<Formula> numbers; // a Constant's value, a Random's bounds if it has any, or the elements of Data
    std::optional<Pattern> file;  // where Data comes from instead
};

struct ArgumentDefinition {
    std::string name;
    Place place;
    Argument::Kind kind = Argument::Kind::Scalar;
    Pattern type;
    std::optional<Formula> count; // without it, one element, or as many as the fill lists
    Argument::Role role = Argument::Role::In;
    FillDefinition fill;
    std::vector<ArgumentDefinition> fields;
};

struct KernelDefinition {
    Path source; // as the system resolves it, so not normalised
    Place sourcePlace;
    std::vector<std::pair<std::string, Pattern>> defines;
    std::vector<Path> includeDirs;
    std::vector<Pattern> options;
    CompilerChoice compiler = CompilerChoice::Auto;
};

/// Words of a command line, which are left out unless their condition holds.
struct WordsDefinition {
    std::optional<Formula> condition;
    std::vector<Pattern> words;
};

struct CommandDefinition {
    Names names; // the spec's, and then the labels' fields
    CommandSettings settings;
    std::vector<std::vector<Value>> labelValues; // by label
    std::vector<WordsDefinition> argv;
    std::vector<std::pair<std::string, Pattern>> environment;
    Pattern folder;
    std::vector<Pattern> depends;
};

struct SpecDefinition {
    Path folder;
    /// The names of the slots: the device's variables, then the case fields, then the parameters.
    Names names;
    std::size_t firstParameterSlot = 0;

    /// With it, there is no kernel, no launch and no argument.
    std::optional<CommandDefinition> command;
    KernelDefinition kernel;
    CallDefinition call;
    std::optional<CallDefinition> setup;
    std::vector<CaseDefinition> cases; // at least one
    std::vector<ParameterDefinition> parameters;
    Place parametersPlace;
    std::optional<std::vector<Formula>> defaults; // in the order of `parameters`
    std::vector<Formula> constraints;
    std::vector<ArgumentDefinition> arguments;
    std::vector<ArgumentDefinition> symbols;
    std::optional<Formula> flops;
    std::optional<Formula> bytes;
    Verification verification = Verification::Consistent;
    std::optional<CallDefinition> reference; // if Verified
    Tolerance tolerance;
    double timeoutSeconds = 10;
};

/// Reads `cases`, `parameters`, `default` and `constraints`, and so sets the names. Throws InputError.
void readSpaceKeys(const DocumentNode& root, SpecDefinition& definition);

/// Reads `command`, `labels` and `repeats`. Throws InputError.
CommandDefinition readCommand(const DocumentNode& root, const Names& names);
/// `slots` are the spec's. Throws InputError.
Invocation invocationOf(const CommandDefinition& command, std::size_t label, std::vector<Operand> slots);

enum class ArgumentList : std::uint8_t { Arguments, Fields, Symbols };
/// Throws InputError.
std::vector<ArgumentDefinition> readArguments(const DocumentNode& list, ArgumentList which, const Names& names);

} // namespace gridtune
