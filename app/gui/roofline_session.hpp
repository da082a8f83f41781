#pragma once

#include "analysis/roofline/roofline.hpp"
#include "gui/latest_job.hpp"

namespace gridtune {

class Document;
struct MeasuredRoofs;
class NoticeBar;
class RooflineView;

/// Keeps the roofline of all that is open up to date while its view is visible, and shares the selection with it.
class RooflineSession : public QObject {
    Q_OBJECT
public:
    RooflineSession(Document& document, RooflineView& view, NoticeBar& notices, QObject* parent);

    /// Whether a profile is open, or a sweep that states its work.
    bool applies() const;
    /// Probes must not run beside a sweep: each would spoil the other's timings.
    void setSweepRunning(bool running);
    const RoofChoice& choice() const { return m_choice; }

signals:
    /// The view has another roofline, with its own warnings.
    void shown();
    /// A kernel of the current profile.
    void tuneRequested(const std::string& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    RooflineInput currentInput() const;
    void markOutdated();
    void analyseIfDue();
    void showSelection();
    void shareSelection(std::optional<std::size_t> kernel);
    void measure();
    void takeMeasurement(const MeasuredRoofs& measured, bool onHost);
    void editTable();

    Document& m_document;
    RooflineView& m_view;
    NoticeBar& m_notices;
    RoofChoice m_choice;
    /// What the view's roofline was made from.
    RooflineInput m_input;
    bool m_outdated = true;
    bool m_sweepRunning = false;
    /// The last selection was made in a sweep, not in a profile.
    bool m_followsSpot = false;
    LatestJob m_analysis;
    LatestJob m_measuring;
};

} // namespace gridtune
