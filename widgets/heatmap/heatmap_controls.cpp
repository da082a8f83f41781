#include "heatmap/heatmap_controls.hpp"

#include "heatmap/overlay_text.hpp"
#include "plot/figures.hpp"
#include "qt_text.hpp"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace gridtune {
namespace {

constexpr std::size_t longestValueMenu = 500;

void setChoices(QComboBox& box, const QStringList& choices, int current) {
    QStringList present;
    for (int i = 0; i < box.count(); ++i) {
        present << box.itemText(i);
    }
    if (present != choices) {
        box.clear();
        box.addItems(choices);
    }
    box.setCurrentIndex(current);
    box.setEnabled(choices.size() > 1);
}

void showChooser(QComboBox& box, bool shown) {
    box.setVisible(shown);
    for (QLabel* label : box.parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        if (label->buddy() == &box) {
            label->setVisible(shown);
        }
    }
}

} // namespace

HeatmapControls::HeatmapControls(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    m_x = addChooser(tr("x"), QStringLiteral("heatmapX"));
    m_y = addChooser(tr("y"), QStringLiteral("heatmapY"));
    m_colour = addChooser(tr("colour"), QStringLiteral("heatmapColour"));
    m_overlay = addChooser(tr("overlay"), QStringLiteral("heatmapOverlay"));
    m_overlay->setToolTip(tr("Write a figure from the compiler into each cell"));
    m_rest = new QToolButton(this);
    m_rest->setObjectName(QStringLiteral("heatmapRest"));
    m_rest->setToolTip(tr("The parameters on neither axis: take the best of each, or fix its value"));
    m_rest->setPopupMode(QToolButton::InstantPopup);
    m_rest->setFocusPolicy(Qt::StrongFocus);
    m_rest->setMenu(new QMenu(m_rest));
    row->addWidget(m_rest);
    row->addStretch();

    connect(m_x, &QComboBox::activated, this, [this](int i) { chooseAxis(&HeatmapOptions::x, &HeatmapOptions::y, i); });
    connect(m_y, &QComboBox::activated, this, [this](int i) { chooseAxis(&HeatmapOptions::y, &HeatmapOptions::x, i); });
    connect(m_colour, &QComboBox::activated, this, &HeatmapControls::chooseColour);
    connect(m_overlay, &QComboBox::activated, this, &HeatmapControls::chooseOverlay);
    connect(m_rest->menu(), &QMenu::aboutToShow, this, [this] { fillRestMenu(*m_rest->menu()); });
}

QComboBox* HeatmapControls::addChooser(const QString& label, const QString& name) {
    auto* box = new QComboBox(this);
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(70);
    box->setMaximumWidth(200);
    auto* row = static_cast<QHBoxLayout*>(layout());
    auto* caption = new QLabel(label, this);
    caption->setBuddy(box);
    row->addWidget(caption);
    row->addWidget(box);
    row->addSpacing(6);
    return box;
}

void HeatmapControls::present(const HeatmapScene& scene) {
    const Ranking& ranking = scene.ranking();
    const Heatmap& map = scene.map();
    const HeatmapOverlay& overlay = scene.overlay();
    m_sweep = ranking.sharedSweep();
    m_metric = ranking.metric();
    m_options = {.x = map.x.parameter,
                 .y = map.y.parameter,
                 .rawValues = scene.showsRawValues(),
                 .fixed = map.fixed,
                 .overlay = overlay.kind(),
                 .colourByOverlay = overlay.givesColours() && !isInspection(*m_sweep)};
    QStringList parameters;
    for (const std::string& name : m_sweep->configs.names()) {
        parameters << toQString(name);
    }
    setChoices(*m_x, parameters, static_cast<int>(parameters.indexOf(toQString(m_options.x))));
    setChoices(*m_y, parameters, static_cast<int>(parameters.indexOf(toQString(m_options.y))));
    QStringList colours{tr("speedup")};
    for (const Metric& metric : m_sweep->metrics) {
        colours << metricName(metric);
    }
    if (overlay.kind() != Overlay::None) {
        colours << tr("overlay");
    }
    setChoices(*m_colour, colours,
               overlay.givesColours() ? static_cast<int>(colours.size()) - 1
               : m_options.rawValues  ? static_cast<int>(m_metric) + 1
                                      : 0);
    showChooser(*m_colour, !isInspection(*m_sweep));
    presentOverlay(overlay);
    m_rest->setEnabled(!map.reduced.empty() || !map.fixed.empty());
    m_rest->setText(map.fixed.empty() ? tr("rest: best") : tr("rest: %1 fixed").arg(map.fixed.size()));
}

void HeatmapControls::presentOverlay(const HeatmapOverlay& overlay) {
    // An inspection has nothing but its overlay.
    const int first = isInspection(*m_sweep) ? 1 : 0;
    QStringList names;
    for (int kind = first; kind < std::ssize(overlayNames.names); ++kind) {
        names << OverlayText::name(static_cast<Overlay>(kind));
    }
    setChoices(*m_overlay, names, static_cast<int>(overlay.kind()) - first);
    showChooser(*m_overlay, overlay.isAvailable());
}

void HeatmapControls::chooseOverlay(int index) {
    HeatmapOptions options = m_options;
    options.overlay = static_cast<Overlay>(index + (isInspection(*m_sweep) ? 1 : 0));
    emit optionsChosen(options);
}

void HeatmapControls::chooseAxis(std::string HeatmapOptions::* axis, std::string HeatmapOptions::* other, int column) {
    HeatmapOptions options = m_options;
    options.*axis = m_sweep->configs.names().at(column);
    if (options.*other == options.*axis) {
        options.*other = m_options.*axis;
    }
    emit optionsChosen(options);
}

void HeatmapControls::chooseColour(int index) {
    HeatmapOptions options = m_options;
    options.colourByOverlay = index > std::ssize(m_sweep->metrics);
    if (options.colourByOverlay) {
        emit optionsChosen(options);
        return;
    }
    options.rawValues = index > 0;
    const auto metric = static_cast<std::size_t>(std::max(0, index - 1));
    const bool metricChanges = metric != m_metric;
    if (options.rawValues != m_options.rawValues || m_options.colourByOverlay) {
        emit optionsChosen(options);
    }
    if (metricChanges) {
        emit metricChosen(metric);
    }
}

void HeatmapControls::fillRestMenu(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const PointTable& configs = m_sweep->configs;
    for (std::size_t column = 0; column < configs.names().size(); ++column) {
        const std::string& name = configs.names()[column];
        if (name == m_options.x || name == m_options.y || configs.levels(column).size() < 2) {
            continue;
        }
        const Value* fixed = findValue(m_options.fixed, name);
        QMenu* values = menu.addMenu(
            tr("%1: %2").arg(asMenuText(toQString(name)), fixed ? asMenuText(toQString(toText(*fixed))) : tr("best")));
        const auto offer = [&](const QString& text, const std::optional<Value>& value) {
            QAction* action = values->addAction(text, this, [this, name, value] { fix(name, value); });
            action->setCheckable(true);
            action->setChecked(fixed ? value == *fixed : !value);
        };
        offer(tr("best"), {});
        values->addSeparator();
        auto codes = sortedCodes(configs, column);
        codes.resize(std::min(codes.size(), longestValueMenu));
        for (const auto code : codes) {
            offer(asMenuText(toQString(toText(configs.levels(column)[code]))), configs.levels(column)[code]);
        }
    }
}

void HeatmapControls::fix(const std::string& parameter, const std::optional<Value>& value) {
    HeatmapOptions options = m_options;
    std::erase_if(options.fixed, [&](const Field& field) { return field.name == parameter; });
    if (value) {
        options.fixed.push_back({parameter, *value});
    }
    emit optionsChosen(options);
}

} // namespace gridtune
