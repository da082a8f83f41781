#include "plot/theme.hpp"

#include <QFontInfo>

#include <algorithm>
#include <cmath>

namespace gridtune {

ChartTheme::ChartTheme(const QPalette& palette)
    : dark(palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness()),
      background(palette.color(QPalette::Base)), text(palette.color(QPalette::Text)),
      muted(blend(text, background, 0.32)), line(blend(text, background, 0.8)),
      better(QRgb{dark ? 0x5aaaf0U : 0x2a6fb5U}), worse(QRgb{dark ? 0xf0983cU : 0xb9560aU}),
      selection(QRgb{dark ? 0xff6ad5U : 0xc2188fU}) {}

QPalette picturePalette(bool dark) {
    const QColor base(QRgb{dark ? 0x1c1e22U : 0xffffffU});
    const QColor text(QRgb{dark ? 0xe8eaedU : 0x1b1e23U});
    QPalette palette(blend(base, text, 0.06), base);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.04));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(base, text, 0.4));
    }
    palette.setColor(QPalette::PlaceholderText, blend(base, text, 0.5));
    return palette;
}

QFont chartFont(const QFont& base, double scale, bool bold) {
    QFont font = base;
    font.setPixelSize(std::max(8, qRound(QFontInfo(base).pixelSize() * scale)));
    font.setBold(bold);
    return font;
}

QColor inkOn(const QColor& fill) {
    const auto linear = [](double channel) { return channel * channel; };
    const double luminance = 0.21 * linear(fill.redF()) + 0.72 * linear(fill.greenF()) + 0.07 * linear(fill.blueF());
    return luminance > 0.28 ? QColor(0x10, 0x12, 0x16) : QColor(Qt::white);
}

QColor blend(const QColor& from, const QColor& to, double fraction) {
    const auto mix = [fraction](int a, int b) { return qRound(a + (b - a) * fraction); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

const ColourRamp& ColourRamp::diverging(bool dark) {
    static const ColourRamp onLight{0xc4610f, 0xeb9c4a, 0xf6cfa0, 0xebebe8, 0xa9cce6, 0x5599cf, 0x1c5ba3};
    static const ColourRamp onDark{0xdd8a35, 0xa8642a, 0x6f4d30, 0x3d4045, 0x2f5c88, 0x3c86c6, 0x7cc2f7};
    return dark ? onDark : onLight;
}

const ColourRamp& ColourRamp::sequential() {
    static const ColourRamp viridis{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                    0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
    return viridis;
}

ColourRamp::ColourRamp(std::initializer_list<QRgb> stops) {
    for (std::size_t i = 0; i < m_colours.size(); ++i) {
        const double along = static_cast<double>(i * (stops.size() - 1)) / static_cast<double>(m_colours.size() - 1);
        const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
        m_colours[i] = blend(stops.begin()[stop], stops.begin()[stop + 1], along - static_cast<double>(stop)).rgb();
    }
}

QRgb ColourRamp::at(double position) const {
    const double clamped = position > 0 ? std::min(position, 1.0) : 0; // NaN too becomes 0
    return m_colours[static_cast<std::size_t>(qRound(clamped * static_cast<double>(m_colours.size() - 1)))];
}

} // namespace gridtune
