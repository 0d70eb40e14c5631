#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/page_view.hpp"

namespace searchlab {

class SlideView;

/// Stands in for the Explore page while presenting. Two keys drive it: past the last step, forward plays
/// the solution move by move.
class PresenterPage : public PageView {
public:
    PresenterPage(Document& document, Player& player);

    /// Pauses before each step, with the next node hidden.
    void setAsksFirst(bool asks);

    std::optional<Job> job() const override;
    Exportables exportables() const override;
    void present() override;
    bool handlesStep(int direction) override;
    bool hasFineSteps() const override { return true; }

private:
    void presentWords();
    bool goPastTheEnd();

    Document& document_;
    Player& player_;
    SlideView* slide_;
    bool asksFirst_ = false;
    std::optional<std::uint64_t> askedAt_; ///< the step after which the class is guessing
};

} // namespace searchlab
