#include "language/catalogue.hpp"

#include <QFile>
#include <QXmlStreamReader>

namespace gridtune {

Catalogue::Catalogue(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return;
    }
    QString context;
    QString source;
    QString comment;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
            comment.clear();
        } else if (xml.name() == u"comment") {
            comment = xml.readElementText();
        } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute(QLatin1String("type"))) {
            m_texts[{context, source, comment}] = xml.readElementText();
        }
    }
}

QString Catalogue::translate(const char* context, const char* source, const char* comment, int /*count*/) const {
    const auto found =
        m_texts.find({QString::fromUtf8(context), QString::fromUtf8(source), QString::fromUtf8(comment)});
    return found == m_texts.end() ? QString() : found->second;
}

std::map<QString, QString> Catalogue::textsOf(const QString& context) const {
    std::map<QString, QString> texts;
    for (const auto& [key, translation] : m_texts) {
        if (std::get<0>(key) == context) {
            texts[std::get<1>(key)] = translation;
        }
    }
    return texts;
}

} // namespace gridtune
