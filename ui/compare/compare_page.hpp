#pragma once

#include "ui/compare/race_view.hpp"
#include "ui/views/page_view.hpp"

namespace searchlab {

/// Two to six runs on one problem.
class ComparePage : public PageView {
public:
    ComparePage(Document& document, Player& player);

    std::optional<Job> job() const override;
    void present() override { race_->present(); }
    QString sentence() const override;

private:
    Document& document_;
    Player& player_;
    RaceView* race_ = nullptr;
};

} // namespace searchlab
