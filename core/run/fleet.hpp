#pragma once

#include "run/channel/worker_process.hpp"
#include "run/reporter.hpp"

#include <condition_variable>
#include <thread>

namespace gridtune {

class Link;

/// One device, and the way to it.
struct Station {
    std::size_t site = 0;
    std::string name; // "ssh node7, hip:0"
    std::string host;
    DeviceInfo device;
    /// The user named the device, rather than taking the first.
    bool isNamed = false;
    WorkerSetup workers;
    std::shared_ptr<Link> link; // null on this machine
};

/// Whether two devices make one target.
bool areEqualDevices(const DeviceInfo& left, const DeviceInfo& right);

/// Reaches all the devices of a sweep in the background, and reaches them again when a connection is lost.
class Fleet {
public:
    Fleet(const SweepOptions& options, Reporter& reporter);
    ~Fleet();
    Fleet(const Fleet&) = delete;
    Fleet& operator=(const Fleet&) = delete;

    /// Waits for the equal stations of the next target. Empty when none is left. Throws if there was none at all, and
    /// for any fault on this machine.
    std::vector<Station> nextTarget();
    /// Stations that have come since.
    std::vector<Station> takeEqual(const DeviceInfo& device);
    /// Whether any may still come.
    bool isConnecting();
    /// Connects again, unless that has brought nothing several times in a row.
    void reportLost(const Station& station, bool didWork);
    /// Ends every wait for a worker with Cancelled.
    void abort() { m_ending.request_stop(); }
    /// Throws Cancelled after abort() or a stop request. From any thread.
    void throwIfEnding() const;
    /// About sites that could not be reached.
    std::vector<std::string> warnings();

private:
    struct SiteState {
        enum class Stage : std::uint8_t { Connecting, Queued, Settled };
        Site site;
        Stage stage = Stage::Connecting;
        const Link* link = nullptr;
        int idleLosses = 0;
        bool wasReached = false;
        std::exception_ptr failure;
        std::jthread thread;
    };

    void startConnecting(std::size_t index);
    std::vector<Station> connect(std::size_t index);
    void admit(Station station);
    bool anyAt(SiteState::Stage stage) const;
    bool isWorthWaitingFor(const SiteState& state) const;

    Reporter& m_reporter;
    TemporaryFolder m_scratch;
    std::stop_source m_ending;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<Station> m_ready;
    std::vector<DeviceInfo> m_seen;
    std::vector<DeviceInfo> m_swept;
    std::vector<SiteState> m_sites;
};

} // namespace gridtune
