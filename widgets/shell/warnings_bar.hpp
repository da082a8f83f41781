#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace gridtune {

/// Warnings as one quiet line, which unfolds to show them all. Hidden while there are none.
class WarningsBar : public QWidget {
    Q_OBJECT
public:
    explicit WarningsBar(QWidget* parent = nullptr);

    void setWarnings(const QStringList& warnings);
    const QStringList& warnings() const { return m_warnings; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showState();

    QStringList m_warnings;
    QLabel* m_first;
    QToolButton* m_unfold;
    QPlainTextEdit* m_all;
};

} // namespace gridtune
