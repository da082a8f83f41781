#pragma once

#include "gui/main_window.hpp"
#include "language/language.hpp"

#include <memory>

namespace gridtune {

/// Shows the window in a language. To change that, it replaces the window by one with the same files open.
class WindowKeeper : public QObject {
    Q_OBJECT
public:
    /// `workerPath` is MainWindow's.
    explicit WindowKeeper(const Language& language, Path workerPath = {});

    MainWindow& window() { return *m_window; }

private:
    void makeWindow(const Language& language);
    void followPreferredLanguage();
    std::vector<Path> openFiles();
    bool mayReopen(const Language& language);

    Path m_workerPath;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace gridtune
