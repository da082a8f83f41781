#include "compare/compare_chart.hpp"

#include "analysis/compare/comparison_text.hpp"
#include "analysis/compare/pivot.hpp"
#include "compare/compare_page.hpp"
#include "qt_text.hpp"

#include <QHelpEvent>
#include <QPainterPath>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace gridtune {
namespace {

constexpr QSize usualComparePicture{960, 600};
/// Of the items in a picture. A taller one is of no use to anybody; the numbers are all in the CSV.
constexpr double tallestCompareItems = 3000;

constexpr std::array compareDrawingMakers{makeBarsDrawing,    makeCurvesDrawing, makeRatiosDrawing,
                                          makeSurfaceDrawing, makePeakDrawing,   makeTrendDrawing};

CompareChartOptions completeChartOptions(const Comparison& comparison, CompareChartOptions options) {
    std::vector<std::string> fields = axisFields(comparison);
    for (std::string* axis : {&options.x, &options.y}) {
        if (std::ranges::find(fields, *axis) == fields.end()) {
            const auto free =
                std::ranges::find_if(fields, [&](const std::string& field) { return field != options.y; });
            *axis = free != fields.end() ? *free : fields.empty() ? "" : fields.front();
        }
        std::erase(fields, *axis);
    }
    const std::vector<std::size_t> candidates = comparison.candidates();
    if (std::ranges::find(candidates, options.side.value_or(SIZE_MAX)) == candidates.end()) {
        const bool showsAll = options.kind == CompareChartKind::Ratios && candidates.size() > 1;
        options.side = showsAll ? std::nullopt : std::optional(candidates.back());
    }
    return options;
}

} // namespace

CompareChart::CompareChart(QWidget* parent) : View(parent), m_scroll(new QScrollBar(Qt::Vertical, this)) {
    setAccessibleName(tr("Comparison"));
    setFocusPolicy(Qt::StrongFocus);
    m_scroll->hide();
    connect(m_scroll, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
}

CompareChart::~CompareChart() = default;

void CompareChart::setComparison(SharedComparison comparison, const CompareChartOptions& options) {
    if (options.kind != m_options.kind || options.worstFirst != m_options.worstFirst) {
        m_scroll->setValue(0);
    }
    m_selected = comparison == m_comparison ? m_selected : std::nullopt;
    m_drawing.reset();
    m_spots.clear();
    m_comparison = std::move(comparison);
    m_options = options;
    if (m_comparison) {
        m_options = completeChartOptions(*m_comparison, options);
        m_drawing = compareDrawingMakers.at(static_cast<std::size_t>(options.kind))(*m_comparison, m_options);
    }
    QString description = m_comparison ? sideSummaryText(*m_comparison, m_comparison->candidates().back()) : "";
    if (itemCount() > 0 && m_drawing->rowsLeftOut() > 0) {
        description += u'\n' + ComparePage::leftOutText(*m_comparison, *m_drawing);
    }
    setAccessibleDescription(description);
    fitScrollBar();
    update();
}

QString CompareChart::whyEmpty() const {
    return m_drawing && itemCount() == 0 ? m_drawing->whyEmpty() : QString();
}

std::size_t CompareChart::itemCount() const {
    return m_drawing ? m_drawing->itemCount() : 0;
}

ComparePage CompareChart::pageOf(QSize size, bool isPicture) const {
    return {*m_comparison, *m_drawing, chartFont(font(), 0.92), size, isPicture};
}

std::optional<std::size_t> CompareChart::itemOfRow(std::size_t row) const {
    for (std::size_t item = 0; item < itemCount(); ++item) {
        if (std::ranges::count(m_drawing->rowsOf(item), row) > 0) {
            return item;
        }
    }
    return std::nullopt;
}

void CompareChart::setSelectedRow(std::optional<std::size_t> row) {
    if (std::exchange(m_selected, row) == row) {
        return;
    }
    if (const auto item = row ? itemOfRow(*row) : std::nullopt) {
        const auto last = static_cast<int>(*item);
        m_scroll->setValue(std::clamp(m_scroll->value(), last - m_scroll->pageStep() + 1, last));
    }
    update();
}

/// From a row that is out of sight, it starts anew at the top of what is in sight.
void CompareChart::stepSelection(bool forwards) {
    const auto first = static_cast<std::size_t>(m_scroll->value());
    std::vector<std::size_t> rows;
    for (std::size_t item = std::max<std::size_t>(first, 1) - 1;
         item < std::min(itemCount(), first + m_scroll->pageStep() + 1); ++item) {
        std::ranges::copy(m_drawing->rowsOf(item), std::back_inserter(rows));
    }
    if (rows.empty()) {
        return;
    }
    const auto at = m_selected ? std::ranges::find(rows, *m_selected) : rows.end();
    const std::size_t next = at == rows.end() ? m_drawing->rowsOf(first).front()
                             : forwards       ? *std::min(at + 1, rows.end() - 1)
                                              : *(at == rows.begin() ? at : at - 1);
    emit rowChosen(RowOnSide{next, m_options.side.value_or(m_comparison->candidates().back())});
}

std::string CompareChart::csv() {
    return m_comparison ? comparisonCsv(*m_comparison) : "";
}

QSize CompareChart::pictureSize() {
    if (!m_drawing) {
        return usualComparePicture;
    }
    const auto most = static_cast<std::size_t>(std::max(1.0, tallestCompareItems / m_drawing->itemHeight()));
    return {usualComparePicture.width(), pageOf(usualComparePicture, true).heightFor(std::min(itemCount(), most))};
}

std::vector<CompareSpot> CompareChart::paintAll(QPainter& painter, const ComparePage& page, std::size_t first) const {
    CompareCanvas canvas{painter, ChartTheme(palette()), chartFont(font(), 0.92), m_turn};
    painter.setRenderHint(QPainter::Antialiasing);
    page.paint(canvas, first);
    return std::move(canvas.spots);
}

void CompareChart::paintSelection(QPainter& painter) const {
    QPainterPath areas;
    areas.setFillRule(Qt::WindingFill);
    for (const CompareSpot& spot : m_spots) {
        if (spot.row == m_selected) {
            areas.addRect(spot.area.adjusted(-4, -3, 4, 3));
        }
    }
    painter.strokePath(areas.simplified(), QPen(palette().text(), 1.5));
}

void CompareChart::paintPicture(QPaintDevice& device, QSize size) {
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), palette().base());
    if (m_drawing) {
        const ComparePage page = pageOf(size, true);
        // A picture can hold fewer or more items than the window, and the last must not drop out of it.
        const std::size_t lastStart = itemCount() - page.itemsThatFit();
        const auto scrolled = static_cast<std::size_t>(m_scroll->value());
        const bool atEnd = scrolled > 0 && m_scroll->value() == m_scroll->maximum();
        paintAll(painter, page, atEnd ? lastStart : std::min(scrolled, lastStart));
    }
}

void CompareChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_drawing) {
        m_spots = paintAll(painter, pageOf(drawnSize(), false), m_scroll->value());
        paintSelection(painter);
    }
}

QSize CompareChart::drawnSize() const {
    return size() - QSize(m_scroll->sizeHint().width(), 0);
}

void CompareChart::fitScrollBar() {
    const auto fitting = m_drawing ? static_cast<int>(pageOf(drawnSize(), false).itemsThatFit()) : 0;
    m_scroll->setRange(0, static_cast<int>(itemCount()) - fitting);
    m_scroll->setPageStep(std::max(1, fitting));
    m_scroll->setGeometry(drawnSize().width(), 0, m_scroll->sizeHint().width(), height());
    m_scroll->setVisible(m_scroll->maximum() > 0);
}

void CompareChart::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

const CompareSpot* CompareChart::spotAt(QPoint position) const {
    const auto distance = [&](const CompareSpot& spot) {
        return std::pair(!spot.area.contains(position), (spot.area.center() - position).manhattanLength());
    };
    const auto nearest = std::ranges::min_element(m_spots, {}, distance);
    return nearest != m_spots.end() && nearest->area.contains(position) ? &*nearest : nullptr;
}

bool CompareChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return View::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const CompareSpot* nearest = spotAt(help->pos())) {
        const QString text = comparedRowText(*m_comparison, m_comparison->rows[nearest->row], nearest->side);
        QToolTip::showText(help->globalPos(), plainAsHtml(text), this, nearest->area.toRect());
    } else {
        QToolTip::hideText();
    }
    return true;
}

void CompareChart::turnBy(double radians) {
    if (m_options.kind == CompareChartKind::Surface) {
        m_turn += radians;
        update();
    }
}

void CompareChart::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QAbstractSlider::SliderAction> moves{{Qt::Key_PageUp, QAbstractSlider::SliderPageStepSub},
                                                                 {Qt::Key_PageDown, QAbstractSlider::SliderPageStepAdd},
                                                                 {Qt::Key_Home, QAbstractSlider::SliderToMinimum},
                                                                 {Qt::Key_End, QAbstractSlider::SliderToMaximum}};
    if (event->matches(QKeySequence::Copy)) {
        copyPicture();
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        turnBy(event->key() == Qt::Key_Left ? -0.15 : 0.15);
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        stepSelection(event->key() == Qt::Key_Down);
    } else if (event->key() == Qt::Key_Escape && m_selected) {
        emit rowChosen(std::nullopt);
    } else if (moves.contains(event->key())) {
        m_scroll->triggerAction(moves[event->key()]);
    } else {
        View::keyPressEvent(event);
    }
}

void CompareChart::wheelEvent(QWheelEvent* event) {
    QCoreApplication::sendEvent(m_scroll, event);
}

void CompareChart::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->pos();
    m_dragX = event->position().x();
}

void CompareChart::mouseMoveEvent(QMouseEvent* event) {
    turnBy((event->position().x() - m_dragX) / 150);
    m_dragX = event->position().x();
}

void CompareChart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && (event->pos() - m_pressedAt).manhattanLength() < 4) {
        const CompareSpot* spot = spotAt(event->pos());
        emit rowChosen(spot != nullptr ? std::optional(RowOnSide{spot->row, spot->side}) : std::nullopt);
    }
}

void CompareChart::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

} // namespace gridtune
