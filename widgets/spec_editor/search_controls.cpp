#include "spec_editor/search_controls.hpp"

#include "qt_text.hpp"
#include "search/search.hpp"
#include "shell/decimal_box.hpp"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QStandardItemModel>

namespace gridtune {
namespace {

constexpr int usualBudget = 200;
constexpr int largestBudget = 9'999'999;

template <typename Box>
void addLimit(QHBoxLayout& row, const QString& caption, Box* box, const char* name, const QString& tip) {
    box->setObjectName(QLatin1String(name));
    box->setMaximum(largestBudget);
    box->setSpecialValueText(SearchControls::tr("no limit"));
    box->setToolTip(tip);
    box->setAccessibleName(tip);
    box->setMinimumWidth(60);
    box->setMaximumWidth(box->fontMetrics().horizontalAdvance(u'0') * 10 + 36);
    auto* label = new QLabel(caption);
    label->setForegroundRole(QPalette::PlaceholderText);
    row.addWidget(label);
    row.addWidget(box);
}

} // namespace

SearchControls::SearchControls(QWidget* parent)
    : QWidget(parent), m_strategy(new QComboBox), m_limits(new QWidget), m_configs(new QSpinBox),
      m_minutes(new DecimalBox), m_patience(new QSpinBox) {
    m_strategy->setObjectName("searchStrategy");
    m_strategy->setAccessibleName(tr("Strategy"));
    m_strategy->addItem(tr("Measure every config"));
    for (const std::string& name : strategyNames()) {
        if (name != exhaustiveStrategy) {
            m_strategy->insertItem(name == autoStrategy ? 1 : m_strategy->count(),
                                   tr("Search: %1").arg(toQString(name)), toQString(name));
        }
    }
    auto* limits = new QHBoxLayout(m_limits);
    limits->setContentsMargins({});
    addLimit(*limits, tr("up to"), m_configs, "searchConfigs",
             tr("Stop when the study holds this many configs, those of earlier runs included"));
    addLimit(*limits, tr("for"), m_minutes, "searchMinutes", tr("Stop after this many minutes"));
    addLimit(*limits, tr("or no gain in"), m_patience, "searchPatience",
             tr("Stop after this many configs in a row that gain less than 1%"));
    m_configs->setSuffix(tr(" configs"));
    m_configs->setSingleStep(50);
    m_minutes->setSuffix(tr(" min"));
    m_minutes->setDecimals(1);
    m_patience->setSuffix(tr(" configs"));
    m_patience->setSingleStep(10);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_strategy);
    row->addWidget(m_limits);
    row->addStretch();

    connect(m_strategy, &QComboBox::currentIndexChanged, this, &SearchControls::showState);
    connect(m_configs, &QSpinBox::valueChanged, this, &SearchControls::changed);
    connect(m_minutes, &QDoubleSpinBox::valueChanged, this, &SearchControls::changed);
    connect(m_patience, &QSpinBox::valueChanged, this, &SearchControls::changed);
    reset();
}

bool SearchControls::isSearch() const {
    return m_strategy->currentIndex() > 0;
}

SweepOptions SearchControls::options() const {
    SweepOptions options;
    if (!isSearch()) {
        return options;
    }
    options.strategy = m_strategy->currentData().toString().toStdString();
    if (m_minutes->value() > 0) {
        options.budget.seconds = qRound(60 * m_minutes->value());
    }
    if (m_patience->value() > 0) {
        options.budget.patience = m_patience->value();
    }
    if (m_configs->value() > 0) {
        options.budget.configs = m_configs->value();
    } else if (!m_listed && !options.budget.isSet()) {
        options.budget.configs = largestBudget;
    }
    return options;
}

void SearchControls::reset(const std::string& strategy, std::size_t configs) {
    m_configs->setValue(static_cast<int>(std::clamp<std::size_t>(configs, usualBudget, largestBudget)));
    m_minutes->setValue(0);
    m_patience->setValue(0);
    m_listed = true;
    m_strategy->setCurrentIndex(std::max(0, m_strategy->findData(toQString(strategy))));
    showState();
}

void SearchControls::setListed(bool listed) {
    if (std::exchange(m_listed, listed) != listed) {
        m_strategy->setCurrentIndex(std::max(m_strategy->currentIndex(), listed ? 0 : 1));
        showState();
    }
}

void SearchControls::showState() {
    qobject_cast<QStandardItemModel*>(m_strategy->model())->item(0)->setEnabled(m_listed);
    m_limits->setVisible(isSearch());
    emit changed();
}

} // namespace gridtune
