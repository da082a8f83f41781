#include "gui/report/report_maker.hpp"

#include "analysis/compare/builds.hpp"
#include "gui/document.hpp"
#include "gui/file_dialogs.hpp"
#include "gui/report/report_dialog.hpp"
#include "language/language.hpp"
#include "model/error.hpp"
#include "shell/notice_bar.hpp"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QUrl>

#include <algorithm>

namespace gridtune {
namespace {

/// Choices that give no comparison leave the report to make its own.
void takeComparison(report::Material& material, CompareWork work) {
    work.options.stop = material.stop;
    work.run();
    if (work.outcome.comparison) {
        const CompareChoices& choices = work.outcome.choices;
        material.chosen = {std::move(work.sides), choices.baseline, choices.matching, choices.metric};
    }
    if (work.outcome.choices.source == CompareWork::addedFilesSource) {
        for (const Path& file : work.addedFiles) {
            material.fileNames << pathText(file.filename());
        }
        std::ranges::copy(work.read.warnings, std::back_inserter(material.warnings));
    }
}

} // namespace

ReportMaker::ReportMaker(Document& document, NoticeBar& notices, std::function<ViewChoices()> viewChoices)
    : m_document(document), m_notices(notices), m_viewChoices(std::move(viewChoices)) {
    connect(&m_drawing, &QTimer::timeout, this, &ReportMaker::drawNext);
}

void ReportMaker::askAndWrite() {
    const std::vector<Path>& files = m_document.isEmpty() ? m_document.profiles().files() : m_document.origin().files;
    const Path first = files.empty() ? m_document.origin().study : files.front();
    ReportDialog dialog(m_notices.window(), first.parent_path() / (first.stem().string() + "-report"));
    if (dialog.exec() == QDialog::Accepted) {
        write(dialog.file(), dialog.templateFile(), dialog.title(), dialog.wantsEverything());
    }
}

report::Material ReportMaker::material() const {
    report::Material material{.selections = m_document.selections(),
                              .policy = m_document.options().policy,
                              .profiles = m_document.profiles().all(),
                              .warnings = m_document.origin().warnings};
    for (const auto* files : {&m_document.origin().files, &m_document.profiles().files()}) {
        for (const Path& file : *files) {
            material.fileNames << pathText(file.filename());
        }
    }
    return material;
}

void ReportMaker::write(const Path& file, const Path& templateFile, const QString& title, bool everything) {
    cancel();
    try {
        m_destination.emplace(file, templateFile);
    } catch (const Error& problem) {
        fail(problem);
        return;
    }
    m_notices.present(Tone::Plain, tr("Writing %1…").arg(pathText(file.filename())));
    m_notices.addButton(tr("Cancel"), [this] { cancel(); });
    const auto work = [=, this, open = material(), chosen = m_viewChoices(), rivals = m_document.origin().rivals,
                       options = m_document.options()](const LatestJob::Context& context) -> LatestJob::Answer {
        report::Material material = open;
        material.title = title;
        material.everything = everything;
        material.roofs = chosen.roofs;
        material.stop = context.stop;
        // A pick was made on the merged data, and holds for none of the files alone.
        const bool hasPicks = std::ranges::any_of(material.selections, &Selection::picked);
        if (rivals && !hasPicks) {
            LoadOptions loading = rivals->options;
            loading.stop = context.stop;
            const auto builds = std::make_shared<const Study>(loadAsBuilds(rivals->files, loading));
            material.selections = selectConfigs(rankStudy(builds), options);
            material.warnings = builds->warnings;
        }
        if (chosen.comparison) {
            takeComparison(material, *chosen.comparison);
        }
        return [this, composed = report::compose(material)] {
            m_report = composed;
            m_drawing.start();
        };
    };
    m_job.start(work, [this](const std::exception& problem) { fail(problem); });
}

void ReportMaker::drawNext() {
    if (report::Figure* figure = m_report.nextToDraw()) {
        try {
            figure->draw();
        } catch (const Error& problem) {
            fail(problem);
        }
        return;
    }
    m_drawing.stop();
    const auto work = [this, drawn = std::exchange(m_report, {}),
                       destination = *m_destination](const LatestJob::Context&) -> LatestJob::Answer {
        report::writeReport(drawn, destination);
        return [this, file = pathText(destination.file)] {
            m_notices.present(Tone::Good, tr("Wrote %1.").arg(file));
            m_notices.addButton(tr("Open"), [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file)); });
            m_notices.addButton(tr("Copy Path"), [file] { QGuiApplication::clipboard()->setText(file); });
        };
    };
    m_job.start(work, [this](const std::exception& problem) { fail(problem); });
}

void ReportMaker::cancel() {
    m_job.cancel();
    m_drawing.stop();
    m_report = {};
    m_notices.hide();
}

void ReportMaker::fail(const std::exception& problem) {
    cancel();
    m_notices.present(Tone::Bad, tr("No report was written: %1").arg(translatedMessage(problem.what())));
}

} // namespace gridtune
