// The parts of measuring that see only numbers.

#include "run/channel/messages.hpp"
#include "run/compile_cache.hpp"
#include "run/kernel/contention.hpp"
#include "run/kernel/drift.hpp"
#include "run/worker/compare.hpp"
#include "run/worker/elements.hpp"
#include "run/worker/fill.hpp"
#include "support/registry.hpp"
#include "support/statistics.hpp"

#include <cmath>
#include <numeric>
#include <random>

using namespace gridtune;

namespace {

template <typename T>
std::string bytesOf(const std::vector<T>& elements) {
    return {reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(T)};
}

template <typename T>
std::vector<T> filled(ScalarType type, Fill fill, const std::string& name = "x") {
    const std::string bytes =
        filledBytes({.kind = Argument::Kind::Buffer, .type = type, .count = 1000, .fill = std::move(fill)}, name);
    std::vector<T> elements(1000);
    std::memcpy(elements.data(), bytes.data(), bytes.size());
    return elements;
}

Measurement took(double milliseconds, CaseIndex workload = 0) {
    return {
        .workload = workload, .values = {milliseconds}, .interval = Interval{milliseconds * 0.99, milliseconds * 1.01}};
}

} // namespace

class NumbersTest : public QObject {
    Q_OBJECT
private slots:
    void takesTheMediansIntervalFromOrderStatistics() {
        const auto ranks = [](std::size_t count) {
            std::vector<double> samples(count);
            std::iota(samples.rbegin(), samples.rend(), 1.0);
            return medianInterval(samples);
        };
        QVERIFY(!ranks(5));
        QCOMPARE(ranks(6), (Interval{1, 6}));
        QCOMPARE(ranks(9), (Interval{2, 8}));
        QCOMPARE(ranks(100), (Interval{40, 61}));
        QCOMPARE(ranks(2000), (Interval{956, 1045}));
        QCOMPARE(medianOf({4, 1, 3, 2}), 2.5);
    }

    void samplesUntilTightOrOutOfTime() {
        const SamplingPlan plan = samplingPlan(Stage::Refine, {.backend = "hip"});
        const auto samplesTaken = [&](double noise, double secondsEach) {
            std::mt19937 random(1);
            std::vector<double> samples;
            while (!hasEnoughSamples(plan, samples, secondsEach * static_cast<double>(samples.size()))) {
                samples.push_back(1 + noise * static_cast<double>(random() % 1000) / 1000);
            }
            return samples.size();
        };
        QCOMPARE(samplesTaken(0.001, 0), plan.minSamples);
        QVERIFY(samplesTaken(0.04, 0) > plan.minSamples && samplesTaken(0.04, 0) < plan.maxSamples);
        QCOMPARE(samplesTaken(1, 0), plan.maxSamples);
        QCOMPARE(samplesTaken(1, 1.0 / 64), 32U);
        QCOMPARE(samplesTaken(1, 100), 3U);
    }

    void keepsAConfigThatIsSlowInOneCaseButLeadsTheMean() {
        Contention contention(2);
        const auto check = [&](double first, double second, auto action) {
            const std::array cells{took(first, 0), took(second, 1)};
            return action(std::array<const Measurement*, 2>{cells.data(), &cells[1]});
        };
        const auto mayWin = [&](Contention::Row row) { return contention.mayWinOverall(row); };
        check(10, 10, [&](Contention::Row row) { contention.add(row, true); });
        check(8, 8, [&](Contention::Row row) { contention.add(row, false); });
        QVERIFY(check(30, 4, mayWin));
        QVERIFY(check(8.1, 8.1, mayWin));
        QVERIFY(!check(30, 5, mayWin));
        QVERIFY(contention.mayWinCase(took(5, 1)));
        QVERIFY(!contention.mayWinCase(took(30, 0)));
    }

    void reportsDriftOnlyIfItLasts() {
        DriftWatch watch(took(10), 0.03);
        for (const double time : {10.2, 15.0, 10.0}) {
            watch.add(took(time));
        }
        QVERIFY(!watch.warning());
        watch.add(took(12));
        watch.add(took(11));
        VERIFY_CONTAINS(watch.warning().value_or(""), "10% more");
    }

    void convertsHalves() {
        const auto bits = [](double value) { return std::bit_cast<std::uint16_t>(Half(value)); };
        QCOMPARE(bits(1), 0x3C00);
        QCOMPARE(bits(-65504), 0xFBFF);
        QCOMPARE(bits(65520), 0x7C00);
        QCOMPARE(bits(0x1p-24), 1);
        QCOMPARE(bits(1 + 0x1p-11), 0x3C00);
        for (std::uint16_t pattern = 0; pattern <= 0x7C00; ++pattern) {
            QCOMPARE(bits(static_cast<double>(std::bit_cast<Half>(pattern))), pattern);
        }
    }

    void fillsAsTheSpecSays() {
        const auto floats = filled<float>(ScalarType::Float, {.kind = Fill::Kind::Random});
        QVERIFY(std::ranges::min(floats) >= 0 && std::ranges::max(floats) < 1);
        QVERIFY(std::abs(std::accumulate(floats.begin(), floats.end(), 0.0) - 500) < 40);
        QCOMPARE(floats, filled<float>(ScalarType::Float, {.kind = Fill::Kind::Random}));
        QVERIFY(floats != filled<float>(ScalarType::Float, {.kind = Fill::Kind::Random}, "y"));

        const auto indices = filled<std::int8_t>(ScalarType::Int8, {.kind = Fill::Kind::Random, .range = {{-3, 4}}});
        QCOMPARE(std::ranges::min(indices), -3);
        QCOMPARE(std::ranges::max(indices), 4);

        auto order = filled<int>(ScalarType::Int32, {.kind = Fill::Kind::Permutation});
        QVERIFY(!std::ranges::is_sorted(order));
        std::ranges::sort(order);
        QCOMPARE(order, filled<int>(ScalarType::Int32, {.kind = Fill::Kind::Iota}));
        QCOMPARE(order.back(), 999);
        QCOMPARE(filled<std::uint64_t>(ScalarType::UInt64, {.kind = Fill::Kind::Constant, .value = -1})[9], UINT64_MAX);
    }

    void comparesOutputs() {
        const auto differ = [](const std::vector<float>& actual, const std::vector<float>& expected,
                               Tolerance tolerance = {}) {
            return describeDifference(bytesOf(actual), bytesOf(expected), ScalarType::Float, tolerance).has_value();
        };
        QVERIFY(!differ({1.00001F, 2, 1e-7F}, {1, 2, 0}));
        QVERIFY(differ({1.001F, 2, 1e30F}, {1, 2, 1e30F}));
        QVERIFY(differ({1, 2, 1e-7F}, {1, 2, 0}, {.relative = 1e-3}));
        QVERIFY(!differ({1.4F}, {1}, {.absolute = 0.5}));
        QVERIFY(differ({NAN}, {1}) && differ({1}, {NAN}) && differ({1}, {INFINITY}));
        QVERIFY(!differ({-NAN}, {NAN}));
        const std::vector<std::int64_t> large{INT64_MAX};
        VERIFY_CONTAINS(*describeDifference(bytesOf<std::int64_t>({INT64_MAX - 1}), bytesOf(large), ScalarType::Int64,
                                            {.relative = 0.1}),
                        "element 0 is 9223372036854775806");
    }

    void carriesAJobOverTheChannelUnchanged() {
        const Argument field{.name = "a\n\"b",
                             .fill = {.kind = Fill::Kind::Random, .value = -INFINITY, .range = {{2.0, INT64_MAX}}}};
        const Job job{.build = {.functions = {"k<1>"}, .defines = {{"A", ""}}, .compiler = CompilerChoice::Offline},
                      .kernel = {"k<1>", {.grid = {UINT64_MAX, 2, 3}}},
                      .setup = KernelCall{"s"},
                      .arguments = {{.kind = Argument::Kind::Struct, .fields = {field}}}};
        const std::string line = encodeRequest(Measure{.trials = {{{job, "key"}}}});
        QCOMPARE(line.find('\n'), std::string::npos);
        QVERIFY(std::get<Measure>(decodeRequest(line)).trials.at(0).subject.job == job);
        VERIFY_CONTAINS(test::messageOf<Error>([&] { decodeRequest(R"({"measure": 1})"); }), "malformed");
    }

    void cachesBinariesAndDistrustsDamage() {
        const TemporaryFolder folder;
        const CompileCache cache(folder.path());
        const Binary binary{.image = std::string("\0\xFF\n\x80", 4)};
        cache.add("a", binary);
        cache.add("b", binary);
        QCOMPARE(cache.find("a")->image, binary.image);
        std::string entry = readFile(folder.path() / "b");
        entry[entry.find("AP8")] = 'B';
        writeFile(folder.path() / "b", entry);
        QVERIFY(!cache.find("b"));
        cache.shrinkTo(0);
        QVERIFY(!cache.find("a"));
    }
};

GRIDTUNE_TEST(NumbersTest)
#include "numbers_test.moc"
