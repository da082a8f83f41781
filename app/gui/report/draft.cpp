#include "gui/report/draft.hpp"

#include "language/language.hpp"
#include "qt_text.hpp"
#include "shell/selection_text.hpp"

namespace gridtune::report {

void Draft::add(Block block) {
    if (material.stop.stop_requested()) {
        throw Cancelled();
    }
    body.push_back(std::move(block));
}

void Draft::addTable(Table table, std::size_t of) {
    if (table.rows.empty()) {
        return;
    }
    if (table.rows.size() < of) {
        table.caption += u' ' + Words::tr("The first %1 of %2 are shown.").arg(table.rows.size()).arg(of);
    }
    table.dropEmptyColumns();
    add(std::move(table));
}

void Draft::addNote(const QString& text) {
    if (!text.trimmed().isEmpty()) {
        add(Paragraph{text.trimmed(), true});
    }
}

void Draft::find(const QString& lead, const QString& text) {
    findings.items.push_back({lead + u':', text});
}

void Draft::warn(const std::vector<std::string>& texts, const std::string& about) {
    for (const std::string& text : texts) {
        const QString sentence = (about.empty() ? QString() : toQString(about) + ": ") + translatedMessage(text);
        warnings << (sentence.endsWith(u'.') || sentence.endsWith(u'。') ? sentence : Words::tr("%1.").arg(sentence));
    }
}

std::size_t Draft::limit(std::size_t count, std::size_t most) const {
    return material.everything ? count : std::min(count, most);
}

QString sweepTitle(const Selection& selection) {
    const QString group = shortened(selection.ranking.sweep().group);
    return selection.target == "unknown" ? group : Words::tr("%1 on %2").arg(group, targetTitle(selection));
}

QString percentText(double fraction) {
    const bool isNearAnEnd = fraction < 0.095 || (fraction > 0.995 && fraction < 0.9995);
    return QString::number(100 * fraction, 'f', isNearAnEnd ? 1 : 0) + u'%';
}

QString counted(std::size_t count, const QString& one, const QString& many) {
    return (count == 1 ? one : many).arg(count);
}

QString shortened(std::string_view name) {
    const QString text = toQString(name);
    // A generated kernel's name is one word, whose start tells the most.
    const auto [start, end] = text.contains(u' ') ? std::pair(70, 70) : std::pair(54, 18);
    return text.size() <= start + end ? text : text.left(start) + u'…' + text.right(end);
}

QString unknownText() {
    return Words::tr("unknown");
}

} // namespace gridtune::report
