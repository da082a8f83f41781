#include "start/start_page.hpp"

#include "language/language.hpp"
#include "qt_text.hpp"
#include "shell/icons.hpp"
#include "shell/labels.hpp"
#include "start/start_card.hpp"

#include <QBoxLayout>
#include <QGridLayout>

namespace gridtune {
namespace {

constexpr int startColumnGap = 16;

QLayout* makeMasthead() {
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(headingLabel(QStringLiteral("gridtune"), 2.3));
    words->addWidget(mutedLabel(
        StartPage::tr("Sweep a GPU kernel's launch parameters, see which config wins, and export it as a header.")));
    auto* row = new QHBoxLayout;
    row->setSpacing(startColumnGap);
    row->addWidget(new IconLabel(60, themedIcon("gridtune")));
    row->addLayout(words, 1);
    return row;
}

QLayout* makeTitledList(const QString& title, QVBoxLayout* rows) {
    QLabel* heading = headingLabel(title, 1.1);
    heading->setIndent(8);
    rows->setSpacing(0);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(heading);
    column->addLayout(rows);
    column->addStretch();
    return column;
}

} // namespace

QString filesTitle(const QStringList& files) {
    const QString first = files.value(0).section(u'/', -1, -1, QString::SectionSkipEmpty);
    return files.size() < 2 ? first : StartPage::tr("%1 and %2 more").arg(first, QString::number(files.size() - 1));
}

StartPage::StartPage(const std::vector<Example>& examples, QWidget* parent)
    : QScrollArea(parent), m_recent(new QVBoxLayout) {
    auto* column = new QWidget;
    column->setMaximumWidth(62 * fontMetrics().height());
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(26);
    layout->addStretch(2);
    layout->addLayout(makeMasthead());
    layout->addLayout(makeCards());
    layout->addLayout(makeLists(examples));
    layout->addStretch(3);

    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->addStretch();
    centred->addWidget(column, 1);
    centred->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setRecent({});
}

QLayout* StartPage::makeCards() {
    auto* grid = new QGridLayout;
    grid->setSpacing(startColumnGap);
    const auto add = [grid](const char* icon, const QString& title, const QString& description) {
        auto* card = new StartCard(StartCard::Size::Large, themedIcon(icon, Tone::Accent), title, description);
        card->setObjectName(QLatin1String(icon) + QStringLiteral("Card"));
        grid->addWidget(card, grid->count() / 2, grid->count() % 2);
        return card;
    };
    StartCard* example =
        add("run", tr("Run an example"),
            tr("Watch a heatmap fill, pick a cell and export its header. With no GPU, it runs on the CPU."));
    StartCard* tune =
        add("code", tr("Tune my kernel"),
            tr("Choose a .hip or .cu file. Arguments and ranges are filled in from the kernel's signature."));
    StartCard* program =
        add("log", tr("Time a program"), tr("Run any benchmark over many arguments, and compare its builds."));
    StartCard* open =
        add("open", tr("Open a file"),
            tr("A study, a spec, a profile or benchmark results. Or drop files anywhere in this window."));
    connect(example, &StartCard::clicked, this, [this] { emit exampleChosen(toQString(firstExample)); });
    connect(tune, &StartCard::clicked, this, &StartPage::newSweepChosen);
    connect(program, &StartCard::clicked, this, &StartPage::newCommandSweepChosen);
    connect(open, &StartCard::clicked, this, &StartPage::openChosen);
    setFocusProxy(example);
    return grid;
}

QLayout* StartPage::makeLists(const std::vector<Example>& examples) {
    auto* rows = new QVBoxLayout;
    for (const Example& example : examples) {
        const QString name = toQString(example.name);
        auto* card =
            new StartCard(StartCard::Size::Row, themedIcon("code"), name, translatedMessage(example.description));
        connect(card, &StartCard::clicked, this, [this, name] { emit exampleChosen(name); });
        rows->addWidget(card);
    }
    auto* lists = new QHBoxLayout;
    lists->setSpacing(startColumnGap);
    lists->addLayout(makeTitledList(tr("Examples"), rows), 2);
    lists->addLayout(makeTitledList(tr("Recent"), m_recent), 1);
    return lists;
}

void StartPage::setRecent(const QList<QStringList>& recent) {
    constexpr qsizetype mostShown = 7;
    while (const QLayoutItem* item = m_recent->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (const QStringList& files : recent.mid(0, mostShown)) {
        auto* card = new StartCard(StartCard::Size::Row, themedIcon("file"), filesTitle(files),
                                   files.value(0).section(u'/', 0, -2));
        card->setDescriptionElision(Qt::ElideLeft);
        connect(card, &StartCard::clicked, this, [this, files] { emit recentChosen(files); });
        m_recent->addWidget(card);
    }
    if (recent.isEmpty()) {
        QLabel* none = mutedLabel(tr("Files that you open appear here."));
        none->setContentsMargins(8, 5, 0, 0);
        m_recent->addWidget(none);
    }
}

} // namespace gridtune
