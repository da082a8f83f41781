#include "heatmap/heatmap_canvas.hpp"

#include "heatmap/heatmap_painter.hpp"
#include "plot/message_label.hpp"

#include <QScrollBar>
#include <QToolTip>

namespace gridtune {

HeatmapCanvas::HeatmapCanvas(Listener listener, QWidget* parent)
    : Plot(parent), m_listener(std::move(listener)), m_scrollBar(new QScrollBar(Qt::Vertical, this)) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Heatmap cells"));
    addPainter(QStringLiteral("main"), [this](QPainter& painter) { paintScene(painter); });
    addPainter(QStringLiteral("overlay"), [this](QPainter& painter) { paintOverlay(painter); });
    m_scrollBar->setSingleStep(24);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, [this](int position) {
        if (m_layout) {
            m_layout->setScroll(position);
            replot(rpQueuedReplot);
        }
    });
    setScene({}, false);
}

void HeatmapCanvas::setScene(std::optional<HeatmapScene> scene, bool keepScroll) {
    m_layout.reset();
    m_scene = std::move(scene);
    if (!keepScroll) {
        m_scrollBar->setValue(0);
    }
    if (!m_scene) {
        setMessage(noSweepMessage());
    } else if (m_scene->ranking().sweep().configs.size() == 0) {
        setMessage(tr("This sweep has no configs yet."));
    } else {
        setMessage(m_scene->isEmpty() ? tr("Nothing passes the filter and the fixed values.") : QString());
    }
    redraw();
    if (m_mouse && QToolTip::isVisible()) {
        showToolTip();
    }
}

void HeatmapCanvas::setPick(std::optional<ConfigIndex> pick) {
    if (m_scene && m_scene->pick() != pick) {
        m_scene->setPick(pick);
        redraw();
    }
}

void HeatmapCanvas::setSelection(std::optional<Spot> spot, const std::vector<ConfigIndex>& others) {
    const bool changed = m_selection != spot || m_others != others;
    m_selection = spot;
    m_others = others;
    if (changed && isVisible()) {
        replotOverlay();
    }
}

QRect HeatmapCanvas::reveal(Spot spot) {
    const auto place = placeOf(spot);
    if (!place) {
        return {};
    }
    m_scrollBar->setValue(m_layout->scrollToShow(*place));
    return m_layout->cellRect(*place).toRect();
}

void HeatmapCanvas::paintPicture(QPaintDevice& device, QSize size) {
    const QScopedValueRollback painting(m_paintingPicture, true);
    paintOn(device, size);
}

void HeatmapCanvas::layOut() {
    if (m_scene && !m_scene->isEmpty()) {
        m_layout.emplace(*m_scene, font(), size(), HeatmapLayout::Overflow::Scroll);
        const QRect area = m_layout->facetArea.toRect();
        const int thickness = m_scrollBar->sizeHint().width();
        m_scrollBar->setGeometry(width() - thickness, area.top(), thickness, area.height());
        m_scrollBar->setPageStep(area.height());
        m_scrollBar->setRange(0, m_layout->maxScroll());
        m_layout->setScroll(m_scrollBar->value());
    }
    m_scrollBar->setVisible(m_layout && m_layout->maxScroll() > 0);
}

void HeatmapCanvas::redraw() {
    layOut();
    if (isVisible()) {
        replot(rpQueuedReplot);
    }
}

void HeatmapCanvas::paintScene(QPainter& painter) {
    if (m_layout && m_paintingPicture) {
        const HeatmapLayout whole(*m_scene, font(), viewport().size(), HeatmapLayout::Overflow::Shrink);
        HeatmapPainter picture(painter, *m_scene, whole, theme());
        picture.paint();
        picture.paintOmissionNote();
    } else if (m_layout) {
        HeatmapPainter(painter, *m_scene, *m_layout, theme()).paint();
    }
}

void HeatmapCanvas::paintOverlay(QPainter& painter) {
    if (!m_layout) {
        return;
    }
    HeatmapPainter outlines(painter, *m_scene, *m_layout, theme());
    if (const auto place = hoveredPlace()) {
        outlines.paintOutline(*place, 1, Qt::SolidLine);
    }
    for (const ConfigIndex config : m_others) {
        if (const auto place = placeOf(Spot{config})) {
            outlines.paintOutline(*place, 1, m_scene->isBehindAnother(config) ? Qt::DotLine : Qt::SolidLine);
        }
    }
    if (const auto place = placeOf(m_selection)) {
        outlines.paintOutline(*place, 2, m_scene->isBehindAnother(m_selection->config) ? Qt::DotLine : Qt::SolidLine);
    }
}

std::optional<HeatmapPlace> HeatmapCanvas::hoveredPlace() const {
    return m_layout && m_mouse ? m_layout->placeAt(*m_mouse) : std::nullopt;
}

std::optional<HeatmapPlace> HeatmapCanvas::placeOf(std::optional<Spot> spot) const {
    const auto slot = m_layout && spot ? m_scene->map().slotOf(spot->config) : std::nullopt;
    if (!slot) {
        return std::nullopt;
    }
    const std::vector<HeatmapFacet>& facets = m_scene->map().facets;
    const auto facet = std::ranges::find(facets, spot->workload, &HeatmapFacet::workload);
    return HeatmapPlace{facet == facets.end() ? 0 : static_cast<std::size_t>(facet - facets.begin()), *slot};
}

std::optional<Spot> HeatmapCanvas::spotAt(std::optional<HeatmapPlace> place) const {
    if (!place || m_scene->map().grid[place->slot].candidates == 0) {
        return std::nullopt;
    }
    return Spot{m_scene->map().grid[place->slot].config, m_scene->map().facets[place->facet].workload};
}

void HeatmapCanvas::hover(std::optional<QPoint> position) {
    const auto before = hoveredPlace();
    m_mouse = position;
    const auto place = hoveredPlace();
    if (place != before) {
        replotOverlay();
        showToolTip();
    }
}

void HeatmapCanvas::showToolTip() {
    if (const auto place = hoveredPlace()) {
        const QString text = "<p style=\"white-space: pre\">" + m_scene->toolTip(*place).toHtmlEscaped() + "</p>";
        QToolTip::showText(mapToGlobal(*m_mouse) + QPoint(12, 8), text, this);
    } else {
        QToolTip::hideText();
    }
}

/// The best config's cell, or failing that the first that holds a config.
std::optional<HeatmapPlace> HeatmapCanvas::startingPlace() const {
    if (const auto best = m_scene->ranking().best(); best && m_scene->map().slotOf(*best)) {
        return placeOf(Spot{*best});
    }
    const std::vector<HeatmapSlot>& grid = m_scene->map().grid;
    const auto slot = std::ranges::find_if(grid, [](const HeatmapSlot& each) { return each.candidates > 0; });
    return slot == grid.end() ? std::nullopt : placeOf(Spot{slot->config});
}

bool HeatmapCanvas::isSelected(ConfigIndex config) const {
    return m_selection && (m_selection->config == config || std::ranges::count(m_others, config) > 0);
}

void HeatmapCanvas::selectBlock(Spot spot, std::size_t fromSlot, std::size_t toSlot) {
    const Heatmap& map = m_scene->map();
    const auto [left, right] = std::minmax({fromSlot % map.columns(), toSlot % map.columns()});
    const auto [bottom, top] = std::minmax({fromSlot / map.columns(), toSlot / map.columns()});
    std::vector<ConfigIndex> configs = m_others;
    if (m_selection) {
        configs.push_back(m_selection->config);
    }
    for (std::size_t row = bottom; row <= top; ++row) {
        for (std::size_t column = left; column <= right; ++column) {
            if (const HeatmapSlot& slot = map.grid[map.slotAt(column, row)]; slot.candidates > 0) {
                configs.push_back(slot.config);
            }
        }
    }
    m_listener.select(spot, configs);
}

/// Shift adds the next cell. Ctrl moves the latest cell alone, over those that are selected.
void HeatmapCanvas::moveSelection(int across, int up, int facets, Qt::KeyboardModifiers modifiers) {
    if (!m_layout) {
        return;
    }
    const Heatmap& map = m_scene->map();
    std::optional<Spot> next;
    if (const auto from = placeOf(m_selection)) {
        // A step below 0 wraps to a huge index, which ends the walk as a step past the end does.
        std::size_t column = from->slot % map.columns();
        std::size_t row = from->slot / map.columns();
        std::size_t facet = from->facet;
        while (!next && (column += across) < map.columns() && (row += up) < map.rows() &&
               (facet += facets) < map.facets.size()) {
            next = spotAt(HeatmapPlace{facet, map.slotAt(column, row)});
            if (next && modifiers.testFlag(Qt::ControlModifier) && facets == 0 && isSelected(next->config)) {
                next.reset();
            }
        }
    } else {
        next = spotAt(startingPlace());
    }
    if (next) {
        reveal(*next);
        const bool keeps = facets != 0 || modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        std::vector<ConfigIndex> others = keeps ? m_others : std::vector<ConfigIndex>();
        if (m_selection && modifiers.testFlag(Qt::ShiftModifier)) {
            others.push_back(m_selection->config);
        }
        m_listener.select(next, others);
    }
}

void HeatmapCanvas::restyle() {
    Plot::restyle();
    layOut();
}

void HeatmapCanvas::resizeEvent(QResizeEvent* event) {
    layOut();
    Plot::resizeEvent(event);
}

void HeatmapCanvas::showEvent(QShowEvent* event) {
    replot(rpQueuedReplot);
    Plot::showEvent(event);
}

void HeatmapCanvas::mouseMoveEvent(QMouseEvent* event) {
    hover(event->position().toPoint());
}

void HeatmapCanvas::mousePressEvent(QMouseEvent* event) {
    const auto place = m_layout ? m_layout->placeAt(event->position()) : std::nullopt;
    const auto spot = spotAt(place);
    const bool isLeft = event->button() == Qt::LeftButton;
    const auto from = placeOf(m_selection);
    if (isLeft && event->modifiers().testFlag(Qt::ControlModifier)) {
        if (spot) {
            m_listener.toggle(*spot);
        }
    } else if (isLeft && spot && from && event->modifiers().testFlag(Qt::ShiftModifier)) {
        selectBlock(*spot, from->slot, place->slot);
    } else if (event->button() == Qt::RightButton && spot && isSelected(spot->config)) {
        selectBlock(*spot, place->slot, place->slot);
    } else if (isLeft || (event->button() == Qt::RightButton && spot)) {
        m_listener.select(spot, {});
    }
}

void HeatmapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier) {
        m_listener.pickSelection();
    }
}

void HeatmapCanvas::leaveEvent(QEvent* /*event*/) {
    hover({});
}

void HeatmapCanvas::wheelEvent(QWheelEvent* event) {
    hover({});
    // Not through the event loop: at the end of its range the bar would pass the event back up to here.
    static_cast<QObject*>(m_scrollBar)->event(event);
}

void HeatmapCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const auto direction = [key](int back, int forward) { return key == forward ? 1 : key == back ? -1 : 0; };
    const int across = direction(Qt::Key_Left, Qt::Key_Right);
    const int up = direction(Qt::Key_Down, Qt::Key_Up);
    const int facets = direction(Qt::Key_PageUp, Qt::Key_PageDown);
    if (across != 0 || up != 0 || facets != 0) {
        moveSelection(across, up, facets, event->modifiers());
    } else if (event->matches(QKeySequence::SelectAll) && m_layout) {
        if (const auto spot = placeOf(m_selection) ? m_selection : spotAt(startingPlace())) {
            selectBlock(*spot, 0, m_scene->map().grid.size() - 1);
        }
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_listener.pickSelection();
    } else if (key == Qt::Key_Escape && m_selection) {
        m_listener.select({}, {});
    } else {
        Plot::keyPressEvent(event);
    }
}

void HeatmapCanvas::contextMenuEvent(QContextMenuEvent* event) {
    const QRect cell = event->reason() == QContextMenuEvent::Keyboard && m_selection ? reveal(*m_selection) : QRect();
    m_listener.showMenu(cell.isEmpty() ? event->globalPos() : mapToGlobal(cell.center()));
}

} // namespace gridtune
