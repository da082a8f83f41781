#pragma once

#include "analysis/selection.hpp"

#include <QListWidget>

namespace gridtune {

/// One row for each group and target: what would be exported, who chose it, its gain, its worst case and its flags.
class PickList : public QListWidget {
public:
    PickList();
    /// Keeps the current row and the scroll position.
    void setSelections(const std::vector<Selection>& selections);
    /// That of all its rows, or of the first few if there are many.
    int wantedHeight() const;
};

} // namespace gridtune
