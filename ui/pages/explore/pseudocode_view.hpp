#pragma once

#include "ui/document/player.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

/// The algorithm under the rules in force. It marks the lines that took effect in this step, or the one
/// line of a fine step.
class PseudocodeView : public SearchView {
public:
    explicit PseudocodeView(const Player& player);

protected:
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Player& player_;
    std::vector<CodeLine> code_;
    std::vector<Statement> active_;
};

} // namespace searchlab
