#include "profile/events_page.hpp"

#include "language/language.hpp"
#include "profile/figure_table.hpp"
#include "profile/profile_rows.hpp"
#include "qt_text.hpp"
#include "shell/labels.hpp"
#include "shell/selection_text.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

#include <utility>

namespace gridtune {

EventsPage::EventsPage(QWidget* parent)
    : QWidget(parent), m_marker(new QComboBox), m_cuCount(new QSpinBox), m_threads(new QSpinBox), m_notes(mutedLabel()),
      m_table(new FigureTable) {
    m_marker->setObjectName("eventMarker");
    m_marker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_marker->setMinimumContentsLength(14);
    m_cuCount->setObjectName("eventSms");
    m_table->setObjectName("eventTable");
    m_table->setAccessibleName(tr("Events"));
    m_notes->setContentsMargins(8, 0, 8, 4);
    connect(m_marker, &QComboBox::currentIndexChanged, this, &EventsPage::ask);
    for (QSpinBox* box : {m_cuCount, m_threads}) {
        box->setRange(0, 1 << 16);
        box->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 (file)").arg(2048)) + 40);
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &EventsPage::ask);
    }
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setSpacing(8);
    for (const auto& [text, field] : {std::pair<QString, QWidget*>(tr("Marker"), m_marker),
                                      {tr("SMs or CUs"), m_cuCount},
                                      {tr("Threads on each"), m_threads}}) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        bar->addWidget(label);
        bar->addWidget(field, field == m_marker ? 1 : 0);
    }
    bar->addStretch(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_notes);
    column->addWidget(m_table, 1);
}

void EventsPage::setProfile(const SharedProfile& profile) {
    const QSignalBlocker markerBlocker(m_marker);
    const QVariant marker = m_marker->currentData();
    m_marker->clear();
    m_marker->addItem(tr("None"), QString());
    if (profile) {
        for (const KernelGroup& group : profile->groups()) {
            const QString name = toQString(group.name);
            m_marker->addItem(fontMetrics().elidedText(name, Qt::ElideMiddle, 480), name);
        }
        const bool sameRun = std::exchange(m_run, profile->sharedProfile()).lock() == profile->sharedProfile();
        const ProfiledDevice& device = profile->profile().devices[profile->profile().dispatches.front().device];
        for (const auto& [box, own] : {std::pair(m_cuCount, device.cuCount), {m_threads, device.threadsPerCu}}) {
            const QSignalBlocker blocker(box);
            box->setSpecialValueText(own ? tr("%1 (file)").arg(*own) : tr("unknown"));
            box->setValue(sameRun ? box->value() : 0); // another run may be of another device
        }
    }
    m_marker->setCurrentIndex(std::max(0, m_marker->findData(marker)));
    ask();
}

void EventsPage::ask() {
    const auto given = [](const QSpinBox* box) {
        return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
    };
    const QString marker = m_marker->currentData().toString();
    showProblem(marker.isEmpty()
                    ? tr("For a program that handles one event, frame or batch after another: choose the kernel "
                         "that starts each as the marker, to see every kernel's cost for one event.")
                    : tr("Working…"));
    emit eventsWanted({marker.toStdString(), given(m_cuCount), given(m_threads)});
}

void EventsPage::showEvents(const EventAnalysis& events) {
    m_table->setRows(eventRows(events, m_marker->currentData().toString()));
    m_notes->setText(translatedMessages(events.warnings).join(u'\n'));
    m_notes->setVisible(!events.warnings.empty());
}

void EventsPage::showProblem(const QString& message) {
    m_table->setRows({}, message);
    m_notes->hide();
}

} // namespace gridtune
