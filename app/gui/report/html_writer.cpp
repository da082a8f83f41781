#include "gui/report/writers.hpp"
#include "language/language.hpp"
#include "qt_text.hpp"
#include "support/embedded.hpp"

#include <QCoreApplication>

#include <cmath>

namespace gridtune::report {
namespace {

QString escaped(const QString& text) {
    return oneLine(text).toHtmlEscaped();
}

/// The only way by which text enters the page.
QString element(const char* tag, const QString& text, const QString& attributes = {}) {
    return QStringLiteral("<%1%2>%3</%1>").arg(QLatin1String(tag), attributes, escaped(text));
}

class HtmlBody {
    Q_DECLARE_TR_FUNCTIONS(Report)
public:
    /// With no folder, figures stand in the page.
    HtmlBody(const Report& report, QString figureFolder) : m_figureFolder(std::move(figureFolder)) {
        for (const Block& block : report.blocks) {
            std::visit([this](const auto& each) { add(each); }, block);
            html += u'\n';
        }
    }

    QString html;

private:
    void add(const Heading& heading) { html += element(heading.level == 1 ? "h1" : "h2", heading.text); }

    void add(const Paragraph& paragraph) {
        const QString text = element("p", paragraph.text);
        html += paragraph.isNote ? R"(<div class="note" data-custom-style="Note">)" + text + "</div>" : text;
    }

    void add(const Points& points) {
        html += "<ul>\n";
        for (const Point& point : points.items) {
            const QString lead = point.lead.isEmpty() ? QString() : element("strong", point.lead) + u' ';
            html += "<li><p>" + lead + escaped(point.text) + "</p></li>\n";
        }
        html += "</ul>";
    }

    void add(const Table& table) {
        html += "<table>" + element("caption", tr("Table %1. %2").arg(++m_tables).arg(table.caption)) + "<colgroup>";
        // Word and LaTeX need the widths, and their fonts are unknown here, so letters are counted.
        constexpr double lettersAcross = 105;
        const auto letters = [](const QString& text, bool bold) {
            return static_cast<double>(text.size()) * (bold ? 1.1 : 1) + 3;
        };
        for (const double share : table.shares(lettersAcross, letters)) {
            html += QStringLiteral(R"(<col style="width: %1%">)").arg(std::floor(1000 * share) / 10, 0, 'f', 1);
        }
        const auto alignment = [&](qsizetype column) {
            return QStringLiteral(R"( style="text-align: %1")").arg(table.columns[column].isNumeric ? "right" : "left");
        };
        html += "</colgroup>\n<thead><tr>";
        for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
            html += element("th", table.columns[column].title, alignment(column));
        }
        html += "</tr></thead>\n<tbody>\n";
        for (const Table::Row& row : table.rows) {
            html += "<tr>";
            for (qsizetype column = 0; column < row.cells.size(); ++column) {
                const QString& text = row.cells[column];
                html += "<td" + alignment(column) + ">" +
                        (row.standsOut && !text.isEmpty() ? element("strong", text) : escaped(text)) + "</td>";
            }
            html += "</tr>\n";
        }
        html += "</tbody></table>";
    }

    void add(const Figure& figure) {
        const QString caption = tr("Figure %1. %2").arg(++m_figures).arg(figure.caption);
        const QString source = m_figureFolder.isEmpty() ? "data:image/png;base64," + figure.png.toBase64()
                                                        : figureFile(m_figureFolder, m_figures);
        // Pandoc sets a caption only under a picture that stands alone, and LaTeX would number and float that.
        html +=
            QStringLiteral(
                R"(<div class="figure" data-custom-style="Captioned Figure"><p><img src="%1" alt="" width="%2%"></p></div>)")
                .arg(source, QString::number(qRound(96 * figure.share())));
        html += R"(<div class="caption" data-custom-style="Image Caption">)" + element("p", caption) + "</div>";
    }

    QString m_figureFolder;
    int m_tables = 0;
    int m_figures = 0;
};

QByteArray htmlPage(const Report& report, const QString& head, const QString& body) {
    const QString language = toQString(currentLanguage().code).replace(u'_', u'-');
    return ("<!DOCTYPE html>\n<html lang=\"" + language + "\">\n<head>\n<meta charset=\"utf-8\">\n" +
            element("title", report.title) + u'\n' + head + "</head>\n<body>\n" + body + "</body>\n</html>\n")
        .toUtf8();
}

} // namespace

QByteArray htmlOf(const Report& report) {
    const QString head =
        R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">)"
        "\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<style>\n" +
        toQString(embeddedFile("resources/report/report.css")) + "</style>\n";
    const QString title = "<header>" + element("p", report.title, R"( class="title")") +
                          element("p", report.subtitle, R"( class="note")") + "</header>\n";
    return htmlPage(report, head, title + HtmlBody(report, {}).html);
}

QByteArray htmlForPandoc(const Report& report, const QString& figureFolder) {
    return htmlPage(report, R"(<meta name="subtitle" content=")" + escaped(report.subtitle) + "\">\n",
                    HtmlBody(report, figureFolder).html);
}

QString figureFile(const QString& folder, int number) {
    return folder + QStringLiteral("/figure%1.png").arg(number);
}

} // namespace gridtune::report
