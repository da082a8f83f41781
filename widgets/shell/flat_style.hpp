#pragma once

#include <QProxyStyle>

namespace gridtune {

/// Fusion without its gradients and grips. It is no style sheet, so widgets keep following the palette.
class FlatStyle : public QProxyStyle {
    Q_OBJECT
public:
    FlatStyle();

    /// Draws a push button in the accent colour: the one next step of a page.
    static void makePrimary(QWidget* button);

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;
    using QProxyStyle::polish;
    void polish(QWidget* widget) override;

protected:
    /// The application tells its style of every change of focus.
    bool event(QEvent* event) override;
};

} // namespace gridtune
