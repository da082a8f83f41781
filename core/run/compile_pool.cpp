#include "run/compile_pool.hpp"

#include "run/channel/greeting.hpp"
#include "run/fingerprint.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

#include <algorithm>

namespace gridtune {
namespace {

constexpr double compileTimeoutSeconds = 600;
constexpr std::size_t buildsInMemory = 1024;
constexpr std::uint64_t cacheBytes = std::uint64_t{2} << 30U;

std::size_t parallelCompiles(const DeviceInfo& device, int cores) {
    // Beside a GPU, one core stays free to feed it.
    return static_cast<std::size_t>(std::clamp(device.isHost() ? cores : cores - 1, 1, 16));
}

/// A compile that failed for the machine's sake says nothing about the config.
bool blamesTheMachine(const std::string& message) {
    return message.find("No space left on device") != std::string::npos ||
           message.find("Disk quota exceeded") != std::string::npos;
}

} // namespace

CompilePool::CompilePool(WorkerSetup setup, const DeviceInfo& device, const Sources& sources)
    : m_setup(std::move(setup)), m_opening{device.backend, device.compileArch, sources},
      m_cache(cacheFolder() / "compiled"), m_width(parallelCompiles(device, m_setup.cores)) {
    m_spareWorker = startWorker(m_identity);
    m_isOpening = false;
}

CompilePool::~CompilePool() {
    {
        const std::lock_guard lock(m_mutex);
        m_closing = true;
    }
    m_changed.notify_all();
    for (std::thread& thread : m_threads) {
        thread.join();
    }
    if (m_cacheGrew) {
        m_cache.shrinkTo(cacheBytes);
    }
}

std::unique_ptr<WorkerProcess> CompilePool::startWorker(std::string& identity) {
    WorkerSetup setup = m_setup;
    setup.whileWaiting = [this] {
        if (m_closing) {
            throw Cancelled();
        }
        if (m_isOpening && m_setup.whileWaiting) {
            m_setup.whileWaiting();
        }
    };
    auto worker = std::make_unique<WorkerProcess>(setup);
    identity = worker->require<std::string>(m_opening, startTimeoutSeconds);
    return worker;
}

std::string CompilePool::keyOf(const Build& build) const {
    return (Hasher() << std::string_view(version()) << protocolVersion << m_identity << m_opening.backend
                     << m_opening.arch << m_opening.sources.digest << build)
        .digest();
}

CompilePool::Entry& CompilePool::enqueue(const std::string& key, const Build& build) {
    const auto [entry, isNew] = m_entries.try_emplace(key);
    entry->second.lastUse = ++m_uses;
    if (isNew) {
        entry->second.build = build;
        m_queue.push_back(key);
        ++m_unfinished;
        if (m_threads.size() < std::min(m_width, m_unfinished)) {
            m_threads.emplace_back(&CompilePool::serve, this, std::move(m_spareWorker));
        }
        forgetOldest();
        m_changed.notify_all();
    }
    return entry->second;
}

void CompilePool::forgetOldest() {
    if (m_entries.size() - m_unfinished > buildsInMemory) {
        const auto age = [](const auto& entry) { return std::pair(!entry.second.result, entry.second.lastUse); };
        m_entries.erase(std::min_element(m_entries.begin(), m_entries.end(),
                                         [&](const auto& left, const auto& right) { return age(left) < age(right); }));
    }
}

void CompilePool::request(const Build& build) {
    const std::lock_guard lock(m_mutex);
    enqueue(keyOf(build), build);
}

bool CompilePool::isReady(const Build& build) {
    const std::lock_guard lock(m_mutex);
    const auto entry = m_entries.find(keyOf(build));
    return entry != m_entries.end() && entry->second.result;
}

std::shared_ptr<const Compiled> CompilePool::get(const Build& build) {
    const std::string key = keyOf(build);
    std::unique_lock lock(m_mutex);
    const Entry& entry = enqueue(key, build);
    if (const auto queued = std::find(m_queue.begin(), m_queue.end(), key); queued != m_queue.end()) {
        std::rotate(m_queue.begin(), queued, queued + 1);
    }
    waitFor(lock, [&] { return entry.result != nullptr; });
    if (const auto* failure = std::get_if<Failure>(&entry.result->outcome); failure != nullptr && !failure->status) {
        throw Error(failure->message);
    }
    return entry.result;
}

void CompilePool::waitUntilIdle() {
    std::unique_lock lock(m_mutex);
    waitFor(lock, [&] { return m_unfinished == 0; });
}

void CompilePool::waitFor(std::unique_lock<std::mutex>& lock, const std::function<bool()>& isDone) {
    while (!m_changed.wait_for(lock, std::chrono::milliseconds(50), isDone)) {
        if (m_setup.whileWaiting) {
            lock.unlock();
            m_setup.whileWaiting();
            lock.lock();
        }
    }
}

void CompilePool::serve(std::unique_ptr<WorkerProcess> worker) {
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [&] { return m_closing || !m_queue.empty(); });
        if (m_closing) {
            return;
        }
        auto compiled = std::make_shared<Compiled>(Compiled{m_queue.front()});
        m_queue.pop_front();
        Entry& entry = m_entries.at(compiled->key);
        lock.unlock();
        try {
            if (auto cached = m_cache.find(compiled->key)) {
                compiled->outcome = std::move(*cached);
            } else {
                compiled->outcome = compile(worker, entry.build);
                if (const auto* binary = std::get_if<Binary>(&compiled->outcome)) {
                    m_cache.add(compiled->key, *binary);
                    m_cacheGrew = true;
                }
            }
        } catch (const std::exception& problem) {
            compiled->outcome = Failure{.message = problem.what()};
        }
        lock.lock();
        entry.result = std::move(compiled);
        --m_unfinished;
        m_changed.notify_all();
    }
}

std::variant<Binary, Failure> CompilePool::compile(std::unique_ptr<WorkerProcess>& worker, const Build& build) {
    for (int attempt = 1;; ++attempt) {
        if (!worker || !worker->isRunning()) {
            std::string identity;
            worker = startWorker(identity);
        }
        Reply reply = worker->ask(Compile{build}, compileTimeoutSeconds);
        if (auto* binary = std::get_if<Binary>(&reply)) {
            return std::move(*binary);
        }
        Failure failure = std::get<Failure>(std::move(reply));
        if (failure.transient && failure.status != Status::Timeout && attempt == 1) {
            continue;
        }
        if (failure.endsWorker && failure.status) {
            failure.message = trim("the compiler did not finish: " + failure.message + "\n" + worker->printed());
        }
        failure.status =
            failure.status && !blamesTheMachine(failure.message) ? std::optional(Status::CompileFailed) : std::nullopt;
        return failure;
    }
}

} // namespace gridtune
