#pragma once

#include "ui/document/document.hpp"
#include "ui/pages/compare/parting_seeker.hpp"
#include "ui/views/page_view.hpp"

namespace searchlab {

class DepthView;
class RaceView;

/// Two to six runs, on one problem or on many boards by depth.
class ComparePage : public PageView {
public:
    ComparePage(Document& document, Player& player);

    std::optional<Job> job() const override;
    Exportables exportables() const override;
    void present() override;
    QString sentence() const override;
    void seekParting() override { seeker_.seek(); }
    bool isBusy() const override;
    QString error() const override;

    /// Null until an experiment is first shown.
    const DepthView* depthView() const { return depths_; }

private:
    void followDocument();
    void showRace();
    void showExperiment();
    bool showsWholeSearch() const;

    Document& document_;
    Player& player_;
    PartingSeeker seeker_;
    RaceView* race_ = nullptr;
    bool isRaceOfPictures_ = false;
    QWidget* experiment_ = nullptr;
    DepthView* depths_ = nullptr;
};

} // namespace searchlab
