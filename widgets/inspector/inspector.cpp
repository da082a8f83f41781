#include "inspector/inspector.hpp"

#include "analysis/selection_review.hpp"
#include "export/csv_writer.hpp"
#include "inspector/case_bars.hpp"
#include "inspector/config_facts.hpp"
#include "inspector/run_outputs.hpp"
#include "inspector/sample_strip.hpp"
#include "language/language.hpp"
#include "plot/figures.hpp"
#include "plot/message_label.hpp"
#include "plot/theme.hpp"
#include "qt_text.hpp"

#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QFontDatabase>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace gridtune {

Inspector::Inspector(QWidget* parent) : SweepView(parent) {
    setAccessibleName(tr("Inspector"));
    m_message = makeMessageLabel(tr("Click a cell or a row to see its config here."), this);
    m_scroller = new QScrollArea(this);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page = makePage();
    m_scroller->setWidget(m_page);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_message);
    column->addWidget(m_scroller);
    connect(m_pickButton, &QPushButton::clicked, this, [this] { emit picked(*shownConfig()); });
    connect(m_assemblyButton, &QPushButton::clicked, this, [this] { emit assemblyWanted(*selectedPair()); });
    connect(m_bars, &CaseBars::caseChosen, this, [this](CaseIndex workload) {
        select(Spot{*shownConfig(), workload});
        const QPoint row = m_bars->mapTo(m_page, m_bars->chosenPlace());
        m_scroller->ensureVisible(row.x(), row.y(), 0, 2 * fontMetrics().height());
    });
}

QWidget* Inspector::makePage() {
    auto* page = new QWidget(this);
    page->setBackgroundRole(QPalette::Base);
    const auto label = [page](const char* name, double scale, bool bold) {
        QLabel* made = makePlainLabel(page);
        made->setObjectName(name);
        made->setFont(chartFont(page->font(), scale, bold));
        return made;
    };
    m_config = label("config", 1, true);
    m_speedup = label("speedup", 1.35, false);
    m_speedup->setToolTip(tr("Above 1 is better. In brackets is the 95% confidence interval."));
    m_standing = label("standing", 0.92, false);
    m_occupancy = label("occupancy", 1, true);
    m_residency = label("residency", 0.92, false);
    m_comparison = makeComparison(page);
    m_caseTitle = label("caseTitle", 0.92, true);
    m_facts = label("facts", 0.92, false);
    m_facts->setTextFormat(Qt::RichText);
    m_pickButton = new QPushButton(page);
    m_pickButton->setObjectName(QStringLiteral("pick"));
    m_bars = new CaseBars(page);
    m_samples = new SampleStrip(page);
    m_samples->setToolTip(tr("The samples in the order taken, with their median and its 95% interval"));
    m_runs = new RunOutputs(page);
    m_log = new QPlainTextEdit(page);
    m_log->setObjectName(QStringLiteral("log"));
    m_log->setReadOnly(true);
    m_log->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_log->setFont(chartFont(QFontDatabase::systemFont(QFontDatabase::FixedFont), 0.9));

    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 10, 10, 10);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_comparison, m_config, m_speedup, m_standing, m_pickButton, m_occupancy,
                                         m_residency, m_log, m_bars, m_caseTitle, m_samples, m_facts, m_runs}) {
        column->addWidget(part);
    }
    column->addStretch();
    return page;
}

QWidget* Inspector::makeComparison(QWidget* page) {
    auto* box = new QFrame(page);
    box->setFrameShape(QFrame::StyledPanel);
    m_change = makePlainLabel(box);
    m_change->setObjectName(QStringLiteral("change"));
    m_change->setFont(chartFont(page->font(), 0.92));
    m_assemblyButton = new QPushButton(tr("Compare Assembly…"), box);
    m_assemblyButton->setObjectName(QStringLiteral("compareAssembly"));
    m_assemblyButton->setToolTip(
        tr("Compile both configs from the study's own sources, and show their code side by side"));
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(8, 6, 8, 8);
    column->addWidget(m_change);
    column->addWidget(m_assemblyButton);
    return box;
}

std::optional<ConfigPair> Inspector::selectedPair() const {
    if (!selection() || alsoSelected().size() != 1) {
        return std::nullopt;
    }
    return ConfigPair{alsoSelected().front(), selection()->config, selection()->workload};
}

void Inspector::showChange() {
    const auto pair = selectedPair();
    m_comparison->setVisible(pair.has_value());
    if (pair) {
        const Sweep& sweep = ranking()->sweep();
        m_change->setText(translatedMessage(describeChange(*ranking(), *pair)));
        m_assemblyButton->setVisible(findArchitecture(sweep.target.arch) != nullptr &&
                                     !sweep.provenance.sources.empty());
        m_assemblyButton->setEnabled(measurementsOf(*ranking(), *pair).has_value());
    }
}

void Inspector::showOccupancy(const Footprint& footprint, const QString& workload) {
    m_occupancy->setText(translatedMessage(occupancyHeadline(footprint)));
    QStringList lines = workload.isEmpty() ? QStringList() : QStringList{tr("In the case %1:").arg(workload)};
    for (const std::string& line : {residencyText(footprint), nextStepText(footprint), gridWavesText(footprint)}) {
        if (!line.empty()) {
            lines << translatedMessage(line + '.');
        }
    }
    m_residency->setText(lines.join(u'\n'));
    m_occupancy->setVisible(footprint.occupancy.has_value());
    m_residency->setVisible(footprint.occupancy.has_value());
}

std::optional<ConfigIndex> Inspector::shownConfig() const {
    if (!ranking() || ranking()->sweep().cases.size() == 0) {
        return std::nullopt;
    }
    const auto leader = isInspection(ranking()->sweep()) ? ranking()->sweep().defaultConfig : ranking()->best();
    return selection() ? selection()->config : pick() ? pick() : leader;
}

void Inspector::refresh(Change /*change*/) {
    const auto config = shownConfig();
    m_message->setVisible(!config);
    m_scroller->setVisible(config.has_value());
    if (config) {
        showChange();
        showSummary(*config);
        showCase(*config,
                 selection() && selection()->workload ? *selection()->workload : tellingCase(*ranking(), *config));
    }
}

void Inspector::showSummary(ConfigIndex config) {
    const Ranking& ranked = *ranking();
    const Score score = ranked.score(config);
    const bool manyCases = ranked.sweep().cases.size() > 1;
    m_config->setText(configText(ranked.sweep(), config, QStringLiteral("\n")));
    QStringList lines;
    if (score.meanSpeedup) {
        m_speedup->setText(speedupText(*score.meanSpeedup));
        lines << (manyCases ? tr("mean speedup %1") : tr("speedup %1")).arg(baselineText(ranked));
        lines << (manyCases ? tr("worst case %1×").arg(ratioText(score.worstSpeedup)) : QString());
    } else if (isInspection(ranked.sweep()) && !score.failure) {
        lines << tr("compiled, not run");
    } else {
        m_speedup->setText(score.failure ? statusText(*score.failure) : tr("no mean speedup"));
        lines << (score.failure ? QString() : tr("it lacks a usable figure in some case"));
    }
    m_speedup->setVisible(!isInspection(ranked.sweep()) || score.failure);
    m_pickButton->setVisible(!isInspection(ranked.sweep()));
    lines << gapText(ranked, config) << standingText(ranked, config, pick()) << trustLines(ranked, config);
    lines.removeAll(QString());
    m_standing->setText(lines.join(u'\n'));
    m_pickButton->setText(pick() == config ? tr("Picked") : tr("Pick"));
    m_pickButton->setEnabled(pick() != config && canBePicked(*ranking(), config));
}

void Inspector::showCase(ConfigIndex config, CaseIndex workload) {
    const Ranking& ranked = *ranking();
    const Sweep& sweep = ranked.sweep();
    const Cell cell = ranked.cell(config, workload);
    const Measurement* run = runOf(ranked, cell);
    m_bars->present(ranked, config, workload);
    m_bars->setVisible(sweep.cases.size() > 1 && !isInspection(sweep));
    m_caseTitle->setText(toQString(toText(sweep.cases.at(workload))));
    // Where there are bars, they stand between these lines and the title of their case.
    showOccupancy(run ? Footprints(sweep).of(*run) : Footprint(), m_bars->isHidden() ? QString() : m_caseTitle->text());
    m_caseTitle->setVisible(!m_caseTitle->text().isEmpty());
    m_samples->present(run, sweep.metrics.empty() ? metricOf(ranked) : sweep.metrics.front());
    m_facts->setText(caseFactsAsHtml(ranked, cell));
    m_runs->present(run);
    const QString log = run && run->details ? toQString(run->details->log) : QString();
    // Setting the same text again would lose what the user has selected in it, ten times a second during a run.
    if (log != m_log->property("shown").toString()) {
        m_log->setProperty("shown", log);
        m_log->setPlainText(log);
        constexpr qsizetype lineLength = 36; // about what fits the dock
        const qsizetype lines = std::clamp<qsizetype>(log.count(u'\n') + log.size() / lineLength + 1, 3, 10);
        m_log->setFixedHeight(static_cast<int>(lines) * m_log->fontMetrics().lineSpacing() + 12);
    }
    m_log->setVisible(!log.isEmpty());
}

std::string Inspector::csv() {
    const auto config = shownConfig();
    if (!config) {
        return {};
    }
    const Sweep& sweep = ranking()->sweep();
    std::vector<std::string> headings = sweep.cases.names();
    headings.insert(headings.end(), sweep.configs.names().begin(), sweep.configs.names().end());
    headings.insert(headings.end(), {"status", metricOf(*ranking()).name, "speedup", "speedup_low", "speedup_high"});
    CsvWriter writer;
    writer.row(headings);
    for (CaseIndex workload = 0; workload < sweep.cases.size(); ++workload) {
        const Cell cell = ranking()->cell(*config, workload);
        writePoint(writer, sweep.cases, workload);
        writePoint(writer, sweep.configs, *config);
        writer.text(cell.status ? statusName(*cell.status) : "unmeasured").number(ranking()->value(*config, workload));
        writeEstimate(writer, cell.speedup);
        writer.endRow();
    }
    return std::move(writer).str();
}

QSize Inspector::pictureSize() {
    catchUp();
    return m_page->size();
}

QSize Inspector::sizeHint() const {
    return {300, 480};
}

void Inspector::paintPicture(QPaintDevice& device, QSize size) {
    catchUp();
    paintWidget(shownConfig() ? *m_page : *m_message, device, size);
}

void Inspector::contextMenuEvent(QContextMenuEvent* event) {
    makeContextMenu()->popup(event->globalPos());
}

} // namespace gridtune
