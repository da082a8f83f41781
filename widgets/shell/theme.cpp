#include "shell/theme.hpp"

#include "shell/flat_style.hpp"

#include <QApplication>
#include <QToolTip>

#include <cmath>

namespace gridtune {
namespace {

struct RoleColors {
    QPalette::ColorRole role;
    QRgb light;
    QRgb dark;
};

constexpr RoleColors themeColors[] = {
    {QPalette::Window, 0xf4f5f7, 0x23262d},      {QPalette::WindowText, 0x1d2129, 0xe4e7ec},
    {QPalette::Base, 0xffffff, 0x1a1c21},        {QPalette::AlternateBase, 0xf7f8fa, 0x202329},
    {QPalette::Text, 0x1d2129, 0xe4e7ec},        {QPalette::PlaceholderText, 0x5f6979, 0x9aa4b4},
    {QPalette::Button, 0xfcfcfd, 0x30343d},      {QPalette::ButtonText, 0x1d2129, 0xe4e7ec},
    {QPalette::Highlight, 0x2563d9, 0x3572e0},   {QPalette::HighlightedText, 0xffffff, 0xffffff},
    {QPalette::ToolTipBase, 0xffffff, 0x30343d}, {QPalette::ToolTipText, 0x1d2129, 0xe4e7ec},
    {QPalette::Link, 0x1d56c4, 0x7fb0ff},        {QPalette::LinkVisited, 0x1d56c4, 0x7fb0ff},
    {QPalette::Light, 0xffffff, 0x3a3f4a},       {QPalette::Midlight, 0xe6e8ec, 0x343842},
    {QPalette::Mid, 0xd0d5dd, 0x434955},         {QPalette::Dark, 0xa4abb8, 0x15171b},
    {QPalette::Shadow, 0x767e8c, 0x0c0d10},      {QPalette::BrightText, 0xffffff, 0xffffff},
};

} // namespace

void applyTheme(bool dark) {
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    QPalette palette;
    for (const RoleColors& colors : themeColors) {
        palette.setColor(colors.role, QColor(dark ? colors.dark : colors.light));
    }
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, QColor(dark ? 0x737c8b : 0x98a0ad));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool hasDarkBackground(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor toneColor(Tone tone, const QPalette& palette) {
    const bool dark = hasDarkBackground(palette);
    switch (tone) {
    case Tone::Plain:
        break;
    case Tone::Accent:
        return palette.color(QPalette::Link);
    case Tone::Good:
        return {dark ? 0x62cf94U : 0x137a46U};
    case Tone::Caution:
        return {dark ? 0xecb95aU : 0x985c00U};
    case Tone::Bad:
        return {dark ? 0xff8f87U : 0xbf2b20U};
    }
    return palette.color(QPalette::Text);
}

QColor toneBackground(Tone tone, const QPalette& palette) {
    const QColor base = palette.color(QPalette::Base);
    const QColor ink = toneColor(tone, palette);
    const float share = hasDarkBackground(palette) ? 0.15F : 0.09F;
    return QColor::fromRgbF(std::lerp(base.redF(), ink.redF(), share), std::lerp(base.greenF(), ink.greenF(), share),
                            std::lerp(base.blueF(), ink.blueF(), share));
}

} // namespace gridtune
