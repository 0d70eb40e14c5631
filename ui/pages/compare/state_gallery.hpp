#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/pages/compare/run_report.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

class KitSlot;

/// The state that each run is on, for when their rows are too low to show it.
class StateGallery : public Card {
public:
    StateGallery(Document& document, Player& player) : document_(document), player_(player) {}

    void present(const std::vector<RunReport>& reports);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    Document& document_;
    Player& player_;
    std::vector<KitSlot*> states_;
    std::vector<RunReport> reports_;
    std::vector<QRect> captions_;
};

} // namespace searchlab
