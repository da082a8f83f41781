#pragma once

#include "remotes/offered_device.hpp"
#include "shell/task_dialog.hpp"

class QGridLayout;

namespace gridtune {

/// Ticks the devices to measure on at once, and says how often a remote is launched.
class SeveralDevicesDialog : public TaskDialog {
    Q_OBJECT
public:
    explicit SeveralDevicesDialog(std::vector<OfferedDevice> devices, QWidget* parent = nullptr);

    const std::vector<OfferedDevice>& devices() const { return m_devices; }

private:
    void addRow(QGridLayout& grid, int row);
    void showState();

    std::vector<OfferedDevice> m_devices;
};

} // namespace gridtune
