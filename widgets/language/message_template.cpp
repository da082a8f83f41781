#include "language/message_template.hpp"

#include <algorithm>

namespace gridtune {
namespace {

const QRegularExpression& placeholderPattern() {
    static const QRegularExpression pattern(QStringLiteral("%([1-9])"));
    return pattern;
}

QString patternOf(const QStringList& pieces) {
    // As little as will do, taking brackets whole.
    const QString placeholder = QStringLiteral(R"(((?:[^()]|(?&brackets))*?))");
    const QString quoted = QStringLiteral("(.*?)");
    QString pattern = QRegularExpression::escape(pieces.front());
    for (qsizetype next = 1; next < pieces.size(); ++next) {
        pattern += (pieces[next].startsWith(u'\'') ? quoted : placeholder) + QRegularExpression::escape(pieces[next]);
    }
    return QRegularExpression::anchoredPattern(pattern) + R"((?(DEFINE)(?<brackets>\((?:[^()]++|(?&brackets))*+\))))";
}

} // namespace

MessageTemplate::MessageTemplate(const QString& source, QString translation)
    : m_pieces(source.split(placeholderPattern())), m_longestPiece(std::ranges::max(m_pieces, {}, &QString::size)),
      m_pattern(patternOf(m_pieces)), m_translation(std::move(translation)) {
    static const QRegularExpression word(QStringLiteral("(?<![A-Za-z])[A-Za-z]"));
    m_words = source.count(word);
    m_length = m_pieces.join(QString()).size();
}

std::optional<QStringList> MessageTemplate::match(const QString& text) const {
    if (!text.startsWith(m_pieces.front()) || !text.endsWith(m_pieces.back()) || !mayOccurIn(text)) {
        return std::nullopt;
    }
    const QRegularExpressionMatch found = m_pattern.match(text);
    return found.hasMatch() ? std::optional(found.capturedTexts().mid(1, m_pieces.size() - 1)) : std::nullopt;
}

QString MessageTemplate::translation(const QStringList& placeholders) const {
    // In one pass, since a placeholder's own text may hold "%2".
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& found : placeholderPattern().globalMatch(m_translation)) {
        text +=
            m_translation.mid(done, found.capturedStart() - done) + placeholders.value(found.captured(1).toInt() - 1);
        done = found.capturedEnd();
    }
    return text + m_translation.mid(done);
}

bool MessageTemplate::isQuoted(qsizetype placeholder) const {
    const QString& before = m_pieces[placeholder];
    return before.endsWith(u'\'') || before.endsWith(u'"') || before.endsWith(u'`');
}

} // namespace gridtune
