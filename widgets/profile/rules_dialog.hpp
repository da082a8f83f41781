#pragma once

#include "analysis/profile/kernel_groups.hpp"
#include "shell/task_dialog.hpp"

class QPlainTextEdit;

namespace gridtune {

/// Edits the rules that rename and merge kernels, and shows what they do to a profile as they are typed.
class RulesDialog : public TaskDialog {
    Q_OBJECT
public:
    RulesDialog(const QString& rules, SharedProfile profile, QWidget* parent);

    /// Well formed, if the dialog was accepted.
    QString rules() const;

private:
    void preview();

    SharedProfile m_profile;
    QPlainTextEdit* m_editor;
    QPlainTextEdit* m_effect;
};

} // namespace gridtune
