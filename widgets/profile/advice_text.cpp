#include "profile/advice_text.hpp"

#include "profile/profile_words.hpp"
#include "qt_text.hpp"
#include "support/text.hpp"

#include <QCoreApplication>
#include <QStringList>

namespace gridtune {
namespace {

struct AdviceWords {
    Q_DECLARE_TR_FUNCTIONS(Advice)
};

QString capsSentence(const Occupancy& occupancy, bool amd) {
    const bool registers = occupancy.isCappedBy(OccupancyCap::Registers);
    QString sentence;
    if (!occupancy.isCappedBy(OccupancyCap::SharedMemory)) {
        sentence = registers ? AdviceWords::tr("Registers cap the occupancy at %1.")
                             : AdviceWords::tr("The block's size caps the occupancy at %1.");
    } else if (amd) {
        sentence = registers ? AdviceWords::tr("Registers and LDS each cap the occupancy at %1.")
                             : AdviceWords::tr("LDS caps the occupancy at %1.");
    } else {
        sentence = registers ? AdviceWords::tr("Registers and shared memory each cap the occupancy at %1.")
                             : AdviceWords::tr("Shared memory caps the occupancy at %1.");
    }
    return sentence.arg(fractionAsPercent(occupancy.fraction()));
}

QString stepSentence(const OccupancyStep& step) {
    const QString gain = fractionAsPercent(step.fraction);
    const QString registers = QString::number(step.registers.value_or(0));
    const QString bytes = counterText(step.sharedBytes.value_or(0));
    if (step.registers && step.sharedBytes) {
        return AdviceWords::tr("With at most %1 registers a thread and %2 bytes a block, it would be %3.")
            .arg(registers, bytes, gain);
    }
    return step.registers ? AdviceWords::tr("With at most %1 registers a thread, it would be %2.").arg(registers, gain)
                          : AdviceWords::tr("With at most %1 bytes a block, it would be %2.").arg(bytes, gain);
}

void addLaunchFindings(std::vector<AdviceText>& texts, const LaunchFindings& findings, bool amd) {
    const auto add = [&](const QString& title, const QString& text) {
        texts.push_back({title, AdviceWords::tr("from its launch"), text});
    };
    if (const auto& grid = findings.smallGrid) {
        add(AdviceWords::tr("Small grid"),
            (amd ? AdviceWords::tr("Its blocks fill only %1 of the %2 CUs. Split the work into more blocks.")
                 : AdviceWords::tr("Its blocks fill only %1 of the %2 SMs. Split the work into more blocks."))
                .arg(grid->blocks)
                .arg(grid->units));
    }
    if (findings.scratchBytes) {
        add(AdviceWords::tr("Scratch memory"),
            AdviceWords::tr("A thread has up to %1 of it, for spilled registers, local arrays or a stack. It is as "
                            "slow as global memory.")
                .arg(toQString(formatBytes(*findings.scratchBytes))));
    }
    if (const auto& wave = findings.partWave) {
        add(AdviceWords::tr("Idle lanes"),
            (amd ? AdviceWords::tr("The block size, %1, is no multiple of a wavefront's %2 lanes.")
                 : AdviceWords::tr("The block size, %1, is no multiple of a warp's %2 lanes."))
                .arg(wave->threads)
                .arg(wave->lanes));
    }
    if (findings.occupancy) {
        QStringList sentences{capsSentence(*findings.occupancy, amd)};
        if (findings.step) {
            sentences << stepSentence(*findings.step);
        }
        sentences << AdviceWords::tr("More occupancy helps only a kernel that waits, so measure it.");
        add(AdviceWords::tr("Occupancy"), sentences.join(u' '));
    }
}

} // namespace

std::vector<AdviceText> adviceTexts(const ProfileAnalysis& analysis, std::size_t kernel) {
    std::vector<AdviceText> texts;
    for (const Advice& advice : analysis.summary.kernels[kernel].advice) {
        const auto gain = advice.estimatedSpeedupPercent;
        texts.push_back({toQString(advice.rule),
                         gain ? AdviceWords::tr("ncu estimates a speedup of %1%").arg(*gain, 0, 'g', 3) : QString(),
                         toQString(advice.text)});
    }
    addLaunchFindings(texts, analysis.findings[kernel], analysis.profile().vendor == Vendor::Amd);
    return texts;
}

QString noAdviceText(Vendor vendor) {
    const QString own = AdviceWords::tr("Nothing stands out in what the file tells of this kernel's launch. The "
                                        "Roofline tab shows how far it is from its roof.");
    return vendor == Vendor::Amd ? own
                                 : own + u'\n' + AdviceWords::tr("Nsight Compute adds advice of its own:") +
                                       QStringLiteral("\n\nncu --set full --csv --log-file run.csv APP");
}

} // namespace gridtune
