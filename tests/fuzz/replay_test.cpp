#include "formats/input/input_file.hpp"
#include "fuzz/targets.hpp"
#include "support/paths.hpp"
#include "support/registry.hpp"

using namespace gridtune;

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    /// Seeds must be read whole, or the fuzzer would start from an error message. Findings may be refused.
    void keptInputsAreSound() {
        for (const fuzz::FuzzTarget& target : fuzz::fuzzTargets()) {
            const std::vector<Path> inputs = filesInFolder(test::sourceFolder() / "tests/fuzz/inputs" / target.name);
            QVERIFY(!inputs.empty());
            for (const Path& input : inputs) {
                try {
                    QVERIFY2(target.read(readFile(input)), input.c_str());
                } catch (const std::exception& problem) {
                    const bool isRefusal = dynamic_cast<const InputError*>(&problem) != nullptr;
                    QVERIFY2(isRefusal && input.filename().string().starts_with("found_"),
                             (input.string() + ": " + problem.what()).c_str());
                }
            }
        }
    }
};

GRIDTUNE_TEST(ReplayTest)
#include "replay_test.moc"
