#include "export/export_dialog.hpp"

#include "export/plan_view.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"
#include "shell/decimal_box.hpp"
#include "shell/labels.hpp"
#include "shell/notice_bar.hpp"
#include "shell/warnings_bar.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gridtune {

ExportDialog::ExportDialog(const ExportOptions& options, QWidget* parent)
    : TaskDialog(tr("Export Header"), parent), m_style(new QComboBox), m_folder(new QLineEdit),
      m_perCase(new QCheckBox(tr("Add a &lookup by case, within"))), m_within(new DecimalBox), m_cost(mutedLabel()),
      m_files(new PlanView), m_warnings(new WarningsBar), m_problem(new NoticeBar),
      m_force(new QCheckBox(tr("&Replace anyway"))) {
    QDialogButtonBox* buttons = makeButtons(tr("&Export"), "exportButton");
    m_force->setObjectName("exportForce");
    m_force->hide();
    m_problem->setClosable(false);
    connect(m_force, &QCheckBox::toggled, this, &ExportDialog::updateControls);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_force);
    bottom->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeForm(options));
    layout->addWidget(m_files, 1);
    layout->addWidget(m_warnings);
    layout->addWidget(m_problem);
    layout->addLayout(bottom);
    resize(1040, 680);
    updateControls();
}

QLayout* ExportDialog::makeForm(const ExportOptions& options) {
    const QString styles[] = {tr("cpp: a C++17 header with constexpr lookups"), tr("macros: a C header of #defines"),
                              tr("json: for scripts and build systems"),
                              tr("rocrand: rocRAND's generator config headers")};
    static_assert(std::size(styles) == headerStyleNames.names.size());
    m_style->addItems({std::begin(styles), std::end(styles)});
    m_style->setCurrentIndex(static_cast<int>(options.style));
    m_style->setObjectName("exportStyle");
    m_folder->setText(toQString(options.folder.string()));
    m_folder->setObjectName("exportFolder");
    m_perCase->setChecked(options.perCase);
    m_perCase->setObjectName("exportPerCase");
    m_cost->setObjectName("exportCost");
    m_within->setRange(0, 99);
    m_within->setDecimals(1);
    m_within->setSuffix(tr("% of each case's best"));
    m_within->setValue(options.withinPercent);
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &ExportDialog::browseRequested);
    connect(m_style, &QComboBox::currentIndexChanged, this, &ExportDialog::optionsChanged);
    connect(m_folder, &QLineEdit::textChanged, this, &ExportDialog::optionsChanged);
    connect(m_perCase, &QCheckBox::toggled, this, &ExportDialog::optionsChanged);
    connect(m_within, &QDoubleSpinBox::valueChanged, this, &ExportDialog::optionsChanged);

    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(m_folder, 1);
    folderRow->addWidget(browse);
    auto* folderCaption = new QLabel(tr("&Folder"));
    folderCaption->setBuddy(m_folder);
    auto* caseRow = new QHBoxLayout;
    caseRow->addWidget(m_perCase);
    caseRow->addWidget(m_within);
    caseRow->addWidget(m_cost, 1);
    auto* form = new QFormLayout;
    form->addRow(tr("&Style"), m_style);
    form->addRow(folderCaption, folderRow);
    form->addRow(tr("Cases"), caseRow);
    return form;
}

ExportOptions ExportDialog::options() const {
    const auto style = static_cast<HeaderStyle>(m_style->currentIndex());
    return {.style = style,
            .folder = m_folder->text().toStdString(),
            .perCase = m_perCase->isChecked() && supportsPerCase(style),
            .withinPercent = m_within->value()};
}

void ExportDialog::setFolder(const QString& folder) {
    m_folder->setText(folder);
}

void ExportDialog::accept() {
    emit exportRequested(m_force->isChecked());
}

void ExportDialog::showWorking() {
    m_planned = false;
    updateControls();
}

void ExportDialog::showPlan(const ExportPlan& plan, const QStringList& warnings, const QString& cost,
                            const std::string& group) {
    QStringList forcedFiles;
    QStringList losses;
    for (const PlannedFile& file : plan.files) {
        if (file.needsForce) {
            forcedFiles << toQString(file.path.string());
            losses << tr("%1: %2").arg(toQString(file.path.filename().string()), translatedMessage(*file.needsForce));
        }
    }
    // Consent holds for the files that it was given for.
    if (forcedFiles != m_forcedFiles) {
        m_forcedFiles = forcedFiles;
        m_force->setChecked(false);
    }
    m_force->setVisible(!losses.isEmpty());
    m_problem->hide();
    if (!losses.isEmpty()) {
        m_problem->present(Tone::Bad, tr("Exporting here would lose what a file holds now. Choose another style or "
                                         "folder, or tick Replace anyway.\n%1")
                                          .arg(losses.join(u'\n')));
    } else if (plan.files.empty()) {
        m_problem->present(Tone::Caution, tr("There is nothing to export: no group has a config with results."));
    } else if (plan.options.folder.empty()) {
        m_problem->present(Tone::Accent, tr("Choose a folder to export to."));
    }
    m_files->setPlan(plan, group);
    m_warnings->setWarnings(warnings);
    m_cost->setText(cost);
    taskButton()->setText(plan.files.size() > 1 ? tr("&Export %1 Files").arg(plan.files.size()) : tr("&Export"));
    m_planned = !plan.files.empty() && !plan.options.folder.empty();
    updateControls();
}

void ExportDialog::showError(const QString& message) {
    m_files->setPlan({}, {});
    m_cost->clear();
    m_force->hide();
    m_problem->present(Tone::Bad, message);
    m_problem->addButton(tr("Try Again"), [this] { emit optionsChanged(); });
    showWorking();
}

void ExportDialog::updateControls() {
    m_perCase->setEnabled(supportsPerCase(options().style));
    m_within->setEnabled(options().perCase);
    taskButton()->setEnabled(m_planned && (m_forcedFiles.isEmpty() || m_force->isChecked()));
}

} // namespace gridtune
