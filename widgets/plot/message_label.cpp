#include "plot/message_label.hpp"

#include "shell/labels.hpp"

#include <QCoreApplication>
#include <QLabel>

namespace gridtune {

QLabel* makePlainLabel(QWidget* parent) {
    QLabel* label = plainLabel();
    label->setParent(parent);
    return label;
}

QLabel* makeMessageLabel(const QString& text, QWidget* parent) {
    QLabel* label = makePlainLabel(parent);
    label->setText(text);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(16);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString noSweepMessage() {
    return QCoreApplication::translate("View", "No sweep is open.\nOpen a study or a benchmark's results, or run:\n\n"
                                               "gridtune sweep SPEC.json -o STUDY.gridtune");
}

} // namespace gridtune
