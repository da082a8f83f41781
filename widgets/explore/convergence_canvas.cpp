#include "explore/convergence_canvas.hpp"

#include "export/csv_writer.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"

namespace gridtune {
namespace {

constexpr double nearTheBest = 0.02;
/// Beyond this many evaluations, a search's first steps would vanish on an even scale.
constexpr double mostOnEvenScale = 500;

double placeOfTrial(const Convergence& curve, std::size_t trial, std::size_t panel) {
    return panel == 0 ? static_cast<double>(trial + 1) : curve.trials[trial].seconds.value_or(0);
}

QString elapsedText(double seconds) {
    return seconds < 120 ? ConvergenceCanvas::tr("%1 s").arg(figureText(seconds, 2))
                         : ConvergenceCanvas::tr("%1 min").arg(figureText(seconds / 60, 2));
}

/// Goes on level from the last corner, then straight up or down.
void addStair(QPolygonF& stairs, QPointF corner) {
    if (!stairs.isEmpty()) {
        stairs << QPointF(corner.x(), stairs.back().y());
    }
    stairs << corner;
}

} // namespace

QString ConvergenceCanvas::obstacle() const {
    return data().ranking.best() ? QString() : tr("No config has a result in every case yet.");
}

QString ConvergenceCanvas::caption() const {
    const Convergence& own = data().curves.front();
    const std::size_t near = own.firstWithin(nearTheBest).value_or(0);
    const auto seconds = own.trials[near].seconds;
    const QString count = countText(own.trials.size());
    const QString share = wholePercentText(nearTheBest);
    QStringList sentences{seconds ? tr("%1 configs. Number %2, after %3, was the first within %4 of the best of them.")
                                        .arg(count, countText(near + 1), elapsedText(*seconds), share)
                                  : tr("%1 configs. Number %2 was the first within %3 of the best of them.")
                                        .arg(count, countText(near + 1), share)};
    if (!own.hasTimes()) {
        sentences << tr("The data does not say when each was measured.");
    }
    if (!data().replays.empty()) {
        sentences
            << tr("A replay runs a strategy against these recorded results: the median of %1 seeds, and their range.")
                   .arg(data().replays.front().seeds);
    }
    return captionOf(sentences);
}

std::string ConvergenceCanvas::curveName(std::size_t index) const {
    std::vector<Target> targets;
    std::ranges::transform(data().curves, std::back_inserter(targets), &Convergence::target);
    return targetName(targets[index], targets);
}

std::vector<ExploreCanvas::LegendEntry> ConvergenceCanvas::legendEntries() const {
    using Symbol = LegendEntry::Symbol;
    std::vector<LegendEntry> entries;
    for (const Convergence& curve : data().curves) {
        QStringList parts{data().curves.size() > 1 ? toQString(curveName(entries.size())) : tr("best so far")};
        parts << (!curve.strategy.empty() ? tr("last run: %1").arg(toQString(curve.strategy))
                                          : tr("in the file's order"));
        if (!curve.sharesBaseline) {
            parts << tr("on its own baseline");
        }
        entries.push_back({Symbol::Line, seriesColour(entries.size()), parts.join(QStringLiteral(", "))});
    }
    for (const ReplayCurve& replay : data().replays) {
        entries.push_back(
            {Symbol::Dashes, seriesColour(entries.size()), tr("%1, replayed").arg(toQString(replay.strategy))});
    }
    entries.push_back({Symbol::Dot, blend(theme().background, seriesColour(0), 0.4), tr("a config")});
    entries.push_back({Symbol::Best, theme().text, tr("best")});
    if (sweep().defaultConfig) {
        entries.push_back({Symbol::Default, theme().text, tr("default")});
    }
    return entries;
}

void ConvergenceCanvas::prepare() {
    const std::size_t panels = std::ranges::any_of(data().curves, &Convergence::hasTimes) ? 2 : 1;
    const bool isNew = m_panels.size() != panels;
    if (isNew) {
        m_panels.clear();
        plotLayout()->clear();
        while (m_panels.size() < panels) {
            m_panels.emplace_back(*this, static_cast<int>(m_panels.size()));
        }
        restyle();
    }
    const Convergence& own = data().curves.front();
    for (std::size_t panel = 0; panel < panels; ++panel) {
        m_panels[panel].dots.clear();
        for (std::size_t i = 0; i < own.trials.size() && (panel == 0 || own.hasTimes()); ++i) {
            if (const Evaluation& trial = own.trials[i]; trial.speedup && data().shown[trial.config]) {
                m_panels[panel].dots.push_back({trial.config, placeOfTrial(own, i, panel), *trial.speedup});
            }
        }
    }
    if (isNew || !isZoomed()) {
        fitScales();
    }
}

void ConvergenceCanvas::fitScales() {
    double evaluations = 1;
    double seconds = 0;
    double lowest = 1;
    double highest = 0;
    for (const Convergence& curve : data().curves) {
        for (const Evaluation& trial : curve.trials) {
            lowest = std::min(lowest, trial.speedup.value_or(1));
        }
        if (!curve.trials.empty()) {
            evaluations = std::max(evaluations, static_cast<double>(curve.trials.size()));
            seconds = std::max(seconds, curve.trials.back().seconds.value_or(0));
            highest = std::max(highest, curve.trials.back().bestSoFar.value_or(0));
        }
    }
    ScatterPanel::Scale speedup{.title = tr("speedup %1").arg(baselineText(data().ranking)),
                                .low = lowest,
                                .high = highest,
                                .label = [](double tick) { return tr("%1×").arg(tick); }};
    const auto whole = [](double tick) {
        return tick >= 0 && std::abs(tick - std::round(tick)) < 1e-6 ? countText(std::llround(tick)) : QString();
    };
    m_panels[0].setScales({tr("configs measured"), 1, evaluations, evaluations > mostOnEvenScale, whole}, speedup,
                          smallFont());
    if (m_panels.size() > 1) {
        speedup.title.clear();
        m_panels[1].setScales(
            {tr("seconds of sweeping"), 0, seconds, false, [](double tick) { return QString::number(tick); }}, speedup,
            smallFont());
    }
}

void ConvergenceCanvas::paintCurve(QPainter& painter, std::size_t panel, const Convergence& curve) const {
    QPolygonF stairs;
    for (std::size_t i = 0; i < curve.trials.size() && (panel == 0 || curve.hasTimes()); ++i) {
        const auto best = curve.trials[i].bestSoFar;
        if (best && (i == 0 || i + 1 == curve.trials.size() || best != curve.trials[i - 1].bestSoFar)) {
            addStair(stairs, m_panels[panel].pixel(placeOfTrial(curve, i, panel), *best));
        }
    }
    painter.drawPolyline(stairs);
}

void ConvergenceCanvas::paintReplay(QPainter& painter, const ReplayCurve& replay, const QColor& colour) const {
    const auto stairsOf = [&](double ReplayCurve::Step::* figure) {
        QPolygonF stairs;
        for (std::size_t i = 0; i < replay.steps.size(); ++i) {
            if (i == 0 || i + 1 == replay.steps.size() || replay.steps[i].*figure != replay.steps[i - 1].*figure) {
                addStair(stairs, m_panels[0].pixel(static_cast<double>(i + 1), replay.steps[i].*figure));
            }
        }
        return stairs;
    };
    QPolygonF range = stairsOf(&ReplayCurve::Step::lowest);
    std::ranges::reverse(range);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 36));
    painter.drawPolygon(range + stairsOf(&ReplayCurve::Step::highest));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 2, Qt::DotLine));
    painter.drawPolyline(stairsOf(&ReplayCurve::Step::median));
}

void ConvergenceCanvas::paintChart(QPainter& painter) {
    for (std::size_t panel = 0; panel < m_panels.size(); ++panel) {
        painter.setClipRect(m_panels[panel].area());
        m_panels[panel].paintDots(painter, blend(theme().background, seriesColour(0), 0.4));
        for (std::size_t i = 0; panel == 0 && i < data().replays.size(); ++i) {
            paintReplay(painter, data().replays[i], seriesColour(data().curves.size() + i));
        }
        for (std::size_t i = data().curves.size(); i-- > 0;) {
            painter.setPen(QPen(seriesColour(i), 2));
            paintCurve(painter, panel, data().curves[i]);
        }
        m_panels[panel].paintMarks(painter, data().ranking.best(), sweep().defaultConfig, theme());
    }
}

void ConvergenceCanvas::paintHighlight(QPainter& painter, ConfigIndex config) const {
    for (const ScatterPanel& panel : m_panels) {
        panel.paintRing(painter, config);
    }
}

std::optional<ConfigIndex> ConvergenceCanvas::configAt(QPointF point) const {
    return (m_panels.front().area().contains(point.toPoint()) ? m_panels.front() : m_panels.back()).configAt(point);
}

/// Those that were the best so far in their time.
std::vector<ConfigIndex> ConvergenceCanvas::walk() const {
    std::vector<ConfigIndex> configs;
    for (const Evaluation& trial : data().curves.front().trials) {
        if (trial.speedup && trial.speedup == trial.bestSoFar && data().shown[trial.config]) {
            configs.push_back(trial.config);
        }
    }
    return configs;
}

std::string ConvergenceCanvas::csv() const {
    CsvWriter writer;
    writer.row({"target", "kind", "strategy", "baseline", "evaluation", "seconds", "speedup", "best_so_far", "lowest",
                "highest"});
    for (std::size_t index = 0; index < data().curves.size(); ++index) {
        const Convergence& curve = data().curves[index];
        const std::string name = curveName(index);
        const std::string baseline = curve.sharesBaseline ? curveName(0) : name;
        double evaluation = 0;
        for (const Evaluation& trial : curve.trials) {
            writer.text(name).text("measured").text(curve.strategy).text(baseline).number(++evaluation);
            writer.number(trial.seconds).number(trial.speedup).number(trial.bestSoFar).number({}).number({}).endRow();
        }
    }
    for (const ReplayCurve& replay : data().replays) {
        double evaluation = 0;
        for (const ReplayCurve::Step& step : replay.steps) {
            writer.text(curveName(0)).text("replayed").text(replay.strategy).text(curveName(0)).number(++evaluation);
            writer.number({}).number({}).number(step.median).number(step.lowest).number(step.highest).endRow();
        }
    }
    return std::move(writer).str();
}

} // namespace gridtune
