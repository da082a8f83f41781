#include "gui/workbench.hpp"

#include "analysis/explore/convergence.hpp"
#include "analysis/kernel_names.hpp"
#include "analysis/profile/launch_shapes.hpp"
#include "formats/defaults.hpp"
#include "gui/compare_session.hpp"
#include "gui/file_dialogs.hpp"
#include "gui/import_session.hpp"
#include "gui/roofline_session.hpp"
#include "gui/workspace.hpp"
#include "language/language.hpp"
#include "profile/profile_view.hpp"
#include "qt_text.hpp"
#include "remotes/device_chooser.hpp"
#include "shell/notice_bar.hpp"
#include "shell/questions.hpp"
#include "spec_editor/search_controls.hpp"
#include "start/start_page.hpp"

namespace gridtune {

Workbench::Workbench(Document& document, Workspace& workspace, DeviceChooser& devices, Path workerPath)
    : picks(document, workspace.notices()), spec(workspace.specPage(), workspace.notices()),
      exporter(document, workspace.notices()),
      reports(document, workspace.notices(),
              [&workspace] {
                  return ReportMaker::ViewChoices{workspace.comparing().chosenWork(), workspace.roofline().choice()};
              }),
      opener(workspace.notices()), runner(document), remotes(devices, workerPath), m_document(document),
      m_workspace(workspace), m_devices(devices), m_workerPath(std::move(workerPath)) {
    connect(&opener, &FileOpener::dataLoaded, this, [this](const OpenData& data) {
        if (mayInterruptSweep() && picks.mayDiscard()) {
            takeData(data);
            if (std::ranges::any_of(data.origin.reports, &ImportReport::needsReview)) {
                reviewImport(data);
            }
        }
    });
    connect(&opener, &FileOpener::profilesLoaded, this, [this](const LoadedProfiles& loaded) {
        m_workspace.notices().hide();
        m_document.profiles().open(loaded);
        recent.add(pathTexts(loaded.files));
    });
    connect(&document.profiles(), &OpenProfiles::failed, this,
            [this](const QString& message) { m_workspace.notices().present(Tone::Bad, message); });
    connect(&workspace.profileView(), &ProfileView::tuneRequested, this, &Workbench::tuneKernel);
    connect(&workspace.roofline(), &RooflineSession::tuneRequested, this, &Workbench::tuneKernel);
    connect(&opener, &FileOpener::sourceFound, this, [this](const Path& path) { spec.draft(path); });
    connect(&opener, &FileOpener::specFound, this, [this](const Path& path) {
        spec.open(path);
        recent.add({pathText(path)});
    });
    connect(&spec, &SpecSession::wanted, &workspace, &Workspace::showSpec);
    connect(&picks, &PickKeeper::studySaved, this, [this](const QString& path) { recent.add({path}); });
    connect(&runner, &SweepRunner::failed, this, &Workbench::reportSweepFailure);
    connect(&runner, &SweepRunner::warned, this, &Workbench::reportSweepWarnings);
    connect(&runner, &SweepRunner::mostlyFailed, this, &Workbench::reportManyFailures);
    connect(&runner, &SweepRunner::began, this, &Workbench::showSweepBegun);
    connect(&runner, &SweepRunner::ended, this, &Workbench::showSweepEnded);
    connect(&document, &Document::failed, this,
            [this](const QString& message) { m_workspace.notices().present(Tone::Caution, message); });
    connect(&devices, &DeviceChooser::choiceChanged, this, &Workbench::takeDeviceChoice);
    findDevices();
}

void Workbench::findDevices() {
    m_findingDevices.start(
        [this, worker = m_workerPath](const LatestJob::Context&) -> LatestJob::Answer {
            return [this, list = listDevices(worker)] { m_devices.setDevices(list); };
        },
        [this](const std::exception& problem) {
            m_devices.setDevices({.unavailable = {{"gridtune", problem.what()}}});
        });
}

void Workbench::takeDeviceChoice() {
    const std::vector<OfferedDevice> chosen = m_devices.chosen();
    spec.setSites(sitesOf(chosen), chosen.empty() ? std::nullopt : chosen.front().device);
}

void Workbench::open(const QStringList& files, const Path& defaultsFile) {
    opener.open(toPaths(files), {.defaultsFile = defaultsFile});
}

void Workbench::addFiles(const QStringList& files) {
    const std::vector<Path> added = toPaths(files);
    std::vector<Path> closed = m_document.profiles().closed();
    std::erase_if(closed, [&](const Path& profile) {
        return std::ranges::any_of(
            added, [&](const Path& file) { return isWithin(profile, file) || isWithin(file, profile); });
    });
    opener.open(added, m_document.origin().options, {m_document.origin().files, m_document.profiles().files(), closed});
}

void Workbench::takeData(const OpenData& data) {
    if (runner.isRunning()) {
        runner.abandon();
    }
    m_workspace.notices().hide();
    m_document.open(data.origin, data.sweeps);
    recent.add(pathTexts(data.origin.files));
    // Edits stay in their tab.
    if (!spec.isEdited() && data.spec) {
        spec.adopt(*data.spec);
        // Run then goes on with a search, and does not set out to measure all that it skipped.
        const Sweep& first = *data.sweeps.front();
        const std::size_t measured = measuredConfigs(first).size();
        const bool wasRefined = recordedStrategy(first) == "chosen configs" && 2 * measured < first.configs.size();
        m_workspace.specPage().search().reset(wasRefined ? "auto" : recordedStrategy(first), measured);
        m_devices.chooseLike(data.sweeps.front()->target.arch, data.sweeps.front()->target.device);
    } else if (!spec.isEdited()) {
        spec.close();
    }
    m_workspace.showOpened(data.sweeps.size());
    explainData(data);
}

/// There is room for one notice, and neither matter may hide the other.
void Workbench::explainData(const OpenData& data) {
    const auto hasDefault = [](const SharedSweep& sweep) { return sweep->defaultConfig.has_value(); };
    const auto isRocrand = [](const SharedSweep& sweep) { return isRocrandSweep(*sweep); };
    const bool merged = data.origin.rivals.has_value();
    const bool lacksDefaults =
        data.origin.study.empty() && m_document.hasChoices() && std::ranges::none_of(data.sweeps, hasDefault);
    const bool ofRocrand = lacksDefaults && std::ranges::all_of(data.sweeps, isRocrand);
    QStringList sentences;
    if (merged) {
        sentences << tr("These files measure the same things. Compare sets them against each other; the other views "
                        "show them merged, as repeats.");
    }
    if (lacksDefaults) {
        sentences
            << (ofRocrand
                    ? tr("rocRAND chooses by the speedup over its default configs, which these results do not name.")
                    : tr("These files name no default config, so speedups are relative to each case's best."));
    }
    if (sentences.isEmpty()) {
        return;
    }
    NoticeBar& notices = m_workspace.notices();
    notices.present(ofRocrand ? Tone::Caution : Tone::Accent, sentences.join(u' '));
    if (merged && m_document.hasChoices()) {
        notices.addButton(tr("&Compare"), [this] { m_workspace.showCompare(); });
    }
    if (ofRocrand) {
        LoadOptions options = data.origin.options;
        options.defaultsFile = rocrandDefaultsName;
        notices.addButton(tr("&Use rocRAND's Defaults"),
                          [this, options, files = data.origin.files] { opener.open(files, options); });
    }
    if (lacksDefaults) {
        notices.addButton(tr("Set &Defaults…"), [this] { showImportSettings(); });
    }
}

void Workbench::showImportSettings() {
    OpenData data{.origin = m_document.origin()};
    for (const auto& entry : m_document.sweepsWithPicks()) {
        data.sweeps.push_back(entry.first);
    }
    reviewImport(std::move(data));
}

void Workbench::reviewImport(OpenData data) {
    const auto* session = new ImportSession(std::move(data), m_workspace.window());
    connect(session, &ImportSession::corrected, this, [this](const OpenData& corrected) {
        if (mayInterruptSweep() && picks.mayDiscard()) {
            takeData(corrected);
        }
    });
}

void Workbench::tuneKernel(const std::string& name) {
    const SharedProfile profile = m_document.profiles().current();
    const KernelGroup* group = profile ? profile->find(name) : nullptr;
    if (group == nullptr) {
        return;
    }
    const auto [fullName, shape] = mainLaunchOf(profile->profile(), *group);
    const QString source = askForKernelSource(m_workspace.window(), toQString(shortName(fullName)));
    if (!source.isEmpty()) {
        const ShapeUse use = shape.value_or(ShapeUse());
        spec.draft(toPath(source), toQString(qualifiedName(fullName)), {},
                   {templateArgumentsOf(fullName), use.block, use.grid, use.productsOnly});
    }
}

void Workbench::reportFailure(const std::exception& problem) {
    m_workspace.notices().present(Tone::Bad, translatedMessage(problem.what()));
}

bool Workbench::mayInterruptSweep() {
    return !runner.isRunning() ||
           askToConfirm(m_workspace.window(), tr("Stop the running sweep?"),
                        tr("What it has measured stays in its study, and Run goes on from there."), tr("Stop"));
}

bool Workbench::mayClose() {
    return spec.mayDiscard() && picks.mayDiscard();
}

void Workbench::close() {
    if (mayInterruptSweep() && mayClose()) {
        runner.abandon();
        opener.cancel();
        spec.close();
        m_document.close();
        m_document.profiles().close();
        m_workspace.notices().hide();
        m_workspace.startPage().setFocus();
    }
}

} // namespace gridtune
