#include "shell/decimal_box.hpp"

#include "language/language.hpp"

#include <QRegularExpression>

namespace gridtune {
namespace {

QString withoutCommas(QString text) {
    static const QRegularExpression thousands(QStringLiteral(",(?=\\d{3})"));
    if (!currentLanguage().hasDecimalComma) {
        text.remove(thousands);
    }
    return text.replace(u',', u'.');
}

} // namespace

QValidator::State DecimalBox::validate(QString& text, int& position) const {
    if (!text.contains(u',')) {
        return QDoubleSpinBox::validate(text, position);
    }
    static const QRegularExpression unfinishedThousands(QStringLiteral(",\\d{0,2}(?!\\d)"));
    QString plain = withoutCommas(text);
    int ignored = 0;
    const QValidator::State state = QDoubleSpinBox::validate(plain, ignored);
    const bool mayGrow = !currentLanguage().hasDecimalComma && text.contains(unfinishedThousands);
    return state == QValidator::Invalid && mayGrow ? QValidator::Intermediate : state;
}

double DecimalBox::valueFromText(const QString& text) const {
    return QDoubleSpinBox::valueFromText(withoutCommas(text));
}

void DecimalBox::fixup(QString& text) const {
    text = withoutCommas(text);
}

} // namespace gridtune
