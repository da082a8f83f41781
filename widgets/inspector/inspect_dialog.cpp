#include "inspector/inspect_dialog.hpp"

#include "analysis/occupancy/architecture.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"
#include "shell/labels.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace gridtune {

InspectDialog::InspectDialog(const QString& arch, QWidget* parent)
    : TaskDialog(tr("Inspect"), parent), m_arch(new QComboBox), m_unit(new QLabel), m_count(new QSpinBox) {
    m_arch->setObjectName(QStringLiteral("inspectArch"));
    for (const Architecture& known : knownArchitectures()) {
        m_arch->addItem(tr("%1, such as the %2").arg(toQString(known.name), translatedMessage(known.typicalDevice)),
                        toQString(known.name));
    }
    m_arch->setCurrentIndex(m_arch->findData(m_arch->findData(arch) >= 0 ? arch : QStringLiteral("gfx90a")));
    m_count->setRange(1, 9999);
    m_count->setToolTip(tr("It sets cu_count in the spec, and the size of a wave of blocks"));
    m_unit->setBuddy(m_count);
    QDialogButtonBox* buttons = makeButtons(tr("&Inspect"), "startInspection");
    connect(m_arch, &QComboBox::currentIndexChanged, this, &InspectDialog::showTypicalCount);

    auto* form = new QFormLayout(this);
    form->addRow(mutedLabel(tr("Compiles every config and runs none, so it needs no GPU. It gives registers, spills, "
                               "shared memory and occupancy.")));
    form->addRow(tr("&Architecture"), m_arch);
    form->addRow(m_unit, m_count);
    form->addRow(buttons);
    showTypicalCount();
}

QString InspectDialog::arch() const {
    return m_arch->currentData().toString();
}

int InspectDialog::cuCount() const {
    return m_count->value();
}

void InspectDialog::showTypicalCount() {
    const Architecture& architecture = requireArchitecture(arch().toStdString());
    m_unit->setText(tr("&Number of %1s").arg(toQString(architecture.unitName())));
    m_count->setValue(architecture.typicalUnits);
}

} // namespace gridtune
