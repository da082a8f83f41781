#pragma once

#include <QDoubleSpinBox>

namespace gridtune {

/// A spin box that reads 1,5 as one and a half, where Qt's would read 15. A comma marks thousands only before three
/// digits, and only in a language that has no decimal comma.
class DecimalBox : public QDoubleSpinBox {
public:
    QValidator::State validate(QString& text, int& position) const override;
    double valueFromText(const QString& text) const override;
    void fixup(QString& text) const override;
};

} // namespace gridtune
