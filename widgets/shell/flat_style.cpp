#include "shell/flat_style.hpp"

#include "shell/icons.hpp"
#include "shell/keyboard_focus.hpp"

#include <QFileDialog>
#include <QFocusEvent>
#include <QHeaderView>
#include <QPainter>
#include <QStyleOption>
#include <QTableView>
#include <QTreeView>
#include <QWidget>

#include <algorithm>

namespace gridtune {
namespace {

constexpr const char* primaryProperty = "primary";
constexpr int menuArrowWidth = 16;
constexpr int scrollBarThickness = 12;

bool isPrimary(const QStyleOption* option, const QWidget* widget) {
    return widget != nullptr && widget->property(primaryProperty).toBool() &&
           option->state.testFlag(QStyle::State_Enabled);
}

void drawRounded(QPainter* painter, const QRect& rect, const QColor& fill, const QColor& border) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(border);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter->restore();
}

void drawButtonPanel(const QStyleOption* option, QPainter* painter, bool primary) {
    QColor fill = option->palette.color(primary ? QPalette::Highlight : QPalette::Button);
    if (option->state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On)) {
        fill = fill.darker(112);
    } else if (option->state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled)) {
        fill = fill.lightness() > 200 ? fill.darker(103) : fill.lighter(112);
    }
    const bool focused = option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const QColor border = option->palette.color(focused ? QPalette::Link : QPalette::Mid);
    drawRounded(painter, option->rect, fill, primary && !focused ? fill : border);
}

void drawTab(const QStyleOption* option, QPainter* painter) {
    const QRect& rect = option->rect;
    if (option->state.testFlag(QStyle::State_MouseOver)) {
        painter->fillRect(rect.adjusted(0, 0, 0, -1), option->palette.midlight());
    }
    if (option->state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(rect.left() + 4, rect.bottom() - 2, rect.width() - 8, 3, option->palette.highlight());
    }
}

void drawDockTitle(const QStyleOptionDockWidget& option, QPainter* painter) {
    painter->save();
    QFont font = painter->font();
    font.setBold(true);
    painter->setFont(font);
    painter->setPen(option.palette.color(QPalette::PlaceholderText));
    painter->drawText(option.rect.adjusted(8, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, option.title);
    painter->restore();
}

void drawBottomLine(const QStyleOption* option, QPainter* painter) {
    painter->fillRect(option->rect.left(), option->rect.bottom(), option->rect.width(), 1, option->palette.mid());
}

void drawArrowHead(QPainter* painter, QPointF centre, bool up, const QColor& colour) {
    const double tip = up ? -2 : 2;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    painter->drawPolygon(QPolygonF({centre + QPointF(-4, -tip), centre + QPointF(4, -tip), centre + QPointF(0, tip)}));
    painter->restore();
}

void drawHeaderSection(const QStyleOption* option, QPainter* painter) {
    const QRect& rect = option->rect;
    painter->fillRect(rect, option->palette.window());
    painter->fillRect(rect.right(), rect.top() + 3, 1, rect.height() - 6, option->palette.mid());
    drawBottomLine(option, painter);
}

void drawScrollBar(const QStyleOptionSlider& bar, const QRect& handle, QPainter* painter) {
    const bool isHeld = bar.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    QColor ink = bar.palette.color(QPalette::PlaceholderText);
    ink.setAlphaF(isHeld ? 0.85F : 0.5F);
    painter->fillRect(bar.rect, bar.palette.window());
    if (bar.maximum > bar.minimum) {
        drawRounded(painter, handle.adjusted(2, 2, -2, -2), ink, Qt::transparent);
    }
}

/// There are no arrows, so the handle has the whole length to move in.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    constexpr qint64 shortestHandle = 28;
    const bool across = bar.orientation == Qt::Horizontal;
    const int length = across ? bar.rect.width() : bar.rect.height();
    const qint64 whole = std::max<qint64>(1, qint64{bar.maximum} - bar.minimum + bar.pageStep);
    const auto handle =
        static_cast<int>(std::min<qint64>(length, std::max(qint64{length} * bar.pageStep / whole, shortestHandle)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto stretch = [&](int from, int to) {
        return across ? QRect(from, 0, to - from, bar.rect.height()) : QRect(0, from, bar.rect.width(), to - from);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return stretch(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return stretch(0, start);
    case QStyle::SC_ScrollBarSlider:
        return stretch(start, start + handle);
    case QStyle::SC_ScrollBarAddPage:
        return stretch(start + handle, length);
    default:
        return {};
    }
}

/// Null unless it is a tool button that only opens a menu.
const QStyleOptionToolButton* asMenuButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionToolButton::HasMenu) &&
                   !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup)
               ? button
               : nullptr;
}

void drawMenuButton(const QStyle& style, QStyleOptionToolButton button, QPainter* painter, const QWidget* widget) {
    if (!button.state.testFlag(QStyle::State_AutoRaise) || button.state.testFlag(QStyle::State_MouseOver)) {
        drawButtonPanel(&button, painter, false);
    }
    drawArrowHead(painter, QPointF(button.rect.right() - 10, QRectF(button.rect).center().y()), false,
                  button.palette.color(QPalette::ButtonText));
    button.rect.adjust(2, 0, -menuArrowWidth, 0);
    style.drawControl(QStyle::CE_ToolButtonLabel, &button, painter, widget);
}

/// Qt's own dialog, which stands in where the desktop has none, opens small and with its columns cut short.
void makeRoomy(QFileDialog& dialog) {
    const int line = dialog.fontMetrics().height();
    dialog.resize(dialog.size().expandedTo({62 * line, 38 * line}));
    if (const auto* files = dialog.findChild<QTreeView*>(); files != nullptr && files->header()->count() > 0) {
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::makePrimary(QWidget* button) {
    button->setProperty(primaryProperty, true);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
        drawButtonPanel(option, painter, isPrimary(option, widget));
        break;
    case PE_IndicatorDockWidgetResizeHandle: {
        const QRect& rect = option->rect;
        painter->fillRect(rect.width() > rect.height() ? QRect(rect.left(), rect.center().y(), rect.width(), 1)
                                                       : QRect(rect.center().x(), rect.top(), 1, rect.height()),
                          option->palette.mid());
        break;
    }
    case PE_FrameTabBarBase:
        drawBottomLine(option, painter);
        break;
    case PE_IndicatorCheckBox:
        // Fusion derives the outline from the window's colour, which leaves it invisible on a dark one.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        drawRounded(painter, option->rect, Qt::transparent, option->palette.color(QPalette::PlaceholderText));
        break;
    case PE_FrameLineEdit:
        drawRounded(painter, option->rect, Qt::transparent,
                    option->palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Link : QPalette::Mid));
        break;
    case PE_IndicatorHeaderArrow:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
            // Qt calls the ascending order SortDown.
            drawArrowHead(painter, QRectF(option->rect).center(), header->sortIndicator == QStyleOptionHeader::SortDown,
                          option->palette.color(QPalette::Text));
        }
        break;
    case PE_PanelScrollAreaCorner:
        painter->fillRect(option->rect, option->palette.window());
        break;
    case PE_FrameStatusBarItem:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == CE_TabBarTabShape) {
        drawTab(option, painter);
    } else if (element == CE_HeaderSection) {
        drawHeaderSection(option, painter);
    } else if (element == CE_ToolBar) {
        drawBottomLine(option, painter);
    } else if (element == CE_DockWidgetTitle && dock != nullptr) {
        drawDockTitle(*dock, painter);
    } else if (element == CE_PushButtonLabel && button != nullptr && isPrimary(option, widget)) {
        QStyleOptionButton label = *button;
        label.palette.setBrush(QPalette::ButtonText, option->palette.highlightedText());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ScrollBar && bar != nullptr) {
        drawScrollBar(*bar, scrollBarPart(*bar, SC_ScrollBarSlider), painter);
    } else if (const auto* button = asMenuButton(option)) {
        drawMenuButton(*this, *button, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    return control == CC_ScrollBar && bar != nullptr ? scrollBarPart(*bar, part)
                                                     : QProxyStyle::subControlRect(control, option, part, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    if (metric == PM_ScrollBarExtent) {
        return scrollBarThickness;
    }
    // It is also the margin of a cell's text. With no grid, a number would run into the word beside it.
    if (metric == PM_FocusFrameHMargin && qobject_cast<const QTableView*>(widget) != nullptr) {
        return 4;
    }
    return QProxyStyle::pixelMetric(metric, option, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (asMenuButton(option) != nullptr) {
        return fusion + QSize(menuArrowWidth, 0);
    }
    return type == CT_PushButton ? fusion + QSize(10, 4) : type == CT_TabBarTab ? fusion + QSize(4, 6) : fusion;
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    const bool closes = icon == SP_TitleBarCloseButton || icon == SP_DockWidgetCloseButton;
    return closes ? themedIcon("close") : QProxyStyle::standardIcon(icon, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* dialog = qobject_cast<QFileDialog*>(widget)) {
        makeRoomy(*dialog);
    }
}

bool FlatStyle::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        showFocusRing(static_cast<QFocusEvent*>(event)->reason());
    } else if (event->type() == QEvent::FocusOut) {
        hideFocusRing();
    }
    return QProxyStyle::event(event);
}

} // namespace gridtune
