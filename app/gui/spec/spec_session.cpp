#include "gui/spec/spec_session.hpp"

#include "gui/file_dialogs.hpp"
#include "gui/spec/sweep_command_line.hpp"
#include "language/language.hpp"
#include "model/error.hpp"
#include "shell/notice_bar.hpp"
#include "shell/questions.hpp"
#include "spec_editor/search_controls.hpp"

namespace gridtune {
namespace {

std::optional<std::string> readIfPresent(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) ? std::optional(readFile(path)) : std::nullopt;
}

} // namespace

SpecSession::SpecSession(SpecPage& page, NoticeBar& notices) : m_page(page), m_notices(notices) {
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    connect(&m_typingPause, &QTimer::timeout, this, &SpecSession::check);
    connect(&page, &SpecPage::edited, this, [this] {
        m_check.cancel();
        m_typingPause.start();
        emit changed();
    });
    connect(&page, &SpecPage::sourceChangeRequested, this, &SpecSession::newSweep);
    connect(
        &page, &SpecPage::kernelChosen, this,
        [this](const QString& kernel) {
            // The box names the kernel of the text until the new draft has replaced that.
            m_page.setKernels(pathText(m_spec->source), m_spec->kernels, m_spec->kernel);
            if (kernel != m_spec->kernel) {
                draft(m_spec->source, kernel);
            }
        },
        Qt::QueuedConnection);
    connect(&page.search(), &SearchControls::changed, this, [this] {
        if (m_spec) {
            showDestinations();
        }
    });
    connect(&page, &SpecPage::specPathChangeRequested, this, &SpecSession::changeSpecPath);
    connect(&page, &SpecPage::studyPathChangeRequested, this, &SpecSession::changeStudyPath);
}

bool SpecSession::isEdited() const {
    return m_spec && m_page.text() != m_spec->text;
}

void SpecSession::newSweep() {
    if (const QString source = askForKernelSource(m_page.window()); !source.isEmpty()) {
        draft(toPath(source));
    }
}

void SpecSession::newCommandSweep() {
    const QString path =
        askForSavePath(m_page.window(), tr("Where to Save the Spec"), lastFolder() / "bench.json", false);
    if (!path.isEmpty()) {
        fetch([path] { return draftCommandSpec(toPath(path)); });
    }
}

void SpecSession::draft(const Path& source, const QString& kernel, const Path& path, const KnownLaunch& launch) {
    fetch([=] { return draftSpecFile(source, kernel, path, launch); });
}

void SpecSession::open(const Path& path) {
    fetch([=] { return readSpecFile(path); });
}

void SpecSession::fetch(const std::function<OpenSpec()>& read) {
    const auto take = [this](const OpenSpec& spec) {
        if (!mayDiscard()) {
            return;
        }
        adopt(spec);
        m_notices.hide();
        if (!spec.namesake.empty()) {
            m_notices.present(Tone::Accent,
                              tr("%1 exists already and stays as it is. This draft will be saved as %2.")
                                  .arg(pathText(spec.namesake.filename()), pathText(spec.path.filename())));
            m_notices.addButton(tr("Open It Instead"), [this, path = spec.namesake] { open(path); });
        }
        emit wanted();
    };
    m_fetch.start(
        [=](const LatestJob::Context&) -> LatestJob::Answer { return [take, spec = read()] { take(spec); }; },
        [this](const std::exception& problem) { m_notices.present(Tone::Bad, translatedMessage(problem.what())); });
}

void SpecSession::adopt(const OpenSpec& spec) {
    if (!m_spec || m_spec->path != spec.path) {
        m_page.search().reset();
    }
    m_spec = spec;
    m_page.setKernels(pathText(spec.source), spec.kernels, spec.kernel);
    m_page.setText(spec.text);
    m_spec->text = m_page.text(); // with the editor's line ends
    showDestinations();
    check();
}

void SpecSession::close() {
    m_spec.reset();
    m_check.cancel();
    emit changed();
}

bool SpecSession::mayDiscard() {
    return !isEdited() ||
           askToSave(m_page.window(), tr("Save your edits to %1?").arg(pathText(m_spec->path.filename())),
                     tr("They will be lost otherwise."), [this] { return save(); });
}

void SpecSession::setSites(const std::vector<Site>& sites, const std::optional<DeviceInfo>& device) {
    m_sites = sites;
    m_device = device;
    if (m_spec) {
        showDestinations();
        check();
    }
}

bool SpecSession::save() {
    try {
        const auto found = readIfPresent(m_spec->path);
        if (found && found == m_spec->onDisk && !isEdited()) {
            return true;
        }
        if (found && found != m_spec->onDisk &&
            !askToConfirm(m_page.window(), tr("Replace %1?").arg(pathText(m_spec->path)),
                          tr("It holds other text than the editor started from, and that text would be lost."),
                          tr("Replace"))) {
            return false;
        }
        const QString text = m_page.text();
        const bool crlf = found && found->find("\r\n") != std::string::npos;
        const std::string bytes = (crlf ? QString(text).replace(u'\n', QStringLiteral("\r\n")) : text).toStdString();
        writeFile(m_spec->path, bytes);
        m_spec->text = text;
        m_spec->onDisk = bytes;
        emit changed();
        return true;
    } catch (const Error& problem) {
        m_notices.present(Tone::Bad, tr("The spec could not be saved: %1").arg(translatedMessage(problem.what())));
        m_notices.addButton(tr("Save Elsewhere…"), [this] { changeSpecPath(); });
        return false;
    }
}

std::optional<Spec> SpecSession::saveForRun() {
    followFile();
    try {
        Spec spec = parseSpec(m_page.text().toStdString(), m_spec->path);
        return save() ? std::optional(std::move(spec)) : std::nullopt;
    } catch (const Error& problem) {
        showProblem(problem);
        emit wanted();
        m_page.goToError();
        return std::nullopt;
    }
}

void SpecSession::followFile() {
    if (!m_spec || !m_spec->onDisk || isEdited()) {
        return;
    }
    try {
        if (const OpenSpec now = readSpecFile(m_spec->path, m_spec->study); now.onDisk != m_spec->onDisk) {
            adopt(now);
        }
    } catch (const InputError&) {
        m_spec->onDisk.reset(); // The file has gone, so the text is a draft again.
    }
}

void SpecSession::check() {
    m_typingPause.stop();
    if (!m_spec) {
        return;
    }
    const auto work = [this, text = m_page.text().toStdString(), path = m_spec->path,
                       device =
                           m_device.value_or(DeviceInfo())](const LatestJob::Context& context) -> LatestJob::Answer {
        return [this, size = sizeOfSpec(text, path, device, context.stop)] { showSize(size); };
    };
    m_check.start(work, [this](const std::exception& problem) { showProblem(problem); });
}

void SpecSession::showSize(const SpecSize& size) {
    m_page.showSize(size);
    if (m_timesProgram != size.commands.has_value()) {
        m_timesProgram = size.commands.has_value();
        emit changed();
    }
}

bool SpecSession::markInText(const std::exception& problem) {
    const auto* input = dynamic_cast<const InputError*>(&problem);
    const bool inText = m_spec && input != nullptr && input->where().file == m_spec->path.string();
    if (inText) {
        m_page.showError(translatedMessage(input->message()), input->where().line, input->where().column);
    }
    return inText;
}

void SpecSession::showProblem(const std::exception& problem) {
    if (!markInText(problem)) {
        m_page.showError(translatedMessage(problem.what()), 0, 0);
    }
}

void SpecSession::showDestinations() {
    SweepOptions options = m_page.search().options();
    options.sites = m_sites;
    m_page.setDestinations(pathText(m_spec->path), pathText(m_spec->study),
                           sweepCommandLine(m_spec->path, m_spec->study, options));
    emit changed();
}

void SpecSession::changeSpecPath() {
    const QString chosen =
        m_spec ? askForSavePath(m_page.window(), tr("Where to Save the Spec"), m_spec->path, false) : QString();
    const Path path = toPath(chosen);
    if (chosen.isEmpty() || path == m_spec->path) {
        return;
    }
    if (!m_spec->source.empty() && !m_spec->onDisk && !isEdited()) {
        // A spec's paths are relative to it, so an untouched draft is made anew.
        draft(m_spec->source, m_spec->kernel, path, m_spec->launch);
        return;
    }
    m_spec->path = path;
    m_spec->study = path.parent_path() / m_spec->study.filename();
    m_spec->onDisk.reset();
    showDestinations();
    check();
}

void SpecSession::changeStudyPath() {
    const QString chosen = askForSavePath(m_page.window(), tr("Where to Keep the Results"), m_spec->study, false);
    if (!chosen.isEmpty()) {
        m_spec->study = toPath(chosen);
        showDestinations();
    }
}

} // namespace gridtune
