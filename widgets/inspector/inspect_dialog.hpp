#pragma once

#include "shell/task_dialog.hpp"

class QComboBox;
class QLabel;
class QSpinBox;

namespace gridtune {

/// Asks which architecture to compile a spec for, and how large its device is.
class InspectDialog : public TaskDialog {
    Q_OBJECT
public:
    /// Starts on `arch`, if that is a known one.
    InspectDialog(const QString& arch, QWidget* parent);

    QString arch() const;
    int cuCount() const;

private:
    void showTypicalCount();

    QComboBox* m_arch;
    QLabel* m_unit;
    QSpinBox* m_count;
};

} // namespace gridtune
