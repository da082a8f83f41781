#include "inspector/case_bars.hpp"

#include "analysis/filter.hpp"
#include "plot/figures.hpp"
#include "plot/marks.hpp"
#include "plot/theme.hpp"
#include "qt_text.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace gridtune {
namespace {

constexpr double barTextScale = 0.9;

} // namespace

CaseBars::CaseBars(QWidget* parent) : QWidget(parent) {
    setObjectName(QStringLiteral("caseBars"));
    setAccessibleName(tr("Speedup in each case"));
    setFocusPolicy(Qt::StrongFocus);
}

void CaseBars::present(const Ranking& ranking, ConfigIndex config, CaseIndex chosen) {
    if (!m_ranking || m_ranking->sharedSweep() != ranking.sharedSweep()) {
        m_titles = caseTitles(ranking.sweep());
    }
    m_ranking = ranking;
    m_config = config;
    m_chosen = chosen;
    m_reach = std::log(1.1);
    for (CaseIndex workload = 0; workload < m_titles.size(); ++workload) {
        if (const auto speedup = ranking.speedup(config, workload)) {
            m_reach = std::max(m_reach, 1.1 * std::abs(std::log(*speedup)));
        }
    }
    setFixedHeight(static_cast<int>(std::min<std::size_t>(m_titles.size() * rowHeight(), QWIDGETSIZE_MAX / 2)));
    update();
}

QPoint CaseBars::chosenPlace() const {
    return {0, static_cast<int>(m_chosen) * rowHeight() + rowHeight() / 2};
}

int CaseBars::rowHeight() const {
    return 2 * QFontMetrics(chartFont(font(), barTextScale)).height() + 5;
}

std::optional<CaseIndex> CaseBars::caseAt(int y) const {
    const auto workload = static_cast<CaseIndex>(y / rowHeight());
    return y >= 0 && workload < m_titles.size() ? std::optional(workload) : std::nullopt;
}

void CaseBars::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setFont(chartFont(font(), barTextScale));
    const int pitch = rowHeight();
    for (int y = event->rect().top() / pitch * pitch; y <= event->rect().bottom() && caseAt(y); y += pitch) {
        paintRow(painter, *caseAt(y), QRectF(0, y, width(), pitch));
    }
}

void CaseBars::paintRow(QPainter& painter, CaseIndex workload, const QRectF& area) const {
    const ChartTheme theme(palette());
    if (workload == m_chosen && m_titles.size() > 1) {
        painter.fillRect(area, blend(theme.background, theme.text, hasFocus() ? 0.12 : 0.07));
        painter.fillRect(QRectF(area.topLeft(), QSizeF(2, area.height())), palette().highlight());
    }
    const Cell cell = m_ranking->cell(m_config, workload);
    const QFontMetricsF metrics(painter.font());
    const QRectF upper(area.left() + 6, area.top() + 2, area.width() - 10, (area.height() - 5) / 2);
    const QRectF lower = upper.translated(0, upper.height());
    const QString value = cell.value ? metricText(metricOf(*m_ranking), cell.value->value) : QString();
    const double titleWidth = upper.width() - metrics.horizontalAdvance(value) - 8;
    painter.setPen(theme.text);
    painter.drawText(upper, Qt::AlignLeft,
                     metrics.elidedText(toQString(m_titles[workload]), Qt::ElideMiddle, titleWidth));
    if (cell.speedup) {
        painter.drawText(lower, Qt::AlignRight, tr("%1×").arg(ratioText(cell.speedup->value)));
        paintBar(painter, *cell.speedup,
                 lower.adjusted(0, 2, -metrics.horizontalAdvance(QStringLiteral("0.000×")), -2));
    }
    painter.setPen(theme.muted);
    painter.drawText(upper, Qt::AlignRight, value);
    if (cell.status.value_or(Status::Ok) != Status::Ok) {
        paintHatching(painter, QRectF(lower.left(), lower.top() + 2, 24, lower.height() - 4), theme.muted);
        painter.setPen(theme.worse);
        painter.drawText(lower.adjusted(30, 0, 0, 0), Qt::AlignLeft, statusText(*cell.status));
    } else if (!cell.speedup) {
        painter.drawText(lower, Qt::AlignLeft, cell.status ? tr("no speedup") : tr("not measured"));
    }
}

void CaseBars::paintBar(QPainter& painter, const Estimate& speedup, const QRectF& track) const {
    const ChartTheme theme(palette());
    // With no default, nothing exceeds 1, so the whole track is for losses.
    const double one = m_ranking->baselineIsDefault() ? track.center().x() : track.right();
    const auto xOf = [&](double ratio) {
        const double x = one + std::log(std::max(ratio, 1e-300)) / m_reach * (one - track.left());
        return std::round(std::clamp(x, track.left(), track.right()));
    };
    const double middle = std::floor(track.center().y());
    painter.fillRect(QRectF(track.left(), middle, track.width(), 1), theme.line);
    painter.fillRect(QRectF(QPointF(xOf(1), track.top()), QPointF(xOf(speedup.value), track.bottom())).normalized(),
                     blend(speedup.value >= 1 ? theme.better : theme.worse, theme.background, 0.25));
    painter.fillRect(QRectF(xOf(1), track.top() - 2, 1, track.height() + 4), theme.muted);
    if (speedup.interval) {
        const double low = xOf(speedup.interval->low);
        const double high = xOf(speedup.interval->high);
        painter.fillRect(QRectF(low, middle, high - low, 1), theme.text);
        painter.fillRect(QRectF(low, middle - 2, 1, 5), theme.text);
        painter.fillRect(QRectF(high, middle - 2, 1, 5), theme.text);
    }
}

void CaseBars::mousePressEvent(QMouseEvent* event) {
    if (const auto workload = caseAt(event->position().toPoint().y())) {
        emit caseChosen(*workload);
    }
}

void CaseBars::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up && m_chosen > 0) {
        emit caseChosen(m_chosen - 1);
    } else if (event->key() == Qt::Key_Down && m_chosen + 1 < m_titles.size()) {
        emit caseChosen(m_chosen + 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool CaseBars::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto workload = caseAt(help->y())) {
        QString text = toQString(toText(m_ranking->sweep().cases.at(*workload)));
        if (const auto speedup = m_ranking->cell(m_config, *workload).speedup) {
            text += u'\n' + speedupText(*speedup) + u' ' + baselineText(*m_ranking);
        }
        QToolTip::showText(help->globalPos(), plainAsHtml(text.trimmed()), this);
    }
    return true;
}

} // namespace gridtune
