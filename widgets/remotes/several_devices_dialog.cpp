#include "remotes/several_devices_dialog.hpp"

#include "qt_text.hpp"
#include "shell/labels.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

#include <algorithm>

namespace gridtune {

SeveralDevicesDialog::SeveralDevicesDialog(std::vector<OfferedDevice> devices, QWidget* parent)
    : TaskDialog(tr("Several Devices"), parent), m_devices(std::move(devices)) {
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    const int count = static_cast<int>(m_devices.size());
    for (int row = 0; row < count; ++row) {
        addRow(*grid, row);
    }
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(count, 1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(rows);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    QDialogButtonBox* buttons = makeButtons(tr("&Use These"), "useDevices");

    auto* column = new QVBoxLayout(this);
    column->addWidget(mutedLabel(tr("Equal devices share the work, and different ones each measure everything. Launch "
                                    "a remote several times only if each launch gets a device of its own, as with "
                                    "srun --gpus=1.")));
    column->addWidget(scroller, 1);
    column->addWidget(buttons);
    resize(34 * fontMetrics().height(), 20 * fontMetrics().height());
    showState();
}

void SeveralDevicesDialog::addRow(QGridLayout& grid, int row) {
    OfferedDevice* offered = &m_devices[static_cast<std::size_t>(row)];
    auto* box = new QCheckBox(asMenuText(offered->title()));
    box->setObjectName(QStringLiteral("useDevice%1").arg(row));
    box->setChecked(offered->uses > 0);
    auto* launches = new QSpinBox;
    launches->setObjectName(QStringLiteral("launches%1").arg(row));
    launches->setAccessibleName(tr("Launches of %1").arg(offered->title()));
    launches->setPrefix(tr("Launches: "));
    launches->setRange(1, 256);
    launches->setValue(offered->uses);
    launches->setEnabled(box->isChecked());
    grid.addWidget(box, row, 0);
    grid.addWidget(launches, row, 1);
    grid.setRowMinimumHeight(row, launches->sizeHint().height());
    launches->setHidden(offered->isLocal());
    const auto take = [=, this] {
        offered->uses = box->isChecked() ? launches->value() : 0;
        launches->setEnabled(box->isChecked());
        showState();
    };
    connect(box, &QCheckBox::toggled, this, take);
    connect(launches, &QSpinBox::valueChanged, this, take);
}

void SeveralDevicesDialog::showState() {
    taskButton()->setEnabled(
        std::ranges::any_of(m_devices, [](const OfferedDevice& offered) { return offered.uses > 0; }));
}

} // namespace gridtune
