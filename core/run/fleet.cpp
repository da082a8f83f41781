#include "run/fleet.hpp"

#include "analysis/occupancy/architecture.hpp"
#include "run/devices.hpp"
#include "run/remote/link.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gridtune {
namespace {

constexpr int idleLossesAllowed = 3;

std::string messageOfFailure(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::exception& problem) {
        return problem.what();
    }
}

} // namespace

bool areEqualDevices(const DeviceInfo& left, const DeviceInfo& right) {
    return left.arch == right.arch && left.name == right.name;
}

Fleet::Fleet(const SweepOptions& options, Reporter& reporter) : m_reporter(reporter) {
    for (Site site :
         options.sites.empty() ? std::vector{Site{{}, options.workerPath, options.devices}} : options.sites) {
        site.launcher = trim(site.launcher);
        site.workerPath = site.workerPath.empty() ? options.workerPath : site.workerPath;
        site.devices.resize(std::max<std::size_t>(site.devices.size(), 1));
        m_sites.push_back({std::move(site)});
    }
    const std::lock_guard lock(m_mutex);
    for (std::size_t index = 0; index < m_sites.size(); ++index) {
        startConnecting(index);
    }
}

Fleet::~Fleet() {
    abort();
    for (SiteState& state : m_sites) {
        state.thread = {};
    }
}

void Fleet::throwIfEnding() const {
    if (m_ending.stop_requested() || m_reporter.stop().stop_requested()) {
        throw Cancelled();
    }
}

void Fleet::startConnecting(std::size_t index) {
    m_sites[index].stage = SiteState::Stage::Connecting;
    m_sites[index].thread = std::jthread([this, index] {
        std::vector<Station> stations;
        std::exception_ptr failure;
        try {
            stations = connect(index);
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
        const std::lock_guard lock(m_mutex);
        SiteState& state = m_sites[index];
        state.stage = SiteState::Stage::Settled;
        state.failure = failure;
        for (Station& station : stations) {
            state.link = station.link.get();
            state.wasReached = true;
            admit(std::move(station));
        }
        m_changed.notify_all();
    });
}

std::vector<Station> Fleet::connect(std::size_t index) {
    const Site& site = m_sites[index].site;
    const auto waiting = [this] { throwIfEnding(); };
    Station common{.site = index, .host = ownGreeting().host};
    if (site.launcher.empty()) {
        common.workers = localWorkers(site.workerPath, m_scratch.path());
    } else {
        const auto queued = [this, index] {
            const std::lock_guard lock(m_mutex);
            m_sites[index].stage = SiteState::Stage::Queued;
        };
        common.link = std::make_shared<Link>(
            site.launcher, site.workerPath,
            Link::Listener{waiting, queued, [this](const std::string& line) { m_reporter.log(line); }});
        common.workers = remoteWorkers(common.link);
        common.host = common.link->farSide().host;
    }
    common.workers.whileWaiting = waiting;
    common.workers.cores = std::max(1, common.workers.cores / static_cast<int>(site.devices.size()));

    std::vector<Station> stations;
    for (const std::string& id : site.devices) {
        Station station = common;
        station.device = findDevice(station.workers, id, site.launcher);
        station.isNamed = !id.empty();
        station.name = site.launcher.empty() ? station.device.id : site.launcher + ", " + station.device.id;
        if (std::ranges::count(stations, station.name, &Station::name) == 0) {
            stations.push_back(std::move(station));
        }
    }
    return stations;
}

void Fleet::admit(Station station) {
    // A partition of a card has the card's name, but is another target.
    DeviceInfo& device = station.device;
    const auto namesake =
        std::ranges::find_if(m_seen, [&](const DeviceInfo& seen) { return areEqualDevices(seen, device); });
    if (namesake == m_seen.end()) {
        m_seen.push_back(device);
    } else if (namesake->cuCount != device.cuCount) {
        device.name += fmt::format(" ({})", countOf(device.cuCount, countedUnitOf(device.arch)));
    }
    m_ready.push_back(std::move(station));
}

bool Fleet::anyAt(SiteState::Stage stage) const {
    return std::ranges::count(m_sites, stage, &SiteState::stage) > 0;
}

/// One that is like a site that was reached would only bring a target that is done.
bool Fleet::isWorthWaitingFor(const SiteState& state) const {
    return state.stage != SiteState::Stage::Settled && std::ranges::none_of(m_sites, [&](const SiteState& other) {
               return other.wasReached && other.site.launcher == state.site.launcher &&
                      other.site.devices == state.site.devices;
           });
}

std::vector<Station> Fleet::nextTarget() {
    std::unique_lock lock(m_mutex);
    const auto isDecided = [this] {
        std::erase_if(m_ready, [this](const Station& station) {
            return std::ranges::any_of(m_swept,
                                       [&](const DeviceInfo& done) { return areEqualDevices(done, station.device); });
        });
        if (!m_ready.empty()) {
            return !m_swept.empty() || !anyAt(SiteState::Stage::Connecting);
        }
        return std::ranges::none_of(m_sites, [this](const SiteState& state) { return isWorthWaitingFor(state); });
    };
    while (!m_changed.wait_for(lock, std::chrono::milliseconds(50), isDecided)) {
        lock.unlock();
        m_reporter.tick();
        lock.lock();
    }
    throwIfEnding();
    std::vector<std::string> failures;
    for (const SiteState& state : m_sites) {
        if (state.failure && (state.site.launcher.empty() || m_sites.size() == 1) && !state.wasReached) {
            std::rethrow_exception(state.failure);
        }
        if (state.failure) {
            failures.push_back(messageOfFailure(state.failure));
        }
    }
    if (m_ready.empty()) {
        return m_swept.empty() ? throw Error(join(failures, "\n")) : std::vector<Station>();
    }
    std::ranges::stable_sort(m_ready, {}, &Station::site);
    const DeviceInfo device = m_swept.emplace_back(m_ready.front().device);
    lock.unlock();
    return takeEqual(device);
}

std::vector<Station> Fleet::takeEqual(const DeviceInfo& device) {
    const std::lock_guard lock(m_mutex);
    const auto equal = std::ranges::stable_partition(
        m_ready, [&](const Station& station) { return !areEqualDevices(station.device, device); });
    std::vector<Station> taken(equal.begin(), equal.end());
    m_ready.erase(equal.begin(), equal.end());
    return taken;
}

bool Fleet::isConnecting() {
    const std::lock_guard lock(m_mutex);
    return anyAt(SiteState::Stage::Connecting) || anyAt(SiteState::Stage::Queued);
}

void Fleet::reportLost(const Station& station, bool didWork) {
    const std::lock_guard lock(m_mutex);
    SiteState& state = m_sites[station.site];
    // All devices of a site report the same loss.
    if (state.link != station.link.get()) {
        return;
    }
    state.link = nullptr;
    std::erase_if(m_ready, [&](const Station& waiting) { return waiting.link == station.link; });
    state.idleLosses = didWork ? 0 : state.idleLosses + 1;
    if (state.idleLosses < idleLossesAllowed) {
        startConnecting(station.site);
    }
}

std::vector<std::string> Fleet::warnings() {
    const std::lock_guard lock(m_mutex);
    std::vector<std::string> warnings;
    for (const SiteState& state : m_sites) {
        if (state.failure) {
            warnings.push_back(messageOfFailure(state.failure));
        }
    }
    return warnings;
}

} // namespace gridtune
