#pragma once

#include "shell/task_dialog.hpp"
#include "support/files.hpp"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace gridtune {

/// Asks for a report's format, title and template, and then for its file.
class ReportDialog : public TaskDialog {
    Q_OBJECT
public:
    /// `suggestion` has no extension.
    ReportDialog(QWidget* parent, Path suggestion);

    const Path& file() const { return m_file; }
    Path templateFile() const;
    QString title() const;
    bool wantsEverything() const;

    void accept() override;

private:
    void showFormat();

    Path m_file;
    QComboBox* m_format;
    QLineEdit* m_title;
    QLineEdit* m_template;
    QPushButton* m_browse;
    QCheckBox* m_everything;
    QLabel* m_needsPandoc;
};

} // namespace gridtune
