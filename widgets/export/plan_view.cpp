#include "export/plan_view.hpp"

#include "language/language.hpp"
#include "qt_text.hpp"
#include "shell/icons.hpp"
#include "shell/labels.hpp"
#include "shell/selection_text.hpp"
#include "spec_editor/code_editor.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTabBar>
#include <QTreeWidget>

namespace gridtune {
namespace {

constexpr int changesTab = 1;

QString fileState(const PlannedFile& file) {
    if (file.needsForce) {
        return PlanView::tr("in the way");
    }
    return !file.oldText ? PlanView::tr("new") : file.changes() ? PlanView::tr("changes") : PlanView::tr("same");
}

} // namespace

PlanView::PlanView(QWidget* parent)
    : QWidget(parent), m_list(new QTreeWidget), m_tabs(new QTabBar), m_text(new CodeEditor(Syntax::Cpp)),
      m_notes(mutedLabel()) {
    m_list->setObjectName("exportFiles");
    m_list->setHeaderLabels({tr("File"), tr("State")});
    m_list->setRootIsDecorated(false);
    m_list->setFixedWidth(20 * fontMetrics().height());
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_tabs->addTab(tr("&Text"));
    m_tabs->addTab(tr("C&hanges"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_text->setObjectName("exportText");
    m_text->setReadOnly(true);
    connect(m_tabs, &QTabBar::currentChanged, this, &PlanView::showFile);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &PlanView::chooseTab);

    auto* right = new QVBoxLayout;
    right->setSpacing(3);
    right->addWidget(m_tabs);
    right->addWidget(m_text, 1);
    right->addWidget(m_notes);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_list);
    layout->addLayout(right, 1);
}

void PlanView::setPlan(const ExportPlan& plan, const std::string& group) {
    const std::string wanted = m_group.empty() ? group : m_group;
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_plan = plan;
    for (const PlannedFile& file : m_plan.files) {
        auto* item = new QTreeWidgetItem(m_list, {toQString(file.path.filename().string()), fileState(file)});
        item->setIcon(0, file.needsForce ? toneIcon(Tone::Bad) : themedIcon("file"));
        item->setToolTip(0, plainAsHtml(toQString(file.path.string())));
        if (file.group == wanted || m_list->currentItem() == nullptr) {
            m_list->setCurrentItem(item);
        }
    }
    chooseTab();
}

const PlannedFile* PlanView::currentFile() const {
    const auto row = static_cast<std::size_t>(m_list->currentIndex().row());
    return row < m_plan.files.size() ? &m_plan.files[row] : nullptr;
}

void PlanView::chooseTab() {
    const PlannedFile* file = currentFile();
    const bool rewrites = file != nullptr && file->oldText && file->changes();
    m_tabs->setTabEnabled(changesTab, rewrites);
    m_tabs->setCurrentIndex(rewrites ? changesTab : 0);
    showFile();
}

void PlanView::showFile() {
    const PlannedFile* file = currentFile();
    if (file == nullptr) {
        m_text->clear();
        m_notes->hide();
        return;
    }
    m_group = file->group;
    if (m_tabs->currentIndex() == changesTab) {
        m_text->preview(toQString(file->diff), Syntax::Diff);
    } else {
        m_text->preview(toQString(file->text), m_plan.options.style == HeaderStyle::Json ? Syntax::Json : Syntax::Cpp);
    }
    constexpr qsizetype mostNotes = 5;
    const QStringList notes = translatedMessages(file->notes) + translatedMessages(file->choices);
    m_notes->setText(notes.mid(0, mostNotes).join(u'\n') +
                     (notes.size() > mostNotes ? QStringLiteral(" …") : QString()));
    m_notes->setToolTip(plainAsHtml(notes.join(u'\n')));
    m_notes->setVisible(!notes.isEmpty());
}

} // namespace gridtune
