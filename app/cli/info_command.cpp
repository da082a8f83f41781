#include "cli/commands.hpp"

#include "cli/profile_info.hpp"
#include "cli/spec_info.hpp"
#include "cli/sweep_info.hpp"
#include "command_line/load_options.hpp"
#include "command_line/output.hpp"
#include "formats/load_profile.hpp"

#include <algorithm>

namespace gridtune {
namespace {

struct InfoArguments {
    LoadArguments load;
    bool json = false;
};

int runInfo(const InfoArguments& arguments) {
    const std::vector<Path> files = arguments.load.files();
    if (files.size() == 1 && kindOfFile(files[0]) == FileKind::Spec) {
        describeSpec(files[0], arguments.json);
    } else if (std::ranges::any_of(files, [](const Path& file) { return kindOfFile(file) == FileKind::Profile; })) {
        describeProfiles(loadProfiles(files, {.numberStyle = arguments.load.loadOptions().choices.numberStyle}),
                         arguments.json);
    } else {
        describeSweeps(loadAndReport(files, arguments.load.loadOptions()), arguments.json);
    }
    return exitDone;
}

} // namespace

Command infoCommand() {
    const auto arguments = std::make_shared<InfoArguments>();
    std::vector<Option> options = arguments->load.options();
    options.push_back(jsonOption(&arguments->json));
    return {"info", "Say what a file holds, and how it was understood", options,
            [arguments] { return runInfo(*arguments); }};
}

} // namespace gridtune
