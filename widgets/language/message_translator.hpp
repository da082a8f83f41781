#pragma once

#include "language/message_template.hpp"

#include <QCoreApplication>

#include <map>
#include <vector>

namespace gridtune {

/// Translates the core's finished English messages by recognising the templates that they were made from. The core
/// thus needs no language, and what it stores or sends cannot depend on one. Names and numbers are only ever copied.
class MessageTranslator {
    Q_DECLARE_TR_FUNCTIONS(MessageTranslator)
public:
    /// Translations by their English template.
    explicit MessageTranslator(const std::map<QString, QString>& templates);

    /// Sentence by sentence. Any thread may call it.
    QString translate(const QString& message) const;

private:
    QString translateLine(const QString& line, qsizetype fewestWords) const;

    std::vector<MessageTemplate> m_templates;
};

} // namespace gridtune
