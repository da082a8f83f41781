#pragma once

#include "gui/document.hpp"
#include "gui/spec/spec_files.hpp"

namespace gridtune {

class NoticeBar;

/// Measurements as they arrive from files.
struct OpenData {
    Origin origin;
    std::vector<SharedSweep> sweeps;
    /// The spec behind a study, if its file still exists.
    std::optional<OpenSpec> spec;
};

struct OpenFiles {
    std::vector<Path> sweeps;
    std::vector<Path> profiles;
    /// See LoadedProfiles::closed.
    std::vector<Path> closedProfiles;
};

/// Blocks. Throws what loadAndReport() does.
OpenData loadData(const std::vector<Path>& files, LoadOptions options, const std::stop_token& stop,
                  std::function<void(double)> progress = {});

/// Finds out in the background what files are, and reads them. It never runs anything.
class FileOpener : public QObject {
    Q_OBJECT
public:
    explicit FileOpener(NoticeBar& notices);

    /// Any mix of measurements, profiles, folders of them, and one spec or kernel source. Where `files` has any of
    /// their kind, those of `alongside` are loaded with them.
    void open(const std::vector<Path>& files, const LoadOptions& options, const OpenFiles& alongside = {});
    void cancel();

signals:
    void progressed(const QString& text, std::optional<double> fraction);
    void ended();
    void dataLoaded(const gridtune::OpenData& data);
    void profilesLoaded(const gridtune::LoadedProfiles& profiles);
    void specFound(const gridtune::Path& path);
    void sourceFound(const gridtune::Path& path);

private:
    void report(const std::exception& problem, const std::vector<Path>& files, const LoadOptions& options,
                const OpenFiles& alongside);

    NoticeBar& m_notices;
    LatestJob m_job;
};

} // namespace gridtune
