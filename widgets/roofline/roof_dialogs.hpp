#pragma once

// The two ways in which users state roofs themselves.

#include "analysis/roofline/chosen_roofs.hpp"
#include "shell/task_dialog.hpp"

#include <functional>

class QDoubleSpinBox;
class QLabel;

namespace gridtune {

class CodeEditor;

/// One peak of arithmetic and one of bandwidth, for what is open.
class PeaksDialog : public TaskDialog {
    Q_OBJECT
public:
    PeaksDialog(const RoofChoice::Peaks& start, QWidget* parent);

    RoofChoice::Peaks peaks() const;

private:
    QDoubleSpinBox* m_gflops;
    QDoubleSpinBox* m_gbps;
};

/// Edits the text of the user's device table, and checks it as it is typed.
class DeviceTableDialog : public TaskDialog {
    Q_OBJECT
public:
    /// If `save` throws Error, the dialog shows that and stays open. `place` says where the table is kept.
    DeviceTableDialog(const QString& text, const QString& place, std::function<void(const QString&)> save,
                      QWidget* parent);

    void accept() override;
    /// Asks before edits are lost.
    void reject() override;

private:
    void check();

    std::function<void(const QString&)> m_save;
    CodeEditor* m_editor;
    QLabel* m_state;
};

} // namespace gridtune
