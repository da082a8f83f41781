#include "sensors/sensors_view.hpp"

#include "export/sensor_csv.hpp"
#include "plot/message_label.hpp"
#include "qt_text.hpp"
#include "sensors/sensor_chart.hpp"
#include "sensors/sensor_text.hpp"

#include <QLabel>
#include <QVBoxLayout>

namespace gridtune {

SensorsView::SensorsView(QWidget* parent)
    : SweepView(parent), m_machine(makePlainLabel(this)), m_chart(new SensorChart(this)) {
    setAccessibleName(tr("Sensors"));
    setFocusProxy(m_chart);
    addAction(tr("Show All"), m_chart, &SensorChart::showAll);
    m_machine->setObjectName("machine");
    m_machine->setMargin(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_chart, 1);
    column->addWidget(m_machine);
}

std::string SensorsView::csv() {
    return ranking() && ranking()->sweep().sensors ? sensorsAsCsv(*ranking()->sweep().sensors) : std::string();
}

QSize SensorsView::pictureSize() {
    catchUp();
    return m_chart->naturalSize();
}

void SensorsView::refresh(Change change) {
    if (change < Change::Data) {
        return;
    }
    QStringList facts;
    for (const Field& fact : ranking() ? ranking()->sweep().provenance.machine : Fields()) {
        facts << tr("%1: %2").arg(machineFactName(fact.name), toQString(toText(fact.value)));
    }
    m_machine->setText(facts.join(QStringLiteral("  ·  ")));
    m_machine->setVisible(!facts.isEmpty());
    m_chart->setSweep(ranking() ? ranking()->sharedSweep() : nullptr, change == Change::Data);
}

void SensorsView::paintPicture(QPaintDevice& device, QSize size) {
    catchUp();
    m_chart->paintOn(device, size);
}

void SensorsView::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

} // namespace gridtune
