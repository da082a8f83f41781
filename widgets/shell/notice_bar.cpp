#include "shell/notice_bar.hpp"

#include "shell/icons.hpp"
#include "shell/labels.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace gridtune {

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent), m_icon(new IconLabel(18)), m_headline(plainLabel()), m_details(new QPlainTextEdit),
      m_buttons(new QHBoxLayout), m_close(new QToolButton) {
    m_details->setReadOnly(true);
    m_details->setFont(codeFont());
    m_details->setFrameShape(QFrame::NoFrame);
    m_close->setIcon(themedIcon("close"));
    m_close->setAutoRaise(true);
    m_close->setToolTip(tr("Dismiss"));
    m_close->setAccessibleName(tr("Dismiss"));
    connect(m_close, &QToolButton::clicked, this, &QWidget::hide);

    auto* top = new QHBoxLayout;
    top->addWidget(m_icon);
    top->addWidget(m_headline, 1);
    top->addLayout(m_buttons);
    top->addWidget(m_close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 8, 6);
    layout->addLayout(top);
    layout->addWidget(m_details);
    hide();
}

void NoticeBar::present(Tone tone, const QString& message) {
    constexpr qsizetype longestHeadline = 400;

    m_tone = tone;
    m_message = message;
    QString headline = message.section(u'\n', 0, 0);
    QString details = message.section(u'\n', 1).trimmed();
    if (headline.size() > longestHeadline) {
        headline = headline.left(longestHeadline) + u'…';
        details = message;
    }
    m_icon->setIcon(toneIcon(tone));
    m_headline->setText(headline);
    m_details->setPlainText(details);
    m_details->setVisible(!details.isEmpty());
    fitDetails();

    while (const QLayoutItem* item = m_buttons->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    show();
    update();
}

void NoticeBar::fitDetails() {
    constexpr int mostLines = 8;
    const QFontMetrics metrics = m_details->fontMetrics();
    const QString text = m_details->toPlainText().section(u'\n', 0, mostLines).left(4000);
    const int height = metrics.boundingRect({0, 0, width() - 44, 0}, Qt::TextWordWrap, text).height();
    m_details->setFixedHeight(std::min(height, mostLines * metrics.lineSpacing()) + 12);
}

void NoticeBar::resizeEvent(QResizeEvent* /*event*/) {
    fitDetails();
}

void NoticeBar::addButton(const QString& text, std::function<void()> action) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, std::move(action));
    m_buttons->addWidget(button);
    button->show(); // now, so that its key works as soon as the message is up
}

void NoticeBar::setClosable(bool closable) {
    m_close->setVisible(closable);
}

QString NoticeBar::message() const {
    return isHidden() ? QString() : m_message;
}

void NoticeBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), toneBackground(m_tone, palette()));
    painter.fillRect(0, 0, 3, height(), toneColor(m_tone, palette()));
}

} // namespace gridtune
