#include "gui/spec/spec_files.hpp"

#include "formats/t1/t1_file.hpp"
#include "gui/file_dialogs.hpp"
#include "qt_text.hpp"
#include "shell/selection_text.hpp"
#include "store/study_file.hpp"

#include <QFileInfo>
#include <QStringDecoder>

namespace gridtune {
namespace {

constexpr std::string_view commandTemplate = R"json({
  "version": 1,
  "name": "copy",
  "command": {
    // Your program, then one argument in each item. {name} is a value of a parameter, a case or a label.
    // To read a figure from its output, rather than take its wall time, add:
    //   "metrics": { "gflops": { "regex": "gflops: ([0-9.]+)", "better": "higher" } },
    "argv": ["dd", "if=/dev/zero", "of=/dev/null", "iflag=count_bytes", "count={bytes}", "bs={block}"]
  },
  // To compare builds, start argv with "{build}/bench", and add:
  //   "labels": { "main": { "build": "../main" }, "branch": { "build": "../branch" } },
  "cases": [{ "bytes": 64000000 }, { "bytes": 256000000 }],
  "parameters": { "block": [4096, 65536, 1048576] },
  "repeats": 7
}
)json";

Path studyBeside(Path spec) {
    return spec.replace_extension(studyExtension);
}

bool isTaken(const Path& path) {
    const QFileInfo file(pathText(path));
    return file.exists() || file.isSymLink();
}

void takeUnusedName(OpenSpec& draft, const std::string& stem) {
    draft.namesake = isTaken(draft.path) ? draft.path : Path();
    for (int number = 2; isTaken(draft.path) || isTaken(studyBeside(draft.path)); ++number) {
        draft.path.replace_filename(stem + "-" + std::to_string(number) + ".json");
    }
    draft.study = studyBeside(draft.path);
}

QString keepCharacters(QString text, QStringView alsoAllowed) {
    return text.removeIf([&](QChar c) { return !c.isLetterOrNumber() && !alsoAllowed.contains(c); });
}

/// A profiler also names the scopes that macros and including files add, and ncu by default names none.
QString asSourceNamesIt(const QString& kernel, QStringList defined) {
    defined.removeIf([&](const QString& name) { return name.section(u':', -1) != kernel.section(u':', -1); });
    return defined.size() == 1 ? defined.first() : kernel;
}

} // namespace

OpenSpec readSpecFile(const Path& path, const Path& study) {
    if (isT1File(path)) {
        OpenSpec draft{.path = specBesideT1(path)};
        takeUnusedName(draft, draft.path.stem().string());
        draft.text = toQString(specFromT1(path, draft.path).text);
        return draft;
    }
    const std::string bytes = readFile(path);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return {.path = path,
            .study = study.empty() ? studyBeside(path) : study,
            .text = decoder.decode(bytes),
            .onDisk = bytes};
}

OpenSpec draftSpecFile(const Path& source, const QString& kernel, const Path& path, const KnownLaunch& launch) {
    OpenSpec draft{.path = path, .source = source, .kernels = toQStrings(kernelNames(source)), .launch = launch};
    draft.kernel = kernel.isEmpty() ? draft.kernels.value(0) : asSourceNamesIt(kernel, draft.kernels);
    if (path.empty()) {
        const std::string stem = draft.kernels.size() > 1
                                     ? keepCharacters(draft.kernel.section(u':', -1), u"_").toStdString()
                                     : source.stem().string();
        draft.path = source.parent_path() / (stem + ".json");
        takeUnusedName(draft, stem);
    }
    draft.study = studyBeside(draft.path);
    draft.text = toQString(draftSpec(source, draft.kernel.toStdString(), draft.path, launch));
    return draft;
}

OpenSpec draftCommandSpec(const Path& path) {
    return {.path = path, .study = studyBeside(path), .text = toQString(commandTemplate)};
}

} // namespace gridtune
