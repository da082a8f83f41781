#include "gui/report/report_dialog.hpp"

#include "gui/file_dialogs.hpp"
#include "shell/labels.hpp"
#include "support/process.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace gridtune {
namespace {

constexpr const char* reportFormatKey = "report/format";

QString reportTemplateKey(const QString& extension) {
    return "report/template" + extension;
}

} // namespace

ReportDialog::ReportDialog(QWidget* parent, Path suggestion)
    : TaskDialog(tr("Write Report"), parent), m_file(std::move(suggestion)), m_format(new QComboBox),
      m_title(new QLineEdit), m_template(new QLineEdit), m_browse(new QPushButton(tr("&Choose…"))),
      m_everything(new QCheckBox(tr("Show &every row and sweep, however long it gets"))),
      m_needsPandoc(plainLabel(tr("This format needs pandoc, which was not found. On Debian: apt install pandoc"))) {
    setMinimumWidth(480);
    m_format->addItem(tr("PDF"), ".pdf");
    m_format->addItem(tr("HTML, in one file"), ".html");
    m_format->addItem(tr("Word (docx)"), ".docx");
    m_format->addItem(tr("LaTeX"), ".tex");
    m_format->setCurrentIndex(std::max(0, m_format->findData(QSettings().value(reportFormatKey))));
    m_title->setPlaceholderText(tr("Made from what is open"));
    m_template->setPlaceholderText(tr("Optional, for Word and LaTeX"));
    m_template->setAccessibleName(tr("Template"));
    m_browse->setAutoDefault(false);
    auto* templateRow = new QHBoxLayout;
    templateRow->addWidget(m_template, 1);
    templateRow->addWidget(m_browse);

    auto* form = new QFormLayout(this);
    form->addRow(mutedLabel(tr("It covers all that is open, with your picks, the Compare tab's choices and the chosen "
                               "roofs. Filters do not apply to it.")));
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("Template"), templateRow);
    form->addRow(QString(), m_everything);
    form->addRow(m_needsPandoc);
    form->addRow(makeButtons(tr("&Save As…"), "saveReport"));
    showFormat();
    m_format->setFocus();
    connect(m_format, &QComboBox::currentIndexChanged, this, &ReportDialog::showFormat);
    connect(m_browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = askForFile(this, tr("Choose a Template")); !chosen.isEmpty()) {
            m_template->setText(chosen);
        }
    });
}

void ReportDialog::showFormat() {
    const QString extension = m_format->currentData().toString();
    const bool throughPandoc = extension == u".docx" || extension == u".tex";
    m_template->setText(QSettings().value(reportTemplateKey(extension)).toString());
    m_template->setEnabled(throughPandoc);
    m_browse->setEnabled(throughPandoc);
    taskButton()->setEnabled(!throughPandoc || findProgram("pandoc"));
    m_needsPandoc->setVisible(!taskButton()->isEnabled());
}

Path ReportDialog::templateFile() const {
    return m_template->text().isEmpty() ? Path() : toPath(m_template->text());
}

QString ReportDialog::title() const {
    return m_title->text().trimmed();
}

bool ReportDialog::wantsEverything() const {
    return m_everything->isChecked();
}

void ReportDialog::accept() {
    const QString extension = m_format->currentData().toString();
    const QString chosen = askForSavePath(this, windowTitle(), m_file.string() + extension.toStdString(), true);
    if (!chosen.isEmpty()) {
        m_file = toPath(chosen);
        QSettings().setValue(reportFormatKey, extension);
        QSettings().setValue(reportTemplateKey(extension), m_template->text());
        TaskDialog::accept();
    }
}

} // namespace gridtune
