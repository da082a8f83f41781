#include "import/role_table.hpp"

#include "language/language.hpp"
#include "qt_text.hpp"
#include "shell/icons.hpp"
#include "shell/selection_text.hpp"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>

namespace gridtune {
namespace {

enum RoleColumn : int { NameColumn, SamplesColumn, ChoiceColumn, UnitColumn };

QString roleTitle(Role role) {
    switch (role) {
    case Role::Parameter:
        return RoleTable::tr("Parameter: what you choose");
    case Role::Case:
        return RoleTable::tr("Case: a workload to serve");
    case Role::Group:
        return RoleTable::tr("Group: gets its own header");
    case Role::Target:
        return RoleTable::tr("Target: where it ran");
    case Role::LowerIsBetter:
        return RoleTable::tr("Metric: lower is better");
    case Role::HigherIsBetter:
        return RoleTable::tr("Metric: higher is better");
    case Role::Ignore:
        break;
    }
    return RoleTable::tr("Ignore");
}

} // namespace

RoleTable::RoleTable(QWidget* parent) : QTableWidget(0, UnitColumn + 1, parent) {
    setHorizontalHeaderLabels({tr("Column"), tr("First values"), tr("Role"), tr("Unit")});
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    const int em = fontMetrics().height();
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(SamplesColumn, QHeaderView::Stretch);
    setColumnWidth(NameColumn, 13 * em);
    setColumnWidth(ChoiceColumn, 16 * em);
    setColumnWidth(UnitColumn, 5 * em);
}

void RoleTable::setColumns(const std::vector<ImportedColumn>& columns) {
    const int rows = static_cast<int>(columns.size());
    if (!std::ranges::equal(m_names, columns, {}, {}, &ImportedColumn::name)) {
        setRowCount(0);
        setRowCount(rows);
        m_names.clear();
        for (int row = 0; row < rows; ++row) {
            addRow(row, columns[row]);
        }
    }
    for (int row = 0; row < rows; ++row) {
        const ImportedColumn& column = columns[row];
        item(row, NameColumn)->setIcon(column.doubt.empty() ? QIcon() : toneIcon(Tone::Caution));
        item(row, NameColumn)
            ->setToolTip(plainAsHtml(column.doubt.empty() ? toQString(column.name) : translatedMessage(column.doubt)));
        item(row, SamplesColumn)->setText(toQStrings(column.samples).join(QStringLiteral(",  ")));
        auto* roles = qobject_cast<QComboBox*>(cellWidget(row, ChoiceColumn));
        roles->setCurrentIndex(roles->findData(static_cast<int>(column.role)));
        auto* unit = qobject_cast<QLineEdit*>(cellWidget(row, UnitColumn));
        unit->setEnabled(isMetric(column.role));
        unit->setPlaceholderText(isMetric(column.role) ? tr("ms, GB/s") : QString());
        if (!unit->hasFocus()) {
            unit->setText(isMetric(column.role) ? toQString(column.unit) : QString());
        }
    }
}

void RoleTable::addRow(int row, const ImportedColumn& column) {
    const std::string name = column.name;
    m_names.push_back(name);
    auto* roles = new QComboBox;
    roles->setAccessibleName(tr("Role of %1").arg(toQString(name)));
    for (const Role role : allRoles) {
        if (column.numeric || !isMetric(role)) {
            roles->addItem(roleTitle(role), static_cast<int>(role));
        }
    }
    connect(roles, &QComboBox::activated, this,
            [this, roles, name] { emit roleChosen(name, static_cast<Role>(roles->currentData().toInt())); });
    auto* unit = new QLineEdit;
    unit->setAccessibleName(tr("Unit of %1").arg(toQString(name)));
    connect(unit, &QLineEdit::textEdited, this,
            [this, name](const QString& text) { emit unitEntered(name, text.trimmed().toStdString()); });
    setItem(row, NameColumn, new QTableWidgetItem(toQString(name)));
    setItem(row, SamplesColumn, new QTableWidgetItem);
    setCellWidget(row, ChoiceColumn, roles);
    setCellWidget(row, UnitColumn, unit);
}

} // namespace gridtune
