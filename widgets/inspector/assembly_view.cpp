#include "inspector/assembly_view.hpp"

#include "export/csv_writer.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"
#include "shell/labels.hpp"
#include "shell/theme.hpp"

#include <QAbstractTableModel>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

namespace gridtune {

class AssemblyModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<SideBySide::Row>& rows() const { return m_rows; }
    const QStringList& names() const { return m_names; }

    void reset(QStringList names, std::vector<SideBySide::Row> rows) {
        beginResetModel();
        m_names = std::move(names);
        m_rows = std::move(rows);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        const SideBySide::Row& row = m_rows[index.row()];
        const bool isLeft = index.column() == 0;
        const std::string& line = isLeft ? row.left : row.right;
        if (role == Qt::DisplayRole && !line.empty()) {
            return QString::fromUtf16(row.matches ? u"  " : isLeft ? u"− " : u"+ ") + toQString(line);
        }
        if (role == Qt::BackgroundRole && !row.matches && !line.empty()) {
            return toneBackground(isLeft ? Tone::Caution : Tone::Accent, QApplication::palette());
        }
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
            return role == Qt::DisplayRole ? m_names.value(section) : plainAsHtml(m_names.value(section));
        }
        return QAbstractTableModel::headerData(section, orientation, role);
    }

private:
    QStringList m_names;
    std::vector<SideBySide::Row> m_rows;
};

AssemblyView::AssemblyView(QWidget* parent)
    : View(parent), m_change(plainLabel()), m_status(mutedLabel()), m_buttons(new QWidget),
      m_model(new AssemblyModel(this)), m_table(new QTableView) {
    setAccessibleName(tr("Assembly"));
    m_status->setObjectName(QStringLiteral("assemblyStatus"));
    m_table->setModel(m_model);
    m_table->setFont(codeFont());
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(QFontMetrics(codeFont()).height() + 2);
    addAction(tr("Copy Rows"), QKeySequence::Copy, this, &AssemblyView::copyRows);

    auto* buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    for (const bool forward : {true, false}) {
        auto* button = new QPushButton(forward ? tr("&Next Difference") : tr("&Previous Difference"));
        connect(button, &QPushButton::clicked, this, [this, forward] { goToDifference(forward); });
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_change);
    column->addWidget(m_status);
    column->addWidget(m_table, 1);
    column->addWidget(m_buttons);
}

void AssemblyView::begin(const QString& leftName, const QString& rightName, const QString& change) {
    m_change->setText(change);
    m_status->setText(tr("Compiling…"));
    m_model->reset({leftName, rightName}, {});
    m_buttons->setEnabled(false);
}

void AssemblyView::present(SideBySide assembly) {
    QStringList lines{
        tr("%1: %2.").arg(toQString(assembly.language), translatedMessage(describeInstructionMix(assembly)))};
    for (const std::string& warning : assembly.warnings) {
        lines << translatedMessage(warning);
    }
    m_status->setText(lines.join(u'\n'));
    m_model->reset(m_model->names(), std::move(assembly.rows));
    m_buttons->setEnabled(true);
    m_table->setFocus();
}

void AssemblyView::fail(const QString& reason) {
    constexpr int mostLines = 12;
    m_status->setText(reason.section(u'\n', 0, mostLines));
}

void AssemblyView::goToDifference(bool forward) {
    const auto& rows = m_model->rows();
    const int step = forward ? 1 : -1;
    for (int row = m_table->currentIndex().row() + step; row >= 0 && row < std::ssize(rows); row += step) {
        if (!rows[row].matches && (row == 0 || rows[row - 1].matches)) {
            m_table->selectRow(row);
            m_table->scrollTo(m_model->index(row, 0), QAbstractItemView::PositionAtCenter);
            return;
        }
    }
}

void AssemblyView::copyRows() const {
    QModelIndexList chosen = m_table->selectionModel()->selectedRows();
    std::sort(chosen.begin(), chosen.end());
    QString text;
    for (const QModelIndex& index : chosen) {
        const SideBySide::Row& row = m_model->rows()[index.row()];
        text += toQString(row.left + '\t' + row.right + '\n');
    }
    QGuiApplication::clipboard()->setText(text);
}

std::string AssemblyView::csv() {
    if (m_model->rows().empty()) {
        return {};
    }
    CsvWriter writer;
    writer.row({m_model->names().value(0).toStdString(), m_model->names().value(1).toStdString(), "same operation"});
    for (const SideBySide::Row& row : m_model->rows()) {
        writer.row({row.left, row.right, row.matches ? "true" : "false"});
    }
    return std::move(writer).str();
}

QSize AssemblyView::sizeHint() const {
    return {1040, 680};
}

void AssemblyView::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

} // namespace gridtune
