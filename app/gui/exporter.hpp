#pragma once

#include "export/header_export.hpp"
#include "gui/document.hpp"

#include <QPointer>

namespace gridtune {

class ExportDialog;
class NoticeBar;

/// Plans headers for the export dialog and for the small preview, and writes them.
class Exporter : public QObject {
    Q_OBJECT
public:
    Exporter(Document& document, NoticeBar& notices);

    void showDialog();

signals:
    /// The current group's header, in rocRAND's style or else the cpp style.
    void previewChanged(const QString& header, const QString& architecture);

private:
    HeaderStyle startingStyle() const;
    ExportOptions chosenOptions() const;
    void updatePreview();
    void updatePlan();
    void write(bool force);
    void confirm(const ExportPlan& plan);

    Document& m_document;
    NoticeBar& m_notices;
    ExportOptions m_options; // as last exported; no folder until then
    QPointer<ExportDialog> m_dialog;
    ExportPlan m_plan; // the one that the dialog shows
    LatestJob m_previewing;
    LatestJob m_planning;
    LatestJob m_writing;
};

} // namespace gridtune
