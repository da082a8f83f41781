#include "shell/warnings_bar.hpp"

#include "shell/icons.hpp"
#include "shell/labels.hpp"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QToolButton>

#include <algorithm>

namespace gridtune {

WarningsBar::WarningsBar(QWidget* parent)
    : QWidget(parent), m_first(new ElidedLabel), m_unfold(new QToolButton), m_all(new QPlainTextEdit) {
    m_unfold->setCheckable(true);
    m_all->setReadOnly(true);
    m_all->setAccessibleName(tr("Warnings"));
    m_all->hide();
    connect(m_unfold, &QToolButton::toggled, this, &WarningsBar::showState);

    auto* line = new QHBoxLayout;
    line->addWidget(new IconLabel(16, toneIcon(Tone::Caution)));
    line->addWidget(m_first, 1);
    line->addWidget(m_unfold);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 3, 4, 3);
    layout->addLayout(line);
    layout->addWidget(m_all);
    hide();
}

void WarningsBar::setWarnings(const QStringList& warnings) {
    if (warnings == m_warnings) {
        return;
    }
    m_warnings = warnings;
    m_all->setPlainText(QStringLiteral("• ") + warnings.join(QStringLiteral("\n• ")));
    showState();
    setVisible(!warnings.isEmpty());
}

void WarningsBar::resizeEvent(QResizeEvent* /*event*/) {
    showState();
}

void WarningsBar::showState() {
    constexpr int framing = 40;
    const bool fits = m_warnings.size() < 2 && fontMetrics().horizontalAdvance(m_warnings.value(0)) < width() - framing;
    const bool unfolded = m_unfold->isChecked() && !fits;
    m_first->setText(unfolded ? tr("Warnings: %1").arg(m_warnings.size()) : m_warnings.value(0));
    m_unfold->setText(unfolded                 ? tr("Hide")
                      : m_warnings.size() == 1 ? tr("Show in Full")
                                               : tr("Show All %1").arg(m_warnings.size()));
    m_unfold->setVisible(!fits);
    m_all->setVisible(unfolded);
    if (unfolded) {
        const QRect text =
            fontMetrics().boundingRect({0, 0, width() - framing, 0}, Qt::TextWordWrap, m_all->toPlainText());
        m_all->setFixedHeight(std::min(text.height(), 9 * fontMetrics().lineSpacing()) + 14);
    }
}

} // namespace gridtune
