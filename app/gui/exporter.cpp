#include "gui/exporter.hpp"

#include "analysis/per_case.hpp"
#include "export/export_dialog.hpp"
#include "gui/file_dialogs.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"
#include "shell/notice_bar.hpp"
#include "shell/selection_text.hpp"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QSettings>

namespace gridtune {
namespace {

constexpr const char* exportStyleKey = "export/style";

QString perCaseCost(const std::vector<Selection>& selections, double withinPercent) {
    std::size_t configs = 0;
    double worstLoss = 0;
    for (const Selection& selection : selections) {
        const PerCaseChoice choice =
            choosePerCase(selection.ranking, withinPercent, selection.picked ? selection.config : std::nullopt);
        configs = std::max(configs, choice.configs.size());
        worstLoss = std::max(worstLoss, choice.worstLoss);
    }
    const QString form =
        selections.size() == 1
            ? Exporter::tr("Configs needed: %1. The worst case gives up %2%.")
            : Exporter::tr("Configs needed: up to %1 for a group and target. The worst case gives up %2%.");
    return form.arg(configs).arg(100 * worstLoss, 0, 'f', 1);
}

} // namespace

Exporter::Exporter(Document& document, NoticeBar& notices) : m_document(document), m_notices(notices) {
    m_options.style =
        headerStyleNames.find(QSettings().value(exportStyleKey).toString().toStdString()).value_or(HeaderStyle::Cpp);
    connect(&document, &Document::replaced, this, [this] { m_options.folder.clear(); });
    connect(&document, &Document::analysed, this, &Exporter::updatePreview);
    connect(&document, &Document::analysed, this, &Exporter::updatePlan);
}

HeaderStyle Exporter::startingStyle() const {
    return m_options.folder.empty() ? fittingStyle(m_document.selections(), m_options.style) : m_options.style;
}

void Exporter::updatePreview() {
    const Selection* current = m_document.currentSelection();
    if (current == nullptr) {
        m_previewing.cancel();
        emit previewChanged({}, {});
        return;
    }
    std::vector<Selection> group = m_document.selections();
    std::erase_if(
        group, [&](const Selection& other) { return other.ranking.sweep().group != current->ranking.sweep().group; });
    const auto work =
        [this, group, style = fittingStyle(group, HeaderStyle::Cpp),
         arch = toQString(current->ranking.sweep().target.arch)](const LatestJob::Context&) -> LatestJob::Answer {
        const ExportPlan plan = planExport(group, {.style = style});
        return [this, arch, text = plan.files.empty() ? QString() : toQString(plan.files.front().text)] {
            emit previewChanged(text, arch);
        };
    };
    m_previewing.start(work, [this](const std::exception& problem) {
        emit previewChanged(QStringLiteral("// ") + translatedMessage(problem.what()), {});
    });
}

void Exporter::showDialog() {
    ExportOptions options = m_options;
    options.style = startingStyle();
    if (options.folder.empty()) {
        const Path& first = m_document.origin().files.front();
        options.folder = QFileInfo(pathText(first)).isDir() ? first : first.parent_path();
    }
    m_dialog = new ExportDialog(options, m_notices.window());
    m_dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_dialog, &ExportDialog::optionsChanged, this, &Exporter::updatePlan);
    connect(m_dialog, &ExportDialog::exportRequested, this, &Exporter::write);
    connect(m_dialog, &ExportDialog::browseRequested, this, [this] {
        if (const QString folder = askForFolder(m_dialog, tr("Export to Folder"), pathText(chosenOptions().folder));
            !folder.isEmpty()) {
            m_dialog->setFolder(folder);
        }
    });
    m_dialog->open();
    updatePlan();
}

ExportOptions Exporter::chosenOptions() const {
    ExportOptions options = m_dialog->options();
    options.folder = options.folder.empty() ? Path() : toPath(pathText(options.folder));
    return options;
}

void Exporter::updatePlan() {
    if (!m_dialog) {
        return;
    }
    m_dialog->showWorking();
    const Selection* current = m_document.currentSelection();
    if (!m_document.isSettled() || current == nullptr) {
        m_planning.cancel(); // Another analysis is on its way.
        return;
    }
    const auto work = [this, selections = m_document.selections(), options = chosenOptions(),
                       aboutFiles = m_document.origin().warnings,
                       group = current->ranking.sweep().group](const LatestJob::Context&) -> LatestJob::Answer {
        ExportPlan plan = planExport(selections, options);
        const QStringList warnings = translatedMessages(plan.warnings) + translatedMessages(aboutFiles) +
                                     translatedMessages(warningsOf(selections));
        const QString cost = options.perCase ? perCaseCost(selections, options.withinPercent) : QString();
        return [this, warnings, cost, group, plan = std::move(plan)] {
            m_plan = plan;
            if (m_dialog) {
                m_dialog->showPlan(plan, warnings, cost, group);
            }
        };
    };
    m_planning.start(work, [this](const std::exception& problem) {
        if (m_dialog) {
            m_dialog->showError(translatedMessage(problem.what()));
        }
    });
}

void Exporter::write(bool force) {
    m_dialog->showWorking();
    const auto work = [this, plan = m_plan, force](const LatestJob::Context&) -> LatestJob::Answer {
        writeExport(plan, force);
        return [this, plan] { confirm(plan); };
    };
    m_writing.start(work, [this](const std::exception& problem) {
        if (m_dialog) {
            m_dialog->showError(translatedMessage(problem.what()));
        } else {
            m_notices.present(Tone::Bad, translatedMessage(problem.what()));
        }
    });
}

void Exporter::confirm(const ExportPlan& plan) {
    m_options = plan.options;
    QSettings().setValue(exportStyleKey, toQString(headerStyleNames.name(plan.options.style)));
    if (m_dialog) {
        m_dialog->done(QDialog::Accepted);
    }
    const auto written = std::ranges::count_if(plan.files, &PlannedFile::changes);
    const auto total = std::ssize(plan.files);
    const QString path = pathText(total == 1 ? plan.files.front().path : plan.options.folder);
    if (total == 1) {
        m_notices.present(Tone::Good, (written == 1 ? tr("Exported %1") : tr("%1 is up to date")).arg(path));
    } else if (written == total) {
        m_notices.present(Tone::Good, tr("Exported %1 files to %2").arg(QString::number(total), path));
    } else {
        m_notices.present(Tone::Good, tr("Exported %1 of %2 files to %3. The others were up to date.")
                                          .arg(QString::number(written), QString::number(total), path));
    }
    m_notices.addButton(tr("Copy Path"), [path] { QGuiApplication::clipboard()->setText(path); });
}

} // namespace gridtune
