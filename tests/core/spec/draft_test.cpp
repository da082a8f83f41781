#include "spec/draft.hpp"

#include "spec/space.hpp"
#include "support/paths.hpp"
#include "support/registry.hpp"

using namespace gridtune;

class DraftTest : public QObject {
    Q_OBJECT
    const Path m_source = test::sourceFolder() / "tests/data/spec/drafts.hip";

private slots:
    void draftsAValidSpecOfEveryKernel() {
        const std::vector<std::string> kernels = kernelNames(m_source);
        QCOMPARE(kernels.size(), 12U);
        for (const std::string& kernel : kernels) {
            const Space space(parseSpec(draftSpec(m_source, kernel, "/nowhere/k.json"), "/nowhere/k.json"), {});
            QVERIFY2(space.configurations() >= 3, kernel.c_str());
            QCOMPARE(space.sources().files.size(), 1U);
        }
    }

    void guessesFromTheCode() {
        const std::vector<std::pair<std::string, std::string>> guesses{
            {"scale", R"("block_size": [64, 128, 256])"},
            {"scale", R"("name": "x", "type": "float", "count": "n", "role": "in")"},
            {"strided", "lib::strided<float, {unroll}>"},
            {"strided", R"("grid": ["grid_size"])"},
            {"matmul", R"x("grid": ["ceil_div(N, tile)", "ceil_div(M, tile)"])x"},
            {"scatter", "ceil_div(n, block_size * items)"},
            {"scatter", "permutation"},
            {"blur", R"("name": "taps", "type": "float", "count": 5)"},
            {"partial_sums", "NOT checked"},
            {"scale_rows", R"("grid": ["rows"])"}};
        for (const auto& [kernel, expected] : guesses) {
            VERIFY_CONTAINS(draftSpec(m_source, kernel, "k.json"), expected);
        }
    }

    void takesNoLoopOverATileForTheGrid() {
        const TemporaryFolder folder;
        writeFile(folder.path() / "halo.hip",
                  "__global__ void halo(const float* in, float* out, int width, int height) {"
                  "  __shared__ float tile[20]; const int x0 = blockIdx.x * 16, y = blockIdx.y;"
                  "  for (int x = threadIdx.x; x < 20; x += 16) { tile[x] = in[min(x0 + x, width - 1)]; }"
                  "  const int x = x0 + threadIdx.x;"
                  "  if (x < width && y < height) { out[y * width + x] = tile[threadIdx.x]; } }");
        const std::string draft = draftSpec(folder.path() / "halo.hip", "", "k.json");
        VERIFY_CONTAINS(draft, "\"grid\": [\"ceil_div(width, 16)\", \"height\"]");
        VERIFY_CONTAINS(draft, "\"out\", \"type\": \"float\", \"count\": \"height * width\"");
    }

    void namesAKernelWithoutItsNamespacesAttributes() {
        const TemporaryFolder folder;
        const Path source = folder.path() / "scoped.hip";
        for (const std::string head : {"a::b", "[[deprecated]] a::inline b", "a::b __attribute__((visibility(0)))"}) {
            writeFile(source, "namespace " + head + " { __global__ void k(float* x) { x[threadIdx.x] = 1; } }");
            VERIFY_CONTAINS(draftSpec(source, "", "k.json"), "\"function\": \"a::b::k\"");
        }
    }

    void takesHalfWrittenFiles() {
        const TemporaryFolder folder;
        const std::string text = readFile(m_source);
        const Path cut = folder.path() / "cut.hip";
        for (std::size_t size = 0; size < text.size(); size += 23) {
            writeFile(cut, text.substr(0, size));
            for (const std::vector<std::string> kernels = kernelNames(cut);
                 const std::string& kernel : std::span(kernels).last(kernels.empty() ? 0 : 1)) {
                QVERIFY(!parseSpec(draftSpec(cut, kernel, "k.json"), "k.json").name.empty());
            }
        }
    }
};

GRIDTUNE_TEST(DraftTest)
#include "draft_test.moc"
