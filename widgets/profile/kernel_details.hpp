#pragma once

#include "analysis/profile/profile_analysis.hpp"

#include <QTabWidget>

class QTextBrowser;

namespace gridtune {

class DurationChart;
class EventsPage;
class FigureTable;
class ShapeChart;
class TimelineView;

/// The tabs below the kernel table.
class KernelDetails : public QTabWidget {
    Q_OBJECT
public:
    explicit KernelDetails(QWidget* parent = nullptr);

    void setAnalysis(const SharedAnalysis& analysis);
    void setKernel(std::optional<std::size_t> kernel);
    /// The counters that the user wants as columns of the kernel table, by counterTitle().
    const QStringList& pinnedCounters() const { return m_pinned; }

    TimelineView& timeline() const { return *m_timeline; }
    EventsPage& events() const { return *m_events; }

signals:
    void pinnedCountersChanged();

private:
    QWidget* makeCountersPage();
    void showCounters();
    void showAdvice();
    Vendor vendor() const { return m_analysis ? m_analysis->profile().vendor : Vendor::Unknown; }

    SharedAnalysis m_analysis;
    std::optional<std::size_t> m_kernel;
    QStringList m_pinned;
    TimelineView* m_timeline;
    DurationChart* m_durations;
    ShapeChart* m_shapes;
    FigureTable* m_counters;
    QTextBrowser* m_advice;
    EventsPage* m_events;
};

} // namespace gridtune
