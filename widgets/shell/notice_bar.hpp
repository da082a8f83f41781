#pragma once

#include "shell/theme.hpp"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace gridtune {

class IconLabel;

/// A message in the page, which blocks nothing. It is hidden until it has one.
class NoticeBar : public QWidget {
    Q_OBJECT
public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Replaces the message and its buttons. The first line is the headline; any others, such as a compiler's
    /// output, go below it in a box that scrolls.
    void present(Tone tone, const QString& message);
    void addButton(const QString& text, std::function<void()> action);
    void setClosable(bool closable);
    /// Empty while hidden.
    QString message() const;
    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitDetails();

    Tone m_tone = Tone::Plain;
    QString m_message;
    IconLabel* m_icon;
    QLabel* m_headline;
    QPlainTextEdit* m_details;
    QHBoxLayout* m_buttons;
    QToolButton* m_close;
};

} // namespace gridtune
