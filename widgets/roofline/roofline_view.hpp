#pragma once

#include "plot/view.hpp"
#include "roofline/roofline_scene.hpp"

class QLabel;
class QPushButton;
class QSortFilterProxyModel;
class QSplitter;
class QTableView;

namespace gridtune {

class NoticeBar;
class RooflineChart;
class RooflineControls;
class RooflineModel;

/// The chart above the table of what there is to gain. The setters emit no signal.
class RooflineView : public View {
    Q_OBJECT
public:
    explicit RooflineView(QWidget* parent = nullptr);

    /// Null shows what to load. A roofline of the same sources keeps the zoom and the selection.
    void setRoofline(std::shared_ptr<const Roofline> roofline);
    const std::shared_ptr<const Roofline>& roofline() const { return m_roofline; }
    /// What the roofline lacks, such as a level, is left out.
    void setOptions(const RooflineOptions& options);
    const RooflineOptions& options() const { return m_options; }
    /// An index into Roofline::kernels. It has no effect while ranges are shown.
    void setSelectedKernel(std::optional<std::size_t> kernel);
    /// Null if there is none.
    const RooflineRow* selectedRow() const;

    RooflineControls& controls() const { return *m_controls; }
    RooflineChart& chart() const { return *m_chart; }

    std::string csv() override;
    QSize pictureSize() override;

signals:
    /// The user selected one of Roofline::kernels, or cleared the selection.
    void kernelSelected(std::optional<std::size_t> kernel);
    /// The user wants to tune the selected kernel, which is a profile's.
    void tuneRequested();

protected:
    void paintPicture(QPaintDevice& device, QSize size) override;

private:
    void makeTable();
    void makeActions();
    QWidget* makeLowerHalf();
    void fitColumns();
    void refresh(bool keepZoom);
    void showMissing();
    void showSelection(std::optional<std::size_t> row);
    void select(std::optional<std::size_t> row);

    std::shared_ptr<const Roofline> m_roofline;
    RooflineOptions m_options;
    std::optional<std::size_t> m_selected;
    std::vector<MissingFigures> m_missing;
    bool m_updating = false;
    RooflineControls* m_controls;
    NoticeBar* m_notice;
    QLabel* m_message;
    QSplitter* m_splitter;
    RooflineChart* m_chart;
    QLabel* m_summary;
    QPushButton* m_tune;
    QAction* m_tuneAction = nullptr;
    QAction* m_copyName = nullptr;
    RooflineModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QTableView* m_table;
};

} // namespace gridtune
