#include "cli/spec_info.hpp"

#include "backends/host/host.hpp"
#include "command_line/output.hpp"
#include "formats/t1/t1_file.hpp"
#include "spec/space.hpp"
#include "support/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>

namespace gridtune {

void describeSpec(const Path& path, bool asJson) {
    const bool isT1 = isT1File(path);
    const Spec spec = isT1 ? spaceOfT1(path) : loadSpec(path);
    const DeviceInfo machine = host::describeHost();
    const Space space(spec, machine, Space::Listing::IfPossible);
    if (asJson) {
        return printJson({{"kind", "spec"},
                          {"format", isT1 ? "t1" : "gridtune-spec"},
                          {"warnings", Json::array()},
                          {"name", spec.name},
                          {"configurations", space.isListed() ? Json(space.configurations()) : Json()},
                          {"combinations", space.combinations()},
                          {"cases", space.cases().size()},
                          {"parameters", space.configs().names()},
                          {"case_fields", space.cases().names()}});
    }
    std::cout << (isT1 ? "A T1 file, '" : "A spec, '") << printable(spec.name)
              << "': " << (space.isListed() ? countOf(space.configurations(), "config") : "too many configs to list")
              << " in " << countOf(space.cases().size(), "case") << ", counted for the host with "
              << countOf(machine.cuCount, "core") << "\n\n";
    std::vector<std::vector<std::string>> rows{{"Name", "Role", "Values"}};
    for (const auto& [table, role] : {std::pair(&space.configs(), "parameter"), std::pair(&space.cases(), "case")}) {
        for (std::size_t column = 0; column < table->names().size(); ++column) {
            constexpr std::size_t mostShown = 12;
            std::vector<Value> levels = table->levels(column);
            std::ranges::sort(levels, valueLess);
            std::vector<std::string> texts;
            for (std::size_t i = 0; i < std::min(levels.size(), mostShown); ++i) {
                texts.push_back(toText(levels[i]));
            }
            rows.push_back({table->names()[column], role,
                            join(texts, ", ") + (levels.size() > mostShown ? ", ..., " + toText(levels.back()) : "")});
        }
    }
    printTable(rows);
}

} // namespace gridtune
