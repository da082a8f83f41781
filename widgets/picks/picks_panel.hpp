#pragma once

#include "analysis/selection.hpp"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QPushButton;

namespace gridtune {

class CodeEditor;
class PickList;

/// The policy, what it and the user chose for each group and target, and the header that follows.
class PicksPanel : public QWidget {
    Q_OBJECT
public:
    explicit PicksPanel(QWidget* parent = nullptr);

    /// Emits optionsChanged() for each that changes.
    void setOptions(const SelectionOptions& options);
    /// One for each sweep. The buttons act on the current one.
    void setSelections(const std::vector<Selection>& selections, std::size_t current);
    /// Scrolls to the entry of `architecture`.
    void setPreview(const QString& header, const QString& architecture);

signals:
    void optionsChanged(const gridtune::SelectionOptions& options);
    void sweepChosen(std::size_t index);
    void picked(gridtune::ConfigIndex config);
    void resetRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makePolicyRow();
    void shareRoom();

    QComboBox* m_policy;
    QDoubleSpinBox* m_tolerance;
    PickList* m_list;
    QPushButton* m_takeSafe;
    QPushButton* m_reset;
    CodeEditor* m_preview;
    std::optional<ConfigIndex> m_safeAlternative;
    bool m_updating = false;
};

} // namespace gridtune
