#include "shell/keyboard_focus.hpp"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QCheckBox>
#include <QLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPointer>
#include <QRadioButton>
#include <QScrollArea>

#include <algorithm>

namespace gridtune {
namespace {

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* focused) : QWidget(focused) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(focused->rect());
        focused->installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // The inner line sets the ring off from a button in the accent colour.
        painter.setPen(QPen(palette().base(), 1));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 2, 2);
        painter.setPen(QPen(palette().link(), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 3, 3);
    }
};

QPointer<FocusRing>& currentRing() {
    static QPointer<FocusRing> ring;
    return ring;
}

bool showsItsOwnFocus(const QWidget* widget) {
    return qobject_cast<const QLineEdit*>(widget) != nullptr || qobject_cast<const QCheckBox*>(widget) != nullptr ||
           qobject_cast<const QRadioButton*>(widget) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(widget) != nullptr || widget->window()->windowType() == Qt::Popup;
}

void addWidgetsOf(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget() != nullptr) {
            widgets << item->widget();
        } else if (item->layout() != nullptr) {
            addWidgetsOf(*item->layout(), widgets);
        }
    }
}

/// Those in its layout, and then any others line by line.
QWidgetList childrenInReadingOrder(const QWidget& parent) {
    QWidgetList ordered;
    if (parent.layout() != nullptr) {
        addWidgetsOf(*parent.layout(), ordered);
    }
    QWidgetList others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return child->isWindow() || ordered.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return ordered + others;
}

void addTabStops(QWidget& widget, QWidgetList& stops) {
    if (!widget.isVisible() || !widget.isEnabled()) {
        return;
    }
    const bool takesTab = (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
    const qsizetype place = stops.size();
    for (QWidget* child : childrenInReadingOrder(widget)) {
        addTabStops(*child, stops);
    }
    // A scroll area gets the keys that the widgets in it leave.
    const bool isReachedAnyway = qobject_cast<QScrollArea*>(&widget) != nullptr && stops.size() > place;
    if ((takesTab && !isReachedAnyway) || widget.hasFocus()) {
        stops.insert(place, &widget);
    }
}

} // namespace

QWidgetList tabStopsOf(const QWidgetList& parts) {
    QWidgetList stops;
    for (QWidget* part : parts) {
        addTabStops(*part, stops);
    }
    // hasFocus() also holds of a widget whose proxy has it.
    stops.removeIf([](const QWidget* stop) { return stop->focusProxy() != nullptr; });
    return stops;
}

bool moveFocusThrough(const QWidgetList& parts, bool forward) {
    QWidgetList stops = tabStopsOf(parts);
    if (stops.isEmpty()) {
        return false;
    }
    if (!forward) {
        std::ranges::reverse(stops);
    }
    stops[(stops.indexOf(QApplication::focusWidget()) + 1) % stops.size()]->setFocus(forward ? Qt::TabFocusReason
                                                                                             : Qt::BacktabFocusReason);
    return true;
}

void showFocusRing(Qt::FocusReason reason) {
    static bool usesKeys = false;
    if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::ShortcutFocusReason) {
        usesKeys = true;
    } else if (reason == Qt::MouseFocusReason) {
        usesKeys = false;
    }
    hideFocusRing();
    if (QWidget* focused = QApplication::focusWidget(); usesKeys && focused != nullptr && !showsItsOwnFocus(focused)) {
        currentRing() = new FocusRing(focused);
    }
}

void hideFocusRing() {
    // Not at once: the focus also moves while its widget is being hidden or destroyed, child by child.
    if (FocusRing* ring = std::exchange(currentRing(), nullptr)) {
        ring->hide();
        ring->deleteLater();
    }
}

} // namespace gridtune
