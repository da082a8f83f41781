#pragma once

#include "run/channel/worker_process.hpp"
#include "run/compile_cache.hpp"

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace gridtune {

/// What became of one Build.
struct Compiled {
    std::string key;
    std::variant<Binary, Failure> outcome;
};

/// Compiles builds for one device in parallel workers, through the cache. It is used by one thread at a time.
class CompilePool {
public:
    /// Throws Error if there is no compiler. The setup's `whileWaiting` is only called on the calling thread.
    CompilePool(WorkerSetup setup, const DeviceInfo& device, const Sources& sources);
    ~CompilePool();

    const std::string& compilerIdentity() const { return m_identity; }
    std::size_t width() const { return m_width; }

    /// Starts a compile, unless it is done or under way.
    void request(const Build& build);
    bool isReady(const Build& build);
    /// Compiles it next if need be, and waits. Throws Error for a fault that is not the build's.
    std::shared_ptr<const Compiled> get(const Build& build);
    void waitUntilIdle();

private:
    struct Entry {
        Build build;
        std::shared_ptr<const Compiled> result;
        std::uint64_t lastUse = 0;
    };

    std::string keyOf(const Build& build) const;
    Entry& enqueue(const std::string& key, const Build& build);
    void forgetOldest();
    void waitFor(std::unique_lock<std::mutex>& lock, const std::function<bool()>& isDone);
    void serve(std::unique_ptr<WorkerProcess> worker);
    std::variant<Binary, Failure> compile(std::unique_ptr<WorkerProcess>& worker, const Build& build);
    std::unique_ptr<WorkerProcess> startWorker(std::string& identity);

    WorkerSetup m_setup;
    bool m_isOpening = true; // only then does the calling thread talk to a worker
    OpenCompiler m_opening;
    std::string m_identity;
    CompileCache m_cache;
    std::size_t m_width;
    std::unique_ptr<WorkerProcess> m_spareWorker;
    std::atomic<bool> m_closing = false;
    std::atomic<bool> m_cacheGrew = false;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::map<std::string, Entry> m_entries;
    std::deque<std::string> m_queue;
    std::size_t m_unfinished = 0;
    std::uint64_t m_uses = 0;
    std::vector<std::thread> m_threads;
};

} // namespace gridtune
