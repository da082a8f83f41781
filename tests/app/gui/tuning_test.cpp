#include "window_driver.hpp"

#include "gui/file_dialogs.hpp"
#include "shell/notice_bar.hpp"
#include "spec_editor/code_editor.hpp"
#include "store/study_file.hpp"
#include "support/process.hpp"
#include "support/registry.hpp"
#include "support/text.hpp"

#include <QDir>
#include <QLabel>

using namespace gridtune;
using test::eventually;
using test::WindowDriver;

namespace {

constexpr std::string_view fillKernel = R"(#include <hip/hip_runtime.h>
__global__ void fill(float* y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = i;
}
)";

/// Never ends for any block size but 64.
constexpr std::string_view hangingKernel = R"(#include <hip/hip_runtime.h>
__global__ void fill(float* y, int n) {
    for (volatile int spin = blockDim.x; spin != 64;) {}
}
)";

Path writeFillSpec(const Path& folder, std::string_view kernel) {
    writeFile(folder / "fill.hip", kernel);
    writeFile(folder / "fill.json", R"json({"version": 1, "name": "fill", "timeout_s": 3000,
"kernel": {"source": "fill.hip", "function": "fill"},
"parameters": {"block_size": [64, 128]},
"default": {"block_size": 64},
"launch": {"block": ["block_size"], "grid": ["ceil_div(1024, block_size)"]},
"arguments": [{"name": "y", "type": "float", "count": 1024, "role": "out"}, {"name": "n", "type": "int", "value": 1024}]
})json");
    return folder / "fill.json";
}

std::string childProcesses() {
    std::string children;
    for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task")) {
        QFile list(pathText(thread.path() / "children"));
        children += list.open(QIODevice::ReadOnly) ? list.readAll().toStdString() : "";
    }
    return children;
}

bool awaitVerdict(const WindowDriver& user, const QString& part) {
    return eventually([&] { return user.find<NoticeBar>("specVerdict")->message().contains(part); });
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT
private slots:
    void exportsTheCellPickedInAnExample() {
        const TemporaryFolder out;
        WindowDriver user;
        QVERIFY(user.click("runCard"));
        QVERIFY2(user.awaitResults(), user.notice().c_str());
        VERIFY_CONTAINS(user.status(), "Finished");
        QCOMPARE(user.window.size(), QSize(1280, 800));

        // The slowest config, which no policy would choose.
        const Ranking ranking = *user.window.document().shown();
        const Fields picked = ranking.sweep().configs.at(ranking.leaders(1000).back());
        QVERIFY(user.pickCell(picked));
        QCOMPARE(user.pick(), toText(picked));
        QVERIFY(user.beginExport(out.path(), HeaderStyle::Cpp));
        QVERIFY(user.click("exportButton"));
        QVERIFY(eventually([&] { return user.notice().starts_with("Exported"); }));

        std::string check = "#include \"triad_config.hpp\"\n";
        for (const Field& field : picked) {
            check += "static_assert(tuned::triad::for_arch(\"" + ranking.sweep().target.arch + "\")." + field.name +
                     " == " + toText(field.value) + ");\n";
        }
        writeFile(out.path() / "check.cpp", check);
        const ProcessResult compiled = runProcess({"g++", "-std=c++17", "-fsyntax-only", out.path() / "check.cpp"});
        QVERIFY2(compiled.end.succeeded(), compiled.output.c_str());
    }

    void draftsASpecAndMarksItsErrors() {
        const TemporaryFolder temporary;
        const Path folder = temporary.path() / "my <b>kernels";
        const std::string existing = readFile(writeFillSpec(folder, fillKernel));
        WindowDriver user;
        user.drop({folder / "fill.hip"});
        QVERIFY(awaitVerdict(user, "Configs:"));
        VERIFY_CONTAINS(user.notice(), "fill.json exists already");
        VERIFY_CONTAINS(user.find<QLabel>("specCommand")->text().toStdString(),
                        "sweep '" + (folder / "fill-2.json").string() + "' -o");
        QCOMPARE(QDir(pathText(folder)).entryList(QDir::Files).size(), 2);

        auto* editor = user.find<CodeEditor>("specText");
        QVERIFY(editor->find("\"parameters"));
        const int line = editor->textCursor().blockNumber() + 1;
        QTest::keyClicks(editor, "\"paramters");
        QVERIFY(awaitVerdict(user, QStringLiteral("Line %1:").arg(line)));
        QCOMPARE(editor->errorLine(), line);
        user.press(Qt::Key_F5);
        QVERIFY(!user.window.workbench().runner.isRunning());

        user.answerNextQuestion("Cancel");
        QVERIFY(!user.window.close());
        QVERIFY(user.asked.contains("fill-2.json"));

        QTest::keyClick(editor, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(awaitVerdict(user, "Configs:"));
        QCOMPARE(editor->errorLine(), 0);
        QVERIFY(user.click("specRun"));
        QVERIFY(eventually([&] { return user.window.document().shown() && user.window.document().shown()->best(); }));
        QCOMPARE(readFile(folder / "fill.json"), existing);
        QCOMPARE(readFile(folder / "fill-2.json"), editor->toPlainText().toStdString());
    }

    void resumesAnOpenedStudyAndKeepsItsPick() {
        const TemporaryFolder folder;
        const Fields picked{{"block_size", 128}};
        {
            WindowDriver user;
            user.drop({writeFillSpec(folder.path(), fillKernel)});
            QVERIFY(awaitVerdict(user, "Measurements: 2"));
            QVERIFY(user.click("specRun"));
            QVERIFY2(user.awaitResults(), user.notice().c_str());
            QVERIFY(user.pickCell(picked));
            user.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(user.pick(), "");
            user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(user.pick(), toText(picked));
            QVERIFY(user.window.close());
        }
        WindowDriver user;
        user.window.workbench().open(user.window.workbench().recent.entries().front());
        QVERIFY2(user.awaitResults(), user.notice().c_str());
        QCOMPARE(user.pick(), toText(picked));

        auto* editor = user.find<CodeEditor>("specText");
        user.press(Qt::Key_F4);
        QVERIFY(editor->find("[64, "));
        QTest::keyClicks(editor, "[32, 64, ");
        user.press(Qt::Key_F5);
        QVERIFY2(user.awaitResults(), user.notice().c_str());
        VERIFY_CONTAINS(user.status(), "2 reused");
        QCOMPARE(user.pick(), toText(picked));
        user.press(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY2(user.awaitResults(), user.notice().c_str());
        VERIFY_CONTAINS(user.status(), "3 measured");
    }

    void stopsInsideAHungKernelAndLeavesNoWorker() {
        const TemporaryFolder folder;
        {
            WindowDriver user;
            user.drop({writeFillSpec(folder.path(), hangingKernel)});
            QVERIFY(user.click("specRun"));
            QVERIFY(eventually([&] { return user.status().find("1 of 2") != std::string::npos; }));
            user.press(Qt::Key_F5, Qt::ShiftModifier);
            QVERIFY2(user.awaitResults(), user.notice().c_str());
            VERIFY_CONTAINS(user.status(), "Stopped at 1 of 2");
            QCOMPARE(readStudy(folder.path() / "fill.gridtune").sweeps.at(0).measurements.size(), 1U);

            user.press(Qt::Key_F5);
            QVERIFY(eventually([] { return !childProcesses().empty(); }));
            QVERIFY(user.window.close());
        }
        QCOMPARE(childProcesses(), "");
    }

    void blamesTheSpecWhenTheGridLeavesWorkUndone() {
        const TemporaryFolder folder;
        const Path spec = writeFillSpec(folder.path(), fillKernel);
        writeFile(spec, replaceAll(replaceAll(readFile(spec), "ceil_div(1024, block_size)", "1"), "[64, 128]",
                                   "[64, 128, 256]"));
        WindowDriver user;
        user.drop({spec});
        QVERIFY(user.click("specRun"));
        QVERIFY2(user.awaitResults(), user.notice().c_str());
        VERIFY_CONTAINS(user.notice(), "2 of 3 measurements crashed or gave a wrong result");
        VERIFY_CONTAINS(user.status(), "why it failed");
    }

    void showsACompileErrorWithoutBlocking() {
        const TemporaryFolder folder;
        WindowDriver user;
        user.drop({writeFillSpec(folder.path(), replaceAll(std::string(fillKernel), "= i;", "= undeclared;"))});
        QVERIFY(user.click("specRun"));
        QVERIFY(!user.awaitResults());
        VERIFY_CONTAINS(user.notice(), "fill.hip:4");
        QVERIFY(QApplication::activeModalWidget() == nullptr);
    }
};

GRIDTUNE_TEST(TuningTest)
#include "tuning_test.moc"
