#include "cli/commands.hpp"

#include "cli/select_summary.hpp"
#include "cli/selection_arguments.hpp"
#include "command_line/output.hpp"
#include "run/inspect/stale.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// Returns how many choices are not known to be current.
std::size_t checkSources(SelectedStudy& study, const Path& firstFile) {
    std::size_t doubtful = 0;
    for (Selection& selection : study.selections) {
        const SourceChanges changes = flagStale(selection, std::filesystem::absolute(firstFile).parent_path());
        if (selection.config && selection.stale != false) {
            ++doubtful;
            const std::string remark = selection.stale ? selection.warnings.back()
                                       : changes.missing.empty()
                                           ? "the data names no source, so it cannot be checked"
                                           : join(changes.missing, ", ") + " cannot be read, so it cannot be checked";
            study.warnings.push_back(selection.ranking.sweep().group + " on " + selection.target + ": " + remark);
        }
    }
    return doubtful;
}

int runSelect(const SelectionArguments& arguments, bool checkStale, bool json) {
    SelectedStudy study = arguments.select();
    const std::size_t doubtful = checkStale ? checkSources(study, arguments.files().front()) : 0;
    const std::vector<Selection>& selections = study.selections;
    const bool any = std::any_of(selections.begin(), selections.end(), [](const Selection& s) { return s.config; });
    printWarnings(study.warnings);
    if (json) {
        printSelectionsJson(study, arguments.selectionOptions().policy);
    } else if (any) {
        printSelections(selections);
    }
    if (!any) {
        throw Error("nothing to select: " + (selections.empty() ? "there are no measurements" : selections[0].reason));
    }
    if (doubtful > 0) {
        throw Error("--stale: " + countOf(doubtful, "choice") + " cannot be shown to rest on today's source");
    }
    return exitDone;
}

} // namespace

Command selectCommand() {
    const auto arguments = std::make_shared<SelectionArguments>();
    const auto json = std::make_shared<bool>(false);
    std::vector<Option> options = arguments->options();
    const auto stale = std::make_shared<bool>(false);
    options.push_back(
        {"--stale", stale.get(), "Fail if a choice's source has changed since it was measured, or cannot be read"});
    options.push_back(jsonOption(json.get()));
    return {"select", "Choose a config for each group and target", options,
            [arguments, stale, json] { return runSelect(*arguments, *stale, *json); }};
}

} // namespace gridtune
