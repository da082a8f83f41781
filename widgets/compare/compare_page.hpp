#pragma once

#include "compare/compare_canvas.hpp"

namespace gridtune {

/// Lays out what surrounds a chart: the summary, the title and the legend above it, and the captions below.
class ComparePage {
    Q_DECLARE_TR_FUNCTIONS(ComparePage)
public:
    /// The comparison and the drawing must outlive it. A picture has a warning, which the window shows below the view.
    ComparePage(const Comparison& comparison, const CompareDrawing& drawing, const QFont& font, QSize size,
                bool isPicture);

    /// The warning on a drawing that leaves rows out.
    static QString leftOutText(const Comparison& comparison, const CompareDrawing& drawing);

    /// The height at which that many items fit, at this width.
    int heightFor(std::size_t items) const;
    std::size_t itemsThatFit() const;
    void paint(CompareCanvas& canvas, std::size_t first) const;

private:
    enum class Style : std::uint8_t { Heading, Caption, Warning };
    struct Paragraph {
        QString text;
        Style style;
        QRectF area;
    };

    QFont fontOf(Style style) const;
    /// Adds it at `top`, which moves down.
    void addParagraph(const QString& text, Style style, int mostLines, double& top);
    void addLegend(double& top);
    void addCaptions(bool withWarning);

    const Comparison& m_comparison;
    const CompareDrawing& m_drawing;
    QFont m_font;
    QRectF m_inside;
    std::vector<Paragraph> m_paragraphs;
    std::vector<std::pair<QRectF, QString>> m_legend; // by side
    QRectF m_chart;
};

} // namespace gridtune
