#include "gui/import_session.hpp"

#include "gui/file_dialogs.hpp"
#include "import/import_dialog.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"

#include <QSet>

namespace gridtune {
namespace {

QString importSummary(const std::vector<SharedSweep>& sweeps) {
    QSet<QString> groups;
    std::size_t configs = 0;
    std::size_t cases = 0;
    std::size_t measurements = 0;
    for (const SharedSweep& sweep : sweeps) {
        groups << toQString(sweep->group);
        configs = std::max(configs, sweep->configs.size());
        cases = std::max(cases, sweep->cases.size());
        measurements += sweep->measurements.size();
    }
    const QString form =
        sweeps.size() == 1
            ? ImportSession::tr("Groups: %1   ·   Configs: %2   ·   Cases: %3   ·   Measurements: %4")
            : ImportSession::tr("Groups: %1   ·   Configs: up to %2   ·   Cases: up to %3   ·   Measurements: %4");
    return form.arg(groups.size()).arg(configs).arg(cases).arg(measurements);
}

} // namespace

ImportSession::ImportSession(OpenData data, QWidget* window)
    : QObject(window), m_data(std::move(data)), m_dialog(new ImportDialog(m_data.origin.options, window)) {
    connect(m_dialog, &ImportDialog::optionsChanged, this, &ImportSession::reload);
    connect(m_dialog, &ImportDialog::browseRequested, this, [this] {
        if (const QString file = askForFile(m_dialog, tr("Choose a File of Default Configs")); !file.isEmpty()) {
            m_dialog->setDefaultsFile(file);
        }
    });
    connect(m_dialog, &QDialog::finished, this, [this](int result) {
        m_job.cancel();
        if (result == QDialog::Accepted && m_corrected) {
            emit corrected(m_data);
        }
        m_dialog->deleteLater();
        deleteLater();
    });
    showData();
    m_dialog->open();
}

void ImportSession::reload() {
    const auto work = [this, files = m_data.origin.files,
                       options = m_dialog->options()](const LatestJob::Context& context) -> LatestJob::Answer {
        return [this, data = loadData(files, options, context.stop)] {
            m_data = data;
            m_corrected = true;
            showData();
        };
    };
    m_job.start(work,
                [this](const std::exception& problem) { m_dialog->showError(translatedMessage(problem.what())); });
}

void ImportSession::showData() {
    m_dialog->showResult(m_data.origin.reports, importSummary(m_data.sweeps));
}

} // namespace gridtune
