#include "cli/commands.hpp"

#include "analysis/occupancy/footprint.hpp"
#include "command_line/load_options.hpp"
#include "command_line/output.hpp"
#include "export/csv_study.hpp"
#include "export/t4_writer.hpp"
#include "store/study_file.hpp"
#include "support/text.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace gridtune {
namespace {

struct ConvertArguments {
    LoadArguments load;
    std::string output;
    bool force = false;
    bool json = false;
};

/// What the study holds that the text formats have no place for.
std::vector<std::string> leftBehind(const Study& study, bool asCsv) {
    const auto anySweep = [&](auto test) { return std::ranges::any_of(study.sweeps, test); };
    const auto anyMeasurement = [&](auto test) {
        return anySweep([&](const Sweep& sweep) { return std::ranges::any_of(sweep.measurements, test); });
    };
    const std::pair<const char*, bool> things[] = {
        {"the spec and sources", anySweep([](const Sweep& s) { return !s.provenance.specText.empty(); })},
        {"compiler resources",
         anyMeasurement([](const Measurement& m) { return m.details && m.details->resources != Resources(); })},
        {"samples and intervals", asCsv && anyMeasurement([](const Measurement& m) { return m.interval || m.noisy; })},
        {"logs", asCsv && anyMeasurement([](const Measurement& m) { return m.details && !m.details->log.empty(); })},
        {"which config is the default", asCsv && anySweep([](const Sweep& s) { return s.defaultConfig.has_value(); })},
        {"picks", asCsv && anySweep([](const Sweep& s) { return s.pick.has_value(); })},
        {"which metric is the objective", asCsv && !csvNamesObjective(study) && anySweep([](const Sweep& s) {
                                              return s.metricIndex(timeMetricName) > 0U;
                                          })},
    };
    std::vector<std::string> names;
    for (const auto& [name, isLeft] : things) {
        if (isLeft) {
            names.emplace_back(name);
        }
    }
    return names;
}

void protectFiles(const Path& output, const LoadedStudy& loaded, const Path& defaults, bool force) {
    std::error_code missing;
    const auto isOutput = [&](const Path& input) { return std::filesystem::equivalent(input, output, missing); };
    if (isOutput(defaults) || std::ranges::any_of(loaded.reports, isOutput, &ImportReport::file)) {
        throw InputError({output.string()}, "is one of the inputs, and would be lost. Write to another file.");
    }
    // A study that was measured can hold hours of work. One that was converted can be made again.
    if (!force && isStudyFile(output)) {
        const auto isOwnWork = [](const Sweep& sweep) { return sweep.pick || !sweep.provenance.specText.empty(); };
        if (std::ranges::any_of(readStudy(output).sweeps, isOwnWork)) {
            throw InputError({output.string()}, "is a study with measurements or picks of its own. Write to another "
                                                "file, or give --force to replace it.");
        }
    }
}

std::vector<std::string> conversionWarnings(const LoadedStudy& loaded, const std::string& format) {
    const Study& study = loaded.study;
    std::vector<std::string> warnings = study.warnings;
    std::size_t outdated = 0;
    for (const Sweep& sweep : study.sweeps) {
        outdated += sweep.outdated;
    }
    if (outdated > 0) {
        warnings.push_back("left out " + countOf(outdated, "outdated measurement"));
    }
    for (const ImportReport& report : loaded.reports) {
        for (const ImportedColumn& column : report.columns) {
            if (column.role == Role::Ignore && report.tableForm) {
                warnings.push_back("left out the ignored column '" + column.name + "' of " + report.file.string());
            }
        }
    }
    if (const auto lost = leftBehind(study, format == "csv"); format != "gridtune" && !lost.empty()) {
        warnings.push_back("this format does not keep " + join(lost, "; ") + ". A study (.gridtune) does.");
    }
    return warnings;
}

int runConvert(const ConvertArguments& arguments) {
    const Path output = arguments.output;
    const std::string extension = toLower(output.extension().string());
    const std::string format = extension == studyExtension ? "gridtune"
                               : extension == ".json"      ? "t4"
                               : extension == ".csv"       ? "csv"
                                                           : "";
    if (format.empty()) {
        throw InputError({output.string()}, "the name must end in .gridtune (a study), .json (T4) or .csv");
    }
    const LoadOptions options = arguments.load.loadOptions();
    LoadedStudy loaded = loadAndReport(arguments.load.files(), options);
    protectFiles(output, loaded, options.defaultsFile, arguments.force);
    Study& study = loaded.study;
    // These formats would call a config correct that never ran.
    if (format != "gridtune" && std::erase_if(study.sweeps, isInspection) > 0) {
        if (study.sweeps.empty()) {
            throw InputError("the input was compiled, but not run. 'gridtune inspect --json' gives its figures.");
        }
        study.warnings.emplace_back("left out what was compiled, but not run");
    }
    if (format == "gridtune") {
        writeStudy(study, output);
    } else {
        writeFile(output, format == "t4" ? studyAsT4(study) : studyAsCsv(study));
    }

    const std::vector<std::string> warnings = conversionWarnings(loaded, format);
    printWarnings(warnings);
    std::size_t count = 0;
    for (const Sweep& sweep : study.sweeps) {
        count += sweep.measurements.size();
    }
    if (arguments.json) {
        printJson({{"output", output.string()}, {"format", format}, {"measurements", count}, {"warnings", warnings}});
    } else {
        std::cout << "Wrote " << countOf(count, "measurement") << " to " << printable(output.string()) << '\n';
    }
    return exitDone;
}

} // namespace

Command convertCommand() {
    const auto arguments = std::make_shared<ConvertArguments>();
    std::vector<Option> options = arguments->load.options();
    options.insert(options.begin() + 1,
                   {{"-o,--output", &arguments->output, "NAME.gridtune (a study), NAME.json (T4) or NAME.csv", true},
                    {"--force", &arguments->force, "Replace a study that holds measurements or picks of its own"},
                    jsonOption(&arguments->json)});
    return {"convert", "Merge studies and results into a study, T4 JSON or CSV", options,
            [arguments] { return runConvert(*arguments); }};
}

} // namespace gridtune
