// `gridtune profile --event-marker` on a synthetic ncu export: speed, memory, scaling, and pandas beside it.
// With the argument `large`, also on ten times the size, which needs 1.8 GB of temporary space.

#include "model/error.hpp"
#include "support/json.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/stopwatch.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <thread>

using namespace gridtune;

namespace {

/// The same analysis as people write it. It prints the seconds that it took, without starting Python, and one result.
constexpr const char* pandasParser = R"(
import sys, time
import numpy as np, pandas as pd
start = time.perf_counter()
rows = pd.read_csv(sys.argv[1], thousands=",")
launches = rows.pivot(index=["ID", "Kernel Name"], columns="Metric Name", values="Metric Value").reset_index()
name = launches["Kernel Name"].str.extract(r"(\w+)[<(]")[0]
waves = launches["Block Size"] * launches["Grid Size"] / (84 * 1536 * launches["Theoretical Occupancy"] / 100)
latency = launches["gpu__time_duration.sum"] / 1e9
table = pd.DataFrame({"name": name, "event": (name == "ccl_kernel").cumsum(), "latency": latency,
                      "reciprocal": latency * waves / np.ceil(waves)})
events = table[table["event"] > 0].groupby(["name", "event"]).sum()
events["throughput"] = 1 / events["reciprocal"]
result = events.groupby("name").agg(["mean", "std"])
print([time.perf_counter() - start, float(result["reciprocal"]["mean"]["propagate"])])
)";

struct Usage {
    double seconds = 0;
    double cpuSeconds = 0;
    /// Resident, with mapped pages.
    double peakMegabytes = 0;
    Json printed;
};

Usage usageOf(const std::vector<std::string>& argv, const Path& output) {
    const Descriptor file(::open(output.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    const Stopwatch watch;
    int status = -1;
    rusage used{};
    ::wait4(spawnProcess(argv, {.output = file.get()}), &status, 0, &used);
    const double seconds = watch.seconds();
    if (status != 0) {
        throw Error(argv.front() + " failed");
    }
    const auto secondsIn = [](const timeval& time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {seconds, secondsIn(used.ru_utime) + secondsIn(used.ru_stime),
            static_cast<double>(used.ru_maxrss) * 1024 / 1e6, parseJson(readFile(output))};
}

struct Timed {
    double megabytes;
    Usage best;
};

Timed timeProfile(const Path& generator, int events, const Path& file) {
    const ProcessResult made = runProcess({"python3", generator, "--events", std::to_string(events), "-o", file});
    if (!made.end.succeeded()) {
        throw Error("the generator failed: " + made.output);
    }
    Timed timed{static_cast<double>(std::filesystem::file_size(file)) / 1e6, {.seconds = INFINITY}};
    for (int run = 0; run < 5; ++run) {
        Usage usage = usageOf({test::gridtuneProgram(), "profile", file, "--event-marker", "ccl_kernel", "--sms", "84",
                               "--threads-per-sm", "1536", "--json"},
                              file.parent_path() / "printed.json");
        if (usage.seconds < timed.best.seconds) {
            timed.best = std::move(usage);
        }
    }
    const Usage& best = timed.best;
    fmt::print("{:6.0f} MB: {:.3f} s ({:.3f} s of CPU), {:.0f} MB/s; peak memory {:.0f} MB, {:.0f}% of the file\n",
               timed.megabytes, best.seconds, best.cpuSeconds, timed.megabytes / best.seconds, best.peakMegabytes,
               100 * best.peakMegabytes / timed.megabytes);
    return timed;
}

void printScaling(const Timed& smaller, const Timed& larger) {
    fmt::print("{:.1f} times the size takes {:.1f} times as long\n", larger.megabytes / smaller.megabytes,
               larger.best.seconds / smaller.best.seconds);
}

void compareWithPandas(const Path& file, const Usage& ours) {
    // The system's packages serve only its own Python, which pyenv or a virtual environment may hide.
    const std::array pythons{"python3", "/usr/bin/python3"};
    const auto* python = std::ranges::find_if(pythons, [](const char* program) {
        return findProgram(program) && runProcess({program, "-c", "import pandas"}).end.succeeded();
    });
    if (python == pythons.end()) {
        fmt::print("pandas: skipped, as python3 does not have it\n");
        return;
    }
    const auto run = [&] { return usageOf({*python, "-c", pandasParser, file}, file.parent_path() / "printed.json"); };
    const Usage theirs = std::min({run(), run()}, [](const Usage& a, const Usage& b) { return a.seconds < b.seconds; });
    double mean = 0;
    for (const Json& kernel : ours.printed["events"]) {
        mean = kernel["name"] == "propagate" ? kernel["rec_throughput_mean"].get<double>() : mean;
    }
    if (std::abs(mean / theirs.printed[1].get<double>() - 1) > 1e-6) {
        throw Error(fmt::format("the results differ: {} against pandas's {}", mean, theirs.printed[1].get<double>()));
    }
    const double working = theirs.printed[0];
    fmt::print("pandas, same result: {:.2f} s ({:.2f} s of CPU), {:.0f} MB; gridtune is {:.1f} times as fast "
               "(aim: 25), or {:.1f} times without Python's start\n",
               theirs.seconds, theirs.cpuSeconds, theirs.peakMegabytes, theirs.seconds / ours.seconds,
               working / ours.seconds);
}

void runBenchmark(const Path& generator, bool large) {
    const TemporaryFolder folder;
    const Path file = folder.path() / "ncu.csv";
    fmt::print("Best of 5, from the page cache, on {} cores (targets at 180 MB: 400 MB/s, under 50% of the file)\n",
               std::thread::hardware_concurrency());
    const Timed small = timeProfile(generator, 800, file);
    const Timed usual = timeProfile(generator, 8000, file);
    printScaling(small, usual);
    compareWithPandas(file, usual.best);
    if (large) {
        printScaling(usual, timeProfile(generator, 80000, file));
    }
}

} // namespace

int main(int argc, char** argv) {
    const Path generator = test::sharedFolder() / "tools/make-ncu-csv";
    if (!std::filesystem::exists(generator) || !findProgram("python3")) {
        fmt::print("skipped: this needs python3 and {}\n", generator.string());
        return 0;
    }
    try {
        runBenchmark(generator, argc > 1 && std::string_view(argv[1]) == "large");
    } catch (const std::exception& problem) {
        fmt::print(stderr, "{}\n", problem.what());
        return 1;
    }
}
