#include "shell/keys_dialog.hpp"

#include "shell/task_dialog.hpp"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace gridtune {
namespace {

struct KeysDialog {
    Q_DECLARE_TR_FUNCTIONS(KeysDialog)
};

QString keysHeading(const QString& title) {
    return QStringLiteral("<tr><td colspan=2 style='padding-top: 10px'><b>%1</b></td></tr>").arg(title.toHtmlEscaped());
}

QString keysRow(const QString& keys, const QString& effect) {
    return QStringLiteral("<tr><td style='padding-right: 14px; white-space: pre'>%1</td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), effect.toHtmlEscaped());
}

/// Chinese has the menu key in brackets after the text.
QString titleWithoutKey(const QAction& action) {
    return action.iconText().remove(QRegularExpression(QStringLiteral(R"(\([A-Z]\))")));
}

QString keysOfMenu(const QMenu& menu) {
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            rows += keysOfMenu(*action->menu());
        } else if (!action->shortcut().isEmpty()) {
            rows += keysRow(action->shortcut().toString(QKeySequence::NativeText), titleWithoutKey(*action));
        }
    }
    return rows;
}

QString keysOfViews() {
    return keysHeading(KeysDialog::tr("In a view")) +
           keysRow(KeysDialog::tr("Arrows"), KeysDialog::tr("Select a config")) +
           keysRow(KeysDialog::tr("Shift+Arrows"), KeysDialog::tr("Add the next one; two are compared")) +
           keysRow(KeysDialog::tr("Enter"), KeysDialog::tr("Pick it")) +
           keysRow(KeysDialog::tr("Esc"), KeysDialog::tr("Clear the selection")) +
           keysRow(KeysDialog::tr("Page Up, Page Down"), KeysDialog::tr("Go to another case of the heatmap")) +
           keysRow(KeysDialog::tr("+, -, Home"), KeysDialog::tr("Zoom a chart in, out, or to fit")) +
           keysRow(QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText),
                   KeysDialog::tr("Search the table")) +
           keysRow(KeysDialog::tr("Menu key"), KeysDialog::tr("Open the view's menu"));
}

} // namespace

void showKeysDialog(const QMenuBar& menus) {
    QStringList sections;
    for (const QAction* title : menus.actions()) {
        if (const QString rows = keysOfMenu(*title->menu()); !rows.isEmpty()) {
            sections << keysHeading(titleWithoutKey(*title)) + rows;
        }
    }
    auto* text = new QTextBrowser;
    text->setHtml(
        QStringLiteral("<table cellpadding=8><tr><td><table>%1</table></td><td><table>%2</table></td></tr></table>")
            .arg(keysOfViews() + sections.mid(0, 2).join(QString()), sections.mid(2).join(QString())));

    auto* dialog = new TaskDialog(KeysDialog::tr("Keys"), menus.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    const int line = dialog->fontMetrics().height();
    dialog->resize(56 * line, 45 * line);
    dialog->open();
}

} // namespace gridtune
