#pragma once

#include <QTranslator>

#include <map>
#include <tuple>

namespace gridtune {

/// The translations in a .ts file. A compiled .qm file cannot list its texts, which MessageTranslator needs; and its
/// compiler would add Clang and LLVM to what a build has to install.
class Catalogue : public QTranslator {
public:
    explicit Catalogue(const QString& path);

    QString translate(const char* context, const char* source, const char* comment, int count) const override;
    bool isEmpty() const override { return m_texts.empty(); }
    /// Translations by their English text.
    std::map<QString, QString> textsOf(const QString& context) const;

private:
    /// By context, source and comment.
    std::map<std::tuple<QString, QString, QString>, QString> m_texts;
};

} // namespace gridtune
