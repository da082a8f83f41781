#include "run/engine.hpp"

#include "run/command/command_sweep.hpp"
#include "run/devices.hpp"
#include "run/kernel/kernel_sweep.hpp"
#include "run/remote/link.hpp"
#include "run/sensors/energy_plan.hpp"
#include "search/search.hpp"

namespace gridtune {

std::string_view strategyOf(const SweepOptions& options) {
    return !options.strategy.empty() ? options.strategy : options.budget.isSet() ? autoStrategy : exhaustiveStrategy;
}

SweepSummary runSweep(const Spec& spec, const Path& study, const SweepOptions& options, const SweepObserver& observer,
                      const std::stop_token& stop) {
    SweepSummary summary;
    Reporter reporter(observer, stop);
    Fleet fleet(options, reporter);
    try {
        while (!summary.stopped) {
            reporter.enter(SweepProgress::Phase::Starting);
            std::vector<Station> stations = fleet.nextTarget();
            if (stations.empty()) {
                summary.warnings = fleet.warnings();
                break;
            }
            EnergyPlan(spec, options).requireSensorOn(stations.front().device);
            Crew crew(fleet, std::move(stations), reporter);
            (commandSettings(spec) != nullptr ? sweepCommands : sweepKernel)({spec, study, options}, crew, reporter,
                                                                             summary);
        }
    } catch (const Cancelled&) {
        summary.stopped = true;
    } catch (const Error&) {
        reporter.flush();
        throw;
    }
    return summary;
}

DeviceList listDevices(const Path& workerPath) {
    return listDevicesAt({.workerPath = workerPath}, {});
}

DeviceList listDevicesAt(const Site& site, const std::function<void(const std::string&)>& log,
                         const std::stop_token& stop) {
    const auto waiting = [&stop] {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    };
    const TemporaryFolder scratch;
    WorkerSetup workers = site.launcher.empty()
                              ? localWorkers(site.workerPath, scratch.path())
                              : remoteWorkers(std::make_shared<Link>(site.launcher, site.workerPath,
                                                                     Link::Listener{waiting, [] {}, log}));
    workers.whileWaiting = waiting;
    return askForDevices(workers);
}

} // namespace gridtune
