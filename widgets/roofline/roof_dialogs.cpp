#include "roofline/roof_dialogs.hpp"

#include "language/language.hpp"
#include "model/error.hpp"
#include "shell/decimal_box.hpp"
#include "shell/labels.hpp"
#include "shell/questions.hpp"
#include "spec_editor/code_editor.hpp"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace gridtune {
namespace {

QDoubleSpinBox* makePeakField(const QString& unit, double value) {
    auto* field = new DecimalBox;
    field->setDecimals(1);
    field->setRange(0.1, 1e9);
    field->setSuffix(u' ' + unit);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setValue(value);
    return field;
}

} // namespace

PeaksDialog::PeaksDialog(const RoofChoice::Peaks& start, QWidget* parent)
    : TaskDialog(tr("Enter Peaks"), parent), m_gflops(makePeakField(tr("GFLOP/s"), start.gflops)),
      m_gbps(makePeakField(tr("GB/s"), start.gbps)) {
    auto* form = new QFormLayout(this);
    form->addRow(mutedLabel(tr("These replace all other roofs until you open other files.")));
    form->addRow(tr("&Compute, in all precisions"), m_gflops);
    form->addRow(tr("&DRAM bandwidth"), m_gbps);
    form->addRow(makeButtons(tr("&Use These Peaks"), "usePeaks"));
    m_gflops->setFocus();
    m_gflops->selectAll();
}

RoofChoice::Peaks PeaksDialog::peaks() const {
    return {m_gflops->value(), m_gbps->value()};
}

DeviceTableDialog::DeviceTableDialog(const QString& text, const QString& place,
                                     std::function<void(const QString&)> save, QWidget* parent)
    : TaskDialog(tr("Your Device Table"), parent), m_save(std::move(save)), m_editor(new CodeEditor(Syntax::Json)),
      m_state(plainLabel()) {
    m_editor->setPlainText(text);
    m_editor->setAccessibleName(windowTitle());
    m_editor->setTabChangesFocus(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(mutedLabel(tr("It is kept in %1, and the command line uses it too.").arg(place)));
    column->addWidget(m_editor, 1);
    column->addWidget(m_state);
    column->addWidget(makeButtons(tr("&Save"), "saveDeviceTable"));
    connect(m_editor, &QPlainTextEdit::textChanged, this, &DeviceTableDialog::check);
    resize(820, 500);
    m_editor->setFocus();
    check();
}

void DeviceTableDialog::check() {
    const QSignalBlocker marking(m_editor);
    try {
        DeviceTable table;
        table.addText(m_editor->toPlainText().toStdString(), {}, Roofs::Origin::User);
        m_editor->markError(0, 0);
        m_state->setText(tr("Devices in the table: %1").arg(table.devices().size()));
        taskButton()->setEnabled(true);
    } catch (const InputError& problem) {
        m_editor->markError(problem.where().line, problem.where().column);
        m_state->setText(tr("Line %1: %2").arg(problem.where().line).arg(translatedMessage(problem.message())));
        taskButton()->setEnabled(false);
    }
}

void DeviceTableDialog::accept() {
    try {
        m_save(m_editor->toPlainText());
        TaskDialog::accept();
    } catch (const Error& problem) {
        m_state->setText(translatedMessage(problem.what()));
    }
}

void DeviceTableDialog::reject() {
    if (!m_editor->document()->isModified() ||
        askToConfirm(this, tr("Discard your changes to the device table?"), {}, tr("Discard"))) {
        TaskDialog::reject();
    }
}

} // namespace gridtune
