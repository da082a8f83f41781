#include "support/leftovers.hpp"

#include "support/process.hpp"
#include "support/registry.hpp"
#include "support/system_files.hpp"
#include "support/text.hpp"

#include <unistd.h>

using namespace gridtune;

class LeftoversTest : public QObject {
    Q_OBJECT
private slots:
    void removesOnlyWhatAnEndedProcessOfThisMachineLeft() {
        const int ended = spawnProcess({"true"}, {});
        waitForProcess(ended);
        const std::string own = temporaryPrefix();
        const std::string dead =
            replaceAll(own, "-" + std::to_string(::getpid()) + "-", "-" + std::to_string(ended) + "-");
        const TemporaryFolder folder;
        const std::vector<Path> kept{folder.path() / ("gridtune-elsewhere-" + std::to_string(ended) + "-a"),
                                     folder.path() / "gridtune-example", folder.path() / (own + "a")};
        for (const Path& path : kept) {
            writeFile(path / "file", "precious");
        }
        writeFile(folder.path() / (dead + "a") / "file", "");
        writeFile(folder.path() / ("." + dead + "0"), "");
        std::filesystem::create_directory_symlink(kept[1], folder.path() / (dead + "link"));

        removeLeftovers(folder.path());
        QCOMPARE(entriesOfFolder(folder.path()).size(), kept.size());
        for (const Path& path : kept) {
            QCOMPARE(readFile(path / "file"), "precious");
        }
    }
};

GRIDTUNE_TEST(LeftoversTest)
#include "leftovers_test.moc"
