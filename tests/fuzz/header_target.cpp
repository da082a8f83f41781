#include "export/header_export.hpp"
#include "formats/load.hpp"
#include "fuzz/input_files.hpp"
#include "fuzz/targets.hpp"

namespace gridtune::fuzz {
namespace {

std::vector<Selection> selectionsToMerge() {
    const InputFiles table("n,block_size,grid_size,time_ms\n1,64,128,1\n1,256,512,2\n2,64,128,5\n2,256,512,4\n");
    const LoadOptions options{.choices = {.roles = {{"n", Role::Case}}, .group = "xorwow", .target = {"gfx942"}}};
    return selectConfigs(rankStudy(std::make_shared<const Study>(loadStudy({table.path()}, options))));
}

} // namespace

/// The input is the file that an earlier export left.
bool mergeHeader(std::string_view input) {
    static const std::vector<Selection> selections = selectionsToMerge();
    const auto has = [&](std::string_view text) { return input.find(text) != std::string_view::npos; };
    const HeaderStyle style = input.starts_with('{') ? HeaderStyle::Json
                              : has("target_arch")   ? HeaderStyle::Rocrand
                              : has("namespace")     ? HeaderStyle::Cpp
                                                     : HeaderStyle::Macros;
    const TemporaryFolder folder;
    const ExportOptions options{style, folder.path() / "config", supportsPerCase(style) && input.size() % 2 == 0};
    const Path path = options.folder / ("xorwow_config" + std::string(style == HeaderStyle::Json     ? ".json"
                                                                      : style == HeaderStyle::Macros ? ".h"
                                                                                                     : ".hpp"));
    writeFile(path, input);
    if (style == HeaderStyle::Rocrand) {
        writeFile(folder.path() / "config_types.hpp", input);
    }
    const PlannedFile once = planExport(selections, options).files.at(0);
    require(once.oldText == input, "the export reads the earlier file");
    writeFile(path, once.text);
    const PlannedFile twice = planExport(selections, options).files.at(0);
    require(!twice.changes(), "merging twice gives what merging once does");
    require(!twice.needsForce, "an export can read what it wrote");
    return true;
}

} // namespace gridtune::fuzz
