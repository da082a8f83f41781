#include "profile/rules_dialog.hpp"

#include "language/language.hpp"
#include "qt_text.hpp"
#include "shell/labels.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

#include <map>

namespace gridtune {

RulesDialog::RulesDialog(const QString& rules, SharedProfile profile, QWidget* parent)
    : TaskDialog(tr("Rename and Merge Kernels"), parent), m_profile(std::move(profile)),
      m_editor(new QPlainTextEdit(rules)), m_effect(new QPlainTextEdit) {
    m_editor->setObjectName("rulesText");
    m_editor->setFont(codeFont());
    m_editor->setTabChangesFocus(true);
    m_editor->setPlaceholderText(QStringLiteral("DeviceRadixSort|DeviceMergeSort = sort"));
    m_effect->setObjectName("rulesEffect");
    m_effect->setReadOnly(true);
    connect(m_editor, &QPlainTextEdit::textChanged, this, &RulesDialog::preview);

    auto* column = new QVBoxLayout(this);
    column->addWidget(
        plainLabel(tr("One rule a line: PATTERN = NAME. The pattern is a regular expression, searched in the "
                      "kernel's full name; \\1 in the name stands for its first group. Kernels that get one "
                      "name count as one. The rules are remembered, and apply to every profile.")));
    column->addWidget(m_editor, 1);
    column->addWidget(mutedLabel(tr("In this profile:")));
    column->addWidget(m_effect, 1);
    column->addWidget(makeButtons(tr("&Apply"), "applyRules"));
    resize(640, 440);
    preview();
}

QString RulesDialog::rules() const {
    return m_editor->toPlainText();
}

void RulesDialog::preview() {
    KernelRules parsed;
    try {
        parsed.addLines(rules().toStdString(), "rules");
    } catch (const InputError& problem) {
        m_effect->setPlainText(tr("Line %1: %2").arg(problem.where().line).arg(translatedMessage(problem.message())));
        taskButton()->setEnabled(false);
        return;
    }
    std::map<std::string, QStringList> renamed;
    for (const KernelGroup& group : m_profile->groups()) {
        for (const std::string& fullName : group.fullNames) {
            if (const auto name = parsed.nameFor(fullName)) {
                renamed[*name] << fontMetrics().elidedText(toQString(fullName), Qt::ElideRight, 540);
            }
        }
    }
    QStringList lines;
    for (const auto& [name, kernels] : renamed) {
        lines << toQString(name) + QStringLiteral("\n    ") + kernels.join(QStringLiteral("\n    "));
    }
    m_effect->setPlainText(lines.isEmpty() ? tr("No kernel is renamed.") : lines.join(u'\n'));
    taskButton()->setEnabled(true);
}

} // namespace gridtune
