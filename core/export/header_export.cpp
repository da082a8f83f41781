#include "export/header_export.hpp"

#include "export/header_record.hpp"
#include "export/rocrand_style.hpp"
#include "export/source_styles.hpp"
#include "export/unified_diff.hpp"
#include "formats/defaults.hpp"
#include "support/characters.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>

namespace gridtune {
namespace {

/// A style that reads its own earlier files back whole.
struct RecordedStyle {
    std::string (*render)(const HeaderContent&);
    std::optional<EarlierExport> (*read)(std::string_view);
};

template <RecordedStyle const& Style>
void planRecorded(const HeaderContent& measured, const Path& /*folder*/, PlannedFile& file,
                  std::vector<std::string>& /*warnings*/) {
    HeaderContent content = measured;
    if (file.oldText && !trim(*file.oldText).empty()) {
        const std::optional<EarlierExport> earlier = Style.read(*file.oldText);
        if (!earlier) {
            file.needsForce = isRocrandHeader(*file.oldText)
                                  ? "it is rocRAND's own header, and only the rocrand style merges into that"
                                  : "it is not an export that this gridtune can read";
        } else {
            if (earlier->edited) {
                file.needsForce = "its code was edited after it was exported, and the edits would be lost";
            }
            keepEarlierEntries(content, earlier->content, file);
        }
    }
    if (content.defaultConfig.empty()) {
        file.notes.push_back("no default is known, so other architectures get " + toText(content.fallback()));
    }
    if (content.entries.front().target.isHost()) {
        file.notes.emplace_back(
            "it holds CPU timings only, so no GPU gets a tuned config yet. Sweep on a GPU, and export again");
    }
    file.text = Style.render(content);
    // A checkout with CRLF line ends keeps them, so that the diff shows only what changed.
    if (file.oldText && file.oldText->ends_with("\r\n")) {
        file.text = replaceAll(file.text, "\n", "\r\n");
    }
}

constexpr RecordedStyle cppStyle{[](const HeaderContent& c) { return withRecord(renderCppHeader(c), c); }, readRecord};
constexpr RecordedStyle macrosStyle{[](const HeaderContent& c) { return withRecord(renderMacrosHeader(c), c); },
                                    readRecord};
constexpr RecordedStyle jsonStyle{renderJsonHeader, readJsonHeader};

struct StyleTraits {
    std::string_view extension;
    bool perCase;
    void (*plan)(const HeaderContent&, const Path& folder, PlannedFile&, std::vector<std::string>& warnings);
};

const StyleTraits& traitsOf(HeaderStyle style) {
    static constexpr std::array traits{
        StyleTraits{".hpp", true, planRecorded<cppStyle>}, StyleTraits{".h", false, planRecorded<macrosStyle>},
        StyleTraits{".json", true, planRecorded<jsonStyle>}, StyleTraits{".hpp", false, planRocrandHeader}};
    return traits.at(static_cast<std::size_t>(style));
}

struct GroupNames {
    std::string identifier;
    std::string fileStem;
};

/// Names that stay distinct as macros and on a disk that ignores case. Where groups would share one, all but the plain
/// one get a digest of their own name, which does not depend on what else is exported.
std::map<std::string, GroupNames> nameGroups(const std::vector<std::string>& groups) {
    constexpr std::size_t longest = 120;
    std::map<std::string, int> uses;
    for (const std::string& group : groups) {
        ++uses[toLower(toIdentifier(group))];
    }
    std::map<std::string, GroupNames> names;
    for (const std::string& group : groups) {
        const std::string identifier = toIdentifier(group);
        const bool plainFileName = !group.empty() && characters::isWordPart(group.front()) &&
                                   std::all_of(group.begin(), group.end(), [](char c) {
                                       return characters::isWordPart(c) || c == '-' || c == '.' || c == '+';
                                   });
        if (group.size() > longest || (uses[toLower(identifier)] > 1 && group != toLower(identifier))) {
            const std::string distinct =
                toIdentifier(identifier.substr(0, longest) + " " + digestOf(group).substr(0, 8));
            names[group] = {distinct, distinct};
        } else {
            names[group] = {identifier, plainFileName ? group : identifier};
        }
    }
    return names;
}

std::optional<std::string> readIfThere(const Path& path) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path, ignored);
    if (!std::filesystem::exists(status)) {
        return std::nullopt;
    }
    if (!std::filesystem::is_regular_file(status)) {
        throw InputError({path.string()}, "is in the way, and is not a file");
    }
    return readFile(path);
}

void requireWritable(const Path& path) {
    std::error_code ignored;
    Path folder = std::filesystem::absolute(path).parent_path();
    while (!std::filesystem::exists(folder, ignored) && folder.has_relative_path()) {
        folder = folder.parent_path();
    }
    if (!std::filesystem::is_directory(folder, ignored) || ::access(folder.c_str(), W_OK | X_OK) != 0) {
        throw InputError({folder.string()}, "is not a folder that can be written to. Nothing was written");
    }
}

std::vector<std::string> choicesOf(const HeaderContent& content) {
    std::vector<std::string> choices;
    for (const HeaderEntry& entry : content.entries) {
        if (!entry.config.empty()) {
            choices.push_back(entry.target.arch + ": " + toText(entry.config));
        }
    }
    return choices;
}

void dropRepeats(std::vector<std::string>& lines) {
    std::set<std::string> seen;
    std::erase_if(lines, [&](const std::string& line) { return !seen.insert(line).second; });
}

} // namespace

bool supportsPerCase(HeaderStyle style) {
    return traitsOf(style).perCase;
}

HeaderStyle fittingStyle(const std::vector<Selection>& selections, HeaderStyle preferred) {
    const auto isRocrand = [](const Selection& selection) {
        const Sweep& sweep = selection.ranking.sweep();
        return isRocrandSweep(sweep) && sweep.configs.names().size() == 2 && sweep.target.arch.starts_with("gfx");
    };
    if (!selections.empty() && std::ranges::all_of(selections, isRocrand)) {
        return HeaderStyle::Rocrand;
    }
    return preferred == HeaderStyle::Rocrand ? HeaderStyle::Cpp : preferred;
}

ExportPlan planExport(const std::vector<Selection>& selections, const ExportOptions& options) {
    const StyleTraits& style = traitsOf(options.style);
    if (options.perCase && !style.perCase) {
        throw InputError("the " + std::string(headerStyleNames.name(options.style)) +
                         " style has no lookup by case. Use the cpp or the json style");
    }
    std::map<std::string, std::vector<const Selection*>> groups;
    std::vector<std::string> groupNames;
    for (const Selection& selection : selections) {
        auto& members = groups[selection.ranking.sweep().group];
        if (members.empty()) {
            groupNames.push_back(selection.ranking.sweep().group);
        }
        members.push_back(&selection);
    }
    const std::map<std::string, GroupNames> names = nameGroups(groupNames);
    ExportPlan plan{.options = options};
    for (const auto& [group, members] : groups) {
        PlannedFile file{group, options.folder / (names.at(group).fileStem + "_config").append(style.extension)};
        HeaderContent content = collectHeader(members, options, file.notes, plan.warnings);
        if (content.entries.empty()) {
            continue;
        }
        content.name = names.at(group).identifier;
        file.choices = choicesOf(content);
        if (content.name != group && options.style != HeaderStyle::Json) {
            file.notes.push_back("in the code, '" + group + "' is " + content.name);
        }
        file.oldText = options.folder.empty() ? std::nullopt : readIfThere(file.path);
        style.plan(content, options.folder, file, plan.warnings);
        if (!file.text.empty()) {
            const std::string path = file.path.string();
            file.diff = unifiedDiff(file.oldText.value_or(""), file.text, file.oldText ? path : "/dev/null", path);
            plan.files.push_back(std::move(file));
        }
    }
    dropRepeats(plan.warnings);
    return plan;
}

void writeExport(const ExportPlan& plan, bool force) {
    if (plan.options.folder.empty()) {
        throw InputError("no folder was chosen for the export");
    }
    for (const PlannedFile& file : plan.files) {
        if (file.needsForce && !force) {
            throw InputError({file.path.string()},
                             *file.needsForce +
                                 ". Nothing was written. Choose another folder, or replace it with --force");
        }
        if (readIfThere(file.path) != file.oldText) {
            throw InputError({file.path.string()}, "changed since the export was planned. Nothing was written");
        }
        if (file.changes()) {
            requireWritable(file.path);
        }
    }
    for (const PlannedFile& file : plan.files) {
        if (file.changes()) {
            writeFile(file.path, file.text);
        }
    }
}

} // namespace gridtune
