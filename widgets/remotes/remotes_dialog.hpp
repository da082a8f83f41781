#pragma once

#include "remotes/offered_device.hpp"
#include "shell/task_dialog.hpp"

class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace gridtune {

class NoticeBar;

/// Adds, edits, removes and tests remotes. It launches nothing itself.
class RemotesDialog : public TaskDialog {
    Q_OBJECT
public:
    explicit RemotesDialog(std::vector<SavedRemote> remotes, QWidget* parent = nullptr);

    const std::vector<SavedRemote>& remotes() const { return m_remotes; }
    /// Answers to testRequested(): any number of lines, and then devices or a failure.
    void showTestLine(const QString& line);
    void showTestDevices(const DeviceList& list);
    void showTestFailure(const QString& message);

signals:
    void remotesChanged();
    void testRequested(const gridtune::SavedRemote& remote);
    /// No further answer may come.
    void testCancelled();

private:
    QLayout* makeList();
    QWidget* makeForm();
    /// Null while there is none.
    SavedRemote* current();
    void addRemote();
    void removeRemote();
    void takeEdit();
    void showCurrent();
    void toggleTest();
    void setTesting(bool testing);
    /// Cancels any test, and shows what is remembered.
    void showRemembered();

    std::vector<SavedRemote> m_remotes;
    QListWidget* m_list;
    QPushButton* m_remove;
    QLineEdit* m_name;
    QLineEdit* m_launcher;
    QLineEdit* m_workerPath;
    QPushButton* m_test;
    NoticeBar* m_verdict;
    QPlainTextEdit* m_log;
    QWidget* m_form = nullptr;
    bool m_testing = false;
};

} // namespace gridtune
