#include "sensors/sensor_text.hpp"

#include "language/language.hpp"
#include "qt_text.hpp"

#include <QCoreApplication>

#include <map>

namespace gridtune {
namespace {

struct SensorText {
    Q_DECLARE_TR_FUNCTIONS(SensorText)
};

QString wholeReading(double reading) {
    return QString::number(reading, 'f', 0);
}

} // namespace

QString sensorName(Sensor sensor) {
    const std::array<QString, allSensors.size()> names{SensorText::tr("Core clock"),    SensorText::tr("Memory clock"),
                                                       SensorText::tr("Temperature"),   SensorText::tr("Power"),
                                                       SensorText::tr("Memory in use"), SensorText::tr("Fan"),
                                                       SensorText::tr("Fan duty")};
    return names.at(static_cast<std::size_t>(sensor));
}

QString sensorText(Sensor sensor, double reading) {
    return wholeReading(reading) + u' ' + toQString(allSensors.at(static_cast<std::size_t>(sensor)).unit);
}

QString sensorText(Sensor sensor, const SensorRange& range) {
    const QString median = sensorText(sensor, range.median);
    return wholeReading(range.low) == wholeReading(range.high)
               ? median
               : SensorText::tr("%1 (%2 to %3)").arg(median, wholeReading(range.low), wholeReading(range.high));
}

QString unavailableSensorsText(const SensorLog& log) {
    QStringList missing;
    for (const SensorKind& kind : allSensors) {
        // Either figure tells of the fan.
        const bool isTold = kind.sensor == Sensor::FanDuty || hasSensor(log, kind.sensor) ||
                            (kind.sensor == Sensor::FanSpeed && hasSensor(log, Sensor::FanDuty));
        if (!isTold) {
            missing << (currentLanguage() == english ? sensorName(kind.sensor).toLower() : sensorName(kind.sensor));
        }
    }
    return missing.isEmpty() ? QString() : SensorText::tr("Unavailable: %1").arg(missing.join(QStringLiteral(", ")));
}

QString machineFactName(const std::string& key) {
    const std::map<std::string, QString> names{{"cpu", SensorText::tr("CPU")},
                                               {"os", SensorText::tr("OS")},
                                               {"os_kernel", SensorText::tr("OS kernel")},
                                               {"gpu", SensorText::tr("GPU")},
                                               {"gpu_memory", SensorText::tr("GPU memory")},
                                               {"pci_address", SensorText::tr("PCI address")},
                                               {"vbios", SensorText::tr("Video BIOS")},
                                               {"host", SensorText::tr("Host")},
                                               {"device", SensorText::tr("Device")},
                                               {"model", SensorText::tr("Model")},
                                               {"driver", SensorText::tr("Driver")},
                                               {"runtime", SensorText::tr("Runtime")},
                                               {"compiler", SensorText::tr("Compiler")},
                                               {"cache", SensorText::tr("Cache")},
                                               {"strategy", SensorText::tr("Strategy")},
                                               {"imported from", SensorText::tr("Imported from")},
                                               {"library_build_type", SensorText::tr("Library build type")},
                                               {"date", SensorText::tr("Date")},
                                               {"architecture", SensorText::tr("Architecture")},
                                               {"gridtune", QStringLiteral("gridtune")}};
    if (const auto known = names.find(key); known != names.end()) {
        return known->second;
    }
    const QString words = toQString(key).replace(u'_', u' ');
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace gridtune
