#include "remotes/remotes_dialog.hpp"

#include "qt_text.hpp"
#include "shell/labels.hpp"
#include "shell/notice_bar.hpp"
#include "shell/questions.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridtune {
namespace {

/// Return in a field must not press it.
QPushButton* makeRemoteButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    button->setAutoDefault(false);
    return button;
}

QLineEdit* makeRemoteField(const char* name, const QString& example) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    field->setPlaceholderText(example);
    return field;
}

QString listedTitle(const SavedRemote& remote) {
    return remote.title().isEmpty() ? RemotesDialog::tr("New remote") : remote.title();
}

QString foundDeviceLine(const DeviceInfo& device) {
    return deviceTitle(device) + (device.isHost() ? QStringLiteral(": ") + toQString(device.name) : QString());
}

} // namespace

RemotesDialog::RemotesDialog(std::vector<SavedRemote> remotes, QWidget* parent)
    : TaskDialog(tr("Remotes"), parent), m_remotes(std::move(remotes)), m_list(new QListWidget),
      m_remove(makeRemoteButton("removeRemote", tr("&Remove"))), m_name(makeRemoteField("remoteName", tr("Optional"))),
      m_launcher(makeRemoteField("remoteLauncher", tr("Such as ssh node7, or srun --gpus=1"))),
      m_workerPath(makeRemoteField("remoteWorkerPath", tr("By default, where gridtune is on this machine"))),
      m_test(makeRemoteButton("testRemote", {})), m_verdict(new NoticeBar), m_log(new QPlainTextEdit) {
    auto* middle = new QHBoxLayout;
    middle->setSpacing(14);
    middle->addLayout(makeList(), 1);
    m_form = makeForm();
    middle->addWidget(m_form, 3);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setObjectName(QStringLiteral("closeRemotes"));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(mutedLabel(tr("A launcher is a command that starts gridtune on another machine. Only Test and "
                                    "Run start it. Changes are saved as you type.")));
    column->addLayout(middle, 1);
    column->addWidget(buttons);
    resize(48 * fontMetrics().height(), 27 * fontMetrics().height());

    for (const SavedRemote& remote : m_remotes) {
        m_list->addItem(listedTitle(remote));
    }
    connect(m_list, &QListWidget::currentRowChanged, this, &RemotesDialog::showCurrent);
    if (m_remotes.empty()) {
        addRemote();
    }
    m_list->setCurrentRow(0);
}

QLayout* RemotesDialog::makeList() {
    m_list->setAccessibleName(tr("Remotes"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* add = makeRemoteButton("addRemote", tr("&Add"));
    connect(add, &QPushButton::clicked, this, &RemotesDialog::addRemote);
    connect(m_remove, &QPushButton::clicked, this, &RemotesDialog::removeRemote);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(add);
    buttons->addWidget(m_remove);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(m_list);
    column->addLayout(buttons);
    return column;
}

QWidget* RemotesDialog::makeForm() {
    for (const QLineEdit* field : {m_name, m_launcher, m_workerPath}) {
        connect(field, &QLineEdit::textEdited, this, &RemotesDialog::takeEdit);
    }
    connect(m_test, &QPushButton::clicked, this, &RemotesDialog::toggleTest);
    m_verdict->setObjectName(QStringLiteral("remoteVerdict"));
    m_verdict->setClosable(false);
    m_log->setObjectName(QStringLiteral("remoteLog"));
    m_log->setAccessibleName(tr("What the test found"));
    m_log->setReadOnly(true);
    m_log->setFont(codeFont());
    auto* fields = new QFormLayout;
    fields->addRow(tr("&Name"), m_name);
    fields->addRow(tr("&Launcher"), m_launcher);
    fields->addRow(tr("&Worker path"), m_workerPath);
    auto* form = new QWidget;
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins({});
    column->addLayout(fields);
    column->addWidget(m_test, 0, Qt::AlignRight);
    column->addWidget(m_verdict);
    column->addWidget(m_log, 1);
    return form;
}

SavedRemote* RemotesDialog::current() {
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    return row < m_remotes.size() ? &m_remotes[row] : nullptr;
}

void RemotesDialog::addRemote() {
    m_list->addItem(listedTitle(m_remotes.emplace_back()));
    m_list->setCurrentRow(m_list->count() - 1);
    m_name->setFocus();
}

void RemotesDialog::removeRemote() {
    const int row = m_list->currentRow();
    const SavedRemote remote = m_remotes.at(static_cast<std::size_t>(row));
    if (remote.launcher.isEmpty() ||
        askToConfirm(this, tr("Remove %1?").arg(remote.title()), remote.launcher, tr("Remove"))) {
        delete m_list->takeItem(row);
        m_remotes.erase(m_remotes.begin() + row);
        showCurrent();
        emit remotesChanged();
    }
}

void RemotesDialog::takeEdit() {
    SavedRemote& remote = *current();
    remote.name = m_name->text();
    if (remote.launcher != m_launcher->text() || remote.workerPath != m_workerPath->text()) {
        // It may lead to another machine now.
        remote = {remote.name, m_launcher->text(), m_workerPath->text()};
        showRemembered();
    }
    m_list->currentItem()->setText(listedTitle(remote));
    emit remotesChanged();
}

void RemotesDialog::showCurrent() {
    const SavedRemote remote = current() != nullptr ? *current() : SavedRemote();
    m_name->setText(remote.name);
    m_launcher->setText(remote.launcher);
    m_workerPath->setText(remote.workerPath);
    m_form->setEnabled(current() != nullptr);
    m_remove->setEnabled(current() != nullptr);
    showRemembered();
}

void RemotesDialog::showRemembered() {
    if (m_testing) {
        emit testCancelled();
    }
    setTesting(false);
    m_log->clear();
    if (current() == nullptr || current()->devices.empty()) {
        m_verdict->present(Tone::Accent, tr("Test connects, and lists the devices there."));
        return;
    }
    m_verdict->present(Tone::Accent, tr("The last test found these devices."));
    for (const DeviceInfo& device : current()->devices) {
        showTestLine(foundDeviceLine(device));
    }
}

void RemotesDialog::setTesting(bool testing) {
    m_testing = testing;
    m_test->setText(testing ? tr("Cancel &Test") : tr("&Test"));
    m_test->setEnabled(!m_launcher->text().trimmed().isEmpty());
}

void RemotesDialog::toggleTest() {
    if (m_testing) {
        showRemembered();
        m_verdict->present(Tone::Caution, tr("The test was cancelled."));
        return;
    }
    setTesting(true);
    m_log->clear();
    m_verdict->present(Tone::Accent, tr("Connecting…"));
    emit testRequested(*current());
}

void RemotesDialog::showTestLine(const QString& line) {
    m_log->appendPlainText(line);
}

void RemotesDialog::showTestDevices(const DeviceList& list) {
    setTesting(false);
    current()->devices = list.devices;
    for (const DeviceInfo& device : list.devices) {
        showTestLine(foundDeviceLine(device));
    }
    for (const UnavailableBackend& missing : list.unavailable) {
        showTestLine(unavailableText(missing));
    }
    if (list.devices.empty()) {
        m_verdict->present(Tone::Caution, tr("It answers, but has no device to measure on."));
    } else {
        m_verdict->present(Tone::Good,
                           tr("It works. Devices found: %1. Choose them in the toolbar.").arg(list.devices.size()));
    }
    emit remotesChanged();
}

void RemotesDialog::showTestFailure(const QString& message) {
    setTesting(false);
    m_verdict->present(Tone::Bad, message.section(u'\n', 0, 0));
    showTestLine(message.section(u'\n', 1));
}

} // namespace gridtune
