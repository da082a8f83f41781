#pragma once

#include "roofline/roofline_scene.hpp"

#include <QWidget>

class QComboBox;
class QMenu;
class QToolButton;

namespace gridtune {

/// The row above the chart: what to show, and which roofs to hold it against. The setters emit no signal.
class RooflineControls : public QWidget {
    Q_OBJECT
public:
    explicit RooflineControls(QWidget* parent = nullptr);

    /// Offers what the roofline has. Returns `wanted` without what it lacks.
    RooflineOptions offer(const Roofline& roofline, RooflineOptions wanted);
    void setRoofs(const RoofChoice& choice, std::vector<KnownDevice> devices);
    /// Opens the menu of roofs.
    void askForRoofs();

signals:
    void optionsChanged(const gridtune::RooflineOptions& options);
    void roofsChosen(const gridtune::RoofChoice& choice);
    void measureRequested();
    void editTableRequested();

private:
    RooflineOptions options() const;
    void fillRoofMenu(QMenu& menu);
    void askForPeaks();

    QComboBox* m_rows;
    QComboBox* m_level;
    QComboBox* m_precision;
    QToolButton* m_roofs;
    RoofChoice m_choice;
    RoofChoice::Peaks m_peaksInUse;
    std::vector<KnownDevice> m_devices;
};

} // namespace gridtune
