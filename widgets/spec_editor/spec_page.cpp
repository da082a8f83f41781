#include "spec_editor/spec_page.hpp"

#include "shell/flat_style.hpp"
#include "shell/labels.hpp"
#include "shell/notice_bar.hpp"
#include "spec_editor/code_editor.hpp"
#include "spec_editor/search_controls.hpp"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace gridtune {
namespace {

QLabel* makeCaption(const QString& text) {
    auto* caption = new QLabel(text);
    caption->setForegroundRole(QPalette::PlaceholderText);
    return caption;
}

/// Adds a caption, a value and a small button, and returns the button.
QToolButton* addDestinationRow(QGridLayout* grid, const QString& caption, QLabel* value, const QString& action) {
    auto* button = new QToolButton;
    button->setText(action);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    const int row = grid->count() / 3;
    grid->addWidget(makeCaption(caption), row, 0);
    grid->addWidget(value, row, 1);
    grid->addWidget(button, row, 2);
    return button;
}

} // namespace

SpecPage::SpecPage(QWidget* parent)
    : QWidget(parent), m_source(new ElidedLabel(Qt::ElideLeft)), m_kernels(new QComboBox), m_kernelRow(makeKernelRow()),
      m_editor(new CodeEditor(Syntax::Json)), m_verdict(new NoticeBar), m_commandsCaption(mutedLabel()),
      m_commands(new QPlainTextEdit), m_search(new SearchControls), m_specPath(new ElidedLabel(Qt::ElideLeft)),
      m_studyPath(new ElidedLabel(Qt::ElideLeft)), m_command(new ElidedLabel(Qt::ElideMiddle)),
      m_run(new QPushButton(tr("Save and &Run"))) {
    m_editor->setObjectName("specText");
    m_editor->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_editor->setAccessibleName(tr("Spec"));
    m_verdict->setObjectName("specVerdict");
    m_verdict->setClosable(false);
    m_commands->setObjectName("specCommands");
    m_commands->setAccessibleName(tr("Commands"));
    m_commands->setReadOnly(true);
    m_commands->setFont(codeFont());
    m_commands->setFixedHeight(6 * m_commands->fontMetrics().lineSpacing() + 12);
    m_command->setObjectName("specCommand");
    m_command->setFont(codeFont());
    m_run->setObjectName("specRun");
    m_run->setMinimumSize(150, 40);
    FlatStyle::makePrimary(m_run);
    connect(m_run, &QPushButton::clicked, this, &SpecPage::runRequested);
    // Not textChanged, which a change of colours sends too.
    connect(m_editor->document(), &QTextDocument::contentsChange, this, &SpecPage::edited);

    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(24);
    bottom->addLayout(makeDestinations(), 1);
    bottom->addWidget(m_run, 0, Qt::AlignBottom);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addWidget(m_kernelRow);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_verdict);
    layout->addWidget(m_commandsCaption);
    layout->addWidget(m_commands);
    layout->addWidget(m_search);
    layout->addLayout(bottom);
    setFocusProxy(m_editor);
    showCommands({});
}

QWidget* SpecPage::makeKernelRow() {
    auto* change = new QToolButton;
    change->setText(tr("Change…"));
    connect(change, &QToolButton::clicked, this, &SpecPage::sourceChangeRequested);
    m_kernels->setObjectName("specKernel");
    m_kernels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kernels->setMinimumContentsLength(22);
    connect(m_kernels, &QComboBox::textActivated, this, &SpecPage::kernelChosen);
    QLabel* kernelCaption = makeCaption(tr("&Kernel"));
    kernelCaption->setBuddy(m_kernels);

    auto* choice = new QHBoxLayout;
    choice->addWidget(kernelCaption);
    choice->addWidget(m_kernels);
    choice->addSpacing(12);
    choice->addWidget(makeCaption(tr("Source")));
    choice->addWidget(m_source);
    choice->addWidget(change);
    choice->addStretch();
    auto* row = new QWidget;
    auto* layout = new QVBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(choice);
    layout->addWidget(mutedLabel(tr("This spec was drafted from the kernel's signature. Check the buffer sizes, the "
                                    "launch and the ranges, then run it.")));
    return row;
}

QLayout* SpecPage::makeDestinations() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    connect(addDestinationRow(grid, tr("Spec"), m_specPath, tr("Change…")), &QToolButton::clicked, this,
            &SpecPage::specPathChangeRequested);
    connect(addDestinationRow(grid, tr("Results"), m_studyPath, tr("Change…")), &QToolButton::clicked, this,
            &SpecPage::studyPathChangeRequested);
    connect(addDestinationRow(grid, tr("In a terminal"), m_command, tr("Copy")), &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_command->text()); });
    return grid;
}

void SpecPage::setKernels(const QString& source, const QStringList& kernels, const QString& chosen) {
    m_kernelRow->setVisible(!source.isEmpty());
    m_source->setText(source);
    m_kernels->clear();
    m_kernels->addItems(kernels);
    m_kernels->setCurrentText(chosen);
}

void SpecPage::setText(const QString& text) {
    m_editor->markError(0, 0);
    m_editor->setPlainText(text);
    showCommands({});
}

QString SpecPage::text() const {
    // toPlainText() would turn a no-break space in a file name into a space.
    return m_editor->document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

void SpecPage::setDestinations(const QString& spec, const QString& study, const QString& command) {
    m_specPath->setText(spec);
    m_studyPath->setText(study);
    m_command->setText(command);
}

void SpecPage::showSize(const SpecSize& size) {
    const QLocale numbers;
    const auto count = [&](std::size_t value) { return numbers.toString(static_cast<qulonglong>(value)); };
    m_editor->markError(0, 0);
    showCommands(size.commands);
    m_search->setListed(!size.unlistedCombinations);
    if (size.unlistedCombinations) {
        m_verdict->present(Tone::Good,
                           tr("Combinations: %1, too many to list, so they are searched   ·   Cases: %2")
                               .arg(numbers.toString(*size.unlistedCombinations, 'g', 3), count(size.cases)));
        return;
    }
    QStringList facts{tr("Configs: %1").arg(count(size.configs)),
                      tr("Excluded by constraints: %1").arg(numbers.toString(size.excluded, 'f', 0)),
                      tr("Cases: %1").arg(count(size.cases))};
    if (size.commands && size.commands->labels > 1) {
        facts << tr("Labels: %1").arg(count(size.commands->labels));
    }
    facts << tr("Measurements: %1").arg(count(size.measurements));
    m_verdict->present(Tone::Good, facts.join(QStringLiteral("   ·   ")));
}

void SpecPage::showCommands(const std::optional<CommandPreview>& commands) {
    m_commandsCaption->setVisible(commands.has_value());
    m_commands->setVisible(commands.has_value());
    if (commands) {
        const QString caption =
            commands->isWhole
                ? tr("Commands that Run starts, with no shell: %L1. Runs of each: %2.")
                : tr("The first commands that Run may start, with no shell: %L1 of more. Runs of each: %2.");
        m_commandsCaption->setText(caption.arg(commands->lines.size()).arg(commands->repeats));
        m_commands->setPlainText(commands->lines.join(u'\n'));
    }
}

void SpecPage::showError(const QString& message, int line, int column) {
    m_editor->markError(line, column);
    m_commandsCaption->setText(tr("The commands are shown once the spec is valid."));
    m_commands->clear();
    m_verdict->present(Tone::Bad, line > 0 ? tr("Line %1: %2").arg(QString::number(line), message) : message);
    if (line > 0) {
        m_verdict->addButton(tr("Go to Line"), [this] { goToError(); });
    }
}

void SpecPage::goToError() {
    m_editor->goToError();
}

void SpecPage::setRunEnabled(bool enabled) {
    m_run->setEnabled(enabled);
}

} // namespace gridtune
