#include "properties/random_timings.hpp"

#include <fmt/format.h>

namespace gridtune::test {

std::vector<TimingRow> randomTimings(Dice& dice, bool draws) {
    std::vector<TimingRow> rows;
    for (const std::string& arch : timedArchitectures) {
        for (const int size : timedSizes) {
            for (const int blockSize : timedBlockSizes) {
                const bool mayFail = blockSize != timedBlockSizes.front();
                for (int run = mayFail && dice.oneIn(30) ? 0 : dice.between(1, 4); run > 0; --run) {
                    const char* status =
                        mayFail && dice.oneIn(40) ? dice.oneOf({"timeout", "runtime_failed", "wrong_result"}) : "ok";
                    const double factor = draws ? dice.oneOf({0.9, 1.0, 1.0, 1.0}) : dice.real(0.9, 1.1);
                    rows.push_back({arch, size, blockSize, status, size * 1e-3 * factor});
                }
            }
        }
    }
    return rows;
}

void writeTimings(std::span<const TimingRow> rows, const Path& folder, const std::string& name) {
    std::string text = "group,target,n,block_size,status,time_ms\n";
    for (const TimingRow& row : rows) {
        text += fmt::format("saxpy,{},{},{},{},{}\n", row.arch, row.size, row.blockSize, row.status, row.milliseconds);
    }
    writeFile(folder / name, text);
    writeFile(folder / "defaults.json", fmt::format("{{\"saxpy\": {{\"block_size\": {}}}}}", timedBlockSizes.front()));
}

} // namespace gridtune::test
