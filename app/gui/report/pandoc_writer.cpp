#include "export/zip.hpp"
#include "gui/report/writers.hpp"
#include "language/language.hpp"
#include "model/error.hpp"
#include "qt_text.hpp"
#include "support/embedded.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace gridtune::report {
namespace {

/// Styles, page size and page numbers. Pandoc takes the other parts of a document from its own.
std::string defaultWordTemplate() {
    const auto part = [](const std::string& name) { return std::string(embeddedFile("resources/report/" + name)); };
    return zipOf({{"[Content_Types].xml", part("word_content_types.xml")},
                  {"word/_rels/document.xml.rels", part("word_relations.xml")},
                  {"word/document.xml", part("word_document.xml")},
                  {"word/footer1.xml", part("word_footer.xml")},
                  {"word/styles.xml", part("word_styles.xml")}});
}

/// Pandoc cannot ask for it, and LibreOffice does not take it from a table's style.
std::string withUnsplitRows(std::string_view docx) {
    std::vector<SourceFile> parts = filesOfZip(docx);
    for (auto& [name, text] : parts) {
        if (name == "word/document.xml") {
            text = replaceAll(replaceAll(text, "<w:trPr>", "<w:trPr><w:cantSplit/>"), "<w:tr><w:tc>",
                              "<w:tr><w:trPr><w:cantSplit/></w:trPr><w:tc>");
        }
    }
    return zipOf(parts);
}

/// TeX breaks no name, and would print a long one across the next columns. Pandoc passes a zero-width space on to it.
void markBreaksInNames(QString& text) {
    constexpr qsizetype longestWhole = 12;
    QStringList words = text.split(u' ');
    for (QString& word : words) {
        qsizetype run = 0;
        for (qsizetype i = 0; word.size() > longestWhole && i + 1 < word.size(); ++i) {
            run = word[i].isLetterOrNumber() ? run + 1 : 0;
            if (word[i] == u'_' || run > longestWhole) {
                word.insert(++i, u'\u200b');
                run = 0;
            }
        }
    }
    text = words.join(u' ');
}

Report withBreakableNames(Report report) {
    for (Block& block : report.blocks) {
        if (auto* table = std::get_if<Table>(&block)) {
            std::ranges::for_each(table->columns, markBreaksInNames, &Table::Column::title);
            for (Table::Row& row : table->rows) {
                std::ranges::for_each(row.cells, markBreaksInNames);
            }
        }
    }
    return report;
}

/// Its name stands in \includegraphics, where few characters are safe.
QString figureFolderOf(const Path& file) {
    return toQString(file.stem().string()).replace(QRegularExpression("[^A-Za-z0-9]"), "-") + "-figures";
}

std::vector<std::string> formatArguments(const Destination& destination, const Path& scratch) {
    const Path given = destination.templateFile.empty() ? Path() : std::filesystem::absolute(destination.templateFile);
    if (destination.format == Format::Docx) {
        const Path styles = scratch / "template.docx";
        writeFile(styles, given.empty() ? defaultWordTemplate() : readFile(given));
        return {"--to=docx", "--reference-doc=" + styles.string()};
    }
    if (!given.empty()) {
        return {"--to=latex", "--template=" + given.string()};
    }
    writeFile(scratch / "preamble.tex", embeddedFile("resources/report/preamble.tex"));
    // Other languages need packages that few have, and pandoc gives babel no name for Chinese.
    return {"--to=latex",
            "--standalone",
            "--metadata=lang:en",
            "--variable=papersize:a4",
            "--variable=geometry:margin=2cm",
            "--include-in-header=" + (scratch / "preamble.tex").string()};
}

} // namespace

std::vector<Path> writeThroughPandoc(const Report& report, const Destination& destination) {
    const TemporaryFolder scratch;
    const QString folder = figureFolderOf(destination.file);
    std::vector<Path> figures;
    for (const Block& block : report.blocks) {
        if (const auto* figure = std::get_if<Figure>(&block)) {
            figures.emplace_back(figureFile(folder, static_cast<int>(figures.size()) + 1).toStdString());
            writeFile(scratch.path() / figures.back(), figure->png.toStdString());
        }
    }
    // Pandoc reads no syntax of its own, such as TeX's, out of the text of an HTML page.
    const Path input = scratch.path() / "report.html";
    const Path output = scratch.path() / "report.out";
    const bool isLatex = destination.format == Format::Latex;
    writeFile(input, htmlForPandoc(isLatex ? withBreakableNames(report) : report, folder).toStdString());
    std::vector<std::string> command{"pandoc", "--from=html", "--resource-path=" + scratch.path().string(),
                                     "--output=" + output.string(), input.string()};
    std::ranges::move(formatArguments(destination, scratch.path()), std::back_inserter(command));
    if (const ProcessResult run = runProcess(command, {"LC_ALL=C.UTF-8"}); !run.end.succeeded()) {
        throw Error(QCoreApplication::translate("Report", "pandoc could not write the report (%1):\n%2")
                        .arg(translatedMessage(run.end.describe()), toQString(trim(run.output)))
                        .toStdString());
    }
    std::vector<Path> written{destination.file};
    for (const Path& figure : isLatex ? figures : std::vector<Path>()) {
        writeFile(written.emplace_back(destination.file.parent_path() / figure), readFile(scratch.path() / figure));
    }
    writeFile(destination.file, isLatex ? readFile(output) : withUnsplitRows(readFile(output)));
    return written;
}

} // namespace gridtune::report
