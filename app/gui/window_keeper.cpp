#include "gui/window_keeper.hpp"

#include "gui/language_menu.hpp"
#include "picks/picks_panel.hpp"
#include "qt_text.hpp"
#include "shell/questions.hpp"

#include <QGuiApplication>
#include <QMenuBar>
#include <QScopeGuard>

namespace gridtune {

WindowKeeper::WindowKeeper(const Language& language, Path workerPath) : m_workerPath(std::move(workerPath)) {
    makeWindow(language);
}

void WindowKeeper::makeWindow(const Language& language) {
    m_window.reset();
    useLanguage(language);
    m_window = std::make_unique<MainWindow>(m_workerPath);
    QMenuBar* bar = m_window->menuBar();
    auto* menu = new LanguageMenu(bar);
    bar->insertMenu(bar->actions().back(), menu);
    // Queued, because the menu goes with its window.
    connect(menu, &LanguageMenu::chosen, this, &WindowKeeper::followPreferredLanguage, Qt::QueuedConnection);
}

void WindowKeeper::followPreferredLanguage() {
    const Language language = preferredLanguage();
    const auto restore = qScopeGuard(
        [before = QGuiApplication::quitOnLastWindowClosed()] { QGuiApplication::setQuitOnLastWindowClosed(before); });
    QGuiApplication::setQuitOnLastWindowClosed(false);
    // Closing offers to save edits and picks, which may change the files.
    if (language == currentLanguage() || !mayReopen(language) || !m_window->close()) {
        return;
    }
    const std::vector<Path> files = openFiles();
    const std::vector<Path> closed = m_window->document().profiles().closed();
    const LoadOptions options = m_window->document().origin().options;
    const bool hasSweeps = !m_window->document().isEmpty();
    const SelectionOptions selecting = m_window->document().options();
    const SpecSession& editor = m_window->workbench().spec;
    const std::optional<OpenSpec> spec = editor.isOpen() ? std::optional(editor.spec()) : std::nullopt;
    const Theme theme = m_window->theme().theme();
    makeWindow(language);
    m_window->theme().setTheme(theme);
    m_window->show();
    m_window->docks().picks->setOptions(selecting);
    Workbench& workbench = m_window->workbench();
    if (spec) {
        const auto adopt = [&workbench, spec] { workbench.spec.adopt(*spec); };
        adopt();
        if (hasSweeps) { // which bring their own spec, or none
            connect(&workbench.opener, &FileOpener::dataLoaded, &workbench, adopt, Qt::SingleShotConnection);
        }
    }
    workbench.opener.open(files, options, {.closedProfiles = closed});
}

std::vector<Path> WindowKeeper::openFiles() {
    std::vector<Path> files = m_window->document().origin().files;
    const std::vector<Path>& profiles = m_window->document().profiles().files();
    files.insert(files.end(), profiles.begin(), profiles.end());
    std::erase_if(files, [](const Path& file) {
        std::error_code ignored;
        return !std::filesystem::exists(file, ignored);
    });
    return files;
}

bool WindowKeeper::mayReopen(const Language& language) {
    const bool running = m_window->workbench().runner.isRunning();
    if (!running && openFiles().empty() && !m_window->workbench().spec.isOpen()) {
        return true;
    }
    QString explanation = tr(
        "The same files are opened again, with the spec and the policy. Filters, the undo history and the choices in "
        "the views start anew. Otherwise the language changes at the next start.");
    if (running) {
        explanation += "\n\n" + tr("The running sweep stops. What it has measured stays in its study.");
    }
    return askToConfirm(m_window.get(), tr("Reopen the window in %1?").arg(toQString(language.name)), explanation,
                        tr("Reopen"));
}

} // namespace gridtune
