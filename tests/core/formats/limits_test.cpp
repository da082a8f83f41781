// Each limit of docs/limits.md, held against the real program.

#include "core/formats/scratch.hpp"
#include "formats/profiles/amd/recording.hpp"
#include "model/error.hpp"
#include "support/process.hpp"
#include "support/registry.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

using namespace gridtune;
using namespace gridtune::test;

class LimitsTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    static std::string repeated(std::string_view piece, std::size_t count) {
        std::string text;
        for (std::size_t i = 0; i < count; ++i) {
            text += piece;
        }
        return text;
    }

    /// Each copy has its number in place of '#'.
    static std::string numbered(const std::string& piece, std::size_t count) {
        std::string text;
        for (std::size_t i = 0; i < count; ++i) {
            text += replaceAll(piece, "#", std::to_string(i));
        }
        return text;
    }

    /// Single quotes stand for double ones.
    static std::string json(const std::string& text) { return replaceAll(text, "'", "\""); }

    static std::string spec(const std::string& parameters, const std::string& more = "",
                            const std::string& arguments = "") {
        return json("{'version': 1, 'name': 'k', 'kernel': {'source': 'k.hip', 'function': 'k'}, 'launch': {'block': "
                    "1, 'grid': 1}, 'arguments': [" +
                    arguments + "], 'parameters': {" + parameters + "}" + more + "}");
    }

    static std::string constrained(const std::string& constraint) {
        return spec("'a': {'from': 1, 'to': 9000}, 'b': {'from': 1, 'to': 9000}",
                    ", 'constraints': ['" + constraint + "']");
    }

    static std::string t1(const std::string& values, std::size_t parameters = 1) {
        return json("{'ConfigurationSpace': {'TuningParameters': [" +
                    numbered("{'Name': 'p#', 'Values': '" + values + "'},", parameters) +
                    "{'Name': 'last', 'Values': '[1]'}]}}");
    }

    /// Runs a shell script in a folder that has `content` as the file `in`, with 1 GiB of address space. The
    /// sanitizers reserve far more than that.
    void verifyRefusal(const std::string& content, const char* reason,
                       const std::string& script = "gridtune info in") const {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        const std::string cap;
#else
        const std::string cap = "ulimit -v 1048576; ";
#endif
        m_scratch.write("in", content);
        const ProcessResult result = runProcess({"sh", "-c", cap + "cd \"$1\" && PATH=\"$2:$PATH\" && " + script, "sh",
                                                 m_scratch.folder(), gridtuneProgram().parent_path()});
        VERIFY_CONTAINS(result.output.substr(0, 2000), reason);
        QCOMPARE(result.end.exitCode, 2);
    }

private slots:
    void refusesEndlessInput() {
        for (const char* command : {"info", "profile", "sweep -o out.gridtune"}) {
            verifyRefusal("", "is a device", fmt::format("gridtune {} /dev/zero", command));
        }
        verifyRefusal("", "more than 64 MiB", "gridtune init /dev/zero -o out.json");
    }

    void refusesBombs() {
        const std::string bomb = "head -c 20000000 /dev/zero | tr '\\0' ' ' | gzip > part && gzip in && "
                                 "for i in $(seq 100); do cat part; done >> in.gz && mv in.gz in && gridtune info in";
        for (const char* start : {"tile,time_ms\n1,2\n", "{\"results\": [{\"command\": 1},", "SQLite format 3"}) {
            verifyRefusal(start, "400 times its size", bomb);
        }
        verifyRefusal(spec("'a': [1]"), "larger than 16 MiB", bomb);
    }

    void refusesHugeRecords() {
        const std::string grow = "truncate -s 600M in && gridtune info in";
        verifyRefusal("tile,time_ms\n" + repeated("1,2\n", 100'000) + "\"", "longer than 256 MiB", grow);
        verifyRefusal("==PROF== Connected\n" + repeated("step\n", 1000), "no CSV table", grow);
        verifyRefusal("tile,time_ms\n" + repeated("1,2\n", 100'000) + repeated("1,", 1'100'000),
                      "more than a million fields");
        verifyRefusal(json("{'results': [{'command': 'a', 'times': [") + repeated("1,", 8'400'000), "8 million values");
    }

    void refusesWideAndSparseTables() {
        verifyRefusal(numbered("c#,", 1'000'000) + "\n" + repeated("1,", 1'000'000), "2,000 columns");
        verifyRefusal(numbered("c#,", 2001) + "\n" + repeated("1,", 2001), "2,000 columns");
        const std::string results = "{'results': [{'configuration': {";
        verifyRefusal(json(results + numbered("'p#': 1,", 2001) + "}}]}"), "2,000 columns");
        verifyRefusal("name,iterations,real_time,cpu_time," + numbered("c#,", 2001) + "\n", "2,000 columns");
        verifyRefusal(json(results + "}}," + repeated("{},", 500'000) + "{'configuration': {" +
                           numbered("'p#': 1,", 1900) + "}}]}"),
                      "nearly all of them empty");
        verifyRefusal(numbered("c#,", 1900) + "\n" + repeated(repeated("1,", 1900) + "\n", 3) +
                          repeated("1,2\n", 500'000),
                      "nearly all of them empty");
        verifyRefusal("ID,Kernel Name,Metric Name,Metric Unit,Metric Value\n" + numbered("#,k,m#,ns,1\n", 50'000),
                      "nearly all of them empty");
        verifyRefusal("Dispatch_Id,Kernel_Name,Counter_Name,Counter_Value\n" + numbered("#,k,C#,1\n", 50'000),
                      "nearly all of them empty");
        verifyRefusal("kernel,tile,time_ms\n" + numbered("k#,1,2\n", 100'001), "100,000 groups");
    }

    void takesCountsThatFollowAllLaunches() {
        // As a rocpd database gives them.
        amd::Recording recording;
        recording.launches.resize(1'000'000);
        const auto addCounters = [&](int first, int end) {
            for (int counter = first; counter < end; ++counter) {
                recording.addCount(fmt::format("C_{}", counter), 0, 1);
            }
        };
        addCounters(0, 40);
        QCOMPARE(recording.counters.size(), 40U);
        QVERIFY_THROWS_EXCEPTION(InputError, addCounters(40, 200));
    }

    void refusesDeepNesting() {
        const std::string deep = repeated("[", 1'000'000);
        verifyRefusal(json("{'results': [{'command': ") + deep, "nested too deeply");
        verifyRefusal(json("{'traceEvents': [{'ph': ") + deep, "nested too deeply");
        verifyRefusal(spec("'a': " + deep), "nested too deeply");
        for (const char* piece : {"(", "-", "not ", "a ** ", "a + ", "a if a else "}) {
            verifyRefusal(constrained(repeated(piece, 8000) + "1"), "nested too deeply");
            verifyRefusal(constrained(repeated(piece, 100'000) + "1"), "expression is too long");
        }
    }

    void refusesLargeSpecs() {
        verifyRefusal(spec("'a': [" + numbered("#,", 500'000) + "0]"), "too many values");
        verifyRefusal(constrained(repeated("a or ", 500'000) + "a"), "at most 2 MiB");
        verifyRefusal(spec(numbered("'p#': [1],", 1001) + "'a': [1]"), "at most 1000 parameters");
        verifyRefusal(spec(numbered("'p#': [1],", 900) + "'a': [1]",
                           ", 'cases': [" + numbered("{'n': #},", 100'000) + "{'n': -1}]"),
                      "at most 10 million");
        verifyRefusal(t1("range(100000)", 900), "500,000 values in all");
        verifyRefusal(t1("range(10**12)"), "at most 100000 values");
        verifyRefusal(t1("[sum(range(100000)) for i in range(100000)]"), "too long");
        verifyRefusal("", "too large for source code", "truncate -s 600M in && gridtune init in -o out.json");
    }

    void refusesLargeNumbersAndSpaces() {
        verifyRefusal(spec("'a': [{'expr': '2**2**2**30'}]"), "overflows 64 bits");
        verifyRefusal(spec("'a': [{'expr': 'len(range(10**12))'}]"), "at most 100000 values");
        verifyRefusal(spec("'a': {'from': 1, 'to': 1e18}"), "too many to enumerate");
        m_scratch.write("k.hip", "__global__ void k() {}");
        for (const std::string& large : {spec(numbered("'p#': {'from': 1, 'to': 1000},", 6) + "'a': [1]"),
                                         constrained("a + b > 0"), constrained("-a * b in range(100000)")}) {
            verifyRefusal(large, "space is too large", "gridtune sweep in --device host -o out.gridtune");
        }
        verifyRefusal(spec("'a': [1]", "", "{'name': 'x', 'type': 'float', 'count': '2**60'}"),
                      "too large for any device");
    }
};

GRIDTUNE_TEST(LimitsTest)
#include "limits_test.moc"
