#include "gui/pick_keeper.hpp"

#include "gui/file_dialogs.hpp"
#include "language/language.hpp"
#include "shell/notice_bar.hpp"
#include "shell/questions.hpp"
#include "store/study_file.hpp"

#include <QEventLoop>
#include <QProgressDialog>

namespace gridtune {

PickKeeper::PickKeeper(Document& document, NoticeBar& notices) : m_document(document), m_notices(notices) {
    m_writer.setMaxThreadCount(1);
    connect(&document, &Document::pickChanged, this, &PickKeeper::keep);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &PickKeeper::changed);
    connect(&document, &Document::replaced, this, [this] {
        m_offered = false;
        m_writeFailed = false;
        emit changed();
    });
}

PickKeeper::~PickKeeper() {
    m_writer.waitForDone();
}

bool PickKeeper::hasUnsavedPicks() const {
    return m_document.origin().study.empty() ? !m_document.history().isClean() : m_writeFailed.load();
}

void PickKeeper::keep(const SharedSweep& sweep, const std::optional<Fields>& config) {
    if (m_document.origin().study.empty()) {
        if (!std::exchange(m_offered, true)) {
            offerToSave(
                tr("Your pick goes into the export. To keep it for another day, save these results as a study."),
                false);
        }
        return;
    }
    m_writer.start([this, study = m_document.origin().study, sweep, config] {
        try {
            savePick(study, sweep->group, sweep->target, config);
        } catch (const std::exception& problem) {
            m_writeFailed = true;
            QMetaObject::invokeMethod(this, [this, cause = translatedMessage(problem.what())] {
                offerToSave(tr("The pick could not be saved: %1").arg(cause), true);
            });
        }
    });
}

void PickKeeper::offerToSave(const QString& message, bool failed) {
    m_notices.present(failed ? Tone::Bad : Tone::Accent, message);
    m_notices.addButton(tr("Save Study…"), [this] { saveStudyAs(); });
    emit changed();
}

bool PickKeeper::saveStudyAs() {
    const Origin& origin = m_document.origin();
    const Path suggestion = Path(origin.files.front()).replace_extension(studyExtension);
    const QString chosen = askForSavePath(m_notices.window(), tr("Save Study"), suggestion, true);
    if (chosen.isEmpty()) {
        return false;
    }
    const Path path = toPath(chosen);
    std::error_code ignored;
    // Writing the open study anew would drop the outdated measurements in it, and pull it from under a running sweep.
    const bool isOpenStudy = std::filesystem::equivalent(path, origin.study, ignored);
    const QString problem = !isOpenStudy ? writeAll(path) : m_writeFailed ? tr("choose another file.") : QString();
    if (!problem.isEmpty()) {
        offerToSave(tr("The study could not be saved: %1").arg(problem), true);
        return false;
    }
    m_writeFailed = false;
    m_document.adoptStudy(path);
    m_notices.present(Tone::Good, tr("Saved %1. Picks are kept in it from now on.").arg(chosen));
    emit studySaved(chosen);
    emit changed();
    return true;
}

QString PickKeeper::writeAll(const Path& path) {
    // Modal, because closing waits for the outcome; the window still repaints.
    QProgressDialog progress(tr("Saving the study…"), {}, 0, 0, m_notices.window());
    progress.setWindowModality(Qt::WindowModal);
    progress.show();
    QEventLoop waiting;
    QString problem;
    m_writer.start([&, sweeps = m_document.sweepsWithPicks(), warnings = m_document.origin().warnings] {
        try {
            Study study{.warnings = warnings};
            for (const auto& [sweep, pick] : sweeps) {
                study.sweeps.emplace_back(*sweep).pick = pick;
            }
            writeStudy(study, path);
        } catch (const std::exception& thrown) {
            problem = translatedMessage(thrown.what());
        }
        QMetaObject::invokeMethod(&waiting, &QEventLoop::quit, Qt::QueuedConnection);
    });
    waiting.exec();
    m_writer.waitForDone();
    return problem;
}

bool PickKeeper::mayDiscard() {
    m_writer.waitForDone();
    return !hasUnsavedPicks() ||
           askToSave(m_notices.window(), tr("Save your picks in a study?"),
                     tr("They are in no file yet, and will be lost otherwise."), [this] { return saveStudyAs(); });
}

} // namespace gridtune
