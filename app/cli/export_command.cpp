#include "cli/commands.hpp"

#include "cli/selection_arguments.hpp"
#include "command_line/output.hpp"
#include "export/header_export.hpp"
#include "support/json_figures.hpp"
#include "support/text.hpp"

#include <nlohmann/json.hpp>

#include <unistd.h>

#include <iostream>

namespace gridtune {
namespace {

struct ExportArguments {
    SelectionArguments selection;
    std::string style = "cpp";
    std::string folder;
    bool force = false;
    bool perCase = false;
    std::optional<double> within;
    bool dryRun = false;
    bool diff = false;
    bool json = false;
};

ExportOptions exportOptionsOf(const ExportArguments& arguments) {
    if (arguments.within && !arguments.perCase) {
        throw InputError("--within needs --per-case");
    }
    return {*headerStyleNames.find(arguments.style), arguments.folder, arguments.perCase,
            percentageOf("--within", arguments.within, ExportOptions{}.withinPercent)};
}

std::string_view changeTo(const PlannedFile& file) {
    return !file.oldText ? "created" : file.changes() ? "updated" : "unchanged";
}

void printDiffs(const ExportPlan& plan, const ExportArguments& arguments) {
    for (const PlannedFile& file : plan.files) {
        // rocRAND's headers are edited in place, in someone's checkout.
        if (arguments.diff || arguments.dryRun || (plan.options.style == HeaderStyle::Rocrand && file.oldText)) {
            // A diff that goes to a file must keep its bytes, to be of use to `patch`.
            std::cout << (::isatty(STDOUT_FILENO) != 0 ? printable(replaceAll(file.diff, "\r\n", "\n")) : file.diff);
        }
    }
    std::cout.flush();
}

void printExport(const ExportPlan& plan, bool dryRun) {
    for (const PlannedFile& file : plan.files) {
        std::cout << printable(file.path.string()) << (dryRun && file.changes() ? ": would be " : ": ")
                  << changeTo(file) << '\n';
        if (file.needsForce) {
            std::cout << (dryRun ? "  needs --force: " : "  forced: ") << printable(*file.needsForce) << '\n';
        }
        for (const std::string& note : file.notes) {
            std::cout << "  " << printable(note) << '\n';
        }
    }
}

void printExportJson(const ExportPlan& plan, bool dryRun, const std::vector<std::string>& warnings) {
    Json files = Json::array();
    for (const PlannedFile& file : plan.files) {
        Json& row = files.emplace_back(Json::object());
        row["group"] = file.group;
        row["path"] = file.path.string();
        row["change"] = changeTo(file);
        row["written"] = !dryRun && file.changes();
        row["needs_force"] = heldOrNull(file.needsForce);
        row["notes"] = file.notes;
        row["diff"] = file.diff;
    }
    printJson({{"style", headerStyleNames.name(plan.options.style)}, {"files", files}, {"warnings", warnings}});
}

int runExport(const ExportArguments& arguments) {
    const ExportOptions options = exportOptionsOf(arguments);
    SelectedStudy study = arguments.selection.select();
    const ExportPlan plan = planExport(study.selections, options);
    study.warnings.insert(study.warnings.end(), plan.warnings.begin(), plan.warnings.end());
    printWarnings(study.warnings);
    if (!arguments.json) {
        printDiffs(plan, arguments);
    }
    if (!arguments.dryRun) {
        writeExport(plan, arguments.force);
    }
    if (arguments.json) {
        printExportJson(plan, arguments.dryRun, study.warnings);
    } else {
        printExport(plan, arguments.dryRun);
    }
    if (plan.files.empty()) {
        throw Error("nothing to export: " +
                    (plan.warnings.empty() ? "there are no measurements" : plan.warnings.back()));
    }
    return exitDone;
}

} // namespace

Command exportCommand() {
    const auto arguments = std::make_shared<ExportArguments>();
    std::vector<Option> options = arguments->selection.options();
    options.insert(
        options.end(),
        {{"--style", &arguments->style, "The kind of header (cpp)", false,
          std::vector<std::string>(headerStyleNames.names.begin(), headerStyleNames.names.end())},
         {"-o,--output", &arguments->folder, "The folder for the headers, one for each group", true},
         {"--force", &arguments->force, "Replace files that cannot be merged with"},
         {"--per-case", &arguments->perCase, "Add a lookup by case, with the fewest configs that serve all cases well"},
         {"--within", &arguments->within, "With --per-case: how many percent of its best speed a case may lose (2)"},
         {"--diff", &arguments->diff, "Show the changes before writing them"},
         {"--dry-run", &arguments->dryRun, "Show the changes and write nothing"},
         jsonOption(&arguments->json)});
    return {"export", "Write the chosen configs as headers", options, [arguments] { return runExport(*arguments); }};
}

} // namespace gridtune
