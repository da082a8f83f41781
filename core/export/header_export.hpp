#pragma once

#include "analysis/selection.hpp"
#include "support/files.hpp"

namespace gridtune {

enum class HeaderStyle : std::uint8_t { Cpp, Macros, Json, Rocrand };
inline constexpr EnumNames<HeaderStyle, 4> headerStyleNames{{"cpp", "macros", "json", "rocrand"}};
/// Whether the style can hold a lookup by case.
bool supportsPerCase(HeaderStyle style);

/// `preferred`, unless that cannot serve: rocRAND's results get rocRAND's style, and no others do.
HeaderStyle fittingStyle(const std::vector<Selection>& selections, HeaderStyle preferred);

struct ExportOptions {
    HeaderStyle style = HeaderStyle::Cpp;
    /// Empty gives a preview: nothing is read, and the plan cannot be written.
    Path folder;
    /// Adds a lookup by case, with the fewest configs that lose at most `withinPercent` of each case's best speed.
    bool perCase = false;
    double withinPercent = 2;
};

/// One group's file.
struct PlannedFile {
    std::string group;
    Path path;
    std::string text;
    /// Empty if there is no such file yet.
    std::optional<std::string> oldText;
    /// Unified, from the old text to the new. Empty if nothing changes.
    std::string diff;
    /// If set, writing would lose something that the file holds, and takes `force`. The text says what.
    std::optional<std::string> needsForce;
    /// What the user should know: the architectures kept, the cost of the choice by case.
    std::vector<std::string> notes;
    /// The entries that this export brings: "gfx90a: block_size=256".
    std::vector<std::string> choices;

    bool changes() const { return oldText != text; }
};

struct ExportPlan {
    /// In the order of the groups' names. Groups with nothing selected have no file, and a warning.
    std::vector<PlannedFile> files;
    /// About the export alone; see warningsOf() for the selections'.
    std::vector<std::string> warnings;
    ExportOptions options;
};

/// Works out each group's file, merged with the one that is in the folder. Writes nothing. Throws InputError if the
/// style cannot express the selections, or a file cannot be read.
ExportPlan planExport(const std::vector<Selection>& selections, const ExportOptions& options);

/// Writes the files that change, each in one step. Before the first is written, throws InputError if any needs `force`,
/// was changed since the plan was made, or cannot be written.
void writeExport(const ExportPlan& plan, bool force = false);

} // namespace gridtune
