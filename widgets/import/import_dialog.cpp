#include "import/import_dialog.hpp"

#include "import/role_table.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"
#include "shell/notice_bar.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace gridtune {

ImportDialog::ImportDialog(LoadOptions options, QWidget* parent)
    : TaskDialog(tr("Import Settings"), parent), m_options(std::move(options)), m_file(new QComboBox),
      m_roles(new RoleTable), m_doubts(new NoticeBar), m_objective(new QComboBox), m_form(new QComboBox),
      m_decimal(new QComboBox), m_defaults(new QLineEdit), m_group(new QLineEdit), m_arch(new QLineEdit),
      m_device(new QLineEdit), m_cuCount(new QSpinBox), m_result(new NoticeBar) {
    QDialogButtonBox* buttons = makeButtons(tr("&Import"), "importButton");
    m_doubts->setClosable(false);
    m_result->setClosable(false);

    auto* top = new QFormLayout;
    top->addRow(tr("&File"), m_file);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addWidget(m_roles, 1);
    layout->addWidget(m_doubts);
    layout->addLayout(makeForms());
    layout->addWidget(m_result);
    layout->addWidget(buttons);
    connectFields();
    resize(860, 620);
}

QLayout* ImportDialog::makeForms() {
    for (QComboBox* box : {m_file, m_objective, m_form}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    m_form->addItems({tr("Long: a row is a measurement"), tr("Wide: headings hold a parameter's values"),
                      tr("Matrix: rows and columns are two parameters")});
    m_decimal->addItems({tr("As the file shows"), tr("Point: 1,234.5"), tr("Comma: 1.234,5")});
    m_form->setPlaceholderText(tr("not a table"));
    m_arch->setObjectName("importArch");
    m_cuCount->setRange(0, 100000);
    m_cuCount->setSpecialValueText(tr("unknown"));
    auto* reading = new QFormLayout;
    reading->addRow(tr("&Rank by"), m_objective);
    reading->addRow(tr("&Table form"), m_form);
    reading->addRow(tr("Decimal &mark"), m_decimal);
    auto* defaultsCaption = new QLabel(tr("Default &configs"));
    defaultsCaption->setBuddy(m_defaults);
    reading->addRow(defaultsCaption, makeDefaultsRow());
    auto* naming = new QFormLayout;
    naming->addRow(tr("&Group"), m_group);
    naming->addRow(tr("&Architecture"), m_arch);
    naming->addRow(tr("&Device"), m_device);
    naming->addRow(tr("Compute &units"), m_cuCount);
    auto* row = new QHBoxLayout;
    row->setSpacing(24);
    reading->setSpacing(6);
    naming->setSpacing(6);
    row->addLayout(reading, 3);
    row->addLayout(naming, 2);
    return row;
}

QLayout* ImportDialog::makeDefaultsRow() {
    m_defaults->setText(toQString(m_options.defaultsFile.string()));
    m_defaults->setAccessibleName(tr("Default configs"));
    m_defaults->setPlaceholderText(tr("none"));
    m_defaults->setToolTip(tr("A file with each group's default config. Speedups are measured against it."));
    auto* browse = new QToolButton;
    browse->setText(tr("Browse…"));
    auto* rocrand = new QToolButton;
    rocrand->setText(tr("rocRAND's"));
    rocrand->setToolTip(tr("The defaults that rocRAND ships"));
    connect(browse, &QToolButton::clicked, this, &ImportDialog::browseRequested);
    connect(rocrand, &QToolButton::clicked, this, [this] { setDefaultsFile(toQString(rocrandDefaultsName)); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_defaults, 1);
    row->addWidget(browse);
    row->addWidget(rocrand);
    return row;
}

void ImportDialog::connectFields() {
    connect(m_file, &QComboBox::activated, this, [this] {
        showColumns();
        showFields();
    });
    connect(m_roles, &RoleTable::roleChosen, this, [this](const std::string& column, Role role) {
        correctColumn(column, [&](ImportChoices& choices) {
            choices.roles[column] = role;
            if (!isMetric(role)) {
                choices.units.erase(column);
                choices.objective = choices.objective == column ? std::string() : choices.objective;
            }
        });
    });
    connect(m_roles, &RoleTable::unitEntered, this, [this](const std::string& column, const std::string& unit) {
        correctColumn(column, [&](ImportChoices& choices) { choices.units[column] = unit; });
    });
    connect(m_objective, &QComboBox::textActivated, this, [this](const QString& text) {
        correctColumn(text.toStdString(), [&](ImportChoices& choices) { choices.objective = text.toStdString(); });
    });
    connect(m_form, &QComboBox::activated, this, [this](int index) {
        // Another form has other columns, so what was said about the old ones goes.
        correctFile([&](ImportChoices& choices) {
            choices = {.group = choices.group,
                       .target = choices.target,
                       .numberStyle = choices.numberStyle,
                       .tableForm = static_cast<TableForm>(index)};
        });
    });
    connect(m_decimal, &QComboBox::activated, this, [this](int index) {
        correctFile([&](ImportChoices& choices) {
            choices.numberStyle = index == 0 ? std::nullopt : std::optional(static_cast<NumberStyle>(index - 1));
        });
    });
    const auto readNames = [this] {
        correctFile([this](ImportChoices& choices) {
            choices.group = m_group->text().trimmed().toStdString();
            choices.target.arch = baseArchitecture(m_arch->text().trimmed().toStdString());
            choices.target.device = m_device->text().trimmed().toStdString();
            choices.target.cuCount = m_cuCount->value() > 0 ? std::optional(m_cuCount->value()) : std::nullopt;
        });
    };
    for (const QLineEdit* field : {m_group, m_arch, m_device}) {
        connect(field, &QLineEdit::textEdited, this, readNames);
    }
    connect(m_cuCount, &QSpinBox::valueChanged, this, readNames);
    connect(m_defaults, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_options.defaultsFile = text.toStdString();
        announce();
    });
}

const ImportReport* ImportDialog::currentReport() const {
    const auto index = static_cast<std::size_t>(m_file->currentIndex());
    return index < m_reports.size() ? &m_reports[index] : nullptr;
}

ImportChoices& ImportDialog::choicesFor(const Path& file) {
    return m_options.choicesByFile.try_emplace(file, m_options.choices).first->second;
}

void ImportDialog::correctFile(const Correction& correction) {
    if (const ImportReport* report = currentReport()) {
        correction(choicesFor(report->file));
        announce();
    }
}

void ImportDialog::correctColumn(const std::string& column, const Correction& correction) {
    for (const ImportReport& report : m_reports) {
        if (std::ranges::count(report.columns, column, &ImportedColumn::name) > 0) {
            correction(choicesFor(report.file));
        }
    }
    announce();
}

void ImportDialog::announce() {
    taskButton()->setEnabled(false);
    emit optionsChanged();
}

void ImportDialog::setDefaultsFile(const QString& path) {
    m_defaults->setText(path);
}

void ImportDialog::showResult(const std::vector<ImportReport>& reports, const QString& summary) {
    const bool first = m_reports.empty();
    const auto doubtful = std::ranges::find_if(reports, &ImportReport::needsReview);
    const int shown = !first                      ? m_file->currentIndex()
                      : doubtful == reports.end() ? 0
                                                  : static_cast<int>(doubtful - reports.begin());
    m_reports = reports;
    m_file->clear();
    for (const ImportReport& report : m_reports) {
        m_file->addItem(tr("%1 (%2)").arg(toQString(report.file.filename().string()), toQString(report.format)));
    }
    m_file->setCurrentIndex(shown);
    showColumns();
    if (first) {
        showFields();
    }
    m_result->present(Tone::Good, summary);
    taskButton()->setEnabled(true);
}

void ImportDialog::showError(const QString& message) {
    m_result->present(Tone::Bad, message);
}

void ImportDialog::showColumns() {
    const ImportReport* report = currentReport();
    if (report == nullptr) {
        return;
    }
    m_roles->setColumns(report->columns);
    m_objective->clear();
    QStringList doubts;
    for (const ImportedColumn& column : report->columns) {
        if (isMetric(column.role)) {
            m_objective->addItem(toQString(column.name));
        }
        if (column.objective) {
            m_objective->setCurrentIndex(m_objective->count() - 1);
        }
        if (!column.doubt.empty()) {
            doubts << tr("%1: %2").arg(toQString(column.name), translatedMessage(column.doubt));
        }
    }
    m_doubts->present(Tone::Caution, doubts.size() == 1
                                         ? doubts.front()
                                         : tr("Please check these guesses.\n%1").arg(doubts.join(u'\n')));
    m_doubts->setVisible(!doubts.isEmpty());
    m_form->setEnabled(report->tableForm.has_value());
    m_form->setCurrentIndex(report->tableForm ? static_cast<int>(*report->tableForm) : -1);
    m_decimal->setEnabled(report->tableForm.has_value());
}

void ImportDialog::showFields() {
    const ImportReport* report = currentReport();
    if (report == nullptr) {
        return;
    }
    const ImportChoices& choices = choicesFor(report->file);
    const auto offer = [](QLineEdit* field, const std::string& text, bool recorded, const QString& hint) {
        field->setText(toQString(text));
        field->setEnabled(!recorded || !text.empty());
        field->setPlaceholderText(recorded ? tr("recorded in the file") : hint);
    };
    offer(m_group, choices.group, report->namesGroup, tr("names the header"));
    offer(m_arch, choices.target.arch, report->namesArchitecture, tr("such as gfx90a or sm_90"));
    offer(m_device, choices.target.device, false, tr("if the file names none"));
    const QSignalBlocker quiet(m_cuCount);
    m_cuCount->setValue(choices.target.cuCount.value_or(0));
    m_decimal->setCurrentIndex(choices.numberStyle ? static_cast<int>(*choices.numberStyle) + 1 : 0);
}

} // namespace gridtune
