#pragma once

#include "support/json.hpp"

namespace gridtune::test {

struct ProgramRun {
    int exitCode = -1;
    std::string output;
    std::string errors;

    Json json() const;
};

/// Runs the built `gridtune` to its end. `environment` holds "NAME=value" entries to add.
ProgramRun runGridtune(std::vector<std::string> arguments, const std::vector<std::string>& environment = {});

/// The processes whose environment holds `marker`.
std::vector<int> processesMarked(const std::string& marker);

} // namespace gridtune::test
