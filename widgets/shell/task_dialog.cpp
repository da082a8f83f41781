#include "shell/task_dialog.hpp"

#include "shell/flat_style.hpp"
#include "shell/keyboard_focus.hpp"

#include <QDialogButtonBox>
#include <QPushButton>

namespace gridtune {

TaskDialog::TaskDialog(const QString& title, QWidget* parent) : QDialog(parent) {
    setWindowTitle(title);
}

QDialogButtonBox* TaskDialog::makeButtons(const QString& task, const char* objectName) {
    // A default button that is not in its dialog yet does not count, and Cancel would take its place.
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_task = buttons->addButton(task, QDialogButtonBox::AcceptRole);
    m_task->setObjectName(QLatin1String(objectName));
    m_task->setDefault(true);
    FlatStyle::makePrimary(m_task);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void TaskDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    // Qt would focus the widget that was made first. If that is Cancel, Enter cancels.
    if (const QWidgetList stops = tabStopsOf({this}); focusWidget() == nullptr && !stops.isEmpty()) {
        stops.front()->setFocus();
    }
}

bool TaskDialog::focusNextPrevChild(bool next) {
    return moveFocusThrough({this}, next);
}

} // namespace gridtune
