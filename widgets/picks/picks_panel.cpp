#include "picks/picks_panel.hpp"

#include "picks/pick_list.hpp"
#include "qt_text.hpp"
#include "shell/decimal_box.hpp"
#include "shell/selection_text.hpp"
#include "spec_editor/code_editor.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace gridtune {
namespace {

QString safeAlternativeTip(const Selection& selection) {
    if (!selection.safeAlternative) {
        return selection.regresses.value_or(false)
                   ? PicksPanel::tr("No config beats the default in every case.")
                   : PicksPanel::tr("Offered when the choice makes some case worse than the default.");
    }
    const Score score = selection.ranking.score(*selection.safeAlternative);
    return PicksPanel::tr("%1\nbeats the default in every case: mean %2, worst case %3")
        .arg(configTitle(selection.ranking.sweep(), *selection.safeAlternative), gainText(score.meanSpeedup->value),
             gainText(score.worstSpeedup));
}

} // namespace

PicksPanel::PicksPanel(QWidget* parent)
    : QWidget(parent), m_policy(new QComboBox), m_tolerance(new DecimalBox), m_list(new PickList),
      m_takeSafe(new QPushButton(tr("Take Safe &Alternative"))), m_reset(new QPushButton(tr("Reset"))),
      m_preview(new CodeEditor(Syntax::Cpp)) {
    m_list->setObjectName("pickList");
    m_takeSafe->setObjectName("takeSafe");
    m_reset->setObjectName("resetPick");
    m_reset->setToolTip(tr("Drop your pick, and let the policy choose"));
    m_preview->setObjectName("headerPreview");
    m_preview->setAccessibleName(tr("Header preview"));
    m_preview->makeCompact();
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && !m_updating) {
            emit sweepChosen(static_cast<std::size_t>(row));
        }
    });
    connect(m_takeSafe, &QPushButton::clicked, this, [this] { emit picked(*m_safeAlternative); });
    connect(m_reset, &QPushButton::clicked, this, &PicksPanel::resetRequested);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_takeSafe, 1);
    buttons->addWidget(m_reset);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->setSpacing(5);
    layout->addLayout(makePolicyRow());
    layout->addWidget(m_list, 1000); // as much as its maximum allows
    layout->addLayout(buttons);
    layout->addWidget(m_preview, 1);
    setFocusProxy(m_list);
    setSelections({}, 0);
}

QLayout* PicksPanel::makePolicyRow() {
    const std::pair<QString, QString> policies[] = {
        {tr("Best"), tr("The highest mean speedup over the default")},
        {tr("Safe"), tr("The best config that slows no case by more than the tolerance, else the default")},
        {tr("Portable"), tr("One config for all targets of a group")},
    };
    static_assert(std::size(policies) == policyNames.names.size());
    for (const auto& [name, meaning] : policies) {
        m_policy->addItem(name);
        m_policy->setItemData(m_policy->count() - 1, meaning, Qt::ToolTipRole);
    }
    m_policy->setObjectName("policy");
    m_policy->setToolTip(tr("How a config is chosen where you have picked none"));
    m_tolerance->setRange(0, 99);
    m_tolerance->setDecimals(1);
    m_tolerance->setSingleStep(0.5);
    m_tolerance->setSuffix(tr("%"));
    m_tolerance->setValue(SelectionOptions().tolerancePercent);
    m_tolerance->setToolTip(tr("How much worse than the default a case may be before it counts as a regression"));
    const auto announce = [this] {
        emit optionsChanged({static_cast<Policy>(m_policy->currentIndex()), m_tolerance->value()});
    };
    connect(m_policy, &QComboBox::currentIndexChanged, this, announce);
    connect(m_tolerance, &QDoubleSpinBox::valueChanged, this, announce);

    auto* row = new QHBoxLayout;
    const auto add = [row](const QString& caption, QWidget* field) {
        auto* label = new QLabel(caption);
        label->setBuddy(field);
        row->addWidget(label);
        row->addWidget(field, 1);
    };
    add(tr("&Policy"), m_policy);
    add(tr("&Tolerance"), m_tolerance);
    return row;
}

void PicksPanel::setOptions(const SelectionOptions& options) {
    m_policy->setCurrentIndex(static_cast<int>(options.policy));
    m_tolerance->setValue(options.tolerancePercent);
}

void PicksPanel::setSelections(const std::vector<Selection>& selections, std::size_t current) {
    const QScopedValueRollback updating(m_updating, true);
    const Selection* shown = current < selections.size() ? &selections[current] : nullptr;
    m_list->setSelections(selections);
    shareRoom();
    m_list->setCurrentRow(shown != nullptr ? static_cast<int>(current) : -1);
    m_safeAlternative = shown != nullptr ? shown->safeAlternative : std::nullopt;
    m_takeSafe->setEnabled(m_safeAlternative.has_value());
    m_takeSafe->setToolTip(shown != nullptr ? plainAsHtml(safeAlternativeTip(*shown)) : QString());
    m_reset->setEnabled(shown != nullptr && shown->picked);
}

void PicksPanel::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

/// The list comes first. The preview gets what is left, if that is enough to read.
void PicksPanel::shareRoom() {
    const int rows = m_list->wantedHeight();
    const int controls = m_policy->sizeHint().height() + m_reset->sizeHint().height() + 21;
    const bool hasRoom = height() - controls - rows >= 5 * fontMetrics().lineSpacing();
    m_preview->setVisible(hasRoom);
    m_list->setMaximumHeight(hasRoom ? rows : QWIDGETSIZE_MAX);
}

void PicksPanel::setPreview(const QString& header, const QString& architecture) {
    m_preview->preview(header, Syntax::Cpp);
    // An entry starts with a comment that names its architecture, or in rocRAND's style with a label that does.
    qsizetype entry =
        architecture.isEmpty()
            ? -1
            : header.indexOf(QRegularExpression("(  // |target_arch::)" + QRegularExpression::escape(architecture)));
    entry = entry >= 0 ? entry : header.indexOf(QStringLiteral("  // "));
    if (entry >= 0) {
        m_preview->verticalScrollBar()->setValue(static_cast<int>(header.left(entry).count(u'\n')));
    }
}

} // namespace gridtune
