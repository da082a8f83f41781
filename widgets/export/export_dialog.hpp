#pragma once

#include "export/header_export.hpp"
#include "shell/task_dialog.hpp"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace gridtune {

class NoticeBar;
class PlanView;
class WarningsBar;

/// Asks how and where to export, and shows what would be written. It writes nothing itself.
class ExportDialog : public TaskDialog {
    Q_OBJECT
public:
    ExportDialog(const ExportOptions& options, QWidget* parent);

    ExportOptions options() const;
    /// The plan on show is out of date, so Export is off until the next showPlan().
    void showWorking();
    /// `cost` is that of the lookup by case, if it is on. `group` is shown first.
    void showPlan(const ExportPlan& plan, const QStringList& warnings, const QString& cost, const std::string& group);
    void showError(const QString& message);

signals:
    void optionsChanged();
    void browseRequested();
    void exportRequested(bool force);

public slots:
    void setFolder(const QString& folder);
    /// Emits exportRequested(). The dialog stays open, for an error or until done().
    void accept() override;

private:
    QLayout* makeForm(const ExportOptions& options);
    void updateControls();

    QComboBox* m_style;
    QLineEdit* m_folder;
    QCheckBox* m_perCase;
    QDoubleSpinBox* m_within;
    QLabel* m_cost;
    PlanView* m_files;
    WarningsBar* m_warnings;
    NoticeBar* m_problem;
    QCheckBox* m_force;
    QStringList m_forcedFiles;
    bool m_planned = false;
};

} // namespace gridtune
