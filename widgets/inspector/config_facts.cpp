#include "inspector/config_facts.hpp"

#include "analysis/occupancy/footprint.hpp"
#include "inspector/inspector.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

using Facts = QList<std::pair<QString, QString>>;

QString verificationText(Verification verification) {
    switch (verification) {
    case Verification::Verified:
        return Inspector::tr("verified against the reference kernel");
    case Verification::Consistent:
        return Inspector::tr("consistent with another config's output");
    case Verification::Unchecked:
        break;
    }
    return Inspector::tr("output unchecked");
}

Facts resourceFacts(const Details& details, const Target& target) {
    const Resources& used = details.resources;
    const auto count = [](std::optional<int> number) {
        return number ? QString::number(*number) : Inspector::tr("unknown");
    };
    const auto bytes = [](std::optional<int> size) {
        return size ? toQString(formatBytes(*size)) : Inspector::tr("unknown");
    };
    const bool amd = target.arch.starts_with("gfx");
    Facts facts{{amd ? Inspector::tr("VGPRs") : Inspector::tr("registers"), count(used.registers)}};
    if (used.accumulatorRegisters) {
        facts.append({Inspector::tr("of them AGPRs"), count(used.accumulatorRegisters)});
    }
    if (used.scalarRegisters) {
        facts.append({Inspector::tr("SGPRs"), count(used.scalarRegisters)});
    }
    facts.append({Inspector::tr("spills"), count(used.spills)});
    facts.append({amd ? Inspector::tr("static LDS") : Inspector::tr("static shared"), bytes(used.sharedBytes)});
    if (details.launch && details.launch->dynamicSharedBytes > 0) {
        facts.append({amd ? Inspector::tr("dynamic LDS") : Inspector::tr("dynamic shared"),
                      toQString(formatBytes(static_cast<double>(details.launch->dynamicSharedBytes)))});
    }
    if (used.scratchBytes) {
        facts.append({Inspector::tr("scratch"), bytes(used.scratchBytes)});
    }
    return facts;
}

Facts caseFacts(const Ranking& ranking, const Cell& cell) {
    const Measurement* run = runOf(ranking, cell);
    if (!run) {
        return {{Inspector::tr("status"), Inspector::tr("not measured")}};
    }
    Facts facts;
    if (cell.status != Status::Ok) {
        facts.append({Inspector::tr("status"), statusText(*cell.status)});
    }
    if (cell.speedup) {
        facts.append({Inspector::tr("speedup"), speedupText(*cell.speedup)});
    }
    const std::vector<Metric>& metrics = ranking.sweep().metrics;
    for (std::size_t i = 0; i < metrics.size(); ++i) {
        if (i == ranking.metric() && cell.value) {
            facts.append({metricName(metrics[i]), metricText(metrics[i], *cell.value)});
        } else if (const auto value = run->metric(i)) {
            facts.append({metricName(metrics[i]), metricText(metrics[i], *value)});
        }
    }
    if (run->throttled) {
        facts.append({Inspector::tr("clock"), Inspector::tr("throttled")});
    }
    if (run->details && !run->details->samples.empty()) {
        const QString count = QString::number(run->details->samples.size());
        facts.append({Inspector::tr("samples"), run->noisy ? Inspector::tr("%1, noisy").arg(count) : count});
    }
    if (run->details && !run->details->runs.empty()) {
        return facts; // a program, not a kernel
    }
    return facts + resourceFacts(run->details ? *run->details : Details(), ranking.sweep().target);
}

} // namespace

const Measurement* runOf(const Ranking& ranking, const Cell& cell) {
    return cell.measurement ? &ranking.sweep().measurements[*cell.measurement] : nullptr;
}

QStringList trustLines(const Ranking& ranking, ConfigIndex config) {
    std::optional<Verification> weakest;
    bool confirmed = true;
    bool noisy = false;
    bool throttled = false;
    for (CaseIndex workload = 0; workload < ranking.sweep().cases.size(); ++workload) {
        const Cell cell = ranking.cell(config, workload);
        const Measurement* run = runOf(ranking, cell);
        confirmed &= run && run->confirmed;
        if (run && run->status == Status::Ok) {
            weakest = std::min(weakest.value_or(Verification::Verified), run->verification);
            noisy |= cell.noisy;
            throttled |= run->throttled;
        }
    }
    QStringList lines;
    if (weakest && !isInspection(ranking.sweep()) && ranking.score(config).failure != Status::WrongResult) {
        lines << verificationText(*weakest);
        lines << (confirmed ? Inspector::tr("confirmed by a second run") : QString());
        lines << (noisy ? Inspector::tr("some timings are noisy") : QString());
        lines << (throttled ? Inspector::tr("some timings were throttled") : QString());
    }
    return lines << (ranking.sweep().target.isHost() ? Inspector::tr("CPU timings") : QString());
}

QString caseFactsAsHtml(const Ranking& ranking, const Cell& cell) {
    QString rows;
    for (const auto& [name, value] : caseFacts(ranking, cell)) {
        rows += "<tr><td style=\"padding-right: 10px\">" + name.toHtmlEscaped() + "</td><td>" + value.toHtmlEscaped() +
                "</td></tr>";
    }
    return "<table>" + rows + "</table>";
}

} // namespace gridtune
