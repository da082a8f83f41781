#pragma once

#include <QDialog>

class QDialogButtonBox;

namespace gridtune {

/// A dialog in which Tab follows the layout, and Enter presses the button that does its task.
class TaskDialog : public QDialog {
    Q_OBJECT
public:
    TaskDialog(const QString& title, QWidget* parent);

protected:
    /// Cancel and the task's button, for the layout. The latter calls accept(), which a dialog may override.
    QDialogButtonBox* makeButtons(const QString& task, const char* objectName);
    QPushButton* taskButton() const { return m_task; }

    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent* event) override;

private:
    QPushButton* m_task = nullptr;
};

} // namespace gridtune
