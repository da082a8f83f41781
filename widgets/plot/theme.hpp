#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

#include <array>

namespace gridtune {

/// The colours of charts, derived from a widget's palette.
struct ChartTheme {
    explicit ChartTheme(const QPalette& palette);

    bool dark;
    QColor background;
    QColor text;
    QColor muted; // captions and tick labels
    QColor line;  // grids and frames
    QColor better;
    QColor worse;
    QColor selection; // in neither colour ramp
};

/// For pictures drawn with no desktop to follow.
QPalette picturePalette(bool dark);
/// `base` scaled, and sized in pixels, so that it measures the same on screen, in SVG and in PDF.
QFont chartFont(const QFont& base, double scale = 1, bool bold = false);
/// Black or white, whichever is easier to read on `fill`.
QColor inkOn(const QColor& fill);
QColor blend(const QColor& from, const QColor& to, double fraction);

/// A colour scale that people with any common colour blindness can read. 0 is worse and 1 is better.
class ColourRamp {
public:
    /// Orange, through a grey near the background, to blue.
    static const ColourRamp& diverging(bool dark);
    /// Viridis.
    static const ColourRamp& sequential();

    QRgb at(double position) const;

private:
    ColourRamp(std::initializer_list<QRgb> stops);

    std::array<QRgb, 257> m_colours{};
};

} // namespace gridtune
