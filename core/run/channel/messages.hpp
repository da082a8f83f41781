#pragma once

// What the engine and a worker say to each other. docs/architecture.md describes the exchange.

#include "model/binary.hpp"
#include "model/device.hpp"
#include "model/invocation.hpp"
#include "model/job.hpp"
#include "model/sensor_log.hpp"
#include "run/sampling.hpp"

#include <variant>

namespace gridtune {

/// Answered with a DeviceList. Empty asks every back end.
struct ListDevices {
    std::string backend;
};
/// Answered with the compiler's identity.
struct OpenCompiler {
    std::string backend;
    std::string arch;
    Sources sources;
};
/// Answered with a Binary.
struct Compile {
    Build build;
};
struct OpenDevice {
    std::string id;
};
/// Binaries and file data are sent once, and named by their keys from then on.
struct PutBinary {
    std::string key;
    Binary binary;
};
struct PutData {
    std::string digest;
    std::string bytes;
};
struct DropBinaries {};

struct RunnableJob {
    Job job;
    std::string binaryKey;
};
struct Trial {
    RunnableJob subject;
    /// The job whose outputs are right.
    std::optional<RunnableJob> reference;
};
/// Checks each trial, then samples them in turn. Answered with one TrialResult each, unless any fails.
struct Measure {
    std::vector<Trial> trials;
    Tolerance tolerance;
    SamplingPlan sampling;
    double timeoutSeconds = 0; // for one launch
    bool warmCache = false;
    /// After the timing, each trial's energy is metered this many times, for this long.
    std::size_t energyRuns = 0;
    double energySeconds = 0;
};

/// Answered with a CommandResult.
struct RunCommand {
    Invocation invocation;
    std::string specFolder;
    std::string device; // the only one that the program is to see; empty for all
    std::vector<MetricRule> rules;
    double timeoutSeconds = 0;
    DeviceInfo watched; // whose sensors are read
    bool metersEnergy = false;
};

/// A word of a command that may name a file.
struct CommandFile {
    enum class Role : std::uint8_t { Program, Argument, Dependency };
    Role role = Role::Program;
    std::string folder;
    std::string word;
    std::string searchPath; // "PATH=...", if the command sets it
    auto operator<=>(const CommandFile&) const = default;
};
/// Answered with FileDigests.
struct DigestFiles {
    std::string specFolder;
    std::vector<CommandFile> files;
};

using Request = std::variant<ListDevices, OpenCompiler, Compile, OpenDevice, PutBinary, PutData, DropBinaries, Measure,
                             RunCommand, DigestFiles>;

/// Of a program's run, or one launch's share of a run of launches.
struct EnergyReading {
    double millijoules = 0;
    double watts = 0;
};

struct TrialResult {
    std::vector<double> samples; // milliseconds
    /// Whether it has outputs, and all of them were compared.
    bool compared = false;
    std::vector<std::string> warnings;
    bool throttled = false;
    std::vector<EnergyReading> energy; // one for each run that gave a reading
    /// The device's samples since the last answer. The first result of an answer has them all.
    std::vector<SensorSample> sensors;
};

struct CommandResult {
    Status status = Status::Ok;
    std::string problem;    // why it failed, or which metrics are missing
    bool transient = false; // a failure that may not happen again
    std::optional<int> exitStatus;
    std::string output;
    std::vector<std::optional<double>> values; // one for each rule, and then the wall time in milliseconds
    bool throttled = false;
    std::optional<EnergyReading> energy;
    std::vector<SensorSample> sensors;
};

struct FileDigests {
    /// Empty where there is no such file, or an argument's file is no program or script.
    std::vector<std::string> digests;
};

struct Failure {
    /// The cell's status. Empty if the fault is not the cell's, as with a full disk or a missing compiler.
    std::optional<Status> status;
    std::string message;
    bool ofSpec = false;      // the spec is wrong about the kernel
    bool ofReference = false; // it was the trial's reference that failed
    bool transient = false;   // it may not happen again
    bool endsWorker = false;
};

struct Done {};
using Reply =
    std::variant<Done, Failure, DeviceList, std::string, Binary, std::vector<TrialResult>, CommandResult, FileDigests>;

/// One line of JSON, without its line end. Decoding throws Error. A fill's data is left out: see PutData.
std::string encodeRequest(const Request& request);
Request decodeRequest(std::string_view line);
std::string encodeReply(const Reply& reply);
Reply decodeReply(std::string_view line);

} // namespace gridtune
