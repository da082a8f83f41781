#pragma once

#include "gui/latest_job.hpp"
#include "gui/spec/spec_files.hpp"
#include "gui/spec/spec_size.hpp"
#include "run/engine.hpp"
#include "spec/spec.hpp"

#include <QTimer>

namespace gridtune {

class NoticeBar;

/// The spec in the editor: drafts it, checks it as it is typed, and saves it without losing edits or replacing a file.
class SpecSession : public QObject {
    Q_OBJECT
public:
    SpecSession(SpecPage& page, NoticeBar& notices);

    bool isOpen() const { return m_spec.has_value(); }
    /// Only while isOpen().
    const OpenSpec& spec() const { return *m_spec; }
    bool isEdited() const;
    /// As of the last text that was valid.
    bool timesProgram() const { return m_timesProgram; }

    /// Asks for a source file, and drafts a spec for its first kernel.
    void newSweep();
    /// Asks where the spec is to go, and starts it from a template.
    void newCommandSweep();
    void draft(const Path& source, const QString& kernel = {}, const Path& path = {}, const KnownLaunch& launch = {});
    void open(const Path& path);
    /// These two drop any edits, so ask mayDiscard() first.
    void adopt(const OpenSpec& spec);
    void close();
    /// Offers to save any edits. Returns whether to go on.
    bool mayDiscard();

    /// The spec is evaluated for `device`.
    void setSites(const std::vector<Site>& sites, const std::optional<DeviceInfo>& device);
    /// Returns whether the file now holds the text.
    bool save();
    /// Saves and parses. If that fails, the fault is on show.
    std::optional<Spec> saveForRun();
    /// Marks the problem in the text if it lies there, and returns whether it does.
    bool markInText(const std::exception& problem);
    /// Takes over what another editor saved, unless there are edits here.
    void followFile();

signals:
    /// isOpen(), isEdited(), timesProgram() or a path changed.
    void changed();
    /// The user should see the editor now.
    void wanted();

private:
    void fetch(const std::function<OpenSpec()>& read);
    void check();
    void showSize(const SpecSize& size);
    void showProblem(const std::exception& problem);
    void showDestinations();
    void changeSpecPath();
    void changeStudyPath();

    SpecPage& m_page;
    NoticeBar& m_notices;
    std::optional<OpenSpec> m_spec;
    std::optional<DeviceInfo> m_device;
    std::vector<Site> m_sites;
    bool m_timesProgram = false;
    QTimer m_typingPause;
    LatestJob m_fetch;
    LatestJob m_check;
};

} // namespace gridtune
