#include "gui/assembly_window.hpp"

#include "inspector/assembly_view.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"
#include "run/inspect/assembly.hpp"
#include "shell/selection_text.hpp"

#include <QVBoxLayout>

namespace gridtune {

AssemblyWindow::AssemblyWindow(const Ranking& ranking, const ConfigPair& pair, const Path& workerPath, QWidget* parent)
    : QDialog(parent), m_view(new AssemblyView) {
    const Sweep& sweep = ranking.sweep();
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Assembly of %1 for %2").arg(toQString(sweep.group), toQString(sweep.target.arch)));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view);
    m_view->begin(configTitle(sweep, pair.from), configTitle(sweep, pair.to),
                  translatedMessage(describeChange(ranking, pair)));
    const auto work = [this, ranking, pair, workerPath](const LatestJob::Context& context) -> LatestJob::Answer {
        const auto [left, right] = measurementsOf(ranking, pair).value();
        return [this, assembly = compareAssembly(ranking.sweep(), left, right, workerPath, context.stop)] {
            m_view->present(assembly);
        };
    };
    m_job.start(work, [this](const std::exception& problem) { m_view->fail(translatedMessage(problem.what())); });
    resize(m_view->sizeHint().boundedTo(parent->size() * 0.92));
    show();
}

} // namespace gridtune
