#pragma once

#include "analysis/filter.hpp"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace gridtune {

/// Check boxes for each parameter's values and for the cases, below a line that says what is hidden.
class FilterPanel : public QWidget {
    Q_OBJECT
public:
    explicit FilterPanel(QWidget* parent = nullptr);

    /// Null for none. Cheap if the values are those of the last call. What the new sweep does not list
    /// stays in the filter only if one of the `others` has it.
    void setSweep(const std::shared_ptr<const Sweep>& sweep,
                  const std::vector<std::shared_ptr<const Sweep>>& others = {});
    const Filter& filter() const { return m_filter; }
    /// For a view that edits the filter too. Emits filterChanged() if that changes it.
    void setFilter(const Filter& filter);
    void clear();

signals:
    /// Connect it to each SweepView's setFilter().
    void filterChanged(const gridtune::Filter& filter);

private:
    /// One branch of the tree: a parameter, or with no name the cases.
    struct Branch {
        std::string parameter;
        std::vector<Fields> choices;
        std::vector<std::string> titles;
        bool operator==(const Branch&) const = default;
    };

    static std::vector<Branch> branchesOf(const Sweep& sweep);
    void fillTree(const Filter& filter);
    void showOnly(QTreeWidgetItem* item);
    void readTree();

    std::vector<Branch> m_branches;
    Filter m_filter;
    /// The part of the filter that the tree has no check box for.
    Filter m_unlisted;
    QLabel* m_summary;
    QToolButton* m_clear;
    QTreeWidget* m_tree;
};

} // namespace gridtune
