#include "overview/overview_tile.hpp"

#include "analysis/heatmap_scale.hpp"
#include "plot/figures.hpp"
#include "plot/marks.hpp"
#include "qt_text.hpp"

#include <QPainter>

namespace gridtune {
namespace {

constexpr double gainScale = 1.3;
constexpr double tileTextScale = 0.9;
constexpr int tilePadding = 9;

/// "block 256, grid 1760" for a launch shape alone, else every field.
QString briefConfigText(const Fields& fields) {
    const Value* block = findValue(fields, "block_size");
    const Value* grid = findValue(fields, "grid_size");
    if (block && grid && fields.size() == 2) {
        return OverviewTile::tr("block %1, grid %2").arg(toQString(toText(*block)), toQString(toText(*grid)));
    }
    return toQString(toText(fields));
}

} // namespace

OverviewTile::OverviewTile(const OverviewEntry& entry) : m_picked(entry.picked), m_regresses(entry.regresses) {
    const Ranking& ranking = entry.ranking;
    const Sweep& sweep = ranking.sweep();
    if (!entry.chosen) {
        m_config = m_description = tr("no config can be chosen");
        return;
    }
    const Score score = ranking.score(*entry.chosen);
    m_config = briefConfigText(sweep.configs.at(*entry.chosen));
    if (sweep.defaultConfig == entry.chosen) {
        m_config = m_config.isEmpty() ? tr("the default") : tr("%1 (default)").arg(m_config);
    }
    QStringList lines{configText(sweep, *entry.chosen),
                      standingText(ranking, *entry.chosen, m_picked ? entry.chosen : std::nullopt)};
    if (const auto& mean = score.meanSpeedup) {
        const bool overDefault = ranking.baselineIsDefault();
        m_speedup = overDefault ? std::optional(mean->value) : std::nullopt;
        m_gain = (overDefault ? tr("%1×") : tr("%1 of best")).arg(ratioText(mean->value));
        lines << tr("mean speedup %1 %2").arg(speedupText(*mean), baselineText(ranking));
        if (sweep.cases.size() > 1) {
            m_worst = tr("worst %1").arg(ratioText(score.worstSpeedup));
            lines << tr("worst case %1×: %2")
                         .arg(ratioText(score.worstSpeedup), toQString(toText(sweep.cases.at(score.worstCase))));
        }
    } else {
        m_gain = tr("no mean");
    }
    lines << (m_regresses ? tr("it makes a case worse than the default") : QString());
    lines.removeAll(QString());
    m_description = lines.join(u'\n');
}

QSize OverviewTile::size(const QFont& font) const {
    const QFontMetrics large(chartFont(font, gainScale, true));
    const QFontMetrics small(chartFont(font, tileTextScale));
    const int upper = large.horizontalAdvance(m_gain) + small.horizontalAdvance(m_worst) + 30;
    const int lower = std::min(small.horizontalAdvance(m_config) + 20, 420);
    return {std::max({upper, lower, 130}) + 2 * tilePadding, large.height() + small.height() + 14};
}

void OverviewTile::paint(QPainter& painter, const QRectF& area, const QFont& font, const ChartTheme& theme) const {
    // One fixed range, so that a colour means the same in every study.
    constexpr HeatmapScale scale{.low = 0.5, .high = 2};
    const QColor fill(ColourRamp::diverging(theme.dark).at(scale.position(m_speedup.value_or(1))));
    const QColor ink = inkOn(fill);
    painter.fillRect(area.adjusted(1, 1, -1, -1), fill);
    QRectF inside = area.adjusted(tilePadding, 6, -tilePadding, -6);
    painter.setFont(chartFont(font, gainScale, true));
    QRectF upper = inside;
    upper.setHeight(painter.fontMetrics().height());
    painter.setPen(ink);
    painter.drawText(upper, Qt::AlignLeft | Qt::AlignVCenter, m_gain);
    painter.setFont(chartFont(font, tileTextScale));
    const QFontMetricsF metrics(painter.font());
    painter.drawText(upper, Qt::AlignRight | Qt::AlignVCenter, m_worst);
    if (m_regresses) {
        const QPointF centre(upper.right() - metrics.horizontalAdvance(m_worst) - 9, upper.center().y());
        paintMark(painter, Mark::Regression, centre, 10, theme.worse, theme.background);
    }
    if (m_picked) {
        paintMark(painter, Mark::Pick, {inside.left() + 5, inside.bottom() - metrics.height() / 2}, 9, ink);
        inside.setLeft(inside.left() + 15);
    }
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignBottom,
                     metrics.elidedText(m_config, Qt::ElideRight, inside.width()));
}

} // namespace gridtune
