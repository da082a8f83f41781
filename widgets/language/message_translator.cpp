#include "language/message_translator.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// A template with fewer words, such as "%1 on %2", fits much that it was not made for.
constexpr qsizetype sureWords = 3;
/// These bound the work, which grows with the cube of a sentence's clauses.
constexpr qsizetype longestSentence = 2000;
constexpr std::size_t mostCuts = 12;

struct Reading {
    QString text;
    /// How many characters of the English came from templates. With 0, `text` is the English.
    qsizetype recognised = 0;
};

bool holds(const QString& text, const QRegularExpression& pattern) {
    return pattern.match(text).hasMatch();
}

/// Whether a short template, which `text` fits with these placeholders, is likely to have made it.
bool isPlausible(const MessageTemplate& form, const QString& text, const std::vector<Reading>& placeholders) {
    static const QRegularExpression prose(QStringLiteral("(^| )[a-z]{2,} [a-z]{2,}( |$)"));
    static const QRegularExpression figureOrCode(QStringLiteral("[^A-Za-z ]|[A-Z]{2}|^host$"));
    static const QRegularExpression fileName(QStringLiteral(R"(\.[A-Za-z]\w*(:\d+)*$)"));
    const auto count = [&](const QRegularExpression& pattern) {
        return std::ranges::count_if(
            placeholders, [&](const Reading& each) { return !each.recognised && holds(each.text, pattern); });
    };
    if (count(prose) > 0 || form.words() > 1 || placeholders.empty()) {
        return count(prose) == 0;
    }
    // One word, such as "in", may well be part of a kernel's or a file's name.
    if (text.startsWith(u'/') || count(fileName) > 0) {
        return count(fileName) == std::ssize(placeholders);
    }
    return count(figureOrCode) > 0 || std::ranges::any_of(placeholders, &Reading::recognised);
}

/// Where `text` has one of `marks` and then a space, outside brackets and quotes.
std::vector<qsizetype> cutsAt(const QString& text, QStringView marks) {
    std::vector<qsizetype> cuts;
    int depth = 0;
    bool quoted = false;
    for (qsizetype at = 0; at + 1 < text.size() && cuts.size() < mostCuts; ++at) {
        const QChar letter = text[at];
        if (letter == u'\'' && (quoted ? !text[at + 1].isLetter() : at == 0 || !text[at - 1].isLetter())) {
            quoted = !quoted;
        } else if (!quoted) {
            depth += (letter == u'(') - (letter == u')');
        }
        if (depth == 0 && !quoted && text[at + 1] == u' ' && (marks.isEmpty() || marks.contains(letter))) {
            cuts.push_back(at + 1);
        }
    }
    return cuts;
}

/// Finds the way of reading one sentence in which templates account for the most of it.
class SentenceReader {
public:
    SentenceReader(const std::vector<MessageTemplate>& templates, const QString& sentence, qsizetype fewestWords) {
        for (const MessageTemplate& form : templates) {
            if (form.words() >= fewestWords && form.mayOccurIn(sentence)) {
                m_candidates.push_back(&form);
            }
        }
    }

    Reading read(const QString& text) {
        if (const auto known = m_readings.find(text); known != m_readings.end()) {
            return known->second;
        }
        Reading best{text};
        if (std::ranges::any_of(m_candidates, [&](const MessageTemplate* form) { return form->mayOccurIn(text); })) {
            // Clauses come first, and so win a tie: "file:3: " then stays in front, and out of a placeholder.
            keepBetter(best, asClauses(text));
            for (const MessageTemplate* form : m_candidates) {
                keepBetter(best, asTemplate(*form, text));
            }
            keepBetter(best, asPair(text));
            keepBetter(best, asWrapped(text, u" ", u""));
            keepBetter(best, asWrapped(text, u"(", u")"));
        }
        return m_readings[text] = best;
    }

private:
    static void keepBetter(Reading& best, Reading other) {
        if (other.recognised > best.recognised) {
            best = std::move(other);
        }
    }

    Reading asTemplate(const MessageTemplate& form, const QString& text) {
        const auto captured = form.match(text);
        // What stands before a colon is a clause of its own.
        if (!captured || (form.startsWithPlaceholder() && !cutsAt(captured->front(), u":").empty())) {
            return {};
        }
        std::vector<Reading> placeholders;
        QStringList texts;
        qsizetype recognised = form.length();
        for (const QString& part : *captured) {
            placeholders.push_back(form.isQuoted(texts.size()) ? Reading{part} : read(part));
            texts << placeholders.back().text;
            recognised += placeholders.back().recognised;
        }
        const bool fits = form.words() >= sureWords || isPlausible(form, text, placeholders);
        return fits ? Reading{form.translation(texts), recognised} : Reading();
    }

    Reading asClauses(const QString& text) {
        Reading best;
        for (const qsizetype space : cutsAt(text, u":;,")) {
            const Reading first = read(text.left(space - 1));
            const Reading second = read(text.mid(space + 1));
            const QChar mark = text[space - 1];
            const QString joint = second.recognised == 0 ? text.mid(space - 1, 2)
                                  : mark == u':'         ? MessageTranslator::tr(": ")
                                  : mark == u';'         ? MessageTranslator::tr("; ")
                                                         : MessageTranslator::tr(", ");
            keepBetter(best, {first.text + joint + second.text, first.recognised + second.recognised});
        }
        return best;
    }

    /// A phrase beside another, or beside a figure: "threads per block 64 → 128".
    Reading asPair(const QString& text) {
        static const QRegularExpression figure(QStringLiteral(R"(^[<>(]?\d(?!.*[a-z]{3}))"));
        const auto fits = [](const Reading& part) { return part.recognised > 0 || holds(part.text, figure); };
        Reading best;
        for (const qsizetype space : cutsAt(text, {})) {
            const Reading first = read(text.left(space));
            const Reading second = fits(first) ? read(text.mid(space + 1)) : Reading();
            if (fits(second)) {
                keepBetter(best, {first.text + u' ' + second.text, first.recognised + second.recognised});
            }
        }
        return best;
    }

    /// A phrase in brackets; or one that may be left out, and so brings its own space: " in the case n=1".
    Reading asWrapped(const QString& text, QStringView before, QStringView after) {
        if (!text.startsWith(before) || !text.endsWith(after)) {
            return {};
        }
        const Reading inner = read(text.mid(before.size()).chopped(after.size()));
        return {before.toString() + inner.text + after.toString(), inner.recognised};
    }

    std::vector<const MessageTemplate*> m_candidates;
    std::map<QString, Reading> m_readings;
};

} // namespace

MessageTranslator::MessageTranslator(const std::map<QString, QString>& templates) {
    m_templates.reserve(templates.size());
    for (const auto& [source, translation] : templates) {
        m_templates.emplace_back(source, translation);
    }
    // The earlier one wins a tie. A placeholder at the start would take in the words of the sentence around it.
    std::ranges::stable_sort(m_templates, {}, [](const MessageTemplate& form) {
        return std::pair(form.startsWithPlaceholder(), -form.length());
    });
}

QString MessageTranslator::translate(const QString& message) const {
    static const QRegularExpression compilerOutput(QStringLiteral(R"(^\s|\b(error|warning|note): )"));
    QStringList lines = message.split(u'\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        // Later lines often quote another program.
        if (index == 0 || !holds(lines[index], compilerOutput)) {
            lines[index] = translateLine(lines[index], index == 0 ? 1 : sureWords);
        }
    }
    return lines.join(u'\n');
}

QString MessageTranslator::translateLine(const QString& line, qsizetype fewestWords) const {
    // scripts/catalogues/core_messages.py cuts the templates at the same places.
    static const QRegularExpression sentences(QStringLiteral(R"((.+?)((?<![ .])\.(?: +|$)|(?<=\?) |$))"));
    QString text;
    for (const QRegularExpressionMatch& found : sentences.globalMatch(line)) {
        const QString sentence = found.captured(1);
        const QString end = found.captured(2);
        const Reading reading = sentence.size() <= longestSentence
                                    ? SentenceReader(m_templates, sentence, fewestWords).read(sentence)
                                    : Reading{sentence};
        const bool hasOwnEnd = reading.recognised > 0 && end.startsWith(u'.');
        text += reading.text + (!hasOwnEnd ? end : end.size() > 1 ? tr(". ") : tr("."));
    }
    return text;
}

} // namespace gridtune
