#pragma once

#include "run/channel/messages.hpp"
#include "run/sensors/sensor_monitor.hpp"
#include "run/worker/job_memory.hpp"
#include "run/worker/lru_cache.hpp"
#include "run/worker/watchdog.hpp"
#include "support/stopwatch.hpp"

namespace gridtune {

/// Why a launch was given up.
std::string timeoutMessage(double seconds);

/// Checks and times jobs on one device. After a Failure with `endsWorker` it must not be used again.
class Executor {
public:
    Executor(std::unique_ptr<Device> device, Watchdog& watchdog);

    void putBinary(const std::string& key, Binary binary);
    void putData(const std::string& digest, std::string bytes);
    void dropBinaries();
    Reply measure(Measure request);

private:
    struct Program {
        Binary binary;
        std::unique_ptr<Module> module; // loaded on first use
    };
    /// A job that is ready to launch.
    struct Bound {
        const RunnableJob& runnable;
        Program& program;
        std::shared_ptr<JobMemory> workspace;
        std::size_t kernel;
        ArgumentBytes arguments;
        std::string setupKey;
    };
    struct Output {
        ScalarType type;
        std::string bytes;
    };
    struct Expected {
        std::map<std::string, Output> outputs;
        std::vector<std::string> warnings;
        bool showsSomething = false;
    };

    void attachData(std::vector<Argument>& arguments) const;
    Bound prepare(const RunnableJob& runnable);
    void activate(Bound& bound);
    double launch(Bound& bound, std::size_t kernel, const Launch& shape);
    void runChecked(Bound& bound);
    std::shared_ptr<Expected> expectedOf(const RunnableJob& reference);
    TrialResult check(const Trial& trial, const Tolerance& tolerance);
    void warmUp(Bound& bound);
    void sample(const Measure& request, std::vector<TrialResult>& results);
    void timeInTurn(const Measure& request, std::vector<Bound>& all, std::vector<TrialResult>& results);
    std::optional<EnergyReading> meterEnergy(Bound& bound, double seconds);

    std::unique_ptr<Device> m_device;
    Watchdog& m_watchdog;
    SensorMonitor m_sensors;
    std::map<std::string, Program> m_programs;
    std::map<std::string, std::shared_ptr<const std::string>> m_data;
    LruCache<JobMemory> m_workspaces;
    LruCache<Expected> m_expected;
    double m_timeoutSeconds = 0;
    std::optional<Stopwatch> m_sinceLastSample;
    std::uint64_t m_generation = 0; // counts dropBinaries(), after which symbols have new addresses
    // What a failure of the current request means.
    bool m_inReference = false;
    bool m_memoryIsSound = false;
    bool m_outOfMemory = false;
};

} // namespace gridtune
