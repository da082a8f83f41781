#pragma once

#include "plot/theme.hpp"
#include "profile/figure_model.hpp"

#include <QCoreApplication>

class QPainter;

namespace gridtune {

inline constexpr int figureBarWidth = 90;

/// Draws nothing unless the column has bars.
void paintFigureBar(QPainter& painter, const QRect& cell, const FigureColumn& column, std::size_t row);

/// A table of figures as a picture: a title, the headings, and the first rows. The model must outlive it.
class FigurePicture {
    Q_DECLARE_TR_FUNCTIONS(FigurePicture)
public:
    FigurePicture(const FigureModel& model, const QFont& font);

    QSize size() const;
    void paint(QPainter& painter, const ChartTheme& theme) const;

private:
    static constexpr int mostRows = 40;
    static constexpr int widestText = 440;
    static constexpr int margin = 12;
    static constexpr int padding = 7;

    QString textAt(int row, int column) const { return m_model.index(row, column).data().toString(); }
    static void write(QPainter& painter, const QRect& cell, const QString& text, Qt::Alignment alignment);
    /// Row -1 holds the headings.
    void paintRow(QPainter& painter, QRect cell, int row) const;

    const FigureModel& m_model;
    QFont m_font;
    QFont m_bold;
    int m_line;
    int m_rows;
    std::vector<int> m_widths;
};

} // namespace gridtune
