#include "export/csv_study.hpp"
#include "export/t4_writer.hpp"
#include "formats/load.hpp"
#include "properties/random_study.hpp"
#include "store/study_file.hpp"
#include "support/registry.hpp"
#include "support/study_text.hpp"

using namespace gridtune;
using namespace gridtune::test;

class RoundTripTest : public QObject {
    Q_OBJECT

    /// What was lost in the first round that lost anything.
    template <typename WriteAndRead>
    static std::string firstLoss(int rounds, Kept kept, WriteAndRead writeAndRead) {
        const TemporaryFolder folder;
        for (int round = 0; round < rounds; ++round) {
            Dice dice(round);
            const Study study = randomStudy(dice);
            std::string loss;
            try {
                loss = firstDifference(studyLines(study, kept),
                                       studyLines(writeAndRead(study, folder.path() / "results"), kept));
            } catch (const InputError& refusal) {
                loss = refusal.what();
            }
            if (!loss.empty()) {
                return "round " + std::to_string(round) + ": " + loss;
            }
        }
        return {};
    }

private slots:
    void aStudyFileKeepsEverything() {
        const std::string loss = firstLoss(60, Kept::Everything, [](const Study& study, const Path& file) {
            writeStudy(study, file);
            return readStudy(file);
        });
        QVERIFY2(loss.empty(), loss.c_str());
    }

    void t4KeepsTheResults() {
        const std::string loss = firstLoss(200, Kept::Results, [](const Study& study, const Path& file) {
            writeFile(file, studyAsT4(study));
            return loadStudy({file});
        });
        QVERIFY2(loss.empty(), loss.c_str());
    }

    void csvKeepsTheTable() {
        const std::string loss = firstLoss(200, Kept::Table, [](const Study& study, const Path& file) {
            writeFile(file, studyAsCsv(study));
            return loadStudy({file});
        });
        QVERIFY2(loss.empty(), loss.c_str());
    }
};

GRIDTUNE_TEST(RoundTripTest)
#include "round_trip_test.moc"
