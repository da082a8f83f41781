#include "plot/elision.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// The start of the word in which they first differ, or that very place if the word is long.
qsizetype whereTheyPart(const QString& name, const QString& other) {
    constexpr qsizetype longestLeadIn = 4;
    const qsizetype first = std::ranges::mismatch(name, other).in1 - name.begin();
    qsizetype start = first;
    while (start > 0 && first - start <= longestLeadIn && name[start - 1].isLetterOrNumber()) {
        --start;
    }
    return first - start > longestLeadIn ? first : start;
}

} // namespace

QStringList elidedApart(const QStringList& names, const QFontMetrics& metrics, int width) {
    QStringList plain;
    for (const QString& name : names) {
        plain << metrics.elidedText(name, Qt::ElideMiddle, width);
    }
    QStringList shown = plain;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString& name = names[index];
        qsizetype shared = 0;
        for (qsizetype other = 0; other < names.size(); ++other) {
            if (plain[other] == plain[index] && names[other] != name) {
                shared = std::max(shared, whereTheyPart(name, names[other]));
            }
        }
        if (shared > 0) {
            const QString head = metrics.elidedText(name.left(shared), Qt::ElideRight, width * 3 / 5);
            shown[index] = metrics.elidedText(head + name.mid(shared), Qt::ElideRight, width);
        }
    }
    return shown;
}

} // namespace gridtune
