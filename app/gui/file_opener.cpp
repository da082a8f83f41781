#include "gui/file_opener.hpp"

#include "formats/load_profile.hpp"
#include "gui/file_dialogs.hpp"
#include "language/language.hpp"
#include "model/error.hpp"
#include "shell/notice_bar.hpp"
#include "store/study_file.hpp"

#include <QFileInfo>

namespace gridtune {
namespace {

struct SortedFiles {
    std::vector<Path> data;
    std::vector<Path> profiles;
    std::vector<Path> specs;
    std::vector<Path> sources;
};

void putBefore(std::vector<Path>& files, const std::vector<Path>& earlier) {
    if (!files.empty()) {
        std::erase_if(files, [&](const Path& file) { return std::ranges::find(earlier, file) != earlier.end(); });
        files.insert(files.begin(), earlier.begin(), earlier.end());
    }
}

SortedFiles sortByKind(const std::vector<Path>& files, const OpenFiles& alongside) {
    SortedFiles sorted;
    for (const Path& file : files) {
        const bool folder = QFileInfo(pathText(file)).isDir();
        if (!folder && isKernelSource(file)) {
            sorted.sources.push_back(file);
        } else if (const FileKind kind = kindOfFile(file); kind == FileKind::Spec) {
            sorted.specs.push_back(file);
        } else {
            (kind == FileKind::Profile ? sorted.profiles : sorted.data).push_back(file);
        }
    }
    putBefore(sorted.data, alongside.sweeps);
    putBefore(sorted.profiles, alongside.profiles);
    return sorted;
}

LoadedProfiles loadAnyProfiles(const std::vector<Path>& files, const std::vector<Path>& closed,
                               const ProfileLoadOptions& options) {
    LoadedProfiles loaded{.files = files, .closed = closed};
    for (Profile& profile : files.empty() ? std::vector<Profile>() : loadProfiles(files, options)) {
        if (std::ranges::count(closed, Path(profile.path)) == 0) {
            loaded.profiles.push_back(std::make_shared<const Profile>(std::move(profile)));
        }
    }
    return loaded;
}

/// Beside the study first: a folder that was copied or moved holds its own spec.
std::optional<OpenSpec> specBehind(const Study& study, const Path& studyFile) {
    for (const Sweep& sweep : study.sweeps) {
        const Path recorded = sweep.provenance.specPath;
        for (const Path& path : {studyFile.parent_path() / recorded.filename(), recorded}) {
            const QFileInfo file(pathText(path));
            if (file.isFile() && file.isReadable() && kindOfFile(path) == FileKind::Spec) {
                return readSpecFile(path, studyFile);
            }
        }
    }
    return std::nullopt;
}

} // namespace

OpenData loadData(const std::vector<Path>& files, LoadOptions options, const std::stop_token& stop,
                  std::function<void(double)> progress) {
    OpenData data{.origin = {.files = files, .options = options}};
    options.stop = stop;
    options.progress = std::move(progress);
    LoadedStudy loaded = loadAndReport(files, options);
    if (loaded.study.sweeps.empty()) {
        throw InputError({files.front().string()}, FileOpener::tr("there are no measurements in it yet").toStdString());
    }
    if (loaded.reports.size() == 1 && isStudyFile(loaded.reports.front().file)) {
        data.origin.study = loaded.reports.front().file;
        data.spec = specBehind(loaded.study, data.origin.study);
    }
    if (loaded.merged && files.size() > 1) {
        data.origin.rivals = data.origin.asSides();
    }
    data.origin.reports = std::move(loaded.reports);
    data.origin.warnings = std::move(loaded.study.warnings);
    for (Sweep& sweep : loaded.study.sweeps) {
        data.sweeps.push_back(std::make_shared<const Sweep>(std::move(sweep)));
    }
    return data;
}

FileOpener::FileOpener(NoticeBar& notices) : m_notices(notices) {}

void FileOpener::open(const std::vector<Path>& files, const LoadOptions& options, const OpenFiles& alongside) {
    if (files.empty()) {
        return;
    }
    const QString activity = files.size() == 1 ? tr("Opening %1…").arg(pathText(files.front().filename()))
                                               : tr("Opening %1 files…").arg(files.size());
    const auto work = [=, this](const LatestJob::Context& context) -> LatestJob::Answer {
        const SortedFiles sorted = sortByKind(files, alongside);
        const auto progress = [&](double fraction) {
            context.post([=, this] { emit progressed(activity, fraction); });
        };
        const auto data =
            sorted.data.empty() ? std::nullopt : std::optional(loadData(sorted.data, options, context.stop, progress));
        const LoadedProfiles profiles = loadAnyProfiles(sorted.profiles, alongside.closedProfiles,
                                                        {progress, context.stop, options.choices.numberStyle});
        return [=, this] {
            emit ended();
            if (!profiles.profiles.empty()) {
                emit profilesLoaded(profiles);
            }
            if (data) {
                emit dataLoaded(*data);
            }
            // The editor holds one spec, and one that exists is worth more than a draft.
            if (data && data->spec) {
                return;
            }
            if (!sorted.specs.empty()) {
                emit specFound(sorted.specs.front());
            } else if (!sorted.sources.empty()) {
                emit sourceFound(sorted.sources.front());
            }
        };
    };
    m_job.start(work, [=, this](const std::exception& problem) { report(problem, files, options, alongside); });
    emit progressed(activity, std::nullopt);
}

void FileOpener::cancel() {
    m_job.cancel();
    emit ended();
}

void FileOpener::report(const std::exception& problem, const std::vector<Path>& files, const LoadOptions& options,
                        const OpenFiles& alongside) {
    emit ended();
    m_notices.present(Tone::Bad, translatedMessage(problem.what()));
    if (dynamic_cast<const AmbiguousNumber*>(&problem) == nullptr) {
        return;
    }
    for (const auto& [style, text] :
         {std::pair(NumberStyle::Point, tr("Decimal Point")), {NumberStyle::Comma, tr("Decimal Comma")}}) {
        LoadOptions decided = options;
        decided.choices.numberStyle = style;
        m_notices.addButton(text, [=, this] { open(files, decided, alongside); });
    }
}

} // namespace gridtune
