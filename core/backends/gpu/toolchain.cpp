#include "backends/gpu/toolchain.hpp"

#include "support/process.hpp"
#include "support/text.hpp"

#include <cstdlib>

namespace gridtune::gpu {

std::string runCompiler(const Path& program, const CompileUnit& unit, const std::vector<std::string>& more,
                        const std::vector<std::string>& environment) {
    std::vector<std::string> argv{program.string()};
    argv.insert(argv.end(), unit.arguments().begin(), unit.arguments().end());
    argv.insert(argv.end(), more.begin(), more.end());
    // Its temporary files then go when the unit's do.
    std::vector<std::string> variables = environment;
    variables.push_back("TMPDIR=" + unit.folder().string());
    // Its messages are searched for errors, and stored.
    variables.emplace_back("LC_ALL=C");
    ProcessResult result = runProcess(argv, variables);
    if (!result.end.succeeded()) {
        unit.fail(trim(result.output).empty() ? program.string() + " ended with " + result.end.describe()
                                              : result.output);
    }
    return std::move(result.output);
}

std::string lineFrom(std::string_view text, std::string_view part) {
    const std::size_t start = text.find(part);
    if (start == std::string_view::npos) {
        return {};
    }
    text.remove_prefix(start);
    return std::string(trim(text.substr(0, text.find('\n'))));
}

std::string settingsOf(std::initializer_list<const char*> variables) {
    std::string text;
    for (const char* variable : variables) {
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') {
            text += std::string(", ") + variable + "=" + value;
        }
    }
    return text;
}

} // namespace gridtune::gpu
