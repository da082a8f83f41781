#include "profile/profile_words.hpp"

#include "plot/figures.hpp"
#include "qt_text.hpp"
#include "support/text.hpp"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

#include <cmath>

namespace gridtune {
namespace {

struct ProfileWords {
    Q_DECLARE_TR_FUNCTIONS(ProfileWords)
};

QString commandsFor(Vendor vendor, const QString& amd, const QString& nvidia) {
    return vendor == Vendor::Amd ? amd : vendor == Vendor::Nvidia ? nvidia : QString(amd + u'\n' + nvidia);
}

} // namespace

QColor kernelColour(std::size_t group) {
    // Okabe and Ito's palette, then a grey.
    constexpr std::array<QRgb, colouredKernels + 1> colours{0x1f83c4, 0xe69f00, 0x009e73, 0xcc79a7,
                                                            0xd55e00, 0x7cc6f0, 0xd9cd32, 0x90959c};
    return colours[std::min(group, colouredKernels)];
}

QString fractionAsPercent(double fraction) {
    return fraction > 0 && fraction < 0.0005 ? ProfileWords::tr("<0.1%")
                                             : ProfileWords::tr("%1%").arg(100 * fraction, 0, 'f', 1);
}

QString counterText(double figure) {
    const bool whole = (figure == std::trunc(figure) || std::abs(figure) >= 1000) && std::abs(figure) < 1e15;
    // Every other figure in the window has a decimal point, so thousands are never marked by one.
    return whole ? QLocale().toString(figure, 'f', 0) : figureText(figure, 4);
}

QString fullNamesText(const KernelGroup& group) {
    constexpr std::size_t mostNames = 6;
    const qsizetype longest = group.fullNames.size() == 1 ? 2000 : 300;
    QStringList lines;
    for (const std::string& name : std::span(group.fullNames).first(std::min(group.fullNames.size(), mostNames))) {
        const QString text = toQString(name);
        lines << (text.size() > longest ? text.left(longest) + u'…' : text);
    }
    if (group.fullNames.size() > mostNames) {
        lines << ProfileWords::tr("and %1 more").arg(group.fullNames.size() - mostNames);
    }
    return lines.join(u'\n');
}

QString traceCommands(Vendor vendor) {
    return commandsFor(vendor, "rocprofv3 --kernel-trace --output-format csv -- APP",
                       "nsys profile -o run APP && nsys stats -r cuda_gpu_trace -f csv -o run run.nsys-rep");
}

QString counterCommands(Vendor vendor) {
    return commandsFor(vendor, "rocprofv3 --pmc SQ_WAVES FETCH_SIZE --output-format csv -- APP",
                       "ncu --set full --csv --log-file run.csv APP");
}

QString profileTitle(const Profile& profile) {
    const QString devices = toQString(devicesText(profile));
    return devices.isEmpty() ? toQString(profile.name)
                             : ProfileWords::tr("%1 on %2").arg(toQString(profile.name), devices);
}

QString profileTotalsText(const ProfileSummary& summary) {
    const QString time = nanosecondsText(summary.timedNs);
    QStringList parts{summary.timedCalls == 0              ? ProfileWords::tr("GPU time unknown")
                      : summary.timedCalls < summary.calls ? ProfileWords::tr("GPU time at least %1").arg(time)
                                                           : ProfileWords::tr("GPU time %1").arg(time)};
    if (const auto& elapsed = summary.elapsed; elapsed && elapsed->elapsedNs > 0) {
        parts << ProfileWords::tr("elapsed %1, with a kernel running for %2")
                     .arg(nanosecondsText(elapsed->elapsedNs), fractionAsPercent(elapsed->busyNs / elapsed->elapsedNs));
        if (elapsed->transfersNs > 0) {
            parts << ProfileWords::tr("copies and fills %1").arg(nanosecondsText(elapsed->transfersNs));
        }
    } else {
        parts << ProfileWords::tr("elapsed time unknown");
    }
    parts << ProfileWords::tr("launches: %1").arg(counterText(static_cast<double>(summary.calls)))
          << ProfileWords::tr("kernels: %1").arg(summary.kernels.size());
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace gridtune
