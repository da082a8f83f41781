#include "gui/profile_link.hpp"

#include "language/language.hpp"
#include "profile/events_page.hpp"
#include "profile/profile_view.hpp"
#include "profile/rules_dialog.hpp"

namespace gridtune {

ProfileLink::ProfileLink(OpenProfiles& profiles, ProfileView& view)
    : QObject(&view), m_profiles(profiles), m_view(view) {
    connect(&profiles, &OpenProfiles::changed, this, &ProfileLink::analyse);
    connect(&profiles, &OpenProfiles::kernelChanged, this, [this] { m_view.setKernel(m_profiles.kernel()); });
    // The document goes before the widgets do.
    connect(&profiles, &QObject::destroyed, this, [this] {
        m_analysis.cancel();
        m_events.cancel();
    });
    connect(&view, &ProfileView::kernelChosen, &profiles, &OpenProfiles::setKernel);
    connect(&view, &ProfileView::byShortNameChosen, &profiles, &OpenProfiles::setByShortName);
    connect(&view, &ProfileView::rulesRequested, this, &ProfileLink::editRules);
    connect(&view.events(), &EventsPage::eventsWanted, this, &ProfileLink::findEvents);
}

void ProfileLink::analyse() {
    const SharedProfile profile = m_profiles.current();
    // Another run's figures must not stand under this one's name. The same run's stay, and so does its zoom.
    if (!profile || (m_view.analysis() && &m_view.analysis()->profile() != &profile->profile())) {
        m_analysis.cancel();
        m_view.setAnalysis(nullptr);
    }
    if (!profile) {
        return;
    }
    const auto work = [this, profile](const LatestJob::Context&) -> LatestJob::Answer {
        return [this, analysis = analyseProfile(profile)] {
            m_view.setAnalysis(analysis);
            m_view.setKernel(m_profiles.kernel());
        };
    };
    m_analysis.start(
        work, [this](const std::exception& problem) { emit m_profiles.failed(translatedMessage(problem.what())); });
}

void ProfileLink::findEvents(const EventOptions& options) {
    if (options.marker.empty()) {
        m_events.cancel();
        return;
    }
    const auto work = [this, options,
                       profile = m_view.analysis()->summary.profile](const LatestJob::Context&) -> LatestJob::Answer {
        return [this, events = analyseEvents(*profile, options)] { m_view.events().showEvents(events); };
    };
    m_events.start(work, [this](const std::exception& problem) {
        m_view.events().showProblem(translatedMessage(problem.what()));
    });
}

void ProfileLink::editRules() {
    auto* dialog = new RulesDialog(m_profiles.rulesText(), m_profiles.current(), &m_view);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_profiles.setRules(dialog->rules()); });
    dialog->open();
}

} // namespace gridtune
