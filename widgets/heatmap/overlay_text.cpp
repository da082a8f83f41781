#include "heatmap/overlay_text.hpp"

#include "analysis/occupancy/explain.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"
#include "support/text.hpp"

namespace gridtune {

QString OverlayText::name(Overlay overlay) {
    const QStringList names{tr("none"),      tr("registers"),     tr("spills"),   tr("shared memory"),
                            tr("occupancy"), tr("occupancy cap"), tr("last wave")};
    return names.at(static_cast<int>(overlay));
}

QString OverlayText::meaning(Overlay overlay, const Target& target) {
    const Architecture* architecture = findArchitecture(target.arch);
    const bool amd = target.arch.starts_with("gfx");
    switch (overlay) {
    case Overlay::Registers:
        return amd ? tr("VGPRs per thread, AGPRs included") : tr("registers per thread");
    case Overlay::Spills:
        return tr("registers spilled per thread");
    case Overlay::SharedMemory:
        return amd ? tr("KiB of LDS per block") : tr("KiB of shared memory per block");
    case Overlay::Occupancy:
        return tr("theoretical occupancy");
    case Overlay::Cap:
        return tr("what caps the theoretical occupancy");
    case Overlay::LastWave:
        return architecture != nullptr && target.cuCount
                   ? tr("the idle share of the grid's last wave on %1")
                         .arg(translatedMessage(countOf(*target.cuCount, architecture->unitName())))
                   : tr("the idle share of the grid's last wave");
    case Overlay::None:
        break;
    }
    return {};
}

QString OverlayText::figure(Overlay overlay, double value) {
    if (overlay == Overlay::SharedMemory) {
        return value < 1024 ? QString::number(value / 1024, 'g', 1)
                            : QString::number(value / 1024, 'g', value < 1024 * 999 ? 3 : 9);
    }
    return overlay == Overlay::Registers || overlay == Overlay::Spills ? QString::number(value, 'f', 0)
                                                                       : toQString(shareText(value));
}

QString OverlayText::cap(const Footprint& footprint) {
    const bool amd = footprint.isAmd();
    const QStringList words{amd ? tr("VGPR") : tr("regs"), tr("SGPR"), amd ? tr("LDS") : tr("smem"), tr("size"),
                            tr("count")};
    QStringList caps;
    for (const OccupancyCap cap : footprint.occupancy->caps) {
        caps << words.at(static_cast<int>(cap));
    }
    return caps.isEmpty() ? tr("full") : caps.join(u'+');
}

QStringList OverlayText::describe(const Footprint& footprint) {
    const Resources& used = footprint.resources;
    QStringList uses;
    if (used.registers) {
        uses << (footprint.isAmd() ? tr("%1 VGPRs") : tr("%1 registers")).arg(*used.registers);
    }
    if (used.spills.value_or(0) > 0) {
        uses << tr("%1 spilled").arg(*used.spills);
    }
    if (const auto bytes = footprint.sharedBytes(); bytes && used.registers) {
        uses << (footprint.isAmd() ? tr("%1 of LDS") : tr("%1 of shared memory"))
                    .arg(toQString(formatBytes(static_cast<double>(*bytes))));
    }
    QStringList lines{uses.join(QStringLiteral(", ")), translatedMessage(occupancyHeadline(footprint)),
                      translatedMessage(gridWavesText(footprint))};
    lines.removeAll(QString());
    return lines;
}

} // namespace gridtune
