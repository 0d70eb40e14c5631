#pragma once

#include "ui/pages/compare/race_view.hpp"
#include "ui/views/page_view.hpp"

namespace searchlab {

class DepthView;

/// Two to six runs, on one problem or on many boards by depth.
class ComparePage : public PageView {
public:
    ComparePage(Document& document, Player& player);

    std::optional<Job> job() const override;
    Exportables exportables() const override;
    void present() override { race_->present(); }
    QString sentence() const override;
    bool isBusy() const override;
    QString error() const override;

    /// Null until an experiment is first shown.
    const DepthView* depthView() const { return depths_; }

private:
    QWidget* makeModeSwitch();
    QWidget* makeTextbookSwitch();
    void showMode();

    Document& document_;
    Player& player_;
    RaceView* race_ = nullptr;
    DepthView* depths_ = nullptr;
    QWidget* problemControls_ = nullptr;
    QWidget* planControls_ = nullptr;
    bool isTextbookUsual_ = false;
};

} // namespace searchlab
