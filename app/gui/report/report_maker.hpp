#pragma once

#include "gui/compare_work.hpp"
#include "gui/latest_job.hpp"
#include "gui/report/compose.hpp"
#include "gui/report/writers.hpp"

#include <QTimer>

namespace gridtune {

class Document;
class NoticeBar;

/// Writes a report on what is open, while the window goes on working.
class ReportMaker : public QObject {
    Q_OBJECT
public:
    /// What the user has chosen in the views.
    struct ViewChoices {
        std::optional<CompareWork> comparison;
        RoofChoice roofs;
    };

    ReportMaker(Document& document, NoticeBar& notices, std::function<ViewChoices()> viewChoices);

    void askAndWrite();
    void write(const Path& file, const Path& templateFile = {}, const QString& title = {}, bool everything = false);

private:
    report::Material material() const;
    void drawNext();
    void cancel();
    void fail(const std::exception& problem);

    Document& m_document;
    NoticeBar& m_notices;
    std::function<ViewChoices()> m_viewChoices;
    std::optional<report::Destination> m_destination;
    report::Report m_report;
    /// Charts are widgets, so they are drawn here, one for each turn of the event loop.
    QTimer m_drawing;
    LatestJob m_job;
};

} // namespace gridtune
