#include "compare/compare_page.hpp"

#include "analysis/compare/comparison_text.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

constexpr double comparePageMargin = 12;
constexpr double itemRangeHeight = 18;
constexpr std::size_t mostSummaryLines = 3;

} // namespace

ComparePage::ComparePage(const Comparison& comparison, const CompareDrawing& drawing, const QFont& font, QSize size,
                         bool isPicture)
    : m_comparison(comparison), m_drawing(drawing), m_font(font),
      m_inside(
          QRectF({}, size).adjusted(comparePageMargin, comparePageMargin, -comparePageMargin, -comparePageMargin)) {
    double top = m_inside.top();
    const std::vector<std::size_t> candidates = comparison.candidates();
    // Of a long series, the last side is the news.
    for (std::size_t i = candidates.size() > mostSummaryLines ? candidates.size() - 1 : 0; i < candidates.size(); ++i) {
        addParagraph(sideSummaryText(comparison, candidates[i]), Style::Heading, 2, top);
    }
    if (comparison.hiddenRows > 0) {
        addParagraph(tr("The filters show %1 of %2 rows, and the summary is of those.")
                         .arg(comparison.rows.size())
                         .arg(comparison.rows.size() + comparison.hiddenRows),
                     Style::Warning, 2, top);
    }
    if (drawing.itemCount() > 0) {
        addParagraph(drawing.title(), Style::Caption, 3, top);
        if (drawing.rowsLeftOut() > 0) {
            addParagraph(leftOutText(comparison, drawing), Style::Warning, 2, top);
        }
        addLegend(top);
    }
    m_chart = m_inside;
    m_chart.setTop(top + 6);
    addCaptions(isPicture);
}

QString ComparePage::leftOutText(const Comparison& comparison, const CompareDrawing& drawing) {
    return tr("Rows that lack a field of the axes are not drawn: %1 of %2. The bars and the table show them.")
        .arg(drawing.rowsLeftOut())
        .arg(comparison.rows.size());
}

QFont ComparePage::fontOf(Style style) const {
    return chartFont(m_font, style == Style::Heading ? 1.08 : 0.96, style == Style::Heading);
}

void ComparePage::addParagraph(const QString& text, Style style, int mostLines, double& top) {
    const QFontMetricsF metrics(fontOf(style));
    const auto heightOf = [&](const QString& part) {
        return metrics.boundingRect(QRectF(0, 0, m_inside.width(), 0), Qt::TextWordWrap, part).height();
    };
    QString shown = text;
    for (double room = m_inside.width() * mostLines;
         room > 0 && heightOf(shown) > (mostLines + 0.5) * metrics.lineSpacing(); room -= m_inside.width() / 8) {
        shown = metrics.elidedText(text, Qt::ElideRight, room);
    }
    m_paragraphs.push_back({shown, style, {m_inside.left(), top, m_inside.width(), heightOf(shown)}});
    top = m_paragraphs.back().area.bottom() + 2;
}

void ComparePage::addLegend(double& top) {
    if (!m_drawing.hasSideLegend()) {
        return;
    }
    QRectF entry(m_inside.left(), top + 3, 0, 18);
    for (std::size_t side = 0; side < m_comparison.sides.size(); ++side) {
        const SideSummary& summary = m_comparison.sides[side];
        QString name = compareLabel(summary.name);
        name = side == m_comparison.baseline ? tr("%1 (baseline)").arg(name) : name;
        name = summary.cpuTimings ? tr("%1, CPU timings").arg(name) : name;
        const double width = std::min(QFontMetricsF(m_font).horizontalAdvance(name), m_inside.width() / 2.3) + 34;
        const bool fits = entry.right() + width <= m_inside.right() || side == 0;
        entry = {fits ? entry.right() : m_inside.left(), fits ? entry.top() : entry.bottom(), width, entry.height()};
        m_legend.emplace_back(entry, name);
    }
    top = entry.bottom();
}

void ComparePage::addCaptions(bool withWarning) {
    const std::size_t first = m_paragraphs.size();
    const bool onHost = std::ranges::any_of(m_comparison.sides, &SideSummary::cpuTimings);
    double height = 0;
    const auto add = [&](const QString& form, const std::string& text, Style style = Style::Caption) {
        if (!text.empty()) {
            addParagraph(form.arg(compareMessage(text)), style, 3, height);
        }
    };
    add(onHost ? tr("Figures: %1. The host's are CPU timings.") : tr("Figures: %1."), metricsText(m_comparison));
    add(tr("Constant: %1"), constantText(m_comparison));
    add(tr("Differs: %1"), differencesText(m_comparison));
    add(QStringLiteral("%1"), coverageText(m_comparison));
    const std::vector<std::string>& warnings = m_comparison.warnings;
    if (withWarning && !warnings.empty()) {
        add(warnings.size() > 1 ? tr("Warning (1 of %1): %2").arg(warnings.size()) : tr("Warning: %1"),
            warnings.front(), Style::Warning);
    }
    for (std::size_t i = first; i < m_paragraphs.size(); ++i) {
        m_paragraphs[i].area.translate(0, m_inside.bottom() - height);
    }
    m_chart.setBottom(m_inside.bottom() - height - itemRangeHeight);
}

int ComparePage::heightFor(std::size_t items) const {
    const double chart =
        items > 0 ? m_drawing.fixedHeight() + static_cast<double>(items) * m_drawing.itemHeight() : 120;
    return static_cast<int>(std::ceil(m_inside.height() + 2 * comparePageMargin - m_chart.height() + chart)) + 1;
}

std::size_t ComparePage::itemsThatFit() const {
    const double room = (m_chart.height() - m_drawing.fixedHeight()) / m_drawing.itemHeight();
    return std::min(m_drawing.itemCount(), static_cast<std::size_t>(std::max(1.0, room)));
}

void ComparePage::paint(CompareCanvas& canvas, std::size_t first) const {
    QPainter& painter = canvas.painter;
    for (const Paragraph& paragraph : m_paragraphs) {
        painter.setFont(fontOf(paragraph.style));
        painter.setPen(paragraph.style == Style::Heading   ? canvas.theme.text
                       : paragraph.style == Style::Warning ? canvas.theme.worse
                                                           : canvas.theme.muted);
        painter.drawText(paragraph.area, Qt::TextWordWrap | Qt::TextDontClip, paragraph.text);
    }
    for (std::size_t side = 0; side < m_legend.size(); ++side) {
        const auto& [area, name] = m_legend[side];
        canvas.marker({area.left() + 5, area.center().y()}, side, canvas.sideColour(m_comparison, side));
        canvas.text(area.adjusted(15, 0, -17, 0), name, canvas.theme.text);
    }
    const std::size_t total = m_drawing.itemCount();
    if (total == 0) {
        painter.setFont(m_font);
        painter.setPen(canvas.theme.muted);
        painter.drawText(m_chart, Qt::AlignCenter | Qt::TextWordWrap, m_drawing.whyEmpty());
        return;
    }
    first = std::min(first, total - 1);
    const std::size_t count = std::min(itemsThatFit(), total - first);
    painter.save();
    painter.setClipRect(m_chart.adjusted(-comparePageMargin, -4, comparePageMargin, 4));
    m_drawing.paint(canvas, m_chart, first, count);
    painter.restore();
    if (count < total) {
        const QString range = count == 1 ? tr("%1 of %2").arg(first + 1).arg(total)
                                         : tr("%1 to %2 of %3").arg(first + 1).arg(first + count).arg(total);
        canvas.text({m_chart.left(), m_chart.bottom(), m_chart.width(), itemRangeHeight}, range, canvas.theme.muted,
                    Qt::AlignRight);
    }
}

} // namespace gridtune
