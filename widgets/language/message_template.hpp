#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace gridtune {

/// One sentence or phrase of the core, such as "%1 has no feature '%2'", with its translation.
class MessageTemplate {
public:
    MessageTemplate(const QString& source, QString translation);

    /// A quick test that holds for any text of which a part matches.
    bool mayOccurIn(const QString& text) const { return text.contains(m_longestPiece); }
    /// What stands in each placeholder, if all of `text` has this form. No bracket, word or number is cut in two.
    std::optional<QStringList> match(const QString& text) const;
    QString translation(const QStringList& placeholders) const;

    /// Whether that placeholder, from 0, stands in quotes, as users' text does.
    bool isQuoted(qsizetype placeholder) const;
    bool startsWithPlaceholder() const { return m_pieces.front().isEmpty(); }
    /// These two leave out the placeholders.
    qsizetype words() const { return m_words; }
    qsizetype length() const { return m_length; }

private:
    /// The text around the placeholders.
    QStringList m_pieces;
    QString m_longestPiece;
    qsizetype m_words = 0;
    qsizetype m_length = 0;
    QRegularExpression m_pattern;
    QString m_translation;
};

} // namespace gridtune
