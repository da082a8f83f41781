#include "formats/load.hpp"

#include "formats/defaults.hpp"
#include "formats/file_kind.hpp"
#include "formats/input/naming_file.hpp"
#include "formats/input/plain_file.hpp"
#include "formats/merge.hpp"
#include "formats/sweeps/build_sweeps.hpp"
#include "formats/sweeps/importers.hpp"
#include "store/study_file.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

constexpr std::string_view lackOfRocrandDefault =
    "rocRAND's results do not say which config is the default, so speedups are over each case's best. Open "
    "config_defaults.json with them, or give --defaults rocrand.";

struct FileToLoad {
    Path path;
    bool foundInFolder = false;
};

/// Each file once, in an order that does not depend on that of the arguments.
std::vector<FileToLoad> listFiles(const std::vector<Path>& paths) {
    std::map<Path, FileToLoad> byRealPath;
    std::error_code problem;
    const auto add = [&](const Path& path, bool inFolder) {
        const Path real = std::filesystem::canonical(path, problem);
        FileToLoad& file = byRealPath.try_emplace(problem ? path : real, FileToLoad{path, inFolder}).first->second;
        file.foundInFolder = file.foundInFolder && inFolder;
    };
    for (const Path& path : paths) {
        if (!std::filesystem::is_directory(path, problem)) {
            add(path, false);
            continue;
        }
        for (const Path& file : filesInFolder(path)) {
            add(file, true);
        }
    }
    std::vector<FileToLoad> files;
    files.reserve(byRealPath.size());
    for (auto& entry : byRealPath) {
        files.push_back(std::move(entry.second));
    }
    return files;
}

std::string whyUnknown(const InputFile& file) {
    if (file.head().starts_with("PK\3\4") || file.head().starts_with("\xD0\xCF")) {
        return "is a workbook or an archive. Save the sheet as CSV, or unpack the archive.";
    }
    return std::string(file.isBinary() ? "is not text" : "is JSON of no known form") +
           ". gridtune reads studies, plain tables, and results of primbench, Google Benchmark, nvbench, hyperfine, "
           "Kernel Tuner, KTT and T4.";
}

/// Almost any text can pass for a table, so in a folder the name must say that it is one.
bool isNamedAsTable(const Path& path) {
    const std::string extension = toLower((path.extension() == ".gz" ? path.stem() : path).extension().string());
    return extension == ".csv" || extension == ".tsv";
}

class Loader {
public:
    explicit Loader(const LoadOptions& options) : m_options(options) {}

    LoadedStudy load(const std::vector<Path>& paths) {
        if (m_options.defaultsFile == rocrandDefaultsName &&
            !std::filesystem::is_regular_file(m_options.defaultsFile)) {
            m_defaults = rocrandDefaults();
        } else if (!m_options.defaultsFile.empty()) {
            m_defaults = readDefaults(InputFile(m_options.defaultsFile));
        }
        const std::vector<FileToLoad> files = listFiles(paths);
        for (std::size_t i = 0; i < files.size(); ++i) {
            loadOrSkip(files[i], [&, i](double fraction) {
                report((static_cast<double>(i) + fraction) / static_cast<double>(files.size()));
            });
        }
        if (m_parts.empty()) {
            throw InputError({paths.size() == 1 ? paths[0].string() : ""},
                             "there is no study or benchmark result to load");
        }
        requireChosenColumns();
        MergedStudy merged = mergeStudies(std::move(m_parts));
        LoadedStudy loaded{
            .study = std::move(merged.study), .reports = std::move(m_reports), .merged = merged.hasOverlap};
        finish(loaded.study);
        report(1);
        return loaded;
    }

private:
    /// Files are read more than once, but progress never goes back.
    void report(double fraction) {
        if (m_options.progress && (fraction >= m_reported + 0.005 || fraction == 1)) {
            m_options.progress(m_reported = fraction);
        }
    }

    void loadOrSkip(const FileToLoad& entry, const std::function<void(double)>& progress) {
        try {
            namingFile(entry.path,
                       [&] { loadFile(InputFile(entry.path, {progress, m_options.stop}), entry.foundInFolder); });
        } catch (const UnknownFormat&) {
            if (!entry.foundInFolder) {
                throw;
            }
            m_skipped.push_back(entry.path.filename().string());
        }
    }

    void loadFile(const InputFile& file, bool inFolder) {
        const auto own = m_options.choicesByFile.find(file.path());
        const ImportChoices& choices = own == m_options.choicesByFile.end() ? m_options.choices : own->second;
        if (file.head().empty()) {
            throw UnknownFormat(file.at(0), "is empty");
        }
        if (const FileKind kind = kindOfInput(file); kind != FileKind::Sweep) {
            throw UnknownFormat(file.at(0), kind == FileKind::Spec
                                                ? "is a spec, and holds no measurements. 'gridtune sweep' takes them."
                                                : "is a profile, not a sweep. 'gridtune profile' reads it.");
        }
        ImportReport report{file.path()};
        Study study;
        if (file.head().starts_with("SQLite format 3")) {
            study = readStudy(PlainFile(file).path());
            for (Sweep& sweep : study.sweeps) {
                if (std::string conflict = completeTarget(sweep.target, choices.target); !conflict.empty()) {
                    study.warnings.push_back(std::move(conflict));
                }
            }
        } else if (const auto importer = findImporter(file)) {
            if (inFolder && importer->read == importPlainTable && !isNamedAsTable(file.path())) {
                throw UnknownFormat(file.at(0), "is not named as a table");
            }
            report.format = importer->format;
            study = buildSweeps(importer->read(file, choices), choices, report);
        } else if (!inFolder ? looksLikeDefaults(file) : file.path().stem().string().ends_with("defaults")) {
            m_defaults.merge(readDefaults(file));
            return;
        } else {
            throw UnknownFormat(file.at(0), whyUnknown(file));
        }
        if (study.sweeps.empty()) {
            study.warnings.emplace_back("it holds no measurements");
        } else if (!choices.group.empty() && report.namesGroup) {
            study.warnings.push_back("it names its own groups, which '" + choices.group + "' does not replace");
        }
        report.format = study.format;
        m_parts.push_back({file.path().string(), std::move(study)});
        m_reports.push_back(std::move(report));
    }

    /// A slip in a column's name must not pass for a choice that took effect.
    void requireChosenColumns() const {
        const ImportChoices& choices = m_options.choices;
        std::vector<std::string> known;
        for (const ImportReport& file : m_reports) {
            for (const ImportedColumn& column : file.columns) {
                known.insert(known.end(), {column.name, column.heading});
            }
        }
        const auto require = [&](const std::string& name) {
            if (std::ranges::find(known, name) == known.end()) {
                const auto nearest = nearestWord(name, known);
                throw InputError("no imported file has a column '" + name + "'. " +
                                 (nearest ? "Did you mean '" + *nearest + "'?"
                                          : "'gridtune info' lists them; a study's roles are fixed."));
            }
        };
        for (const auto& choice : choices.roles) {
            require(choice.first);
        }
        for (const auto& choice : choices.units) {
            require(choice.first);
        }
        const auto ranksByTime = [](const NamedStudy& part) {
            return !part.study.sweeps.empty() && part.study.sweeps[0].metricIndex(timeMetricName) == 0;
        };
        if (!choices.objective.empty() &&
            !(choices.objective == timeMetricName && std::ranges::any_of(m_parts, ranksByTime))) {
            require(choices.objective);
        }
    }

    void finish(Study& study) {
        if (!m_skipped.empty()) {
            const std::string count = countOf(m_skipped.size(), "file");
            m_skipped.resize(std::min<std::size_t>(m_skipped.size(), 5));
            study.warnings.push_back("passed over " + count + " with no results, such as " + join(m_skipped, ", "));
        }
        // A converted study keeps its import's warnings, but whether it lacks a default is decided anew.
        std::erase_if(study.warnings, [](const std::string& line) { return line.ends_with(lackOfRocrandDefault); });
        const auto lacksRocrandDefault = [](const Sweep& sweep) {
            return !sweep.defaultConfig && isRocrandSweep(sweep);
        };
        if (!m_defaults.empty()) {
            applyDefaults(study, m_defaults);
        } else if (std::ranges::any_of(study.sweeps, lacksRocrandDefault)) {
            study.warnings.emplace_back(lackOfRocrandDefault);
        }
    }

    const LoadOptions& m_options;
    DefaultConfigs m_defaults;
    std::vector<NamedStudy> m_parts;
    std::vector<ImportReport> m_reports;
    std::vector<std::string> m_skipped;
    double m_reported = 0;
};

} // namespace

Study loadStudy(const std::vector<Path>& files, const LoadOptions& options) {
    return loadAndReport(files, options).study;
}

LoadedStudy loadAndReport(const std::vector<Path>& files, const LoadOptions& options) {
    return Loader(options).load(files);
}

} // namespace gridtune
