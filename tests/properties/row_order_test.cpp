// The real program must print the same whatever the order of the rows, and however they are spread over files.

#include "properties/random_timings.hpp"
#include "support/program.hpp"
#include "support/registry.hpp"

#include <fmt/format.h>

using namespace gridtune;
using namespace gridtune::test;

namespace {

std::string printedBy(const std::vector<std::string>& arguments) {
    const ProgramRun run = runGridtune(arguments);
    if (run.exitCode != 0) {
        throw std::runtime_error(run.errors);
    }
    return run.output;
}

/// The selections of every policy, and the exported header.
std::string outcomeOf(const Path& results) {
    std::string outcome;
    for (const char* policy : {"best", "safe", "portable"}) {
        outcome += printedBy({"select", results.string(), "--policy", policy, "--json"});
    }
    const TemporaryFolder headers;
    printedBy({"export", results.string(), "--style", "cpp", "-o", headers.path().string()});
    return outcome + readFile(headers.path() / "saxpy_config.hpp");
}

/// Synthetic rows of an Nsight Systems trace, on three streams.
std::vector<std::string> randomLaunches(Dice& dice) {
    std::vector<std::string> rows(60);
    int id = 0;
    for (std::string& row : rows) {
        ++id;
        row = fmt::format("{},{},{},{},1,1,{},1,1,24,Synthetic GPU (0),1,{},{}\n", 1000 * id, 500 * dice.between(1, 5),
                          id, dice.oneOf({40, 80}), dice.oneOf({64, 256}), id % 3, dice.oneOf({"a", "b", "c", "d"}));
    }
    return rows;
}

} // namespace

class RowOrderTest : public QObject {
    Q_OBJECT
private slots:
    void changesNoSelectionAndNoHeader() {
        for (int round = 0; round < 20; ++round) {
            Dice dice(round);
            std::vector<TimingRow> rows = randomTimings(dice, round % 2 == 0);
            const TemporaryFolder whole;
            writeTimings(rows, whole.path(), "all.csv");

            dice.shuffle(rows);
            const TemporaryFolder split;
            writeTimings(std::span(rows).first(rows.size() / 2), split.path(), "b.csv");
            writeTimings(std::span(rows).subspan(rows.size() / 2), split.path(), "a.csv");
            const std::string expected = outcomeOf(whole.path());
            const std::string actual = outcomeOf(split.path());
            const auto at = static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
            QCOMPARE(actual.substr(at - std::min<std::size_t>(at, 80), 200),
                     expected.substr(at - std::min<std::size_t>(at, 80), 200));
        }
    }

    void changesNoProfile() {
        const TemporaryFolder folder;
        const auto summaryOf = [&](const std::vector<std::string>& rows) {
            const Path file = folder.path() / "trace.csv";
            writeFile(file, fmt::format("Start (ns),Duration (ns),CorrId,GrdX,GrdY,GrdZ,BlkX,BlkY,BlkZ,Reg/Trd,Device,"
                                        "Ctx,Strm,Name\n{}",
                                        fmt::join(rows, "")));
            return printedBy({"profile", file.string(), "--json"});
        };
        for (int round = 0; round < 20; ++round) {
            Dice dice(round);
            std::vector<std::string> rows = randomLaunches(dice);
            const std::string expected = summaryOf(rows);
            dice.shuffle(rows);
            QCOMPARE(summaryOf(rows), expected);
        }
    }
};

GRIDTUNE_TEST(RowOrderTest)
#include "row_order_test.moc"
