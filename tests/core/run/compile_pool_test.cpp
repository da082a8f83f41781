#include "run/compile_pool.hpp"

#include "support/registry.hpp"
#include "support/stopwatch.hpp"

#include <atomic>
#include <thread>

using namespace gridtune;

namespace {

/// A worker whose compile goes on until it is given up, or for a minute.
class StuckCompiler final : public WorkerChannel {
public:
    enum class Fate : std::uint8_t { Unasked, Compiling, Finished };

    StuckCompiler(std::function<void()> whileWaiting, std::atomic<Fate>& fate)
        : m_whileWaiting(std::move(whileWaiting)), m_fate(fate) {}

    Reply ask(const Request& request, double /*timeoutSeconds*/) override {
        if (std::holds_alternative<OpenCompiler>(request)) {
            return std::string("a stuck compiler");
        }
        m_fate = Fate::Compiling;
        for (const Stopwatch waited; waited.seconds() < 60; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
            m_whileWaiting();
        }
        m_fate = Fate::Finished;
        return Binary{};
    }
    bool isRunning() const override { return true; }
    std::string printed() const override { return {}; }

private:
    std::function<void()> m_whileWaiting;
    std::atomic<Fate>& m_fate;
};

} // namespace

class CompilePoolTest : public QObject {
    Q_OBJECT
private slots:
    /// A crew opens its pool on a thread that then ends, and whose id the pool's own thread may get.
    void givesUpItsCompilesWhenItCloses() {
        using Fate = StuckCompiler::Fate;
        std::atomic<Fate> fate = Fate::Unasked;
        const WorkerSetup setup{
            .open =
                [&](const std::function<void()>& waiting) { return std::make_unique<StuckCompiler>(waiting, fate); },
            .whileWaiting = [] {}};
        std::optional<CompilePool> pool;
        std::thread([&] { pool.emplace(setup, DeviceInfo(), Sources()); }).join();
        pool->request({});
        QTRY_VERIFY_WITH_TIMEOUT(fate == Fate::Compiling, 60000);
        pool.reset();
        QVERIFY(fate == Fate::Compiling);
    }
};

GRIDTUNE_TEST(CompilePoolTest)
#include "compile_pool_test.moc"
