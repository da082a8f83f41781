// libFuzzer's entry. $GRIDTUNE_FUZZ_TARGET names the target.

#include "fuzz/targets.hpp"
#include "model/error.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>

namespace gridtune::fuzz {
namespace {

const FuzzTarget& chosenTarget() {
    const char* name = std::getenv("GRIDTUNE_FUZZ_TARGET");
    const auto found = std::ranges::find(fuzzTargets(), name == nullptr ? "" : name, &FuzzTarget::name);
    if (found == fuzzTargets().end()) {
        std::cerr << "Set GRIDTUNE_FUZZ_TARGET to one of:\n";
        for (const FuzzTarget& target : fuzzTargets()) {
            std::cout << target.name << '\n';
        }
        std::exit(2);
    }
    return *found;
}

/// Keeps the shortest input for each kind of message. The process is sound, so fuzzing goes on.
/// Outside a folder of `scripts/fuzz`, the input is being run again, and fails.
void keepFinding(std::string_view input, const std::string& message) {
    if (!std::filesystem::is_directory("findings")) {
        std::cerr << "FINDING: " << message << '\n';
        std::abort();
    }
    std::string kind = message.substr(0, message.find('\''));
    std::erase_if(kind, [](char letter) { return letter >= '0' && letter <= '9'; });
    const Path path = "findings/thrown-" + digestOf(kind.substr(0, 60)).substr(0, 8);
    std::error_code isNew;
    if (const auto size = std::filesystem::file_size(path, isNew); isNew || input.size() < size) {
        std::cerr << "FINDING " << path.string() << ": " << message << '\n';
        writeFile(path, input);
    }
}

/// Changes a number or a line, which leaves a text well formed far more often than changing bytes does.
void changeText(std::string& text, Random& random) {
    static const auto edges =
        split(",0,-1,1,2,0.0,-0.5,1e308,-1e308,1.7e308,1e300,1e-300,5e-324,1e19,1e15,nan,inf,null,"
              "2147483647,2147483648,4294967296,1000000000,9223372036854775807,"
              "-9223372036854775808,8999999999999999999,18446744073709551615",
              ',');
    const std::size_t at = random.below(text.size() + 1);
    const std::size_t digit = text.find_first_of("0123456789", at);
    if (digit != std::string::npos && random.below(4) > 0) {
        const std::size_t begin = text.find_last_not_of("0123456789.", digit) + 1;
        text.replace(begin, text.find_first_not_of("0123456789.", digit) - begin, edges[random.below(edges.size())]);
        return;
    }
    const std::size_t begin = text.rfind('\n', at) + 1;
    const std::string line = text.substr(begin, text.find('\n', begin) - begin + 1);
    text.replace(begin, line.size(), random.below(2) == 0 ? "" : line + line);
}

} // namespace
} // namespace gridtune::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    gridtune::Random random(seed);
    if (random.below(3) > 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    std::string text(data, data + size);
    gridtune::fuzz::changeText(text, random);
    return text.copy(reinterpret_cast<char*>(data), room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gridtune;
    constexpr int keepOutOfCorpus = -1;
    static const fuzz::FuzzTarget& target = fuzz::chosenTarget();
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    try {
        return target.read(input) ? 0 : keepOutOfCorpus;
    } catch (const InputError&) {
        return 0;
    } catch (const std::exception& problem) {
        fuzz::keepFinding(input, problem.what());
        return 0;
    }
}
// NOLINTEND(readability-identifier-naming)
