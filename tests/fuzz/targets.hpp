#pragma once

// What libFuzzer calls, and what the replay test calls with the inputs under tests/fuzz/inputs. See docs/fuzzing.md.

#include <span>
#include <stdexcept>
#include <string_view>

namespace gridtune::fuzz {

struct FuzzTarget {
    std::string_view name;
    /// Gives false if the input is another target's kind. It may throw InputError; anything else is a finding.
    bool (*read)(std::string_view input);
};

std::span<const FuzzTarget> fuzzTargets();

/// Throws a finding unless the invariant holds.
inline void require(bool holds, const char* invariant) {
    if (!holds) {
        throw std::logic_error(invariant);
    }
}

bool readSpec(std::string_view input);
bool readExpression(std::string_view input);
bool readKernelSource(std::string_view input);
bool readCsv(std::string_view input);
bool readSweeps(std::string_view input, std::string_view format);
bool readNvidiaProfile(std::string_view input, bool ofNcu);
bool readAmdProfile(std::string_view input);
bool readRocpd(std::string_view input);
bool readChromeTrace(std::string_view input);
bool readMessage(std::string_view input);
bool mergeHeader(std::string_view input);
bool readOtherFile(std::string_view input);

} // namespace gridtune::fuzz
