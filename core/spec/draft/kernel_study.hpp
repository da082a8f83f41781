#pragma once

// One kernel under study, and the guesses made about it.

#include "spec/draft.hpp"
#include "spec/draft/declarations.hpp"
#include "spec/element_type.hpp"

namespace gridtune::draft {

/// An upper limit of an index, as one product: 4 * rows * cols.
struct Bound {
    double factor = 1;
    std::multiset<std::string> sizes;
    bool rough = false;   // an offset was dropped, so the index may pass it a little
    bool ofBlock = false; // a block's number, which times the block's share is still within the size

    std::string text() const;
};

/// A macro or a template parameter that the spec sets, or a dimension of the launch.
struct Knob {
    std::string name;  // in the spec
    std::string macro; // if it is one
    std::int64_t usual = 1;
    std::vector<std::int64_t> values;
};

/// An argument, a field or a symbol, with its aliases resolved.
struct Input {
    Variable variable;
    std::string path; // as the kernel's code spells it: "params.n"
    std::optional<ElementType> type;
    std::vector<Input> fields; // of a struct, or of the struct that it points to
    bool isEnumeration = false;
    std::string size; // the case field that it is set to, if it is a size

    bool isInteger() const { return type && !isFloating(type->scalar) && type->scalar != ScalarType::Bool; }
};

struct KernelStudy {
    Declarations declarations; // with the kernel's own template parameters and constants
    Function kernel;
    std::string function; // with its template arguments
    Words code;           // its body, and those of the functions and macros that it uses
    std::vector<Input> arguments;
    std::vector<Input> symbols;
    std::vector<const Input*> inputs;  // all of those, and their fields
    std::vector<std::string> sizes;    // case fields; at least one
    std::map<std::string, Knob> knobs; // by their names in the code
    std::array<Bound, 3> extents;      // what the grid covers

    const Input* input(const std::string& path) const;
    /// The value of a constant expression, with each knob at its usual value.
    std::optional<std::int64_t> constant(WordSpan words) const;
    /// The same as an expression of the spec, in which knobs stay names.
    std::optional<std::string> formula(WordSpan words) const;
    Bound bound(WordSpan expression) const;
    /// What the code compares a variable with, as the n of "i < n": the first limit with a size in it, else the first.
    /// A loop over a tile may use the same name for another variable.
    std::optional<WordSpan> guardOf(const std::string& variable) const;
};

/// Throws InputError if the kernel takes what a spec cannot give.
std::unique_ptr<KernelStudy> studyKernel(Declarations declarations, const Function& kernel, const KnownLaunch& known);
/// The words of each argument in "<float, (int)4>".
std::vector<Words> templateArgumentWords(std::string_view arguments);
/// Whether an integer of this name is small whatever the problem's size, as a radius is; and if so, a value for it.
std::optional<std::int64_t> smallValueFor(const std::string& name);

struct LaunchGuess {
    std::vector<Knob> parameters;
    Words block;
    Words grid;
    std::string sharedBytes;
    Words constraints;
    bool tunesGrid = false;

    // From a profile.
    std::string origin; // a sentence for the spec
    std::optional<std::uint64_t> usualGrid;
    std::optional<std::uint64_t> coveredSize; // the one size of the case, for which the default has the profile's grid
};

/// Sets the study's extents, too.
LaunchGuess guessLaunch(KernelStudy& study);
/// Makes as much of the profile's launch the default as the guess has room for.
void adoptKnownLaunch(KernelStudy& study, LaunchGuess& launch, const KnownLaunch& known);

struct InputsGuess {
    std::string arguments; // the lines of the two lists
    std::string symbols;
    std::size_t rank = 1;       // the most sizes that one buffer multiplies
    std::string outputPerBlock; // a buffer whose contents depend on the launch
};

InputsGuess guessInputs(const KernelStudy& study);

/// As JSON.
std::string quotedJson(const std::string& text);
/// A number as it is, and an expression in quotes.
std::string formulaJson(const std::string& text);

} // namespace gridtune::draft
