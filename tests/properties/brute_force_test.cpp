// The three policies, from the file to the choice, against their definitions in docs/selection.md.

#include "analysis/selection.hpp"
#include "formats/load.hpp"
#include "properties/random_timings.hpp"
#include "support/registry.hpp"

#include <set>

using namespace gridtune;
using namespace gridtune::test;

namespace {

using TimingRows = std::vector<TimingRow>;

/// The median of the good runs. Empty if there is none, or if the config gave a wrong result in any case.
std::optional<double> plainTime(const TimingRows& rows, const std::string& arch, int size, int blockSize) {
    std::vector<double> times;
    for (const TimingRow& row : rows) {
        if (row.arch == arch && row.blockSize == blockSize && row.status == "wrong_result") {
            return std::nullopt;
        }
        if (row.arch == arch && row.blockSize == blockSize && row.size == size && row.status == "ok") {
            times.push_back(row.milliseconds);
        }
    }
    std::ranges::sort(times);
    return times.empty() ? std::nullopt : std::optional((times[times.size() / 2] + times[(times.size() - 1) / 2]) / 2);
}

struct PlainScore {
    double mean = 0;
    double worst = 9;
};

/// Zeros for a config that lacks a case.
PlainScore plainScore(const TimingRows& rows, const std::vector<std::string>& archs, int blockSize) {
    PlainScore score;
    for (const std::string& arch : archs) {
        for (const int size : timedSizes) {
            const auto time = plainTime(rows, arch, size, blockSize);
            if (!time) {
                return {0, 0};
            }
            const double speedup = plainTime(rows, arch, size, timedBlockSizes.front()).value_or(0) / *time;
            score.mean += speedup / static_cast<double>(archs.size() * timedSizes.size());
            score.worst = std::min(score.worst, speedup);
        }
    }
    return score;
}

int plainChoice(const TimingRows& rows, const std::string& arch, Policy policy) {
    return std::ranges::max(timedBlockSizes, {}, [&](int blockSize) {
        const PlainScore score =
            plainScore(rows, policy == Policy::Portable ? timedArchitectures : std::vector{arch}, blockSize);
        return policy == Policy::Safe && score.worst < 0.98 ? 0 : score.mean;
    });
}

} // namespace

class BruteForceTest : public QObject {
    Q_OBJECT
private slots:
    void everyPolicyChoosesWhatItsDefinitionDoes() {
        const TemporaryFolder folder;
        std::set<std::size_t> distinctChoices;
        for (int round = 0; round < 150; ++round) {
            Dice dice(round);
            const TimingRows rows = randomTimings(dice, false);
            writeTimings(rows, folder.path(), "times.csv");
            const auto rankings = rankStudy(std::make_shared<const Study>(loadStudy({folder.path()})));
            std::set<int> onFirstTarget;
            for (const Policy policy : {Policy::Best, Policy::Safe, Policy::Portable}) {
                const std::vector<Selection> selections = selectConfigs(rankings, {policy});
                QCOMPARE(selections.size(), timedArchitectures.size());
                for (const Selection& selection : selections) {
                    const int expected = plainChoice(rows, selection.target, policy);
                    const PlainScore score = plainScore(rows, {selection.target}, expected);
                    QCOMPARE(toText(selection.ranking.sweep().configs.at(selection.config.value())),
                             "block_size=" + std::to_string(expected));
                    QCOMPARE(selection.score.meanSpeedup.value().value, score.mean);
                    QCOMPARE(selection.regresses, std::optional(score.worst < 0.98));
                }
                onFirstTarget.insert(plainChoice(rows, timedArchitectures.front(), policy));
            }
            distinctChoices.insert(onFirstTarget.size());
        }
        QVERIFY2(distinctChoices.contains(3), "in no round did all three policies differ");
    }
};

GRIDTUNE_TEST(BruteForceTest)
#include "brute_force_test.moc"
