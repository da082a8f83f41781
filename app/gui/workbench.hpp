#pragma once

#include "analysis/occupancy/explain.hpp"
#include "gui/exporter.hpp"
#include "gui/file_opener.hpp"
#include "gui/pick_keeper.hpp"
#include "gui/recent_files.hpp"
#include "gui/remote_session.hpp"
#include "gui/report/report_maker.hpp"
#include "gui/spec/spec_session.hpp"
#include "gui/sweep_runner.hpp"

namespace gridtune {

class DeviceChooser;
class Workspace;

/// The steps that involve several parts: opening, running and closing, each without losing what was there before.
class Workbench : public QObject {
    Q_OBJECT
public:
    Workbench(Document& document, Workspace& workspace, DeviceChooser& devices, Path workerPath);

    /// Studies, importable files and folders, a spec or a kernel source. It runs nothing.
    void open(const QStringList& files, const Path& defaultsFile = {});
    /// Loads these together with what is open.
    void addFiles(const QStringList& files);
    void showImportSettings();
    /// Asks for the source of a kernel of the current profile, and drafts a sweep from its profiled launch.
    void tuneKernel(const std::string& name);
    void runExample(const QString& name);
    void run(bool fresh);
    /// Asks for an architecture, and compiles the spec for it.
    void inspect();
    void showAssembly(const ConfigPair& pair);
    /// Whether the spec behind the current sweep is open, with nothing running.
    bool canMeasureMore() const;
    /// A chosen device like the one that the sweep was measured on, or else this machine's. Says so if there is none.
    std::optional<DeviceInfo> deviceOf(const Sweep& sweep);
    /// Adds just these configs to the sweep. `fresh` replaces the results that they have.
    void measure(const Sweep& sweep, const std::vector<Fields>& configs, bool fresh);
    /// Back to the start page.
    void close();
    /// Asks about whatever closing would lose. Returns whether to go on.
    bool mayClose();

    RecentFiles recent;
    PickKeeper picks;
    SpecSession spec;
    Exporter exporter;
    ReportMaker reports;
    FileOpener opener;
    SweepRunner runner;
    RemoteSession remotes;

private:
    void findDevices();
    void takeDeviceChoice();
    void startSweep(SweepOptions options);
    void showSweepBegun();
    void showSweepEnded();
    void takeData(const OpenData& data);
    void explainData(const OpenData& data);
    void reviewImport(OpenData data);
    bool mayInterruptSweep();
    void reportSweepFailure(const std::exception& problem);
    void reportSweepWarnings(const QStringList& warnings);
    void reportManyFailures(std::size_t failed, std::size_t all);
    void reportFailure(const std::exception& problem);

    Document& m_document;
    Workspace& m_workspace;
    DeviceChooser& m_devices;
    Path m_workerPath;
    SweepOptions m_lastRun;
    // Of the sweep that measure() was given.
    std::string m_measuredGroup;
    Target m_measuredTarget;
    LatestJob m_findingDevices;
    LatestJob m_unpacking;
};

} // namespace gridtune
