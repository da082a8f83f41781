#include "compare/compare_controls.hpp"

#include "analysis/compare/pivot.hpp"
#include "compare/compare_canvas.hpp"
#include "qt_text.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace gridtune {
namespace {

/// The box and its label are hidden unless `wanted`. An open list stays open while a sweep's results arrive.
void offerNames(QComboBox& box, const std::vector<std::string>& names, const std::string& current, bool wanted) {
    QStringList labels;
    std::ranges::transform(names, std::back_inserter(labels), compareLabel);
    if (box.property("labels").toStringList() != labels) {
        box.setProperty("labels", labels);
        box.clear();
        box.addItems(labels);
    }
    box.setCurrentIndex(static_cast<int>(std::ranges::find(names, current) - names.begin()));
    box.parentWidget()->setVisible(wanted);
}

std::vector<std::string> sidesTakingPart(const CompareOutcome& outcome) {
    std::vector<std::string> names = outcome.sides;
    std::erase_if(names, [&](const std::string& name) { return outcome.choices.leftOut.contains(name); });
    return names;
}

bool hasParameters(const Comparison& comparison) {
    return std::set(comparison.caseColumns.begin(), comparison.caseColumns.end()).size() <
           comparison.points.names().size();
}

} // namespace

CompareControls::CompareControls(QWidget* parent)
    : QWidget(parent), m_sides(new QToolButton), m_worstFirst(new QCheckBox(tr("worst first"))) {
    auto* what = new QHBoxLayout;
    auto* how = new QHBoxLayout;
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins(8, 4, 8, 4);
    lines->setSpacing(4);
    for (QHBoxLayout* line : {what, how}) {
        line->setSpacing(12);
        lines->addLayout(line);
    }
    m_sides->setObjectName("compareSides");
    m_sides->setToolTip(tr("What is compared: labels, files, profiles, or the values of a column"));
    m_sides->setPopupMode(QToolButton::InstantPopup);
    m_sides->setFocusPolicy(Qt::StrongFocus);
    m_sides->setMenu(new QMenu(m_sides));
    what->addWidget(m_sides);
    m_baseline = addLabelledBox(*what, tr("baseline"), "compareBaseline");
    m_matching = addLabelledBox(*what, tr("match"), "compareMatching");
    m_matching->addItems({tr("each config"), tr("best config"), tr("default config")});
    m_metric = addLabelledBox(*what, tr("metric"), "compareMetric");
    what->addStretch();

    m_kind = addLabelledBox(*how, tr("show"), "compareKind");
    m_kind->addItems(
        {tr("Bars"), tr("Curves"), tr("Ratios"), tr("Surface"), tr("Share of peak"), tr("Trend"), tr("Table")});
    m_side = addLabelledBox(*how, tr("side"), "compareSide");
    m_x = addLabelledBox(*how, tr("x"), "compareX");
    m_y = addLabelledBox(*how, tr("y"), "compareY");
    how->addWidget(m_worstFirst);
    how->addStretch();
    connectChoices();
    connectOptions();
    present({}, {});
}

QComboBox* CompareControls::addLabelledBox(QHBoxLayout& line, const QString& label, const char* name) {
    auto* pair = new QWidget(this);
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(60);
    box->setMaximumWidth(190);
    auto* layout = new QHBoxLayout(pair);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    layout->addWidget(new QLabel(label));
    layout->addWidget(box);
    line.addWidget(pair);
    return box;
}

void CompareControls::connectChoices() {
    const auto onChoice = [this](QComboBox* box, auto change) {
        connect(box, &QComboBox::activated, this, [this, change](int index) {
            change(m_outcome.choices, index);
            emit choicesChanged(m_outcome.choices);
        });
    };
    onChoice(m_baseline,
             [this](CompareChoices& choices, int i) { choices.baseline = sidesTakingPart(m_outcome).at(i); });
    onChoice(m_matching, [](CompareChoices& choices, int i) { choices.matching = static_cast<Matching>(i); });
    onChoice(m_metric,
             [this](CompareChoices& choices, int i) { choices.metric = m_outcome.comparison->metricNames[i]; });
    connect(m_sides->menu(), &QMenu::aboutToShow, this, [this] { fillSidesMenu(*m_sides->menu()); });
}

void CompareControls::connectOptions() {
    const auto onOption = [this](QComboBox* box, auto change) {
        connect(box, &QComboBox::activated, this, [this, change](int index) {
            CompareChartOptions options = m_options;
            change(options, index);
            emit optionsChanged(options);
        });
    };
    onOption(m_kind, [this](CompareChartOptions& options, int i) {
        options.kind = showsTable() ? CompareChartKind::Bars : static_cast<CompareChartKind>(i);
        options.side.reset();
    });
    onOption(m_side, [this](CompareChartOptions& options, int i) {
        const std::vector<std::size_t> candidates = m_outcome.comparison->candidates();
        options.side = i < std::ssize(candidates) ? std::optional(candidates[i]) : std::nullopt;
    });
    onOption(m_x, [this](CompareChartOptions& options, int i) {
        options.y = options.y == m_fields[i] ? options.x : options.y;
        options.x = m_fields[i];
    });
    onOption(m_y, [this](CompareChartOptions& options, int i) {
        options.x = options.x == m_fields[i] ? options.y : options.x;
        options.y = m_fields[i];
    });
    connect(m_worstFirst, &QCheckBox::clicked, this, [this](bool worstFirst) {
        CompareChartOptions options = m_options;
        options.worstFirst = worstFirst;
        emit optionsChanged(options);
    });
}

bool CompareControls::showsTable() const {
    return m_kind->currentIndex() == m_kind->count() - 1;
}

void CompareControls::present(const CompareOutcome& outcome, const CompareChartOptions& options) {
    m_outcome = outcome;
    m_options = options;
    m_fields = outcome.comparison ? axisFields(*outcome.comparison) : std::vector<std::string>();
    presentChoices();
    presentOptions();
}

void CompareControls::presentChoices() {
    const Comparison* comparison = m_outcome.comparison.get();
    const CompareChoices& choices = m_outcome.choices;
    const std::vector<std::string> sides = sidesTakingPart(m_outcome);
    m_sides->setText(sides.size() < 2 ? tr("Sides") : tr("%1 sides").arg(sides.size()));
    m_sides->setVisible(!m_outcome.sources.empty());
    offerNames(*m_baseline, sides, choices.baseline, sides.size() > 1);
    m_matching->setCurrentIndex(static_cast<int>(choices.matching));
    const bool hasConfigs = comparison == nullptr || hasParameters(*comparison);
    m_matching->parentWidget()->setVisible(sides.size() > 1 && (hasConfigs || choices.matching != Matching::Config));
    const auto metrics = comparison != nullptr ? comparison->metricNames : std::vector<std::string>();
    offerNames(*m_metric, metrics, metrics.empty() ? "" : comparison->subjects.front().metric.name, metrics.size() > 1);
}

void CompareControls::presentOptions() {
    using Kind = CompareChartKind;
    const Comparison* comparison = m_outcome.comparison.get();
    const auto is = [&](Kind kind) { return comparison != nullptr && !showsTable() && m_options.kind == kind; };
    std::vector<std::string> sides;
    for (const std::size_t side : comparison != nullptr ? comparison->candidates() : std::vector<std::size_t>()) {
        sides.push_back(comparison->sides[side].name);
    }
    const bool severalSides = sides.size() > 1 && !m_fields.empty();
    const std::string allSides = tr("all").toStdString();
    if (is(Kind::Ratios)) {
        sides.push_back(allSides);
    }
    m_kind->parentWidget()->setVisible(comparison != nullptr);
    offerNames(*m_side, sides,
               comparison != nullptr && m_options.side ? comparison->sides[*m_options.side].name : allSides,
               severalSides && (is(Kind::Ratios) || is(Kind::Surface)));
    offerNames(*m_x, m_fields, m_options.x,
               m_fields.size() > 1 && (is(Kind::Curves) || is(Kind::Surface) || (is(Kind::Ratios) && m_options.side)));
    offerNames(*m_y, m_fields, m_options.y, m_fields.size() > 1 && is(Kind::Surface));
    m_worstFirst->setChecked(m_options.worstFirst);
    m_worstFirst->setVisible(is(Kind::Bars) || is(Kind::Peak));
}

void CompareControls::fillSidesMenu(QMenu& menu) {
    menu.clear();
    const auto addCheck = [](QMenu& to, const QString& text, bool checked, const auto& action) {
        QAction* added = to.addAction(asMenuText(text), &to, action);
        added->setCheckable(true);
        added->setChecked(checked);
    };
    for (const std::string& side : m_outcome.sides) {
        addCheck(menu, compareLabel(side), !m_outcome.choices.leftOut.contains(side), [this, side] {
            if (m_outcome.choices.leftOut.erase(side) == 0) {
                m_outcome.choices.leftOut.insert(side);
            }
            emit choicesChanged(m_outcome.choices);
        });
    }
    menu.addSeparator();
    for (const SideSource& source : m_outcome.sources) {
        addCheck(menu, source.title, source.key == m_outcome.choices.source,
                 [this, key = source.key] { emit choicesChanged({.source = key}); });
    }
    menu.addSeparator();
    menu.addAction(tr("Compare with Files…"), this, &CompareControls::filesWanted);
    if (m_outcome.hasAddedFiles) {
        menu.addAction(tr("Remove Those Files"), this, &CompareControls::addedFilesUnwanted);
    }
}

} // namespace gridtune
