#pragma once

#include "formats/load.hpp"
#include "shell/task_dialog.hpp"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace gridtune {

class NoticeBar;
class RoleTable;

/// Shows how files were understood, and collects corrections. After each, it waits for showResult() or showError().
class ImportDialog : public TaskDialog {
    Q_OBJECT
public:
    ImportDialog(LoadOptions options, QWidget* parent);

    const LoadOptions& options() const { return m_options; }
    /// `summary` says what the files amount to.
    void showResult(const std::vector<ImportReport>& reports, const QString& summary);
    void showError(const QString& message);
    void setDefaultsFile(const QString& path);

signals:
    void optionsChanged();
    void browseRequested();

private:
    using Correction = std::function<void(ImportChoices&)>;

    QLayout* makeForms();
    QLayout* makeDefaultsRow();
    void connectFields();
    const ImportReport* currentReport() const;
    ImportChoices& choicesFor(const Path& file);
    void correctFile(const Correction& correction);
    /// A role is given once for all files that have the column.
    void correctColumn(const std::string& column, const Correction& correction);
    void announce();
    void showColumns();
    void showFields();

    LoadOptions m_options;
    std::vector<ImportReport> m_reports;
    QComboBox* m_file;
    RoleTable* m_roles;
    NoticeBar* m_doubts;
    QComboBox* m_objective;
    QComboBox* m_form;
    QComboBox* m_decimal;
    QLineEdit* m_defaults;
    QLineEdit* m_group;
    QLineEdit* m_arch;
    QLineEdit* m_device;
    QSpinBox* m_cuCount;
    NoticeBar* m_result;
};

} // namespace gridtune
