#include "shell/selection_text.hpp"

#include "analysis/occupancy/footprint.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"

#include <QCoreApplication>

namespace gridtune {

QString targetTitle(const Selection& selection) {
    const QString name = toQString(selection.target);
    if (isInspection(selection.ranking.sweep())) {
        return QCoreApplication::translate("Selection", "%1 (not run)").arg(name);
    }
    return selection.ranking.sweep().target.isHost() ? QCoreApplication::translate("Selection", "%1 (CPU)").arg(name)
                                                     : name;
}

QString gainText(double speedup) {
    // Near 1 the third decimal decides: 0.979 regresses, and 0.980 does not.
    return QString::number(speedup, 'f', speedup > 0.9 && speedup < 1.1 ? 3 : 2) + u'×';
}

QString configTitle(const Sweep& sweep, ConfigIndex config) {
    const Fields fields = sweep.configs.at(config);
    return fields.empty() ? QCoreApplication::translate("Selection", "no parameters") : toQString(toText(fields));
}

QStringList dataWarnings(const Ranking& ranking) {
    QStringList all = translatedMessages(ranking.sweep().warnings) + translatedMessages(ranking.warnings());
    all.removeDuplicates();
    return all;
}

QStringList toQStrings(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts) {
        list << toQString(text);
    }
    return list;
}

} // namespace gridtune
