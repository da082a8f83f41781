#include "qt_text.hpp"

#include <QCoreApplication>

namespace gridtune {

QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString plainAsHtml(const QString& text) {
    return QStringLiteral("<span style=\"white-space: pre-wrap\">%1</span>").arg(text.toHtmlEscaped());
}

QString asMenuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QString statusText(Status status) {
    switch (status) {
    case Status::Ok:
        return QCoreApplication::translate("Status", "ok");
    case Status::Invalid:
        return QCoreApplication::translate("Status", "cannot be launched");
    case Status::CompileFailed:
        return QCoreApplication::translate("Status", "compile failed");
    case Status::RuntimeFailed:
        return QCoreApplication::translate("Status", "run failed");
    case Status::Timeout:
        return QCoreApplication::translate("Status", "timed out");
    case Status::WrongResult:
        return QCoreApplication::translate("Status", "wrong result");
    }
    return {};
}

} // namespace gridtune
