#pragma once

#include "analysis/explore/exploration.hpp"
#include "plot/plot.hpp"

namespace gridtune {

/// What the Explore view's charts share: a heading, a caption and a legend, and choosing configs with the mouse and
/// the keys. Configs are numbered as in the exploration's sweep.
class ExploreCanvas : public Plot {
    Q_DECLARE_TR_FUNCTIONS(ExploreCanvas)
public:
    struct Listener {
        std::function<void(std::optional<ConfigIndex>, bool toggles)> select;
        std::function<void()> pickSelection;
        std::function<void(QPoint globalPosition)> showMenu;
        std::function<void(const Filter&)> editFilter;
    };

    explicit ExploreCanvas(Listener listener);

    /// With no exploration, `message` is shown.
    void present(std::shared_ptr<const Exploration> exploration, const QString& message = {});
    const std::shared_ptr<const Exploration>& exploration() const { return m_exploration; }
    /// The latest last.
    void setSelected(std::vector<ConfigIndex> configs);
    void paintPicture(QPaintDevice& device, QSize size);

    // These need an exploration.
    virtual std::string csv() const = 0;
    /// Why there is nothing to draw. Empty if there is something.
    virtual QString obstacle() const = 0;
    virtual QString caption() const = 0;

protected:
    struct LegendEntry {
        enum class Symbol : std::uint8_t { Line, Dashes, Dot, Bar, Best, Default };
        Symbol symbol;
        QColor colour;
        QString text;
    };

    const Exploration& data() const { return *m_exploration; }
    const Sweep& sweep() const { return m_exploration->ranking.sweep(); }
    const Listener& listener() const { return m_listener; }
    bool isDrawn() const { return m_isDrawn; }
    /// Between the caption and the legend.
    QRectF chartArea() const { return m_chartArea; }
    QFont smallFont() const { return chartFont(font(), 0.88); }
    /// Colours that people with any common colour blindness can tell apart.
    QColor seriesColour(std::size_t index) const;
    QString describeConfig(ConfigIndex config) const;
    /// Those that are not empty, after a word on CPU timings and on the filter where they apply.
    QString captionOf(QStringList sentences) const;

    // These are called only while there is something to draw.
    /// For new data, and when the user asks to see everything again.
    virtual void prepare() {}
    virtual std::vector<LegendEntry> legendEntries() const = 0;
    virtual void paintChart(QPainter& painter) = 0;
    /// With the painter's pen.
    virtual void paintHighlight(QPainter& /*painter*/, ConfigIndex /*config*/) const {}
    virtual std::optional<ConfigIndex> configAt(QPointF /*point*/) const { return std::nullopt; }
    /// Plain text.
    virtual QString toolTipAt(QPointF point) const;
    /// The configs that the arrow keys step through.
    virtual std::vector<ConfigIndex> walk() const { return {}; }
    /// Whether the user has moved the axes, which new data must then leave alone.
    bool isZoomed() const { return m_zoomed; }

    void updateLayout() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void paintFrame(QPainter& painter);
    void paintLegendEntry(QPainter& painter, const LegendEntry& entry, const QRectF& area) const;
    void paintHighlights(QPainter& painter) const;
    void hover(std::optional<QPoint> position);
    void step(int direction, bool adds);
    void zoom(double factor);

    Listener m_listener;
    std::shared_ptr<const Exploration> m_exploration;
    bool m_isDrawn = false;
    bool m_zoomed = false;
    std::vector<ConfigIndex> m_selected;
    std::optional<ConfigIndex> m_hovered;
    std::optional<QPoint> m_pressed;
    QRectF m_captionArea;
    QRectF m_chartArea;
    std::vector<std::pair<LegendEntry, QRectF>> m_legend;
};

/// "12,345"
QString countText(std::size_t count);
/// "37%"
QString wholePercentText(double share);

} // namespace gridtune
