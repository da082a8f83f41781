#include "support/program.hpp"

#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/system_files.hpp"

#include <fcntl.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace gridtune::test {

Json ProgramRun::json() const {
    return parseJson(output);
}

ProgramRun runGridtune(std::vector<std::string> arguments, const std::vector<std::string>& environment) {
    arguments.insert(arguments.begin(), gridtuneProgram().string());
    PipeEnds output = makePipe();
    PipeEnds errors = makePipe();
    const int id = spawnProcess(
        arguments, {.output = output.writeEnd.get(), .errors = errors.writeEnd.get(), .environment = environment});
    output.writeEnd.close();
    errors.writeEnd.close();
    ProgramRun run;
    std::thread errorReader([&] { errors.readEnd.readAll(run.errors); });
    output.readEnd.readAll(run.output);
    errorReader.join();
    run.exitCode = waitForProcess(id).exitCode;
    return run;
}

std::vector<int> processesMarked(const std::string& marker) {
    std::vector<int> found;
    for (const Path& entry : entriesOfFolder("/proc")) {
        std::string environment;
        Descriptor(::open((entry / "environ").c_str(), O_RDONLY | O_CLOEXEC)).readAll(environment);
        if (environment.find(marker) != std::string::npos) {
            found.push_back(std::stoi(entry.filename()));
        }
    }
    return found;
}

} // namespace gridtune::test
