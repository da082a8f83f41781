#include "spec/draft/kernel_study.hpp"
#include "support/characters.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridtune::draft {
namespace {

/// Also adds the value to those that are tried. The parameter must exist.
void makeUsual(KernelStudy& study, LaunchGuess& launch, const std::string& name, std::int64_t value) {
    const auto knob = std::ranges::find(launch.parameters, name, &Knob::name);
    knob->usual = value;
    if (!std::ranges::binary_search(knob->values, value)) {
        knob->values.insert(std::ranges::lower_bound(knob->values, value), value);
    }
    for (auto& [word, own] : study.knobs) {
        own.usual = own.name == name ? value : own.usual;
    }
}

/// Returns whether the default now has this block.
bool adoptBlock(KernelStudy& study, LaunchGuess& launch, const std::array<std::uint64_t, 3>& block) {
    std::map<std::string, std::uint64_t> wanted;
    for (std::size_t axis = 0; axis < block.size(); ++axis) {
        const std::string size = axis < launch.block.size() ? launch.block[axis] : "1";
        const bool isParameter = std::ranges::count(launch.parameters, size, &Knob::name) > 0;
        // One parameter may size two axes.
        if (isParameter ? wanted.try_emplace(size, block[axis]).first->second != block[axis]
                        : size != std::to_string(block[axis])) {
            return false;
        }
    }
    for (const auto& [name, size] : wanted) {
        makeUsual(study, launch, name, static_cast<std::int64_t>(size));
    }
    return true;
}

std::string profiledSizes(const std::optional<std::array<std::uint64_t, 3>>& sizes, bool productOnly) {
    return !sizes        ? "unknown"
           : productOnly ? fmt::format("{} in all", sizes->front())
                         : fmt::format("[{}]", fmt::join(*sizes, ", "));
}

} // namespace

std::vector<Words> templateArgumentWords(std::string_view arguments) {
    std::vector<Words> all;
    int depth = 0;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        const char letter = arguments[at];
        depth += letter == '<' || letter == '(' ? 1 : letter == '>' || letter == ')' ? -1 : 0;
        if (at == 0 || (depth == 1 && letter == ',')) {
            all.emplace_back();
        } else if (depth == 1 && letter == ':') {
            all.back().clear(); // types are known without their scopes
        } else if (depth == 1 && (characters::isWordPart(letter) || letter == '-')) {
            // Deeper words are left out: they are casts, as in (int)4, or the arguments of another template.
            const std::string_view word = letter == '-' ? "-" : characters::wordAt(arguments, at);
            all.back().emplace_back(word);
            at += word.size() - 1;
        }
    }
    return all;
}

void adoptKnownLaunch(KernelStudy& study, LaunchGuess& launch, const KnownLaunch& known) {
    if (!known.block && !known.grid) {
        return;
    }
    // A product does not say how the threads were spread over several axes.
    const bool hasBlock =
        known.block && (!known.productsOnly || launch.block.size() == 1) && adoptBlock(study, launch, *known.block);
    const bool isFlat = known.grid && launch.grid.size() == 1 && (*known.grid)[1] == 1 && (*known.grid)[2] == 1;
    if (isFlat && launch.tunesGrid) {
        launch.usualGrid = known.grid->front();
    } else if (isFlat && hasBlock && study.sizes.size() == 1 &&
               launch.grid[0] == "ceil_div(" + study.sizes[0] + ", " + launch.block[0] + ")") {
        launch.coveredSize = known.grid->front() * known.block->front();
    }
    launch.origin =
        fmt::format("The profile has block {} and grid {}. {}", profiledSizes(known.block, known.productsOnly),
                    profiledSizes(known.grid, known.productsOnly),
                    hasBlock ? "The default has that block." : "The default is a guess: make it match.");
}

} // namespace gridtune::draft
