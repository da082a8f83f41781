#include "run/remote/link.hpp"

#include "run/remote/launcher.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace gridtune {
namespace {

constexpr auto linkWaitStep = std::chrono::milliseconds(50);
constexpr double linkSilenceSeconds = 30 * heartbeatSeconds;
constexpr std::size_t bannerKept = 2000;

class LinkedWorker final : public WorkerChannel {
public:
    LinkedWorker(std::shared_ptr<Link> link, std::function<void()> whileWaiting)
        : m_link(std::move(link)), m_whileWaiting(std::move(whileWaiting)), m_number(m_link->newWorkerNumber()) {
        const Reply reply = call({.kind = Frame::Kind::Start, .worker = m_number});
        if (const auto* failure = std::get_if<Failure>(&reply)) {
            m_link->endWorker(m_number);
            throw Error(failure->message);
        }
    }
    ~LinkedWorker() override { m_link->endWorker(m_number); }
    LinkedWorker(const LinkedWorker&) = delete;
    LinkedWorker& operator=(const LinkedWorker&) = delete;

    Reply ask(const Request& request, double timeoutSeconds) override {
        if (!m_isRunning) {
            return Failure{.message = "the worker has ended", .endsWorker = true};
        }
        return call({.kind = Frame::Kind::Ask,
                     .worker = m_number,
                     .timeoutSeconds = timeoutSeconds,
                     .message = encodeRequest(request)});
    }
    bool isRunning() const override { return m_isRunning; }
    std::string printed() const override { return m_printed; }

private:
    Reply call(const Frame& frame) {
        try {
            Frame answer = m_link->call(frame, m_whileWaiting);
            m_isRunning = answer.isRunning;
            m_printed = std::move(answer.printed);
            return decodeReply(answer.message);
        } catch (...) {
            m_isRunning = false;
            m_link->endWorker(m_number);
            throw;
        }
    }

    std::shared_ptr<Link> m_link;
    std::function<void()> m_whileWaiting;
    std::uint64_t m_number;
    bool m_isRunning = false;
    std::string m_printed;
};

} // namespace

Link::Link(std::string launcher, const Path& workerPath, const Listener& listener) : m_launcher(std::move(launcher)) {
    const Path worker = workerProgram(workerPath);
    const std::vector<std::string> command = launcherCommand(m_launcher, worker);
    // With no terminal, ssh fails at once where it would ask a question that nobody sees.
    m_process.emplace(command, SpawnOptions{.ownSession = true});
    try {
        awaitGreeting(worker, mayQueue(command), listener);
        requireSameVersion(m_greeting, m_launcher + ": " + worker.string() + " on that machine");
    } catch (...) {
        m_process->endGently();
        throw;
    }
    m_process->forgetPrinted();
    m_process->send(std::string(relayRequest) + '\n', {});
    m_receiver = std::thread(&Link::receive, this);
}

Link::~Link() {
    m_isClosing = true;
    m_process->closeInput();
    m_receiver.join();
}

void Link::awaitGreeting(const Path& worker, bool isPatient, const Listener& listener) {
    const Stopwatch waited;
    std::string banner;
    bool isQueued = false;
    for (std::string line;;) {
        const LineProcess::Outcome outcome = m_process->exchange({}, line, 0.05, {});
        listener.whileWaiting();
        if (outcome == LineProcess::Outcome::Line) {
            if (auto greeting = greetingIn(line)) {
                m_greeting = std::move(*greeting);
                break;
            }
            banner += banner.size() < bannerKept ? line.substr(0, bannerKept) + '\n' : "";
        }
        if (!isQueued && saysItIsQueued(m_process->printed() + banner)) {
            isQueued = true;
            listener.log(m_launcher + ": the job is waiting in the queue. It joins the sweep when it starts.");
            listener.queued();
        }
        const bool isClosed = outcome == LineProcess::Outcome::Closed;
        if (isClosed || (!isPatient && !isQueued && waited.seconds() > startTimeoutSeconds)) {
            const ProcessEnd end = m_process->endGently();
            throw Error(explainFailedLaunch(m_launcher, worker, isClosed ? std::optional(end) : std::nullopt,
                                            std::string(trim(banner + m_process->printed()))));
        }
    }
    if (const std::string_view text = trim(banner); !text.empty()) {
        listener.log(fmt::format("{}: text before the worker's greeting, such as a login banner, was skipped: {}",
                                 m_launcher, text.substr(0, std::min<std::size_t>(text.find('\n'), 80))));
    }
}

void Link::receive() {
    std::string line;
    auto outcome = LineProcess::Outcome::Silent;
    for (Stopwatch quiet; outcome != LineProcess::Outcome::Closed && !m_isClosing;) {
        outcome = m_process->exchange({}, line, 0.05, {});
        auto frame = outcome == LineProcess::Outcome::Line ? decodeFrame(line) : std::nullopt;
        if (frame) {
            quiet.restart();
        } else if (outcome == LineProcess::Outcome::Silent && quiet.seconds() > linkSilenceSeconds) {
            break;
        }
        if (frame && frame->kind == Frame::Kind::Answer) {
            const std::lock_guard lock(m_mutex);
            m_answers[frame->worker] = std::move(*frame);
            m_arrived.notify_all();
        }
    }
    const ProcessEnd end = m_process->endGently();
    const std::lock_guard lock(m_mutex);
    m_causeOfLoss = trim(fmt::format("the connection was lost: {}. {}",
                                     outcome == LineProcess::Outcome::Closed
                                         ? "the launcher ended with " + end.describe()
                                         : fmt::format("nothing came for {:g} s", linkSilenceSeconds),
                                     m_process->printed()));
    m_isLost = true;
    m_arrived.notify_all();
}

Frame Link::call(const Frame& frame, const std::function<void()>& whileWaiting) {
    const auto wait = [&] {
        if (whileWaiting) {
            whileWaiting();
        }
    };
    {
        std::unique_lock sending(m_sending, std::defer_lock);
        // By the system's clock, since GCC 12's ThreadSanitizer does not see a lock that is timed by the steady one.
        while (!sending.try_lock_until(std::chrono::system_clock::now() + linkWaitStep)) {
            wait();
        }
        m_process->send(encodeFrame(frame), whileWaiting);
    }
    std::unique_lock lock(m_mutex);
    while (!m_arrived.wait_for(lock, linkWaitStep, [&] { return m_isLost || m_answers.contains(frame.worker); })) {
        lock.unlock();
        wait();
        lock.lock();
    }
    auto answer = m_answers.extract(frame.worker);
    if (answer.empty()) {
        throw Error(m_causeOfLoss);
    }
    return std::move(answer.mapped());
}

void Link::endWorker(std::uint64_t worker) noexcept {
    try {
        const std::lock_guard sending(m_sending);
        const Stopwatch waited;
        m_process->send(encodeFrame({.kind = Frame::Kind::End, .worker = worker}), [&] {
            if (waited.seconds() > 1) {
                throw Cancelled();
            }
        });
    } catch (const std::exception&) {
        return; // The worker then ends with its relay.
    }
}

WorkerSetup remoteWorkers(const std::shared_ptr<Link>& link) {
    return {.open =
                [link](const std::function<void()>& whileWaiting) {
                    return std::make_unique<LinkedWorker>(link, whileWaiting);
                },
            .cores = link->farSide().cores};
}

} // namespace gridtune
