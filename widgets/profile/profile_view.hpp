#pragma once

#include "analysis/profile/profile_analysis.hpp"
#include "plot/view.hpp"

class QCheckBox;
class QLabel;
class QPushButton;
class QSplitter;

namespace gridtune {

class EventsPage;
class FigureTable;
class KernelDetails;

/// One profile: its kernels by share of time, above the timeline and the selected kernel's details. What is copied or
/// saved is the part that has the focus.
class ProfileView : public View {
    Q_OBJECT
public:
    explicit ProfileView(QWidget* parent = nullptr);

    /// Null while there is none yet. Clears the selection.
    void setAnalysis(SharedAnalysis analysis);
    const SharedAnalysis& analysis() const { return m_analysis; }
    /// By its name; empty for none. Emits nothing.
    void setKernel(const std::string& name);
    EventsPage& events() const;

    std::string csv() override;
    QSize pictureSize() override;

signals:
    void kernelChosen(const std::string& name);
    void tuneRequested(const std::string& name);
    void rulesRequested();
    void byShortNameChosen(bool byShortName);

protected:
    void paintPicture(QPaintDevice& device, QSize size) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    void splitHalves();
    QLayout* makeTopBar();
    QWidget* makeLowerHalf();
    void choose(std::optional<std::size_t> kernel);
    void showKernels();
    void showKernel(std::optional<std::size_t> kernel);
    /// The selected one, or else the costliest.
    const KernelGroup& shownKernel() const { return m_analysis->groups()[m_kernel.value_or(0)]; }
    View& focusedPart() const;

    SharedAnalysis m_analysis;
    std::optional<std::size_t> m_kernel;
    QLabel* m_title;
    QLabel* m_totals;
    QCheckBox* m_byShortName;
    FigureTable* m_kernels;
    QLabel* m_kernelName;
    QLabel* m_fullName;
    QPushButton* m_tune;
    KernelDetails* m_details;
    QSplitter* m_halves;
    bool m_userSplit = false;
};

} // namespace gridtune
