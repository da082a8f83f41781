#include "gui/report/report_command.hpp"

#include "analysis/compare/builds.hpp"
#include "command_line/output.hpp"
#include "command_line/roofline_options.hpp"
#include "gui/pictures/offscreen.hpp"
#include "gui/report/compose.hpp"
#include "gui/report/writers.hpp"
#include "qt_text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>

namespace gridtune {
namespace {

struct ReportRequest {
    LoadArguments input;
    ProfileArguments profiles;
    RoofArguments roofs;
    std::string output;
    std::string templateFile;
    std::string title;
    std::string language;
    std::string baseline;
    std::string policy = "best";
    bool merge = false;
    bool all = false;
    bool json = false;
};

report::Material materialOf(const ReportRequest& request) {
    report::Material material{.title = toQString(request.title),
                              .policy = *policyNames.find(request.policy),
                              .baseline = request.baseline,
                              .roofs = request.roofs.choice(),
                              .everything = request.all};
    const LoadOptions options = request.input.loadOptions();
    std::vector<Path> sweeps;
    std::vector<Path> profiles;
    for (const Path& file : request.input.files()) {
        if (std::error_code ignored; std::filesystem::equivalent(file, request.output, ignored)) {
            throw InputError({request.output}, "the report would replace its own input. Name another file.");
        }
        (kindOfFile(file) == FileKind::Profile ? profiles : sweeps).push_back(file);
        material.fileNames << toQString((file.has_filename() ? file : file.parent_path()).filename().string());
    }
    if (!profiles.empty()) {
        material.profiles = request.profiles.load(profiles, options.choices.numberStyle);
    }
    if (!sweeps.empty()) {
        const auto study =
            std::make_shared<const Study>(request.merge ? loadStudy(sweeps, options) : loadAsBuilds(sweeps, options));
        material.selections = selectConfigs(rankStudy(study), {.policy = material.policy});
        material.warnings = study->warnings;
    }
    if (material.selections.empty() && material.profiles.empty()) {
        throw InputError("the input holds no measurements to report on");
    }
    return material;
}

int runReport(const ReportRequest& request) {
    const report::Destination destination(request.output, request.templateFile);
    const auto application = qApp ? nullptr : makeOffscreenApplication(request.language);
    report::Report document = report::compose(materialOf(request));
    while (report::Figure* figure = document.nextToDraw()) {
        figure->draw();
    }
    const std::vector<Path> written = report::writeReport(document, destination);
    printWarnings(document.warnings);
    if (request.json) {
        Json files = Json::array();
        for (const Path& file : written) {
            files.push_back({{"path", file.string()}});
        }
        printJson({{"files", files}, {"summary", document.findings}, {"warnings", document.warnings}});
    } else {
        std::ranges::for_each(written, [](const Path& file) { std::cout << printable(file.string()) << '\n'; });
    }
    return exitDone;
}

} // namespace

Command reportCommand() {
    const auto request = std::make_shared<ReportRequest>();
    std::vector<Option> options{
        {"-o,--output", &request->output, "A .pdf, .html, .docx or .tex file", true},
        {"--template", &request->templateFile,
         "For docx, a document whose styles are used; for LaTeX, a pandoc template"},
        {"--title", &request->title, "The report's title"},
        {"--baseline", &request->baseline, "The build, target or profile that the others are compared with"},
        {"--policy",
         &request->policy,
         "How configs are chosen where the study has no pick (default: best)",
         false,
         {policyNames.names.begin(), policyNames.names.end()}},
        {"--merge", &request->merge, "Take files of one group and target for repeats, instead of comparing them"},
        {"--all", &request->all, "Show every row and every sweep, however long the report gets"},
        languageOption(&request->language),
        jsonOption(&request->json),
    };
    for (std::vector<Option> more : {request->input.options(), request->profiles.flags(), request->roofs.flags()}) {
        std::ranges::move(more, std::back_inserter(options));
    }
    return {"report", "Write a report as PDF, HTML, docx or LaTeX, with no display", options,
            [request] { return runReport(*request); }};
}

} // namespace gridtune
