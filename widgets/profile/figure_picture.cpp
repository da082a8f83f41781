#include "profile/figure_picture.hpp"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace gridtune {

void paintFigureBar(QPainter& painter, const QRect& cell, const FigureColumn& column, std::size_t row) {
    if (const auto fraction = column.bar ? column.number(row) : std::nullopt) {
        const double room = std::min<double>(figureBarWidth - 6, cell.width());
        painter.fillRect(QRectF(cell.left() + 4, cell.top() + cell.height() * 0.22, std::max(2.0, room * *fraction),
                                cell.height() * 0.56),
                         column.bar(row));
    }
}

FigurePicture::FigurePicture(const FigureModel& model, const QFont& font)
    : m_model(model), m_font(chartFont(font)), m_bold(chartFont(font, 1, true)),
      m_line(QFontMetrics(m_font).height() + 8), m_rows(std::min(model.rowCount(), mostRows)) {
    for (int column = 0; column < model.columnCount(); ++column) {
        int width = QFontMetrics(m_bold).horizontalAdvance(model.column(column).title);
        for (int row = 0; row < m_rows; ++row) {
            width = std::max(width, QFontMetrics(m_font).horizontalAdvance(textAt(row, column)));
        }
        m_widths.push_back(std::min(width, widestText) + 2 * padding + 2 +
                           (model.column(column).bar ? figureBarWidth : 0));
    }
}

QSize FigurePicture::size() const {
    const int text = std::max(QFontMetrics(m_font).horizontalAdvance(m_model.rows().caption),
                              QFontMetrics(m_bold).horizontalAdvance(m_model.rows().title));
    const int columns = std::accumulate(m_widths.begin(), m_widths.end(), 0);
    return {std::max({columns, std::min(text + 2 * padding + 2, 1200), 320}) + 2 * margin,
            (m_rows + (m_rows < m_model.rowCount() ? 4 : 3)) * m_line + 2 * margin};
}

void FigurePicture::paint(QPainter& painter, const ChartTheme& theme) const {
    QRect line(margin, margin, size().width() - 2 * margin, m_line);
    const auto writeLine = [&](const QString& text, const QFont& font, const QColor& ink) {
        painter.setFont(font);
        painter.setPen(ink);
        write(painter, line, text, Qt::AlignLeft);
        line.translate(0, m_line);
    };
    writeLine(m_model.rows().title, m_bold, theme.text);
    writeLine(m_model.rows().caption, m_font, theme.muted);
    painter.fillRect(line.left(), line.bottom(), line.width(), 1, theme.muted);
    painter.setPen(theme.text);
    for (int row = -1; row < m_rows; ++row, line.translate(0, m_line)) {
        if (row % 2 == 1) {
            painter.fillRect(line, blend(theme.background, theme.text, 0.04));
        }
        paintRow(painter, line, row);
    }
    if (m_rows < m_model.rowCount()) {
        writeLine(tr("and %1 more").arg(m_model.rowCount() - m_rows), m_font, theme.muted);
    }
}

void FigurePicture::write(QPainter& painter, const QRect& cell, const QString& text, Qt::Alignment alignment) {
    const QRect room = cell.adjusted(padding, 0, -padding, 0);
    painter.drawText(room, alignment | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, room.width()));
}

void FigurePicture::paintRow(QPainter& painter, QRect cell, int row) const {
    painter.setFont(row < 0 ? m_bold : m_font);
    for (int index = 0; index < m_model.columnCount(); ++index) {
        const FigureColumn& column = m_model.column(index);
        cell.setWidth(m_widths[index]);
        if (row >= 0) {
            paintFigureBar(painter, cell, column, m_model.rowAt(row));
        }
        write(painter, cell, row < 0 ? column.title : textAt(row, index),
              column.number ? Qt::AlignRight : Qt::AlignLeft);
        cell.translate(cell.width(), 0);
    }
}

} // namespace gridtune
